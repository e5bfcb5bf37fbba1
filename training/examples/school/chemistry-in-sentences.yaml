# Model-written and model-labelled.
- question: "What is meant by the yield of a reaction?"
  answer: "The amount of product that is actually made. It is often given as a percentage of the most that could be made in theory."
  answers: |
    main | informal | how much stuff you made by the end
    partial | vague | the yield is an amount of something in the reaction
    wrong | sibling | it is how quickly the product gets made and you can speed it up with heat
    wrong | near_word | when the reaction gives up and stops
    wrong | wrong_detail | the yield of a reaction is the amount of reactant that you weigh out and put in the beaker at the start before anything has happened
    partial | extra_only | it is often given as a percentage
    main | incomplete | the yield of a reaction is how much product you get
    correct | paraphrase | how much product you really get, often as a percent of the most posible
    main | typo | the mass of produckt
- question: "Define a compound."
  answer: "Two or more different elements chemically joined together."
  answers: |
    correct | typo | 2 or more diffrent elements chemicly combined
    main | incomplete | a compound is different types of atom joined together
    contradictory | wrong_detail | two or more atoms of the same element chemically joined together
    partial | vague | a compound is something that has got more than one thing in it
    main | informal | like water where hydrogen and oxygen has bonded and made a new thing
    wrong | sibling | it is when you stir substances together and you can easily seperate them again
    wrong | near_word | a place with a fence round it
    correct | paraphrase | a compound is when atoms of different elements are bonded to each other
    contradictory | negation | a compound is two or more different elements that are not chemically joined together
- question: "What is a mixture?"
  answer: "Two or more substances that are together but not chemically bonded. Each keeps its own properties, so they can be separated by physical methods such as filtering."
  answers: |
    correct | paraphrase | different substances together without bonding so they keep there properties and you can seperate them eg filtering
    main | extra | air is one and so is sea water, they have different things in them that arent bonded
    partial | vague | a mixture is something you can make in a beaker and use a filter on
    wrong | echo | things that are a mix
    contradictory | negation | a mixture is two or more substances that are chemically bonded together
    main | informal | its when stuff is in the same place but it hasnt reacted so you can get it back apart
    wrong | sibling | it is a substance where every single one of the particles is the same
    contradictory | misconception | when two things react and make a brand new substance with new propertys
    main | incomplete | a mixture is two or more substances that are not chemically joined
- question: "Define the rate of a reaction."
  answer: "How quickly reactants are used up or products are formed."
  answers: |
    correct | typo | ammount of product made per second
    main | terse | how fast it happens
    wrong | near_word | it is a score out of ten for how dangerous the reaction is going to be
    main | extra | we did the one where the cross disappears under the flask and timed it with a stopwatch at different temperatures and the rate is the speed that the chemicals react at
    correct | paraphrase | the rate of a reaction is how fast the reactants turn in to products
    partial | vague | the rate is something that changes when you heat up the reaction
    wrong | wrong_detail | how much heat the reactents give off when they are used up
    partial | vague | its to do with time
    wrong | sibling | the rate of a reaction is the total amount of product that has been formed when all of the reactants are used up
- question: "What is meant by the concentration of a solution?"
  answer: "The amount of solute dissolved in a given volume. It can be measured in grams or moles per cubic decimetre, and adding water lowers it."
  answers: |
    wrong | near_word | when you think really hard about what the anser is
    wrong | wrong_detail | the concentration of a solution is the total volume of liquid that there is in the beaker so a big beaker always has a higher concentration than a small one
    partial | vague | concentration is an amount that you can measure in a solution
    correct | paraphrase | how many grams or moles are disolved in each dm3, it goes down if you add water
    main | incomplete | the concentration is how much solute there is in a certain volume
    main | informal | how crowded the dissolved particles is in the water
    partial | extra_only | adding water lowers it
    contradictory | reversal | it is the amount of water that there is for every gram of solute
    main | typo | mass devided by volume of solution
- question: "What is the function of the condenser in distillation apparatus?"
  answer: "It cools the vapour so that it turns back into a liquid. Cold water flows through its outer jacket."
  answers: |
    main | informal | it make the steam go back to water
    wrong | sibling | it catches all the bits of salt so that only the water can get threw
    contradictory | reversal | the function of the condenser is to heat up the liquid so that it turns into a vapour and can go along the tube to the beaker
    wrong | misconception | it mixes cold tap water in with the solution to make it weaker
    main | incomplete | the function of the condenser is to turn the gas in to a liquid
    partial | vague | it changes the state
    correct | paraphrase | cold water goes round the outside and cools the vapour back to liquid
    main | extra | it is the long glass tube that slopes down and has two rubber pipes going to the tap and the sink and it is there to cool down the vaper
    partial | extra_only | it has an outer jacket with water in
- question: "Describe a covalent bond."
  answer: "A shared pair of electrons between two atoms. Covalent bonds form between non-metals and are strong; sharing gives each atom a full outer shell."
  answers: |
    main | incomplete | a covalent bond is when atoms share electrons
    wrong | wrong_detail | it is a shared pair of protons between two non metal atoms
    wrong | sibling | a weak force between molecules
    correct | paraphrase | two non metal atoms share a pair of electrons to fill there outer shells and its strong
    main | informal | the circles overlap and both atoms gets to use the same two electrons
    contradictory | sibling | a covalent bond is when electrons are transferred from one atom to the other
    main | extra | you draw it with dots and crosses and water has two of them, the electrons are shaired
    partial | extra_only | a covalent bond is a strong bond which forms between two non metals
    wrong | sibling | positive ions in rows with a sea of electrons moving all around them
- question: "Explain why the noble gases are unreactive."
  answer: "They have a full outer shell of electrons. This arrangement is stable, so they have no tendency to lose, gain or share electrons."
  answers: |
    partial | vague | the noble gases are unreactive because of the way their electrons are arranged
    correct | paraphrase | there outer shell is full which is stable so they dont need to lose gain or share any
    wrong | wrong_detail | they have a full nucleus of neutrons so they are stable
    wrong | misconception | because they are gases so the particles are too far apart to ever touch anything
    main | incomplete | the noble gases are unreactive because they have full outer shells
    main | informal | they already got all the electrons they want on the outside
    wrong | on_topic | they glow in signs
    main | extra | helium neon and argon are in group 0 on the far right and they dont need to gain or loose electrons
    contradictory | wrong_detail | they are unreactive because they have only one electron in the outer shell
- question: "What is a catalyst?"
  answer: "A substance that speeds up a reaction without being used up. It works by providing a different pathway with a lower activation energy."
  answers: |
    main | incomplete | a catalyst is something that speeds up a chemical reaction
    wrong | sibling | a catalyst is the new substance that gets made at the end of a reaction
    main | extra | cars have them in the exhaust and they are expensive, they lower the activation energy so the rate goes up
    main | informal | stuff you put in to make it go faster and you get it back after
    contradictory | antonym | it speeds up a reaction by giving it a higher activation energy
    partial | extra_only | a catalyst is a substance that does not get used up
    correct | paraphrase | it makes a reaction quicker by giving a route with less activation energy and its still there at the end
    contradictory | antonym | a catalyst is a substance that slows down a reaction without being used up
    main | typo | increses the rate of reaction
- question: "Explain why sodium is stored under oil."
  answer: "It is very reactive, and the oil keeps air and water away from it."
  answers: |
    main | typo | to stop it oxidiseing
    partial | vague | to keep it safe
    main | informal | or the wet in the air would get to it and set it off
    contradictory | negation | the oil lets air and water get to it so it doesnt dry out
    main | incomplete | it is stored under oil so it doesnt react with oxygen
    partial | vague | sodium is stored under oil because it is a group 1 metal
    wrong | misconception | so that it stays slippery and dosent get stuck to the bottom of the jar
    contradictory | antonym | sodium is a soft metal that you can cut with a knife and it is stored under oil because it is very unreactive and the oil helps it to react
    correct | paraphrase | sodium is so reactive that you need the oil to stop water and air reaching it
- question: "Define activation energy."
  answer: "The minimum energy that particles need in order to react."
  answers: |
    wrong | sibling | how fast it reacts
    correct | typo | the smallest ammount of energy for a collision to be sucessful
    wrong | misconception | the energy you need to be active and do sport
    partial | vague | activation energy is the energy shown by the hump on the reaction diagram
    contradictory | antonym | activation energy is the maximum energy that particles can have and still react
    main | informal | its like the spark you got to put in to get it going
    main | incomplete | it is the energy needed to start a reaction
    correct | paraphrase | activation energy is the least amount of energy the particles must have for a reaction to happen
    wrong | sibling | it is the total energy that is given out when the particles react
- question: "Explain why a powder reacts faster than a lump of the same solid."
  answer: "The powder has a larger surface area. More particles are exposed to the other reactant, so collisions happen more often."
  answers: |
    main | informal | the acid can get at loads more of it at once, in a lump most is hid in the middle
    main | incomplete | a powder reacts faster than a lump because it has a bigger surface area
    wrong | sibling | the particles in the powder have more energy so they move around a lot faster
    partial | vague | the powder reacts faster because it has been crushed up into little bits
    main | typo | more partcles are on the outside to be hit
    contradictory | reversal | the lump has a larger surface area as it is bigger
    wrong | misconception | powder is a stronger chemical
    contradictory | antonym | the powder has a smaller surface area so collisions happen more often
    correct | paraphrase | more surface area so more of the particles are exposed and theres more frequent colisions
- question: "What is neutralisation?"
  answer: "The reaction of an acid with a base (alkali) to make a salt and water. The pH moves towards 7 as hydrogen ions react with hydroxide ions."
  answers: |
    contradictory | wrong_detail | when two acids react together to make a salt and water
    main | extra | its like when you take a tablet for indigestion, the base reacts with the acid and you get a salt and water
    partial | vague | neutralisation is a reaction where the indicator changes to a different colour
    main | incomplete | neutralisation is when an acid reacts with an alkali
    correct | paraphrase | acid plus base makes salt and water because H+ and OH- join, so the ph goes towards 7
    wrong | near_word | adding neutrons to a atom
    main | informal | you put acid and alkali together and they cancel out
    wrong | wrong_detail | neutralisation is the reaction of an acid with a metal to make a salt and hydrogen
    wrong | misconception | it is when you add lots of water to an acid to make it weaker
- question: "What does the pH scale measure?"
  answer: "How acidic or alkaline a solution is. It runs from 0 to 14: below 7 is acidic, 7 is neutral and above 7 is alkaline."
  answers: |
    wrong | wrong_detail | the pH scale measures how hot or cold a solution is from 0 to 14
    contradictory | reversal | it measures acidity, above 7 is acidic and below 7 is alkaline
    main | typo | the asidity of a liquid
    main | informal | it tell you if its a acid or a alkali and how much
    correct | paraphrase | how acid or alkali it is from 0 to 14 with acids under 7 and alkalis over
    main | incomplete | the pH scale measures how acidic or alkaline something is
    wrong | near_word | how hard a pencil is
    wrong | misconception | it measures how much of a chemical you have put in the test tube
    partial | extra_only | the pH scale is a scale which goes from 0 all the way up to 14
- question: "Define oxidation."
  answer: "The gain of oxygen by a substance, or the loss of electrons."
  answers: |
    contradictory | reversal | oxidation is the loss of oxygen by a substance or the gain of electrons
    partial | vague | oxidation is a type of reaction that has to do with oxygen and electrons
    wrong | wrong_detail | the gain of hydrogen
    contradictory | antonym | it is when an atom gains electrons from another atom
    wrong | misconception | oxidation is when plants make oxygen and put it in the air
    correct | paraphrase | oxidation is when a substance gains oxygen in a reaction
    main | informal | something react with oxygen
    correct | typo | oxidation is loosing electrons, oil rig
    main | extra | when you burn magnesium it goes really bright and joins with the oxygen and that is oxidation
- question: "What is a displacement reaction?"
  answer: "A more reactive element takes the place of a less reactive one in a compound. For example, iron placed in copper sulfate solution becomes coated with copper."
  answers: |
    wrong | near_word | it is when you put an object in water and the water level goes up
    main | typo | one element takes the place of anuther in a compound
    wrong | sibling | two elements join to make one
    main | informal | the reactiver one kicks the other one out and steals its partner
    correct | paraphrase | the more reactive element pushes the less reactive one out of its compound and goes there instead
    partial | vague | a displacement reaction is the one where you put an iron nail in blue solution
    wrong | sibling | a displacement reaction is when a compound gets split up by heating it
    main | incomplete | a displacement reaction is when a more reactive metal replaces a less reactive metal
    contradictory | reversal | a less reactive element takes the place of a more reactive one in a compound
- question: "What is electrolysis?"
  answer: "Using an electric current to break down an ionic compound. The compound must be molten or dissolved so that its ions are free to move to the electrodes."
  answers: |
    main | informal | you put electric through it and it separate into its elements
    main | incomplete | electrolysis is splitting up a compound using electricity
    contradictory | reversal | it is using a chemical reaction to make an electric current like in a battery
    partial | extra_only | electrolysis is when a compound has to be molten or dissolved in water
    wrong | wrong_detail | electrolysis is using heat to break down an ionic compound
    main | extra | they use it to get aluminium and it costs a lot, its where a current decomposes the substance
    correct | paraphrase | splitting a melted or disolved ionic compound with a current, the ions move to the electrodes
    wrong | sibling | the liquid that the rods go in
    contradictory | antonym | using electricity to join elements together into a compound
- question: "Magnesium is burned in a crucible. Explain why its mass goes up."
  answer: "It combines with oxygen from the air, and the oxygen atoms add to the mass. The white product is magnesium oxide."
  answers: |
    wrong | wrong_detail | it combines with carbon dioxide from the flame and this adds to the mass
    wrong | misconception | the heat goes in it and heat is heavy
    main | incomplete | the mass goes up because the magnesium has reacted with oxygen
    partial | vague | its mass goes up because it has turned into a new white product
    main | informal | it has took in oxygen out the air so now theres more atoms in there
    correct | paraphrase | oxygen from the air joins on to make white magnesium oxide and the oxygen weighs something
    contradictory | misconception | new atoms are created by the burning
    wrong | misconception | the mass goes up because things expand when they are heated so they weigh more
    main | typo | it gains oxegen
- question: "State the law of conservation of mass."
  answer: "No atoms are made or destroyed in a reaction, so the total mass of the products equals the total mass of the reactants."
  answers: |
    wrong | near_word | you should try and save mass and not waste it so there is some left for the future
    main | extra | the atoms just get rearranged in to new things and thats why you balance equations, the total mass dont change
    partial | vague | it is a law about the mass of the products and the mass of the reactants
    contradictory | wrong_detail | the total mass of the products is always less than the total mass of the reactants
    correct | paraphrase | atoms arent created or lost so the products weigh the same as the reactents did
    main | informal | what you end up with weighs the same as what you started with
    wrong | sibling | the law says that energy cannot be made or destroyed only transferred
    wrong | wrong_detail | the volume stays the same
    main | incomplete | the law of conservation of mass says that mass cant be created or destroyed
- question: "Describe how an alkene differs from an alkane."
  answer: "An alkene has a carbon-carbon double bond, whereas an alkane has only single bonds. Alkenes are therefore unsaturated and more reactive."
  answers: |
    main | informal | alkanes only has single bonds and the other one dont
    wrong | wrong_detail | an alkene has got an oxygen atom on the end and an alkane hasnt
    wrong | near_word | an alkane has a pH above 7 and a alkene has a pH below 7
    partial | vague | an alkene has different bonds to an alkane
    correct | paraphrase | alkenes have C=C so are unsaturated and react more, alkanes are all single bonds
    main | incomplete | an alkene has got a double bond
    partial | extra_only | one of them is more reactive
    main | typo | alkenes are unsaturated and alkanes are saterated
    contradictory | reversal | they are both hydrocarbons and you can get them from crude oil but the difference is an alkane has a carbon carbon double bond and an alkene only has single bonds
- question: "Describe how fractional distillation separates crude oil."
  answer: "The fractions have different boiling points. The oil is vaporised, and the vapours rise up a column that is cooler at the top, so each condenses at a different level."
  answers: |
    contradictory | negation | all the fractions boil at the same temperature
    wrong | wrong_detail | it works because the fractions all have different melting points
    main | incomplete | it separates the crude oil because the parts have different boiling points
    partial | vague | the crude oil goes into a tall column and different fractions come out of it
    main | extra | crude oil is made from dead sea creatures and it isnt much use on its own so they heat it and every fraction condences at a different level
    correct | paraphrase | its heated to gas and goes up a tower that gets cooler and each fraction condenses at its own hight because of its boiling point
    wrong | sibling | the long molecules get broken into short ones with a catalyst
    main | informal | you boil it and the gases go up and turn back to liquid at different temperatures
    wrong | misconception | the oil is poured through lots of filters with smaller and smaller holes in
- question: "What is cracking?"
  answer: "Breaking long hydrocarbon molecules into shorter, more useful ones. It needs a high temperature and a catalyst or steam, and it produces alkenes as well as alkanes."
  answers: |
    main | incomplete | cracking is when long chain hydrocarbons are broken into smaller ones
    wrong | sibling | burning a hydrocarbon
    correct | paraphrase | using heat and a catalyst to split long hydrocarbons to shorter more usefull alkanes and alkenes
    partial | extra_only | cracking is a process that needs a high temperature and a catalyst or steam
    main | extra | there is more demand for petrol than for bitumen so they brake the long chains down
    wrong | near_word | when a material gets lines in it because you dropped it on the floor
    wrong | sibling | it is separating crude oil into fractions by their boiling points
    main | informal | chopping the big oil molecules up so you get little ones
    contradictory | reversal | cracking is joining short hydrocarbon molecules into longer more useful ones
- question: "Name the two products of the complete combustion of methane."
  answer: "Carbon dioxide and water"
  answers: |
    partial | one_of_two | one of them is water but I cant remember the other
    correct | paraphrase | the two products of complete combustion are carbon dioxide and water
    correct | extra | methane is the gas in the bunsen and when the hole is open it gets plenty of oxygen so it makes H2O and CO2
    wrong | reversal | the two products are methane and oxygen
    correct | typo | you get co2 and you also get water vaper
    main | informal | it make steam and carbon dioxide and its hot
    contradictory | wrong_detail | the two products of the complete combustion of methane are carbon monoxide and soot
    partial | one_of_two | the products of burning methane are carbon dioxide and lots of heat
    wrong | misconception | smoke and ash is what you get left with
- question: "Explain why a flame goes out when a jar is placed over a candle."
  answer: "The oxygen in the jar is used up, and burning needs oxygen."
  answers: |
    partial | vague | the flame goes out because it has been covered up
    correct | paraphrase | burning needs oxygen and there isnt enough left in the jar
    main | informal | no fresh air can get in for it to burn with
    main | incomplete | the flame goes out because it runs out of oxygen
    main | extra | we did it with three different size jars and timed them and the biggest jar lasted for the longest but in the end they all used up there oxigen
    wrong | misconception | the glass is really cold so it freezes the flame and the wax goes hard
    wrong | wrong_detail | the flame goes out because the carbon dioxide in the jar is used up and burning needs carbon dioxide to keep going
    contradictory | antonym | there is to much oxygen trapped in the jar with it
    partial | vague | something in the jar runs out
- question: "What is a reversible reaction?"
  answer: "One in which the products can react to form the reactants again. It is shown by a double arrow in the equation."
  answers: |
    correct | paraphrase | the products can turn back to the reactants and you draw a double arow
    wrong | misconception | when it doesnt matter which chemical you pour in the test tube first
    main | typo | you can get the reactents back from the products
    partial | extra_only | it has a special arrow
    contradictory | negation | a reversible reaction is one like cooking an egg in which the products cannot react to form the reactants again however hard you try
    partial | vague | a reversible reaction is one where the products can do something
    main | incomplete | a reversible reaction is one that can go forwards and backwards
    wrong | sibling | it is one that gives out heat at the start and then it stops when it runs out
    main | informal | it go both ways
- question: "Explain why an atom has no overall charge."
  answer: "It has equal numbers of protons and electrons. Protons are positive and electrons are negative, so their charges cancel out; neutrons have no charge."
  answers: |
    partial | extra_only | an atom has no overall charge because the neutrons in it have no charge
    wrong | misconception | because atoms are too small to hold any electricity in them
    main | incomplete | an atom has no overall charge because it has the same number of protons and electrons
    main | extra | the nucleus is in the middle and the shells go 2 8 8 and for every proton there is one electron
    contradictory | reversal | the protons are negative and the electrons are positive so they cancel
    main | informal | the pluses and the minuses balance each other out
    partial | extra_only | it has protons which are positive and it has electrons too
    wrong | wrong_detail | it has equal numbers of protons and neutrons so their charges cancel out
    correct | paraphrase | theres as many positive protons as negitive electrons so they cancel and neutrons are neutral anyway
- question: "What is meant by the mass number of an atom?"
  answer: "The total number of protons and neutrons in its nucleus."
  answers: |
    correct | paraphrase | the mass number is the protons and the neutrons added up
    contradictory | sibling | it is just the number of protons and it tells you which element it is
    main | extra | there are two numbers next to the symbol and it is the bigger one and the electrons dont count as they hardly weigh anything so its just protons and neutrons
    partial | vague | the mass number is to do with what is in the nucleus
    correct | typo | protons plus nutrons
    wrong | misconception | how many grams one atom weighs when you put it on the scales
    main | informal | how many particles is in the nucleus altogether
    partial | vague | its the bigger number
    wrong | wrong_detail | the mass number of an atom is the total number of protons and electrons that it has got in its nucleus and its shells
- question: "Explain why Mendeleev left gaps in his periodic table."
  answer: "For elements that had not yet been discovered. He predicted their properties from the pattern, and was later shown to be right when gallium and germanium were found."
  answers: |
    contradictory | negation | because he thought all the elements had already been discovered
    correct | paraphrase | he left room for undiscoverd elements and predicted what they would be like and later they were found
    partial | vague | he left gaps in his periodic table because he was later shown to be right
    wrong | misconception | Mendeleev left gaps so it would be easier to read and to separate the metals
    main | extra | he was a russian scientist with a big beard who put them on cards and he thought some elements were still missing
    main | incomplete | Mendeleev left gaps for elements that were not discovered yet
    wrong | wrong_detail | he left gaps for compounds that had not yet been made
    main | informal | he knew there was more out there that nobody had found
    wrong | misconception | he died before he finished
- question: "Why are reactions heated in a water bath rather than over a flame when ethanol is present?"
  answer: "Ethanol is highly flammable and could catch fire. A water bath also heats gently and evenly."
  answers: |
    correct | paraphrase | ethanol could catch fire and the bath is gentler and more even
    partial | vague | for safety
    main | informal | the bunsen might set it alight
    contradictory | negation | ethanol cant burn so there is no point useing a flame
    wrong | misconception | reactions are heated in a water bath because the water mixes in with the ethanol and washes it so that there arent any germs to spoil the results
    partial | vague | because ethanol has a hazard symbol on the bottle
    contradictory | antonym | because a water bath gets much hotter than a flame does so its quicker
    main | incomplete | you use a water bath because ethanol is flamable
    main | terse | it burns really easily
- question: "Describe what is meant by dynamic equilibrium."
  answer: "The forward and reverse reactions happen at the same rate, so the amounts of reactants and products stay constant. It can only be reached in a closed system."
  answers: |
    contradictory | misconception | it is when the forward and reverse reactions have both stopped completely
    main | incomplete | dynamic equilibrium is when the forward and backward reactions are at the same rate
    main | informal | its getting made just as quick as its getting turned back
    partial | extra_only | dynamic equilibrium is something that can only be reached in a closed system
    contradictory | wrong_detail | the forward reaction is faster then the reverse
    wrong | misconception | dynamic equilibrium is when there is exactly the same amount of reactants as products
    main | extra | its like walking up the down escalator, both reactions are still going at equal speed
    partial | vague | it is when a reaction can go both ways
    correct | paraphrase | in a closed system both directions go at equal rates so the amounts dont change
- question: "What is a diatomic molecule?"
  answer: "A molecule made of two atoms, e.g. O2 or Cl2."
  answers: |
    main | extra | all of the halogens are like this and so is oxygen and nitrogen in the air and that is why you write a little 2, because its a pair of atoms
    correct | paraphrase | a diatomic molecule is a molecule that has two atoms in it
    wrong | near_word | a molecule that is in a diamond and makes it realy hard
    main | informal | the atoms go round in pairs
    partial | vague | a diatomic molecule is a small molecule that is made of atoms
    correct | typo | 2 attoms bonded together
    partial | extra_only | oxygen is one
    contradictory | number | a diatomic molecule is a molecule like water or carbon dioxide that is made of three atoms which are joined together with covalent bonds
    wrong | wrong_detail | it is an atom that has two electrons in its outside shell
- question: "What is a pure substance in chemistry?"
  answer: "A single element or compound with nothing else mixed in. It melts and boils at one exact temperature, which can be used to check its purity."
  answers: |
    correct | paraphrase | only one element or compound on its own and it has an exact melting and boiling point
    main | informal | its just the one chemical all the way through
    contradictory | misconception | it has to be an element because a compound can never be pure
    wrong | misconception | something see through
    partial | vague | a pure substance is something you can check by using a thermometer
    wrong | misconception | a pure substance is something natural that is clean and safe to drink
    main | extra | orange juice says pure but it isnt really in chemistry because it has to be a single element or compound
    main | incomplete | a pure substance is one that is not mixed with anything else
    contradictory | antonym | it is several compounds mixed in exact amounts that melts over a range of temperatures
- question: "Explain why gases can be compressed easily."
  answer: "There are large spaces between the particles, so they can be pushed closer together. In solids and liquids the particles are already touching."
  answers: |
    partial | vague | gases can be compressed easily because of how their particles are arranged
    main | incomplete | gases can be compressed because the particles are far apart
    contradictory | misconception | the particles in a gas are soft so each one can be squashed smaller
    wrong | misconception | there is air between the particles that comes out
    main | informal | its mostly empty space so theres room to squash them up
    correct | paraphrase | gas particles have big gaps so you can push them closer, in solids and liquids there touching already
    wrong | on_topic | because gases are very light and most of them are invisable
    main | extra | the particles move randomly and fast in all directions and have lots of gaps inbetween
    contradictory | antonym | there are no spaces between the particles so they can be pushed together
- question: "What is sublimation?"
  answer: "A change of state directly from solid to gas."
  answers: |
    contradictory | wrong_detail | it is when a solid melts to a liquid and then boils to a gas
    partial | vague | sublimation is a change of state that only a few substances like dry ice do
    wrong | near_word | when something sinks under the water and stays there
    correct | paraphrase | sublimation is when a solid turns straight into a gas without melting
    wrong | sibling | solid turning to liquid
    main | informal | it skip being a liquid and just goes to gas
    correct | typo | solid to gas and it misses out liqued
    main | extra | dry ice does it and they use it on stage for fog, it goes from a solid to a gas
    wrong | wrong_detail | sublimation is a change of state directly from liquid to gas
- question: "What did the alpha scattering experiment show about the atom?"
  answer: "That its mass and positive charge are concentrated in a tiny nucleus, and the rest is mostly empty space. This replaced the plum pudding model."
  answers: |
    contradictory | wrong_detail | it showed that the mass and negative charge are concentrated in a tiny nucleus
    main | informal | most of it is just nothing and theres a tiny heavy bit in the middle
    correct | paraphrase | atoms are mainly empty with the mass and positive charge in a tiny centre so plum puding was wrong
    partial | vague | it showed that the old model of the atom needed to be replaced by a new one
    main | incomplete | the experiment showed that the atom has a small positive nucleus
    wrong | sibling | the experiment showed that there are neutrons in the atom
    contradictory | misconception | that the atom is a ball of positive charge with electrons dotted through it like a pudding
    main | extra | rutherford fired them at gold foil and a few bounced back which surprised him and proved there was a nucleas
    wrong | on_topic | that gold is very thin
- question: "What is a strong acid?"
  answer: "An acid that ionises completely in water. Hydrochloric acid is an example. Strength is not the same as concentration, which is the amount of acid in a given volume."
  answers: |
    main | incomplete | a strong acid is one that is fully ionised
    contradictory | antonym | a strong acid is an acid that only partly ionises in water
    contradictory | misconception | it is when there is a large amount of acid in a small volume of water
    wrong | wrong_detail | an acid that evaporates completely in water
    main | informal | all of its molecules break up and let go of there H+
    correct | paraphrase | one like hydrochloric that fully splits into ions in water, its not the same as being concentrated
    partial | extra_only | a strong acid is an acid such as hydrochloric acid which we use in the lab
    wrong | misconception | one with a really high pH number
    main | typo | it completly disociates in solution
- question: "Describe how a chemical change differs from a physical change."
  answer: "A chemical change makes a new substance, whereas a physical change does not. Chemical changes are also usually hard to reverse."
  answers: |
    main | informal | melting ice is still water but if you burn wood it turn into different stuff
    main | incomplete | in a chemical change a new substance is formed
    partial | vague | a chemical change is a much bigger change than a physical change is
    contradictory | reversal | a physical change makes a new substance whereas a chemical change does not
    wrong | near_word | physical is like puberty
    wrong | misconception | you can see a physical change but a chemical one is always invisible
    correct | paraphrase | chemical ones make something new and are hard to undo, physical ones its still the same substance
    main | typo | a physicle change dosent make any new products and a chemical one does
    wrong | misconception | a chemical change uses chemicals from a bottle and a physical change is when you use your hands
- question: "What is an indicator?"
  answer: "A substance that changes colour to show whether a solution is acidic or alkaline."
  answers: |
    wrong | near_word | the orange light on a car that shows which way your turning
    correct | paraphrase | an indicator is a chemical that goes different colours in acids and alkalis
    wrong | wrong_detail | an indicator is a substance that changes colour to show whether a solution is hot or cold
    partial | vague | an indicator is a substance that comes in a little bottle and is very colourful
    wrong | misconception | it is something you add to an acid to turn it into an alkali
    wrong | sibling | it speeds the reaction up
    main | informal | you drip it in and it tell you if its acid or alkali
    main | extra | you can make one out of red cabbage by boiling it, it shows you what pH something is
    correct | typo | a dye that changes coler depending on the ph
- question: "Explain why potassium is more reactive than lithium."
  answer: "Its outer electron is further from the nucleus, so it is attracted less strongly and is lost more easily. There is also more shielding by inner shells."
  answers: |
    contradictory | antonym | its outer electron is closer to the nucleus so it is lost more easily
    partial | vague | potassium is more reactive than lithium because it is lower down in group 1
    correct | paraphrase | the outer electron is further out and more sheilded so the pull is weaker and its easier to lose
    main | incomplete | potassium is more reactive because it loses its outer electron more easily
    wrong | misconception | potassium has more electrons in its outer shell than lithium has got
    main | extra | it goes with a lilac flame on water and it has more shells so the outer electron is further from the nucleus
    wrong | on_topic | it fizzes more
    contradictory | wrong_detail | it is further from the nucleus so it gains an electron more easily
    main | informal | its a bigger atom so the nucleus cant hold on to the last electron as good
