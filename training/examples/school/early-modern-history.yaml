# Model-written and model-labelled.
- question: "Why did Henry VIII break with Rome?"
  answer: "He needed a male heir and wanted to end his marriage to Catherine of Aragon, but the Pope refused to grant an annulment."
  answers: |
    wrong | on_topic | he had six wifes and beheded two
    main | terse | to get a divorce
    correct | paraphrase | pope wouldnt let him leave his first wife and he was desperate for a son
    contradictory | reversal | the pope wanted him to divorce catherine but henry refused
    main | typo | so he cud mary ann bolin insted
    partial | vague | he wasnt happy with how things were going with the pope
    wrong | misconception | becuase the romans invaded
    correct | typo | he wantid a boy but the pope sed no to devorcing cathrine
    contradictory | wrong_detail | he wanted to end his marriage to jane seymour
    partial | extra_only | catherine of aragon
- question: "What does 'dissolution of the monasteries' mean?"
  answer: "Henry VIII's closing down of the monasteries (1536-40), after which he took their land and wealth."
  answers: |
    main | terse | shutting them
    correct | paraphrase | the king shut all the abbeys and kept their money and land
    wrong | near_word | when monks got disapointed with god
    contradictory | antonym | henry opening lots of new monasteries and giving them land
    main | typo | geting rid of were the munks lived
    partial | vague | somthing henry did to the monks
    main | informal | its when henry sent his men round and they knocked the monasteries down
    wrong | echo | the monasteries had a dissolution
    wrong | wrong_detail | when the vikings robbed them
    correct | informal | he closed em and nicked everything they owned
- question: "What were indulgences?"
  answer: "Pardons sold by the Catholic Church which promised to reduce time in purgatory. Martin Luther attacked them in 1517."
  answers: |
    wrong | near_word | treats like choclate
    main | informal | paying to get your sins forgiven
    partial | extra_only | the thing martin luther attacked in 1517
    correct | paraphrase | you bought them off the church to spend less time in purgatory
    main | typo | a tiket to heven you can buy
    contradictory | antonym | pardons that made your time in purgatory longer
    wrong | sibling | bones of saints that the catholic church kept
    partial | vague | bits of paper from the preist
    contradictory | reversal | pardons sold by luther which the catholic church attacked
    main | terse | paid forgiveness
- question: "How did the inside of a Protestant church differ from a Catholic one in Tudor times?"
  answer: "It was much plainer, with no statues, wall paintings or stained glass to distract from worship."
  answers: |
    correct | paraphrase | simple and bare, none of the images that take your mind off god
    contradictory | reversal | catholic ones were plane and protestant ones were decorated
    main | terse | less decoration
    main | reorder | catholics had loads of gold and statues and colours and the protestants didnt have any of that
    partial | vague | it looked diffrent on the walls
    wrong | on_topic | it was biger
    contradictory | antonym | fancier
    main | typo | it was borring with wite walls
    wrong | misconception | protestants didnt believe in jesus so it wasnt for worship
    correct | terse | plainer, no statues or pictures
- question: "How did Mary I get the nickname 'Bloody Mary'?"
  answer: "She had nearly 300 Protestants burned at the stake for refusing to become Catholic."
  answers: |
    main | terse | killed protestants
    contradictory | reversal | she burnt catholics for not turning protestant
    correct | paraphrase | executed hundreds of people by fire as they wouldnt convert to her catholic faith
    wrong | misconception | if you say it 3 times in the miror she apears
    main | typo | she bernt peple who werent her relijon
    partial | vague | she was a really nasty queen and everyone was scared of her
    wrong | sibling | she got her head chopped off by elizabeth
    contradictory | reversal | the protestants burned her at the stake
    wrong | misconception | drank blood
    correct | typo | she set fire to lots of protistents who wudnt be catholic
- question: "What is a heretic?"
  answer: "Someone whose beliefs go against the official teaching of the Church."
  answers: |
    correct | paraphrase | a person who disagrees with what the church says is true
    wrong | near_word | somone who inherrits the throne
    main | informal | someone with the wrong religion
    contradictory | antonym | someone whose beliefs follow the official teaching of the church
    partial | vague | sombody who got burnt
    correct | typo | dosnt beleve wot the church teaches
    wrong | sibling | a person who betrays the king
    main | example | like a protestant when mary was queen because they didnt believe what they were meant to
    wrong | near_word | hermit
    partial | vague | a person with beliefs
- question: "Why was Mary, Queen of Scots a threat to Elizabeth I?"
  answer: "She was a Catholic with a claim to the English throne, so Catholic plotters wanted to make her queen instead."
  answers: |
    main | informal | she could take her crown
    wrong | misconception | she was her older sister
    correct | paraphrase | next in line and catholic so people schemed to swap elizabeth for her
    contradictory | wrong_detail | she was a protestant so protestants wanted her as queen
    main | typo | cathlics wanted her to be qeen
    partial | vague | she was dangerus and elizabeth didnt trust her at all
    wrong | on_topic | she was prettyer
    contradictory | negation | she had no claim to the throne
    main | terse | claim to throne
    wrong | on_topic | she was kept prisoner for 19 years and beheaded in 1587
- question: "Give two reasons why the Spanish Armada failed."
  answer: "Any two: storms wrecked the ships; English fireships broke its formation; English ships were faster; poor Spanish planning or leadership."
  answers: |
    correct | terse | weather and fireships
    partial | one_of_two | there was a massive storm and they crashed on the rocks round ireland
    correct | typo | are boats were qwicker and there comander was rubish
    contradictory | reversal | spanish sent fire ships and there boats were faster
    partial | one_of_two | fire ships
    main | informal | wind, burning boats
    wrong | on_topic | it was 1588 and philip sent 130 ships
    wrong | misconception | they hit an iceburg and got scurvy
    correct | paraphrase | it was badly organised and gales blew them off course
    partial | one_of_two | storms and bad weather
- question: "Why did the English send fireships towards the Armada at Calais?"
  answer: "To make the Spanish panic and scatter, breaking their crescent formation so they were easier to attack."
  answers: |
    main | terse | to split them up
    correct | paraphrase | scare them out of their curved shape so they could be picked off
    wrong | misconception | so they could see in the dark
    contradictory | antonym | to make the spanish close up into a crescent
    main | typo | brake the formashun
    partial | vague | to help them win the battel
    wrong | on_topic | to keep warm
    main | informal | the spanish freaked out and cut their anchors and sailed off in all directions
    contradictory | reversal | to make the english panic and scatter
    correct | typo | so thay panick and seperate and then its easyer to shoot them
- question: "Elizabeth I was in her sixties when some of her most famous portraits were painted, yet she looks young in them. Why?"
  answer: "The portraits were propaganda. She controlled her image so that people would think she was still strong and fit to rule."
  answers: |
    main | terse | propaganda
    correct | paraphrase | she told painters how to show her so the public believed she was still a powerful queen
    main | typo | so she didnt look week
    wrong | misconception | peple aged slower back then
    partial | vague | she wanted them like that
    contradictory | antonym | she wanted people to think she was weak
    wrong | on_topic | the artists wernt very good and had cheap paint
    main | informal | if her enemies saw she was old and ill they might try and take over
    contradictory | negation | she had no say in them, they show how she really looked
    wrong | echo | because she looks young in the portraits
- question: "What name was given in Tudor times to a homeless person who wandered from town to town without work?"
  answer: "A vagabond / vagrant"
  answers: |
    correct | typo | vagerbond
    correct | terse | vagrent
    main | paraphrase | a sturdy beggar
    partial | vague | poor person
    wrong | sibling | peasant
    wrong | sibling | pilgrim
    wrong | near_word | viking
    wrong | sibling | a pedler
    contradictory | guesses | outlaw or vagabond or serf
    correct | extra | they were vagabonds and could get whipped
- question: "Who were the groundlings at the Globe Theatre?"
  answer: "The poorer spectators, who paid a penny to stand in the yard in front of the stage."
  answers: |
    main | informal | the people who stood up
    correct | paraphrase | poor audience members with cheap standing tickets by the stage
    wrong | misconception | the peple who cleaned the flor
    contradictory | antonym | rich people who payed for seats
    main | typo | pore people watching from the pit
    partial | extra_only | a penny
    wrong | sibling | actors who came up through the trapdoor in the stage
    partial | vague | people at the theater
    main | paraphrase | the ones who couldnt afford to sit so they watched from the bottom where theres no roof
    wrong | sibling | boys who played girls
- question: "What is meant by the Divine Right of Kings?"
  answer: "The belief that a monarch is chosen by God and so answers to no one else, not even Parliament."
  answers: |
    main | terse | god picked the king
    correct | paraphrase | god put him there so only god can tell him what to do
    contradictory | reversal | the king gets to chose who god is
    wrong | wrong_detail | the belief that a monarch is chosen by parliament
    main | typo | there power comes from god
    partial | vague | the king thinks hes allways right
    wrong | misconception | kings have the right to the best food and palaces
    correct | typo | god made him king so parlement cant argue
    contradictory | negation | god chose him but he still has to obey parliament
    partial | vague | its about god and being king
- question: "Why did Ship Money make Charles I unpopular?"
  answer: "It was meant to be paid by coastal counties in wartime, but he made the whole country pay it in peacetime, without Parliament's consent."
  answers: |
    main | informal | people nowhere near the sea had to pay
    correct | paraphrase | he charged inland places too when there wasnt a war and never asked MPs
    main | typo | he taxt evryone without asking parlament
    partial | vague | it was about money
    wrong | misconception | he spent it all on a privet boat for himself
    contradictory | reversal | only the coast had to pay when it used to be everyone
    main | terse | there wasnt even a war on
    wrong | echo | nobody liked ship money so they didnt like him
    contradictory | wrong_detail | parliament made the king pay it
    wrong | on_topic | he married a catholic
- question: "Who did the Roundheads support in the English Civil War?"
  answer: "Parliament"
  answers: |
    correct | typo | parlament
    main | paraphrase | cromwell
    correct | contrast | parliament not the king
    contradictory | antonym | the king
    contradictory | antonym | charls 1
    wrong | sibling | the cavaliers
    main | informal | the MPs side
    wrong | on_topic | england
    contradictory | guesses | king or parliament
    wrong | on_topic | they had short hair and round helmets
- question: "Why was the New Model Army so effective?"
  answer: "It was a full-time professional force: well trained, disciplined and regularly paid, with officers chosen for ability rather than birth."
  answers: |
    main | terse | well trained
    correct | paraphrase | proper paid soldiers who drilled and obeyed orders, and leaders got picked on talent
    main | typo | thay had strikt rules and practised alot
    wrong | on_topic | they wore red coats
    contradictory | reversal | officers were picked for being posh not for being good
    partial | vague | they were just better than the other side at everything
    wrong | misconception | they had tanks and new modle guns
    main | informal | it was their actual job so they knew what they were doing
    contradictory | antonym | part time voluntears
    wrong | echo | it was a new army and it was effective
- question: "Why did the Puritans ban Christmas celebrations?"
  answer: "They thought the feasting and drinking were sinful and that the day should be kept for serious worship, if at all."
  answers: |
    correct | paraphrase | partying was against god and you should be praying instead
    main | terse | they thought it was sinful
    wrong | misconception | they didnt beleive in jesus
    main | typo | to much geting drunk not enuf god
    partial | vague | they didnt like it
    wrong | on_topic | it cost to much money for presents
    contradictory | antonym | they thought it was too serious and wanted more feasting
    main | informal | cos having fun takes your mind off religion
    wrong | on_topic | cromwell was lord protector at the time and had warts
    partial | vague | they were puritans and very strict
- question: "What was the Restoration of 1660?"
  answer: "The return of the monarchy, when Charles II became king after eleven years of republic."
  answers: |
    main | informal | england got a king again
    correct | paraphrase | charles the second was put on the throne ending the time with no king
    wrong | near_word | when they repared london after the fire
    contradictory | antonym | when they got rid of the monarchy
    main | typo | charls 2 came back
    contradictory | wrong_detail | the return of the monarchy when Henry VIII became king
    partial | vague | things went back
    wrong | sibling | when the church changed from catholic to protestant
    main | terse | monarchy returns
    partial | extra_only | it was after eleven years
- question: "What does 'regicide' mean?"
  answer: "Killing a king"
  answers: |
    correct | paraphrase | murdering the monarch
    correct | typo | wen you exicute the king
    main | example | like when they chopped charles 1sts head off
    correct | extra | the killing of a king or queen, or a person who does it
    partial | vague | killing someone
    wrong | sibling | killing yourself
    contradictory | reversal | when the king kills somone
    wrong | sibling | killing a whole race
    wrong | sibling | crowning a king
    wrong | near_word | signing the register
- question: "What did the Glorious Revolution of 1688 change about who held power?"
  answer: "William and Mary had to accept the Bill of Rights, so from then on Parliament was more powerful than the monarch."
  answers: |
    main | terse | parliament got more
    correct | paraphrase | the crown had to agree to rules that put MPs above it
    contradictory | reversal | the king got more powerfull than parliament
    main | typo | the king lost alot of his powr
    partial | extra_only | william and mary came over
    wrong | misconception | ordinary people all got the vote
    contradictory | wrong_detail | the monarchy was abolished
    wrong | on_topic | hardly anyone died thats why its glorius
    main | informal | kings and queens had to check with parliament before they did stuff like taxes
    partial | vague | the power moved to someone else
- question: "What does the word 'Renaissance' mean?"
  answer: "Rebirth. It refers to the revival of interest in Greek and Roman art and learning that began in Italy."
  answers: |
    main | terse | rebirth
    main | typo | being born agen
    correct | paraphrase | new birth, when classical ideas and art came back in italy
    partial | extra_only | it started in italy
    wrong | near_word | resistence
    wrong | sibling | a protest against the church
    contradictory | antonym | the death of art and learning
    main | informal | when old greek and roman ideas got popular again
    partial | vague | art
    wrong | misconception | a french word for painter
- question: "How did Vesalius prove that Galen had made mistakes?"
  answer: "He dissected human bodies, whereas Galen had relied on animals such as pigs and apes."
  answers: |
    main | terse | dissection
    correct | paraphrase | he cut up real people and galen only did animals
    contradictory | reversal | he cut up pigs but galen used humans
    main | typo | opend up ded bodys and looked
    partial | vague | he did some reserch and found out
    wrong | misconception | used a microscope
    wrong | sibling | he showed germs cause disease with a flask
    main | example | by examining corpses he saw the jaw is one bone not two
    partial | extra_only | galen used apes
    wrong | on_topic | x rays
- question: "What did William Harvey discover?"
  answer: "That blood circulates around the body, pumped by the heart."
  answers: |
    correct | paraphrase | the heart pushes the same blood round and round
    main | terse | circulation
    main | typo | the hart is a pump
    partial | vague | somthing about blood
    contradictory | wrong_detail | that blood is made in the liver and gets used up
    wrong | sibling | blood groups
    wrong | sibling | pennicilin
    contradictory | wrong_detail | blood circulates around the body pumped by the lungs
    correct | typo | blud gos in a loop cos your hart pumps it
    wrong | on_topic | he was the kings doctor and did experiments on frogs
- question: "Why did Galileo get into trouble with the Church?"
  answer: "He supported Copernicus's idea that the Earth orbits the Sun, which contradicted Church teaching."
  answers: |
    main | informal | said we go round the sun
    contradictory | reversal | he said the sun goes round the earth
    correct | paraphrase | the church taught earth was the centre and he argued it circles the sun
    wrong | misconception | he said the earth was round
    main | typo | he sed earth isnt in the midle
    partial | vague | they didnt agree with his sience
    wrong | on_topic | he had a telascope
    wrong | sibling | he said we evolved from apes
    main | technical | heliocentrism
    contradictory | self_contradiction | he said earth orbits the sun, no wait he said the earth stays still
- question: "What was Columbus hoping to find when he sailed west in 1492?"
  answer: "A shorter sea route to Asia (the Indies), for the trade in spices and gold."
  answers: |
    contradictory | misconception | america
    main | terse | a way to india
    correct | paraphrase | quicker way by boat to get to the east and buy spices
    main | typo | a shortcut to chiner
    partial | extra_only | spices
    wrong | misconception | the edge of the world
    contradictory | wrong_detail | a shorter sea route to Australia
    partial | vague | a new root
    main | informal | he thought if he kept going he would end up in asia
    wrong | misconception | prove the erth wasnt flat
- question: "Why did so many Aztecs die after the Spanish arrived, apart from in battle?"
  answer: "They had no immunity to European diseases such as smallpox."
  answers: |
    main | terse | smallpox
    correct | paraphrase | their bodies had never met the illnesses the spanish carried so couldnt fight them
    main | typo | they cort desieses
    contradictory | reversal | the spanish caught aztec diseases
    wrong | on_topic | human sacrafice
    wrong | echo | the spanish killed them in battle with guns
    main | informal | spanish brought germs over
    contradictory | antonym | they had immunity to european diseases
    wrong | misconception | the spanish poisoned there chocolate
    correct | typo | not imune to the new virises from europe
- question: "What was the Columbian Exchange?"
  answer: "The transfer of plants, animals, people and diseases between the Americas and the Old World after 1492."
  answers: |
    correct | paraphrase | crops, livestock, humans and germs crossing both ways between america and europe
    main | example | europe got potatoes and america got horses
    wrong | misconception | swaping money in colombia
    main | typo | food and animels moving between the new and old world
    partial | vague | swapping things
    wrong | wrong_detail | the transfer of plants and animals between china and japan
    wrong | sibling | a stock market
    main | informal | when stuff from the americas came over here and our stuff went over there after columbus
    partial | extra_only | deseases
    wrong | on_topic | columbus swapping his ship for a new one
- question: "What was the Middle Passage?"
  answer: "The voyage across the Atlantic on which enslaved Africans were taken to the Americas. Conditions were appalling and many died."
  answers: |
    main | informal | the slave ship journey
    correct | paraphrase | when captured africans were shipped over the ocean to america in awful conditions
    contradictory | reversal | taking enslaved people from america to africa
    wrong | misconception | the corrider down the middle of the ship
    main | typo | afrika to the carribean by boat
    partial | extra_only | lots of people died and it was horrible
    wrong | sibling | the trip bringing sugar and cotton back to britain
    partial | vague | a jorney
    wrong | sibling | secret route slaves used to escape north
    main | paraphrase | the second leg of the triangle, with the enslaved people on board
- question: "What does 'abolition' mean in the history of slavery?"
  answer: "Ending it by law"
  answers: |
    correct | paraphrase | making slavery illegal
    correct | typo | baning it
    main | terse | stopping it
    main | informal | getting rid of the slave trade for good
    contradictory | antonym | making it legal
    wrong | sibling | selling slaves at an aucton
    wrong | sibling | when a slave runs away
    partial | vague | a law about slavery
    wrong | near_word | knocking down a bilding
    partial | vague | people thinking slavery was bad
- question: "Give one way in which enslaved people resisted on plantations."
  answer: "Working slowly, breaking tools, running away, keeping African culture alive or open rebellion."
  answers: |
    correct | terse | escaping
    correct | typo | pretended to be ill so less got dun
    correct | paraphrase | smashed the equipment on purpose
    correct | example | they sang songs from home and secretly kept their own names
    correct | informal | uprisings
    partial | vague | they did things the owner didnt like
    contradictory | antonym | they worked as hard as they could
    wrong | on_topic | they got wipped
    wrong | on_topic | picked cotten and cut sugar cane all day
    wrong | echo | by resisting
- question: "Why was Olaudah Equiano's book important to the campaign against the slave trade?"
  answer: "As a former slave he gave a first-hand account of its cruelty, which shocked readers and won support for abolition."
  answers: |
    main | informal | showed people how bad it really was
    correct | paraphrase | he had lived it himself so the public were horrified and wanted it banned
    main | typo | it was ritten by someone who was actualy a slave
    partial | vague | lots of people red it
    contradictory | reversal | he was a slave ship owner who argued it should carry on
    wrong | sibling | he was an MP who made speeches in parliament
    wrong | on_topic | it made him ritch
    contradictory | antonym | it made readers think slavery wasnt cruel
    main | terse | eyewitness evidence of cruelty
    wrong | echo | it was important for the campaign
- question: "What kind of person was most likely to be accused of witchcraft in the 1600s?"
  answer: "A poor, elderly woman, especially one who lived alone."
  answers: |
    main | terse | old women
    correct | paraphrase | an old lady with no money and no husband
    main | typo | pore widdows
    contradictory | antonym | rich young men
    wrong | misconception | someone with a green face and a pointy hat
    partial | extra_only | they lived alone
    wrong | on_topic | witches
    correct | typo | lonley old poor wimen
    contradictory | wrong_detail | a poor elderly man
    partial | vague | people who were a bit different
- question: "In the 'swimming test', what was taken as proof that someone was a witch?"
  answer: "Floating. The pure water was thought to reject the guilty, so an innocent person would sink."
  answers: |
    main | terse | if they float
    contradictory | antonym | if they sink
    main | typo | she floted
    main | informal | they didnt go under
    correct | paraphrase | staying on top because water pushes away evil people
    contradictory | reversal | floating means innocent and sinking means witch
    partial | vague | what they did in the water
    wrong | sibling | having a mole or a wart
    contradictory | antonym | if she drownd
    main | reorder | if you sank you were innocent and if you bobbed up you were a witch
- question: "In 1665 the villagers of Eyam found that plague had reached them. What did they decide to do, and why?"
  answer: "They cut themselves off from the outside world, to stop the disease spreading to other villages."
  answers: |
    correct | paraphrase | nobody left so that other places wouldnt catch it
    correct | typo | quarenteen so it didnt spred
    partial | one_of_two | they stayed in the village
    partial | one_of_two | to stop it spreading
    main | informal | lockdown to save others
    contradictory | antonym | they all ran away to other villages so they wouldnt get it
    wrong | on_topic | killed all the cats and dogs because they thought they carried it
    wrong | on_topic | it came in a box of cloth from londen
    contradictory | wrong_detail | they cut themselves off to stop the disease getting in
    main | paraphrase | isolated, to protect the neighbours
- question: "Why was the Third Estate angry in France in 1789?"
  answer: "It paid nearly all the taxes but had little political say, while the clergy and nobles enjoyed privileges."
  answers: |
    main | informal | they paid all the tax and the rich didnt
    correct | paraphrase | ordinary people got taxed with no power and the top two groups had it easy
    contradictory | reversal | the nobles paid all the tax and they payed none
    main | typo | they had no say and hevy taxs
    partial | vague | life wasnt fair for them
    wrong | misconception | there housing estate was run down
    wrong | on_topic | napoleon took over
    main | terse | unfair taxes
    contradictory | antonym | they had too many privileges
    wrong | misconception | they didnt like cake
- question: "What was the Terror in the French Revolution?"
  answer: "The period in 1793-4 when Robespierre's government executed thousands of suspected enemies of the revolution."
  answers: |
    main | informal | when loads of people got guillotined
    correct | paraphrase | robespierre had thousands killed if he thought they were against the revolution
    wrong | misconception | a monster
    main | typo | mass exicutions
    contradictory | reversal | when the king executed thousands of revolutionaries
    partial | vague | a scary time in france
    wrong | sibling | when the crowd stormed the bastile
    partial | extra_only | 1793
    wrong | near_word | a terrorist attack on paris
    main | paraphrase | anyone the new government didnt trust could be arrested and have their head cut off
- question: "What is an absolute monarch?"
  answer: "A king or queen with total power, unchecked by any parliament or constitution, e.g. Louis XIV."
  answers: |
    main | informal | a king who can do anything he wants
    correct | paraphrase | royal ruler with all the control and nobody to limit them
    contradictory | antonym | a king who shares power with parliment
    partial | extra_only | louis 14
    wrong | misconception | a realy good king
    main | typo | has compleat power
    partial | incomplete | a king or queen
    contradictory | antonym | a king or queen with no power
    wrong | sibling | an elected leader
    correct | typo | a qween or king who desides evrything with no parlament
- question: "What did Enlightenment thinkers believe people should rely on?"
  answer: "Reason and scientific evidence, rather than tradition, superstition or religious authority."
  answers: |
    main | terse | logic
    main | typo | sience
    correct | paraphrase | thinking for yourself and proof instead of just what the church or custom says
    contradictory | reversal | tradition and religion rather than reason
    wrong | on_topic | eachother
    contradictory | antonym | faith
    wrong | near_word | electric light
    partial | vague | ideas
    main | informal | using their own brain to work things out
    wrong | sibling | meditating like the buddha
- question: "Why did Shah Jahan build the Taj Mahal?"
  answer: "As a tomb for his favourite wife, Mumtaz Mahal, who died in childbirth."
  answers: |
    main | informal | for his dead wife
    correct | paraphrase | to bury mumtaz, the wife he loved most, after she died having a baby
    main | typo | its a memoriel to his wife
    contradictory | wrong_detail | as a palace for his wife to live in
    contradictory | wrong_detail | as a tomb for his mother
    partial | vague | love
    wrong | on_topic | to atract tourists
    wrong | misconception | its a hindu temple
    partial | incomplete | because somebody died
    wrong | on_topic | its made of white marble and took about 20 years to finish
- question: "Why was the Ottoman army able to break through the walls of Constantinople in 1453?"
  answer: "It used huge cannons"
  answers: |
    correct | paraphrase | massive gunpowder guns
    main | terse | canons
    main | typo | artilery
    correct | informal | they blasted them for weeks with a giant cannon
    partial | vague | they had big wepons
    wrong | sibling | it used huge catapults
    wrong | on_topic | wooden horse
    contradictory | reversal | the defenders had huge cannons and the ottomans didnt
    wrong | on_topic | elefants
    wrong | echo | they broke the walls down and went through
