# Model-written and model-labelled.
- question: "What does 'monotheism' mean?"
  answer: "Belief in only one God, as in Judaism, Christianity and Islam."
  answers: |
    correct | terse | one god
    correct | typo | beleiving theres just 1 god
    contradictory | antonym | belief in many gods
    contradictory | negation | not beliving in god
    partial | vague | believing in god
    partial | extra_only | christianity and islam
    wrong | near_word | only having one wife
    correct | paraphrase | worshipping a single deity
    wrong | wrong_detail | belief in only one religion
    main | informal | like muslims saying theres no god except allah
- question: "What is an agnostic?"
  answer: "Someone who thinks we cannot know whether God exists."
  answers: |
    main | informal | not sure if theres a god
    correct | paraphrase | believes its impossible to tell if god is real
    contradictory | sibling | someone who says god definately doesnt exist
    contradictory | antonym | a strong believer
    main | typo | dosnt no if they beleve in god or not
    partial | vague | someone whos unsure
    wrong | misconception | someone who hates religion
    wrong | near_word | a poem where the letters spell a word
    main | contrast | not an atheist or a believer, kind of in between
    wrong | sibling | someone who believes in lots of gods
- question: "Christians say God is omnipotent. What does this mean?"
  answer: "All-powerful"
  answers: |
    correct | paraphrase | he can do anything
    correct | typo | all powerfull
    correct | informal | unlimited power
    main | informal | the most powerful there is
    wrong | sibling | all knowing
    wrong | sibling | he loves evryone
    wrong | sibling | hes everywhere at once
    partial | vague | strong
    contradictory | antonym | he has no power
    contradictory | guesses | all loving or all powerful or all knowing
- question: "What do Christians celebrate at Easter?"
  answer: "The resurrection: Jesus rising from the dead on the third day after his crucifixion."
  answers: |
    main | informal | jesus came back to life
    main | typo | the resurection
    correct | paraphrase | christ being alive again 3 days after dying on the cross
    wrong | sibling | jesus being born
    partial | extra_only | jesus dying on the cross
    wrong | misconception | the easter bunny and choclate
    wrong | sibling | jesus going up to heaven
    partial | vague | jesus
    contradictory | wrong_detail | moses rising from the dead
    main | paraphrase | the tomb was empty because he wasnt dead any more
- question: "What is the Trinity?"
  answer: "The Christian belief that there is one God in three persons: Father, Son and Holy Spirit."
  answers: |
    main | terse | father son holy spirit
    correct | paraphrase | god is the father, jesus and the holy ghost but still just one god
    main | typo | god is 3 in 1
    contradictory | misconception | three seperate gods
    contradictory | wrong_detail | mary joseph and jesus
    partial | vague | 3 things
    wrong | sibling | the three wise men
    partial | extra_only | a christian belief
    main | informal | the three parts of god
    wrong | sibling | heaven hell and earth
- question: "What is a parable?"
  answer: "A simple story, like those Jesus told, that teaches a moral or religious lesson."
  answers: |
    correct | paraphrase | a tale with a message about how to live
    main | informal | story with a meaning
    partial | incomplete | a story
    wrong | sibling | somthing impossible jesus did like walking on water
    main | typo | a storey jesus told to teech people
    partial | extra_only | the good samaritan
    wrong | near_word | a curve on a graph
    wrong | sibling | a song in church
    contradictory | negation | a story with no lesson just for fun
    partial | vague | its in the bible
- question: "What is the message of the Good Samaritan?"
  answer: "Love your neighbour: help anyone in need, even a stranger or an enemy."
  answers: |
    main | terse | help everyone
    correct | paraphrase | be kind to whoever needs it no matter who they are
    main | typo | love your nayber
    wrong | misconception | dont walk down dangerus roads alone
    contradictory | antonym | only help your own people
    wrong | sibling | forgive your son when he comes home
    partial | vague | be good
    partial | extra_only | a man got beaten up and a samaritan came by
    main | informal | it doesnt matter where someones from you should still look after them
    wrong | misconception | never trust priests
- question: "What do the bread and wine stand for in Holy Communion?"
  answer: "The body and blood of Jesus, recalling the Last Supper."
  answers: |
    main | terse | body and blood
    correct | paraphrase | bread is christs flesh, wine is his blood, like at his final meal
    contradictory | reversal | bread is his blood and wine is his body
    partial | one_of_two | the wine is blood
    main | typo | jesuses body n blud
    partial | extra_only | last supper
    wrong | misconception | food for the poor
    wrong | sibling | feeding the 5000
    partial | vague | jesus
    wrong | on_topic | the harvist
- question: "Why do Muslims fast during Ramadan?"
  answer: "It is one of the Five Pillars. It brings them closer to Allah, teaches self-discipline and helps them understand the hunger of the poor."
  answers: |
    main | informal | to know how poor people feel
    main | typo | to get closer to alah
    main | terse | self control
    correct | paraphrase | its a pillar of islam and helps them focus on god, control themselves and feel for the hungry
    wrong | misconception | to loose weight
    wrong | echo | they dont eat from sunrise to sunset
    wrong | sibling | to remember jesus in the desert
    partial | vague | its their religion
    wrong | misconception | because theres not enough food that month
    contradictory | wrong_detail | its a punishment from allah
- question: "What is Zakah?"
  answer: "The duty of Muslims to give 2.5% of their savings each year to the poor."
  answers: |
    main | terse | charity
    main | typo | giving money to pore people
    correct | paraphrase | every year muslims must donate a fortieth of their wealth to the needy
    wrong | sibling | praying 5 times a day
    wrong | sibling | going to mecca
    contradictory | number | giving 25% of your savings to the poor
    partial | vague | one of the five pillars
    contradictory | reversal | money the poor give to the mosque
    partial | extra_only | 2.5%
    wrong | sibling | fasting
- question: "Why do Muslims perform wudu?"
  answer: "It is a ritual washing that makes them clean and pure before praying to Allah."
  answers: |
    main | informal | to be clean for prayer
    correct | paraphrase | they wash so theyre pure when they talk to god
    main | typo | to purify themselfs
    wrong | near_word | to put a curse on someone with a doll
    partial | incomplete | they wash there hands and feet
    wrong | sibling | to call people to the mosque
    contradictory | wrong_detail | to wash after they have finished praying
    wrong | on_topic | so they know which way mecca is
    partial | vague | its respectful
    main | terse | cleansing before salah
- question: "What does Passover commemorate?"
  answer: "God freeing the Israelites from slavery in Egypt, led by Moses (the Exodus)."
  answers: |
    main | informal | jews escaping egypt
    correct | paraphrase | when god got moses to lead the hebrew slaves out from pharaoh
    main | typo | the exodous
    wrong | sibling | the oil lasting 8 days
    contradictory | reversal | the egyptians escaping from the israelites
    partial | vague | moses
    wrong | near_word | people who have passed away
    wrong | sibling | noahs flood
    main | paraphrase | the angel of death missed out their houses and then they were set free
    partial | vague | something that happened in egypt
- question: "What does 'kosher' mean?"
  answer: "Food that is permitted under Jewish dietary law. For example, pork is not kosher, and meat and milk are not mixed."
  answers: |
    main | informal | food jews can eat
    correct | paraphrase | allowed by the jewish food rules so no pig and no dairy with meat
    contradictory | antonym | food jews arent aloud
    wrong | sibling | food muslims can eat
    partial | extra_only | no pork
    main | typo | follows jewish food lors
    partial | vague | special food
    wrong | sibling | the little hat
    wrong | misconception | vegeterian
    main | terse | permitted for jews
- question: "Why do Jews rest on Shabbat?"
  answer: "God rested on the seventh day after creating the world, and the Ten Commandments tell them to keep it holy."
  answers: |
    main | informal | because god rested on day 7
    main | typo | its one of the comandments
    correct | paraphrase | theyre copying god stopping after creation and he ordered them to keep that day special
    wrong | misconception | there tired from the week
    wrong | on_topic | its from friday night to saturday night
    wrong | sibling | jesus rose on that day
    partial | vague | its tradition
    contradictory | number | god rested on the first day before he made the world
    wrong | echo | its their day of rest
    main | paraphrase | to remember how god made everything in six days then had a break
- question: "What is karma?"
  answer: "The belief that good and bad actions have matching consequences for you, in this life or a future one."
  answers: |
    main | informal | what goes around comes around
    correct | paraphrase | do good and good comes back, do bad and you suffer, maybe in your next life
    wrong | sibling | being born again as something else
    main | typo | if your bad bad things hapen to you
    wrong | near_word | being more relaxed
    wrong | junk | a curry
    partial | vague | your actions
    contradictory | antonym | good actions bring you bad luck
    wrong | misconception | getting revenge on someone yourself
    wrong | sibling | your duty in life
- question: "What is moksha in Hinduism?"
  answer: "Release from the cycle of birth, death and rebirth (samsara), when the soul is united with Brahman."
  answers: |
    main | informal | not being reincarnated any more
    correct | paraphrase | the soul gets free of being reborn and joins god
    contradictory | sibling | the cycle of birth death and rebirth
    main | typo | escaping samsarra
    partial | vague | the goal for hindus
    wrong | near_word | a coffee
    wrong | sibling | the soul
    contradictory | antonym | being reborn as an animal
    wrong | sibling | a hindu temple
    main | terse | freedom from rebirth
- question: "Why are lamps lit at Diwali?"
  answer: "They symbolise the victory of good over evil, and recall the lamps that guided Rama and Sita home."
  answers: |
    main | terse | good beats evil
    main | typo | to show rama and seeta the way back
    correct | paraphrase | light winning over dark, and remembering people lighting the path for rama and sita
    contradictory | reversal | to show evil beating good
    wrong | misconception | because its dark in november
    wrong | sibling | the oil in the temple lasted eight days
    wrong | echo | its the festival of lights
    partial | vague | because of a story
    wrong | wrong_detail | to guide ravana home
    wrong | on_topic | they look pritty
- question: "According to the Buddha, what is the cause of suffering?"
  answer: "Craving / attachment (tanha): always wanting things."
  answers: |
    correct | terse | desire
    correct | paraphrase | we keep wanting more and cling on to stuff
    main | terse | greed
    main | typo | never being satisfide with wat you have
    wrong | misconception | god punishing you
    wrong | sibling | old age sickness and death
    partial | vague | the way we think
    contradictory | antonym | not wanting anything
    wrong | misconception | the devil
    wrong | sibling | meditaton
- question: "What is the langar in a Sikh gurdwara?"
  answer: "A free kitchen where everyone, of any religion or status, eats together to show that all are equal."
  answers: |
    main | informal | free food for anyone
    correct | paraphrase | a meal that costs nothing and all people share it side by side as equals
    main | typo | comunity kitchin
    wrong | sibling | the holy book
    contradictory | antonym | a kitchen where only sikhs can eat
    partial | vague | a room
    wrong | sibling | the steel bracelet
    contradictory | wrong_detail | a restaurant where you pay for your meal
    partial | extra_only | it shows equality
    main | paraphrase | where volunteers cook and you all sit on the floor and get fed
- question: "What does 'stewardship' mean in religion?"
  answer: "The belief that humans have a duty to look after the Earth on God's behalf."
  answers: |
    main | terse | caring for the planet
    correct | paraphrase | god trusted us to take care of his world
    contradictory | sibling | humans can use the earth however they want
    main | typo | looking after gods creaton
    wrong | near_word | serving drinks on a plane
    partial | vague | looking after things
    wrong | sibling | being in charge of a church
    contradictory | reversal | the earth looks after us
    main | informal | we should protect animals and nature because it isnt ours
    wrong | misconception | noahs boat
- question: "What is the 'problem of evil'?"
  answer: "If God is all-loving and all-powerful, he would stop suffering. Suffering exists, so it seems there is no such God."
  answers: |
    main | informal | why would a good god let bad things happen
    correct | paraphrase | a kind god who can do anything wouldnt allow pain, but theres pain so maybe he isnt real
    wrong | echo | evil is a big problem in the world
    main | typo | sufering makes it hard to beleve in god
    contradictory | antonym | suffering proves god is loving and powerful
    partial | vague | people suffer
    wrong | misconception | the devil makes people do crimes
    wrong | sibling | the world is so complicated it must have a designer
    partial | extra_only | god is all loving and all powerful
    main | example | if gods real why do kids get cancer
- question: "What is personification?"
  answer: "Giving human qualities to something that is not human."
  answers: |
    correct | paraphrase | describing an object as if its a person
    correct | typo | making a thing act like its a humen
    main | example | when you say the trees danced or the wind whispered
    contradictory | reversal | giving a person the qualities of an object
    wrong | sibling | writing in the first person
    wrong | near_word | pretending to be someone else
    partial | vague | making it more intresting
    main | informal | making objects seem alive
    wrong | sibling | describing a persons personality
    wrong | sibling | exaggerating
- question: "Name the technique in 'the slippery snake slid silently'."
  answer: "Alliteration (or sibilance)"
  answers: |
    correct | typo | aliteration
    correct | technical | sibilance
    correct | typo | illiteration
    correct | extra | sibilance because the s sounds like hissing
    partial | vague | they all start with s
    wrong | sibling | simile
    wrong | sibling | rhyme
    wrong | sibling | asonance
    contradictory | guesses | metaphor, alliteration, personification
    wrong | near_word | allusion
- question: "What is onomatopoeia?"
  answer: "A word that imitates the sound it describes, such as 'buzz' or 'crash'."
  answers: |
    correct | paraphrase | when a word sounds like the noise
    main | terse | sound words
    main | example | words like bang pop splash
    wrong | sibling | words that sound the same but are spelt diffrent
    wrong | sibling | words starting with the same sound
    partial | vague | a type of word
    correct | typo | the word makes the sownd it meens
    wrong | sibling | words that rhyme at the end
    partial | vague | loud
    wrong | non_answer | cant even spell it
- question: "What is hyperbole?"
  answer: "Deliberate exaggeration for effect; it is not meant literally."
  answers: |
    main | terse | exaggeration
    main | typo | exajerating
    correct | paraphrase | going way over the top on purpose to make a point
    main | example | overdoing it like ive told you a million times
    contradictory | antonym | making somthing sound smaller than it is
    wrong | near_word | having too much energy
    wrong | sibling | two opposite words together
    partial | extra_only | its for effect
    wrong | misconception | lying to trick someone
    partial | vague | not literal
- question: "What is foreshadowing?"
  answer: "Hints early in a story about what will happen later."
  answers: |
    correct | paraphrase | clues to whats coming
    correct | typo | the writer hints at futcher events
    main | informal | a warning something bad is going to happen
    contradictory | antonym | going back to something that happened before
    wrong | misconception | describing shadows and darkness
    wrong | sibling | ending on a cliffhanger
    partial | vague | hints
    wrong | sibling | when the weather matches the mood
    main | example | like candys dog getting shot tells you about the ending
    partial | vague | it builds tension
- question: "What is a soliloquy?"
  answer: "A speech in which a character alone on stage speaks their thoughts aloud, so the audience learns what they really feel."
  answers: |
    main | informal | talking to yourself on stage
    correct | paraphrase | an actor on their own says whats in their head for us to hear
    contradictory | antonym | a conversation between two characters
    main | typo | wen a caracter tells the audiance there thoughts
    partial | incomplete | a speech
    wrong | sibling | a 14 line poem
    wrong | sibling | instructions for the actors
    contradictory | wrong_detail | a long speech to all the other characters on stage
    wrong | near_word | a song sung by one person
    main | terse | solo speech revealing thoughts
- question: "What is the protagonist of a story?"
  answer: "The main character"
  answers: |
    correct | paraphrase | the person its mostly about
    correct | typo | mane caracter
    main | terse | the hero
    contradictory | antonym | the villain
    wrong | sibling | the person who wrote it
    wrong | sibling | the one telling the story
    partial | vague | a character
    main | informal | the good guy you follow all the way through
    wrong | near_word | somone who protests
    contradictory | antonym | the character who is against the main character
- question: "What is enjambment?"
  answer: "When a sentence runs on from one line of a poem to the next without punctuation."
  answers: |
    correct | paraphrase | the line doesnt stop at the end it carries onto the one below
    main | terse | run on lines
    contradictory | antonym | when every line ends with a full stop
    wrong | sibling | a pause in the middle of a line
    main | typo | sentance spills over the line
    partial | incomplete | no punctuation
    wrong | sibling | a verse of a poem
    wrong | sibling | repeating the start of each line
    partial | vague | something to do with how lines end
    wrong | junk | jam
- question: "Why does Macbeth kill King Duncan?"
  answer: "Ambition: he wants to be king himself, spurred on by the witches' prophecy and by Lady Macbeth."
  answers: |
    main | terse | to be king
    main | typo | his ambishun
    correct | paraphrase | hes hungry for the crown after the witches predict it and his wife pushes him
    main | informal | lady macbeth talks him into it so they can have the throne
    wrong | misconception | duncan killed his dad
    partial | extra_only | the witches
    wrong | misconception | self defense
    contradictory | reversal | duncan wanted macbeths crown
    wrong | on_topic | he stabs him while hes asleep and blames the guards
    contradictory | negation | he has no ambition, its an accident
- question: "Why can't Romeo and Juliet be together openly?"
  answer: "Their families, the Montagues and the Capulets, are enemies in a long-running feud."
  answers: |
    main | informal | their families hate each other
    correct | paraphrase | hes a montague shes a capulet and those houses have been fighting for years
    main | typo | the fued
    wrong | misconception | romeo is poor and she is rich
    wrong | misconception | there cousins
    contradictory | antonym | their families are best friends
    partial | vague | because of there parents
    wrong | on_topic | they both die at the end
    wrong | misconception | they have different religions
    main | terse | rival households
- question: "How does Scrooge change in A Christmas Carol?"
  answer: "He begins as a selfish, cold-hearted miser and, after the spirits' visits, becomes generous and kind."
  answers: |
    main | terse | mean to kind
    correct | paraphrase | stingy and uncaring at first but the ghosts turn him into a giving person
    contradictory | reversal | he goes from generous to selfish
    main | typo | he gets nicer and shairs his money
    partial | one_of_two | he is a grumpy old miser
    partial | extra_only | three ghosts visit him
    wrong | misconception | he turns in to a ghost
    contradictory | negation | he doesnt
    partial | vague | he becomes a diffrent person
    main | informal | at the end he buys the turkey and helps tiny tim when before he wouldnt give anything
- question: "What is Priestley's main message in An Inspector Calls?"
  answer: "Social responsibility: we are all connected, and the rich in particular should look after others."
  answers: |
    main | informal | we should care for each other
    main | typo | social responsability
    correct | paraphrase | everyone in society is linked so wealthy people have a duty to the poor
    contradictory | antonym | every man should look after himself
    wrong | misconception | dont lie to the police
    partial | vague | think about things more
    contradictory | antonym | capitalism is good
    wrong | on_topic | eva smith died from drinking disinfectant
    main | paraphrase | your actions affect other people so you have to take the blame for how you treat them
    wrong | misconception | ghosts are reel
- question: "What does the conch represent in Lord of the Flies?"
  answer: "Order, democracy and civilisation. Only the boy holding it may speak."
  answers: |
    main | terse | rules
    main | typo | civilisashun
    correct | paraphrase | law and fair government as you need it to have your turn talking
    contradictory | antonym | savagery
    wrong | on_topic | the sea
    partial | extra_only | you hold it to speak
    wrong | sibling | hope of being rescued
    wrong | on_topic | its a big shell that ralph finds on the beach
    main | informal | keeping everyone organised and giving everybody a say
    contradictory | antonym | caos and violence
- question: "Animal Farm is an allegory. What does that mean?"
  answer: "The story has a hidden second meaning: its characters and events stand for real ones (here, the Russian Revolution)."
  answers: |
    main | informal | its really about something else
    correct | paraphrase | the animals and what they do represent actual people and history
    main | example | the pigs are meant to be stalin and that
    wrong | near_word | it makes you sneeze
    wrong | misconception | a story with talking animals
    main | typo | has a deeper meening
    partial | vague | its political
    contradictory | antonym | it is a true story with no hidden meaning
    wrong | sibling | its set in the future
    partial | extra_only | russia
- question: "What is the moral of 'The Boy Who Cried Wolf'?"
  answer: "If you keep telling lies, nobody will believe you when you tell the truth."
  answers: |
    main | terse | dont lie
    correct | paraphrase | liars arent trusted even when its real
    main | typo | dont make things up or peple wont beleve you
    wrong | sibling | slow and stedy wins the race
    wrong | misconception | wolves are dangerous
    wrong | misconception | boys shouldnt cry
    contradictory | antonym | if you keep lying people will believe you
    partial | vague | be good
    wrong | echo | a boy shouts wolf and the wolf eats the sheep
    wrong | sibling | dont talk to strangers
- question: "What is a rhetorical question?"
  answer: "A question asked for effect, to make the reader think, with no answer expected."
  answers: |
    main | informal | one you dont have to answer
    correct | paraphrase | its there to get you thinking not for a reply
    contradictory | antonym | a question that needs an answer
    main | typo | dosnt need a anser
    wrong | misconception | a question thats really hard
    partial | vague | a persuasive technique
    wrong | sibling | a yes or no question
    wrong | near_word | a question about history
    partial | extra_only | it makes the reader think
    main | example | like 'do you want the planet to die?' where the answer is obvious so nobody says it
- question: "What is the difference between a biography and an autobiography?"
  answer: "A biography is a person's life story written by someone else; an autobiography is written by the person themself."
  answers: |
    main | informal | auto is about yourself
    correct | paraphrase | you write your own autobiography but another author writes your biography
    contradictory | reversal | a biography is by yourself and an autobiography is by somone else
    wrong | misconception | autobiography is about cars
    partial | extra_only | there both life stories
    main | typo | in a autobiografy they rote it themselfs
    wrong | misconception | one is true and one is made up
    partial | vague | who writes it
    wrong | misconception | autobiography is written by a computer
    correct | terse | own life vs someone elses life
