# Model-written and model-labelled.
- question: "Why was there a succession crisis in England in 1066?"
  answer: "Edward the Confessor died without a son, so there was no clear heir and several men claimed the throne."
  answers: |
    correct | paraphrase | the king died childless and lots of people said it should be them
    main | terse | no heir
    main | typo | edward had no childeren
    main | informal | nobody knew who was next cos the dead king didnt have kids
    partial | incomplete | the king died
    partial | vague | people were arguing
    contradictory | antonym | edward had too many sons who all claimed the throne
    wrong | on_topic | harold got an arrow in the eye
    wrong | wrong_detail | William the Conqueror died without a son
- question: "Why was Harold's army tired at the Battle of Hastings?"
  answer: "It had just fought the Vikings at Stamford Bridge and then marched about 250 miles south."
  answers: |
    correct | paraphrase | they beat hardrada up north then had to walk all the way down
    main | terse | long march
    main | typo | theyd alredy had a battel
    main | informal | just been fighting the vikings
    partial | vague | they had been busy
    wrong | misconception | they had just sailed across the channel
    wrong | on_topic | they had heavy shields
    contradictory | negation | it hadnt fought anyone for months
    wrong | echo | because they had no energy at hastings
- question: "How did the Normans break the Saxon shield wall?"
  answer: "They used a feigned retreat: the Saxons ran down the hill after them and were cut down by cavalry."
  answers: |
    correct | paraphrase | pretended to run away so the english chased them and the horsemen killed them
    main | terse | fake retreat
    main | typo | they pritended to give up and leave
    main | informal | acted like they were fleeing so harolds men came off the hill
    partial | vague | a trick
    partial | extra_only | cavalry
    contradictory | reversal | the saxons pretended to run and the normans chased them
    wrong | on_topic | with a battering ram
    wrong | misconception | they climbed over the wall with ladders
- question: "Why did William have the Domesday Book made?"
  answer: "To find out who owned what in England and how much it was worth, so that he knew how much tax he could raise."
  answers: |
    correct | paraphrase | to list everyones land and its value for taxing them
    main | terse | tax
    main | typo | to no wat evryone owned
    main | informal | see how much money he could get off people
    partial | vague | to get information
    wrong | misconception | to predict the end of the world
    wrong | sibling | to tell the story of the battle of hastings
    contradictory | reversal | so people knew how much tax the king had to pay them
    wrong | on_topic | it was written in latin in 1086
- question: "Give one weakness of a motte and bailey castle."
  answer: "It was built of wood, so it could be burned down or would rot."
  answers: |
    correct | paraphrase | timber catches fire
    correct | typo | the wood rotts
    main | terse | flammable
    main | informal | you could just set it alight
    partial | vague | not very good materials
    wrong | on_topic | it was quick and cheap to put up
    contradictory | wrong_detail | it was built of stone so it took years
    contradictory | negation | the wood couldnt be burned
    wrong | on_topic | it was on a hill
- question: "What was the motte?"
  answer: "The mound of earth on which the keep stood."
  answers: |
    correct | paraphrase | man made hill with the tower on top
    main | terse | a hill
    main | typo | big pile of mudd
    main | informal | the raised up bit the castle sits on
    partial | vague | part of the castle near the keep
    wrong | near_word | the water round the castle
    wrong | sibling | the yard where the soldiers and animals lived
    contradictory | reversal | the keep on top of the mound
    contradictory | antonym | a hole dug in the earth
- question: "How did the feudal system work?"
  answer: "Land was granted in return for loyalty and service. The king gave land to barons, who gave some to knights, while peasants farmed it."
  answers: |
    correct | paraphrase | king hands land down to lords then knights and they fight for him in exchange, peasants do the farming
    main | terse | land for loyalty
    main | typo | you get land if you promis to serve the person abuv
    main | informal | swap fields for soldiers and work
    partial | extra_only | peasants farmed
    partial | vague | it was a triangle
    contradictory | reversal | the peasants gave land to the knights and the king served the barons
    contradictory | antonym | everybody was equal and shared the land
    wrong | near_word | families had feuds with each other
- question: "What was a tithe?"
  answer: "A tax of one tenth of a person's crops or income, paid to the Church."
  answers: |
    correct | paraphrase | 10% of what you grow goes to the priest
    main | terse | church tax
    main | typo | givving some of your harvist to the church
    main | informal | the church took a bit of what you made
    partial | vague | a payment
    contradictory | number | half of your crops paid to the church
    contradictory | wrong_detail | a tenth of your crops paid to the king
    wrong | near_word | a group of ten men who kept each other out of trouble
    contradictory | reversal | money the church paid to the poor people
- question: "What was a villein?"
  answer: "A peasant who was not free: he had to work on the lord's land and could not leave the manor without permission."
  answers: |
    correct | paraphrase | unfree farmer who worked for the lord and wasnt allowed to move away
    main | technical | a serf
    main | typo | a pesant owned by the lord
    main | informal | poor worker whos stuck on the lords land
    partial | vague | a poor person
    wrong | near_word | a bad guy
    contradictory | antonym | a peasant who was free to leave the manor
    contradictory | reversal | the lord who owned the peasants
    wrong | sibling | a soldier on a horse
- question: "Why did Henry II and Thomas Becket quarrel?"
  answer: "Henry wanted more control over the Church, especially to try priests in royal courts, and Becket as archbishop refused."
  answers: |
    correct | paraphrase | king wanted power over the church and its courts but becket said no
    main | terse | who controls the church
    main | typo | becket wudnt let him change the church corts
    main | informal | becket took the churchs side not the kings
    partial | vague | about power
    wrong | misconception | henry wanted a divorce and becket refused
    contradictory | reversal | becket wanted priests tried in royal courts and henry refused
    wrong | on_topic | four knights killed him in canterbury cathedral
    wrong | echo | they fell out and had an argument
- question: "Why is Magna Carta important?"
  answer: "Sealed by King John in 1215, it established that even the king must obey the law."
  answers: |
    correct | paraphrase | showed the monarch isnt above the rules
    main | informal | king couldnt just do whatever he wanted any more
    main | typo | it limted the kings power
    correct | terse | law applies to kings too
    partial | extra_only | king john sealed it in 1215
    partial | vague | it had rules in it
    contradictory | antonym | it established that the king was above the law
    wrong | misconception | it gave everyone the vote
    wrong | near_word | it was the first map of england
- question: "How was the bubonic plague really spread?"
  answer: "By the bites of fleas, which carried the bacteria and lived on black rats."
  answers: |
    correct | paraphrase | infected fleas jumped off rats and bit you
    main | terse | fleas
    main | typo | flees on rats
    main | contrast | not bad air it was flea bites
    partial | incomplete | animals on ships
    wrong | misconception | bad smells in the air
    wrong | sibling | drinking dirty water
    wrong | wrong_detail | by the bites of mosquitoes
    contradictory | guesses | god or fleas or the planets
- question: "Why did flagellants whip themselves?"
  answer: "They thought the plague was God's punishment for sin and hoped that by showing they were sorry they would be forgiven and spared."
  answers: |
    correct | paraphrase | to say sorry for sinning so god wouldnt give them the black death
    main | informal | so god would forgive them
    main | typo | to punnish themselfs so god didnt have to
    main | terse | to repent
    partial | vague | they were religious
    wrong | misconception | to knock the fleas off
    wrong | on_topic | to let the bad blood out
    contradictory | antonym | to make god angry so he sent the plague
    wrong | on_topic | they walked from town to town in groups
- question: "What were buboes?"
  answer: "Painful swellings in the armpits, neck or groin; a symptom of the Black Death."
  answers: |
    correct | paraphrase | sore lumps under your arms when you had plague
    main | terse | big lumps
    main | typo | swolen bits on your neck
    main | technical | enlarged lymph nodes
    partial | vague | a symptom
    partial | extra_only | they were in your armpits
    wrong | sibling | the fleas that carried the Black Death
    wrong | wrong_detail | a cure for the black death
    wrong | on_topic | doctors with beak masks
- question: "What triggered the Peasants' Revolt in 1381?"
  answer: "The poll tax, which everyone had to pay however poor they were. It was the third in four years."
  answers: |
    correct | paraphrase | yet another tax that even the poorest had to pay
    main | terse | pole tax
    main | typo | they kept geting taxed
    main | informal | unfair taxes
    partial | vague | money
    partial | vague | they thought things were unfair
    contradictory | antonym | the poll tax was abolished
    wrong | on_topic | wat tyler was stabbed at smithfield
    wrong | wrong_detail | the tax on tea
- question: "What was the aim of the First Crusade?"
  answer: "For Christians to capture Jerusalem and the Holy Land from Muslim rule."
  answers: |
    correct | paraphrase | take the holy city off the muslims for christianity
    main | terse | get jerusalem
    main | typo | win back the holey land
    main | informal | kick the muslim rulers out of where jesus lived
    partial | vague | to fight for religion
    contradictory | reversal | for Muslims to capture Jerusalem from Christian rule
    wrong | wrong_detail | to capture rome
    wrong | on_topic | to discover new countries
    contradictory | antonym | to make peace and give jerusalem away
- question: "What is a pilgrimage?"
  answer: "A journey to a holy place, such as Canterbury, made for religious reasons."
  answers: |
    correct | paraphrase | travelling somewhere sacred
    correct | typo | a relijus trip
    main | example | when you walk to a saints shrine
    main | informal | going a long way to pray somewhere special
    partial | incomplete | a long journey
    partial | extra_only | canterbury
    wrong | sibling | a holy war
    wrong | near_word | a person who prays a lot
    wrong | sibling | bone of a saint
- question: "What did medieval Christians believe purgatory was?"
  answer: "A place where souls suffered for a time to be cleansed of their sins before going to heaven."
  answers: |
    correct | paraphrase | where you get your sins burnt off until your ready for heaven
    main | informal | waiting room for heaven
    main | typo | inbetween heven and hell
    main | paraphrase | you pay for your sins there for a while after you die
    partial | vague | somewhere dead people go
    contradictory | wrong_detail | a place where souls suffered for ever and never reached heaven
    wrong | sibling | where monks lived
    wrong | sibling | paradise
    wrong | misconception | a medicine to make you sick
- question: "Why were doom paintings put on church walls?"
  answer: "Most people could not read, so pictures of heaven and hell warned them what would happen if they sinned."
  answers: |
    correct | paraphrase | to show illiterate people they'd go to hell for being bad
    main | informal | scare people into being good
    main | typo | to teech about heven and hell
    main | terse | warning not to sin
    partial | vague | for people to look at and learn
    wrong | on_topic | to make the church look pretty
    contradictory | antonym | to encourage people to sin
    wrong | misconception | to cover the cracks in the walls
    contradictory | negation | to show there was no such thing as hell
- question: "What was the idea behind trial by ordeal?"
  answer: "God would reveal whether the accused was guilty, e.g. by making an innocent person's burn heal."
  answers: |
    correct | paraphrase | god shows if you did it or not
    main | terse | god decides
    main | typo | god wud protect you if your inosent
    main | example | if your hand got better god was saying you didnt do it
    partial | extra_only | you hold a hot iron
    wrong | sibling | twelve men would decide whether the accused was guilty
    wrong | misconception | to hurt them until they confessed
    contradictory | antonym | god would heal the guilty person's burn and not the innocent one
    wrong | on_topic | it was very painful
- question: "What was the hue and cry?"
  answer: "Anyone who saw a crime had to shout, and the whole village had to help chase the criminal."
  answers: |
    correct | paraphrase | you yell when you see a thief and everybody has to run after him
    main | informal | shouting for everyone to catch a robber
    main | typo | the vilagers all chase the crimnal
    main | paraphrase | raising the alarm about a crime
    partial | vague | shouting
    wrong | misconception | when people cried at a funeral
    wrong | sibling | a man who shouted the news in the village
    contradictory | negation | you had to keep quiet if you saw a crime
    wrong | sibling | throwing rotten veg at criminals
- question: "What is a siege?"
  answer: "When an army surrounds a castle or town and cuts off its supplies until it surrenders."
  answers: |
    correct | paraphrase | you circle the castle so no food gets in and they give up
    main | terse | starving them out
    main | typo | surounding a casle
    main | informal | trap them inside and wait
    partial | vague | a type of attack
    wrong | sibling | a machine that throws rocks at a castle
    wrong | sibling | a battle in an open field
    contradictory | antonym | when an army brings supplies to a castle to help it
    wrong | near_word | thing you drain flour with
- question: "Why were round towers better than square ones?"
  answer: "They had no corners, which were weak points that could be undermined; missiles also tended to glance off."
  answers: |
    correct | paraphrase | no corners to dig under and rocks bounce away
    main | terse | no weak corners
    main | typo | harder to colapse by tunneling
    main | informal | boulders deflect off the curve
    partial | vague | they were better at defending
    wrong | on_topic | they looked more expensive
    contradictory | antonym | they had more corners
    contradictory | converse | square ones were harder to undermine
    wrong | misconception | they were quicker to build
- question: "What did guilds do in medieval towns?"
  answer: "They were associations of craftsmen that controlled a trade, setting prices and standards and training apprentices."
  answers: |
    correct | paraphrase | groups of people with the same job who made rules on quality and price and taught beginners
    main | informal | made the rules for a craft
    main | typo | checked the work was good qualaty and fair price
    main | example | like a club for all the bakers that decided who could sell bread
    partial | vague | they were groups
    wrong | near_word | guarded the town gates
    wrong | on_topic | collected rubbish off the streets
    contradictory | negation | let anyone sell anything at any price
    wrong | near_word | covered things in gold
- question: "Why did farmers leave one field fallow each year?"
  answer: "To let the soil recover its nutrients so later crops grew well."
  answers: |
    correct | paraphrase | so the ground gets its goodness back for next time
    main | terse | to rest the soil
    main | typo | so it gets fertil agen
    main | informal | or the earth would get worn out
    partial | vague | its better for it
    wrong | misconception | so the farmers could have a rest
    contradictory | antonym | to use up the nutrients in the soil
    wrong | on_topic | they didnt have enough seeds
    wrong | echo | so nothing was planted in it
- question: "According to medieval doctors who followed Galen, what caused illness?"
  answer: "An imbalance of the four humours (blood, phlegm, yellow bile and black bile)."
  answers: |
    correct | paraphrase | your 4 body liquids werent even
    correct | typo | humers out of balence
    main | example | too much blood or too much bile
    main | informal | having too much of one humour
    partial | extra_only | blood and phlegm
    wrong | misconception | not having a sense of humour
    wrong | sibling | germs
    contradictory | antonym | the four humours being in balance
    wrong | sibling | witches putting a curse on you
- question: "What does it mean to be excommunicated?"
  answer: "To be expelled from the Church by the Pope or a bishop, which people believed meant going to hell."
  answers: |
    correct | paraphrase | thrown out of the church so you cant get to heaven
    main | informal | kicked out of church
    main | typo | band from being a catholic
    main | paraphrase | the pope cuts you off
    partial | extra_only | you go to hell
    wrong | near_word | to have your head cut off
    wrong | sibling | to be expelled from the country
    contradictory | antonym | to be welcomed into the Church by the Pope
    wrong | near_word | lose your phone signal
- question: "What was the Harrying of the North?"
  answer: "William's brutal punishment of northern rebels in 1069-70. His army burned villages and destroyed crops and animals, causing famine."
  answers: |
    correct | paraphrase | william got revenge for a rebellion by torching homes and food so people starved
    main | informal | normans burnt everything up north
    main | typo | willium destroyd the farms in yorkshire
    main | paraphrase | when the king wiped out the area that rebelled
    partial | extra_only | a famine
    contradictory | reversal | when northerners burned william's villages
    wrong | near_word | when harold marched north
    wrong | on_topic | william building cathedrals in the north
    wrong | junk | harry potter
- question: "Why must historians be careful when using the Bayeux Tapestry?"
  answer: "It was made for the Normans (probably for Bishop Odo), so it is likely to be biased in William's favour."
  answers: |
    correct | paraphrase | the winners ordered it so it takes their side
    main | terse | its biased
    main | typo | only shows the normans point of veiw
    main | informal | might be made to make william look good
    partial | vague | it could be wrong
    wrong | misconception | its very old and might rip
    contradictory | reversal | it was made for the Saxons so it is biased in Harold's favour
    wrong | on_topic | it is 70 metres long
    contradictory | negation | its completely neutral
- question: "Which weapon helped the English to win at Agincourt?"
  answer: "The longbow"
  answers: |
    correct | typo | long bow
    correct | extra | longbows because they could shoot about 10 arrows a minute
    main | paraphrase | bow and arrow
    main | informal | really big bows
    partial | vague | something you shoot
    wrong | sibling | the crossbow
    wrong | sibling | cannon
    wrong | near_word | longsword
    contradictory | guesses | pike or longbow or cannon
- question: "What was the House of Wisdom in Baghdad?"
  answer: "A great library and centre of learning where scholars translated Greek, Persian and Indian books into Arabic."
  answers: |
    correct | paraphrase | place full of books where clever people studied and put foreign texts in arabic
    main | terse | a library
    main | typo | were scolars went to study
    main | informal | kind of like a university
    partial | vague | a famous building
    wrong | sibling | the main mosque
    wrong | on_topic | the palace where the caliph slept
    contradictory | antonym | where they burned all the greek books to stop people learning
    wrong | echo | a wise house in baghdad
- question: "What was the Silk Road?"
  answer: "A network of trade routes linking China with the Middle East and Europe, along which goods and ideas travelled."
  answers: |
    correct | paraphrase | paths merchants took between china and europe spreading products and beliefs
    main | terse | a trade route
    main | typo | how traiders got stuff from asia to the west
    main | informal | the way they went to sell silk and spices to other countrys
    partial | vague | a long road
    wrong | misconception | a road made of silk
    contradictory | wrong_detail | a trade route linking europe with america
    wrong | sibling | a wall to protect China
    wrong | on_topic | where silkworms live
- question: "Why was the Mongol army so hard to defeat?"
  answer: "Its soldiers were expert mounted archers, so it could move very fast and attack from a distance."
  answers: |
    correct | paraphrase | they shot arrows while riding so they were quick and stayed out of reach
    main | terse | horse archers
    main | typo | realy fast on there horses
    main | informal | could fire bows from horseback
    partial | vague | they were skilled
    wrong | misconception | they had war elephants and thick stone castles
    contradictory | antonym | they were slow foot soldiers who fought close up
    wrong | on_topic | genghis khan had lots of children
    wrong | echo | no one could beat them
- question: "Which two goods made the empire of Mali rich?"
  answer: "Gold and salt, traded across the Sahara."
  answers: |
    correct | terse | salt and gold
    correct | typo | gold n sault
    correct | extra | they taxed the gold and salt that camels took over the desert
    partial | one_of_two | gold
    partial | extra_only | trading across the sahara
    contradictory | wrong_detail | gold and oil
    wrong | sibling | silk and tea
    contradictory | wrong_detail | silver and salt
    wrong | on_topic | mansa musa
- question: "What were the Wars of the Roses?"
  answer: "Civil wars between the houses of Lancaster and York over who should be king of England (1455-85)."
  answers: |
    correct | paraphrase | yorkists v lancastrians fighting for the crown
    main | terse | york against lancaster
    main | typo | two familys fiting for the throne
    main | informal | english civil war about who gets to be king
    partial | vague | some battles in the 1400s
    wrong | sibling | wars between England and France over who should be king
    wrong | misconception | a fight about flowers
    wrong | sibling | roundheads against cavaliers
    contradictory | reversal | york and lancaster teaming up against scotland
- question: "What was chivalry?"
  answer: "The code of behaviour for knights: to be brave, loyal and courteous and to protect the weak."
  answers: |
    correct | paraphrase | rules saying a knight must have courage, manners and look after people
    main | terse | knights code
    main | typo | how nights were suposed to act
    main | informal | being honourable and polite to ladies
    partial | vague | something knights had
    wrong | near_word | soldiers on horses
    wrong | sibling | the designs on a knights shield
    contradictory | antonym | knights being cruel to the weak
    wrong | sibling | a contest with lances
- question: "What is the difference between a monk and a friar?"
  answer: "Monks lived apart from the world in a monastery; friars travelled about preaching to ordinary people."
  answers: |
    correct | paraphrase | friars went out and taught the public but monks stayed in the abbey
    main | terse | monks stay in, friars go out
    main | typo | a frier moves arownd and a munk dosent
    main | informal | friars werent shut away in one place
    partial | vague | they lived in different places
    contradictory | reversal | friars lived apart in a monastery and monks travelled about
    wrong | misconception | a friar does the cooking
    wrong | sibling | monks are men and friars are women
    wrong | on_topic | they both prayed a lot
- question: "Why did Edward I build castles such as Conwy and Harlech?"
  answer: "To keep control of Wales after conquering it, by housing troops and intimidating the Welsh."
  answers: |
    correct | paraphrase | to hold on to wales with soldiers there and frighten the locals
    main | terse | control the welsh
    main | typo | to stop wales rebeling
    main | informal | show the welsh whos boss
    partial | vague | to be safe
    contradictory | wrong_detail | to keep control of Scotland after conquering it
    contradictory | antonym | to help the welsh stay independent
    wrong | on_topic | for holidays by the sea
    wrong | on_topic | they had two rings of walls
- question: "What is a relic?"
  answer: "A body part or belonging of a saint, believed to have the power to work miracles."
  answers: |
    correct | paraphrase | bit of a holy person or something they owned that could heal you
    main | example | a saints bone
    main | typo | somthing that belongd to jesus or a saint
    main | informal | holy object left from a dead saint
    partial | extra_only | it does miracles
    wrong | sibling | a journey to see a saint
    wrong | sibling | a pardon you buy from the church
    wrong | wrong_detail | a painting of a king
    wrong | non_answer | cant remember sorry
- question: "Why were books so expensive before printing?"
  answer: "Each one had to be copied out by hand, usually by monks, which took months."
  answers: |
    correct | paraphrase | someone had to handwrite every copy and it took ages
    main | terse | handwritten
    main | typo | munks had to rite them all out
    main | informal | took forever to make just one
    partial | extra_only | monks
    wrong | on_topic | most people couldnt read
    contradictory | antonym | they were copied quickly by machines
    wrong | misconception | the king put a tax on reading
    wrong | echo | they cost a lot of money back then
