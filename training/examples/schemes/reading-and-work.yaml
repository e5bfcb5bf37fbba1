# Model-written and model-labelled.
- question: "Read: \"Mara checked the clock again. She had read the same line of her notes five times. When the door opened she jumped, and her cards slid to the floor. 'I'm fine,' she whispered, wiping her palms on her skirt.\" Give three details that show Mara is nervous."
  marks: 3
  points:
    - "She keeps checking the clock."
    - "She cannot concentrate on her notes."
    - "She jumps when the door opens."
    - "She drops her cards."
    - "She speaks in a whisper."
    - "Her palms are sweaty."
  answers: |
    ------ | echo | Mara is nervous and the writer shows this by using lots of details which make the reader feel how nervous she is and want to read on.
    +----- | repeat | she looks at the clock, it says again so shes done it before, she is watching the time
    -++--+ | paraphrase | nothing shes reading is going in, the door startles her and she has to dry her hands
    ------ | on_topic | She is probably about to do a speech or a exam. I get nervous when I have to do that too so I can relate to her.
    ---++- | typo | her cards fall on the flor and she can only wisper
    ------ | keywords | the clock, the door, her skirt
    --+-x- | mixed | She shouts loudly that shes fine and she jumps at the door.
    -----+ | long | In this extract the writer presents Mara as a very nervous character. This is shown in the quote "wiping her palms on her skirt" which suggests that she is sweating, and people sweat when they are worried about something. The word wiping is a verb. This makes the reader feel sorry for her and wonder what is going to happen next. The writer also uses short sentences and speech marks and it is written in third person. Overall the writer has been very successful in showing that she is nervous and it creates a tense atmosphere throughout the whole of the extract.
- question: "Read: \"The old pier closed in May. Storms had cracked its legs, visitor numbers had halved since the new shopping centre opened, and the council could not afford the insurance. Its café, famous for doughnuts, has moved to the high street.\" Give two reasons why the pier closed."
  marks: 2
  points:
    - "Storms had damaged its supports."
    - "Fewer people were visiting."
    - "The council could not pay for insurance."
  answers: |
    --- | on_topic | It closed in May and the cafe moved to the high street where it is famous for its doughnuts.
    +-- | incomplete | bad weather broke the legs and it was old
    -++ | paraphrase | only half as many people came and insuring it cost to much
    --- | vague | because of the council and because there was problems with it so it couldnt stay open
    +x- | mixed | It got too crowded with double the visitors and the storms cracked it.
    -+- | repeat | people went to the shopping centre instead, and the number of visitors dropped
    +-+ | typo | storm damige, councel had no money for the insurence
    --- | wrong_detail | The doughnuts were too expensive and the shopping centre had been cracked by a storm.
- question: "Read: \"Grandad never said much. But he was at every match, in the rain, at the same corner flag. He mended my boots at night and left them by the stairs. When I was dropped from the team he drove the long way home and bought chips. After he died we found every match report in a tin.\" Give three ways Grandad showed that he cared."
  marks: 3
  points:
    - "He came to every match, whatever the weather."
    - "He repaired the narrator's boots."
    - "He comforted the narrator after being dropped (the long drive, the chips)."
    - "He kept all the match reports."
  answers: |
    ---- | vague | He showed he cared by his actions and not his words, he was always doing nice things and he obviously loved his grandchild very much.
    +--- | repeat | he went to all the games, he stood in the rain, he was always by the corner flag
    -+++ | paraphrase | fixed the football boots, got chips to cheer them up when they werent picked, saved the write ups
    ---- | on_topic | Grandad never said much and then he died which is sad. The story is about football and family.
    -x-+ | mixed | He wouldnt mend the boots so he bought new ones, and he kept the reports in a tin.
    ++-- | typo | he never mised a match and he mendid the boots
    ---- | wrong_detail | he told them he loved them all the time and he was the coach of the team
    --+- | incomplete | When the kid got kicked off the team he took them for chips. He also had a tin and some stairs.
- question: "Read: \"Honeybees live in colonies of thousands and store honey to last the winter. Bumblebee nests hold a few hundred, and only the queen survives the cold. A honeybee dies after stinging a person; a bumblebee can sting again. Both feed on nectar and pollen.\" Give two differences between honeybees and bumblebees."
  marks: 2
  points:
    - "Honeybee colonies are much larger."
    - "A honeybee colony lives through winter, but only the bumblebee queen does."
    - "A honeybee can sting only once, but a bumblebee can sting repeatedly."
  answers: |
    --- | on_topic | They both feed on nectar and pollen and they are both kinds of bee that can sting.
    +-- | incomplete | there is thousands of honeybees together but only hundreds of bumblebees, and bumblebees are cuter
    -++ | paraphrase | Bumblebees all die off in the cold apart from the queen while honeybees get through on their stores. Stinging kills a honeybee but not a bumblebee.
    x-x | reversal | bumblebees have the bigger nests and they die when they sting, honeybees dont
    --- | vague | One difference is the size of there colonies and another is what happens in winter.
    +-+ | typo | honey bees live in biger groups and only get one sting, bumbles get more
    --+ | repeat | A honeybee dies when it stings. A bumblebee doesnt die when it stings.
    --- | echo | honeybees are different to bumblebees in the article because it tells you facts about each one that are not the same
- question: "Describe three techniques a writer can use to make a speech persuasive, with the effect of each."
  marks: 3
  points:
    - "Rhetorical questions make the audience think"
    - "Repetition makes an idea stick"
    - "Lists of three sound complete and memorable"
    - "Facts and statistics make the case credible"
    - "Emotive language stirs feelings"
    - "Addressing the audience as 'you' or 'we' involves them"
    - "A personal story makes the issue real"
    - "Quoting an expert adds authority"
  answers: |
    -------- | keywords | AFOREST - alliteration, facts, opinions, rhetorical questions, emotive language, statistics, triples
    +------- | incomplete | Ask a question that doesnt need a answer so people start thinking about it themselves. Use paragraphs. Use full stops.
    -+-++--- | paraphrase | say your key phrase over and over so they remember it, put in percentages so they believe you, use words like helpless and suffering so they feel sorry
    -------- | vague | A writer can use lots of language techniques to persuade and these have a big effect on the audience because it makes them persuaded and want to listen more.
    -----++- | typo | saying you makes them feel its about them personaly and a anicdote from your life shows it realy happens
    -------- | muddled | rhetorical statistics are when you repeat a emotive and this gives the effect of three on the expert
    -------+ | incomplete | if you say a top doctor agrees then it sounds more trustworthy, also stand up straight
    --++---- | paraphrase | Rule of three because things in threes are catchy. Real numbers as proof so it seems true.
- question: "Describe three ways in which Scrooge changes by the end of A Christmas Carol."
  marks: 3
  points:
    - "He becomes generous, giving money to charity."
    - "He raises Bob Cratchit's pay."
    - "He sends the Cratchits a turkey."
    - "He becomes a second father to Tiny Tim."
    - "He accepts his nephew's invitation and rejoins his family."
    - "He celebrates Christmas instead of scorning it."
    - "He becomes cheerful and friendly to people in the street."
  answers: |
    ------- | on_topic | Scrooge is visited by Marley and then three ghosts, past present and yet to come. Dickens wrote it in 1843 to show how bad things were for the poor.
    ------- | vague | At the start he is one sort of person but by the end he has completely changed and is totally different, this shows redemption.
    -++-+-- | paraphrase | gives his clerk a pay rise, buys the massive prize bird for Bobs family, and turns up at Freds for dinner
    -----+- | repeat | he loves christmas now, he stops saying humbug about it, he keeps christmas every year
    +-----+ | typo | he donates loads to the charaty men and gos round smileing and saying good morning to evryone
    -x-+--- | mixed | He sacks Bob for being late but he is like a dad to Tiny Tim.
    ------- | on_topic | he is described as solitary as an oyster and hard and sharp as flint and he wont let Bob have any coal
    --+---- | long | Dickens presents Scrooge as a character who goes on a journey. In stave one he is a miser and nobody likes him, even dogs pull there owners away. The ghosts show him his old school and Belle and then his own grave which really frightens him. When he wakes up he finds out he has not missed it and he gets a boy to go and buy the biggest turkey in the shop and take it to the Cratchits house. This shows the reader that anybody can change. A Victorian reader would be shocked by this because of the Poor Law and the workhouses.
- question: "Explain two reasons why Macbeth decides to kill Duncan."
  marks: 2
  points:
    - "The witches predict that he will be king."
    - "He is ambitious for power."
    - "Lady Macbeth persuades him, questioning his manhood."
    - "Duncan names Malcolm as his heir."
    - "Duncan's stay at his castle gives him the chance."
  answers: |
    ----- | on_topic | He stabs Duncan in his sleep and afterwards he feels so guilty that he cant say amen, then he has Banquo killed and sees his ghost.
    --+-- | repeat | his wife talks him in to it, she calls him a coward and says hes not a real man
    ++--- | paraphrase | three weird sisters tell him hes going to get the crown and deep down he badly wants to be on top
    ----- | misconception | Duncan was a cruel king who had murdered Macbeths family so he wanted revenge.
    ---++ | typo | the king picks his son malcom to be next and hes sleeping at macbeths house that night so its easy
    +-x-- | mixed | Lady Macbeth begs him not to do it but the witches prophecy said he would be king.
    ----- | keywords | the witches, Malcolm, the castle
    -+--- | incomplete | Because of his ambition which is his fatal flaw. And because Shakespeare wanted to please King James.
- question: "Read: \"The city is a furnace. Tarmac sighs under the buses, and the towers lean together like tired old men.\" Explain two ways in which the writer suggests the heat."
  marks: 2
  points:
    - "The furnace metaphor suggests fierce, enclosed heat."
    - "The tarmac 'sighs', as if softening or worn out by the heat."
    - "The simile of tired old men suggests that the heat drains energy."
  answers: |
    --- | keywords | The writer uses a metaphor, personification and a simile.
    +-- | incomplete | calling it a furnace makes you think its boiling like being shut in an oven
    -++ | paraphrase | the road is given a human sigh like its fed up of being so hot, and the buildings are like exhausted pensioners showing the sun has sapped everything
    --- | vague | The writer suggests the heat by using good describing words which paint a picture in the readers head and make you feel like your there.
    --- | echo | It says the city is a furnace and it says the towers lean together like tired old men.
    +-+ | typo | a furnice is were you melt metal so its extreamly hot, and like tired old men shows the heat makes evrything weak and droopy
    --- | misconception | the old men are waiting for a bus and they are sighing because it is late
    -+- | incomplete | Sighs suggests the tarmac is going soft and melting. There is also commas.
- question: "Give three things to check when deciding whether a web page is trustworthy."
  marks: 3
  points:
    - "Who wrote it and whether they are qualified"
    - "Which organisation runs the site"
    - "When it was written or updated"
    - "Whether it gives sources for its claims"
    - "Whether other reliable sites agree"
    - "Whether it is trying to sell something or push a view"
    - "Whether it is full of spelling mistakes"
  answers: |
    ------- | vague | check that it is true and reliable and not fake news, because anyone can put anything on the internet these days
    +------ | repeat | who the author is, if the author is a expert, what qualifications the author has
    --+++-- | paraphrase | look at the date, see if it says where it got its facts, and google it to see if other places say the same
    ------- | on_topic | See if it has nice pictures, if it loads quickly and if it has lots of likes.
    -+---++ | typo | is it from somewere like the NHS or a uni, are they just trying to get you to buy stuff, is the speling bad
    --+---- | incomplete | 1. how old the page is 2. how long it is 3. what colour it is
    ------- | sibling | Dont give out your password, dont meet strangers and tell a adult if something upsets you.
    ----++- | paraphrase | Compare it with a couple of other good websites and think about if its one sided on purpose.
- question: "Give three things a candidate should do to prepare for a job interview."
  marks: 3
  points:
    - "Research the company"
    - "Reread the job description"
    - "Practise answers to likely questions"
    - "Prepare questions to ask the employer"
    - "Plan the journey so as to arrive on time"
    - "Choose smart clothes"
    - "Gather certificates or a copy of the CV"
  answers: |
    ------- | echo | They should prepare really well before the interview and make sure they are ready so that they have the best chance of getting the job.
    -----+- | repeat | iron a shirt, polish your shoes and get a suit ready
    +-+-+-- | paraphrase | look up what the business does, get your mum to do a mock interview with you, check the bus times so your not late
    ------- | sibling | shake their hand, make eye contact and dont chew gum while they are talking to you
    ---+--- | incomplete | Think of some questions you want to ask them at the end. Be yourself. Hope for the best.
    -+----+ | typo | go over the advert agen to see wat the job involves and print of your CV to take
    --+---- | incomplete | rehearse what youll say when they ask about your strengths and weaknesses and think positive
    +--+--- | long | Job interviews can be very scary especially if it is your first one, my brother had one at a garden centre and he was sick before it. The employer will be seeing lots of people so you need to stand out from the rest. It is a good idea to go on there website the night before and find out about them, like when they started and what they sell. You should also write down one or two things to ask, but not about the holidays. If you dont get it you shouldnt give up because there will be other jobs and it is all good experience.
- question: "A customer returns angrily with a faulty kettle. Describe three things the shop assistant should do."
  marks: 3
  points:
    - "Listen without interrupting."
    - "Stay calm and polite."
    - "Apologise for the problem."
    - "Ask for proof of purchase."
    - "Offer a refund or replacement."
    - "Call a manager if unable to resolve it."
    - "Record the complaint or report the fault."
  answers: |
    ------- | vague | The assistant should give good customer service and deal with the situation in the right way so the customer is happy and comes back again.
    ----+-- | repeat | give them there money back, or give them a new kettle, or swap it for a different one
    +-++--- | paraphrase | let them get it all off their chest, say your sorry, and ask if they've got the receipt
    ------- | on_topic | Angry customers can leave bad reviews and tell their friends which damages the reputation of the business and lowers profit.
    -x--x-- | antonym | shout back so they know whos boss and tell them no refunds or swaps
    -+---++ | typo | dont loose your temper, get the superviser if you cant sort it, and rite it in the complaints book
    --+---- | incomplete | Say sorry about that. Then make them a cup of tea with it to see.
    ------- | reversal | the customer should calm down and apologise to the assistant for being rude
- question: "Describe three steps in lifting a heavy box safely."
  marks: 3
  points:
    - "Check the weight and the route first"
    - "Stand with feet apart"
    - "Bend the knees"
    - "Keep the back straight"
    - "Get a firm grip"
    - "Hold the load close to the body"
    - "Lift smoothly using the legs"
    - "Avoid twisting"
  answers: |
    -------- | on_topic | Back injuries are one of the biggest reasons for time off work so employers have to give manual handling training by law.
    --++---- | paraphrase | squat down dont stoop and keep your spine in a line
    --xx---- | antonym | Keep your legs locked straight and curve your back over to reach it.
    -------- | vague | lift it carefully using the correct technique and the proper position so you dont hurt yourself
    +----+-+ | typo | test how hevy it is and that nothings in the way, hug it in to your chest, turn with your feet not your waste
    ----+--- | incomplete | 1. walk up to the box 2. get a good tight hold underneath 3. pick it up
    -------- | keywords | knees, back, feet, grip
    -+----+- | paraphrase | Feet shoulder width, then push up steadily with your thigh muscles.
- question: "Describe three things to do for someone who has scalded their arm."
  marks: 3
  points:
    - "Cool the burn under running water."
    - "Keep cooling for about twenty minutes."
    - "Remove rings or watches near the burn."
    - "Cover it loosely with cling film or a clean non-fluffy dressing."
    - "Do not apply creams, butter or ice."
    - "Do not burst blisters."
    - "Get medical help if it is large or deep."
  answers: |
    +------ | incomplete | stick it under the cold tap for a few seconds and tell them not to cry
    ----xx- | misconception | Rub butter on it, put ice on, and pop any blisters so they heal faster.
    ++-+--- | paraphrase | run cool water on it for 20 mins then lay cling film over
    ------- | on_topic | A scald is a burn from hot liquid or steam, it goes red and really hurts. You should keep kettles away from little kids.
    --+---+ | typo | take there braclet and watch of befor it swells and ring 999 if its realy bad
    ------- | vague | do first aid on it straight away and treat the burn properly until its better
    ----++- | paraphrase | Leave the blisters alone and dont put any lotion on.
    +---x-- | mixed | hold it in running cold water and then put lots of toothpaste and cream on
- question: "Describe two things to do on hearing the fire alarm at work."
  marks: 2
  points:
    - "Stop work and leave at once by the nearest exit."
    - "Leave belongings behind."
    - "Use the stairs, not the lift."
    - "Close doors behind you."
    - "Go to the assembly point."
    - "Report to the person taking the register."
    - "Stay outside until told that it is safe."
  answers: |
    ------- | on_topic | Fire alarms should be tested every week and there are different extinguishers for different fires like water, foam and CO2.
    +------ | repeat | get out of the building straight away, go through the closest fire door, dont hang about
    --+-+-- | paraphrase | dont take the elevator and meet at the spot in the car park
    +x----- | mixed | grab your coat and bag and laptop then go out the nearest exit
    ------- | vague | follow the procedure and do what you learnt in the drill
    ---+--+ | typo | shut the doors as you go and dont go back in till the fire briggade say so
    -----+- | incomplete | Make sure the fire marshal ticks your name off. Text your mum.
    --x---- | antonym | take the lift because its the quickest
- question: "Give three ways in which a small café could attract more customers."
  marks: 3
  points:
    - "Advertise on social media"
    - "Hand out leaflets or advertise locally"
    - "Cut prices or run special offers"
    - "Start a loyalty card"
    - "Widen the menu"
    - "Improve the quality of the food or drink"
    - "Open for longer"
    - "Offer delivery or takeaway"
    - "Make the premises more inviting"
    - "Hold events"
  answers: |
    +--------- | repeat | post on instagram, make tiktoks, set up a facebook page
    ---------- | echo | It could attract more customers by getting more people to come in to the cafe which would mean more sales and more profit.
    --+++----- | paraphrase | 2 for 1 on cakes, a stamp card where your 10th coffee is free, add vegan options
    ---------- | on_topic | they could pay the staff less, get a loan from the bank and find a cheaper supplier for the milk
    ------++-+ | typo | stay open in the evnings, go on deliveroo and do a quiz nite
    ---------- | vague | use the marketing mix and have a USP so it is better than its competitors
    --------+- | incomplete | Redecorate with comfy sofas so it looks nice inside. Be a good business. Work hard.
    -+---+---- | long | A small cafe has lots of competition from big chains like Costa who have much more money, so it can be hard for them to survive and many close in the first year. The owner is an entrepreneur which means they take risks. One thing that they could do is put flyers through the doors of all the houses nearby. They could also buy nicer coffee beans and bake the cakes fresh so it all tastes better than before. If they did this then their revenue would go up, and revenue minus costs is profit, so the owner would be happy and could maybe open another.
- question: "A business is short of cash this month. Explain two ways to improve its cash flow."
  marks: 2
  points:
    - "Arrange an overdraft or short-term loan."
    - "Get customers to pay sooner."
    - "Ask suppliers for longer to pay."
    - "Cut or delay spending."
    - "Sell off spare stock."
    - "Sell equipment that is not needed."
    - "Lease equipment instead of buying it."
  answers: |
    ------- | on_topic | Cash flow is the money going in and out of a business, net cash flow is inflows minus outflows and you can do a forecast.
    +------ | repeat | borrow from the bank for a bit or go in to the overdraft
    -++---- | paraphrase | chase up people who owe them and get the supplier to wait 60 days insted of 30
    -xx---- | reversal | Give customers longer to pay and pay the suppliers earlier.
    ------- | echo | it should get more cash flowing in so that it isnt short of cash this month
    ----++- | typo | have a sale to clear out old stock and sell the van they dont use
    ---+--- | incomplete | put off buying the new computers till next year, and become a plc
    ------- | muddled | They could overdraft their debtors into a liquid asset so the outflow breaks even.
- question: "Give three ways, other than raising basic pay, in which an employer can motivate staff."
  marks: 3
  points:
    - "Praise or recognise good work"
    - "Offer chances of promotion"
    - "Provide training"
    - "Give more responsibility or a say in decisions"
    - "Vary their tasks"
    - "Allow flexible hours or home working"
    - "Give perks such as discounts or free meals"
    - "Pay bonuses for meeting targets"
  answers: |
    -------- | echo | put there wages up, give them a higher salary and pay more per hour
    +------- | repeat | say well done, do employee of the month, thank them in front of everyone
    -+--++-- | paraphrase | let them work there way up to manager, rotate jobs so its not boring, let them pick their start times
    -------- | on_topic | Motivated staff work harder and are less likely to leave. Maslow made a pyramid of needs about it.
    --++--+- | typo | send them on corses, ask there opinion on big desicions, free gym membership
    -------- | vague | make them feel motivated and happy so they enjoy coming to work and try there best
    -------+ | incomplete | extra money if they hit their sales target, and shout at the lazy ones
    +-----+- | paraphrase | Staff discount and telling them when they've done a good job.
- question: "Give three signs that an email may be a phishing attempt."
  marks: 3
  points:
    - "The sender's address is not the organisation's real one"
    - "It uses a general greeting instead of your name"
    - "It has spelling or grammar mistakes"
    - "It pressures you to act urgently"
    - "It asks for passwords or bank details"
    - "Its links lead to a different address"
    - "It has an unexpected attachment"
    - "It offers something too good to be true"
  answers: |
    -------- | vague | it looks dodgy and suspicious and you get a feeling that its a scam and not real
    ----+--- | repeat | it wants your pin, it wants your card number and it wants your password
    ++-+---- | paraphrase | comes from something like amaz0n123@gmail, starts dear customer, says your account shuts in 24 hours unless you do it now
    -------- | on_topic | Phishing is a type of social engineering. You should delete it, report it and have antivirus installed.
    --+----+ | typo | its got bad speling and says youve won a iphone wen you never enterd
    -------- | keywords | the address, the greeting, the links
    -----++- | paraphrase | When you hover on the button its some random website, and theres a file attached you never asked for.
    -x+----- | mixed | it uses your proper full name rather than dear user and the grammar is all wrong
- question: "Describe two ways a care worker can protect a resident's dignity when helping them to wash."
  marks: 2
  points:
    - "Close the door or curtains."
    - "Keep the parts not being washed covered."
    - "Ask permission and explain each step."
    - "Let the resident do what they can for themselves."
    - "Offer choices, such as bath or shower."
    - "Use the name that the resident prefers."
    - "Knock before entering."
  answers: |
    ------- | echo | They should protect there dignity by treating them in a dignified way and with respect when they wash them.
    +------ | repeat | shut the bathroom door and pull the blind down so no one can see in
    -+-+--- | paraphrase | put a towel over their bottom half while you do the top and let them wash their own face if they're able
    ------- | on_topic | check the water isnt too hot, wear gloves and a apron and mop the floor so they dont slip
    --+---+ | typo | nock first and say is it ok if I do your back now
    ---x--- | antonym | Do everything for them even if they can manage as its quicker.
    ----++- | paraphrase | Ask if they want a bath or a shower and call her Mrs Khan if thats what she likes, not sweetie.
    ----+-- | incomplete | let them pick which soap and what time. be quick
- question: "Give three rules for storing food safely in a restaurant kitchen."
  marks: 3
  points:
    - "Keep the fridge at 5 °C or below"
    - "Keep the freezer at -18 °C or below"
    - "Store raw meat below cooked food"
    - "Keep food covered or in sealed containers"
    - "Label food with dates"
    - "Use the oldest stock first"
    - "Throw out food past its use-by date"
    - "Cool hot food before refrigerating it"
    - "Keep dry goods off the floor"
  answers: |
    --------- | sibling | wash your hands, tie your hair back and cook chicken until its not pink
    --+------ | incomplete | raw chicken goes on the bottom shelf under the cooked stuff so it cant drip, and keep it tidy
    +--++---- | paraphrase | fridge under 5 degrees, lids on everything, write the day you opened it on a sticker
    --------- | vague | store everything in the right place at the right temperature for the right amount of time
    -----++-- | typo | first in first out and bin anything thats out of date
    --x+----- | mixed | Put raw meat on the top shelf above the cooked food and wrap things in cling film.
    --------- | on_topic | If food isnt stored safely bacteria like salmonella multiply and customers get food poisoning and the inspector can shut you down.
    -+-----++ | paraphrase | freezer at minus 18, dont put a hot pan of soup straight in the fridge, flour sacks up on shelves not the ground
- question: "Read this notice: \"The pool is closed on Monday for cleaning. From Tuesday, lane swimming moves from 7 am to 6 am. Under-eights must now be with an adult in the water. Lockers take tokens instead of coins. Prices are unchanged.\" Give two things that will be different from Tuesday."
  marks: 2
  points:
    - "Lane swimming starts an hour earlier, at 6 am."
    - "Children under eight need an adult in the water."
    - "Lockers need tokens rather than coins."
  answers: |
    --- | on_topic | The pool is closed on Monday for cleaning and the prices are unchanged.
    +-- | incomplete | you can do lanes at six now and it costs more
    -++ | paraphrase | little kids of 7 or younger cant go in without a grown up, and you cant use a pound in the lockers you need a token
    x-x | reversal | lane swimming is moving later to 7am and the lockers take coins instead of tokens
    --- | vague | the times and the lockers and the rules about children
    ++- | typo | lane swiming is a hour earlyer and under 8s have to have a adult in with them
    --+ | repeat | Lockers use tokens. Lockers dont take coins.
    x+- | mixed | Lane swimming has been cancelled and under eights need an adult with them.
- question: "Read: \"When the bakery flooded, Idris slept there for a week to keep the pumps going. He paid his two assistants out of his savings. He turned down his brother's offer of a loan, saying he would manage. On the day he reopened he gave the first hundred loaves away.\" What three things do we learn about Idris's character? Support each from the text."
  marks: 3
  points:
    - "He is determined or hard-working: he slept there to run the pumps."
    - "He is loyal to his staff: he paid them from his savings."
    - "He is proud or independent: he refused the loan."
    - "He is generous: he gave loaves away."
  answers: |
    ---- | on_topic | We learn that Idris is a baker, that he has a brother and two assistants, and that his bakery got flooded.
    ---+ | incomplete | he is kind because he handed out 100 loaves for free. He is also tall and likes bread.
    +++- | paraphrase | Doesnt give up (stayed a whole week with the pumps), looks after his workers (used his own money for wages), too proud for help (said no to his brother).
    ---- | vague | Idris has a strong character and the text shows us lots about what sort of person he is by the things he does after the flood.
    xx-- | misconception | he is lazy as he just slept for a week and he is mean since he wouldnt pay his assistants
    --++ | typo | hes stuborn and wants to do it on his own as he wont take the lone, and genrous cos of the free bread
    ---- | incomplete | nice, good, interesting
    +--- | long | From reading the text I can infer a number of things about Idris. Firstly the text says "when the bakery flooded" which tells us there has been a lot of rain or maybe a burst pipe, and this would be very upsetting for anyone. He is clearly a really dedicated person because he slept in the shop for a week just so the pumps would not stop. Secondly it mentions his brother so we know he has a family. Thirdly he reopened, so the story has a happy ending. The writer wants us to think about how floods affect small businesses in the community.
- question: "Read: \"Supporters say a four-day school week cuts heating and bus costs and helps schools recruit teachers. Critics reply that parents must find childcare, that longer days tire young pupils, and that some children miss a free hot meal.\" Give two arguments made against the four-day week."
  marks: 2
  points:
    - "Parents have to arrange childcare."
    - "Longer days are tiring for young pupils."
    - "Some children lose a free meal."
  answers: |
    --- | reversal | It cuts the heating and bus costs and it helps schools to get more teachers.
    +-- | incomplete | mums and dads would need someone to mind the kids on the day off, and you would get bored
    -++ | paraphrase | little ones get worn out by the extra hours and poorer kids go without a school dinner
    --- | on_topic | I would love a four day week because you get a long weekend, but you might not learn as much for your GCSEs.
    +-+ | typo | child care has to be found and they miss out on a hot lunch
    --- | vague | critics are against it because of parents and meals and the days
    -+- | repeat | The days are longer so pupils get tired. Young children would be sleepy by the end.
    -x+ | mixed | the days would be too short so pupils have too much energy, and some miss a free meal
- question: "Give three features of a formal letter of complaint."
  marks: 3
  points:
    - "The sender's address and the date at the top"
    - "The recipient's address"
    - "A formal greeting such as Dear Sir or Madam"
    - "An opening that states the reason for writing"
    - "Details of what went wrong"
    - "A statement of what the writer wants done"
    - "Polite, standard English without slang"
    - "A formal ending such as Yours faithfully"
  answers: |
    -------- | echo | It should be a letter and it should be formal and it should have a complaint in it.
    --+----- | incomplete | start with Dear Mr or Dear Sir, use a nice pen, put a stamp on
    ----++-+ | paraphrase | explain exactly what happened and when, say you want a refund, finish with yours sincerely
    -------- | sibling | a headline, columns, a picture with a caption and quotes from witnesses
    ++----+- | typo | your adress and date in the corner, there adress on the left, no slang or text talk
    ------+- | repeat | dont use slang, dont swear, use proper English
    ---+--x- | mixed | Say why you are writing in the first line and be as rude and chatty as you can.
    -------- | vague | it needs a beginning, a middle and a end and the right layout and tone for the audience
- question: "Explain two benefits to a new worker of doing an apprenticeship."
  marks: 2
  points:
    - "They earn a wage while learning."
    - "They gain practical experience of the job."
    - "They gain a recognised qualification."
    - "They avoid student debt."
    - "They learn from experienced colleagues."
    - "They may be kept on afterwards."
  answers: |
    ------ | reversal | The company gets a cheap worker and money from the government and can train them how it likes.
    +----- | repeat | you get paid, you have your own money, you get wages every month while you train
    -+-+-- | paraphrase | your actually doing the real work hands on and you dont end up owing 50 grand like at uni
    ------ | on_topic | You can do apprenticeships in plumbing, hairdressing and engineering and they last between one and four years.
    --+--+ | typo | you get a NVQ at the end and the firm mite give you a perminent job
    ------ | vague | it is a good opportunity which helps you in the future and is beneficial for your life
    x---+- | mixed | You dont get paid anything but people who have done it for years show you the tricks.
    ++---- | terse | earn as you learn, real work experience
- question: "Describe three precautions when using a pillar drill in a workshop."
  marks: 3
  points:
    - "Wear eye protection"
    - "Tie back long hair"
    - "Remove or tuck in loose clothing and jewellery"
    - "Clamp the work down"
    - "Lower the guard"
    - "Remove the chuck key before starting"
    - "Know where the emergency stop is"
    - "Wait for the drill to stop before clearing waste"
  answers: |
    -------- | vague | be sensible, dont mess about and make sure you use it safely like you were shown
    +------- | incomplete | goggles on so bits dont go in your eyes, and pick the right size hole
    -+++---- | paraphrase | put your hair in a bobble, take your tie and lanyard off, hold the wood in a vice
    -------- | on_topic | A pillar drill is fixed to the bench and makes more accurate holes than a hand drill, you pull the lever to bring it down.
    ----+++- | typo | pull the plastic gard down, take the chuck key out first, no were the red stop buton is
    +--x---- | mixed | Wear safety specs and just hold the metal with your fingers instead of clamping.
    -------+ | incomplete | dont brush the shavings off until its finished spinning
    -------- | keywords | guard, key, clamp, hair
- question: "Read: \"Lena said the move would be an adventure. She said it to the neighbours, to the removal men and twice to the cat. She packed the kitchen in an hour but spent all afternoon in the empty bedroom, running her thumb over the pencil marks on the door frame.\" How does the writer suggest that Lena does not really want to leave? Give two ways."
  marks: 2
  points:
    - "She repeats that it is an adventure, as if to convince herself."
    - "She lingers in the empty bedroom."
    - "She touches the pencil marks, which hold family memories."
  answers: |
    --- | misconception | Lena is really excited as she says it will be an adventure and she packs the kitchen very fast.
    +-- | incomplete | she keeps on telling everyone its a adventure, even the cat, like shes trying to make herself believe it
    -++ | paraphrase | She stays for hours in a room with nothing in it and strokes the lines where her kids heights were marked, she cant let go of the memories.
    --- | echo | The writer suggests she doesnt really want to leave by showing that she would rather stay and isnt wanting to move.
    -+- | incomplete | shes in the bedroom the whole afternoon putting off going. She also has a cat.
    --- | wrong_detail | she is annoyed that someone has drawn on the door and she has to clean it before the removal men come
    +-+ | typo | saying it over and over sounds like shes pretending, and she feels the pencil marks becuase they remind her of the past
    --- | keywords | by using repetition, a list of three and imagery
- question: "Give three ways a person on a low income could keep to a monthly budget."
  marks: 3
  points:
    - "Write down income and spending"
    - "Pay rent and bills first"
    - "Cancel subscriptions or other non-essentials"
    - "Compare prices or buy cheaper brands"
    - "Plan meals and cook at home"
    - "Shop with a list to avoid impulse buys"
    - "Put a little aside for emergencies"
    - "Avoid high-interest borrowing"
  answers: |
    -------- | echo | They could keep to the budget by sticking to it each month and not going over what the budget is.
    --+----- | repeat | get rid of netflix, get rid of spotify, stop the gym membership
    +--++--- | paraphrase | track everything that comes in and goes out on a app, get supermarket own brand, make your own dinners not takeaways
    -------- | on_topic | Lots of people are struggling because of the cost of living and prices going up faster than wages, it isnt there fault.
    -+---++- | typo | sort the rent and electric as soon as your paid, only buy whats on your list, save a fiver a week incase somthing brakes
    -------x | antonym | take out a payday loan whenever you run short
    -------+ | incomplete | Stay away from credit cards and loan sharks because of the interest. Win the lottery.
    -------- | vague | be careful with money and spend it wisely on the right things
