# Model-written and model-labelled.
- question: "What is the role of chlorophyll?"
  answer: "Chlorophyll is the green pigment in chloroplasts. It absorbs the light energy needed for photosynthesis."
  answers: |
    main | terse | absorbs light
    partial | extra_only | its green
    correct | paraphrase | catches sunlight so the plant can make its food
    wrong | wrong_detail | absorbs water
    main | typo | traps the sun for fotosynthesis
    contradictory | antonym | it gives out light energy
    partial | extra_only | its in the chloroplasts
    wrong | misconception | its the food that the plant eats to get its energy
    wrong | sibling | lets gasses in and out
    main | informal | its like a solar panel for the leaf
    correct | terse | absorbs light for photosynthesis
- question: "What do guard cells do?"
  answer: "They open and close the stomata, controlling gas exchange and water loss."
  answers: |
    main | informal | open and shut the holes in the leaf
    wrong | misconception | guard the plant from germs
    correct | paraphrase | they change how wide the pores are so the right amount of gas and water gets through
    main | typo | controll the stomatas
    contradictory | reversal | the stomata open and close them
    wrong | sibling | carry water up the stem
    main | paraphrase | control how much water the leaf loses
    partial | vague | they control things
    wrong | on_topic | they are shaped like sausiges
    wrong | misconception | they stand round the edge of the leaf and stop insects and diseases from geting inside and eating it
- question: "Why are palisade cells found near the top of a leaf?"
  answer: "They are packed with chloroplasts, and at the top they receive the most light for photosynthesis."
  answers: |
    main | terse | to get more sun
    correct | paraphrase | thats where its brightest and they have loads of chloroplasts to photosynthesise
    wrong | misconception | to catch the rain
    partial | extra_only | they have lots of chloroplasts
    contradictory | antonym | to keep them out of the light
    main | typo | the lite hits them first
    wrong | sibling | to protect the leaf and make it waterproof
    wrong | misconception | they are lighter so they float up
    wrong | echo | there in the upper bit
    correct | terse | most light for their chloroplasts
- question: "What is the difference between what xylem and phloem carry?"
  answer: "Xylem carries water and mineral ions up from the roots. Phloem carries dissolved sugars from the leaves to the rest of the plant."
  answers: |
    main | terse | xylem water phloem sugar
    contradictory | reversal | phloem water xylem sugar
    partial | one_of_two | xylem carries water
    correct | paraphrase | water and minerals go up the xylem and the food made in the leaves goes round in the phloem
    main | typo | zylem does water and flowem does food
    partial | one_of_two | phloem moves sucrose about
    wrong | on_topic | xylem is dead and phloem is alive
    wrong | misconception | one carries oxygen and one carries blood
    partial | one_of_two | xylem carries water and phloem carries air
    contradictory | negation | they both just carry water
- question: "Why does a plant lose water faster on a windy day?"
  answer: "Wind removes the humid air from around the leaf, keeping a steep concentration gradient, so water vapour diffuses out of the stomata more quickly."
  answers: |
    main | informal | it blows the damp air away
    correct | paraphrase | moist air gets swept off so theres a bigger difference between in and out and more diffuses
    wrong | misconception | the wind shakes the water out
    contradictory | antonym | wind makes the air round the leaf more humid
    main | typo | steeper consentration gradiant
    partial | extra_only | water goes out the stomata
    wrong | echo | because theres more wind so it loses more
    wrong | misconception | wind is cold so the plant has to use up its water to stay warm
    main | paraphrase | vapour is carried off so more can evaporate
    wrong | misconception | on a windy day the plant gets bent over so the water cant get up the stem and it leaks out the roots
- question: "How is a root hair cell adapted to absorb water?"
  answer: "It has a long, thin projection that gives it a large surface area."
  answers: |
    main | terse | big surface area
    correct | paraphrase | a long sticky out bit so more of it touches the soil
    contradictory | antonym | small surface area
    wrong | misconception | it has lots of chloroplasts
    main | typo | larg surfice area
    wrong | misconception | its furry like a towel
    partial | vague | its a good shape
    wrong | on_topic | it is underground where the water is
    wrong | sibling | it has a tail so it can swim to the water
- question: "Why do plants need nitrates?"
  answer: "To make amino acids, which are built into proteins for growth."
  answers: |
    main | terse | to make protein
    correct | paraphrase | they turn them into amino acids then proteins so they can grow
    main | typo | for ameeno acids
    wrong | misconception | its there food for energy
    partial | vague | to stay healthy
    contradictory | antonym | to break down proteins and stop growth
    wrong | on_topic | they get them from fertiliser in the soil
    wrong | wrong_detail | to make starch
    correct | terse | amino acids, proteins, growth
- question: "Why do plants store glucose as starch?"
  answer: "Starch is insoluble, so it stays in the cell and does not draw in water by osmosis."
  answers: |
    main | terse | it doesnt dissolve
    contradictory | antonym | starch is soluble
    correct | paraphrase | it wont dissolve so it cant leak out or make the cell swell with water
    main | typo | dosnt effect osmosis
    wrong | on_topic | so it tastes nice in potatos
    contradictory | reversal | glucose is insoluble and starch isnt
    partial | vague | its easier
    wrong | misconception | starch has oxygen in it for the plant to breathe at night
    wrong | echo | to store it
- question: "A shoot on a windowsill bends towards the light. Explain how auxin causes this."
  answer: "Auxin builds up on the shaded side and makes the cells there elongate, so that side grows faster."
  answers: |
    correct | informal | it goes to the dark side and makes that side get longer
    contradictory | antonym | it builds up on the sunny side and makes the cells there elongate
    main | paraphrase | the shady side grows more
    partial | incomplete | it moves to the shaded side
    wrong | on_topic | the plant wants light for photosynthesis
    correct | typo | more oxin away from the light so those cells strech
    contradictory | antonym | it collects on the shaded side and stops it growing
    wrong | misconception | the sun pulls the auxin like a magnet
    partial | vague | its a hormone that does growth
    wrong | echo | auxin makes it bend to the light
    contradictory | antonym | the auxin all moves over to the side nearest the window and makes those cells longer so it bends that way
- question: "What is a gene?"
  answer: "A short section of DNA on a chromosome that codes for a particular protein, and so helps decide a characteristic."
  answers: |
    main | informal | a bit of dna that gives you a feature like eye colour
    correct | paraphrase | part of a chromosome with the instructions for making one protein
    contradictory | reversal | a protein that codes for dna
    partial | vague | something you get from your parents
    main | typo | a secshun of DNA
    wrong | near_word | trousers
    wrong | sibling | all of the dna in an organism
    contradictory | reversal | a long thing made up of lots of chromosomes
    wrong | sibling | a type of cell
    main | terse | code for a protein
    partial | vague | its something that runs in your family and scientists can test for it and everyone has got different ones
- question: "What is an allele?"
  answer: "A different version of the same gene."
  answers: |
    correct | informal | one form of a gene like blue or brown for eyes
    correct | typo | a varient of a gene
    partial | incomplete | a gene
    wrong | near_word | a different version of the same cell
    wrong | sibling | a pair of chromosomes
    contradictory | negation | a completely different gene for something else
    correct | terse | gene variant
    wrong | sibling | what you look like on the outside
    partial | vague | to do with inheritance
- question: "What does it mean if an allele is recessive?"
  answer: "It only shows in the phenotype when two copies are present (no dominant allele)."
  answers: |
    correct | informal | you need two of it for it to show
    contradictory | antonym | you only need one copy for it to show
    correct | paraphrase | its hidden if theres a dominant one there
    wrong | misconception | its rare
    main | typo | you have to get it off both parants to have the trait
    partial | vague | its the weaker one
    wrong | misconception | it causes a disease
    contradictory | negation | it never shows even with two copies
    wrong | misconception | it comes from your mum
    partial | incomplete | its written as a small letter
    correct | terse | needs two copies to show
- question: "What does heterozygous mean?"
  answer: "Having two different alleles for a gene, e.g. Bb."
  answers: |
    correct | paraphrase | the two alleles arent the same
    contradictory | antonym | two of the same allele
    correct | terse | one dominant one recessive
    main | example | like Aa
    contradictory | example | like BB
    correct | typo | 2 diffrent aleels
    partial | incomplete | having two alleles
    wrong | near_word | liking the opposite sex
    wrong | sibling | having two different parents
- question: "Why do gametes have only half the usual number of chromosomes?"
  answer: "So that when two gametes fuse at fertilisation the full number is restored (46 in humans)."
  answers: |
    correct | informal | the egg and sperm add up to a whole set
    main | terse | 23+23 makes 46
    wrong | misconception | because they are too small to fit them all
    main | typo | or the baby would have dubble the amount
    contradictory | number | so when they join it makes 23
    partial | extra_only | humans have 46
    wrong | misconception | so the sperm is lighter and swims faster
    correct | paraphrase | you get the other half from the other parent when they join so it ends up right
    wrong | echo | they only have half of them
    wrong | misconception | they start with all of them but half get lost on the way because its such a long way to swim
- question: "Give two ways that the cells made by meiosis differ from those made by mitosis."
  answer: "Meiosis makes four cells rather than two; they have half the chromosomes (haploid); they are genetically different."
  answers: |
    correct | terse | haploid and not identical
    partial | one_of_two | there are 4 of them
    correct | typo | you get four not two and they have half the cromosomes
    contradictory | reversal | meiosis makes two identical cells
    partial | one_of_two | they have half the dna and are haploid
    wrong | on_topic | they are spelt different and happen slower
    contradictory | antonym | they are diploid and all the same
    partial | one_of_two | they are all different from each other
    correct | paraphrase | each one is unique and only has 23
- question: "Why are the offspring of asexual reproduction identical to the parent?"
  answer: "There is only one parent and no fusion of gametes, so no mixing of genetic information. They are clones made by mitosis."
  answers: |
    main | paraphrase | all the dna comes from one parent
    main | informal | no genes get mixed
    correct | paraphrase | just one parent copying its cells by mitosis, no egg and sperm so nothing gets shuffled
    wrong | misconception | they grow up in the same place
    contradictory | wrong_detail | they are made by meiosis from two gametes
    wrong | echo | because they look exactly the same
    main | typo | they have the same jeans
    contradictory | antonym | the genes of both parents are mixed equally
    partial | vague | its how they are made
    correct | terse | one parent, no gene mixing, clones
- question: "What is a mutation?"
  answer: "A random change in the base sequence of DNA. Most have no effect, but some alter the protein made."
  answers: |
    main | terse | a change in dna
    partial | extra_only | most have no effect
    correct | paraphrase | when the letters of the genetic code get changed by chance, sometimes changing a protein
    main | informal | a mistake in a gene
    wrong | misconception | when you get super powers or extra arms
    partial | vague | a change
    contradictory | misconception | when an animal decides to change its dna to suit where it lives
    wrong | sibling | when cells divide
    main | typo | when the genetic code is copyed wrong
    wrong | wrong_detail | a random change in the weather
- question: "Some beetles are green and some are red. Birds spot red ones more easily on leaves. Why does the proportion of green beetles rise over many generations?"
  answer: "Natural selection. Green beetles are more likely to survive and reproduce, passing the allele for green to their offspring."
  answers: |
    main | paraphrase | green ones live and have green babies
    contradictory | misconception | the red ones turn green so they wont get eaten
    correct | paraphrase | fewer greens get eaten so they breed more and hand on their genes
    main | typo | natrual selection
    partial | incomplete | green is camouflaged
    wrong | misconception | they eat green leaves which makes them go green
    contradictory | reversal | red beetles survive and pass on their allele
    wrong | sibling | selective breeding
    wrong | echo | there gets to be more and more green ones as time goes on
    main | informal | the reds get eaten before they can breed
    contradictory | misconception | the beetles realise that birds can see them so they change to green during their life and then teach there babies to
    main | extra | birds eat most of the red ones so its mainly green ones left to mate and so the next lot come out green aswell
- question: "What is selective breeding?"
  answer: "Humans choose parents with a desired characteristic and breed them together, repeating over many generations (e.g. cows with a high milk yield)."
  answers: |
    main | informal | people pick the best animals to have babies together
    correct | paraphrase | farmers mate the ones with the feature they want, then do the same with the young again and again
    wrong | sibling | putting a gene from one species into another
    contradictory | misconception | when the animals choose their own mate
    partial | extra_only | cows with lots of milk
    main | typo | we chose wich plants to cross to get good traits
    wrong | sibling | nature kills off the weak ones
    partial | incomplete | breeding animals
    wrong | echo | breeding thats selective
    wrong | sibling | its when scientists take a gene with a desired characteristic out of one animal in a lab and put it in a different one
- question: "Give one problem caused by inbreeding in pedigree dogs."
  answer: "It shrinks the gene pool, so inherited diseases and defects become more common."
  answers: |
    main | terse | genetic diseases
    main | typo | less variashun
    correct | paraphrase | their genes are all too similar so more puppies are born with health problems
    contradictory | antonym | it makes the gene pool bigger
    wrong | on_topic | the puppies are expensive
    main | example | pugs inherit breathing trouble
    partial | vague | its not nice for them
    wrong | misconception | they get rabies
    wrong | on_topic | too many dogs and not enough homes for them
- question: "Why is the fossil record incomplete?"
  answer: "Many organisms were soft-bodied and decayed without trace, and many fossils have been destroyed by geological activity or not yet found."
  answers: |
    main | paraphrase | soft things rot and dont fossilise
    main | informal | we havnt dug them all up yet
    correct | paraphrase | lots had no bones so just rotted, other fossils got crushed or melted or are still buried
    contradictory | antonym | soft bodied animals fossilise best
    wrong | echo | some are missing
    wrong | misconception | cavemen couldnt write it down
    main | typo | some got distroyed by earthquakes and volcanos
    partial | vague | it was a long time ago
    contradictory | negation | every organism left a fossil and we have them all
- question: "How do populations of bacteria become resistant to an antibiotic?"
  answer: "A chance mutation makes a few resistant. The antibiotic kills the rest, and the survivors multiply and pass on the gene."
  answers: |
    correct | paraphrase | one mutates so it doesnt die with the others and then it reproduces
    contradictory | misconception | your body gets used to the antibiotic
    wrong | misconception | they learn how to fight it
    main | informal | the ones it cant kill are left and they breed
    partial | incomplete | they multiply
    main | typo | a mutashun lets some survive and spred
    contradictory | reversal | the antibiotic kills the resistant ones and the rest multiply
    wrong | misconception | they make antibodies against it and become immune
    partial | vague | they change
    wrong | echo | they start resisting it
    contradictory | misconception | if you take too many antibiotics your body becomes immune to them so they dont work on you the next time
- question: "Which sex chromosomes does a human male usually have?"
  answer: "XY"
  answers: |
    correct | paraphrase | an x and a y
    contradictory | sibling | XX
    correct | terse | xy
    contradictory | number | YY
    partial | incomplete | y
    correct | reorder | y and x
    wrong | on_topic | 23 pairs
    contradictory | guesses | xx or xy
    wrong | on_topic | testosterone
- question: "Describe the shape of a DNA molecule."
  answer: "A double helix: two strands twisted around each other, joined by pairs of bases."
  answers: |
    main | typo | dubble helix
    main | informal | twisted ladder
    correct | paraphrase | two chains spiralling round each other with bases linking them
    contradictory | number | a single strand twisted up
    partial | incomplete | long
    wrong | sibling | like an X
    partial | extra_only | it has bases
    contradictory | number | triple helix
    wrong | on_topic | its tiny and in the nucleas
    partial | incomplete | ladder
- question: "Identical twins can have different body masses. Why?"
  answer: "Mass is affected by the environment, such as diet and exercise, as well as by genes."
  answers: |
    main | informal | one might eat more
    correct | paraphrase | its not only genes, lifestyle matters too
    contradictory | misconception | they have different genes
    main | typo | enviromental variation
    wrong | echo | one is heavier then the other
    wrong | misconception | one got more of the dads dna
    main | example | one goes to the gym and the other one doesnt
    contradictory | negation | mass only depends on genes
    partial | vague | people are just different
    correct | terse | environment matters too
- question: "What is continuous variation?"
  answer: "Variation where a feature can take any value within a range, such as height or hand span."
  answers: |
    correct | paraphrase | it can be anything between the smallest and biggest
    contradictory | sibling | it fits into separate groups like blood type
    partial | extra_only | height
    wrong | misconception | variation that keeps going on forever
    main | informal | its on a sliding scale not in categories
    correct | typo | can be any messurement in a range
    wrong | misconception | when you keep on changing as you get older
    partial | vague | differences between people
    wrong | sibling | variation you get from your parents
- question: "Why do wind-pollinated flowers make so much pollen?"
  answer: "Most of it is blown away and wasted, so large amounts increase the chance that some lands on a stigma of the same species."
  answers: |
    main | informal | most of it misses
    main | paraphrase | more chance of reaching another flower
    correct | paraphrase | the wind takes it anywhere so you need loads for a bit to hit the right plant
    wrong | misconception | to feed all the bees
    wrong | on_topic | it gives people hayfever
    contradictory | antonym | because nearly all of it lands on a stigma
    main | typo | alot gets waisted
    partial | incomplete | the wind blows it
    wrong | misconception | to make the flower heavier so it doesnt blow over
- question: "After fertilisation in a flower, what does the ovule become?"
  answer: "The seed (the ovary becomes the fruit)."
  answers: |
    main | terse | seed
    contradictory | sibling | the fruit
    correct | paraphrase | it turns into the seed inside the fruit
    contradictory | reversal | ovule is the fruit and ovary is the seed
    main | typo | a sead
    wrong | sibling | pollen
    wrong | sibling | a petal
    main | informal | the pip
    contradictory | guesses | seed or fruit
    partial | vague | something new
- question: "What is the waxy cuticle on a leaf for?"
  answer: "It is a waterproof layer that reduces water loss by evaporation. It is transparent to let light through."
  answers: |
    main | informal | stops the leaf drying out
    correct | paraphrase | seals the water in but still lets the sun through
    contradictory | antonym | helps water evaporate
    partial | extra_only | its transparent
    wrong | misconception | it soaks up rain for the leaf
    main | typo | keeps moysture in
    wrong | on_topic | makes it shiney to attract bees
    wrong | sibling | its where the gases go in and out
    partial | vague | its a layer
    wrong | misconception | the wax makes the leaf slippery so that rain runs down to the roots and catterpillars fall off
- question: "On a bright, warm day, a grower adds carbon dioxide to a greenhouse. Why?"
  answer: "Carbon dioxide is the limiting factor, so adding more raises the rate of photosynthesis and gives a bigger crop."
  answers: |
    main | terse | more photosynthesis
    correct | paraphrase | its the thing holding photosynthesis back so extra makes it go faster and he gets more tomatoes
    wrong | misconception | plants need it for respiration
    main | typo | its the limitting factor
    contradictory | antonym | to slow down photosynthesis
    wrong | misconception | its a greenhouse gas so it makes it hotter in there
    partial | vague | plants like it
    wrong | on_topic | to kill the bugs
    main | informal | so they can make food quicker and grow more
- question: "Why does a plant wilt when it is short of water?"
  answer: "Its cells lose water and become flaccid. Without turgor pressure pushing on the cell walls, they no longer support the plant."
  answers: |
    main | typo | the cells go flasid
    correct | paraphrase | the vacuoles empty so nothing presses on the walls and the cells cant hold it up
    contradictory | antonym | the cells become turgid
    wrong | echo | it hasnt been watered
    main | informal | cells go floppy like a balloon going down
    wrong | misconception | its sad and tired
    main | terse | loses turgor
    wrong | misconception | it bends down to the soil to try and find some water
    partial | vague | it gets weak
    contradictory | wrong_detail | the cells swell and burst
    partial | vague | plants need water to live so if you forget to water it then things go wrong inside and it starts dying
- question: "What is genetic engineering?"
  answer: "Changing an organism's genome by inserting a gene from another organism to give a desired characteristic, e.g. bacteria that make human insulin."
  answers: |
    main | informal | taking a gene out of one thing and putting it in another
    correct | paraphrase | adding dna from a different species so it gets a useful feature
    wrong | sibling | breeding the two best animals together
    partial | extra_only | making insulin
    main | typo | scientists editting an organisms genes
    wrong | sibling | making an exact copy of an animal
    wrong | near_word | building machines and bridges
    partial | vague | changing plants
    wrong | on_topic | some people think its wrong because its playing god
- question: "Two parents without cystic fibrosis have a child who has it. How is this possible?"
  answer: "Both parents are carriers. Each has one recessive allele, and the child inherited it from both."
  answers: |
    main | terse | they are both carriers
    correct | paraphrase | mum and dad each have a hidden copy and the kid got the two of them
    contradictory | number | one of the parents is a carrier and the other has no faulty allele
    wrong | misconception | the child caught it at school
    contradictory | antonym | the allele is dominant
    main | typo | there both hetrozygous
    partial | vague | its in the family
    wrong | misconception | the mother smoked when she was pregnant
    partial | incomplete | its genetic
    main | example | Ff x Ff can give ff
- question: "What is meant by phenotype?"
  answer: "The observable characteristics of an organism, resulting from its genotype and its environment."
  answers: |
    main | informal | what it looks like
    contradictory | sibling | the alleles it has
    correct | paraphrase | the features you can see, caused by genes and surroundings
    main | typo | the fisical traits
    wrong | sibling | the letters like Bb
    wrong | near_word | your blood being a rare type
    partial | extra_only | its affected by the environment
    main | paraphrase | the characteristic that actually shows
    wrong | non_answer | no clue sorry
- question: "Why do gardeners take cuttings instead of growing a favourite plant from seed?"
  answer: "Cuttings are clones, so they have exactly the same features as the parent. It is also quick and cheap."
  answers: |
    main | informal | you get an exact copy
    main | terse | its faster
    correct | paraphrase | they are genetically identical so the flowers come out the same, and it doesnt take long or cost much
    contradictory | antonym | to get more variation
    wrong | misconception | cutting it keeps it tidy
    main | typo | there identicle to the first plant
    partial | vague | it works better
    contradictory | reversal | seeds are clones but cuttings are all different
    wrong | on_topic | birds eat seeds
    correct | terse | identical plants, quick, cheap
- question: "Where does most of the dry mass of a tree come from?"
  answer: "Carbon dioxide from the air, which is turned into glucose and then wood by photosynthesis."
  answers: |
    main | terse | co2
    contradictory | misconception | the soil
    correct | paraphrase | it takes carbon out of the air by photosynthesis and builds wood with it
    wrong | sibling | oxygen from the air
    main | typo | carbon dioxied it takes in
    wrong | misconception | sunlight turns into wood
    wrong | on_topic | the trunk
    contradictory | misconception | minerals that it sucks up from the ground through its roots over lots of years
    partial | extra_only | wood
- question: "Why do roots grow downwards, whichever way a seed is planted?"
  answer: "They respond to gravity (positive gravitropism / geotropism), which helps them to reach water and anchor the plant."
  answers: |
    main | terse | they sense gravity
    main | typo | geotropisum
    correct | paraphrase | they grow the way gravity pulls so they get to water and hold it in
    contradictory | antonym | they grow away from gravity
    wrong | sibling | positive phototropism
    wrong | misconception | they are heavy so they just fall
    wrong | echo | roots always go down
    wrong | on_topic | its warmer down there
- question: "Name the scientist who worked out the rules of inheritance using pea plants."
  answer: "Gregor Mendel"
  answers: |
    correct | terse | mendel
    wrong | sibling | darwin
    correct | typo | greg mendle
    wrong | near_word | mendeleev
    partial | vague | a monk
    wrong | sibling | watson and crick
    contradictory | guesses | darwin or mendel
    partial | incomplete | gregor someone
    wrong | sibling | lamark
