# Model-written and model-labelled.
- question: "Na czym polegało liberum veto?"
  answer: "Sprzeciw jednego posła zrywał sejm i unieważniał wszystkie jego uchwały."
  answers: |
    main | informal | jeden posel mogl wszystko zablokowac
    correct | paraphrase | wystarczyło że ktoś z posłów powie nie i obrady się kończyły a ustawy przepadały
    contradictory | wrong_detail | sprzeciw wiekszosci poslow zrywal sejm
    wrong | sibling | szlachta wybierala krola
    partial | vague | osłabiało polskę
    wrong | sibling | nie wolno bylo uwiezic szlachcica bez wyroku
    main | typo | karzdy poseł mugł zerwać sejm
    wrong | on_topic | zniosla je konstytucja 3 maja
- question: "Czym jest rękojmia przy sprzedaży?"
  answer: "To wynikająca z ustawy odpowiedzialność sprzedawcy wobec kupującego za wady rzeczy, pozwalająca żądać naprawy, wymiany, obniżenia ceny lub odstąpić od umowy."
  answers: |
    main | terse | sprzedawca odpowiada za wady towaru
    contradictory | reversal | odpowiedzialnosc kupujacego wobec sprzedawcy za wady
    wrong | sibling | dobrowolna obietnica producenta na karcie
    correct | paraphrase | z mocy prawa za wadliwą rzecz sklep musi naprawić, wymienić, opuścić cenę albo oddać pieniądze
    partial | vague | jakies prawo klienta
    wrong | sibling | część ceny wpłacana z góry
    main | informal | jak kupisz zepsute to ustawa daje ci reklamacje u sprzedawcy
    partial | extra_only | obnizenie ceny
- question: "Dlaczego niektóre drzewa zrzucają liście na zimę?"
  answer: "Ograniczają w ten sposób utratę wody, której nie mogą pobrać z zamarzniętej gleby."
  answers: |
    main | terse | zeby nie tracic wody
    correct | paraphrase | liście parują a z zmarzniętej ziemi korzenie nic nie wyciągną
    contradictory | antonym | zeby wiecej wody wyparowalo
    wrong | misconception | wiatr je zrywa
    partial | vague | żeby przetrwać
    wrong | on_topic | liscie robia sie zolte i czerwone
    main | typo | oszczendzają wode
    wrong | misconception | żeby jeże miały gdzie spać
- question: "Podaj trzy formy terenu utworzone przez lądolód lub jego wody."
  marks: 3
  points: ["morena", "sandr", "pradolina", "rynna polodowcowa"]
  answers: |
    +++- | terse | moreny sandry pradoliny
    +--- | repeat | morena czolowa i morena denna
    ---- | sibling | klif, mierzeja, jaskinia
    +--+ | paraphrase | wzgórza morenowe, rynny z jeziorami i wulkany
    -++- | typo | sander i pra dolina
    ---- | on_topic | przyszedl ze skandynawii
    +x-- | negation | moreny, ale sandry nie bo je usypał wiatr
    --++ | incomplete | rynna, pradolina i nie pamietam
- question: "Co to jest osmoza?"
  answer: "Samorzutne przenikanie wody przez błonę półprzepuszczalną z roztworu o mniejszym stężeniu substancji rozpuszczonej do roztworu o większym stężeniu."
  answers: |
    main | terse | dyfuzja wody przez blone
    contradictory | reversal | woda przechodzi przez błonę z roztworu bardziej stężonego do mniej stężonego
    correct | informal | woda sama idzie przez polprzepuszczalna blone tam gdzie jest wiecej soli
    partial | vague | cos przenika
    wrong | sibling | transport jonów z użyciem ATP
    contradictory | wrong_detail | sól przenika przez błonę a woda zostaje
    main | typo | woda pszechodzi przez błone by wyrównać stęrzenia
    wrong | near_word | choroba kości
- question: "Kiedy w budżecie państwa powstaje deficyt?"
  answer: "Gdy wydatki są większe niż dochody."
  answers: |
    correct | informal | jak panstwo wydaje wiecej niz ma wplywow
    contradictory | reversal | gdy dochody są większe niż wydatki
    correct | reorder | dochody mniejsze od wydatkow
    wrong | sibling | gdy import jest większy niż eksport
    partial | vague | gdy wydatki i dochody sie roznia
    wrong | on_topic | jak rosną ceny
    main | informal | wplywy nie starczaja
    contradictory | wrong_detail | gdy wydatki równają się dochodom
- question: "Do czego służy sprzęgło w samochodzie?"
  answer: "Do płynnego łączenia i rozłączania silnika ze skrzynią biegów, co umożliwia ruszanie i zmianę przełożeń bez zatrzymywania silnika."
  answers: |
    main | terse | odlacza silnik od skrzyni
    correct | paraphrase | łagodnie odcina i podaje napęd na skrzynię żeby ruszyć i zmienić bieg a silnik nie zgasł
    wrong | sibling | pozwala kołom kręcić się z różną prędkością na zakręcie
    partial | vague | to lewy pedal
    wrong | sibling | zwieksza dawke paliwa
    contradictory | negation | łączy silnik ze skrzynią na stałe tak że nie da się ich rozłączyć
    main | typo | rozłancza napęd przy zmianie biegów
    wrong | sibling | laduje akumulator
- question: "Jakie znaczenie miał chrzest Mieszka I dla pozycji jego państwa?"
  answer: "Polska weszła do kręgu chrześcijańskich państw Europy, a sąsiedzi stracili pretekst do najazdów."
  answers: |
    main | incomplete | stalismy sie rowni innym krajom chrzescijanskim
    correct | paraphrase | dołączyła do chrześcijańskiej europy i niemcy nie mogli już napadać pod hasłem nawracania
    partial | vague | bardzo duze
    wrong | on_topic | byl w 966
    contradictory | antonym | odciął polskę od europy
    wrong | misconception | mieszko został pierwszym królem
    main | typo | nie było powodu nas najerzdżać jako pogan
    wrong | sibling | polaczyl polske z litwa
- question: "Jak nazywa się cząstka atomu o ładunku ujemnym?"
  answer: "Elektron"
  answers: |
    correct | typo | elektorn
    contradictory | antonym | proton
    wrong | near_word | elektrolit
    wrong | sibling | neutron
    correct | extra | elektrony na powlokach
    contradictory | guesses | proton albo elektron
    partial | vague | ta co krąży wokół jądra
    correct | terse | electron
- question: "Na czym polega wypalenie zawodowe?"
  answer: "To skutek przewlekłego stresu w pracy: wyczerpanie emocjonalne, cynizm i dystans wobec obowiązków oraz spadek poczucia własnej skuteczności."
  answers: |
    main | informal | przez dlugi stres w robocie nie masz juz sily ani checi
    wrong | near_word | oparzenie w miejscu pracy
    correct | paraphrase | ciągłe napięcie zawodowe daje wycieńczenie psychiczne, obojętność i wrażenie że nic ci nie wychodzi
    partial | vague | zly nastroj
    wrong | sibling | nękanie pracownika przez szefa
    contradictory | antonym | wzrost energii i zaangażowania w pracy
    main | terse | wyczerpanie psychiczne pracą
    wrong | sibling | gdy twoj zawod znika z rynku
