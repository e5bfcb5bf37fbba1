# Model-written and model-labelled.
- question: "Why does cooking oil form a layer on top of vinegar?"
  answer: "Oil is less dense than vinegar (and the two do not mix)."
  answers: |
    correct | reorder | vinegar is denser than oil
    contradictory | converse | vinegar is less dense than oil
    contradictory | antonym | oil is more dense then vinegar
    correct | reorder | the vinigar has a higher density
    main | informal | oils lighter
    contradictory | reversal | vinegars lighter
    main | reorder | vinegar is heavyer so it goes underneath
    partial | vague | they have different densities
    wrong | misconception | oil is thicker than vinegar
    partial | extra_only | they dont mix
- question: "Why do you see a firework burst before you hear it?"
  answer: "Light travels much faster than sound, so it reaches you first."
  answers: |
    contradictory | converse | sound travels much faster than light
    correct | reorder | sound is way slower than light so it arrives later
    contradictory | antonym | light travels much slower than sound so it reaches you first
    main | terse | sound is slower
    contradictory | reversal | light is slower
    correct | paraphrase | the bang cant keep up with the flash on the way to you
    contradictory | reversal | the flash cant keep up with the bang
    partial | vague | they go at diffrent speeds
    wrong | misconception | your eyes work faster than your ears
    main | negation | sound isnt as quick as light
- question: "How are squares and rectangles related?"
  answer: "Every square is a rectangle, but not every rectangle is a square."
  answers: |
    contradictory | converse | every rectangle is a square but not every square is a rectangle
    correct | reorder | only some rectangles are squares but all squares are rectangles
    correct | paraphrase | a square is a special kind of rectangle
    contradictory | converse | a rectangle is a special kind of square
    main | incomplete | all sqares count as rectangles
    contradictory | converse | all rectangels count as squares
    partial | vague | they both have 4 sides
    contradictory | misconception | they are the same shape just two names for it
    main | reorder | rectangles include squares
- question: "An ice cube is put in a warm drink. Describe the energy transfer."
  answer: "Thermal energy is transferred from the drink to the ice."
  answers: |
    contradictory | reversal | thermal energy is transferred from the ice to the drink
    correct | reorder | the ice takes in heat from the drink
    contradictory | reversal | the drink takes in heat from the ice
    correct | terse | heat goes drink -> ice
    contradictory | reversal | heat goes ice -> drink
    correct | typo | the drink looses heat to the ice
    wrong | misconception | cold is transferred from the ice to the drink
    partial | vague | heat moves between them
    main | informal | the drink warms the ice up
    correct | reorder | energy is gained by the cube and lost by the drink
- question: "Why does magnesium displace copper from copper sulfate solution?"
  answer: "Magnesium is more reactive than copper."
  answers: |
    correct | reorder | copper is less reactive than magnesium
    contradictory | converse | copper is more reactive than magnesium
    contradictory | antonym | magnesium is less reactive than copper
    correct | technical | Cu is below Mg in the reactivity series
    contradictory | converse | Mg is below Cu in the reactivity series
    correct | negation | copper isnt as reactive
    contradictory | negation | magnesium isnt as reactive
    correct | terse | its more reactiv
    partial | vague | one is more reactive than the other
    wrong | near_word | magnesium is more magnetic than copper
- question: "What does the pituitary gland do to the thyroid?"
  answer: "It releases TSH, which stimulates the thyroid to make thyroxine."
  answers: |
    correct | reorder | the thyroid is told to make thyroxine by TSH from the pituitary
    contradictory | reversal | the thyroid releases TSH which stimulates the pituitary to make thyroxine
    contradictory | reversal | it releases thyroxine which stimulates the thyroid to make TSH
    main | informal | tells it to make its hormone
    contradictory | antonym | stops it making thyroxine
    main | terse | stimulates it with tsh
    contradictory | reversal | it gets stimulated by the thyroid
    partial | vague | releases something
    wrong | on_topic | the pituitary is in the brain and the thyroid is in the neck
- question: "In the sentence 'The postman was chased by the goose', who did what?"
  answer: "The goose chased the postman."
  answers: |
    contradictory | reversal | the postman chased the goose
    correct | paraphrase | the bird ran after the man
    contradictory | reversal | the man ran after the bird
    correct | terse | goose did the chasing
    contradictory | reversal | goose got chased
    main | reorder | the postman was running away from the goose
    contradictory | reversal | the goose was runing away from the postman
    partial | vague | someone got chased
    wrong | wrong_detail | the goose bit the postman
- question: "Why does a sea breeze blow on a sunny afternoon?"
  answer: "The land heats up faster than the sea. Warm air rises over the land and cooler air moves in from the sea to replace it."
  answers: |
    main | reorder | the sea doesnt warm up as quick as the land so its air gets drawn inland
    contradictory | converse | the sea heats up faster than the land so warm air rises over the sea
    correct | reorder | cool air comes off the sea to fill the gap left by air rising off the hotter land
    contradictory | reversal | cool air comes off the land to fill the gap left by air rising off the hotter sea
    main | incomplete | land is hotter than the water so air rises there
    contradictory | converse | land is colder than the water so air rises there
    partial | vague | land and sea are different temperatures
    wrong | misconception | the waves push the air onto the land
    contradictory | wrong_detail | The land heats up faster than the sea so warm air sinks over the land and blows out to sea
- question: "How are genes and chromosomes related?"
  answer: "A gene is a short section of a chromosome; each chromosome carries many genes."
  answers: |
    main | terse | genes are on chromosomes
    contradictory | converse | chromosomes are on genes
    correct | reorder | a cromosome is made up of lots of genes
    contradictory | converse | a gene is made up of lots of cromosomes
    contradictory | converse | a chromosome is a short section of a gene
    main | reorder | chromosomes contain genes
    contradictory | converse | genes contain chromosomes
    partial | vague | both are to do with DNA
    correct | paraphrase | genes are the little bits along a chromosome, theres loads on each
- question: "In the UK, what is the relationship between ministers and Parliament?"
  answer: "Ministers are accountable to Parliament, e.g. through question time and select committees."
  answers: |
    contradictory | converse | parliament is accountable to ministers
    correct | reorder | parliament holds ministers to account
    contradictory | reversal | ministers hold parliament to account through question time
    correct | informal | they have to answer to MPs for what they do
    main | reorder | ministers get checked up on by parliment
    contradictory | reversal | parliment gets checked up on by ministers
    partial | extra_only | there are select committees
    wrong | on_topic | they both work in london
    contradictory | negation | ministers dont have to answer to parliament
- question: "What happens to the volume of a trapped gas if its pressure is increased at constant temperature?"
  answer: "The volume decreases (Boyle's law)."
  answers: |
    correct | terse | shrinks
    correct | reorder | more pressure less volume
    contradictory | antonym | more pressure more volume
    main | reorder | the lower the pressure the bigger the volume and vice versa
    contradictory | antonym | the lower the pressure the smaller the volume and vice versa
    correct | informal | gets squashed into less space
    contradictory | antonym | it takes up more room because of boyles law
    partial | extra_only | boyles law
    contradictory | negation | stays constant
- question: "What is the relationship between a tick and a deer?"
  answer: "The tick is a parasite that feeds on the deer's blood; the deer is its host and is harmed."
  answers: |
    contradictory | reversal | the deer is a parasite and the tick is its host
    main | reorder | the deer is the host and the tick is the parasite
    main | informal | tick sucks the deers blood
    correct | reorder | deer gets fed on and hurt by the tick which is a parasite
    contradictory | reversal | the deer feeds on the tick
    main | terse | tick gains, deer loses
    contradictory | reversal | deer gains, tick loses
    contradictory | misconception | they both help each other
    partial | vague | they live together
- question: "What energy change takes place in a loudspeaker?"
  answer: "Electrical energy to sound."
  answers: |
    contradictory | reversal | sound to electrical energy
    correct | reorder | sound is made from electricity
    contradictory | reversal | electricity is made from sound
    correct | terse | electric > sound
    correct | typo | it turns elctricity in to noise
    contradictory | reversal | it turns noise in to elctricity
    correct | reorder | sound out, electrical in
    contradictory | reversal | sound in, electrical out
    wrong | wrong_detail | chemical energy to sound
    partial | incomplete | sound energy
- question: "Why is 1/3 greater than 1/5?"
  answer: "The whole is split into fewer parts, so each part is bigger."
  answers: |
    correct | reorder | with fifths you cut it into more bits so the bits are smaller
    contradictory | antonym | the whole is split into more parts so each part is bigger
    main | paraphrase | smaller denominator means bigger pieces
    contradictory | antonym | bigger denominator means bigger pieces
    main | reorder | the bigger the bottom number the smaller the slice
    correct | example | share a cake between 3 and you get more each than between 5
    contradictory | converse | share a cake between 5 and you get more each than between 3
    wrong | echo | because 1/5 is less than 1/3
    wrong | misconception | 3 is greater than 5
- question: "How did the Louisiana Territory change hands in 1762?"
  answer: "France gave it to Spain, in the secret Treaty of Fontainebleau."
  answers: |
    main | reorder | spain got it from france
    contradictory | reversal | france got it from spain
    contradictory | reversal | Spain gave it to France, in the secret Treaty of Fontainebleau
    correct | reorder | it was handed to the spanish by the french in a secret treaty
    contradictory | reversal | it was handed to the french by the spanish
    main | terse | french to spanish
    wrong | wrong_detail | france gave it to portugal
    partial | extra_only | by a secret treaty
    partial | vague | france and spain did a deal
- question: "What is the difference between arteries and veins in the direction of blood flow?"
  answer: "Arteries carry blood away from the heart and veins carry it back to the heart."
  answers: |
    correct | reorder | veins go to the heart, arteries leave it
    contradictory | converse | arteries go to the heart, veins leave it
    correct | terse | artery away vein towards
    contradictory | converse | vein away artery towards
    correct | reorder | the heart gets blood from the vains and sends it down the arterys
    contradictory | converse | the heart gets blood from the arterys and sends it down the vains
    partial | vague | one goes to the heart and one goes away
    wrong | on_topic | arteries have thicker walls than veins
    contradictory | wrong_detail | both carry blood away from the heart
- question: "Why does a straw in a glass of water look bent?"
  answer: "Light refracts (changes direction) as it leaves the water, because it travels faster in air than in water."
  answers: |
    correct | reorder | light is slower in water than air so it bends when it comes out
    contradictory | converse | light refracts because it travels faster in water than in air
    main | terse | refraction
    correct | paraphrase | the rays speed up going into the air and change direction
    contradictory | antonym | the rays slow down going into the air and change direction
    main | reorder | the light gets bent by the water
    wrong | reversal | the water gets bent by the light
    wrong | near_word | light reflects off the water
    wrong | misconception | the water bends the straw
- question: "What is the difference between a tenant and a landlord?"
  answer: "The tenant pays rent to the landlord, who owns the property."
  answers: |
    correct | reorder | landlord owns it and gets rent from the tenant
    contradictory | converse | tenant owns it and gets rent from the landlord
    main | reorder | the landlord is paid by the tennant to live there
    contradictory | reversal | the tennant is paid rent by the landlord
    correct | terse | tenant rents, landlord owns
    contradictory | converse | tenant owns, landlord rents
    main | paraphrase | a landlord lets their house to a tenant
    partial | vague | one pays the other
    wrong | on_topic | a landlord runs a pub
- question: "How does temperature change as you climb a mountain?"
  answer: "It falls with height, by roughly 6.5 °C per 1,000 m."
  answers: |
    main | terse | colder
    main | reorder | the lower you are the warmer it is
    contradictory | antonym | the lower you are the colder it is
    contradictory | antonym | it rises with height by roughly 6.5 °C per 1000 m
    main | reorder | the bottom is hotter than the top
    contradictory | converse | the top is hotter than the bottom as its nearer the sun
    correct | paraphrase | drops about 6 or 7 degrees every km up
    main | negation | its not as warm at the top
    partial | vague | it changes a lot
- question: "How did the invention of the printing press affect literacy?"
  answer: "It made books cheaper, which led to more people learning to read."
  answers: |
    correct | reorder | more people learnt to read because books cost less
    wrong | reversal | more people learnt to read which led to the printing press being invented
    main | terse | it went up
    contradictory | antonym | it made books dearer so fewer people learned to read
    correct | reorder | fewer people were illiterate thanks to affordable books
    contradictory | antonym | more people were illiterate thanks to it
    partial | incomplete | books got cheaper
    main | typo | more peaple could reed
    wrong | on_topic | gutenberg printed the bible with it
- question: "What happens to electrons when a polythene rod is rubbed with a cloth and becomes negative?"
  answer: "Electrons move from the cloth onto the rod."
  answers: |
    contradictory | reversal | electrons move from the rod onto the cloth
    correct | reorder | the rod gains them from the cloth
    correct | reorder | cloth loses them to the rod
    contradictory | reversal | rod loses them to the cloth
    contradictory | reversal | the cloth picks them up
    main | terse | the rod picks them up
    correct | reorder | they get rubbed off the cloth by the rod and stay on it
    partial | vague | they are transfered
    wrong | wrong_detail | protons move from the cloth onto the rod
- question: "In 'Oliver Twist', what is the relationship between Fagin and the Artful Dodger?"
  answer: "The Dodger works for Fagin, who trained him as a pickpocket."
  answers: |
    contradictory | reversal | Fagin works for the Dodger, who trained him as a pickpocket
    main | reorder | fagin is his boss
    contradictory | reversal | dodger is fagins boss
    correct | reorder | fagin taught dodger to pick pockets and sends him out to do it
    main | paraphrase | dodger steals for fagin
    wrong | near_word | dodger steals from fagin
    contradictory | reversal | fagin was taught to steal by the dodger
    partial | vague | there both criminals
    wrong | wrong_detail | fagin is the dodgers dad
- question: "Why does a wide ski stop you sinking into snow?"
  answer: "Your weight is spread over a larger area, so the pressure is lower."
  answers: |
    correct | terse | more area less pressure
    contradictory | reversal | less area more pressure so you stay on top
    contradictory | antonym | more area so more pressure
    correct | reorder | a boot has a smaller area so it would put more pressure on the snow than the ski does
    contradictory | converse | a boot has a bigger area so it puts less pressure on the snow than the ski does
    main | informal | it spreads your wieght out
    contradictory | reversal | the pressure is spread so your weight is lower
    partial | vague | its about pressure
    wrong | on_topic | there is less friction
- question: "What is the relationship between 4 and 20 in terms of factors and multiples?"
  answer: "4 is a factor of 20 / 20 is a multiple of 4."
  answers: |
    contradictory | converse | 20 is a factor of 4
    contradictory | converse | 4 is a multiple of 20
    correct | reorder | twenty has four as a factor
    main | informal | 4 goes into 20
    contradictory | converse | 20 goes into 4
    main | paraphrase | 20 can be divided by 4 exactly
    contradictory | converse | 4 can be divided by 20 exactly
    correct | terse | 4 factor, 20 multiple
    partial | vague | one is a factor of the other
    wrong | on_topic | both are even
- question: "Which gases does a leaf exchange during photosynthesis?"
  answer: "It takes in carbon dioxide and gives out oxygen."
  answers: |
    contradictory | converse | it takes in oxygen and gives out carbon dioxide
    correct | reorder | oxygen out co2 in
    contradictory | converse | co2 out oxygen in
    correct | reorder | O2 is released and CO2 is absorbed
    contradictory | converse | O2 is absorbed and CO2 is released
    main | informal | swaps carbon dioxide for oxegen
    partial | one_of_two | gives out oxygen
    wrong | wrong_detail | takes in carbon monoxide and gives out oxygen
    main | terse | carbon dioxide and oxygen
- question: "What does a web browser do when you click a link?"
  answer: "It sends a request to the server, and the server responds with the page."
  answers: |
    contradictory | reversal | the server sends a request to the browser and the browser responds with the page
    correct | paraphrase | asks the server for the page and gets it sent back
    correct | reorder | the page is returned by the server after being requested by the browser
    contradictory | reversal | it sends the page to the server
    main | terse | fetches the page from a server
    contradictory | reversal | it gets asked for the page by the server
    partial | vague | talks to another computer
    main | typo | sends a reqest to the sever
    wrong | on_topic | the link turns purple
- question: "How does exercise affect resting heart rate in the long term, and why?"
  answer: "It falls, because the heart gets stronger and pumps more blood with each beat."
  answers: |
    correct | reorder | more blood per beat from a stronger heart means fewer beats are needed
    contradictory | antonym | it rises because the heart gets stronger and pumps more blood with each beat
    main | reorder | unfit people have a higher one as their hearts are weaker
    contradictory | converse | unfit people have a lower one as their hearts are weaker
    main | terse | lower, stronger heart
    partial | one_of_two | goes down
    contradictory | antonym | it falls because the heart pumps less blood each beat
    wrong | on_topic | your heart speeds up when you run to get oxygen to the muscles
    partial | one_of_two | the hart gets stronger
- question: "How do the wavelengths of red and blue light compare?"
  answer: "Red light has a longer wavelength than blue."
  answers: |
    correct | reorder | blue is shorter
    contradictory | converse | blue is longer
    contradictory | antonym | red light has a shorter wavelength than blue
    correct | terse | red > blue
    contradictory | converse | red < blue
    correct | negation | blues waves arent as long as reds
    contradictory | negation | reds waves arent as long as blues
    correct | example | red about 700nm and blue only about 450
    contradictory | converse | blue about 700nm and red only about 450
    partial | vague | one is longer
- question: "What is the link between the wind and ocean waves?"
  answer: "Wind blowing over the surface creates the waves by friction. The stronger the wind and the longer the fetch, the bigger they are."
  answers: |
    main | reorder | waves are made by wind
    contradictory | reversal | wind is made by waves
    main | reorder | weaker wind gives smaller waves
    contradictory | antonym | weaker wind gives bigger waves
    contradictory | reversal | the waves rub on the air and create the wind by friction
    correct | paraphrase | air drags on the water and raises them, more so if it blows hard over a long stretch
    partial | extra_only | the fetch
    wrong | misconception | the moon creates the waves
    main | informal | they come from wind pushing the sea
- question: "What does a step-up transformer have on its two coils?"
  answer: "More turns on the secondary than on the primary."
  answers: |
    correct | reorder | fewer turns on the primary than the secondary
    contradictory | converse | more turns on the primary than on the secondary
    contradictory | antonym | fewer turns on the secondary
    correct | terse | primary has less loops
    correct | paraphrase | the output side is wound more times than the input
    contradictory | converse | the input side is wound more times than the output
    partial | vague | different numbers of turns
    contradictory | wrong_detail | the same number of turns on each
    wrong | on_topic | plastic insulation
- question: "How are the Senate and the House of Commons chosen in Canada?"
  answer: "Senators are appointed, while members of the Commons are elected."
  answers: |
    contradictory | converse | senators are elected while members of the commons are appointed
    correct | reorder | people vote for the commons but senators just get picked
    contradictory | converse | people vote for senators but the commons just get picked
    correct | terse | commons elected senate apointed
    partial | one_of_two | MPs are voted in
    partial | vague | one is elected and ones appointed
    contradictory | wrong_detail | both elected
    correct | negation | the senate isnt voted for, the PM names them. the commons is voted for
    wrong | on_topic | the commons has more members than the senate
- question: "Why does a hot-air balloon rise?"
  answer: "The hot air inside is less dense than the cooler air around it, so upthrust exceeds weight."
  answers: |
    main | reorder | the air outside is denser than the air inside
    contradictory | converse | the air inside is denser than the air outside
    contradictory | converse | weight exceeds upthrust
    main | reorder | its weight is less than the upthrust
    main | informal | hot air is lighter than cold
    contradictory | converse | cold air is lighter than hot
    correct | reorder | cool air round it is more dense, so the upward push beats its weight
    wrong | misconception | the flame pushes it up like a rocket
    partial | vague | because of the density
- question: "What is the relationship between Latin and Spanish?"
  answer: "Spanish developed from (spoken) Latin."
  answers: |
    contradictory | converse | latin developed from spanish
    correct | reorder | latin turned into spanish over time
    contradictory | converse | spanish turned into latin over time
    correct | paraphrase | latin is its ancestor
    contradictory | converse | spanish is the parent language of latin
    correct | terse | spanish comes from it
    correct | reorder | Latin gave rise to Spanish
    partial | vague | they have simlar words
    wrong | on_topic | spanish is spoken in latin america
- question: "What happens to antigens and antibodies in an immune response?"
  answer: "White blood cells make antibodies, which bind to the antigens on the pathogen."
  answers: |
    contradictory | converse | white blood cells make antigens which bind to the antibodies on the pathogen
    correct | reorder | the germs antigens get latched onto by antibodies from white cells
    main | terse | antibodies stick to antigens
    contradictory | reversal | antibodies make white blood cells which bind to the antigens
    contradictory | reversal | the pathogen makes antibodies to attack our antigens
    main | reorder | antigens are targeted by the antibodys
    contradictory | reversal | antibodys are targeted by the antigens
    partial | extra_only | white blood cells are involved
    wrong | near_word | antibiotics bind to the antigens
- question: "When does a business make a profit?"
  answer: "When its revenue is greater than its costs."
  answers: |
    correct | reorder | when costs are lower than revenue
    contradictory | converse | when its costs are greater than its revenue
    correct | informal | it spends less than it makes
    contradictory | converse | it makes less than it spends
    correct | terse | more in than out
    contradictory | converse | more out than in
    contradictory | wrong_detail | when its revenue is equal to its costs
    partial | vague | when it sells alot
    correct | reorder | expenses are outweighed by income
- question: "What is the link between smoking and lung cancer?"
  answer: "Smoking increases the risk of lung cancer, because tar contains carcinogens."
  answers: |
    contradictory | reversal | lung cancer increases the risk of smoking
    main | reorder | non smokers are less likely to get it
    contradictory | converse | non smokers are more likely to get it
    main | reorder | lung cancer can result from smoking
    contradictory | reversal | smoking can result from lung cancer
    correct | paraphrase | chemicals in the tar cause cancer so smokers get it more often
    main | terse | it causes it
    partial | vague | both are bad for your lungs
    wrong | on_topic | smoking is addictive because of nicotine
