# Model-written and model-labelled.
- question: "Why is a plant left in the dark for two days before a photosynthesis experiment?"
  answer: "To use up the starch already in its leaves."
  answers: |
    correct | paraphrase | we put the geranium in the cupboard over the weekend so its stored starch would all be gone, then any we find after must be new
    correct | terse | to destarch it
    correct | counterfactual | if you didnt there would still be starch left from before and the iodine would go black whatever you did to the leaf
    correct | contrast | Not to kill it but to empty its starch reserves.
    partial | vague | so its a fair test and the leaves are all starting off the same before you put the foil on and the lamp
    contradictory | antonym | To build up the starch in its leaves.
    contradictory | guesses | to get rid of the starch or to make more starch or to get rid of the chlorophyll, i was away for this practical
    wrong | misconception | plants need to sleep like we do so it has a rest and then it has got more energy for doing the experiment
    wrong | on_topic | Starch in leaves is tested for with iodine.
- question: "Why does a potato cylinder lose mass in concentrated sugar solution?"
  answer: "Water leaves its cells by osmosis, because the solution has a lower water potential than the cells."
  answers: |
    correct | paraphrase | we cut them with a cork borer and they went floppy, the inside is more dilute than the syrup so water gets drawn out across the membranes
    correct | technical | The medium is hypertonic, giving a net osmotic efflux.
    correct | reorder | The cells have a higher water potential than the solution, so osmosis takes water out of them.
    correct | typography | water potential: cell > solution, so water -> out (osmosis)
    partial | incomplete | you weigh it before and after and dry it on a paper towel and its lighter because some water has come out of it
    contradictory | reversal | Water enters its cells by osmosis, because the cells have a lower water potential than the solution.
    contradictory | contrast | its not water that moves its the sugar, it goes out of the potato in to the beaker so the chip weighs less after
    contradictory | self_contradiction | water goes out by osmosis to the stronger solution so the cells end up with more water in than they started with and swell
    wrong | misconception | the sugar rots away the outside of it the same as it does to your teeth so little bits drop off in the tube
    wrong | on_topic | Potato cells contain water and have a cell wall.
- question: "Distinguish the independent variable from the dependent variable."
  answer: "The independent variable is changed by the experimenter; the dependent variable is measured."
  answers: |
    correct | paraphrase | independent is the thing you pick different values of like the temperature and goes along the bottom of the graph, dependent is the result you record
    correct | typography | IV = what I alter, DV = what I read off
    correct | reorder | You measure the dependent one after changing the independent one.
    correct | contrast | You dont choose the dependent one you just see what it comes out as, but the independent you set yourself on purpose
    partial | incomplete | there are three kinds of variable in a experiment and the independent one is the one that you change each time
    contradictory | reversal | The dependent variable is changed by the experimenter; the independent variable is measured.
    contradictory | reversal | dependent is the thing you pick different values of like the temperature and goes along the bottom of the graph, independent is the result you record
    contradictory | typography | DV = what I alter, IV = what I read off
    wrong | misconception | independent is when you do the practical on your own and dependent is when you need a partner or the teacher to help
- question: "Which reagent is used to test for protein?"
  answer: "Biuret reagent"
  answers: |
    correct | terse | biuret
    correct | typo | biurett soloution
    correct | extra | you mash the food up with water and add a few drops of biuret, it starts blue and goes purple or lilac if theres any there
    correct | technical | sodium hydroxide and dilute copper sulfate
    wrong | near_word | a burette
    wrong | sibling | you mash the food up with water and add a few drops of benedicts, it starts blue and changes colour if theres any there
    contradictory | guesses | iodine or biuret or Benedict's
    contradictory | contrast | its not biuret because that is the one for sugars, for protein you need to use the iodine in the brown bottle
    wrong | on_topic | Protein is found in meat and eggs and is needed for growth and repair, wear goggles when you use the reagent
- question: "How does active transport differ from diffusion?"
  answer: "Active transport uses energy and moves substances against the concentration gradient; diffusion does neither."
  answers: |
    correct | paraphrase | root hairs do it for minerals, it pumps stuff from where theres less to where theres more which costs ATP, diffusion just drifts the other way for free
    correct | typography | AT: low -> high + ATP. diffusion: high -> low, no ATP
    correct | terse | it goes up the gradient and needs energy
    correct | reorder | Diffusion is passive and runs down the gradient, but active transport is not and does not.
    partial | incomplete | they both get things in and out of cells through the membrane but active transport needs energy from respiration thats why theres lots of mitochondria
    contradictory | reversal | Diffusion uses energy and moves substances against the concentration gradient; active transport does neither.
    contradictory | typography | AT: high -> low + ATP. diffusion: low -> high, no ATP
    contradictory | self_contradiction | active transport goes against the gradient using energy unlike diffusion, so it takes things from high to low concentration and no energy is needed
    wrong | misconception | active transport is when the blood carries things round while your exercising and diffusion only happens when you are sat still or asleep
    wrong | on_topic | Concentration is the amount of a substance in a volume.
- question: "Why is a coverslip lowered slowly at an angle?"
  answer: "To avoid trapping air bubbles."
  answers: |
    correct | terse | no bubbles
    correct | paraphrase | after the onion skin and iodine you let it down with a mounted needle so the air gets pushed out the side and none is stuck underneath
    correct | counterfactual | if you just drop it flat you get little pockets of air that look like black rings and people think they are the cells
    correct | typo | so you dont get air bubbels
    partial | vague | so that the slide comes out better and you can see it properly when you put it under the microscope on low power
    contradictory | antonym | To trap air bubbles.
    contradictory | antonym | after the onion skin and iodine you let it down with a mounted needle so plenty of air is stuck underneath for the cells to breathe
    wrong | misconception | the angle bends the light and makes the cells look bigger so you dont need to use such a strong lens
    wrong | echo | so it goes down slowly and at an angle
- question: "Why are readings repeated in an experiment?"
  answer: "So that anomalies can be spotted and a mean calculated."
  answers: |
    correct | paraphrase | we do each one three times, then you can tell if one is way off from the others and work out a average of the good ones
    correct | typography | repeats -> find outliers + average
    correct | counterfactual | with only one go you wouldnt know if it was a odd result or not and there would be nothing to take the average of
    correct | typo | to spot anomolies and get a meen
    main | incomplete | you put them in a table with three columns and then add them up and divide by three to get the mean for your graph
    partial | vague | better results
    contradictory | negation | So that anomalies stay hidden and no mean is needed.
    wrong | misconception | so that everybody in the group gets a turn with the stopwatch and the left over chemicals dont get wasted at the end
    wrong | on_topic | An anomaly is an odd reading and a mean is an average.
- question: "What is the term for the membrane of a plant cell pulling away from its wall as water is lost?"
  answer: "Plasmolysis"
  answers: |
    correct | terse | it's plasmolysed
    correct | typo | plasmolisis
    correct | extra | we saw it with red onion in salt water, the purple bit shrinks in to the middle and this is plasmolysis, it can go back if you add water
    correct | contrast | Its more than just flaccid and its not lysis because nothing bursts, the word for this one is plasmolysis
    wrong | near_word | plasmodesmata
    wrong | near_word | we saw it with red onion in salt water, the purple bit shrinks in to the middle and this is photolysis, it can go back if you add water
    contradictory | guesses | turgor, plasmolysis or haemolysis
    wrong | echo | the plant cell loses its water and so the membrane starts pulling away from the wall until there is a gap
    wrong | sibling | turgid
- question: "Why is a tube with boiled enzyme included in an enzyme experiment?"
  answer: "It is a control, showing that any change is caused by the active enzyme."
  answers: |
    correct | paraphrase | boiling denatures it so that tube is there to compare with, if nothing happens in it you know the working enzyme is what did it in the others
    correct | technical | A negative control that rules out non-enzymatic breakdown.
    correct | contrast | its not meant to work, its the control so you can prove the starch wouldnt of just broken down by itself without live amylase
    correct | typography | control: no change there -> enzyme = the cause
    main | incomplete | we had five tubes in the rack all labelled and the boiled one was the control, you have to have one in biology
    contradictory | reversal | It is a control, showing that the active enzyme is caused by the change.
    contradictory | antonym | boiling makes it work much better so that tube is there to show the fastest the reaction can possibly go
    wrong | on_topic | Enzymes are proteins with an active site and they control the chemical changes in cells, for example amylase in your saliva
    wrong | misconception | to keep the other tubes warm
- question: "What happens to the rate of bubbling from pondweed as a lamp is moved closer, and why?"
  answer: "It increases, because greater light intensity speeds up photosynthesis, which releases oxygen."
  answers: |
    correct | paraphrase | we counted for a minute at each distance and you get more when its near, its brighter so the plant photosynthesises quicker and gives off more O2
    correct | typography | closer -> more light -> more photosynthesis -> more O2 bubbles
    correct | converse | Further away it is dimmer, so photosynthesis slows and fewer oxygen bubbles come off; closer is the opposite.
    correct | contrast | It speeds up, not because of heat but because the extra light lets it make oxygen faster by photosynthesis.
    partial | incomplete | you cut the stem and put it upside down in the beaker and there are more bubbles at 10cm than at 50cm
    contradictory | antonym | It decreases, because greater light intensity slows photosynthesis, which releases oxygen.
    contradictory | reversal | It increases, because faster photosynthesis raises the light intensity.
    contradictory | guesses | it might go up because of more photosynthesis or it might go down or stay the same, our results were all different
    wrong | on_topic | Pondweed lives under water and is green because of chlorophyll, you use a metre ruler to measure where the lamp is
- question: "In which organelle does most aerobic respiration take place?"
  answer: "The mitochondrion"
  answers: |
    correct | terse | mitochondria
    correct | typo | mitocondrea
    correct | extra | muscle and sperm cells have loads because they need the energy, its in the mitochondria which are the sausage shapes with folds inside
    correct | contrast | not the chloroplast thats for photosynthesis, plants and animals both do it in there mitochondria all day and night
    wrong | near_word | the microtubule
    wrong | sibling | muscle and sperm cells have loads because they need the energy, its in the ribosomes which are dotted about in the cell
    contradictory | guesses | nucleus or mitochondria or vacuole
    wrong | on_topic | Aerobic respiration uses glucose and oxygen and makes carbon dioxide and water and it takes place in a organelle
    wrong | misconception | the lungs
- question: "Why does a red blood cell burst in pure water when a plant cell does not?"
  answer: "Both take in water by osmosis, but only the plant cell has a wall to resist the pressure."
  answers: |
    correct | paraphrase | water soaks in to the two of them and they swell, the plant one has a tough cellulose layer that pushes back but blood just has a thin membrane so it pops
    correct | reorder | The blood cell lacks the wall that lets a plant cell withstand the water entering by osmosis.
    correct | typography | water in -> plant: wall holds; RBC: no wall -> pops
    correct | counterfactual | if the plant cell didnt have its wall it would split as well because osmosis is filling them both up with water
    partial | incomplete | red blood cells have no nucleus and carry oxygen, when you put them in the water it goes in to them by osmosis
    main | incomplete | cell wall
    contradictory | reversal | Both take in water by osmosis, but only the blood cell has a wall to resist the pressure.
    contradictory | antonym | water gets sucked out of the two of them and they shrink, and the blood one shrinks so much that it pops
    wrong | misconception | the iron in the blood reacts with it and fizzes but plants are used to being rained on so they dont mind
- question: "How does a systematic error differ from a random error?"
  answer: "A systematic error shifts every reading the same way; a random error varies unpredictably."
  answers: |
    correct | paraphrase | systematic is like the balance not being zeroed so there all 2g too heavy, random ones are sometimes over or sometimes under and you cant tell which
    correct | technical | Systematic is constant bias and random is scatter.
    correct | typography | systematic = same offset each time, random = +/- by chance
    correct | reorder | Random errors differ from one reading to the next, but systematic ones do not and always push one way.
    partial | incomplete | no experiment is perfect, a systematic one makes all of your results too high or all too low like a ruler with the end worn off
    contradictory | reversal | A random error shifts every reading the same way; a systematic error varies unpredictably.
    contradictory | reversal | random is like the balance not being zeroed so there all 2g too heavy, systematic ones are sometimes over or sometimes under and you cant tell which
    wrong | misconception | systematic is when the computer system crashes and random is when somebody you dont know comes in and knocks it over
    wrong | on_topic | Every reading has some error.
- question: "A student tests how temperature affects the digestion of starch by amylase. List three variables to keep the same."
  marks: 3
  points: ["pH", "concentration of amylase", "volume of amylase", "concentration of starch", "volume of starch", "time between samples"]
  answers: |
    +-+-+- | paraphrase | 1 use a buffer so the acidity doesnt change 2 always 2ml of the enzyme 3 always 5ml of the starch in every tube
    -+-+-+ | paraphrase | to make it fair the enzyme has to be the same strength and so does the starch, and you take a drop out every 30 seconds each time
    ++++++ | all | pH, volume and concentration of both enzyme and substrate, sampling interval
    +----- | repeat | 1. the pH 2. how acidic it is 3. how alkaline it is because enzymes are fussy and can get denatured
    --+-+- | sibling | volume of starch, volume of amylase
    -+-+-- | sibling | concentration of starch, concentration of amylase
    ------ | vague | keep all the stuff the same and use the same equipment and the same person so that it is a fair test
    x---+- | mixed | Use a different pH in each tube but the same cm3 of starch.
    ------ | on_topic | Amylase breaks starch down in to maltose and works best at body temperature, iodine stays orange when it has all gone
- question: "List three safety precautions when heating a liquid in a test tube over a Bunsen burner."
  marks: 3
  points: ["wear eye protection", "tie back hair / loose clothing", "point the tube away from people", "use a test tube holder", "stand the burner on a heatproof mat", "leave the yellow flame when not heating", "only part-fill the tube"]
  answers: |
    +++---- | paraphrase | 1 goggles on 2 put your ponytail up and tuck your tie in 3 aim the open end at the wall incase it spits
    ---+++- | paraphrase | grip it with the wooden tongs not fingers, have the board underneath so the desk doesnt burn and shut the air hole when your done so people can see the flame
    +++++++ | all | safety specs, hair up, mouth facing away, holder, heat mat, safety flame between uses, a third full at most
    +------ | repeat | 1. wear goggles 2. wear safety glasses 3. keep your eyes covered with them until everybody has packed away
    ------- | vague | be sensible and dont mess about and listen to the teacher because fire is dangerous and somebody could get hurt
    +-x---- | mixed | Wear goggles and point the tube towards your face.
    ---+--x | mixed | fill it right up to the top so theres enough to see and then hold it in the clamp thing while its in the flame
    ------- | on_topic | A Bunsen burner has a yellow flame and a blue flame.
    ----+-+ | typo | heetproof matt, dont overfil the tube
- question: "List three factors that increase the rate of diffusion into a cell."
  marks: 3
  points: ["steeper concentration gradient", "higher temperature", "larger surface area", "shorter distance / thinner membrane", "smaller molecules"]
  answers: |
    +++-- | paraphrase | 1 having loads more outside than inside 2 warming it up so particles move quicker 3 lots of folds like microvilli giving more room to cross
    ---++ | paraphrase | diffusion is passive so it doesnt need energy, it goes quicker when theres not far to travel and when the particles are tiny like oxygen
    +++++ | all | big concentration difference, heat, more area, thin barrier, low molecular mass
    -+--- | repeat | 1. higher temperature 2. more heat 3. putting it in a hot water bath instead of leaving it on the side
    -x+x- | mixed | lower temperature, larger surface area, thicker membrane
    -+++- | converse | It is slower when cold, with a small surface or a thick barrier, so the opposite of those.
    ----- | vague | it depends what the cell is like and what the conditions are around it, some cells are adapted to be good at it
    +-+-- | typography | conc outside >> inside + big SA
    ----- | on_topic | Molecules diffuse through the membrane at the surface of the cell.
- question: "List three aseptic techniques used when growing bacteria on agar."
  marks: 3
  points: ["flame the inoculating loop", "sterilise the dish and agar beforehand", "disinfect the bench", "lift the lid as little as possible", "work near a lit Bunsen burner", "wash hands"]
  answers: |
    +-++-- | paraphrase | 1 hold the wire in the fire till it glows 2 wipe the table with virkon 3 only open the plate a crack and shut it quick
    -+--++ | paraphrase | the technician autoclaves the plates and jelly first, you scrub your fingers with soap and stay close to a flame so the air carries germs upwards
    ++++++ | all | flamed loop, autoclaved plates and medium, swabbed worktop, lid barely raised, work in the Bunsen updraught, clean hands
    +----- | repeat | 1. flame the loop before 2. flame the loop after 3. get the loop red hot so anything on it is killed
    ----+- | sibling | do it next to a burning Bunsen
    ------ | vague | keep everything clean and be careful not to get any other germs in it or you will grow the wrong thing
    ---x-+ | mixed | Wash your hands and leave the lid off all lesson.
    ------ | on_topic | Bacteria grow in colonies on the agar in the dish and you spread them with a loop, they divide every twenty minutes
    -++--- | typo | steralise the petri dish and agar, disinfeckt bench
- question: "List three things a cell or organism uses energy from respiration for."
  marks: 3
  points: ["muscle contraction / movement", "active transport", "building large molecules / protein synthesis", "keeping warm", "cell division", "nerve impulses"]
  answers: |
    +-++-- | paraphrase | 1 running about and lifting things 2 joining amino acids up in to chains 3 staying at 37 degrees when its cold outside
    -+--++ | paraphrase | it comes from glucose and its used for pumping minerals against the gradient, for one cell splitting in two and sending signals along neurones
    ++++++ | all | locomotion, ion pumps, anabolism, thermoregulation, mitosis, action potentials
    +----- | repeat | 1. walking 2. swimming 3. making your muscles contract when you are playing sport like football or netball
    ------ | vague | you need it for staying alive and doing all the things the body does, without it the cells would just die
    +x---- | mixed | Movement, but not active transport since that needs no energy.
    ---+-- | mixed | diffusion, osmosis and body heat
    ------ | on_topic | Respiration happens in every cell including muscle and nerve cells and it needs oxygen which is transported in the blood
    --+-+- | typography | amino acids -> proteins; 1 cell -> 2
- question: "List three steps in testing a leaf for starch, giving the reason for each."
  marks: 3
  points: ["boil in water to kill the cells", "heat in ethanol to remove chlorophyll", "rinse in water to soften the leaf", "spread on a white tile to see the colour", "add iodine, which turns blue-black with starch"]
  answers: |
    ++--+ | paraphrase | 1 dunk it in the boiling beaker so its dead 2 hot alcohol takes the green out 3 drip iodine on and it goes inky dark where theres starch
    --++- | paraphrase | it comes out all brittle so you wash it to make it floppy again then lay it flat on something white so the change shows up clearly
    +++++ | all | boil (kills it), hot ethanol (decolourises), rinse (softens), white tile (contrast), iodine (blue-black = starch)
    xx--- | reversal | Boil in water to remove the chlorophyll and heat in ethanol to kill the cells.
    -+--x | mixed | you warm it in ethanol with the bunsen off to get rid of the pigment and then add iodine which stays orange if starch is there
    ----+ | repeat | put iodine on, starch turns it blue-black, so a black leaf has starch
    ----- | vague | you get the leaf ready in some different liquids and then put the chemical on it and look to see what happens
    -+--+ | typography | ethanol -> chlorophyll out; iodine + starch -> blue/black
    ----- | on_topic | Leaf cells use chlorophyll and water to make starch.
