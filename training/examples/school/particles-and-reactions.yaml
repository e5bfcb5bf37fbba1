# Model-written and model-labelled.
- question: "Why can a gas be compressed easily?"
  answer: "The particles in a gas are far apart, with empty space between them, so they can be pushed closer together."
  answers: |
    main | terse | big gaps between particles
    correct | paraphrase | theres loads of room between the molecules for them to be squeezed into
    contradictory | misconception | the particles themselves squash and get smaller
    contradictory | antonym | the particles are close together
    main | typo | partcles are spred out
    wrong | on_topic | gas is light
    wrong | on_topic | the particles move fast in all directions
    wrong | misconception | theres air in between the particles
    partial | vague | because of its particles
    wrong | echo | its easy to squash
    contradictory | misconception | gas particles are soft and squishy so when you push on them they go smaller but solid particles are hard
- question: "Describe how the particles move in a solid."
  answer: "They vibrate about fixed positions, held in a regular pattern by strong forces."
  answers: |
    main | terse | vibrate
    contradictory | negation | they dont move at all
    correct | paraphrase | they jiggle on the spot because strong bonds keep them in rows
    contradictory | sibling | they slide past each other
    partial | extra_only | they are in a regular pattern
    main | typo | shake but stay in there place
    contradictory | sibling | zoom around randomly
    partial | vague | a little bit
    wrong | on_topic | they are hard
    contradictory | self_contradiction | they vibrate and move around swapping places
- question: "Why does a metal bar expand when it is heated?"
  answer: "Its particles gain energy and vibrate more, so they move slightly further apart. The particles themselves stay the same size."
  answers: |
    main | paraphrase | the particles spread out
    contradictory | misconception | the particles get bigger
    correct | paraphrase | atoms shake harder and need more room but they dont grow
    wrong | misconception | more particles are made
    main | typo | they vibrait more and push each other away
    partial | incomplete | it gets energy
    partial | extra_only | the particles stay the same size
    wrong | misconception | the heat goes inside and takes up space
    wrong | echo | it gets bigger when its hot
    contradictory | antonym | particles vibrate more and move closer
    contradictory | misconception | when you heat it the particles take in the energy and each one swells up so the whole bar gets longer
- question: "What causes gas pressure inside a balloon?"
  answer: "Gas particles moving at random collide with the inside wall, each exerting a tiny force."
  answers: |
    main | informal | particles hitting the sides
    correct | paraphrase | the air molecules fly about and bash into the rubber pushing on it
    wrong | misconception | particles bumping into each other
    partial | incomplete | the particles move
    main | typo | colisions with the wall
    wrong | echo | the gas in it
    wrong | misconception | the particles swell up and want to get out
    wrong | on_topic | blowing it up and tieing a knot
    contradictory | negation | the particles stay still and never touch the wall
    correct | terse | particles collide with walls
- question: "Why does the temperature stay the same while ice is melting, even though it is being heated?"
  answer: "The energy supplied is used to overcome the forces between particles, rather than to increase their kinetic energy."
  answers: |
    main | paraphrase | the energy goes into breaking bonds
    correct | paraphrase | the heat is pulling the particles apart instead of speeding them up
    wrong | misconception | the ice is cold so it cancels the heat
    contradictory | antonym | the energy is being used to make bonds
    main | technical | latent heat
    wrong | on_topic | the thermometer is broke
    contradictory | negation | no energy is going in
    partial | incomplete | its changing state
    main | typo | heat is used to loosen the atractions between molecules
    wrong | echo | it stays at the same temp until it's melted
    wrong | misconception | because ice is always really cold and the bunsen isnt strong enough to warm it until its been on a while
- question: "What is meant by a pure substance in chemistry?"
  answer: "A single element or compound, not mixed with anything else. It melts and boils at a specific temperature."
  answers: |
    main | informal | only one kind of substance in it
    correct | paraphrase | just one element or one compound on its own so it has a sharp melting point
    wrong | misconception | its natural and healthy
    contradictory | misconception | it has to be an element, compounds cant be pure
    main | typo | nothing else is mixt in
    wrong | misconception | clean and safe to drink
    contradictory | antonym | several compounds mixed evenly
    partial | extra_only | it melts
    wrong | example | like fresh orange juice
    wrong | misconception | a pure substance is one that comes straight from nature and hasnt been through a factory or had germs in it
- question: "What is a solvent?"
  answer: "The liquid in which a solute dissolves to make a solution, e.g. the water in salt water."
  answers: |
    correct | informal | the liquid that does the dissolving
    contradictory | reversal | the solid that dissolves in the liquid
    partial | extra_only | water
    wrong | sibling | the mixture you get at the end
    correct | typo | what you disolve somthing in
    partial | incomplete | a liquid
    contradictory | reversal | the salt in salt water
    wrong | sibling | something that wont dissolve
    wrong | on_topic | glue
- question: "What is a saturated solution?"
  answer: "One in which no more solute can dissolve at that temperature."
  answers: |
    main | informal | its full, nothing else will dissolve
    correct | paraphrase | has the max amount dissolved for how warm it is
    contradictory | antonym | one where lots more can still dissolve
    wrong | near_word | its got lots of fat
    main | typo | any more suger just sits at the bottom
    partial | vague | a strong one
    wrong | misconception | really wet
    wrong | sibling | one that has been watered down
    contradictory | negation | one with no solute in
- question: "How does distillation get pure water from sea water?"
  answer: "The water is boiled, and the steam is cooled and condensed in a separate container. The salt has a much higher boiling point and stays behind."
  answers: |
    main | terse | evaporate it then condense it
    correct | paraphrase | boil it, catch the steam and cool it back to water, salt is left in the flask
    partial | incomplete | you heat it up
    wrong | sibling | the salt gets caught in filter paper
    contradictory | reversal | the salt boils off and the water stays behind
    main | typo | water turns to steem then back to liquid in another beaker
    partial | extra_only | salt has a high boiling point
    wrong | misconception | boiling kills the salt
    wrong | echo | it makes it pure by distiling
    wrong | sibling | you add chlorine to it
    main | extra | you heat it in the round flask till it steams and the steam goes down the cold tube and drips out as water
- question: "Why do the dyes in an ink separate during paper chromatography?"
  answer: "They have different solubilities (and different attractions to the paper), so they are carried up at different speeds."
  answers: |
    main | paraphrase | some dissolve better than others
    correct | paraphrase | the more soluble ones get taken up the paper faster and the ones that cling to it lag behind
    wrong | sibling | different boiling points
    wrong | echo | they are different colours
    main | typo | they travel at diffrent speeds
    contradictory | antonym | the most soluble one stays at the bottom
    contradictory | negation | they are all equally soluble
    partial | incomplete | the water goes up the paper
    wrong | misconception | the paper reacts with the ink and makes new colours
- question: "Give two signs that a chemical reaction has taken place."
  answer: "Any two: colour change, gas given off (fizzing), temperature change, precipitate forms, light or a new smell."
  answers: |
    correct | informal | it bubbles and gets hot
    partial | one_of_two | changes colour
    correct | typo | diffrent color and a smell
    partial | one_of_two | fizzing and bubbles
    wrong | misconception | it melts or freezes
    correct | paraphrase | goes cloudy, glows
    partial | vague | it changes and looks weird
    partial | one_of_two | gives off a gas and changes shape
    wrong | on_topic | goggles and a warning sign
    contradictory | negation | nothing new is made and it looks the same
- question: "Why is mass conserved in a chemical reaction?"
  answer: "No atoms are created or destroyed. They are only rearranged to form the products."
  answers: |
    main | paraphrase | same atoms before and after
    correct | paraphrase | the atoms just swap partners, none get made or lost
    wrong | echo | the mass stays the same
    contradictory | antonym | new atoms are created to replace the ones destroyed
    main | typo | atoms are only rearanged
    wrong | misconception | because gases dont weigh anything
    wrong | near_word | so we can save it for later
    partial | vague | nothing really goes
    contradictory | wrong_detail | the molecules stay exactly the same and dont get rearranged
    correct | terse | atoms only rearranged
- question: "Magnesium ribbon is burned in a crucible. Why does its mass go up?"
  answer: "It combines with oxygen from the air to form magnesium oxide, and the oxygen atoms add mass."
  answers: |
    main | terse | it gains oxygen
    correct | paraphrase | oxygen joins on making MgO and that weighs something
    wrong | misconception | heat has mass
    contradictory | antonym | it loses oxygen
    main | typo | it gets oxidized
    wrong | wrong_detail | it combines with carbon dioxide from the flame to make soot
    partial | vague | something gets added
    wrong | misconception | it expands
    partial | incomplete | it reacts
    wrong | misconception | ash is denser then metal
    wrong | misconception | its mass goes up because the heat from the flame goes into the magnesium and gets stored in the white powder
- question: "Marble chips react with acid in an open flask on a balance. Why does the reading fall?"
  answer: "Carbon dioxide gas is made and escapes into the air."
  answers: |
    main | informal | a gas gets out
    correct | terse | co2 leaves the flask
    wrong | misconception | the chips dissolve so they dont weigh anything
    contradictory | wrong_detail | hydrogen gas is made and escapes into the air
    contradictory | misconception | the acid destroys the atoms
    correct | typo | carbon dioxyde floats off
    wrong | misconception | the acid evaporates
    partial | incomplete | it fizzes
    wrong | echo | it gets lighter
    contradictory | misconception | the reading falls because the acid eats the marble away and so that bit of mass doesnt exist any more
- question: "What is an exothermic reaction?"
  answer: "One that transfers energy to the surroundings, so the temperature of the surroundings rises, e.g. combustion."
  answers: |
    main | terse | gives out heat
    contradictory | antonym | takes in heat
    correct | paraphrase | releases energy and warms up whats around it
    partial | extra_only | burning
    main | typo | it gets hoter
    wrong | misconception | one that you have to heat up to make it go
    partial | vague | to do with temperature
    contradictory | self_contradiction | gives out energy so the surroundings get colder
    wrong | misconception | a reaction that happens outside
    contradictory | reversal | energy goes from the surroundings to the reaction
    correct | terse | releases heat, surroundings warm
- question: "How does a catalyst speed up a reaction?"
  answer: "It provides an alternative pathway with a lower activation energy. It is not used up."
  answers: |
    main | terse | lowers activation energy
    contradictory | antonym | raises the activation energy
    partial | extra_only | it isnt used up
    correct | paraphrase | gives a different route that needs less energy to get going, and its still there after
    wrong | sibling | it heats up the particles so they move faster
    main | typo | less energy is needed to start the reacton
    wrong | echo | it makes it go quicker
    wrong | misconception | it gives the particles more energy
    wrong | example | enzymes are one
    main | informal | makes the energy hill smaller
    partial | extra_only | a catalyst is something you add to a reaction and at the end its still there so you can use it again
- question: "Why does powdered chalk react with acid faster than a lump?"
  answer: "The powder has a larger surface area, so more particles are exposed and collisions are more frequent."
  answers: |
    main | terse | more surface area
    contradictory | antonym | smaller surface area
    correct | paraphrase | more of the chalk is touching the acid so they collide more often
    wrong | misconception | the particles have more energy
    main | typo | acid can get to more of it at onse
    partial | incomplete | the bits are smaller
    wrong | misconception | powder is more concentrated and stronger
    wrong | misconception | there is less chalk
    contradictory | reversal | the lump has a larger surface area so more collisions
    correct | terse | more area, more collisions
- question: "Give two reasons why raising the temperature increases the rate of a reaction."
  answer: "Particles move faster so collide more often, and more of the collisions have enough energy to react."
  answers: |
    correct | paraphrase | they bump more often and harder
    partial | one_of_two | more collisions
    correct | typo | more frequant collisions and more have the activation energy
    partial | one_of_two | more particles have enough energy to react
    wrong | misconception | the particles expand and there are more of them
    contradictory | wrong_detail | it lowers the activation energy and particles slow down
    partial | one_of_two | they move faster so they hit each other more
    wrong | echo | its hotter so its quicker
    wrong | sibling | bigger surface area and a catalyst
- question: "What is made when an acid reacts with an alkali?"
  answer: "A salt and water (neutralisation)."
  answers: |
    correct | terse | water + salt
    partial | incomplete | water
    contradictory | wrong_detail | salt and hydrogen
    partial | extra_only | its neutralisation
    correct | typo | a sault and h2o
    contradictory | wrong_detail | salt water and carbon dioxide
    wrong | misconception | a stronger acid
    partial | incomplete | a salt
    wrong | misconception | an explosion
- question: "What does a pH of 2 tell you about a solution?"
  answer: "It is strongly acidic; it has a high concentration of hydrogen ions."
  answers: |
    main | terse | its an acid
    contradictory | antonym | strong alkali
    correct | paraphrase | very acidic, lots of H+
    contradictory | wrong_detail | its neutral
    main | typo | realy asidic
    contradictory | wrong_detail | its only very slightly acidic, nearly neutral
    partial | vague | its dangerous
    wrong | on_topic | its red
    wrong | misconception | there are 2 things dissolved in it
- question: "Why does an indigestion tablet relieve heartburn?"
  answer: "It contains a base, such as calcium carbonate, that neutralises excess stomach acid."
  answers: |
    main | informal | cancels out the acid
    correct | paraphrase | its alkaline so it neutralises the extra acid in your stomach
    contradictory | antonym | its an acid that neutralises the alkali in your stomach
    wrong | misconception | it cools your heart down
    partial | extra_only | it has calcium carbonate
    main | typo | nutralises it
    wrong | misconception | its a painkiller so you cant feel it
    contradictory | antonym | it lowers the ph
    wrong | echo | it stops indigestion
    correct | terse | base neutralises stomach acid
- question: "What happens in a displacement reaction?"
  answer: "A more reactive element takes the place of a less reactive one in its compound, e.g. iron + copper sulfate → iron sulfate + copper."
  answers: |
    correct | informal | the more reactive metal kicks out the less reactive one
    contradictory | reversal | the less reactive metal kicks out the more reactive one
    partial | vague | things swap
    partial | extra_only | iron and copper sulfate
    correct | typo | a more reactiv element replaces a weaker one in the compound
    wrong | near_word | the water level rises when you put something in
    wrong | sibling | a compound is split up by heat
    main | paraphrase | the most reactive one steals the sulfate off the other
    wrong | misconception | the heavier metal sinks and pushes the lighter one up
- question: "Why is gold found in the ground as the pure metal?"
  answer: "It is very unreactive, so it does not form compounds with oxygen or other elements."
  answers: |
    main | terse | unreactive
    contradictory | antonym | its very reactive
    correct | paraphrase | it doesnt react so it never joins up with other stuff
    wrong | on_topic | its rare and expensive
    main | typo | its at the bottem of the reactivity series
    wrong | misconception | its too heavy to mix
    wrong | on_topic | because miners dig for it there
    contradictory | self_contradiction | its unreactive so it forms lots of compounds
    wrong | misconception | the heat underground melts the dirt off it
    wrong | on_topic | gold is found as pure metal because its very valuable and people have been making it into jewelery for thousands of years
- question: "Why can't aluminium be extracted by heating its ore with carbon?"
  answer: "Aluminium is more reactive than carbon, so carbon cannot remove the oxygen from it. Electrolysis is used instead."
  answers: |
    main | paraphrase | its more reactive than carbon
    contradictory | reversal | carbon is more reactive than it
    main | reorder | carbon is lower in the reactivity series
    partial | extra_only | you use electrolysis
    correct | paraphrase | carbon isnt reactive enough to take the oxygen off so you need electricity
    wrong | misconception | it would melt
    main | typo | carbon cant displase it
    wrong | on_topic | it makes too much pollution
    contradictory | antonym | aluminium is unreactive
- question: "What is thermal decomposition?"
  answer: "Breaking down a compound into simpler substances by heating it, e.g. copper carbonate → copper oxide + carbon dioxide."
  answers: |
    correct | informal | heat splits a chemical up
    partial | incomplete | something breaks down
    wrong | near_word | when dead things rot
    correct | typo | using heat to brake a compound into smaller ones
    contradictory | antonym | joining substances together by heating
    wrong | sibling | breaking down a compound with electricity
    wrong | misconception | when a solid melts
    partial | incomplete | heating something
    wrong | sibling | burning in oxygen
- question: "Why is incomplete combustion dangerous?"
  answer: "With too little oxygen, carbon monoxide forms. This is a toxic gas with no colour or smell, which stops the blood carrying oxygen."
  answers: |
    main | terse | makes carbon monoxide
    contradictory | near_word | makes carbon dioxide
    correct | paraphrase | gives off CO which you cant smell and it poisons you by stopping your blood taking oxygen
    main | typo | it makes a poisonus gas
    partial | extra_only | theres not enough oxygen
    wrong | misconception | the fire isnt finished so it can start again
    partial | extra_only | it has no smell
    wrong | on_topic | you could burn yourself
    contradictory | antonym | too much oxygen so it explodes
    main | extra | if your boiler is faulty it can give off carbon monoxide and thats why you are ment to have an alarm
- question: "How does a fire blanket put out a fire?"
  answer: "It cuts off the oxygen supply, removing one side of the fire triangle."
  answers: |
    main | informal | no air can get to it
    correct | paraphrase | takes oxygen out of the fire triangle
    wrong | sibling | it cools it down
    wrong | sibling | takes away the fuel
    main | typo | it smothers it so theres no oxigen
    contradictory | antonym | it traps lots of oxygen in with it
    partial | incomplete | you cover it
    wrong | wrong_detail | it cuts off the carbon dioxide supply
    main | terse | suffocates it
    wrong | misconception | the blanket is made of a special cold material that sucks all the heat out of the flames
- question: "How does a coating of zinc protect iron even when it is scratched?"
  answer: "Zinc is more reactive than iron, so it corrodes instead of the iron (sacrificial protection)."
  answers: |
    main | typo | sacrifishal protection
    correct | paraphrase | the zinc reacts first because its higher in the series
    contradictory | antonym | zinc is less reactive than iron
    wrong | on_topic | it is a barrier that keeps water off
    main | informal | the zinc gets eaten away instead
    wrong | misconception | the zinc grows back over the scratch
    contradictory | reversal | the iron corrodes instead of the zinc
    partial | vague | zinc is reactive
    wrong | misconception | zinc is harder
- question: "What is meant by dynamic equilibrium?"
  answer: "In a closed system, the forward and reverse reactions happen at the same rate, so the concentrations stay constant."
  answers: |
    main | paraphrase | both directions go at the same speed
    contradictory | misconception | the reaction has stopped
    contradictory | misconception | there are equal amounts of reactants and products
    correct | paraphrase | products are made as fast as they turn back so the amounts dont change
    partial | extra_only | its in a closed system
    partial | incomplete | it goes both ways
    main | typo | foward rate = backward rate
    partial | vague | its balanced
    contradictory | antonym | the forward reaction is faster than the reverse
    contradictory | misconception | its when the forward and reverse reactions have both finished so the concentrations stay constant in a closed system
- question: "Why does a reaction slow down as it goes on?"
  answer: "The reactants are being used up, so their concentration falls and there are fewer collisions per second."
  answers: |
    main | informal | its running out of reactants
    correct | paraphrase | less particles are left to react so they meet less often
    wrong | misconception | the particles get tired
    contradictory | reversal | the products are being used up
    main | typo | the acid gets less consentrated
    wrong | misconception | the catalyst gets used up
    wrong | echo | it cant stay fast
    contradictory | antonym | concentration rises so there are more collisions
    partial | vague | theres less
    correct | terse | fewer reactants, fewer collisions
- question: "How does the smell of perfume spread across a still room?"
  answer: "By diffusion. The particles move randomly and spread from high to low concentration."
  answers: |
    main | typo | difusion
    correct | paraphrase | its particles bounce about at random and end up going from where theres lots to where theres few
    wrong | sibling | osmosis
    contradictory | reversal | particles go from low to high concentration
    wrong | misconception | the wind blows it
    main | informal | the particles move around and mix in with the air ones
    wrong | misconception | your nose sucks it towards you
    wrong | echo | it travels across the room
    partial | incomplete | its a gas
- question: "What is the name for a solid turning straight into a gas?"
  answer: "Sublimation"
  answers: |
    correct | typo | sublimashun
    correct | terse | it sublimes
    wrong | sibling | evaporation
    contradictory | reversal | deposition
    wrong | sibling | boiling
    wrong | near_word | substitution
    partial | example | dry ice
    contradictory | guesses | sublimation or condensation
    wrong | sibling | melting realy fast
- question: "How is evaporation different from boiling?"
  answer: "Evaporation happens only at the surface and at any temperature; boiling happens throughout the liquid at the boiling point."
  answers: |
    main | paraphrase | evaporation can happen when its not that hot, boiling needs 100 for water
    main | informal | one is just off the top and boiling is bubbles all through
    contradictory | reversal | boiling is only at the surface and at any temperature
    correct | paraphrase | boiling is the whole liquid at a set temp but evaporating is from the top at whatever temp
    contradictory | negation | they are the same thing
    wrong | misconception | evaporation makes a gas and boiling doesnt
    wrong | on_topic | you boil things in a kettle
    partial | vague | the heat is different
    main | typo | evaperation is only on the surfice
- question: "How does fractional distillation separate crude oil?"
  answer: "The hydrocarbons have different boiling points. The vapours rise up a column that is cooler at the top, and each condenses at a different height."
  answers: |
    main | terse | by boiling point
    correct | paraphrase | its vaporised and each bit turns back to liquid at its own level as the tower gets colder going up
    wrong | wrong_detail | by melting point
    contradictory | antonym | the column is hottest at the top so the big ones condense there
    main | typo | they condence at diffrent temperatures
    partial | incomplete | it gets heated
    wrong | sibling | it breaks long molecules into short ones with a catalyst
    wrong | misconception | there are filters with different size holes on each floor
    wrong | echo | it splits it into fractions
- question: "Why do oil companies crack long-chain hydrocarbons?"
  answer: "To make shorter molecules, which are in greater demand as fuels, and alkenes for making polymers."
  answers: |
    main | paraphrase | short ones are more useful
    correct | paraphrase | people want more petrol sized ones and you get alkenes for plastic too
    contradictory | antonym | to make longer molecules
    main | typo | to get alkeens for plastics
    wrong | misconception | so they fit in the pipes
    contradictory | reversal | long chains are in greater demand
    partial | vague | for money
    wrong | on_topic | to get the oil out of the rock
    wrong | echo | to crack them
- question: "What is oxidation, in terms of electrons?"
  answer: "Loss of electrons (OIL RIG)."
  answers: |
    correct | terse | losing them
    contradictory | antonym | gaining electrons
    correct | typo | when an atom gives away electrones
    wrong | on_topic | gaining oxygen
    partial | extra_only | oil rig
    wrong | near_word | loss of protons
    wrong | sibling | sharing electrons
    contradictory | guesses | loss or gain
    partial | vague | electrons move
- question: "What is the difference between a strong acid and a weak acid?"
  answer: "A strong acid is completely ionised in water, but a weak acid is only partly ionised."
  answers: |
    correct | paraphrase | strong ones split up fully into ions and weak ones only a bit
    contradictory | misconception | strong is concentrated and weak has more water in
    contradictory | reversal | weak acids fully ionise and strong ones partly
    main | typo | weak ones dont fully disociate
    wrong | misconception | strong ones burn you
    correct | informal | all the molecules let go of their H+ in strong, only some do in weak
    partial | vague | its about ions
    wrong | misconception | strong has a higher ph
    wrong | echo | one is stronger
- question: "What is a precipitate?"
  answer: "An insoluble solid that forms when two solutions react, making the mixture go cloudy."
  answers: |
    main | paraphrase | a solid that appears in a liquid in a reaction
    correct | paraphrase | you mix two solutions and get bits that wont dissolve so it goes murky
    wrong | near_word | rain or snow
    contradictory | antonym | a soluble solid that disappears
    partial | extra_only | cloudy
    wrong | sibling | a gas that forms when two solutions react
    main | typo | an insoluable product
    partial | incomplete | a solid
    wrong | sibling | the liquid that goes through the filter
- question: "What is a limiting reactant?"
  answer: "The reactant that is completely used up first, which stops the reaction and decides how much product forms."
  answers: |
    main | informal | the one that runs out
    contradictory | antonym | the one thats left over
    correct | paraphrase | it all gets used so it sets the amount you can make
    wrong | misconception | a chemical you add to slow the reaction
    main | typo | gets used up furst
    wrong | echo | a reactant that limits
    wrong | misconception | the least reactive one
    partial | vague | the small one
    wrong | junk | ......
- question: "Name the two products of burning a hydrocarbon in plenty of air."
  answer: "Carbon dioxide and water"
  answers: |
    correct | terse | H2O and CO2
    partial | one_of_two | co2
    partial | one_of_two | carbon monoxide and water
    correct | typo | steam and carbon dioxid
    wrong | misconception | smoke and ash
    wrong | misconception | hydrogen and carbon
    partial | one_of_two | carbon dioxide and hydrogen
    contradictory | reversal | fuel and oxygen
    wrong | on_topic | heat and light
