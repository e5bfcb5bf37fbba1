# Model-written and model-labelled.
- question: "What is an alloy?"
  answer: "A mixture of a metal with one or more other elements. Alloys are usually harder than the pure metal; steel and brass are common examples."
  answers: |
    wrong | near_word | a country on your side in a war
    main | informal | its when you melt a metal and put some other element in with it
    wrong | sibling | an alloy is the rock that you dig up to get the metal out of
    correct | paraphrase | a metal with other elements mixed in which normaly makes it harder eg steel
    main | incomplete | an alloy is a mixture of two or more metals
    contradictory | antonym | an alloy is a pure metal with no other elements mixed in with it
    wrong | wrong_detail | it is a mixture of two or more plastics that is harder than they are on there own
    main | extra | my dads car has alloy wheels and bronze is one too, they are metals that have been mixed together to make them better
    partial | extra_only | an alloy is a material that is usually very hard and is used for lots of things
- question: "Explain why alloys are harder than pure metals."
  answer: "The atoms are different sizes, which distorts the layers so they cannot slide over each other easily. In a pure metal the identical atoms lie in regular rows."
  answers: |
    contradictory | wrong_detail | all the atoms in an alloy are the same size so they fit together really tight
    wrong | misconception | because you get the strength of both metals added together so its double
    main | typo | the diffrent size atoms distort the layers
    main | informal | the big atoms gets in the way and stop the rows slipping
    correct | paraphrase | pure metal has neat rows but different sized atoms mess up the layers so they cant slide
    partial | vague | alloys are harder than pure metals because they have more than one thing in them
    wrong | misconception | they have been frozen
    contradictory | antonym | the atoms are different sizes so the layers can slide over each other more easily
    main | incomplete | alloys are harder than pure metals because the layers cant slide
- question: "What is meant by the tensile strength of a material?"
  answer: "How much pulling force it can stand before it breaks."
  answers: |
    main | informal | how good it is at not ripping when you tug it
    partial | vague | how good a material it is
    correct | typo | the most streching force it can take with out braking
    main | extra | we hung weights on cotton and wool and fishing line and put a box under to save our feet and it is the load it holds before it breaks
    correct | paraphrase | tensile strength is how hard you can pull it before it snaps
    wrong | wrong_detail | how much heat it can stand befor it melts
    contradictory | antonym | the tensile strength of a material is how much squashing force it can stand when you put heavy things on top of it before it gets crushed
    wrong | sibling | it is how difficult it is to scratch the surface with a nail
    partial | vague | tensile strength is something to do with putting forces on a material
- question: "What is meant by a brittle material?"
  answer: "One that snaps or shatters rather than bending. A brittle material may still be hard and strong; glass and cast iron are examples."
  answers: |
    wrong | near_word | its got bristles
    main | incomplete | a brittle material is one that shatters easily
    correct | paraphrase | it cracks instead of bending even tho it can be hard like glass
    partial | extra_only | a brittle material is a material that can be hard and strong such as cast iron
    main | extra | biscuits are brittle and so are plates because they brake into bits when they get hit
    wrong | sibling | a material that goes back to its shape after you have streched it
    wrong | misconception | it means that the surface is all rough and scratchy when you feel it
    main | informal | if you drop it or try and bend it it just snap
    contradictory | reversal | a brittle material is one that bends rather than snapping or shattering
- question: "Explain why metals conduct electricity."
  answer: "They have delocalised (free) electrons that can move through the structure and carry charge. The positive ions stay in fixed positions in a lattice."
  answers: |
    partial | vague | metals conduct electricity because they have got electrons in them
    main | incomplete | metals conduct electricity because they have delocalised electrons
    wrong | misconception | because they are shiny and magnetic so the electric gets attracted
    contradictory | wrong_detail | they have free protons that can move through the structure and carry charge
    correct | paraphrase | the positive ions stay put but there are free electrons that move through carrying the charge
    main | informal | some of the electrons isnt stuck to one atom so they can flow
    partial | extra_only | they are made of positive ions arranged in a lattice
    main | extra | copper is the best one for wires and all metals have a sea of electrons that can move about
    contradictory | reversal | the positive ions move through the metal and the electrons stay fixed
- question: "Why is PVC used for window frames instead of wood?"
  answer: "It does not rot, so it lasts a long time without painting. It is also cheap and easy to mould."
  answers: |
    contradictory | antonym | PVC is used for window frames instead of wood because it is biodegradable so it rots away quickly when it is left outside in the rain
    wrong | misconception | because it is transparent so you can see threw it and the light gets in
    correct | paraphrase | it wont rot or need painting and its cheap and easy to shape
    main | typo | it lasts longer and you dont have to paynt it
    main | incomplete | PVC is used for window frames because it doesnt rot
    wrong | wrong_detail | it is a good conductor so it lets the heat out of the house
    partial | vague | its better than wood
    partial | vague | PVC is used instead of wood because it is a type of plastic
    main | informal | wood go all soft and mouldy in the rain and plastic dont
- question: "Explain why graphite is soft and slippery."
  answer: "It is made of layers with only weak forces between them, so the layers slide over each other. Within a layer, each carbon atom is strongly bonded to three others."
  answers: |
    main | informal | theres hardly anything holding the sheets together so they rub off
    main | incomplete | graphite is soft and slippery because its layers can slide over each other
    partial | extra_only | in graphite each of the carbon atoms is bonded to three other carbon atoms
    wrong | misconception | graphite is slippery because it has got a lot of oil in it
    contradictory | antonym | it is made of layers with strong forces between them so they cannot slide
    main | extra | its in pencils and its a form of carbon like diamond but it has week forces between the layers
    contradictory | wrong_detail | the covalent bonds between the carbon atoms are very weak so they break
    correct | paraphrase | each carbon has 3 strong bonds in its sheet but the sheets are only weakly held so they slide
    wrong | on_topic | it conducts electricity
- question: "Explain why diamond is so hard."
  answer: "Each carbon atom is joined to four others by strong covalent bonds. This forms a rigid giant structure, which takes a great deal of energy to break."
  answers: |
    contradictory | wrong_detail | each carbon atom is joined to four others by strong ionic bonds
    correct | paraphrase | every carbon has four strong covalent bonds in a giant rigid network that needs loads of energy to brake
    wrong | misconception | because it is a type of metal that is very rare and expensive
    wrong | wrong_detail | it has very strong intermolecular forces in between its small molecules
    partial | vague | diamond is so hard because it takes a great deal of effort to break it
    main | typo | its a giant covalant latice with strong bonds
    main | informal | every atom is holding on to 4 more really tight so nothing can move
    main | incomplete | diamond is so hard because it has lots of strong covalent bonds
    wrong | on_topic | they put it on drills
- question: "What is an ore?"
  answer: "A rock that contains enough metal (or metal compound) to be worth extracting. Haematite is an ore of iron and bauxite is an ore of aluminium."
  answers: |
    contradictory | negation | a rock that has no metal in it so it gets thrown away
    main | extra | you get them in minecraft and you have to smelt them, its rock containing a metal compound
    main | incomplete | an ore is a rock that has metal in it
    wrong | near_word | what you row a boat with
    partial | vague | an ore is a type of rock that is found underground such as haematite
    wrong | sibling | it is the pure metal that comes out of the bottom of the furnace
    correct | paraphrase | a rock with enough metal in that its worth the money getting it out like bauxite
    wrong | wrong_detail | an ore is a rock that contains enough oil to be worth extracting
    main | informal | its the stone they mine to get iron and stuff out of
- question: "Why can't aluminium be extracted by heating its oxide with carbon?"
  answer: "Aluminium is more reactive than carbon, so carbon cannot take the oxygen from it. Electrolysis has to be used instead, which needs a lot of energy."
  answers: |
    main | informal | carbon is lower down the reactivity series so it cant push it out
    correct | paraphrase | its more reactive than carbon so carbon cant remove the oxygen and you need electrolisis which uses lots of energy
    wrong | misconception | the aluminium would melt and the carbon would make it go all black and dirty
    main | incomplete | it cant be extracted with carbon because aluminium is more reactive
    main | typo | carbon isnt reactive enuff to displace it
    contradictory | reversal | aluminium is less reactive than carbon so carbon cannot take the oxygen from it
    wrong | misconception | it doesnt have an oxide
    wrong | wrong_detail | aluminium is more dense than carbon so it sinks
    partial | extra_only | because you have to use electrolysis instead which needs a lot of energy
- question: "Describe how painting stops iron from rusting."
  answer: "The paint forms a barrier that keeps out oxygen and water."
  answers: |
    wrong | wrong_detail | the paint forms a barrier that keeps out sunlight and heat
    correct | paraphrase | painting covers the iron so that water and oxygen cant reach it
    contradictory | antonym | the paint holds the water and oxygen in next to the iron
    wrong | sibling | the paint is more reactive than the iron so it rusts instead
    correct | typo | its a barrior against air and moisture
    main | extra | rust is iron oxide and it is orange and flaky, if you paint the gate then the oxygen cant touch it
    wrong | misconception | it hides the rust so you cant see it
    partial | vague | painting stops the iron from rusting because it is good at protecting things
    main | informal | the rain cant get to the metal no more
- question: "What is sacrificial protection?"
  answer: "A more reactive metal is attached to iron and corrodes instead of it. Blocks of zinc or magnesium are used in this way on ships and must be replaced from time to time."
  answers: |
    contradictory | reversal | the iron corrodes so that the zinc is saved
    partial | extra_only | sacrificial protection is used on ships and has to be replaced from time to time
    wrong | sibling | it is when you cover the iron in grease so the water cant get to it
    main | incomplete | sacrificial protection is when a more reactive metal reacts instead of the iron
    wrong | near_word | killing a goat so the gods keep you safe
    correct | paraphrase | you fix a more reactive metal like zinc on so it corodes and the iron doesnt, then replace it
    main | informal | they stick zinc on the boat and the zinc get eaten away and not the boat
    contradictory | antonym | a less reactive metal is attached to the iron and corrodes instead of it
    main | typo | another metal corrodes in place of the steal
- question: "Explain why aluminium is used to build aircraft."
  answer: "It has a low density, so the plane is light and needs less fuel. It also resists corrosion and can be alloyed to make it strong."
  answers: |
    main | incomplete | aluminium is used to build aircraft because it is lightweight
    wrong | on_topic | it is used because it is a good conductor of heat and electricity
    main | informal | it dont weigh much for a metal so its easier to get off the ground
    correct | paraphrase | low density keeps the plane light and saves fuel, plus it doesnt corode and its alloys are strong
    contradictory | antonym | it has a high density so the plane is light and needs less fuel
    contradictory | misconception | because aluminium is lighter than air so it floats up
    partial | vague | aluminium is used because it has the right properties for making a plane
    main | extra | it is also used for cans and foil and it is silver and it isnt very dense
    wrong | misconception | its magnetic
- question: "What is a composite material?"
  answer: "One made from two or more different materials, combining their useful properties. Usually fibres or fragments (the reinforcement) are held in a matrix, as in fibreglass."
  answers: |
    main | incomplete | a composite is made out of two or more materials
    partial | vague | a composite material is a modern material which has very useful properties
    correct | paraphrase | different materials put together to get the best of both, like fibres set in a matrix
    wrong | sibling | a material made by baking clay in a very hot oven
    wrong | misconception | one thats been squashed
    main | typo | a reinforcment held in a matrix
    main | informal | its when you combine stuff like glass and plastic so its better than each on its own
    contradictory | number | a composite material is one that is made from a single pure material
    wrong | near_word | it is a material that rots down in the garden and is good for plants
- question: "Explain why steel rods are put inside concrete beams."
  answer: "Concrete is weak in tension, and the steel resists the stretching forces so the beam does not crack. Concrete on its own is strong only in compression."
  answers: |
    wrong | misconception | the steel rods are put inside to make the beam lighter to lift up
    wrong | misconception | so that the electricity can get to all the rooms in the bilding
    wrong | misconception | to stop the concrete rusting
    main | extra | it is called reinforced concrete and you see it on building sites, the steel gives it tensile strength
    main | informal | so when the beam gets bent and pulled it dont snap, the steel holds it
    contradictory | reversal | concrete is weak in compression and strong in tension so it needs steel
    correct | paraphrase | concrete is only good at being squashed so the steel takes the streching and stops it cracking
    main | incomplete | steel rods are put in because concrete is weak in tension
    partial | extra_only | concrete is a material which is strong when it is in compression
- question: "What is a thermal insulator?"
  answer: "A material that does not let heat pass through it easily."
  answers: |
    partial | vague | a thermal insulator is a material that has something to do with heat like wool
    main | informal | it keep hot things hot and cold things cold like a flask
    correct | paraphrase | a thermal insulator is something that heat finds it hard to travel through
    wrong | wrong_detail | a material that does not let electricity pass through it easily
    correct | typo | its a bad conducter of heat
    contradictory | negation | a thermal insulator is a material that lets heat pass through it easily
    main | extra | wool and polystyrene are good ones and we wrapped cups in them, they keep the heat in
    wrong | wrong_detail | it doesnt let water through
    wrong | misconception | it is a material that makes its own heat to warm you up
- question: "What does translucent mean?"
  answer: "Some light passes through, but it is scattered so you cannot see clearly through the material. Frosted glass and tracing paper are translucent."
  answers: |
    correct | paraphrase | light gets through but its scatterd so things look blurry like frosted glass
    contradictory | sibling | translucent means all the light passes through so you can see clearly
    wrong | wrong_detail | some water passes through
    wrong | near_word | when something glows in the dark after you turn the light off
    partial | vague | translucent is a word to describe what light does with materials like paper
    contradictory | sibling | it means that no light can pass through it at all and it makes a dark shadow
    main | informal | you can kind of see through it but its all fuzzy
    main | incomplete | translucent means it only lets some of the light through
    main | extra | our bathroom window is like it so the sun comes in but people cant see you properly
- question: "Describe how thermosetting and thermosoftening plastics differ when heated."
  answer: "Thermosoftening plastics melt and can be reshaped, but thermosetting plastics do not melt. This is because thermosets have strong cross-links between their chains."
  answers: |
    main | incomplete | thermosoftening plastics melt when heated and thermosetting plastics dont
    main | informal | the setting one stay hard and the other one goes all gooey
    main | extra | plug sockets are thermosetting so they keep their shape when hot but bottles are the other type and you can melt them again and again
    wrong | on_topic | they are both made from oil
    contradictory | reversal | thermosetting plastics melt and can be reshaped but thermosoftening plastics do not
    correct | paraphrase | softening ones melt and can be remolded but setting ones dont because there chains are cross linked
    partial | vague | they are different because one of them has a different structure between its chains
    wrong | misconception | thermosetting plastics change colour to show what the temperature is
    contradictory | wrong_detail | they both melt when they are heated but the thermosetting one takes a bit longer
- question: "What does biodegradable mean?"
  answer: "Can be broken down by microorganisms."
  answers: |
    wrong | sibling | it is made out of plants so it will never run out
    correct | paraphrase | biodegradable means that bacteria and fungi are able to break it down
    main | extra | banana skins are and crisp packets arent, it means it breaks down naturally
    correct | typo | microbes can decompoze it
    partial | vague | biodegradable means that it is better for the environment when you throw it away
    contradictory | negation | biodegradable means it cannot be broken down by microorganisms
    main | informal | it will rot away by its self if you leave it in the ground
    wrong | wrong_detail | can be broken by a hammer
    wrong | sibling | it means it can be taken to a factory and made into something new
- question: "Explain why copper is used for electrical wiring."
  answer: "It is a very good conductor of electricity. It is also ductile, so it can be drawn into thin wires that bend without snapping."
  answers: |
    main | extra | it is a orangey brown metal and people steal it from railways, it has a low resistence
    partial | vague | copper is used for electrical wiring because it is a good metal for the job
    main | incomplete | copper is used for wiring because it is a good electrical conductor
    wrong | on_topic | it goes green when its old
    correct | paraphrase | it conducts electricity really well and its ductile so makes thin bendy wires
    wrong | misconception | because it is magnetic so it pulls the electricity along the wire
    wrong | wrong_detail | copper is a very good conductor of sound
    main | informal | the electric go through it easy
    contradictory | antonym | it is used because it is a very good insulator of electricity
- question: "What is meant by ductile?"
  answer: "Able to be drawn out into a wire."
  answers: |
    main | extra | copper and gold are very ductile which is why they can make cables out of them by pulling
    correct | paraphrase | ductile means that it can be pulled out into long thin wires
    correct | typo | you can strech it in to wire
    wrong | near_word | sticky like duck tape
    wrong | near_word | ductile means that it is able to conduct electricity along a wire
    wrong | misconception | you are able to draw on it with a pen
    main | informal | it go long and thin when you pull it and doesnt snap
    partial | vague | ductile is one of the properties of metals and it is about changing them
    contradictory | antonym | it means it snaps straight away if you try to draw it into a wire
- question: "Explain why simple molecular substances have low boiling points."
  answer: "The forces between the molecules are weak, so little energy is needed to overcome them. The covalent bonds inside the molecules are strong and do not break."
  answers: |
    main | informal | the molecules is only attracted to each other a little bit so they come apart easy
    main | typo | week forces inbetween the molocules
    contradictory | misconception | the covalent bonds are weak so little energy is needed to break them
    wrong | misconception | because they are simple and simple things are easier to boil
    main | incomplete | they have low boiling points because of weak intermolecular forces
    partial | extra_only | the covalent bonds inside the molecules are strong and they dont break
    correct | paraphrase | it takes little energy to beat the weak intermolecular forces, the strong covalent bonds stay as they are
    partial | vague | they have low boiling points because they dont need much heat
    contradictory | antonym | the forces between the molecules are strong so little energy is needed
- question: "Explain why a bath towel is made of cotton rather than plastic."
  answer: "Cotton is absorbent, so it soaks up water. It is also soft against the skin, while plastic is waterproof."
  answers: |
    wrong | misconception | the cotton makes heat which boils the water off of you
    correct | paraphrase | cotton soaks up the water and is soft but plastic is warterproof
    partial | vague | cotton has better properties for making a towel
    contradictory | reversal | a bath towel is made of cotton because cotton is waterproof and plastic is absorbent so the plastic would get all soggy when you got out of the bath
    main | typo | it sokes up the wet
    main | informal | plastic wouldnt dry you it would just push the water about
    wrong | on_topic | because cotton grows on a plant in hot countrys and gets spun in to thread
    partial | extra_only | it feels nice
    main | incomplete | a towel is made of cotton because it is absorbent
- question: "What is a shape memory alloy?"
  answer: "An alloy that returns to its original shape when heated. Nitinol is an example, and is used in dental braces and spectacle frames."
  answers: |
    correct | paraphrase | a metal mix like nitinol in braces that goes back to its first shape when you warm it
    wrong | wrong_detail | it is an alloy that returns to its original colour when it is heated
    main | informal | you can bend it all up and put it in hot water and it ping back how it was
    main | incomplete | a shape memory alloy is one that can go back to its original shape
    main | typo | it retuns to its old shape with heat
    wrong | near_word | the metal they use in computers to store all of the memory
    contradictory | negation | an alloy that never returns to its original shape once it has been bent
    wrong | sibling | a foam for matresses
    partial | extra_only | a shape memory alloy is an alloy that is used in braces and glasses frames
- question: "Give two properties of ceramics."
  answer: "Any two of: hard, brittle, high melting point, electrical insulator, unreactive. Ceramics such as brick and porcelain are made by firing clay in a kiln."
  answers: |
    partial | one_of_two | one property of ceramics is that they are very hard and the other is that they are made in a kiln
    correct | paraphrase | two properties of ceramics are that they are hard and they are brittle
    contradictory | antonym | soft with a low melting point
    main | informal | they smash if you drop them and they can take loads of heat
    partial | one_of_two | they are brittle and they break easy
    contradictory | antonym | ceramics are flexible and they are good conductors of electricity
    correct | typo | they dont conduct electrisity and have a high melting point
    wrong | on_topic | two ceramics are brick and porcelain which are both made from clay
    main | extra | mugs and toilets are ceramic and they are hard to scratch and dont react with stuff
- question: "What does it mean if a material is elastic?"
  answer: "It returns to its original shape when the force is removed."
  answers: |
    correct | paraphrase | if a material is elastic it goes back to how it was when you stop pulling it
    wrong | misconception | its sticky
    partial | vague | if a material is elastic it means a force can change its shape
    contradictory | negation | an elastic material is one that you cannot stretch however hard you pull
    correct | typo | it springs back to its origanal shape after
    wrong | near_word | it means that it is made out of plastic from a factory
    contradictory | antonym | it stays in its new shape when the force is removed
    main | extra | hair bobbles and trampolines are elastic, they get longer and then shorter again on their own
    main | informal | you stretch it and let go and it ping back
- question: "What is meant by the hardness of a material?"
  answer: "How well it resists being scratched or dented. It can be tested by scratching one material with another, and is not the same as strength."
  answers: |
    partial | vague | hardness is something which you can test using another material
    wrong | near_word | how difficult it is to make
    wrong | sibling | hardness means how heavy the material is for the size of it
    wrong | wrong_detail | it is how well it resists being heated or burnt in a flame
    correct | paraphrase | how difficult it is to scrach or dent, you test it by scraping things together and its not strength
    main | informal | if you push a nail on it and it dont leave a mark its hard
    contradictory | misconception | the hardness of a material is the same as its strength
    main | incomplete | the hardness of a material is how difficult it is to scratch
    main | typo | how much it resists denting
- question: "Explain why gold is found in the ground as the metal itself."
  answer: "Gold is very unreactive, so it does not form compounds with oxygen or other elements. Most other metals are found as compounds in ores."
  answers: |
    main | informal | it dont join up with oxygen or anything so it just stays gold
    main | incomplete | gold is found as the metal itself because it is unreactive
    contradictory | antonym | gold is very reactive so it does not stay in compounds
    wrong | misconception | its heavy so it sank
    main | extra | people used to pan for it in rivers and it is right near the bottom of the reactivity series
    partial | extra_only | most of the other metals are found as compounds in their ores
    wrong | on_topic | it is found like that because gold is very rare and worth a lot of money
    wrong | misconception | because pirates and romans buried it there a long time ago
    correct | paraphrase | its so unreactive it doesnt make compounds, unlike most metals which are in ores
- question: "What is corrosion?"
  answer: "The gradual destruction of a metal by reaction with substances in its surroundings. Rusting of iron, which needs both oxygen and water, is the best-known example."
  answers: |
    main | extra | old cars and ships get it and it costs a lot to fix, chemicals in the enviroment attack the metal
    partial | vague | corrosion is something bad that happens to metals when they get old
    wrong | near_word | when two cars crash
    contradictory | antonym | the gradual strengthening of a metal by reaction with its surroundings
    correct | paraphrase | a metal slowly being ruined by reacting with things round it like iron rusting in air and water
    main | informal | the metal get eaten away by the air and rain
    wrong | misconception | it is when a metal gets so hot that it melts and loses its shape
    wrong | near_word | corrosion is the gradual wearing away of cliffs by the waves hitting them
    main | incomplete | corrosion is when a metal reacts with oxygen and wears away
- question: "Describe how paper chromatography separates the dyes in an ink."
  answer: "The dyes have different solubilities, so the solvent carries them different distances up the paper. The most soluble dye travels furthest."
  answers: |
    main | typo | each die has a diffrent solubility
    partial | vague | you put a dot of ink on the paper and it separates into all the colours
    main | informal | the water goes up and some colours dissolve better so they get took further
    main | incomplete | it separates them because the dyes travel up the paper at different speeds
    contradictory | antonym | the least soluble dye is carried furthest up the paper by the solvent
    wrong | sibling | the big lumps stay in the funnel
    wrong | misconception | the paper reacts with the ink and makes new colours that werent there before
    wrong | wrong_detail | the dyes have different boiling points so they go different distances
    correct | paraphrase | the solvent takes each dye a different distance as some are more soluable and those go highest
- question: "Explain how filtering separates a solid from a liquid."
  answer: "The filter paper has tiny holes that let the liquid through but are too small for the pieces of solid. The solid left behind is the residue and the liquid is the filtrate."
  answers: |
    wrong | sibling | you heat it up until the liquid has all gone and the solid is left behind
    wrong | misconception | the paper is magnetic
    contradictory | reversal | the holes let the solid through but they are too small for the liquid
    partial | extra_only | when you filter you end up with one thing called the residue and one called the filtrate
    wrong | misconception | the filter paper dissolves the solid so only the liquid is left
    main | extra | you fold the paper into a cone and put it in a funnel and the water drips threw and the sand gets caught
    main | informal | the bits are to big for the holes so they get stuck
    correct | paraphrase | the liquid (filtrate) fits through the tiny holes but the solid is too big and stays as the residue
    main | incomplete | filtering works because the liquid goes through the paper and the solid cant
- question: "What is a synthetic material?"
  answer: "One that is made by people using chemical reactions, e.g. nylon."
  answers: |
    correct | paraphrase | a synthetic material is one that humans make with chemical reactions
    wrong | misconception | it is a material that feels really soft and smooth on your skin
    main | terse | its man made
    main | informal | it dont come from nature its made in a factory
    wrong | near_word | a material that plants make when they are in the sunlight
    partial | vague | a synthetic material is a kind of material that clothes can be made of
    correct | typo | its man made from chemicles like nylon
    contradictory | antonym | a synthetic material is one that comes straight from plants or animals like wool
    wrong | sibling | one thats been used before
- question: "Why is stainless steel used for cutlery?"
  answer: "It does not rust, even though it is often wet. It is an alloy of iron with chromium and nickel, and is also hard and easy to clean."
  answers: |
    main | informal | you can keep washing it and it dont go all brown and flaky
    wrong | misconception | it adds iron to your food
    partial | extra_only | stainless steel is used because it is an alloy of iron with chromium and nickel
    main | typo | it resists corosion
    contradictory | antonym | it is used for cutlery because it rusts quickly when it gets wet
    wrong | misconception | stainless steel is soft and bendy so it doesnt hurt your mouth
    main | incomplete | stainless steel is used for cutlery because it doesnt rust
    wrong | on_topic | because it is a good conductor so the heat goes up the handle
    correct | paraphrase | its iron with chromium and nickel so it wont rust when wet and its hard and cleans easy
- question: "What is graphene?"
  answer: "A single layer of graphite, one carbon atom thick. The atoms are arranged in hexagons, and it is very strong and an excellent conductor."
  answers: |
    contradictory | number | it is thousands of layers of carbon stacked up on top of each other
    wrong | sibling | a hollow ball made out of sixty carbon atoms like a football
    correct | paraphrase | one atom thick sheet of carbon hexagons thats really strong and conducts well
    main | informal | its a flat sheet of carbon thats only 1 atom thin
    wrong | wrong_detail | graphene is a single layer of silicon one atom thick
    main | incomplete | graphene is a single layer of graphite
    partial | extra_only | graphene is a new material that is very strong and an excellent conductor
    main | extra | they discovered it in manchester using sellotape and it is just one layer of carbon atoms
    wrong | near_word | paper with squares on for graphs
- question: "Explain why bridges are built with small gaps in the roadway."
  answer: "The materials expand in hot weather. The gaps give them room to do so, which stops the bridge from buckling or cracking."
  answers: |
    main | informal | in summer the metal get bigger and it needs somewhere to go
    wrong | misconception | to let the wind through
    contradictory | antonym | the materials expand in cold weather and shrink in hot weather
    wrong | misconception | so the cars know to slow down when they go over the bumps
    partial | vague | the gaps are there because of the weather and to keep the bridge safe
    main | extra | when things are heated the particles vibrate more and take up more room so the road gets longer and would bend without them
    main | incomplete | bridges have gaps so there is room for them to expand
    wrong | misconception | bridges are built with gaps so that they dont have to use as much concrete
    correct | paraphrase | it expands when its hot and the gaps give it space so it doesnt buckle
- question: "What is meant by a flammable material?"
  answer: "One that catches fire easily."
  answers: |
    main | informal | if you put it near a flame it burns
    main | extra | petrol and hairspray have the red diamond sign on and it means they can go up in flames
    wrong | misconception | one that you can use to put out flames like a fire blanket
    correct | typo | it will catch alite realy easily
    partial | vague | a flammable material is a dangerous one that has a warning sign on it
    wrong | near_word | you can blow it up with air
    wrong | sibling | it is a material that will burn your skin if you spill it on you
    contradictory | negation | a flammable material is one that does not catch fire easily
    correct | paraphrase | a flammable material is a material that is easy to set on fire
- question: "Why is a wool jumper good at keeping you warm?"
  answer: "The fibres trap air, which is a poor conductor, so less heat escapes from your body. The jumper does not produce any heat itself."
  answers: |
    wrong | echo | because wool is a warm material to wear
    wrong | misconception | it still has the warmth from the sheep in it
    main | incomplete | a wool jumper keeps you warm because it is a good insulator
    main | extra | wool comes from sheep and they need it on the hills, it has lots of little pockets of trapped air
    correct | paraphrase | it doesnt make heat, it traps air which conducts badly so you loose less body heat
    contradictory | misconception | the wool produces heat and passes it into your body
    contradictory | antonym | the fibres trap air which is a good conductor of heat
    main | informal | it stop your body heat from getting out
    partial | vague | a wool jumper is good at keeping you warm because it is nice and fluffy
- question: "Describe how glass is made."
  answer: "Sand is heated until it melts and is then cooled. Limestone and sodium carbonate are usually added, to make soda-lime glass."
  answers: |
    main | informal | they get sand really really hot till its runny and then it set
    partial | extra_only | glass is made by adding some limestone to the other ingredients
    wrong | misconception | its dug up in sheets
    main | incomplete | glass is made by melting sand
    wrong | wrong_detail | glass is made when clay is heated until it is hard and is then cooled
    wrong | wrong_detail | you melt crude oil and pour it in a flat tray
    correct | paraphrase | you melt sand with limestone and sodium carbonate and let it cool
    main | extra | I saw a man blowing it on holiday and it was orange, it is sand and some other things heated in a furnace
    wrong | misconception | it is made by freezing water until it goes so hard it cant melt
- question: "What is electroplating?"
  answer: "Using electrolysis to coat an object with a thin layer of metal. It is done to improve the object's appearance or to protect it from corrosion."
  answers: |
    wrong | wrong_detail | electroplating is using electricity to coat an object with a thin layer of plastic
    wrong | sibling | joining metals by melting them
    contradictory | antonym | using electrolysis to strip the layer of metal off an object
    correct | paraphrase | putting a thin metal coat on something by electrolisis so it looks nice or doesnt corrode
    main | incomplete | electroplating is covering something in metal using electricity
    wrong | near_word | it is a plate that you plug in to keep your dinner hot
    main | extra | cheap jewellery isnt gold all the way through because they use electrolysis to put gold on the outside
    partial | extra_only | electroplating is done to improve the appearance of an object or to protect it
    main | informal | you put a spoon in the solution and turn the current on and it get a layer of silver
