# Model-written and model-labelled.
- question: "Explain three reasons why William won the Battle of Hastings."
  marks: 3
  points:
    - "Harold's army was tired after marching south."
    - "Harold had lost many men at Stamford Bridge."
    - "Harold did not wait for reinforcements."
    - "William had cavalry, which the English lacked."
    - "William had many archers."
    - "The Normans pretended to retreat, breaking the shield wall."
    - "Harold was killed, leaving the English leaderless."
    - "William had the Pope's support, which raised morale."
  answers: |
    -------- | on_topic | The battle was in 1066 and William was from Normandy, he said Edward promised him the throne. After he won he got crowned on Christmas day and built lots of castles.
    +------- | repeat | Harolds men had just walked 200 miles from the north, they were worn out, they had no sleep and there feet hurt so they couldnt fight well
    ---+-++- | paraphrase | he had knights on horses, his men faked running away so the saxons chased them off the hill, and then Harold got a arrow in the eye and died
    -------- | vague | William won because he had better tactics and a better army and he was lucky, and Harold made mistakes and was unlucky.
    x----x-- | reversal | Williams army were exhausted from marching while Harolds were fresh, and the English did a fake retreat to break the Norman shield wall.
    -++----- | typo | alot of his best solders died fighting the vikings and he rushed in insted of wating in london for more to come
    -------- | keywords | 1. Stamford Bridge 2. the shield wall 3. the Pope
    ----+--- | long | There are many reasons why William won the battle of Hastings and historians still argue about which is the most important. In 1066 there were three people who wanted to be king because Edward the Confessor had no children. The battle took place on Senlac hill and it went on for the whole day which was long for those times. One reason is William had brought loads of men with bows who could shoot from far away. We know about it from the Bayeux Tapestry although this was made by the Normans so it could be biased. Overall I think William deserved to win as he wanted it more.
- question: "Describe three problems faced by soldiers in the trenches of the First World War."
  marks: 3
  points:
    - "Standing in water and mud caused trench foot."
    - "Lice caused itching and fever."
    - "Rats ate the food and spread disease."
    - "Shelling or snipers could kill at any time."
    - "Poison gas blinded or choked men."
    - "Constant stress caused shell shock."
    - "Food was poor and monotonous."
    - "Men suffered from the cold in winter."
  answers: |
    -------- | vague | Life in the trenches was horrible and the conditions were really bad, the soldiers had lots of problems every day and it wasnt like the posters said it would be.
    +------- | repeat | it was muddy and wet so there feet rotted, there boots were always soaked and some had to get toes cut off from trench foot
    -++-+--- | paraphrase | bugs in their uniform made them scratch all day, huge rats nicked the rations, mustard gas burnt their eyes and lungs
    -------- | on_topic | trenches were dug in a zig zag and had sandbags and barbed wire, the bit in between was called no mans land
    ---+-+-- | typo | if you put your head up a snipper would get you and some men went mad from the noise and couldnt stop shakeing
    ------+- | incomplete | They had the same tinned beef and rock hard biscuits every day. They had to write letters. They had to clean their guns.
    -------- | muddled | The shell foot was caused by trench shock which the gas rats got from going over the top.
    --+----+ | paraphrase | In January it was so freezing they got frostbite, and there were rats everywhere passing on illnesses.
- question: "Explain two reasons why Henry VIII broke with Rome."
  marks: 2
  points:
    - "He wanted a divorce, which the Pope refused."
    - "He needed a son to succeed him."
    - "He wanted to marry Anne Boleyn."
    - "He wanted the wealth of the Church."
    - "He wanted control over the Church in England."
    - "Advisers with Protestant ideas encouraged him."
  answers: |
    ------ | on_topic | Henry had six wives, divorced beheaded died divorced beheaded survived. He got very fat when he was older and he was a Tudor.
    +----- | incomplete | the pope said no when he asked to end his marriage so he got in a mood and left
    -+-+-- | paraphrase | Catherine had only given him a girl and he had to have a male heir, also he was skint and the monasteries had loads of gold.
    ------ | misconception | He broke with Rome because the Romans kept invading England and he didnt like Italian people.
    --+-+- | typo | he fancyed ann bolin and wanted her as his wife and he wanted to be the boss of the church himself
    ---+-- | repeat | money. He could take the churches land, he could sell the abbeys, and he could keep the church taxes.
    ------ | echo | He had two main reasons to break with Rome and the Catholic church, one was personal and one was political.
    x----+ | mixed | The Pope was happy to give him the divorce but Cromwell and Cranmer were protestants and talked him in to it.
- question: "Describe three ways in which the Black Death changed England."
  marks: 3
  points:
    - "About a third to a half of the population died."
    - "There was a shortage of workers."
    - "Wages rose."
    - "Peasants left their manors to find better terms."
    - "Laws were passed to hold wages down."
    - "Villages were abandoned."
    - "People lost trust in the Church."
    - "Landowners switched from crops to sheep."
  answers: |
    -------- | on_topic | It was spread by fleas on rats that came on ships in 1348. You got buboes under your arms and people thought it was bad air or God punishing them.
    +------- | incomplete | nearly half of everyone died and it was very sad and they had to be buried in big pits
    -+++---- | paraphrase | there wasnt enough people to do the farming so the ones left could ask for more pay or walk off to a different lord
    -+x----- | mixed | With so few labourers left the wages went down and everybody was poorer.
    -------- | vague | It changed England socially, economically and religiously and things were never the same for the peasants or the lords.
    -----++- | typo | hole vilages were left empty and people stoped beliving in preists because praying didnt work
    ----+--- | incomplete | the king made a rule that you couldnt be paid more than before the plague. doctors wore beaks
    +------+ | long | The Black Death was one of the worst things that has ever happened in England. People tried all sorts of cures like strapping a chicken to themselves or whipping each other in the street but none of them worked because they did not know about germs. By the end around one in every three people was dead. A change that happened after is that lots of lords gave up on growing wheat and kept sheep on the land instead. The plague came back again in 1665 in London and then there was the Great Fire the year after which some people say got rid of it.
- question: "Describe how a waterfall and gorge form. Give three points."
  marks: 3
  points:
    - "Hard rock lies over softer rock."
    - "The soft rock erodes faster."
    - "The hard rock is undercut, leaving an overhang."
    - "A plunge pool is worn at the base."
    - "The overhang collapses."
    - "The waterfall retreats upstream, leaving a gorge."
  answers: |
    ------ | vague | The river comes to a cliff and falls off the edge and over thousands of years erosion makes it in to a waterfall and a gorge like Niagara falls.
    ++---- | paraphrase | theres a tough layer on top of a weak layer and the weak one wears away quicker
    ---+-- | incomplete | the water crashing down digs out a deep pool at the bottom where people go swimming
    --+-++ | paraphrase | A ledge is left sticking out with nothing under it, it snaps off, and this keeps happening so the falls move backwards and leave a steep valley.
    xx---- | reversal | soft rock is on top of the hard rock and the hard rock erodes first
    ------ | keywords | 1 hard rock 2 plunge pool 3 overhang
    ----+x | mixed | the overhang falls down and so the waterfall moves forward towards the sea
    ------ | muddled | The gorge plunges under the soft water and the overhang is retreated by attrition of the pool.
- question: "Explain two reasons why an earthquake often kills more people in a poor country than in a rich one."
  marks: 2
  points:
    - "Buildings are weaker and collapse."
    - "Building rules are absent or not enforced."
    - "Rescue services are slower or poorly equipped."
    - "There are too few hospitals and doctors."
    - "People have had no drills or training."
    - "Dirty water spreads disease afterwards."
    - "Poor roads delay aid."
  answers: |
    ------- | echo | Poor countries dont have as much money as rich countries do so when there is a earthquake more of the people get killed.
    +------ | repeat | houses are made of cheap stuff and fall on people, in rich places the buildings are earthquake proof and stay up
    --+-+-- | paraphrase | they havent got diggers and sniffer dogs to get people out in time and kids never practise what to do like they do in Japan
    ------- | misconception | the earthquakes are always stronger in poor countries because its hotter there and the plates are thinner
    ---+-+- | typo | not enuf docters for all the injured and then colera spreds from the water
    ------- | on_topic | Earthquakes happen at plate boundaries when pressure builds up, they are measured on the Richter scale. Haiti had one in 2010.
    ------+ | incomplete | help takes days to get there as the roads are just dirt tracks. People are also more sad.
    ++----- | paraphrase | Nobody checks that builders follow the regulations so the flats just crumble.
- question: "Describe three effects of clearing tropical rainforest."
  marks: 3
  points:
    - "Animals and plants lose their habitat."
    - "Species may become extinct."
    - "Less carbon dioxide is absorbed."
    - "Burning the trees releases carbon dioxide."
    - "Soil is washed away."
    - "The local climate becomes drier."
    - "Indigenous people lose their land."
    - "Jobs and income are created."
    - "Possible medicines are lost."
  answers: |
    --------- | sibling | They clear it for cattle ranching, palm oil, logging, mining and to build roads.
    +-------- | repeat | monkeys lose there homes, birds have nowhere to nest and sloths have no trees to live in
    --+-+-+-- | paraphrase | fewer trees to take in CO2, no roots so the rain carries the soil off, tribes get kicked off where they've always lived
    --------- | vague | it has a really bad effect on the environment and the animals and the climate and we should stop doing it before its to late
    -+-+---+- | typo | some speices die out for ever, setting fire to it puts co2 in the air, but locals do get work from it
    --------+ | incomplete | There could be a cure for cancer in a plant and we would never find it. Also there is less trees. Also it looks ugly.
    --------- | on_topic | The rainforest has four layers, emergent, canopy, under canopy and floor. An area the size of a football pitch goes every few seconds.
    +----+--- | long | The Amazon is the biggest rainforest in the world and is mostly in Brazil. It is being cut down at a very fast rate, this is called deforestation. One effect is that when the trees have gone there is not as much water going up in to the air so it rains less round there and you can get droughts. Another is all of the wildlife which has its habitat destroyed. We can help by buying things with the frog logo on and recycling paper and not eating as many burgers. I think governments should do more about it because it belongs to everybody.
- question: "Describe three features of work for children in early cotton mills."
  marks: 3
  points:
    - "They worked twelve or more hours a day."
    - "They were paid very little."
    - "They crawled under moving machines to clean them."
    - "They were injured by unguarded machinery."
    - "They were beaten or fined by overseers."
    - "Cotton dust damaged their lungs."
    - "The noise damaged their hearing."
    - "They had little or no schooling."
  answers: |
    -------- | vague | It was really hard and unfair for the children and they had to do horrible work in bad conditions, it would not be allowed today.
    ++------ | paraphrase | they did 5 in the morning till 8 at night and only got a few pennies for it
    ---+---- | repeat | some lost fingers in the machines, some had there hair ripped out by the machines, and some got arms crushed
    -------- | sibling | Children had to climb up chimneys and sit in the dark down the mine opening trap doors for the coal carts.
    --+-++-- | typo | scavangers went underneath wile it was still going to get the fluff, they got straped if they were slow, and breathing the dust gave them bad chests
    ------+- | incomplete | The looms were so loud that they went deaf. The mills were mostly in Manchester. They used water wheels.
    -------- | keywords | hours, pay, machines, overseers
    -x-----+ | mixed | they earned really good money, same as adults, but never got to go to school
- question: "Describe two methods used by the suffragettes."
  marks: 2
  points:
    - "They held marches and rallies."
    - "They interrupted politicians' meetings."
    - "They chained themselves to railings."
    - "They smashed windows."
    - "They set fire to buildings or post boxes."
    - "They went on hunger strike in prison."
    - "They published newspapers and leaflets."
  answers: |
    ------- | on_topic | The suffragettes wanted votes for women and were led by Emmeline Pankhurst. There colours were purple white and green and some women got the vote in 1918.
    -----+- | repeat | when they got locked up they refused to eat, and another method was starving themselves
    --++--- | paraphrase | padlocked themselves to the fence outside parliament and threw stones through shop fronts
    ------- | vague | they used militant methods and did things to get attention because they believed in deeds not words
    -+--+-- | typo | they shouted over MPs wen they were doing speaches and burnt down empty houses
    ------- | reversal | They force fed the prisoners with a tube and made the Cat and Mouse Act.
    +------ | incomplete | Thousands of them walked through London with banners. They also wore long dresses.
    +-----+ | paraphrase | They sold their own paper in the street and had huge demonstrations in Hyde Park.
- question: "Explain three reasons why support for the Nazis grew between 1929 and 1932."
  marks: 3
  points:
    - "The Depression caused mass unemployment."
    - "The Weimar government seemed weak and divided."
    - "The Nazis promised work and food."
    - "Many people feared communism."
    - "Hitler was a powerful speaker."
    - "Nazi propaganda reached many voters."
    - "The Nazis promised to overturn the Treaty of Versailles."
    - "The SA gave an impression of order and strength."
  answers: |
    -------- | on_topic | Hitler was born in Austria and wanted to be a artist. He became chancellor in 1933 and then made himself a dictator and started world war two.
    ----+--- | incomplete | hitler was really good at speeches and got the crowds all worked up, and he had a moustache everyone recognised
    +-++---- | paraphrase | After the Wall Street crash 6 million had no job and the Nazis said they'd give them work and bread. Business owners were scared of the communists.
    -------- | echo | More and more people supported them between 1929 and 1932 because they got more popular and so they got more votes and seats.
    -----++- | typo | gobbels put there posters and messige everywere and they said they would rip up the treaty of versai
    -------- | muddled | The Weimar propaganda was depressed by the communist treaty so the SA hyperinflated the Reichstag.
    -+------ | repeat | the government couldnt agree on anything, the coalitions kept collapsing, the politicians in charge looked useless
    +------+ | long | There were lots of reasons why the support grew and they all link together. In 1928 the Nazis only had 12 seats but by 1932 they were the biggest party which is a massive change. One reason is that the economy collapsed and millions of Germans were out of work and desperate. Another is the brownshirts, who marched about in uniform and looked disciplined so people thought here is someone that can keep order. Later on they had the Gestapo and the Hitler Youth and you could not vote for anyone else, but that was after. So in conclusion it was a mix of things.
- question: "Explain two reasons why the Montgomery bus boycott succeeded."
  marks: 2
  points:
    - "Most passengers were Black, so the bus company lost money."
    - "The community stayed united for over a year."
    - "Car pools and walking let people get to work."
    - "Martin Luther King gave strong leadership."
    - "Non-violence won sympathy and publicity."
    - "The courts ruled bus segregation unlawful."
  answers: |
    ------ | on_topic | Rosa Parks wouldnt give up her seat to a white man in 1955 and she got arrested, this was because of segregation in the south.
    +----- | incomplete | the buses were nearly empty so the company was going broke without there fares
    --+--+ | paraphrase | They organised lifts for each other so didnt need the bus, and the Supreme Court said separate seating was against the constitution.
    ------ | echo | It succeeded because they boycotted the buses in Montgomery and in the end it worked and they got what they wanted.
    -+-+-- | typo | evryone stuck together for 381 days and MLK inspierd them and led it realy well
    ----x- | antonym | they rioted and burnt the buses until the mayor was too scared to say no
    ----+- | incomplete | Because they stayed peaceful even when attacked, people watching the news took their side.
    ------ | keywords | Martin Luther King, cars, court
- question: "Describe three ways of protecting a coast, saying how each works."
  marks: 3
  points:
    - "A sea wall reflects wave energy"
    - "Groynes trap sand moved by longshore drift"
    - "Rock armour absorbs wave energy"
    - "Gabions, cages of stones, absorb wave energy"
    - "Beach nourishment adds sand to widen the beach"
    - "Planting grass holds dunes together"
    - "Managed retreat lets land flood to form a protective marsh"
  answers: |
    ------- | keywords | sea walls, groynes, rip rap and gabions
    -+----- | incomplete | wooden fences going down the beach catch the sand so it isnt carried along. You can also put up signs and have lifeguards.
    +-+-+-- | paraphrase | curved concrete wall bounces waves back out, big boulders take the force out the waves, and dumping extra sand makes the beach bigger
    ------- | on_topic | There is hard engineering and soft engineering, hard is more expensive and ugly and soft is more natural but doesnt last as long.
    ---+-+- | typo | wire baskits full of rocks soke up the waves power and maram grass roots bind the dunes
    ------- | muddled | Groynes reflect the nourishment so the longshore wall can drift in to the armour.
    ------+ | incomplete | let the sea have some cheap farm land so it turns to salt marsh and that protects whats behind
    +------ | repeat | A sea wall sends the waves back. A recurved sea wall sends them back even better. A taller one does it for big waves.
- question: "Describe how relief rainfall forms. Give three points."
  marks: 3
  points:
    - "Moist air blows in from the sea."
    - "The air is forced to rise over high ground."
    - "The air cools as it rises."
    - "Water vapour condenses into clouds."
    - "Rain falls on the windward slope."
    - "The air sinks and warms on the far side, leaving a rain shadow."
  answers: |
    ------ | misconception | The clouds bump in to the top of the mountain and it pops them so all the rain comes out.
    -+++-- | paraphrase | air has to go up to get over the hills, it gets colder up there and the vapour turns to droplets
    ---+-- | incomplete | water condenses and makes clouds and when they are heavy it rains which is a relief for the farmers
    ------ | on_topic | There are three types of rain, relief, frontal and convectional. Wales and the Lake District get a lot and you measure it with a rain gauge.
    +---++ | typo | damp wind comes of the ocean, it rains on the side faceing the wind, then the air gos down the other side warming up so its dry there
    -+x--- | mixed | The air is pushed up the mountain and gets warmer because its closer to the sun.
    ------ | muddled | the windward evaporates the shadow and the altitude is precipitated by the moist relief
    ++---- | paraphrase | Wet air from the Atlantic reaches the mountains and gets pushed upwards.
- question: "Give two problems caused by an ageing population."
  marks: 2
  points:
    - "The cost of pensions rises."
    - "Demand for health care rises."
    - "More care homes and carers are needed."
    - "There are fewer people of working age."
    - "Workers have to pay more tax."
    - "People have to retire later."
    - "Relatives give up work to provide care."
  answers: |
    ------- | sibling | People are living longer because of better medicine and diets and women are having less babies.
    -+----- | repeat | old people get ill more so hospitals are full, GPs are busier and there is longer waiting lists for hips
    +---+-- | paraphrase | the government has to pay out way more in pensions so everyone with a job gets taxed more
    ------- | echo | The problem is that there is too many old people and the population is getting older and older which causes problems.
    --++--- | typo | not enuff nursing homes for them all and less young people to fill the jobs
    ------- | on_topic | grandparents can help with babysitting and volunteer in charity shops, Japan has the most old people
    -----+- | incomplete | You will have to keep working till your 70. And they drive slowly.
    -x----+ | mixed | the NHS gets less busy but daughters have to quit their jobs to look after their parents
- question: "Describe three stages by which a bill becomes law in the United Kingdom."
  marks: 3
  points:
    - "The bill is introduced at its first reading."
    - "MPs debate its main ideas at the second reading."
    - "A committee examines it in detail and suggests changes."
    - "The Commons takes a final vote at the third reading."
    - "The House of Lords examines it and may amend it."
    - "The two Houses agree on the final wording."
    - "The monarch gives Royal Assent."
  answers: |
    ------- | vague | Someone thinks of a idea for a law and it goes through lots of stages in parliament and if its good enough it becomes a law and the police enforce it.
    ------+ | incomplete | the public all vote on it and then the king signs it off
    --+-+-+ | paraphrase | a small group of MPs go through it line by line, the Lords check it and can make changes, then it gets the monarchs approval
    ------- | keywords | readings, committee, lords, royal
    ++----- | typo | first its just anounced to the house then at second reading MPs argue about the genral idea
    ------- | on_topic | There are 650 MPs and they sit on green benches, the Lords have red ones and are not elected. The prime minister lives at number 10.
    ---+-+- | paraphrase | MPs have one last vote on the finished version, then it ping pongs between the two houses till they both accept the same text.
    ----+-- | repeat | It goes to the house of lords who look over it. The lords debate it. The lords can suggest amendments.
- question: "Describe two aims of punishment."
  marks: 2
  points:
    - "To put the offender or others off committing crime / deterrence"
    - "To change the offender's behaviour for the better / reform"
    - "To keep the public safe from the offender / protection"
    - "To make the offender suffer as they deserve / retribution"
    - "To make up for the harm to the victim / reparation"
  answers: |
    ----- | on_topic | Types of punishment are prison, fines, community service and in some countries the death penalty which lots of Christians dont agree with.
    +---- | repeat | to scare other people so they dont do it and to make an example of them so nobody copies
    -++-- | paraphrase | help them turn in to a better person with education and stuff, and lock dangerous ones away so they cant hurt us
    ----- | echo | the aim of punishment is to punish people who have done a crime and broken the law
    ---++ | typo | geting revenge like an eye for an eye, and paying the victim back for the damige
    ----- | muddled | Retribution is when the judge reforms the victim and deterrence is the detention of the jury.
    --+-- | incomplete | So society is protected from murderers. Also so prison guards have a job.
    ++--- | terse | putting people off crime; rehabilitating the criminal
- question: "Describe three things that pilgrims do on Hajj."
  marks: 3
  points:
    - "They wear simple white clothing (ihram)."
    - "They walk seven times around the Kaaba."
    - "They go between the hills of Safa and Marwah."
    - "They drink from the Zamzam well."
    - "They stand and pray for forgiveness at Arafat."
    - "They throw stones at pillars at Mina."
    - "An animal is sacrificed."
    - "They shave or cut their hair."
  answers: |
    -------- | on_topic | Hajj is one of the five pillars and every Muslim should go once in there life if they can afford it. It is in Mecca in Saudi Arabia and millions go.
    -+------ | incomplete | they circle the big black cube 7 times and they stay in tents and meet people from all over
    +----+-+ | paraphrase | everyone dresses in two plain white sheets, they chuck pebbles at the walls that stand for the devil, men get their heads shaved
    -------- | sibling | They wash in the river Ganges and float candles on it and fast for a month.
    --+++--- | typo | hurry back and forth between 2 hills like hajar did, drink the zam zam water, spend the afternoon on mount arafat asking allah to forgive them
    -------- | keywords | Kaaba, Arafat, Mina
    ------+- | incomplete | 1. travel there 2. a sheep is killed and the meat is given to the poor 3. travel home
    -------- | vague | They do lots of special rituals in a certain order to feel closer to God and follow what the prophet did.
- question: "Give two reasons why a historian might distrust a wartime recruitment poster as evidence of army life."
  marks: 2
  points:
    - "Its purpose was to persuade men to join."
    - "It was produced by the government or army, which had an interest."
    - "It leaves out danger and hardship."
    - "It exaggerates the attractions."
    - "The artist may never have seen the front."
    - "It shows only one moment or one view."
  answers: |
    ------ | vague | Because it is biased and not reliable and its a primary source so you cant trust everything it says.
    +----- | repeat | it was made to get people to sign up, its trying to convince you, its whole point is recruiting
    --++-- | paraphrase | doesnt show any of the dead bodies or mud and makes it look like a brilliant holiday with your mates
    ------ | misconception | it is really old and its a drawing in colour and they didnt have colour back then
    -+--+- | typo | the goverment made it and they needed solders, and who ever drew it probly never went to the war
    ------ | on_topic | The most famous one is Lord Kitchener pointing and saying your country needs you, they were put up in stations and streets.
    --+--- | incomplete | It misses out the bad parts. It might be ripped.
    -----+ | incomplete | its just a single snapshot so it cant tell you what it was like for everybody
- question: "Describe three features that helped to defend a medieval stone castle, saying how each helped."
  marks: 3
  points:
    - "A moat kept attackers and miners away from the walls"
    - "A drawbridge could be raised to block the entrance"
    - "A portcullis dropped to bar the gateway"
    - "Arrow slits let archers shoot while protected"
    - "Battlements gave cover on top of the walls"
    - "Thick walls withstood missiles and rams"
    - "Round towers deflected missiles or had no corners to undermine"
    - "Murder holes let defenders drop things on attackers"
    - "A hilltop site gave a view of approaching enemies"
    - "A well supplied water during a siege"
  answers: |
    ---------- | keywords | moat, drawbridge, portcullis, battlements, arrow slits
    ---+------ | incomplete | thin windows so you can fire arrows out but they cant hit you. A great hall for feasts. A dungeon.
    ++-----+-- | paraphrase | water all round so they cant get close or tunnel, a bridge you pull up so no one can get in, holes in the ceiling to pour boiling stuff on them
    ---------- | sibling | Attackers used trebuchets, battering rams and siege towers or they waited until everyone inside starved.
    -----+--++ | typo | walls 3 meters thick so rocks didnt brake them, bilt up high so you see them coming, own well so you dont run out of water wen surounded
    ---------- | vague | it was big and strong and made of stone not wood and had lots of defences to defend it from the enemy
    --+---+--- | paraphrase | A spiked metal grid slid down to shut the gate, and the towers were circular so stones glanced off.
    ----+----- | long | Castles were first brought over by the Normans and the early ones were motte and bailey which could be put up in a few days. Later they were built in stone. The lord and lady lived in the keep with all there servants and it was cold and smelly as the toilets just went down the wall. Along the top there was the up and down bits called crenellations which the soldiers could duck behind so they didnt get shot. There was also a moat and a gatehouse. People stopped building them when cannons were invented and now you can visit them on school trips.
- question: "Explain two causes of the Dust Bowl in the 1930s."
  marks: 2
  points:
    - "There were years of drought."
    - "Farmers ploughed up the grass that held the soil."
    - "Growing the same crop every year exhausted the soil."
    - "Cattle overgrazed the land."
    - "Strong winds blew the loose soil away."
    - "There were few trees to act as windbreaks."
  answers: |
    ------ | sibling | Families lost there farms and had to drive to California to pick fruit, and children got ill from breathing it in.
    +----- | repeat | it didnt rain for years, it was really dry, there was a drought
    -+--+- | paraphrase | they dug up all the prairie grass so no roots were holding the dirt and then gales picked it up
    ------ | echo | It was caused by lots of dust in the 1930s which made a bowl of dust over the farms in America.
    --++-- | typo | planting weat over and over took all the goodness out the ground and to many cows ate it bare
    x---+- | mixed | There was far too much rain and then high winds carried off the topsoil.
    -----+ | incomplete | the plains had hardly any trees or hedges to slow the wind and the banks had crashed
    ------ | vague | bad farming and bad weather
- question: "Give three effects on a poorer country when a multinational company opens a factory there."
  marks: 3
  points:
    - "Local people get jobs in the factory."
    - "Workers learn new skills."
    - "Local suppliers and shops gain business."
    - "The government collects more tax."
    - "Roads or power supplies are improved."
    - "Workers may be paid little for long hours."
    - "Profits are sent abroad."
    - "The factory may pollute air or water."
    - "Local firms may be driven out of business."
  answers: |
    --------- | sibling | The company goes there because the land is cheap and there is less rules and it can sell to new customers.
    +-------- | repeat | more jobs, less unemployment and people can get work there
    -----+++- | paraphrase | its a sweatshop with 14 hour shifts for pennies, the money all goes back to America, and chemicals get dumped in the river
    --------- | vague | There are positive effects and negative effects on the people and the economy and the environment, it helps them develop but also can be bad.
    -+++----- | typo | staff get traned to use machines, cafes and shops near by get more custemers, goverment gets taxes of it
    ----+---- | incomplete | they build better roads to get to the port. Examples are Nike and Apple. Its called globalisation.
    ------x-+ | mixed | all the profit stays in the poor country but the small local factories cant compete and shut
    --------- | muddled | the multiplier exports the infrastructure to the TNC so the wages are globalised
- question: "Give two reasons why the Nile was important to ancient Egyptians."
  marks: 2
  points:
    - "Its floods left fertile silt for crops."
    - "Its water was used to irrigate fields."
    - "It supplied water for drinking and washing."
    - "Boats carried people and goods along it."
    - "It provided fish and birds to eat."
    - "Papyrus reeds for writing grew beside it."
    - "Its mud was made into bricks."
  answers: |
    ------- | on_topic | The Nile is the longest river in Africa and it flows north in to the Mediterranean, it has crocodiles and hippos in it.
    ---+--- | repeat | they sailed on it to get places and they floated the pyramid stones down it and traders used it like a motorway
    +---+-- | paraphrase | every year it overflowed and left rich black mud that was great for growing, and they could go fishing
    ------- | echo | It was very important because without the Nile there would be no ancient Egypt, they needed it for everything in there lives.
    -++---- | typo | they dug chanels to water there crops and they drank it
    -----++ | paraphrase | They made paper out of the plants on the bank and houses out of its dried mud.
    x-+---- | mixed | it never flooded which kept the soil good, and it gave them drinking water
    ------- | vague | because of farming and mud and reeds
- question: "Describe three events of the Cuban Missile Crisis."
  marks: 3
  points:
    - "A US spy plane photographed missile sites in Cuba."
    - "Kennedy ordered a naval blockade."
    - "Soviet ships turned back."
    - "A US spy plane was shot down."
    - "Khrushchev sent letters offering a deal."
    - "The USSR agreed to remove its missiles from Cuba."
    - "The USA promised not to invade Cuba."
    - "The USA secretly agreed to remove its missiles from Turkey."
  answers: |
    -------- | vague | It was in 1962 and lasted 13 days and was the closest the world came to nuclear war, America and Russia were both threatening each other and everyone was scared.
    +------- | incomplete | a U2 took pictures that showed the launch pads and then there was a crisis about it
    -++--+-- | paraphrase | JFK put a ring of warships round the island, the Russian boats turned round, and in the end the soviets took the nukes home
    -------- | sibling | The Berlin wall was built, there was the airlift and then they had a race to get to the moon.
    ----+-++ | typo | kruschev wrote to kenedy with a offer, america said it wont atack cuba and on the quiet took its own rockets out of turky
    -x------ | reversal | It was Khrushchev who set up the blockade to stop Kennedys ships.
    ---+---- | incomplete | One of the American planes got shot out the sky and the pilot died. Castro had a beard and smoked cigars.
    -------- | muddled | Cuba blockaded the missiles in to Turkey so that the spy could invade the hotline.
- question: "Explain two ways in which a city can reduce traffic congestion."
  marks: 2
  points:
    - "Charging drivers to enter the centre puts them off driving."
    - "Park and ride keeps cars on the edge of the city."
    - "Cheaper or more frequent public transport attracts drivers."
    - "Bus lanes make buses quicker than cars."
    - "Cycle lanes or hire bikes encourage cycling."
    - "Car-sharing lanes cut the number of cars."
    - "A ring road takes through traffic around the centre."
  answers: |
    ------- | on_topic | Congestion makes people late for work and causes air pollution and road rage, it is worst at rush hour in big cities like London.
    +------ | incomplete | make people pay £15 to drive in so they dont bother. And make all the cars electric.
    -+--+-- | paraphrase | you leave your car in a big car park outside town and get a bus in, and safe bike paths mean more people ride
    ------- | echo | They can reduce it by having less traffic on the roads so there is not as many cars causing the congestion.
    --++--- | typo | make trains and trams cheeper so people swich and give buses there own lane so they beat the cars
    ------+ | repeat | build a bypass so lorries go round not through, or a ring road so cars can go round the outside
    -----+- | incomplete | A special lane only for cars with 2 or more in so people give each other lifts.
    ------- | vague | have better transport and better roads and encourage people
- question: "Give three reasons why people settled in the American West in the 1800s."
  marks: 3
  points:
    - "Land was free or cheap."
    - "Gold had been discovered."
    - "The East was crowded or short of jobs."
    - "Some sought freedom to practise their religion."
    - "Railways made the journey easier."
    - "Advertising praised the West."
    - "They believed it was their destiny to spread across the continent."
    - "Freed slaves wanted to escape the South."
  answers: |
    -------- | on_topic | They went in covered wagons on the Oregon trail and it took months, lots died from cholera or crossing rivers. They lived in sod houses.
    -+------ | repeat | the gold rush, to dig for gold, to get rich finding nuggets in California
    +--++--- | paraphrase | government was giving away 160 acres, Mormons wanted to worship without being attacked, and you could just get the train
    -------- | vague | they wanted a fresh start and a new life and thought it would be better over there than where they were
    --+--++- | typo | no work back east, posters made it sound like paradice, and they thort god ment them to take over the hole country
    -------+ | incomplete | Ex slaves went to get away from the racism in the southern states. Cowboys went because they were cowboys.
    -------- | muddled | The Homestead manifested the railway so that the gold could be religious on the plains.
    x+------ | mixed | land out west cost far more than in the east but there was gold there
- question: "Give two arguments for lowering the voting age to sixteen."
  marks: 2
  points:
    - "Sixteen-year-olds can already work and pay tax."
    - "They already have other adult rights and duties, such as joining the army."
    - "Decisions made now affect their future."
    - "Voting early builds a lasting habit."
    - "Politicians would pay more attention to young people."
    - "They learn about politics at school, so are informed."
  answers: |
    ------ | reversal | Sixteen year olds are not mature enough and would just copy their parents or vote for whoever is funny on tiktok.
    +----- | incomplete | if you have a job and tax comes out your wages you should get a say. Also it would be fun.
    --+-+- | paraphrase | we're the ones who will have to live with stuff like climate change, and MPs would actually have to care about us to get our votes
    ------ | echo | I think the voting age should be lowered to sixteen because then sixteen year olds would be able to vote and that is fair.
    ---+-+ | typo | if you start young your more likly to keep voteing all your life and we do citizenship lessons so we know about it
    -+---- | repeat | You can join the army at 16. You can leave home at 16. You can do loads of adult things at 16.
    ------ | on_topic | In Scotland and Wales they have done it for some elections. It was 21 until 1969 and women couldnt vote at all once.
    +-+--- | long | This is a topic that people have strong views on and there is good points on both sides. Some say that teenagers dont know enough and wouldnt turn up anyway. However my cousin is 17 and is a apprentice and he pays income tax the same as any adult, but he gets no say in what it is spent on. Also things like university fees are decided now and it is our lives they will affect in a few years, not the pensioners. So on balance I agree with it although I am not sure who I would vote for myself.
