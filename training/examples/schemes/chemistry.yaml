# Model-written and model-labelled.
- question: "Describe what happens when sodium reacts with chlorine to form an ionic compound. Give three points."
  marks: 3
  points:
    - "A sodium atom loses one electron."
    - "A chlorine atom gains one electron."
    - "Sodium becomes a positive ion."
    - "Chlorine becomes a negative ion."
    - "Both ions have full outer shells."
    - "The oppositely charged ions attract each other."
  answers: |
    ++---- | paraphrase | sodium hands its one outside electron over to the chlorine and you get salt like you put on chips
    ------ | on_topic | Sodium is in group 1 and is very reactive and chlorine is in group 7 and is a poisonous green gas. Together they make sodium chloride.
    xx---- | reversal | the chlorine gives an electron to the sodium and they are ionic bonded
    --+++- | paraphrase | You end up with Na+ and Cl- and they've both got 8 in the outer shell now.
    ------ | muddled | the ions share there protons so that the shells are ionic and the electrons become a positive negative molecule
    -----+ | incomplete | the plus and the minus pull together like magnets making a lattice
    +-x--- | mixed | Sodium looses a electron so it turns negative because its lost something.
    ----+- | long | All atoms want to be like the noble gases because they are stable and dont react with anything. When sodium and chlorine react there is a bright yellow flame and white smoke. You can draw it with a dot and cross diagram where one has dots and one has crosses and you put square brackets round. After the reaction both of the ions have got a complete outer shell so they are happy. This is called ionic bonding and it happens between a metal and a non metal, the other types are covalent and metallic.
- question: "Describe how crude oil is separated by fractional distillation. Give three points."
  marks: 3
  points:
    - "The oil is heated until it vaporises."
    - "The column is hot at the bottom and cooler at the top."
    - "The vapours rise up the column."
    - "Each fraction condenses when it cools below its boiling point."
    - "Small molecules are collected near the top."
    - "Large molecules are collected near the bottom."
  answers: |
    ------ | on_topic | Crude oil is made from dead plankton over millions of years and you can get petrol, diesel and bitumen out of it, it is non renewable.
    +----- | incomplete | they boil it so it turns to gas and it goes in a big tower and gets split in to fractions
    -+++-- | paraphrase | The gases float upwards, it gets colder the higher they go, and each turns back to liquid at its own boiling point.
    -x--xx | reversal | its hottest at the top, the long chains come out the top and the short ones come out at the bottom
    ------ | keywords | evaporation, boiling points, column, hydrocarbons
    ----++ | typo | short chanes come of at the top and the long thick ones drane out the botom
    ------ | muddled | The fractions are cracked by the condenser which filters the boiling point out of the viscous molecules.
    -----+ | incomplete | 1. oil goes in 2. the biggest molecules are taken off at the base 3. its put in lorries
    ++-+-- | long | Crude oil is thick and black and is no use how it comes out of the ground because it is a mixture of lots of hydrocarbons. It gets taken to a refinery on a tanker. There they heat it up in a furnace until most of it has turned to vapour and feed it in a tall column, which is very hot low down and gets cooler as you go up. Each of the hydrocarbons turns back in to a liquid when it reaches the level thats below its boiling point. Then they can be sold as fuel for cars and planes and ships or for making roads.
- question: "Explain why raising the temperature speeds up a reaction. Give two points."
  marks: 2
  points:
    - "Particles move faster / have more kinetic energy"
    - "Particles collide more often"
    - "Particles collide with more energy"
    - "More particles reach the activation energy"
  answers: |
    ---- | echo | When you raise the temperature it gets hotter and this speeds up the reaction so the rate is faster and it finishes in less time.
    +--- | repeat | the particles get more energy, they zoom around and they go alot quicker than when its cold
    ++-- | paraphrase | They whizz about quicker so they bump in to each other more times a second.
    ---- | misconception | heat makes the particles expand so there is more surface area and it acts as a catalyst
    --++ | typo | the colisions are harder so more of them have enuf energy to react
    ---- | keywords | Because of collision theory and activation energy.
    -+-- | incomplete | there are more frequent collisions and you see more bubbles
    +--- | misconception | The particles speed up and the heat lowers the activation energy.
    ++-- | long | We did this with the disappearing cross experiment where you put the flask on a X and time how long until you cant see it. The cold one took about three minutes and the hot one only took twenty seconds. The reason is that when its hotter the particles are going around faster, and so they are going to crash in to each other a lot more often. It is like if everyone in the corridor was running instead of walking. Other things that change the rate are concentration, pressure, surface area and adding a catalyst. This is also why we keep milk in the fridge.
- question: "Give three ways in which the structure or properties of graphite differ from those of diamond."
  marks: 3
  points:
    - "Each carbon forms three bonds in graphite but four in diamond."
    - "Graphite is arranged in layers."
    - "Graphite has weak forces between its layers."
    - "Graphite has delocalised electrons."
    - "Graphite conducts electricity."
    - "Graphite is soft or slippery."
  answers: |
    ------ | on_topic | they are both made of carbon and have high melting points. diamonds are expensive and go in rings and graphite is in pencils
    -----+ | repeat | Graphite is soft, diamond is hard, graphite rubs off easily.
    +--++- | paraphrase | graphite only bonds 3 times not 4 so theres a spare electron free to move and current can go through it
    ------ | vague | They have a different number of bonds and different electrons and one of them conducts.
    -++--- | typo | graphite is in sheets wich are only held together weekly
    -+--x- | mixed | Diamond conducts electricity but graphite cant, graphite has layers.
    ------ | muddled | graphite has ionic intermolecular carbons where as diamond is a delocalised giant so its more covalent
    ----+- | incomplete | 1) graphite is a conductor 2) its cheaper 3) its less rare
- question: "Describe three things that happen in the electrolysis of molten aluminium oxide."
  marks: 3
  points:
    - "The oxide is dissolved in cryolite to lower its melting point."
    - "Aluminium ions move to the negative electrode."
    - "Aluminium ions gain electrons."
    - "Oxide ions move to the positive electrode."
    - "Oxide ions lose electrons to form oxygen."
    - "The carbon anodes burn away to carbon dioxide."
    - "Molten aluminium is tapped from the bottom."
  answers: |
    ------- | on_topic | It uses loads of electricity so its really expensive and thats why we should recycle cans. Aluminium comes from bauxite.
    -+-+--- | paraphrase | Al3+ goes to the cathode and O2- goes to the anode because opposites attract
    -x-x--- | reversal | aluminium ions are attracted to the positive electrode and the oxide ones to the negative
    ------- | keywords | There is a anode, a cathode and cryolite and OIL RIG happens.
    -----+- | incomplete | the positive rods react with the oxygen and turn to CO2 so they keep needing new ones, and it is very hot
    +-+-+-- | typo | criolite is mixed in so it melts at a lower temp, aluminum ions pick up 3 electrons and oxide ions give theres up and become O2
    ------- | muddled | the electrodes melt in to ions and the oxygen is reduced by the aluminium electrolyte going to the electrons
    ------+ | incomplete | Electricity is passed through and the liquid metal is drained out underneath.
    ------- | long | Electrolysis means splitting up with electricity. It has to be used for aluminium because it is above carbon in the reactivity series. You have a big steel tank and two electrodes, one is positive and one is negative and you can remember it by PANIC. The ions are in the electrolyte and when you switch on they go to the electrodes and get oxidised or reduced depending on which they are. There are half equations for this with electrons in. Aluminium is used for planes and foil and drinks cans as it is light and does not go rusty like iron does.
- question: "Describe three changes in the Earth's atmosphere since it first formed, with the cause of each."
  marks: 3
  points:
    - "Water vapour fell as it condensed to form oceans"
    - "Carbon dioxide fell as it dissolved in the oceans"
    - "Carbon dioxide fell as plants and algae photosynthesised"
    - "Carbon dioxide fell as it was locked in rocks and fossil fuels"
    - "Oxygen rose because of photosynthesis"
    - "Nitrogen built up from volcanoes"
    - "Carbon dioxide has risen recently from burning fuels"
  answers: |
    ------- | incomplete | There is more oxygen now and less carbon dioxide and less water vapour than there was.
    --+-+-- | paraphrase | algae came along and photosynthesised, using up the CO2 and putting oxygen in the air
    ++----- | paraphrase | When it cooled the steam turned to rain and made the seas, then lots of the carbon dioxide soaked in to the seas.
    ------- | on_topic | the early atmosphere was like mars and venus, nobody knows for sure as it was 4.6 billion years ago. now its 78% nitrogen
    ------+ | incomplete | We have put more CO2 in by burning coal and oil. There is a hole in the ozone. It has got more cloudy.
    ----+-- | incomplete | plants made the oxygen go up by photosynthesis so animals could evolve
    ---+-+- | typo | volcanos kept giving out nitrogen so it bilt up and co2 went down cos it got traped in limestone and coal
    ------- | muddled | The volcanoes photosynthesised the nitrogen in to oceans which made the oxygen condense to fossil fuels.
    ++--+-- | long | When the earth was new it was covered in volcanoes and you would not have been able to breathe. It was far too hot for there to be any sea. Slowly it cooled off and so the water vapour condensed and fell as rain for thousands of years, which is why there is hardly any in the air now. The amount of carbon dioxide dropped because it dissolved in to these new oceans. Then about 2.7 billion years ago the first algae started doing photosynthesis and the oxygen went up and up until it got to the 21 percent that we have today.
- question: "Describe two steps in making river water safe to drink, with the purpose of each."
  marks: 2
  points:
    - "Screening removes large objects such as twigs."
    - "Settling lets suspended particles sink."
    - "Filtering through sand removes small solids."
    - "Chlorine, ozone or ultraviolet light kills microbes."
    - "The water is tested to check that it is safe."
  answers: |
    ----- | keywords | filtration and sterilisation
    ---+- | incomplete | put chlorine in to kill the germs then pump it to peoples houses
    +-+-- | paraphrase | a metal grid catches the sticks and leaves then it trickles through sand and gravel to get the little bits out
    ----- | on_topic | Potable water is not the same as pure water. In some countries they have to drink dirty river water and get cholera.
    ----- | swapped | they add chlorine to get the mud out and then add fluoride to kill the taste
    -+-+- | typo | it sits in a tank so the dirt setles to the botom, UV is shon on it to kill bactiria
    ---+- | repeat | 1. chlorine kills bacteria 2. ozone kills bacteria
    ----- | vague | It gets cleaned at the water works to remove all of the bad things and then cleaned again to make it safe.
- question: "Explain why potassium is more reactive than lithium. Give three points."
  marks: 3
  points:
    - "A potassium atom is larger / has more shells."
    - "Its outer electron is further from the nucleus."
    - "There is more shielding by inner electrons."
    - "The outer electron is less strongly attracted to the nucleus."
    - "The outer electron is lost more easily."
  answers: |
    ----- | echo | Potassium is more reactive as it is lower down group 1 and the reactivity goes up as you go down the group.
    +---- | incomplete | its got more shells than lithium so its got more to react with
    -+-++ | paraphrase | the last electron is a long way from the middle so the pull on it is weaker and it comes off easier
    ----- | on_topic | potassium goes on fire with a lilac flame when you put it in water but lithium just fizzes around, they are both kept in oil
    +--xx | mixed | It is a bigger atom so the nucleus holds the outer electron more strongly and its harder to lose.
    --+-+ | typo | more sheilding from the inside shells so it can loose its electron easyer
    ----- | muddled | it has more outer electrons to gain so the nucleus is shielded from reacting with the attraction
    ----+ | repeat | It gives away its electron more easily. Lithium finds it harder to give its electron away.
    +---- | long | Potassium and lithium are both alkali metals and they are so soft you can cut them with a knife. Our teacher put them in a trough of water behind a screen and the potassium was much better, it whizzed round and spat. They both have one electron in the outer shell which is why they are in group 1. Lithium is 2,1 and potassium is 2,8,8,1 so potassium is a bigger atom. This makes it more reactive. Rubidium and caesium are even more reactive but we were only allowed to watch a video of those because they would blow up the tank.
- question: "Give two harmful products of burning fuels and the harm that each does."
  marks: 2
  points:
    - "Carbon dioxide causes global warming"
    - "Carbon monoxide is toxic / stops blood carrying oxygen"
    - "Sulfur dioxide causes acid rain"
    - "Nitrogen oxides cause acid rain or breathing problems"
    - "Soot causes global dimming or lung damage"
  answers: |
    ----- | keywords | carbon monoxide, sulfur dioxide and soot
    +---- | incomplete | CO2 traps heat and warms the planet up, and the other one is fumes which are bad
    -++-- | paraphrase | CO can poison you without you smelling it and SO2 makes the rain acidic
    ----- | swapped | Carbon dioxide makes a hole in the ozone layer and water vapour causes acid rain.
    ----- | vague | burning fuels gives off harmful gases and pollution that hurts the enviroment and animals and peoples health
    ---++ | typo | nitrogen oxcides set off asthma and the black carbon particals block sunlight
    +---- | repeat | Carbon dioxide causes climate change. Carbon dioxide causes the greenhouse effect to get worse.
    --+-- | incomplete | sulphur dioxide → acid rain, that kills trees. petrol → runs out
- question: "Describe three things that happen to the particles as ice is heated until it becomes steam."
  marks: 3
  points:
    - "The particles in the solid vibrate more."
    - "The particles break free from their fixed positions."
    - "The particles in the liquid slide past one another."
    - "The particles overcome the forces between them at boiling."
    - "The particles become far apart in the gas."
    - "The particles in the gas move quickly in all directions."
  answers: |
    ------ | on_topic | First it melts at 0 degrees and turns to water and then it boils at 100 and turns to steam so it goes solid liquid gas.
    ------ | misconception | the particles melt and get bigger and softer and then they evaporate and dissapear
    +-+-+- | paraphrase | they shake harder in the ice, then in water they can roll over each other, then in steam theres huge gaps between them
    ----+- | repeat | They spread out as a gas. They are not touching in the steam. There is lots of space between.
    -+---+ | typo | they come out of there fixed rows and at the end there flying about evrywere realy fast
    ---+-- | incomplete | when it boils they have enough energy to escape from the attraction of the others
    ------ | vague | the particles change there arrangement and movement and forces at each of the states
    +-+--- | long | Ice is a solid and it has a fixed shape and you cant squash it. If you put it in a pan and turn on the heat then the particles start to vibrate more and more. It turns to a puddle of water which takes the shape of the container and this is because the particles are able to move around past each other. If you keep on heating you will see bubbles and steam comes off which can burn you. This is a physical change not a chemical one because you can get the ice back by cooling it.
- question: "Explain why an alloy is harder than a pure metal."
  marks: 2
  points:
    - "In a pure metal the layers of atoms slide easily."
    - "An alloy contains atoms of different sizes."
    - "The layers in an alloy are distorted."
    - "The layers in an alloy cannot slide easily."
  answers: |
    ---- | vague | An alloy is two metals mixed so it has the strength of both of them added together, like steel or bronze.
    -+-- | incomplete | it has big atoms and small atoms in it which makes stronger bonds
    --++ | paraphrase | the rows get messed up in the alloy so they cant slip over each other
    +--- | incomplete | Pure metals are soft because there neat rows just glide across when you hit them.
    ---- | keywords | its to do with the layers and the atoms and sliding
    ++++ | technical | In pure metal the layers can slide but the different sized atoms in an alloy disrupt the layers and stop them moving.
    -x-x | antonym | all the atoms in an alloy are the same size so the layers slide better
    ---- | echo | a pure metal is softer because its pure and a alloy is harder because its not pure
- question: "Describe three stages in making ammonia by the Haber process."
  marks: 3
  points:
    - "Nitrogen is obtained from the air."
    - "Hydrogen is obtained from natural gas."
    - "The gases are compressed to about 200 atmospheres."
    - "The gases are heated to about 450 °C."
    - "The gases pass over an iron catalyst."
    - "The mixture is cooled so that ammonia liquefies."
    - "Unreacted gases are recycled."
  answers: |
    ------- | on_topic | Ammonia is NH3 and is used for fertilisers and explosives. Fritz Haber was German. The reaction is reversable.
    ++----- | paraphrase | you take N2 out the air and get H2 from methane and react them together
    --+++-- | terse | squashed to 200 atm, heated to 450, passed over iron
    xx----- | reversal | Hydrogen comes from the air and nitrogen comes from natural gas.
    ------- | vague | they use a certain temperature and pressure and a catalyst which is a compromise to get the best yield
    -----++ | typo | its coold so the amonia turns liquid and the left over gasses go round agen
    ----+-- | wrong_detail | heat it to 45 degrees at 2 atmospheres with a iron catalyst
    ------+ | incomplete | 1. gases go in 2. they react 3. whatever didnt react gets sent back to the start
    ----+-+ | long | The Haber process is one of the most important reactions in the world because without fertiliser we couldnt grow enough food. The equation is nitrogen plus hydrogen makes ammonia with the reversible arrow. The conditions are a compromise between rate and yield and cost, I cant remember the numbers but they are quite high. The gases go across some iron which is the catalyst. Only about 15 percent turns in to ammonia each time so the nitrogen and hydrogen that are left get piped back round and used again so nothing is wasted. Ammonia smells really bad like old wee.
- question: "Give two observations when magnesium ribbon is added to dilute acid."
  marks: 2
  points:
    - "bubbles / fizzing"
    - "the magnesium gets smaller or disappears"
    - "the tube gets warm"
    - "the magnesium moves about or floats"
  answers: |
    +--- | repeat | it fizzes and there is bubbles and effervescence
    ---- | on_topic | Magnesium chloride and hydrogen are the products because metal + acid makes salt + hydrogen.
    -++- | paraphrase | the strip gets eaten away to nothing and the test tube feels hot
    ---- | sibling | It burns with a really bright white light and leaves a white ash.
    +-x- | mixed | loads of little bubbles and it goes freezing cold
    ---- | vague | you can observe a reaction happening between the magnesium and the acid and it changes
    +--+ | typo | it bubles and the ribon bobs up to the top
    -+-- | incomplete | the metal disolves and the acid turns purple
- question: "Describe three ways to stop iron rusting, saying how each works."
  marks: 3
  points:
    - "Paint forms a barrier against air and water"
    - "Oil or grease keeps water off moving parts"
    - "A plastic coating seals the surface"
    - "A zinc coating corrodes in place of the iron"
    - "Attached blocks of magnesium corrode in place of the iron"
    - "Alloying with chromium makes stainless steel, which resists corrosion"
    - "A drying agent removes moisture from the air"
  answers: |
    ------- | keywords | paint, oil, galvanising
    +------ | incomplete | If you paint it the oxygen and rain cant get to the metal. You could also scrub the rust off with sandpaper.
    -+-+--- | paraphrase | grease a bike chain so water cant touch it, or dip it in zinc which is more reactive so that reacts instead
    ------- | on_topic | rust is hydrated iron oxide and its orange and flaky, it happens when there is water and oxygen and costs lots of money
    ----+++ | paraphrase | Ships have lumps of magnesium bolted on that get sacrificed. Mix in chromium so its stainless and wont corrode. Silica gel packets soak up the damp.
    ------- | muddled | Galvanising sacrifices the water so the barrier oxidises the paint in to a alloy.
    +-+---- | typo | cover it in plastick so nothing can get to the surfice, paint blocks out air and water to
    +------ | repeat | 1. paint it to keep the air and water out 2. paint it again when it chips so they still cant get in
- question: "Describe three ways in which the model of the atom has changed since Dalton."
  marks: 3
  points:
    - "Thomson found that atoms contain electrons."
    - "The plum pudding model had electrons in a ball of positive charge."
    - "Rutherford showed that the mass and positive charge are in a tiny nucleus."
    - "The atom was found to be mostly empty space."
    - "Bohr placed the electrons in shells."
    - "The nucleus was found to contain protons."
    - "Chadwick discovered neutrons."
  answers: |
    ------- | keywords | Thomson, Rutherford, Bohr and Chadwick all changed it.
    ------- | vague | It has changed alot because scientists got better technology and did more experiments so the model now is more detailed than the old one
    ++----- | paraphrase | JJ Thomson discovered electrons and thought they were stuck in a positive blob like raisins in a cake
    --+++-- | paraphrase | gold foil showed its nearly all empty with a small heavy positive centre, then Bohr said electrons go round at set levels
    ------+ | incomplete | last of all chadwick found the neutron. Before that there was something about a pudding
    ------- | muddled | The plum pudding fired shells at the gold neutrons and Dalton bounced back off the nucleus.
    -----++ | typo | they found out theres protons in the nuculus and later on nutrons
    ----+-- | incomplete | now we know the electrons are in rings, 2 then 8 then 8
    ------- | long | John Dalton was a teacher from Manchester who thought that atoms were tiny solid balls like in snooker. Since then the model has changed many times because in science when you get new evidence you have to change your theory. Lots of different scientists did experiments and each one found a new part and proved the one before wrong. They had to publish there work and have it peer reviewed. Atoms are far to small to see even with a microscope which is why it took such a long time. It might even change again in the future when we have better equipment.
- question: "Give two ways in which Mendeleev's periodic table was an advance on earlier tables."
  marks: 2
  points:
    - "He left gaps for undiscovered elements."
    - "He predicted the properties of the missing elements."
    - "He swapped some elements out of atomic weight order."
    - "He grouped elements with similar properties together."
  answers: |
    +--- | repeat | he left spaces for ones that hadnt been found, there were blanks for new elements to go in later
    ---- | on_topic | Mendeleev was a Russian scientist with a big beard, the rows are called periods and the columns are called groups
    ++-- | paraphrase | Kept empty places and said what the elements that went there would be like and he was right.
    ---- | misconception | he put them in order of protons and added in the noble gases
    --++ | typo | he switched a few round even tho the wieghts were wrong way so ones that act alike were in the same colum
    ---- | vague | His was more organised and accurate and had the elements in better places so other scientists accepted it.
    x--+ | mixed | He filled every space so there were no gaps and put similar elements in the same group.
    --+- | incomplete | iodine and tellurium got changed over from the order there masses said
- question: "Describe three steps in a titration to find the volume of acid that neutralises an alkali."
  marks: 3
  points:
    - "Measure the alkali into a flask with a pipette."
    - "Add a few drops of indicator."
    - "Fill a burette with the acid."
    - "Record the starting reading."
    - "Add the acid while swirling the flask."
    - "Add the acid drop by drop near the end point."
    - "Stop when the indicator changes colour."
    - "Record the final reading."
    - "Repeat until the results agree closely."
    - "Stand the flask on a white tile."
  answers: |
    ---------- | keywords | burette, pipette, conical flask, indicator, white tile, acid
    -+-------- | incomplete | put some phenolphthalein in, mix the acid and the alkali, and it makes a salt and water
    +-+---+--- | paraphrase | Pipette 25cm3 of alkali in the flask, acid goes in the burette, close the tap as soon as the pink goes.
    ---------- | on_topic | acids are below 7 and alkalis are above 7 so when its neutral it will be pH 7 which is green
    ---+---+-- | paraphrase | write down where the acid is at the beginning and where its at when you finish
    ----++--+- | typo | let the acid in and keep swerling, go one drip at a time wen its close, do it agen till you get concordent results
    ---------- | muddled | You titrate the burette into the end point until the meniscus is concordant with the indicator.
    ------+--+ | long | Titrations are really fiddly and you have to be patient, ours went over the first time. You need to wear goggles because acid is corrosive and alkali is too. Set all the equipment up like in the diagram with the flask sat on a white tile so that you can see better. Then you do the titration and you stop when the colour changes. Then you can use the formula moles equals concentration times volume but you have to remember to divide by 1000 to get it in to dm3 or you lose a mark.
- question: "Give two reasons for recycling metals rather than extracting them from ore."
  marks: 2
  points:
    - "It conserves limited ores"
    - "It uses less energy"
    - "It releases less carbon dioxide"
    - "It avoids damage to land and habitats from mining"
    - "It sends less waste to landfill"
    - "It costs less"
  answers: |
    ------ | vague | it is better for the enviroment and more eco friendly and helps to save the planet for the future
    +----- | repeat | the ore will run out one day, its finite, we only have so much left
    -+-+-- | paraphrase | Melting cans takes way less electricity and you dont have to dig huge quarries where animals live.
    ------ | on_topic | Metals get collected, sorted with a magnet, melted down and made in to new things like cans and cars.
    ----++ | typo | its cheeper and less gets dumped in rubish tips
    -x+--- | mixed | recycling needs more energy but it doesnt give off as much CO2
    ------ | echo | because if you recycle the metals then you dont have to extract them from ore
    ----+- | incomplete | Old cans dont end up buried in the ground. It makes you feel good.
    -+-+-- | long | In my house we have a blue bin for cans and it gets collected every other week. It is important to do this for a few reasons. Getting new metal means blasting a giant hole in the countryside which wrecks the places where wildlife lives. Also when you melt down a old can it only takes about five percent of the energy that it would to get the aluminium out of the rock. Some people cant be bothered to wash them out and sort them which is lazy. The three Rs are reduce reuse recycle and recycle is actually the last one you should do.
- question: "Describe three things that happen in a blast furnace."
  marks: 3
  points:
    - "Coke burns in hot air to form carbon dioxide."
    - "Carbon dioxide reacts with more coke to form carbon monoxide."
    - "Carbon monoxide reduces iron oxide to iron."
    - "Limestone decomposes to calcium oxide."
    - "Calcium oxide reacts with sandy impurities to form slag."
    - "Molten iron runs to the bottom."
  answers: |
    ------ | keywords | iron ore, coke, limestone, hot air, slag
    --+--- | incomplete | the CO takes the oxygen off the iron oxide leaving iron, it gets really hot and there is a blast
    ++---- | paraphrase | carbon burns making CO2 and that meets more carbon and turns in to CO
    ------ | muddled | The slag oxidises the coke into limestone and the iron is reduced to carbon monoxide.
    ---+++ | typo | limestone brakes down to CaO, that joins with the sand to make slag, and the melted iron sinks to the botom
    ------ | on_topic | iron is less reactive than carbon so you dont need electrolysis. It is made into steel for bridges and buildings
    -----+ | incomplete | 1. stuff is tipped in the top 2. it reacts 3. liquid iron collects at the base
    +-x--- | mixed | The coke burns to carbon dioxide and then carbon monoxide oxidises the iron into iron oxide.
- question: "Explain why sodium chloride conducts electricity when molten but not when solid."
  marks: 2
  points:
    - "It is made of charged ions."
    - "In the solid the ions are fixed in place."
    - "When molten the ions are free to move."
  answers: |
    --- | misconception | When its melted the delocalised electrons are free to move and carry the current, in the solid the electrons are stuck.
    +-+ | incomplete | once its liquid the charged ions can flow about
    +++ | paraphrase | Its made of + and - ions, these are locked in the lattice as a solid but can travel when you melt it.
    --- | echo | solids like salt dont conduct but when it is molten it does conduct because its a liquid now
    +-- | incomplete | because it has positive and negative ions and heat helps electricity
    -xx | reversal | the ions can move in the solid but get stuck in place when its molten
    --- | on_topic | It has a high melting point because of the strong bonds which take a lot of energy to break.
    ++- | typo | the charged irons cant go anywere when its solid
- question: "Give three differences between alkanes and alkenes."
  marks: 3
  points:
    - "Alkenes have a carbon-carbon double bond; alkanes have only single bonds"
    - "Alkenes are unsaturated; alkanes are saturated"
    - "Alkenes decolourise bromine water; alkanes do not"
    - "Alkenes are more reactive"
    - "Alkenes can form addition polymers"
    - "Alkenes have two fewer hydrogen atoms (CnH2n against CnH2n+2)"
    - "Alkenes burn with a smokier flame"
  answers: |
    +------ | incomplete | alkenes have a C=C and alkanes dont. One is spelt with a e and one with an a.
    ------- | on_topic | Both are hydrocarbons which means they only have hydrogen and carbon, the first ones are methane ethane propane butane
    xx----- | reversal | alkanes have the double bond and are unsaturated and alkenes are saturated with single bonds
    --+++-- | paraphrase | Alkenes turn orange bromine clear, they react more easily, and you can join them up in to plastics.
    ------- | vague | they have different bonds and different formulas and do different things with bromine water
    -----++ | typo | alkeens have 2 less hydrogens and give of more soot wen burnt
    -+x---- | mixed | Alkanes are saturated unlike alkenes, and its alkanes that make bromine water go colourless.
    ---+--- | repeat | alkenes are more reactive, alkanes are less reactive, alkanes dont react with much
    +-+---- | long | Alkanes and alkenes are both homologous series and they both come from crude oil. You get alkenes by cracking the long ones with a hot catalyst. The main difference is that in a alkene two of the carbons are joined with a double bond but alkanes are all single. You can tell which is which by shaking them with bromine water, with the alkene it loses its colour and with the alkane it stays orange. The names go meth eth prop but, which you can remember as monkeys eat peanut butter. I cant think of a third difference apart from the name.
- question: "Describe three steps in getting pure, dry salt from rock salt."
  marks: 3
  points:
    - "Crush the rock salt."
    - "Add water and stir to dissolve the salt."
    - "Filter the mixture to remove the sand."
    - "Heat the filtrate to evaporate the water."
    - "Leave the crystals to dry."
  answers: |
    ----- | on_topic | Rock salt is what they spread on the roads in winter, it comes out of mines and its brown because its not pure.
    ++--- | paraphrase | grind it up with a pestle and mortar then mix it in warm water till the salt has dissolved
    ---+- | incomplete | you boil the salty water so the water goes off and salt is left behind
    ----- | muddled | the salt is insoluble so you distil the rock through the solute and the residue evaporates
    -+++- | typo | disolve it in water, poor thru filter paper to catch the grit, heat it till the waters gone
    -+x-- | mixed | Stir it in water to dissolve. Then filter it, the salt stays in the paper and the sand goes through.
    ----- | vague | first seperate the rock from the salt, next make it pure, finally you have got dry salt
    +---- | incomplete | smash it in to small bits and pick out the white ones with tweezers
    ----- | vague | You would have to use separating techniques on it in the correct order using the right apparatus like a funnel and a basin, because the salt and the sand have different properties, and at the end you would be left with the salt on its own which should be white.
- question: "A reversible reaction has reached equilibrium. State two things that are true of it."
  marks: 2
  points:
    - "The forward and reverse reactions have the same rate."
    - "Both reactions are still going on."
    - "The amounts of reactants and products stay constant."
    - "It is in a closed system."
  answers: |
    -x-- | misconception | The reaction has stopped completely and there is the same amount of reactants as products.
    ++-- | paraphrase | its still going both ways and one way is just as fast as the other
    ---- | on_topic | it has the double arrow sign and Le Chatelier says if you change something it will try and change it back
    --+- | incomplete | The concentrations dont change any more. It is balanced like a seesaw.
    ---- | vague | everything is equal and balanced on both sides
    --++ | typo | nothing can get in or out and how much of each chemicle there is stays steddy
    ---+ | incomplete | it has to be in a sealed container and it has to be at room temperature
    ---- | echo | It is reversible and it has got to the equilibrium point.
- question: "Give three stages that a life cycle assessment of a plastic bag considers, describing an impact at each."
  marks: 3
  points:
    - "Extracting crude oil uses up a finite resource or damages habitats"
    - "Manufacturing uses energy or releases pollutants"
    - "Transport burns fuel and releases carbon dioxide"
    - "Reusing the bag spreads its impact over many uses"
    - "Disposal fills landfill because the bag does not rot"
    - "Burning the waste releases harmful gases"
  answers: |
    ------ | keywords | raw materials, manufacture, use, disposal
    ----+- | incomplete | When its thrown away it sits in the tip for hundreds of years without breaking down. Paper bags are nicer.
    +++--- | paraphrase | drilling the oil which is going to run out, the factory using lots of electricity, lorries giving off CO2 taking them to shops
    ------ | on_topic | a life cycle assessment looks at the whole life of a product from cradle to grave, companies can be bias when they do them
    ---+-+ | typo | if you use it lots of times each trip counts for less, and insinerating it gives of toxic fumes
    ------ | vague | Making it has an impact, using it has an impact and getting rid of it has a big impact on the environment.
    -+---- | incomplete | 1. it is born 2. the machines that make it pollute the air 3. it dies
    +---+- | long | Plastic bags are a really big problem and thats why you have to pay for them in the supermarket now, my mum always forgets hers. The life cycle starts with getting crude oil out of the sea bed which is non renewable so there is less for the future. Then it becomes a bag and somebody buys it and puts there shopping in. At the end it goes to landfill and it is not biodegradable so it just takes up space for ever. I think everyone should try harder to care about this.
- question: "Describe how a catalyst affects a reaction. Give two points."
  marks: 2
  points:
    - "It increases the rate of the reaction."
    - "It provides a different pathway."
    - "It lowers the activation energy."
    - "It is not used up."
  answers: |
    +--- | repeat | it speeds it up and makes it happen in less time so its faster
    +--+ | paraphrase | Makes it go quicker and you still have all of it at the end.
    -++- | technical | gives an alternative route that needs less energy to get started
    ---- | on_topic | enzymes are biological catalysts and cars have catalytic converters with platinum in that people steal
    +-x- | mixed | It raises the activation energy so the reaction goes faster.
    ---- | misconception | it gives the particles more heat and you get more product out of it
    ---+ | incomplete | it doesnt get used so you can use it again, it changes the reaction
    ---- | muddled | The catalyst activates the pathway of the rate so that the energy is used in the reactants.
- question: "Describe three features of an exothermic reaction in terms of energy."
  marks: 3
  points:
    - "Energy is transferred to the surroundings."
    - "The temperature of the surroundings rises."
    - "The products have less energy than the reactants."
    - "Energy is needed to break bonds."
    - "Energy is released when bonds form."
    - "More energy is released than is taken in."
  answers: |
    +----- | incomplete | it gives out heat energy, examples are burning and hand warmers
    xx---- | antonym | it takes in energy from around it so the thermometer goes down
    ---+++ | paraphrase | Breaking the bonds uses energy, making new ones gives energy out, and the giving out is bigger than the using.
    -++--- | typo | the beeker and air get hoter and on the diagram the products are lower then the reactents
    ------ | on_topic | Exothermic is the opposite of endothermic. Energy cant be created or destroyed and is measured in joules.
    +--xx- | mixed | energy goes out to the surroundings because breaking bonds releases it and making bonds takes it in
    ------ | muddled | the bonds have a exothermic profile where the surroundings activate the products energy
    -+---- | repeat | The temperature goes up. It feels warm. The reading on the thermometer increases.
- question: "Describe how to carry out a flame test. Give two steps."
  marks: 2
  points:
    - "Clean a wire loop in acid."
    - "Dip the loop in the sample."
    - "Hold the loop in a blue Bunsen flame."
    - "Observe the colour of the flame and compare it with known colours."
  answers: |
    ---- | on_topic | Lithium is crimson, sodium is yellow, potassium is lilac and thats how they make fireworks.
    -++- | paraphrase | get a bit of the powder on the wire and stick it in the roaring flame
    +--- | incomplete | wash the nichrome wire in hydrochloric acid first and tie your hair back
    ---- | sibling | put a lit splint in the test tube and listen for a squeaky pop
    --++ | typo | put the loop in the blue flame, see wat colour it gos and look it up on the chart
    ---- | echo | You get a flame and you test the chemical with it to carry out the flame test.
    ---+ | incomplete | Look what colour the fire turns and match it to the metal.
    ---- | keywords | wire, acid, bunsen, colour
- question: "Give three differences between a mixture and a compound."
  marks: 3
  points:
    - "The substances in a compound are chemically bonded; in a mixture they are not."
    - "A compound has fixed proportions; a mixture can have any."
    - "A mixture can be separated by physical methods; a compound cannot."
    - "A compound has different properties from its elements; a mixture keeps those of its parts."
    - "A compound melts at one temperature; a mixture melts over a range."
    - "Making a compound involves a chemical reaction; making a mixture does not."
  answers: |
    ------ | on_topic | air and sea water are mixtures and water and carbon dioxide are compounds. An element is only one type of atom
    +----- | repeat | In a compound they are joined by bonds. In a mixture they arent joined. Mixtures are just next to each other.
    -++--- | paraphrase | you can have as much of each thing as you like in a mixture but a compound has a set ratio, and only a mixture can be split by filtering or a magnet
    x-x--- | reversal | a mixture is chemically bonded and a compound is easy to seperate with a sieve
    ---+++ | typo | compounds dont act like the elements there made of, they have a sharp melting point, and you need a reacton to make one, mixtures are the oposite
    ------ | vague | They are different in how they are made, there properties and how you would separate them.
    --+--- | incomplete | 1. mixtures are easy to get apart again and compounds arent 2. mixtures are liquids 3. compounds have longer names
    ------ | echo | a mixture is things mixed and a compound is things compounded
