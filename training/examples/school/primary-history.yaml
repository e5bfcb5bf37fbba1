# Model-written and model-labelled.
- question: "Why did the ancient Egyptians mummify their dead?"
  answer: "They believed the soul would need its body in the afterlife, so the body had to be preserved. The process took about 70 days."
  answers: |
    wrong | on_topic | they rapped them in bandiges
    contradictory | negation | they didnt believe in an afterlife it was just for the smell
    wrong | misconception | so thay cud scare peple at nite
    contradictory | antonym | so the body would rot quicker and not go to the afterlife
    wrong | misconception | to scare robbers away from the tomb
    partial | extra_only | it took 70 days
    correct | paraphrase | to stop the body rotting so there spirit could use it in the next world
    partial | vague | because of what they believed
    main | terse | for the afterlife
    main | typo | so thay cud live agen after they died
- question: "What was kept in canopic jars?"
  answer: "The dead person's organs (liver, lungs, stomach and intestines)."
  answers: |
    partial | vague | stuff from the mummy
    contradictory | guesses | gold or organs or perfume
    main | informal | guts
    wrong | wrong_detail | the dead person's jewellery
    wrong | misconception | the dead persons ashes
    wrong | sibling | perfewm and oyl
    correct | paraphrase | the insides of the mummy like lungs and liver
    wrong | on_topic | food and wine for them to have on the journey
    correct | terse | organs
    main | typo | there intestins and stomack
- question: "Why was the yearly flood of the Nile useful to Egyptian farmers?"
  answer: "When the water went down it left a layer of black silt, which made the land fertile for crops."
  answers: |
    contradictory | antonym | it left a layer of silt which made the land infertile
    contradictory | reversal | it washed all the good soil away
    wrong | on_topic | they could sail boats on it and go fishing
    wrong | on_topic | it drownd the crocadiles
    partial | vague | it helped the land
    correct | paraphrase | the mud it dumped made the soil rich so plants grew
    main | typo | it helpt the crops gro by giving them nutreants
    main | terse | good soil
    main | informal | it put mud on the fields thats really good for growing
    partial | extra_only | it was black
- question: "What is a pharaoh?"
  answer: "A ruler of ancient Egypt, who was thought to be a living god."
  answers: |
    wrong | sibling | a big triangle tomb
    main | typo | the leeder of ejipt
    contradictory | antonym | a slave in ancient egypt
    main | terse | a king
    partial | vague | an important egyptian
    correct | paraphrase | the egyptian king, people worshipped him as a god
    wrong | sibling | a priest of ancient Egypt
    wrong | sibling | a mumy
    main | informal | like the person in charge of all egypt
    wrong | wrong_detail | a ruler of ancient Rome
- question: "What does an archaeologist do?"
  answer: "Digs up and studies objects and remains to find out how people lived in the past."
  answers: |
    main | typo | looks for artifacs in the grownd
    correct | paraphrase | finds buried old things and works out what life used to be like
    partial | terse | digs
    wrong | sibling | bilds howses
    wrong | near_word | designs buildings for people to live in
    wrong | sibling | studies the stars and planets
    main | informal | digs up old stuff
    partial | vague | studies things
    main | example | finds things like roman pots and bones under the soil
    contradictory | reversal | buries objects so people in the future can find them
- question: "What does 'prehistoric' mean?"
  answer: "From the time before written records, e.g. the Stone Age."
  answers: |
    main | terse | no writing yet
    wrong | wrong_detail | befor the viktorians
    partial | vague | a really long time ago
    correct | paraphrase | before people could write anything down
    correct | contrast | not just old, its from when nobody kept written history
    partial | extra_only | cavemen
    contradictory | antonym | from the time after written records
    correct | typo | befor riting was invented
    wrong | on_topic | when the romans ruled britain
    wrong | misconception | a type of dinosaur
- question: "How did hunter-gatherers get their food? Give two ways."
  answer: "They killed wild animals (or fished) and collected wild plants such as berries, nuts and roots."
  answers: |
    correct | paraphrase | speared deer and picked fruit
    correct | typo | fishing and forijing
    partial | one_of_two | picking berries and nuts
    wrong | on_topic | cooked it on a fire
    partial | one_of_two | they killed wild animals
    wrong | on_topic | thay cookt it and ate it
    correct | reorder | find berrys, catch animals
    main | informal | chased mammoths and looked in bushes for nuts
    wrong | misconception | they grew wheat and kept cows
    contradictory | wrong_detail | they killed their farm animals and collected the plants they had sown
- question: "Why did people begin to settle in one place in the Neolithic period?"
  answer: "They had started farming. Crops and animals needed looking after and gave a steady food supply, so there was no need to follow the herds."
  answers: |
    wrong | on_topic | they got tired of walking and their feet hurt
    wrong | echo | they settled down and stayed in the same place
    main | typo | they lernt to grow crops
    partial | vague | it was easier
    main | technical | because agriculture began
    partial | vague | food
    main | terse | farming
    contradictory | antonym | because they had stopped farming
    correct | paraphrase | they grew there own food and had to tend it so didnt have to chase animals about
    contradictory | antonym | so thay cud folow the herds arownd
- question: "Which two metals are mixed to make bronze?"
  answer: "Copper and tin"
  answers: |
    correct | extra | mostly copper with a little bit of tin melted in
    correct | typo | coper n tin
    contradictory | wrong_detail | iron and tin
    wrong | sibling | gold and silver
    partial | one_of_two | tin and something else
    partial | one_of_two | copper
    correct | reorder | tin + copper
    wrong | sibling | iorn and steal
    contradictory | guesses | copper iron tin or lead
    contradictory | wrong_detail | copper and zinc
- question: "Why did Iron Age people build their forts on hills?"
  answer: "For defence: they could see enemies coming from far away and attackers had to climb."
  answers: |
    main | terse | protection
    wrong | on_topic | for the fresh air and the veiw
    partial | vague | you can see far
    wrong | misconception | to be nearer to their gods
    main | typo | to see the enimy coming
    contradictory | reversal | so enemies could see them coming
    main | informal | harder for baddies to get them
    correct | paraphrase | you can spot raiders early and its hard to fight going up a slope
    contradictory | antonym | so it was easier for attackers to reach them
    wrong | on_topic | thats where the iron was
- question: "Why did the Romans build straight roads?"
  answer: "A straight line is the shortest route, so soldiers, messages and supplies could move quickly around the empire."
  answers: |
    wrong | misconception | they didnt know how to make corners
    wrong | on_topic | so they lookt neet
    wrong | on_topic | they were made of layers of stone and gravel
    partial | vague | to get to places
    partial | extra_only | for soldiers
    main | terse | quicker
    correct | paraphrase | less distance so the army and its goods got there faster
    main | informal | its the shortest way
    contradictory | antonym | to slow the soldiers and supplies down
    main | typo | so solders cud get places fast
- question: "What was an aqueduct for?"
  answer: "Carrying fresh water into towns from springs or rivers, often along a channel on top of arches."
  answers: |
    wrong | sibling | carrying people and carts over a river
    main | informal | like a bridge that gets water to peoples baths
    main | terse | moving water
    correct | paraphrase | bringing clean water from the hills to the city
    partial | extra_only | it had big arches
    wrong | sibling | heating the floor
    main | typo | it carrys warter
    contradictory | reversal | taking dirty water away from towns
    partial | vague | water
    wrong | near_word | keeping fish in like an aqarium
- question: "What was a hypocaust?"
  answer: "Roman underfloor heating. Hot air from a furnace flowed between pillars of tiles below the floor."
  answers: |
    main | terse | central heating
    wrong | near_word | when millions of jews were killed
    partial | extra_only | pillars of tiles
    main | typo | it kept the flor warm
    wrong | sibling | a roman floor picture made of tiles
    correct | paraphrase | a fire sent warm air under the ground of the room to heat it
    contradictory | antonym | it blew cold air under the floor to cool the house
    main | informal | how romans warmed up there houses from underneath
    wrong | sibling | a roman toylet
    wrong | non_answer | we havnt done this
- question: "Why was Hadrian's Wall built?"
  answer: "To guard the northern border of Roman Britain against the tribes beyond it (and to control who crossed)."
  answers: |
    partial | vague | for safety
    main | informal | keep the scots out
    correct | paraphrase | to defend the top edge of their land from the picts
    wrong | wrong_detail | to keep the vikings out
    main | terse | defence from the tribes
    main | typo | to stop invaiders from the north
    wrong | on_topic | to keep the sheap in
    contradictory | reversal | the northern tribes built it to keep the romans out
    wrong | echo | because hadrian wanted a wall
    wrong | on_topic | it is 73 miles long and made of stone
- question: "Who was Boudicca?"
  answer: "Queen of the Iceni tribe, who led a revolt against the Romans in AD 60 or 61."
  answers: |
    main | typo | a worrier queen who rebeld against romans
    wrong | wrong_detail | a vikin qween
    contradictory | antonym | queen who helped the romans invade
    wrong | wrong_detail | a queen who led a revolt against the Normans
    partial | vague | a woman with red hair in a tribe
    main | informal | a celtic lady who fought the romans
    contradictory | reversal | a roman queen who crushed the iceni revolt
    main | extra | she battled the roman army and burnt london down
    correct | paraphrase | the iceni ruler that rose up against rome
    wrong | sibling | queen of egypt
- question: "Why did the Roman army leave Britain in about AD 410?"
  answer: "Rome itself was under attack from tribes such as the Goths, so the soldiers were needed to defend it."
  answers: |
    main | typo | italy was beeing atacked
    partial | vague | they had other things to do
    contradictory | reversal | they went off to help the goths attack rome
    wrong | misconception | the weather was too cold and rainy
    main | informal | they were needed for fighting in their own country
    contradictory | negation | rome was safe so they wernt needed anywere
    wrong | misconception | boudicca beat them
    wrong | wrong_detail | Britain was under attack from the Normans
    main | terse | to defend rome
    correct | paraphrase | barbarians were invading back home and they had to go protect it
- question: "Why did Vikings raid monasteries?"
  answer: "Monasteries held gold and silver treasures and were poorly defended, as monks had no weapons."
  answers: |
    wrong | misconception | they wanted to become monks
    main | informal | monks couldnt fight back so it was easy to rob
    wrong | on_topic | to lern to reed
    contradictory | reversal | to get back the treasure the monks had stolen off them
    correct | paraphrase | loads of valuables and nobody guarding them
    wrong | on_topic | they came in longships with axes
    contradictory | antonym | they were well defended and had lots of weapons
    main | typo | to steel tresure
    main | terse | for the gold
    partial | vague | they wanted things
- question: "How did the shape of a longship help the Vikings to raid inland?"
  answer: "Its shallow hull meant it could sail up rivers and land on beaches."
  answers: |
    correct | paraphrase | didnt sit deep in the water so it could go along rivers or right onto the sand
    main | terse | could go up rivers
    wrong | misconception | it had wheels
    main | informal | flat bottom so it dosent get stuck in streams
    wrong | on_topic | it had sheilds on the side
    contradictory | antonym | its deep hull meant it could sail up rivers
    wrong | on_topic | the dragon head scared people
    partial | vague | it was a good shape for sailing in places
    main | typo | it flotes in shalow water
    contradictory | negation | it couldnt go in shallow water
- question: "What was the Danelaw?"
  answer: "The part of northern and eastern England that was ruled by the Vikings."
  answers: |
    partial | vague | an area of england
    contradictory | reversal | the part of England that was ruled by the Saxons
    wrong | on_topic | where the vikings came from
    wrong | sibling | money paid to the vikings to go away
    main | informal | the vikings half of the country
    main | typo | the aria of britan vikings got to keep
    correct | paraphrase | the north and east bit of england the danes controlled
    main | terse | viking land in england
    wrong | sibling | a viking god calld dane
    wrong | misconception | a rule that said you cant steal
- question: "In Anglo-Saxon law, what was wergild?"
  answer: "Money paid to the family of someone who had been killed or injured. The amount depended on the victim's rank."
  answers: |
    contradictory | reversal | money the victims family paid to the killer
    main | typo | you pay there famly if you hurt them
    correct | paraphrase | compensation to the relatives if you murder someone, more if they were important
    main | terse | blood money
    wrong | near_word | a man who turns into a wolf
    wrong | sibling | holding a hot iron to see if your guilty
    partial | extra_only | it depended on your rank
    wrong | sibling | tax you payed the cherch
    main | informal | a fine for killing somebody
    partial | vague | money
- question: "What were runes?"
  answer: "The letters of the Viking and Anglo-Saxon alphabet, made of straight lines so they were easy to carve."
  answers: |
    wrong | junk | runes runes runes
    partial | extra_only | straight lines
    wrong | wrong_detail | the coins of the Vikings and Anglo-Saxons
    main | informal | symbols they used to spell words
    main | terse | viking writing
    wrong | near_word | old broken down buildings
    wrong | sibling | viking wepons
    main | typo | there alfabet
    wrong | sibling | viking stories about heroes
    correct | paraphrase | viking letters with no curves so you can scratch them in wood
- question: "What was the main difference between Athens and Sparta?"
  answer: "Athens valued learning, the arts and democracy, whereas Sparta was organised around its army and war."
  answers: |
    contradictory | reversal | Sparta valued learning and the arts, Athens was organised around war
    wrong | on_topic | they were both in greece
    main | typo | athens was brainy and sparta was solders
    contradictory | reversal | athens was solders and sparta was brainy
    correct | paraphrase | spartans were all about fighting, athenians liked education and voting
    partial | one_of_two | sparta had an army
    main | terse | sparta war athens learning
    wrong | misconception | one was greek and one was roman
    main | informal | in sparta you train to fight but in athens you study
    partial | vague | they cared about different things
- question: "Why were the ancient Olympic Games held?"
  answer: "As a religious festival to honour Zeus, king of the gods."
  answers: |
    wrong | misconception | to win gold medals
    main | typo | to worshipp there main god
    wrong | on_topic | every four years at olympia
    main | informal | to please the gods
    contradictory | negation | nothing to do with the gods, just for exercise
    wrong | on_topic | to get fitt
    main | terse | for zues
    partial | vague | it was a festival
    correct | paraphrase | a holy celebration for zeus
    contradictory | wrong_detail | as a religious festival to honour Poseidon
- question: "In the legend, how did the Greeks get inside Troy?"
  answer: "Soldiers hid inside a giant wooden horse, which the Trojans took for a gift and pulled into the city."
  answers: |
    contradictory | reversal | the trojans hid in a horse and the greeks pulled it in
    wrong | wrong_detail | they rode in on horses
    correct | paraphrase | they were in a big fake horse and the trojans brought it in thinking it was a present
    main | terse | wooden horse
    wrong | on_topic | climbed over the walls with ladders at night
    wrong | wrong_detail | soldiers hid inside a giant wooden ship
    main | informal | the trojan horse trick
    main | typo | hid in a hors
    wrong | on_topic | dug a tunel
    partial | vague | they tricked them
- question: "What was Guy Fawkes planning to do in 1605?"
  answer: "Blow up the Houses of Parliament with gunpowder in order to kill King James I."
  answers: |
    wrong | wrong_detail | blow up buckingham palace
    wrong | wrong_detail | steel the crown jewls
    main | terse | kill the king
    main | informal | set off barrels under the government building
    contradictory | wrong_detail | blow up parliament to kill queen victoria
    main | typo | blow up parlement
    correct | paraphrase | explode parliament with the king in it
    wrong | misconception | invent fireworks for bonfire night
    partial | extra_only | use gunpowder
    contradictory | antonym | stop the plotters and save King James
- question: "How did Florence Nightingale improve the army hospital at Scutari?"
  answer: "She made it cleaner (scrubbed wards, fresh bedding, hand washing), so fewer soldiers died of disease."
  answers: |
    wrong | echo | she improved the hospital for the army
    correct | paraphrase | better hygiene meant less men died from infections
    contradictory | antonym | she made it cleaner so more soldiers died of disease
    contradictory | antonym | made it dertier
    main | terse | cleaned it
    partial | vague | she made it nicer
    wrong | misconception | she invented antibiotics
    wrong | on_topic | she was called the lady with the lamp
    main | informal | got rid of all the dirt and germs
    main | typo | she woshed evrything and changed the sheets
- question: "Why were small children used as chimney sweeps in Victorian times?"
  answer: "They were little enough to climb up the narrow flues. They were also cheap."
  answers: |
    wrong | echo | because they were used to sweep chimneys
    correct | paraphrase | they could squeeze up the chimney and you hardly had to pay them
    wrong | misconception | it was a punishment for being naughty at school
    main | informal | tiny so they can get up the gap
    contradictory | antonym | they cost more and were too big for the flues
    main | typo | adults wer to big to get in
    wrong | misconception | they likd climing
    wrong | on_topic | they got covered in soot and it made them cough
    main | terse | they fit
    partial | vague | they were good at it
- question: "What was a workhouse?"
  answer: "A place where very poor people were given food and a bed in return for hard work. Families were split up and conditions were deliberately harsh."
  answers: |
    wrong | sibling | a prison for murderers
    main | typo | were homless people go to do jobs for food
    main | paraphrase | a last resort home for the poor
    partial | extra_only | families got split up
    partial | vague | a horrible place
    wrong | echo | a house where you work
    contradictory | antonym | a place where very rich people were given food and a bed
    wrong | sibling | a factry were they make cloth
    correct | paraphrase | where you went with no money, you did horrible jobs for meals and shelter and got separated from your mum
    main | informal | where poor people lived and had to work
- question: "What was rationing?"
  answer: "Limiting how much food and other goods each person could buy, so that scarce supplies were shared fairly."
  answers: |
    main | example | like only being allowed one egg a week
    main | informal | you could only have a certain amount of food
    wrong | on_topic | growing your own vegetables in the garden
    wrong | misconception | when they gave all the food to the germans
    correct | paraphrase | everyone only got a set amount so there was enough to go round
    contradictory | antonym | each person could buy as much food as they liked
    partial | vague | to do with food in the war
    main | typo | a limmit on wat you can buy
    wrong | near_word | thinking sensibly
    wrong | sibling | sending kids to the cuntryside
- question: "Why did people cover their windows during the blackout?"
  answer: "So that no light showed to guide enemy bombers to towns at night."
  answers: |
    main | informal | hide the town from the enemy in the sky
    wrong | misconception | to stop the gas getting in
    partial | incomplete | to keep the light in
    correct | paraphrase | german pilots wouldnt see the lights and know where to drop bombs
    contradictory | antonym | so the light would guide the bombers
    wrong | on_topic | so they cud sleep beter
    contradictory | reversal | so they couldn't see the enemy bombers
    main | typo | so the bommers cudnt find the city
    wrong | on_topic | so the glass wouldnt smash on them
    main | terse | so planes cant see them
- question: "What does 'chronological order' mean?"
  answer: "Arranged by when things happened, from earliest to latest."
  answers: |
    contradictory | negation | in any order it doesnt matter when
    wrong | sibling | arranged from a to z
    wrong | sibling | most importent first
    wrong | wrong_detail | arranged from smallest to biggest
    correct | typo | in the order they happend
    correct | paraphrase | oldest thing first then up to the newest
    partial | vague | putting things in a line
    main | informal | by date
    wrong | echo | when its in order chronologically
    correct | terse | time order
- question: "Fill the gap: an object made by people in the past is called an ______."
  answer: "artefact"
  answers: |
    wrong | sibling | ansestor
    main | paraphrase | relic
    contradictory | guesses | fossil, artefact or archive
    wrong | sibling | fossil
    correct | paraphrase | an historical artefact
    correct | typo | artifact
    wrong | sibling | archaeologist
    correct | typo | artyfact
    partial | vague | old thing
    wrong | near_word | article
- question: "What did the Maya use cacao beans for? Give two uses."
  answer: "To make a bitter chocolate drink, and as money."
  answers: |
    partial | one_of_two | they were like coins
    main | informal | chocolate and trading
    correct | reorder | paying people, also they drank it
    partial | one_of_two | making chocolate
    wrong | on_topic | they grew on trees in the rainforest
    correct | terse | drinks and currency
    contradictory | negation | for a drink but never as money
    wrong | on_topic | bilding and cloths
    wrong | misconception | making coffee and baked beans
    correct | typo | hot choclate and to by things with
- question: "What were oracle bones used for in Shang China?"
  answer: "Telling the future. A question was carved on the bone, which was heated, and the cracks were read as the ancestors' answer."
  answers: |
    main | informal | asking dead relatives questions
    correct | paraphrase | you write a question, burn it and the splits tell you what will happen
    wrong | on_topic | feeding there dogs
    partial | extra_only | they heated them up
    wrong | misconception | telling the time
    wrong | on_topic | making tools and weapons
    wrong | non_answer | dunno
    wrong | on_topic | they came from oxen and turtles
    main | terse | fortune telling
    main | typo | to predickt things
- question: "Why did so many people die when the Titanic sank?"
  answer: "There were not enough lifeboats for everyone on board, and the sea was freezing."
  answers: |
    main | terse | not enough lifeboats
    wrong | wrong_detail | the ship was on fire
    correct | paraphrase | too few boats so they ended up in icy water
    wrong | misconception | sharks ate them
    main | informal | only about half could fit in the little boats
    main | typo | they frose in the water
    wrong | on_topic | it was going to new york on its first trip
    partial | vague | they werent prepared
    wrong | on_topic | it was dark and thay were asleap
    contradictory | antonym | there were more than enough lifeboats and the sea was warm
- question: "What is a nomad?"
  answer: "Someone with no fixed home who moves from place to place, often to find food or grazing."
  answers: |
    wrong | near_word | someone who isnt angry
    main | informal | they follow the animals and take there tent with them
    correct | typo | sombody who dosnt live in one place they move arownd
    wrong | sibling | a cave painter from the stoneage
    partial | vague | someone who looks for food
    main | terse | always moving about
    wrong | sibling | a person who lives alone in a cave
    wrong | sibling | farmer
    correct | paraphrase | a person who keeps travelling and doesnt settle
    contradictory | antonym | someone with a fixed home who stays in one place
- question: "What was papyrus used for?"
  answer: "Writing on. It was a kind of paper made from reeds that grew by the Nile."
  answers: |
    wrong | on_topic | bilding piramids
    wrong | sibling | a language spoken by the Nile
    contradictory | negation | not for writing, it was only a decoration
    main | example | scribes put hieroglyphics on it
    partial | extra_only | it came from reeds
    main | typo | to rite on
    correct | paraphrase | egyptian paper made out of a river plant
    main | terse | paper
    wrong | on_topic | wrapping up mummys
    wrong | wrong_detail | it was the ink they wrote with
