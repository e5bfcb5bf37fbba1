# Model-written and model-labelled.
- question: "Why do we warm up before exercise?"
  answer: "It raises the heart rate and makes muscles warmer and more flexible, reducing the risk of injury."
  answers: |
    main | informal | so you dont pull a muscle
    correct | paraphrase | gets blood pumping and loosens you so your less likely to get hurt
    main | typo | prevent injerys
    partial | vague | to get ready
    wrong | echo | to get warm
    contradictory | antonym | to slow your heart down and tighten muscles
    wrong | sibling | to get rid of lactic acid afterwards
    main | paraphrase | makes your muscles stretchy and gets your pulse up
    wrong | misconception | to use up energy so your not hyper
    wrong | on_topic | the teacher tells us to
- question: "What is the point of a cool-down?"
  answer: "It brings the heart rate down gradually and helps clear lactic acid, so you are less stiff afterwards."
  answers: |
    main | informal | so you dont ache tomorrow
    main | typo | gets rid of lactick acid
    correct | paraphrase | slowly returns your pulse to normal and flushes out waste so your not sore
    contradictory | antonym | to raise your heart rate
    wrong | sibling | to get your muscles ready for the game
    wrong | echo | to cool down
    partial | vague | its good for your body
    contradictory | antonym | builds up lactic acid
    main | terse | gradual recovery
    wrong | misconception | stops you smeling
- question: "Define agility."
  answer: "The ability to change direction quickly while staying in control."
  answers: |
    main | informal | turning fast
    correct | paraphrase | switching which way your going at speed without losing balance
    wrong | sibling | how fast you can run in a strait line
    wrong | sibling | how bendy you are
    main | typo | dodging and weeving quickly
    partial | vague | moving well
    wrong | sibling | staying still without falling over
    partial | extra_only | being in control
    wrong | near_word | being good at something
    correct | typo | chainge direction fast and controled
- question: "What is cardiovascular endurance?"
  answer: "The ability of the heart and lungs to supply oxygen to the working muscles over a long period (stamina)."
  answers: |
    main | terse | stamina
    main | informal | being able to run for ages without getting tired
    correct | paraphrase | how long your heart and lungs can keep getting oxygen to your muscles
    wrong | sibling | how much weight you can lift
    partial | vague | to do with your hart
    wrong | sibling | how fast you can sprint
    contradictory | antonym | working flat out for a few seconds without oxygen
    main | typo | exersising your hole body for a long time
    partial | vague | fitness
    wrong | near_word | a heart disease
- question: "What is flexibility?"
  answer: "The range of movement possible at a joint."
  answers: |
    correct | paraphrase | how far your joints can move
    main | informal | how bendy you are
    main | typo | how far you can strech
    wrong | sibling | how strong your muscles are
    wrong | near_word | showing off your biceps
    partial | extra_only | doing the splits
    partial | vague | movement
    wrong | sibling | using two body parts at once
    wrong | wrong_detail | the speed of movement possible at a joint
    correct | typo | range of motoin
- question: "Why is reaction time important to a sprinter?"
  answer: "They need to respond to the starting gun as fast as possible to get out of the blocks ahead of the others."
  answers: |
    main | informal | to get a quick start
    correct | paraphrase | so they set off the instant they hear the bang and get a lead
    main | typo | go as soon as the gun gos
    partial | vague | to win
    wrong | sibling | so they can keep running for longer
    contradictory | antonym | so they can leave before the gun
    wrong | on_topic | they need strong legs to run fast
    wrong | echo | they need good reactions
    main | terse | faster off blocks
    wrong | misconception | so they know what time they got
- question: "What is meant by progressive overload?"
  answer: "Gradually making training harder (more weight, longer or more often) so that the body keeps adapting."
  answers: |
    main | informal | doing a bit more each time
    correct | paraphrase | slowly upping the difficulty so you carry on improving
    contradictory | misconception | training too much and getting injured
    main | typo | add more wait evry week
    contradictory | antonym | making training easier each week
    partial | vague | training hard
    wrong | sibling | training that matches your sport
    wrong | sibling | losing fitness when you stop
    contradictory | wrong_detail | suddenly doubling everything in one go
    main | terse | gradually increase intensity
- question: "What does RICE stand for in treating a sprain?"
  answer: "Rest, ice, compression, elevation"
  answers: |
    correct | typo | rest ice compresion elavation
    correct | reorder | ice, rest, elevate, compress
    main | paraphrase | stop using it, cold pack, bandage it, lift it up
    partial | incomplete | rest and ice
    contradictory | wrong_detail | run ice compression elevation
    contradictory | wrong_detail | rest ice compression exercise
    wrong | junk | a food
    wrong | sibling | danger response airway breathing
    partial | incomplete | rest ice c something e something
    contradictory | wrong_detail | rest, injection, cast, emergency
- question: "Why might an athlete take anabolic steroids?"
  answer: "To build muscle and strength faster and to train harder. They are banned."
  answers: |
    main | terse | bigger muscles
    main | typo | to get stronga
    correct | paraphrase | they bulk you up quicker and let you do more training
    partial | extra_only | they are banned
    wrong | sibling | to calm there nerves and keep hands steady
    wrong | sibling | to lose water weight
    partial | vague | to cheat
    contradictory | antonym | to make their muscles smaller
    wrong | sibling | to hide pain
    main | informal | so a weightlifter can lift more than they could naturally
- question: "What is gamesmanship?"
  answer: "Bending the rules to gain an advantage without actually breaking them, e.g. time-wasting."
  answers: |
    correct | paraphrase | sneaky tactics that are technically allowed to help you win
    contradictory | sibling | playing fair and shaking hands
    main | typo | pushing the rules to the limmit
    wrong | misconception | being good at games
    contradictory | wrong_detail | breaking the rules by taking drugs
    partial | extra_only | time wasting
    main | informal | putting your opponent off on purpose but not quite cheating
    partial | vague | being a bit mean
    wrong | misconception | playing xbox
    main | terse | bending the rules
- question: "How does a company benefit from sponsoring a football team?"
  answer: "Its name is seen by large audiences on shirts and on TV, which advertises the brand and increases sales."
  answers: |
    main | terse | advertising
    correct | paraphrase | millions see the logo on the kit so more people buy from them
    main | typo | more peple hear about them
    contradictory | reversal | the team gets money for new kit
    wrong | misconception | they get to pick the players
    partial | vague | they do well out of it
    wrong | misconception | the team pays them
    main | informal | fans see it every match and want to get their stuff
    wrong | on_topic | they might win the leage
    main | terse | brand awareness
- question: "Why do endurance athletes train at high altitude?"
  answer: "There is less oxygen, so the body makes more red blood cells. Back at sea level they can carry more oxygen."
  answers: |
    main | terse | more red blood cells
    correct | paraphrase | thin air makes you grow extra red cells so your blood holds more oxygen when you come down
    contradictory | antonym | theres more oxygen up there
    main | typo | body gets used to less oxigen so its easyer after
    partial | incomplete | the air is thinner
    contradictory | wrong_detail | the body makes more white blood cells
    wrong | misconception | less gravity
    wrong | on_topic | its quiet and the hills are steep
    partial | vague | makes them fitter
    wrong | misconception | its colder so they dont sweat
- question: "What is intrinsic motivation?"
  answer: "The drive that comes from within, such as enjoyment or pride, rather than from rewards."
  answers: |
    main | informal | doing it because you love it
    correct | paraphrase | wanting to for yourself not for prizes
    contradictory | sibling | doing it for money and trophys
    main | typo | comes from inside you
    partial | vague | wanting to do something
    contradictory | antonym | when your coach pushes you
    wrong | near_word | being shy
    main | terse | self motivation
    wrong | misconception | being really really motivated
    partial | extra_only | pride
- question: "What is a prototype?"
  answer: "An early working model of a product, made to test the design before full production."
  answers: |
    main | informal | a test version
    correct | paraphrase | first go at making it to check it works before you make loads
    contradictory | antonym | the finished product in the shops
    main | typo | a practise modle
    wrong | sibling | a drawing of your idea
    partial | vague | something you make
    wrong | near_word | a kind of font
    wrong | sibling | a list of what it has to do
    main | terse | mock up
    partial | vague | a version
- question: "What is a design brief?"
  answer: "A short statement of the problem to be solved and what is to be made, usually from the client."
  answers: |
    main | informal | says what youve been asked to make
    correct | paraphrase | the customers summary of the task and the problem
    wrong | misconception | a quick sketch
    main | typo | tells you wat the project is
    partial | vague | a bit of writing at the start
    wrong | sibling | a review of how well your product turned out
    wrong | junk | pants
    wrong | sibling | a board of pictures for inspiration
    partial | extra_only | it comes from the client
    main | terse | outline of the task
- question: "What does 'ergonomic' mean?"
  answer: "Designed to fit the human body so that it is comfortable and easy to use."
  answers: |
    main | terse | comfy to use
    correct | paraphrase | shaped for people so its easy and doesnt hurt
    wrong | near_word | cheap to run
    wrong | near_word | good for the enviroment
    wrong | sibling | looks nice
    main | typo | fits your hand well
    partial | vague | well designed
    contradictory | antonym | awkward to hold
    wrong | near_word | goes through the air easily
    main | example | like a chair thats curved to support your back
- question: "What does 'aesthetics' refer to in design?"
  answer: "How a product looks"
  answers: |
    correct | terse | appearance
    correct | typo | wether its pritty
    correct | paraphrase | its style, colour and shape
    main | informal | if it looks cool
    wrong | sibling | how it works
    wrong | near_word | running and jumping
    wrong | near_word | what puts you to sleep in hospital
    wrong | sibling | how much it costs
    partial | vague | what people think of it
    wrong | wrong_detail | how long a product lasts
- question: "What is the difference between hardwoods and softwoods?"
  answer: "Hardwoods come from broad-leaved (usually deciduous) trees, which grow slowly; softwoods come from conifers, which grow quickly."
  answers: |
    main | informal | hardwood trees lose their leaves and softwood ones are evergreen
    correct | paraphrase | soft is from fast growing trees with needles, hard is from slow leafy ones
    contradictory | reversal | hardwood is from conifers softwood is from deciduous
    wrong | misconception | one is hard and one is soft
    main | typo | desiduous vs coniferus
    partial | vague | they come from diffrent trees
    wrong | misconception | softwood is man made
    partial | extra_only | oak is a hardwood
    contradictory | reversal | hardwoods grow faster
    wrong | on_topic | both are used for furniture
- question: "Why is plywood made with the grain of each layer at right angles to the next?"
  answer: "It makes the sheet strong in all directions and stops it warping or splitting."
  answers: |
    main | terse | stronger
    correct | paraphrase | so its tough both ways and stays flat without cracking
    main | typo | so it dosnt snap along the grane
    wrong | on_topic | it looks nice
    contradictory | antonym | so it splits easily
    wrong | misconception | to make it waterproof
    partial | vague | it makes it better
    wrong | echo | so the layers cross over
    main | informal | the weak way of one layer is covered by the next one
    wrong | on_topic | its cheeper
- question: "How does a thermoplastic differ from a thermosetting plastic?"
  answer: "A thermoplastic can be softened by heat and reshaped again and again; a thermoset cannot once it has set."
  answers: |
    main | informal | you can remelt it
    correct | paraphrase | thermoplastics remould when hot as many times as you want, thermosets are stuck for good
    contradictory | reversal | thermosetting can be reheated and reshaped but thermoplastic cant
    main | typo | thermosets stay the same shape wen heated the other dosnt
    wrong | misconception | it keeps drinks warm
    partial | vague | they act different with heat
    wrong | misconception | it changes colour with temprature
    contradictory | antonym | it can only be shaped once
    wrong | on_topic | both are made from oil
    main | terse | reshapeable with heat
- question: "What is a ferrous metal?"
  answer: "One that contains iron. Most are magnetic and will rust."
  answers: |
    main | terse | has iron in
    correct | paraphrase | iron based so it rusts and sticks to magnets
    contradictory | antonym | a metal with no iron
    partial | extra_only | it rusts
    main | typo | made with iorn
    wrong | wrong_detail | one that contains copper
    wrong | sibling | a mix of two metals
    wrong | near_word | the metal for a ferris wheel
    partial | extra_only | steel
    wrong | misconception | a very expensive metal
- question: "Why are triangles used in bridges and cranes?"
  answer: "A triangle is rigid: it cannot be pushed out of shape without changing the length of a side, so the frame is strong."
  answers: |
    main | informal | strongest shape
    correct | paraphrase | they dont deform like squares do so the structure stays stiff
    main | typo | they dont colapse or wobble
    wrong | on_topic | they look good
    contradictory | antonym | they bend out of shape easily
    wrong | echo | they have 3 sides
    partial | vague | they work well
    wrong | misconception | the points cut through the wind
    main | terse | rigidity
    main | paraphrase | they spread the weight out so it holds more
- question: "A small gear drives a large gear. What happens to the speed?"
  answer: "The large gear turns more slowly (but with more turning force)."
  answers: |
    correct | terse | it slows down
    correct | typo | the big one gos slower
    contradictory | antonym | it speeds up
    correct | paraphrase | less rpm but more torque
    contradictory | negation | stays the same
    partial | extra_only | more force
    wrong | on_topic | it turns the oposite way
    contradictory | reversal | the small one turns slower than the big one
    partial | vague | it changes
    main | reorder | the little one has to go round loads of times for the big one to go round once
- question: "What is the fixed point that a lever turns about called?"
  answer: "The fulcrum / pivot"
  answers: |
    correct | terse | pivot
    correct | typo | fullcrum
    correct | typo | pivit point
    wrong | sibling | load
    wrong | sibling | effort
    partial | vague | the middle bit
    wrong | sibling | axel
    wrong | near_word | spectrum
    contradictory | guesses | load effort or fulcrum
    correct | extra | the fulcrum, like the centre of a seesaw
- question: "Give one advantage of CAD over drawing by hand."
  answer: "Designs are easy to edit without starting again. They are also more accurate and can be shared or sent straight to a machine."
  answers: |
    main | informal | you can undo mistakes
    main | typo | more acurate
    main | paraphrase | you can email it or send it to the laser cutter
    correct | paraphrase | simple to change, precise and you can send it to people or a 3d printer
    wrong | echo | its on a computer
    contradictory | antonym | the software is expensive
    partial | vague | its better
    contradictory | misconception | you dont need any training or electricity
    wrong | on_topic | computer aided design
    contradictory | antonym | harder to change
- question: "What is batch production?"
  answer: "Making a set quantity of identical products together, then switching to a different product, as in a bakery."
  answers: |
    main | informal | making things in groups
    correct | paraphrase | do a certain number of the same thing then change over to another
    wrong | sibling | making one unique item
    wrong | sibling | making the same thing non stop 24/7
    main | example | 50 white loafs then 50 brown
    partial | extra_only | a bakery
    partial | vague | making lots of stuff
    main | typo | a limitted run of the same item
    wrong | echo | producing batches
    wrong | misconception | making things badly
- question: "What is planned obsolescence?"
  answer: "Deliberately designing a product to wear out or go out of date so that customers have to buy a new one."
  answers: |
    main | informal | made to break
    correct | paraphrase | companies build stuff not to last on purpose so you replace it
    contradictory | antonym | designing it to last forever
    main | example | apple slowing old phones so you upgrade
    partial | incomplete | when a product gets old
    wrong | near_word | planning to be a teenager
    main | typo | its ment to stop working after a bit
    wrong | wrong_detail | when a product breaks by accident
    partial | extra_only | customers buy a new one
    wrong | sibling | planning how to recycle it
- question: "Why must long hair be tied back when using a pillar drill?"
  answer: "It could get caught in the rotating parts and pull you in."
  answers: |
    main | informal | so it doesnt get caught
    correct | paraphrase | the spinning bit can grab it and drag your head in
    main | typo | it mite get tangeld in the machine
    partial | vague | safety
    wrong | sibling | so it doesnt go in the food
    wrong | on_topic | to look smart
    wrong | misconception | it could get dusty
    partial | vague | so you dont get hurt
    wrong | sibling | it might catch fire
    correct | typo | it can rap round the drill and yank you
- question: "Why should raw chicken be cut on a separate chopping board?"
  answer: "To avoid cross-contamination: bacteria such as salmonella could spread to food that will not be cooked."
  answers: |
    main | terse | cross contamination
    correct | paraphrase | germs from it could get on stuff like salad that you eat raw
    main | typo | so samonela dosnt spred
    main | informal | or you could get food poisoning
    wrong | misconception | so the flavours dont mix
    partial | vague | its more hygenic
    contradictory | reversal | so the salad doesnt give the chicken bacteria
    wrong | on_topic | use the red one
    wrong | misconception | for vegitarians
    contradictory | negation | raw chicken has no bacteria its just slimy
- question: "What does yeast do in bread?"
  answer: "It ferments sugar and gives off carbon dioxide, which makes the dough rise."
  answers: |
    main | terse | makes it rise
    correct | paraphrase | feeds on sugar and makes co2 bubbles that puff it up
    main | typo | raising agent
    contradictory | wrong_detail | gives off oxygen which makes the dough rise
    wrong | sibling | makes it stretchy
    wrong | on_topic | makes it brown
    contradictory | antonym | keeps it flat
    partial | extra_only | eats sugar
    main | informal | makes it go big and fluffy with air holes
    wrong | misconception | stops it going mouldy
- question: "Why is bread dough kneaded?"
  answer: "To develop the gluten, which makes the dough stretchy so it can trap gas."
  answers: |
    main | terse | gluten development
    main | typo | to make it elastik
    correct | paraphrase | builds up gluten strands so it stretches and holds the bubbles
    wrong | near_word | because you cant make bread without dough
    contradictory | antonym | to get rid of the gluten
    wrong | misconception | to kill the yeast
    partial | vague | to make it better texture
    wrong | on_topic | to warm your hands
    main | informal | working it makes the gluten strong
    partial | vague | to mix it
- question: "What is the difference between a 'use by' and a 'best before' date?"
  answer: "'Use by' is about safety: do not eat the food after it. 'Best before' is about quality: the food is still safe afterwards but may not be as good."
  answers: |
    main | terse | safety vs quality
    correct | paraphrase | past use by it can make you ill, past best before it just might be stale
    contradictory | reversal | best before is safety and use by is quality
    main | typo | you can still eat it after best befor but not use by
    contradictory | negation | no difference
    partial | one_of_two | use by means throw it away after that day
    wrong | misconception | use by is for the shop and best before is for you
    partial | vague | one is stricter
    wrong | on_topic | there both printed on the packet
    contradictory | antonym | you cant eat it after either of them
- question: "What is a seam allowance?"
  answer: "The extra fabric between the stitching line and the cut edge, usually 1.5 cm."
  answers: |
    main | informal | spare material you leave to sew
    correct | paraphrase | the gap from where you stitch to the edge of the cloth
    partial | extra_only | 1.5cm
    wrong | misconception | money for buying fabric
    wrong | sibling | the folded bottom of a skirt
    main | typo | extra bit round the edje
    wrong | misconception | how many seams your aloud
    partial | vague | part of the fabric
    wrong | wrong_detail | the gap between each stitch
    main | terse | sewing margin
- question: "What is phishing?"
  answer: "Sending fake emails or messages that pretend to be from a trusted organisation, to trick people into giving away passwords or bank details."
  answers: |
    main | informal | scam emails
    correct | paraphrase | pretending to be your bank or someone in a text so you hand over your login
    wrong | junk | catching fish
    main | typo | triking you into giving your detales
    wrong | sibling | a virus that locks your files
    partial | vague | something bad online
    wrong | sibling | guessing every password until one works
    partial | vague | stealing
    main | example | a message saying youve won an iphone click here and put in your card
    wrong | sibling | being mean to people on the internet
- question: "What makes a password strong?"
  answer: "It is long and hard to guess, e.g. a mix of letters, numbers and symbols or three random words, with no personal information."
  answers: |
    main | informal | numbers capitals and symbols
    main | terse | long and random
    correct | paraphrase | lots of different characters and nothing about you so nobody can work it out
    contradictory | antonym | your name and birthday so you remember it
    main | typo | noone can gess it
    partial | vague | a good one
    contradictory | antonym | short and simpel
    wrong | on_topic | writing it down
    contradictory | antonym | using the same one for everything
    partial | incomplete | has letters
- question: "What is a digital footprint?"
  answer: "The trail of data you leave behind online, such as posts, photos and searches. It can be permanent."
  answers: |
    main | informal | everything youve done on the internet
    correct | paraphrase | the record of your online activity that might never go away
    wrong | near_word | how much carbon you use
    main | typo | wat you leave behind wen you go on websites
    wrong | near_word | unlocking your phone with your finger
    partial | extra_only | its permanent
    wrong | misconception | counting your steps
    partial | vague | stuff on the internet
    main | terse | your online trail
    wrong | misconception | a picture of your foot
- question: "What does encryption do to data?"
  answer: "Scrambles it so that it can be read only by someone with the key."
  answers: |
    main | informal | turns it into secret code
    correct | paraphrase | jumbles it up and you need the key to understand it
    wrong | sibling | makes the file smaller
    contradictory | misconception | stops it being intercepted
    main | typo | so hackers cant reed it
    partial | vague | keeps it safe
    wrong | sibling | deletes it
    contradictory | antonym | unscrambles it so anyone can read it
    wrong | sibling | makes a copy incase you lose it
    main | terse | makes it unreadable
- question: "What is the difference between hardware and software?"
  answer: "Hardware is the physical parts of a computer; software is the programs that run on it."
  answers: |
    correct | paraphrase | you can touch hardware, software is the apps
    contradictory | reversal | software is the parts and hardware is the programs
    main | example | keyboard and mouse vs word and games
    partial | one_of_two | hardware is the bits like the screen and keyboard
    wrong | misconception | hardware is hard to use and software is easy
    correct | typo | hardwear = actual machine, softwear = code
    partial | one_of_two | software is apps
    wrong | on_topic | you need both
    wrong | misconception | software is soft things like the mouse mat
    main | terse | physical vs digital
- question: "Why should you back up your files?"
  answer: "So that you have a copy to restore if the original is lost, e.g. through theft, damage or a virus."
  answers: |
    main | informal | in case you lose them
    correct | paraphrase | if your laptop breaks you can get them back from the spare copy
    main | typo | so there not gone forever if it crashs
    wrong | misconception | to free up space
    wrong | misconception | it stops you getting viruses
    partial | vague | to be safe
    wrong | on_topic | makes the computer faster
    contradictory | antonym | so the original gets deleted
    main | terse | for recovery
    wrong | sibling | so nobody else can read them
