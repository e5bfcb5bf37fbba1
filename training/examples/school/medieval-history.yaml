# Model-written and model-labelled.
- question: "Why was there a succession crisis in England in 1066?"
  answer: "Edward the Confessor died without a son, so there was no clear heir and several men claimed the throne."
  answers: |
    wrong | on_topic | there was a famin
    correct | paraphrase | the king died childless and lots of people said it should be them
    partial | incomplete | the king died
    main | terse | no heir
    contradictory | antonym | edward had too many sons who all claimed the throne
    main | typo | edward had no childeren
    partial | vague | people were arguing
    wrong | on_topic | harold got an arrow in the eye
    wrong | wrong_detail | William the Conqueror died without a son
    main | informal | nobody knew who was next cos the dead king didnt have kids
- question: "How did the Normans break the Saxon shield wall?"
  answer: "They used a feigned retreat: the Saxons ran down the hill after them and were cut down by cavalry."
  answers: |
    contradictory | reversal | the saxons pretended to run and the normans chased them
    main | terse | fake retreat
    partial | vague | a trick
    wrong | misconception | they climbed over the wall with ladders
    correct | paraphrase | pretended to run away so the english chased them and the horsemen killed them
    main | typo | they pritended to give up and leave
    wrong | on_topic | with a battering ram
    main | informal | acted like they were fleeing so harolds men came off the hill
    partial | extra_only | cavalry
    wrong | on_topic | set fire to the sheilds
- question: "Why did William have the Domesday Book made?"
  answer: "To find out who owned what in England and how much it was worth, so that he knew how much tax he could raise."
  answers: |
    main | terse | tax
    wrong | sibling | to tell the story of the battle of hastings
    contradictory | reversal | so people knew how much tax the king had to pay them
    wrong | misconception | to predict the end of the world
    wrong | on_topic | it was written in latin in 1086
    correct | paraphrase | to list everyones land and its value for taxing them
    main | typo | to no wat evryone owned
    main | informal | see how much money he could get off people
    partial | vague | to get information
    wrong | misconception | to rite down all the lors
- question: "Give one weakness of a motte and bailey castle."
  answer: "It was built of wood, so it could be burned down or would rot."
  answers: |
    correct | typo | the wood rotts
    wrong | on_topic | it was on a hill
    wrong | on_topic | it was quick and cheap to put up
    contradictory | negation | the wood couldnt be burned
    partial | vague | not very good materials
    main | terse | flammable
    wrong | on_topic | it had a drawbrige
    contradictory | wrong_detail | it was built of stone so it took years
    main | informal | you could just set it alight
    correct | paraphrase | timber catches fire
- question: "What was the motte?"
  answer: "The mound of earth on which the keep stood."
  answers: |
    main | terse | a hill
    wrong | near_word | the water round the castle
    contradictory | antonym | a hole dug in the earth
    contradictory | reversal | the keep on top of the mound
    main | informal | the raised up bit the castle sits on
    main | typo | big pile of mudd
    wrong | sibling | the yard where the soldiers and animals lived
    partial | vague | part of the castle near the keep
    wrong | sibling | the wooden fense
    correct | paraphrase | man made hill with the tower on top
- question: "How did the feudal system work?"
  answer: "Land was granted in return for loyalty and service. The king gave land to barons, who gave some to knights, while peasants farmed it."
  answers: |
    main | informal | swap fields for soldiers and work
    main | typo | you get land if you promis to serve the person abuv
    correct | paraphrase | king hands land down to lords then knights and they fight for him in exchange, peasants do the farming
    contradictory | reversal | the peasants gave land to the knights and the king served the barons
    contradictory | antonym | everybody was equal and shared the land
    wrong | on_topic | evryone voted for a leeder
    partial | extra_only | peasants farmed
    main | terse | land for loyalty
    partial | vague | it was a triangle
    wrong | near_word | families had feuds with each other
- question: "What was a tithe?"
  answer: "A tax of one tenth of a person's crops or income, paid to the Church."
  answers: |
    wrong | near_word | a group of ten men who kept each other out of trouble
    main | informal | the church took a bit of what you made
    correct | paraphrase | 10% of what you grow goes to the priest
    main | typo | givving some of your harvist to the church
    contradictory | wrong_detail | a tenth of your crops paid to the king
    contradictory | reversal | money the church paid to the poor people
    wrong | near_word | a tool for cuting corn
    main | terse | church tax
    partial | vague | a payment
    contradictory | number | half of your crops paid to the church
- question: "What was a villein?"
  answer: "A peasant who was not free: he had to work on the lord's land and could not leave the manor without permission."
  answers: |
    wrong | near_word | a bad guy
    main | informal | poor worker whos stuck on the lords land
    contradictory | reversal | the lord who owned the peasants
    main | technical | a serf
    partial | vague | a poor person
    wrong | near_word | a crimnal
    contradictory | antonym | a peasant who was free to leave the manor
    correct | paraphrase | unfree farmer who worked for the lord and wasnt allowed to move away
    wrong | sibling | a soldier on a horse
    main | typo | a pesant owned by the lord
- question: "Why did Henry II and Thomas Becket quarrel?"
  answer: "Henry wanted more control over the Church, especially to try priests in royal courts, and Becket as archbishop refused."
  answers: |
    main | informal | becket took the churchs side not the kings
    partial | vague | about power
    wrong | misconception | becket stole his wife and his casle
    wrong | on_topic | four knights killed him in canterbury cathedral
    main | terse | who controls the church
    wrong | misconception | henry wanted a divorce and becket refused
    correct | paraphrase | king wanted power over the church and its courts but becket said no
    main | typo | becket wudnt let him change the church corts
    wrong | echo | they fell out and had an argument
    contradictory | reversal | becket wanted priests tried in royal courts and henry refused
- question: "Why is Magna Carta important?"
  answer: "Sealed by King John in 1215, it established that even the king must obey the law."
  answers: |
    main | typo | it limted the kings power
    main | informal | king couldnt just do whatever he wanted any more
    correct | paraphrase | showed the monarch isnt above the rules
    partial | vague | it had rules in it
    wrong | misconception | it endid slavery
    correct | terse | law applies to kings too
    wrong | misconception | it gave everyone the vote
    partial | extra_only | king john sealed it in 1215
    wrong | near_word | it was the first map of england
    contradictory | antonym | it established that the king was above the law
- question: "How was the bubonic plague really spread?"
  answer: "By the bites of fleas, which carried the bacteria and lived on black rats."
  answers: |
    contradictory | guesses | god or fleas or the planets
    main | terse | fleas
    wrong | wrong_detail | by the bites of mosquitoes
    wrong | misconception | poisend wells
    wrong | sibling | drinking dirty water
    correct | paraphrase | infected fleas jumped off rats and bit you
    main | contrast | not bad air it was flea bites
    partial | incomplete | animals on ships
    main | typo | flees on rats
    wrong | misconception | bad smells in the air
- question: "Why did flagellants whip themselves?"
  answer: "They thought the plague was God's punishment for sin and hoped that by showing they were sorry they would be forgiven and spared."
  answers: |
    correct | paraphrase | to say sorry for sinning so god wouldnt give them the black death
    wrong | on_topic | to let the bad blood out
    partial | vague | they were religious
    main | terse | to repent
    wrong | misconception | to knock the fleas off
    contradictory | antonym | to make god angry so he sent the plague
    main | informal | so god would forgive them
    wrong | on_topic | they walked from town to town in groups
    main | typo | to punnish themselfs so god didnt have to
    wrong | misconception | to keep warm in winnter
- question: "What were buboes?"
  answer: "Painful swellings in the armpits, neck or groin; a symptom of the Black Death."
  answers: |
    partial | extra_only | they were in your armpits
    partial | vague | a symptom
    wrong | sibling | the fleas that carried the Black Death
    wrong | sibling | the rats that carryed it
    wrong | on_topic | doctors with beak masks
    correct | paraphrase | sore lumps under your arms when you had plague
    wrong | wrong_detail | a cure for the black death
    main | technical | enlarged lymph nodes
    main | terse | big lumps
    main | typo | swolen bits on your neck
- question: "What triggered the Peasants' Revolt in 1381?"
  answer: "The poll tax, which everyone had to pay however poor they were. It was the third in four years."
  answers: |
    correct | paraphrase | yet another tax that even the poorest had to pay
    partial | vague | money
    main | typo | they kept geting taxed
    main | terse | pole tax
    contradictory | antonym | the poll tax was abolished
    wrong | on_topic | wat tyler was stabbed at smithfield
    wrong | wrong_detail | the tax on tea
    partial | vague | they thought things were unfair
    wrong | on_topic | the french invaided
    main | informal | unfair taxes
- question: "What was the aim of the First Crusade?"
  answer: "For Christians to capture Jerusalem and the Holy Land from Muslim rule."
  answers: |
    main | informal | kick the muslim rulers out of where jesus lived
    wrong | wrong_detail | to capture rome
    main | typo | win back the holey land
    wrong | on_topic | to discover new countries
    correct | paraphrase | take the holy city off the muslims for christianity
    main | terse | get jerusalem
    wrong | wrong_detail | to conker france
    partial | vague | to fight for religion
    contradictory | antonym | to make peace and give jerusalem away
    contradictory | reversal | for Muslims to capture Jerusalem from Christian rule
- question: "What is a pilgrimage?"
  answer: "A journey to a holy place, such as Canterbury, made for religious reasons."
  answers: |
    wrong | near_word | a person who prays a lot
    correct | typo | a relijus trip
    correct | paraphrase | travelling somewhere sacred
    partial | incomplete | a long journey
    partial | extra_only | canterbury
    wrong | sibling | a holy war
    wrong | sibling | a big feest
    main | informal | going a long way to pray somewhere special
    wrong | sibling | bone of a saint
    main | example | when you walk to a saints shrine
- question: "What did medieval Christians believe purgatory was?"
  answer: "A place where souls suffered for a time to be cleansed of their sins before going to heaven."
  answers: |
    wrong | sibling | paradise
    main | typo | inbetween heven and hell
    correct | paraphrase | where you get your sins burnt off until your ready for heaven
    main | paraphrase | you pay for your sins there for a while after you die
    contradictory | wrong_detail | a place where souls suffered for ever and never reached heaven
    wrong | sibling | where monks lived
    partial | vague | somewhere dead people go
    wrong | misconception | a medicine to make you sick
    main | informal | waiting room for heaven
    wrong | sibling | were the devil lives forevver
- question: "Why were doom paintings put on church walls?"
  answer: "Most people could not read, so pictures of heaven and hell warned them what would happen if they sinned."
  answers: |
    contradictory | negation | to show there was no such thing as hell
    main | informal | scare people into being good
    main | typo | to teech about heven and hell
    wrong | misconception | to cover the cracks in the walls
    correct | paraphrase | to show illiterate people they'd go to hell for being bad
    wrong | on_topic | to make the church look pretty
    wrong | on_topic | to show off how ritch the preist was
    main | terse | warning not to sin
    contradictory | antonym | to encourage people to sin
    partial | vague | for people to look at and learn
- question: "What was the idea behind trial by ordeal?"
  answer: "God would reveal whether the accused was guilty, e.g. by making an innocent person's burn heal."
  answers: |
    contradictory | antonym | god would heal the guilty person's burn and not the innocent one
    main | example | if your hand got better god was saying you didnt do it
    main | terse | god decides
    wrong | on_topic | it was very painful
    correct | paraphrase | god shows if you did it or not
    wrong | sibling | the king desides
    partial | extra_only | you hold a hot iron
    main | typo | god wud protect you if your inosent
    wrong | misconception | to hurt them until they confessed
    wrong | sibling | twelve men would decide whether the accused was guilty
- question: "What was the hue and cry?"
  answer: "Anyone who saw a crime had to shout, and the whole village had to help chase the criminal."
  answers: |
    contradictory | negation | you had to keep quiet if you saw a crime
    wrong | sibling | throwing rotten veg at criminals
    wrong | misconception | when people cried at a funeral
    main | paraphrase | raising the alarm about a crime
    correct | paraphrase | you yell when you see a thief and everybody has to run after him
    wrong | sibling | a tipe of torcher
    wrong | sibling | a man who shouted the news in the village
    main | typo | the vilagers all chase the crimnal
    main | informal | shouting for everyone to catch a robber
    partial | vague | shouting
- question: "What is a siege?"
  answer: "When an army surrounds a castle or town and cuts off its supplies until it surrenders."
  answers: |
    partial | vague | a type of attack
    wrong | near_word | thing you drain flour with
    correct | paraphrase | you circle the castle so no food gets in and they give up
    wrong | sibling | a machine that throws rocks at a castle
    main | terse | starving them out
    main | informal | trap them inside and wait
    contradictory | antonym | when an army brings supplies to a castle to help it
    main | typo | surounding a casle
    wrong | sibling | a suprise atack at night
    wrong | sibling | a battle in an open field
- question: "Why were round towers better than square ones?"
  answer: "They had no corners, which were weak points that could be undermined; missiles also tended to glance off."
  answers: |
    main | informal | boulders deflect off the curve
    main | terse | no weak corners
    contradictory | converse | square ones were harder to undermine
    partial | vague | they were better at defending
    main | typo | harder to colapse by tunneling
    wrong | on_topic | they looked more expensive
    correct | paraphrase | no corners to dig under and rocks bounce away
    wrong | on_topic | you can fit more furnicher in
    wrong | misconception | they were quicker to build
    contradictory | antonym | they had more corners
- question: "What did guilds do in medieval towns?"
  answer: "They were associations of craftsmen that controlled a trade, setting prices and standards and training apprentices."
  answers: |
    main | informal | made the rules for a craft
    main | typo | checked the work was good qualaty and fair price
    wrong | near_word | guarded the town gates
    wrong | on_topic | put out fiers
    wrong | on_topic | collected rubbish off the streets
    contradictory | negation | let anyone sell anything at any price
    partial | vague | they were groups
    main | example | like a club for all the bakers that decided who could sell bread
    correct | paraphrase | groups of people with the same job who made rules on quality and price and taught beginners
    wrong | near_word | covered things in gold
- question: "Why did farmers leave one field fallow each year?"
  answer: "To let the soil recover its nutrients so later crops grew well."
  answers: |
    correct | paraphrase | so the ground gets its goodness back for next time
    contradictory | antonym | to use up the nutrients in the soil
    wrong | echo | so nothing was planted in it
    wrong | misconception | so the farmers could have a rest
    wrong | on_topic | to play futball on
    main | terse | to rest the soil
    wrong | on_topic | they didnt have enough seeds
    main | typo | so it gets fertil agen
    main | informal | or the earth would get worn out
    partial | vague | its better for it
- question: "According to medieval doctors who followed Galen, what caused illness?"
  answer: "An imbalance of the four humours (blood, phlegm, yellow bile and black bile)."
  answers: |
    correct | paraphrase | your 4 body liquids werent even
    main | informal | having too much of one humour
    wrong | misconception | not having a sense of humour
    main | example | too much blood or too much bile
    wrong | sibling | witches putting a curse on you
    correct | typo | humers out of balence
    wrong | sibling | germs
    contradictory | antonym | the four humours being in balance
    partial | extra_only | blood and phlegm
    wrong | sibling | bacteeria
- question: "What does it mean to be excommunicated?"
  answer: "To be expelled from the Church by the Pope or a bishop, which people believed meant going to hell."
  answers: |
    contradictory | antonym | to be welcomed into the Church by the Pope
    wrong | near_word | to have your head cut off
    wrong | near_word | lose your phone signal
    partial | extra_only | you go to hell
    correct | paraphrase | thrown out of the church so you cant get to heaven
    main | typo | band from being a catholic
    wrong | sibling | put in prizon
    wrong | sibling | to be expelled from the country
    main | paraphrase | the pope cuts you off
    main | informal | kicked out of church
- question: "What was the Harrying of the North?"
  answer: "William's brutal punishment of northern rebels in 1069-70. His army burned villages and destroyed crops and animals, causing famine."
  answers: |
    wrong | near_word | when harold marched north
    main | paraphrase | when the king wiped out the area that rebelled
    main | informal | normans burnt everything up north
    contradictory | reversal | when northerners burned william's villages
    wrong | on_topic | william building cathedrals in the north
    wrong | misconception | a big snow storm in yorkshier
    correct | paraphrase | william got revenge for a rebellion by torching homes and food so people starved
    main | typo | willium destroyd the farms in yorkshire
    partial | extra_only | a famine
    wrong | junk | harry potter
- question: "Why must historians be careful when using the Bayeux Tapestry?"
  answer: "It was made for the Normans (probably for Bishop Odo), so it is likely to be biased in William's favour."
  answers: |
    contradictory | reversal | it was made for the Saxons so it is biased in Harold's favour
    partial | vague | it could be wrong
    main | terse | its biased
    main | typo | only shows the normans point of veiw
    wrong | on_topic | the colers have faded
    main | informal | might be made to make william look good
    wrong | on_topic | it is 70 metres long
    correct | paraphrase | the winners ordered it so it takes their side
    wrong | misconception | its very old and might rip
    contradictory | negation | its completely neutral
- question: "Which weapon helped the English to win at Agincourt?"
  answer: "The longbow"
  answers: |
    partial | vague | something you shoot
    correct | typo | long bow
    main | paraphrase | bow and arrow
    contradictory | guesses | pike or longbow or cannon
    wrong | sibling | cannon
    main | informal | really big bows
    wrong | sibling | the catapolt
    correct | extra | longbows because they could shoot about 10 arrows a minute
    wrong | near_word | longsword
    wrong | sibling | the crossbow
- question: "What was the House of Wisdom in Baghdad?"
  answer: "A great library and centre of learning where scholars translated Greek, Persian and Indian books into Arabic."
  answers: |
    correct | paraphrase | place full of books where clever people studied and put foreign texts in arabic
    main | terse | a library
    main | typo | were scolars went to study
    wrong | on_topic | the palace where the caliph slept
    wrong | sibling | the main mosque
    wrong | sibling | a markit
    contradictory | antonym | where they burned all the greek books to stop people learning
    main | informal | kind of like a university
    wrong | echo | a wise house in baghdad
    partial | vague | a famous building
- question: "What was the Silk Road?"
  answer: "A network of trade routes linking China with the Middle East and Europe, along which goods and ideas travelled."
  answers: |
    wrong | misconception | a road made of silk
    main | terse | a trade route
    contradictory | wrong_detail | a trade route linking europe with america
    wrong | on_topic | where silkworms live
    correct | paraphrase | paths merchants took between china and europe spreading products and beliefs
    partial | vague | a long road
    wrong | misconception | a street with cloths shops
    main | informal | the way they went to sell silk and spices to other countrys
    wrong | sibling | a wall to protect China
    main | typo | how traiders got stuff from asia to the west
- question: "Why was the Mongol army so hard to defeat?"
  answer: "Its soldiers were expert mounted archers, so it could move very fast and attack from a distance."
  answers: |
    partial | vague | they were skilled
    correct | paraphrase | they shot arrows while riding so they were quick and stayed out of reach
    wrong | on_topic | they had grate big ships
    main | typo | realy fast on there horses
    wrong | on_topic | genghis khan had lots of children
    wrong | echo | no one could beat them
    main | informal | could fire bows from horseback
    main | terse | horse archers
    wrong | misconception | they had war elephants and thick stone castles
    contradictory | antonym | they were slow foot soldiers who fought close up
- question: "Which two goods made the empire of Mali rich?"
  answer: "Gold and salt, traded across the Sahara."
  answers: |
    partial | extra_only | trading across the sahara
    partial | one_of_two | gold
    contradictory | wrong_detail | gold and oil
    correct | terse | salt and gold
    correct | typo | gold n sault
    wrong | on_topic | mansa musa
    contradictory | wrong_detail | silver and salt
    wrong | sibling | dimonds and coper
    correct | extra | they taxed the gold and salt that camels took over the desert
    wrong | sibling | silk and tea
- question: "What were the Wars of the Roses?"
  answer: "Civil wars between the houses of Lancaster and York over who should be king of England (1455-85)."
  answers: |
    main | informal | english civil war about who gets to be king
    main | terse | york against lancaster
    correct | paraphrase | yorkists v lancastrians fighting for the crown
    main | typo | two familys fiting for the throne
    contradictory | reversal | york and lancaster teaming up against scotland
    wrong | sibling | barons fiting king john
    wrong | sibling | roundheads against cavaliers
    wrong | misconception | a fight about flowers
    partial | vague | some battles in the 1400s
    wrong | sibling | wars between England and France over who should be king
- question: "What was chivalry?"
  answer: "The code of behaviour for knights: to be brave, loyal and courteous and to protect the weak."
  answers: |
    main | terse | knights code
    wrong | near_word | soldiers on horses
    wrong | sibling | the designs on a knights shield
    wrong | sibling | a contest with lances
    correct | paraphrase | rules saying a knight must have courage, manners and look after people
    wrong | sibling | a nights armer
    main | informal | being honourable and polite to ladies
    main | typo | how nights were suposed to act
    contradictory | antonym | knights being cruel to the weak
    partial | vague | something knights had
- question: "What is the difference between a monk and a friar?"
  answer: "Monks lived apart from the world in a monastery; friars travelled about preaching to ordinary people."
  answers: |
    wrong | sibling | monks are men and friars are women
    wrong | on_topic | they both prayed a lot
    partial | vague | they lived in different places
    contradictory | reversal | friars lived apart in a monastery and monks travelled about
    main | informal | friars werent shut away in one place
    correct | paraphrase | friars went out and taught the public but monks stayed in the abbey
    main | typo | a frier moves arownd and a munk dosent
    main | terse | monks stay in, friars go out
    wrong | misconception | a friar does the cooking
    contradictory | reversal | munks move arownd and friers dont
- question: "Why did Edward I build castles such as Conwy and Harlech?"
  answer: "To keep control of Wales after conquering it, by housing troops and intimidating the Welsh."
  answers: |
    contradictory | wrong_detail | to keep control of Scotland after conquering it
    main | informal | show the welsh whos boss
    correct | paraphrase | to hold on to wales with soldiers there and frighten the locals
    wrong | on_topic | they had two rings of walls
    wrong | wrong_detail | to stop the vikins
    main | typo | to stop wales rebeling
    wrong | on_topic | for holidays by the sea
    partial | vague | to be safe
    contradictory | antonym | to help the welsh stay independent
    main | terse | control the welsh
- question: "What is a relic?"
  answer: "A body part or belonging of a saint, believed to have the power to work miracles."
  answers: |
    wrong | wrong_detail | a painting of a king
    correct | paraphrase | bit of a holy person or something they owned that could heal you
    wrong | sibling | a pardon you buy from the church
    main | informal | holy object left from a dead saint
    main | typo | somthing that belongd to jesus or a saint
    wrong | sibling | a preists robe
    wrong | sibling | a journey to see a saint
    wrong | non_answer | cant remember sorry
    main | example | a saints bone
    partial | extra_only | it does miracles
- question: "Why were books so expensive before printing?"
  answer: "Each one had to be copied out by hand, usually by monks, which took months."
  answers: |
    correct | paraphrase | someone had to handwrite every copy and it took ages
    wrong | on_topic | most people couldnt read
    contradictory | antonym | they were copied quickly by machines
    main | informal | took forever to make just one
    main | terse | handwritten
    wrong | misconception | the king put a tax on reading
    wrong | misconception | they were made of solid gold and jewls
    wrong | echo | they cost a lot of money back then
    partial | extra_only | monks
    main | typo | munks had to rite them all out
