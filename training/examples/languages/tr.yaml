# Model-written and model-labelled.
- question: "Osmanlı'da tımar sisteminin askerî yararı neydi?"
  answer: "Hazineden para çıkmadan, toprak gelirleriyle savaşa hazır büyük bir atlı ordu yetiştirilmesi."
  answers: |
    main | informal | devlet masraf yapmadan askeri oluyodu
    correct | paraphrase | sipahiler arazinin vergisiyle suvari besliyordu, kasadan odeme olmadan hazir ordu vardi
    contradictory | antonym | askerlere hazineden yüksek maaş ödenmesi
    wrong | sibling | hristiyan cocuklar toplanip yeniceri yapiliyordu
    partial | vague | orduya iyi geliyordu
    wrong | on_topic | tarım üretimi sürekli oluyordu
    main | terse | bedavaya atlı asker
    wrong | near_word | atlar temizleniyordu
- question: "Hukukta 'muvazaa' nedir?"
  answer: "Tarafların üçüncü kişileri aldatmak amacıyla, gerçek iradelerine uymayan ve aralarında hüküm doğurmayacak görünüşte bir işlem yapmak üzere anlaşmalarıdır."
  answers: |
    main | informal | baskalarini kandirmak icin danisikli sozlesme yapmak
    wrong | sibling | bir tarafın diğerini korkutarak imza attırması
    correct | paraphrase | iki taraf dışarıyı yanıltmak için aslında istemedikleri ve kendilerini bağlamayacak göstermelik işlemde anlaşır
    contradictory | negation | tarafların gerçek iradelerine tam uyan işlem yapması
    partial | vague | gecersiz bir islem
    main | example | mirasçıdan mal kaçırmak için anlaşıp bağışı satış gibi göstermek
    wrong | sibling | bir tarafin yanlislikla farkli sey beyan etmesi
    partial | incomplete | tarafların anlaşması
- question: "Karadeniz kıyılarında orman yangını neden az görülür?"
  answer: "Her mevsim yağışlı olduğu için nem yüksektir, yaz kuraklığı yaşanmaz."
  answers: |
    main | terse | hep yagmur yagiyo
    contradictory | antonym | yazlar kurak ve nem düşük olduğu için
    correct | paraphrase | yazın bile yağış alır, ortalık nemli kalır kurumaz
    wrong | misconception | orda orman yok
    partial | vague | ikliminden dolayı
    wrong | on_topic | dağlar kıyıya paralel
    main | typo | nemli oldugu icn
    wrong | misconception | itfaiye daha çok
- question: "İskeletin üç görevini yazınız."
  marks: 3
  points: ["vücuda şekil ve destek verir", "iç organları korur", "hareketi sağlar", "kan hücresi üretir"]
  answers: |
    +++- | informal | dik tutar, kalbi beyni korur, kaslarla yurumemizi saglar
    -+-- | repeat | beyni korur akciğeri korur
    ---- | on_topic | 206 kemik vardır
    --++ | terse | hareket, alyuvar yapımı
    +--x | mixed | destek olur ama kan hücresi üretmez
    ++-+ | typo | sekil verir organlari korur kan üretır
    --+- | mixed | hareket ettirir ve besinleri sindirir
    ---- | non_answer | bilmiyom hocam
- question: "Termodinamiğin birinci yasasını açıklayınız."
  answer: "Enerji yoktan var edilemez ve yok edilemez, yalnızca biçim değiştirir; sistemin iç enerjisindeki değişim, aldığı ısı ile yaptığı işin farkına eşittir."
  answers: |
    main | terse | enerji korunur
    wrong | sibling | evrenin entropisi hep artar
    correct | technical | toplam enerji sabit sadece dönüşür, ΔU = Q - W
    contradictory | negation | enerji kullanıldıkça yok olur
    partial | vague | isi ve isle ilgili yasa
    main | informal | enerji kaybolmaz baska ture doner
    wrong | sibling | ısı sıcaktan soğuğa akar
    wrong | near_word | kütle yoktan var edilemez
- question: "Kışın koyu renkli giysiler neden tercih edilir?"
  answer: "Koyu renkler ışığı daha çok soğurur ve daha fazla ısınır."
  answers: |
    correct | informal | siyah gunesi emer sicak tutar
    contradictory | antonym | koyu renkler ışığı daha çok yansıtır
    main | terse | ışığı soğurur
    wrong | on_topic | kir göstermez
    wrong | misconception | koyu kumaşlar daha kalındır
    partial | vague | hava soguk diye
    main | typo | güneş ısısını daha cok cekiyo
    wrong | near_word | koyu renkler ışığı soğutur
- question: "Kabotaj Kanunu ile ne sağlanmıştır?"
  answer: "1926'da, Türk limanları arasında yük ve yolcu taşıma hakkı yalnızca Türk gemilerine verilmiştir."
  answers: |
    main | informal | kendi denizlerimizde tasimacilik bize gecti
    contradictory | reversal | limanlar arası taşıma hakkı yabancı gemilere verildi
    partial | extra_only | 1926 da çıktı
    correct | paraphrase | limanlarımız arasında mal ve insanı artık sadece türk bayraklı gemiler taşıyabilir
    wrong | sibling | herkese soyadı verildi
    partial | vague | denizlerle ilgili bisey
    wrong | on_topic | donanmaya yeni savaş gemileri alındı
    main | typo | yabancılar limanlarımız arası taşıma yapamıycak
- question: "Anemi nedir?"
  answer: "Kandaki hemoglobin miktarının yaş ve cinsiyete göre normal değerin altına düşmesi ve buna bağlı olarak dokulara yeterli oksijen taşınamamasıdır."
  answers: |
    main | terse | hemoglobin dusuklugu
    contradictory | antonym | hemoglobinin normal değerin üstüne çıkması
    correct | paraphrase | hb olması gerekenden az olduğu için organlara az oksijen gider
    wrong | sibling | kanın pıhtılaşmaması
    wrong | near_word | hafıza kaybı
    partial | vague | bir kan hastalığı
    main | informal | kansızlık, alyuvar az
    wrong | sibling | kandaki şekerin normalin altına düşmesi
- question: "Homojen bir tuzlu su karışımından tuz hangi yöntemle ayrılır?"
  answer: "Buharlaştırma"
  answers: |
    correct | paraphrase | suyu ucana kadar isitiriz tuz kalir
    wrong | sibling | süzme
    correct | typo | buharlastirarak
    wrong | sibling | mıknatısla
    contradictory | guesses | süzme ya da buharlaştırma ya da eleme
    wrong | echo | ayırma yöntemiyle
    main | informal | güneşte kurutarak
    correct | terse | evaporation
- question: "Devalüasyon nedir?"
  answer: "Sabit kur sisteminde ulusal paranın yabancı paralar karşısındaki değerinin resmî kararla düşürülmesidir; amaç genellikle ihracatı artırmaktır."
  answers: |
    main | incomplete | devletin parasının dövize göre değerini indirmesi
    contradictory | antonym | ulusal paranın değerinin resmi kararla yükseltilmesi
    wrong | near_word | fiyatların sürekli düşmesi
    correct | paraphrase | sabit kurda hukumet daha cok ihracat icin yerli parayi dovize karsi ucuzlatir
    partial | extra_only | ihracatı artırmak için yapılır
    wrong | sibling | paradan sıfır atılması
    main | informal | merkez bankasi karariyla tl nin dolara karsi dusurulmesi
    partial | vague | kurla ilgili karar
- question: "Yazının icadı tarih bilimi için neden önemlidir?"
  answer: "Olaylar kaydedilip sonraki kuşaklara aktarılabilmiştir; bu yüzden tarih çağları yazıyla başlar."
  answers: |
    main | informal | olanlar yazilip bize kadar ulasti
    correct | paraphrase | yaşananlar belgelenip geleceğe kaldı ve tarihi devirler başladı
    wrong | on_topic | sümerler buldu
    wrong | misconception | insanlar konuşmaya başladı
    partial | vague | çok şey değişti
    contradictory | antonym | tarih çağları yazıyla sona erdi
    main | terse | kayıt tutulabildi
    wrong | echo | tarih icin onemli bir icat
- question: "Sürtünme kuvvetini azaltmanın iki yolunu yazınız."
  marks: 2
  points: ["yüzeyi yağlamak", "yüzeyi pürüzsüzleştirmek", "tekerlek veya bilye kullanmak"]
  answers: |
    +-+ | terse | yag surmek, teker takmak
    -+- | repeat | zımparalayıp düzleştirmek, cilalamak
    +x- | mixed | yağlamak ve yüzeyi pürüzlü yapmak
    --- | on_topic | harekete zıt yönlüdür
    --+ | mixed | rulman koymak ve ağırlık eklemek
    ++- | informal | gres sürersin yada yeri dümdüz kaygan yaparsın
    --- | antonym | lastiklere zincir takmak
    --x | negation | tekerlekleri sökmek
- question: "Matris örgüt yapısı nedir?"
  answer: "Fonksiyonel bölümlerle proje ekiplerinin birleştirildiği, çalışanın hem bölüm yöneticisine hem de proje yöneticisine bağlı olduğu örgüt yapısıdır."
  answers: |
    main | informal | calisanin iki amiri var biri proje biri departman
    contradictory | negation | her çalışanın yalnızca tek yöneticiye bağlı olduğu yapı
    correct | paraphrase | departman ve proje düzeni iç içedir, personel ikisinin müdürüne de rapor verir
    wrong | sibling | şirketin coğrafi bölgelere göre ayrılması
    partial | vague | karmaşık bir örgüt şekli
    wrong | near_word | sayıların satır ve sütuna dizilmesi
    partial | incomplete | proje ekipleri vardır
    main | terse | fonksiyonel + proje yapısının karışımı
- question: "Güneş tutulması nasıl oluşur?"
  answer: "Ay, Güneş ile Dünya'nın arasına girer ve gölgesi Dünya'ya düşer."
  answers: |
    main | informal | ay gunesin onune gecer
    contradictory | reversal | dünya güneş ile ayın arasına girer
    correct | paraphrase | ay ortada kalıp ışığı keser bizi gölgeler
    wrong | misconception | bulutlar güneşi kapatır
    partial | vague | üçü aynı hizaya gelir
    contradictory | reversal | güneş ay ile dünyanın arasına girer
    wrong | on_topic | çıplak gözle bakılmaz
    main | typo | ay güneşi kapatıyo
- question: "Basın özgürlüğü demokrasi için neden gereklidir?"
  answer: "Halkın doğru bilgi almasını ve yönetimin denetlenip eleştirilebilmesini sağlar."
  answers: |
    main | incomplete | hukumetin yanlislari ortaya cikar
    correct | paraphrase | vatandaş gerçekleri öğrenir ve iktidardan hesap sorulur
    contradictory | antonym | yönetimin eleştirilmesini engeller
    wrong | on_topic | gazeteler daha cok para kazanır
    partial | vague | özgürlük iyidir
    main | typo | halk olan biteni sansürsüz ögrenir
    wrong | echo | demokraside basın özgür olmalı
    wrong | misconception | kanunları gazeteciler yapar
