# Model-written and model-labelled.
- question: "Where does most of the mass of a tree come from?"
  answer: "From carbon dioxide in the air, which the tree turns into sugars and then wood by photosynthesis."
  answers: |
    wrong | misconception | from the soil, which the tree turns into wood
    main | terse | co2
    wrong | misconception | from sunlight that it turns into wood by photosynthesis
    main | informal | a gas it pulls out of the air
    wrong | wrong_detail | from oxygen in the air
    correct | paraphrase | its leaves take carbon dioxide and photosynthesise it into sugar that builds the trunk
    wrong | on_topic | trees help by giving us clean air
    partial | extra_only | sugars
    main | typo | carben dioxside
    wrong | on_topic | most of the mass of a tree is in the trunk
- question: "How does a woolly coat keep you warm?"
  answer: "It is an insulator: it traps air, which slows the loss of heat from your body."
  answers: |
    wrong | misconception | the wool makes heat for your body
    main | informal | stops your own warmth getting away
    wrong | misconception | it traps the cold so it cant get into your body
    contradictory | antonym | its a good conductor of heat
    correct | paraphrase | air stuck between the fibers insulates you so you lose heat slower
    main | terse | insulation
    wrong | on_topic | wool comes from sheep who live in cold places
    partial | vague | its thick
    wrong | misconception | wool is naturally at a higher temperature than air
- question: "Why does the Moon shine?"
  answer: "It reflects light from the Sun. It gives out no light of its own."
  answers: |
    main | informal | sunlight bounces off it
    wrong | misconception | it stores light from the sun and lets it out at night
    wrong | wrong_detail | it reflects light from the earth
    contradictory | misconception | it gives out its own light like the sun
    main | terse | the sun lights it up
    wrong | on_topic | the moon can block light from the sun in an eclipse
    partial | extra_only | it doesnt make its own light
    correct | typo | it cant glow itself it just refelcts the suns lite
    wrong | on_topic | so we have light at night
- question: "Why do drops of water appear on the outside of a cold can?"
  answer: "Water vapour in the air cools on the can and condenses."
  answers: |
    wrong | misconception | water from inside seeps through the can when it cools
    main | terse | condensation
    wrong | sibling | water in the air cools on the can and evaporates
    correct | paraphrase | moisture from the room turns back to liquid when it touches the cold metal
    wrong | misconception | the cold turns into water
    wrong | misconception | oxygen and hydrogen in the air join up on the can to make water
    main | typo | its condensashun from the air
    partial | vague | the air is warmer than the can
    wrong | misconception | the can is sweating to cool itself
- question: "How did giraffes come to have long necks, according to Darwin?"
  answer: "Those that happened to have longer necks got more food, so they survived to breed and passed on the trait (natural selection)."
  answers: |
    wrong | misconception | they stretched their necks to get more food and passed on the longer neck to their babies
    main | informal | the tall ones lived and had kids, the short ones starved
    wrong | misconception | they needed longer necks to survive so they grew them
    main | terse | natural selection
    wrong | on_topic | darwin sailed on the beagle and wrote a book on how species change
    correct | paraphrase | some were born taller by chance, could eat more, and left more young who inherited it
    partial | incomplete | long necks reach more food
    wrong | near_word | by selective breeding
    wrong | misconception | each giraffe adapted its genes so it could reach the leaves
- question: "A puck slides on ice with no friction. Why does it keep moving?"
  answer: "No resultant force acts on it, so its velocity does not change (Newton's first law)."
  answers: |
    wrong | misconception | the force from the hit stays in it and keeps acting on it
    main | informal | theres nothing to slow it down
    contradictory | misconception | a constant resultant force acts on it so its velocity doesnt change
    main | terse | inertia
    correct | paraphrase | forces are balanced so it carries on at the same speed and direction
    wrong | sibling | every action has an equal and opposite reaction, newtons law
    wrong | echo | because its sliding on the ice
    contradictory | misconception | the forward force is bigger than the backward one
    main | typo | things keep goin unless a forse stops them
- question: "What is in the bubbles in boiling water?"
  answer: "Water vapour (steam), i.e. water that has turned into a gas."
  answers: |
    wrong | misconception | air
    correct | terse | steam
    wrong | misconception | the water has turned into hydrogen and oxygen gas
    correct | paraphrase | H2O in gas form
    wrong | misconception | heat
    partial | vague | a gas
    wrong | on_topic | water turns into a gas at 100 degrees so its very hot
    correct | typo | water vaper
    wrong | sibling | carbon dioxide gas
- question: "Why did medieval castles have moats?"
  answer: "For defence: they made it hard for attackers to reach the walls or tunnel under them."
  answers: |
    main | informal | keep enemys out
    wrong | misconception | to keep crocodiles in
    wrong | on_topic | attackers used catapults to knock down the walls
    correct | paraphrase | protection, so an army couldnt get up close or dig underneath
    wrong | misconception | so boats could reach the walls
    main | incomplete | stops people mining under the wall
    wrong | on_topic | a moat is a ditch round a castle
    contradictory | reversal | they made it hard for the defenders to reach the walls
    wrong | misconception | for drinking water
- question: "What does the stomach's acid do?"
  answer: "It kills microbes in food and gives the right pH for protease (pepsin) to work."
  answers: |
    main | terse | kills germs
    main | incomplete | makes it the best ph for the enzymes
    wrong | misconception | it is an enzyme that melts food
    wrong | on_topic | stomach acid is hydrochloric and has a low pH
    wrong | wrong_detail | it gives the right pH for amylase to work
    correct | paraphrase | destroys bacteria you swallow and lets pepsin do its job
    contradictory | reversal | it kills the protease so microbes can work
    wrong | misconception | absorbs the food into the blood
    partial | vague | helps with food
- question: "What happens to the particles in a metal rod when it expands on heating?"
  answer: "They vibrate more and move slightly further apart. The particles themselves stay the same size."
  answers: |
    contradictory | misconception | they vibrate more and get bigger
    main | incomplete | they spread out a bit
    wrong | misconception | more particles are made so it takes up more room
    correct | paraphrase | shake harder so the gaps between them grow, they dont swell
    contradictory | misconception | the particles expand
    wrong | misconception | air gets in between the particles
    partial | extra_only | they stay the same size
    main | typo | viberate more and need more space
    wrong | on_topic | metals are good conductors because of free electrons
- question: "What does a vaccine contain, and how does this protect you?"
  answer: "A dead or weakened pathogen (or its antigens), which makes your white blood cells produce antibodies and memory cells."
  answers: |
    wrong | misconception | antibodies, which go round and kill the pathogen for your white blood cells
    main | informal | a harmless bit of the germ so your body learns to fight it
    wrong | misconception | antibiotics that stay in your blood and weaken the pathogen
    partial | one_of_two | a weak version of the virus
    correct | paraphrase | inactive microbes. your lymphocytes make antibodies and remember them
    wrong | on_topic | jenner made the first vaccine and it protected people from smallpox
    contradictory | reversal | dead white blood cells which make the pathogen produce antibodies
    partial | one_of_two | you make memory cells
    wrong | misconception | medicine that cures the disease
- question: "What is the main cause of recent global warming?"
  answer: "Burning fossil fuels releases greenhouse gases such as CO2, which trap heat in the atmosphere."
  answers: |
    wrong | misconception | the hole in the ozone layer lets more heat into the atmosphere
    main | terse | burning coal and oil
    wrong | misconception | the heat from all the fires and engines warms the atmosphere
    main | informal | too much carbon dioxide keeping heat in
    wrong | reversal | the ice caps melting
    wrong | on_topic | fossil fuels take millions of years to form and will run out
    partial | vague | humans
    correct | paraphrase | co2 from petrol gas and coal acts like a blanket round the planet
    wrong | misconception | plastic in the sea
- question: "Why is 0.5 greater than 0.25?"
  answer: "It has 5 tenths whereas 0.25 has only 2 tenths (0.50 against 0.25)."
  answers: |
    wrong | misconception | shorter decimals are always bigger
    correct | paraphrase | 50 hundredths is more than 25 hundredths
    main | example | a half is more than a quarter
    wrong | misconception | because its closer to zero
    wrong | wrong_detail | it has 5 tens and 0.25 has 2 tens
    main | informal | first digit after the point is bigger
    wrong | misconception | with decimals its backwards, the smaller number wins
    partial | vague | place value
    wrong | echo | 0.25 is smaller
- question: "What happens to the current as it passes through a lamp in a series circuit?"
  answer: "It stays the same. Current is not used up; it is energy that is transferred."
  answers: |
    contradictory | misconception | some of it is used up by the lamp
    main | terse | nothing, its equal both sides
    contradictory | misconception | the current is transferred into light so theres less after
    correct | contrast | amps dont drop, the lamp only takes energy
    wrong | on_topic | in a series circuit if one lamp breaks they all go out
    partial | extra_only | energy is transfered
    main | typo | dosent change
    contradictory | reversal | energy stays the same, it is current that is used up
    wrong | misconception | it splits in half
- question: "Why did Columbus sail west in 1492?"
  answer: "He hoped to find a sea route to Asia (the Indies) and its valuable spices."
  answers: |
    wrong | misconception | to prove the world was round
    wrong | misconception | he hoped to find a sea route to america
    main | informal | shortcut to india
    correct | paraphrase | looking for a way by ship to the far east for the spice trade
    wrong | on_topic | he had three ships and landed in the west indies
    partial | vague | to get rich
    main | typo | to get to chiner and japan the other way round
    wrong | on_topic | vasco da gama found a sea route to asia
    wrong | misconception | to discover the new world
- question: "Why do a hammer and a feather land together on the Moon?"
  answer: "There is no air resistance, so both fall with the same acceleration."
  answers: |
    wrong | misconception | there is no gravity so both fall with the same acceleration
    main | terse | no air
    wrong | misconception | on the moon they both weigh the same
    correct | paraphrase | no drag to hold the feather back so they speed up equally
    wrong | on_topic | the moons gravity is a sixth of earths
    contradictory | misconception | gravity pulls on both with the same force
    main | typo | its a vacume
    wrong | echo | they take the same time to fall
    contradictory | antonym | there is more air resistance on the hammer
- question: "What does the Speaker do in the House of Commons?"
  answer: "Chairs debates impartially, keeping order and choosing who speaks."
  answers: |
    wrong | misconception | speaks for the government in debates
    main | informal | like a referee for the MPs
    main | incomplete | keeps order
    wrong | misconception | reads out the kings speech
    correct | paraphrase | runs the discussion without taking sides, picks whos turn it is and stops rowdiness
    wrong | on_topic | sits in a big green chair
    wrong | misconception | chooses who wins the debate
    contradictory | antonym | chairs debates to help their own party win
    partial | vague | an important job in debates
- question: "What happens to the sugar when it is stirred into tea?"
  answer: "It dissolves: its particles spread out among the water particles, so it is still there."
  answers: |
    wrong | misconception | it melts
    main | terse | disolves
    contradictory | misconception | it disappears and isnt there any more, only the taste
    correct | paraphrase | breaks into bits too small to see that mix all through the water
    wrong | misconception | its particles turn into water particles
    wrong | misconception | it evaporates because the tea is hot
    main | technical | forms a solution
    partial | extra_only | its still in there
    wrong | on_topic | too much sugar in tea is bad for teeth
- question: "How do we see a book?"
  answer: "Light from a source reflects off the book and enters our eyes."
  answers: |
    contradictory | misconception | light from our eyes reflects off the book
    correct | paraphrase | rays from a lamp bounce off it into your eye
    wrong | misconception | the book makes light that enters our eyes
    contradictory | misconception | light enters our eyes and then goes to the book
    main | incomplete | it reflects light to us
    partial | vague | you need light
    wrong | misconception | light fills the room so our eyes can look at it
    wrong | on_topic | with our eyes
    main | typo | lite bownces of it to are eyes
- question: "Why are veins often drawn blue in diagrams?"
  answer: "It is a convention to show blood that is low in oxygen; the blood is really dark red."
  answers: |
    contradictory | misconception | blood that is low in oxygen is blue
    main | terse | to show its deoxygenated
    contradictory | misconception | the blood is blue until it touches air then goes dark red
    correct | paraphrase | just a colour code for less oxygen, its actually red
    wrong | misconception | to show the blood is cold
    wrong | on_topic | veins have valves and low pressure
    partial | extra_only | blood is really red
    contradictory | antonym | to show blood that is high in oxygen
    main | informal | blue stands for the oxygens been used
- question: "In Mary Shelley's novel, who is Frankenstein?"
  answer: "The scientist (Victor) who creates the monster."
  answers: |
    contradictory | misconception | the monster who the scientist creates
    correct | paraphrase | the man that made the creature
    wrong | misconception | the monster
    main | terse | the scientist
    correct | contrast | not the monster, its maker
    wrong | on_topic | a famous gothic novel about a scientist and a monster
    wrong | wrong_detail | the scientist who kills the monster
    main | informal | victor, the student doing the experiment
    partial | vague | the main character
- question: "What does Juliet mean by 'Wherefore art thou Romeo?'"
  answer: "'Why are you Romeo?' She wishes he were not a Montague, her family's enemy."
  answers: |
    wrong | misconception | where are you romeo
    main | informal | why do you have to be romeo
    wrong | misconception | she wishes he were there and is looking for him
    correct | paraphrase | shes asking why he had to be from the family hers hates
    wrong | on_topic | she says it on the balcony and romeo is a montague
    main | terse | why is he a montague
    contradictory | wrong_detail | she wishes he was not a capulet
    partial | vague | shes upset about him
    wrong | misconception | who are you romeo
- question: "Why does iron gain mass when it rusts?"
  answer: "Oxygen from the air combines with the iron to form iron oxide."
  answers: |
    main | terse | oxygen is added
    wrong | misconception | rust is a fungus that grows on the iron
    wrong | misconception | the iron atoms get heavier with age
    correct | paraphrase | it bonds with O2 so the oxide weighs the metal plus that
    wrong | wrong_detail | carbon dioxide from the air combines with the iron
    wrong | on_topic | paint keeps the air off iron and stops it rusting
    contradictory | misconception | the rust eats the iron away so it gets lighter
    partial | vague | a chemical reaction
    main | typo | it joins with oxigen
- question: "What makes a liquid go up a drinking straw?"
  answer: "You lower the pressure in the straw, so atmospheric pressure on the drink pushes it up."
  answers: |
    wrong | misconception | the vacuum pulls it up
    main | incomplete | the air outside pushes it up
    contradictory | antonym | you raise the pressure in the straw so it pushes it up
    correct | paraphrase | sucking leaves less pressure inside than the air pressing on the surface, which forces it in
    wrong | misconception | your breath grabs the drink
    main | terse | lower pressure in the straw than outside
    partial | vague | pressure
    wrong | on_topic | atmospheric pressure is lower up a mountain
    wrong | misconception | gravity is weaker inside the straw
- question: "What is a light year?"
  answer: "The distance light travels in one year (about 9.5 trillion km)."
  answers: |
    contradictory | misconception | the time light takes to travel in one year
    correct | informal | how far light gets in 12 months
    wrong | misconception | how fast light travels in a year
    wrong | misconception | a year in space
    wrong | on_topic | light travels 300000 km in one second
    partial | vague | a really long distance
    wrong | misconception | the distance the earth travels in one year
    correct | typo | the lenght a beam of lite covers in a yeer
    wrong | misconception | how long light takes to get from the sun
- question: "Why do we sweat when we are hot?"
  answer: "Sweat evaporates from the skin, taking heat with it, and this cools the body."
  answers: |
    main | terse | to cool down
    wrong | misconception | its fat melting out of the skin
    correct | paraphrase | as it dries off you it carries warmth away
    wrong | misconception | to get rid of toxins from the body
    wrong | on_topic | sweat comes from glands in the skin and is salty
    contradictory | wrong_detail | sweat condenses on the skin and keeps heat in
    main | typo | evaperation cools you
    wrong | echo | because the body is hot
    wrong | misconception | to keep us hydrated
- question: "What does a dominant allele mean?"
  answer: "An allele that is expressed even if only one copy is present."
  answers: |
    wrong | misconception | the allele that is most common
    correct | paraphrase | you only need one for it to show
    wrong | misconception | the allele that is healthier and helps you survive
    contradictory | sibling | an allele that is expressed only if two copies are present
    main | informal | it always shows if you have it
    main | paraphrase | it masks the recessive one
    wrong | misconception | the one that comes from the dad
    wrong | misconception | an allele that is always passed on
    partial | vague | its the capital letter
- question: "What is the mantle of the Earth like?"
  answer: "Hot, mostly solid rock that can flow very slowly."
  answers: |
    contradictory | misconception | a sea of hot liquid lava
    correct | paraphrase | very hot rock thats solid but creeps along over ages
    wrong | sibling | hot solid iron and nickel
    main | informal | hot rock thats a bit bendy like plasticine
    wrong | on_topic | it is between the crust and the core
    partial | vague | hot
    contradictory | antonym | cold solid rock that cant move
    main | terse | solid but flows
    wrong | sibling | thin rock broken into plates that we live on
- question: "What is the purpose of the yolk in a bird's egg?"
  answer: "It is the food store for the growing embryo."
  answers: |
    wrong | misconception | it turns into the chick
    correct | informal | its what the baby bird lives on before it hatches
    wrong | misconception | it is the growing embryo
    correct | terse | feeds the chick
    wrong | on_topic | it is a good food for people with lots of vitamins
    wrong | sibling | it protects the growing embryo
    main | typo | nutriants
    partial | vague | helps the chick
    wrong | misconception | it makes the chick yellow
- question: "What does 'innocent until proven guilty' mean for a trial?"
  answer: "The prosecution must prove guilt; the accused does not have to prove anything."
  answers: |
    contradictory | misconception | the accused must prove they are innocent
    main | informal | its up to the people accusing you to show you did it
    wrong | misconception | the accused cant be arrested until after the trial
    correct | reorder | you neednt show youre innocent, the burden is on the prosecutor
    wrong | misconception | it means the accused didnt do it
    wrong | on_topic | a jury of 12 says guilty or not guilty
    wrong | echo | you are innocent till proven guilty
    main | terse | prosecution has to prove it
    partial | vague | trials have to be fair
- question: "Why does a heavy ship float?"
  answer: "Its hull pushes aside a weight of water equal to its own, so upthrust balances weight. (Its average density, air included, is less than water's.)"
  answers: |
    main | informal | its full of air so overall its less dense than water
    wrong | misconception | its engines hold it up
    wrong | misconception | the sea is deep and theres so much more water than ship
    contradictory | misconception | steel is less dense than water
    correct | paraphrase | it displaces enough water for the upward force to match its weight
    wrong | misconception | surface tension balances its weight
    main | terse | upthrust equals weight
    partial | vague | its shape
    wrong | on_topic | the titanic sank when water got in its hull
- question: "What is the difference between weather and climate?"
  answer: "Weather is the conditions at a particular time; climate is the usual pattern over many years (about 30)."
  answers: |
    wrong | misconception | weather is rain and wind, climate is temperature
    main | terse | weather short term climate long term
    wrong | misconception | weather is natural and climate is caused by pollution
    correct | informal | weathers what its doing today, climate is what its normally like there over decades
    wrong | on_topic | climate change is making the weather more extreme over many years
    contradictory | converse | climate is day to day and weather is over many years
    partial | one_of_two | weather is whats happening now
    wrong | misconception | weather is for cold countries and climate is for hot ones
    main | typo | climat is the avrage weather
- question: "Why was Magna Carta important?"
  answer: "It established that even the king had to obey the law."
  answers: |
    wrong | misconception | it gave everyone the vote
    correct | paraphrase | the monarch wasnt above the rules any more
    wrong | on_topic | king john sealed it at runnymede in 1215
    contradictory | reversal | it established that everyone had to obey the king
    main | informal | put limits on the kings power
    wrong | misconception | it got rid of the king
    wrong | misconception | it was the first law ever
    partial | vague | it changed things for the king
    correct | typo | the king had to folow laws to
- question: "Why do muscles work in pairs?"
  answer: "A muscle can only pull (contract), so a second is needed to move the bone back."
  answers: |
    contradictory | misconception | one pushes the bone and the other pulls
    main | terse | they cant push
    wrong | misconception | so theres a spare if one gets tired
    correct | paraphrase | each only pulls one way so you need another to return the limb
    wrong | misconception | two muscles can pull twice as hard on the bone
    wrong | on_topic | biceps and triceps are a pair joined to bone by tendons
    main | informal | one bends it and the other straitens it again
    wrong | misconception | because we have two arms and two legs
    partial | vague | so you can move
- question: "What happens to the temperature of pure water while it is boiling?"
  answer: "It stays constant at 100 °C, because the energy is used to separate the molecules."
  answers: |
    contradictory | misconception | it keeps rising past 100 as more energy goes in
    main | terse | stays the same
    correct | paraphrase | sticks at 100 since the heat goes into pulling molecules away from each other
    contradictory | misconception | stays at 100 because the molecules split into hydrogen and oxygen
    wrong | on_topic | salt water boils at over 100
    main | informal | doesnt go above 100
    partial | vague | its very hot
    contradictory | misconception | drops because the steam takes all the energy
    partial | extra_only | energy seperates the molecules
