# Model-written and model-labelled.
- question: "Why is glass used for windows?"
  answer: "It is transparent, so light can pass through. It is also hard and waterproof."
  answers: |
    main | informal | you can see through it
    correct | paraphrase | lets the light in and keeps rain out
    contradictory | antonym | its opaque
    partial | extra_only | it is hard
    main | typo | its transparant
    wrong | on_topic | it smashes easy
    wrong | on_topic | because it is made from melted sand
    main | terse | its clear
    wrong | echo | thats what windows are made of
    contradictory | negation | its waterproof and light cant pass through
    wrong | on_topic | glass is used because you can cut it into squares and its easy to clean when birds poo on it
- question: "How is a shadow made?"
  answer: "Light travels in straight lines, so when an opaque object blocks it there is a dark area behind the object."
  answers: |
    main | informal | something gets in the way of the light
    correct | paraphrase | light cant bend round a solid thing or go through so its dark behind
    partial | extra_only | light goes in straight lines
    wrong | misconception | its your reflection on the floor
    contradictory | negation | the light goes through the object
    main | typo | you blok the sun
    partial | vague | by the sun
    wrong | misconception | darkness comes out of your feet
    main | terse | blocked light
    wrong | near_word | light bounces off the object onto the ground
    correct | terse | opaque object blocks straight light rays
    wrong | misconception | when the sun shines on you it makes a copy of you on the floor but it cant do colours so its black
- question: "A puddle disappears on a warm day. Where has the water gone?"
  answer: "It has evaporated, turning into water vapour (a gas) in the air."
  answers: |
    main | typo | it evaperated
    correct | paraphrase | the heat changed it to a gas and its in the air now
    contradictory | sibling | it condensed
    wrong | misconception | it stopped existing
    main | informal | dried up into the air
    partial | vague | it dried
    wrong | sibling | it melted
    wrong | misconception | the sun drank it
    correct | terse | became vapour in the air
    contradictory | guesses | evaporated or froze or disolved
    main | extra | well the sun came out and it got realy hot so it evaporated, same as when you hang washing out
- question: "What happens when the north poles of two magnets are brought together?"
  answer: "They repel (push each other away), because like poles repel."
  answers: |
    main | terse | push apart
    contradictory | antonym | they attract
    correct | paraphrase | same poles so they force each other away
    main | typo | they repell
    contradictory | antonym | they stick because they are the same
    partial | extra_only | they are like poles
    main | informal | they wont go together however hard you push
    wrong | misconception | they stop being magnets
    contradictory | self_contradiction | they repel and snap together
    partial | vague | you feel a force
    contradictory | antonym | they will pull towards each other and stick because they are both north and like poles always go together
- question: "How could you separate sand from water?"
  answer: "Filter it. The water passes through the tiny holes in the filter paper but the sand is too big and stays behind."
  answers: |
    main | terse | filtering
    correct | paraphrase | pour it in filter paper, water drips out and the sand gets trapped
    wrong | sibling | use a magnet
    contradictory | reversal | filter it so the sand goes through and the water stays in the paper
    main | typo | with a fillter and funel
    wrong | misconception | stir it till the sand dissolves
    partial | extra_only | the sand is too big
    main | informal | tip it through a coffee paper
    wrong | echo | take the sand out of the water
- question: "Why are saucepan handles often made of plastic or wood?"
  answer: "These are thermal insulators (poor conductors of heat), so the handle stays cool enough to hold."
  answers: |
    main | informal | so you dont burn your hand
    correct | paraphrase | heat doesnt travel through them well so you can pick it up
    contradictory | antonym | they are good conductors of heat
    main | typo | there insulaters
    wrong | on_topic | its cheaper and comes in nice colours
    wrong | wrong_detail | so you dont get an electric shock
    partial | vague | for safety
    main | terse | they dont get hot
    wrong | misconception | they make their own cold
    correct | terse | insulators, stay cool
- question: "Name the force that slows a toy car as it rolls across a carpet."
  answer: "Friction"
  answers: |
    correct | typo | frickshun
    wrong | sibling | gravity
    correct | paraphrase | friction between the wheels and carpet
    wrong | near_word | fraction
    wrong | sibling | magnetism
    wrong | on_topic | the carpet
    contradictory | guesses | gravity friction upthrust
    correct | typo | its friktion
    wrong | on_topic | a push
- question: "How does a parachute slow a skydiver down?"
  answer: "Its large surface area creates a lot of air resistance, which pushes up against the fall."
  answers: |
    main | terse | air resistance
    correct | paraphrase | its really wide so it catches loads of air which pushes it upwards
    wrong | misconception | it turns off gravity
    contradictory | antonym | it makes less air resistance
    main | typo | more drag
    partial | incomplete | its big
    wrong | misconception | it makes him weigh less
    main | informal | air gets trapped under it and holds him back
    wrong | wrong_detail | water resistance pushes up on it
    wrong | echo | it opens and he goes slower
    wrong | misconception | when he pulls the string the parachute comes out and makes him lighter so gravity cant get him as much
- question: "What makes a change irreversible?"
  answer: "A new material is made and you cannot get the original back, e.g. burning wood or frying an egg."
  answers: |
    main | informal | you cant undo it
    contradictory | antonym | you can change it back
    correct | paraphrase | it turns into something new and wont go back to how it was
    partial | extra_only | frying an egg
    main | typo | its permanant
    wrong | misconception | when it gets hot
    wrong | example | like ice melting
    main | paraphrase | a new substance forms
    wrong | echo | its a change thats irreversable
- question: "What happens to sugar when it is stirred into warm water?"
  answer: "It dissolves, forming a solution. It is still there, although you can't see it."
  answers: |
    main | typo | it disolves
    wrong | misconception | it melts
    correct | paraphrase | it dissolves so its in the water but invisible
    contradictory | negation | it vanishes and isnt there any more
    partial | extra_only | you cant see it
    wrong | sibling | it evaporates
    main | technical | makes a solution
    wrong | on_topic | it sinks and stays in a lump at the bottem
    contradictory | self_contradiction | it dissolves which means it turns into water and theres no sugar left
    wrong | misconception | the warm water heats the sugar up untill it melts like ice does and then you cant see it
- question: "How are sounds made?"
  answer: "By something vibrating. The vibrations travel through the air to our ears."
  answers: |
    main | terse | vibrations
    correct | paraphrase | a thing shakes really fast and that goes through the air to your ear
    partial | extra_only | they travel to our ears
    main | typo | wen things vibrait
    wrong | misconception | your ears make them
    wrong | on_topic | by being loud
    contradictory | negation | by something staying totally still
    main | informal | stuff wobbles back and forth super quick
    wrong | misconception | by electricity in the air
    correct | terse | vibrations travelling through air
- question: "Give two properties of a solid."
  answer: "Keeps its shape; has a fixed volume; cannot be squashed (compressed); does not flow."
  answers: |
    correct | paraphrase | stays the same shape and you cant squash it
    partial | one_of_two | it keeps its shape
    contradictory | sibling | it flows and takes the shape of the container
    correct | typo | dosnt flow, fixed volum
    wrong | example | wood and metal
    partial | one_of_two | doesnt change shape and is always heavy
    wrong | misconception | its cold and brown
    correct | informal | it wont run everywhere and always takes up the same space
    contradictory | sibling | spreads out to fill the room
- question: "Why do water drops appear on the outside of a cold can of drink?"
  answer: "Water vapour in the air cools when it touches the can and condenses into liquid."
  answers: |
    main | typo | condensashun
    contradictory | misconception | the drink leaks through the can
    correct | paraphrase | the gas water in the air hits the cold metal and turns back to liquid
    contradictory | antonym | water evaporates on the can
    partial | incomplete | because of the air
    wrong | misconception | the can is sweating
    main | paraphrase | moisture from the air goes liquid on it
    wrong | echo | the can is cold and gets wet
    wrong | sibling | the metal is melting a bit
    contradictory | misconception | the can has tiny holes that you cant see and when its cold some of the drink comes thru to the outside
- question: "At what temperature does pure water freeze?"
  answer: "0 °C (32 °F)"
  answers: |
    correct | terse | 0
    correct | paraphrase | zero degrees
    contradictory | number | 100 degrees
    correct | terse | 32 fahrenheit
    contradictory | number | 32 celsius
    partial | vague | when its really cold
    contradictory | number | -10
    correct | typo | nought degrees selsius
    wrong | on_topic | in the freezer
- question: "Why is the Moon not a light source?"
  answer: "It does not make its own light. It only reflects light from the Sun."
  answers: |
    main | paraphrase | the suns light just bounces off it
    correct | informal | its not glowing itself its just the sun shining on it
    contradictory | negation | it makes its own light
    main | typo | it dosnt make lite
    wrong | on_topic | it only comes out at night
    contradictory | reversal | the sun reflects light from the moon
    wrong | misconception | its not bright enough to count
    partial | vague | because of the sun
    main | terse | only reflects
    correct | terse | just reflects sunlight
- question: "What happens to a shadow when the object is moved closer to the torch?"
  answer: "It gets bigger, because the object blocks more of the light."
  answers: |
    main | terse | bigger
    contradictory | antonym | smaller
    correct | paraphrase | it grows since more light is being stopped
    contradictory | antonym | it gets smaller because the object blocks more of the light
    main | typo | it gets larjer
    partial | vague | it changes size
    wrong | on_topic | it changes colour
    contradictory | negation | stays the same
    main | informal | goes massive
    contradictory | guesses | bigger or smaller
- question: "Why are electrical wires covered in plastic?"
  answer: "Plastic is an electrical insulator, so it stops us getting a shock."
  answers: |
    main | informal | so you dont get zapped
    correct | paraphrase | electricity cant go through plastic so its safe to touch
    contradictory | antonym | plastic is a conductor
    main | typo | its an insulater
    wrong | misconception | to keep the wires warm
    wrong | on_topic | so they look tidy and match the plug
    partial | vague | its better
    main | typo | so no one gets electricuted
    wrong | misconception | it helps the electricity go faster
    correct | terse | insulator, prevents shocks
- question: "Name a metal that is attracted to a magnet."
  answer: "Iron (also accept steel, nickel or cobalt)"
  answers: |
    correct | terse | steel
    wrong | sibling | copper
    correct | typo | nickle
    wrong | sibling | aluminium
    correct | paraphrase | iron is
    contradictory | misconception | all metals are
    wrong | sibling | gold
    partial | example | a paperclip
    contradictory | guesses | iron copper gold silver
    correct | terse | cobalt
- question: "Why does a dropped ball fall to the ground?"
  answer: "The force of gravity pulls it towards the centre of the Earth."
  answers: |
    main | terse | gravity
    correct | paraphrase | the earth pulls it down towards its middle
    wrong | misconception | the air pushes it down
    main | typo | gravaty pulls it
    wrong | sibling | friction
    contradictory | antonym | gravity pushes it away from the earth
    wrong | echo | because you dropped it
    partial | vague | a force
    wrong | misconception | the ground is magnetic and pulls it towards the centre
    wrong | misconception | it falls because you arnt holding it anymore and all the air on top of it pushes it to the floor
- question: "What does absorbent mean?"
  answer: "Able to soak up liquid, like a sponge or paper towel."
  answers: |
    correct | terse | soaks up water
    contradictory | antonym | water runs off it
    partial | extra_only | like a sponge
    correct | typo | it sucks up spils
    wrong | sibling | bendy
    main | informal | water goes into it and stays in
    wrong | sibling | you can see through it
    wrong | near_word | not at school
    contradictory | negation | it cant soak up liquid
- question: "How can you make a guitar string play a higher note?"
  answer: "Tighten it or shorten it, so it vibrates faster."
  answers: |
    main | terse | make it tighter
    contradictory | antonym | loosen it
    wrong | misconception | pluck it harder
    correct | paraphrase | press it down so its shorter and it vibrates quicker
    main | typo | shortern the string
    contradictory | antonym | make it longer so it vibrates faster
    partial | vague | change the string a bit
    wrong | on_topic | plug it in and turn the volume up
    main | informal | wind the peg so its more stretched
- question: "What happens to a sound as you walk away from its source?"
  answer: "It gets fainter (quieter) because the vibrations spread out and lose energy."
  answers: |
    main | terse | quieter
    contradictory | antonym | louder
    wrong | near_word | the pitch gets lower
    correct | paraphrase | its harder to hear as the vibrations get spread out and weaker
    main | typo | it fades a way
    partial | vague | it sounds different
    wrong | on_topic | it follows you
    contradictory | negation | its just as loud
    main | informal | you cant hear it as well
- question: "Why do football boots have studs?"
  answer: "Studs dig into the ground and increase grip (friction), so players don't slip."
  answers: |
    main | terse | grip
    correct | paraphrase | they stick in the mud so you dont slide over
    contradictory | antonym | to reduce friction
    main | typo | so you dont slipp
    wrong | on_topic | to kick the ball harder
    wrong | on_topic | makes you taller
    partial | vague | helps you play
    main | technical | more friction
    contradictory | antonym | so you can slide about easier on the grass
    correct | terse | more grip, no slipping
- question: "Why does a streamlined boat travel faster?"
  answer: "Its smooth, pointed shape cuts through the water, so there is less water resistance."
  answers: |
    main | terse | less drag
    contradictory | antonym | more water resistance
    correct | paraphrase | the pointy front slices through so the water doesnt push back as much
    wrong | misconception | its lighter
    partial | extra_only | its smooth
    main | typo | it cuts threw the water easyer
    wrong | on_topic | it has a bigger engine
    wrong | misconception | theres less gravity on it
    wrong | echo | because its streamlined
    partial | vague | its because of how the boat has been made, its a better shape than other boats so it can win races
- question: "What is the name for a solid turning into a liquid?"
  answer: "Melting"
  answers: |
    correct | terse | it melts
    contradictory | antonym | freezing
    wrong | sibling | dissolving
    correct | typo | meltting
    wrong | sibling | evaporation
    correct | paraphrase | thats called melting like ice does
    partial | vague | a change of state
    wrong | on_topic | water
    contradictory | guesses | melting or condensing
- question: "Why does a lever make it easier to lift a heavy rock?"
  answer: "A lever lets a small force have a greater effect: pushing on the long end produces a bigger force at the short end."
  answers: |
    main | paraphrase | you need less force
    correct | paraphrase | a little push on the long side becomes a big push on the rock
    wrong | misconception | it makes the rock weigh less
    contradictory | antonym | you have to use a bigger force
    main | typo | it multiplys your force
    partial | extra_only | it has a long end
    wrong | echo | its easyer to lift with it
    wrong | on_topic | because its made of strong metal
    main | informal | makes your push stronger
- question: "What does permeable mean when we describe a rock?"
  answer: "Water can soak through it, as it has tiny spaces between its grains (e.g. sandstone)."
  answers: |
    main | terse | lets water through
    contradictory | antonym | waterproof
    correct | paraphrase | it has little holes so rain can get through
    partial | extra_only | sandstone
    wrong | near_word | it lasts forever
    main | typo | water sokes in
    wrong | sibling | it crumbles easily when you scratch it
    partial | extra_only | it has grains
    contradictory | negation | water cant get through the tiny spaces
- question: "What is soil made from?"
  answer: "Tiny pieces of broken-down rock mixed with dead plant and animal matter (humus), plus air and water."
  answers: |
    main | paraphrase | bits of rock and rotted plants
    correct | paraphrase | ground up stones, dead things, water and air
    wrong | echo | dirt
    partial | extra_only | air and water
    main | typo | crushed rocks and dead leafs
    wrong | echo | its made of mud
    wrong | misconception | seeds and plastic
    partial | incomplete | it has stones in
    wrong | on_topic | you grow plants in it
- question: "Why do cyclists wear reflective strips at night?"
  answer: "Light from car headlights bounces off the strips, so drivers can see the cyclist."
  answers: |
    main | informal | so cars can see them
    correct | paraphrase | headlamps shine back off them and the driver notices you
    contradictory | misconception | the strips make their own light
    main | typo | to be more visable
    wrong | misconception | so they can see where they are going
    partial | vague | to be safe
    wrong | on_topic | keeps them warm
    contradictory | antonym | they absorb the light from headlights
    main | terse | they show up in the dark
    main | extra | its dark at night and there could be an acident so they wear them so that people driving notice them
- question: "Sam puts a coat on a snowman. Why does it melt more slowly?"
  answer: "The coat is an insulator. It slows down heat getting from the warmer air to the snow."
  answers: |
    main | paraphrase | it keeps the heat out
    contradictory | misconception | the coat warms him up
    main | typo | the coat insulates it
    correct | paraphrase | the warm from outside cant get through the coat to the snow very fast
    wrong | on_topic | the coat holds the snow together
    contradictory | antonym | the coat is a good conductor
    wrong | misconception | coats make cold
    partial | vague | it protects it
    wrong | echo | it takes longer with a coat on
    wrong | misconception | the coat is made of wool and it sucks up all the drips so it only looks like he is melting slower
- question: "What does a compass needle do, and why?"
  answer: "It points north, because it is a small magnet that lines up with the Earth's magnetic field."
  answers: |
    correct | paraphrase | points north cos the earth is like a big magnet
    partial | one_of_two | points north
    partial | one_of_two | its magnetic
    correct | typo | it turns to north becuase its a magnit
    wrong | near_word | it draws circles
    contradictory | wrong_detail | points east because of the earths magnetic field
    wrong | misconception | points the way you want to go using satellites
    partial | one_of_two | points north because its cold there
    wrong | on_topic | it is red and white
- question: "How is a gas different from a liquid?"
  answer: "A gas spreads out to fill any container and can be squashed. A liquid has a fixed volume and sits at the bottom."
  answers: |
    main | paraphrase | gas fills up all the space and liquid doesnt
    contradictory | reversal | liquids spread out to fill any container and gases stay at the bottom
    main | typo | you can squosh a gas but not a liquid
    correct | paraphrase | gas goes everywhere and can be compressed, liquid stays the same amount in the bottom of the cup
    wrong | misconception | gas is poisonous
    wrong | misconception | gas isnt made of anything
    partial | vague | one is more floaty
    wrong | example | you cook with gas and you drink liquid
    contradictory | negation | they both have a fixed volume
- question: "What two things are needed for iron to rust?"
  answer: "Water and oxygen (air)"
  answers: |
    correct | terse | air and water
    partial | one_of_two | water
    correct | typo | oxegen and moisture
    partial | one_of_two | rain and time
    wrong | on_topic | heat and dirt
    partial | one_of_two | carbon dioxide and water
    correct | informal | it has to get wet and have air on it
    wrong | misconception | germs and mould
    contradictory | antonym | dry and no air
- question: "What do we use to measure the size of a force?"
  answer: "A newton meter (force meter / spring balance)"
  answers: |
    correct | typo | newtonmeeter
    correct | terse | forcemeter
    wrong | sibling | thermometer
    wrong | near_word | a metre stick
    main | informal | the springy thing with a hook that shows newtons
    partial | incomplete | newtons
    wrong | sibling | voltmeter
    correct | paraphrase | a spring scale
    wrong | non_answer | forgot
- question: "Why does a beach ball float?"
  answer: "The upthrust from the water balances its weight. It is full of air, so it is less dense than water."
  answers: |
    main | terse | upthrust
    main | paraphrase | its less dense than the water
    correct | paraphrase | the air inside makes it low density and the water pushes up as much as gravity pulls down
    contradictory | antonym | its denser than water
    wrong | misconception | because its round
    wrong | misconception | theres no gravity in water
    main | typo | the water pushs it up
    wrong | on_topic | its for playing with in the sea
    contradictory | antonym | the water pulls it down
    wrong | misconception | it floats because its big and round and made of plastic and things that are round always float
- question: "Why should you never look straight at the Sun?"
  answer: "Its light is so strong that it can permanently damage your eyes, even through sunglasses."
  answers: |
    main | informal | you could go blind
    correct | paraphrase | its so bright it can harm your eyesight forever
    main | typo | it damiges your eyes
    partial | extra_only | even with sunglasses on
    partial | vague | its bad
    wrong | on_topic | you will get a tan
    contradictory | self_contradiction | it can hurt your eyes but its totally safe if you have sunglasses
    wrong | on_topic | its too far away to see propely
    main | terse | burns your retina
    correct | terse | can permanently harm eyes
