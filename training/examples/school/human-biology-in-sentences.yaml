# Model-written and model-labelled.
- question: "What is the function of the heart?"
  answer: "It pumps blood around the body. The right side sends blood to the lungs and the left side sends it to all the other organs."
  answers: |
    main | terse | moves blood around
    main | informal | its the thing what pushes your blood to all the bits of you
    partial | extra_only | the heart is an organ that has a right side and a left side and it keeps you alive
    main | extra | your heart is about the size of your fist and it beats all the time even when your asleep and every beat sqeezes the blood along
    wrong | sibling | it cleans the blud
    wrong | wrong_detail | the function of the heart is to pump air around the body to all the other organs
    main | incomplete | the function of the heart is to pump blood round your body
    correct | paraphrase | it pumps the blood, right side to the lungs and left side to evrywhere else
    wrong | misconception | the heart makes new blood for the body when the old blood runs out
- question: "What is the function of red blood cells?"
  answer: "To carry oxygen around the body. They contain haemoglobin, which binds to oxygen in the lungs, and their biconcave shape gives them a large surface area."
  answers: |
    main | informal | they takes the oxygen from your lungs to your muscles and stuff
    main | incomplete | the function of red blood cells is to transport oxygen
    wrong | sibling | red blood cells are the ones that fight off the germs when you get a infection and they swallow them up
    wrong | wrong_detail | the function of red blood cells is to carry glucose around the body to the cells that need it
    partial | vague | they carry things around the body
    wrong | on_topic | they make your blood look red
    correct | paraphrase | there biconcave for more surface and have hemoglobin that picks up oxygen in the lungs and takes it round the body
    partial | extra_only | red blood cells have a biconcave shape which gives them a large surface area
    main | typo | you have millions of them and they delivar oxigen
- question: "What is digestion?"
  answer: "The breaking down of large, insoluble food molecules into small, soluble ones that can be absorbed into the blood."
  answers: |
    wrong | sibling | it is when the waste food that you dont need comes out when you go to the toilet
    main | incomplete | digestion is when your body breaks down the food you eat
    wrong | sibling | its putting food in your mouth
    main | informal | the food get made smaller and smaller till it can go in your blood
    main | typo | large molicules are broken in to small molicules by enzimes
    contradictory | reversal | digestion is the building up of small soluble food molecules into large insoluble ones
    correct | paraphrase | digestion is when big bits of food get broke into small soluble molecules so the blood can absorb them
    wrong | near_word | when you get a tummy ache from eating to fast
    partial | vague | digestion is the process that happens to your food after you have eaten it and it takes a few hours
- question: "Describe the job of the large intestine."
  answer: "It absorbs water from undigested food, leaving faeces."
  answers: |
    wrong | on_topic | it is long and wiggly
    wrong | sibling | it churns up all the food with acid and turns it into a liqid
    wrong | sibling | the job of the large intestine is to absorb the protein and sugar from digested food
    main | extra | it comes after the small one and its actually shorter but wider and it soaks the water out of the waste
    main | incomplete | the job of the large intestine is to absorb water
    partial | vague | the large intestine is where the undigested food goes near the end
    correct | paraphrase | it takes the water out of the food you couldnt digest and whats left is poo
    contradictory | reversal | it adds water to the undigested food so that it isnt dry
    correct | typo | absorbs the water back from the left over food to make feces
- question: "Explain why your heart beats faster during exercise."
  answer: "The muscles need more oxygen and glucose for respiration, so blood must reach them more quickly. The faster flow also takes away extra carbon dioxide and heat."
  answers: |
    correct | paraphrase | blood has to bring oxygen and glucose quicker as the muscles are respiring more, and take away the co2 and heat
    main | incomplete | your heart beats faster during exercise because your muscles need more oxygen
    contradictory | wrong_detail | because the muscles need more carbon dioxide for respiration so blood must get there quickly
    partial | vague | it beats faster because your body is working a lot harder than it does when you are resting
    main | typo | to get more glucoes and o2 to the mussels
    main | informal | when your running your legs use loads of oxygen so the blood got to get there quick
    contradictory | antonym | the mucsles need less oxygen when they are moving
    partial | vague | to pump the blood faster
    wrong | misconception | your heart beats faster because it is getting shaken about when you run and jump
- question: "What is an artery?"
  answer: "A blood vessel that carries blood away from the heart. Arteries have thick, elastic, muscular walls because the blood in them is under high pressure."
  answers: |
    main | extra | there are three types of vessel and veins go in to the heart and artarys go away, I remember it by A for away
    wrong | wrong_detail | a vessel that carries air away from the lungs
    partial | extra_only | an artery is something in your body which has thick elastic muscular walls
    wrong | sibling | an artery is one of the four chambers that are inside of the hart
    partial | vague | it is a tube with blood in
    main | informal | its the pipe the blood go down when it leaves your heart
    main | incomplete | an artery is a blood vessel that takes blood away from the heart
    correct | paraphrase | a tube taking blood out from the heart, it has thick strechy muscle walls for the high pressure
    contradictory | reversal | an artery is a blood vessel that carries blood back to the heart at high pressure
- question: "Give two functions of the skeleton."
  answer: "Any two of: supports the body, protects organs, allows movement, makes blood cells."
  answers: |
    main | extra | you have 206 bones and the ribs keep your heart safe and the leg ones help you to walk
    partial | one_of_two | the two functions of the skeleton are to protect your heart and to protect your lungs
    correct | typo | it lets you move and it makes blood sells in the marrow
    main | informal | without it you would be a blob on the floor and your brain would get bashed
    partial | one_of_two | it suports you so you can stay upright
    correct | paraphrase | one function is to hold your body up and another is to protect your organs
    wrong | wrong_detail | it digests your food and it sends messages around the body
    wrong | misconception | it keeps you warm and stops your blood falling out
    wrong | on_topic | the skeleton is made up of lots of bones like the skull and the spine
- question: "Explain why muscles work in pairs."
  answer: "A muscle can only pull (contract); it cannot push. So a second muscle is needed to pull the bone back, as with the biceps and triceps."
  answers: |
    correct | paraphrase | they can only pull not push so you need anuther one to bring the bone back like bicep and tricep
    wrong | misconception | because you have two arms and two legs
    wrong | misconception | they work in pairs so that if one gets injured you still have a spare one
    main | informal | one make your arm go up and you need the other one to pull it down again
    main | extra | they are called antagonistic and when one contracts to move the bone one way the other relaxes and then they swap over to move it back
    contradictory | reversal | a muscle can only push it cannot pull so a second one is needed
    main | typo | becuase a mussle cant push
    partial | extra_only | muscles work in pairs for example the biceps and the triceps in your arm
    main | incomplete | muscles work in pairs because they can only pull
- question: "What is a hormone?"
  answer: "A chemical messenger made by a gland and carried in the blood to a target organ."
  answers: |
    wrong | on_topic | a type of blood cell
    main | informal | a chemical what goes in your blood and tells other parts of the body what to do
    wrong | sibling | a hormone is a organ like the thyroid or the pitutary
    partial | vague | a hormone is something that teenagers have a lot of which makes them moody
    main | terse | its a chemical messenger
    correct | paraphrase | a hormone is a chemical that a gland lets out into the blood to take a message to an organ
    contradictory | wrong_detail | a hormone is an electrical message carried along the nerves to a target organ
    correct | typo | glands make these chemicle signals and the blood takes them to there target
    wrong | sibling | it is a biological catalyst made by a gland which breaks down food
- question: "What is the function of the retina?"
  answer: "It detects light. It contains receptor cells (rods and cones) that turn light into electrical impulses, which travel to the brain along the optic nerve."
  answers: |
    main | informal | its at the back and it turn the light in to signals for your brain
    correct | paraphrase | its rods and cones sense light and change it to impulses that go up the optic nerve to the brain
    wrong | wrong_detail | it contains receptor cells that detect sound
    contradictory | reversal | it turns electrical impulses from the brain into light
    partial | vague | the retina is the part at the back of the eye which helps you to see
    wrong | sibling | the function of the retina is to bend the light so that it is focused
    wrong | sibling | it gets bigger and smaller to control how much light gets in to the eye
    main | incomplete | the function of the retina is to detect the light that comes in the eye
    main | extra | the picture lands on it upside down and it has light sensative cells that pick it up
- question: "What does a motor neurone do?"
  answer: "Carries impulses from the central nervous system to a muscle or gland."
  answers: |
    correct | typo | sends impulces from the cns to the efector
    wrong | misconception | it is like a motor that gives your body power
    wrong | sibling | a motor neurone senses when you touch something hot and tells your brain about it
    wrong | wrong_detail | carrys blood from the central nervous system to a muscle
    correct | paraphrase | a motor neurone takes signals from the brain or spinal cord out to the muscles or glands
    main | informal | it take the message to your muscle to tell it to move
    partial | vague | a motor neurone is a long cell that carries electrical impulses around
    contradictory | reversal | it carries impulses from a muscle or gland to the central nervous system
    main | incomplete | what a motor neurone does is carry impulses to an effector
- question: "Why do we need protein in our diet?"
  answer: "For growth and repair of the body's tissues. Protein is digested into amino acids, and good sources include meat, fish, eggs and beans."
  answers: |
    wrong | sibling | it makes a layer under your skin that keeps you warm in the winter
    main | incomplete | we need protein in our diet for growth and repair
    partial | extra_only | we need protein in our diet and we can get it from meat fish eggs and beans
    main | informal | so you can build muscle and get bigger
    wrong | misconception | for seeing in the dark
    main | typo | to grow and heel
    wrong | sibling | we need protein because it keeps the food moving through the gut so you dont get constipated
    correct | paraphrase | we get amino acids from it in stuff like meat and beans which are used to grow and mend tissues
    main | extra | my brother has protien shakes after the gym and it is in chicken and it helps your body fix itself when its damaged
- question: "Explain why we shiver when we are cold."
  answer: "The muscles contract rapidly, and the extra respiration this needs releases heat, which warms the body. Shivering is automatic and is triggered by the brain."
  answers: |
    contradictory | antonym | the muscles contract rapidly so that heat is lost and the body cools down
    wrong | sibling | we shiver so the hairs stand up and trap a layer of air
    main | incomplete | we shiver when we are cold because the muscles moving makes heat
    wrong | misconception | because the cold gets into your bones and makes your blood start to freeze
    main | informal | all the shaking warm you up
    wrong | echo | because we are freezing
    correct | paraphrase | your brain automaticly makes your muscles twitch fast so they respire more and that gives off heat to warm you
    main | extra | your body has to stay at 37 degrees so when you go out with no coat your mucsles contract and generate warmth
    partial | extra_only | shivering is something automatic that is triggered by your brain when it is cold
- question: "What is the function of the ciliated cells in the airways?"
  answer: "Their tiny hairs sweep mucus, with trapped dust and microbes, up and away from the lungs. The mucus is then usually swallowed."
  answers: |
    main | incomplete | the function of ciliated cells is to move mucus out of the airways
    main | typo | they sweap the flem up to your throat
    wrong | wrong_detail | they have tiny hairs that absorb oxygen from the air when you breath in
    wrong | misconception | they let you smell things
    wrong | sibling | the function of them is to make the sticky mucus
    contradictory | reversal | their tiny hairs sweep the mucus with dust and microbes down into the lungs
    correct | paraphrase | the little hairs waft the mucus with dirt and germs in up from the lungs so you swallow it
    partial | extra_only | ciliated cells are cells in the airways that have lots of tiny hairs on them
    main | informal | they brush all the muck and germs away so it dont get in your lungs
- question: "What is ovulation?"
  answer: "The release of an egg from an ovary. It happens about once a month, at around day 14 of the menstrual cycle, and is triggered by the hormone LH."
  answers: |
    wrong | sibling | when the egg sticks in the wall of the woom
    main | incomplete | ovulation is when an egg is released
    wrong | sibling | ovulation is when the lining of the uterus breaks down and comes out once a month
    wrong | sibling | it is when the sperm gets to the egg and joins up with it
    main | informal | its when the egg come out of the overy
    main | extra | girls are born with all there eggs already and after puberty one leaves the ovary every month and goes down the tube
    wrong | wrong_detail | the release of an egg from the bladder
    partial | extra_only | ovulation is something that happens about once a month on day 14 of the cycle
    correct | paraphrase | LH makes the ovary let out an egg about day 14 of each monthly cycle
- question: "What is the function of the amniotic fluid?"
  answer: "It cushions the fetus against bumps."
  answers: |
    main | incomplete | it is there to protect the unborn baby
    partial | vague | the amniotic fluid is the liquid that is all around the fetus in the womb
    wrong | misconception | it washes the baby so its clean
    wrong | misconception | it is what the baby breathes because there is no air in there
    main | extra | the baby floats in it for nine months inside a sac and if the mum falls over it stops it getting hurt
    wrong | sibling | the function of the amniotic fluid is to bring the fetus its oxygen from the mother
    correct | paraphrase | the function of the amniotic fluid is to protect the baby from getting knocked
    correct | typo | its a shock absorber for the feetus
    wrong | sibling | it joins the baby to the placenter
- question: "What is puberty?"
  answer: "The stage when a child's body changes into an adult's and becomes able to reproduce. It is brought on by sex hormones and usually starts between the ages of 8 and 14."
  answers: |
    wrong | wrong_detail | it is the stage when a baby changes into a toddler and learns to walk
    wrong | sibling | puberty is the nine months when the baby is growing inside its mum
    partial | extra_only | puberty is a stage that usually starts between the ages of 8 and 14
    main | informal | its when you start turning in to a grown up and get hair and periods and stuff
    contradictory | antonym | puberty is the stage when an adults body stops being able to reproduce
    wrong | non_answer | I dont want to say
    main | typo | when you become sexualy mature
    correct | paraphrase | when sex hormones change you from a child to a adult who can have babies, starting about 8 to 14
    main | incomplete | puberty is when your body changes from a child into an adult
- question: "Describe what antibodies do."
  answer: "They bind to antigens on a pathogen so that it can be destroyed. They are proteins made by white blood cells, and each fits only one kind of antigen."
  answers: |
    wrong | sibling | antibodies are the tablets that the doctor gives you when you have got an infection
    main | typo | they bind to the antijens
    partial | vague | they are good for you when your ill
    correct | paraphrase | white blood cells make these protiens and each sticks to one certain antigen on a germ so it gets destroyed
    main | informal | they lock on the germs and clump them so they can get ate
    main | incomplete | what antibodies do is attach to pathogens and help to kill them
    wrong | wrong_detail | they bind to antigens on red blood cells so that they can carry oxygen
    contradictory | reversal | they are on the outside of the pathogen and they destroy your white blood cells
    partial | extra_only | antibodies are a kind of protein and they are made by the white blood cells
- question: "What is a communicable disease?"
  answer: "One that can be passed from one person to another."
  answers: |
    contradictory | negation | a communicable disease is one that cannot be passed from one person to another
    wrong | near_word | it is a disease where you find it hard to talk and communicate with people
    wrong | misconception | one that can be cured
    partial | vague | a communicable disease is an illness such as a cold that makes you feel unwell
    correct | paraphrase | a communicable disease is a disease that can spread between people
    correct | typo | a contajous illness
    wrong | sibling | a disease you get from your lifestyle like eating to much fat and not exercising
    main | extra | like flu or chicken pox, its caused by germs and you have to stay off school so you dont give it to your friends
    correct | informal | its one you can catch off of somebody
- question: "Explain how fatty deposits in the coronary arteries can cause a heart attack."
  answer: "They narrow the arteries, so less blood and oxygen reach the heart muscle. The muscle cells cannot respire and may die. Smoking and a poor diet raise the risk."
  answers: |
    main | typo | the hart mussle is starved of oxygen
    wrong | echo | the fatty deposits give you a heart attack
    contradictory | antonym | they widen the arteries so too much blood and oxygen reach the heart muscle
    main | incomplete | the fatty deposits block the artery so the heart doesnt get enough oxygen
    wrong | misconception | the fat makes the heart really heavy so it gets tired and cant lift itself up any more
    main | informal | it clog up the tubes and blood cant get to the heart muscle
    correct | paraphrase | the arteries get narrower so the heart muscle is short of blood and oxygen, cant respire and dies, more likely if you smoke or eat badly
    partial | extra_only | you are more at risk of a heart attack if you smoke and have a poor diet
    wrong | wrong_detail | they narrow the windpipe so that less air can reach the lungs
- question: "What is the function of blood plasma?"
  answer: "It transports dissolved substances such as glucose, urea and hormones, and carries the blood cells. It is a pale yellow liquid made mostly of water."
  answers: |
    partial | extra_only | plasma is a pale yellow liquid which is mostly made out of water
    main | incomplete | the function of plasma is to carry dissolved substances round the body
    main | informal | its the runny bit that all the cells and nutrients get took along in
    main | extra | blood has four parts and this is the biggest one and it transports glucose and carbon dioxide
    wrong | sibling | it is small bits of cells that stick together to make a scab when you cut yourself
    correct | paraphrase | its the watery yellow liquid that carrys the cells and dissolved things like sugar urea and hormones
    wrong | sibling | the function of blood plasma is to engulf the bacteria and digest them
    wrong | misconception | it makes blood red
    wrong | wrong_detail | it manufactures substances such as glucose urea and hormones
- question: "What are molars used for?"
  answer: "Grinding and chewing food."
  answers: |
    main | extra | they are the big flat ones at the back and you have more when your older and they mash up food
    correct | typo | they are for grynding and chewing
    correct | paraphrase | molars are used for crushing your food up when you chew it
    wrong | near_word | for digging tunnels under the grass
    wrong | sibling | they are for cutting and biting a peice off your apple
    wrong | on_topic | they fall out when you are about six and then you get new ones
    wrong | sibling | molars are used for tearing and ripping meat because they are pointy
    partial | vague | molars are the teeth at the back that you use when you are eating
    main | incomplete | you use your molars to chew
- question: "Explain how sugary food causes tooth decay."
  answer: "Bacteria in plaque feed on the sugar and produce acid, which wears away the enamel. Brushing twice a day removes the plaque and helps to prevent this."
  answers: |
    main | informal | the germs in your mouth has the sugar and they make acid what puts holes in your teeth
    correct | paraphrase | plaque bacteria eat the sugar and make acid that disolves the enamel unless you brush it off
    wrong | echo | it decays them
    wrong | misconception | the sugar crystals are sharp so they scratch your teeth when you chew on them
    contradictory | wrong_detail | bacteria in plaque feed on the sugar and produce alkali which wears away the enamel
    partial | extra_only | you should brush twice a day to remove the plaque and stop it happening
    partial | vague | the sugar is bad for the enamel on your teeth
    main | incomplete | sugary food causes decay because bacteria turn it into acid
    main | extra | sweets and coke have loads in and it feeds the bacteria on your teeth and they attack the enamel and then you need a filling
- question: "What is peristalsis?"
  answer: "Waves of muscle contraction that push food along the gut."
  answers: |
    main | extra | you can even swallow upside down because of it, its muscles moving the food down the oesophagus
    partial | vague | peristalsis is something that happens in the gut after you have swallowed your food
    contradictory | misconception | it is when food just drops down to the stomach by gravity with no muscles
    wrong | near_word | peristalsis is when you cant move your muscles at all because of a injury
    correct | typo | the mussles in the gullet and intestins contract and push the food along
    correct | paraphrase | peristalsis is when the muscles squeeze in waves to move food through your gut
    wrong | wrong_detail | waves of muscle contraction that push blood along the arteries
    main | informal | its the squeezing that gets your food down like toothpaste out of a tube
    wrong | sibling | breaking fat into little droplets
- question: "Define excretion."
  answer: "The removal of waste products made by the body's own chemical reactions. Examples are carbon dioxide from the lungs and urea in urine."
  answers: |
    wrong | sibling | it is when a gland makes a useful substance like saliva and lets it out
    contradictory | antonym | excretion is the taking in of substances needed for the bodys chemical reactions
    correct | paraphrase | getting rid of the waste that your bodys reactions make such as urea and co2
    main | incomplete | excretion is when the body removes its waste products
    main | informal | its how you get rid of bad stuff your cells made like when you wee
    wrong | near_word | when you do sport to keep fit
    partial | vague | excretion is one of the seven life processes and it involves the lungs and kidneys
    main | typo | removeing metabolic waist
    wrong | wrong_detail | the storage of waste products made by the bodys own reactions
- question: "What is the cause of type 1 diabetes?"
  answer: "The pancreas does not make enough insulin. As a result blood glucose can rise too high, so the condition is treated with insulin injections."
  answers: |
    contradictory | antonym | the cause is that the pancreas makes too much insulin
    wrong | misconception | it is caused by eating too many sweets and not doing enough exersise when your young
    main | informal | there pancreas dont work so theres no insulin
    partial | extra_only | type 1 diabetes is a condition which is treated by having injections every day
    main | incomplete | the cause of type 1 diabetes is that your body cant produce insulin
    correct | paraphrase | the pancreas isnt making enough insulin so blood sugar goes too high and you have to inject it
    partial | vague | something has gone wrong with your pancreas
    wrong | wrong_detail | the pancreas does not make enough adrenaline
    main | extra | my cousin has it and she has a sensor on her arm because she doesnt make her own insilin
- question: "Explain why carbon monoxide is dangerous."
  answer: "It binds to haemoglobin in red blood cells, so the blood carries less oxygen. It has no colour or smell, which makes it hard to notice."
  answers: |
    wrong | sibling | it coats your lungs in a sticky black layer and this gives you cancer
    main | extra | it comes out of broken boilers and cigarettes and if you breath it in your blood cant get enough oxygen round you
    contradictory | antonym | it binds to haemoglobin so the blood carries too much oxygen
    main | incomplete | carbon monoxide is dangerous because it stops your blood carrying oxygen
    wrong | wrong_detail | it binds to your white blood cells so they cant fight disease
    partial | echo | carbon monoxide is dangerous because it is a gas which can be very bad for your health
    correct | paraphrase | it sticks to haemoglobin so less oxygen is carried and you cant see or smell it
    main | informal | it take the place of the oxygen in your red blood cells
    wrong | sibling | it is dangerous because it is really addictive so you cant stop
- question: "What is a depressant drug?"
  answer: "A drug that slows down the nervous system, e.g. alcohol."
  answers: |
    wrong | near_word | it is a drug that the doctor gives to people who have got depression to cheer them up
    contradictory | antonym | a depressant is a drug that speeds up the nervous system
    main | incomplete | a depressant drug slows down your brain
    partial | extra_only | a depressant is a type of drug and an example of one is alcohol
    wrong | sibling | a drug that makes you see things that arent realy there
    correct | typo | it slows the nervus system down like alchohol does
    correct | paraphrase | a depressant is a drug that makes messages in your brain and nerves go slower
    wrong | misconception | any drug that is against the law
    main | informal | its one what makes your reactions slow
- question: "What is the function of cartilage in a joint?"
  answer: "It stops the ends of the bones rubbing together. It is a smooth, tough tissue that reduces friction and also absorbs shocks."
  answers: |
    main | incomplete | the function of cartilage is to stop the bones from rubbing
    wrong | sibling | it contracts and pulls on the bones so that the joint can bend
    partial | extra_only | cartilage is a smooth tough tissue that you find in a joint
    wrong | sibling | the function of cartilage is to join the muscle on to the bone
    contradictory | antonym | it increases the friction so the ends of the bones grip together
    wrong | sibling | it makes blood cells
    correct | paraphrase | its smooth and tough so the bone ends dont grind, theres less friction and it takes the shocks
    main | extra | you also have it in your ears and nose but in the knee it reduces the frickshon
    main | informal | its like a cushion in between the bones
- question: "What is a stimulus?"
  answer: "A change in the environment that the body can detect."
  answers: |
    wrong | near_word | a drug like caffeine which makes you feel more awake
    main | incomplete | a stimulus is a change in the environment
    wrong | sibling | a stimulus is the cell that detects a change in the environment
    correct | paraphrase | a stimulus is a change in your surroundings that you can sense
    correct | typo | any change round you that gets picked up by reseptors
    main | informal | its something like a loud noise or heat that sets off a reaction in you
    wrong | sibling | the gap between nerves
    partial | vague | a stimulus is the first part of the reflex arc before all the others
    contradictory | reversal | it is what your body does after it detects something like pulling your hand away
- question: "Describe what the eardrum does."
  answer: "It vibrates when sound waves hit it. The vibrations are passed through three tiny bones to the cochlea, where they are turned into nerve signals."
  answers: |
    main | extra | it is a thin bit of skin and you can burst it with a cotton bud, it picks up the vibrations from the air
    wrong | sibling | the eardrum has liquid in it that helps you to keep your balance
    main | incomplete | what the eardrum does is vibrate when the sound reaches it
    main | informal | noise go in your ear and it wobbles back and forth and passes it on
    wrong | wrong_detail | it vibrates when light waves hit it and passes them to the bones
    wrong | sibling | it makes the wax
    contradictory | negation | it stays still to block the sound waves from getting any further in
    correct | paraphrase | sound makes it vibrate and that goes through the 3 little bones to the coclea which makes nerve signals
    partial | vague | the eardrum is the part inside your ear that is needed for you to hear
- question: "Explain why a lack of iron makes a person tired."
  answer: "Iron is needed to make haemoglobin, so without it the blood carries less oxygen and the cells release less energy. This condition is called anaemia."
  answers: |
    main | informal | you cant make enough red blood cells so your muscles dont get there oxygen
    wrong | misconception | iron is the fuel your cells burn
    contradictory | antonym | without it the blood carries more oxygen and you use up your energy too quick
    partial | vague | a lack of iron makes a person tired because iron is an important mineral for the blood
    main | typo | you need iron for heamoglobin which takes oxygen round
    wrong | sibling | iron is needed to make bones so without it they go soft and bendy
    main | incomplete | a lack of iron makes you tired because your blood cant carry as much oxygen
    wrong | misconception | because iron is a strong metal so if you dont have it you arent strong
    correct | paraphrase | you get anaemia, no iron means less haemoglobin so less oxygen gets to cells and they release less energy
- question: "What is the function of saliva?"
  answer: "It moistens food so that it is easier to swallow, and it contains an enzyme (amylase) that begins to digest starch."
  answers: |
    correct | paraphrase | it wets the food so it goes down easy and the amylase starts braking down starch
    wrong | sibling | it is a strong acid that kills all of the bacteria in your food
    wrong | wrong_detail | it contains an enzyme called pepsin that begins to digest protein
    main | incomplete | the function of saliva is to make food soft and slippy so you can swallow it
    wrong | on_topic | its for licking stamps
    contradictory | antonym | the function of saliva is to dry out the food so it is easier to pick up with your tongue
    partial | vague | saliva is the liquid in your mouth that gets mixed in with your food
    main | extra | it is made by glands under your tongue and you make more when you smell dinner and it digests the starch
    main | informal | spit has enzymes in that start breaking down your food
- question: "What is herd immunity?"
  answer: "When so many people in a population are immune that a disease cannot spread easily. This protects those who have not been vaccinated, such as very young babies."
  answers: |
    main | informal | if nearly everyone had the jab then theres nobody for you to catch it off
    main | incomplete | herd immunity is when most people are vaccinated so the disease cant spread
    wrong | near_word | herd immunity is when a farmer gives injections to his cows and sheep
    wrong | sibling | when the bacteria all become immune to the antibiotics
    wrong | sibling | it is when you have had a disease once so you cant get it again
    partial | vague | herd immunity is something to do with vaccinating people and it helps young babies
    correct | paraphrase | enough people are immune that the disease cant get around so even unvaxinated people are protected
    contradictory | antonym | when so few people in a population are immune that a disease spreads easily
    main | typo | so many are imune that the rest are safe aswell
- question: "What is a placebo?"
  answer: "A dummy treatment that contains no active drug."
  answers: |
    correct | typo | a pretend drug that dosent have the active ingrediant
    main | informal | its like a sugar tablet they give you and you think its the real one
    wrong | misconception | a very strong drug that hasnt been tested on anyone yet
    correct | paraphrase | a placebo is a fake pill with no actual medicine in it
    partial | vague | a placebo is something that is given to some of the patients in a drug trial
    wrong | near_word | it is the organ that passes food and oxygen to the baby
    main | extra | in trials half the people get it and they dont get told, it is a fake medicine
    wrong | sibling | a bad side affect
    contradictory | negation | a placebo is the treatment that contains the active drug
- question: "Describe how the skin defends the body against disease."
  answer: "It is a barrier that keeps pathogens out. It also makes oils that kill some microbes, and forms a scab to seal itself when it is cut."
  answers: |
    contradictory | antonym | it has lots of holes to let the pathogens in so that they can be killed
    partial | vague | the skin defends the body by protecting you from getting ill with diseases
    wrong | on_topic | it goes brown in the sun
    correct | paraphrase | it blocks germs getting in, has oils that kill some and scabs over if its cut
    wrong | wrong_detail | it is a barrier that keeps vitamins out
    main | informal | it cover you all over so the germs cant get inside
    wrong | sibling | the skin makes antibodies which go round the blood and attack the disease
    main | incomplete | the skin defends the body by acting as a barrier
    main | extra | skin is the biggest organ and it has three layers and it is waterproof and bacteria cant get threw it
- question: "What is a tumour?"
  answer: "A mass of cells formed by uncontrolled cell division. It may be benign (staying in one place) or malignant (able to spread around the body)."
  answers: |
    main | typo | an abnormal groth of cells
    partial | extra_only | a tumour is something which can either be benign or it can be malignant
    correct | paraphrase | a lump from cells dividing out of control, benign ones stay put and malignent ones spread
    main | informal | its a lump where the cells wont stop multiplying
    wrong | wrong_detail | it is a mass of bacteria that has built up underneath the skin
    main | incomplete | a tumour is when cells keep dividing uncontrollably
    wrong | sibling | a tumour is a clot of blood that gets stuck and blocks a vein
    contradictory | antonym | a tumour is a mass of cells formed when cells stop dividing
    wrong | near_word | when your hands shake
- question: "Name the waste product that builds up in muscles during anaerobic respiration."
  answer: "Lactic acid"
  answers: |
    wrong | wrong_detail | when you run really fast and dont have enough oxygen your muscles fill up with amino acid and it makes them hurt
    partial | vague | the waste product that builds up is a type of acid that gives you cramp
    wrong | near_word | the waste product that builds up in the muscles is lactose
    contradictory | guesses | its either lactic acid or citric acid or urea
    correct | paraphrase | the waste product that builds up in the muscles is lactic acid
    correct | extra | when you sprint you cant get enough oxygen so the glucose only gets partly broken down and you get lactic acid and then you have an oxygen debt
    wrong | sibling | ethanol and carbon dioxide build up in them
    correct | terse | its called lactate
    correct | typo | it is laktic asid and it makes them ache
