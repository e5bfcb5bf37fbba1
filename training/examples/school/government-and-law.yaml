# Model-written and model-labelled.
- question: "What does 'democracy' mean?"
  answer: "Rule by the people: citizens choose their government in free elections."
  answers: |
    main | informal | everyone gets a vote
    correct | paraphrase | the public are in charge because they elect the leaders
    main | terse | people power
    contradictory | antonym | one person makes all the desisions
    main | typo | we pick who runs the cuntry
    partial | vague | its fair
    wrong | sibling | rule by a king or queen
    partial | vague | a type of goverment
    wrong | near_word | a protest march
    contradictory | wrong_detail | rule by the army, who choose the government
- question: "What is a dictatorship?"
  answer: "A system in which one person or small group holds all the power and cannot be voted out. Opposition is usually banned."
  answers: |
    main | informal | one person controls everything
    correct | paraphrase | a single leader has total control, no elections and you cant go against them
    main | typo | were the leeder has all the power and you get no say
    partial | extra_only | north korea
    contradictory | antonym | where people vote for there leader
    wrong | near_word | when the teacher reads and you write it down
    partial | vague | a bad government
    wrong | sibling | a country with no government at all
    wrong | misconception | a big boat
    main | terse | unelected absolute ruler
- question: "What is a constitutional monarchy?"
  answer: "A country where a king or queen is head of state but has limited power, and an elected parliament makes the laws."
  answers: |
    correct | paraphrase | theres a royal but the politicians we vote for really run things
    main | informal | the king doesnt have much real power
    contradictory | antonym | the king makes all the laws
    main | typo | a monark who has to follow the rules and parlament
    partial | incomplete | a country with a king
    wrong | sibling | a country with a president instead of a king
    contradictory | reversal | parliament is just for show and the queen decides
    partial | extra_only | like the uk
    wrong | misconception | the king is elected
    main | terse | monarch as figurehead
- question: "What is a constituency?"
  answer: "An area whose voters elect one MP. There are 650 in the UK."
  answers: |
    main | informal | the area an mp represents
    correct | paraphrase | one of 650 bits of the country that each pick someone for parliament
    wrong | near_word | the rules of a country
    main | typo | a voting aria
    partial | incomplete | an area
    partial | extra_only | theres 650
    wrong | near_word | how thick somthing is
    wrong | sibling | the building where you vote
    wrong | sibling | a group of MPs with the same ideas
    main | example | like our town and the villages round it all share one MP
- question: "What is a manifesto?"
  answer: "A document published by a party before an election, setting out what it promises to do if it wins."
  answers: |
    main | terse | a partys promises
    correct | paraphrase | booklet of the plans theyll carry out if you elect them
    wrong | near_word | when you wish for something and it comes true
    main | typo | list of there polisies
    partial | incomplete | a document
    wrong | sibling | the paper you put your cross on
    wrong | wrong_detail | a document listing who won the election
    main | informal | where they say vote for us and well build more hospitals and stuff
    partial | vague | somthing partys have
    wrong | sibling | the list of people allowed to vote
- question: "Why is voting done in secret?"
  answer: "So that nobody can be bribed or intimidated into voting a particular way."
  answers: |
    correct | paraphrase | no one can threaten or pay you to choose their side
    main | informal | so you dont get pressured
    main | typo | so you can pick who you realy want without geting bullied
    wrong | echo | so no one sees
    wrong | misconception | to make the result a suprise
    contradictory | antonym | so people can be bribed
    partial | vague | to keep it fair
    wrong | on_topic | its quicker to count
    main | terse | stops intimidation
    wrong | misconception | so you can vote twice
- question: "What is a referendum?"
  answer: "A vote in which the whole electorate decides a single question, usually yes or no (e.g. Brexit in 2016)."
  answers: |
    main | informal | public vote on one issue
    correct | paraphrase | everybody gets asked a yes/no question to settle something
    partial | incomplete | a vote
    wrong | sibling | when you vote for your mp
    partial | extra_only | brexit
    main | typo | the peple vote on a desision insted of the goverment
    contradictory | wrong_detail | a vote on a single question where only MPs take part
    wrong | near_word | the person in charge of a football match
    wrong | sibling | a list of signatures
    main | example | like when the country voted leave or remain
- question: "What is a coalition government?"
  answer: "Two or more parties governing together, usually because none won a majority of seats."
  answers: |
    main | informal | parties team up
    correct | paraphrase | nobody got over half so different parties share power
    contradictory | antonym | one party rules on its own
    main | typo | 2 partys running the country
    partial | extra_only | when nobody gets a majority
    wrong | near_word | when the government crashes
    wrong | sibling | the partys that lost and argue against the government
    wrong | wrong_detail | two countries governing together
    partial | vague | working together
    main | example | conservatives and lib dems joining in 2010
- question: "What is the job of the Opposition in Parliament?"
  answer: "To hold the government to account by questioning and challenging its decisions, and to offer an alternative."
  answers: |
    main | informal | challenge the government
    correct | paraphrase | check and criticise what ministers do and say what they'd do instead
    contradictory | antonym | to agree with the prime minister
    main | typo | point out the goverments mistakes
    partial | vague | to argue
    wrong | sibling | keep order in debates
    wrong | sibling | run the country
    wrong | echo | to be the opposition
    main | terse | scrutiny
    wrong | on_topic | they are the second biggest party and sit on the other side
- question: "Why do some people say that the House of Lords is undemocratic?"
  answer: "Its members are not elected; most are appointed for life."
  answers: |
    main | terse | unelected
    correct | paraphrase | we dont vote for them, they get picked and stay till they die
    main | typo | nobody votes them in
    wrong | on_topic | there all old and fall asleep
    contradictory | antonym | its members are elected
    partial | vague | its not fair how they get there
    wrong | echo | it isnt a democracy
    main | informal | you can get in just because the prime minister likes you and the public has no say
    wrong | misconception | women arent alowed
    wrong | on_topic | red seats
- question: "What is the last stage before a bill becomes law in the UK?"
  answer: "Royal Assent"
  answers: |
    correct | typo | royal ascent
    correct | paraphrase | the king signs it off
    correct | informal | monarch approves it
    wrong | sibling | third reading
    contradictory | wrong_detail | the prime minister signs it
    partial | vague | it gets signed
    wrong | sibling | house of lords
    wrong | misconception | the public vote on it
    contradictory | guesses | committee stage or royal assent or a referendum
    correct | typo | royle asent
- question: "What is devolution?"
  answer: "The transfer of some powers from central government to regions or nations, such as the Scottish Parliament."
  answers: |
    main | example | scotland and wales get to make some of their own laws
    correct | paraphrase | westminster handing certain decisions down to parts of the country
    wrong | near_word | evolving backwards
    contradictory | reversal | moving power from the regions to london
    main | typo | giving power to local arias
    wrong | sibling | scotland becoming a totally separate country
    partial | extra_only | scottish parliment
    partial | vague | moving power
    wrong | near_word | overthrowing the government
    main | terse | decentralising power
- question: "Name two services that a local council provides."
  answer: "E.g. rubbish collection, libraries, parks, road repairs, social care, housing, schools."
  answers: |
    correct | terse | bins and libraries
    correct | typo | fixing potholes, playgrownds
    correct | paraphrase | they look after old people and rent out homes
    correct | example | street lights and recycling
    partial | one_of_two | they come and empty the bins every week
    partial | one_of_two | parks
    wrong | sibling | army and navy
    wrong | on_topic | supermarkets and cinamas
    partial | vague | helping the local area
    wrong | on_topic | council tax
- question: "What is a pressure group?"
  answer: "An organisation that tries to influence government policy on an issue without standing for election, e.g. Greenpeace."
  answers: |
    main | informal | people who campaign to change something
    correct | paraphrase | they push politicians about a cause but dont want to be elected themselves
    wrong | near_word | freinds who make you do things like smoke
    partial | extra_only | greenpeace
    contradictory | sibling | a group that stands for election to run the country
    main | typo | a group trying to perswade the goverment
    partial | vague | a group of people with an opinion
    wrong | echo | a group under pressure
    main | terse | lobbying organisation
    wrong | sibling | the police who control crowds
- question: "What is a petition?"
  answer: "A request for change signed by many people and sent to those in power."
  answers: |
    correct | paraphrase | lots of people put their names to something to ask the government to act
    main | informal | collecting signatures
    main | typo | you sine it if you agree somthing should change
    wrong | near_word | a wall that divides a room
    wrong | near_word | a contest
    partial | vague | asking for something
    wrong | sibling | marching in the street with signs
    partial | vague | a list
    wrong | wrong_detail | an order signed by the government and sent to the people
    main | example | like when 100000 people sign online to get mps to talk about it
- question: "What does 'turnout' mean in an election?"
  answer: "The percentage of eligible voters who actually vote."
  answers: |
    main | informal | how many people voted
    correct | paraphrase | the share of those allowed to vote that did
    wrong | misconception | how it turns out, who wins
    contradictory | antonym | the percentage who dont vote
    main | typo | amount of peple who show up
    wrong | sibling | how many votes the winner got
    wrong | sibling | how many people are old enough to vote
    partial | vague | a percentage
    wrong | misconception | when the loser gets kicked out
    correct | typo | out of evryone who could vote how many botherd
- question: "Give one argument for lowering the voting age to 16."
  answer: "Sixteen-year-olds can already work and pay tax, and decisions affect their future, so they should have a say."
  answers: |
    main | informal | its their future
    main | typo | they pay tacks so shud get a say
    correct | paraphrase | you can have a job and be taxed at 16 and the laws will affect you longest
    contradictory | antonym | they arent mature enough
    partial | vague | it would be good for them
    wrong | echo | so 16 year olds can vote
    contradictory | antonym | theyd just copy there parents
    main | paraphrase | things like school and climate change matter to them more than to old people
    wrong | misconception | they can already drive lorries and buy alcohol
    partial | vague | fairness
- question: "What is the difference between criminal and civil law?"
  answer: "Criminal law deals with offences that the state prosecutes and punishes. Civil law settles disputes between individuals or organisations, usually by compensation."
  answers: |
    main | informal | criminal is crimes, civil is arguments between people
    correct | paraphrase | in one the government punishes you for an offence, in civil you sue someone for money
    contradictory | reversal | civil is for murder and theft and criminal is for disputes
    main | example | robbery vs divorce or suing your neighbour
    partial | one_of_two | criminal law is when you commit a crime
    wrong | misconception | civil law is about being polite
    partial | vague | one is more serius
    wrong | misconception | civil law is for civil wars
    main | typo | crimnal gets you punished and civel sorts out disagreemants
    wrong | on_topic | both go to court
- question: "What does a jury do?"
  answer: "Twelve members of the public listen to the evidence and decide whether the defendant is guilty."
  answers: |
    main | terse | guilty or not guilty
    correct | paraphrase | ordinary people hear the case and choose if he did it
    main | typo | gives the verdick
    wrong | sibling | decides how long you go to prison for
    partial | extra_only | its 12 people
    partial | incomplete | they sit and listen
    wrong | sibling | defends the person
    wrong | sibling | tells the court what they saw
    main | informal | they vote on whether the person did the crime
    wrong | near_word | necklaces and rings
- question: "Who is the defendant in a criminal trial?"
  answer: "The person accused of the crime"
  answers: |
    correct | terse | the accused
    correct | typo | the one on trail
    correct | paraphrase | whoever has been charged
    main | informal | the suspect
    wrong | misconception | the lawer who defends you
    contradictory | antonym | the victim
    contradictory | reversal | the person accusing someone of the crime
    wrong | sibling | someone who saw it happen
    main | paraphrase | the one the police think did it
    partial | vague | a person in the court
- question: "What is meant by 'innocent until proven guilty'?"
  answer: "The prosecution has to prove that the accused committed the crime; the accused does not have to prove that they did not."
  answers: |
    main | informal | they need evidence before they can say you did it
    correct | paraphrase | its up to the accusers to show you did it, not you to show you didnt
    contradictory | reversal | you have to prove your innocent
    main | typo | your treated like you didnt do it untill the court shows you did
    wrong | echo | your innocent until your proven guilty
    wrong | misconception | everyone is guilty of somthing
    partial | vague | its about being fair in court
    main | technical | burden of proof is on the prosecution
    wrong | sibling | you cant be tried twice
    wrong | misconception | you can lie until they catch you
- question: "What is bail?"
  answer: "Release from custody while awaiting trial, sometimes with conditions or a payment."
  answers: |
    correct | paraphrase | you get to go home until your court date if you follow rules or pay
    main | typo | let out befor the trial
    main | informal | money so you dont have to wait in jail
    wrong | sibling | getting out of prison early for good behavior
    contradictory | antonym | being kept locked up until your trial
    partial | vague | money you pay
    wrong | near_word | a block of hay
    wrong | sibling | a fine you pay as your punishment
    wrong | misconception | paying so that you are found not guilty
    partial | vague | getting out
- question: "One aim of punishment is deterrence. What does that mean?"
  answer: "Putting the offender and others off committing crimes, through fear of the consequences."
  answers: |
    main | informal | puts people off
    correct | paraphrase | scaring everyone out of breaking the law because of what will happen to them
    wrong | sibling | getting revenge
    wrong | sibling | helping the criminal change in to a better person
    main | typo | makes an exampel so others dont do it
    wrong | sibling | locking them up to keep the public safe
    partial | vague | stopping crime
    contradictory | antonym | encouraging people to commit crime
    wrong | near_word | washing powder
    main | example | if you see someone get 10 years for it you wont want to try it yourself
- question: "What is rehabilitation of offenders?"
  answer: "Helping them to change, e.g. through education or drug treatment, so that they do not reoffend."
  answers: |
    main | terse | reforming them
    correct | paraphrase | giving criminals training and support so they go straight
    main | typo | teeching them to be better people
    wrong | sibling | making them suffer for what they did
    partial | vague | helping them
    wrong | sibling | paying the victim back
    partial | extra_only | education
    wrong | near_word | moving them to a new habitat
    main | informal | sorting out why they did it so they can live a normal life after prison
    contradictory | antonym | locking them up forever because they cant change
- question: "Give one argument against the death penalty."
  answer: "An innocent person might be executed, and the mistake cannot be undone."
  answers: |
    main | informal | they might not have done it
    correct | paraphrase | if the court got it wrong you cant bring them back
    main | typo | cud kill the rong person
    contradictory | antonym | it stops them killing again
    contradictory | antonym | its cheaper then prison and they deserve it
    partial | vague | its bad
    wrong | echo | the person dies
    wrong | on_topic | some countries still have it
    main | terse | wrongful convictions
    correct | typo | you cant reverse it if there inocent
- question: "What is the age of criminal responsibility?"
  answer: "The youngest age at which a child can be charged with a crime. In England it is 10."
  answers: |
    main | informal | when your old enough to be arrested
    correct | paraphrase | from 10 in england you can be taken to court for breaking the law
    main | terse | 10
    contradictory | number | 18
    wrong | sibling | the age you can go on a jury
    main | typo | how old you have to be to get dun for a crime
    wrong | misconception | the age most criminals are
    partial | vague | when your responsible
    contradictory | antonym | the oldest you can be sent to prison
    contradictory | number | the youngest you can be charged, its 16 in england
- question: "What are human rights?"
  answer: "Basic freedoms and protections that belong to every person simply because they are human, e.g. the right to life and to a fair trial."
  answers: |
    main | informal | things everyone is entitled to
    correct | paraphrase | freedoms all people have no matter who they are
    main | typo | wat evry person shud be alowed to have or do
    partial | extra_only | a fair trial
    contradictory | antonym | privileges you have to earn
    wrong | echo | rights for humans
    contradictory | wrong_detail | freedoms that only belong to adults who pay tax
    wrong | misconception | when a person is correct
    partial | vague | rules
    main | example | stuff nobody can take off you like education and not being tortured
- question: "What is the difference between prejudice and discrimination?"
  answer: "Prejudice is an unfair opinion about a group; discrimination is acting on it by treating people unfairly."
  answers: |
    correct | terse | prejudice is thinking it, discrimination is doing it
    contradictory | reversal | prejudice is the action and discrimination is the thought
    main | informal | thoughts vs actions
    correct | typo | predjudice is judging in your head, discrimanation is actualy treating them worse
    partial | one_of_two | discrimination is treating people badly because of their race
    partial | one_of_two | prejudice is prejudging someone
    wrong | misconception | one is about race and one is about gender
    contradictory | negation | they mean the same
    wrong | on_topic | both are wrong and against the school rules
    main | paraphrase | discrimination is when you actually do something about your prejudice
- question: "What is a stereotype?"
  answer: "An oversimplified, fixed idea that everyone in a group is the same, e.g. 'all teenagers are lazy'."
  answers: |
    main | informal | assuming people in a group are all alike
    correct | paraphrase | a basic belief you stick on every member of a group
    main | example | a generalisation like saying girls cant play football
    wrong | near_word | a kind of speaker
    partial | vague | judging someone
    wrong | sibling | hurting someone because of there religion
    contradictory | antonym | seeing everyone as an individual
    main | typo | thinking all of one type of person act the same way
    partial | vague | an idea
    wrong | sibling | a role model
- question: "What is censorship?"
  answer: "When the authorities ban or cut information, books or broadcasts to control what people can see."
  answers: |
    main | informal | blocking what people can read or watch
    correct | paraphrase | government removes stuff from the media so the public doesnt find out
    wrong | near_word | counting the population
    main | typo | hiding infomation
    contradictory | antonym | letting the press print anything
    wrong | sibling | spreading posters to persuade people
    partial | vague | controling people
    wrong | near_word | when a company pays to be on a football shirt
    main | example | like china not letting you go on certain websites
    wrong | near_word | a thing that detects movement
- question: "Why is a free press important in a democracy?"
  answer: "Journalists can expose wrongdoing and criticise those in power, so voters are properly informed."
  answers: |
    main | informal | so we find out what the government is really doing
    wrong | misconception | so poor people dont have to pay for newspapers
    correct | paraphrase | reporters can reveal scandals and challenge leaders and people know the truth when they vote
    main | typo | holds polititions to acount
    contradictory | antonym | so the government can control the news
    partial | vague | so theres news
    wrong | echo | democracy needs the press to be free
    wrong | on_topic | you can read about sport and celebs
    main | terse | exposes corruption
    partial | vague | freedom is important
- question: "What is the difference between libel and slander?"
  answer: "Both damage someone's reputation with false statements, but libel is written or published and slander is spoken."
  answers: |
    main | terse | libel written, slander spoken
    contradictory | reversal | slander is written libel is spoken
    correct | paraphrase | lies that harm your name, out loud its slander and in print its libel
    main | typo | slander is sed and lible is typed
    partial | extra_only | they both damage your reputation
    wrong | misconception | libel is true and slander is false
    wrong | near_word | libel means your responsible
    partial | vague | how you say it
    wrong | misconception | slander is swearing
    main | informal | you say slander but you post libel
- question: "What does a trade union do?"
  answer: "It represents workers, negotiating with employers for better pay and conditions, and may organise strikes."
  answers: |
    main | informal | sticks up for workers
    correct | paraphrase | bargains with bosses for its members wages and safety and can call a walkout
    wrong | misconception | helps countries trade
    contradictory | reversal | represents the bosses against the workers
    main | typo | gets you beter pay and rights at your job
    partial | extra_only | strikes
    wrong | sibling | finds you a job
    partial | vague | helps people
    wrong | misconception | were you swap things
    main | terse | protects employees rights
- question: "What is the welfare state?"
  answer: "A system in which the government uses taxes to support people in need, through benefits, pensions and health care."
  answers: |
    main | informal | government looks after poor and sick people
    correct | paraphrase | tax money pays for things like the nhs and benefits for those who need them
    wrong | misconception | a state in america
    main | typo | you get help from the goverment if you loose your job
    contradictory | antonym | everyone has to look after themselves
    partial | vague | being healthy and well
    wrong | sibling | charities giving out food
    partial | extra_only | pensions
    main | terse | state safety net
    wrong | near_word | how well you are feeling
- question: "What was the United Nations set up to do?"
  answer: "Founded in 1945, after the Second World War, its main purpose is to keep peace between countries."
  answers: |
    main | terse | stop wars
    correct | paraphrase | make sure nations dont fight again after ww2
    main | typo | world piece
    partial | extra_only | it was set up in 1945
    wrong | sibling | let european countrys trade with the same money
    wrong | misconception | make all the countries into one big country
    contradictory | antonym | start a war on germany
    partial | vague | help the world
    main | informal | get countries to talk about problems instead of fighting
    wrong | sibling | run the world cup
- question: "What does it mean to veto a decision?"
  answer: "To block it"
  answers: |
    correct | terse | stop it
    correct | typo | regect it so it cant happen
    correct | paraphrase | use your power to say no
    main | example | like when russia says no in the UN and the whole thing gets cancelled
    contradictory | antonym | aprove it
    wrong | near_word | vote on it
    partial | vague | disagree
    wrong | sibling | not vote either way
    wrong | sibling | delay it till next week
    contradictory | antonym | force it through
- question: "What are economic sanctions?"
  answer: "Penalties, such as trade bans, imposed on a country to make it change its behaviour without using force."
  answers: |
    main | informal | punishing a country by not trading with it
    correct | paraphrase | cutting off business with a nation to pressure it instead of going to war
    wrong | sibling | detentions
    contradictory | antonym | giving a country money to help it
    main | typo | stoping buying there stuff
    partial | vague | punishments
    wrong | sibling | invading a country to make it change its behaviour
    wrong | near_word | safe places for animals
    main | example | freezing russias money and refusing its oil so it stops
    partial | vague | to do with money and countries
- question: "Who is an asylum seeker?"
  answer: "Someone who has fled their country and applied for protection in another, and is waiting for a decision."
  answers: |
    main | informal | a person asking to stay in another country because theirs isnt safe
    correct | paraphrase | escaped home and has asked to be a refugee but not had an answer yet
    wrong | misconception | somone looking for a mental hospital
    wrong | sibling | someone who moves for a better job
    main | typo | runs away from danger and asks for safty abroad
    partial | vague | someone from another country
    wrong | misconception | a criminal hiding from the police
    partial | extra_only | someone waiting
    contradictory | antonym | someone who has been sent back home because its safe
    main | terse | applicant for refugee status
- question: "You buy a kettle and it does not work when you get it home. What are you entitled to under consumer law?"
  answer: "A full refund (if you return it within 30 days), or a repair or replacement."
  answers: |
    main | terse | money back
    main | typo | a refund
    correct | paraphrase | they have to give you your cash back, fix it or swap it
    main | informal | a new one
    contradictory | negation | nothing its your problem now
    contradictory | wrong_detail | only a voucher
    partial | vague | take it back
    wrong | misconception | free stuff for a year
    wrong | on_topic | a cup of tea
    contradictory | number | half your money back
- question: "How does proportional representation share out seats?"
  answer: "Each party gets a share of seats that matches its share of the vote."
  answers: |
    correct | example | 30% of votes gets you 30% of the mps
    correct | paraphrase | in line with how many people voted for each party
    main | terse | by vote percentage
    contradictory | sibling | whoever comes first in each area wins the seat
    contradictory | misconception | every party gets the same amount
    main | typo | more votes = more seets, it matches
    partial | vague | fairly
    wrong | echo | proportionally
    wrong | misconception | by how big the people are
    wrong | wrong_detail | each party gets seats to match how much money it raised
