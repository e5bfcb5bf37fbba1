# Model-written and model-labelled.
- question: "Why did the ancient Egyptians mummify their dead?"
  answer: "They believed the soul would need its body in the afterlife, so the body had to be preserved. The process took about 70 days."
  answers: |
    correct | paraphrase | to stop the body rotting so there spirit could use it in the next world
    main | terse | for the afterlife
    main | typo | so thay cud live agen after they died
    partial | extra_only | it took 70 days
    partial | vague | because of what they believed
    wrong | misconception | to scare robbers away from the tomb
    wrong | on_topic | they rapped them in bandiges
    contradictory | antonym | so the body would rot quicker and not go to the afterlife
    contradictory | negation | they didnt believe in an afterlife it was just for the smell
- question: "What was kept in canopic jars?"
  answer: "The dead person's organs (liver, lungs, stomach and intestines)."
  answers: |
    correct | paraphrase | the insides of the mummy like lungs and liver
    correct | terse | organs
    main | informal | guts
    main | typo | there intestins and stomack
    partial | vague | stuff from the mummy
    wrong | misconception | the dead persons ashes
    wrong | wrong_detail | the dead person's jewellery
    wrong | on_topic | food and wine for them to have on the journey
    contradictory | guesses | gold or organs or perfume
- question: "Why was the yearly flood of the Nile useful to Egyptian farmers?"
  answer: "When the water went down it left a layer of black silt, which made the land fertile for crops."
  answers: |
    correct | paraphrase | the mud it dumped made the soil rich so plants grew
    main | terse | good soil
    main | typo | it helpt the crops gro by giving them nutreants
    main | informal | it put mud on the fields thats really good for growing
    partial | extra_only | it was black
    partial | vague | it helped the land
    wrong | on_topic | they could sail boats on it and go fishing
    contradictory | antonym | it left a layer of silt which made the land infertile
    contradictory | reversal | it washed all the good soil away
- question: "What is a pharaoh?"
  answer: "A ruler of ancient Egypt, who was thought to be a living god."
  answers: |
    correct | paraphrase | the egyptian king, people worshipped him as a god
    main | terse | a king
    main | typo | the leeder of ejipt
    main | informal | like the person in charge of all egypt
    partial | vague | an important egyptian
    wrong | sibling | a priest of ancient Egypt
    wrong | wrong_detail | a ruler of ancient Rome
    wrong | sibling | a big triangle tomb
    contradictory | antonym | a slave in ancient egypt
- question: "What does an archaeologist do?"
  answer: "Digs up and studies objects and remains to find out how people lived in the past."
  answers: |
    correct | paraphrase | finds buried old things and works out what life used to be like
    main | informal | digs up old stuff
    main | typo | looks for artifacs in the grownd
    main | example | finds things like roman pots and bones under the soil
    partial | terse | digs
    partial | vague | studies things
    wrong | near_word | designs buildings for people to live in
    wrong | sibling | studies the stars and planets
    contradictory | reversal | buries objects so people in the future can find them
- question: "What does 'prehistoric' mean?"
  answer: "From the time before written records, e.g. the Stone Age."
  answers: |
    correct | paraphrase | before people could write anything down
    correct | typo | befor riting was invented
    correct | contrast | not just old, its from when nobody kept written history
    main | terse | no writing yet
    partial | vague | a really long time ago
    partial | extra_only | cavemen
    wrong | misconception | a type of dinosaur
    contradictory | antonym | from the time after written records
    wrong | on_topic | when the romans ruled britain
- question: "How did hunter-gatherers get their food? Give two ways."
  answer: "They killed wild animals (or fished) and collected wild plants such as berries, nuts and roots."
  answers: |
    correct | paraphrase | speared deer and picked fruit
    correct | typo | fishing and forijing
    correct | reorder | find berrys, catch animals
    main | informal | chased mammoths and looked in bushes for nuts
    partial | one_of_two | they killed wild animals
    partial | one_of_two | picking berries and nuts
    wrong | misconception | they grew wheat and kept cows
    wrong | on_topic | cooked it on a fire
    contradictory | wrong_detail | they killed their farm animals and collected the plants they had sown
- question: "Why did people begin to settle in one place in the Neolithic period?"
  answer: "They had started farming. Crops and animals needed looking after and gave a steady food supply, so there was no need to follow the herds."
  answers: |
    correct | paraphrase | they grew there own food and had to tend it so didnt have to chase animals about
    main | terse | farming
    main | typo | they lernt to grow crops
    main | technical | because agriculture began
    partial | vague | it was easier
    partial | vague | food
    wrong | on_topic | they got tired of walking and their feet hurt
    contradictory | antonym | because they had stopped farming
    wrong | echo | they settled down and stayed in the same place
- question: "Which two metals are mixed to make bronze?"
  answer: "Copper and tin"
  answers: |
    correct | reorder | tin + copper
    correct | typo | coper n tin
    correct | extra | mostly copper with a little bit of tin melted in
    partial | one_of_two | copper
    partial | one_of_two | tin and something else
    contradictory | wrong_detail | copper and zinc
    wrong | sibling | gold and silver
    contradictory | wrong_detail | iron and tin
    contradictory | guesses | copper iron tin or lead
- question: "Why did Iron Age people build their forts on hills?"
  answer: "For defence: they could see enemies coming from far away and attackers had to climb."
  answers: |
    correct | paraphrase | you can spot raiders early and its hard to fight going up a slope
    main | terse | protection
    main | typo | to see the enimy coming
    main | informal | harder for baddies to get them
    partial | vague | you can see far
    wrong | on_topic | thats where the iron was
    wrong | misconception | to be nearer to their gods
    contradictory | antonym | so it was easier for attackers to reach them
    contradictory | reversal | so enemies could see them coming
- question: "Why did the Romans build straight roads?"
  answer: "A straight line is the shortest route, so soldiers, messages and supplies could move quickly around the empire."
  answers: |
    correct | paraphrase | less distance so the army and its goods got there faster
    main | terse | quicker
    main | typo | so solders cud get places fast
    main | informal | its the shortest way
    partial | extra_only | for soldiers
    partial | vague | to get to places
    wrong | misconception | they didnt know how to make corners
    wrong | on_topic | they were made of layers of stone and gravel
    contradictory | antonym | to slow the soldiers and supplies down
- question: "What was an aqueduct for?"
  answer: "Carrying fresh water into towns from springs or rivers, often along a channel on top of arches."
  answers: |
    correct | paraphrase | bringing clean water from the hills to the city
    main | terse | moving water
    main | typo | it carrys warter
    main | informal | like a bridge that gets water to peoples baths
    partial | extra_only | it had big arches
    partial | vague | water
    wrong | sibling | carrying people and carts over a river
    contradictory | reversal | taking dirty water away from towns
    wrong | sibling | heating the floor
- question: "What was a hypocaust?"
  answer: "Roman underfloor heating. Hot air from a furnace flowed between pillars of tiles below the floor."
  answers: |
    correct | paraphrase | a fire sent warm air under the ground of the room to heat it
    main | terse | central heating
    main | typo | it kept the flor warm
    main | informal | how romans warmed up there houses from underneath
    partial | extra_only | pillars of tiles
    wrong | near_word | when millions of jews were killed
    wrong | sibling | a roman floor picture made of tiles
    contradictory | antonym | it blew cold air under the floor to cool the house
    wrong | non_answer | we havnt done this
- question: "Why was Hadrian's Wall built?"
  answer: "To guard the northern border of Roman Britain against the tribes beyond it (and to control who crossed)."
  answers: |
    correct | paraphrase | to defend the top edge of their land from the picts
    main | informal | keep the scots out
    main | typo | to stop invaiders from the north
    main | terse | defence from the tribes
    partial | vague | for safety
    wrong | wrong_detail | to keep the vikings out
    wrong | echo | because hadrian wanted a wall
    contradictory | reversal | the northern tribes built it to keep the romans out
    wrong | on_topic | it is 73 miles long and made of stone
- question: "Who was Boudicca?"
  answer: "Queen of the Iceni tribe, who led a revolt against the Romans in AD 60 or 61."
  answers: |
    correct | paraphrase | the iceni ruler that rose up against rome
    main | informal | a celtic lady who fought the romans
    main | typo | a worrier queen who rebeld against romans
    main | extra | she battled the roman army and burnt london down
    partial | vague | a woman with red hair in a tribe
    contradictory | reversal | a roman queen who crushed the iceni revolt
    wrong | wrong_detail | a queen who led a revolt against the Normans
    wrong | sibling | queen of egypt
    contradictory | antonym | queen who helped the romans invade
- question: "Why did the Roman army leave Britain in about AD 410?"
  answer: "Rome itself was under attack from tribes such as the Goths, so the soldiers were needed to defend it."
  answers: |
    correct | paraphrase | barbarians were invading back home and they had to go protect it
    main | terse | to defend rome
    main | typo | italy was beeing atacked
    main | informal | they were needed for fighting in their own country
    partial | vague | they had other things to do
    wrong | misconception | the weather was too cold and rainy
    wrong | misconception | boudicca beat them
    contradictory | reversal | they went off to help the goths attack rome
    wrong | wrong_detail | Britain was under attack from the Normans
- question: "Why did Vikings raid monasteries?"
  answer: "Monasteries held gold and silver treasures and were poorly defended, as monks had no weapons."
  answers: |
    correct | paraphrase | loads of valuables and nobody guarding them
    main | terse | for the gold
    main | typo | to steel tresure
    main | informal | monks couldnt fight back so it was easy to rob
    partial | vague | they wanted things
    wrong | misconception | they wanted to become monks
    wrong | on_topic | they came in longships with axes
    contradictory | antonym | they were well defended and had lots of weapons
    contradictory | reversal | to get back the treasure the monks had stolen off them
- question: "How did the shape of a longship help the Vikings to raid inland?"
  answer: "Its shallow hull meant it could sail up rivers and land on beaches."
  answers: |
    correct | paraphrase | didnt sit deep in the water so it could go along rivers or right onto the sand
    main | terse | could go up rivers
    main | typo | it flotes in shalow water
    main | informal | flat bottom so it dosent get stuck in streams
    partial | vague | it was a good shape for sailing in places
    wrong | on_topic | the dragon head scared people
    contradictory | antonym | its deep hull meant it could sail up rivers
    wrong | misconception | it had wheels
    contradictory | negation | it couldnt go in shallow water
- question: "What was the Danelaw?"
  answer: "The part of northern and eastern England that was ruled by the Vikings."
  answers: |
    correct | paraphrase | the north and east bit of england the danes controlled
    main | terse | viking land in england
    main | typo | the aria of britan vikings got to keep
    main | informal | the vikings half of the country
    partial | vague | an area of england
    wrong | sibling | money paid to the vikings to go away
    contradictory | reversal | the part of England that was ruled by the Saxons
    wrong | misconception | a rule that said you cant steal
    wrong | on_topic | where the vikings came from
- question: "In Anglo-Saxon law, what was wergild?"
  answer: "Money paid to the family of someone who had been killed or injured. The amount depended on the victim's rank."
  answers: |
    correct | paraphrase | compensation to the relatives if you murder someone, more if they were important
    main | informal | a fine for killing somebody
    main | typo | you pay there famly if you hurt them
    main | terse | blood money
    partial | vague | money
    partial | extra_only | it depended on your rank
    contradictory | reversal | money the victims family paid to the killer
    wrong | sibling | holding a hot iron to see if your guilty
    wrong | near_word | a man who turns into a wolf
- question: "What were runes?"
  answer: "The letters of the Viking and Anglo-Saxon alphabet, made of straight lines so they were easy to carve."
  answers: |
    correct | paraphrase | viking letters with no curves so you can scratch them in wood
    main | terse | viking writing
    main | typo | there alfabet
    main | informal | symbols they used to spell words
    partial | extra_only | straight lines
    wrong | near_word | old broken down buildings
    wrong | sibling | viking stories about heroes
    wrong | wrong_detail | the coins of the Vikings and Anglo-Saxons
    wrong | junk | runes runes runes
- question: "What was the main difference between Athens and Sparta?"
  answer: "Athens valued learning, the arts and democracy, whereas Sparta was organised around its army and war."
  answers: |
    correct | paraphrase | spartans were all about fighting, athenians liked education and voting
    main | terse | sparta war athens learning
    main | typo | athens was brainy and sparta was solders
    main | informal | in sparta you train to fight but in athens you study
    partial | one_of_two | sparta had an army
    contradictory | reversal | Sparta valued learning and the arts, Athens was organised around war
    wrong | on_topic | they were both in greece
    wrong | misconception | one was greek and one was roman
    partial | vague | they cared about different things
- question: "Why were the ancient Olympic Games held?"
  answer: "As a religious festival to honour Zeus, king of the gods."
  answers: |
    correct | paraphrase | a holy celebration for zeus
    main | terse | for zues
    main | informal | to please the gods
    main | typo | to worshipp there main god
    partial | vague | it was a festival
    wrong | misconception | to win gold medals
    contradictory | wrong_detail | as a religious festival to honour Poseidon
    wrong | on_topic | every four years at olympia
    contradictory | negation | nothing to do with the gods, just for exercise
- question: "In the legend, how did the Greeks get inside Troy?"
  answer: "Soldiers hid inside a giant wooden horse, which the Trojans took for a gift and pulled into the city."
  answers: |
    correct | paraphrase | they were in a big fake horse and the trojans brought it in thinking it was a present
    main | terse | wooden horse
    main | typo | hid in a hors
    main | informal | the trojan horse trick
    partial | vague | they tricked them
    wrong | wrong_detail | they rode in on horses
    contradictory | reversal | the trojans hid in a horse and the greeks pulled it in
    wrong | on_topic | climbed over the walls with ladders at night
    wrong | wrong_detail | soldiers hid inside a giant wooden ship
- question: "Why did the Great Fire of London spread so quickly? Give two reasons."
  answer: "Any two of: houses were made of wood / were packed close together / strong wind / a long dry summer / no proper fire brigade."
  answers: |
    correct | terse | wooden houses and windy
    correct | typo | the bildings were tuching and it hadnt raind for ages
    correct | paraphrase | no firemen and everything was timber
    main | informal | wood, squashed together
    partial | one_of_two | the houses were made of wood
    partial | one_of_two | it was very very windy that night
    wrong | on_topic | it started in a bakery in pudding lane
    contradictory | antonym | houses were brick and far apart
    wrong | on_topic | samuel pepys buried his cheese
- question: "Why is Samuel Pepys important to historians?"
  answer: "He kept a diary, which gives an eyewitness account of the Plague and the Great Fire of London."
  answers: |
    correct | paraphrase | he saw the fire and plague himself and wrote it all in his journal
    main | terse | his diary
    main | typo | he rote a dairy about the fire
    main | informal | he wrote down what happened
    partial | vague | he was alive then
    wrong | misconception | he started the great fire
    wrong | sibling | he designed st pauls after the Great Fire of London
    contradictory | negation | he never wrote anything down
    wrong | on_topic | he had a wig
- question: "What was Guy Fawkes planning to do in 1605?"
  answer: "Blow up the Houses of Parliament with gunpowder in order to kill King James I."
  answers: |
    correct | paraphrase | explode parliament with the king in it
    main | terse | kill the king
    main | typo | blow up parlement
    main | informal | set off barrels under the government building
    partial | extra_only | use gunpowder
    wrong | wrong_detail | blow up buckingham palace
    contradictory | antonym | stop the plotters and save King James
    wrong | misconception | invent fireworks for bonfire night
    contradictory | wrong_detail | blow up parliament to kill queen victoria
- question: "How did Florence Nightingale improve the army hospital at Scutari?"
  answer: "She made it cleaner (scrubbed wards, fresh bedding, hand washing), so fewer soldiers died of disease."
  answers: |
    correct | paraphrase | better hygiene meant less men died from infections
    main | terse | cleaned it
    main | typo | she woshed evrything and changed the sheets
    main | informal | got rid of all the dirt and germs
    partial | vague | she made it nicer
    wrong | on_topic | she was called the lady with the lamp
    wrong | misconception | she invented antibiotics
    contradictory | antonym | she made it cleaner so more soldiers died of disease
    wrong | echo | she improved the hospital for the army
- question: "Why were small children used as chimney sweeps in Victorian times?"
  answer: "They were little enough to climb up the narrow flues. They were also cheap."
  answers: |
    correct | paraphrase | they could squeeze up the chimney and you hardly had to pay them
    main | terse | they fit
    main | typo | adults wer to big to get in
    main | informal | tiny so they can get up the gap
    partial | vague | they were good at it
    wrong | misconception | it was a punishment for being naughty at school
    wrong | on_topic | they got covered in soot and it made them cough
    contradictory | antonym | they cost more and were too big for the flues
    wrong | echo | because they were used to sweep chimneys
- question: "What was a workhouse?"
  answer: "A place where very poor people were given food and a bed in return for hard work. Families were split up and conditions were deliberately harsh."
  answers: |
    correct | paraphrase | where you went with no money, you did horrible jobs for meals and shelter and got separated from your mum
    main | informal | where poor people lived and had to work
    main | typo | were homless people go to do jobs for food
    main | paraphrase | a last resort home for the poor
    partial | extra_only | families got split up
    partial | vague | a horrible place
    wrong | echo | a house where you work
    contradictory | antonym | a place where very rich people were given food and a bed
    wrong | sibling | a prison for murderers
- question: "Why were children evacuated in the Second World War?"
  answer: "To keep them safe from air raids. They were sent from the cities to the countryside, which was less likely to be bombed."
  answers: |
    correct | paraphrase | towns were getting bombed so they went to villages where it was safer
    main | terse | because of the bombs
    main | typo | so they dont get bomed
    main | informal | the blitz made it too dangerous at home
    partial | extra_only | they went to the countryside
    wrong | misconception | to work on farms as there were no men
    contradictory | reversal | the countryside was being bombed so they were sent to the cities
    wrong | on_topic | they wore a label and took a gas mask
    wrong | wrong_detail | to keep them safe from the plague
- question: "What was rationing?"
  answer: "Limiting how much food and other goods each person could buy, so that scarce supplies were shared fairly."
  answers: |
    correct | paraphrase | everyone only got a set amount so there was enough to go round
    main | informal | you could only have a certain amount of food
    main | typo | a limmit on wat you can buy
    main | example | like only being allowed one egg a week
    partial | vague | to do with food in the war
    wrong | on_topic | growing your own vegetables in the garden
    contradictory | antonym | each person could buy as much food as they liked
    wrong | near_word | thinking sensibly
    wrong | misconception | when they gave all the food to the germans
- question: "Why did people cover their windows during the blackout?"
  answer: "So that no light showed to guide enemy bombers to towns at night."
  answers: |
    correct | paraphrase | german pilots wouldnt see the lights and know where to drop bombs
    main | terse | so planes cant see them
    main | typo | so the bommers cudnt find the city
    main | informal | hide the town from the enemy in the sky
    partial | incomplete | to keep the light in
    wrong | misconception | to stop the gas getting in
    wrong | on_topic | so the glass wouldnt smash on them
    contradictory | antonym | so the light would guide the bombers
    contradictory | reversal | so they couldn't see the enemy bombers
- question: "What does 'chronological order' mean?"
  answer: "Arranged by when things happened, from earliest to latest."
  answers: |
    correct | paraphrase | oldest thing first then up to the newest
    correct | terse | time order
    correct | typo | in the order they happend
    main | informal | by date
    partial | vague | putting things in a line
    wrong | sibling | arranged from a to z
    wrong | wrong_detail | arranged from smallest to biggest
    contradictory | negation | in any order it doesnt matter when
    wrong | echo | when its in order chronologically
- question: "Fill the gap: an object made by people in the past is called an ______."
  answer: "artefact"
  answers: |
    correct | typo | artifact
    correct | typo | artyfact
    correct | paraphrase | an historical artefact
    main | paraphrase | relic
    partial | vague | old thing
    wrong | sibling | fossil
    wrong | sibling | archaeologist
    wrong | near_word | article
    contradictory | guesses | fossil, artefact or archive
- question: "What did the Maya use cacao beans for? Give two uses."
  answer: "To make a bitter chocolate drink, and as money."
  answers: |
    correct | terse | drinks and currency
    correct | typo | hot choclate and to by things with
    correct | reorder | paying people, also they drank it
    main | informal | chocolate and trading
    partial | one_of_two | making chocolate
    partial | one_of_two | they were like coins
    wrong | misconception | making coffee and baked beans
    wrong | on_topic | they grew on trees in the rainforest
    contradictory | negation | for a drink but never as money
- question: "What were oracle bones used for in Shang China?"
  answer: "Telling the future. A question was carved on the bone, which was heated, and the cracks were read as the ancestors' answer."
  answers: |
    correct | paraphrase | you write a question, burn it and the splits tell you what will happen
    main | terse | fortune telling
    main | typo | to predickt things
    main | informal | asking dead relatives questions
    partial | extra_only | they heated them up
    wrong | on_topic | making tools and weapons
    wrong | misconception | telling the time
    wrong | on_topic | they came from oxen and turtles
    wrong | non_answer | dunno
- question: "Why did so many people die when the Titanic sank?"
  answer: "There were not enough lifeboats for everyone on board, and the sea was freezing."
  answers: |
    correct | paraphrase | too few boats so they ended up in icy water
    main | terse | not enough lifeboats
    main | typo | they frose in the water
    main | informal | only about half could fit in the little boats
    partial | vague | they werent prepared
    wrong | misconception | sharks ate them
    contradictory | antonym | there were more than enough lifeboats and the sea was warm
    wrong | on_topic | it was going to new york on its first trip
    wrong | wrong_detail | the ship was on fire
- question: "What is a nomad?"
  answer: "Someone with no fixed home who moves from place to place, often to find food or grazing."
  answers: |
    correct | paraphrase | a person who keeps travelling and doesnt settle
    correct | typo | sombody who dosnt live in one place they move arownd
    main | terse | always moving about
    main | informal | they follow the animals and take there tent with them
    partial | vague | someone who looks for food
    contradictory | antonym | someone with a fixed home who stays in one place
    wrong | near_word | someone who isnt angry
    wrong | sibling | a person who lives alone in a cave
    wrong | sibling | farmer
- question: "What was papyrus used for?"
  answer: "Writing on. It was a kind of paper made from reeds that grew by the Nile."
  answers: |
    correct | paraphrase | egyptian paper made out of a river plant
    main | terse | paper
    main | typo | to rite on
    main | example | scribes put hieroglyphics on it
    partial | extra_only | it came from reeds
    wrong | wrong_detail | it was the ink they wrote with
    wrong | on_topic | wrapping up mummys
    wrong | sibling | a language spoken by the Nile
    contradictory | negation | not for writing, it was only a decoration
