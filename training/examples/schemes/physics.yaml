# Model-written and model-labelled.
- question: "Describe how a coal-fired power station generates electricity. Give three stages."
  marks: 3
  points:
    - "Coal is burned to release heat."
    - "The heat boils water to make steam."
    - "The steam turns a turbine."
    - "The turbine turns a generator."
    - "A magnet spinning in a coil induces a voltage."
    - "The steam is condensed and reused."
  answers: |
    +----- | incomplete | They burn the coal and the smoke goes up the chimney and the electric goes down the wires to your house.
    ------ | on_topic | Coal is a fossil fuel and it is non renewable, it gives off carbon dioxide so lots of the power stations are being shut down for wind farms.
    -+++-- | paraphrase | water gets heated till its steam, this pushes the blades round and they drive the generator
    ------ | keywords | 1. boiler 2. turbine 3. generator
    ------ | muddled | the generator burns the turbine which makes steam energy for the coal to be transformed in the pylons
    ----++ | typo | a magnit spins inside coils of wire making the voltige and the steam is cooled back to water to go round agen
    +--x-- | mixed | coal is set on fire for heat and then the generator spins the turbine
    --+--- | long | Electricity is really important as we use it for lights, phones, cooking and nearly everything else. In a coal power station the coal is brought in on trains and kept in a massive pile. There is lots of different energy stores such as chemical, thermal and kinetic. The main part is where the steam blows on the turbine and makes it spin round very fast. After that the electricity is ready and it goes in to the national grid. They are only about 35 percent efficient so a lot of it gets wasted.
- question: "Give three factors that increase the braking distance of a car."
  marks: 3
  points:
    - "higher speed"
    - "wet or icy road"
    - "worn tyres"
    - "worn brakes"
    - "greater mass or load"
    - "travelling downhill"
    - "loose or smooth road surface"
  answers: |
    ------- | sibling | if the driver is drunk, if they are tired or if they are on there phone
    -+----- | repeat | rain on the road, snow on the road, ice on the road
    +-++--- | paraphrase | going too fast, bald tyres and the brake pads being nearly gone
    ------- | vague | the speed, the tyres and the road
    ----+-- | incomplete | Having the car full of heavy luggage, having loud music on, and it being foggy so you cant see.
    -----++ | typo | going down a steep hill or driveing on gravle
    x+----- | mixed | driving slower makes it longer and so does a slippy wet road
    ------- | on_topic | Stopping distance is thinking distance plus braking distance, it is in the highway code and you need it for your theory test.
    -+----- | long | Braking distance is how far the car goes from when you press the pedal to when it has stopped. It is important to leave a gap between you and the car in front, my dad says two seconds. One factor that increases it is if the driver has been drinking alcohol or taking drugs because there reactions are slower. Another is if they are distracted by children in the back. A third is if it has been raining and the road is slippery. All of these mean you are more likely to have a crash and you could get points on your licence.
- question: "Describe how a radiator heats a whole room by convection. Give three points."
  marks: 3
  points:
    - "Air next to the radiator is warmed."
    - "The warm air expands / its particles spread out."
    - "The warm air becomes less dense."
    - "The warm air rises."
    - "Cooler air sinks or moves in to take its place."
    - "The cycle repeats as a convection current."
  answers: |
    ------ | on_topic | hot water from the boiler goes through the pipes in to the radiator, they are made of metal because its a good conductor
    ---+-- | incomplete | hot air goes up to the ceiling and thats why upstairs is warmer
    +-+++- | paraphrase | The air touching it heats up, gets lighter for its size and floats up, and cold air comes in underneath.
    ------ | misconception | The heat particles come out of the radiator and get bigger and fill up the room and push the cold out the door.
    --x+-- | mixed | the hot air gets more dense so it rises
    -+---+ | typo | the particals in the warm air get further apart and it keeps going round and round in a loop called a convecton curent
    ------ | echo | The radiator uses convection to heat the room so the whole room gets convected and is warm.
    ----+- | incomplete | cold air drops down to the floor. the radiator radiates. you feel warm
- question: "Describe three ways in which a vacuum flask keeps a drink hot, saying how each works."
  marks: 3
  points:
    - "The vacuum stops conduction because it has no particles."
    - "The vacuum stops convection because no fluid can circulate."
    - "The silvered surfaces reflect infrared radiation back."
    - "The stopper prevents hot air or vapour from escaping."
    - "The plastic stopper and supports are poor conductors."
  answers: |
    ----- | keywords | It has a vacuum, silver walls and a plastic lid.
    --+-- | incomplete | the shiny inside bounces the heat rays back in the drink. It also has a handle and a cup.
    ++--- | paraphrase | theres no air in the gap so no particles to pass on vibrations for conduction or to flow round for convection
    ----- | muddled | The vacuum sucks the radiation in and the silver conducts the convection so the cold cant insulate.
    ---++ | typo | lid stops the steam geting out and its plastic wich heat dosnt travel thru well
    ----- | echo | it keeps the drink hot by not letting the heat out so it stays hot for hours and doesnt go cold
    ---+- | repeat | 1. the top keeps the hot air in 2. the top stops steam leaving 3. if you screw it tight no vapour gets out
    +-+-- | paraphrase | Conduction needs particles and the vacuum hasnt got any. The mirror coating reflects infra red.
- question: "Describe three stages in the life of a star much more massive than the Sun, after the main sequence."
  marks: 3
  points:
    - "It runs out of hydrogen in its core."
    - "It swells into a red supergiant."
    - "It fuses heavier elements, up to iron."
    - "Its core collapses."
    - "It explodes as a supernova."
    - "Elements heavier than iron are made and scattered."
    - "It leaves a neutron star."
    - "The largest leave a black hole."
  answers: |
    -------- | sibling | It starts as a nebula of dust and gas, gravity pulls it in to a protostar and then it is a main sequence star.
    -+--+--+ | paraphrase | grows into a red super giant, blows up in a supernova, and if its really huge ends up a black hole
    ----+--- | incomplete | it gets old and then theres a massive explosion called a supernova and it becomes a white dwarf
    -------- | on_topic | stars are balls of gas that are light years away, the bigger ones dont live as long as the small ones like our sun
    +-++---- | typo | the hydrogen gets used up, it starts fuseing bigger atoms till it gets to iron, then the midle caves in
    -----++- | paraphrase | Gold and uranium get formed and flung across space and whats left is a tiny dense neutron star.
    -------- | muddled | The red shift fuses in to a super dwarf which orbits the neutrons until the big bang.
    -+------ | incomplete | 1) expands to a red supergiant 2) cools off 3) turns in to a planet
    -+--+-+- | long | Stars dont live for ever even though it seems like it to us. Our sun is only a medium one and will end up as a white dwarf but the really big ones have a more exciting ending. They puff up and go red and are called a red supergiant, Betelgeuse is one of these. After that they blow themselves apart in a supernova which can be brighter than a whole galaxy. The bit thats left over in the middle is a neutron star and a teaspoon of it would weigh as much as a mountain. All this takes millions of years.
- question: "Describe how a chain reaction happens and is controlled in a nuclear reactor. Give three points."
  marks: 3
  points:
    - "A uranium nucleus absorbs a neutron."
    - "The nucleus splits into two smaller nuclei."
    - "Energy is released."
    - "Two or three neutrons are released."
    - "These neutrons cause further nuclei to split."
    - "Control rods absorb neutrons."
    - "A moderator slows the neutrons."
  answers: |
    ------- | on_topic | Nuclear power doesnt make CO2 but the waste is radioactive for thousands of years and it can go wrong like Chernobyl.
    ------- | echo | one reaction leads to another reaction like a chain and the workers control it so that it doesnt get out of control
    ++-+--- | paraphrase | a neutron goes in to the uranium, it breaks in half, and a few more neutrons fly out
    -----+- | incomplete | boron rods are lowered to soak up neutrons, and there is thick concrete round it
    -x+---- | mixed | Two small nuclei join together into one big one and this gives out loads of energy.
    ----+-+ | typo | the new nutrons go on to split other atoms and graphite slows the nutrons down
    ------- | muddled | the electrons fission the control rods which moderates the uranium in to a chain of neutrons
    -++---- | long | A chain reaction is like dominoes where you push one and they all go. In the reactor they use uranium 235 or sometimes plutonium which comes in fuel rods. The nucleus splits up in to two daughter nuclei and a huge amount of energy is given off, way more than you would get from coal. It has to be controlled because if it isnt then it is basically a atom bomb. They control it from a control room with computers and the people have to wear special suits and badges that change colour.
- question: "Give three ways in which alpha radiation differs from gamma radiation."
  marks: 3
  points:
    - "Alpha is a particle (helium nucleus); gamma is an electromagnetic wave"
    - "Alpha is positively charged; gamma has no charge"
    - "Alpha is more ionising"
    - "Alpha is less penetrating / is stopped by paper"
    - "Alpha has a shorter range in air"
    - "Alpha has mass; gamma has none"
    - "Alpha travels more slowly"
  answers: |
    ---+--- | repeat | alpha cant get through paper, gamma can get through your body, gamma needs thick lead to stop it
    ------- | on_topic | They both come from unstable nuclei and can give you cancer, you detect them with a geiger counter. There is also beta.
    +++---- | paraphrase | alpha is 2 protons and 2 neutrons while gamma is a wave, alpha is +2 and gamma neutral, alpha ionises more
    --xx--- | reversal | gamma is the most ionising and alpha goes through the most things
    ------- | vague | they have different charges, go different distances and get stopped by different materials
    ----+-+ | typo | alfa only gos a few cm in air but gama gos for ages, and gamma is faster
    -----+- | incomplete | Alpha is heavy and gamma weighs nothing. Alpha is first in the greek alphabet. Gamma made the hulk.
    ------- | muddled | alpha has a half life that penetrates the charge and gamma is ionised by a helium wave
- question: "Explain why the National Grid uses transformers. Give two points."
  marks: 2
  points:
    - "Step-up transformers raise the voltage for transmission."
    - "A higher voltage means a lower current."
    - "Less energy is wasted as heat in the cables."
    - "Step-down transformers lower the voltage for safe use in homes."
  answers: |
    ---- | misconception | They make the electricity go faster so that it can reach all the houses that are far away before it runs out.
    +--+ | paraphrase | one boosts the volts before the pylons and another drops it to 230 so its safe for houses
    --+- | incomplete | so the wires dont get as hot and lose energy, which saves money
    +x-- | mixed | The step up one increases the voltage and this makes the current bigger as well.
    ---- | keywords | there is step up and step down, they do voltage and current
    -++- | typo | high voltige gives a small curent so theres less heat lost
    ---- | on_topic | the national grid is a system of cables and pylons that links power stations to consumers all over the country
    ---+ | repeat | It brings the voltage down for homes. Otherwise the voltage would be too dangerous for your kettle.
    ---- | long | The National Grid is how electricity gets from the power station to our homes, schools and factories. It is made up of pylons, cables and transformers. Transformers have a iron core with a primary coil on one side and a secondary coil on the other and they only work with a.c. They are used because they change the electricity to how it needs to be for each part of the journey, which is better for everyone. You sometimes see them behind a fence with a danger of death sign and they make a humming noise. You should never fly a kite near the cables.
- question: "A balloon is rubbed on a jumper and then sticks to a wall. Explain why, giving two points."
  marks: 2
  points:
    - "Electrons move from the jumper to the balloon."
    - "The balloon becomes negatively charged."
    - "The balloon repels electrons in the wall's surface."
    - "The wall's surface becomes positively charged."
    - "Opposite charges attract."
  answers: |
    ----- | vague | Rubbing it makes static electricity from the friction and static makes things sticky, it makes your hair stand up too.
    ++--- | paraphrase | it picks up electrons off the wool so its now minus
    ----+ | incomplete | because positive and negative pull towards each other
    ----- | misconception | the rubbing turns it in to a magnet and the north pole sticks to the wall
    --+++ | typo | it pushes the walls electrons away leaveing the surfice positive and oposites atract
    xx--- | wrong_detail | Protons move on to the balloon instead of electrons and make it positive.
    -+--- | incomplete | The balloon gets a negative charge and it is light so it doesnt fall.
    ----- | muddled | the charges are rubbed in to neutrons and the wall conducts the electrons attraction to the jumper
- question: "Describe how a loudspeaker produces sound. Give three points."
  marks: 3
  points:
    - "An alternating current flows in the coil."
    - "The current produces a magnetic field around the coil."
    - "This field interacts with the permanent magnet, giving a force."
    - "The force reverses when the current reverses."
    - "The cone vibrates."
    - "The air is compressed and rarefied, making a sound wave."
  answers: |
    ----+- | incomplete | the cone shakes in and out, you can see it if the bass is loud, and the music comes out
    ------ | on_topic | You plug it in or connect with bluetooth and the louder it is the bigger the amplitude, humans can hear 20 to 20000 Hz.
    +++--- | paraphrase | ac goes through the coil and turns it in to a electromagnet which gets pushed by the fixed magnet
    ------ | keywords | coil, magnet, cone, motor effect, Flemings left hand
    ---+++ | typo | wen the curent swaps direction so dose the push, so the cone vibrates and squashes and streches the air in to waves
    ------ | muddled | The sound is stored in the magnet and the coil alternates it into the air current through a field.
    -----+ | incomplete | it makes compressions and rarefactions in the air that go to your ear
    ------ | sibling | sound waves hit a diaphragm and this generates a signal which gets recorded
- question: "Describe the energy changes as a child swings from the highest point on one side to the other and eventually stops. Give three."
  marks: 3
  points:
    - "At the top, gravitational potential energy is greatest."
    - "On the way down, potential energy becomes kinetic energy."
    - "At the bottom, kinetic energy is greatest."
    - "On the way up, kinetic energy becomes potential energy."
    - "Friction and air resistance transfer energy to the surroundings as heat."
  answers: |
    ----- | keywords | kinetic energy, gravitational potential energy, thermal energy and sound
    -+--- | incomplete | as she swoops down her GPE turns in to movement energy and then she goes up the other side
    +-+-+ | paraphrase | Most GPE when shes highest, most KE when shes lowest, and it gradually leaks away as heat because of friction.
    x-x-- | reversal | she has the most kinetic at the top and the most potential at the bottom
    ----- | misconception | The swing stops because the energy all gets used up and the force from the push runs out.
    -+-+- | typo | potental to kinetic going down and kinetic back to potental going up
    ----+ | incomplete | air resistance and the rubbing in the chains warms the surroundings so it goes lower each time
    ----- | long | Energy can not be created or destroyed it can only be transferred from one store to another store. This is the law of conservation of energy. When the child is on the swing there is a lot of energy changes going on all of the time, at the top and at the bottom and in the middle as well. The child has energy from her breakfast. The formula for kinetic is half m v squared and the one for gravity is mgh. Eventually she stops and gets off and someone else can have a go.
- question: "Explain why the pressure in a sealed can of gas rises when it is heated."
  marks: 2
  points:
    - "The particles move faster."
    - "They hit the walls more often."
    - "They hit the walls with more force."
    - "The volume cannot change."
  answers: |
    ---- | misconception | the particles swell up when they are hot so there isnt enough room for them and it might explode
    +--- | incomplete | The gas particles get more kinetic energy and bump in to each other.
    -++- | paraphrase | they bang on the inside of the can harder and more times per second
    ---- | echo | As the temperature rises the pressure rises because they are directly proportional.
    +--+ | typo | molecules speed up but the can stays the same size so it cant expand
    -+-- | repeat | more collisions with the sides, they hit the sides more frequently
    ---- | on_topic | thats why it says on deodorant dont put near a fire, pressure is force over area in pascals
    +++- | technical | Faster particles collide with the walls more frequently and each collision exerts a bigger force.
- question: "Give a use for each of three different parts of the electromagnetic spectrum."
  marks: 3
  points:
    - "Radio waves: broadcasting television or radio"
    - "Microwaves: cooking or satellite and phone signals"
    - "Infrared: remote controls, heaters or thermal cameras"
    - "Visible light: seeing, photography or optical fibres"
    - "Ultraviolet: tanning or detecting forged notes"
    - "X-rays: images of bones or luggage"
    - "Gamma rays: sterilising or treating cancer"
  answers: |
    ------- | keywords | radio, micro, infrared, visible, ultraviolet, xray, gamma
    -----+- | incomplete | x rays to see if you broke your arm, ultrasound for looking at babies, and sound waves for music
    -++-+-- | paraphrase | microwaves heat up your dinner, IR changes the tv channel, UV is in sunbeds
    ------- | on_topic | They all travel at the speed of light and are transverse. The ones with high frequency like gamma are the most dangerous.
    +-----+ | typo | gama kills tumers and radio waves send out radio staitons
    ------- | swapped | gamma rays are for tv remotes and radio waves are for looking at your bones
    -+----- | repeat | 1. microwaves for cooking 2. microwaves for mobiles 3. microwaves for satellites
    ---+-+- | paraphrase | normal light goes down fibre broadband, airports scan your bags with x-ray, UV gives you skin cancer
- question: "Explain how a car's crumple zone reduces injury in a crash."
  marks: 2
  points:
    - "It increases the time taken to stop."
    - "The deceleration or rate of change of momentum is smaller."
    - "The force on the passengers is smaller."
    - "It absorbs energy as it deforms."
  answers: |
    ---- | echo | The crumple zone crumples when you crash so the people inside get less injured than they would of.
    ---+ | incomplete | the front squashes up and soaks up the energy of the crash
    +-+- | paraphrase | you take longer to come to a stop so theres not as much force on your body
    x-+- | mixed | It makes the car stop in a shorter time so the force on you is less.
    ---- | on_topic | cars also have seat belts and air bags and they test them with crash dummies to give a star rating
    +++- | typo | impact time is longer so momentem changes slower so less forse
    ---- | muddled | it takes the momentum out of the time so the newtons are decelerated in to the bonnet
    -+-- | incomplete | Your deceleration is not as big. Its made of soft metal.
    ---- | long | Modern cars are a lot safer than old ones because of all the safety features that engineers have invented. The crumple zone is at the front and the back of the car. In a crash there is a lot of force and momentum and energy involved, especially if the car is going fast or is heavy, and Newtons laws say that every action has a equal and opposite reaction. The crumple zone is specially designed to deal with this so that the driver and passengers are protected. The car is usually a write off afterwards but that is better than being dead.
- question: "Describe three ways to reduce heat loss from a house, saying how each works."
  marks: 3
  points:
    - "Loft insulation traps air, reducing loss through the roof"
    - "Cavity wall foam stops air circulating in the wall"
    - "Double glazing has a gap that conducts poorly"
    - "Draught excluders stop warm air escaping through gaps"
    - "Foil behind radiators reflects heat into the room"
    - "Thick curtains trap a layer of air at the window"
    - "Carpets insulate the floor"
  answers: |
    ------- | keywords | double glazing, loft insulation, cavity walls
    ---+--- | incomplete | put one of them sausage dog things along the door so the warm air cant get out the crack, wear a jumper, turn the heating up
    +-+-+-- | paraphrase | fibreglass in the attic holds air so less goes out the roof, two panes with a gap that heat cant conduct over, tin foil bounces the radiators heat back in
    ------- | on_topic | Heating bills are really expensive and losing heat is bad for the planet. The payback time is how long it takes to get your money back.
    -+---+- | typo | fill the gap in the walls with fome so no convection curents, hevy curtins hold still air next to the glass
    ------- | vague | insulate everything so that the heat is kept in and the cold is kept out
    ------+ | incomplete | Carpet is a insulator so less heat goes down through the floor. Get solar panels. Get a smart meter.
    --+---- | repeat | double glazing, the air between the glass is a bad conductor. triple glazing, even more gaps that dont conduct
- question: "Describe how a fuse and an earth wire protect the user of a metal kettle if the live wire touches the case."
  marks: 2
  points:
    - "Current flows from the case through the earth wire."
    - "The current is large because the earth wire has low resistance."
    - "The fuse wire melts."
    - "The circuit is broken, so the case is no longer live."
  answers: |
    ---- | on_topic | The earth wire is green and yellow, live is brown and neutral is blue. Fuses come in 3A 5A and 13A.
    --+- | incomplete | the fuse blows and you have to get a new one
    +--+ | paraphrase | the electricity goes down the earth wire to the ground not through you and the supply gets cut off so its safe to touch
    ---- | muddled | The fuse earths the live so that the neutral can absorb the shock and store it in the case.
    ++++ | technical | A big current goes through the low resistance earth wire, melts the fuse and disconnects the kettle.
    ---- | echo | they protect the user so they dont get a electric shock when the live wire touches the metal
    --++ | typo | thin wire in the fuse gets hot and melts wich brakes the curcit
    +--- | incomplete | Earth wire carrys the current away. The fuse makes the kettle boil slower.
- question: "Describe three differences between sound waves and light waves."
  marks: 3
  points:
    - "Sound is longitudinal; light is transverse"
    - "Sound needs a medium; light can cross a vacuum"
    - "Light travels much faster"
    - "Sound is a vibration of particles; light is electromagnetic"
    - "Sound speeds up in water or glass; light slows down"
    - "Audible sound has a much longer wavelength"
  answers: |
    ------ | on_topic | you hear sound with your ears and you see light with your eyes, both can be reflected
    --+--- | repeat | Light is quicker. Sound is slower. You see a firework before you hear it.
    +++--- | paraphrase | light wiggles side to side but sound goes back and forwards along the way its going, theres no sound in space but light gets through, light is way faster
    xx---- | reversal | sound is transverse and can go through a vacuum, light is longitudinal and needs air
    ------ | vague | they go at different speeds and have different wavelengths and one is transverse
    ---++- | typo | sound is particals vibrateing and light is a EM wave, in water sound gets faster but light gets slower
    -+---- | incomplete | sound has to have something to travel through and light doesnt, and light is brighter
    --+--+ | paraphrase | Sound waves are metres long and light ones are tiny. Light does 300 million m/s and sound only 330.
    -++--- | long | Sound and light are both waves so they both have a wavelength, a frequency and a amplitude and they both carry energy. But they are not the same. Our teacher put a ringing bell in a jar and pumped the air out and you could still see it but you couldnt hear it, which proves light can go through a vacuum and sound cant. Also in a storm you get the flash first and the rumble after since light is about a million times faster. A reflection of sound is called a echo and bats use this to find moths in the dark.
- question: "Describe two precautions for a teacher handling a radioactive source."
  marks: 2
  points:
    - "Hold the source with tongs"
    - "Keep the time of exposure short"
    - "Store it in a lead-lined box"
    - "Point it away from people"
    - "Keep the class at a distance"
    - "Wash hands afterwards"
  answers: |
    ------ | on_topic | Radiation can mutate your cells and cause cancer so it is really dangerous, Marie Curie died from it.
    +----- | repeat | use long tweezers, dont pick it up with your fingers
    -++--- | paraphrase | only have it out for a minute and then put it back in its lead container
    ------ | vague | she should be very careful and wear the proper things and follow all the safety rules
    ---++- | typo | dont aim it at anyone and make the students stand well back
    -----+ | incomplete | open a window and wash your hands when your done
    x----- | negation | Hold it firmly in your hand rather than tongs so you dont drop it.
    ------ | muddled | keep the half life short and point the lead at the distance
- question: "Describe how an ultrasound scan forms an image of a baby. Give three points."
  marks: 3
  points:
    - "A probe sends pulses of ultrasound into the body."
    - "Some of the wave reflects at each boundary between tissues."
    - "The probe detects the echoes."
    - "The time taken for each echo is measured."
    - "The distance is calculated from the time and the speed."
    - "A computer builds the distances into an image."
  answers: |
    ------ | on_topic | its safer than xrays because its not ionising, you can find out if its a boy or a girl at 20 weeks and take a photo home
    +----- | incomplete | They put jelly on the mums belly and the scanner fires high pitched sound in and you see the baby.
    -+++-- | paraphrase | waves bounce back wherever one tissue meets another, the scanner picks them up and times how long they took
    ------ | misconception | A tiny camera uses ultra violet to shine through the skin and films the baby.
    ----++ | typo | it works out how deep from speed x time and the computor puts all the depths together as a picture
    ------ | keywords | echo, probe, boundary, time, computer
    +-+--- | paraphrase | The handheld bit sends ultrasound in and listens for what comes back.
    ------ | muddled | the baby vibrates at 20000 hertz which refracts the image in to a frequency on the screen
    +----- | long | Ultrasound is sound that is above 20,000 Hz so humans cant hear it although dogs can. When a woman is pregnant she goes to the hospital and lies on a bed and the nurse rubs cold gel on. The nurse holds a thing like a computer mouse which sends the ultrasound waves in to her tummy. Then the baby comes up on the screen in black and white and they can check it is growing properly and if its twins. It doesnt hurt the baby at all. It can also be used for breaking up kidney stones and cleaning jewellery.
- question: "Explain why a satellite moving at a steady speed in a circular orbit is accelerating."
  marks: 2
  points:
    - "Its direction is always changing."
    - "Velocity depends on direction, so its velocity changes."
    - "Acceleration is a change in velocity."
    - "Gravity pulls it towards the centre of the orbit."
  answers: |
    ---- | misconception | There is no air in space so nothing slows it down and it keeps getting faster and faster.
    +--- | incomplete | because its constantly turning and never going the same way
    +++- | paraphrase | it keeps changing direction, velocity is a vector so that changes too, and changing velocity is what acceleration means
    ---+ | incomplete | The earths gravity is always tugging it inwards. Satellites are used for sat nav.
    ---- | echo | its going in a circle at a steady speed so it accelerates around the orbit
    ---x | negation | there is no gravity up there so it has to use its rockets
    +--+ | typo | gravaty pulls it to the middle wich makes its direction change all the time
    ---- | muddled | Speed is a vector of the orbit and the acceleration is scalar to the direction of mass.
- question: "Describe how an electric bell works once the switch is pressed. Give three points."
  marks: 3
  points:
    - "Current flows through the coil."
    - "The iron core becomes magnetised."
    - "The electromagnet attracts the armature."
    - "The hammer strikes the gong."
    - "The movement breaks the circuit."
    - "The electromagnet loses its magnetism."
    - "The spring pulls the armature back."
    - "The circuit is remade and the cycle repeats."
  answers: |
    -------- | echo | You press the switch and the electricity makes the bell work so it rings and the person knows to answer the door.
    ---+---- | incomplete | a little hammer hits the metal dome and makes the ding
    +++----- | paraphrase | electricity goes round the coil, turning the iron in to a magnet, which pulls the metal arm over
    ----+++- | paraphrase | When the arm moves the contacts come apart so the magnet goes off and it springs back.
    -------- | on_topic | electromagnets are also used in scrap yards to pick up cars, you can make them stronger with more turns
    -------- | muddled | the gong magnetises the spring and the armature conducts the sound to the core of the circuit
    ---+---+ | typo | the striker wacks the bell, and the contacts tuch agen so it all happens over and over
    -+x----- | mixed | The core turns magnetic and pushes the armature away from it.
- question: "Give two differences between mass and weight."
  marks: 2
  points:
    - "Mass is the amount of matter; weight is the force of gravity"
    - "Mass is measured in kilograms; weight in newtons"
    - "Mass is the same everywhere; weight depends on the gravitational field"
    - "Mass is a scalar; weight is a vector"
    - "Mass is measured with a balance; weight with a newton meter"
  answers: |
    -+--- | incomplete | mass is in kg and weight is in N, and mass is the science word
    +-+-- | paraphrase | Mass is how much stuff your made of and weight is gravity pulling on you. On the moon youd weigh less but have the same mass.
    -xx-- | reversal | weight is in kilograms and never changes, mass is newtons and changes on other planets
    ----- | misconception | mass is how big something is and weight is how fat it is
    ----- | vague | They have different units and you measure them with different things.
    ---++ | typo | only wieght has a direction, and you use a spring forcemeter for it but a balence for mass
    --+-- | repeat | your weight changes on mars but your mass doesnt. in deep space you have no weight but still the same mass
    ----- | on_topic | people get them mixed up all the time, on earth g is 9.8 or you can round it to 10
    ++--- | long | In everyday life people say they weigh 60 kilos but in physics that is wrong and my teacher gets annoyed about it. Kilograms is for mass, and weight has to be in newtons. This is because weight is really a force, its how hard gravity is pulling you down, where as mass is just the amount of matter that there is in you. The equation that links them is W = mg and you can put it in a triangle. Isaac Newton discovered gravity when a apple fell on his head, although that might not be a true story.
- question: "Give three ways to make a puddle or wet washing dry faster, with the reason for each."
  marks: 3
  points:
    - "Higher temperature gives more particles enough energy to escape."
    - "A larger surface area puts more particles at the surface."
    - "Moving air carries the vapour away."
    - "Drier air means that fewer particles return to the liquid."
    - "Wringing or spinning leaves less water to evaporate."
  answers: |
    ----- | keywords | heat, wind, surface area
    +---- | incomplete | make it warmer so more of the water particles have the energy to break away. Or use pegs. Or wait.
    -++-- | paraphrase | spread it out flat so more water is exposed at the surface and put a fan on to blow the damp air away
    ----- | on_topic | Evaporation is when a liquid turns to a gas below its boiling point and it has a cooling effect like sweating.
    ---++ | typo | squeese it out first so theres less to get rid of, and use a dehumidifyer so water dosnt go back in from the air
    -x+-- | mixed | scrunch it in a ball since a small surface dries best, and wind takes the vapour off
    ----- | muddled | the sun condenses the particles so the area is more humid and they dissolve in the temperature
    +-+-- | paraphrase | A hot day = molecules have more energy to leave. A breezy day = the ones that left get swept off.
- question: "Explain how a hydraulic jack lets a small force lift a car. Give two points."
  marks: 2
  points:
    - "The small force acts on a small piston, creating pressure."
    - "Liquids cannot be compressed."
    - "The pressure is transmitted equally through the liquid."
    - "The pressure acts on a larger piston, giving a larger force."
  answers: |
    ---- | echo | you only need a small force because the hydraulics does the work and lifts the car up for you
    -+-- | incomplete | you cant squash oil, and the jack is made of strong steel
    --++ | paraphrase | the same pressure gets passed all through the fluid and pushes on a much wider piston so the force is bigger
    +-x- | mixed | Pressing the little piston makes pressure and the pressure gets much bigger as it goes through the liquid.
    ---- | on_topic | Diggers and car brakes use hydraulics too. Mechanics use jacks for changing a wheel.
    ++-- | typo | pushing on the tiny piston puts the liquid under presure and it cant be compresed
    ---- | muddled | the area is forced in to the liquid which multiplies the pascals of the cars piston
    ---+ | incomplete | the other end has a big area so the pressure there makes a big force
- question: "Describe three things that a distance-time graph can show, and how it shows each."
  marks: 3
  points:
    - "A horizontal line shows that the object is stationary"
    - "A straight sloping line shows constant speed"
    - "A steeper line shows a greater speed"
    - "The gradient gives the speed"
    - "A curve getting steeper shows acceleration"
    - "A curve levelling off shows deceleration"
    - "A line sloping down shows a return towards the start"
  answers: |
    ------- | incomplete | It can show if something is stopped, if its going at a steady speed or if its speeding up.
    +------ | incomplete | flat means its not moving, going up means its going up a hill and going down is down hill
    +++---- | paraphrase | level = stood still, straight diagonal = steady pace, the steeper it is the quicker
    xx----- | sibling | A flat line is constant speed and a straight slope is accelerating, the area under is the distance.
    ------- | on_topic | distance goes on the y axis in metres and time goes on the x axis in seconds, use a ruler
    ---+++- | typo | rise over run tells you the speed, if it bends upwards its acelerating and if it bends flatter its slowing
    ------+ | incomplete | when the line comes back down the person is heading home again
    --+---- | repeat | steep is fast, not steep is slow, really steep is really fast
