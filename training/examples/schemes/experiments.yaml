# Model-written and model-labelled.
- question: "A group wrote this method: \"Put seeds on cotton wool in three dishes. Add water. Leave each dish somewhere different. Count how many have sprouted.\" Give three more things you would need to be told to repeat their investigation."
  marks: 3
  points:
    - "You need to know how many seeds go in each dish."
    - "You need to know which type of seed to use."
    - "You need to know how much water to add."
    - "You need to know how often to add water."
    - "You need to know where each dish is left."
    - "You need to know how long to wait before counting."
    - "You need to know what counts as sprouted."
    - "You need to know whether the dishes are covered."
  answers: |
    -------- | on_topic | To repeat it I would need to be told there hypothesis, there results and what the conclusion was so I could see if I got the same as them.
    --+----- | incomplete | You would need to know how much water to use. You would also need to know why they are doing the experiment and what they were trying to find out.
    ++--+--- | paraphrase | what plant the seeds are from, the number per dish, and what they mean by somewhere different, like a fridge or a cupboard or what
    -------- | echo | You need to know to put the seeds on the cotton wool, you need to know to add water and you need to know to count how many sprouted.
    -------- | on_topic | 1. how many dishes to use 2. what to put the seeds on 3. who was in the group
    -----+-- | repeat | It doesnt say how long you leave them. Is it a day or a week? They should of put what day to count them on.
    --++--+- | typo | how meny ml of water, do you water them evry day or just once, and how big dose the shoot have to be to count
    -+-----+ | long | This method is not very good because it is really short and if I gave it to someone in year 7 they would not have a clue what to do. A good method should be in numbered steps and have a equipment list and a diagram. One thing they missed is if its cress or beans or something else. Also they dont say if you put a lid on. They should also write a risk assessment and a prediction and put there results in a table with the units at the top so it is easy to read and then do a graph.
    -------- | vague | they need more detail about the seeds and more about the water and the dishes because there isnt enough information to do it the same
- question: "A student's method says: \"Stir sugar into hot, warm and cold water and time it.\" State three details that are missing."
  marks: 3
  points:
    - "The mass of sugar to add"
    - "The type of sugar (cubes, granulated, icing)"
    - "The volume of water"
    - "The temperature of each lot of water"
    - "How fast or how often to stir"
    - "When to stop the timer"
    - "The size or type of container"
  answers: |
    +------ | incomplete | It is missing how many grams of sugar, its missing a title and it is missing the safety rules
    --++--- | paraphrase | how full you fill it with water and how hot is hot, they should give the degrees for all three
    ------- | on_topic | The sugar will dissolve fastest in the hot water because the particles have more energy and hit the sugar more.
    ------- | vague | the sugar, the water and the time are all missing details so you couldnt do it properly
    -+--++- | paraphrase | Is it lumps or loose sugar? How quick do I stir? And how do I know when its finished so I can stop the clock?
    ------- | on_topic | 1) the results table 2) the independant and dependant varibles 3) a conclusion saying which one won
    +-+---+ | typo | amount of suger, amount of warter, wat size beeker
    ---+--- | repeat | They dont tell you the temperature of the hot water. They dont tell you the temperature of the warm water. They dont tell you the temperature of the cold water.
    -+----- | incomplete | you need to know what kind of sugar it is and you need to know to stir it in and time it
    +-+--+- | long | I dont think that I could do this experiment from what the student has wrote because it is only one sentence. For a start I would not know whether to put in a teaspoon of sugar or the whole bag. It also never says the amount of water, and more water would dissolve it easier so that matters. And it says time it but time it until what? It needs to say stop when you cant see any grains. The student should look at a method in a text book to see how its done and get a partner to read it through before handing it in.
- question: "To compare paper towels, a class dipped a piece of each brand in water once, squeezed it into a cup and judged by eye which cup held most. Describe two ways to improve the investigation."
  marks: 2
  points:
    - "Use pieces of the same size."
    - "Dip each piece for the same time."
    - "Let each piece drip for the same time before squeezing."
    - "Squeeze each piece in the same way or with the same force."
    - "Measure the water with a measuring cylinder or balance."
    - "Repeat the test for each brand and find a mean."
  answers: |
    ------ | vague | They could improve it by making it a fair test and being more accurate and keeping everything the same so the results are reliable.
    -----+ | incomplete | do each towel three times and average it. They could also tell us which brand was the cheapest.
    +---+- | paraphrase | cut them all to 10cm squares and weigh the water insted of just looking
    ------ | on_topic | I think the thickest brand will hold the most water because it has more layers, so that is the one people should buy for there kitchen.
    -+---- | incomplete | One way is hold them all under for 10 seconds. Another way is to use a different liquid like juice to see what happens.
    ---+-- | repeat | some people squeeze harder than others so get one person to squeeze them all equally hard, that way the squeezing is the same
    ------ | echo | dip a piece of each brand in the water, then squeeze it in the cup and look really carefully at which has the most
    --+--+ | typo | let the exess drip of for 5 secs evry time befor you squeese, and do more trails and get a mean
    ------ | long | There are lots of ways that the class could improve the investigation. In science it is important that you do things properly or else your data is not valid and nobody will believe your conclusion. The class did not do it properly because they had to many variables and they did not have a control. If I was doing it I would plan it out first and make sure everybody in my group knew there job and did not mess about with the water. Then I would write down the results neatly and make a bar chart of the brands.
- question: "A student rolls a toy car down a ramp from different heights and measures how far it travels. Give three variables that should be kept the same."
  marks: 3
  points:
    - "the car used / the mass of the car"
    - "the surface of the ramp"
    - "the length of the ramp"
    - "the surface of the floor"
    - "the starting point on the ramp"
    - "releasing the car without a push"
    - "the point on the car from which distance is measured"
  answers: |
    ------- | misconception | The height of the ramp and how far the car goes should be kept the same or it wont be fair
    +------ | repeat | same car, same weight of car and same wheels on the car
    +--+-+- | paraphrase | Dont swap cars, always do it on the same carpet, and just let go of it every time rather than shoving it.
    ------- | on_topic | The independent variable is height, the dependent variable is distance and the control variables are the ones you dont change.
    --+-+-- | typo | how long the ramp is and were on it you start the car from, also the wether
    ---+--- | incomplete | 1. the type of flooring it rolls onto 2. the pencil you write with 3. the day
    ------- | on_topic | the higher the ramp the further it will go because it has more gravitational energy at the start which turns to kinetic
    -+----+ | paraphrase | keep the ramp made of the same smooth wood and always measure to the back wheels
    ------- | long | In any experiment there are three types of variable. The one you change is the independent and here that is the height of the ramp. The one you measure is the dependent which is how far the car travels. All of the other ones have to be kept the same so that it is a fair test, otherwise you would not know what was causing the difference. The student should make sure that he does this for all three of them and should do every height three times and find the mean. He should also make sure nobody treads on the car.
- question: "Bean plants given 0, 5, 10 and 20 g of fertiliser grew to 12, 18, 25 and 15 cm. Give two conclusions that these results support."
  marks: 2
  points:
    - "Height increases with fertiliser up to 10 g."
    - "The plants were tallest with 10 g."
    - "Height falls when more than 10 g is used."
    - "The plants were shortest with no fertiliser."
    - "Even 20 g gave taller plants than no fertiliser."
  answers: |
    --x-- | misconception | The more fertiliser you add the taller the plant always gets, so 20g makes it grow more than 10g does.
    -+--- | incomplete | 10 grams is the best amount as that plant was the biggest. Plants also need sun and water.
    ----- | echo | The plants were given 0, 5, 10 and 20 g and they grew 12, 18, 25 and 15 cm so they all grew to diffrent heights.
    +-+-- | paraphrase | at first adding more makes them taller but once you go past 10g they start getting shorter again
    ----- | on_topic | Fertiliser has nitrates in that plants use for making protein, farmers put it on crops. They should repeat the test.
    ---+- | repeat | the one with none grew least. Having no fertilizer gives you the smallest plant.
    -x--+ | mixed | 5g grew the tallest and the 20g plant still beat the one with nothing
    ----- | vague | I conclude that fertiliser has a affect on the height of bean plants and my hypothesis was correct
    -+-+- | typo | talest was the 10g one and smalest was the 0g
- question: "Describe three steps in finding the density of a small irregular stone."
  marks: 3
  points:
    - "Measure the mass of the stone with a balance."
    - "Part-fill a measuring cylinder and read the water level."
    - "Lower the stone in until it is fully under water."
    - "Read the new water level."
    - "Subtract the readings to find the volume."
    - "Divide the mass by the volume."
  answers: |
    +----- | incomplete | weigh it on the scales, then measure the length width and height with a ruler and times them together
    ------ | keywords | You need mass, volume, a balance and a measuring cylinder and there is a formula triangle.
    +----x | mixed | First find its mass on a balance. Then you do the volume divided by the mass and that is density.
    -++++- | paraphrase | put 50ml in a cylinder, drop the stone right in, see what it goes up to and take away 50 to get the stones volume
    ------ | on_topic | Density is how tightly packed the particles are. A stone is more dense than water so it sinks but wood floats.
    -----+ | incomplete | get the numbers you need and then do mass over volume, the units are g/cm3
    ------ | muddled | you displace the mass in a eureka and the density comes out the spout which you balance with the irregular volume
    +-+--+ | long | Because the stone is irregular you cant use a ruler like you would for a cube. Archimedes worked this out when he was in the bath and he ran down the street. What you do is get the stone and make sure its dry and put it on the top pan balance and write down the grams. After that tie some string round it and let it down in to the water so its all covered, dont drop it or it could crack the glass. At the end you share the mass by the volume and you have got your answer.
- question: "A report says only: \"We wrapped cups of hot water in different materials and checked the temperature later.\" What three further pieces of information would another group need in order to copy the experiment?"
  marks: 3
  points:
    - "Which materials were used for wrapping"
    - "How many layers or what thickness of material was used"
    - "What kind of cup was used"
    - "How much water was in each cup"
    - "How hot the water was at the start"
    - "How long they waited before checking"
    - "Whether the cups had lids"
    - "What the room temperature was"
    - "Where the thermometer was placed"
    - "How many trials were done"
  answers: |
    +--------- | repeat | They need to know what the materials were, like was it foil, or was it wool, or was it bubble wrap.
    ---------- | on_topic | Another group would need to know which material kept it the hottest, what the final temperature was and if the hypothesis was right.
    ---+++---- | paraphrase | ml of water per cup, the temp it began at, and how many minutes "later" is
    ---------- | vague | they would need more information on the cups and the materials and the temperature, the report is to short to copy
    -++------- | typo | how meny times you rap it round and if there paper or plastic cups
    ---------- | echo | 1. Wrap the cups up 2. Use hot water 3. Use different materials and check the temperature after
    ------+--+ | paraphrase | was there a top on them, did they do it more than once, and what were there names
    ---+------ | incomplete | You need to know how much water. You need to know that heat is lost by conduction. You need to know hot water can burn you.
    -------++- | paraphrase | how warm the classroom was and whether the thermometer goes at the bottom or in the middle of the cup
    ---------- | long | If another group wanted to copy the experiment they would need further information because the report is not detailed. They would need to know that you have to get some cups and put hot water in them. Then they would need to know that you wrap them up in the different materials. After that they would need to know to check the temperature with a thermometer and write it down. They would also need to know what the experiment was for, which is insulation. If they knew all of these things then they could copy it and see if they got the same.
- question: "A student times a pendulum by measuring one swing with a stopwatch. Suggest two ways to get a more accurate value for the period."
  marks: 2
  points:
    - "Time ten or more swings and divide by the number of swings"
    - "Repeat the timing and calculate a mean"
    - "Use a light gate or video instead of a stopwatch"
    - "Put a marker at the centre of the swing to time from"
    - "Discard anomalous timings"
  answers: |
    ----- | vague | be more careful with the stopwatch and concentrate so you get it exactly right and its more accurate
    +---- | incomplete | let it go back and forth 20 times and then divide the time by 20. Also use a heavier weight.
    -+--- | repeat | Do it again a few times and get the average. Repeating it and working out the mean makes it better.
    ----- | on_topic | a longer string makes the period longer and a shorter string makes it faster but the mass doesnt matter
    --++- | paraphrase | film it in slow mo and have a pin in the middle so you know exactly when its gone past
    -+--+ | typo | take 5 readings, cross out the anomolys and avarage the rest
    ----- | muddled | She could make the period more precise by calibrating the mean so that the swing has less anomalies in the resolution.
    --+-- | incomplete | humans have slow reactions so use light gates, and make it look neater
- question: "Describe three things to do when setting up paper chromatography of inks."
  marks: 3
  points:
    - "Draw the start line in pencil."
    - "Put a small spot of each ink on the line."
    - "Space the spots apart."
    - "Keep the solvent level below the start line."
    - "Cover the beaker with a lid."
    - "Remove the paper before the solvent reaches the top."
    - "Mark how far the solvent has travelled."
  answers: |
    +------ | incomplete | Rule a pencil line near the bottom because pen would run. Then do the chromatography and see the colours.
    x+-x--- | mixed | draw a line in biro, dot the inks on it, and fill the water up so it covers the dots
    ------- | on_topic | The inks seperate in to different colours because some are more soluble, police use it to find out which pen wrote a note.
    -+++--- | paraphrase | dab each ink on the line leaving gaps so they dont merge and only have the water come up to underneath them
    ------- | keywords | paper, solvent, beaker, lid, ink, line
    -----++ | typo | take it out wen the water is nearly at the top and put a mark were it got to
    ------- | muddled | The stationary phase has to be mobile so the Rf value can soak in the line and spot the solvent.
    ----+-- | incomplete | 1 wear goggles 2 put a top on the beaker so it dont evaporate 3 tidy away
- question: "A company tested its energy drink on five of its own staff, who all said they felt more alert. Give two reasons to doubt the claim that the drink improves alertness."
  marks: 2
  points:
    - "Too few people were tested."
    - "The staff may be biased in favour of their employer."
    - "There was no control group or placebo to compare with."
    - "Alertness was self-reported rather than measured."
    - "Alertness was not checked before the drink."
    - "The test has not been repeated by others."
  answers: |
    +----- | repeat | only five people tried it, thats not enough, they need like a thousand
    ------ | on_topic | energy drinks are bad for you because they have loads of sugar and caffeine and you arent allowed to buy them under 16
    -+-+-- | paraphrase | They work there so they'd say anything to keep the boss happy, and its just how they felt, nobody did a reaction test.
    ------ | echo | I doubt the claim because they tested it on there staff and they said they felt more alert but it might not improve alertness.
    --+--- | incomplete | nobody was given a fake drink to see the difference. Plus it probably tastes horrible
    ------ | vague | It isnt a fair test and it isnt reliable or valid so there is not enough to prove it.
    ----++ | paraphrase | we dont know how awake they were to start with and no other scientists have tried it and got the same
    ++---- | typo | sampel is to small and there biast cos its there own company
    ++---- | long | I would not believe this claim at all. Companies will say anything in adverts to make you buy things and there are rules about it. Firstly five is a tiny number of people, it could easily be a fluke and you cant say it works for the whole country from that. Secondly they all get their wages from the company so they are hardly going to say that its rubbish. Energy drinks have about ten spoons of sugar in and can give you a headache, you would be better off going to bed earlier and drinking water if you want to be alert.
- question: "Pondweed gives off bubbles in the light. Describe three steps in investigating how light intensity affects the rate."
  marks: 3
  points:
    - "Place the lamp at a measured distance from the pondweed."
    - "Leave the pondweed to adjust before measuring."
    - "Count the bubbles or collect the gas for a set time."
    - "Repeat with the lamp at other distances."
    - "Repeat at each distance and take a mean."
    - "Keep the water temperature constant."
    - "Keep the carbon dioxide supply constant."
  answers: |
    ------- | on_topic | The closer the lamp is the more bubbles there will be since light is a limiting factor, the bubbles are oxygen.
    +-++--- | paraphrase | lamp 10cm away, count how many bubbles in a minute, then move it to 20 and 30 and do it again
    --+---- | incomplete | Get some pondweed and put it in a tube and count the bubbles for 2 minutes. Write it in your book.
    ------- | vague | you change the independent variable and you measure the dependent one and keep the rest constant then repeat
    -----++ | paraphrase | put a tank of water in between so the lamp doesnt warm it up and use the same amount of bicarbonate each time for the CO2
    ------- | echo | Step 1 get the pondweed. Step 2 investigate the light intensity. Step 3 see how it affects the rate of the bubbles.
    -+--+-- | typo | wait 5 mins for it to get use to the light first, do evry distence 3 times and avrage
    +----+- | long | We did this one in class but ours didnt work very well because the pondweed was half dead. You need a boiling tube, a lamp, a metre ruler and some elodea. You use the ruler to put the lamp exactly 15 cm from the tube. You have a thermometer in there to make sure the water stays at the same temperature all the way through. Photosynthesis is carbon dioxide plus water makes glucose and oxygen and it needs light to happen so that is why the lamp is there. Be careful of water near the plug.
    ------- | muddled | the light intensity is the rate of the bubbles so you have to measure the pondweed with the inverse square and keep the oxygen constant at each photosynthesis, then the limiting factor can be repeated for a accurate distance
- question: "A student is diluting a concentrated acid. Give two safety precautions, each with its reason."
  marks: 2
  points:
    - "Wear goggles to keep splashes out of the eyes"
    - "Wear gloves because the acid burns skin"
    - "Add acid to water, not water to acid, to prevent spitting"
    - "Work in a fume cupboard to avoid breathing fumes"
    - "Wipe up spills at once so that nobody touches them"
  answers: |
    ----- | keywords | goggles and gloves
    +---- | incomplete | Have safety glasses on incase it splashes in your eye and blinds you, and dont run.
    ----- | vague | acid is very dangerous and corrosive so be sensible and listen to the teacher so no one gets hurt
    -+x-- | mixed | pour the water in to the acid not the other way, and put gloves on so it doesnt burn your hands
    --++- | paraphrase | The acid goes into the water so it wont spit, and do it in the fume hood so you arent inhaling it.
    ----- | on_topic | tie your hair back so it doesnt catch fire and put bags under the desk so you dont trip
    +---+ | typo | gogles so it dosnt get in ur eyes, clean any spils strait away so no one leans in it
    -+--- | repeat | gloves to protect your skin from burns, another one is cover your hands so they dont get corroded
- question: "Give three things that should be done when drawing a line graph of results."
  marks: 3
  points:
    - "Put the independent variable on the x-axis"
    - "Label both axes with the quantity"
    - "Give units on the axes"
    - "Use an evenly spaced scale"
    - "Choose a scale that fills most of the grid"
    - "Plot points accurately with small crosses"
    - "Draw a line or curve of best fit"
    - "Circle or ignore anomalous points"
  answers: |
    -------- | vague | make it neat and easy to read and use the right results so the teacher can see what you found
    -++----- | paraphrase | write what each axis is and put cm or seconds or whatever in brackets, and colour it in
    ------+- | incomplete | You should do a line of best fit, you should use a pencil, you should put your name on.
    -------- | keywords | axes, scale, points, line
    +--++--- | paraphrase | thing you changed goes along the bottom, numbers go up in equal steps, and use over half the paper
    x+------ | mixed | The one you measured goes on the x axis and the one you changed goes up the side. Label the axises.
    -----+-+ | typo | do little x's in exacly the right place and put a ring round any that dont fit the patern
    -------- | on_topic | line graphs are for continuous data and bar charts are for categories, it shows if there is a positive correlation
- question: "A method reads: \"Drop a ball and see how high it bounces. Try it on other surfaces.\" What three things should be added so that someone else could follow it exactly?"
  marks: 3
  points:
    - "Say which type of ball to use."
    - "Say what height to drop it from."
    - "Say which surfaces to use."
    - "Say how to measure the bounce height."
    - "Say which bounce to measure."
    - "Say how many drops to do on each surface."
  answers: |
    -+---- | incomplete | They should add how high up you hold the ball before you let go. They should add how high it bounced. They should add what they learned.
    ------ | on_topic | It will bounce the highest on concrete and the lowest on carpet because soft surfaces absorb the energy from the ball.
    +-+--+ | paraphrase | tennis ball or football? grass, wood, or what? how many goes on each?
    ------ | echo | You should add that you drop the ball, you see how high it bounces and then you try on other surfaces as well.
    ---++- | paraphrase | Explain what you measure it with and if its to the top or bottom of the ball, and whether its only the first bounce that counts.
    +----- | repeat | what ball it is, the brand of ball and what sort of ball like rubber or not
    ------ | vague | someone else couldnt follow it because its not exact enough, it needs the measurements and all the steps and stuff about the ball
    --+--- | long | In order for someone else to follow this method exactly there is a number of things that would need to be added to it. First of all I would add a question at the top so that you know what the problem is. Secondly I would list the actual surfaces because other surfaces could mean anything. Thirdly I would add a hypothesis such as if I drop the ball then it will bounce. With these three things added anybody would be able to do the experiment and they would get the same results as the first person did.
- question: "Burning a crisp under a tube of water gave an energy value far below the one on the packet. Suggest two reasons."
  marks: 2
  points:
    - "Heat was lost to the surrounding air."
    - "Some heat warmed the glass tube instead of the water."
    - "The crisp did not burn completely."
    - "Energy was lost while the burning crisp was moved to the tube."
    - "The water was not stirred, so the reading was too low."
    - "Some of the water evaporated."
  answers: |
    +----- | repeat | heat escapes in to the room, the warmth goes out round the sides, not all of it is trapped
    ------ | vague | Human error, they might of done it wrong or the equipment was not accurate enough.
    ------ | on_topic | crisps have a lot of fat in which has a lot of energy, the packet tells you in kJ and calories
    -++--- | paraphrase | the test tube itself soaks up some of the heat and the flame went out with some crisp still left
    ---+-- | incomplete | it was already burning away while you carried it over from the bunsen. Or the company is lying
    +---+- | typo | alot of heat gos to the suroundings and they didnt stir so the thermomiter was in a cold bit
    ------ | muddled | The energy was destroyed by the water because the temperature is endothermic to the crisp.
    --+--- | incomplete | Only half of it burnt. It might have been a different flavour.
- question: "Describe three steps in making dry copper sulfate crystals from copper oxide and sulfuric acid."
  marks: 3
  points:
    - "Warm the acid."
    - "Add copper oxide until no more reacts."
    - "Filter off the excess copper oxide."
    - "Heat the solution to evaporate some of the water."
    - "Leave the solution to cool and crystallise."
    - "Pat the crystals dry."
  answers: |
    ------ | on_topic | Acid plus base makes salt plus water, it is neutralisation and the crystals are bright blue and diamond shaped.
    --+--- | incomplete | mix them, then pour it through filter paper to get the left over black powder out, then you have crystals
    ++-+-- | paraphrase | Heat the acid gently, keep spooning in the oxide till some sits at the bottom, later boil off about half the water.
    ------ | keywords | 1. filtration 2. evaporation 3. crystalisation
    ----++ | typo | leave it on the windowsil for a few days for cristals to form then dab them with paper towl
    ------ | muddled | you filter the acid out of the crystals to warm the excess and then the copper evaporates in to sulfate
    +----- | incomplete | First you warm up the sulfuric acid with a bunsen. Then add indicator. Then see what colour it goes.
    -++++- | paraphrase | add the black powder in excess, filter the extra out, heat the blue liquid in a dish to get rid of some water, let it cool so crystals grow
- question: "Two students measure reaction time by catching a dropped ruler, before and after drinking cola. Give two things they should control."
  marks: 2
  points:
    - "Use the same hand each time"
    - "Start with the ruler at the same position above the fingers"
    - "Keep the same gap between finger and thumb"
    - "Give no warning of the drop"
    - "Use the same ruler"
    - "Keep distractions the same"
    - "Have no other caffeine beforehand"
  answers: |
    ------- | misconception | they should control the reaction time and whether its before or after the cola
    +------ | incomplete | always catch with your right hand and try your best
    -+--+-- | paraphrase | line the zero up with the thumb every go and dont change to a different ruler
    ------- | on_topic | Cola has caffeine which is a stimulant so they will catch the ruler quicker after and the number will be smaller.
    ---+-+- | typo | dont tell them wen your droping it and have the room quite both times
    ------+ | repeat | no coffee before the test, no red bull before either
    ------- | vague | Control the ruler and the students so its all the same and a fair test.
    --+---- | incomplete | fingers need to be the same distance apart each time. write down the cm
- question: "A group left iron nails in different liquids and reported: \"The one in salt water rusted most.\" Give three things you would need to know to repeat their work."
  marks: 3
  points:
    - "You need to know which other liquids were used."
    - "You need to know how much liquid was used."
    - "You need to know how much salt was in the salt water."
    - "You need to know the size of the nails."
    - "You need to know how long the nails were left."
    - "You need to know whether the tubes were sealed."
    - "You need to know how the amount of rust was measured."
    - "You need to know the temperature at which they were kept."
  answers: |
    --+----- | incomplete | I would need to know how salty the water was. I would need to know why salt makes it rust. I would need to know which rusted most.
    -------- | on_topic | iron needs oxygen and water to rust and salt speeds it up, thats why cars by the seaside go rusty and you should paint them
    +---+-+- | paraphrase | what the rest of the liquids were, how many days, and how they decided which was rustiest (weighing or just looking)
    -+------ | repeat | 1. how much liquid goes in the first tube 2. how much goes in the others 3. the amount in ml
    -------- | on_topic | You need to know what metal the nails are, you need to know that one was in salt water and you need to know what they predicted.
    ---+-+-+ | typo | how big the nales were, if there was a bung in, and how warm the place was
    -------- | vague | You would need to know all of the steps and all the materials and how they did everything, in the right order.
    -+--+--- | paraphrase | The volume in each test tube isnt given and nor is the length of time. Also there is no graph.
    --+-+--- | long | In order to repeat the groups work I would need some more information as they have only given the conclusion. I know that they used iron nails and I know one of the liquids was salt water. But I dont know how many grams of salt they mixed in. I also dont know if they left them over night or for a whole month, which would make a big difference. Finally I would need to know whether there hypothesis was supported and what they would do differently next time. Once I had all this I could replicate it and compare my data with theirs.
- question: "Describe three steps in investigating how the extension of a spring depends on the force."
  marks: 3
  points:
    - "Hang the spring from a clamp stand"
    - "Measure the length of the spring with no load"
    - "Add a known weight"
    - "Measure the new length"
    - "Subtract the original length to find the extension"
    - "Repeat with more weights"
    - "Plot extension against force"
  answers: |
    ------- | on_topic | Hookes law says the extension is proportional to the force until the elastic limit and then it wont go back to its shape.
    -+++--- | paraphrase | see how long it is with nothing on, hook on 1N, see how long it is now
    +------ | incomplete | attach the spring to a clamp so its dangling and wear goggles incase it pings, then do the test
    ------- | vague | pull it and see what happens to it and write down the force and extension results
    ----+++ | paraphrase | new length take away first length gives the extension, keep adding another mass each time, draw a graph of force and extension
    ------- | muddled | You extend the newtons with the constant and the ruler is proportional to the clamp so you plot the spring.
    --+--+- | typo | put a 100g wieght on then carry on puting more on one at a time
    -+----- | incomplete | 1. measure the spring before anything is on it 2. make a prediction 3. make a conclusion
- question: "In one trial a reaction took 95 s; the other trials took 41, 43 and 42 s. Suggest two mistakes that could explain the odd result."
  marks: 2
  points:
    - "The timer was started too early."
    - "The timer was stopped too late."
    - "The acid used was too dilute."
    - "Too little of a reactant was measured out."
    - "The mixture was colder than in the other trials."
    - "Larger pieces of solid were used."
    - "The mixture was not stirred."
  answers: |
    ------- | echo | The 95 is a anomaly because it is much bigger than 41, 43 and 42 so a mistake must of been made in that trial
    -+----- | incomplete | they werent watching and forgot to stop the stopwatch when it finished
    ----x-- | antonym | The acid was hotter that time, or they stopped the clock to soon.
    --+--+- | paraphrase | maybe they picked up the weaker acid or used one big lump rather than powder
    ------- | on_topic | They should leave it out when they work out the mean and do that trial again. The mean would be 42.
    ------- | vague | something was wrong with the timer or the temperature or they measured it wrong
    +-----+ | typo | prest start befor they put the acid in, and didnt stir that one
    ----+-- | repeat | it was a lower temperature, the liquid might have been in the fridge so it was cold
- question: "Describe three steps for finding out which of several antiseptics works best on a plate of bacteria."
  marks: 3
  points:
    - "Spread the bacteria evenly over the agar."
    - "Soak a paper disc in each antiseptic."
    - "Include a disc soaked in water as a control."
    - "Place the discs apart on the agar."
    - "Incubate the plate for a set time."
    - "Measure the clear zone around each disc."
    - "Choose the antiseptic with the largest clear zone."
  answers: |
    ------- | on_topic | Antiseptics kill bacteria on your skin, like dettol and TCP. Lister was the first to use them and less people died in operations.
    -+-+--- | paraphrase | dip little circles of filter paper in each one and put them in seperate parts of the jelly
    -----++ | paraphrase | Use a ruler on the rings where nothing grew, biggest ring wins.
    ----+-x | mixed | keep it at 25 degrees for two days and the one with the smallest clear zone is the best
    ------- | echo | put the antiseptics and the bacteria together and find out which of them works the best on the plate
    +-+---- | typo | smear the bactiria all over the dish and have one disk with just water to compair
    ------- | muddled | The zone of incubation is spread on the control so the agar can inhibit the discs.
    ----+-- | incomplete | wash your hands, label the lid, leave it in the incubator for 48 hours
- question: "A student asks whether music helps memory. She tests her friends in silence in the morning with one word list, then with music in the afternoon using the same list. Identify two weaknesses."
  marks: 2
  points:
    - "They had already seen the words, so the second test is easier."
    - "The tests were at different times of day."
    - "Everyone did the two tests in the same order."
    - "Her friends may not be typical of other people."
    - "Her friends may guess the aim and try to please her."
  answers: |
    +---- | repeat | its the same list so they already know it. They've had practise on those words. She should use a new list.
    ----- | on_topic | I think music does help because I always revise with my headphones on but some people find it distracting
    -+-+- | paraphrase | people are more tired after lunch than in the morning and its only her mates who are probably all the same age and type
    ----- | echo | One weakness is that she tests them in silence and the other is that she tests them with music.
    --+-- | incomplete | nobody got the music first, silence was always first. Also she didnt wear a lab coat
    +---+ | typo | they will remeber the words from befor and they mite work out what she wants and do it on perpose
    ----- | vague | there are too many variables which are not controlled making it bias and not repeatable
    -+--- | incomplete | One is am and one is pm so thats not fair.
- question: "A method says: \"Mix yeast, sugar and water in a bottle, put a balloon on top and see how big it gets at different temperatures.\" State three things it should specify."
  marks: 3
  points:
    - "how much yeast to use"
    - "how much sugar to use"
    - "how much water to use"
    - "which temperatures to test"
    - "how to keep each temperature steady"
    - "how long to leave the bottles"
    - "how to measure the balloon"
    - "what size of bottle to use"
    - "what size of balloon to use"
    - "what kind of yeast to use"
    - "what kind of sugar to use"
  answers: |
    +++-------- | terse | the quantities of the yeast, the sugar and the water
    ---------+- | incomplete | It should say what type of yeast, dried or fresh. It should say what gas is made. It should say why the balloon goes up.
    ----------- | on_topic | Yeast respires anaerobically and makes carbon dioxide which blows up the balloon, if its to hot the enzymes denature.
    ---+-++---- | paraphrase | what degrees to try, the number of minutes to wait, and whether you put a tape round the balloon or what
    -+--------- | repeat | How much sugar. How many spoons of sugar. The weight of the sugar.
    ----------- | echo | It should specify to use yeast sugar and water, to use a balloon, and to do it at different temperatures.
    -------++-- | typo | how big the botle is and how big a baloon to buy, and the coulor
    ----+-----+ | paraphrase | do you use a water bath to hold it at that heat? and is it glucose or normal table sugar
    ----------- | long | The method should specify a lot more things than it does because at the moment it only tells you to mix yeast, sugar and water in a bottle and put a balloon on top. This is not enough for a real scientist. It needs to have the aim of the experiment and it needs to tell you how big the balloons got so that you can check your answers against theirs. It would also be good if it had a picture. If it had all of these then it would be a lot more valid and you could replicate it.
- question: "Give two advantages of using a temperature sensor and data logger instead of a glass thermometer."
  marks: 2
  points:
    - "It can take readings very frequently"
    - "It can record for a long time without anyone present"
    - "It reads smaller changes / has higher resolution"
    - "It avoids mistakes in reading the scale"
    - "It draws the graph automatically"
    - "There is no glass to break"
  answers: |
    ------ | vague | its more modern and better and easier because its a computer and technology is more advanced
    -+---- | incomplete | You can leave it running all night and go home. It also looks more professional.
    --++-- | paraphrase | goes to 2 decimal places and you cant misread the lines like on a normal one
    ------ | echo | A temperature sensor senses the temperature and a data logger logs the data, a glass thermometer is made of glass.
    +---+- | typo | takes a reeding evry second and plots it for you
    -----+ | repeat | it wont smash if you drop it, so no broken glass, so nobody gets cut
    ------ | on_topic | they are expensive and need batteries and the school only has a few
    ---+-- | incomplete | no parallax error from looking at it from the wrong angle
- question: "Woodlice are put in a dish with a damp half and a dry half. Describe three ways to make sure the result is trustworthy."
  marks: 3
  points:
    - "Use a large number of woodlice."
    - "Release them in the centre."
    - "Keep the light the same on both halves."
    - "Keep the temperature the same on both halves."
    - "Wait a set time before counting."
    - "Repeat with fresh woodlice."
    - "Clean the dish between trials."
  answers: |
    ------- | on_topic | Woodlice like the damp because they dry out easily, you find them under logs. Put them back outside after and dont hurt them.
    +------ | incomplete | use about 30 of them not just 2 or 3, and count properly, and dont cheat
    -+++--- | paraphrase | start them off in the middle and make sure one side isnt brighter or warmer than the other
    ------- | misconception | make both halves equally damp so its a fair test
    ----+++ | typo | give them 10 minuets then count, wipe it out to get rid of there smell and go agen with new ones
    --+---- | repeat | Both sides should be as dark as each other. Dont have a lamp on only one side. Cover it all so the light is equal.
    ------- | vague | To make it trustworthy think about the light and the time and the woodlice and do it like a scientist would.
    -x----- | antonym | put them all on the damp side to begin with instead of the middle so they are comfortable
- question: "Black, grey and white cans of water stood in the sun for an hour. They warmed by 11, 7 and 4 °C. A student must choose a colour for a water tank that has to stay cool. Give the choice and two pieces of support."
  marks: 2
  points:
    - "Choose white"
    - "The white can warmed least (4 °C)"
    - "The black can warmed most (11 °C)"
    - "Light colours reflect more radiation"
    - "Dark colours absorb more radiation"
  answers: |
    +---- | incomplete | I would go with white because it looks clean and it would be the best one for the tank out of the three.
    ++--- | paraphrase | white, it only went up 4 degrees which was the lowest
    x-+-- | mixed | Black is the one to choose as it got the highest result, it heated up by 11.
    ----- | echo | The cans were black grey and white and they all warmed up in the sun so the colour matters for a water tank.
    +--++ | typo | paint it wite as pale colours bounce the suns rays of and dark ones soke them up
    ----- | on_topic | they should put the tank in the shade or bury it and do the experiment for longer than a hour
    x--x- | misconception | grey, because white takes in all the light and doesnt reflect any
    +-+-+ | long | For the water tank I have looked at all the data and thought about it carefully. The tank has to stay cool because nobody wants to drink warm water and germs could grow in it. My choice is white. You definitely would not want black since that can heated up more than any of the others, and this is because black absorbs the infra red from the sun. It is the same as when you wear a black t shirt in summer. In conclusion that is the colour I would pick and I think the student should pick it too.
- question: "Describe three steps in measuring the speed of sound on a school field."
  marks: 3
  points:
    - "Measure a long distance between two people."
    - "One person makes a sound with a visible action."
    - "The other starts the timer on seeing the action."
    - "The timer is stopped on hearing the sound."
    - "Repeat and find the mean time."
    - "Divide the distance by the time."
  answers: |
    ------ | on_topic | Sound goes at 330 m/s which is slower than light, thats why you see lightning before the thunder.
    +----+ | paraphrase | trundle wheel out 200m between you and your partner, get the time, then 200 ÷ time
    -+++-- | paraphrase | your friend bangs two blocks over there head, you press start when you see them hit and stop when the bang gets to you
    --xx-- | reversal | Start the stopwatch when you hear it and stop it when you see it.
    ------ | keywords | distance, time, stopwatch, cymbals, speed
    ----+- | incomplete | go outside, do the sound test five times and average the times, come back in
    +----x | mixed | stand 100 metres apart (measure it) and multiply the distance by the time
    ------ | muddled | you measure the echo with a wavelength and time how loud the frequency is across the field
- question: "A student reads the volume of a liquid in a measuring cylinder. Describe two ways to make the reading accurate."
  marks: 2
  points:
    - "Stand the cylinder on a flat surface"
    - "Have the eye level with the liquid"
    - "Read from the bottom of the meniscus"
    - "Use the smallest cylinder that holds the liquid"
    - "Wait for the liquid to settle"
  answers: |
    -+--- | repeat | crouch down so your eyes are in line with it, dont look from above, look straight on
    ----- | vague | look at the numbers carefully and double check it and get a friend to look aswell
    +-+-- | paraphrase | put it down on the bench and go by the lowest part of the curve
    -+x-- | mixed | Get at eye level and read off the top edges of the meniscus.
    ----- | keywords | meniscus and parallax
    ---++ | typo | dont use a masive one for 5ml use a 10ml one, and let it stop sloshing first
    ----- | on_topic | Volume is measured in cm3 or ml and a measuring cylinder is more accurate than a beaker is.
    +---- | incomplete | make sure its on a level table and write the units
