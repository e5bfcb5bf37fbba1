# Model-written and model-labelled.
- question: "Kwa nini tunachemsha maji ya kunywa?"
  answer: "Ili kuua vijidudu vinavyosababisha magonjwa kama kipindupindu."
  answers: |
    main | terse | kuua bakteria
    correct | paraphrase | joto linaangamiza vimelea vya maradhi
    wrong | misconception | kuondoa chumvi na matope
    contradictory | antonym | ili vijidudu viongezeke
    partial | vague | ni vizuri kwa afya
    main | informal | ndo germs zikufe
    wrong | on_topic | ili tupike chai
    wrong | echo | ili yachemke
- question: "Eleza sababu kuu ya Vita vya Maji Maji."
  answer: "Wenyeji walipinga ukatili wa Wajerumani, hasa kulazimishwa kulima pamba na kulipa kodi."
  answers: |
    main | incomplete | walilazimishwa kulima pamba
    contradictory | wrong_detail | walipinga waingereza kuwalazimisha kulima chai
    correct | paraphrase | watu walichoka mateso ya wajerumani, kazi ya shuruti mashamba ya pamba na ushuru
    wrong | near_word | waligombania maji ya mto
    partial | vague | walikua na hasira
    wrong | on_topic | kiongozi alikuwa kinjekitile
    main | typo | kupinga unyanyasaji wa wajelumani
    contradictory | reversal | wenyeji waliwalazimisha wajerumani kulipa kodi
- question: "Taja njia tatu za kuzuia malaria."
  marks: 3
  points: ["kulala ndani ya chandarua", "kuondoa maji yaliyotuama", "kunyunyizia dawa ya kuua mbu", "kufyeka nyasi karibu na nyumba"]
  answers: |
    ++-+ | informal | kutumia neti, kufukia madimbwi, kukata majani marefu
    +--- | repeat | chandarua na neti yenye dawa
    ---- | misconception | kunawa mikono na kuosha matunda
    -x+- | mixed | kupuliza dawa ya mbu na kuacha maji yatuame
    ---- | on_topic | homa na kuumwa kichwa
    +-++ | typo | chandalua, kunyunyuzia dawa, kufyeka vichaka
    ++-- | terse | use nets, drain stagnant water
    x--+ | mixed | kulala bila neti, kufyeka nyasi
- question: "Nini maana ya chama cha ushirika?"
  answer: "Ni muungano wa hiari wa watu wenye mahitaji yanayofanana, wanaomiliki na kuendesha shughuli ya kiuchumi kwa pamoja na kidemokrasia kwa manufaa ya wanachama."
  answers: |
    main | incomplete | watu wanaungana kufanya biashara pamoja wafaidike wote
    wrong | near_word | chama kinachogombea uchaguzi
    correct | paraphrase | kikundi cha watu wenye lengo moja wanaojiunga kwa kupenda, mradi ni wao wote, kila mtu ana kura na faida ni yao
    partial | vague | kikundi cha watu
    contradictory | antonym | biashara inayomilikiwa na mtu mmoja kwa faida yake
    partial | example | mfano saccos
    main | informal | umoja wa hiari wa wanachama kusaidiana kiuchumi
    wrong | sibling | shirika linalomilikiwa na serikali
- question: "Kwa nini kilele cha Mlima Kilimanjaro kina barafu ingawa kiko karibu na ikweta?"
  answer: "Kiko juu sana, na joto hupungua kadiri mwinuko unavyoongezeka."
  answers: |
    correct | informal | ni mrefu mno na ukipanda juu baridi inazidi
    contradictory | antonym | joto huongezeka kadiri unavyopanda
    main | terse | sababu ya mwinuko mkubwa
    wrong | misconception | jua halifiki huko
    partial | vague | hali ya hewa
    wrong | on_topic | ni mlima wa volkano
    main | typo | juu sana kuna balidi kali
    wrong | echo | kwa kua kuna barafu kileleni
- question: "Uchavushaji ni nini?"
  answer: "Ni kuhamishwa kwa chavua kutoka kwenye chavulio hadi kwenye stigma ya ua, kwa mfano na wadudu au upepo."
  answers: |
    main | terse | poleni kupelekwa kwenye stigma
    contradictory | reversal | chavua kutoka kwenye stigma hadi chavulio
    wrong | near_word | kuchafua mazingira
    correct | paraphrase | unga wa ua unabebwa na nyuki au upepo toka sehemu ya kiume hadi ya kike
    partial | extra_only | hufanywa na wadudu
    wrong | sibling | mbegu kusambazwa na upepo
    main | informal | kuhamisha chavua ua moja hadi lingine
    wrong | sibling | mbegu kuanza kuota
- question: "Kifaa kinachopima kiasi cha mvua huitwaje?"
  answer: "Kipimamvua (geji ya mvua)"
  answers: |
    correct | terse | rain gauge
    wrong | sibling | kipimajoto
    correct | typo | kipima mvuwa
    wrong | sibling | barometa
    contradictory | guesses | anemometa au geji ya mvua au thamometa
    wrong | on_topic | milimita
    correct | terse | geji ya mvua
    wrong | non_answer | sijui mwalimu
- question: "Eleza maana ya utawala wa sheria."
  answer: "Ni kanuni kwamba watu wote, pamoja na viongozi na serikali, wako chini ya sheria na wanahukumiwa kwa usawa bila upendeleo."
  answers: |
    main | terse | hakuna aliye juu ya sheria
    contradictory | negation | watu wote wako chini ya sheria isipokuwa viongozi
    correct | paraphrase | hata rais na serikali lazima watii sheria kama raia na wote wanatendewa sawa
    wrong | near_word | nchi kuongozwa na mawakili
    partial | vague | nchi ina sheria
    wrong | sibling | kugawa madaraka kwa mihimili mitatu
    main | typo | wote ni sawa mbele ya shelia
    wrong | echo | ni utawala wa kisheria
- question: "Taja faida mbili za utalii kwa nchi."
  marks: 2
  points: ["fedha za kigeni / mapato", "ajira", "kuboreshwa kwa miundombinu"]
  answers: |
    ++- | informal | tunapata dola na vijana wanapata kazi
    -+- | repeat | ajira, kazi hotelini
    --- | on_topic | serengeti na maasai mara
    +x- | mixed | huleta mapato ila hupunguza ajira
    -++ | paraphrase | watu huajiriwa na barabara hujengwa
    +-+ | typo | pesa za kigeni na miundo mbinu bora
    --- | on_topic | huharibu utamaduni
    x-- | antonym | nchi hupoteza fedha za kigeni
- question: "Kwa nini mtoto mchanga apewe maziwa ya kwanza ya mama (dang'a)?"
  answer: "Yana kingamwili nyingi zinazomlinda dhidi ya maambukizi wakati kinga yake bado ni changa, pamoja na protini na vitamini."
  answers: |
    main | terse | yanampa kinga
    correct | paraphrase | yamejaa antibodies za kuzuia magonjwa kabla mwili wake haujaweza, na virutubisho
    partial | extra_only | yana vitamini
    contradictory | misconception | asipewe ni machafu yanaleta maambukizi
    wrong | on_topic | hayana gharama
    main | informal | yanamlinda asiugue
    wrong | misconception | ili meno yaote siku hiyo
    partial | vague | ni mazuri kwa mtoto
