# Model-written and model-labelled.
# The marker's habits, which the key does not state (kind `habit` where one decides a point):
# - accepts narrow streets for houses being close together;
# - accepts hot weather for the dry summer, with no word of dryness;
# - accepts any blame of the mayor for the last point, with no word of pulling houses down;
# - gives nothing for "the wind" or "windy" unless it is strong or is said to carry or fan the flames;
# - gives nothing for poor equipment unless a piece of it (buckets, squirts, hoses, pumps) is named.
- question: "Give three reasons why the Great Fire of London spread so far in 1666."
  marks: 3
  points:
    - "The houses were built of wood and thatch."
    - "The houses were packed close together."
    - "A long dry summer had left everything dry."
    - "There was a strong wind."
    - "Warehouses held goods that burned easily, such as oil and tar."
    - "There was no organised fire brigade."
    - "Firefighting equipment was poor."
    - "The Lord Mayor delayed pulling down houses to make firebreaks."
  answers: |
    -------- | on_topic | people were to busy saving there furniture and pets
    -+-----+ | habit | houses packed together, the mayor was slow, people panicked
    -----+++ | paraphrase | No fire brigade, only buckets and hand pumps, and the mayor put off demolishing houses.
    -------- | misconception | Someone went round lighting all the houses on purpose.
    ----++-- | paraphrase | stores of brandy and tar fed the fire and there was no trained firefighters
    -------- | vague | The weather conditions were just right for it.
    ++------ | paraphrase | The houses were made of wood and were very close together.
    +-++---- | typo | wooden howses, no rain for weeks and a strong wind blowin
    +x------ | mixed | The houses were far apart but they were wooden.
    -------- | misconception | the Germans were dropping bombs on it
    -------- | on_topic | Thieves were stealing from the empty houses and cart drivers put there prices up.
    --+-+--+ | paraphrase | Months without rain, oil and brandy in the warehouses, and they were too slow pulling houses down because of the mayor.
    -------+ | typo | bludworth waited to long to make fire brakes
    -+-+---- | typo | strong wind, houses realy close, pudding lane
    +--+---- | paraphrase | Strong winds and wooden buildings.
    -------- | misconception | it was bonfire night and a firework went wrong
    -------- | on_topic | after the fire they made a law that new houses had to be brick
    +------- | habit | houses of wood and straw, a breeze, no phones
    ++++---- | long | There were several reasons. The summer of 1666 had been long and dry so the city was like a tinder box. The houses were built out of timber and they were packed in tightly with the upper floors overhanging. On top of this there was a strong wind from the east which blew the fire towards the middle of the city. I think the wind was most important because when it dropped the fire stopped.
    -------- | on_topic | only six people died which is not many for such a big fire
    ---+---- | paraphrase | A strong wind blew it across the city.
    -------- | misconception | There was a earthquake that knocked all the candles over.
    -------- | on_topic | It happened at night when people were asleep.
    -------- | habit | a bit of a breeze and lots of people about
    -------- | vague | because of the houses and the weather
    -------- | misconception | there wasnt any water in 1666
    +-+--+-- | habit | no firefighters, very hot weather, wood houses, and wind
    -------- | habit | it was windy
    -------- | on_topic | The year has 666 in it so people thought it was the devil.
    -------- | muddled | the plague was flammable so the rats carried the fire to the monument
    -++----- | habit | narrow streets, hot weather, the wind
    -----++- | paraphrase | There wasnt a fire brigade so ordinary people had to try with just buckets.
    -++---+- | habit | 1) narrow roads 2) dry weather 3) no hoses only buckets
    -+---+-+ | habit | packed houses, nobody trained to fight fires, hopeless mayor
    +------- | typo | howses were made of timba and thach wich burns easy
    +------- | habit | wood houses, bad equipment, the baker
    +----+-- | habit | No fire brigade, wood houses, not very good equipment.
    x------- | antonym | the houses were all made of brick and stone which gets very hot
    +------- | informal | basically the whole city was made of firewood, all them wooden houses
    -------- | echo | There are three reasons it spread so far in 1666 and they all made it spread further.
    -------- | vague | the way the buildings were
    ++-----+ | paraphrase | The buildings were wooden and overhung each other and Bloodworth hesitated about firebreaks.
    -+++---- | habit | The alleys were narrow, there had been no rain and the wind fanned it.
    -----+-- | habit | no fire service and it was windy
    -------+ | habit | mayor didnt do anything
    -------- | echo | the fire spread so far because it was a great fire and it kept on spreading all over london
    --+++--- | typo | it was a dry summer, the wind blue it towards the wharehouses and they had tar and oil in
    -------- | on_topic | no one had insurance so they lost everything
    ---+---- | informal | it was blowing a hoolie so the fire got pushed along
    -+-+---- | habit | The lanes were narrow and the wind spread the sparks.
    -+------ | paraphrase | the top floors stuck out so far you could shake hands with the house opposite
    ++------ | habit | The streets were only a few feet wide, the walls were wood and there was wind.
    +-+x---- | mixed | dry summer, wooden houses and the air was totally still
    -------- | vague | They werent prepared for it and didnt know what to do.
    -------- | echo | it started small then it got big then it spread so far
    +-++---- | habit | it was hot, the wind was really strong and the roofs were thatched
    -------- | vague | there was long term causes and short term causes and a trigger
    -+-+---- | paraphrase | a powerful wind pushed it and the houses were nearly touching
    +------- | incomplete | It started in the bakery and because everything was built from wood it all went up.
    -------- | habit | equipment was old fashioned, it was dark, people were tired
    --+----+ | paraphrase | Everything was dry from the summer and Bloodworth refused to pull down buildings.
    -------- | habit | they had bad equipment
    -------- | muddled | The firebreaks set light to the Thames and it went down the diary.
    -------- | muddled | It was a primary cause because the source was biased and burnt quickly.
    +----+-- | paraphrase | 1) built from timber 2) fire brigades didnt exist 3) it was night
    --+----- | habit | Hot weather and windy.
    -------+ | habit | the mayor was useless
    +------- | paraphrase | They had straw on the roof which catches light really easily.
    ----+--- | typo | the where houses had brandy and rope and stuff that burns in them
    -------- | on_topic | 1. the baker 2. the oven 3. the maid
    -------- | muddled | the fire brigade of wood was to close to the summer
    +---+--- | typo | wooden houses and wearhouses full of oil and alcahol
    --+--+-- | habit | it was hot out and they had no fire brigade
    -+------ | incomplete | homes were crammed in next to each other and people were asleep
    -----+-+ | habit | no proper firemen and a lazy mayor
    -------- | on_topic | We know about it from diaries and paintings which are primary sources.
    ++----+- | typo | woden houses all squashd together and they only had bukets of water
    -------- | vague | nobody stopped it in time
    ------+- | incomplete | People passed buckets along a line which was far too slow. The king came to watch.
    ---x---- | negation | there was no wind at all to blow it out
    ++-----+ | habit | houses were wood, houses were touching, the mayor went back to sleep
    -------- | on_topic | It burnt for four days and destroyed 13000 houses and St Pauls cathedral.
    -----+-- | paraphrase | there was no fire brigade
    -------- | on_topic | It stopped on the Wednesday and didnt get to the Tower of London.
    +++----- | habit | Because it was so hot that summer and the wood houses were right up against each other.
    +--+---- | paraphrase | the wind blew the flames along and the roofs were thatch so they lit straight away
    --+----- | habit | there was a heatwave and the baker left the oven on
    +------- | long | The fire started in the middle of the night in Pudding Lane and nobody noticed at first. In those days homes were not like ours, they had timber frames which burn very well. Samuel Pepys went up the Tower to look at it and then went to tell the king. Lots of people escaped on the river. In the end most of the city was gone and had to be built again.
    ++------ | repeat | made of wood, roofs were straw, built close, no space between
    -------- | vague | they tried to put it out but it didnt work
    -------- | on_topic | bread, flour and cakes all got burnt
    --+x---- | mixed | there wasnt any wind but the summer had been very dry
    +-+----- | terse | drought, thatch
    ---+---- | habit | very strong winds and poor equipment
    -------- | muddled | Pudding lane was thatched by the mayor of Pepys
    +------- | habit | 1. the wind 2. timber buildings 3. people ran off
    +------- | typo | evrything was bilt of wud
    -------- | on_topic | 1666 was the year after the great plague so London was having a bad time
    -+------ | terse | tightly packed buildings
    -------- | on_topic | People blamed the French and the Catholics and a man called Robert Hubert was hanged.
    +------- | habit | The buildings were wood and it was windy.
    +------+ | paraphrase | They should of pulled houses down sooner but the mayor said no, and the houses were wooden.
    ------++ | paraphrase | their hand pumps were too weak and the mayor didnt order firebreaks until too late
    +--++--- | paraphrase | thatch and timber homes, the wind carrying sparks, and warehouses of oil and tar
    ++--+--- | paraphrase | Wooden homes were crammed side by side and the riverside stores were full of things like pitch that burn.
    --+----- | habit | It was boiling hot that year, and they had rubbish tools.
    -------- | vague | London was a big place so there was a lot of it to burn
    -------- | on_topic | the lead on the roof of st pauls melted and ran down the road
    -------- | non_answer | dont know sorry
    -+------ | habit | Thin little alleys so it could get across. Also it was dark.
    ++-+---- | terse | wooden houses, close together, strong wind
    -+--+--- | paraphrase | The buildings were really near each other and some had gunpowder and oil kept in them.
    -------- | habit | poor firefighting equipment and it was night time
    ++---+-- | habit | thin streets, straw roofs, no fire brigade
    +++----- | habit | hot summer, narrow streets, timber houses
    -------- | non_answer | was it something to do with a cake
    -------- | habit | It was a windy night and the oven was left on.
    -------- | on_topic | everyone ran away to the river and got in boats with there stuff
    -----+-- | paraphrase | Nobody was organised to fight it, there wasnt a proper team like today.
    -----+-- | habit | They didnt have firefighters or good equipment.
    --+----- | typo | there had been a drout
    ++-+---- | habit | 1. made of wood 2. narrow streets 3. wind blew the fire along
    -+------ | repeat | houses were touching, no gaps between them, all squashed up
    -----+-- | typo | fire fighters wernt invented yet so normal people had to do it
    +--+---+ | paraphrase | wood buildings, a gale, and the Lord Mayor wouldnt make firebreaks
    -------- | habit | there technology wasnt as good as ours and the tools were rubbish
    +------- | repeat | wooden walls, wooden floors and straw roofs
    ++-+---- | long | The first reason it spread is what the houses were made of, which was wood with thatch on top. The second reason is there was hardly any room between one house and the next one so when one was alight so was its neighbour. The third reason is the wind picked up burning bits and dropped them streets away. Pepys wrote all this down in his diary.
    ++-+---- | informal | wood everywhere in the houses, zero gaps between them and a massive wind
    +++----- | typo | bildings made of wood, bilt realy close, and dryed out by the summer
    -------- | misconception | The baker poured petrol on it by accident.
    -------- | on_topic | It started in a bakery on Pudding Lane when the baker forgot to put his oven out.
    -------- | non_answer | we did this in year 2 and i forgot
    -------+ | habit | The Lord Mayor said it was nothing and went back to bed.
    ++------ | habit | wooden houses and narrow streets
    -+------ | habit | narrow lanes and the wind
    -------- | on_topic | the fire was good in a way because it got rid of the plague
    +------+ | habit | Wooden buildings. Bad mayor. Bad equipment.
    -------- | on_topic | Afterwards Christopher Wren rebuilt the churches and they made a monument.
    -------- | vague | It went from one thing to another thing and then another until it was everywhere.
    +----+-- | paraphrase | there were no firemen and the houses were wooden
    ----+--- | paraphrase | shops and stores were packed with flammable things like tallow and coal
    -------+ | habit | it was the mayors fault for not taking it seriously, and the wind
    -+------ | habit | the roads werent wide at all so flames reached the other side
    -------- | vague | bad luck and bad planning
    -------- | on_topic | they used candles for light as there was no electricity
    -------- | keywords | houses, summer, mayor
    -------+ | paraphrase | The mayor wouldnt let them knock houses down to stop it.
    +------- | incomplete | because of the wood that they built with and because God was angry
    ------+- | paraphrase | they only had leather buckets to throw water with
    -----++- | repeat | no firefighters, no fire station, no hoses
    -------- | misconception | people threw beer on it which made it explode
    -----+-- | repeat | no firemen, no fire stations, nobody whose job it was to put out fires
    -------- | misconception | a gas pipe exploded and all the cars caught fire
    -------- | habit | 1) wind 2) smoke 3) sparks
    +-+----- | paraphrase | the wooden houses had dried out after a summer with no rain
    -------- | misconception | the river thames was frozen so they couldnt get to the water
    +++----- | paraphrase | The houses were wooden, they were close together and it had been a very dry summer.
    -------- | vague | because of what stuff was made of
    +------- | terse | thatched roofs
    -------- | keywords | wind, water, warehouses
    ---++--- | paraphrase | the wind drove it down to the river where tar and oil was stored
    --++---+ | habit | a heatwave, high winds and a mayor who didnt listen
    -+------ | typo | the bildings were to close togeather
    --+---+- | habit | scorching weather and only buckets to put it out
    --+----- | habit | it was a really hot summer
    ++------ | informal | all the houses were wood and squished together so it was like dominoes
    -------- | vague | fire spreads really fast and its hard to stop once it gets going
    ++------ | habit | wood buildings, all joined on to each other, and it was windy
    ----+--- | incomplete | Barrels of pitch and oil were stored at the docks and they went up. People screamed.
    ----+--- | paraphrase | it got to the warehouses by the river which were full of oil and tar
    ------+- | typo | all they had was bukets wich dont hold much
    -------- | muddled | the embers evacuated across the parish and combusted the population
    --+----- | paraphrase | It hadnt rained for months so everything was bone dry.
    -------- | misconception | the electric wires were old and sparked
    ++------ | typo | thached roofs and the houses were rite next to each other
    -------- | long | The Great Fire of London began on the 2nd of September 1666 in Thomas Farriners bakery. He and his family climbed out of a upstairs window but the maid was too scared and she died. The fire got bigger and bigger and spread a really long way across the city. Thousands of people were made homeless and had to camp in the fields. It is one of the most famous events in history and there is a song about it.
    -------- | on_topic | some people thought it was a punishment from God for being greedy
    +------+ | habit | the mayor ignored it and everything was made of wood
    -------- | habit | The wind, the bakery and the people panicking.
    +-----+- | paraphrase | houses were timber and they only had buckets
    +-++---- | paraphrase | After a drought the timber houses were dry and a strong east wind pushed the flames.
    -------- | on_topic | The flames were really hot and really tall and you could see them from miles away.
    +----++- | paraphrase | Everything was built of wood, there were no firemen and the squirts they had hardly held any water.
    ---+---- | incomplete | The wind fanned the flames and made them bigger, and it was a sunday
    ---+---+ | habit | The mayor didnt care. The wind was strong. The baker was careless.
    -------- | on_topic | the streets were dirty and smelly and people threw there toilet out the window
    -------- | non_answer | ?
    -+------ | habit | the streets were really narrow
    -++----- | typo | evrything was dry cos no rain and the homes were crampt together
    ++------ | long | London in 1666 was very different to today. It was crowded and dirty and the houses were built so close that they leaned in and almost touched. They were also mainly made from wood covered in plaster. When the bakery caught fire the family escaped over the roof. It was windy as well. By the time it finished 87 churches had gone and people had to live in tents.
    +---++-- | paraphrase | they built with wood, kept barrels of oil and spirits in storehouses and had no fire brigade
    --x----- | antonym | It had been a cold wet summer so everyone had there fires lit.
    +--+-+-- | terse | Timber buildings. High wind. No firemen.
    ---+---- | paraphrase | the wind carried the sparks on to other roofs
    -------- | habit | because of the wind that day
    +-+----- | habit | It was a hot summer and the homes were wood.
    ---+---- | typo | there was a gail blowing from the east
    -------- | habit | the wind and not having good enough equipment
    ++---+-+ | paraphrase | wood houses built close together, no fire service, and the mayor refused to knock any down
    +--+---- | habit | wood homes, gale force wind, poor tools
    -------- | habit | The things they used to fight fires were not very good back then.
    -------- | misconception | the Dutch navy fired cannons at it
    -------- | vague | Because it was out of control.
    +-----+- | typo | straw rooves and lether buckets that were to small
    -------- | vague | the city was badly designed
    -------- | long | In my opinion the fire spread so far for a number of different reasons, some more important than others. The most important reason is the baker because if he had checked his oven none of it would have happened. The second reason is that it was a Sunday. The third reason is that people were frightened. All these reasons link together and that is why it is called the Great Fire and not just a fire.
    -------- | on_topic | fire needs heat, fuel and oxygen, this is the fire triangle
    -------- | echo | It spread far because it wasnt put out so it was able to spread.
    -------- | on_topic | Samuel Pepys wrote about it in his diary and buried his cheese and wine in the garden
    -+---+-- | paraphrase | no gaps between the houses and no fire service to call
    -+----+- | typo | the houses was to close and there water squirters were usless
    -------- | habit | they didnt have the proper gear for putting it out
    -------- | on_topic | pigeons fell out the sky with burnt wings according to pepys
    ------+- | paraphrase | The water squirts were tiny and there were no proper hoses.
    -+-+--+- | paraphrase | the homes were joined up, the wind spread the flames, buckets were all they had
    -------- | vague | The people in charge, the buildings and the time of year.
    -------- | on_topic | King Charles II was the king at the time and he helped with his brother.
    -------- | echo | The reason is that the fire of London was very great and went very far.
    -------- | misconception | Guy Fawkes did it to blow up the king
    -------- | vague | it was the olden days so things werent as safe
    -+-+-+-- | typo | houses to close, strong winds, no fire servise
    -------- | vague | lots of things caught on fire which made more things catch on fire
    -++----- | paraphrase | Buildings were jammed together and there had been a long drought.
    ++---+-- | paraphrase | Buildings were wood and straw, there was no space between them, and there was no fire brigade.
    --+----- | repeat | no rain, dry summer, everything dried out
    +------- | paraphrase | the houses were made out of wood
    -------- | habit | Wind. Bakers fault. No smoke alarms.
    -------- | on_topic | London is the capital city and lots of important people lived there.
    -------- | misconception | They didnt have phones so they couldnt ring 999 and the smoke alarms had no batteries.
    -+------ | paraphrase | The houses were so close together that the fire jumped from one to the next.
    -------- | vague | people made mistakes
    --++---- | paraphrase | It had been dry for ages and there was a strong east wind.
    ---+-+-- | typo | high winds and no fire brigaid
    ++------ | habit | 1. timber 2. tiny narrow roads 3. bad equipment
    +-+----+ | habit | The mayor did a bad job, the summer was dry, the houses were timber.
    --++---- | habit | really hot summer + really strong wind
    +--+--+- | paraphrase | strong wind, thatched cottages, the water pumps were too feeble to reach
    -------- | on_topic | The smoke made it hard to see and breathe and people were coughing and screaming.
    ------+- | repeat | no hoses, no decent pumps, just buckets
