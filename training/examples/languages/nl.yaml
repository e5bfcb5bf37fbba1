# Model-written and model-labelled.
- question: "Wat is een polder?"
  answer: "Een door dijken omringd stuk land waar de waterstand kunstmatig wordt geregeld, bijvoorbeeld met gemalen."
  answers: |
    main | informal | land met dijken erom dat is drooggepompt
    correct | paraphrase | gebied binnen dijken waar mensen zelf het waterpeil bepalen
    partial | vague | plat stuk land
    wrong | sibling | een heuvel om op te wonen bij hoog water
    contradictory | negation | land zonder dijken waar het water vrij in en uit stroomt
    wrong | sibling | zandheuvel langs de kust
    main | typo | ingedijkt land dat droog word gehouden
    partial | example | flevoland
- question: "Wat wordt bedoeld met verzuiling?"
  answer: "De opdeling van de samenleving in groepen op grond van geloof of levensbeschouwing, die elk hun eigen scholen, kranten, omroepen en partijen hadden."
  answers: |
    main | informal | katholieken protestanten en socialisten leefden apart met alles van hunzelf
    wrong | near_word | bouwen met griekse zuilen
    correct | paraphrase | maatschappij was gesplitst naar overtuiging en elke groep had eigen school krant omroep en partij
    partial | vague | er waren groepen
    contradictory | antonym | alle geloven gingen juist samen in dezelfde scholen en partijen
    wrong | sibling | steeds minder mensen gaan naar de kerk
    main | terse | samenleving verdeeld per geloof
    wrong | wrong_detail | opdeling van de samenleving op grond van inkomen
- question: "Waarom gaat een kaars uit als je er een glas overheen zet?"
  answer: "Er blijft te weinig zuurstof over, en die is nodig voor de verbranding."
  answers: |
    main | terse | zuurstof raakt op
    correct | paraphrase | vuur heeft O2 nodig en er komt geen nieuwe bij
    contradictory | antonym | er komt te veel zuurstof
    wrong | misconception | het glas is te koud
    wrong | near_word | de stikstof raakt op
    partial | vague | hij zit opgesloten
    main | informal | hij krijgt geen verse lucht meer
    wrong | echo | omdat er een glas op staat
- question: "Noem drie taken van de lever."
  marks: 3
  points: ["gal maken", "gifstoffen afbreken", "glycogeen opslaan", "bloedeiwitten maken"]
  answers: |
    +++- | informal | maakt gal, breekt alcohol af, bewaart suiker als glycogeen
    -+-- | repeat | ontgiften en medicijnen afbreken
    ---- | sibling | urine maken en bloed rondpompen
    +x-- | mixed | gal maken en gif aan het bloed toevoegen
    --++ | typo | glycogeen opslag, stollings eiwitten maken
    ---- | on_topic | ligt rechtsboven in de buik
    x-+- | mixed | slaat glycogeen op, gal maakt hij niet
    ++-+ | terse | gal, ontgifting, albumine
- question: "Wat houdt de ministeriële verantwoordelijkheid in?"
  answer: "Ministers moeten aan het parlement verantwoording afleggen over hun beleid, hun ambtenaren en het optreden van de koning, die zelf onschendbaar is."
  answers: |
    main | incomplete | ministers moeten hun beleid uitleggen aan de kamer
    contradictory | reversal | de koning legt verantwoording af voor de ministers
    correct | paraphrase | niet de koning maar de minister word door de kamer aangesproken op wat de koning, zijn ambtenaren en hijzelf doen
    partial | extra_only | de koning is onschendbaar
    wrong | echo | dat ministers verantwoordelijke mensen zijn
    wrong | misconception | ministers betalen tekorten zelf
    main | informal | parlement kan de minister ter verantwoording roepen ook voor de koning
    contradictory | reversal | het parlement moet zich verantwoorden bij de ministers
- question: "Wat geeft de solvabiliteit van een onderneming aan?"
  answer: "In hoeverre zij al haar schulden, ook op lange termijn, kan terugbetalen; vaak gemeten als eigen vermogen gedeeld door totaal vermogen."
  answers: |
    main | terse | of ze al hun schulden kunnen aflossen
    wrong | sibling | hoeveel winst er per euro vermogen is
    correct | paraphrase | of er genoeg bezit is om alle leningen af te betalen, EV/TV
    contradictory | wrong_detail | alleen of ze de rekeningen op korte termijn kan betalen
    partial | vague | hoe het financieel gaat
    main | technical | aandeel eigen vermogen in het totaal
    wrong | near_word | hoe goed ze problemen oplossen
    wrong | non_answer | geen idee
- question: "Wat gebeurt er met de toon als een snaar sneller trilt?"
  answer: "Die wordt hoger."
  answers: |
    correct | terse | hoger
    contradictory | antonym | lager
    wrong | sibling | hij wordt harder
    correct | technical | frequentie stijgt dus hogere toon
    partial | vague | klinkt anders
    contradictory | negation | blijft het zelfde
    correct | typo | gaat om hoog
    wrong | echo | trilt sneller
- question: "Waarom kwamen de Nederlanden in opstand tegen Filips II? Noem twee redenen."
  marks: 2
  points: ["vervolging van protestanten", "hoge belastingen", "centralisatie / verlies van privileges"]
  answers: |
    ++- | informal | ketters gingen op de brandstapel en je moest veel belasting betalen
    -+- | repeat | tiende penning, te hoge belasting
    x-+ | mixed | hij vervolgde katholieken ipv protestanten en pakte de adel haar macht af
    --- | on_topic | het duurde 80 jaar
    +-+ | paraphrase | calvinisten werden gestraft en hij wilde alles vanuit 1 plek besturen
    +x- | mixed | geloofsvervolging en hij schafte de belasting af
    --+ | typo | steden raakte hun privilegies kwijt
    --- | echo | ze waren tegen filips
