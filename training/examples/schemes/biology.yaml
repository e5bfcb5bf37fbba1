# Model-written and model-labelled.
- question: "A person touches a hot pan and pulls their hand away. Describe three steps in this reflex."
  marks: 3
  points:
    - "Receptors in the skin detect the heat."
    - "An impulse travels along a sensory neurone to the spinal cord."
    - "A chemical diffuses across a synapse."
    - "A relay neurone passes the impulse on within the spinal cord."
    - "An impulse travels along a motor neurone to the effector."
    - "The muscle contracts."
  answers: |
    ------ | echo | When you touch the hot pan you pull your hand away really fast because its a reflex and if you didnt you would get burnt
    ------ | keywords | 1. sensory 2. motor 3. synapse and relay
    +----- | incomplete | the nerve endings in your fingers pick up that its hot and then your body knows what to do so you move
    ----+- | incomplete | A signal gets sent down the motor neuron to your arm. This happens without thinking.
    ------ | muddled | the synapse feels the neurone and the stimulus goes in the receptor of the brain which relays a effector to the pan
    ++---+ | paraphrase | first sensors in the skin notice the heat, then a message goes up the sensory nurone to your spine, last your bicep tightens
    -x--x- | reversal | The motor neurone takes the message to the spinal cord and the sensory neurone brings it back out to the arm.
    --+++- | long | Reflexes are very important because they keep us safe, for example blinking or when the doctor hits your knee. In this one the person has touched a pan which is hot. When the message is in the spinal cord it gets to a gap and chemicals have to float over the gap, then the relay neurone carrys it across to the motor neurone and that takes it all the way out to the muscle. The brain finds out afterwards which is why you say ow later on.
- question: "Describe three things that happen when a person breathes in."
  marks: 3
  points:
    - "The diaphragm contracts and flattens."
    - "The intercostal muscles contract."
    - "The ribs move up and out."
    - "The volume of the chest increases."
    - "The pressure in the chest decreases."
  answers: |
    ----- | on_topic | You breath in oxygen and you breath out carbon dioxide, we need this to stay alive and it goes all round the body in the blood.
    ----- | keywords | your diaphram, your ribs and your intercostal muscles all help
    --+-- | incomplete | your ribcage lifts and goes outwards, you get oxygen, and it goes in thru your nose
    ---++ | paraphrase | there is more room inside your chest so the pressure gets lower than outside
    x-+-- | mixed | 1) diaphragm relaxes and domes up 2) ribs rise outwards 3) you feel better
    ----- | vague | The volume and the pressure both change and the muscles do there job so the air can come.
    +++-- | typo | the mussels between the ribs tighten pulling them up and out and the diafram pulls down flat
    +---- | repeat | The diaphragm contracts. The diaphragm goes flat. The diaphragm moves down.
    ----- | long | Breathing is one of the seven life processes and if you stop doing it you will die in a few minutes. When a person breathes in the air goes in the nose or mouth and down the trachea which has rings on it, then the bronchi and the bronchioles and at the end there are the alveoli. The ribs are there to protect the lungs and the diaphragm is a sheet of muscle underneath. People with asthma find it hard to breathe in and need a inhaler. Smoking also makes it harder because of the tar.
- question: "Describe two ways the body responds when it is too cold."
  marks: 2
  points:
    - "Blood vessels supplying the skin narrow / vasoconstriction"
    - "Less blood flows near the surface of the skin"
    - "Muscles contract rapidly / shivering"
    - "Hairs stand up to trap air"
    - "Less sweat is produced"
    - "Respiration rate rises to release heat"
  answers: |
    ------ | on_topic | you can get hypothermia or frostbite so you should put a coat on and have a hot drink
    --+--- | incomplete | you start to shake all over and your teeth chatter because your shivering
    ------ | muddled | Homeostasis makes the blood and the sweat glands go to 37 degrees so the hairs are negative feedback.
    ---++- | informal | arm hairs stick up and hold a layer of air, plus you stop sweating
    x-+--- | mixed | The blood vessels get wider to warm your skin up and you shiver.
    ------ | echo | The body responds to being cold by trying to get warmer again until its back to its normal temprature.
    ++---- | paraphrase | little arteries by the skin squeeze tighter which means not as much blood gets to the outside
    -+---- | incomplete | you go pale as the blood is kept away from your skin. also you get tired
    --++-- | long | Humans are warm blooded and have to be at 37 degrees because that is the best for our enzymes. If you go outside in the snow with no coat on your brain notices and tries to fix it. What happens is your muscles start twitching really quick without you telling them to and that makes some heat. You also get goose bumps which is your hairs being pulled upright so they keep a layer of air next to you, it works better on animals with fur. If none of this works you get hypothermia and have to go to hospital in a foil blanket.
- question: "Describe three events that return blood glucose to normal after a meal."
  marks: 3
  points:
    - "The pancreas detects the rise in blood glucose."
    - "The pancreas releases insulin."
    - "Insulin travels in the blood to its target organs."
    - "Glucose moves from the blood into cells."
    - "Glucose is converted to glycogen."
    - "Glycogen is stored in the liver and muscles."
  answers: |
    -+---- | incomplete | Your pancreas makes insulin and this sorts the sugar out so it is back to normal.
    ------ | on_topic | people with diabetes cant control there sugar so they have to be carefull what they eat and prick there finger to check it
    ------ | muddled | the glucose turns the insulin into pancreas hormones and the liver detects the glycogen in the meal
    -+--++ | paraphrase | insulin comes out of the pancreas, the extra sugar is changed into glycogen and thats kept in the liver
    ----x- | reversal | Glycogen is converted to glucose in the liver and muscles.
    ---+-- | incomplete | 1. you digest the food 2. cells soak the sugar up out of the blood 3. you get hungry again
    ------ | echo | After a meal the blood glucose goes up and then some events happen in the organs which make it go down to normal
    ++++-- | long | When you have eaten something like pasta or a cake it gets digested in your stomach and intestines and you end up with lots of sugar in your blood which is bad if it stays there for to long. The pancreas notices that it has gone to high so it lets out a hormone called insulin. This gets carried by the bloodstream to the liver and it tells the cells to take the sugar in. If you are type 1 this doesnt work and you have to inject yourself.
- question: "Explain how a population of bacteria becomes resistant to an antibiotic. Give three points."
  marks: 3
  points:
    - "A random mutation occurs in some bacteria."
    - "The antibiotic kills the non-resistant bacteria."
    - "The resistant bacteria survive."
    - "The resistant bacteria have less competition."
    - "The resistant bacteria reproduce."
    - "The gene for resistance is passed to the offspring."
  answers: |
    ------ | misconception | The bacteria get used to the antibiotic because they have seen it so many times and they learn how to fight it off.
    ------ | misconception | your body becomes immune to the tablets so the white blood cells dont use them anymore and you need stronger ones
    +----- | incomplete | one of them has a change in its DNA by chance and thats how you get superbugs like MRSA
    -++-+- | paraphrase | the weak ones get wiped out by the medicine but the ones it cant affect live and then they multiply
    ------ | keywords | It is natural selection, genes, competition and evolution like Darwin said.
    ----++ | typo | resistent ones devide and there babys get the same gene
    --+--- | repeat | The resistant ones dont die. They are still alive after the treatment. They survive it.
    -+-+-- | paraphrase | Once the normal bacteria have been killed off the resistant ones have all the food and space to themselves.
    ------ | long | Antibiotics were discovered by Alexander Fleming when he left his dishes out and mould grew on them. They only work on bacteria and not on viruses so there is no point having them for a cold. Nowadays lots of bacteria are resistant and this is a big problem in hospitals. It happens because doctors give out to many and because farmers put them in animal food. The population of bacteria gets more and more resistant over time until the antibiotic is useless. To stop it you should always finish the course and scientists need to make new ones but it is expensive.
- question: "Describe three ways in which the small intestine is adapted to absorb food."
  marks: 3
  points:
    - "Villi give a large surface area"
    - "Microvilli on the cells increase the surface area further"
    - "Wall is one cell thick / short diffusion distance"
    - "Good blood supply maintains the concentration gradient"
    - "It is very long, giving time for absorption"
    - "Cells have many mitochondria for active transport"
    - "Lacteals carry away fats"
  answers: |
    ------- | on_topic | It comes after the stomach and before the large intestine and its where the nutrients get taken out of your food, the rest is poo.
    +------ | repeat | it has villi, they are like fingers, they make a big surface area
    --++--- | paraphrase | lining is super thin so the food hasnt got far to go and theres loads of capillarys taking it away to keep the gradient
    ------- | keywords | surface, blood, wall, cells
    ----+-- | incomplete | Its about 6 metres so food is in there ages getting absorbed. It is also stretchy and pink.
    +-x---- | mixed | thick walls so it doesnt burst and lots of villi for more area
    ------- | muddled | The small intestine diffuses the enzymes with a gradient so the mitochondria can be digested in a small area.
    ++----+ | technical | Folded into villi for more surface, each cell has even tinier microvilli adding more, and there is a lacteal to take the lipids.
    +-++--- | long | The small intestine is actually longer than the large one, it is only called small because its narrower. By the time food gets there it has been churned up in the stomach and is like soup. The inside is covered in millions of tiny bumps called villi which gives it a area as big as a tennis court. Each one of these has a wall thats just a single cell so its not far to diffuse, and they are full of blood vessels which keep carrying the food off so there is always a steep gradient. Whatever is left goes on to the large intestine.
- question: "Describe four stages in the path of blood through the heart and lungs, starting as it returns from the body."
  marks: 4
  points:
    - "Blood enters the right atrium from the vena cava."
    - "Blood passes from the right atrium to the right ventricle."
    - "The right ventricle pumps blood into the pulmonary artery."
    - "Blood picks up oxygen in the lungs."
    - "Blood loses carbon dioxide in the lungs."
    - "Blood returns to the left atrium in the pulmonary vein."
    - "Blood passes from the left atrium to the left ventricle."
    - "The left ventricle pumps blood into the aorta."
    - "Valves close to prevent backflow."
  answers: |
    ---+----- | incomplete | it goes in the heart then to the lungs to collect oxygen then back to the heart and then all round you
    --------- | keywords | atrium, ventricle, aorta, vena cava, pulmonary
    --------- | on_topic | The heart is a muscle with four chambers and it beats about 70 times a minute. The left side is thicker than the right. Blood has red cells and white cells in it.
    ++------- | incomplete | comes down the vena cava in the right atrium, drops to the right ventrical, then I forgot
    -----+++- | paraphrase | From the lungs the pulmonary vein brings it to the top left chamber, it gets squeezed to the bottom left chamber and that pushes it out the aorta.
    x------x- | reversal | The vena cava takes blood in the left atrium and at the end the right ventricle pumps it out of the aorta
    --------+ | incomplete | 1 heart beats 2 valves shut so it cant go backwards 3 heart relaxes 4 it starts again
    --------- | long | The blood comes back from the body and it needs to go through the heart and the lungs. It goes in one of the tubes at the top and through the ventricals and atriums and veins and then the arterys take it to the valves. This is called double circulation because there is two of them. It is blue on the diagram on one side and red on the other side. If you eat to much fat the tubes get blocked and you can have a heart attack so you should exercise.
- question: "Give two ways in which an artery differs from a vein in structure."
  marks: 2
  points:
    - "Arteries have thicker muscular walls"
    - "Arteries have more elastic tissue"
    - "Arteries have a narrower lumen"
    - "Arteries have no valves / veins have valves"
  answers: |
    ---- | on_topic | arteries take blood away from the heart and veins take it back, arteries have oxygen in
    +--- | incomplete | The wall of a artery is alot thicker. Veins look blue.
    --++ | paraphrase | veins have a bigger hole down the middle and little flaps to stop blood going back
    x--x | reversal | Veins have thicker walls and arteries have valves.
    ---- | vague | they have different size walls and lumens and one of them has valves
    -+-- | incomplete | arterys are more stretchy and spring back, and they are deeper in your body
    +-+- | typo | thiker mussle wall, smaler lumin
    ---- | on_topic | The pressure is higher in an artery so if you cut one it spurts.
- question: "Describe three steps in producing human insulin by genetic engineering."
  marks: 3
  points:
    - "The insulin gene is cut out of human DNA with an enzyme."
    - "A plasmid is removed from a bacterium."
    - "The plasmid is cut open with a restriction enzyme."
    - "The gene is joined into the plasmid (by ligase)."
    - "The plasmid is put into a bacterium."
    - "The bacteria are grown in a fermenter."
    - "The insulin is extracted and purified."
  answers: |
    ------- | on_topic | Scientists do it in a lab, it is better than using pigs but some people think its playing god and its not natural.
    +------ | incomplete | they use enzymes to snip the gene for insulin out of a persons DNA and then engineer it
    ------- | muddled | You cut the insulin with a plasmid and put the enzyme in a human so the ligase grows restriction bacteria.
    ---+++- | paraphrase | stick the gene in the ring of DNA, put the ring back in the bacteria, let them multiply in a big tank
    -++---- | incomplete | 1. take a plasmid out of e coli 2. open it up with restriction enzyme 3. ?
    ------+ | incomplete | At the end you collect the insulin and clean it so it can be sold to diabetics who inject it.
    ------- | keywords | cutting, joining, growing
    ----+-- | incomplete | the bacteria gets given the new plasmid and then its a GM bacteria
- question: "Describe three stages of IVF treatment."
  marks: 3
  points:
    - "The woman is given FSH and LH to make several eggs mature."
    - "Eggs are collected from the ovaries."
    - "Sperm is collected from the father."
    - "The eggs are fertilised by sperm in the laboratory."
    - "The fertilised eggs develop into embryos."
    - "One or two embryos are placed in the uterus."
  answers: |
    ------ | on_topic | IVF is for couples who cant have a baby, its really expensive and stressful and dosnt always work and you might get twins
    ---+-- | incomplete | the sperm and egg get put together in a dish and thats why its called a test tube baby
    -+-+-+ | paraphrase | Doctors take eggs out of her, inject a sperm in each one under a microscope and later put a embryo in her womb.
    +----- | incomplete | She has hormone injections so lots of eggs ripen. Then she has the operation. Then she is pregnant.
    ------ | muddled | the embryo is given FSH so the uterus can fertilise the ovarys in a laboratory
    -++--- | informal | get the eggs off the mum and a sperm sample off the dad and freeze them
    ------ | echo | First stage is starting the treatment, then they do the IVF with eggs and things and the last stage is seeing if it worked.
    ----++ | typo | the zygotes grow in to little balls of cells wich are inplanted in the uteris
    -+-+-+ | long | My auntie had IVF so I know a bit about this one. It stands for in vitro fertilisation and vitro means glass. She had to go to the clinic loads of times and they put her to sleep and took some eggs out with a needle. Then the scientists mixed them with the sperm in the lab so they got fertilised. A few days after she went back and they put one of the embryos inside her womb and she had to wait two weeks to do a test. The first time it didnt work but the second time it did and now I have a cousin.
- question: "Give three changes in the body during hard exercise that get more oxygen to the muscles."
  marks: 3
  points:
    - "Heart rate increases"
    - "The heart pumps more blood with each beat"
    - "Breathing rate increases"
    - "Breaths become deeper"
    - "Arteries supplying the muscles dilate"
    - "Blood is diverted away from the gut"
  answers: |
    +----- | repeat | your heart beats faster, your pulse goes up and you have more bpm
    ------ | on_topic | You get sweaty and red and your legs ache from lactic acid, you might get a stitch aswell.
    +-+--- | informal | ticker speeds up and you take more breaths a minute
    +-++-- | paraphrase | you breathe quicker and take bigger lungfuls and your pulse rises
    ------ | vague | heart rate, breathing, and blood flow all change
    ------ | echo | The muscles need more oxygen when they work hard so the body gets more oxygen to them so they can respire.
    ----++ | paraphrase | less blood goes to your stomach and the vessels going to your legs open wider
    ---+-- | incomplete | 1. you breath deeper 2. your muscles get bigger 3. you burn fat
    +----- | long | When you do hard exercise like the bleep test or cross country your body has to work a lot harder than when you are sat down. Your muscles are doing respiration which is glucose plus oxygen makes carbon dioxide and water. One change is that your heart goes a lot faster, mine went from 72 to 160 when we did it in class. Another change is you get hot and sweaty. The last change is that you get cramp because of anaerobic respiration and afterwards you have a oxygen debt. Fit people recover quicker than unfit people do.
- question: "Describe how water moves from the soil to the air through a plant. Give three points."
  marks: 3
  points:
    - "Water enters root hair cells by osmosis."
    - "Water passes from cell to cell across the root."
    - "Water travels up the stem in the xylem."
    - "Water evaporates from cell surfaces inside the leaf."
    - "Water vapour diffuses out through the stomata."
    - "Loss of water from the leaves pulls more water up."
  answers: |
    ------ | vague | It rains and the plant drinks the water and it goes all through the plant and ends up in the air and makes clouds.
    --+--- | incomplete | it goes up tubes called xylem and the plant uses it for photosynthesis
    +-x-+- | mixed | root hairs take it in by osmosis, it goes up the phloem, and the vapour leaves by the stomata
    ------ | keywords | 1. osmosis 2. xylem 3. stomata
    ---+++ | paraphrase | Inside the leaf it turns to gas, escapes out of tiny holes underneath and that sucks up more like a straw.
    ------ | muddled | the stomata in the soil evaporate the roots and transpiration is osmosised to the chlorophyll
    ----+- | incomplete | guard cells open the pores and the water vapor gets out, more on a windy day
    +-+--- | long | Plants need water or they will wilt and go floppy, they also need sunlight and carbon dioxide and minerals. The water is in the soil from when it rains or someone waters it. It moves in to the root hair cells by osmosis and then it gets carried up the stalk in the xylem. We did this with celery and red food colouring and you could see the red dots when we cut it. After that it gets to the top and the plant has finished with it so it goes.
- question: "Give three ways in which plants use the glucose made in photosynthesis."
  marks: 3
  points:
    - "respiration / to release energy"
    - "stored as starch"
    - "made into fats or oils for storage"
    - "made into cellulose for cell walls"
    - "made into amino acids or proteins"
    - "made into sucrose for transport"
    - "made into nectar"
  answers: |
    ------- | on_topic | They make glucose from carbon dioxide and water using light, it happens in the chloroplast and gives off oxygen.
    +------ | repeat | for energy, for respiring, and to power the cells
    -+-+--- | paraphrase | keeps some as starch for night time and builds its cell walls with it
    ------- | vague | to be healthy, to stay alive and to do the things a plant needs
    +-+-+-- | typo | resperation, oils in seeds, protiens
    -+----- | incomplete | 1) turns it to starch 2) makes the leaves green 3) helps it suck up water
    ------- | muddled | the glucose uses the cellulose to photosynthesise and the starch gives it sunlight
    ------+ | incomplete | they put it in the sweet juice in flowers that bees come for
- question: "Describe three stages in testing a new drug before it is licensed."
  marks: 3
  points:
    - "It is tested on cells or tissues in the laboratory."
    - "It is tested on live animals."
    - "Low doses are tested on healthy volunteers."
    - "It is tested on patients who have the disease."
    - "Trials find the best dose."
    - "It is compared with a placebo."
    - "Neither doctors nor patients know who has the real drug."
    - "Results are checked by other scientists."
  answers: |
    -------- | vague | They test it lots of times to make sure its safe and then test it again and if its ok it can go in the shops
    -+------ | repeat | test on mice, test on rabbits, test on monkeys
    -+++---- | paraphrase | Rats first, then a tiny amount on people who arent ill, then on people who are.
    -----++- | paraphrase | half get a fake pill to compare and no one knows which they got not even the doctor
    -------- | on_topic | Drugs can come from plants like aspirin from willow. It takes years and costs millions and thalidomide was one that went wrong.
    +------- | incomplete | try it on some human cells in a dish then ask the goverment
    -------- | muddled | the placebo tests the dose on the laboratory so the volunteers can be peer blind
    ----+--+ | typo | work out how much is the rite amount to give, then get it peer reveiwed
    -+++---- | long | A new drug cant just be sold straight away because it might have side effects that nobody knows about. It can take over ten years. After the computer models they give it to animals such as mice, which I think is cruel but it is the law. If the mice are fine they pay some healthy people to take a really small dose and watch them in a hospital. Only after that does it get given to people that actually have the illness to see if it makes them better. Most drugs fail somewhere along the way and the company loses all the money.
- question: "Describe two ways in which white blood cells defend the body."
  marks: 2
  points:
    - "They engulf and digest pathogens."
    - "They produce antibodies that bind to pathogens."
    - "They produce antitoxins that neutralise toxins."
    - "Memory cells respond quickly to a second infection."
    - "They destroy infected body cells."
  answers: |
    ----- | vague | They are like soldiers that fight off the germs and attack anything bad so you dont get ill.
    +---- | repeat | one way is they swallow the bacteria and another way is they eat them up and break them down
    -++-- | paraphrase | make antibodys that stick on the germ and other chemicals that cancel out its poisons
    ----- | near_word | they release antibiotics and antigens
    ---+- | incomplete | some remember the virus so next time they get it much faster. they also make scabs
    ----- | keywords | Phagocytes and lymphocytes are the two types.
    ++--- | typo | they ingulf the microbs and make anti bodies to latch on
    ----- | reversal | The pathogens engulf the antibodies and make toxins for the white blood cells.
- question: "Describe three ways in which carbon moves in the carbon cycle."
  marks: 3
  points:
    - "Plants take in carbon dioxide for photosynthesis."
    - "Plants release carbon dioxide in respiration."
    - "Animals take in carbon by eating plants."
    - "Animals release carbon dioxide in respiration."
    - "Decomposers release carbon dioxide from dead material."
    - "Dead organisms form fossil fuels."
    - "Burning fuels releases carbon dioxide."
    - "Carbon dioxide dissolves in the oceans."
    - "Carbon in shells becomes limestone."
    - "Volcanoes release carbon dioxide."
  answers: |
    +--+------ | paraphrase | we breathe CO2 out from respiring and the trees take it in to make their food
    ---------- | on_topic | Carbon goes round and round in a cycle and never runs out. To much of it causes global warming which melts the ice caps.
    ------+--- | repeat | cars burn petrol and give out co2, power stations burn coal and give out co2, planes do it aswell
    ---------- | keywords | plants, animals, fossil fuels, the sea
    --+-++---- | paraphrase | A cow gets carbon from the grass it eats. When it dies microbes rot it and let the CO2 out, or it gets buried and turns into oil.
    -------+-+ | terse | sea absorbs it from air, eruptions put it back
    ---------- | misconception | It evaporates up from the ground then condenses in the clouds and comes down as carbon rain
    -+-------- | incomplete | at night plants respire and give off carbon dioxide, and the wind moves it about
    ---------- | long | Carbon is a element with the symbol C and it is in all living things as well as in diamonds and pencils. The carbon cycle is how it moves around the planet between the air, the plants, the animals and the ground. There are lots of arrows on the diagram and each arrow is a different process, some put it in and some take it out and they are meant to be balanced. The same carbon has been going round for millions of years so you could have some in you that was in a dinosaur. Humans are upsetting the cycle and need to lower there carbon footprint.
- question: "Describe two things that happen in the kidney as urine is made."
  marks: 2
  points:
    - "Blood is filtered under pressure."
    - "Proteins and blood cells stay in the blood."
    - "All the glucose is reabsorbed."
    - "Some water is reabsorbed."
    - "Some ions are reabsorbed."
    - "Urea stays in the tubule and passes into the urine."
  answers: |
    ------ | on_topic | you have two kidneys but can live with one, the wee is stored in the bladder untill you go toilet
    +----- | incomplete | The kidney works like a sieve that the blood gets forced through.
    --++-- | paraphrase | it takes back all of the sugar and however much water you need
    ------ | vague | Glucose, water and ions are all dealt with in the kidney so you have the right things in the right place.
    --x--+ | mixed | the urea goes out in your urine and so does all of the glucose
    ++---- | typo | blood gets filterd but the protiens and cells are to big so they dont go thru
    ----+- | incomplete | Some salts go back in to the blood. The urine turns yellow.
    ------ | muddled | ADH reabsorbs the nephron into the bladder and the urea is pressured into protein
    +-++-- | long | The kidneys are two bean shaped organs in your lower back and there job is cleaning. Blood comes in at high pressure and gets filtered so all the small stuff is pushed out in to little tubes. The trouble is some of that is useful so the body takes every bit of the glucose back in to the blood. It takes back some of the water too depending on how much you have drunk, thats why your wee is darker on a hot day. If they stop working you need dialysis three times a week or a transplant from someone who matches.
- question: "Describe three steps in breeding cows that give more milk."
  marks: 3
  points:
    - "Choose the cows with the highest milk yield."
    - "Choose a bull whose mother or daughters have a high yield."
    - "Breed the chosen animals together."
    - "Select the offspring with the highest yield."
    - "Breed from those offspring."
    - "Repeat over many generations."
  answers: |
    ------ | on_topic | feed them the best grass, keep them warm in a barn and milk them more often so they give more
    +-+--- | incomplete | pick your best milker and mate her with a bull
    ------ | sibling | Take the milk gene out of one cow and inject it in to another cow using enzymes.
    +-++++ | long | This is called selective breeding and farmers have done it for thousands of years, its also how we got all the different dogs from wolves. The farmer looks at his herd and finds which ones make the most milk and he gets them pregnant from a bull. When the calfs are grown up he sees which of them make the most and he breeds those ones. He keeps on doing it for generation after generation. A problem is inbreeding which can make them get diseases.
    +----- | incomplete | 1. find the cows that give the most 2. milk them 3. sell it for more profit
    ------ | echo | You do selective breeding on the cows so that the offspring will be cows that give more milk.
    -++--- | paraphrase | get a male whos mum made loads of milk and put him to the females
    -----+ | incomplete | It has to be done again and again for lots of generations, its not quick.
- question: "Give three ways in which meiosis differs from mitosis."
  marks: 3
  points:
    - "Meiosis has two divisions; mitosis has one"
    - "Meiosis makes four cells; mitosis makes two"
    - "Meiosis halves the chromosome number; mitosis keeps it"
    - "Meiosis makes genetically different cells; mitosis makes identical cells"
    - "Meiosis makes gametes; mitosis makes body cells"
    - "Meiosis happens only in reproductive organs"
  answers: |
    -+---- | incomplete | you get 4 cells from meiosis not 2 and its spelt different
    ------ | on_topic | They are both types of cell division where the DNA is copied and the chromosomes line up in the middle.
    --+++- | paraphrase | meiosis is for sperm and eggs, they only get 23 chromosomes instead of 46 and none are the same as each other
    -x--x- | reversal | mitosis makes four sex cells and meiosis makes two body cells
    ------ | vague | the number of cells is different, the number of chromosomes is different and they happen in different places
    +----+ | typo | miosis splits twice and its only in the overies and testies
    ---+-- | repeat | Mitosis makes clones. Meiosis doesnt make clones. Meiosis gives variation.
    ------ | muddled | meiosis is when the gametes divide the haploid into a identical nucleus and mitosis is diploids fertilising
    ------ | muddled | I always get these two mixed up but one of them is to do with chromosomes and the other one is more to do with the nucleus dividing. Meiosis has different stages to mitosis and makes a different type of cell with different DNA stages, and mitosis is used in the cell cycle.
- question: "Explain why a shoot lit from one side bends towards the light. Give two points."
  marks: 2
  points:
    - "Auxin is made in the tip of the shoot."
    - "Auxin moves to the shaded side."
    - "Auxin makes cells elongate."
    - "The shaded side grows faster than the lit side."
  answers: |
    ---- | on_topic | It needs the light for photosynthesis so it leans over to get as much as it can and make more food
    -+-- | incomplete | the auxin all gathers on the dark side, this is phototropism
    -x-x | antonym | Auxin goes to the sunny side so the sunny side grows quicker.
    --++ | paraphrase | the hormone stretches the cells so the side away from the window gets longer than the other
    ---- | keywords | because of auxin and the tip and shade and cells
    ++-- | typo | oxin is prodused at the top and gos down the shady side
    ---+ | incomplete | the back that isnt getting sun grows more which pushes it over
    ---- | echo | The light is only on one side so the shoot bends to that side and not to the shaded side.
- question: "Describe three effects of smoking on the body, naming the substance responsible for each."
  marks: 3
  points:
    - "Tar causes lung cancer."
    - "Tar damages cilia, so mucus builds up."
    - "Tar or smoke breaks down alveoli, causing emphysema."
    - "Nicotine causes addiction."
    - "Nicotine raises heart rate or blood pressure."
    - "Carbon monoxide reduces the oxygen carried by the blood."
  answers: |
    ------ | keywords | Tar, nicotine and carbon monoxide are all in cigarettes and are all really bad for you.
    ---+-- | incomplete | nicotine gets you hooked so you cant quit, it also costs loads and makes you smell
    +--+-+ | paraphrase | tar = tumours in lungs, nicotine = cravings, CO = red cells cant hold as much oxygen
    ------ | swapped | Tar is addictive and carbon monoxide makes your teeth yellow.
    ------ | vague | it damages your lungs and your heart and your blood and you can die younger than someone who doesnt
    -+--+- | typo | the tar stops the little hairs working so flem collects and nicoteen speeds your heart up
    +----- | repeat | 1. tar gives you lung cancer 2. tar makes lung cells mutate in to tumours 3. you could need chemo
    --+--- | incomplete | The smoke destroys the air sacs so you get emphysema and cant climb stairs.
- question: "Describe three steps in preparing a slide of onion cells."
  marks: 3
  points:
    - "Peel off a thin layer of onion tissue"
    - "Lay the tissue flat on the slide"
    - "Add a drop of water"
    - "Add a drop of iodine or other stain"
    - "Lower a coverslip at an angle"
    - "Blot away extra liquid"
  answers: |
    ------ | on_topic | Put it on the lowest magnification, turn the focus wheel till its clear and draw what you see with a sharp pencil.
    ++-+-- | paraphrase | pull a bit of the skin off with tweezers, spread it on the glass, drip some dye on
    ------ | keywords | you need a onion, a slide, iodine, water and a cover slip
    ---+-- | incomplete | 1. get the equipment 2. stain it with iodene so you can see the nucleus 3. look at it
    ----++ | paraphrase | tip the little glass square down slowly from one edge then soak up whats leaked with paper towel
    ------ | vague | get your onion ready and do the slide carefully making sure its prepared right so the cells show up
    --+--- | incomplete | Put a bit of water on with a pipette and wear goggles.
    x----- | antonym | cut a nice thick chunk of onion so there is lots of cells to see
- question: "Describe two ways a sperm cell is adapted to its function."
  marks: 2
  points:
    - "It has a tail for swimming to the egg."
    - "It has many mitochondria to release energy."
    - "Its head contains enzymes to digest a way into the egg."
    - "It is streamlined to move easily."
    - "Its nucleus has half the usual number of chromosomes."
  answers: |
    ----- | echo | It is adapted to get to the egg and fertilise it so that a baby can be made.
    +---- | repeat | it has a tail so it can swim and a flagellum so it can move
    ----- | keywords | head and nucleus
    -++-- | typo | lots of mitocondria for energy + enzimes at the front to brake in the egg
    ---+- | incomplete | Its a smooth pointy shape so it slips through the fluid, and they are made in the testes
    ----- | muddled | the mitochondria digest the chromosomes so the egg is streamlined
    +---+ | paraphrase | wiggles its back end to push it along and carrys just 23 chromosomes
    ----- | on_topic | there are millions of them and only one wins, they are the smallest cell in a man
- question: "Describe the roles of hormones in the menstrual cycle. Give three."
  marks: 3
  points:
    - "FSH causes an egg to mature."
    - "FSH stimulates the release of oestrogen."
    - "Oestrogen thickens the uterus lining."
    - "Oestrogen inhibits FSH."
    - "LH triggers the release of the egg."
    - "Progesterone maintains the uterus lining."
    - "A fall in progesterone starts menstruation."
  answers: |
    ------- | keywords | The hormones are FSH, LH, oestrogen and progesterone and they control the egg and the lining.
    ----+-- | incomplete | LH makes you ovulate on day 14 and the others give you mood swings
    +-+--+- | paraphrase | fsh ripens the egg, estrogen builds the womb wall up, progesterone keeps it there
    x---x-- | reversal | It is LH that matures the egg and FSH that releases it.
    ------- | on_topic | it lasts about 28 days and starts at puberty, the girl bleeds for around 5 days and can get cramps
    --+---- | incomplete | Oestrogen makes the lining thicker. Testosterone is for boys.
    -+-+--- | technical | FSH gets the ovary making oestrogen which then switches FSH off
    ------+ | incomplete | when progesterone drops you get your period
- question: "Describe how a fossil of a dinosaur bone forms and comes to be found. Give three points."
  marks: 3
  points:
    - "The body is buried in sediment."
    - "The soft parts decay."
    - "Layers of sediment are compressed into rock."
    - "Minerals replace the bone."
    - "Earth movements lift the rock."
    - "Erosion exposes the fossil."
  answers: |
    ------ | on_topic | Dinosaurs died 65 million years ago from a meteor and fossils tell us what they looked like, you can see them in museums.
    +----- | incomplete | it dies and gets covered in mud and after a really long time its a fossil
    ++-+-- | paraphrase | sand piles on top of it, the skin and meat rot off, and the bones slowly get swapped for minerals
    ------ | muddled | The minerals erode the sediment into a bone and the decay is lifted by the layers.
    -----+ | incomplete | the sea wears the cliff away until its poking out and somebody spots it
    --+-+- | typo | the layers of mud get squashd in to stone then plates push it upwords
    -+-x-- | mixed | The flesh rots and the bone just stays as the same bone, nothing replaces it.
    ------ | long | A fossil is something that is very old from a animal or a plant. First the dinosaur has to die, it might of been killed by another dinosaur or just old age. Then it takes millions and millions of years and the bone forms in to a fossil of the bone. Then people called palaeontologists go looking with little brushes and hammers and they have to be very careful so they dont snap it. Mary Anning found lots. There are gaps in the fossil record because not all of them have been found yet.
- question: "Give two reasons why a gardener's compost decays faster in a warm, turned heap."
  marks: 2
  points:
    - "Warmth speeds up the enzymes of the decomposers"
    - "Decomposers reproduce faster in the warm"
    - "Turning lets in oxygen for respiration"
    - "Turning breaks up clumps, increasing surface area"
    - "Turning spreads the decomposers through the heap"
  answers: |
    ----- | echo | because it is warm and because its been turned so it decays faster than a cold one
    --+-- | incomplete | mixing it gets air in so the microbes can respire, and the sun melts it
    ++--- | paraphrase | bacteria multiply quicker when its warm and there enzymes go faster too
    ----- | on_topic | compost is full of nutrients and it helps the gardeners plants grow without buying fertiliser
    ---+- | incomplete | The fork smashes it in smaller bits so more surface is showing.
    ----- | vague | Decomposers like those conditions best, temperature and oxygen are both factors of decay.
    -+--+ | typo | the fungi get moved round to all diffrent parts and they bread more in heat
    --x-- | negation | turning it squashes all the oxygen out which is what the bacteria want
- question: "Describe three things that happen to a fatty meal as it is digested and absorbed."
  marks: 3
  points:
    - "Bile is released from the gall bladder."
    - "Bile breaks fat into small droplets."
    - "Bile neutralises stomach acid."
    - "The pancreas releases lipase."
    - "Lipase breaks fat into fatty acids and glycerol."
    - "The products are absorbed in the small intestine."
  answers: |
    ------ | on_topic | you chew it and swallow it and it goes down the food pipe, if you have to much fat you put on weight
    -+---- | incomplete | bile emulsifys it like washing up liquid does on a greasy pan
    ---+++ | paraphrase | Lipase comes from the pancreas and chops it to glycerol + fatty acids which go through the small intestine wall.
    ------ | muddled | The bile is a enzyme that turns lipase into amino acids in the gall bladder.
    +-+--- | typo | gall blader squirts out bile wich cancels the acid from the stomack
    ------ | keywords | 1. bile 2. lipase 3. pancreas
    ----+- | incomplete | the fat is turned in to fatty acids and glycerol by lipase and you use it for insulation
    ----x+ | mixed | amylase is what breaks the fat into sugars, then it gets soaked up by the small intestine
