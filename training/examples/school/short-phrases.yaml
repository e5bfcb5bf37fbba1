# Model-written and model-labelled.
- question: "What does the heart do?"
  answer: "Pumps blood"
  answers: |
    correct | informal | pushes blood round you
    wrong | wrong_detail | makes blood
    wrong | wrong_detail | cleans the blood
    wrong | wrong_detail | pumps air
    correct | technical | keeps the circulation going
    partial | vague | keeps you alive
    partial | vague | beats
    correct | typo | its a pump for blud
    wrong | wrong_detail | stores blood
- question: "What does 'benevolent' mean?"
  answer: "Kind and well-meaning"
  answers: |
    main | terse | kind
    correct | paraphrase | caring, wants good things for others
    contradictory | antonym | mean
    wrong | near_word | a kind of meaning
    wrong | near_word | feeling well
    main | informal | nice to people
    wrong | sibling | rich
    contradictory | antonym | wishing harm
    main | typo | genrous and good hearted
- question: "Why did the Irish potato crop fail in the 1840s?"
  answer: "Potato blight"
  answers: |
    correct | terse | blight
    main | informal | a disease rotted them
    main | paraphrase | a mould infected the plants
    wrong | reversal | the potato famine
    wrong | sibling | drought
    wrong | sibling | potato beetles
    wrong | near_word | not enough light
    partial | vague | they went bad
    correct | technical | phytophthora infestans
- question: "What happens to a metal when it is heated?"
  answer: "It expands"
  answers: |
    correct | informal | gets a bit bigger
    contradictory | antonym | it contracts
    wrong | near_word | it explodes
    correct | technical | thermal expansion
    wrong | misconception | it gets heavier
    correct | paraphrase | takes up more space
    partial | vague | changes size
    wrong | near_word | it expires
    correct | typo | expanes
- question: "What is the perimeter of a shape?"
  answer: "The distance around it"
  answers: |
    correct | paraphrase | all the sides added up
    wrong | sibling | the space inside it
    wrong | wrong_detail | the distance across it
    correct | paraphrase | length of its outline
    wrong | wrong_detail | the area around it
    partial | vague | the outside
    wrong | wrong_detail | the number of sides
    correct | informal | how far youd walk going round the edge
    partial | vague | a distance
- question: "What did Gandhi use to oppose British rule?"
  answer: "Non-violent protest"
  answers: |
    correct | paraphrase | peaceful resistance
    contradictory | antonym | violent protest
    partial | incomplete | protest
    correct | technical | satyagraha
    correct | informal | marching and refusing to obey without ever fighting
    main | paraphrase | civil disobedience
    contradictory | antonym | an armed uprising
    wrong | near_word | protestants
    main | terse | nonviolence
- question: "What is the function of the skull?"
  answer: "Protects the brain"
  answers: |
    correct | informal | like a helmet so your brain doesnt get hurt
    wrong | wrong_detail | protects the heart
    wrong | wrong_detail | controls the brain
    correct | reorder | brain protection
    main | terse | protection
    wrong | on_topic | its made of bone
    wrong | sibling | thinking
    correct | typo | keeps you brian safe
    contradictory | reversal | the brain protects it
- question: "What is a budget deficit?"
  answer: "Spending more than income"
  answers: |
    correct | informal | more goes out than comes in
    contradictory | converse | income more than spending
    partial | vague | spending a lot
    correct | paraphrase | when tax doesnt cover what the government pays out
    wrong | sibling | importing more than exporting
    wrong | near_word | spending more time on income
    main | terse | overspending
    wrong | sibling | a plan for your money
    correct | reorder | earning less then you spend
- question: "How does a river carry its largest boulders?"
  answer: "Rolling along the bed (traction)"
  answers: |
    correct | terse | traction
    correct | informal | tumbles them on the bottom
    wrong | sibling | bouncing along the bed
    wrong | sibling | suspension
    wrong | near_word | attraction
    main | terse | rolls them
    contradictory | sibling | floating along the top
    wrong | near_word | attrition
    partial | vague | with its force
- question: "What does a judge do after a guilty verdict?"
  answer: "Passes sentence"
  answers: |
    correct | informal | decides the punishment
    correct | paraphrase | sentencing
    wrong | near_word | writes a full sentence
    wrong | sibling | decides if they are guilty
    wrong | near_word | passes a law
    main | example | says how long they get in jail
    wrong | near_word | serves the sentence
    wrong | on_topic | bangs the hammer
    correct | typo | gives them there sentance
- question: "What is a catalyst's effect on a reaction?"
  answer: "Speeds it up"
  answers: |
    correct | technical | increases the rate
    correct | paraphrase | it takes less time
    contradictory | antonym | it takes more time
    wrong | wrong_detail | heats it up
    wrong | wrong_detail | uses it up
    partial | vague | changes the speed
    correct | terse | quicker
    wrong | misconception | makes more product in the end
    correct | typo | acelerates it
- question: "What does 'nocturnal' mean?"
  answer: "Active at night"
  answers: |
    correct | informal | comes out when its dark
    contradictory | antonym | sleeps at night
    correct | paraphrase | sleeps in the day and hunts after sunset
    wrong | near_word | very active
    contradictory | antonym | active in the day
    wrong | sibling | sleeps all winter
    partial | vague | something about night
    correct | typo | awake at nite
    wrong | near_word | scared at night
- question: "Why does Canada have two official languages?"
  answer: "British and French colonisation"
  answers: |
    correct | paraphrase | it was settled by both france and england
    wrong | wrong_detail | british and spanish colonisation
    partial | vague | because of history
    correct | informal | the english and the french each used to own bits of it
    wrong | echo | they speak two languages
    contradictory | reversal | canada colonised britain and france
    wrong | misconception | its next to france
    partial | one_of_two | the british went there
    correct | typo | french and brittish colonys
- question: "What is the job of a router?"
  answer: "Forwards data between networks"
  answers: |
    correct | paraphrase | sends packets on from one network to the next
    main | informal | links your home network to the internet
    wrong | wrong_detail | stores data for networks
    wrong | near_word | forwards emails to your friends
    partial | vague | networking
    wrong | sibling | displays web pages
    main | terse | directs traffic
    wrong | wrong_detail | deletes data between networks
    correct | typo | passes infomation across diffrent networks
- question: "What was the main job of a medieval serf?"
  answer: "Farming the lord's land"
  answers: |
    correct | paraphrase | working in the fields for the noble
    main | terse | farming
    wrong | wrong_detail | guarding the lords land
    wrong | wrong_detail | owning the lords land
    partial | vague | working
    main | informal | grew crops
    wrong | near_word | saying the lords prayer
    wrong | sibling | fighting on horseback
    correct | typo | plowing and harvisting on the manor
- question: "What is velocity?"
  answer: "Speed in a given direction"
  answers: |
    partial | incomplete | speed
    correct | informal | how fast and which way
    correct | technical | rate of change of displacement
    wrong | sibling | rate of change of speed
    wrong | wrong_detail | distance in a given direction
    wrong | wrong_detail | force in a given direction
    correct | terse | speed + direction
    wrong | wrong_detail | speed in a given time
    partial | vague | a vector
- question: "Why do countries hold elections?"
  answer: "To choose representatives"
  answers: |
    correct | informal | so people pick who speaks for them
    main | paraphrase | to decide who runs the country
    wrong | wrong_detail | to choose the national anthem
    partial | vague | to vote
    correct | example | selecting MPs
    wrong | sibling | to count the population
    wrong | wrong_detail | to pay representatives
    main | typo | to get a new goverment leader
    contradictory | reversal | so representatives can choose the voters
- question: "What is a synonym?"
  answer: "A word with the same meaning"
  answers: |
    contradictory | antonym | a word with the opposite meaning
    wrong | sibling | a word with the same sound
    correct | informal | another way of saying the same thing
    correct | example | words that mean alike eg big and large
    wrong | sibling | a word with the same spelling
    partial | vague | a similar word
    wrong | sibling | a word with two meanings
    correct | terse | means the same
    wrong | near_word | a spice
- question: "What do roots do besides absorbing water and minerals?"
  answer: "Anchor the plant"
  answers: |
    correct | informal | stop it blowing over
    correct | paraphrase | hold it in the ground
    correct | terse | anchorage
    wrong | echo | soak up water
    wrong | wrong_detail | pollinate the plant
    wrong | near_word | they make anchors for ships
    main | terse | support
    partial | vague | help the plant
    wrong | misconception | catch sunlight
- question: "What is the purpose of the United Nations?"
  answer: "Keeping world peace"
  answers: |
    correct | informal | stop wars happening
    correct | paraphrase | getting countries to settle arguments without fighting
    wrong | wrong_detail | ruling the world
    correct | technical | international peacekeeping
    wrong | near_word | keeping a piece of the world
    wrong | echo | uniting nations
    partial | vague | doing good
    wrong | sibling | running the world cup
    main | terse | peace
- question: "What is a drought?"
  answer: "A long period without rain"
  answers: |
    correct | informal | when its dry for ages
    wrong | sibling | a long period without food
    contradictory | antonym | a long period of rain
    wrong | near_word | cold air under a door
    main | paraphrase | water shortage from no rainfall
    partial | vague | bad weather
    contradictory | wrong_detail | one day without rain
    wrong | sibling | a long period without sun
    correct | typo | it dosnt rain for munths
- question: "What must be true of the forces on an object at rest?"
  answer: "They are balanced"
  answers: |
    correct | technical | zero resultant
    correct | informal | they cancel out
    contradictory | antonym | unbalanced
    wrong | misconception | there arent any
    correct | paraphrase | in equilibrium
    wrong | near_word | they are measured on a balance
    wrong | misconception | they are small
    main | paraphrase | equal and opposite
    wrong | echo | they are resting
- question: "What is a primary source of income for local councils in England?"
  answer: "Council tax"
  answers: |
    wrong | sibling | income tax
    partial | vague | tax
    main | informal | a bill each household pays based on their homes value
    wrong | near_word | council houses
    correct | typo | counsil tax
    wrong | sibling | VAT
    correct | extra | they collect council tax from residents
    wrong | near_word | council taxis
    wrong | sibling | road tax
- question: "What does an anaesthetic do?"
  answer: "Stops you feeling pain"
  answers: |
    correct | terse | numbs you
    wrong | sibling | stops infection
    correct | informal | so the operation doesnt hurt
    contradictory | antonym | makes you feel pain
    wrong | wrong_detail | stops you feeling sick
    main | informal | knocks you out for surgery
    wrong | wrong_detail | stops you bleeding
    partial | vague | its a drug
    correct | technical | blocks sensation
- question: "What are parallel lines?"
  answer: "Lines that never meet"
  answers: |
    correct | paraphrase | always the same distance apart
    contradictory | sibling | lines that meet at right angles
    wrong | wrong_detail | lines that never end
    correct | technical | they have equal gradients and dont intersect
    wrong | misconception | lines the same length
    partial | vague | straight lines
    correct | informal | like train tracks they wont ever cross
    contradictory | negation | lines that meet
    wrong | wrong_detail | lines that never bend
- question: "What kind of state has no official religion?"
  answer: "A secular state"
  answers: |
    correct | terse | secular
    contradictory | antonym | a theocracy
    wrong | near_word | a sectarian state
    wrong | sibling | a federal state
    main | paraphrase | one that separates church and government
    wrong | near_word | a secure state
    correct | paraphrase | one that follows secularism
    wrong | echo | a state
    wrong | sibling | welfare state
- question: "Why is salt spread on icy roads?"
  answer: "Lowers water's freezing point"
  answers: |
    correct | paraphrase | it has to be colder before it can freeze
    contradictory | antonym | raises waters freezing point
    main | informal | melts the ice
    wrong | wrong_detail | lowers waters boiling point
    wrong | misconception | salt is warm
    correct | technical | freezing point depression
    partial | vague | safety
    correct | paraphrase | ice melts at below 0 with it
    wrong | wrong_detail | lowers the water level
- question: "What is Macbeth's fatal flaw?"
  answer: "His ambition"
  answers: |
    correct | paraphrase | hes too ambitious
    correct | informal | hunger for power
    wrong | sibling | his laziness
    wrong | near_word | ambiguity
    main | informal | he wants to be king too much
    wrong | echo | his hamartia
    wrong | sibling | his honesty
    contradictory | negation | lack of ambition
    correct | typo | ambishun
- question: "What does a trade union do?"
  answer: "Represents workers' interests"
  answers: |
    correct | informal | sticks up for employees
    contradictory | wrong_detail | represents the bosses interests
    main | example | bargains for better pay
    wrong | near_word | lets countries trade together
    wrong | near_word | finds out workers hobbies and interests
    wrong | wrong_detail | hires workers
    correct | paraphrase | speaks on behalf of staff to protect their rights
    partial | vague | to do with jobs
    wrong | near_word | pays workers interest
- question: "What is the advantage of wind power over coal?"
  answer: "It is renewable"
  answers: |
    correct | informal | wont run out
    contradictory | antonym | its non renewable
    wrong | near_word | its reliable
    wrong | near_word | it is new
    correct | paraphrase | theres an endless supply
    partial | vague | its better
    main | paraphrase | sustainable
    correct | reorder | coal gets used up and wind doesnt
    wrong | on_topic | it uses turbines
- question: "What does 'tempo' mean in music?"
  answer: "The speed of the music"
  answers: |
    correct | terse | speed
    correct | informal | how fast or slow
    wrong | sibling | the volume of the music
    wrong | sibling | how high or low
    correct | technical | beats per minute
    wrong | sibling | the length of the music
    wrong | near_word | the speed of sound
    correct | terse | pace
    wrong | near_word | temperature
- question: "What does it mean that a court is impartial?"
  answer: "It does not take sides"
  answers: |
    correct | terse | unbiased
    correct | paraphrase | treats both parties the same
    main | terse | its fair
    contradictory | negation | it takes sides
    wrong | near_word | it only does part of the case
    wrong | wrong_detail | it does not take breaks
    correct | terse | neutral
    wrong | near_word | it is important
    contradictory | antonym | it favours the victim
- question: "What was the Silk Road?"
  answer: "Trade routes linking China and Europe"
  answers: |
    correct | paraphrase | paths merchants took between the far east and the west
    wrong | near_word | a road made of silk
    main | incomplete | an old trade route across asia
    wrong | wrong_detail | trade routes linking america and europe
    wrong | wrong_detail | a wall between china and europe
    partial | vague | a long road
    main | informal | how goods got from china to rome
    wrong | on_topic | silk comes from worms in china
    correct | typo | traiding roots from europe to china
- question: "What does a vaccine give you?"
  answer: "Immunity"
  answers: |
    correct | paraphrase | makes you immune
    main | informal | protection from catching it
    wrong | near_word | an immune system
    wrong | misconception | a cure
    wrong | near_word | community
    main | paraphrase | resistance to the disease
    wrong | on_topic | an injection
    correct | typo | imunaty
    contradictory | antonym | less immunity
- question: "What is a federal system?"
  answer: "Power shared between national and regional governments"
  answers: |
    correct | informal | the states run some things and the centre runs others
    contradictory | antonym | all power held by the national government
    wrong | sibling | power shared between two political parties
    wrong | sibling | power shared between the courts and parliament
    wrong | near_word | lords giving land to knights
    partial | vague | sharing power
    main | paraphrase | a country of provinces that partly govern themselves
    wrong | near_word | electric power shared over the national grid
    correct | typo | centrel and local parts devide up the authority
- question: "What is the main use of limestone in building?"
  answer: "Making cement"
  answers: |
    correct | terse | cement
    main | paraphrase | goes into concrete and mortar
    wrong | sibling | making plastic
    wrong | near_word | making cemeteries
    partial | vague | making stuff
    correct | extra | its heated with clay to produce cement
    wrong | wrong_detail | removing cement
    correct | typo | sement
    wrong | near_word | growing limes
- question: "What is an entrepreneur?"
  answer: "Someone who starts a business"
  answers: |
    correct | paraphrase | a founder of a company
    wrong | sibling | someone who works for a business
    wrong | sibling | someone who buys from a business
    correct | informal | person that takes a risk and sets up there own firm
    partial | vague | a rich person in business
    contradictory | antonym | someone who closes a business
    wrong | near_word | an entertainer
    main | informal | your own boss with a new idea to sell
    wrong | near_word | someone who starts a fight
- question: "What does an ombudsman do?"
  answer: "Investigates complaints"
  answers: |
    correct | informal | looks into it when people say they were treated badly
    wrong | wrong_detail | makes complaints
    wrong | wrong_detail | investigates murders
    correct | paraphrase | examines grievances against public bodies
    main | terse | deals with complaints
    partial | vague | helps people
    contradictory | antonym | ignores complaints
    wrong | near_word | drives an omnibus
- question: "What is a coalition government?"
  answer: "Two or more parties governing together"
  answers: |
    correct | informal | when parties team up to run the country
    wrong | wrong_detail | two or more countries governing together
    contradictory | antonym | one party governing alone
    wrong | wrong_detail | two or more parties competing in an election
    main | terse | parties sharing power
    partial | vague | working together
    wrong | near_word | a government that runs coal mines
    correct | typo | a cabinet made of sevral partys
- question: "What does a party whip do?"
  answer: "Enforces party discipline"
  answers: |
    correct | informal | makes sure MPs vote how their leader wants
    correct | paraphrase | keeps members in line
    wrong | near_word | stops people misbehaving at parties
    wrong | wrong_detail | designs party adverts
    partial | vague | works for the party
    wrong | sibling | leads the party
    contradictory | antonym | encourages members to rebel
    correct | typo | disiplines its politicans
