# Model-written and model-labelled.
- question: "Define acceleration."
  answer: "The rate of change of velocity. It is found by dividing the change in velocity by the time taken, and is measured in metres per second squared."
  answers: |
    contradictory | wrong_detail | it is the change in velocity multiplied by the time taken
    main | typo | change in velosity devided by time
    main | incomplete | acceleration is how quickly something changes its speed
    correct | paraphrase | how fast velocity changes, so change in velocity over time in m/s2
    wrong | misconception | acceleration is when something is going at a really high speed like a racing car
    partial | extra_only | acceleration is a quantity that is measured in metres per second squared
    wrong | wrong_detail | acceleration is the rate of change of distance
    wrong | sibling | mass times velocity
    main | informal | its how much faster you get every second
- question: "What is friction?"
  answer: "A force that opposes motion between two surfaces in contact. It is greater for rough surfaces, and it makes the surfaces warm up."
  answers: |
    correct | paraphrase | a force against movement when two surfaces touch, bigger if there rough and it heats them
    wrong | sibling | the force that pushes up on things when they are in water
    main | incomplete | friction is a force that slows things down when they rub together
    main | informal | its the grip between two things what stops them sliding
    wrong | sibling | it is the force that pulls everything down towards the ground
    wrong | near_word | a story that isnt true
    contradictory | antonym | friction is a force that helps two surfaces slide over each other faster
    main | extra | you get it on your bike brakes and when you rub your hands, it acts the oposite way to the movement
    partial | vague | friction is a type of force and there is more of it with rough things
- question: "What is upthrust?"
  answer: "The upward force that a liquid or gas exerts on an object in it."
  answers: |
    wrong | near_word | it is the force from the engine that pushes a rocket or a car forwards
    main | incomplete | upthrust is the force from water that pushes things up
    contradictory | antonym | upthrust is the downward force that a liquid exerts on an object in it
    main | typo | the boyancy force
    main | informal | its what hold a boat up so it floats
    correct | paraphrase | upthrust is the force of a liquid or gas pushing up on something thats in it
    wrong | sibling | the upward force that a table exerts on a book that is resting on it
    wrong | sibling | it slows you down when you swim
    partial | vague | upthrust is a kind of force that you get when things are in a liquid
- question: "Define pressure."
  answer: "The force acting per unit area. It is measured in pascals, and the same force gives a greater pressure when it acts on a smaller area."
  answers: |
    main | extra | high heels make a lot and elephants dont make as much and you work it out by force over area
    wrong | near_word | when your friends try and make you do something you dont want to
    wrong | wrong_detail | it is the mass per unit volume of an object
    contradictory | wrong_detail | pressure is the force multiplied by the area that it acts on
    main | informal | its how much the push is spread out or all on one spot
    main | incomplete | pressure is the amount of force on a certain area
    contradictory | reversal | the area divided by the force
    partial | extra_only | pressure is something that is measured in a unit called pascals
    correct | paraphrase | force divided by area in pascals so a smaller area means more presure
- question: "What is a moment in physics?"
  answer: "The turning effect of a force. It equals the force multiplied by the perpendicular distance from the pivot, and is measured in newton metres."
  answers: |
    main | informal | its how much a push makes something spin round the pivot
    correct | paraphrase | a forces turning effect, force x perpendiculer distance from pivot in Nm
    main | typo | force times distance from the pivet
    wrong | near_word | a moment is the mass of an object multiplied by its velocity
    wrong | near_word | a very short amount of time
    contradictory | wrong_detail | it is the force divided by the perpendicular distance from the pivot
    partial | extra_only | a moment is something that is measured in newton metres and you get it on seesaws
    main | incomplete | a moment in physics is the turning effect of a force
    wrong | sibling | the point in the middle that a lever turns around
- question: "What is a vector quantity?"
  answer: "A quantity with both size (magnitude) and direction. Force and velocity are vectors, whereas mass and speed are scalars. A vector can be drawn as an arrow."
  answers: |
    main | incomplete | a vector quantity has magnitude and direction
    correct | paraphrase | it has a size and a direction like force, not like mass, and you can draw it as a arrow
    main | extra | there are two kinds and scalars only have a size but vectors have a direction aswell
    main | informal | it tells you how much and also which way
    wrong | wrong_detail | a quantity with both size and mass
    partial | vague | a vector quantity is a quantity that has a magnitude
    wrong | misconception | any quantity that has a unit after it
    contradictory | negation | a vector is a quantity that has size but no direction
    wrong | near_word | it is an insect that carries a disease from one person to another
- question: "What is meant by the braking distance of a car?"
  answer: "The distance it travels from when the brakes are applied until it stops. It is longer at high speed, on wet or icy roads, or with worn tyres."
  answers: |
    wrong | sibling | it is the distance it travels from when the driver sees the hazard until the brakes are applied
    main | informal | once your foot is on the break its how many metres till your stopped
    wrong | misconception | the gap you have to leave between you and the car in front
    wrong | wrong_detail | the braking distance is the time it takes from when the brakes are applied until it stops
    main | incomplete | the braking distance is how far the car goes while it is braking
    partial | extra_only | the braking distance of a car is longer when the road is wet or icy
    main | typo | distence travelled under the braking force
    correct | paraphrase | how far it goes between pressing the brakes and stopping, its more if your fast or its icy or the tyres are worn
    wrong | near_word | how far it can go before it breaks down
- question: "Define wavelength."
  answer: "The distance from a point on one wave to the same point on the next, e.g. from crest to crest."
  answers: |
    contradictory | wrong_detail | wavelength is the distance from a crest to the next trough
    main | incomplete | wavelength is the length of one complete wave
    correct | typo | how far it is from a troff to the next troff
    wrong | sibling | it is the height of the wave from the middle line up to the crest
    wrong | sibling | the number of waves that go past a point in one second
    partial | vague | wavelength is a distance that you can measure on a diagram of a wave
    correct | paraphrase | wavelength is the distance between one peak and the next peak
    wrong | misconception | how far the wave can travel
    main | informal | you measure from the top of a bump to the top of the one after
- question: "Describe what a convex lens does to parallel rays of light."
  answer: "It makes them converge, so that they meet at the focal point. A convex lens is thicker in the middle than at the edges and is used in magnifying glasses."
  answers: |
    main | extra | you can burn paper with one on a sunny day because it focusses the light
    partial | vague | it changes the direction of the rays
    wrong | sibling | it splits them into all the colours of the rainbow
    partial | extra_only | a convex lens is thicker in the middle than it is at the edges
    main | informal | it bring them all together to one spot
    correct | paraphrase | its fatter in the middle like a magnifying glass and bends the rays in to meet at the focal point
    contradictory | antonym | it makes them diverge so that they spread out from the focal point
    wrong | wrong_detail | a convex lens reflects the rays of light back the way they came
    main | incomplete | a convex lens makes the rays of light converge
- question: "Explain why black objects look black."
  answer: "They absorb all the colours of light that fall on them, so none is reflected into our eyes."
  answers: |
    contradictory | reversal | they reflect all the colours of light that fall on them so none is absorbed
    partial | vague | black objects look black because of what happens to the light that hits them
    contradictory | misconception | black objects reflect black light into our eyes and absorb the others
    correct | typo | all the light is absorbd and none reflects
    wrong | misconception | they give out darkness
    correct | paraphrase | black objects take in every colour of light so nothing bounces back to your eye
    main | incomplete | they look black because they dont reflect any light
    wrong | on_topic | because they get hotter than white things when you leave them in the sun
    main | informal | it soak up all the colours
- question: "Define potential difference."
  answer: "The energy transferred per unit of charge between two points in a circuit. It is also called voltage and is measured with a voltmeter."
  answers: |
    partial | extra_only | potential difference is something you measure between two points with a meter
    wrong | misconception | the difference between the current at the start and the current at the end
    contradictory | reversal | charge per unit of energy
    wrong | sibling | it is the rate that charge flows past a point in the circuit
    wrong | wrong_detail | potential difference is the energy transferred per second in a circuit
    main | typo | work done devided by charge
    main | incomplete | potential difference is the energy transferred per unit charge
    correct | paraphrase | its the voltage, how much energy each coulomb transfers between two points and you use a voltmeter
    main | informal | how many joules each coulomb give to the bulb
- question: "What is a parallel circuit?"
  answer: "A circuit with two or more branches, so there is more than one path for the current. Each branch gets the full voltage of the supply."
  answers: |
    main | extra | houses use them and if one bulb goes the rest stay on because they are on seperate branches
    wrong | sibling | one with a gap in it
    wrong | misconception | it is when the wires are drawn perfectly straight with a ruler so they never meet
    wrong | wrong_detail | a circuit with two or more batteries in a row
    correct | paraphrase | it has branches so current has more than one way to go and they each get the full voltage
    partial | vague | a parallel circuit is a circuit that has two or more bulbs in it
    contradictory | sibling | a parallel circuit has only one path for the current with everything in one loop
    main | informal | the wire split off so the electric can go different ways
    main | incomplete | a parallel circuit is one that has more than one loop
- question: "What is the function of an ammeter?"
  answer: "It measures the current. It is connected in series with the component and gives a reading in amperes."
  answers: |
    partial | extra_only | an ammeter is a component that has to be connected in series
    wrong | near_word | makes the sound louder
    wrong | sibling | the function of an ammeter is to measure the voltage across a component
    main | incomplete | the function of an ammeter is to measure the current in a circuit
    wrong | wrong_detail | it is connected in series and it increases the current in the circuit
    main | informal | it show how many amps is flowing
    correct | paraphrase | you put it in series and it tells you the curent in amps
    wrong | sibling | it melts and breaks the circuit if there is too much current
    main | extra | its a circle with an A in it and it measures how fast the charge is flowing
- question: "Describe how the resistance of a thermistor changes as it gets hotter."
  answer: "It decreases."
  answers: |
    main | informal | it get easier for the current to go through it
    wrong | sibling | it decreases when you shine more light on it
    contradictory | negation | it stays the same whatever the temperture is
    correct | paraphrase | the resistance of a thermistor goes down as it gets hotter
    partial | echo | the resistance of the thermistor changes a lot depending on how hot it is
    contradictory | antonym | the resistance of a thermistor goes up as it gets hotter
    contradictory | antonym | thermistors are used in ovens and when they heat up the ions vibrate more so there is more resistance
    correct | typo | when the temprature is higher the resistence is lower
    correct | extra | thermistors are used in thermostats and fire alarms and when they warm up they have less resistance so more current can get through
- question: "What is a magnetic field?"
  answer: "The region around a magnet where a magnetic material feels a force. It can be shown with iron filings, and its lines run from north to south."
  answers: |
    main | informal | its the invisible bit round it where it can pull stuff
    correct | paraphrase | the space round a magnet where things like iron get a force, filings show the lines going north to south
    main | typo | the regon where a magnets force acts
    partial | extra_only | a magnetic field is something you can show by sprinkling iron filings
    contradictory | negation | where the magnets force cant reach
    wrong | misconception | it is a piece of land that has a lot of metal buried under it
    wrong | sibling | a magnetic field is the two ends of the magnet called north and south
    main | incomplete | a magnetic field is the area around a magnet where it has an effect
    wrong | wrong_detail | the region around a planet where a mass feels a force
- question: "What does a step-up transformer do?"
  answer: "It increases the voltage. It has more turns on the secondary coil than on the primary, and the current is reduced as a result."
  answers: |
    contradictory | antonym | a step up transformer decreases the voltage so that it is safe for homes
    main | typo | increses voltage
    wrong | sibling | it turns ac into dc
    correct | paraphrase | it has more turns on the secondry so voltage goes up and current goes down
    main | informal | it make the volts higher before it goes on the pylons
    contradictory | reversal | it increases the current and the voltage is reduced as a result
    main | incomplete | what a step up transformer does is increase the potential difference
    partial | vague | a step up transformer changes the voltage using two coils
    wrong | misconception | it increases the amount of energy so there is enough for everyone
- question: "Explain why a rubbed balloon sticks to a jumper it was rubbed on."
  answer: "They have opposite charges, and opposite charges attract. Rubbing moves electrons from the jumper to the balloon, leaving the balloon negative and the jumper positive."
  answers: |
    main | incomplete | the balloon sticks to the jumper because they have opposite charges
    partial | vague | it sticks because rubbing it does something to the charges
    main | informal | one is plus and one is minus now so they pull together
    main | extra | we did it at a party and it made my hair go up too, it takes electrons so its negative and is attracted to the positive jumper
    correct | paraphrase | electrons go on the balloon so its negative and the jumper is positive and opposites atract
    contradictory | antonym | they have the same charge and like charges attract
    contradictory | wrong_detail | rubbing moves protons from the jumper to the balloon
    wrong | misconception | it melts a bit and goes sticky
    wrong | misconception | the rubbing turns the balloon into a magnet with a north and south pole
- question: "What is an alpha particle?"
  answer: "Two protons and two neutrons, the same as a helium nucleus. It is strongly ionising but is stopped by a sheet of paper or a few centimetres of air."
  answers: |
    wrong | wrong_detail | an alpha particle is two protons and two electrons
    partial | extra_only | an alpha particle is a particle which can be stopped by a sheet of paper
    main | incomplete | an alpha particle is made of two protons and two neutrons
    wrong | sibling | it is a fast moving electron that gets fired out of the nucleus
    wrong | wrong_detail | the same as a hydrogen nucleus
    correct | paraphrase | a helium nucleus, 2 protons 2 neutrons, very ionising but paper stops it
    wrong | sibling | a high energy electromagnetic wave that needs thick lead to stop it
    main | typo | a heleum nucleas
    main | informal | its basically the middle of a helium atom
- question: "What is background radiation?"
  answer: "The low level of radiation that is around us all the time. It comes from natural sources such as rocks and cosmic rays, and from some man-made ones."
  answers: |
    wrong | misconception | background radiation is the radiation that comes out of the back of a source
    main | extra | the geiger counter still clicks in a normal room because there is always a bit from radon and food and stuff
    main | informal | its there everywhere even when you havent got a source out
    partial | vague | background radiation is a type of radiation that scientists are able to measure
    main | incomplete | background radiation is the radiation that is always around us
    wrong | sibling | the heat from a radiator
    contradictory | wrong_detail | the very high level of radiation that is only found inside nuclear reactors
    correct | paraphrase | the small amount of radiation thats always around from rocks space and some man made things
    wrong | near_word | it is the noise that you can hear when everyone is quiet
- question: "Explain why the pressure of a gas in a sealed can rises when it is heated."
  answer: "The particles move faster, so they hit the walls more often and with more force. The volume of the can stays the same."
  answers: |
    correct | paraphrase | the volume cant change and the particles speed up so they hit the sides harder and more offen
    main | extra | thats why you shouldnt put deodorant on a fire, the particles go faster and push on the sides more
    wrong | misconception | because hot air rises
    contradictory | antonym | the particles move slower so they hit the walls more often
    main | incomplete | the pressure rises because the particles collide with the walls more often
    wrong | misconception | heating it makes more gas particles so there are too many to fit
    main | informal | they get more energy and whizz about and bash the can harder
    partial | extra_only | the can is sealed so the volume of it has to stay the same
    contradictory | misconception | the particles expand and get bigger so they take up more of the can
- question: "What is the centre of mass of an object?"
  answer: "The point at which its whole weight can be thought to act."
  answers: |
    correct | typo | the one spot that gravity acts threw
    partial | vague | the centre of mass is a special point somewhere on the object
    wrong | misconception | the centre of mass is always the heaviest end of the object
    main | incomplete | the point where all the mass is thought to be concentrated
    wrong | wrong_detail | the point at which its whole surface touches the ground
    wrong | sibling | it is the amount of matter that there is in the object
    main | informal | its the place where it would balance on your finger
    wrong | near_word | the nucleus
    correct | paraphrase | the centre of mass is the point where all of the weight seems to act
- question: "Explain why a feather and a hammer land together when dropped on the Moon."
  answer: "There is no air, so there is no air resistance to slow the feather. Gravity gives all objects the same acceleration, whatever their mass."
  answers: |
    wrong | misconception | the moon is made of dust
    contradictory | misconception | on the moon the feather and the hammer weigh exactly the same
    main | extra | an astronaut really did this on one of the apollo missions and it works because its a vacume
    correct | paraphrase | no air means no drag on the feather and gravity acelerates everything the same
    main | informal | theres no air up there to hold the feather back
    partial | vague | they land together because the conditions on the moon are different to earth
    main | incomplete | they land together because there is no air resistance on the moon
    contradictory | misconception | there is no gravity on the moon so they both float down the same
    contradictory | antonym | there is more air resistance on the moon which slows down the hammer
- question: "What does the gradient of a distance-time graph tell you?"
  answer: "The speed of the object. The steeper the line, the faster the object is moving, and a curve shows that the speed is changing."
  answers: |
    correct | paraphrase | its the speed, steeper means faster and if it curves the speed is changing
    partial | vague | the gradient tells you something about the way that the object is moving
    main | incomplete | the gradient of a distance time graph tells you the speed
    main | informal | how fast its going
    main | extra | you draw a triangle and do the change in y over change in x and that gives you the speed in m/s
    wrong | sibling | the total distance it went
    wrong | sibling | the gradient of a distance time graph tells you the acceleration
    wrong | misconception | it tells you how steep the hill is that the object is going up
    contradictory | antonym | the steeper the line the slower the object is moving
- question: "What is meant by the pitch of a sound?"
  answer: "How high or low it is. Pitch depends on the frequency of the vibration: more vibrations each second give a higher note."
  answers: |
    wrong | near_word | where you play football
    wrong | sibling | the pitch of a sound is how loud or quiet it is
    wrong | wrong_detail | it depends on the amplitude so bigger vibrations give a higher note
    correct | paraphrase | how high or low the note is, a bigger frequancy makes it higher
    wrong | misconception | how high up in the air the sound is able to travel
    main | extra | a mouse has a high one and a lion has a low one and it depends on the frequency
    main | incomplete | the pitch of a sound is how high or low it is
    main | informal | its whether its squeaky or deep
    partial | vague | the pitch is one of the ways that two sounds can be different
- question: "Describe how light travels along an optical fibre."
  answer: "By total internal reflection. It strikes the inside wall at more than the critical angle each time, so it bounces along without escaping."
  answers: |
    wrong | wrong_detail | light travels along it by total internal refraction
    main | informal | it keep bouncing off the inside walls all the way down
    main | incomplete | light travels along the fibre by total internal reflection
    wrong | misconception | it gets turned into electricity and goes along the metal in the middle
    partial | vague | the light goes in at one end of the fibre and travels along to the other end
    wrong | misconception | it gets sucked along
    main | extra | they use them for broadband and looking inside people, the light reflects in a zig zag inside the glass
    correct | paraphrase | it totally internally reflects as it hits the side above the critical angle so it never gets out
    contradictory | misconception | the light curves round the bends without ever touching the sides
- question: "Give one use of microwaves and one use of infrared."
  answer: "Microwaves: cooking or satellite / mobile phone signals. Infrared: remote controls, heaters or thermal imaging."
  answers: |
    partial | one_of_two | microwaves can be used for cooking food really quickly in the kitchen
    wrong | on_topic | they both have a longer wavelength than visible light does
    wrong | wrong_detail | microwaves are used for sunbeds and infrared is used for scanning unborn babies
    main | extra | they are both in the em spectrum and phones use microwaves and police helicopters use infrared to find people at night
    correct | paraphrase | microwaves are used for cooking food and infrared is used in remote controls
    correct | typo | micro is for satelites and infared is for thermal cameras
    main | informal | you heat your dinner with the first one and change the telly channel with the other
    wrong | non_answer | we havent done waves yet
    partial | one_of_two | microwaves are for mobile phones and infrared is for looking at broken bones
- question: "What is weight?"
  answer: "The force of gravity acting on an object. It is measured in newtons and equals mass multiplied by gravitational field strength, so it varies from planet to planet."
  answers: |
    partial | extra_only | weight is something that varies when you go from planet to planet
    wrong | sibling | weight is how much space something takes up
    contradictory | wrong_detail | mass divided by gravity
    main | typo | mass times gravitational feild strength
    contradictory | sibling | weight is the amount of matter in an object and it is measured in kilograms
    main | informal | its how hard the earth is pulling you down
    wrong | wrong_detail | it is the force of friction acting on an object measured in newtons
    main | incomplete | weight is the force on an object due to gravity
    correct | paraphrase | gravitys force on something in newtons, its mass x g so it changes on other planets
- question: "Explain why a steel ship floats."
  answer: "Its hull is hollow and full of air, so its overall density is less than that of water. It displaces enough water for the upthrust to equal its weight."
  answers: |
    correct | paraphrase | its hollow so overall its less dense than water and it pushes aside enough for upthrust to match the weight
    main | informal | theres loads of air inside so all together its not as dense as the sea
    wrong | misconception | theres no gravity at sea
    wrong | misconception | the engines keep it moving so it doesnt have time to sink down
    contradictory | antonym | the hull is full of air so its overall density is greater than water
    partial | vague | a steel ship floats because of the special way it has been designed
    main | typo | it displaces its own wieght of water
    contradictory | misconception | it floats because steel is less dense than water
    main | incomplete | a steel ship floats because the upthrust is equal to its weight
- question: "What is the function of a variable resistor?"
  answer: "It lets you change the current in a circuit by changing the resistance."
  answers: |
    wrong | wrong_detail | the function of a variable resistor is to measure the resistance in a circuit
    wrong | sibling | it stores up charge
    contradictory | negation | it keeps the resistance fixed so the current can never be changed
    main | incomplete | the function of a variable resistor is to control the current
    partial | vague | a variable resistor is a component that can be used to change things in a circuit
    main | informal | you slide it to make the resistance bigger or smaller
    wrong | sibling | it only lets the current go in one direction round the circuit
    correct | paraphrase | you alter its resistance so that you get more or less current
    main | extra | it is in dimmer switches and volume knobs and it ajusts how much current flows
- question: "What is a longitudinal wave?"
  answer: "A wave in which the vibrations are parallel to the direction of energy transfer. It has compressions and rarefactions; sound is an example."
  answers: |
    wrong | near_word | one that goes from north to south
    partial | vague | a longitudinal wave is one of the two types of wave and it transfers energy
    wrong | near_word | a longitudinal wave is a wave that has a really long wavelength
    correct | paraphrase | it vibrates along the same line the energy goes, with compresions and rarefactions like sound
    contradictory | sibling | it goes up and down with peaks and troughs like light does
    main | informal | the particles go back and forwards the same way its travelling
    contradictory | antonym | a wave in which the vibrations are perpendicular to the direction of energy transfer
    main | extra | you can show it by pushing a slinky, the coils move paralel to the way the wave goes
    main | incomplete | a longitudinal wave is where the oscillations are parallel to the wave direction
- question: "Explain why ionising radiation is harmful to people."
  answer: "It damages the DNA in cells, causing mutations that can lead to cancer. Large doses kill cells outright and cause radiation sickness."
  answers: |
    partial | vague | ionising radiation is harmful because large doses of it are bad for your body
    wrong | misconception | it gives you a electric shock
    correct | paraphrase | it mutates your dna which can give you cancer and a big dose kills cells and makes you sick
    main | informal | it mess up the dna in your cells
    wrong | near_word | it takes all the iron out of your blood so you get weak
    main | extra | thats why the dentist leaves the room, it knocks electrons off atoms and damages or kills cells
    contradictory | antonym | it repairs the DNA in cells so they cant mutate
    wrong | misconception | it is harmful because it makes you radioactive and you start to glow
    main | incomplete | ionising radiation is harmful because it can cause cancer
- question: "What is meant by the limit of proportionality of a spring?"
  answer: "The point beyond which extension is no longer proportional to force. On a force-extension graph it is where the straight line begins to curve."
  answers: |
    wrong | sibling | its length with nothing on it
    correct | paraphrase | after this point force and extension arent proportional so the graph stops being straight
    main | incomplete | the limit of proportionality is where the spring stops obeying Hookes law
    partial | vague | the limit of proportionality is a point that you can find on the graph for a spring
    contradictory | antonym | it is the point beyond which extension becomes proportional to force
    wrong | sibling | it is how many newtons you need to stretch it by one metre
    wrong | misconception | the limit is when the spring snaps in half and the weights fall off
    main | informal | its when adding the same weight dont make it go down the same amount any more
    main | typo | where the line on the graph starts to curve insted of strait
- question: "What is a black hole?"
  answer: "A region where gravity is so strong that not even light can escape. One may form when a very massive star collapses after a supernova."
  answers: |
    main | informal | its a collapsed star what pulls everything in even light
    wrong | sibling | a cloud of dust where stars are born
    main | incomplete | a black hole is somewhere that the gravity is so strong nothing can escape
    contradictory | antonym | a region where gravity is so weak that everything floats away
    correct | paraphrase | a place with such strong gravity light cant get out, left when a huge star colapses after a supernova
    wrong | misconception | a black hole is a gap in space where there just arent any stars
    main | extra | there is one in the middle of our galaxy and they took a photo of one, light cant escape its gravity
    partial | vague | a black hole is a very massive dark thing that is far away in space
    wrong | sibling | it is the huge explosion that happens at the end of a stars life
- question: "Define momentum."
  answer: "Mass multiplied by velocity."
  answers: |
    wrong | sibling | momentum is mass multiplied by acceleration
    wrong | near_word | the turning affect of a force
    wrong | sibling | it is half times the mass times the velocity squared
    correct | paraphrase | the momentum of an object is its mass times its velocity
    correct | typo | you times the mass by the velosity
    partial | vague | momentum is something that moving objects have and heavy ones have more
    contradictory | wrong_detail | the momentum of an object is its mass divided by its velocity
    main | informal | how much mass its got times how fast its going
    correct | extra | it is a vector and it is conserved in collisions and the equation is p = mv
- question: "Describe how a loudspeaker makes sound."
  answer: "A changing current in a coil near a magnet produces a force that moves the cone in and out. The vibrating cone makes the air vibrate."
  answers: |
    main | informal | the coil and magnet push and pull each other really fast so the cone shake
    wrong | misconception | the sound is stored up in the wire and the speaker lets it out through the holes
    correct | paraphrase | changing current in the coil by the magnet pushes the cone back and forth and that vibrates the air
    contradictory | reversal | sound waves hit the cone and move a coil which produces a current
    main | extra | you can see rice jump on one, the ac current makes the cone go in and out making sound waves
    wrong | echo | it makes it loud
    partial | extra_only | a loudspeaker has a coil and a magnet and a cone inside it
    wrong | wrong_detail | the current heats up the coil until it glows and gives off sound
    main | incomplete | a loudspeaker makes sound by the cone vibrating the air
