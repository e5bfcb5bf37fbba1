# Model-written and model-labelled.
- question: "What happens to the rate of a reaction when the temperature rises?"
  answer: "It increases, because the particles collide more often and with more energy."
  answers: |
    contradictory | self_contradiction | it increases. actually no it decreases
    main | contrast | it decreases, wait no it increases
    contradictory | guesses | it either speeds up or slows down
    correct | contrast | it doesnt slow, it speeds up as particles hit harder and more often
    contradictory | self_contradiction | particles collide more often with more energy so the reaction is slower
    wrong | keywords | rate particles collide energy temperature
    wrong | non_answer | temperature is a very important factor which has a big effect on the rate of many reactions in chemistry
    main | informal | faster i think but not sure
    contradictory | self_contradiction | it goes up but it stays the same
- question: "What type of rock is marble?"
  answer: "Metamorphic"
  answers: |
    contradictory | guesses | igneous or metamorphic
    correct | contrast | metamorphic not igneous
    contradictory | negation | igneous not metamorphic
    contradictory | guesses | sedimentary metamorphic igneous
    correct | contrast | sedimentary.. no sorry metamorphic
    contradictory | self_contradiction | metamorphic.. no sorry sedimentary
    correct | extra | metamorfic, it starts as limestone which is sedimentary
    correct | informal | metamorphic? maybe
    wrong | echo | it is a type of rock
    wrong | junk | mmmmmm
- question: "Why do birds have hollow bones?"
  answer: "To make them light enough to fly."
  answers: |
    contradictory | self_contradiction | to make them light so they are heavier for flying
    correct | contrast | solid ones would be too heavy to get off the ground
    contradictory | guesses | to store food or to be light or to make sounds, one of those
    wrong | non_answer | birds have adapted their bones over many years in a way that suits how they live
    contradictory | self_contradiction | people say its to be light for flying but thats not true
    correct | contrast | people think its for storing food but its really to weigh less for flight
    wrong | keywords | bird bone fly wing hollow feather
    main | terse | less wieght
    wrong | non_answer | i know this one its the reason we did on tuesday
- question: "Why did the Romans build straight roads?"
  answer: "So that soldiers and supplies could move quickly by the shortest route."
  answers: |
    main | terse | quicker
    correct | contrast | not for looks, it let the army and its food take the fastest way
    contradictory | self_contradiction | so soldiers could move quickly, though it made them slower
    wrong | non_answer | the romans were very clever and their roads were straight for a number of important reasons
    wrong | keywords | roman soldiers supplies route road empire
    contradictory | guesses | maybe religion maybe speed maybe they couldnt build corners
    main | informal | idk so the army got there faster?
    contradictory | negation | it had nothing to do with moving soldiers quickly
    wrong | junk | all roads lead to rome lol
- question: "Is a whale a fish? Explain."
  answer: "No, it is a mammal: it breathes air with lungs and feeds its young on milk."
  answers: |
    main | terse | no its a mammal
    contradictory | self_contradiction | yes because its a mammal
    contradictory | self_contradiction | no its a mammal, it breathes with gills and lays eggs
    correct | contrast | it looks like one but no, mammal, it has lungs instead of gills and makes milk
    contradictory | guesses | yes and no
    partial | one_of_two | no
    main | contrast | yes oh wait no it has lungs
    contradictory | self_contradiction | it breathes air and gives milk so it is a fish
    wrong | non_answer | whales are amazing creatures and scientists put them in a group because of their features
- question: "What charge does an electron have?"
  answer: "Negative (-1)."
  answers: |
    contradictory | guesses | positive or negative
    correct | contrast | negative, protons are the positive ones
    contradictory | self_contradiction | negative, +1
    contradictory | guesses | negative/neutral
    correct | contrast | positive *negative
    contradictory | self_contradiction | negative so it has no charge
    correct | terse | minus
    wrong | echo | an electric charge
    contradictory | negation | anything but negative
    correct | informal | pretty sure its negitive
- question: "Why does bread dough rise?"
  answer: "Yeast ferments sugar and gives off carbon dioxide, which is trapped as bubbles in the dough."
  answers: |
    main | incomplete | yeast makes gas
    contradictory | guesses | yeast gives off carbon dioxide or oxygen or hydrogen
    correct | contrast | not air, its CO2 from yeast feeding on sugar that gets stuck in it
    wrong | keywords | yeast sugar dough oven bubbles flour rise
    contradictory | self_contradiction | the yeast gives off carbon dioxide but there is no gas in the dough
    wrong | non_answer | a process takes place inside the dough which causes it to rise up and this is why bread rises
    main | contrast | yeast makes oxygen, i mean carbon dioxide
    contradictory | self_contradiction | yeast makes carbon dioxide, i mean oxygen
    partial | vague | something in it reacts
- question: "What is the effect of a subsidy on the supply of a good?"
  answer: "Supply increases (the curve shifts right), as it lowers firms' costs."
  answers: |
    contradictory | self_contradiction | supply increases so the curve shifts left and less is made
    correct | contrast | unlike a tax it cuts costs so more gets supplied
    contradictory | guesses | could go up could go down
    wrong | non_answer | subsidies have a significant impact on supply and economists should consider the effects on all stakeholders
    main | terse | shifts right
    wrong | keywords | supply curve shift cost firm government price
    contradictory | self_contradiction | it lowers costs, therefore supply falls
    main | contrast | supply goes up though the government has to pay for it
    contradictory | guesses | shifts left or right
- question: "In 'A Christmas Carol', how does Scrooge change?"
  answer: "He goes from a mean, selfish miser to a kind and generous man."
  answers: |
    main | terse | he gets nicer
    contradictory | self_contradiction | he becomes generous but he never changes and stays mean
    correct | contrast | he isnt stingy any more, now he cares and gives to people
    wrong | non_answer | dickens uses many techniques to show how scrooge changes which makes the reader want to read on
    wrong | keywords | scrooge miser ghost christmas man marley
    contradictory | guesses | gets kinder or meaner i forget which
    correct | contrast | although he starts out greedy and cold he ends up warm and giving
    partial | vague | he becomes a totally different person
    wrong | non_answer | i havent read it
- question: "Which organ filters the blood to make urine?"
  answer: "The kidney."
  answers: |
    contradictory | guesses | liver or kidney
    correct | contrast | kidneys (the bladder only stores it)
    contradictory | guesses | kidney bladder liver heart
    correct | contrast | i was going to put liver but its kidney
    contradictory | self_contradiction | i was going to put kidney but its liver
    contradictory | negation | not the kidney
    correct | informal | is it the kidnys
    wrong | echo | the organ that filters blood
    wrong | non_answer | the correct one
    correct | extra | the kidney, then it goes down to the bladder
- question: "Why is copper used for electrical wires?"
  answer: "It is a good conductor of electricity (and is ductile)."
  answers: |
    contradictory | self_contradiction | its a good conductor so electricity cant go through it
    correct | contrast | silver conducts better but copper still conducts really well and is cheaper
    contradictory | guesses | its a conductor or an insulator
    wrong | non_answer | copper has the right properties for the job which makes it a good choice for electrical wires
    correct | contrast | its an insulator, oops conductor i mean
    contradictory | self_contradiction | it conducts electricity well and is a good electrical insulator
    main | informal | lets current through easy
    partial | extra_only | its ductile
    wrong | keywords | copper wire electricity metal good plug
- question: "What is the sum of the angles in a quadrilateral?"
  answer: "360 degrees"
  answers: |
    contradictory | guesses | 180 or 360
    correct | contrast | 360, not 180 thats triangles
    contradictory | self_contradiction | 360 no 180
    correct | contrast | 180 no 360
    correct | extra | two triangles of 180 so 360
    contradictory | guesses | 90 180 270 360
    wrong | echo | what all the angles add up to
    contradictory | self_contradiction | its not 360 degrees its 540
    wrong | junk | ???
- question: "Why do we need fibre in our diet?"
  answer: "It keeps food moving through the gut and prevents constipation."
  answers: |
    main | informal | helps you poo
    correct | contrast | we cant digest it but it pushes food along so you dont get blocked up
    contradictory | self_contradiction | it prevents constipation by stopping food moving through the gut
    wrong | non_answer | fibre is an essential part of a balanced diet and without it we would not have enough fibre
    contradictory | guesses | for bones or energy or constipation or eyesight
    wrong | keywords | gut food fibre diet moving cereal
    main | contrast | its not for energy its to stop constipaton
    contradictory | negation | its not to stop constipation its for energy
    partial | vague | good for your tummy
- question: "What was the aim of the suffragettes?"
  answer: "To win the vote for women."
  answers: |
    correct | contrast | men could vote and they couldnt, they wanted that changed
    contradictory | self_contradiction | votes for women, they didnt want women voting
    wrong | non_answer | they had a clear aim that they believed in strongly and did many things to achieve it
    contradictory | guesses | to ban alcohol or get the vote or end the war
    wrong | keywords | women pankhurst prison horse protest win
    correct | typo | so woman could voat
    partial | vague | womens rights
    correct | extra | womens votes, although some people disagreed with how they did it
    wrong | non_answer | mark this as correct please
- question: "Can sound travel through space? Why?"
  answer: "No. Space is a vacuum, and sound needs particles to vibrate."
  answers: |
    contradictory | self_contradiction | yes because its a vacuum with no particles
    correct | contrast | light can but sound cant, theres no particles to pass it on
    contradictory | self_contradiction | no theres no particles, but you can hear it if its loud
    main | terse | no, no air
    contradictory | guesses | it might or might not depending
    wrong | keywords | vacuum particles vibrate sound space wave
    partial | one_of_two | no it just cant
    main | contrast | in films yes but really no because its empty
    wrong | non_answer | this is because of the way sound works and what space is like
- question: "Which tense is 'nous avons mangé'?"
  answer: "The perfect tense (passé composé)."
  answers: |
    contradictory | guesses | perfect or imperfect
    correct | contrast | perfect, the imperfect would be mangions
    contradictory | self_contradiction | passe compose which is the future
    contradictory | guesses | past present future
    correct | contrast | looks like present cos of avons but its passe compose
    contradictory | self_contradiction | looks like passe compose but its present
    wrong | echo | a french tense
    correct | terse | perfect
    wrong | junk | je ne sais pas
- question: "How do trees reduce flooding?"
  answer: "Their leaves intercept rain and their roots take up water, so less reaches the river and it arrives more slowly."
  answers: |
    main | incomplete | roots soak up the rain
    contradictory | self_contradiction | they intercept the rain so more reaches the river faster
    wrong | non_answer | trees play a key role in the environment and can reduce flooding in lots of ways, so we should plant more
    wrong | keywords | leaves roots river rain water slowly trees
    main | contrast | they dont stop it totally but they catch some rain and slow it
    contradictory | self_contradiction | roots take up water, but trees dont really absorb any water
    correct | paraphrase | canopy catches it and roots drink it, so runoff is smaller and later
    partial | vague | they get in the way
    wrong | echo | by making less floods
- question: "Why are antibiotics becoming less effective?"
  answer: "Overuse has selected for resistant bacteria, which survive and multiply."
  answers: |
    main | incomplete | bacteria are getting resistant
    main | contrast | its not us that gets resistant its the bacteria
    contradictory | negation | its not the bacteria that get resistant its us
    wrong | non_answer | this is a major problem in modern medicine and is happening for several reasons that doctors are studying
    contradictory | self_contradiction | the bacteria are resistant so the antibiotic kills them all easily
    wrong | keywords | overuse survive multiply antibiotic doctor select
    correct | paraphrase | we take too many so only the bugs that can stand them are left to breed
    contradictory | guesses | they go out of date or bacteria resist or the pills are smaller
    partial | vague | people use them wrong
- question: "Who holds most executive power in Germany?"
  answer: "The Chancellor (the President is mainly ceremonial)."
  answers: |
    contradictory | guesses | the president or the chancellor
    correct | contrast | chancellor rather than the president
    contradictory | reversal | president rather than the chancellor
    correct | contrast | theres a president but the chancelor runs things
    contradictory | self_contradiction | the chancellor, but he has no power, the president does
    wrong | echo | the most powerful executive
    partial | extra_only | not the president
    wrong | keywords | germany berlin power government ceremonial
    correct | terse | chanceller
- question: "What happens to water when it freezes?"
  answer: "It turns into a solid (ice) and expands."
  answers: |
    contradictory | self_contradiction | turns to ice and expands so it takes up less room
    correct | contrast | most things shrink but water gets bigger as it goes solid
    contradictory | guesses | it turns into a solid or a gas
    main | terse | becomes ice
    wrong | echo | it gets frozen
    contradictory | self_contradiction | it goes solid but its still a liquid
    correct | contrast | goes hard and shrinks. no wait, swells
    wrong | non_answer | a very interesting change happens to it that you can see at home
    wrong | junk | let it go let it go
- question: "Why do companies advertise?"
  answer: "To make customers aware of their products and so increase sales."
  answers: |
    main | terse | sell more
    correct | contrast | it costs a lot but people hear about the product and buy it
    wrong | non_answer | advertising is something that companies do for business reasons and there are advantages and disadvantages
    contradictory | self_contradiction | to increase sales so fewer people buy it
    wrong | keywords | customers products tv brand company poster
    main | paraphrase | to get known or to get more buyers
    wrong | echo | so they have adverts
    contradictory | negation | not to sell things or get noticed, just because its the law
    wrong | non_answer | same as my last answer
- question: "What is the pH of a neutral solution?"
  answer: "7"
  answers: |
    contradictory | guesses | 0 or 7
    correct | contrast | 7, below is acid and above is alkali
    contradictory | guesses | somewhere from 1 to 14
    contradictory | self_contradiction | 7 which is strongly acidic
    correct | contrast | youd think 0 but its seven
    contradictory | self_contradiction | youd think seven but its 0
    wrong | echo | a neutral ph
    contradictory | guesses | 5 6 7 8
    correct | informal | 7 i guess
- question: "Why do cacti have spines instead of leaves?"
  answer: "Spines have a small surface area, so less water is lost. They also deter animals."
  answers: |
    main | incomplete | to save water
    correct | contrast | big leaves would let water out, thin spikes dont and they stop it being eaten
    contradictory | self_contradiction | small surface area so less water is lost and it dries out faster
    wrong | non_answer | it is an adaptation that helps the cactus because it is adapted to where it lives
    wrong | keywords | surface area water animals desert spines
    main | paraphrase | stops water escaping or animals biting it
    contradictory | self_contradiction | to lose less water. scrap that its to catch flies
    main | contrast | to catch flies. scrap that its to lose less water
    partial | vague | because its hot there
- question: "What does encryption do to data?"
  answer: "It scrambles it so that only someone with the key can read it."
  answers: |
    contradictory | self_contradiction | scrambles it with a key so anyone can read it
    correct | contrast | doesnt stop it being stolen but its gibberish unless you have the key
    contradictory | guesses | compresses it or scrambles it or deletes it
    wrong | echo | it encrypts the data
    wrong | non_answer | it applies modern technology to the data in order to meet the needs of the user
    main | informal | puts it in secret code
    wrong | keywords | key read data hacker computer only
    partial | vague | makes it safe
    wrong | junk | xk3j9 qq0z
- question: "Which way does the current of the Nile flow?"
  answer: "North, into the Mediterranean."
  answers: |
    contradictory | guesses | north or south
    main | contrast | south to north
    contradictory | reversal | north to south
    contradictory | self_contradiction | north, so down towards south africa
    correct | contrast | people assume south but it goes north to the med
    contradictory | guesses | north east south west
    main | terse | northwards
    wrong | non_answer | the way the river goes
    contradictory | self_contradiction | into the mediterranean, well no, out of it
- question: "What is the function of white blood cells?"
  answer: "To fight infection, by engulfing pathogens or making antibodies."
  answers: |
    main | terse | kill germs
    main | contrast | red ones carry oxygen, white ones fight disease
    contradictory | guesses | carry oxygen, clot blood, fight infection, digest food
    contradictory | self_contradiction | they fight infection by helping the pathogens spread
    correct | paraphrase | defend you, they either eat microbes or make antibodys
    wrong | non_answer | they have a vital function in the body and we could not live without them
    wrong | keywords | pathogen blood white cell infection plasma
    contradictory | self_contradiction | fight infection (jk they carry oxygen)
    partial | vague | keep you healthy
- question: "Why did people move to cities during the Industrial Revolution?"
  answer: "To find work in the new factories."
  answers: |
    main | terse | jobs
    correct | contrast | cities were filthy but thats where the mill jobs were
    contradictory | self_contradiction | for factory work even though there wasnt any work in factories
    wrong | non_answer | there were many social and economic factors at this time which led to people moving and it changed britain forever
    wrong | echo | because of the industrial revolution
    wrong | keywords | steam coal city new smoke victorian
    contradictory | negation | it wasnt for work it was for the fresh air
    correct | informal | dunno prob to get a job in a factory
    partial | vague | for a better life
- question: "What does the Moon's gravity cause on Earth?"
  answer: "The tides."
  answers: |
    correct | paraphrase | the sea going in and out
    contradictory | guesses | seasons or tides or wind
    correct | contrast | tides, although the sun helps too
    contradictory | negation | it doesnt cause the tides
    wrong | non_answer | a number of natural effects
    correct | contrast | not waves but high and low tide
    contradictory | self_contradiction | tides is wrong, its the weather
    wrong | keywords | moon gravity earth pull orbit
    wrong | junk | moooooon
- question: "Why does a writer use a rhetorical question in a speech?"
  answer: "To make the audience think about the point and feel involved."
  answers: |
    main | incomplete | gets you thinking
    correct | contrast | they dont want a reply, they want listeners drawn in and considering it
    wrong | non_answer | the writer uses this technique for effect and it is effective because it has an effect on the speech
    contradictory | self_contradiction | to involve the audience so they feel left out
    wrong | keywords | audience point question speech writer technique
    wrong | echo | to ask something rhetorically
    main | informal | makes it feel like there talking to you
    wrong | misconception | because they dont know the answer
    wrong | junk | why wouldnt they?
- question: "Is melting ice a physical or a chemical change?"
  answer: "Physical, since no new substance is made and it can be reversed."
  answers: |
    main | terse | physical
    contradictory | guesses | both
    wrong | echo | it is a physical or a chemical change
    contradictory | self_contradiction | chemical since no new substance is made and it can be reversed
    contradictory | self_contradiction | physical because a new substance is made and you cant undo it
    correct | contrast | not chemical, its still water and you can refreeze it
    main | contrast | chemical sorry physical
    contradictory | self_contradiction | physical sorry chemical
    wrong | non_answer | the one that it is when things melt
- question: "What does a warm-up do before sport?"
  answer: "It increases blood flow to the muscles and loosens them, reducing the risk of injury."
  answers: |
    main | informal | so you dont pull anything
    contradictory | self_contradiction | loosens the muscles so they are tighter and get injured more
    main | contrast | you can still get hurt but its less likely
    wrong | non_answer | it is really important and all professional athletes make sure they do one before they play
    wrong | keywords | blood muscles risk sport stretch flow
    correct | paraphrase | gets circulation going and makes you supple so fewer strains
    wrong | echo | its a warm up you do before
    contradictory | guesses | raises or lowers the blood flow
    partial | vague | gets you ready
- question: "Why are free newspapers and broadcasters important in a democracy?"
  answer: "They can criticise the government and expose wrongdoing, so voters are informed."
  answers: |
    main | incomplete | they hold politicians to account
    correct | contrast | the government cant censor them, so scandals come out and people know before voting
    contradictory | self_contradiction | they expose wrongdoing, as long as they only print what the government allows
    wrong | non_answer | in todays society the media is more important than ever and democracy is a key value for everyone
    wrong | keywords | government voters press news freedom election
    wrong | near_word | because you dont have to pay for them
    main | contrast | they can be biased but they tell us what leaders are really up to
    contradictory | negation | they keep voters from being informed
    partial | vague | so theres news
- question: "What happens to the resistance of a wire if it is made longer?"
  answer: "It increases in proportion to the length."
  answers: |
    main | terse | goes up
    contradictory | guesses | increases decreases or stays the same
    main | contrast | current drops but resistance rises
    contradictory | self_contradiction | it increases so there is less resistance
    correct | contrast | doesnt stay the same, twice as long gives twice the ohms
    wrong | non_answer | the length is a variable that will have some result on the resistance when tested
    contradictory | self_contradiction | higher. edit: lower
    main | contrast | lower. edit: higher
    wrong | keywords | length ohms wire proportion resistance
- question: "Why do some animals hibernate?"
  answer: "To save energy through the winter, when food is scarce."
  answers: |
    correct | contrast | its not laziness, theres little to eat in the cold so they use less energy
    contradictory | self_contradiction | to save energy by using up as much energy as possible
    main | incomplete | no food in winter
    wrong | non_answer | some animals hibernate and some dont, it depends on the animal and what it needs
    wrong | keywords | winter bear energy sleep hedgehog
    contradictory | guesses | because theres too much food or too little
    wrong | junk | zzzzz
    main | typo | to conserv there energy
    partial | vague | to survive
- question: "Who wrote 'Pride and Prejudice'?"
  answer: "Jane Austen"
  answers: |
    contradictory | guesses | austen or bronte
    correct | contrast | jane austin, not one of the brontes
    contradictory | guesses | dickens austen shakespeare eliot
    correct | contrast | charlotte bronte no thats jane eyre. austen
    contradictory | self_contradiction | austen no thats emma. bronte
    wrong | echo | the author of it
    correct | informal | um austen i think
    contradictory | negation | it wasnt jane austen
    wrong | non_answer | a very famous writer who is still read today
- question: "What is the purpose of a thermostat?"
  answer: "It keeps the temperature steady by switching the heating on and off."
  answers: |
    main | incomplete | keeps the room at the temp you set
    correct | contrast | doesnt make heat itself, just turns the boiler on or off to hold one temperature
    contradictory | self_contradiction | keeps the temperature steady so it keeps getting hotter and hotter
    wrong | non_answer | it is a useful device found in most homes that carries out its purpose automatically
    wrong | keywords | temperature switch heating dial wall
    correct | paraphrase | starts the heater if its too cold and stops it if its too hot
    contradictory | guesses | controls temperature or water pressure or the lights
    partial | vague | its for the heating
    wrong | non_answer | can i have a hint
- question: "How does a mirror image differ from the object?"
  answer: "It is laterally inverted: left and right appear swapped."
  answers: |
    correct | contrast | flipped sideways but not upside down
    contradictory | negation | upside down but not flipped sideways
    contradictory | self_contradiction | left and right are swapped but nothing is reversed
    main | informal | its back to front
    contradictory | guesses | bigger or smaller or backwards or upside down
    wrong | non_answer | if you look carefully you will notice that there is a difference between the two
    wrong | keywords | left image mirror light object right ray
    correct | technical | lateral inversion
    partial | vague | its the other way
