# Model-written and model-labelled.
- question: "What is the function of the nucleus in a cell?"
  answer: "The nucleus contains the genetic material (DNA) and controls the activities of the cell."
  answers: |
    main | terse | controls the cell
    main | typo | holds the jeans and dna
    correct | paraphrase | its got the dna in and tells the cell what to do
    wrong | sibling | controls what goes in and out of the cell
    partial | vague | its the importent bit in the middle
    wrong | sibling | its were energy gets released
    contradictory | reversal | the cell contains the genetic material and controls the nucleus
    main | informal | its like the boss, it gives all the other parts their instructions
    wrong | on_topic | its made of protons and nutrons
    contradictory | negation | it controls the cell but has no dna in it
    correct | terse | stores dna, controls cell
- question: "Why do muscle cells contain so many mitochondria?"
  answer: "Mitochondria are the site of aerobic respiration, which releases the energy that muscles need in order to contract."
  answers: |
    main | terse | they need lots of energy
    correct | paraphrase | muscles use loads of energy to move and thats where respiration happens to release it
    wrong | misconception | to make the muscel look bigger
    contradictory | sibling | mitochondria are the site of photosynthesis which muscles need
    main | typo | for more resperation
    partial | incomplete | muscles contract
    contradictory | antonym | because muscles hardly need any energy
    wrong | sibling | because they make the proteins that the muscle is built out of so more of them means more muscle
    partial | vague | they need them to work
    main | informal | they power it and muscles use a lot of power
    wrong | sibling | because muscles get damaged when you work out and the mitochondria are there to carry the blood in and fix them
- question: "Name two structures found in plant cells but not in animal cells."
  answer: "Cell wall, chloroplasts, permanent vacuole (any two)."
  answers: |
    correct | typo | cloroplast and cell wall
    partial | one_of_two | cell wall and nucleus
    wrong | sibling | membrane and cytoplasm
    correct | terse | vacuole, wall
    partial | one_of_two | chloroplasts
    partial | one_of_two | cell membrane and chloroplasts
    wrong | on_topic | leafs and roots
    correct | typo | the big vacule and the green cloroplasts
    wrong | sibling | mitocondria + ribosomes
    wrong | near_word | chromosomes and cell membrane
- question: "What is diffusion?"
  answer: "The net movement of particles from an area of higher concentration to an area of lower concentration. It is passive, so no energy is needed."
  answers: |
    main | terse | particles moving from high to low concentration
    contradictory | reversal | particles moving from low to high concentration
    main | informal | stuff spreads from where theres lots of it to where theres not much
    partial | extra_only | it doesnt need energy
    correct | paraphrase | when molecules go down the concentration gradient by themselves without using energy
    partial | incomplete | movment of particles
    wrong | near_word | when two nuclei join together
    contradictory | self_contradiction | particles go from high to low concentration using energy from respiration to pump them
    wrong | near_word | when you make a bomb safe
    main | typo | partickles spred out from a high consentration to a lower one
    contradictory | reversal | diffusion is the net movement of particles from where there is a low concentration to where there is a high one and its passive
- question: "How does having no nucleus help a red blood cell?"
  answer: "It leaves more room for haemoglobin, so each cell can carry more oxygen."
  answers: |
    main | terse | can carry more oxygen
    main | typo | more space for hemaglobin
    correct | paraphrase | theres extra space inside for the red stuff that holds o2 so it takes more
    wrong | on_topic | it can fight germs beter
    contradictory | antonym | less room for haemoglobin
    partial | incomplete | more room
    wrong | wrong_detail | it leaves more room so it can carry more food
    wrong | misconception | it means it can divide faster as there is no dna to copy first
    partial | incomplete | it carries oxygen
    wrong | echo | it dosnt have a nucleus in it
    correct | terse | more haemoglobin so more oxygen
- question: "Why is the wall of the left ventricle thicker than that of the right?"
  answer: "It has to pump blood at high pressure all round the body, whereas the right only pumps to the lungs."
  answers: |
    main | paraphrase | it sends blood to the whole body
    contradictory | reversal | left pumps to the lungs and right pumps to the whole body
    correct | paraphrase | needs more force to get blood everywhere, the other side just does the lungs
    main | typo | to make a higher preshure
    partial | incomplete | it pumps blood
    wrong | misconception | because it holds the oxygen and oxygen is thicker
    wrong | on_topic | to protect the hart from getting hit
    main | informal | the blood has to go way further from that side
    contradictory | antonym | it pumps at lower pressure
    wrong | echo | theres more wall on the left one
    wrong | misconception | the left side is thicker because its closer to the outside of your chest so it needs more padding than the right
- question: "What do the valves in veins do?"
  answer: "Blood in veins is at low pressure, so valves are needed to prevent backflow."
  answers: |
    main | terse | stop blood going backwards
    partial | extra_only | the blood is at low pressure
    correct | paraphrase | theres not much pressure so they shut to stop it sliding back the wrong way
    main | typo | keep it going one direcshun
    contradictory | antonym | they let the blood flow backwards
    wrong | misconception | they pump the blood
    wrong | near_word | stop the blood flowing
    partial | vague | they open and close
    wrong | misconception | they filter out all the bad stuff from the blood before it gets back to the heart
    wrong | on_topic | stop it cloting
    main | extra | there like little doors in the vein and they close behind the blood so it cant go back down your leg
- question: "How do villi help the small intestine to do its job?"
  answer: "They give a very large surface area, so digested food is absorbed into the blood quickly. They also have thin walls and a good blood supply."
  answers: |
    main | terse | bigger surface area
    correct | paraphrase | loads of area and thin walls with lots of capillaries so nutrients get in the blood fast
    wrong | misconception | they brush the food along
    contradictory | antonym | they make the surface area smaller so food is absorbed quickly
    main | typo | more serface to absorbe nutrients
    partial | vague | they help with the food
    wrong | sibling | they sweep mucus and dust up away from the lungs
    partial | incomplete | they look like little fingers
    wrong | misconception | they chew the food up into smaler bits
    main | informal | theres more gut touching the food so more gets soaked up
    correct | terse | large area, fast absorption
- question: "What does bile do?"
  answer: "Bile, made in the liver and stored in the gall bladder, emulsifies fats into small droplets and neutralises stomach acid."
  answers: |
    main | paraphrase | breaks fat into tiny drops
    partial | extra_only | its made in the liver
    correct | typo | emulsifys fat and nutralises the acid
    contradictory | misconception | its an enzyme that digests protein
    main | informal | cancels out the acid from the stomach
    contradictory | antonym | makes the stomach contents more acidic
    partial | extra_only | gets stored in the gall bladder
    wrong | on_topic | it makes you sick
    partial | vague | helps digestion
    contradictory | reversal | it joins small droplets of fat into big ones
- question: "How does a vaccine protect you from a disease?"
  answer: "It contains a dead or weakened pathogen. White blood cells make antibodies against it, and memory cells respond quickly if the real pathogen gets in."
  answers: |
    main | informal | your body learns to make antibodies for it
    correct | paraphrase | you get a harmless version so your white cells make antibodies and remember how to do it fast next time
    partial | extra_only | it has a dead germ in it
    contradictory | misconception | it puts antibiotics in your blood that wait there and kill the disease
    main | typo | trains your imune system to reconise the germ
    wrong | echo | it stops you getting the disease
    contradictory | wrong_detail | red blood cells make antibodies against it
    wrong | misconception | it makes a barrier so germs cant get in you
    wrong | on_topic | its an injecshun in your arm
    main | paraphrase | they give you a weak bit of it so your body knows how to fight it off when you get the real one
    partial | vague | the nurse injects it in your arm and it goes round your body and helps you so that you are ok in the future
- question: "Why won't a doctor give you antibiotics for a cold?"
  answer: "Colds are caused by viruses, and antibiotics only kill bacteria."
  answers: |
    main | terse | its a virus
    correct | paraphrase | they dont work on viruses
    contradictory | reversal | colds are bacteria and antibiotics only kill viruses
    wrong | on_topic | they cost to much
    correct | typo | anti biotics are just for bacteria and a cold isnt one
    partial | vague | they wont help
    wrong | misconception | because you get a cold from being cold so you just need to warm up
    wrong | misconception | they are too strong for children
    wrong | near_word | antibodies dont kill colds
    contradictory | self_contradiction | its a virus and antibiotics kill viruses
    wrong | misconception | the doctor wont give you them because a cold isnt serious enough and they only start working if you are really ill
- question: "What are the two products of aerobic respiration?"
  answer: "Carbon dioxide and water (energy is released too)."
  answers: |
    correct | terse | co2 + h2o
    contradictory | reversal | glucose and oxygen
    partial | one_of_two | carbon dioxide
    correct | typo | water and carbon dioxside
    partial | one_of_two | water and oxygen
    wrong | sibling | lactic acid
    partial | one_of_two | carbon monoxide and water
    partial | extra_only | energy
    wrong | misconception | breathing in and breathing out
    partial | one_of_two | ethanol and carbon dioxide
- question: "Why do you keep breathing hard after a sprint has finished?"
  answer: "To repay the oxygen debt. Extra oxygen is needed to break down the lactic acid built up by anaerobic respiration."
  answers: |
    main | terse | oxygen debt
    main | typo | to get rid of lactic asid
    correct | paraphrase | you owe your body oxygen to clear the lactic acid your muscles made when they didnt have enough
    contradictory | antonym | to build up more lactic acid
    wrong | echo | your out of breath
    partial | vague | you need air
    wrong | misconception | to cool your lungs down
    contradictory | antonym | you have too much oxygen left over and have to breathe it out
    main | informal | paying back the oxygen you didnt get while running
    wrong | on_topic | because your unfit and should of warmed up first
    wrong | misconception | because your lungs have got used to going fast and it takes them a while to realise you have stoped running
- question: "What does the diaphragm do when you breathe in?"
  answer: "It contracts and flattens (moves down), increasing the volume of the chest so that air is drawn in."
  answers: |
    main | terse | goes down
    contradictory | antonym | goes up
    correct | paraphrase | tightens and pulls flat so theres more space in your chest and air rushes in
    contradictory | antonym | it relaxes and flattens, decreasing the volume of the chest
    main | typo | it contracs
    partial | vague | it moves
    wrong | misconception | it fills up with air
    wrong | sibling | it stops food going down the wrong hole
    partial | extra_only | air is drawn in
    contradictory | guesses | moves up or down
- question: "What does insulin do?"
  answer: "Insulin is a hormone from the pancreas. It lowers blood glucose by making liver and muscle cells take up glucose and store it as glycogen."
  answers: |
    main | terse | lowers blood sugar
    contradictory | antonym | raises blood sugar
    partial | extra_only | its a hormone from the pancreas
    correct | paraphrase | gets sugar out of the blood and into the liver to be kept as glycogen
    contradictory | reversal | turns glycogen into glucose
    main | typo | brings your glucoze down when its to high
    wrong | on_topic | diabetics inject it
    wrong | near_word | keeps the heat in
    wrong | wrong_detail | lowers blood pressure
    partial | vague | something to do with sugar
    contradictory | antonym | its a hormone made by the pancreas that makes the liver release glucose so your blood sugar goes up
- question: "How does sweating cool you down?"
  answer: "As the water in sweat evaporates, it takes heat energy from the skin."
  answers: |
    main | terse | it evaporates
    correct | paraphrase | when it dries off into the air it carries your heat away
    wrong | misconception | sweat is cold water
    contradictory | antonym | it condenses and gives heat to the skin
    partial | incomplete | it makes your skin wet
    correct | typo | it evapourates using the warmth of you're body
    wrong | sibling | your blood vessels get wider and you go red
    wrong | echo | you sweat and then your cooler
    wrong | on_topic | gets rid of salt and toxins
    correct | terse | evaporation removes heat
- question: "Why are reflex actions important?"
  answer: "They are rapid and automatic, not involving the conscious brain, so they protect the body from harm."
  answers: |
    main | informal | stop you getting hurt
    correct | paraphrase | they happen super fast without thinking which keeps you from injury
    contradictory | antonym | they give you time to think carefully before you move
    main | example | you pull your hand off the cooker before it burns badly
    wrong | on_topic | so your good at video games
    partial | extra_only | they are automatic
    main | typo | they protect you from dainjer quickly
    wrong | echo | we need reflexes
    wrong | near_word | they let you see yourself in a mirror
    contradictory | negation | they are slow and controlled by the conscious brain
    correct | terse | fast, automatic, prevent injury
- question: "What is the gap between two neurones called?"
  answer: "Synapse"
  answers: |
    correct | typo | sinaps
    wrong | sibling | axon
    correct | technical | synaptic cleft
    wrong | sibling | dendrite
    wrong | near_word | synopsis
    wrong | echo | the nerve gap
    wrong | sibling | neurotransmitter
    correct | paraphrase | i think its a synapse
    contradictory | guesses | axon or synapse or receptor
- question: "What is homeostasis?"
  answer: "The regulation of internal conditions to maintain a stable optimum in response to internal and external change, e.g. body temperature and blood glucose."
  answers: |
    main | informal | keeping things steady inside your body
    partial | extra_only | body temperature
    correct | paraphrase | your body keeping stuff like temp and sugar at the right level even when things change
    contradictory | antonym | letting the inside of the body change to match the outside
    main | typo | keeping a constent internal enviroment
    wrong | wrong_detail | keeping the weather outside stable
    partial | vague | balance
    wrong | near_word | when blood stops flowing and you stay still
    wrong | on_topic | its when hormones get released at puberty and make your body change
    main | terse | body keeps itself the same inside
- question: "What is the job of platelets?"
  answer: "They are cell fragments that help the blood to clot at a wound, which stops bleeding and keeps microbes out."
  answers: |
    main | terse | clotting
    main | informal | make scabs
    correct | paraphrase | they plug up a cut so you dont lose blood and germs cant get in
    wrong | sibling | carry oxigen
    partial | extra_only | they are bits of cells
    contradictory | antonym | they stop the blood from clotting
    wrong | sibling | they swallow microbes and make antibodies
    main | typo | they stop you bleading
    partial | vague | they help when your hurt
    wrong | on_topic | they float in the blood
    wrong | sibling | platelets are in the blood and they go to a cut and eat any microbes that they find and make antibodies
- question: "What makes a stem cell different from other cells?"
  answer: "It is undifferentiated, so it can divide and develop into many different types of specialised cell."
  answers: |
    main | informal | it can turn into any kind of cell
    correct | paraphrase | it hasnt got a job yet so it can become lots of sorts
    wrong | misconception | its found in the stem of a plant
    contradictory | antonym | it is already specialised for one job
    main | typo | its undifrentiated
    partial | extra_only | it can divide
    wrong | misconception | it has no nucleus
    contradictory | converse | any specialised cell can develop into it
    partial | vague | its special and doctors use it
    main | terse | not specialised yet
    main | extra | most cells are stuck being what they are but these ones could end up as nerve or blood or skin or whatever
- question: "Why do we stain cells before looking at them under a microscope?"
  answer: "Most cell parts are colourless, and the stain makes structures such as the nucleus show up."
  answers: |
    main | informal | so you can see the parts better
    correct | paraphrase | theyre see through so the dye makes the bits stand out
    wrong | misconception | to make them bigger
    wrong | on_topic | to kill the germs on them
    main | typo | makes the nucleas visable
    contradictory | antonym | to make the parts colourless
    wrong | echo | to put stain on them
    wrong | sibling | to stick them to the slide so they dont move about
    partial | vague | it works better
    main | terse | contrast
    correct | typo | makes clear parts visable
- question: "What is a tissue?"
  answer: "A group of similar cells working together to carry out a particular function, e.g. muscle."
  answers: |
    correct | informal | loads of the same cells doing one job
    contradictory | sibling | a group of organs working together
    main | terse | group of similar cells
    partial | extra_only | muscle
    wrong | near_word | what you blow your nose on
    correct | typo | simlar sells that work togther
    contradictory | reversal | the things that cells are made out of
    partial | vague | part of your body
    wrong | sibling | one cell with a special job
- question: "How does the structure of a bacterial cell differ from that of an animal cell? Give one way."
  answer: "It has no nucleus (its DNA is a loose loop in the cytoplasm). Also accept: has plasmids / a cell wall / no mitochondria."
  answers: |
    correct | terse | no nucleus
    correct | paraphrase | the dna just floats about in it
    contradictory | antonym | it has a nucleus
    correct | typo | it has plazmids
    wrong | on_topic | it makes you ill
    contradictory | wrong_detail | it has no dna
    wrong | on_topic | it has cytoplasm
    correct | terse | its got a wall
    contradictory | reversal | animal cells have a cell wall and bacteria dont
    partial | vague | it has different parts
- question: "What happens to a red blood cell placed in pure water, and why?"
  answer: "It swells and bursts, because water enters by osmosis."
  answers: |
    correct | paraphrase | water moves in by osmosis until it pops
    partial | one_of_two | it bursts
    contradictory | antonym | it shrinks because water leaves by osmosis
    correct | typo | gets bigger and explodes cos water difuses into it
    partial | one_of_two | osmosis
    contradictory | self_contradiction | it swells because water leaves it
    wrong | misconception | it dissolves and the water goes red because blood is a liquid
    main | informal | it takes in water and swells up
    contradictory | negation | nothing because its wall holds it
    wrong | on_topic | it gets cleen
- question: "Why is the stomach acidic?"
  answer: "Hydrochloric acid kills microbes in food and gives the best pH for the protease enzyme pepsin."
  answers: |
    main | terse | kills bacteria
    main | typo | so the enzimes there work best
    correct | paraphrase | it destroys germs you swallow and pepsin likes a low ph
    wrong | misconception | because you eat acidic food like lemons
    contradictory | antonym | to help microbes grow
    wrong | sibling | to emulsify fat
    wrong | on_topic | it gives you heartburn if you eat too fast
    contradictory | wrong_detail | it gives the best ph for amylase
- question: "What does the placenta do?"
  answer: "It lets oxygen and nutrients pass from the mother's blood to the fetus, and removes waste such as carbon dioxide. The two blood supplies do not mix."
  answers: |
    main | informal | gives the baby food and oxygen
    correct | paraphrase | swaps stuff between mum and baby, food and o2 go in and waste comes out without the blood mixing
    wrong | sibling | cushions the baby from bumps
    contradictory | negation | it mixes the mothers blood with the babys
    partial | extra_only | the bloods dont mix
    main | typo | passes nutriants to the feetus
    contradictory | reversal | passes oxygen from the fetus to the mother
    partial | vague | helps the baby
    wrong | sibling | its where the egg gets fertilised
    wrong | on_topic | it comes out after the birth
    wrong | sibling | its the bag of water the baby floats in for nine months so it doesnt get hurt when the mum moves
- question: "What is fertilisation in humans?"
  answer: "When the nucleus of a sperm fuses with the nucleus of an egg, forming a zygote. It normally happens in the oviduct."
  answers: |
    main | terse | sperm and egg join
    partial | extra_only | it happens in the oviduct
    correct | paraphrase | the two sex cells nuclei combine to make the first cell of the baby
    wrong | sibling | when an egg is released from the ovary
    main | typo | the sperm gos into the egg
    wrong | sibling | when the embryo sinks into the lining of the womb
    contradictory | wrong_detail | two eggs fuse together
    partial | vague | how babies start
    wrong | near_word | putting stuff on crops to make them grow
    main | technical | fusion of gametes
- question: "How does tar from cigarettes harm the body?"
  answer: "Tar is a carcinogen, so it can cause lung cancer. It also coats the airways and damages the cilia."
  answers: |
    main | terse | causes cancer
    wrong | sibling | its addictive
    correct | paraphrase | it sticks in your lungs wrecks the little hairs and can give you tumours
    main | typo | damiges the silia
    partial | vague | its bad for you
    wrong | sibling | it joins on to red blood cells in place of oxygen
    contradictory | negation | it coats the airways which protects them from cancer
    wrong | on_topic | its used on roads
    main | informal | clogs your lungs up with sticky gunk
- question: "What do the kidneys do?"
  answer: "They filter the blood, removing urea and excess water and salts as urine."
  answers: |
    main | terse | filter blood
    main | informal | make wee
    correct | paraphrase | clean the waste and spare water out of your blood and you pee it out
    wrong | sibling | store urine until you go to the toilet
    wrong | near_word | filter the air
    contradictory | antonym | add urea to the blood
    wrong | sibling | digest your food
    partial | vague | get rid of things
    main | typo | they take urear out of the blud
    wrong | on_topic | you have two and can donate one
    correct | terse | filter urea and water from blood
- question: "What is the difference between a tendon and a ligament?"
  answer: "Tendons join muscle to bone; ligaments join bone to bone."
  answers: |
    correct | reorder | ligament is bone-bone and tendon is muscle-bone
    contradictory | reversal | ligaments join muscle to bone and tendons join bone to bone
    partial | one_of_two | tendons attach muscles to bones
    correct | typo | tendens hold mussels on bones, ligiments hold 2 bones together
    wrong | misconception | tendons are in legs and ligaments are in arms
    partial | vague | they join different things
    contradictory | negation | no difference
    partial | one_of_two | ligaments hold the bones together in a joint
    wrong | on_topic | you can tear them playing football
- question: "Why does the pupil get smaller in bright light?"
  answer: "To reduce the amount of light entering the eye, protecting the retina from damage. The circular muscles of the iris contract."
  answers: |
    main | terse | lets less light in
    contradictory | antonym | lets more light in
    correct | paraphrase | the iris squeezes it so not too much light gets in and hurts the back of the eye
    main | typo | to protect the retna
    partial | extra_only | muscles contract
    wrong | sibling | to focus on things far away
    wrong | misconception | the heat shrinks it
    wrong | echo | because its brite
    main | informal | so you dont get blinded
    wrong | misconception | because your squinting and your eyelids cover most of it up
- question: "Why do we need fibre in our diet?"
  answer: "It can't be digested, so it adds bulk and keeps food moving through the gut, preventing constipation."
  answers: |
    main | informal | helps you poo
    correct | paraphrase | it bulks out the food so it gets pushed along your intestines and you dont get blocked up
    wrong | sibling | gives you energy
    partial | extra_only | it cant be digested
    contradictory | antonym | it causes constipation
    main | typo | stops constapation
    wrong | sibling | for strong bones and teath
    partial | vague | to be healthy
    wrong | on_topic | its in brown bread and cereal
    partial | vague | we need fibre because its part of a balanced diet and if you dont have enough you wont be very well
- question: "Amylase breaks starch down into what?"
  answer: "Sugars (maltose, then glucose)"
  answers: |
    correct | terse | sugar
    wrong | sibling | amino acids
    correct | typo | maltoze
    wrong | sibling | fatty acids and glycerol
    main | terse | glucose
    partial | vague | smaller bits
    wrong | misconception | energy
    contradictory | guesses | sugar or amino acids
    wrong | on_topic | saliva
    correct | technical | simple sugars
- question: "What is a pathogen?"
  answer: "A microorganism that causes disease, such as some bacteria, viruses, fungi and protists."
  answers: |
    correct | informal | a germ that makes you ill
    partial | incomplete | a microorganism
    partial | extra_only | fungi
    correct | typo | a microbe that gives you a desease
    contradictory | antonym | a microorganism that cures disease
    wrong | sibling | a white blood cell that fights disease
    main | terse | a germ
    wrong | sibling | something like a mosquito that carries it from person to person
    wrong | sibling | a medisine
    main | paraphrase | harmful bacteria or virus
- question: "Why does active transport need energy?"
  answer: "Substances are being moved against the concentration gradient, from a dilute to a more concentrated solution."
  answers: |
    correct | terse | it goes low to high concentration
    contradictory | reversal | it goes high to low concentration
    correct | typo | its agenst the gradient
    main | informal | its pushing stuff to where theres already more of it
    wrong | echo | because its active
    partial | incomplete | to move substances
    wrong | near_word | because walking and cycling uses your muscles
    contradictory | antonym | substances are moved down the concentration gradient
    wrong | on_topic | the energy comes from respiration in the mitochondria
- question: "How are capillaries suited to exchanging substances?"
  answer: "Their walls are only one cell thick, giving a short diffusion distance."
  answers: |
    main | terse | thin walls
    contradictory | antonym | thick walls
    correct | paraphrase | the wall is a single cell so things dont have far to go
    wrong | sibling | they have valves
    main | typo | stuff only has to difuse a short way
    wrong | near_word | they have thin cell walls
    wrong | sibling | they have lots of muscle and elastic to cope with the high pressure
    partial | vague | they are little
    wrong | on_topic | they carry blood
    contradictory | number | walls are ten cells thick
- question: "What does adrenaline do to the body?"
  answer: "It prepares the body for 'fight or flight' by raising heart rate, so more oxygen and glucose reach the muscles."
  answers: |
    main | terse | heart beats faster
    main | typo | fight or flite
    correct | paraphrase | gets you ready to run or fight, your pulse goes up and muscles get more fuel
    contradictory | antonym | slows your heart and calms you
    wrong | on_topic | it comes from glands on top of the kidneys
    partial | vague | makes you feel funny
    wrong | sibling | controls how tall you grow
    contradictory | self_contradiction | raises heart rate so less oxygen gets to the muscles
    main | informal | gives you a burst so you can escape danger
    wrong | non_answer | idk
- question: "Give two ways white blood cells defend the body."
  answer: "They engulf pathogens (phagocytosis), produce antibodies and produce antitoxins."
  answers: |
    correct | informal | eat the germs and make antibodies
    partial | one_of_two | they make antibodies
    correct | typo | antitoxins and fagocytosis
    partial | one_of_two | engulf them and make antibiotics
    partial | one_of_two | they swallow bacteria and gobble them up
    wrong | sibling | carry oxygen and make scabs
    partial | vague | they fight and protect
    contradictory | antonym | they produce toxins and pathogens
    wrong | sibling | skin and stomach acid
    correct | paraphrase | release antibodys that stick to it, and chemicals that cancel out its poison
