# Model-written and model-labelled.
- question: "Quale fu il risultato della spedizione dei Mille?"
  answer: "Nel 1860 Garibaldi conquistò il Regno delle Due Sicilie, che fu unito al Regno di Sardegna."
  answers: |
    main | informal | il sud venne tolto ai borboni
    correct | paraphrase | garibaldi nel 1860 prese sicilia e napoli e le consegnò a vittorio emanuele
    contradictory | reversal | il regno delle due sicilie conquisto il regno di sardegna
    partial | extra_only | fu nel 1860
    wrong | sibling | la presa di roma a porta pia
    wrong | on_topic | avevano le camice rosse
    main | typo | anno conquistato il meridione
    partial | vague | vinsero delle battaglie
- question: "Che cos'è la legittima nella successione?"
  answer: "La quota di eredità che la legge riserva ai familiari più stretti, come coniuge e figli, e di cui il testatore non può disporre liberamente."
  answers: |
    main | informal | la parte che spetta per forza a moglie e figli
    contradictory | antonym | la quota che il testatore puo lasciare a chi vuole
    wrong | near_word | difendersi da un aggressione
    correct | paraphrase | porzione del patrimonio garantita per legge ai parenti stretti che nemmeno il testamento puo togliere
    partial | incomplete | una quota di eredita
    wrong | sibling | la tassa che pagano gli eredi
    main | terse | quota riservata ai familiari
    partial | vague | riguarda i figli
- question: "Perché l'olio galleggia sull'acqua?"
  answer: "Ha una densità minore dell'acqua (e non si mescola con essa)."
  answers: |
    correct | reorder | l'acqua e piu densa
    contradictory | misconception | perche l'olio è piu denso
    main | informal | a parita di volume pesa meno
    wrong | misconception | è piu viscido e scivola su
    partial | extra_only | non si mischiano
    correct | typo | a meno densita
    wrong | echo | xke resta a galla
    partial | vague | hanno densità diverse
- question: "Indica tre caratteristiche del clima mediterraneo."
  marks: 3
  points: ["estati calde", "estati secche", "inverni miti", "piogge soprattutto in autunno e inverno"]
  answers: |
    +++- | informal | d'estate fa caldo e non piove, d'inverno non fa tanto freddo
    +-x- | mixed | estati calde e inverni rigidissimi
    ---- | on_topic | ci crescono ulivi e viti
    --++ | paraphrase | inverno dolce, piove piu che altro nei mesi freddi
    -+-- | repeat | estate arida, siccita estiva
    -x+x | mixed | inverni miti e piove soprattutto in estate
    ++-+ | typo | estati torride e asciute, pioggie in autunno
    ---- | echo | e il clima del mediterraneo
- question: "A che cosa serve la guaina mielinica?"
  answer: "Avvolge l'assone isolandolo elettricamente, così l'impulso salta da un nodo di Ranvier all'altro e viaggia molto più velocemente."
  answers: |
    main | terse | velocizza l'impulso nervoso
    contradictory | antonym | isola l'assone per rallentare l'impulso
    correct | technical | fa da isolante e permette la conduzione saltatoria che e piu rapida
    wrong | sibling | rilascia i neurotrasmettitori
    partial | extra_only | sta intorno all assone
    main | informal | tipo la plastica dei cavi, isola e il segnale corre
    wrong | sibling | collega il muscolo all'osso
    partial | vague | aiuta i neuroni
- question: "Che cos'è il referendum abrogativo?"
  answer: "Una votazione con cui i cittadini decidono se cancellare, in tutto o in parte, una legge in vigore."
  answers: |
    main | terse | si vota per togliere una legge
    contradictory | antonym | i cittadini votano per introdurre una legge nuova
    correct | paraphrase | il popolo sceglie se eliminare una norma esistente o un suo pezzo
    partial | incomplete | una votazione dei cittadini
    wrong | sibling | quando si eleggono i deputati
    contradictory | wrong_detail | i giudici e non i cittadini decidono se cancellare una legge
    wrong | on_topic | servono 500mila firme
    main | typo | la gente decide se abbolire una legge
- question: "Che cos'è un oligopolio?"
  answer: "Forma di mercato in cui poche grandi imprese controllano l'offerta e ciascuna, nel decidere prezzi e quantità, deve tenere conto delle reazioni delle altre."
  answers: |
    main | terse | mercato con pochi venditori
    contradictory | number | mercato con una sola impresa
    wrong | near_word | governo di pochi ricchi
    correct | paraphrase | un piccolo numero di grosse aziende domina e le mosse di ognuna dipendono dalle rivali
    partial | vague | una forma di mercato
    contradictory | antonym | tantissime piccole imprese controllano l'offerta
    main | informal | quando 3 o 4 colossi si spartiscono tutto
    wrong | sibling | mercato con pochi compratori
- question: "Come si chiama il punto interno alla Terra in cui ha origine un terremoto?"
  answer: "Ipocentro"
  answers: |
    wrong | near_word | epicentro
    correct | typo | ippocentro
    correct | technical | fuoco sismico
    wrong | sibling | nucleo
    contradictory | guesses | epicentro o ipocentro
    correct | extra | ipocentro, sta sotto l'epicentro
    wrong | on_topic | sismografo
    wrong | non_answer | boh
- question: "Perché Venezia si arricchì nel Medioevo?"
  answer: "Grazie al commercio marittimo con l'Oriente, da cui importava spezie e seta per rivenderle in Europa."
  answers: |
    main | terse | commerciava con l'oriente
    wrong | misconception | col turismo e le gondole
    correct | paraphrase | le sue navi compravano spezie e seta a levante e le vendevano agli europei
    partial | vague | per la posizione
    contradictory | wrong_detail | importava oro dall'america
    wrong | on_topic | era governata dal doge
    main | typo | comercio di spezzie via mare
    wrong | echo | perche aveva tanti soldi
- question: "Che cosa afferma il principio di azione e reazione?"
  answer: "Se un corpo A esercita una forza su un corpo B, allora B esercita su A una forza di uguale intensità e direzione ma di verso opposto."
  answers: |
    main | informal | a ogni forza ne corrisponde una uguale e contraria
    wrong | sibling | la forza e massa per accelerazione
    correct | example | se spingo il muro lui spinge me con la stessa forza nel verso contrario
    contradictory | wrong_detail | B esercita su A una forza uguale e nello stesso verso
    partial | vague | i corpi si influenzano
    contradictory | misconception | il corpo piu grande risponde con una forza maggiore
    wrong | echo | ogni azione ha una reazione chimica
    main | technical | Fab = -Fba
