# Model-written and model-labelled.
- question: "Give two jobs of a plant's roots."
  answer: "They take in water (and nutrients) from the soil and they anchor the plant in the ground."
  answers: |
    correct | informal | drink water and stop it blowing over
    partial | one_of_two | they suck up water
    correct | typo | hold it in plase and get nutreints
    wrong | sibling | make food and make seeds
    partial | one_of_two | keeps it steady and holds it in the ground
    contradictory | reversal | they put water into the soil and loosen the plant
    correct | terse | grip soil, absorb water
    wrong | on_topic | there long and brown and grow underground
    partial | one_of_two | soak up water and catch sunlight
- question: "What do we call an animal that has a backbone?"
  answer: "A vertebrate"
  answers: |
    correct | typo | vertibrate
    contradictory | antonym | an invertebrate
    wrong | sibling | mammal
    correct | paraphrase | they are called vertebrates
    correct | typo | vurtabrut
    wrong | near_word | spine
    contradictory | guesses | vertebrate or invertebrate
    wrong | echo | a backboned animal
    wrong | sibling | reptile
- question: "What is the job of the skull?"
  answer: "The skull is a hard case made of several bones joined together. It protects the brain."
  answers: |
    correct | paraphrase | its a hard bony shell that keeps your brain safe
    main | informal | so your brain dosnt get hurt if you bang it
    partial | extra_only | it is made of bones joined together
    wrong | wrong_detail | it protects the heart
    main | typo | protecs the brane
    contradictory | reversal | the brain protects it
    wrong | misconception | it does all your thinking and remembers things for you
    partial | extra_only | its hard
    main | terse | like a helmet for the brain
    wrong | on_topic | its in your head
    correct | terse | hard bones guarding the brain
- question: "What are incisors used for?"
  answer: "Cutting / biting off pieces of food. They are the flat, sharp teeth at the front."
  answers: |
    main | terse | biting
    wrong | sibling | grinding food up
    partial | extra_only | they are the ones at the front
    correct | paraphrase | the sharp front ones slice bits off your food
    main | example | chopping a bit off an apple
    partial | vague | eating
    wrong | sibling | for crushing and chewing at the back of your mouth
    main | typo | cuting
    contradictory | negation | they are sharp but they dont cut food they mash it
    wrong | non_answer | we didnt do this one
- question: "Why do hedgehogs hibernate?"
  answer: "There is very little food in winter, so they slow their bodies down to save energy until spring."
  answers: |
    main | informal | theres nothing to eat when its cold
    correct | paraphrase | hardly any slugs around in winter so they sleep and use less energy
    wrong | misconception | because they are lazy and tierd
    main | typo | to save there enerjy in the winter
    contradictory | antonym | there is too much food in winter
    partial | extra_only | they wake up in spring
    wrong | on_topic | to hide from foxes that want to eat them
    partial | vague | cos of the time of year
    contradictory | antonym | so they can use up more energy
    wrong | misconception | they are nocturnal
    wrong | misconception | they hibernate because they have been awake all summer and there spikes need time to grow back before spring
- question: "How do fish breathe under water?"
  answer: "They use gills, which take oxygen out of the water as it flows over them."
  answers: |
    main | terse | gills
    contradictory | wrong_detail | they use lungs which take oxygen out of the water
    main | typo | with there gils
    correct | paraphrase | water goes past the gills and they grab the oxygen from it
    wrong | misconception | they hold their breath and come up to the top
    wrong | sibling | through the fins
    partial | incomplete | they need oxygen
    correct | informal | the slits on the side of their head get oxygen from the water
    wrong | on_topic | they blow bubbels
    contradictory | guesses | gills or lungs or scales
    correct | terse | gills absorb dissolved oxygen
    contradictory | misconception | they swim up to the top and fill there lungs with air and then it lasts them for ages under the water
- question: "What happens to a caterpillar inside a chrysalis?"
  answer: "It goes through metamorphosis: its body is broken down and rebuilt as an adult butterfly."
  answers: |
    main | informal | turns into a butterfly
    main | typo | metamorfosis
    correct | paraphrase | it goes all mushy and gets remade as a butterfly
    wrong | misconception | it lays its eggs in there
    contradictory | reversal | the butterfly turns into a caterpillar
    partial | vague | somthing happens to its body
    wrong | on_topic | it eats lots of leaves and gets fat
    main | extra | it grows wings and comes out a buterfly we had some in class
    contradictory | negation | it stays the same it just has a sleep
    wrong | wrong_detail | it is rebuilt as an adult beetle
    main | extra | it stays in there for about two weeks i think and when it comes out its not a caterpillar anymore its a butterfly
- question: "Why is it useful for a plant to spread its seeds far away?"
  answer: "So the new plants don't have to compete with the parent for light, water and space."
  answers: |
    main | terse | more room to grow
    correct | paraphrase | the baby plants wont be fighting the big one for sun and water
    main | typo | so its not to crouded
    wrong | on_topic | the wind blows them
    contradictory | negation | so they can compete with the parent for light
    partial | vague | its better for them
    wrong | misconception | so bees can find the seeds and pollinate them
    main | informal | or the mum plant would block all the sun
    wrong | echo | so the seeds end up a long way off
    partial | incomplete | plants need water
    correct | terse | less competition for light and water
- question: "How is a dandelion seed suited to being dispersed?"
  answer: "It is very light and has a fluffy parachute, so the wind carries it."
  answers: |
    main | informal | the fluff catches the wind
    correct | paraphrase | weighs nearly nothing and the feathery top lets it float on the breeze
    wrong | sibling | it has hooks that stick to fur
    contradictory | antonym | its heavy so it drops straight down
    main | typo | it has a parashoot
    wrong | sibling | birds eat it and poo it out somewere else
    partial | vague | because of its shape
    wrong | on_topic | dandelions are yellow weeds
    main | terse | light enough to blow away
- question: "Give one feature that only mammals have."
  answer: "They feed their young on milk / they have hair or fur."
  answers: |
    correct | terse | fur
    correct | informal | the babys drink milk from the mum
    wrong | on_topic | they have 4 legs
    wrong | sibling | feathers
    wrong | on_topic | they have a backbone
    correct | typo | thay are hairy
    partial | vague | they feed their young
    contradictory | negation | they dont make milk
    wrong | misconception | they live on land and breathe air
    wrong | sibling | scaly skin
- question: "Why is a spider not an insect?"
  answer: "Insects have six legs and three body parts, but a spider has eight legs and two body parts."
  answers: |
    main | terse | it has 8 legs
    contradictory | reversal | spiders have six legs and insects have eight
    correct | paraphrase | 8 legs not 6 and its body is in 2 bits not 3
    main | informal | too many legs
    wrong | misconception | because it cant fly
    partial | vague | it looks diffrent
    contradictory | number | it has ten legs
    wrong | on_topic | it makes webs and eats insects
    main | typo | insecs only have six
    contradictory | antonym | not enough legs
    wrong | misconception | a spider is not an insect because insects are small and eat leaves but spiders are scary and eat other bugs
- question: "What does the heart do?"
  answer: "It is a muscle that pumps blood around the body, delivering oxygen and nutrients."
  answers: |
    main | terse | pumps blood
    partial | extra_only | its a muscle
    correct | paraphrase | squeezes to push blood everywhere so you get oxygen and food
    wrong | near_word | makes blood
    wrong | wrong_detail | it pumps air around the body
    main | typo | sends blud round you
    partial | vague | keeps you alive
    wrong | sibling | cleans the blood and takes the waste out of it
    partial | incomplete | it beats
    main | informal | keeps your blood moving
    partial | vague | the heart is really importent and its in your chest and if it stops you die so you have to exercise
- question: "Why should we brush our teeth twice a day?"
  answer: "Brushing removes plaque, a sticky layer of bacteria which makes acid and causes tooth decay."
  answers: |
    main | informal | so they dont rot
    main | typo | to get rid of plack
    correct | paraphrase | it scrubs off the germs that would make holes in them
    wrong | on_topic | because the dentist says so
    contradictory | antonym | it builds up plaque on them
    partial | vague | its good for you
    main | terse | stops cavities
    wrong | misconception | so your baby teeth grow bigger and come out faster
    partial | extra_only | plaque is sticky
    wrong | echo | you do it morning and night
    correct | terse | removes plaque, stops decay
- question: "Which food group does the body need for growth and repair?"
  answer: "Protein"
  answers: |
    correct | typo | protien
    wrong | sibling | carbohydrates
    correct | paraphrase | the protein group like meat and beans
    wrong | sibling | fats
    correct | typo | proteen
    contradictory | guesses | protein carbs or fat
    wrong | on_topic | fruit and veg
    partial | example | chicken
    contradictory | negation | not protein its sugar
- question: "A bean plant is watered but kept in a dark cupboard for two weeks. What will it look like?"
  answer: "Pale yellow, with a long, thin, weak stem, because it has had no light to make food."
  answers: |
    main | terse | yellow and floppy
    contradictory | antonym | dark green and strong
    correct | paraphrase | tall skinny and pale as it couldnt make food with no light
    main | typo | it gos pail and week
    partial | extra_only | it had no light
    wrong | misconception | exactly the same as before because it got water
    partial | vague | different
    wrong | on_topic | it will have lots of flowers and beans
    main | informal | all stringy and lost its green
    contradictory | antonym | it will grow into a realy healthy dark green plant with a thick stem because it had plenty of water
- question: "Name two things a seed needs in order to germinate."
  answer: "Any two of: water, warmth, oxygen (air)."
  answers: |
    correct | terse | water and warmth
    partial | one_of_two | water
    correct | typo | air and moysture
    partial | one_of_two | water and soil
    wrong | misconception | soil and sunlight
    correct | informal | to be damp and not too cold
    wrong | on_topic | a pot and some plant food
    contradictory | antonym | to be dry and cold
    partial | one_of_two | it needs heat and also a warm place
    correct | terse | oxygen, h2o
- question: "What does the stem of a plant do?"
  answer: "Holds the plant up; also carries water from the roots to the leaves and flowers."
  answers: |
    main | informal | stops it flopping over
    main | paraphrase | water travels up it like a straw
    correct | paraphrase | keeps it standing and takes water up to the leafs
    wrong | sibling | makes the pollen
    contradictory | reversal | carries water from the flowers down to the roots
    partial | vague | it helps the plant
    wrong | on_topic | its the long green bit
    correct | typo | suports it and transports water
    wrong | sibling | it grips the soil under the ground
- question: "How does a polar bear's white fur help it to hunt?"
  answer: "It acts as camouflage against the snow and ice, so seals do not see it coming."
  answers: |
    main | typo | camoflarge
    correct | paraphrase | blends in with the snow so it can sneak up on seals
    wrong | on_topic | it keeps it warm
    contradictory | antonym | it stands out against the snow so seals see it coming
    main | informal | the prey cant spot it
    partial | incomplete | snow is white
    wrong | on_topic | it makes it waterproof for swiming after seals
    main | terse | it blends in
    contradictory | reversal | so it cant see the seals
    wrong | echo | the white fur helps it catch stuff
    wrong | on_topic | the white fur is really thick so when it is out hunting on the snow and ice it dosnt get cold
- question: "Why do swallows fly south in autumn?"
  answer: "They migrate to warmer countries where there are still plenty of insects to eat."
  answers: |
    main | terse | to find food
    main | typo | its warmer their
    correct | paraphrase | its hot down there so theres still flies for them
    contradictory | antonym | to get to colder countries
    wrong | misconception | to hibernate
    wrong | echo | they go south when its autum
    wrong | misconception | the wind blows them that way and they cant stop
    partial | vague | they like it better
    main | informal | no bugs here in winter
    correct | terse | warmer, more insects
- question: "What is the difference between how a tadpole and an adult frog breathe?"
  answer: "A tadpole uses gills, whereas an adult frog uses lungs (and its skin)."
  answers: |
    correct | terse | tadpole gills frog lungs
    contradictory | reversal | tadpole lungs frog gills
    partial | one_of_two | frogs have lungs
    correct | typo | tadpols have gils but then they grow lungs
    wrong | on_topic | tadpoles have tails and frogs have legs
    partial | one_of_two | the tadpole does it with gills like a fish
    contradictory | negation | no difference they both use gills
    wrong | echo | they breath in different ways
    main | paraphrase | the baby has gills and the grown up breathes through its skin
- question: "Why do we wash our hands before eating?"
  answer: "To remove germs (microbes), which could get into our mouths and make us ill."
  answers: |
    main | terse | gets germs off
    correct | paraphrase | so you dont swallow bacteria and get a bad tummy
    main | typo | so we dont get sik
    wrong | on_topic | to make them smell nice
    contradictory | antonym | to add germs to them
    wrong | on_topic | its good manners and the teacher tells you
    partial | vague | because of what's on them
    correct | informal | bugs on your fingers would go on your sandwich and make you poorly
    wrong | junk | soap soap soap
- question: "Fill the gap: Trees that lose all their leaves in autumn are called ______."
  answer: "deciduous"
  answers: |
    correct | typo | desiduous
    contradictory | antonym | evergreen
    correct | typo | disidyous trees
    wrong | sibling | conifers
    wrong | near_word | delicious
    partial | example | oak
    wrong | misconception | dead
    correct | paraphrase | they're deciduous ones
    contradictory | guesses | evergreen/deciduous
- question: "What are joints for?"
  answer: "Joints are the places where two bones meet, such as the knee. They let the skeleton bend and move."
  answers: |
    main | terse | bending
    partial | extra_only | your knee is one
    correct | paraphrase | where bones connect so you can move them
    main | typo | so you can moove your arms and legs
    contradictory | antonym | they keep your skeleton stiff so it cant bend
    wrong | sibling | protecting your organs
    wrong | misconception | they make the bones grow strong with calcium
    main | informal | without them youd be stiff like a plank
    wrong | on_topic | you have lots of them
- question: "Why does your pulse go up when you run?"
  answer: "Your muscles need more oxygen, so the heart beats faster to get blood to them more quickly."
  answers: |
    main | terse | muscles need more oxygen
    correct | paraphrase | your heart speeds up to rush oxygen to your legs
    wrong | echo | because you are running
    contradictory | antonym | your muscles need less oxygen
    main | typo | to get more blud to your mussles
    partial | incomplete | your heart is beating
    wrong | misconception | the running shakes your blood about
    partial | vague | your body needs stuff
    wrong | on_topic | you get sweaty and red and out of breath
    wrong | echo | when you run your pulse goes up and you can feel it in your neck and then when you stop it goes back down
- question: "What is a fossil?"
  answer: "The remains or imprint of a living thing from millions of years ago, preserved in rock."
  answers: |
    correct | informal | the shape of a really old dead animal left in stone
    partial | vague | something old
    main | typo | a print of a creecher in a rock
    wrong | near_word | a type of shiny rock
    main | example | like dinosaur bones that turned to stone
    wrong | sibling | a person who digs up dinosaurs
    contradictory | wrong_detail | an animal that is still alive inside a rock
    wrong | misconception | an old pot or coin that was buried by the romans
    correct | paraphrase | whats left of an ancient plant or animal kept in rock
- question: "How do a cactus's spines help it survive?"
  answer: "They stop animals from eating it. They also lose less water than broad leaves would."
  answers: |
    main | informal | animals get pricked if they try and bite it
    correct | paraphrase | nothing can eat it and not much water escapes
    main | typo | they dont loose much water
    wrong | misconception | they catch flies for it to eat
    contradictory | antonym | they attract animals to eat it
    partial | incomplete | they are sharp
    wrong | on_topic | it lives in the hot desert
    contradictory | antonym | they let more water out than leaves
    main | terse | protection from being eaten
- question: "Why do ducks have webbed feet?"
  answer: "The skin between the toes pushes against more water, which helps them swim."
  answers: |
    main | terse | for swimming
    correct | paraphrase | like flippers they shove more water back so it goes along faster
    wrong | on_topic | to keep there toes warm
    main | typo | so they can padle
    partial | extra_only | they have skin between their toes
    wrong | wrong_detail | helps them fly
    contradictory | antonym | it pushes less water which slows their swimming
    wrong | misconception | so they can grip on to branches
    partial | vague | to help them
    correct | typo | pushs more water for swiming
- question: "Why are earthworms good for the soil?"
  answer: "Their tunnels let in air and water, and they break down dead leaves, adding nutrients."
  answers: |
    main | paraphrase | they make holes so air gets in
    main | informal | their poo is like compost
    correct | paraphrase | they burrow so rain and air get down and turn old leaves into plant food
    contradictory | antonym | they take all the nutrients out
    wrong | on_topic | birds like eating them
    partial | vague | they make it better
    wrong | misconception | they eat the roots of the weeds
    main | typo | they put nutreants in it
    partial | incomplete | they move about in it
    partial | vague | worms are good for the soil because they live in it and help it alot and gardeners like having them
- question: "What is pollination?"
  answer: "The transfer of pollen from the anther (male part) of a flower to the stigma (female part), often by insects or wind."
  answers: |
    main | informal | when bees take pollen from one flower to another
    correct | terse | pollen going from anther to stigma
    contradictory | reversal | pollen going from stigma to anther
    wrong | sibling | when seeds get spread about
    partial | extra_only | insects and wind do it
    wrong | near_word | when the air gets dirty from cars
    correct | typo | polen gets moved from the boy part to the girl part
    wrong | misconception | bees making honey
    partial | vague | its to do with pollen
    main | paraphrase | pollen being carried between flowers
    wrong | sibling | its when the wind or a animal takes the seeds away from the flower and they land somewhere else and grow
- question: "Give one way you can tell that a tree is alive and a rock is not."
  answer: "The tree carries out life processes, e.g. it grows, reproduces, respires or needs nutrition."
  answers: |
    correct | terse | it grows
    correct | paraphrase | trees make seeds that become new trees
    wrong | on_topic | the tree is taller
    correct | typo | it needs food and warter
    wrong | misconception | it moves when the wind blows
    contradictory | reversal | the rock grows and the tree doesnt
    wrong | on_topic | rocks are hard and grey
    partial | vague | it does things
    wrong | echo | the rock isnt living
- question: "What do we call the stage of life between childhood and adulthood?"
  answer: "Adolescence (the teenage years)"
  answers: |
    correct | terse | teenager
    correct | typo | adolesense
    wrong | sibling | toddler
    wrong | sibling | old age
    correct | informal | your teens
    wrong | near_word | middle age
    wrong | echo | grown up child
    contradictory | guesses | baby or teen or adult
    wrong | sibling | infancy
- question: "How do muscles move your arm?"
  answer: "They work in pairs. One contracts (gets shorter) and pulls on the bone while the other relaxes."
  answers: |
    main | paraphrase | they pull the bones
    contradictory | antonym | they push the bones
    correct | paraphrase | one tightens and tugs the bone and the other one goes loose
    partial | extra_only | theres two of them
    main | typo | one contracs and one relaxs
    wrong | on_topic | by being strong from exercise
    contradictory | wrong_detail | both contract at the same time and get longer
    contradictory | reversal | the bone pulls on the muscle to make it contract
    wrong | echo | they make your arm move
- question: "Why is yeast added to bread dough?"
  answer: "Yeast is a living microbe. It feeds on sugar and gives off carbon dioxide bubbles that make the dough rise."
  answers: |
    main | terse | so it rises
    partial | extra_only | its a microbe
    correct | paraphrase | it eats the sugar and makes gas which puffs the bread up
    main | informal | makes it big and fluffy
    wrong | on_topic | to stop it going mouldy
    contradictory | antonym | keeps the dough flat
    wrong | misconception | it sticks the flour and water togever
    partial | extra_only | it feeds on sugar
    main | typo | it puts bubles in to make it rize
    correct | terse | makes co2 so dough rises
- question: "Why do mother birds sit on their eggs?"
  answer: "To incubate them, keeping them warm so that the chicks inside can develop."
  answers: |
    main | terse | keep them warm
    main | typo | to incubait them
    contradictory | antonym | to keep them cool
    correct | paraphrase | the babies need her heat to grow in the shell
    wrong | misconception | to crack them open with her weight
    wrong | on_topic | she is tired from flying
    partial | vague | to look after them
    correct | informal | if they get cold the chick wont grow
    wrong | echo | thats where she sits
    wrong | misconception | she sits on them so the shells get weaker and then the chicks can get out when they are reddy
- question: "Name the two organs that the rib cage protects."
  answer: "The heart and the lungs"
  answers: |
    correct | terse | lungs, heart
    partial | one_of_two | heart
    correct | typo | hart and lungs
    partial | one_of_two | lungs and brain
    wrong | sibling | brain and bladder
    partial | one_of_two | both of your lungs
    wrong | on_topic | your chest and back
    correct | informal | the one that pumps blood and the ones you breathe with
    wrong | sibling | intestines
- question: "Why do we chew our food?"
  answer: "Chewing breaks food into small pieces and mixes it with saliva, making it easier to swallow and digest."
  answers: |
    main | informal | so you dont choke
    correct | paraphrase | mashes it up with spit so it goes down and digests easily
    main | typo | to make it smaler so you can swollow
    wrong | on_topic | its good manners
    contradictory | antonym | to make the pieces bigger
    wrong | misconception | chewing kills all the germs in the food before they can get down into your tummy
    partial | vague | it helps
    wrong | misconception | to sharpen your teeth
    contradictory | antonym | it makes it harder to swallow and digest
- question: "Why does a snake shed its skin?"
  answer: "Its outer skin does not grow with it, so it must be replaced as the snake gets bigger. Shedding also removes parasites."
  answers: |
    main | terse | its growing
    main | informal | the old one gets too tight
    correct | paraphrase | it outgrows it and it gets rid of ticks too
    contradictory | antonym | the snake has got too small for it
    wrong | misconception | it takes it off in the summer when its too hot like we do with a coat
    wrong | on_topic | to scare other animals
    partial | vague | it needs to
    main | typo | it gets to big for it
    wrong | echo | so the skin comes off
