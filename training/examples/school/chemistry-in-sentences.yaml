# Model-written and model-labelled.
- question: "What is an element?"
  answer: "A substance made of only one type of atom. Elements cannot be broken down into simpler substances by chemical means, and they are listed in the periodic table."
  answers: |
    wrong | wrong_detail | it is a substance made of only one type of compound
    main | typo | a substanse that cant be broken down in to anything simpler
    main | extra | there are over a hundred of them and some are metals and some are gases and each is made from one type of atom
    main | incomplete | an element is a substance where all the atoms are the same type
    main | informal | something what is just one sort of atom like gold is only gold atoms
    contradictory | number | an element is a substance made of two or more types of atom joined together
    wrong | misconception | the elements are earth air fire and water
    correct | paraphrase | its only got one kind of atom so you cant split it chemicaly and they are all on the periodic table
    partial | vague | an element is something that scientists have put in a list in a table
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
- question: "What is an isotope?"
  answer: "Isotopes are atoms of the same element with different numbers of neutrons. They have the same number of protons, so their atomic number is the same but their mass number differs."
  answers: |
    main | incomplete | an isotope is the same element but with a different number of neutrons
    wrong | sibling | they have the same formula but the atoms are arranged in a different shape
    main | typo | same atomic number diffrent mass number
    main | informal | like carbon 12 and carbon 14, its still carbon it just got extra neutrons
    contradictory | reversal | atoms with the same number of neutrons but a different number of protons
    partial | extra_only | isotopes are atoms which have the same number of protons as each other
    wrong | wrong_detail | an isotope is an atom of the same element with a different number of electrons
    wrong | near_word | a drink for after sport
    correct | paraphrase | atoms with equal protons but not equal neutrons so same atomic number and diffrent mass number
- question: "What is an ion?"
  answer: "An atom or group of atoms that has an electric charge because it has lost or gained electrons. Metals form positive ions and non-metals usually form negative ions."
  answers: |
    main | incomplete | an ion is a charged particle
    main | informal | its when a atom give away or takes electrons
    main | extra | atoms want a full outer shell so they react and when they end up with a plus or minus charge thats an ion
    contradictory | wrong_detail | an ion is an atom that has a charge because it has lost or gained protons
    contradictory | negation | it is an atom that has no overall charge as the protons and electrons are equal
    main | typo | a atom with a possitive or negitive charge
    partial | extra_only | an ion is something that can be formed by both metals and non metals
    correct | paraphrase | an atom thats charged from loosing or gaining electrons, metals go positive and non metals go negative
    wrong | near_word | ion is a strong magnetic metal that goes rusty
- question: "What does the atomic number of an element tell you?"
  answer: "The number of protons in each atom."
  answers: |
    contradictory | sibling | it is the number of protons and neutrons added together in the nucleas
    main | informal | it tell you the protons
    correct | extra | it is the smaller of the two numbers in the box and its the amount of protons in the nucleus which is the same as the electrons
    wrong | misconception | it tells you how many atoms there are in the element
    correct | paraphrase | the atomic number tells you how many protons there are in the atom
    wrong | wrong_detail | the atomic number tells you the number of neutrons in each atom
    partial | vague | the atomic number tells you how many particles of one kind the atom has got
    wrong | misconception | what order they were discoverd in
    correct | typo | how meny protons its got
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
- question: "What is an exothermic reaction?"
  answer: "One that transfers energy to the surroundings, so their temperature rises. Combustion and neutralisation are examples, and hand warmers make use of this kind of reaction."
  answers: |
    wrong | wrong_detail | one that transfers gas to the surroundings so its mass goes down
    correct | paraphrase | an exothermic reaction gives energy out to the suroundings so they get hotter like burning
    contradictory | self_contradiction | it gives out energy so the surroundings get colder
    main | informal | its when the beaker get warm cos of the reaction
    main | incomplete | an exothermic reaction is a reaction that gives out heat
    contradictory | reversal | an exothermic reaction is one that takes in energy from the surroundings
    main | extra | exo means exit so the energy is leaving the chemicals and we did it with a thermometer in a cup
    wrong | misconception | a reaction you have to do outside
    partial | vague | an exothermic reaction is one where there is a change in the temperature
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
- question: "What is a hydrocarbon?"
  answer: "A compound made of hydrogen and carbon only."
  answers: |
    wrong | misconception | it is a compound made of water and carbon only because hydro means water
    wrong | wrong_detail | only hydrogen and calcium
    wrong | near_word | a food group that gives you energy like pasta and bread
    partial | vague | a hydrocarbon is a type of compound that is often used as a fuel
    correct | typo | its made from just hydrogen and carban
    main | extra | you get them in crude oil and they burn well and the only elements in them is C and H
    contradictory | wrong_detail | a hydrocarbon is a compound made of hydrogen carbon and oxygen
    correct | paraphrase | a hydrocarbon is a molecule that has nothing but carbon and hydrogen atoms in it
    main | informal | stuff like methane what is all carbons and hydrogens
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
- question: "What is a saturated solution?"
  answer: "One in which no more solute can dissolve at that temperature. Any extra solid that is added stays undissolved at the bottom of the container."
  answers: |
    partial | vague | a saturated solution is one that has got a lot of solute in it
    wrong | near_word | it is a solution that has a lot of unhealthy fat in it
    correct | paraphrase | no more will disolve at that temperature so any extra just sits on the bottom
    main | incomplete | a saturated solution is when no more solid can dissolve in it
    wrong | wrong_detail | one in which no more water can evaporate at that temperature
    contradictory | negation | a saturated solution is one in which more solute can still dissolve
    wrong | misconception | its soaking wet
    main | extra | we kept adding spoons of salt and stiring and after six it had the maximum amount dissolved and thats saturated
    main | informal | the water is full up of sugar and it cant take no more
- question: "What is a solvent?"
  answer: "The liquid in which a solute dissolves."
  answers: |
    main | example | like in salty water its the water because thats what the salt go into
    main | extra | nail varnish remover is one and they can smell strong, they dissolve other substances
    wrong | near_word | the answer to a problem
    correct | typo | its the liqiud that does the disolving
    wrong | sibling | it is the mixture that you get at the end after it has all dissolved
    correct | paraphrase | a solvent is the liquid that something gets dissolved in
    contradictory | reversal | a solvent is the solid that dissolves in a liquid
    partial | vague | a solvent is a liquid that you use in experiments with solutes
    wrong | sibling | a solvent is something that will not dissolve however much you stir it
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
- question: "Why do elements in the same group react in similar ways?"
  answer: "They have the same number of electrons in their outer shell."
  answers: |
    wrong | echo | they are in the same column of the table so they do the same sort of reactions
    wrong | wrong_detail | because they all have the same number of protons in their nucleus
    main | extra | groups go down and periods go across and going down they all need to lose or gain the same number of electrons
    correct | paraphrase | elements in the same group react similarly because their outer shells hold the same number of electrons
    wrong | misconception | they weigh the same
    partial | vague | they react in similar ways because they have something the same about their electrons
    main | example | like lithium sodium and potassium all has one electron on the outside
    contradictory | wrong_detail | they have the same number of shells of electrons
    correct | typo | same ammount of outer electrons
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
- question: "What is thermal decomposition?"
  answer: "Breaking down a compound by heating it. For example, green copper carbonate turns into black copper oxide and gives off carbon dioxide."
  answers: |
    correct | paraphrase | thermal decomposition is when heat splits a compound into simpler substances
    partial | extra_only | thermal decomposition is when something green turns black and gives off a gas
    correct | typo | useing heat to brake a substance down
    contradictory | reversal | it is joining two elements into a compound by heating them
    wrong | sibling | heating a solid till it melts
    main | informal | you get it really hot and one chemical fall apart into two
    wrong | near_word | when dead plants and animals rot away in a warm compost heap
    wrong | wrong_detail | thermal decomposition is breaking down a compound using electricity
    main | extra | we did it with the green powder and it went black because the bunsen broke it down
- question: "What is a precipitate?"
  answer: "An insoluble solid that forms when two solutions react."
  answers: |
    wrong | wrong_detail | a precipitate is a gas that forms when two solutions react
    correct | paraphrase | a precipitate is a solid that wont dissolve which gets made when two solutions are mixed
    correct | typo | the insoluable solid from reacting solutions
    wrong | near_word | it is rain snow or hail that falls down from the clouds
    wrong | sibling | the liquid that goes threw the filter paper
    main | incomplete | it is a solid that forms in a solution during a reaction
    main | informal | when you mix two liquids and it go cloudy cos solid bits have been made
    contradictory | antonym | a soluble solid that disappears when two solutions react
    partial | vague | a precipitate is something that you can see when two solutions react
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
- question: "What is a limiting reactant?"
  answer: "The reactant that is completely used up first. It decides how much product can be made; the other reactant is said to be in excess."
  answers: |
    main | incomplete | the limiting reactant is the one that gets all used up
    correct | paraphrase | the one that runs out first so it sets how much product you get and the other is in exess
    wrong | misconception | the least reactive one
    main | informal | its the chemical you run out of so the reaction has to stop
    wrong | misconception | it is a chemical that you add to slow the reaction down so its not dangerous
    main | typo | the reactent that decides how much product is made
    contradictory | reversal | the limiting reactant is the one that is in excess and is left over at the end
    partial | vague | a limiting reactant is one of the reactants and it has an effect on the reaction
    wrong | wrong_detail | the product that is made first in the reaction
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
