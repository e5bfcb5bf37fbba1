# Model-written and model-labelled.
- question: "Which force slows a box sliding across a floor?"
  answer: "Friction"
  answers: |
    correct | extra | its the friction with the ground that does it
    correct | typo | frickshun
    correct | technical | frictional force
    wrong | near_word | fraction
    wrong | sibling | gravity
    partial | vague | a contact force
    main | informal | the two surfaces rubbing
    wrong | sibling | tension
    contradictory | negation | a frictionless force
- question: "Who is the head of government in Australia?"
  answer: "The Prime Minister"
  answers: |
    correct | terse | PM
    wrong | sibling | the governor general
    partial | vague | a minister
    wrong | sibling | the deputy prime minister
    correct | typo | primeminster
    wrong | sibling | the president
    correct | extra | in australia the prime minister leads it
    wrong | sibling | the finance minister
    partial | vague | a politician
- question: "What do we call an animal that eats only plants?"
  answer: "A herbivore"
  answers: |
    correct | paraphrase | it is herbivorous
    wrong | sibling | omnivore
    wrong | near_word | herbicide
    correct | typo | herbavor
    wrong | echo | a plant eater
    wrong | near_word | a herb
    partial | vague | a consumer
    contradictory | antonym | carnivore
    correct | extra | herbivores like cows
- question: "Which blood vessel carries blood from the heart to the lungs?"
  answer: "Pulmonary artery"
  answers: |
    contradictory | sibling | pulmonary vein
    partial | vague | an artery
    wrong | sibling | coronary artery
    correct | typo | pulmanary artary
    main | technical | the pulmonary trunk
    wrong | sibling | aorta
    correct | extra | it goes through the left and right pulmonary arteries
    partial | incomplete | pulmonary
    wrong | near_word | pulmonary valve
- question: "Which metal is liquid at room temperature?"
  answer: "The element mercury"
  answers: |
    correct | terse | mercury
    correct | technical | Hg
    correct | paraphrase | quicksilver
    wrong | near_word | Mg
    partial | vague | an element
    wrong | sibling | the element bromine
    wrong | near_word | silver
    correct | typo | murcery
    wrong | near_word | the metal that the planet mercury is made of
- question: "What kind of government is ruled by a king or queen?"
  answer: "Monarchy"
  answers: |
    correct | paraphrase | a monarchical one
    wrong | near_word | anarchy
    wrong | near_word | monopoly
    contradictory | sibling | republic
    correct | typo | monarky
    main | paraphrase | a kingdom
    wrong | sibling | oligarchy
    correct | extra | thats a monarchy like spain has
    wrong | near_word | monastery
- question: "What type of energy does a stretched spring store?"
  answer: "Elastic potential energy"
  answers: |
    main | incomplete | elastic
    contradictory | sibling | gravitational potential energy
    correct | paraphrase | strain energy
    wrong | near_word | electric potential energy
    wrong | sibling | kinetic
    correct | terse | EPE
    wrong | echo | stored energy
    correct | typo | elastick potental
    wrong | near_word | an elastic band
- question: "Name the device in 'the wind whispered through the trees'."
  answer: "Personification"
  answers: |
    correct | paraphrase | the wind is personified
    main | informal | making the wind act like a human
    wrong | sibling | simile
    wrong | near_word | first person
    wrong | near_word | personalisation
    partial | vague | figurative language
    correct | typo | personifacation
    wrong | sibling | hyperbole
    wrong | on_topic | a person is whispering
- question: "What is the name for a tax on imported goods?"
  answer: "Tariff"
  answers: |
    correct | paraphrase | customs duty
    wrong | sibling | quota
    wrong | sibling | income tax
    correct | typo | tarrif
    wrong | near_word | traffic
    partial | vague | a trade barrier
    wrong | sibling | subsidy
    correct | extra | governments call them tariffs
    wrong | echo | a tax
- question: "Which part of the eye detects light?"
  answer: "Retina"
  answers: |
    main | technical | rods and cones
    wrong | sibling | cornea
    wrong | sibling | pupil
    correct | typo | retna
    correct | extra | the retina at the back
    wrong | near_word | retainer
    partial | vague | the back
    wrong | sibling | optic nerve
    contradictory | negation | the lens not the retina
- question: "By what process does a solid turn straight into a gas?"
  answer: "Sublimation"
  answers: |
    correct | paraphrase | it sublimes
    wrong | sibling | evaporation
    contradictory | antonym | deposition
    wrong | near_word | substitution
    correct | typo | sublamation
    partial | vague | a change of state
    correct | paraphrase | by sublimating
    wrong | near_word | submersion
    wrong | echo | going straight to gas
- question: "What is the lower house of the Irish parliament called?"
  answer: "Dáil Éireann"
  answers: |
    correct | incomplete | the dail
    contradictory | sibling | seanad eireann
    partial | vague | the oireachtas
    wrong | sibling | house of commons
    correct | typo | dail eirann
    wrong | sibling | taoiseach
    wrong | near_word | eireann
    correct | extra | TDs sit in the Dáil
    wrong | sibling | stormont
- question: "What do we call the longest side of a right-angled triangle?"
  answer: "Hypotenuse"
  answers: |
    correct | typo | hipotenews
    wrong | near_word | hypothesis
    wrong | sibling | adjacent
    wrong | sibling | the opposite
    correct | extra | the hypotenuse, across from the right angle
    wrong | near_word | hyperbola
    wrong | echo | the long side
    wrong | on_topic | pythagoras
    main | terse | hyp
- question: "Which empire built Machu Picchu?"
  answer: "The Inca Empire"
  answers: |
    correct | terse | incas
    wrong | sibling | the aztec empire
    wrong | sibling | mayans
    correct | paraphrase | it was incan
    partial | vague | a south american empire
    wrong | near_word | the indian empire
    contradictory | negation | people from before the inca empire
    correct | typo | the inkas
    wrong | sibling | the spanish empire that beat the incas
- question: "Which kind of radiation is stopped by a sheet of paper?"
  answer: "Alpha radiation"
  answers: |
    correct | terse | alpha
    wrong | sibling | beta radiation
    correct | technical | helium nuclei
    wrong | echo | radiation
    correct | typo | alfa particles
    wrong | sibling | gamma
    partial | vague | the least penetrating one
    contradictory | negation | all except alpha
    correct | terse | α
- question: "What is money paid for the use of a loan called?"
  answer: "Interest"
  answers: |
    correct | extra | you pay the bank interest
    wrong | sibling | deposit
    wrong | near_word | an interesting payment
    correct | typo | intrest
    wrong | sibling | dividend
    wrong | near_word | inflation
    partial | vague | a charge
    main | paraphrase | the interest rate
    wrong | near_word | whatever you are interested in buying
- question: "Which cells carry electrical impulses round the body?"
  answer: "Neurones"
  answers: |
    correct | paraphrase | nerve cells
    main | informal | nerves
    wrong | near_word | neutrons
    wrong | near_word | nephrons
    wrong | sibling | red blood cells
    correct | typo | nurons
    wrong | near_word | electrons
    main | example | sensory and motor neurons
    wrong | sibling | hormones
- question: "What name is given to a vote by all citizens on a single question?"
  answer: "A referendum"
  answers: |
    correct | paraphrase | plebiscite
    wrong | sibling | general election
    wrong | sibling | petition
    correct | typo | refrendum
    wrong | near_word | a reference
    wrong | echo | a vote
    correct | extra | referendums like the brexit one
    wrong | sibling | census
    wrong | near_word | memorandum
- question: "Which type of plate boundary is found at the Mid-Atlantic Ridge?"
  answer: "Constructive"
  answers: |
    correct | paraphrase | divergent
    contradictory | antonym | destructive
    wrong | near_word | conservative
    main | informal | the kind where they pull apart
    contradictory | antonym | convergent
    correct | extra | a constructive margin
    contradictory | antonym | the kind where they push together
    wrong | near_word | construction site
    partial | vague | an ocean one
- question: "Which family of instruments does the trombone belong to?"
  answer: "The brass family"
  answers: |
    correct | terse | brass
    wrong | sibling | the woodwind family
    wrong | near_word | bass
    partial | vague | ones you blow
    correct | extra | its in the brass section with trumpets
    wrong | echo | the trombone family
    wrong | sibling | percussion
    wrong | near_word | bronze
    correct | typo | brass insturments
- question: "What is the main sugar carried in the blood?"
  answer: "Glucose"
  answers: |
    wrong | near_word | glycogen
    wrong | near_word | glucagon
    correct | technical | dextrose
    wrong | sibling | sucrose
    correct | typo | gloocose
    wrong | echo | blood sugar
    partial | vague | a carbohydrate
    correct | extra | mostly its glucose
    wrong | near_word | gluten
- question: "What system of racial segregation ended in South Africa in the early 1990s?"
  answer: "Apartheid"
  answers: |
    correct | typo | apartide
    wrong | sibling | slavery
    wrong | sibling | jim crow
    partial | vague | racism
    wrong | near_word | apathy
    correct | extra | the apartheid regime
    wrong | on_topic | nelson mandela
    wrong | echo | segregation
    wrong | sibling | the caste system
- question: "What instrument measures air pressure?"
  answer: "Barometer"
  answers: |
    wrong | sibling | anemometer
    wrong | sibling | thermometer
    correct | extra | an aneroid barometer
    correct | typo | barrometre
    wrong | near_word | bar chart
    partial | vague | a meter
    main | paraphrase | barograph
    wrong | on_topic | millibars
    wrong | sibling | hygrometer
- question: "Which word class is 'under' in 'under the bed'?"
  answer: "Preposition"
  answers: |
    wrong | near_word | proposition
    correct | typo | prepersition
    wrong | sibling | pronoun
    correct | extra | a preposition of place
    wrong | sibling | conjunction
    wrong | near_word | prefix
    correct | paraphrase | its prepositional
    wrong | on_topic | it means below
    wrong | sibling | adjective
- question: "How would you separate sand from water?"
  answer: "Filtration"
  answers: |
    correct | paraphrase | filter it
    main | informal | pour it through paper in a funnel
    wrong | sibling | chromatography
    wrong | near_word | titration
    correct | typo | filtring
    wrong | sibling | use a magnet
    wrong | echo | separation
    wrong | near_word | fermentation
    main | informal | strain it through a cloth
- question: "In law, what is the person who brings a civil claim called?"
  answer: "The claimant"
  answers: |
    correct | paraphrase | plaintiff
    contradictory | antonym | defendant
    wrong | sibling | prosecutor
    correct | typo | claiment
    partial | vague | a party
    wrong | near_word | the claim
    wrong | sibling | the claimants witness
    correct | extra | they are known as the claimant in england
    wrong | near_word | client
- question: "Which number system do computers use?"
  answer: "Binary"
  answers: |
    correct | paraphrase | base 2
    main | informal | 1s and 0s
    wrong | sibling | denary
    contradictory | number | base 10
    correct | typo | binery code
    wrong | near_word | binomial
    partial | vague | digital
    main | informal | the one with just two digits
    contradictory | number | 1s and 2s
- question: "Which gas is given off when baking soda meets vinegar?"
  answer: "Carbon dioxide gas"
  answers: |
    correct | terse | co2
    wrong | near_word | carbon monoxide gas
    wrong | incomplete | carbon
    wrong | sibling | sulfur dioxide
    wrong | echo | a gas
    correct | typo | carbondioxcide
    wrong | sibling | hydrogen gas
    wrong | near_word | CO
    correct | extra | it fizzes and gives carbon dioxide
- question: "What is the holy book of Sikhism?"
  answer: "The Guru Granth Sahib"
  answers: |
    main | incomplete | granth sahib
    wrong | near_word | guru nanak
    main | paraphrase | adi granth
    wrong | near_word | gurdwara
    wrong | sibling | the vedas
    correct | typo | guru grant saheb
    partial | incomplete | the guru
    wrong | sibling | quran
    correct | extra | Sri Guru Granth Sahib Ji
- question: "What kind of lens corrects short sight?"
  answer: "Concave lens"
  answers: |
    correct | paraphrase | diverging
    contradictory | antonym | convex lens
    partial | vague | a curved lens
    main | informal | one thats thinner in the middle
    contradictory | antonym | one thats fatter in the middle
    wrong | near_word | contact lens
    wrong | wrong_detail | concave mirror
    correct | terse | concave
    contradictory | antonym | converging
- question: "What is the movement of people from the countryside into towns called?"
  answer: "Rural-urban migration"
  answers: |
    main | paraphrase | urbanisation
    contradictory | reversal | urban-rural migration
    partial | vague | migration
    correct | paraphrase | rural to urban migrating
    contradictory | antonym | counter urbanisation
    wrong | sibling | international migration
    wrong | near_word | rural-urban fringe
    wrong | sibling | commuting
    main | paraphrase | rural exodus
- question: "Which vitamin does skin make in sunlight?"
  answer: "Vitamin D"
  answers: |
    correct | terse | d
    wrong | sibling | vitamin c
    wrong | sibling | vitamin B
    wrong | echo | a vitamin
    correct | technical | D3
    wrong | on_topic | melanin
    correct | typo | vitimin d
    wrong | on_topic | calcium
    correct | extra | we get vit D from the sun
- question: "What is the unit of electrical resistance?"
  answer: "Ohm"
  answers: |
    correct | terse | Ω
    wrong | sibling | amp
    correct | extra | its measured in ohms
    wrong | near_word | ohmmeter
    wrong | sibling | volts
    correct | typo | omes
    wrong | near_word | resistor
    wrong | sibling | watt
    main | technical | volts per amp
- question: "What do we call the male part of a flower?"
  answer: "Stamen"
  answers: |
    main | paraphrase | anther and filament
    wrong | near_word | stigma
    wrong | near_word | stem
    contradictory | sibling | carpel
    correct | typo | staymen
    wrong | near_word | stamina
    correct | extra | the stamens which make pollen
    wrong | sibling | sepal
    wrong | near_word | stomata
- question: "Which art movement did Monet help to found?"
  answer: "Impressionism"
  answers: |
    correct | paraphrase | he was an impressionist
    wrong | near_word | expressionism
    wrong | sibling | post impressionism
    correct | typo | impreshionism
    wrong | near_word | he did impressions of people
    partial | vague | french modern art
    wrong | sibling | cubism
    correct | paraphrase | the impressionists
    wrong | on_topic | water lilies
- question: "What do we call the right of a person who flees persecution to be protected in another country?"
  answer: "Political asylum"
  answers: |
    correct | incomplete | asylum
    main | paraphrase | refugee status
    wrong | near_word | political party
    wrong | sibling | citizenship
    wrong | sibling | diplomatic immunity
    correct | typo | the right to seek assylum
    contradictory | antonym | deportation
    partial | vague | human rights
    wrong | near_word | political assembly
- question: "What type of joint is the hip?"
  answer: "Ball and socket joint"
  answers: |
    correct | terse | ball & socket
    wrong | sibling | hinge joint
    partial | vague | a moving joint
    main | informal | a round end that swivels in a cup
    wrong | near_word | plug and socket
    wrong | sibling | pivot
    correct | typo | ball in sockit
    wrong | echo | hip joint
    wrong | near_word | ball and chain
- question: "What is a reaction that gives out heat called?"
  answer: "Exothermic"
  answers: |
    contradictory | antonym | endothermic
    correct | extra | an exothermic reaction
    wrong | near_word | ectothermic
    correct | typo | exothurmic
    wrong | sibling | thermal decomposition
    main | terse | exo
    wrong | echo | a heat reaction
    wrong | near_word | geothermal
    correct | paraphrase | it reacts exothermically
