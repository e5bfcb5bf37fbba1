# Model-written and model-labelled.
- question: "What is urbanisation?"
  answer: "An increase in the proportion of a country's people who live in towns and cities."
  answers: |
    main | informal | more people living in cities
    correct | paraphrase | the percentage of the population in urban areas going up
    contradictory | antonym | people leaving citys for the countryside
    main | typo | peple moving from villiges to towns
    partial | vague | its about cities
    wrong | sibling | doing up an old area
    wrong | sibling | countries getting more connected
    main | terse | cities growing
    contradictory | antonym | a decrease in the proportion of people who live in towns
    correct | typo | a biger share of people live in citys than befor
- question: "What does 'rural' mean?"
  answer: "To do with the countryside"
  answers: |
    correct | terse | countryside
    correct | typo | the cuntry side
    main | example | farms and fields and little villages
    main | contrast | not in a town or city
    contradictory | antonym | towns and citys
    wrong | near_word | to do with the royal family
    wrong | sibling | the edge of a city where the houses are
    partial | vague | a quiet place
    wrong | misconception | poor
    correct | paraphrase | out in the country
- question: "What does 'densely populated' mean?"
  answer: "Having a lot of people per square kilometre."
  answers: |
    main | terse | crowded
    correct | paraphrase | many people living in a small space
    contradictory | antonym | hardly anyone lives there
    correct | typo | lots of peple squashed in one area
    partial | incomplete | a big population
    wrong | misconception | the people are stupid
    wrong | wrong_detail | having a lot of trees per square kilometre
    contradictory | antonym | people are realy spread out
    partial | vague | how many people there are
    main | informal | its packed like london or tokyo where everyone lives on top of each other
- question: "Why do so few people live in the Himalayas?"
  answer: "The land is steep and the climate cold, which makes it hard to farm, build or travel."
  answers: |
    main | terse | too steep
    correct | paraphrase | freezing mountains so growing food, making houses and getting about are difficult
    main | typo | you cant gro crops there
    wrong | misconception | yetis
    contradictory | antonym | its to flat and hot
    partial | vague | its not a nice place to live
    wrong | echo | its sparsely populated
    main | informal | its way too cold and high up
    wrong | on_topic | its expensive because of all the tourists climbing everest
    wrong | wrong_detail | its a dry sandy desert
- question: "Many old towns grew up beside rivers. Give two reasons why."
  answer: "Water supply, transport and trade, fish, fertile soil, defence, or a crossing point."
  answers: |
    correct | terse | drinking and boats
    correct | typo | they cud catch fish and it protects from atack
    correct | paraphrase | good farmland and you can ship goods
    partial | one_of_two | so they had water to drink and wash in
    partial | one_of_two | fishing
    main | informal | water, food
    wrong | on_topic | nice view
    wrong | on_topic | rivers flood alot and are dangerous
    wrong | misconception | to generate hydroelectricity for there tvs
    partial | vague | rivers are useful for lots of things
- question: "What is a linear settlement?"
  answer: "One in which the buildings are strung out in a line, e.g. along a road or valley."
  answers: |
    correct | paraphrase | houses in a row following a road
    main | terse | in a line
    wrong | sibling | houses clustered round a crossroads
    wrong | sibling | bildings spread far apart
    main | typo | a long thin villige
    partial | extra_only | its near a road
    wrong | misconception | a town with a train line
    correct | typo | all the homes go allong in a strip
    partial | vague | the shape of a town
    wrong | near_word | an agreement in court
- question: "Why are buildings in the CBD so tall?"
  answer: "Land in the centre is scarce and very expensive, so it is cheaper to build upwards."
  answers: |
    main | terse | land costs loads
    correct | paraphrase | theres not much ground and its pricey so they go up instead of out
    main | typo | not enuf space
    contradictory | antonym | land is cheap there
    wrong | on_topic | for the veiw
    wrong | echo | they have lots of floors
    partial | vague | money
    main | informal | you get more offices on one little plot
    wrong | misconception | so they dont get flooded
    contradictory | antonym | theres plenty of spare land in the centre
- question: "What is a brownfield site?"
  answer: "Land that has been built on before and is now disused or derelict, such as an old factory."
  answers: |
    correct | paraphrase | somewhere previously developed thats abandoned now
    main | terse | already been built on
    contradictory | sibling | land thats never been built on
    wrong | misconception | a muddy feild
    main | example | where a old warehouse used to be and you can reuse it
    partial | vague | a place you can build houses
    wrong | misconception | farm where the crops have died
    main | typo | derilict land
    wrong | sibling | protected land round a city
    correct | typo | had bildings on it once but not used anymore
- question: "What is the purpose of a green belt?"
  answer: "To prevent urban sprawl by restricting building on the countryside around a city."
  answers: |
    main | informal | stop the city spreading
    correct | paraphrase | no building allowed on the fields round a town so it cant keep growing outwards
    main | typo | protect the cuntryside from houses
    contradictory | antonym | to give the city land to build on
    wrong | junk | its a level in karate
    partial | vague | for the environment
    wrong | misconception | a lane for electric cars
    partial | extra_only | it goes around a city
    main | terse | limits sprawl
    wrong | on_topic | to grow vegtables for the city
- question: "What is gentrification?"
  answer: "When wealthier people move into a run-down area and improve it, pushing up prices so that poorer residents are forced out."
  answers: |
    main | informal | a poor area goes posh
    correct | paraphrase | rich people do up a rough neighbourhood and the locals cant afford it any more
    contradictory | reversal | poor people move in and the rich move out
    main | typo | welthy people move in and rents go up
    partial | vague | an area changes
    wrong | near_word | being a gentelman
    wrong | sibling | when factories close down
    partial | extra_only | prices go up
    main | example | all the cheap shops turn into fancy coffee places and the old families have to leave
    wrong | sibling | moving out to the countryside
- question: "What is a commuter?"
  answer: "Someone who lives in one place and travels to work in another each day."
  answers: |
    correct | paraphrase | person that goes a distance to their job and back daily
    main | informal | someone who travels to work
    wrong | near_word | a machine you go on the internet with
    main | typo | gets the train in to the city for there job
    partial | incomplete | someone who travels
    contradictory | antonym | somone who works from home
    wrong | sibling | a person who moves to another country for work
    wrong | sibling | someone on holiday
    partial | vague | a worker
    wrong | near_word | a comunist
- question: "What is a megacity?"
  answer: "A city with more than 10 million inhabitants."
  answers: |
    correct | terse | 10 million+ people
    correct | typo | over ten milion live there
    contradictory | number | a city with more than 1 million people
    partial | vague | a really big city
    contradictory | antonym | a city with less than 10 million
    wrong | sibling | the capitol city
    partial | extra_only | tokyo
    main | informal | 10 million
    wrong | misconception | a city with lots of skyscrapers and technology
    contradictory | number | 10 billion people
- question: "What is a squatter settlement?"
  answer: "An area of makeshift housing built illegally by poor people on land they do not own, often without clean water or sanitation."
  answers: |
    main | terse | a slum
    main | typo | shanty town / favella
    correct | paraphrase | poor people put up shacks without permission and theres no taps or toilets
    partial | extra_only | no clean water
    wrong | sibling | a camp site
    contradictory | antonym | legal well built houses from the goverment
    main | informal | where people build their own homes out of scrap on someone elses land
    partial | vague | somewhere people live thats not very nice
    wrong | misconception | were people go to exercise
    wrong | sibling | a small village with no church
- question: "How is a refugee different from an economic migrant?"
  answer: "A refugee is forced to flee war or persecution; an economic migrant chooses to move for work or a better income."
  answers: |
    correct | paraphrase | one has to escape danger, the migrant just wants a better paid job
    main | terse | refugees have no choice
    contradictory | reversal | refugees move for jobs and economic migrants run from war
    main | typo | a refugy is running from war not looking for money
    wrong | misconception | refugees are ilegal
    partial | vague | they move for different reasons
    wrong | on_topic | both go to another country
    wrong | misconception | refugees come by boat and migrants come by plane
    correct | typo | refugees are forsed out by fighting, economic ones deside to go for work
    partial | vague | one is worse off
- question: "What does 'emigrate' mean?"
  answer: "To leave your own country to live in another."
  answers: |
    correct | paraphrase | move abroad for good
    main | terse | leave a country
    contradictory | antonym | come in to a country
    wrong | sibling | go on holliday abroad
    correct | typo | go and live in a diffrent cuntry
    partial | vague | to move
    wrong | wrong_detail | to leave your house to live in another street
    main | example | like if i left england and went to live in australia
    wrong | sibling | get kicked out by the government
    wrong | near_word | copy someone
- question: "What are remittances?"
  answer: "Money that migrants send back to their families at home."
  answers: |
    correct | paraphrase | wages people working abroad post to relatives
    main | informal | sending money home
    contradictory | reversal | money families send to the migrant
    partial | incomplete | money
    wrong | sibling | money one goverment gives another
    wrong | near_word | letting people back in
    main | typo | cash imigrants give there famly
    wrong | sibling | tax on imports
    partial | vague | things migrants send
    wrong | non_answer | never heard of it
- question: "Define life expectancy."
  answer: "The average number of years a person born in a place can expect to live."
  answers: |
    main | informal | how long you live
    correct | paraphrase | the age people there usually reach before they die
    main | typo | wat age your likely to die
    wrong | misconception | what you expect to do with your life
    wrong | sibling | how many people die each year
    wrong | wrong_detail | the oldest anyone has ever lived
    partial | vague | age
    wrong | sibling | the average age of everyone in the country
    correct | terse | average lifespan
    wrong | sibling | how good peoples lifes are
- question: "What does the infant mortality rate measure?"
  answer: "The number of babies per 1,000 born who die before their first birthday."
  answers: |
    main | informal | how many babies die
    correct | paraphrase | deaths under age one for every thousand births
    wrong | sibling | how many babys are born
    contradictory | antonym | how many babies out of 1000 survive
    main | typo | amount of kids that dont make it to 1
    partial | vague | deaths
    wrong | sibling | mothers who die giving birth
    wrong | near_word | how well behaved infants are
    partial | extra_only | per 1000
    contradictory | number | number of children who die before 18
- question: "Give one problem caused by an ageing population."
  answer: "Higher costs for pensions and health care, with fewer people of working age to pay the taxes."
  answers: |
    main | terse | not enough workers
    main | typo | presure on hospitles
    main | informal | government has to pay loads more pensions
    correct | paraphrase | more spent on old peoples care and pensions but less taxpayers
    contradictory | antonym | not enough school places
    wrong | echo | theres more old people
    partial | vague | it causes money problems
    wrong | on_topic | grandparents can babysit
    contradictory | antonym | to many workers and not enough jobs
    main | example | care homes get full and there arent enough nurses to look after everybody
- question: "A country's population pyramid has a very wide base. What does this show?"
  answer: "A high birth rate: there are many young children."
  answers: |
    main | terse | lots of kids
    correct | paraphrase | loads of babies are being born so the population is young
    contradictory | antonym | lots of old people
    main | typo | high berth rate
    contradictory | antonym | low birth rate
    wrong | misconception | most people are poor
    wrong | misconception | the cuntry is wide
    partial | vague | theres a lot of people at the bottom
    wrong | sibling | more men than women
    main | informal | women there have big families
- question: "Why did China bring in the one-child policy?"
  answer: "Its population was growing so fast that the government feared there would not be enough food and resources."
  answers: |
    main | terse | overpopulation
    correct | paraphrase | too many people being born and they worried about famine
    main | typo | to slow down the poppulation
    contradictory | antonym | to make the population grow
    wrong | misconception | they wanted more boys
    partial | vague | there was a problem with people
    wrong | echo | so everyone only had one child
    main | informal | they couldnt feed everyone if it carried on going up
    wrong | on_topic | you got fined if you had 2
    wrong | misconception | childeren are annoying
- question: "Why is HDI a better measure of development than income alone?"
  answer: "It combines income with life expectancy and education, so it reflects quality of life and not just wealth."
  answers: |
    main | informal | it looks at more than money
    correct | paraphrase | includes health and schooling too so you see how well people really live
    main | typo | it counts educaton and how long you live aswell
    partial | vague | its more acurate
    contradictory | antonym | it only uses income
    wrong | on_topic | it goes from 0 to 1
    wrong | echo | because its a better way to measure development
    main | terse | combines several indicators
    wrong | wrong_detail | it combines income with population size and army strength
    wrong | on_topic | stands for human development index
- question: "How can being landlocked hold back a country's development?"
  answer: "With no coast it has no ports, so trading with the rest of the world is slow and costly."
  answers: |
    main | terse | harder to trade
    correct | paraphrase | cant ship things from its own harbour so importing and exporting costs more
    main | typo | no ports for botes to bring stuff
    partial | incomplete | it has no sea
    wrong | misconception | people arent alowed to leave
    wrong | misconception | they have no water to drink
    contradictory | antonym | it makes trade cheaper
    wrong | on_topic | no beaches to play on
    main | informal | they have to pay to send everything through other countries to sell it
    wrong | misconception | the land is locked so you cant build on it
- question: "How does Fairtrade help farmers?"
  answer: "They get a guaranteed minimum price for their crops, plus a premium to spend on community projects such as schools."
  answers: |
    main | informal | they get paid properly
    correct | paraphrase | the price cant drop below a set level and theres extra cash for the village
    main | typo | more money for there bannanas
    partial | vague | it makes it fair
    contradictory | antonym | it makes their crops cheaper so they earn less
    wrong | misconception | it gives them free tracters
    partial | extra_only | schools
    wrong | on_topic | it has a blue and green logo on the packet
    main | terse | guaranteed price
    wrong | misconception | they swap crops with each other equally
- question: "What is globalisation?"
  answer: "The process by which the world is becoming more interconnected through trade, travel, communication and culture."
  answers: |
    main | informal | countries getting more linked
    correct | paraphrase | places everywhere being joined up more by business, transport, internet and ideas
    wrong | near_word | the world getting hotter
    main | typo | the world is more conected
    contradictory | antonym | countrys cutting themselves off from each other
    partial | vague | something all over the world
    partial | extra_only | travel
    wrong | misconception | proving the earth is a globe
    main | example | how you can get mcdonalds anywhere and buy stuff from china because everywhere trades with everywhere
    wrong | sibling | cities getting bigger
- question: "Why do many clothing companies have their factories in countries such as Bangladesh?"
  answer: "Wages are much lower and regulations weaker, which cuts costs and raises profits."
  answers: |
    main | terse | cheap labour
    correct | paraphrase | they can pay workers less and theres fewer rules so they make more money
    main | typo | its cheeper
    contradictory | antonym | the wages are higher there
    wrong | misconception | to help the poor people
    wrong | on_topic | its warm so they dont need heating
    partial | vague | its better for the company
    main | informal | people there will work all day for like 2 pounds
    wrong | misconception | thats where most of there customers live
    contradictory | antonym | stricter safety laws
- question: "What is a transnational corporation (TNC)?"
  answer: "A company that operates in more than one country, e.g. Nike or Shell."
  answers: |
    correct | paraphrase | a business with branches around the world
    correct | typo | a firm thats in lots of cuntrys
    main | terse | global company
    partial | incomplete | a big company
    partial | extra_only | nike
    wrong | near_word | a transport company
    contradictory | antonym | a company that only works in one nation
    wrong | sibling | a group of countries that trade together
    wrong | sibling | a company owned by the goverment
    main | informal | like apple, they design it in america and make it in china and sell it everywhere
- question: "What is meant by deindustrialisation?"
  answer: "The decline of manufacturing in a region, as factories and mines close."
  answers: |
    main | informal | factories shutting
    correct | paraphrase | an area stops making things and its heavy industry goes
    contradictory | antonym | when lots of factorys are built
    main | typo | less manufactering
    partial | vague | people loosing jobs
    wrong | near_word | cutting down trees
    partial | vague | industry changes
    wrong | sibling | cleaning up pollution from factories
    main | example | like when the steelworks and coal pits all closed down in the north
    wrong | sibling | machines doing the work
- question: "Which term describes growing only enough food to feed your own family?"
  answer: "Subsistence farming"
  answers: |
    correct | terse | subsistence
    correct | typo | subsistance
    correct | typo | subsistants farmin
    contradictory | antonym | commercial farming
    wrong | near_word | sustainable farming
    wrong | near_word | subsidence
    wrong | sibling | arable
    wrong | sibling | organic
    partial | vague | small farming
    contradictory | guesses | subsistence or commercial or intensive
- question: "What is the difference between arable and pastoral farming?"
  answer: "Arable farms grow crops; pastoral farms raise animals."
  answers: |
    correct | terse | arable plants, pastoral livestock
    contradictory | reversal | arable is animals and pastoral is crops
    correct | example | wheat and barley vs sheep and cows
    main | terse | crops and animals
    partial | one_of_two | arable is growing crops
    correct | typo | pastural has animels and arible has veg
    wrong | misconception | pastoral makes pasta
    wrong | sibling | one is for selling and one is for yourself
    partial | vague | they farm diffrent things
    wrong | misconception | arable is in arab countries
- question: "What is irrigation?"
  answer: "Artificially supplying water to farmland, using channels or sprinklers, where rainfall is too low."
  answers: |
    main | terse | watering crops
    correct | paraphrase | piping water onto fields because it doesnt rain enough
    wrong | near_word | when somthing is itchy
    contradictory | antonym | draining water off farmland
    wrong | sibling | spraying crops to kill bugs
    partial | vague | to do with water
    main | typo | giving plants warter with sprinklers
    wrong | sibling | putting fertiliser on farmland
    main | informal | farmers dig little canals from the river so their plants dont dry out
    partial | vague | helping crops grow
- question: "What are food miles?"
  answer: "The distance food travels from where it is produced to where it is eaten. More miles usually means more carbon emissions."
  answers: |
    main | informal | how far your food has come
    correct | paraphrase | the length of the trip from farm to plate, longer is more pollution
    wrong | misconception | how far you have to run to burn it off
    main | typo | distence food is transported
    partial | extra_only | they cause carbon emissions
    wrong | near_word | points you get at the supermarket
    partial | vague | miles
    wrong | wrong_detail | how long food lasts before it goes off
    main | example | like bananas going 4000 miles to get to our shop
    wrong | misconception | how far you can walk on one meal
- question: "What does 'food security' mean?"
  answer: "Having reliable access to enough affordable, nutritious food."
  answers: |
    main | informal | having enough to eat
    correct | paraphrase | you can always get plenty of healthy food at a price you can pay
    wrong | misconception | gards stopping people stealing food
    contradictory | antonym | not knowing where your next meal is coming from
    main | typo | nowing you wont go hungry
    wrong | near_word | making sure food is cooked safely
    partial | vague | having food
    wrong | misconception | tags on the meat in tesco
    correct | typo | allways being able to get and aford good food
    wrong | on_topic | keeping food in the fridge
- question: "What does 'sustainable' mean in geography?"
  answer: "Meeting people's needs today without harming the ability of future generations to meet theirs."
  answers: |
    correct | paraphrase | using what we need now but leaving enough for people later
    main | informal | can keep going without running out or wrecking the planet
    main | typo | dosnt ruin things for the futcher
    partial | vague | eco
    partial | extra_only | meeting peoples needs
    contradictory | antonym | using everything up now
    wrong | misconception | strong and stable
    partial | vague | recycling
    wrong | misconception | cheap
    main | example | like planting a new tree for each one you cut so your grandkids still have some
- question: "Give one disadvantage of wind power."
  answer: "It is unreliable, as there is no electricity on calm days. Some people also find turbines noisy or ugly."
  answers: |
    main | terse | not always windy
    main | typo | they spoil the veiw
    main | terse | loud
    correct | paraphrase | you cant count on it since still weather means no power, plus theyre an eyesore
    contradictory | misconception | the wind will run out
    contradictory | antonym | they give off lots of co2
    wrong | on_topic | its renewable
    partial | vague | some people dont like it
    wrong | misconception | they make it more windy
    main | informal | if the wind stops you get nothing
- question: "What is ecotourism?"
  answer: "Small-scale tourism that aims to protect the environment and benefit local people."
  answers: |
    main | informal | holidays that dont harm nature
    correct | paraphrase | small group travel that looks after wildlife and helps the community
    main | typo | enviromently frendly travel
    wrong | near_word | cheap economy holidays
    contradictory | antonym | huge resorts with thousands of tourists
    partial | vague | a type of holiday
    partial | vague | going to see animals
    wrong | sibling | holidays doing dangerous sports
    main | terse | green tourism
    wrong | misconception | staying at home
- question: "What is a honeypot site?"
  answer: "A place that attracts very large numbers of tourists, often causing congestion and footpath erosion."
  answers: |
    main | informal | somewhere loads of people visit
    wrong | misconception | were bees live
    correct | paraphrase | really popular spot that gets so many visitors theres traffic jams and worn paths
    main | terse | tourist hotspot
    contradictory | antonym | a quiet place nobody knows about
    partial | extra_only | it has footpath erosion
    partial | vague | a pretty place
    main | typo | a very popler atraction
    wrong | misconception | a farm that sells honey to tourists
    wrong | sibling | land where nobody is allowed to build
- question: "How does a congestion charge reduce traffic?"
  answer: "Drivers must pay to enter the city centre, so many switch to public transport or stay away."
  answers: |
    main | informal | people dont want to pay so dont drive
    correct | paraphrase | it costs money to take your car in so they get the bus instead
    main | typo | makes driving more expensiv
    wrong | near_word | it charges up electric cars
    wrong | misconception | the money builds wider roads
    contradictory | reversal | drivers get paid to come into the centre
    wrong | echo | less cars so less traffic
    partial | incomplete | more buses
    main | terse | cost puts drivers off
    wrong | sibling | cars are banned from the center
- question: "What is infrastructure?"
  answer: "The basic systems a place needs in order to function, such as roads, railways, power and water supply."
  answers: |
    main | example | roads, pipes, electricity etc
    correct | paraphrase | the networks that keep a country running like transport and utilities
    partial | vague | buildings
    wrong | near_word | a kind of light you cant see
    main | typo | things a city needs to work like trains and sewars
    wrong | misconception | the inside of a building
    partial | vague | structures
    wrong | sibling | the people who run the country
    wrong | sibling | natural things like rivers and hills
    correct | typo | the basic servises and conections everywhere needs
- question: "How can overgrazing lead to desertification?"
  answer: "Animals eat all the vegetation, so no roots hold the soil together and it is blown or washed away."
  answers: |
    correct | paraphrase | cattle strip the plants leaving bare earth that erodes
    main | informal | no plants left to protect the soil
    main | typo | the goats eat all the grass and the ground gets bear and dry
    wrong | misconception | the animals drink all the water
    partial | vague | too many animals
    contradictory | antonym | the animals make more plants grow
    wrong | echo | it turns the land into desert
    wrong | sibling | people cut down trees for firewood
    main | terse | exposes soil to erosion
    wrong | misconception | cows get to fat
