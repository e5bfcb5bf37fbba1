# Model-written and model-labelled.
# The marker's habits, which the key does not state (kind `habit` where one decides a point):
# - accepts "the hump stores food" or "energy", with no word of fat;
# - accepts big feet "for walking on sand", with no word of sinking;
# - accepts "goes a long time without drinking" for losing little water;
# - gives nothing for the hump if it is said to hold water, even beside fat;
# - gives nothing for eyelashes or nostrils unless sand or dust is mentioned.
- question: "Describe three ways in which a camel is adapted to life in the desert."
  marks: 3
  points:
    - "Its hump stores fat as an energy reserve."
    - "Its wide feet stop it sinking into the sand."
    - "Long eyelashes protect its eyes."
    - "Its nostrils can close."
    - "It loses little water in sweat and urine."
    - "It can drink a large amount of water at once."
    - "Its tough mouth lets it eat thorny plants."
  answers: |
    --++--+ | paraphrase | eyelashes and closable nose for sandstorms and a leathery mouth for eating prickly things
    ------- | misconception | one hump is for water and the other one is for milk
    +++---- | long | First of all the hump, a lot of people say its water but that is a myth, it is fat that the camel uses for energy. Second its feet are really wide and squashy so it can stand on soft sand and not go in. Third it has extra long eyelashes because it gets very windy in the desert and the sand would go in its eyes.
    -+-+--- | habit | Flat wide feet for sand. Closes nose in dust storms. Long eyelashes.
    ------- | muddled | concentrated eyelashes stop the surface area from dehydrating
    ------- | vague | It doesnt need as much as other animals.
    +---+-- | habit | stores food in its hump, doesnt need a drink for ages, closes nostrils
    ----+++ | paraphrase | It saves water by having concentrated wee, can drink 100 litres at a time and can chew thorns with its hard mouth.
    --+---- | typo | it has long eye lashs so sand dosent get in
    ------- | on_topic | light coloured fur reflects the sun
    ---+--- | typo | it shuts its nostrels in a sandstorm
    -+-++-- | typo | nostrills close so no sand gets in, feet are wide so it dont sink, dosnt wee much
    ------- | on_topic | It is sandy coloured so it is camouflaged from predators.
    ----++- | paraphrase | drinks a massive amount at once and then doesnt lose much in wee
    -+----- | typo | its feet spred out so it dosnt sinck
    ---++-- | paraphrase | concentrated urine, nostrils close in sand storms, camouflage
    -+----- | paraphrase | Its feet are like snow shoes so it stays on top of the sand.
    -----++ | typo | can drink 100 liters at once and eat thorney bushes with its tuff mouth
    ++--+-- | paraphrase | 1. fat store in the hump 2. broad feet spread its weight on sand 3. very little sweat
    ----x-- | antonym | it sweats loads all day to keep cool and wees a lot
    ------- | on_topic | they have hard pads on their knees for kneeling down
    ------- | habit | stores food and water in the hump for later
    ++++--- | long | A camel has many adaptations. It has a hump containing fat which can be respired when food is scarce. Its feet have a large surface area so there is less pressure and it does not sink in to the sand. It also has two rows of long eyelashes and nostrils that it can close, and both of these stop sand getting in during a storm. This is why it survives so well.
    -+----- | habit | broad feet so it wont sink, hump with fat and water in
    ----+-- | repeat | doesnt wee much, doesnt sweat much, has dry poo
    ------- | non_answer | not sure
    +-++--- | paraphrase | The hump holds fat. The nostrils shut in sandstorms. The eyelashes stop sand too.
    -++---- | habit | 1. water in hump 2. wide feet for the sand 3. eyelashes stop sand
    --+--+- | typo | drinks tons of water in one go, eye lashes protect from sand
    ------- | on_topic | They can run at 40 mph and live for 40 years.
    -++--+- | habit | Water in the hump, big feet so it doesnt sink, eyelashes for sand, and it can drink loads in one go.
    ---+--- | incomplete | Its nose seals so it doesnt breathe in dust, and its camouflaged.
    -----+- | paraphrase | it can drink loads of water in one go
    +-+---- | paraphrase | The hump is a fat store and the eyelashes keep sand out.
    ------- | muddled | it has a large surface area to volume hump which insulates the sand by natural selection
    ++----- | habit | It stores fat in its hump, has large feet to spread its weight on sand and has long eyelashes.
    ------+ | incomplete | They can chew spiky plants without cutting there mouth and they have humps.
    -----+- | paraphrase | When it finds a oasis it gulps 100 litres in ten minutes.
    --+---- | informal | massive lashes = no sand in eyes
    ------- | on_topic | They stay in groups and follow each other in a line.
    -+--+-- | paraphrase | It makes very little urine and its broad feet keep it on top of the sand.
    ------- | on_topic | a cactus has spines and long roots and a waxy skin
    ------+ | typo | lethery lips so thorns dont hurt wen it eats
    --+-+-- | paraphrase | It doesnt sweat a lot. Its eyelashes catch the sand. It is tall.
    ------- | on_topic | they chew the cud like cows and have more than one stomach
    ------- | habit | two rows of eyelashes and nostrils that shut
    ++---+- | paraphrase | fatty hump for energy, wide feet against sinking, drinks gallons at once
    ------- | on_topic | It has thick fur to keep it warm at night.
    ------- | on_topic | they are really strong and dont get tired
    ------- | on_topic | Adaptations can be structural, behavioural or functional.
    --+---- | paraphrase | long eyelashes keep the sand out of its eyes
    ------- | on_topic | they spit at you if they get annoyed
    +------ | habit | fat stored in hump, nostrils can close, long lashes
    ------- | habit | the hump has fat in it which is its water supply
    +-----+ | paraphrase | It can eat thorny plants with its leathery mouth and stores fat in the hump.
    --+---- | habit | Lashes stop dust going in its eyes. It can shut its nose. It has a hump.
    ------- | on_topic | camels live in Egypt and Dubai and I went on one on holiday
    +------ | habit | It keeps energy in its hump and has long eyelashes.
    +------ | terse | fat store in hump
    ------- | vague | good at walking, good at surviving, good in the sun
    ------- | habit | Closable nostrils, long lashes, long legs.
    ++----- | typo | hump has fat in for wen its hungry, flat feet stop it sinkin
    +++---- | typo | fat in the hump for enegy, larg feet so it dosnt sink, long eyelashs for sand storms
    -++---- | typo | eyelashs keep out sand and its big feet spred the wieght
    -x+---- | mixed | tiny feet so it can sink in for grip and eyelashes to stop the sand
    -+----- | habit | it has big feet for walking on sand
    ------- | misconception | The humps are like water tanks and it sucks the water out when its thirsty.
    +---x-- | mixed | It sweats a lot to cool off and it has fat in its hump.
    ----+-- | habit | it can go a long time without drinking
    +------ | paraphrase | People think the hump is water but its actually fat for energy.
    ------- | misconception | it can smell rain from 1000 miles and makes it come
    -+----- | informal | its got dinner plate feet so it dont go down in the sand
    +---+-- | habit | it can go weeks without drinking and it has fat in the hump
    ------- | keywords | fat, sand, water
    ------- | misconception | it has hooves like a horse so it can gallop on rocks
    -+----+ | habit | Its got big feet for going over sand and a hard tongue and lips for eating thorns and a water hump.
    ------- | habit | It keeps fat and water in its humps and it has big eyelashes.
    ------- | habit | Thick lashes to shield the eyes from bright light.
    ---+-+- | paraphrase | It shuts its nose when sand blows and drinks enormous amounts when it can.
    ------- | keywords | nostrils and mouth and urine
    ----+-- | habit | doesnt need to drink for days and has long eyelashes
    -+----- | habit | Large flat feet stop it sinking and the hump stores water.
    ------- | incomplete | It has eyelashes, lips and toes.
    -+---+- | paraphrase | it wont sink because of its big feet and it can down a whole trough of water at once
    +------ | habit | 1. hump is a food store 2. its brown 3. its tall
    ------- | vague | it has evolved to have all the right features
    -+----- | repeat | big feet, they spread its weight, less pressure on the sand
    ------- | vague | something about its wee
    ------- | non_answer | didnt get to this one
    ------- | non_answer | i revised polar bears not camels
    --+---- | paraphrase | In a sand storm its thick lashes work like a brush so it can still see.
    +--+--- | paraphrase | stores fat on its back in the hump and can seal its nose from sand
    ++----+ | habit | hump keeps energy, large feet for sandy ground, hard lips for thorns
    ------- | habit | The hump is full of fat and water.
    ------- | muddled | its feet store the sand so the fat doesnt sink in its eyes
    ------- | keywords | thorns, storms, heat
    ------- | echo | A camel is adapted to the desert because it has adaptations that help it to live in the desert.
    --+---- | incomplete | water in the hump and big eyelashes to block the blowing sand
    +++---- | habit | hump stores food, big feet for walking on sand, eyelashes to keep sand out
    ------- | on_topic | Some have one hump and some have two humps.
    -++---- | informal | lashes for keeping sand out, big ol feet so it dont sink, hump for water
    ------- | misconception | Its got webbed feet for swimming across the oasis.
    ------- | incomplete | Flat feet. Big lips. Lumpy back.
    ------- | vague | it eats desert food and drinks desert water
    ------- | on_topic | the fur on top blocks the sun and the fur underneath is thin
    -++-+-- | habit | big feet for the sand, lashes to keep dust out, lasts a long time without drinking
    +------ | habit | the hump stores food
    +------ | habit | The hump is like a packed lunch that it uses when it cant find anything to eat.
    --+++-- | paraphrase | Sand cant get in because of its long lashes and nostrils that shut, and it rarely sweats.
    +-+---- | habit | energy is kept in the hump, lashes block the dust, its got fur
    -+-+--- | paraphrase | nostrils shut to stop sand getting up them and its feet are large so it doesnt sink
    -+++--- | typo | big flat feet stop it sinking, nostrils close and eyelashs are long to stop the sand
    ------- | on_topic | baby camels are born without a hump and are called calves
    ----+-- | habit | They can last weeks with no water because of the water in there hump.
    ------- | on_topic | people ride on them and they carry heavy bags, they are called ships of the desert
    ------- | habit | its nostrils close up so it doesnt smell bad things
    --++--- | paraphrase | it keeps dust out its nose by shutting it and out its eyes with eyelashes, and stores water in its hump
    ----+-- | paraphrase | Only makes a tiny bit of thick wee.
    ------- | vague | it has special feet and a special nose
    ------- | muddled | it respires the desert through its hump and this makes it a producer
    -+----- | paraphrase | wide feet so it doesnt sink in the sand
    +-+---- | habit | 1) hump = fat 2) eyelashes = no sand in eyes 3) nostrils close
    +---+-- | paraphrase | Lives off the fat in its hump and barely sweats.
    ------- | misconception | the hump is a big bone that gives it shade
    ++----- | long | Camels have got a lot of adaptations. The hump is made of fat and when there is nothing to eat the camel can break this down, and then the hump goes floppy. They also have two big toes that spread out wide so they are not sinking with every step. They have long eyelashes as well which look like false ones. Because of this they are the best animal for the desert.
    -x----- | antonym | it has small pointy feet that dig down in to the sand
    ------- | long | I am going to describe three ways a camel is adapted. The first is its hump, which it fills up with water so it has always got some with it like a water bottle. The second is its colour, which is the same as the sand so lions cant see it. The third is that it has long legs so it can take big steps and get across the desert quicker. These all help it survive and reproduce.
    ------- | incomplete | it has big feet
    -----+- | typo | drinks gallens at a time and keeps it in the hump
    ------- | habit | It has really long eye lashes so it can see better and look after its eyes.
    ------- | non_answer | camel
    ------- | misconception | it stores water in its hump
    ---+--- | paraphrase | nose holes squeeze shut when the sand is blowing, water hump, long legs
    ------- | on_topic | it can kick really hard to defend itself
    ------- | on_topic | the desert is very hot in the day and cold at night and it hardly ever rains
    ------- | habit | it has long eyelashes to protect its eyes
    ------- | habit | Its nose can seal up. Its got hair in its ears. Its brown.
    -++---- | repeat | wide feet, feet dont sink, eyelashes keep sand out, eyelashes keep dust out
    ------- | misconception | It sheds its skin like a snake when it gets too warm.
    ++----- | paraphrase | fat in the hump for energy and wide feet so it doesnt sink
    ------- | on_topic | Over millions of years the best camels survived and passed on their genes.
    --++--- | paraphrase | In a sandstorm it closes its nostrils and its long lashes cover its eyes.
    -++--+- | paraphrase | Spread out feet stop it sinking. Long lashes keep the sand out. It can drink a lot very fast.
    ------- | vague | The camel has a mouth that is adapted for eating and feet that are adapted for moving.
    ------- | echo | camels are suited to deserts and deserts are suited to camels
    +------ | paraphrase | it stores fat in its hump to use when theres no food
    ------- | habit | it can close its nostrils
    ------- | misconception | camels are cold blooded so they dont feel the heat
    ------- | on_topic | There is not many predators in the desert so it is quite safe.
    -----+- | repeat | drinks a huge amount quickly, fills right up whenever it gets the chance
    ----+-- | typo | its urin is very consentrated so it dosnt loose water
    ---+--+ | paraphrase | can pinch its nostrils closed against dust and munch thorns because of thick lips
    +------ | habit | its humps hold spare food for long journeys
    ------- | muddled | the camel evaporates its hump so it can photosynthesise less urine
    ------- | incomplete | it eats plants and it drinks water
    ------- | echo | Way 1 it is adapted to heat. Way 2 it is adapted to sand. Way 3 it is adapted to dryness.
    +-+---+ | paraphrase | It uses the fat in its hump as fuel, its lashes guard against dust and its mouth is too tough for thorns to hurt.
    -----+- | incomplete | It can drink a bath full at once, and it has a long neck and knobbly knees.
    +-+-+-- | typo | hump stors fat, eyelashes stop sand geting in, consentrated urine saves water
    -++---- | habit | Fat and water in the hump, feet that dont sink as they are so wide, eyelashes for sandstorms.
    ----+-- | habit | can go without water for a really long time, sandy colour, tall
    ----+-- | habit | It can survive ages without a drink. It is strong. It has fur.
    ------- | on_topic | its tall so it can see a long way
    -+----+ | paraphrase | feet are wide so no sinking, mouth is tough so it can have spiky plants
    ------- | vague | It keeps what it needs inside its body.
    --+-++- | habit | It doesnt need water for a long time, when it does drink it has about 100 litres, and its eyelashes keep out sand.
    ++--+-- | habit | The hump is its food supply, its feet are big to help on sand and it can go a long time without water.
    ----++- | typo | it can drink lots at a time and it dosnt swet
    +----+- | paraphrase | hump of fat for energy, can take in loads of water in a few minutes
    +++-+-- | paraphrase | fat hump for energy, little urine, wide feet for not sinking, long lashes for sand
    +------ | typo | the hump is ful of fat wich it can live of
    ------- | muddled | Camels are extremophiles which means they hibernate the water in there blubber.
    +------ | repeat | fat in the hump, hump gives it energy, hump shrinks when the fat is used
    ------- | on_topic | Its tail swats flies away and it has a long neck to reach trees.
    ------+ | habit | thick lips for eating prickly bushes, closable nostrils
    ------- | habit | long lashes, closing nose, a hump
    -+--+-- | habit | big feet to cross the sand, dosent sweat much, long eyelashes
    ------- | misconception | They never need to eat anything because they get energy from the sun.
    --+-+-- | habit | eyelashes keep sand away and it can survive without drinking for a week
    --+---- | repeat | two sets of eyelashes for sandstorms, they stop it being blinded by sand
    ------- | habit | 1. water in hump 2. long eyelashes 3. fur
    +---+-+ | habit | fat in hump, can manage days with no drink, thick lips to eat spiky plants
    -+--+-- | habit | wide feet to stop sinking, can last a long time with no water
    ------- | habit | can shut its nose holes, can store water in its back
    ++--+-- | habit | It can go for weeks without water, keeps fat in its hump and has flat feet so it wont sink.
    ------- | long | Camels are mammals that live in hot deserts such as the Sahara. The desert is a extreme environment because there is not much food or water and there are sand storms. The camel has lots of adaptations so it can deal with all of these problems. Without them it would die out. The most famous one is the hump which everybody knows about. They are very useful to the people that live there who also drink there milk.
    ++----- | habit | hump stores food, big feet for walking on sand
    ++----- | habit | food in the hump and large feet so walking on the sand is easy and a tail
    -+----- | long | The camel is a very well adapted animal. It has a hump on its back, or two if it is a Bactrian, and this is where the water goes. It has very wide feet which means that it will not sink down when the sand is soft. It is also a yellowy brown colour. All of this means it can be used for carrying things across the Sahara where a car would get stuck.
    ++----+ | paraphrase | It has a tough mouth for thorny plants, a hump of fat for when food runs out and big feet to stop sinking.
    ------- | vague | it can cope with the heat really well and doesnt mind the sand
    ------+ | paraphrase | The inside of its mouth is hard so spines dont stab it when its feeding.
    -+----- | habit | huge feet to walk on the sand easier, eyelashes to protect eyes
    +------ | incomplete | It has a fatty hump as a reserve and it spits and it has a long neck.
    +-+-+-- | habit | stores energy in its hump, doesnt sweat much, has eyelashes that block sand
    ------- | misconception | it digs a burrow and sleeps in the day
    -+---++ | paraphrase | it can eat cactus as its mouth is tough, drink tons at one time, and not sink thanks to wide feet
    ----+-- | habit | they only need water about once a fortnight
    -+--++- | habit | drinks lots at once, then goes ages without drinking, and has large feet that dont sink
    ------+ | paraphrase | it has a tough mouth so it can eat cactus
    ------- | misconception | camels have scales which stop them getting sunburnt
    ------- | keywords | hump, feet, eyelashes
    ------- | on_topic | 1. long neck 2. long legs 3. tail
    -++---+ | typo | wide feet dont sink, eyelashes stop sand, lethery mouth can eat cactis
    ----++- | habit | It drinks 30 gallons in one go and then can go for days without any.
    +++---- | paraphrase | Its hump stores fat, its wide feet stop it sinking and its long eyelashes keep out sand.
    -+----- | habit | Wide feet are good on sand.
    ----+-- | incomplete | it loses very little water and it likes the sun
    ------- | on_topic | long legs keep its body away from the hot ground
    +-----+ | habit | tough lips for cactuses and a hump for storing food
    ---+--- | paraphrase | it can close its nostrils to keep sand out
    --++--- | typo | long lashes and closeable nostrals both keep the sand out
    -+----- | habit | flat feet help it get across the sand dunes, and it has fur
    +--++-- | paraphrase | Stores fat in the hump, closes its nostrils to dust and produces dry dung and little sweat.
    ------- | on_topic | It finds a oasis and sits in the shade of the palm trees.
    -++---- | paraphrase | big feet so it wont sink and long lashes so sand doesnt get in its eyes
    +---++- | paraphrase | lives off its hump fat, drinks a huge amount in one go, makes hardly any urine
    -+--+-- | habit | doesnt have to drink often, has wide feet for the soft sand, fat and water hump
    +---+-- | typo | fat resurve in the hump and only a litle bit of urine
    ----+-+ | habit | It goes a long while between drinks and its mouth is tough enough for cactus.
    ------x | negation | it cant eat anything prickly because its mouth is soft so it looks for grass
    +++---- | informal | hump = fat for later, feet = massive so no sinking, lashes = sand stays out
    ------- | on_topic | its body temperature can go up and down
    --+---+ | paraphrase | long lashes against the dust, rubbery mouth that can handle prickles
    ---+--- | habit | Long eyelashes. Nostrils that close against the sand.
    +-+-x-- | mixed | fat in its hump, eyelashes to stop sand, and it sweats buckets
    ------- | habit | Eyelashes keep the sun out of its eyes and the hump holds water.
    ------- | vague | they dont get hot as easy as we do
    ++-+--- | habit | food stored in hump, feet are wide to walk over sand, nose closes to keep out sand
    ------- | misconception | They only come out at night because they are nocturnal.
    -+++--- | paraphrase | wide feet so it stays on top of the sand, and lashes and closing nostrils to keep the sand out
    ------- | vague | Its body is made for hot places so it can survive there when other animals cant.
    --+---- | habit | eyelashes for the sand, and fat and water in the hump
    ------- | echo | it lives in the desert and its used to it as it has always lived there
    ----+-- | paraphrase | it hardly sweats so it saves water
    ------- | misconception | the hump is so people dont fall off
    +--+-+- | paraphrase | 1) fat reserve in hump 2) shuts nostrils against sand 3) can drink a third of its weight at once
    ------- | vague | It has a hump which helps it a lot.
    ------- | misconception | It has big ears like a elephant to flap and cool down.
    +++---- | terse | Fat-storing hump. Wide non-sinking feet. Sand-blocking eyelashes.
