# Model-written and model-labelled.
# The marker's habits, which the key does not state (kind `habit` where one decides a point):
# - accepts a bare "good soil" or "good for farming" for the first point;
# - accepts cheap houses or land for "cannot afford to move";
# - accepts "born there" or "always lived there" for family and community;
# - gives nothing for tourists unless jobs, money or selling is mentioned;
# - gives nothing for heating or hot water unless "geothermal", electricity or power is mentioned.
- question: "Give three reasons why people continue to live near active volcanoes."
  marks: 3
  points:
    - "Volcanic soil is fertile, so crops grow well."
    - "The volcano attracts tourists, which brings income."
    - "Heat from the ground provides geothermal energy."
    - "Minerals such as sulfur can be mined."
    - "Some people cannot afford to move."
    - "People want to stay with their family and community."
    - "Eruptions are rare, so people think the risk is low."
    - "Monitoring and evacuation plans make people feel safe."
  answers: |
    ----+-+- | paraphrase | no money to go somewhere else and they think the chance of a eruption is tiny
    -------- | on_topic | there is more space and bigger gardens than in the city
    -------- | on_topic | Some people worship the volcano and think a god lives inside it.
    -------- | on_topic | the black sand beaches look amazing
    -------- | on_topic | less neighbours, less noise, less crime
    ----+--- | habit | cheaper rent, hot springs, tourists
    +------- | habit | The soil is good and lots of tourists come.
    +---++-- | habit | good for farming, cheap houses, born there
    -------- | vague | they have there own personal reasons
    ----++-+ | paraphrase | They are poor so cant leave, their community is there, and there are warning sirens so they feel ok about it.
    +------- | paraphrase | The ash makes the soil really fertile so they can grow lots of crops.
    -+++---- | typo | turist jobs, electrisity from the hot rocks, and diging up copper and gold
    -+--+-+- | habit | you can earn money off tourists, its cheap to buy a house, and eruptions dont happen often
    -------- | non_answer | why would anyone do that
    +------- | paraphrase | lava breaks down and puts nutrients in the ground which is brilliant for grapes and tomatos
    ----+++- | paraphrase | No money to move, dont want to leave friends, and they think it wont erupt.
    +-+----- | repeat | geothermal energy, renewable power from the heat, fertile soil
    +-----+- | paraphrase | crops grow really well and it only erupts once in a blue moon
    -------- | vague | Because the good things outweigh the bad things so its worth it.
    +----+-- | paraphrase | Ash feeds the plants so harvests are big. They dont want to leave their relatives.
    -+----+- | informal | tourists = cash, and it probs wont blow up while your alive
    -------- | on_topic | because they are brave or maybe stupid
    ++----+- | informal | veg grows like mad, tourists splash the cash, and it basically never goes off
    ------+- | repeat | it doesnt erupt often, the last time was ages ago, chances are low
    -------- | vague | because it provides for them
    ---+---- | repeat | there is gold to mine, there is copper to mine and diamonds aswell
    +------+ | habit | good soil, tourist attraction, they get warned before it erupts
    +++----- | paraphrase | Its fertile so they grow grapes for wine. Hotels make money from volcano tourists. They have geothermal plants.
    +------- | paraphrase | coffee and rice grow really well on the slopes because of the minerals in the ash
    ------+- | habit | Eruptions are rare and tourists like visiting.
    -------- | vague | for jobs and money and stuff
    -------- | vague | there are social, economic and environmental benefits
    +------- | habit | the land is good for crops and there is things to do
    +-+----- | habit | Its good for farming, you can get electricity from the heat and tourists come.
    +---+--- | paraphrase | Farmers get more crops from the volcanic soil and poor people have no way of paying to move.
    -------- | vague | because of the land
    +---+--- | habit | cheap houses and good soil
    ----+--- | habit | Land costs less there because nobody wants it. Also the views.
    +-+--+-- | habit | geothermal heating, good soil, they have lived there for ever
    ---+---- | typo | minning for valuble minrals in the rock
    ------+- | typo | it hardly ever errupts so its not that risky
    -------- | on_topic | some people like danger and get a adrenaline rush from it
    -+--+--- | habit | houses dont cost much and you can sell things to tourists
    -------- | on_topic | It would be good for your geography homework as you could just look outside.
    --+----- | habit | The heat can be turned in to power, and tourists like it.
    +------- | habit | good soil, nice view, warm
    -------+ | paraphrase | scientists keep an eye on it and will warn them in time to get out
    -------- | long | There are about 500 million people who live near volcanoes all over the world, for example in Italy, Japan and Indonesia. This may seem strange because volcanoes are a natural hazard and can cause a lot of death and destruction. However the people have there reasons and they have weighed it all up. Everyone is different and what one person thinks is a good place another person wouldnt. In my opinion I would not live there.
    --+----- | typo | geothermle power is cheep and its warm there
    -------- | vague | It has lots of resources that they can use for things.
    ----+--- | repeat | cant afford to move, no money for a new house, moving is expensive
    ++-+---- | terse | mining, fertile fields, tourist money
    x+------ | mixed | Nothing will grow in the soil but they earn a living off the tourists.
    ----++-- | habit | always lived there, cheap land, free hot water
    ------+- | paraphrase | It hasnt gone off for hundreds of years so they dont think it will.
    -----+-- | typo | dont want to leave there comunity and relitives
    -++----- | paraphrase | Visitors pay for tours and hotels, and steam from the ground makes electricity.
    +------- | habit | you can grow stuff really well
    -++--+-- | paraphrase | tourism creates jobs, volcanic steam makes power, and people want to be near their relatives
    -------- | on_topic | maybe they are hiding from the police and nobody would look there
    ----+--- | habit | you could get a massive house for a low price
    -+------ | paraphrase | You could charge people to be taken up to the crater and get rich.
    -------- | on_topic | HICs cope better with eruptions than LICs do
    x------- | antonym | the soil is ruined and nothing grows so nobody else bothers them there
    -------- | vague | it makes the country better and more developed
    -------- | misconception | when it erupts it makes new land so they get a bigger garden for free
    --+----+ | terse | geothermal electricity, early warning systems
    ------x- | antonym | it erupts all the time and they know its very risky but they find it exciting
    -----+-- | repeat | their mum lives there, their nan lives there and their mates live there
    -------- | vague | Push and pull factors.
    -------- | habit | tourisum
    -------- | muddled | the magma is fertilised by the tectonic and this makes the crust more economic for people
    -------- | vague | becuase it helps them in there daily life and gives them what they need
    +------- | habit | nice soil for the farmers, and the volcano keeps them warm
    +--+-+-- | habit | theres metals to mine, good farmland and its where they were brought up
    --+----- | paraphrase | power stations there run off the hot rocks so they dont need coal
    ++---+-- | typo | the soil is ritch, they get payed to take turists up, they dont wanna leave there familys
    -------- | habit | They dont need a boiler because the water comes out already hot. And its scenic.
    -------- | echo | People continue to live near active volcanoes because they want to and there are lots of reasons to live there.
    -------- | on_topic | We did Mount Etna and Montserrat as the case study, Etna is in Sicily and Montserrat is in the Carribean.
    ++------ | paraphrase | The soil is fertile for crops and tourists bring money to the area.
    -------- | habit | the ground is hot so it keeps the homes warm and you can bake bread in it
    +--++--- | paraphrase | Farmers like the fertile ground, miners get sulphur, and some people are just too poor to move.
    +------- | habit | its good for farming
    -------- | misconception | Volcanoes give out oxygen and rain which people need to survive.
    --++--+- | paraphrase | There is geothermal energy and valuable minerals to dig out, and the risk is small since it rarely erupts.
    -------- | misconception | they can use the lava to cook on and get rid of there rubbish in it
    -------- | on_topic | There is a lake in the crater sometimes and rare birds live on the slopes.
    ++------ | typo | furtile soil meens more food, toorists meens more jobs, and its fun
    -------- | vague | Its all about risk and reward.
    -------- | long | I think that people live near volcanoes because they are really interesting to look at and not many people can say that they have one next to there house. At night the lava glows orange which would look really pretty. Also it is up in the mountains so you would get lots of exercise walking up and down. The bad side is you might have to wear a mask and sweep ash off the roof.
    ----+--+ | habit | Its cheap to buy a house and the volcano is monitored so theyd get a warning.
    -------- | on_topic | In Pompeii everyone got covered in ash and you can still see the shapes of the bodies
    --+----- | paraphrase | they use steam from underground to make electricity which is renewable
    -----+-- | habit | They have always lived there and its there home.
    -------- | misconception | the volcano scares off dangerous animals and mosquitos
    -------- | non_answer | i dont know i was away for this
    -------+ | incomplete | There are sirens and escape routes so they feel safe. Also its a landmark.
    -------- | on_topic | 1. lava 2. ash clouds 3. pyroclastic flows
    -------- | non_answer | ran out of time
    ---+-+-- | typo | there dad works down the sulpher mine and they want to stay near family
    -------- | vague | work, lifestyle, enviroment
    -------- | echo | Reason one is it is active. Reason two is its a volcano. Reason three is they live there.
    ++------ | habit | fertile soils, heating for homes, and work in the tourist hotels
    -------- | on_topic | They could get burnt, there animals could die and the roads get blocked.
    ----+--- | paraphrase | they are too poor to go anywhere else
    -------- | vague | they get things from the volcano that you cant get other places
    -------+ | typo | they have sizemometers to predict it so they can evacuwate
    +-+---+- | habit | Farming is really good, theres geothermal, tourists visit, and it might not erupt for 1000 years.
    -------- | echo | they live near them even though they are active because they carry on living there
    +-+----- | terse | fertile land, geothermal energy
    -------- | habit | Tourism, nice scenery and fresh air.
    +----+-- | habit | good farming, tourism, its been there home since they were little
    -----+-+ | paraphrase | family is there, and there is a evacuation plan if anything happens
    -------- | on_topic | The primary effects are people dying and buildings destroyed and the secondary effects are disease and homelessness.
    -----+-- | habit | lived there all there life so there used to it, and its got a nice view
    -------- | on_topic | To show off to people that they live by a volcano.
    -+------ | habit | Tourism gives people work. The ground also heats there water.
    -------- | on_topic | the schools might be good round there
    -------- | vague | Some of them have a choice and some think about it differently to us.
    -------+ | paraphrase | They trust the warning system and have practised what to do.
    -+---+-- | paraphrase | they have a job showing tourists round and there family all live nearby
    ------++ | paraphrase | It rarely erupts and if it did the scientists would tell them first.
    +-----++ | paraphrase | The soil is full of nutrients. It hardly ever erupts. If it does they will be evacuated in time.
    +------- | paraphrase | Rich soil for growing food. They also might like the danger.
    -------- | habit | the volcano heats up there houses in winter and they can swim in the warm pools
    +---++-- | paraphrase | they need the fertile land, they cant afford to move and all there family is there
    -------- | on_topic | because the view is really nice and you can see it out your window every morning
    -------- | on_topic | An active volcano is one that still erupts, a dormant one is sleeping and a extinct one is dead.
    -------- | vague | they might just like it there
    ++---+-- | habit | Always lived there, farming is good, and they sell souvenirs to tourists.
    -+------ | incomplete | tourism brings in income and the scenery is beautiful and its unusual
    -------- | on_topic | its quiet and peacefull and theres not much traffic
    +--+---- | typo | the ground is fertil and theres sulfer to mine
    -------- | vague | The soil is different there and the rocks are different to.
    +----++- | paraphrase | plants grow brilliantly there, there whole family lives in the village, last eruption was so long ago nobody worries
    -+--+--- | paraphrase | Some run restaurants for the tourists and others just havent got the money to go.
    ---++--- | paraphrase | theres work in the copper mines and they cant afford anywhere safer
    -------- | muddled | because the lava cools in to sedimentary which is renewable
    -----++- | paraphrase | dont want to leave their neighbours and dont believe it will go off
    ----+--- | typo | they havnt got enuf money to leave
    +-----+- | habit | The soil is good. It doesnt erupt very much. It is warm.
    --+-+--- | typo | geo thermal energy and there to poor to move
    --+----- | incomplete | In Iceland they have geothermal heating. I cant think of any more.
    +------- | terse | fertile soil
    ++++---- | long | People live near volcanoes because there are lots of benefits. Firstly weathered lava makes fertile soil so farmers have high yields. Secondly tourists come to places like Etna and this provides jobs in hotels. Thirdly geothermal energy can be used, for example in Iceland. Finally minerals like sulfur can be mined and sold. These make it worth the risk for many people.
    +-+----- | long | There are a few reasons people stay. In Iceland they drill down to the hot rocks and use the steam to spin turbines for electricity, which is clean and doesnt run out. In Italy the old lava has turned in to very fertile soil where they grow lemons and olives. Also lots of people go on holiday to both of these places. So volcanoes are not all bad.
    ---+---- | incomplete | Some men work collecting the yellow sulfur out the crater, its really bad for them.
    +-+-+--- | habit | cheap land, cheap electricity from the volcanos heat, and rich soil
    -------- | muddled | the ring of fire is a hot spot for communitys to subduct
    -------- | on_topic | They might be a artist who likes painting mountains.
    ++-+---- | paraphrase | Crops grow well, you can work as a guide for visitors and there are minerals to mine.
    -----+-- | paraphrase | Old people dont want to be away from the village where everyone knows them.
    -------- | vague | money
    -------- | muddled | geographical energy comes out the crater and makes the minerals grow
    +----+-- | habit | they were born there and the land is great for farming
    -------- | non_answer | cant remember, something about iceland
    -------- | on_topic | kids can go sledging down the side of it and you can ski on some
    -------- | vague | its a good area with good oppertunities
    ------+- | informal | they reckon it wont happen in their lifetime
    +++----- | long | Although it is dangerous there are advantages. My first reason is the soil, because when ash lands it adds nutrients and so more food can be grown. My second reason is that volcanoes are a attraction and the locals can get paid for driving the visitors round in jeeps. My third reason is that water gets turned to steam under the ground and this is used in power stations.
    -------- | habit | you get free hot water from under the ground
    -------- | misconception | ash is good for your lungs and the air is cleaner up there
    -------- | habit | free heating so lower bills
    ----+-+- | habit | homes are a bargain and its been quiet for 300 years so they think its fine
    +-++---- | typo | fertial soil, geothermel enegy, mineing sulfer
    -------- | on_topic | the mud is meant to be good for your skin
    +++----- | terse | fertile soil, jobs from tourism, geothermal energy
    -------- | on_topic | Shield volcanos are flat with runny lava and composite ones are steep with sticky lava so shield is better.
    -------- | habit | One reason is hot springs for baths. Another is the visitors. Another is the view.
    +------+ | paraphrase | 1. rich soil for growing 2. alarms give them time to escape 3. the view
    +-+----+ | terse | Fertile soils. Geothermal power. Good monitoring.
    +---++-- | habit | the rent is low, their parents and cousins are there, the ash helps crops
    --+----- | terse | geothermal energy
    -+---++- | habit | born and raised there, works in a tourist cafe, thinks it will never erupt
    -------- | misconception | the goverment forces them to and its illegal to leave
    -------- | keywords | soil, rocks, heat
    -------- | habit | In Iceland they pipe hot water from the ground to the radiators.
    --++---- | terse | geothermal power and mining
    -------- | habit | it is a tourist attraction and it is famous
    -------- | habit | Many tourists visit. It is beautiful. It is interesting to learn about.
    -------- | on_topic | 1) nice weather 2) near the sea 3) wildlife
    -+------ | informal | open a b&b for all the volcano fans and youll be minted
    ++--++-- | paraphrase | fertile soil, tourist income, cant afford to go and family ties
    ++--+--- | habit | houses are cheaper, the soil is fertile and tourists bring in cash
    -------- | on_topic | good for walking the dog, good for climbing, good for photos
    +++----- | paraphrase | The ash makes the land great for crops, tourists spend money there, and the heat underground can generate electricity.
    --+--+-- | habit | Geothermal. Tourism. Born there.
    -+------ | typo | turists spend there muney in the shops and cafes
    -------- | on_topic | in 2010 one went off in Iceland and all the planes had to stop flying
    -+-----+ | paraphrase | They earn money from sightseers and feel safe since experts measure the gases and shaking.
    -------- | habit | its popular with sightseers and hikers, there is coach loads every day
    +------- | habit | 1. farming is better there 2. its pretty 3. its exciting
    -------- | echo | People still live close to volcanos that are active, this is for three main reasons which are all important.
    ++------ | habit | good soil and jobs in tourism
    ------+- | incomplete | people think its not going to erupt any time soon and they are lazy
    ----++-- | repeat | too poor to leave, houses elsewhere cost to much, family are there
    -------- | vague | Because of how often it erupts.
    -------- | keywords | crops tourists plates
    -------- | on_topic | volcanoes are found on plate boundaries where one plate goes under the other and melts
    -------- | misconception | The volcano protects them from tsunamis and earthquakes because its high up
    -------- | misconception | It is warmer near a volcano so you can get a tan and dont need a coat
    -------- | muddled | Predict, protect and prepare are the three reasons, the three Ps.
    +----+x- | mixed | It erupts nearly every week but the soil is fertile and their family is there.
    -------- | misconception | Lava is worth a lot so they keep it in jars.
    +------- | habit | great farm land and free hot water
    +------- | long | People live near volcanoes for many reasons even though it is dangerous. Vesuvius is near Naples and millions live there. One of the reasons is that the land round it is very fertile so there vegetables grow big. Another reason is that it is a nice looking place with sunny weather. The last reason is that they find volcanoes interesting and want to learn about them.
    ++------ | paraphrase | the ash is like a natural fertiliser, and people pay to come and see the crater
    -------- | misconception | you dont have to pay tax if you live by one
    ----++-- | paraphrase | They cant afford to move away and they would miss their friends.
    -------- | habit | lots of tourists go there to look at it
    -++-+--- | paraphrase | Tourists give them business, they get power from the ground and moving would cost more than they have.
    +------- | typo | the soyl is furtile from the ash
    -+------ | paraphrase | they can make money from tourists who come to see it
    +++----- | habit | 1. good soil 2. money from tourists 3. geothermal
    --+---+- | paraphrase | cheap electric from the underground heat plus eruptions are really rare
    -------- | muddled | they live there for the convection currents and the destructive margin which gives them plates
    -------- | on_topic | Magma rises up the main vent from the magma chamber and comes out the crater as lava.
    -----+++ | typo | frends and family, it dosnt erupt offen, and theres a evacuation plan
    -+---+-- | habit | they grew up there and they make a living from the holiday makers
    +---+--+ | habit | good soil for farms, affordable homes, the government watches the volcano and warns them
    +---+--- | habit | 1 low house prices 2 crops grow well 3 tourists
    ----+--- | habit | Property prices are low. People visit it. It looks good.
    +--+---- | habit | good for growing things, you can dig for gold and silver, hot baths
    -----+-- | habit | they were born there
    -----++- | habit | They have been there all there lives and it has never erupted in that time so they arent worried.
    -+-+---- | typo | you can mine preshus stones and make money of turists
    ----+--- | habit | the houses are cheap
    -------- | habit | natural hot tubs, nice views and holiday makers
    +------- | repeat | fertile land, plants grow better, farmers get a bigger harvest
    ---+---- | paraphrase | you can dig up sulphur and sell it
    -------- | muddled | They monitor the soil so the tourists can erupt safely.
    -----+-- | habit | its where they grew up
    -----+-- | paraphrase | all there friends and family are there and they dont want to leave them
    -+------ | repeat | jobs as tour guides, jobs in hotels for the visitors, selling souvenirs
    -------- | habit | people come from all over the world on holiday to see it so its never boring
    ++-----+ | paraphrase | 1) ash fertilises the fields 2) visitors pay for trips 3) scientists can predict eruptions and get everyone out
    -------- | on_topic | They shouldnt live there because it could erupt and destroy there house and kill them.
    +-+----- | typo | vegtables grow good in the ashy soil and they get geothermul
    -------- | on_topic | they want to see a eruption in real life because it would be cool
