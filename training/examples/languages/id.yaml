# Model-written and model-labelled.
- question: "Mengapa bangsa Eropa datang ke Maluku pada abad ke-16?"
  answer: "Untuk mencari rempah-rempah seperti cengkih dan pala, yang sangat mahal di Eropa."
  answers: |
    main | terse | nyari rempah2
    correct | paraphrase | mau ambil cengkeh sama pala krn harganya tinggi di negara mereka
    wrong | misconception | mencari minyak bumi
    contradictory | reversal | untuk menjual rempah dari eropa ke maluku
    partial | vague | cari untung
    wrong | on_topic | portugis datang duluan
    main | typo | ingin menguasai rempah rempa
    wrong | echo | karna ingin ke maluku
- question: "Apa yang dimaksud dengan wanprestasi?"
  answer: "Keadaan ketika debitur karena kesalahannya tidak memenuhi kewajiban dalam perjanjian, baik tidak melaksanakan sama sekali, terlambat, maupun melaksanakan tidak sebagaimana mestinya."
  answers: |
    main | terse | ingkar janji dlm kontrak
    wrong | near_word | penghargaan untuk orang berprestasi
    correct | paraphrase | pihak yg berutang lalai: ga menjalankan isi kontrak, telat, atau menjalankan tapi keliru
    contradictory | negation | debitur memenuhi kewajiban tepat waktu sesuai perjanjian
    partial | vague | masalah dalam perjanjian
    wrong | sibling | perjanjian batal karena salah satu pihak belum dewasa
    main | informal | tdk melakukan kewajiban yg udah disepakati
    partial | extra_only | terlambat
- question: "Apa manfaat utama hutan bakau bagi pantai?"
  answer: "Akarnya menahan gelombang sehingga mencegah abrasi."
  answers: |
    main | terse | cegah abrasi
    correct | informal | ombak ketahan akar jd pantai ga terkikis
    contradictory | antonym | mempercepat abrasi
    wrong | misconception | bikin air laut jadi tawar
    partial | vague | menjaga lingkungan
    wrong | on_topic | kayunya buat arang
    main | typo | pemecah gelombng
    partial | incomplete | akarnya kuat
- question: "Sebutkan tiga cara mencegah demam berdarah."
  marks: 3
  points: ["menguras tempat air", "menutup tempat air", "mengubur atau mendaur ulang barang bekas", "memakai kelambu atau obat nyamuk"]
  answers: |
    +++- | terse | menguras menutup mengubur
    ---+ | repeat | pake lotion anti nyamuk dan obat nyamuk bakar
    +x-- | mixed | kuras bak dan biarkan tempayan terbuka
    ---- | on_topic | disebabkan nyamuk aedes
    ++-+ | informal | bak mandi dikosongin disikat, ember ditutupin, tidur pk kelambu
    ---- | misconception | cuci tangan dan pakai masker
    --+- | example | kaleng bekas di daur ulang
    --x+ | mixed | tumpuk kaleng bekas di halaman, pasang kelambu
- question: "Mengapa angin laut terjadi pada siang hari?"
  answer: "Daratan lebih cepat panas daripada laut, sehingga udara di atasnya naik dan digantikan udara dari laut."
  answers: |
    main | incomplete | darat lebih cepet panas dr laut
    contradictory | reversal | laut lebih cepat panas daripada daratan
    correct | paraphrase | udara di darat yg lebih panas naik lalu udara laut yg sejuk masuk mengisi
    wrong | misconception | didorong ombak
    partial | vague | beda suhu
    wrong | on_topic | dipakai nelayan untuk pulang
    main | technical | tekanan di darat lebih rendah karna lebih panas
    wrong | sibling | karena gravitasi bulan
- question: "Jelaskan pengertian otonomi daerah."
  answer: "Hak, wewenang, dan kewajiban daerah untuk mengatur dan mengurus sendiri urusan pemerintahan serta kepentingan masyarakat setempat sesuai peraturan perundang-undangan."
  answers: |
    main | informal | daerah boleh ngatur urusannya sendiri
    contradictory | antonym | semua urusan daerah diatur pemerintah pusat
    correct | paraphrase | kewenangan dan tanggung jawab pemda mengelola pemerintahan dan kebutuhan warganya secara mandiri dalam batas UU
    wrong | misconception | daerah memisahkan diri jadi negara baru
    partial | vague | hak daerah
    partial | extra_only | harus sesuai undang undang
    main | typo | wewenang mengurus rumah tanga daerah sendri
    wrong | near_word | kegiatan ekonomi di daerah
- question: "Alat pernapasan ikan adalah ...."
  answer: "Insang"
  answers: |
    correct | typo | ingsang
    wrong | sibling | paru paru
    wrong | sibling | sirip
    correct | terse | gills
    contradictory | guesses | trakea atau insang atau kulit
    correct | extra | pake insang yg di samping kepala
    wrong | echo | alat napas dalam air
    contradictory | negation | bukan insang tapi hidung
- question: "Apa fungsi fondasi pada bangunan?"
  answer: "Meneruskan seluruh beban bangunan ke lapisan tanah yang cukup kuat dan menyebarkannya, agar tidak terjadi penurunan berlebihan atau keruntuhan."
  answers: |
    main | terse | menyalurkan beban ke tanah
    correct | paraphrase | berat gedung dibagi ke tanah keras biar ga ambles atau roboh
    contradictory | reversal | meneruskan beban tanah ke atap bangunan
    partial | vague | bagian penting bangunan
    wrong | sibling | melindungi dari hujan dan panas
    wrong | on_topic | dibuat dari batu kali dan semen
    main | informal | nahan berat rumah dr bawah supaya gak amblas
    partial | vague | letaknya paling bawah
- question: "Apa makna semboyan Bhinneka Tunggal Ika?"
  answer: "Berbeda-beda tetapi tetap satu: beragam suku, agama, dan budaya, namun satu bangsa."
  answers: |
    main | terse | beda2 tp tetap satu
    correct | paraphrase | walau suku agama adat kita macam macam kita sama sama bangsa indonesia
    contradictory | antonym | semua harus satu suku dan satu agama
    partial | incomplete | indonesia banyak suku
    wrong | on_topic | tulisan di kaki garuda
    wrong | sibling | tuhan itu esa
    main | paraphrase | persatuan dalam keragaman
    wrong | non_answer | lupa bu
- question: "Apa yang dimaksud dengan elastisitas harga permintaan?"
  answer: "Ukuran kepekaan jumlah barang yang diminta terhadap perubahan harganya, dihitung sebagai persentase perubahan jumlah dibagi persentase perubahan harga."
  answers: |
    main | informal | seberapa besar pembelian berubah kalo harga berubah
    contradictory | reversal | persen perubahan harga dibagi persen perubahan jumlah
    correct | technical | respon permintaan thd harga, %ΔQ / %ΔP
    wrong | sibling | kepekaan jumlah yang ditawarkan produsen terhadap harga
    wrong | near_word | harga yg bisa ditawar
    partial | vague | hubungan harga dan barang
    main | typo | tingkat kepekaan permintan pada harga
    wrong | sibling | perubahan permintaan karena pendapatan naik
- question: "Tuliskan dua perbedaan perubahan kimia dari perubahan fisika."
  marks: 2
  points: ["perubahan kimia menghasilkan zat baru", "perubahan kimia sulit dikembalikan ke keadaan semula"]
  answers: |
    ++ | informal | kimia jadi zat lain dan gabisa balik lg
    xx | reversal | fisika menghasilkan zat baru dan tidak bisa kembali, kimia sebaliknya
    +- | repeat | kimia ada zat baru, fisika tidak ada
    -+ | reorder | yg fisika gampang dibalikin yg kimia susah
    -- | on_topic | dua duanya dipelajari di ipa
    +x | mixed | kimia membentuk zat baru dan mudah kembali seperti semula
    -- | misconception | kimia cuma terjadi di lab
    ++ | typo | kimia terbentuk senyawa baru, ireversibel
- question: "Mengapa tanah di sekitar gunung berapi subur?"
  answer: "Abu vulkanik yang melapuk kaya akan mineral yang dibutuhkan tanaman."
  answers: |
    main | terse | ada abu vulkanik
    correct | paraphrase | debu letusan mengandung banyak unsur hara buat tumbuhan
    wrong | misconception | tanahnya dihangatkan magma
    contradictory | antonym | abu vulkanik miskin mineral
    partial | vague | tanahnya beda
    wrong | echo | karna dekat gunung
    main | typo | banyak minral dari letusan
    wrong | on_topic | udaranya sejuk dan banyak petani
