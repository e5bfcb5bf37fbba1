# Model-written and model-labelled.
- question: "What is the difference between mass and weight?"
  answer: "Mass is the amount of matter in an object, measured in kg. Weight is the force of gravity on it, measured in newtons."
  answers: |
    main | paraphrase | mass is how much stuff, weight is gravity pulling on it
    contradictory | reversal | weight is how much matter and mass is the force of gravity
    partial | one_of_two | weight is a force
    correct | typo | mass is the ammount of matter in kilos and wieght is the pull of gravity in N
    contradictory | negation | they mean the same
    wrong | misconception | mass is how big it is and weight is how heavy
    main | informal | your mass is the same on every planet but weight changes with the gravity
    partial | one_of_two | mass is the amount of matter
    partial | vague | they are measured different
    wrong | misconception | mass is for liquids and weight is for solids and people
- question: "Why does an astronaut weigh less on the Moon?"
  answer: "The Moon has less mass than the Earth, so its gravitational field is weaker. Her mass does not change."
  answers: |
    main | terse | less gravity
    contradictory | misconception | there is no gravity
    correct | paraphrase | the moon is less massive so it doesnt pull as hard, she still has the same mass
    contradictory | misconception | her mass goes down
    wrong | misconception | theres no air
    partial | extra_only | her mass doesnt change
    main | typo | gravaty is weeker there
    wrong | on_topic | they dont eat much in space and there muscles shrink
    contradictory | antonym | the moons gravity is stronger
    main | informal | it only pulls you a sixth as much
    contradictory | misconception | because there isnt any gravity in space so astronauts dont weigh anything and thats why they float around
- question: "A car is moving and the forces on it are balanced. What happens to its motion?"
  answer: "It carries on at a constant speed in the same direction, as the resultant force is zero (Newton's first law)."
  answers: |
    main | terse | steady speed
    contradictory | misconception | it stops
    correct | paraphrase | no overall force so it keeps going straight just as fast
    contradictory | antonym | it speeds up
    main | typo | constent velocity
    partial | extra_only | newtons first law
    contradictory | misconception | it slowly slows down because nothing is pushing it more
    main | informal | stays the same
    wrong | misconception | it doesnt tip over
    contradictory | self_contradiction | constant speed and accelerating
    contradictory | misconception | if the forces are balanced then the resultant is zero so there is nothing to move it and it comes to a stop
- question: "What is meant by the resultant force?"
  answer: "The single force that has the same effect as all the forces on an object acting together."
  answers: |
    correct | informal | the overall force when you combine them all
    main | terse | net force
    wrong | misconception | the biggest force
    correct | typo | whats left after you add them up and take away the oposite ones
    wrong | sibling | the force that pushes back
    wrong | echo | the force that results
    partial | vague | the answer force
    wrong | near_word | a force that resists movement
    wrong | misconception | the force that happens after a crash
- question: "What is the difference between speed and velocity?"
  answer: "Velocity is speed in a given direction: it is a vector, while speed is a scalar."
  answers: |
    main | terse | velocity has direction
    contradictory | reversal | speed has direction and velocity doesnt
    correct | paraphrase | speed is just how fast so scalar, velocity is how fast and which way so vector
    wrong | misconception | velocity is faster
    main | typo | velosity is a vecter
    wrong | sibling | velocity is how quickly you speed up
    contradictory | negation | nothing its just the science word
    partial | incomplete | speed is how fast you go
    wrong | misconception | speed is mph and velocity is m/s
- question: "What does a horizontal line on a distance-time graph show?"
  answer: "The object is stationary, since its distance is not changing as time passes."
  answers: |
    main | terse | stopped
    contradictory | sibling | constant speed
    correct | paraphrase | its not moving, time goes on but it gets no further
    main | typo | stationery
    contradictory | sibling | its accelerating
    wrong | misconception | going along a flat road
    main | informal | hes having a rest
    contradictory | guesses | stopped or steady speed
    wrong | on_topic | the time
    main | terse | speed is 0
- question: "What does the area under a velocity-time graph represent?"
  answer: "Distance travelled (displacement)"
  answers: |
    correct | informal | how far it went
    wrong | sibling | acceleration
    correct | typo | displacment
    wrong | sibling | the speed
    wrong | sibling | how long it took
    correct | terse | distance
    contradictory | guesses | distance or acceleration
    wrong | echo | the space below the line
    wrong | on_topic | base times height
- question: "Why do snowshoes stop you sinking into snow?"
  answer: "They spread your weight over a larger area, which reduces the pressure."
  answers: |
    main | terse | less pressure
    correct | paraphrase | same force on more area so the pressure is lower
    contradictory | misconception | they reduce your weight
    contradictory | antonym | bigger area so more pressure
    main | typo | they spred your weight out
    wrong | on_topic | they have good grip
    partial | incomplete | they are big
    wrong | misconception | they are warm so the snow dosnt stick
    contradictory | antonym | they concentrate your weight on a small area
    wrong | echo | so you stay on top
    correct | terse | bigger area, lower pressure
    wrong | misconception | snowshoes are made of really light stuff so when you put them on you dont have as much weight
- question: "Why is a dam built thicker at the bottom?"
  answer: "Water pressure increases with depth, because of the greater weight of water above."
  answers: |
    main | paraphrase | more pressure at the bottom
    correct | paraphrase | deeper down theres more water on top so it presses harder
    contradictory | antonym | pressure is highest at the top
    wrong | misconception | the water is colder down there
    main | typo | the deeper water pushs more
    wrong | on_topic | so fish and boats cant break it
    partial | vague | to be strong
    wrong | misconception | the concrete sinks down before it sets
    partial | incomplete | water has pressure
    correct | terse | pressure increases with depth
- question: "Why is it easier to undo a tight nut with a long spanner?"
  answer: "The force acts further from the pivot, so it produces a larger moment (moment = force × distance)."
  answers: |
    main | terse | bigger moment
    main | informal | more leverage
    correct | paraphrase | your hand is further from the nut so the same push has more turning effect
    contradictory | antonym | the force is closer to the pivot
    wrong | misconception | its heavier
    wrong | near_word | more momentum
    main | typo | more tork
    wrong | on_topic | you can get a better grip and use both hands
    contradictory | antonym | it makes a smaller moment
    partial | extra_only | force times distance
    wrong | misconception | a long spanner has more metal in it so its stronger and wont snap when you push realy hard
- question: "State Hooke's law."
  answer: "The extension of a spring is directly proportional to the force applied, provided the limit of proportionality is not exceeded."
  answers: |
    main | informal | double the force and it stretches twice as much
    main | terse | F = kx
    correct | paraphrase | stretch goes up in proportion to load until you reach the limit
    contradictory | antonym | extension is inversely proportional to force
    partial | vague | springs stretch when you pull them
    partial | extra_only | dont go past the limit
    main | typo | extention is proporsional to force
    wrong | sibling | every action has an equal and opposite reaction
    contradictory | wrong_detail | the length of a spring is proportional to its mass
- question: "Give two factors that increase a driver's thinking distance."
  answer: "Tiredness, alcohol, drugs, distractions such as a phone, higher speed."
  answers: |
    correct | terse | drunk, tired
    partial | one_of_two | being on your phone
    wrong | sibling | icy roads and worn tyres
    correct | typo | going faster and texting wile driving
    partial | one_of_two | alcohol and bad brakes
    partial | one_of_two | beer and wine
    contradictory | antonym | being alert and driving slowly
    correct | informal | kids screaming in the back and no sleep
    wrong | sibling | heavy car and rain
- question: "How does a crumple zone reduce injuries in a crash?"
  answer: "It increases the time taken to stop, which reduces the rate of change of momentum and so the force on the passengers."
  answers: |
    main | paraphrase | you stop more slowly so less force
    contradictory | antonym | it makes the car stop quicker
    correct | paraphrase | the crash lasts longer so momentum changes gradually and the force is smaller
    wrong | echo | it crumples
    main | typo | longer impact time, smaller deseleration
    wrong | misconception | its really strong so the car doesnt get damaged
    partial | vague | its safer for the people
    contradictory | self_contradiction | more time to stop so more force
    wrong | sibling | it holds you in your seat so you dont go through the window
    partial | vague | the front of the car is specially designed so that if you hit something the people inside are more likely to be ok
- question: "State the law of conservation of energy."
  answer: "Energy cannot be created or destroyed, only transferred from one store to another."
  answers: |
    main | terse | cant be made or destroyed
    correct | paraphrase | you never get new energy or lose any it just moves about
    wrong | misconception | turn off lights to save energy
    main | informal | the total is always the same
    contradictory | negation | energy can be created but not destroyed
    partial | incomplete | energy can be transferred
    wrong | sibling | mass cant be created or destroyed
    contradictory | misconception | energy gets used up when its transferred
    correct | typo | energy isnt created or distroyed just changes form
    wrong | misconception | we should conserve energy by not wasting it because once it has all been used up there wont be any left
- question: "Describe the main energy transfer as a ball falls."
  answer: "Energy is transferred from its gravitational potential store to its kinetic store. A little is dissipated by air resistance."
  answers: |
    main | terse | gpe to ke
    contradictory | reversal | kinetic to gravitational
    partial | incomplete | kinetic
    correct | paraphrase | height energy turns into movement energy and a bit heats the air
    wrong | wrong_detail | elastic to kinetic
    partial | extra_only | some is lost to air resistance
    main | typo | gravitashonal goes to kenetic
    wrong | on_topic | gravity pulls it down
    wrong | wrong_detail | chemical to thermal
- question: "Why does a swinging pendulum eventually stop?"
  answer: "Friction and air resistance transfer its energy to the thermal store of the surroundings."
  answers: |
    main | terse | air resistance
    correct | paraphrase | drag and rubbing at the top turn its energy into heat in the room
    contradictory | misconception | its energy gets destroyed
    main | typo | frickton slows it
    wrong | misconception | it runs out of force
    main | paraphrase | energy is dissipated to the surroundings
    wrong | misconception | gravity pulls it to the middle and holds it
    wrong | echo | it cant swing forever
    partial | vague | it loses something each time
    contradictory | reversal | the surroundings transfer energy to it
    correct | terse | friction turns its energy to heat
- question: "A motor is 60% efficient. What does this mean?"
  answer: "60% of the energy supplied is transferred usefully. The other 40% is wasted, mostly as heat."
  answers: |
    main | paraphrase | 60% of the energy is useful
    contradictory | reversal | 60% is wasted
    main | reorder | it wastes 40 percent
    correct | paraphrase | out of every 100J in, 60 do the job and 40 just warm things up
    wrong | misconception | it works 60% of the time
    wrong | misconception | it goes at 60% speed
    partial | vague | its quite good
    wrong | misconception | the battery has 60 percent left
    contradictory | self_contradiction | 60% is useful and 40% is destroyed
- question: "What is power, in physics?"
  answer: "The rate at which energy is transferred or work is done. It is measured in watts (1 W = 1 J/s)."
  answers: |
    main | terse | energy per second
    partial | extra_only | watts
    main | typo | how quick work is dun
    correct | paraphrase | how many joules get transferred each second, in watts
    wrong | misconception | how strong something is
    wrong | sibling | force times distance
    contradictory | wrong_detail | energy times time
    wrong | misconception | electricity
    wrong | sibling | the total amount of energy something has stored
    main | terse | work/time
    correct | terse | rate of energy transfer
- question: "How does heat travel along a metal rod?"
  answer: "By conduction. Particles at the hot end vibrate more and pass energy on to their neighbours; free electrons also carry it."
  answers: |
    main | typo | conducshun
    wrong | sibling | convection
    main | informal | the atoms shake and bump the next ones
    correct | paraphrase | vibrations get passed from particle to particle and electrons zoom along with energy too, its conduction
    contradictory | misconception | the hot atoms travel down to the cold end
    wrong | misconception | heat rises
    partial | vague | by particles
    wrong | echo | it goes from one end to the other
    contradictory | guesses | conduction convection radiation
    wrong | near_word | condensation
- question: "Why does warm air rise?"
  answer: "When air is heated it expands and becomes less dense than the cooler air around it."
  answers: |
    main | terse | less dense
    contradictory | antonym | more dense
    correct | paraphrase | its particles spread out so its lighter for its size than the cold air
    contradictory | misconception | the particles get lighter
    wrong | echo | heat rises
    main | typo | it has a lower densaty
    wrong | misconception | its attracted to the sun
    partial | incomplete | it expands
    wrong | misconception | gravity doesnt work on hot things
    correct | terse | expands, less dense
    contradictory | misconception | the air particles get hot and each one expands and weighs less so they float up like little balloons
- question: "Why can't energy reach us from the Sun by conduction or convection?"
  answer: "Both need particles, and space is a vacuum. Only radiation can cross it."
  answers: |
    main | paraphrase | no particles in space
    correct | paraphrase | theres nothing in between to carry it so it has to be radiation
    wrong | misconception | its too far
    main | typo | space is a vacume
    partial | extra_only | it comes by radiation
    wrong | misconception | space is too cold
    contradictory | antonym | space has too many particles
    wrong | misconception | heat only goes up not down to us
    wrong | on_topic | the ozone layer blocks it
- question: "How does loft insulation cut heating bills?"
  answer: "The fibres trap air, which is a poor conductor, so less energy escapes through the roof."
  answers: |
    main | informal | less heat gets out
    correct | paraphrase | it holds pockets of air that heat cant get through easily so the house loses less
    contradictory | misconception | it makes heat
    main | typo | slows heat loss threw the roof
    contradictory | antonym | its a good conductor
    wrong | echo | you pay less
    partial | extra_only | its made of fibres
    main | paraphrase | keeps the warmth in so the boiler is on less
    wrong | misconception | the insulation is warm like a radiator so it heats the top of the house for free and you pay less
- question: "Why are solar water-heating panels painted matt black?"
  answer: "Matt black surfaces are the best absorbers of infrared radiation."
  answers: |
    main | informal | black soaks up heat
    contradictory | antonym | black reflects heat best
    correct | paraphrase | dull black takes in the most infrared
    wrong | misconception | black attracts the sun
    main | typo | absorbes more sunlight
    wrong | on_topic | so the dirt dosnt show
    wrong | sibling | black is the best conductor
    partial | vague | black is best for it
    wrong | sibling | black is the best emitter
- question: "What is a renewable energy resource?"
  answer: "One that is replenished as fast as it is used, so it will not run out, e.g. wind, solar, tidal."
  answers: |
    main | terse | wont run out
    partial | extra_only | wind
    correct | paraphrase | nature keeps replacing it so theres always more
    wrong | misconception | you can use the same energy again
    contradictory | antonym | one that will run out one day
    wrong | misconception | doesnt make pollution
    main | typo | it gets replaced natrually
    wrong | misconception | it can be recycled
    contradictory | example | like coal and gas
    wrong | misconception | its energy that is good for the enviroment and once you have used it you can collect it and use it again
- question: "What does specific heat capacity mean?"
  answer: "The energy needed to raise the temperature of 1 kg of a substance by 1 °C."
  answers: |
    correct | paraphrase | joules to make a kilo one degree hotter
    wrong | sibling | energy needed to melt 1kg
    partial | incomplete | energy to heat something up
    wrong | misconception | the hottest something can get
    correct | typo | how much energy per kg per degre
    contradictory | number | the energy to raise 1 kg by 100 degrees
    wrong | misconception | how long it takes to boil
    wrong | echo | the capacity of specific heat
    partial | vague | how it holds heat
- question: "What is density?"
  answer: "Mass per unit volume - how much matter is packed into a given space (kg/m³ or g/cm³)."
  answers: |
    correct | terse | mass divided by volume
    contradictory | reversal | volume divided by mass
    wrong | misconception | how heavy it is
    main | informal | how tightly packed the stuff is
    correct | typo | how heavy somthing is for its size
    partial | extra_only | g/cm3
    wrong | misconception | how thick or hard it is
    contradictory | wrong_detail | mass times volume
    wrong | sibling | force per unit area
- question: "A rocket pushes exhaust gas downwards. Why does the rocket go up?"
  answer: "By Newton's third law, the gas exerts an equal and opposite force on the rocket."
  answers: |
    main | informal | the gas pushes back on it
    correct | paraphrase | every action has an equal opposite reaction so its shoved upwards by the gas
    wrong | misconception | the gas pushes on the ground
    main | typo | newtons 3rd law
    wrong | misconception | hot air rises
    contradictory | wrong_detail | the gas exerts a force in the same direction
    wrong | sibling | newtons first law
    partial | vague | forces
    wrong | on_topic | its pointy and has lots of fuel
    wrong | misconception | the gas hits the launch pad and the air underneath and the rocket sits on top of the pile of gas
- question: "The same force acts on a full trolley and an empty one. Which accelerates more, and why?"
  answer: "The empty one, because it has less mass (a = F/m)."
  answers: |
    correct | terse | empty, its lighter
    partial | one_of_two | the empty one
    contradictory | antonym | the full one because it has more mass
    correct | typo | emty one cos less inertia
    contradictory | negation | same because the force is the same
    contradictory | self_contradiction | the empty one because it has more mass
    contradictory | misconception | the full one as it has more momentum behind it
    correct | reorder | the full one is heavier so the other speeds up more
- question: "Why is a satellite in a circular orbit accelerating even though its speed is constant?"
  answer: "Its direction is always changing, so its velocity is changing. Gravity provides the force towards the centre."
  answers: |
    main | terse | it keeps changing direction
    correct | paraphrase | gravity keeps turning it, and a new direction means a new velocity
    contradictory | negation | its not accelerating
    contradictory | antonym | its getting faster
    partial | extra_only | gravity
    main | typo | velosity changes as its turning
    wrong | misconception | its engines are on
    wrong | on_topic | theres no air resistance in space
    wrong | echo | it accelerates at a constant speed
- question: "When is work done on an object?"
  answer: "When a force moves it through a distance, transferring energy (W = F × d)."
  answers: |
    main | informal | when you push it and it moves
    correct | paraphrase | a force shifts it some way so energy gets transferred
    partial | incomplete | when theres a force on it
    contradictory | misconception | when you hold it still for a long time
    main | typo | when energy is transfered to it
    wrong | near_word | when its broken and needs fixing
    partial | incomplete | when it moves
    wrong | misconception | when you get tired
    contradictory | negation | when a force acts but it doesnt move
- question: "Why do we oil a bicycle chain?"
  answer: "Oil is a lubricant. It reduces friction, so less energy is wasted as heat and the parts wear less."
  answers: |
    main | terse | less friction
    contradictory | antonym | more friction
    correct | paraphrase | it lubricates so it doesnt rub, get hot and wear out
    main | typo | to lubracate it
    wrong | misconception | its fuel for the bike
    partial | vague | so it works good
    main | informal | so the links slide easily and dont grind
    wrong | on_topic | makes it shiny
    wrong | sibling | reduces air resistance
    main | extra | my dad does it when it squeaks, it stops the metal bits rubbing on each other so much
- question: "Name two non-contact forces."
  answer: "Gravity, magnetic force, electrostatic force"
  answers: |
    correct | terse | gravity and magnetism
    partial | one_of_two | gravity and air resistance
    wrong | sibling | friction and tension
    correct | typo | static and magnetick
    partial | one_of_two | magnets
    partial | one_of_two | weight and gravity
    wrong | sibling | upthrust, drag
    correct | terse | weight, electrostatic
    wrong | on_topic | push and pull
- question: "Why is air pressure lower at the top of a mountain?"
  answer: "There is less air above you, so a smaller weight of air presses down. The air is also less dense."
  answers: |
    main | paraphrase | less air on top of you
    correct | paraphrase | not as much atmosphere overhead weighing down and the particles are more spread out
    main | typo | the air is thiner
    contradictory | antonym | theres more air above you
    wrong | misconception | your closer to the sun
    wrong | misconception | theres no gravity that high
    wrong | on_topic | its cold and windy
    wrong | echo | because its high up
    contradictory | antonym | the air is more dense
- question: "Why does a racing car have a low centre of mass and a wide base?"
  answer: "To make it stable: it can tilt a long way before the line of its weight falls outside the base, so it is unlikely to topple."
  answers: |
    main | informal | so it doesnt flip on corners
    main | typo | more stabel
    correct | paraphrase | its weight stays over the wheels even when it leans so it wont tip
    wrong | sibling | to cut air resistance
    contradictory | antonym | so it topples more easily
    wrong | misconception | makes it lighter
    wrong | on_topic | so the driver can get in
    partial | vague | to drive better
    wrong | misconception | to fit a bigger engine in and go faster
- question: "What is inertia?"
  answer: "The tendency of an object to stay at rest or keep moving at the same velocity unless a resultant force acts. More mass means more inertia."
  answers: |
    main | informal | things dont like changing their motion
    correct | paraphrase | stuff stays still or keeps going the same unless its pushed, heavier things more so
    partial | extra_only | heavy things have more
    wrong | misconception | the force that makes things move
    main | typo | resistence to being accelerated
    contradictory | antonym | the tendency of objects to slow down and stop by themselves
    wrong | near_word | when a gas doesnt react
    wrong | sibling | mass times velocity
    wrong | non_answer | we havent learnt it yet
- question: "Why are fossil fuels bad for the climate?"
  answer: "Burning them releases carbon dioxide, a greenhouse gas that traps heat and causes global warming."
  answers: |
    main | terse | they give off co2
    correct | paraphrase | when burnt they make greenhouse gases which keep heat in and warm the earth
    wrong | on_topic | they will run out
    wrong | misconception | they make a hole in the ozone layer
    partial | vague | pollution
    main | typo | they cause globel warming
    contradictory | antonym | they absorb carbon dioxide
    wrong | on_topic | oil spills kill seabirds and ruin beaches
    partial | extra_only | you burn them
    correct | terse | release co2, trapping heat
- question: "Two skaters at rest push each other apart. What is their total momentum afterwards?"
  answer: "Zero. Momentum is conserved, and theirs are equal in size but opposite in direction."
  answers: |
    main | terse | 0
    correct | paraphrase | still nothing because they cancel out going opposite ways
    contradictory | number | double what one of them has
    main | typo | same as befor, zero
    contradictory | antonym | it increases because they are moving now
    partial | extra_only | they go in opposite directions
    wrong | on_topic | mass x velocity
    wrong | misconception | depends who pushed harder
    main | informal | none
