# Model-written and model-labelled.
- question: "What is the source of a river?"
  answer: "The place where it begins, usually on high ground (e.g. a spring or bog)."
  answers: |
    main | terse | the start
    contradictory | antonym | where it ends
    correct | paraphrase | where the river first comes from, normally up in the hills
    main | typo | were it beggins
    wrong | sibling | where two rivers meet
    partial | extra_only | high ground
    wrong | junk | ketchup
    contradictory | antonym | were it goes in the sea
    wrong | sibling | the deepest part of the river where it flows fastest
    correct | informal | the beginning bit up a mountain
- question: "What is a tributary?"
  answer: "A smaller river or stream that flows into a larger one."
  answers: |
    correct | paraphrase | little stream joining the main river
    correct | typo | a small rivver that feeds a biger one
    main | informal | a river that goes into another river
    partial | incomplete | a small river
    contradictory | reversal | a stream that splits off and flows out of the main river
    wrong | sibling | the point where two rivers meet
    wrong | sibling | a bend
    wrong | near_word | somthing you do to remeber someone
    main | terse | side stream joining on
    wrong | wrong_detail | a river that flows into the sea
- question: "What name is given to a large bend in a river?"
  answer: "Meander"
  answers: |
    correct | typo | meeander
    correct | typo | miander
    correct | extra | a meander, mostly in the middle and lower course
    wrong | sibling | oxbow lake
    wrong | echo | a curve
    wrong | sibling | estury
    wrong | near_word | meridian
    wrong | sibling | delta
    contradictory | guesses | meander or confluence or gorge
    wrong | non_answer | begins with m
- question: "Why is material deposited on the inside of a river bend?"
  answer: "The water flows more slowly there, so it has less energy to carry its load."
  answers: |
    main | terse | its slower
    contradictory | antonym | its faster there
    correct | paraphrase | current is weak on that side so it cant hold the sediment
    main | typo | not enuf energy
    contradictory | antonym | the water is deeper and has more energy so it drops stuff
    partial | vague | because of the speed of the water
    wrong | on_topic | it makes a slip off slope
    wrong | misconception | people dump rubish there
    correct | typo | slow water dosnt have the power to carry stones
    wrong | echo | the river deposits material on the inside
- question: "What is hydraulic action?"
  answer: "Erosion by the sheer force of water, which compresses air in cracks and breaks the rock apart."
  answers: |
    main | informal | the power of the water breaks the rock
    correct | paraphrase | waves smash in and squash air into gaps till the rock splits
    wrong | sibling | rocks scraping on the cliff like sandpaper
    wrong | sibling | stones hiting each other
    main | typo | air gets forsed in the craks
    partial | incomplete | a type of erosion
    wrong | sibling | acid in the water dissolves the rock
    wrong | near_word | making electrisity from water
    wrong | sibling | water freezes in cracks and breaks the rock apart
    main | terse | force of water
- question: "What is attrition?"
  answer: "Rocks carried by the water knock against each other and become smaller and rounder."
  answers: |
    main | terse | rocks hit each other
    correct | paraphrase | pebbles bash together and wear down smooth
    wrong | sibling | rocks carried by the water knock against the bank and wear it away
    main | typo | stones coliding and chiping bits of
    partial | incomplete | rocks get smaller
    contradictory | antonym | rocks knock together and get bigger and sharper
    wrong | near_word | eating healthy
    wrong | sibling | rocks rolling along the bottom
    partial | vague | erosian
    correct | typo | stones bump in to eachother so they get littler and rownder
- question: "What is the difference between weathering and erosion?"
  answer: "Weathering breaks rock down where it is; erosion wears it away and moves it (by water, wind or ice)."
  answers: |
    correct | paraphrase | with erosion the bits get carried off, with weathering they stay put
    main | terse | erosion involves movement
    contradictory | reversal | weathering moves the rock and erosion happens in one place
    main | typo | wethering stays in the same place
    wrong | misconception | weathering is rain and erosion is volcanos
    partial | one_of_two | weathering is when rock breaks down
    contradictory | negation | theres no diffrence
    wrong | on_topic | they both damage rocks over a long time
    correct | typo | erotion takes it away but wethering just crumbles it on the spot
    partial | vague | one is more to do with moving
- question: "Describe freeze-thaw weathering."
  answer: "Water gets into cracks, freezes and expands, widening them. Repeated many times, this splits the rock."
  answers: |
    correct | paraphrase | rain in a gap turns to ice and pushes it wider again and again until a piece comes off
    main | informal | ice expands and cracks the rock
    contradictory | antonym | water freezes in the cracks and shrinks which splits the rock
    main | typo | warter gos in the rock and freezs and it brakes
    partial | incomplete | water gets into cracks
    wrong | echo | it freezes then it thaws
    wrong | sibling | roots grow in the cracks and split it
    wrong | sibling | rock gets hot in the day and the outside peels
    partial | vague | cold wether damages stuff
    wrong | misconception | when its snowy then sunny
- question: "How does a waterfall form?"
  answer: "A river flows over hard rock lying on softer rock. The soft rock erodes faster, leaving a step; the hard rock is undercut and collapses."
  answers: |
    main | informal | soft rock wears away quicker than hard rock
    contradictory | reversal | the hard rock erodes faster than the soft rock
    correct | paraphrase | weak rock under tough rock gets worn out first making a drop and the overhang falls in
    wrong | echo | water falls of a cliff
    partial | vague | erosion
    main | typo | the softer rock underneeth gets eroded so theres a drop
    partial | incomplete | theres hard rock and soft rock
    wrong | misconception | it rains so much that the river overflows down a mountain
    wrong | on_topic | theres a plunge pool at the botom
    main | terse | soft rock undercut
- question: "What is a floodplain?"
  answer: "The flat land on either side of a river, which is covered with water when it overflows."
  answers: |
    correct | paraphrase | level ground next to a river that goes under when it bursts its banks
    main | informal | the land that a river floods onto
    main | typo | flat bit by the rivver
    partial | incomplete | flat land
    wrong | near_word | a plane that rescues people in floods
    wrong | sibling | a wall to stop the river flooding
    contradictory | antonym | steep land beside a river that never floods
    wrong | sibling | all the area drained by a river
    main | terse | where rivers overflow
    partial | vague | floods
- question: "How does planting trees reduce the risk of flooding?"
  answer: "Leaves intercept rain and roots take up water, so less reaches the river and it gets there more slowly."
  answers: |
    main | terse | they soak up water
    correct | paraphrase | trees catch and absorb the rain so theres less runoff and its delayed
    main | typo | intersepshun
    wrong | misconception | they make a wall so the flood cant get threw
    contradictory | antonym | they make water get to the river quicker
    wrong | on_topic | they give us oxygen
    partial | vague | trees are good for the ground
    main | informal | the roots drink loads of it before it can go in the river
    wrong | misconception | people can climb them to be safe
    partial | extra_only | they have leaves and roots
- question: "What does 'impermeable' mean?"
  answer: "Does not let water pass through, e.g. clay or tarmac."
  answers: |
    correct | terse | waterproof
    contradictory | antonym | lets water through
    correct | paraphrase | rain cant soak into it
    correct | typo | liqid cant get threw
    main | informal | water just sits on top of it
    partial | extra_only | like tarmac
    wrong | near_word | not permanant
    wrong | wrong_detail | does not let light pass through
    wrong | misconception | cant be broken
    contradictory | antonym | full of tiny holes so water soaks in
- question: "How is a sea stack formed?"
  answer: "Waves erode a crack in a headland into a cave and then an arch. The roof of the arch collapses, leaving a pillar of rock."
  answers: |
    main | terse | an arch collapses
    correct | paraphrase | sea makes a crack into a cave, goes right through, then the top falls and a column is left
    main | typo | crack cave arch then the roof fals in
    wrong | misconception | waves pile rocks on top of eachother
    partial | vague | the sea erodes the rock
    contradictory | reversal | a stump grows into a stack
    partial | incomplete | a crack in the headland gets bigger and turns into a cave
    wrong | sibling | sand is dropped where the coast changes direction
    main | informal | the bridge bit gets too heavy and drops off so one side is on its own
    wrong | on_topic | old harry in dorset
- question: "What are groynes for?"
  answer: "They are wooden or rock barriers that trap sand moved by longshore drift, keeping the beach wide."
  answers: |
    main | terse | stop longshore drift
    main | informal | keep the sand on the beach
    correct | paraphrase | fences that catch sediment going along the shore so the beach stays big
    contradictory | antonym | to help the sand move along the coast
    wrong | sibling | reflecting waves back out to sea
    partial | extra_only | there wooden barriers
    wrong | near_word | top of your leg
    wrong | misconception | to seperate the beach into sections for people
    main | typo | so the beech dosnt get washed along
    partial | vague | to help the coast
- question: "How does a destructive wave differ from a constructive wave?"
  answer: "Its backwash is stronger than its swash, so it removes material from the beach instead of building it up."
  answers: |
    main | informal | it takes sand away
    contradictory | reversal | its swash is stronger than its backwash
    main | terse | stronger backwash
    correct | paraphrase | pulls back harder than it pushes up so the beach gets eroded not added to
    contradictory | antonym | it bilds the beach up
    partial | vague | its more destructive
    wrong | misconception | it is caused by earthquakes
    main | typo | constuctive ones add to the beach and destructiv ones ware it away
    wrong | on_topic | surfers like it
    partial | vague | the swash and backwash are different
- question: "Why do earthquakes happen at plate boundaries?"
  answer: "Friction makes the moving plates stick. Pressure builds up and is suddenly released when they slip."
  answers: |
    correct | paraphrase | plates get jammed, the strain grows then they jerk free
    main | informal | plates rub past each other
    main | typo | the plaits get stuck then slip
    partial | vague | because of the plates
    wrong | misconception | really bad storms shake the ground
    wrong | on_topic | bildings fall down
    contradictory | negation | the plates never move so pressure cant build
    wrong | echo | thats where the boundaries are so earthquakes happen
    main | terse | built up pressure releases
    wrong | misconception | the earth spins to fast
- question: "What is the epicentre of an earthquake?"
  answer: "The point on the surface directly above the focus."
  answers: |
    correct | paraphrase | place on the ground right over where it starts
    contradictory | sibling | the point underground where it starts
    main | typo | the spot on the serface where its strongest
    contradictory | reversal | the point directly below the focus
    partial | vague | the middle
    wrong | sibling | how strong it is
    wrong | sibling | a machine that mesures it
    correct | typo | strait above the focus on land
    wrong | sibling | a smaller quake afterwards
    main | terse | above the focus
- question: "What causes most tsunamis?"
  answer: "An earthquake under the sea, which suddenly displaces a huge volume of water."
  answers: |
    main | terse | earthquakes
    correct | paraphrase | the seabed jolts and shoves loads of water up
    main | typo | under water erthquake
    wrong | misconception | strong winds
    wrong | misconception | the moon pulling the tide realy far
    partial | vague | something happening under the sea
    wrong | echo | a giant wave
    main | informal | plates moving on the ocean floor
    wrong | sibling | a hurricane over the sea which displaces a huge volume of water
    contradictory | guesses | wind or earthquakes or whales
- question: "What is a dormant volcano?"
  answer: "One that has not erupted for a long time but could erupt again."
  answers: |
    main | terse | a sleeping one
    correct | paraphrase | quiet for ages but might still go off
    contradictory | sibling | one that will never erupt again
    contradictory | antonym | one thats erupting now
    main | typo | its not active at the moment but isnt ded
    partial | incomplete | it isnt erupting
    wrong | sibling | a flat wide one with runny lava
    wrong | near_word | the most powerfull one
    correct | typo | hasnt erupted in yonks but it still can
    wrong | on_topic | a volcano under the sea
- question: "Why do earthquakes usually kill more people in poorer countries?"
  answer: "Buildings are often badly built and collapse, and there is less money for emergency services and preparation."
  answers: |
    main | informal | their houses fall down easier
    correct | paraphrase | weak buildings and they cant afford rescue teams or planning
    wrong | misconception | the earthquakes are biger there
    main | typo | not enuf hospitles or ambulences
    wrong | echo | because they are poor
    contradictory | antonym | their buildings are earthquake proof
    wrong | on_topic | its hotter
    partial | vague | they dont have as much stuff
    main | terse | weaker buildings
    wrong | misconception | poor countries are all on plate boundaries and rich ones arent
- question: "How is climate different from weather?"
  answer: "Weather is the day-to-day state of the atmosphere; climate is the average over a long period (usually 30 years)."
  answers: |
    correct | paraphrase | weather is whats happening now, climate is what its normally like over years
    main | terse | climate is long term
    contradictory | reversal | weather is over 30 years and climate is daily
    wrong | misconception | climate is temperature and weather is rain
    main | typo | wether changes evry day but climat is the usual patern
    partial | one_of_two | weather is like if its sunny or raining
    wrong | misconception | climate is global warming
    contradictory | negation | same thing
    partial | vague | its to do with time
    correct | typo | climit = avrage for ages, wether = today
- question: "What is precipitation?"
  answer: "Any water falling from clouds: rain, snow, sleet or hail."
  answers: |
    correct | example | rain snow hail etc
    correct | paraphrase | wet stuff that comes down from the sky
    main | terse | rain
    main | typo | wen it rains or snows
    wrong | sibling | water turning into gas
    wrong | sibling | when clouds form
    contradictory | antonym | water rising up to the clouds
    partial | vague | part of the water cycle
    wrong | near_word | sweating
    wrong | near_word | joining in
- question: "Which instrument measures wind speed?"
  answer: "An anemometer"
  answers: |
    correct | typo | anemomiter
    correct | typo | annamometer
    correct | extra | anemometer, it has cups that spin
    partial | vague | the spinny thing with cups
    wrong | sibling | wind vane
    wrong | sibling | baromiter
    wrong | near_word | ammeter
    wrong | sibling | speedometer
    contradictory | guesses | barometer or anemometer
    wrong | near_word | anemone
- question: "Explain how relief rainfall forms."
  answer: "Moist air is forced to rise over hills. It cools and the water vapour condenses into clouds, giving rain."
  answers: |
    correct | paraphrase | damp air gets pushed up a mountain, gets colder and turns to droplets
    main | informal | air goes up over mountains and cools
    wrong | sibling | the sun heats the ground and the air rises
    wrong | sibling | warm air meets cold air
    contradictory | antonym | air sinks down the hill and warms up so it rains
    main | typo | clouds have to clime over hills so they rain
    partial | incomplete | water vapor condenses
    wrong | misconception | it rains after a drought and everyone is releived
    partial | vague | mountains
    wrong | misconception | the mountain pops the cloud
- question: "Why is it hotter at the equator than at the poles?"
  answer: "The sun is high overhead, so its rays are concentrated on a smaller area. At the poles they arrive at a low angle and spread out."
  answers: |
    main | informal | sun hits it directly
    wrong | misconception | its closer to the sun
    correct | paraphrase | sunlight comes straight down on a small patch but at the poles its slanted and spread thin
    main | typo | the rays are more consentrated
    contradictory | reversal | the rays are more spread out at the equator
    wrong | misconception | its nearer the earths core
    partial | vague | because of the sun
    wrong | on_topic | theres ice at the poles and deserts at the equater
    main | paraphrase | the earth is curved so the top and bottom only get the light at an angle
    wrong | echo | its in the middle where its hot
- question: "What is the eye of a hurricane like?"
  answer: "Calm, with light winds and clear skies, because air is sinking there."
  answers: |
    main | terse | calm
    contradictory | antonym | the windiest most dangerus part
    main | typo | quite and still no rain
    correct | paraphrase | peaceful and cloudless as the air goes downwards
    partial | extra_only | air is sinking
    wrong | on_topic | its round and in the middle
    contradictory | self_contradiction | calm with the strongest winds
    main | informal | nothing really happens there its like the storm has stopped
    wrong | misconception | it can see where its going
    contradictory | antonym | heavy rain and thunder
- question: "Why do tropical storms weaken when they reach land?"
  answer: "They are cut off from the warm ocean water that supplies their energy."
  answers: |
    correct | paraphrase | no more hot sea to power them
    main | terse | no warm water
    main | typo | they loose there energy sorce
    main | informal | they need the sea to keep going
    partial | vague | land is different
    wrong | misconception | they get tired
    contradictory | antonym | they get more energy from the land
    wrong | on_topic | people board up there windows and evacuate
    contradictory | wrong_detail | they are cut off from the cold water that powers them
    wrong | echo | they slow down and die out on land
- question: "What makes an area a desert?"
  answer: "Very low rainfall: less than 250 mm a year. Deserts can be hot or cold."
  answers: |
    main | terse | its dry
    correct | paraphrase | gets under 25cm of rain a year whatever the temperature
    wrong | misconception | its hot
    wrong | misconception | lots of sand and camals
    main | typo | it hardley ever rains
    contradictory | antonym | more than 250 mm of rain a year
    partial | extra_only | can be hot or cold
    partial | vague | the amount of rain
    main | contrast | not the heat, its the lack of water
    wrong | misconception | nobody lives there
- question: "What is the canopy of a rainforest?"
  answer: "The dense layer of treetops, about 30 m up, which blocks most of the light from the forest floor."
  answers: |
    main | informal | the tops of the trees
    correct | paraphrase | thick roof of leaves that shades everything below
    contradictory | antonym | the bottom layer on the ground
    wrong | sibling | the few tallest trees that poke out above the rest
    main | typo | leafy roof bit
    partial | vague | one of the layers
    partial | extra_only | its 30m
    wrong | near_word | a small boat
    wrong | sibling | the shrubs and young trees in the shade
    main | paraphrase | where all the branches join up high and most of the monkeys and birds live
- question: "What is permafrost?"
  answer: "Ground that stays frozen all year round, found in tundra regions."
  answers: |
    correct | paraphrase | soil that never thaws
    correct | typo | permenantly frozen grownd
    main | terse | frozen ground
    partial | extra_only | you get it in the tundra
    contradictory | antonym | ground that freezes in winter and melts each summer
    wrong | sibling | a river of ice
    wrong | wrong_detail | sea that stays frozen all year round
    wrong | misconception | frost on the car windo
    partial | vague | its very cold and icy
    main | informal | the earth under the arctic thats always solid ice
- question: "How does a glacier change the shape of a valley?"
  answer: "It widens and deepens it by plucking and abrasion, turning a V shape into a U shape with steep sides and a flat floor."
  answers: |
    main | terse | makes it u shaped
    contradictory | reversal | from a u to a v
    correct | paraphrase | ice scrapes and rips out rock so the narrow V becomes a broad deep U
    main | typo | wider and deaper
    partial | vague | it erodes it
    contradictory | antonym | makes it narrower and shalower
    wrong | on_topic | it fills it with ice and makes it cold
    main | informal | bulldozes it so the bottom is flat and the sides are steep
    partial | extra_only | plucking
    wrong | echo | it changes it to a different shape
- question: "What is moraine?"
  answer: "Rock debris carried and dumped by a glacier."
  answers: |
    correct | paraphrase | stones and dirt left behind by ice
    main | typo | pile of rocks at the end of a glasier
    partial | incomplete | rocks
    wrong | sibling | a crack in a glacier
    wrong | wrong_detail | rock debris carried and dumped by a river
    wrong | near_word | to do with the sea
    wrong | sibling | armchair shaped hollow
    correct | informal | the rubble glaciers drop
    main | terse | glacial deposit
    wrong | junk | more rain
- question: "On a map, what does it mean when contour lines are close together?"
  answer: "The slope is steep."
  answers: |
    correct | terse | steep
    correct | paraphrase | the height changes a lot in a short distance
    correct | typo | its a realy steap hill
    contradictory | antonym | its flat
    contradictory | antonym | gentel slope
    partial | vague | theres a hill
    wrong | misconception | the land is very high
    wrong | misconception | roads are near each other
    main | informal | hard climb, it goes up fast
    wrong | sibling | its going to be windy
- question: "What does the key on a map do?"
  answer: "It explains what the symbols and colours stand for."
  answers: |
    correct | paraphrase | tells you what the little pictures mean
    correct | typo | shows wat each simbol is
    main | example | like it says a blue P is a car park
    main | informal | helps you understand the signs on it
    partial | vague | helps you read it
    wrong | sibling | shows which way is north
    wrong | sibling | tells you how far things are in real life
    wrong | misconception | unlocks it
    partial | vague | gives infomation
    wrong | sibling | the numbers down the side for finding a square
- question: "Give two reasons why global warming makes sea levels rise."
  answer: "Ice on land (glaciers and ice sheets) melts, and sea water expands as it warms."
  answers: |
    correct | terse | melting glaciers, thermal expansion
    correct | paraphrase | hot water takes up more room and greenland is thawing into the sea
    main | typo | ice melts and the water gets biger
    partial | one_of_two | the ice caps are melting and all that water goes into the ocean
    partial | one_of_two | water expands
    wrong | misconception | it rains more and theres more boats
    contradictory | antonym | ice melts and water shrinks when its warm
    wrong | on_topic | burning fossil fules and cutting down trees
    wrong | misconception | plastic in the sea pushes it up
    main | informal | ice melting + sea swells up
- question: "What is a peninsula?"
  answer: "A piece of land with water on three sides, joined to the mainland, e.g. Italy or Cornwall."
  answers: |
    correct | paraphrase | land nearly surrounded by sea but still attached
    main | informal | land that sticks out into the sea
    contradictory | sibling | land with water all the way round
    contradictory | reversal | water with land on three sides
    partial | extra_only | italy
    main | typo | allmost an iland
    wrong | near_word | an antibiotic
    partial | vague | land near water
    wrong | sibling | a group of islands
    correct | typo | has sea on 3 sides and conected on the other
