# Model-written and model-labelled.
- question: "What is an element?"
  answer: "A substance made of only one type of atom. It cannot be broken down chemically, and all are listed in the periodic table."
  answers: |
    main | informal | all its atoms are the same kind
    correct | paraphrase | just one sort of atom so you cant split it into anything simpler
    contradictory | sibling | two or more types of atom joined
    wrong | near_word | something made of only one atom
    wrong | misconception | earth air fire and water
    main | typo | one tipe of attom
    partial | example | like oxygen
    wrong | near_word | made of one type of molecule
    wrong | on_topic | the bit in the kettle that gets hot
- question: "How is a compound different from a mixture?"
  answer: "In a compound the elements are chemically bonded in fixed proportions. In a mixture the substances are not bonded, so they are easily separated."
  answers: |
    main | paraphrase | compounds are chemically joined and mixtures arent
    contradictory | reversal | mixtures are bonded and compounds are just together
    correct | paraphrase | a compound has set amounts bonded together, a mixture is only jumbled up so you can split it easily
    main | typo | you can seperate a mixture easy but a compound needs a reaction
    wrong | misconception | compounds are solid and mixtures are liquid
    wrong | misconception | a compound has 2 things and a mixture has 3 or more
    partial | vague | one is more together
    contradictory | negation | both are chemically bonded
    partial | incomplete | a compound has different elements in
    contradictory | reversal | in a mixture the elements are chemically bonded in fixed amounts but in a compound they are only next to each other
- question: "Why does an atom have no overall charge?"
  answer: "It has equal numbers of protons and electrons, so the positive and negative charges cancel."
  answers: |
    main | terse | protons = electrons
    contradictory | wrong_detail | same number of protons and neutrons
    correct | paraphrase | theres as many plus protons as minus electrons so it adds to zero
    wrong | misconception | because neutrons are neutral
    main | typo | the + and - cancell out
    partial | incomplete | it has protons and electrons
    wrong | echo | its neutral
    contradictory | antonym | it has more protons than electrons
    wrong | misconception | its too small to hold any electricity
    wrong | misconception | its outer shell is full
    wrong | misconception | an atom has no overall charge because the neutrons in the nucleus neutralise the protons and the electrons
- question: "What are isotopes?"
  answer: "Atoms of the same element with the same number of protons but different numbers of neutrons, e.g. carbon-12 and carbon-14."
  answers: |
    correct | terse | same protons different neutrons
    contradictory | reversal | same neutrons different protons
    main | paraphrase | same element but a different mass number
    wrong | sibling | atoms that have lost or gained electrons
    partial | extra_only | carbon 14
    correct | typo | versions of an element with more or less nutrons
    partial | vague | different types of an atom
    contradictory | wrong_detail | same element with different numbers of electrons
    wrong | sibling | same formula but a different structure
    partial | incomplete | they have the same number of protons
    contradictory | wrong_detail | atoms of the same element that have the same number of neutrons and electrons but a diffrent number of protons
- question: "What does the atomic number of an element tell you?"
  answer: "The number of protons in the nucleus (which equals the number of electrons in a neutral atom)."
  answers: |
    main | terse | how many protons
    contradictory | sibling | protons plus neutrons
    wrong | sibling | how many neutrons
    correct | paraphrase | the amount of protons and thats also how many electrons its got
    main | typo | number of protones
    wrong | misconception | how many atoms there are
    wrong | misconception | the order it was discoverd in
    wrong | sibling | how heavy it is
    contradictory | guesses | protons or neutrons or mass
- question: "Where is nearly all the mass of an atom?"
  answer: "In the nucleus, because protons and neutrons are far heavier than electrons."
  answers: |
    main | typo | nucleas
    main | informal | in the middle
    contradictory | antonym | in the shells
    correct | paraphrase | the centre, as electrons weigh almost nothing next to protons and neutrons
    contradictory | misconception | spread evenly all through it
    main | paraphrase | in the protons and neutrons
    contradictory | antonym | in the electrons because they are heavier than protons
    partial | vague | inside it
    wrong | on_topic | in the cytoplasm
- question: "Why do elements in the same group react in similar ways?"
  answer: "They have the same number of electrons in their outer shell."
  answers: |
    correct | terse | same outer electrons
    contradictory | wrong_detail | same number of shells
    partial | incomplete | same number of electrons
    correct | typo | they have equal valance electrons
    wrong | echo | they are in the same column
    wrong | wrong_detail | same number of protons
    correct | example | like group 1 all have one on the outside ring
    wrong | misconception | they are all metals and weigh about the same
    contradictory | antonym | they have different numbers of electrons in their outer shell
- question: "Why are the noble gases unreactive?"
  answer: "They have a full outer shell of electrons, which is stable, so they do not need to gain, lose or share any."
  answers: |
    main | terse | full outer shell
    correct | paraphrase | their last shell is complete so no need to swap or share electrons
    contradictory | antonym | they have no electrons
    wrong | misconception | because they are gases
    main | typo | they allready have 8 on the outside
    wrong | on_topic | they are in group 0
    contradictory | number | they have one electron in the outer shell
    partial | vague | they are happy how they are
    wrong | misconception | they are too rare and posh to mix
    main | informal | dont need to gain or lose electrons
    correct | terse | stable full outer shell
- question: "Why is potassium more reactive than lithium?"
  answer: "Its outer electron is further from the nucleus and more shielded, so it is less strongly attracted and more easily lost."
  answers: |
    main | paraphrase | it loses its electron easier
    correct | paraphrase | more shells so the nucleus has a weaker hold on the outside electron and it goes easily
    contradictory | antonym | its outer electron is closer to the nucleus
    contradictory | antonym | it gains an electron more easily
    main | typo | outer electron is futher away so less atraction
    partial | incomplete | its lower down the group
    wrong | misconception | it has more electrons in its outer shell
    wrong | on_topic | it burns with a lilac flame
    partial | incomplete | its bigger
    wrong | on_topic | potassium is more reactive because when you put it in water it catches fire straight away and lithium only fizzes
- question: "How does a sodium atom become a sodium ion?"
  answer: "It loses its one outer electron, leaving a full shell and a 1+ charge."
  answers: |
    main | terse | loses an electron
    contradictory | antonym | gains an electron
    contradictory | wrong_detail | gains a proton
    correct | paraphrase | gives away the single outside electron so its +1 with a complete shell
    contradictory | number | loses two electrons
    partial | extra_only | it gets a charge
    main | typo | it gives 1 electon to chlorine
    contradictory | self_contradiction | loses an electron and becomes negative
    wrong | sibling | it shares electrons
    partial | vague | the electrons change
    correct | terse | loses one electron, becomes 1+
- question: "What is a covalent bond?"
  answer: "A shared pair of electrons between two atoms, usually non-metals."
  answers: |
    main | terse | sharing electrons
    contradictory | sibling | one atom gives electrons to another
    partial | extra_only | between non metals
    correct | paraphrase | two atoms each put in an electron and they both use the pair
    wrong | near_word | shared protons
    main | typo | when atoms shair there electrons
    wrong | sibling | attraction between positive and negative ions
    partial | vague | when atoms join
    contradictory | self_contradiction | metals sharing electrons by transferring them
    correct | terse | shared electron pair
- question: "Why does molten salt conduct electricity when solid salt does not?"
  answer: "When molten, the ions are free to move and carry charge. In the solid they are fixed in place."
  answers: |
    main | terse | ions can move
    contradictory | misconception | the electrons are free to move
    correct | paraphrase | melting lets the ions flow but in a solid theyre stuck
    wrong | misconception | liquids always conduct
    main | typo | the irons arent locked in the lattice anymore
    partial | vague | things can move
    wrong | misconception | heat turns into electricity
    contradictory | reversal | in the solid the ions move and in the liquid they are fixed
    wrong | misconception | it has water in it when its melted
    contradictory | misconception | when its molten the delocalised electrons are free to move and carry the charge but in the solid they are fixed
- question: "Why are metals good conductors of electricity?"
  answer: "They have delocalised electrons, which are free to move through the structure and carry charge."
  answers: |
    main | terse | free electrons
    correct | paraphrase | a sea of electrons can flow through it taking the charge along
    contradictory | wrong_detail | the positive ions move through it and carry charge
    partial | incomplete | they have electrons
    main | typo | delocalized electrons
    wrong | on_topic | they are shiny and hard
    wrong | misconception | they are magnetic
    contradictory | negation | their electrons are fixed in place
    wrong | echo | electricity goes through them easy
    correct | terse | delocalised electrons carry charge
- question: "Why is an alloy harder than a pure metal?"
  answer: "Atoms of different sizes distort the layers, so the layers cannot slide over each other so easily."
  answers: |
    main | paraphrase | the layers cant slide
    correct | paraphrase | bigger atoms mess up the rows and stop them slipping
    contradictory | antonym | the layers slide more easily
    partial | incomplete | its a mix of metals
    wrong | misconception | two metals are twice as strong as one
    main | typo | diffrent size atoms disrupt the pattern
    wrong | misconception | it has covalent bonds
    contradictory | wrong_detail | all the atoms are the same size so they lock
    wrong | on_topic | its used for car wheels
    main | extra | in a pure metal the rows can slip over each other but in an alloy they get stuck, like in steel
- question: "Why is graphite soft and slippery?"
  answer: "Its carbon atoms are in layers with only weak forces between them, so the layers slide over each other."
  answers: |
    main | terse | layers slide
    correct | paraphrase | its sheets are barely held together so they slip off
    contradictory | wrong_detail | its covalent bonds are weak
    partial | extra_only | its made of carbon
    main | typo | week forces between the layers
    wrong | sibling | it has delocalised electrons
    wrong | misconception | it has oil in it
    contradictory | antonym | strong bonds between the layers
    wrong | on_topic | its in pencils
    partial | incomplete | it has layers
    correct | terse | weakly held layers slide
- question: "Why is diamond so hard?"
  answer: "Each carbon atom forms four strong covalent bonds in a rigid giant structure."
  answers: |
    main | paraphrase | lots of strong covalent bonds
    correct | paraphrase | every carbon is tightly bonded to 4 others in a huge network
    contradictory | number | each carbon has three bonds in layers
    contradictory | wrong_detail | strong ionic bonds
    partial | extra_only | its carbon
    main | typo | all the atoms are joined to four more in a giant latice
    wrong | on_topic | it is used on drills
    contradictory | misconception | strong intermolecular forces
    wrong | echo | you cant scratch it
- question: "Why does methane have a low boiling point?"
  answer: "It is made of small molecules with weak intermolecular forces, which need little energy to overcome. The covalent bonds do not break."
  answers: |
    main | terse | weak intermolecular forces
    contradictory | misconception | weak covalent bonds that break easily
    correct | paraphrase | the little molecules hardly attract each other so not much heat is needed, the bonds inside stay
    partial | extra_only | the covalent bonds dont break
    main | typo | forces betwen molecules are week
    wrong | echo | its a gas
    wrong | on_topic | its flammable
    contradictory | antonym | strong forces between the molecules
    partial | incomplete | doesnt need much energy
    contradictory | misconception | its a small molecule so the covalent bonds between the carbon and hydrogen are weak and dont need much energy to break
- question: "Why did Mendeleev leave gaps in his periodic table?"
  answer: "For elements that had not yet been discovered, so that known elements with similar properties stayed in the same group."
  answers: |
    main | terse | undiscovered elements
    correct | paraphrase | he knew some hadnt been found yet and it kept alike ones in the same column
    wrong | misconception | he ran out of time
    main | typo | for ones that wernt found yet
    wrong | misconception | to separate metals from non metals
    wrong | on_topic | to make it look neat
    contradictory | antonym | for elements that had already been discovered but he forgot
    partial | vague | for later
    main | informal | he predicted there were more to come
    wrong | misconception | he left gaps so that it would be easier to read and so all the rows came out the same lenth
- question: "Most alpha particles went straight through the gold foil. What did this show about atoms?"
  answer: "Atoms are mostly empty space (so the plum pudding model was wrong)."
  answers: |
    main | terse | mostly empty
    correct | paraphrase | theres nearly nothing in them so its not like a plum pudding
    wrong | sibling | the nucleus is positive
    contradictory | antonym | atoms are solid all the way through
    main | typo | its mainly just spase
    wrong | misconception | the foil had holes in
    partial | extra_only | plum pudding was wrong
    wrong | sibling | electrons go round in shells
    wrong | echo | alpha can go through gold
    wrong | sibling | it showed that there is a tiny positive nucleus in the middle which pushes the alpha particles back
- question: "Describe the plum pudding model."
  answer: "The atom is a ball of positive charge with negative electrons embedded in it. It was proposed by J. J. Thomson."
  answers: |
    correct | informal | a positive blob with electrons dotted through it
    contradictory | reversal | a negative ball with positive bits in it
    partial | extra_only | thomson came up with it
    wrong | sibling | a nucleus with electrons orbiting
    correct | typo | electrons stuck in a posative sphere
    partial | vague | a ball with bits in
    wrong | sibling | a solid ball that cant be split
    wrong | on_topic | a christmas cake with raisins
    contradictory | wrong_detail | ball of positive charge with neutrons embedded in it
- question: "Give the charges on a proton and on an electron."
  answer: "Proton +1, electron −1"
  answers: |
    correct | paraphrase | protons positive electrons negative
    contradictory | reversal | proton -1 electron +1
    partial | one_of_two | proton is positive
    correct | reorder | electron minus, proton plus
    partial | one_of_two | proton positive electron neutral
    correct | typo | p is posative and e is negitive
    wrong | sibling | 1 and almost 0
    contradictory | wrong_detail | both neutral
    partial | vague | they are opposite
- question: "In electrolysis, why do metal ions move to the cathode?"
  answer: "Metal ions are positive and the cathode is negative; opposite charges attract."
  answers: |
    main | terse | opposites attract
    correct | paraphrase | they are + so they get pulled to the - electrode
    contradictory | reversal | they are negative and the cathode is positive
    wrong | misconception | the cathode is magnetic
    main | typo | there posative and its negitive
    wrong | misconception | they are heavy so they sink to it
    contradictory | antonym | like charges attract
    partial | vague | they are attracted
    wrong | on_topic | so you can collect the metal
- question: "Why is aluminium oxide dissolved in cryolite before electrolysis?"
  answer: "It lowers the melting point, which saves energy and money."
  answers: |
    main | paraphrase | so it melts at a lower temp
    contradictory | antonym | raises the melting point
    correct | paraphrase | you dont have to get it as hot so its cheaper
    wrong | misconception | its a catalyst
    main | typo | less enegy needed to melt it
    wrong | misconception | to clean the dirt off
    wrong | near_word | it lowers the boiling point of the aluminium
    partial | vague | it makes it easier
    wrong | misconception | cryolite freezes it
    correct | terse | lower melting point, saves energy
- question: "Why do the carbon anodes need replacing when aluminium is extracted?"
  answer: "Oxygen forms at the anodes and reacts with the hot carbon to make carbon dioxide, so they burn away."
  answers: |
    main | paraphrase | they react with oxygen
    correct | paraphrase | the o2 made there turns them into co2
    wrong | misconception | they melt
    partial | incomplete | they wear out
    main | typo | they get oxidised and burn a way
    wrong | misconception | they get covered in aluminium
    wrong | misconception | they run out of charge like a battery
    contradictory | wrong_detail | they react with the aluminium to make carbon dioxide
    wrong | misconception | they go rusty
- question: "Chlorine water is added to potassium bromide solution. Why does it turn orange?"
  answer: "Chlorine is more reactive than bromine, so it displaces it. The bromine released is orange."
  answers: |
    main | paraphrase | bromine gets displaced
    correct | paraphrase | chlorine is more reactive and pushes out the bromine which is that colour
    contradictory | reversal | bromine is more reactive so it displaces chlorine
    wrong | misconception | chlorine is orange
    main | typo | it makes bromeen
    wrong | misconception | the potassium rusts
    partial | vague | a reaction happens
    wrong | misconception | it turns acidic like on universal indicator
    contradictory | wrong_detail | chlorine displaces the potassium
- question: "Give two typical physical properties of metals."
  answer: "Any two of: conduct heat, conduct electricity, shiny, malleable, ductile, high melting point, dense, sonorous."
  answers: |
    correct | terse | shiny, conducts
    partial | one_of_two | shiny
    correct | informal | you can hammer them into shape and they ring when hit
    contradictory | antonym | dull and brittle
    partial | one_of_two | malleable and see through
    correct | typo | high melting point and ducktile
    wrong | example | iron and copper
    wrong | on_topic | they react with acid and rust
    partial | one_of_two | shiny and reflective
- question: "What does malleable mean?"
  answer: "Can be hammered or bent into shape without breaking, because the layers of atoms slide."
  answers: |
    main | informal | you can bash it into shapes
    contradictory | antonym | it shatters when you hit it
    wrong | sibling | can be pulled into wires
    correct | paraphrase | it bends rather than snapping as the rows of atoms slip along
    main | typo | shapeable without braking
    wrong | near_word | it can be melted
    partial | extra_only | it has layers of atoms
    wrong | sibling | makes a ringing noise
    partial | example | like gold
- question: "What is a polymer?"
  answer: "A very long molecule made by joining many small repeating units (monomers), e.g. poly(ethene)."
  answers: |
    correct | informal | a long chain of the same little molecules linked up
    main | terse | lots of monomers joined
    contradictory | reversal | a small unit that joins to make a monomer
    partial | example | plastic
    correct | typo | big molecule made of repeeting bits
    wrong | near_word | a shape with many sides
    partial | incomplete | a molecule
    wrong | sibling | a mixture of metals
    wrong | on_topic | its bad for turtles
- question: "How does an alkene differ from an alkane?"
  answer: "An alkene has a carbon-carbon double bond (it is unsaturated); an alkane has only single bonds."
  answers: |
    main | terse | it has a double bond
    contradictory | reversal | alkanes have the double bond
    main | typo | alkenes are unsaterated
    correct | paraphrase | alkenes have C=C and alkanes are all C-C
    wrong | on_topic | one has an e and one has an a
    contradictory | wrong_detail | alkenes contain oxygen
    partial | vague | different bonds
    contradictory | antonym | alkenes are saturated
    wrong | misconception | alkenes are longer
- question: "What is a hydrocarbon?"
  answer: "A compound made of hydrogen and carbon only."
  answers: |
    correct | paraphrase | its just got C and H atoms in it
    contradictory | wrong_detail | a mixture of hydrogen and carbon
    contradictory | wrong_detail | carbon hydrogen and oxygen
    correct | typo | molecule with nothing but hidrogen and carbon
    wrong | misconception | water and carbon
    partial | example | petrol
    wrong | near_word | food like pasta that gives energy
    partial | incomplete | something with carbon in
    contradictory | negation | a compound with no carbon only hydrogen
- question: "Why are nanoparticles good catalysts?"
  answer: "They have a very high surface area to volume ratio, so only a small amount is needed."
  answers: |
    main | terse | huge surface area
    correct | paraphrase | loads of surface for their size so you dont need much
    contradictory | reversal | high volume to surface area ratio
    partial | incomplete | they are tiny
    partial | extra_only | you only need a bit
    main | typo | big SA:V raitio
    wrong | misconception | they are little robots
    wrong | misconception | they move really fast and heat it up
    wrong | echo | they speed up reactions well
- question: "What does the period number of an element tell you about its atoms?"
  answer: "How many electron shells are occupied."
  answers: |
    correct | terse | number of shells
    contradictory | sibling | number of outer electrons
    correct | informal | how many rings it has
    wrong | sibling | how many protons
    correct | typo | the amount of energy levals
    wrong | misconception | what time period it was found in
    wrong | echo | what row its in
    partial | vague | about the electrons
    wrong | misconception | how long it lasts
- question: "What is an ion?"
  answer: "An atom or group of atoms that has gained or lost electrons and so has an electric charge."
  answers: |
    main | terse | a charged atom
    correct | paraphrase | atom thats + or - because electrons were added or taken
    main | typo | an atom thats lost or gaind electrons
    contradictory | wrong_detail | an atom that has gained or lost protons
    wrong | near_word | a magnetic metal
    wrong | sibling | an atom with extra neutrons
    contradictory | negation | an atom with no charge
    partial | incomplete | a particle
    wrong | on_topic | its in ionic bonds
- question: "What holds the particles together in a metal?"
  answer: "Metallic bonding: the electrostatic attraction between positive ions and a sea of delocalised electrons."
  answers: |
    main | typo | metalic bonds
    correct | paraphrase | the + ions are attracted to the free electrons round them
    contradictory | sibling | attraction between positive and negative ions
    wrong | misconception | magnetism
    wrong | sibling | covalent bonds
    main | informal | the sea of electrons acts like glue for the ions
    partial | vague | strong forces
    contradictory | reversal | negative ions in a sea of protons
    wrong | misconception | welding
- question: "Why is argon used inside filament light bulbs?"
  answer: "It is inert, so the hot filament does not react and burn away as it would in air."
  answers: |
    main | terse | its unreactive
    correct | paraphrase | it wont react with the wire like oxygen would so it doesnt burn out
    wrong | misconception | it glows
    contradictory | antonym | it reacts with the filament to make light
    main | typo | stops the filiment burning
    wrong | misconception | it conducts the electricity
    wrong | on_topic | its cheap and see through
    partial | incomplete | its a gas in group 0
    wrong | misconception | its lighter than air
    correct | terse | inert so filament wont burn
- question: "What is one mole of a substance?"
  answer: "The amount that contains 6.02 × 10^23 particles (the Avogadro constant). Its mass in grams equals the relative formula mass."
  answers: |
    main | terse | 6.02x10^23 particles
    main | typo | avagadros number of atoms
    contradictory | number | 6.02x10^-23 particles
    correct | paraphrase | about 6 x 10^23 of them, which weighs the Mr in grams
    wrong | near_word | one molecule
    wrong | misconception | 1 gram of it
    partial | vague | an amount
    main | paraphrase | its Mr weighed out in grams
    wrong | junk | a furry thing that digs lol
