# Model-written and model-labelled.
- question: "Warum ließ die DDR 1961 die Berliner Mauer bauen?"
  answer: "Um die Massenflucht in den Westen zu stoppen, durch die vor allem Fachkräfte verloren gingen."
  answers: |
    main | informal | damit keiner mehr abhaut
    contradictory | reversal | um die massenflucht aus dem westen in die ddr zu stoppen
    correct | paraphrase | zu viele gut ausgebildete gingen in die brd und das sollte aufhören
    partial | vague | wegen problemen mit dem westen
    wrong | on_topic | sie fiel 1989
    main | typo | das die leute nicht rüber flihen
    wrong | misconception | als schutz vor hochwasser der spree
    partial | extra_only | es fehlten fachkräfte
- question: "Was ist ein Verwaltungsakt?"
  answer: "Eine hoheitliche Maßnahme, die eine Behörde auf dem Gebiet des öffentlichen Rechts zur Regelung eines Einzelfalls trifft und die unmittelbare Rechtswirkung nach außen hat."
  answers: |
    main | incomplete | verbindliche entscheidung einer behörde im einzelfall gegenüber dem bürger
    wrong | near_word | der ordner in dem das amt unterlagen sammelt
    correct | technical | hoheitliche öffentlich-rechtliche Einzelfallregelung einer Behörde mit Aussenwirkung
    contradictory | wrong_detail | maßnahme einer behörde im privatrecht ohne wirkung nach außen
    partial | vague | etwas was eine behörde macht
    wrong | sibling | allgemeine regel die das parlament für alle beschließt
    partial | example | zb baugenehmigung
    main | informal | amt regelt per bescheid einen konkreten fall und das gilt dann rechtlich für dich
- question: "Warum platzt eine volle Wasserflasche im Gefrierfach?"
  answer: "Wasser dehnt sich beim Gefrieren aus (Anomalie des Wassers)."
  answers: |
    correct | paraphrase | eis braucht mehr platz als wasser
    contradictory | antonym | wasser zieht sich beim gefrieren zusammen
    wrong | misconception | eis ist schwerer und drückt den boden raus
    partial | incomplete | weil es gefriert
    correct | typo | es dent sich aus wen es friert
    main | terse | das volumen steigt
    wrong | misconception | die kälte kriecht rein und macht druck
    wrong | echo | weil sie voll ist
- question: "Nenne drei Aufgaben des Bundestages."
  marks: 3
  points: ["Gesetze beschließen", "den Bundeskanzler wählen", "die Regierung kontrollieren", "den Haushalt beschließen"]
  answers: |
    +++- | terse | gesetzgebung kanzlerwahl kontrolle der regierung
    +--- | repeat | gesetze machen und über gesetze abstimmen
    ---- | on_topic | sitzt in berlin und wird alle 4 jahre gewählt
    --++ | informal | schaut den ministern auf die finger und bestimmt wofür das geld ausgegeben wird
    +x-- | mixed | macht gesetze, den kanzler wählt aber das volk direkt
    -+-+ | typo | kanzler wälen, haushalt verabschiden
    ---- | sibling | urteile sprechen und verbrecher bestrafen
    ++-+ | terse | Budget, Gesetze, wählt Regierungschef
- question: "Was versteht man unter dem Deckungsbeitrag?"
  answer: "Die Differenz zwischen den Erlösen und den variablen Kosten; dieser Betrag steht zur Deckung der Fixkosten und darüber hinaus als Gewinn zur Verfügung."
  answers: |
    main | terse | umsatz minus variable kosten
    contradictory | reversal | erlöse minus fixkosten, deckt die variablen kosten
    wrong | near_word | der monatliche beitrag für die versicherung
    correct | paraphrase | was vom verkauf nach abzug der mengenabhängigen kosten bleibt um fixe kosten zu zahlen, rest ist gewinn
    partial | vague | erlös minus irgendwelche kosten
    wrong | sibling | die menge ab der man gewinn macht
    main | informal | preis - variable stückkosten glaub ich
    wrong | echo | ein beitrag zur deckung
- question: "Wozu dient die Fettschicht der Robben?"
  answer: "Zur Wärmeisolation im kalten Wasser; außerdem ist sie ein Energievorrat."
  answers: |
    main | terse | hält warm
    correct | paraphrase | schützt vorm auskühlen und ist ne reserve für hungerzeiten
    contradictory | antonym | leitet die wärme schnell ins wasser ab
    wrong | misconception | da speichern sie luft zum tauchen
    partial | vague | zum überleben
    main | typo | damit sie nich frieren
    wrong | on_topic | zur tarnung vor eisbären
    main | terse | insulation
- question: "Was ist eine Lungenembolie?"
  answer: "Der Verschluss einer Lungenarterie durch ein mit dem Blut eingeschwemmtes Gerinnsel, das meist aus den tiefen Bein- oder Beckenvenen stammt."
  answers: |
    main | informal | blutklumpen verstopft ein gefäß in der lunge
    wrong | sibling | wasser sammelt sich in den lungenbläschen
    correct | paraphrase | thrombus löst sich meist im bein, wird mitgespült und blockiert eine pulmonalarterie
    partial | extra_only | kommt meistens aus den beinvenen
    contradictory | wrong_detail | verschluss der luftröhre durch verschlucktes essen
    partial | vague | gefährliche sache an der lunge
    main | typo | lungenarterie durch gerinsel zu
    wrong | sibling | verschluss eines herzkranzgefäßes durch ein gerinnsel
- question: "Warum regnet es an der Luvseite eines Gebirges besonders viel?"
  answer: "Feuchte Luft muss aufsteigen und kühlt dabei ab, sodass der Wasserdampf kondensiert (Steigungsregen)."
  answers: |
    correct | paraphrase | die luft wird am hang hochgedrückt, wird kälter und der dampf wird zu tropfen
    contradictory | antonym | feuchte luft sinkt ab und erwärmt sich
    main | incomplete | luft steigt auf und kühlt ab
    wrong | misconception | die bergspitzen stechen die wolken auf
    partial | vague | wegen dem wind
    main | informal | wolken müssen da hoch und regnen sich ab
    wrong | on_topic | die andere seite heisst lee
    wrong | echo | da gibts mehr niederschlag
- question: "Wie heißen Atome desselben Elements mit unterschiedlicher Neutronenzahl?"
  answer: "Isotope"
  answers: |
    correct | typo | isotohpe
    wrong | near_word | isomere
    wrong | sibling | Ionen
    correct | extra | isotope wie c12 und c14
    contradictory | guesses | ionen oder isotope
    wrong | near_word | isobare
    contradictory | negation | jedenfalls keine isotope
    correct | informal | das sind doch diese isotopen
- question: "Was kritisierte Luther am Ablasshandel?"
  answer: "Vergebung der Sünden kann man nicht kaufen; sie wird allein durch Gottes Gnade und den Glauben geschenkt."
  answers: |
    main | informal | man kann sich nicht in den himmel einkaufen
    wrong | misconception | die briefe waren ihm zu billig
    correct | paraphrase | gott verzeiht dem der glaubt umsonst und nicht gegen geld
    contradictory | negation | vergebung kann man nur kaufen glaube reicht nicht
    partial | vague | er fand das falsch von der kirche
    wrong | on_topic | er übersetzte die bibel
    main | typo | das man für geld sünden erlasen bekommt
    wrong | on_topic | dass priester nicht heiraten durften
- question: "Definieren Sie den Wirkungsgrad einer Maschine."
  answer: "Das Verhältnis der abgegebenen Nutzleistung zur zugeführten Leistung; wegen der Verluste, etwa durch Reibung, ist er stets kleiner als eins."
  answers: |
    main | terse | nutzen durch aufwand
    contradictory | reversal | zugeführte leistung geteilt durch nutzleistung
    correct | paraphrase | anteil der reingesteckten leistung der nutzbar rauskommt, wegen verlusten immer unter 100%
    partial | extra_only | immer kleiner 1
    wrong | sibling | arbeit pro zeit
    partial | vague | wie gut sie ist
    main | technical | P ab / P zu
    wrong | near_word | die temperatur in grad bei der sie wirkt
- question: "Nenne je eine Aufgabe von Wurzel, Sprossachse und Laubblatt."
  marks: 3
  points: ["Wurzel: Wasseraufnahme / Verankerung", "Sprossachse: Transport / Stütze", "Blatt: Fotosynthese / Gasaustausch"]
  answers: |
    +++ | informal | wurzel hält fest, stängel leitet wasser hoch, blatt macht mit licht zucker
    x-x | reversal | wurzel macht fotosynthese und das blatt verankert
    +-- | repeat | die wurzel saugt wasser und nimmt es aus dem boden
    --- | keywords | wurzel spross blatt
    -++ | typo | stengel trägt die pflanze, bläter fotosintese
    +-- | mixed | wurzel holt wasser, blatt lockt bienen an
    --- | on_topic | die blüte dient der fortpflanzung
    -+- | terse | spross: stofftransport
- question: "Was bewirkt die Fünfprozenthürde, und warum gibt es sie?"
  answer: "Parteien unter fünf Prozent der Stimmen erhalten in der Regel keine Sitze. Das soll eine Zersplitterung des Parlaments verhindern."
  answers: |
    correct | informal | wer weniger als 5% hat kommt nicht rein damit da nicht lauter miniparteien sitzen
    partial | one_of_two | unter 5 prozent keine sitze
    contradictory | antonym | parteien über fünf prozent erhalten keine sitze damit keiner zu stark wird
    wrong | misconception | mindestens 5% müssen wählen gehen sonst ist es ungültig
    main | paraphrase | kleine parteien bleiben draussen damit man leichter mehrheiten findet
    partial | one_of_two | gegen zersplitterung
    wrong | on_topic | man hat erst und zweitstimme
    contradictory | self_contradiction | hält kleine parteien raus damit möglichst viele kleine parteien drin sind
- question: "Was bedeutet Just-in-time-Beschaffung?"
  answer: "Material wird genau zu dem Zeitpunkt und in der Menge geliefert, wie es die Fertigung braucht, sodass Lagerbestände und Lagerkosten weitgehend entfallen."
  answers: |
    main | informal | teile kommen erst wenn man sie braucht
    contradictory | antonym | material wird lange vorher in großer menge auf lager gelegt
    partial | extra_only | spart lagerkosten
    correct | paraphrase | anlieferung passend zum produktionsbedarf in zeit und menge, man braucht kaum lager
    wrong | near_word | rechnungen pünktlich bezahlen
    main | technical | fertigungssynchrone lieferung
    wrong | sibling | alles bei nur einem lieferanten kaufen
    partial | vague | hat mit lieferzeit zu tun
- question: "Warum kann man mit einem langen Hebel eine schwere Last leichter heben?"
  answer: "Je länger der Kraftarm, desto weniger Kraft ist für dasselbe Drehmoment nötig."
  answers: |
    correct | technical | moment ist kraft mal arm, größerer arm also kleinere kraft
    main | informal | weiter weg vom drehpunkt muss man weniger drücken
    contradictory | antonym | je länger der kraftarm desto mehr kraft ist nötig
    wrong | misconception | die last verliert dadurch masse
    partial | vague | physik mit dem drehpunkt
    wrong | misconception | man spart dabei arbeit und energie
    main | typo | langer kraftarm gibt mehr dremoment
    wrong | echo | weils mit nem langen leichter geht
