# Model-written and model-labelled.
- question: "Why did people move to towns during the Industrial Revolution?"
  answer: "Machines meant fewer workers were needed on farms, and the new factories offered jobs."
  answers: |
    main | terse | for work
    correct | paraphrase | farm jobs were disappearing and the mills were hiring
    main | typo | to get a job in a factry
    wrong | misconception | towns were cleener and healthier
    partial | vague | for a better life
    contradictory | reversal | factories were closing and the farms needed more workers
    wrong | on_topic | to go shoping
    main | informal | thats where all the factories were so you could earn money there
    wrong | echo | lots of people moved from the country to the town
    correct | typo | masheens took there farm jobs so they went to work in factorys
- question: "Why did the Luddites smash machines?"
  answer: "They were skilled textile workers who feared that the machines would take their jobs and drive down wages."
  answers: |
    main | informal | the machines were replacing them
    correct | paraphrase | weavers thought theyd be out of work or paid less because of them
    wrong | misconception | they thought machines were evil spirrits
    main | typo | they didnt wont to loose there jobs
    partial | vague | they were angry
    contradictory | antonym | machines were making too many jobs for them
    wrong | on_topic | to sell the metel
    partial | extra_only | they were skilled textile workers
    wrong | sibling | because they wanted the vote
    main | terse | unemployment
- question: "How did John Snow stop the cholera outbreak in Soho in 1854?"
  answer: "He mapped the deaths, traced them to the Broad Street water pump and had its handle removed."
  answers: |
    main | terse | took the pump handle off
    correct | paraphrase | plotted where people died, saw it was round one pump and shut it down
    main | typo | stoped people using the dirty water pump
    partial | extra_only | he drew a map of were people died
    wrong | misconception | invented a vacine
    wrong | sibling | built sewers all over london
    contradictory | antonym | told everyone to drink from the broad street pump
    partial | vague | he did something with water
    wrong | junk | winter is coming
    wrong | misconception | he got rid of the bad smells that were causing it
- question: "What was a rotten borough?"
  answer: "A constituency with hardly any voters that still elected MPs, e.g. Old Sarum."
  answers: |
    correct | paraphrase | a place where almost no one lived but it got a seat in parliament
    wrong | misconception | a realy dirty part of town
    main | informal | tiny village with its own MP
    contradictory | antonym | a big city with lots of voters and no MP
    partial | extra_only | old sarum
    main | typo | only a few peple voted there so it was easy to fix the election
    partial | vague | somewhere unfair
    wrong | near_word | a hole rabits have left
    correct | typo | barely any voters but still has mps
    wrong | on_topic | a town where all the food went off
- question: "How did the suffragettes' methods differ from those of the suffragists?"
  answer: "Suffragists campaigned peacefully and legally (petitions, marches); suffragettes used militant tactics such as smashing windows and arson."
  answers: |
    main | terse | they were violent
    contradictory | reversal | suffragettes were peaceful, suffragists were violent
    correct | paraphrase | gettes broke the law and damaged things, gists stuck to calm protest
    main | typo | more agressive and extream
    wrong | on_topic | they both wanted votes for wimen
    wrong | misconception | suffragists were men
    partial | vague | they protested in a different way
    main | example | suffragettes set fire to postboxes and the other ones just wrote letters
    contradictory | antonym | they were more peacefull
    wrong | misconception | suffragettes wanted the vote and suffragists didnt
- question: "What did the 'Cat and Mouse' Act of 1913 allow?"
  answer: "Suffragettes on hunger strike could be released from prison and re-arrested once they had recovered."
  answers: |
    correct | paraphrase | let starving women out till they got better then locked them up again
    main | informal | send them home when ill and bring them back after
    partial | incomplete | they could be let out of prison
    wrong | sibling | force feeding
    wrong | misconception | pets in prision
    main | typo | relese hunger strikers then arest them agen
    contradictory | negation | hunger strikers were freed for good and couldnt be rearrested
    wrong | sibling | women over 30 to vote
    partial | vague | something to do with hunger strikes
    wrong | on_topic | police to chase the suffragettes
- question: "What is imperialism?"
  answer: "A policy of building an empire by taking control of other countries."
  answers: |
    correct | paraphrase | taking over other lands to rule them
    correct | terse | empire building
    main | typo | wanting lots of colenies
    main | example | like britain going and ruling india and loads of africa
    wrong | sibling | being realy proud of your country
    wrong | sibling | building up a big army
    wrong | near_word | measuring in feet and inches
    contradictory | antonym | giving other countries their independence
    partial | vague | wanting power
    wrong | sibling | making deals with other countries to protect each other
- question: "What event triggered the First World War?"
  answer: "The assassination of Archduke Franz Ferdinand of Austria-Hungary in Sarajevo by a Bosnian Serb, Gavrilo Princip, in June 1914."
  answers: |
    main | terse | franz ferdinand got shot
    main | typo | the arch duck was asasinated
    correct | paraphrase | princip killed the heir to austria in sarajevo
    contradictory | reversal | franz ferdinand shot gavrilo princip
    wrong | sibling | hitler invaded poland
    partial | vague | somone got killed
    partial | extra_only | it was in sarajevo in june 1914
    wrong | sibling | pearl harber
    main | informal | a serbian guy murdered an austrian prince in his car
    wrong | on_topic | militarism and alliances
- question: "How did the alliance system turn a local quarrel into a world war?"
  answer: "Countries had promised to defend each other, so when one was attacked its allies were all dragged in."
  answers: |
    correct | paraphrase | they had deals to back each other up so one fight pulled everybody in
    main | informal | everyone had to help their friends
    main | terse | chain reaction of allies joining
    partial | vague | there were two sides
    contradictory | negation | countrys promised not to get involved if there friend was attacked
    wrong | echo | it made a small argument into a big war
    wrong | on_topic | they had lots of wepons and battleships
    main | typo | rusia backed serbia so germany backed austria and then france joind
    partial | extra_only | triple entente and triple alliance
    contradictory | antonym | it kept everyone out
- question: "What was no man's land?"
  answer: "The ground between the two sides' front-line trenches, which neither controlled. It was full of craters and barbed wire."
  answers: |
    main | informal | the bit between the trenches
    correct | paraphrase | gap separating the armies that didnt belong to either
    wrong | misconception | were only women could go
    partial | extra_only | muddy with barbed wire and shell holes
    main | typo | the midle inbetween us and the germans
    contradictory | wrong_detail | the safe ground behind your own trenches
    wrong | sibling | the hole where the soldiers slept
    partial | vague | a dangerus place
    main | terse | area between enemy lines
    wrong | misconception | a desert island
- question: "What caused trench foot?"
  answer: "Standing for long periods in cold water and mud."
  answers: |
    main | terse | wet feet
    correct | paraphrase | being in freezing puddles for days
    main | typo | there socks and boots were allways soggy
    wrong | misconception | rat bites
    wrong | on_topic | geting shot in the foot
    contradictory | antonym | standing for long periods on hot dry ground
    partial | vague | bad conditions
    partial | incomplete | standing up for a long time
    wrong | on_topic | your foot swells up and goes black and might be amputated
    correct | typo | stud in cold muddy warter to long
- question: "What is conscription?"
  answer: "Compulsory military service"
  answers: |
    correct | paraphrase | being forced to join the army
    correct | typo | you have to go and fite by law
    correct | technical | the draft
    main | informal | when the government sends you a letter and makes you go to war
    contradictory | antonym | volunteering for the army
    partial | vague | joining the army
    wrong | near_word | medecine from the doctor
    wrong | sibling | refusing to fight
    wrong | sibling | posters telling you to sign up
    contradictory | negation | military service that you dont have to do
- question: "What was a conscientious objector?"
  answer: "A man who refused to fight because of his moral or religious beliefs."
  answers: |
    correct | paraphrase | wouldnt go to war as he thought killing is wrong
    main | terse | refused to fight
    main | typo | a pasifist
    wrong | misconception | someone to ill to fight
    wrong | sibling | a soldier who ran away from the battle
    contradictory | antonym | a man who chose to fight because of his religious beliefs
    partial | vague | someone who objects to things
    correct | typo | sed no to the army becos of his faith
    partial | extra_only | they got given white feathers
    wrong | near_word | a person who works very carefuly
- question: "What is an armistice?"
  answer: "An agreement to stop fighting, such as the one on 11 November 1918."
  answers: |
    correct | terse | ceasefire
    correct | paraphrase | both sides say theyll put down their weapons
    main | typo | a truse
    main | informal | when the war stops
    partial | extra_only | 11th november
    contradictory | antonym | an agreement to start fighting
    wrong | near_word | were they keep the wepons
    wrong | on_topic | wearing a poppy
    partial | vague | an agreement
    wrong | sibling | an agreement to fight on the same side
- question: "What were reparations?"
  answer: "Payments Germany had to make to the Allies for war damage, fixed at £6.6 billion in 1921."
  answers: |
    main | informal | money germany had to pay
    correct | paraphrase | compensation from the germans to the winners for what got destroyed
    contradictory | reversal | money the allies paid germany for damage
    main | typo | a big fine for the war
    wrong | near_word | getting ready for war
    partial | vague | money
    wrong | sibling | germany had to take the blame for starting it
    wrong | near_word | fixing the tanks
    partial | extra_only | 6.6 billion
    main | paraphrase | when the loser has to cover the cost of all the stuff they wrecked
- question: "Give one reason why the League of Nations was weak."
  answer: "It had no army of its own / the USA never joined / decisions had to be unanimous."
  answers: |
    correct | terse | no troops
    correct | typo | amarica wasnt in it
    correct | paraphrase | every member had to agree before it could do anything
    main | informal | couldnt force anyone to do what it said because it had nobody to send in
    contradictory | wrong_detail | britain never joined
    contradictory | antonym | its army was to big
    partial | vague | some things about it didnt work
    wrong | echo | it wasnt strong
    wrong | on_topic | it was based in switzerland
    contradictory | antonym | the USA was in charge of it
- question: "What caused hyperinflation in Germany in 1923?"
  answer: "The government printed huge amounts of money to pay striking workers in the Ruhr and its debts, so the mark became worthless."
  answers: |
    main | terse | printing money
    correct | paraphrase | they kept making more notes to pay the strikers and what they owed until it had no value
    wrong | sibling | the wall street crash
    main | typo | they made way to much cash
    partial | extra_only | workers were on strike
    contradictory | antonym | the goverment stopped printing money
    wrong | on_topic | people took wages home in wheelbarrows
    wrong | echo | prices went up realy fast
    wrong | misconception | hitler spent it all
    partial | vague | the government made bad decisions about money
- question: "How did the Great Depression help the Nazis?"
  answer: "Six million Germans were unemployed. Desperate people lost faith in the government and voted for Hitler, who promised work and bread."
  answers: |
    main | informal | he promised jobs to people who had none
    correct | paraphrase | millions out of work gave up on weimar and backed hitler as he said he'd feed and employ them
    main | typo | peple were desprate so they voted for extreem partys
    partial | extra_only | 6 million unemployed
    wrong | misconception | everyone was sad so hitler cheered them up
    contradictory | antonym | people had plenty of jobs and trusted the government
    partial | vague | it made them more popular
    wrong | on_topic | the nazis made money on the stock markit
    contradictory | reversal | people blamed hitler for it and stopped voting for him
    main | terse | poverty won them votes
- question: "What did the Enabling Act let Hitler do?"
  answer: "Make laws without the Reichstag for four years, in effect making him a dictator."
  answers: |
    main | terse | be a dictator
    correct | paraphrase | pass any law he liked without parliament voting, so he had total power
    main | typo | make laws on his one
    contradictory | antonym | make laws only if the reichstag agreed
    wrong | sibling | become chanceller
    partial | vague | do more things
    wrong | on_topic | invade poland
    partial | extra_only | for four years
    main | informal | he didnt have to ask anyone any more before he changed the rules
    wrong | misconception | help disabled people
- question: "What is propaganda?"
  answer: "One-sided or misleading information spread to influence what people think, e.g. through posters, film and radio."
  answers: |
    correct | paraphrase | biased messages meant to persuade the public
    main | informal | stuff that brainwashes you
    main | typo | posters to make you beleive somthing
    partial | extra_only | posters and radio
    contradictory | antonym | fair and balanced information
    wrong | sibling | blocking things so people cant read them
    partial | vague | information
    wrong | junk | a proper goose
    main | example | when the government only tells you the good bits so you support the war
    wrong | sibling | secret police
- question: "What was appeasement?"
  answer: "Britain and France's policy in the 1930s of giving Hitler what he wanted in the hope of avoiding war."
  answers: |
    correct | paraphrase | letting hitler have his way so there wouldnt be fighting
    main | terse | giving in to hitler
    contradictory | antonym | standing up to hitler
    main | typo | keeping germany happy so no war
    partial | vague | trying to get peace
    contradictory | reversal | hitler giving britain and france what they wanted
    wrong | sibling | the treaty at the end of ww1
    main | example | chamberlain let him take the sudetenland and hoped he would stop there
    wrong | near_word | when you apeal in court
    partial | extra_only | a british policy in the 1930s
- question: "Why did Britain declare war on Germany in September 1939?"
  answer: "Germany invaded Poland, which Britain had promised to protect."
  answers: |
    main | terse | poland got invaded
    correct | paraphrase | we said we'd defend the poles and hitler attacked them
    contradictory | wrong_detail | germany invaded belgium which britain had promised to protect
    main | typo | hitler went into poleand and wudnt leave
    contradictory | reversal | poland invaded germany
    wrong | misconception | to stop the holocaust
    partial | vague | hitler was taking over places
    wrong | misconception | they bombed londen
    wrong | sibling | franz ferdinand was shot
    partial | vague | poland
- question: "What was Blitzkrieg?"
  answer: "'Lightning war': a fast surprise attack using tanks and aircraft together to break through enemy lines."
  answers: |
    main | terse | lightning war
    correct | paraphrase | hitting really quickly with planes and panzers to punch through before they're ready
    wrong | near_word | the bombing of london
    main | typo | a realy quick suprise atack
    contradictory | antonym | a slow war of wearing the enemy down in trenches
    partial | vague | a german tactic
    partial | extra_only | tanks
    wrong | sibling | the german air force
    main | informal | germans rushing in super fast with everything at once
    wrong | misconception | a thunder storm
- question: "How did radar help the RAF in the Battle of Britain?"
  answer: "It gave early warning of German raids, so fighters could be sent to the right place in time."
  answers: |
    main | informal | they knew when planes were coming
    correct | paraphrase | spotted the luftwaffe far off so spitfires could get up and meet them
    main | typo | it detecs enemy aircraft
    wrong | misconception | it shot the planes down
    contradictory | reversal | it warned the germans that the raf were coming
    wrong | sibling | it cracked the german codes
    partial | vague | it gave them infomation
    wrong | misconception | made there planes invisible
    main | terse | early warning
    wrong | wrong_detail | it found submarines under the sea
- question: "What happened at Dunkirk in 1940?"
  answer: "Over 300,000 trapped British and French troops were evacuated from the beaches by the navy and small civilian boats."
  answers: |
    main | informal | soldiers got rescued
    correct | paraphrase | loads of stranded allied men were taken off the beach by warships and little boats
    wrong | sibling | the allies landed on the beaches to free france
    main | typo | the army escaped back to england on botes
    contradictory | reversal | german troops were rescued from the beaches
    partial | vague | there was soldiers on a beach
    wrong | sibling | childeren were evacuated to the countryside
    contradictory | wrong_detail | the whole british army was killed
    partial | extra_only | small boats
    main | terse | troop evacuation
- question: "What does 'antisemitism' mean?"
  answer: "Hatred of or prejudice against Jews"
  answers: |
    correct | paraphrase | being racist to jewish people
    correct | typo | discrimanating agenst jews
    main | informal | not liking jews
    main | example | like when the nazis banned jewish people from jobs just for being jewish
    partial | vague | racism
    partial | vague | hating a group of people
    wrong | wrong_detail | prejudice against muslims
    contradictory | antonym | supporting jewish people
    wrong | near_word | somthing that kills germs
    wrong | sibling | being against the nazis
- question: "Why was the Cold War called 'cold'?"
  answer: "The USA and the USSR never fought each other directly, although they competed through threats, spying and proxy wars."
  answers: |
    main | terse | no actual fighting
    wrong | misconception | russia is freezing
    correct | paraphrase | the two superpowers only threatened and spied and backed other wars, they didnt battle face to face
    main | typo | they never atacked eachother
    partial | extra_only | there was spying
    wrong | misconception | it happend in winter
    contradictory | antonym | the usa and ussr fought each other directly
    partial | vague | they didnt like each other
    main | informal | it was more like a really long argument than a proper war with shooting
    wrong | on_topic | nuclear bombs
- question: "What was the Iron Curtain?"
  answer: "Churchill's name for the division between communist Eastern Europe and the democratic West."
  answers: |
    main | informal | the split between east and west europe
    correct | paraphrase | imaginary line separating the soviet side of europe from the free side
    wrong | misconception | a big metal curtin
    contradictory | reversal | border between the communist west and the democratic east
    partial | extra_only | something churchill said
    main | typo | the boarder between comunist and capitalist countrys
    wrong | wrong_detail | the division between north and south korea
    partial | vague | a line
    wrong | sibling | margaret thatchers nickname
    wrong | sibling | a shield against missiles
- question: "Explain 'mutually assured destruction'."
  answer: "If either superpower used nuclear weapons the other would retaliate and both would be wiped out, so neither dared to attack."
  answers: |
    main | informal | if you nuke us we nuke you
    correct | paraphrase | both would be destroyed in a nuclear war so no one starts one
    main | typo | evryone dies if one side fires
    partial | vague | lots of distruction from bombs
    wrong | misconception | both sides agreed to destroy there weapons
    contradictory | antonym | whoever fired first would win and survive
    partial | extra_only | nuclear weapons
    wrong | echo | destruction that is mutual and assured
    main | paraphrase | having enough bombs to finish each other off stops either one from using them
    wrong | sibling | racing to get to the moon
- question: "How did Stalin respond in 1948 when the Western allies introduced a new currency, and how did they answer him?"
  answer: "He blockaded West Berlin by land; they flew in supplies (the Berlin Airlift)."
  answers: |
    correct | paraphrase | shut the roads and railways to berlin so they brought food by plane
    correct | terse | blockade then airlift
    partial | one_of_two | he cut off all the roads into west berlin
    partial | one_of_two | they flew stuff in
    contradictory | reversal | they blocked berlin and stalin flew in supplies
    wrong | sibling | he built the berlin wall and they knocked it down
    main | typo | he closed it of and they used plains
    wrong | on_topic | he was angry and made his own money
    contradictory | wrong_detail | he blockaded berlin and they bombed moscow
    main | informal | blocked the city, they went over the top by air
- question: "What was the domino theory?"
  answer: "The fear that if one country became communist, its neighbours would follow one after another. It was used to justify the war in Vietnam."
  answers: |
    correct | paraphrase | one place goes communist then the next and the next
    main | terse | communism would spread
    wrong | misconception | if you push one domino they all fall
    main | typo | if vietnam fell the rest of asia wud to
    partial | extra_only | the reason for the vietnam war
    contradictory | antonym | if one country went communist its neighbours would be put off it
    wrong | wrong_detail | if one country got nuclear bombs it would use them
    partial | vague | countries copy each other
    wrong | junk | pizza
    correct | typo | comunism passes from one cuntry to the ones next door
- question: "What did the Bolsheviks promise the Russian people in 1917?"
  answer: "Peace, land and bread"
  answers: |
    correct | reorder | bread peace land
    correct | paraphrase | to end the war, give peasants fields and feed everyone
    correct | typo | piece, land and bred
    main | informal | no more war and food and farms
    partial | incomplete | food
    wrong | sibling | liberty equality fraternity
    contradictory | antonym | to carry on the war
    wrong | sibling | to bring back the tsar
    partial | vague | a better life
    wrong | wrong_detail | money, cars and houses
- question: "What was collectivisation under Stalin?"
  answer: "Peasants were forced to merge their small farms into large state-controlled ones."
  answers: |
    main | informal | joining farms together
    correct | paraphrase | the government made peasants give up their plots and work on one big farm it ran
    contradictory | reversal | spliting big state farms into small private ones
    main | typo | the state took over all the farms
    partial | vague | somthing to do with farming
    wrong | near_word | collecting taxes
    wrong | sibling | targets for factories every five years
    wrong | sibling | killing anyone who was against him
    main | paraphrase | everyone in the village had to share their land and animals and hand over the crop
    partial | extra_only | peasants were forced
- question: "What was apartheid?"
  answer: "The system of racial segregation in South Africa (1948 to the early 1990s), which kept power with the white minority."
  answers: |
    main | informal | black and white people kept separate
    correct | paraphrase | south african laws splitting up races so whites stayed in charge
    main | typo | segragation in south africa
    partial | vague | racism
    partial | extra_only | it was in south africa till the 90s
    contradictory | antonym | equal rights for all races in south africa
    wrong | near_word | a block of flats
    wrong | sibling | nelson mandelas party
    contradictory | reversal | a system that kept power with the black majority
    main | example | different races had to use different schools beaches and toilets by law
- question: "In 1930 Gandhi walked 240 miles to the sea and picked up a lump of salt. Why?"
  answer: "To protest peacefully against British rule by breaking the law that taxed salt and stopped Indians from making their own."
  answers: |
    main | terse | against the salt tax
    correct | paraphrase | non violent way of defying the british who banned indians collecting it and charged them for it
    wrong | misconception | he needed it for his food
    main | typo | to protest agenst the british
    partial | vague | to make a point
    contradictory | antonym | to show he supported the british salt law
    wrong | on_topic | for excercise and to pray
    main | informal | it was illegal and he wanted to show britain cant tell them what to do
    contradictory | wrong_detail | to protest against french rule
    wrong | echo | because he walked to the sea to get salt
- question: "What was the Partition of India?"
  answer: "The division of British India in 1947 into two independent states, mainly Hindu India and mainly Muslim Pakistan."
  answers: |
    main | informal | splitting it into india and pakistan
    correct | paraphrase | in 1947 it was cut in two, one for muslims and one mostly for hindus
    contradictory | reversal | split into muslim india and hindu pakistan
    wrong | near_word | a list of signitures
    main | typo | the cuntry got devided by religion
    partial | extra_only | it happened in 1947 when they got independent
    contradictory | wrong_detail | dividing it into india and china
    contradictory | antonym | joining india and pakistan together
    wrong | sibling | when britain took over india
    partial | vague | a big change to the map
- question: "Why did many people from the Caribbean come to Britain after 1948?"
  answer: "Britain had a labour shortage after the war and invited them to fill jobs, e.g. in the NHS and on the buses."
  answers: |
    main | terse | for jobs
    correct | paraphrase | the uk asked them to come because it didnt have enough workers
    main | typo | to help rebild after the war
    wrong | misconception | they were brought as slaves
    partial | extra_only | the nhs
    wrong | on_topic | they came on the windrush
    contradictory | antonym | britain had too many workers
    wrong | on_topic | nicer wether
    main | informal | they were needed to be nurses and bus drivers and stuff
    partial | vague | they thought it would be good
- question: "What was new about the NHS in 1948?"
  answer: "Health care became free at the point of use for everyone, paid for through taxes."
  answers: |
    main | terse | it was free
    correct | paraphrase | anybody could see a doctor without paying because tax covered it
    main | typo | you didnt have to pay for hospitle
    contradictory | antonym | you had to pay the docter each visit
    contradictory | wrong_detail | it was free but only for soldiers
    partial | vague | it helped ill people
    wrong | misconception | it was the first ever hospital
    partial | extra_only | taxes
    wrong | on_topic | they had ambulences and new medicines
    main | informal | poor people could finally get treated the same as rich people without a bill
- question: "What caused the Great Famine in Ireland in the 1840s?"
  answer: "Blight destroyed the potato crop, on which the poor depended. The British government's response was inadequate and food was still exported."
  answers: |
    main | terse | potato blight
    main | typo | the potatos all went rotton
    correct | paraphrase | a disease killed the spuds that poor people lived on and britain did little and kept shipping food out
    wrong | misconception | a drout
    wrong | echo | there was no food
    contradictory | wrong_detail | blight destroyed the wheat crop
    partial | vague | potatoes
    wrong | on_topic | a million people went to america
    wrong | misconception | they ate too many potatoes and got poisoned
    main | informal | the one crop everybody ate got a disease so they had nothing else
