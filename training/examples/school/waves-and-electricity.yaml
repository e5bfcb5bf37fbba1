# Model-written and model-labelled.
- question: "Why can't sound travel through space?"
  answer: "Sound is passed on by vibrating particles, and space is a vacuum with no particles."
  answers: |
    main | terse | theres no air
    correct | paraphrase | nothing there to vibrate and pass it along
    main | typo | its a vacume
    wrong | misconception | theres no gravity
    wrong | misconception | its too far
    wrong | misconception | no oxygen to breathe so you cant talk
    contradictory | antonym | there are too many particles in the way
    partial | incomplete | sound is vibrations
    wrong | echo | space is silent
    main | technical | it needs a medium
    correct | terse | vacuum, no particles
    wrong | misconception | sound cant travel in space because its so cold that the sound waves freeze before they get anywhere
- question: "Why does sound travel faster in steel than in air?"
  answer: "The particles in a solid are much closer together and strongly bonded, so vibrations are passed on more quickly."
  answers: |
    main | terse | particles are closer
    contradictory | antonym | particles are further apart
    correct | paraphrase | the atoms are touching and joined so each one knocks the next straight away
    wrong | misconception | steel conducts electricity
    partial | incomplete | its a solid
    main | typo | the partacles are tightly packt
    wrong | misconception | theres no wind to blow it off course
    wrong | on_topic | metal is louder when you bang it
    contradictory | reversal | air particles are closer together than steel ones
    contradictory | antonym | the particles in steel are more spread out so there is more room for the vibrations to get through quickly
- question: "What is the amplitude of a wave?"
  answer: "The maximum displacement from the rest position, i.e. the height from the middle line to a crest. For sound, greater amplitude means louder."
  answers: |
    main | paraphrase | height from the middle to the top
    contradictory | wrong_detail | height from the very bottom to the very top
    wrong | sibling | distance from one crest to the next
    correct | paraphrase | the furthest it moves from the centre line, bigger is louder
    wrong | sibling | how many waves a second
    partial | vague | the size
    main | typo | max displacment
    wrong | sibling | how high pitched it is
    wrong | on_topic | its what a guitar plugs into
- question: "What is meant by the frequency of a wave?"
  answer: "The number of waves passing a point each second, measured in hertz (Hz)."
  answers: |
    main | terse | waves per second
    partial | extra_only | hertz
    wrong | sibling | how fast the wave travels
    correct | paraphrase | how many go past in 1 sec, in Hz
    contradictory | sibling | the time for one wave
    partial | incomplete | number of waves
    main | typo | how many times it vibrates a secund
    wrong | sibling | the length of one wave
    wrong | on_topic | the radio station
- question: "How do transverse and longitudinal waves differ?"
  answer: "In transverse waves the oscillations are perpendicular to the direction of energy transfer. In longitudinal waves they are parallel to it."
  answers: |
    correct | paraphrase | transverse vibrate at right angles to the way it goes, longitudinal along the same way
    contradictory | reversal | transverse is parallel and longitudinal is perpendicular
    main | informal | transverse wiggles up and down as it goes along and longitudinal pushes back and forth
    partial | one_of_two | transverse is at 90 degrees
    wrong | misconception | longitudinal are longer
    correct | typo | long is paralel, trans is perpendiculer
    partial | vague | they move different
    wrong | misconception | only transverse ones carry energy
    partial | one_of_two | longitudinal has compressions
- question: "What is an echo?"
  answer: "A sound that has been reflected from a hard surface, so you hear it again after a delay."
  answers: |
    main | terse | reflected sound
    correct | paraphrase | noise bounces off a wall and comes back to you a bit later
    wrong | near_word | refracted sound
    main | typo | sound bouncing bak
    partial | incomplete | you hear it twice
    contradictory | antonym | sound being absorbed by a wall
    wrong | near_word | reflected light
    wrong | on_topic | it happens in caves
    wrong | misconception | a really loud sound
- question: "State the law of reflection."
  answer: "The angle of incidence equals the angle of reflection (both measured from the normal)."
  answers: |
    correct | informal | it bounces off at the same angle it came in
    correct | terse | i = r
    wrong | near_word | angle of incidence equals angle of refraction
    partial | incomplete | light bounces off mirrors
    contradictory | number | it always reflects at 90 degrees
    partial | extra_only | measure from the normal
    correct | typo | angle in is the same as the angel out
    contradictory | antonym | the angle of reflection is bigger than incidence
    wrong | on_topic | everything is back to front
- question: "Why does a red apple look red in white light?"
  answer: "It reflects red light into our eyes and absorbs all the other colours."
  answers: |
    main | terse | it reflects red
    contradictory | reversal | it absorbs red and reflects the others
    correct | paraphrase | only the red bounces off, the rest get soaked up
    wrong | misconception | it gives out its own red light
    main | typo | it absorbes every colour exept red
    wrong | on_topic | because its ripe
    partial | incomplete | it reflects light
    wrong | echo | its skin is red
    wrong | near_word | it refracts red
    contradictory | reversal | white light has all the colours in and the apple absorbs the red so thats the one we see
- question: "What does a blue shirt look like under pure red light, and why?"
  answer: "Black, because it absorbs the red light and there is no blue light for it to reflect."
  answers: |
    correct | paraphrase | black as it cant reflect red
    partial | one_of_two | black
    contradictory | misconception | purple because red and blue mix
    correct | typo | dark/black, the red gets absorbd
    contradictory | negation | blue because its a blue shirt
    contradictory | wrong_detail | red because it reflects the red
    partial | one_of_two | it absorbs the red
    contradictory | self_contradiction | black because it reflects all the red
    correct | informal | theres no blue to bounce off so it looks black
- question: "How do we see a book that does not give out light?"
  answer: "Light from a source reflects off the book and travels into our eyes."
  answers: |
    correct | informal | light bounces off it into your eye
    contradictory | reversal | light goes from our eyes to the book
    partial | incomplete | light shines on it
    main | typo | it reflecs light
    wrong | echo | we look at it
    wrong | on_topic | with our eyes and brain
    contradictory | wrong_detail | light goes into our eyes and then bounces onto the book
    contradictory | negation | the book makes its own light
    correct | paraphrase | the lamp hits the page and then that comes to us
    contradictory | reversal | our eyes send out light rays which reflect off the book so that we can see whats writen on it
- question: "Why does a prism split white light into colours?"
  answer: "White light is a mixture of wavelengths, and each is refracted by a different amount (violet most, red least). This is dispersion."
  answers: |
    main | paraphrase | each colour bends a different amount
    correct | paraphrase | white has all the wavelengths in and they refract differently, red the least
    contradictory | misconception | the prism adds colour to the light
    main | typo | dispershun
    contradictory | negation | all the colours bend the same
    wrong | echo | it makes a rainbow
    partial | incomplete | the light bends
    wrong | misconception | because its a triangle and each side reflects a colour
    contradictory | reversal | they bend different amounts, red most and violet least
- question: "Why can too much ultraviolet be harmful?"
  answer: "It damages DNA in skin cells, which can lead to skin cancer. It also causes sunburn and early ageing."
  answers: |
    main | terse | skin cancer
    main | typo | sun burn
    correct | paraphrase | it mutates your skin cells so you can get cancer, and you burn and get wrinkles
    partial | vague | its bad for your body
    wrong | sibling | it cooks your insides like a microwave
    wrong | misconception | it makes you radioactive
    contradictory | antonym | it repairs the dna in skin cells
    wrong | on_topic | you cant see it
    wrong | on_topic | gives you vitamin d
- question: "Why are X-rays useful for looking at broken bones?"
  answer: "They pass through soft tissue but are absorbed by bone, so bones show up on the image."
  answers: |
    main | paraphrase | they go through skin but not bone
    contradictory | reversal | they go through bone but not skin
    correct | paraphrase | flesh lets them through and bone stops them so you get a shadow picture
    wrong | echo | you can see the broken bone
    main | typo | bone absorbes them and muscle dosnt
    wrong | misconception | they make the bones glow
    wrong | misconception | they heal the break
    partial | incomplete | they go into you
    wrong | sibling | they bounce off the bone and the echo is timed
    partial | vague | doctors use them in hospital because they show whats going on so they know if you need a cast or not
- question: "Give one thing that all electromagnetic waves have in common."
  answer: "They are all transverse / travel at the same speed in a vacuum / can travel through a vacuum / transfer energy."
  answers: |
    correct | terse | transverse
    correct | paraphrase | all go at the speed of light
    contradictory | antonym | all longitudinal
    contradictory | wrong_detail | same wavelength
    correct | typo | dont need a meedium
    wrong | misconception | you can see them
    wrong | echo | they are electromagnetic
    correct | terse | carry energy
    wrong | misconception | they are all radioactive
- question: "Why are the lights in a house wired in parallel?"
  answer: "Each can be switched on and off separately, and if one fails the rest stay on. Each also gets the full voltage."
  answers: |
    main | paraphrase | if one blows the others still work
    main | informal | you can have just one room on
    correct | paraphrase | they all get full volts, have their own switch and dont depend on each other
    contradictory | antonym | so they all go off together
    wrong | misconception | it uses less wire
    wrong | misconception | so the wires dont cross and get tangled
    main | typo | they work independantly
    partial | vague | its more useful
    contradictory | antonym | so they share the voltage between them
    main | extra | it would be really annoying if the kitchen bulb went and the whole house went dark, this way that doesnt happen
- question: "How should a voltmeter be connected?"
  answer: "In parallel, across the component being measured."
  answers: |
    main | terse | parallel
    contradictory | antonym | in series
    correct | paraphrase | on its own branch with a lead each side of the bulb
    main | typo | in paralell
    wrong | on_topic | with wires
    contradictory | guesses | series or parallel
    main | informal | across it
    partial | vague | next to the bulb
    contradictory | self_contradiction | in parallel so its in the same single loop as everything else
- question: "Why does the resistance of a filament lamp rise as it gets hotter?"
  answer: "The metal ions vibrate more, so the electrons collide with them more often."
  answers: |
    correct | informal | the atoms shake more and get in the way of the electrons
    main | typo | more colisions between electrons and ions
    contradictory | antonym | the ions vibrate less
    wrong | echo | because it heats up
    wrong | misconception | the wire melts
    partial | incomplete | the particles have more energy
    wrong | misconception | the electrons expand and cant fit
    wrong | misconception | light pushes against the current
    contradictory | antonym | electrons can get through more easily
- question: "How does a fuse protect an appliance?"
  answer: "If the current is too high, the thin wire inside melts and breaks the circuit, preventing overheating and fire."
  answers: |
    main | paraphrase | it melts if theres too much current
    correct | paraphrase | too many amps make its wire burn through which cuts the power before anything catches fire
    wrong | misconception | it soaks up the extra electricity
    contradictory | antonym | it melts when the current is too low
    main | typo | it blows and brakes the circuit
    wrong | sibling | it sends the current into the ground
    partial | extra_only | stops fires
    wrong | misconception | it gives it the right amount of power
    partial | incomplete | it has a thin wire
    wrong | misconception | the fuse stores up any spare electricity and lets it out slowly so the appliance always gets the right amount
- question: "What is the earth wire for?"
  answer: "Safety. If a fault makes the metal case live, it gives the current a low-resistance path to the ground, so the user is not shocked."
  answers: |
    main | informal | stops you getting a shock if somethings wrong
    correct | paraphrase | if the live touches the casing the electricity goes down it to the ground and not through you
    wrong | sibling | it carries the power to the appliance
    wrong | on_topic | its green and yellow
    main | typo | takes faulty curent safely to the ground
    wrong | sibling | completes the circuit normally
    wrong | misconception | makes it eco friendly
    contradictory | antonym | it makes the case live
    partial | vague | its needed in plugs
- question: "What is the difference between a.c. and d.c.?"
  answer: "Alternating current keeps reversing direction; direct current flows in one direction only. Mains is a.c. and batteries give d.c."
  answers: |
    main | paraphrase | ac goes back and forth dc goes one way
    contradictory | reversal | dc goes back and forth ac goes one way
    partial | extra_only | ac is mains
    correct | paraphrase | batteries push it one way thats dc, the mains keeps swapping thats ac
    main | typo | ac changes direcshun and dc dosnt
    wrong | misconception | ac is stronger
    partial | incomplete | alternating and direct
    wrong | junk | its a band
    wrong | misconception | ac is for parallel circuits and dc is for series
- question: "Why does the National Grid transmit electricity at very high voltage?"
  answer: "A higher voltage means a lower current for the same power, so less energy is wasted heating the cables."
  answers: |
    main | terse | less energy lost
    correct | paraphrase | it keeps the current small so the wires dont get hot and waste it
    contradictory | antonym | to make the current higher
    wrong | misconception | so it travels faster
    main | typo | its more efficent
    wrong | misconception | because theres lots of houses and they each take some volts
    wrong | misconception | its safer
    partial | incomplete | the current changes
    contradictory | self_contradiction | lower current so more energy is wasted
    correct | terse | lower current, less heat wasted
    wrong | misconception | the voltage has to be very high so the electricity goes fast enough to get to your house as soon as you flick the switch
- question: "A plastic rod is rubbed with a cloth and becomes negatively charged. Why?"
  answer: "Friction transfers electrons from the cloth to the rod. Electrons are negative."
  answers: |
    main | terse | it gains electrons
    contradictory | antonym | it loses electrons
    contradictory | misconception | protons move to the cloth
    correct | paraphrase | rubbing scrapes negative electrons off the cloth onto it
    partial | extra_only | friction
    main | typo | electrons go on to it from the clothe
    contradictory | reversal | electrons go from the rod to the cloth
    wrong | misconception | rubbing creates new charge from heat
    wrong | echo | static
    wrong | misconception | it turns into a magnet
    contradictory | misconception | the friction rubs positive electrons off the rod and on to the cloth so only negatives are left
- question: "Why does your hair stand on end when you touch a Van de Graaff generator?"
  answer: "Each hair gains the same charge, and like charges repel."
  answers: |
    correct | paraphrase | the hairs are all charged the same so push away from each other
    contradictory | antonym | the hairs have opposite charges so they repel
    main | typo | the hairs repell each other
    partial | incomplete | static electricity
    wrong | misconception | the electric shock scares you
    wrong | misconception | it blows air up through you
    contradictory | antonym | same charges attract
    wrong | misconception | your hair gets magnetic and is pulled to the ceiling
    partial | incomplete | it gets charged
    correct | terse | like charges repel
- question: "Why is an electromagnet used on a scrapyard crane instead of a permanent magnet?"
  answer: "It can be switched off, so the load can be dropped where it is wanted."
  answers: |
    main | terse | you can turn it off
    correct | paraphrase | cut the current and it lets go of the car
    wrong | on_topic | its cheaper
    main | typo | so they can releese the metal
    contradictory | antonym | it stays magnetic all the time
    wrong | misconception | it picks up every kind of metal and plastic
    partial | incomplete | it uses electricity
    contradictory | reversal | a permanent magnet can be switched off
    wrong | echo | it lifts scrap
- question: "Where is the magnetic field of a bar magnet strongest?"
  answer: "At the poles, where the field lines are closest together."
  answers: |
    main | terse | the ends
    contradictory | antonym | in the middle
    correct | paraphrase | at north and south as the lines bunch up there
    contradictory | wrong_detail | only the north pole
    main | typo | at the polls
    contradictory | negation | same everywhere
    partial | vague | near it
    contradictory | antonym | where the lines are furthest apart
    wrong | on_topic | on the fridge
- question: "How can you produce a voltage using only a magnet and a coil of wire?"
  answer: "Move the magnet into or out of the coil. The changing magnetic field induces a potential difference."
  answers: |
    main | informal | push the magnet in and out
    correct | paraphrase | keep the magnet moving through the coil so the field changes and induces it
    contradictory | negation | hold the magnet still inside the coil
    main | typo | spin the coil near the magnit
    wrong | misconception | connect a battery
    partial | vague | put them together
    wrong | sibling | pass current through the coil to make a magnet
    main | terse | move one past the other
    wrong | misconception | tie the wire to the north and south pole
- question: "What is the half-life of a radioactive isotope?"
  answer: "The time taken for half of the unstable nuclei in a sample to decay, or for the count rate to halve."
  answers: |
    correct | informal | how long til its half as radioactive
    contradictory | misconception | half the time it takes to all decay
    correct | typo | time for the activaty to drop by 50%
    partial | incomplete | how long it takes to decay
    wrong | misconception | when an atom splits in half
    wrong | echo | half of its life
    contradictory | number | time for a quarter of the nuclei to decay
    correct | paraphrase | the time for half the atoms to break down
    wrong | junk | a video game
    contradictory | misconception | you take how long it takes for the whole sample to stop being radioactive and then divide that by two
- question: "Why is an alpha source most dangerous when it is inside the body?"
  answer: "Alpha is strongly ionising and cannot get out, so it damages nearby cells. Outside the body it is stopped by skin."
  answers: |
    main | paraphrase | its really ionising and right next to your cells
    correct | paraphrase | theres no skin to block it in there so all its ionising hits your organs
    contradictory | antonym | its the most penetrating
    main | typo | it cant escape so all the damige is done inside you
    contradictory | antonym | its weakly ionising
    wrong | echo | because its in you
    wrong | misconception | it multiplies like a virus
    partial | vague | it hurts you
    wrong | misconception | it reacts with stomach acid
- question: "What is the difference between irradiation and contamination?"
  answer: "Irradiation is being exposed to radiation from an outside source. Contamination is getting radioactive material on or in you."
  answers: |
    correct | paraphrase | irradiated is the rays hit you, contaminated is the actual stuff is on you
    contradictory | reversal | contamination is being exposed and irradiation is getting it on you
    partial | one_of_two | contamination is when radioactive dust gets on you
    correct | typo | one is just being near the sorce and contamination is touching or swallowing bits of it
    wrong | misconception | irradiation makes you radioactive and contamination is germs
    partial | vague | one is worse
    partial | one_of_two | irradiation is exposure
    contradictory | negation | both the same
    wrong | on_topic | they both happened at chernobyl
- question: "What happens in nuclear fission?"
  answer: "A large unstable nucleus absorbs a neutron and splits into two smaller nuclei, releasing energy and more neutrons."
  answers: |
    main | terse | a nucleus splits
    contradictory | sibling | two nuclei join together
    correct | paraphrase | a neutron hits uranium and it breaks in two giving out energy and extra neutrons
    partial | extra_only | energy is released
    main | typo | big atoms get split apart
    wrong | near_word | a cell divides in two
    wrong | on_topic | it happens in power stations
    contradictory | guesses | nuclei split or join
    wrong | sibling | an atom loses an electron
    contradictory | sibling | two small nuclei are pushed together to make one large one and this releases energy and neutrons
- question: "What is ultrasound?"
  answer: "Sound with a frequency above 20,000 Hz, too high for humans to hear. It is used for scanning unborn babies."
  answers: |
    main | informal | sound too high pitched for us
    wrong | misconception | really loud sound
    contradictory | antonym | sound too low to hear
    main | terse | over 20kHz
    partial | extra_only | what they scan babies with
    correct | paraphrase | frequencies over twenty thousand hertz that people cant hear, used for pregnancy scans
    wrong | misconception | sound that goes faster than normal
    wrong | sibling | a type of light that gives sunburn
    contradictory | number | sound above 20 Hz
- question: "What does a diode do?"
  answer: "It lets current flow in one direction only, as it has a very high resistance in the reverse direction."
  answers: |
    main | informal | one way street for electricity
    correct | paraphrase | current can go forwards but backwards the resistance is massive
    contradictory | antonym | lets current flow both ways
    wrong | sibling | changes resistance with temperature
    main | typo | stops curent going backwards
    partial | incomplete | lets current through
    wrong | sibling | stores charge
    contradictory | negation | stops all current
    wrong | on_topic | its a triangle with a line
- question: "How does the resistance of an LDR change when it gets dark?"
  answer: "It increases. (An LDR has low resistance in bright light, so it can be used to control street lamps.)"
  answers: |
    main | terse | goes up
    contradictory | antonym | goes down
    correct | paraphrase | higher in the dark and low in the light
    partial | extra_only | its used in street lamps
    main | typo | gets biger
    contradictory | negation | no change
    wrong | misconception | it lights up
    contradictory | antonym | its low in the dark and high in bright light
    partial | vague | depends on the light
- question: "A duck bobs up and down as ripples pass, but stays in the same place. What does this show about waves?"
  answer: "Waves transfer energy without transferring matter."
  answers: |
    correct | paraphrase | the energy moves along but the water doesnt
    contradictory | reversal | they carry matter but not energy
    main | informal | the water itself isnt travelling
    wrong | on_topic | ducks float
    correct | typo | they only move enegy not stuff
    partial | incomplete | waves have energy
    wrong | misconception | the waves are too weak
    contradictory | antonym | the water travels along with the wave
    wrong | echo | the duck doesnt go anywhere
