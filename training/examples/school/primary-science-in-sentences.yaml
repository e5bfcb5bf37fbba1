# Model-written and model-labelled.
- question: "What is the job of a plant's roots?"
  answer: "They take in water from the soil. They also absorb nutrients and anchor the plant so that it does not blow over."
  answers: |
    main | incomplete | the job of the roots is to get water for the plant
    partial | vague | the roots are under the soil and they help the plant
    main | informal | they drinks the rain out of the mud
    main | extra | we grew a bean in a jar and the roots came out first and they were white and hairy and they soke up the water
    correct | paraphrase | they suck up water and nutrients and hold it in the ground so it wont fall
    wrong | wrong_detail | the job of the roots is to take in sunlight from the soil
    wrong | sibling | the roots are there to make the seeds so that there can be more plants next year
    main | incomplete | they hold the plant in the ground
    wrong | misconception | so worms have sumthing to eat
- question: "What is the job of the fruit on a plant?"
  answer: "It holds the seeds and helps to spread them. Animals eat the fruit and drop the seeds far away."
  answers: |
    correct | paraphrase | the seeds are inside and animals eat it and take them far away
    partial | vague | the fruit helps the plant with part of its life cycle
    wrong | misconception | the job of the fruit on a plant is to be food for the plant so when it gets hungry in the winter it can eat it back up again
    wrong | sibling | it is bright so the bees come and put there pollen on it
    main | typo | it protecs the seeds
    main | informal | birds eats it and poo the pips out somewhere else
    wrong | sibling | it catches the sunlight to make the food for the plant
    partial | extra_only | animals eat it
    main | incomplete | the job of the fruit is to spread the seeds
- question: "What is a mammal?"
  answer: "An animal that feeds its young on milk. Mammals are warm-blooded, have hair or fur, and nearly all give birth to live young."
  answers: |
    main | extra | we are mammals and so are whales even though they live in the sea because the mum makes milk for the baby
    wrong | near_word | a big hairy elephant from the ice age
    main | informal | they got fur and there babies dont come in eggs
    main | incomplete | a mammal is an animal that feeds its babies milk
    correct | paraphrase | a warm blooded furry animal that has live babys and gives them milk
    partial | vague | a mammal is a type of animal that is alive and can breathe air
    contradictory | antonym | it is a cold blooded animal with scales that leaves its young to feed themselfs
    wrong | sibling | a mammal is an animal that has got feathers and a beak and lays eggs
    main | typo | a animal with hair that gives berth to live young
- question: "What is an amphibian?"
  answer: "An animal that can live both in water and on land. Amphibians have moist skin and lay their eggs in water; frogs and newts are examples."
  answers: |
    main | incomplete | an amphibian is an animal that lives in the water and on the land
    wrong | near_word | someone who writes with both hands
    partial | vague | an amphibian is a small animal that lays eggs
    main | typo | can live on land and warter
    main | informal | they start off in the pond with gills and then grows legs and come out
    main | extra | there is some in our school pond and we arent allowed to touch them, they can live in water or out of it
    wrong | sibling | it is an animal with dry scaly skin that lays its eggs in the sand like a lizard
    contradictory | wrong_detail | an amphibian is an animal that can only live in water and never goes on land
    correct | paraphrase | it lives on land and in water, has damp skin and lays eggs in ponds like a frog
- question: "Describe how you can tell that an animal is an insect."
  answer: "It has six legs. Its body is in three parts (head, thorax and abdomen) and it has a pair of antennae."
  answers: |
    contradictory | number | you can tell that an animal is an insect because it has eight legs
    correct | paraphrase | you count six legs and three body parts and it has two feelers
    main | informal | it have 3 legs on each side
    main | typo | it has a head a thorax and a abdoman
    main | incomplete | you can tell it is an insect because it has got six legs
    main | extra | spiders are not insects even though people think they are because a insect has to have 6 legs and they have 8
    partial | vague | you can tell it is an insect by looking at its legs and its body
    wrong | misconception | it bites you
    wrong | misconception | if it is really small and it lives under a log and crawls about then it is a insect
- question: "What does nocturnal mean?"
  answer: "Active at night and asleep during the day."
  answers: |
    main | extra | owls and bats and hedgehogs are all nocturnal and they have good hearing because night time is when they hunt
    contradictory | reversal | nocturnal means the animal is active during the day and asleep at night
    wrong | sibling | it means that the animal goes to sleep for the whole winter and wakes up in the spring
    wrong | misconception | it has big eyes
    correct | typo | they sleep in the daytime and come out wen its dark
    main | incomplete | awake when its dark
    partial | vague | nocturnal is something to do with when animals like owls go to sleep
    correct | paraphrase | nocturnal means the animal is awake at night and sleeps in the day
    main | informal | it come out at night
- question: "Explain why some animals hibernate."
  answer: "There is little food in winter, so they save energy by going into a deep sleep. They live on fat that they stored up in the autumn."
  answers: |
    main | incomplete | some animals hibernate because there is not enough food in the winter
    main | typo | to servive the cold winter
    main | extra | hedgehogs do it in piles of leaves so you have to check bonfires, its because all the slugs and bugs they eat have gone
    correct | paraphrase | theres hardly any food in winter so they sleep to save energy and use there autumn fat
    wrong | sibling | they do it so they can fly to a hotter country and then come back again
    partial | extra_only | the animals eat lots in the autumn and get fat
    wrong | misconception | some animals hibernate because they are tired out from playing all through the summer
    main | informal | so they dont use up there energy when its cold
    contradictory | antonym | theres too much food in winter
- question: "How does a fish breathe?"
  answer: "It uses its gills to take oxygen from the water. Water goes in through the mouth and passes out over the gills."
  answers: |
    correct | paraphrase | water goes in its mouth and over the gills which get the oxygen out
    main | extra | I have a goldfish called bob and he opens and shuts his mouth all day and he breaths with his gils
    contradictory | misconception | it swims up to the top and fills its lungs and then holds its breath for a long time
    wrong | wrong_detail | a fish uses its fins to take oxygen from the water
    main | incomplete | a fish breathes by using its gills
    main | informal | it got slits on the side what take the air out the water
    contradictory | negation | fish dont need to breath
    main | terse | through its gills
    partial | extra_only | the fish lets water go in through its mouth
- question: "Explain why we should wash our hands before eating."
  answer: "To remove germs, which could get into our bodies with the food and make us ill. Soap and warm water work best."
  answers: |
    main | typo | so you dont swollow microbes
    wrong | misconception | so your hands are wet and the food slides down easier when you pick it up
    partial | extra_only | we should wash our hands using soap and some warm water
    main | informal | or the bacteria goes in your tummy and you be sick
    main | extra | you have to sing happy birthday two times while you do it and do between your fingers so all the jerms come off
    main | incomplete | we should wash our hands before eating to get rid of germs
    correct | paraphrase | soap and warm water gets the germs off so you dont eat them and get poorly
    contradictory | antonym | to put germs on them
    wrong | on_topic | we should wash our hands before eating because the teacher says and it is good manners
- question: "What is your pulse?"
  answer: "The beat you can feel as your heart pumps blood through your arteries. It tells you your heart rate, and is easiest to find on the wrist or neck."
  answers: |
    main | informal | its your heartbeat what you can feel
    main | extra | we did star jumps for a minute and then counted it and mine was 120 and it is the number of times your hart pumps
    wrong | sibling | it is how many breaths you take in one minute after you have been running
    partial | extra_only | your pulse is something that you can find on your wrist or your neck
    wrong | sibling | how hot you are
    wrong | wrong_detail | your pulse is the beat you can feel as your lungs pump air round your body
    main | incomplete | your pulse is how fast your heart is beating
    correct | paraphrase | the thump in your wrist or neck from the heart pushing blood, it shows your heart rate
    main | typo | the blood being pumped past in beats
- question: "What does the skull do?"
  answer: "It protects the brain."
  answers: |
    correct | paraphrase | what the skull does is keep your brain safe
    wrong | on_topic | it is the bone at the top of a skelington
    main | extra | the skull is made of bone and it has holes for your eyes and pirates have it on there flag and it guards the brain
    wrong | sibling | it does all of your thinking and it tells the rest of your body what to do
    contradictory | reversal | the brain protects the skull
    correct | informal | its like a helmet so your brain dont get hurt when you bang your head
    wrong | wrong_detail | what the skull does is it protects your heart and your lungs
    partial | vague | the skull is very hard and it protects things
    correct | typo | it protecs your brane
- question: "What is a light source?"
  answer: "Something that gives out its own light. The Sun, a candle and a torch are light sources; a mirror is not, because it only reflects light."
  answers: |
    wrong | near_word | it is something that is not heavy so you can pick it up easily like a feather
    wrong | sibling | something that blocks light
    contradictory | sibling | a light source is something that reflects light like a mirror or the moon
    main | extra | there are natural ones and man made ones and we sorted them in hoops and they all give off lite
    partial | vague | a light source is something that is bright
    correct | paraphrase | a thing that makes light itself like the sun, not like a mirror that just reflects
    main | incomplete | a light source is something that makes its own light
    main | informal | its where the light come from
    main | typo | anything that produses light
- question: "What does opaque mean?"
  answer: "No light can pass through it."
  answers: |
    contradictory | sibling | it means that a little bit of light can pass through it but it looks blury
    main | extra | wood and bricks and people are all opaque and they make the best shadows because the light gets stopped
    correct | paraphrase | opaque means that light is not able to get through it
    wrong | wrong_detail | no water can pass through it
    contradictory | negation | opaque means that all of the light can pass through it like a window
    main | informal | you cant see through it at all
    main | terse | its not see through
    correct | typo | it blocks all the lite
    partial | vague | opaque is a word about how much light goes through something
- question: "Explain why your shadow is shortest at midday."
  answer: "The Sun is at its highest in the sky. In the morning and evening it is low down, so shadows are long."
  answers: |
    partial | vague | your shadow is shortest because the sun is in a different place
    main | informal | the sun is nearly right on top of your head
    main | typo | the sun is at its hiest point
    main | extra | we drew round our shadows with chalk three times and the lunch one was tiny because the sun was shining from above
    correct | paraphrase | the sun is highest then, early and late its low which makes them long
    main | incomplete | your shadow is shortest at midday because the sun is high up
    contradictory | antonym | your shadow is shortest at midday because the sun is at its lowest in the sky
    wrong | misconception | you are shorter at lunchtime
    wrong | misconception | it is the hottest time of the day so the heat makes your shadow shrink up
- question: "How can you make a drum sound louder?"
  answer: "Hit it harder, so that the skin makes bigger vibrations."
  answers: |
    main | informal | give it a really big wack
    wrong | sibling | you tighten up the skin so that it vibrates faster and makes a higher note
    contradictory | antonym | you can make a drum sound louder by hitting it more gently so the vibrations are smaller
    main | terse | hit it harder
    wrong | misconception | put a cushion in it
    main | extra | we put rice on the drum and it jumped really high when it was loud, you have to make the vibrashuns bigger
    correct | paraphrase | you can make a drum louder by banging it harder to get bigger vibrations
    partial | vague | you can make it louder by changing the way that you hit it
    main | incomplete | to make a drum sound louder you hit it with more force
- question: "What is an electrical conductor?"
  answer: "A material that lets electricity pass through it. Most conductors are metals, such as copper and steel."
  answers: |
    contradictory | negation | an electrical conductor is a material that does not let electricity pass through it
    correct | paraphrase | something electricity can flow through, mostly metals like copper
    partial | extra_only | an electrical conductor is a material such as steel
    wrong | sibling | it is the thing that makes all of the electricity for the circuit and it has a plus and a minus
    main | informal | if you put it in the circuit the bulb still light up
    wrong | near_word | a man who waves a stick at musicians
    main | extra | we tested a spoon and a rubber and a coin and the spoon and coin were conductors because they let the electrisity past
    main | typo | it carrys electric
    main | incomplete | an electrical conductor is a material that electricity can go through
- question: "What is the job of the battery in a circuit?"
  answer: "It provides the energy that pushes the current round. Without it the bulbs and buzzers would not work."
  answers: |
    main | informal | it push the electric round the wires
    contradictory | antonym | it soaks up all the spare energy from the bulb so that the current stops
    partial | vague | the battery is a very important part that you need to have in a circuit
    correct | paraphrase | it gives the energy to push the electricity round or else bulbs and buzzers wouldnt go
    main | incomplete | the job of the battery is to power the circuit
    main | typo | it supplys the electricity
    wrong | sibling | it lights up
    main | extra | scientists call it a cell and you draw it with a long line and a short line and it gives the circit its energy
    wrong | sibling | the job of the battery is to open and close the circuit so you can turn it on and off
- question: "What is evaporation?"
  answer: "When a liquid turns into a gas. It happens faster when it is warm or windy, which is why washing dries well on a sunny, breezy day."
  answers: |
    main | terse | liquid to gas
    main | incomplete | evaporation is when a liquid changes into a gas
    main | extra | it is the first part of the water cycle and the sun shines on the sea and the water becomes water vaper
    partial | extra_only | evaporation is something that happens faster when it is warm or windy
    wrong | misconception | it is when the water soaks down in to the ground and that is why you cant see it any more
    main | informal | the water get warm and turn into vapour and go in the air
    correct | paraphrase | liquid changing to gas, its quicker if its warm or windy like with washing
    wrong | sibling | when ice goes runny
    contradictory | reversal | evaporation is when a gas cools down and turns into a liquid
- question: "What is condensation?"
  answer: "When a gas cools and turns into a liquid."
  answers: |
    wrong | near_word | when two people are talking
    main | informal | when the steam hit the cold mirror and go back to drops
    correct | typo | water vaper cooling back in to water
    main | extra | you get it on the car windows in winter and you can draw faces in it and it is the gas in your breath becoming liquid
    correct | paraphrase | condensation is when a gas gets colder and changes to a liquid
    wrong | wrong_detail | it is when a liquid cools down so much that it turns into a solid
    main | incomplete | gas turning to liquid
    contradictory | reversal | condensation is when a liquid warms up and turns into a gas
    partial | vague | condensation is the wet stuff you sometimes see on windows
- question: "What is a reversible change?"
  answer: "A change that can be undone, so you get back what you started with. Melting, freezing and dissolving are all reversible."
  answers: |
    contradictory | negation | a reversible change is a change that cannot be undone like burning
    main | typo | it can be undun
    wrong | near_word | when a car goes backwards
    contradictory | antonym | it is when a brand new material gets made and the old one is gone for ever
    main | incomplete | a reversible change is a change that you can change back
    correct | paraphrase | you can undo it and get the same stuff back like melting freezing and disolving
    main | extra | chocolate is one because if it melts in your pocket you can put it in the fridge and its chocolate again but toast isnt
    partial | vague | a reversible change is when something changes for example in the kitchen
    main | informal | it can go back to how it were before
- question: "What does soluble mean?"
  answer: "It dissolves in a liquid."
  answers: |
    partial | vague | soluble is about what happens when you put something in water
    wrong | near_word | its hard and solid
    wrong | wrong_detail | it means that it floats on the top of a liquid when you drop it in
    contradictory | negation | soluble means it does not dissolve and it sinks to the bottom
    main | informal | you stir it in and it mix in so you cant see the bits no more
    correct | typo | it can disolve in water
    correct | paraphrase | soluble means that it will dissolve when you put it in a liquid
    main | extra | we tried salt and sand and flour and coffee and the salt was soluble because it dissolved and the sand just sat there
    wrong | misconception | soluble means that it melts when you heat it up in a pan
- question: "How could you separate iron nails from a pile of sawdust?"
  answer: "Use a magnet. The iron is magnetic and will be attracted, but the sawdust is not and will be left behind."
  answers: |
    wrong | near_word | use a magnifying glass
    correct | paraphrase | hold a magnet over it, the iron sticks as its magnetic and the sawdust stays
    main | incomplete | you could separate the nails from the sawdust by using a magnet
    contradictory | reversal | use a magnet because the sawdust will be attracted and the nails will be left behind
    main | terse | with a magnet
    partial | vague | you could use something that will pick up only the nails
    main | informal | get a magnet and they all jumps onto it
    wrong | misconception | you could put it all in warm water and stir it until the sawdust has dissolved
    main | extra | you shouldnt use your fingers because they are sharp so I would wave a magnit over the pile
- question: "What are the poles of a magnet?"
  answer: "Its two ends, called north and south. They are where the magnetic force is strongest."
  answers: |
    main | typo | north and sowth
    contradictory | wrong_detail | the poles of a magnet are its two ends called east and west
    main | incomplete | the poles of a magnet are the north end and the south end
    contradictory | antonym | they are the part in the middle where the magnetic force is the weakest
    correct | paraphrase | the north and south ends where it pulls the most
    wrong | near_word | sticks that hold it up
    main | informal | the two ends of it
    main | extra | our ones at school are painted red and blue and the poles are the bits at each end where its strongist
    partial | vague | the poles are special parts that every magnet has got
- question: "What is air resistance?"
  answer: "A force that slows things down as they move through the air. It is a kind of friction, and it is greater on objects with a large surface."
  answers: |
    main | incomplete | air resistance is a force that slows you down in the air
    correct | paraphrase | its friction from air that slows moving things and bigger surfaces get more
    wrong | misconception | when no air can get in
    partial | vague | air resistance is a kind of force that you cant see
    main | typo | drag from the air
    contradictory | antonym | air resistance is a force that speeds things up as they move through the air
    main | informal | its the air pushing back on you when you go fast
    main | extra | we dropped flat paper and scrunched up paper and the flat one took longer because the air drags against it and thats air resistence
    wrong | sibling | it is the force that pulls things down through the air until they hit the floor
- question: "What does a pulley do?"
  answer: "It makes a load easier to lift, so a smaller force is needed. It is a wheel with a rope running over it."
  answers: |
    main | informal | you dont have to pull as hard to get it up
    main | typo | reduses the force to lift stuff
    correct | paraphrase | its a wheel and rope that lets you lift things with less force
    main | incomplete | what a pulley does is help you lift heavy things
    wrong | near_word | keeps you warm in winter
    partial | extra_only | a pulley is a wheel that has a rope running over it
    wrong | sibling | it has teeth round the edge that fit in to another one and turn it round
    main | extra | cranes have them and so do flag poles and the more wheels you have the easyer it is to raise the weight
    contradictory | antonym | a pulley makes a load harder to lift so a bigger force is needed
- question: "Describe how a fossil of a sea creature forms."
  answer: "The dead creature is buried under layers of mud or sand, and over millions of years minerals replace its hard parts and turn them to rock. The soft parts rot away."
  answers: |
    main | incomplete | a fossil forms when the creature gets buried and slowly turns into stone
    main | typo | sedament covers it and minerals replace the bones
    partial | vague | it forms over millions of years under the sea
    correct | paraphrase | it dies and gets covered in mud, the soft bits rot and over millions of years minerals turn the bones to rock
    main | informal | it die and sink and loads of sand go on top and after ages its shell go to rock
    contradictory | wrong_detail | the dead creature floats on top of the sea and the sun dries it into rock in a few days
    wrong | misconception | the creature swims into a rock and gets stuck inside and cant get back out again
    wrong | misconception | cavemen carved it
    partial | extra_only | the sea creature dies and the soft parts of it rot away
- question: "What is an orbit?"
  answer: "The curved path that one object takes around another in space. The Moon orbits the Earth about once a month, held by gravity."
  answers: |
    wrong | sibling | an orbit is when a planet spins round on the spot on its own axis
    main | incomplete | an orbit is the path a planet takes around the sun
    correct | paraphrase | the path something takes round another thing in space like gravity keeping the moon going round us monthly
    partial | vague | an orbit is a way that things move when they are in space
    main | extra | there are eight planets and they all have one and it is the big circle they travel in round the sun
    contradictory | wrong_detail | it is the straight line that a rocket takes to get from one planet to another
    wrong | near_word | a round glass ball
    main | informal | its when one thing go round and round another thing in space
    main | typo | the root the moon goes round the earth
- question: "Why does a polar bear have thick fur?"
  answer: "To keep it warm in the freezing Arctic. The fur traps air, and there is a thick layer of fat underneath as well."
  answers: |
    wrong | misconception | to help it swim faster
    wrong | on_topic | it has thick fur so that it is soft and cuddly and the other bears will like it
    main | incomplete | a polar bear has thick fur to keep it warm
    main | typo | for insulashun
    partial | extra_only | the polar bear also has a thick layer of fat underneath
    main | informal | so it dont freeze
    correct | paraphrase | it traps air to keep it warm in the arctic along with its fat
    contradictory | antonym | a polar bear has thick fur so that it can let its heat out and stay cold
    main | extra | polar bears live at the north pole not with penguins and they eat seals and the fur stops there heat escaping
- question: "What is camouflage?"
  answer: "Colours or patterns that help an animal blend in with its surroundings. This makes it harder for other animals to spot."
  answers: |
    main | informal | it look the same as where it lives so you cant see it
    main | typo | blending in to your suroundings
    contradictory | antonym | camouflage is colours or patterns that help an animal stand out from its surroundings
    main | extra | soldiers wear it too and stick insects are really good at it, its being the same coler as the things around you to hide
    wrong | near_word | a kind of camel
    correct | paraphrase | when its colour or pattern matches whats around it so its hard to spot
    wrong | sibling | it is when an animal rolls up in a ball or goes in its shell so it cant be eaten
    partial | vague | camouflage is to do with the colours that some animals are
    main | incomplete | camouflage is when an animal blends in with the background
- question: "Describe the life cycle of a frog."
  answer: "Egg (frogspawn), tadpole, froglet, adult frog. The tadpole grows legs and loses its tail, and the adult lays more eggs."
  answers: |
    main | informal | first its jelly eggs then they is tadpoles then they grow legs and turn to frogs
    partial | vague | the frog starts off small and it changes a lot and then it is a grown up
    correct | paraphrase | frogspawn hatches to a tadpole which gets legs and loses its tail to be a froglet then a frog that lays eggs
    wrong | wrong_detail | first it is an egg and then a caterpillar and then a cocoon and then it comes out as a frog
    wrong | on_topic | it jumps and eats flys
    main | typo | frogsporn, tadpol, froglet, frog
    partial | extra_only | the adult frog lays lots of eggs in the pond
    contradictory | reversal | the life cycle of a frog is tadpole then egg then adult frog then froglet
    main | incomplete | the life cycle of a frog is egg then tadpole then frog
- question: "Explain why a plant kept in a dark cupboard becomes unhealthy."
  answer: "Plants need light to make their food. Without it the leaves turn yellow and the stem grows thin and weak."
  answers: |
    main | informal | it isnt getting no sunlight and plants need that to grow
    correct | paraphrase | it cant make food with no light so it goes yellow and thin and weak
    wrong | misconception | the plant becomes unhealthy because it is lonely and scared in the dark cupboard
    wrong | wrong_detail | plants need darkness to make their food and the cupboard has too much of it
    main | incomplete | the plant becomes unhealthy because it needs light to make food
    main | typo | it has no lite for energy
    partial | extra_only | the leaves of the plant turn yellow and the stem goes thin
    main | extra | we put one on the windowsill and one in the cupboard and watered both the same and the cupboard one couldnt do photosinthesis
    wrong | misconception | no soil in a cuboard
- question: "Why is rubber a good material for wellington boots?"
  answer: "It is waterproof, so it keeps your feet dry. It is also flexible and hard-wearing."
  answers: |
    main | extra | rubber comes from trees and you can make tyres with it too and it doesnt let the rain threw
    main | incomplete | rubber is a good material for wellington boots because it is waterproof
    partial | vague | rubber is a good material for boots because it is just right for them
    main | informal | the puddles cant get in your socks
    wrong | on_topic | it comes in lots of colours
    contradictory | antonym | rubber is good for wellington boots because it is absorbent and soaks up water
    main | typo | its warterproof
    wrong | near_word | because if you make a mistake with your pencil you can rub it out with your boot
    correct | paraphrase | water cant get through so your feet stay dry and it bends and lasts long
- question: "What does inherited mean?"
  answer: "Passed on from parents to their offspring. Eye colour is inherited, but a scar or being able to ride a bike is not."
  answers: |
    correct | paraphrase | its passed from parents to children like eye colour but not scars or things you learn
    contradictory | reversal | inherited means that it is passed on from the offspring to their parents
    main | incomplete | inherited means it is passed down from your parents
    main | extra | I have ginger hair and so does my dad and my grandad and that means it came down the family in our jeans
    contradictory | sibling | it means something that you learned how to do by practising like riding a bike
    wrong | near_word | when people live somewhere
    partial | vague | inherited is about features that people have such as their eye colour
    main | typo | comes from your perents genes
    main | informal | you got it off your mum or dad when you was born
- question: "Describe how water gets from the clouds back to the sea."
  answer: "It falls as rain or snow (precipitation) and then flows downhill in streams and rivers to the sea."
  answers: |
    main | informal | the clouds get heavy and it rain and it all run off the hills till it get to the sea
    partial | vague | the water comes down and goes back to the sea in the water cycle
    wrong | misconception | the clouds come down really low and dip themselves in the sea and squeeze it out
    main | incomplete | the water gets back to the sea by raining and going down rivers
    wrong | misconception | it goes up the rivers
    contradictory | reversal | the sun heats it up and it evaporates and rises from the sea up to the clouds
    partial | extra_only | there are lots of streams on the hills
    main | typo | presipitation and then run off
    correct | paraphrase | it rains or snows and the water runs down streams and rivers in to the sea
- question: "What is a micro-organism?"
  answer: "A living thing that is too small to see without a microscope. Bacteria and yeast are examples; some are harmful, but many are useful."
  answers: |
    wrong | misconception | a minibeast like a woodlouse
    partial | extra_only | a micro organism is something that can be harmful or can be useful
    correct | paraphrase | a living thing so tiny you need a microscope like bacteria and yeast, some good some bad
    wrong | near_word | it is the machine that you look down to make really small things look bigger
    main | incomplete | a micro organism is a very tiny living thing
    main | informal | its alive but its to small for your eyes to see
    contradictory | negation | a micro organism is a tiny thing that has never been alive like a bit of dust
    main | typo | a living thing you need a mikroscope for
    main | extra | they are on your hands and in yogurt and there is millions of them and they are microscopic creatures
- question: "Explain why exercise is good for you."
  answer: "It makes your heart and muscles stronger. It also helps to keep your weight healthy and can improve your mood."
  answers: |
    wrong | misconception | it is good because it gives you all the vitamins that you would get from fruit and vegtables
    correct | paraphrase | it strengthens your heart and mussles, keeps you a healthy weight and makes you happier
    main | extra | I do football on tuesdays and swimming on saturdays and it keeps your heart and lungs working well
    main | incomplete | exercise is good for you because it makes your heart strong
    contradictory | antonym | exercise is good for you because it makes your heart and muscles weaker
    partial | echo | exercise is good for you because it does you a lot of good
    main | typo | it bilds up your muscels
    main | informal | you get bigger muscles and dont get overweight
    wrong | on_topic | you wear trainers
- question: "How does a mirror let you see your face?"
  answer: "Light from your face reflects off the smooth, shiny surface and travels into your eyes."
  answers: |
    correct | paraphrase | light goes from your face to the shiny mirror and bounces back in your eyes
    contradictory | misconception | light comes out of your eyes and goes into the mirror and stays there
    main | extra | mirrors are made of glass with silver behind and they are very smooth so light bounses off
    wrong | misconception | the mirror takes a photo of you really quickly and then it shows it on the glass
    partial | vague | a mirror lets you see your face because it is made in a special way
    main | incomplete | a mirror lets you see your face because it reflects the light
    main | informal | the light hit it and come straight back at you
    main | typo | it reflecs light
    contradictory | antonym | it absorbs the light
