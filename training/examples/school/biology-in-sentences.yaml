# Model-written and model-labelled.
- question: "What is the function of the cell membrane?"
  answer: "It controls which substances enter and leave the cell. It is a thin, partially permeable layer around the cytoplasm, found in both plant and animal cells."
  answers: |
    partial | extra_only | the cell membrane is a thin layer which is found in both plant and animal cells
    main | typo | cells are very small and have a nucleas and the membrain chooses wat can come in or leave
    wrong | sibling | the function of the cell membrane is to control all the activitys of the cell
    correct | paraphrase | its a thin partly permeable layer round plant and animal cells that decides what gets in and out
    main | incomplete | the function of the cell membrane is to control what goes in and out
    contradictory | negation | it goes round the cytoplasm and makes sure nothing can ever enter or leave the cell
    main | informal | it is like a bouncer it lets some stuff in the cell but not other stuff
    main | terse | controls what enters it
    wrong | sibling | it is a strong layer that makes the cell stay rigid
- question: "What is the function of the cell wall?"
  answer: "It strengthens and supports the cell."
  answers: |
    correct | paraphrase | the cell wall is there to make the cell stronger and hold it up
    wrong | sibling | it traps the sunlite for the cell
    wrong | on_topic | the cell wall stores the sap that the cell needs
    main | informal | plants dont have bones so they have a wall on each cell to keep it stiff
    contradictory | antonym | it makes the cell soft and floppy so that it can change shape easily
    partial | vague | the cell wall is a wall that goes all the way round the outside of plant cells
    wrong | sibling | the function of the cell wall is to control what enters and leaves
    main | incomplete | the function of it is so the cell keeps its shape and dosent burst
    correct | typo | it gives the cell strenth and suport
- question: "What do ribosomes do?"
  answer: "Ribosomes are the site of protein synthesis. They are tiny structures in the cytoplasm, too small to see with a light microscope, where amino acids are joined in order."
  answers: |
    wrong | wrong_detail | ribosomes are the site of photosynthesis in the cytoplasm
    main | informal | its where protein get made at
    correct | paraphrase | they are tiny things in the cytoplasm which join amino acids in order to make proteins
    wrong | sibling | they are were respiration happens to give the cell its energy
    contradictory | reversal | ribosomes are where proteins get broken down into amino acids
    partial | extra_only | ribosomes are tiny structures in the cytoplasm that you cant see with a light microscope
    main | incomplete | what ribosomes do is they make the protiens for the cell
    main | extra | ribosomes are little dots and there is loads of them in every cell and protein synthesis happens there
    main | typo | they put ameno acids together in a chain
- question: "What is the function of the vacuole in a plant cell?"
  answer: "It stores cell sap, which helps to keep the cell firm (turgid)."
  answers: |
    wrong | wrong_detail | it stores the chlorophyll which helps to keep the cell green
    partial | vague | the vacuole is the big space in the middle and it helps the plant cell
    contradictory | misconception | the vacuole is an empty space with nothing in so the cell is lighter
    main | typo | the vacule keeps it turjid
    correct | paraphrase | it holds the sap and this pushes outwards so the cell stays firm
    wrong | sibling | the function of the vacuole is it holds all the genetic infomation
    main | incomplete | the function of the vacuole in a plant cell is storing the cell sap
    main | informal | its like a bag of water and sugars that keep the cell pumped up
    wrong | misconception | it hoovers up the dirt
- question: "Describe what happens in photosynthesis."
  answer: "Plants use light energy to make their own food (glucose) from carbon dioxide and water. Oxygen is given off as a by-product, and the process takes place in the chloroplasts."
  answers: |
    contradictory | wrong_detail | plants use light energy to make glucose from oxygen and water and give off carbon dioxide
    main | incomplete | in photosynthesis the plant uses sunlight to make its own food
    partial | extra_only | photosynthesis is a very important process which takes place in the chloroplasts of plants
    main | informal | the leafs take in carbon dioxide and water and sun and then it make sugar out of it
    correct | paraphrase | in the chloroplasts light is used to turn water and co2 into glucose and oxygen comes out
    main | typo | they make there food from co2 and water with lite
    wrong | misconception | what happens is the plant sucks its food up from the soil
    main | extra | plants are green and they cant move around to hunt so they make glucose useing light water and carbon dioxide which is why you should not keep them in a cupboard
    wrong | on_topic | the plant bends towards the light
- question: "What is transpiration?"
  answer: "The loss of water vapour from the leaves of a plant."
  answers: |
    correct | paraphrase | transpiration is when water evaporates out of a plants leaves into the air
    contradictory | reversal | it is when the leaves of a plant take in water vapour from the air
    wrong | sibling | when sugar is transported round the plant in the phloem
    wrong | sibling | its how plants release energy from there food
    partial | vague | transpiration is a process that happens in the leaves and it involves water
    main | informal | its kind of like the plant sweating, water goes out the little holes
    correct | typo | the leafs loosing water vaper
    main | incomplete | transpiration is when a plant loses its water to the air
    wrong | wrong_detail | transpiration is the loss of oxygen from the leaves of a plant
- question: "What is the function of the stomata?"
  answer: "They allow gas exchange, so carbon dioxide can diffuse into the leaf and oxygen can diffuse out. They are tiny pores, mostly on the lower surface of the leaf."
  answers: |
    main | extra | they open and close and you can see them with nail varnish and carbon dioxide gets in through them
    wrong | wrong_detail | they are tiny pores that allow sunlight to diffuse into the leaf
    partial | extra_only | the stomata are tiny pores which are mostly found on the lower surface of a leaf
    main | informal | so air can get in to the leaf and back out
    main | typo | they are for gas exchainge
    wrong | misconception | stomata are the holes that the rain goes in so the plant can drink
    main | incomplete | the function of the stomata is to let gases go in and out the leaf
    correct | paraphrase | tiny holes mainly under the leaf that let co2 in and let oxygen out
    contradictory | negation | they seal up the leaf so no gasses can get in or out of it
- question: "What is a chromosome?"
  answer: "A long, coiled molecule of DNA that carries many genes. Chromosomes are found in the nucleus, and human body cells have 23 pairs of them."
  answers: |
    correct | paraphrase | a long coiled up strand of dna with lots of genes on, we have 23 pairs in the nucleus
    main | extra | you get half from mum and half from dad and there made of dna wound up really tight
    main | typo | a cromosome is a structure in the nucleas that carrys genetic information
    wrong | wrong_detail | it is a long coiled molecule of starch found in the nucleus
    main | informal | its the x shaped thing that has all your genes on it
    main | incomplete | a chromosome is a long strand of DNA
    wrong | sibling | its the green part of the cell where the plant makes food
    partial | extra_only | a chromosome is something that humans have 23 pairs of
    contradictory | reversal | a chromosome is a small section of a gene
- question: "Why is mitosis important?"
  answer: "It makes new, identical cells for growth and repair."
  answers: |
    contradictory | antonym | it makes new cells that are all genetically different so there is variation
    partial | vague | it has lots of stages and involves the chromosomes
    partial | vague | mitosis is important because it is something all your cells do and you would die without it
    wrong | sibling | it releases the energy that cells need for growth and repare
    main | typo | for groth and replaceing dead cells
    main | informal | if you cut yourself it make more skin cells to mend it
    wrong | sibling | mitosis is important because it makes the sperm and egg cells
    correct | paraphrase | because it makes exact copies of cells so you can grow and fix damage
    main | incomplete | mitosis is important because we need new cells to be able to grow
- question: "What is natural selection?"
  answer: "Individuals best suited to their environment are more likely to survive and reproduce, so they pass on their alleles. Over many generations the useful characteristic becomes more common. Darwin proposed the idea."
  answers: |
    contradictory | misconception | animals change their bodies on purpose to suit the enviroment and then pass it on
    main | incomplete | natural selection is when the best adapted animals survive and breed
    main | informal | the ones with good features dont get killed so they has babys with the same features
    wrong | sibling | it is when farmers select the best animals and breed them over many generations
    contradictory | antonym | the individuals least suited to the environment survive and reproduce
    main | extra | darwin went on a boat and looked at finches and he saw the ones with the best beaks survived and passed it on to there chicks and the others died out
    wrong | echo | when nature selects things naturaly
    correct | paraphrase | the best adapted ones live and have babies and pass on their genes so over generations more have that feature
    partial | extra_only | natural selection is an idea that Darwin proposed and it takes many generations
- question: "What does extinct mean?"
  answer: "There are no living members of the species left."
  answers: |
    main | typo | it means they are all gone for ever like dinosors
    correct | paraphrase | extinct means that every single one of that type of animal has died
    contradictory | wrong_detail | extinct means there are only a few living members of the species left
    correct | terse | the species died out
    partial | vague | extinct is when an animal has died and it was a long time ago
    wrong | on_topic | an animal that is very old and turned into rock
    wrong | sibling | it means the animal is in danger because people hunt it
    wrong | near_word | when an animal just knows how to do somthing without learning
    correct | informal | there is none of them alive no more anywhere like the dodo
- question: "What is the function of a plasmid in a bacterium?"
  answer: "It carries a few extra genes, such as those for antibiotic resistance. It is a small ring of DNA, separate from the main chromosome."
  answers: |
    wrong | wrong_detail | it carries a few extra ribosomes for when the other ones wear out
    wrong | sibling | bacteria are very small and they dont have a nucleus or any mitochondria so they have plasmids instead and the function of the plasmid is to release all the energy that the bacterium needs to divide
    main | typo | they carry jeans for resistence
    main | incomplete | the function of a plasmid is to hold extra genes
    wrong | sibling | the function of a plasmid is to be the liquid that carrys the blood cells round
    main | informal | it got spare genetic information on it
    correct | paraphrase | its a little seperate loop of dna with extra genes on like for resisting antibiotics
    partial | vague | it is seperate from the main part and it carries things
    partial | extra_only | a plasmid is a small ring
- question: "Define pollination."
  answer: "The transfer of pollen from an anther to a stigma."
  answers: |
    partial | vague | pollination is a thing that bees do when they visit flowers in summer
    main | informal | when a bee gets pollen on it from one flower and takes it to a diffrent flower
    correct | paraphrase | pollination is when pollen gets moved off the anther and onto the stigma
    main | incomplete | pollination is the transfer of pollen to the stigma
    wrong | near_word | when the air gets dirty from cars and factorys
    contradictory | reversal | pollination is the transfer of pollen from the stigma to the anther
    wrong | sibling | when the pollen nucleus joins with the egg inside the ovule
    correct | typo | polen going from the male part of a flower to the female part
    wrong | wrong_detail | it is the transfer of seeds from one plant to the ground
- question: "Explain why seeds need to be dispersed."
  answer: "So that the young plants do not compete with the parent or each other for light, water and minerals. Seeds may be carried away by wind, water or animals."
  answers: |
    main | incomplete | seeds need to be dispersed so there is less competition
    main | typo | so they have enuff room to grow and its not to crowded
    partial | vague | they need to be dispersed because it is better for the young plants
    partial | extra_only | seeds are dispersed by being carried away by the wind or water or animals
    wrong | misconception | so that they can go and pollinate all the other flowers
    main | extra | dandelions blow away and burrs stick to dogs so the new plants dont have to share water with the old one
    correct | paraphrase | wind or animals take them away so the seedlings arent fighting the parent for light water and minerals
    contradictory | negation | so the young plants can stay near the parent and compete for light
    main | informal | if they all drop under the mum tree it will take all there sun and water
- question: "What is germination?"
  answer: "When a seed starts to grow."
  answers: |
    partial | vague | germination is one of the stages in the life cycle of a seed
    correct | informal | the seed splits open and a little root and shoot comes out of it
    contradictory | antonym | germination is when a seed stops growing and dies
    wrong | wrong_detail | germination is when a fruit starts to grow on the plant
    correct | paraphrase | germination is when the seed first begins growing into a plant
    main | extra | you put cress on wet cotton wool and leave it and the seeds wake up and start, that is germination
    correct | typo | its when a seed sprowts
    wrong | sibling | when the seeds get blown away from the plant
    wrong | near_word | it is when germs spread all over something and make it dirty
- question: "What is a vertebrate?"
  answer: "An animal with a backbone. The five main groups of vertebrates are fish, amphibians, reptiles, birds and mammals, and they all have an internal skeleton."
  answers: |
    main | extra | there are two sorts of animals and worms are the other sort, vertibrates are the ones with a spine
    correct | paraphrase | animals with a spine and a skeleton inside, so fish birds mammals reptiles and amphibians
    wrong | misconception | a vertebrate is any animal that has legs and warm blood
    partial | vague | a vertebrate is a kind of animal and there are five main groups of them
    main | informal | something what has a spine like us or a dog
    contradictory | negation | a vertebrate is an animal without a backbone
    main | terse | it has a backbone
    main | incomplete | a vertebrate is any animal that has got a back bone
    wrong | wrong_detail | an animal that has its skelaton on the outside like a crab
- question: "Describe how yeast makes bread rise."
  answer: "The yeast respires (ferments) the sugar in the dough and produces carbon dioxide. Bubbles of this gas are trapped and expand. Ethanol is also made, but it evaporates during baking."
  answers: |
    main | extra | yeast is a fungus and you leave it somewhere warm and it respires and the co2 blows up the doe
    main | incomplete | yeast makes bread rise by giving off carbon dioxide
    partial | vague | the yeast reacts with the dough when you leave it somewhere warm
    correct | paraphrase | it ferments sugar making co2 bubbles that get stuck in the dough and swell, the alcohol bakes off
    wrong | misconception | the yeast grows really big and takes up all the room
    partial | extra_only | the yeast makes ethanol in the dough but this evaporates during baking
    contradictory | wrong_detail | the yeast respires the sugar and produces bubbles of oxygen that get trapped
    wrong | misconception | heat rises so it goes up
    main | informal | the yeast eat the sugar and does gas bubbles which puffs it up
- question: "What is the purpose of respiration?"
  answer: "To release energy from glucose."
  answers: |
    main | informal | so your body can turn the food you ate into energy for moving and that
    wrong | on_topic | it is so that we can make carbon dioxide for the trees
    wrong | misconception | the purpose of respiration is to breathe air in and out of your lungs
    main | incomplete | respiration gives your cells the energy they need to do things
    correct | paraphrase | the purpose of respiration is to get the energy out of glucose
    contradictory | reversal | to make glucose using energy
    contradictory | antonym | the purpose is to store energy away inside glucose
    partial | vague | respiration is a reaction that uses glucose and happens in all living cells
    correct | typo | it realeses energy from sugar for the cells
- question: "Explain why viruses are often not classed as living."
  answer: "They cannot reproduce on their own; they have to use a host cell. They also do not carry out life processes such as respiration, and are not made of cells."
  answers: |
    partial | vague | viruses are not classed as living because they are very different to other things
    main | incomplete | because they dont do the mrs gren things like respiring or feeding
    main | typo | a virus isnt made of sells
    correct | paraphrase | they arent cells, they dont respire and they can only copy themselves inside a host
    wrong | on_topic | because they are too small to see and they make people ill
    wrong | misconception | they arent living because they havent got a brain or a hart
    contradictory | negation | they can reproduce on their own without using a host cell
    main | incomplete | viruses are not classed as living because they need a host to reproduce
    main | informal | they cant make more of thereselves unless they get in someones cell
- question: "What is the function of the flagellum on a bacterium?"
  answer: "It allows the cell to move."
  answers: |
    wrong | misconception | the function of the flagellum is to sting other cells and infect them
    wrong | sibling | it is a slimey layer that protects it
    main | typo | to help it get from place to place in likwid
    partial | vague | the flagellum is the long thin part that sticks out the end of the bacterium
    correct | informal | its a tail what spins so it can swim
    contradictory | antonym | it holds the cell in one place so it cant move
    wrong | wrong_detail | it allows the cell to divide into two
    main | extra | bacteria have no nucleus and some have a flagellum which whips about and pushes them along
    correct | paraphrase | the function of the flagellum is to let the bacterium move around
- question: "What is a clone?"
  answer: "An organism that is genetically identical to another. Clones can be produced naturally by asexual reproduction, or artificially, as with Dolly the sheep."
  answers: |
    partial | vague | it is an animal that looks quite a lot like another one
    wrong | wrong_detail | an organism which has had a gene from another species put in it
    correct | paraphrase | a living thing with exactly the same genes as another, from asexual reproduction or made in a lab
    main | extra | dolly was one and she was in scotland and all her genes were identicle to the sheep they took the cell from
    partial | extra_only | a clone is something that can be produced naturally or artificially by scientists
    wrong | near_word | a clone is a big group of ants
    main | informal | its a genetic copy of a animal or plant
    main | incomplete | a clone is something that has the exact same DNA as something else
    contradictory | antonym | a clone is an organism that is genetically different to its parent
- question: "What is meant by a dominant allele?"
  answer: "An allele that is always expressed, even if only one copy is present."
  answers: |
    wrong | misconception | dominant is the allele that is best for you and makes you helthy
    main | incomplete | a dominant allele is the one that is always expressed
    wrong | misconception | it means the allele that most people in the country have
    partial | vague | a dominant allele is the one that you write with a capital letter
    main | informal | if you get it off just your mum or just your dad you will still have that feature
    correct | typo | you only need 1 copy for it to be expresed
    correct | paraphrase | a dominant allele always shows up even when you only have one of it
    contradictory | wrong_detail | an allele that is only expressed if two copies are present
    main | informal | the one that shows and covers up the recessive one
- question: "Explain why an electron microscope shows more detail than a light microscope."
  answer: "It has a much higher resolution, so it can distinguish points that are very close together. It also has a greater magnification, and uses a beam of electrons instead of light."
  answers: |
    main | informal | it can tell two tiny things apart even when there right next to each other
    wrong | misconception | because it plugs in to the electric so the bulb is brighter
    main | incomplete | it shows more detail because it has a higher resolution
    contradictory | antonym | it has a much lower resolution so it can distinguish points close together
    partial | echo | an electron microscope shows more detail because it uses electrons and the other uses light
    correct | paraphrase | the electron beam gives better resolution and magnification so really close points can be told apart
    main | extra | they cost loads and fill a whole room but the resolving power and magnifcation is way better
    wrong | misconception | you can see the electrons with it
    partial | vague | because it is a more modern and advanced piece of equipment
- question: "Describe how a sperm cell is adapted for its job. Give one way."
  answer: "It has a tail to swim to the egg / many mitochondria to supply energy / enzymes in the head to digest a way into the egg."
  answers: |
    wrong | on_topic | the job of the sperm cell is to fertilise the egg
    correct | informal | theres enzymes in the front bit what break through the outside of the egg
    wrong | wrong_detail | it has many chloroplasts to supply it with energy
    correct | paraphrase | a sperm cell is adapted by having a tail so it can swim to the egg
    wrong | sibling | it is very big and has a store of food for the embrio
    wrong | wrong_detail | it has little legs to crawl to the egg
    main | incomplete | one way is it has a long tail for moving
    correct | typo | it has lots of mitocondria to give it energy
    partial | vague | it is adapted because it has a special shape that helps it do its job
- question: "What is an organ?"
  answer: "A group of different tissues that work together to carry out a particular function. Examples include the heart and stomach in animals and the leaf in plants."
  answers: |
    correct | typo | diffrent tishues that team up for a function
    wrong | sibling | it is a small part inside a cell like the nucleus
    wrong | on_topic | the big piano in a church
    main | incomplete | an organ is a group of tissues joined together
    wrong | wrong_detail | an organ is a group of similar cells that work together to carry out a function
    contradictory | reversal | a group of organ systems that work together to make a tissue
    correct | paraphrase | an organ is different tissues all working together to do one job like the heart
    partial | extra_only | an organ is something inside your body for example the heart or the stomach
    main | extra | cells make tissues and then several tissues make a organ and then they make a system
- question: "What is cell differentiation?"
  answer: "The process by which a cell becomes specialised for its job."
  answers: |
    correct | typo | when cells become speshalised
    main | informal | a plain stem cell turn into a type like nerve or muscle
    main | extra | it happens mostly in the embryo and its how the cells get the parts they need for what they are going to do
    partial | vague | cell differentiation is a process where something changes in the cell
    wrong | wrong_detail | the process by which a cell splits into two
    correct | paraphrase | cell differentiation is when a cell changes so it is suited to one certain job
    wrong | near_word | it is the difference between a plant cell and an animal cell
    wrong | misconception | when you sort cells into groups under the microscope
    contradictory | antonym | differentiation is when a specialised cell becomes unspecialised again
- question: "Explain why a plant needs magnesium."
  answer: "Magnesium is needed to make chlorophyll. Without it the leaves turn yellow and the plant cannot photosynthesise well, so its growth is poor."
  answers: |
    wrong | wrong_detail | magnesium is needed to make cellulose for the cell walls
    main | incomplete | a plant needs magnesium so that it can make clorophyl
    wrong | misconception | it is a metal so it makes the stem strong
    contradictory | reversal | the plant needs it to get rid of chlorophyll so the leaves turn yellow
    correct | paraphrase | it makes chlorophyll with it, otherwise the leaves go yellow and it cant photosynthesise or grow properly
    partial | vague | a plant needs magnesium because without it its growth would be poor
    main | informal | its for making the green stuff in the leafs that catch the light
    partial | vague | it is a mineral that keeps the leaves healthy
    main | extra | magnesium is a mineral from the soil that goes up the roots and is part of chlorophyll
- question: "What is phototropism?"
  answer: "The growth of a plant in response to the direction of light."
  answers: |
    wrong | wrong_detail | phototropism is the growth of a plant in response to gravity
    main | incomplete | it is when the shoot grows towards the light
    main | typo | plants leening to face the lite
    partial | vague | phototropism is a type of response that plants have and it uses hormones
    contradictory | negation | when a plant grows straight no matter where the light is coming from
    correct | paraphrase | phototropism is when a plant grows a certain way because of where the light is
    wrong | misconception | when a plant gets burnt from to much light
    wrong | sibling | it is how a plant uses light to make its food
    main | informal | if you put it on the windowsill it bend over to where the sun is
- question: "What is an antibiotic?"
  answer: "A medicine that kills bacteria or stops them growing. Antibiotics have no effect on viruses. The first one, penicillin, was discovered by Alexander Fleming in 1928."
  answers: |
    main | incomplete | an antibiotic is a medicine that kills bacteria
    partial | extra_only | an antibiotic is a medicine and the first one was discovered by Alexander Fleming
    main | informal | tablets the doctor give you to get rid of a bacterial infection
    main | typo | drug that stops bacterea multiplying
    correct | paraphrase | a drug like penicillin which fleming found, it kills or stops bacteria but not viruses
    contradictory | wrong_detail | an antibiotic is a medicine that kills viruses or stops them growing
    wrong | sibling | it is a protein made by white blood cells that sticks to germs
    main | extra | I had them for my ear and you have to finish the whole packet, they destroy the bactiria inside you
    wrong | sibling | its a medicine that takes away pain
- question: "Describe how malaria is spread."
  answer: "By the bite of an infected mosquito, which acts as a vector. The disease itself is caused by a protist and produces repeated bouts of fever."
  answers: |
    wrong | wrong_detail | malaria is spread by the bite of an infected dog
    main | incomplete | malaria is spread when you get bitten by a mosquito
    wrong | sibling | it is spread when people drink dirty water or dont wash there hands
    main | informal | a mozzie sucks blood off someone who has it then goes and bites somebody else
    partial | extra_only | malaria is a disease caused by a protist and it gives you repeated fevers
    correct | paraphrase | mosquitoes are the vector, they carry the protist that causes the fevers and pass it on when they bite
    main | extra | it is mostly in hot countries and people use nets because mosquitos carry it
    main | typo | it is spred by moskitos
    contradictory | guesses | it could be from mosquitos or coughing or maybe from bad food
- question: "Explain why a cactus has spines instead of leaves."
  answer: "Spines have a small surface area, which reduces water loss. They also stop animals from eating the plant."
  answers: |
    contradictory | antonym | spines have a large surface area which increases water loss
    main | informal | big leafs would let all the water out and it hardly rains there
    main | incomplete | a cactus has spines instead of leaves so it doesnt lose as much water
    correct | paraphrase | less surface so less water evaporates and they put animals off eating it too
    main | incomplete | so that thirsty animals get pricked and dont eat it
    wrong | near_word | it has a spine so that it can stand up straight
    wrong | misconception | the spines are like little straws that suck in the sunlite
    partial | vague | a cactus has spines because it has adapted to the place where it lives
    main | typo | smaller surface area so less transperation
- question: "What is metamorphosis?"
  answer: "A complete change in body form as a young animal develops into an adult, e.g. a caterpillar becoming a butterfly."
  answers: |
    wrong | sibling | when animals go to sleep all winter
    correct | paraphrase | metamorphosis is when an animals body totally changes shape as it becomes an adult
    partial | vague | metamorphosis is a part of the life cycle of some animals like insects
    wrong | wrong_detail | a change in colour so the animal can hide from being eaten
    main | example | its like when a tadpole turns into a frog or a caterpillar to a butterfly
    wrong | near_word | it is when a rock is changed by heat and pressure
    correct | typo | the young one transforms in to a completly different looking adult
    main | incomplete | when a creature changes into a whole new form
    contradictory | negation | when a young animal just gets bigger and keeps the same body form
- question: "What is the function of the cytoplasm?"
  answer: "It is where most of the cell's chemical reactions take place. It is a jelly-like substance, made mostly of water, that fills the cell."
  answers: |
    main | typo | reactions hapen in there
    wrong | sibling | its the skin round the edge that lets things in
    main | incomplete | the function of the cytoplasm is it is where the chemical reactions happen
    wrong | wrong_detail | it is where most of the cells genetic information is kept
    partial | extra_only | the cytoplasm is a jelly like substance which is made mostly of water
    contradictory | negation | it is a jelly that stops chemical reactions taking place in the cell
    correct | paraphrase | its the watery jelly filling the cell and most chemical reactions go on in it
    main | extra | every cell has it and it has enzymes in and the reactions of the cell is done there
    wrong | sibling | the function of the cytoplasm is to tell the cell what to do
- question: "What is asexual reproduction?"
  answer: "Reproduction with only one parent and no joining of gametes, so the offspring are genetically identical. It is common in bacteria and in plants such as strawberries."
  answers: |
    contradictory | number | it is reproduction with two parents where the gametes join together
    partial | extra_only | asexual reproduction is a type of reproduction that is common in bacteria and strawberries
    contradictory | self_contradiction | there is one parent and its egg is fertilised by the other parent
    main | incomplete | asexual reproduction is when there is only one parent
    correct | paraphrase | just one parent and no sex cells fuse so the offspring are all clones
    main | extra | strawberrys do it with runners and its really quick, you dont need sperm and egg to join
    main | typo | makeing identical ofspring on its own
    wrong | misconception | asexual is when an animal is not able to reproduce at all
    main | informal | when a living thing make a copy of its self without needing a mate
- question: "Define variation."
  answer: "The differences between individuals of the same species."
  answers: |
    contradictory | antonym | variation is the similarities between individuals of the same species
    partial | vague | variation is something that is caused by your genes and also the environment
    main | informal | like how people all have diffrent heights and eye colours even tho were all human
    wrong | on_topic | how many individuals there are of the same species
    main | incomplete | variation means the differences between living things
    main | typo | diffrences in characteristics
    correct | paraphrase | variation is how members of one species are all different from each other
    wrong | near_word | it is the thing that you change in an experiment
    wrong | sibling | when a species slowly turns into a new one over millions of years
- question: "Explain why food keeps longer in a fridge."
  answer: "The low temperature slows the growth of the bacteria and fungi that cause decay. Their enzymes work more slowly in the cold, although the microbes are not killed."
  answers: |
    main | incomplete | food keeps longer in a fridge because bacteria grow slower in the cold
    contradictory | wrong_detail | the low temperature kills all of the bacteria and fungi that cause decay
    main | informal | its too chilly for the germs to multiply very fast
    wrong | on_topic | the flys cant get in
    wrong | misconception | because the door is shut so no air can get to the food
    partial | vague | food keeps longer in a fridge because it is at a low temperature which keeps it fresh
    contradictory | antonym | their enzymes work more quickly in the cold
    correct | paraphrase | the cold slows the microbes enzymes so they grow slower and rot it less but they dont die
    main | extra | a fridge is about 4 degrees and you should keep milk in it because mould cant grow as quick
- question: "What is the genome of an organism?"
  answer: "All of its genetic material."
  answers: |
    correct | paraphrase | the genome of an organism is the entire set of DNA that it has
    wrong | non_answer | we did this last week but I was away
    wrong | sibling | it is what the organism looks like on the outside
    wrong | wrong_detail | the genome is one small section of its genetic material
    wrong | wrong_detail | all of the cells that it is made from
    main | informal | its the whole instructions for making you, every bit of dna
    partial | vague | the genome is something to do with the genetic material in the nucleus
    correct | typo | all its genes put togeather
    main | extra | scientists worked out the human one and it took years, it is the complete genetic code
- question: "Describe how a fungus such as a mushroom gets its food."
  answer: "It releases enzymes onto dead material and absorbs the digested nutrients. It has no chlorophyll, so it cannot photosynthesise."
  answers: |
    correct | paraphrase | it cant photosynthesise so it puts enzymes on dead stuff and soaks up the nutrients
    wrong | misconception | it waits for flys to land on it and then it shuts and traps them
    main | incomplete | a fungus gets its food by breaking down dead things
    contradictory | misconception | a mushroom is a kind of plant so it gets its food the same as the others do, by using the top part to catch the sunlight and doing photosynthesis
    partial | vague | it gets its food from were it is growing
    main | typo | it feeds of decaying matter
    wrong | wrong_detail | it releases enzymes into the air and absorbs the carbon dioxide
    main | extra | we saw some on a school trip growing on a log in the woods and you must never eat them because they could be poisonous and they digest the rotten wood and absorb it
    partial | extra_only | it has no chlorophyll
