# Model-written and model-labelled.
- question: "What does insulin do?"
  answer: "It lowers blood glucose by making the liver store glucose as glycogen."
  answers: |
    contradictory | wrong_detail | it raises blood glucose by making the liver store glucose as glycogen
    main | incomplete | it lowers blood glucose
    wrong | wrong_detail | it lowers blood pressure
    main | incomplete | makes the liver store glucose
    contradictory | wrong_detail | makes the liver release glucose
    correct | paraphrase | brings your sugar level down by getting the liver to pack it away as glycogen
    wrong | on_topic | it is a hormone that people with diabetes inject
    partial | vague | it affects the liver
    main | typo | takes suger out of the blood
- question: "What event triggered the First World War?"
  answer: "The assassination of Archduke Franz Ferdinand of Austria in Sarajevo in June 1914 by a Bosnian Serb."
  answers: |
    main | incomplete | franz ferdinand got shot
    wrong | wrong_detail | the assassination of kaiser wilhelm in sarajevo in june 1914 by a bosnian serb
    wrong | wrong_detail | the coronation of archduke franz ferdinand of austria in 1914
    main | informal | the heir to austria was murdered
    contradictory | reversal | archduke franz ferdinand assassinated a serb in sarajevo
    partial | vague | someone was killed
    partial | extra_only | something in sarajevo in 1914
    correct | paraphrase | a bosnian serb killed the austrian archduke on a visit to sarajevo in 1914
    wrong | on_topic | germany invaded poland
    main | typo | assasination of frans ferdinad
- question: "What is an isotope?"
  answer: "An atom of the same element with the same number of protons but a different number of neutrons."
  answers: |
    contradictory | wrong_detail | an atom of the same element with the same number of protons but a different number of electrons
    main | incomplete | same element different neutrons
    contradictory | wrong_detail | same neutrons different protons
    main | paraphrase | same atomic number but diffrent mass number
    partial | incomplete | an atom with the same number of protons
    contradictory | wrong_detail | an atom of a different element with the same number of neutrons
    correct | paraphrase | versions of one element that match in protons and not in neutrons
    wrong | on_topic | protons and neutrons are in the nucleus of an atom
    main | informal | a form of an element with extra or less neutrons
- question: "State Pythagoras' theorem."
  answer: "In a right-angled triangle, the square of the hypotenuse equals the sum of the squares of the other two sides."
  answers: |
    main | terse | a squared + b squared = c squared
    contradictory | wrong_detail | in a right angled triangle the hypotenuse equals the sum of the other two sides
    contradictory | wrong_detail | in a right angled triangle the square of the hypotenuse equals the product of the squares of the other two sides
    main | incomplete | square the two short sides and add them to get the long side squared
    contradictory | wrong_detail | in an equilateral triangle the square of one side equals the sum of the squares of the other two
    correct | reorder | if theres a 90 degree angle the squares on the legs add up to the square on the longest side
    partial | vague | its for finding sides of right angled triangles
    wrong | on_topic | the sum of the angles in a triangle is 180
    contradictory | wrong_detail | a squared x b squared = c squared
- question: "How do you test for carbon dioxide?"
  answer: "Bubble the gas through limewater, which turns from colourless to milky."
  answers: |
    main | terse | limewater goes cloudy
    contradictory | wrong_detail | bubble the gas through limewater which turns from colourless to green
    wrong | wrong_detail | bubble the gas through salt water which turns from colourless to milky
    contradictory | reversal | bubble it through limewater which turns from milky to colourless
    wrong | near_word | lime juice goes milky
    partial | incomplete | it turns milky
    correct | paraphrase | pass it into calcium hydroxide solution and see if it goes white
    wrong | sibling | put a lit splint in the gas and it pops
    main | typo | lime warter turns milkey
- question: "What do red blood cells do?"
  answer: "They carry oxygen from the lungs to the body's tissues, bound to haemoglobin."
  answers: |
    main | terse | carry oxygen
    wrong | wrong_detail | they carry glucose from the lungs to the bodys tissues bound to haemoglobin
    contradictory | wrong_detail | they carry oxygen from the tissues to the lungs
    wrong | wrong_detail | they make oxygen for the bodys tissues
    main | incomplete | take o2 round the body
    partial | extra_only | they have haemoglobin
    wrong | wrong_detail | they carry blood from the lungs to the body
    correct | typo | hemoglobin in them picks up oxygen at the lungs and delivers it everywere
    wrong | on_topic | red blood cells are made in bone marrow
- question: "What is an adverb?"
  answer: "A word that describes a verb, adjective or other adverb, telling how, when or where, e.g. 'quickly'."
  answers: |
    main | incomplete | describes a verb
    wrong | wrong_detail | a word that describes a noun
    wrong | wrong_detail | a word that replaces a verb, adjective or other adverb
    main | informal | tells you how something is done
    partial | extra_only | quickly
    partial | vague | a describing word
    wrong | sibling | a doing word
    correct | paraphrase | modifies verbs adjectives and adverbs to say in what way, what time or what place
    main | typo | a word that discribes the action
- question: "What was the Berlin Airlift?"
  answer: "The Western Allies flew food and fuel into West Berlin in 1948-49, after Stalin blockaded the land routes."
  answers: |
    main | incomplete | planes bringing supplies to west berlin
    contradictory | wrong_detail | the western allies flew people out of west berlin to escape over the wall
    contradictory | wrong_detail | the western allies flew bombers to attack berlin after stalin blockaded the land routes
    contradictory | reversal | the soviets flew food and fuel into west berlin after the allies blocked the roads
    correct | paraphrase | when the USSR shut the roads and rail in 48, britain and america supplied their half of the city by air
    partial | vague | lots of planes went to berlin
    partial | extra_only | stalin blocked the roads
    main | informal | america flew food in when russia cut the city off
    wrong | on_topic | berlin was split into four zones by the allies
- question: "How do you find the area of a triangle?"
  answer: "Multiply the base by the perpendicular height and divide by two."
  answers: |
    main | incomplete | half base times height
    contradictory | wrong_detail | multiply the base by the perpendicular height and multiply by two
    contradictory | wrong_detail | add the base to the perpendicular height and divide by two
    partial | incomplete | multiply the base by the height
    main | terse | bh/2
    contradictory | wrong_detail | multiply the base by the slanted side and divide by two
    contradictory | number | base x height divided by 3
    correct | paraphrase | bottom times the straight up height, then halve it
    wrong | sibling | add the three sides
- question: "What does the ozone layer do?"
  answer: "It absorbs most of the Sun's harmful ultraviolet radiation, which can cause skin cancer."
  answers: |
    main | terse | blocks uv
    wrong | wrong_detail | it absorbs most of the suns harmful infrared radiation
    contradictory | wrong_detail | it produces most of the harmful ultraviolet radiation which can cause skin cancer
    main | informal | protects us from the suns dangerous rays
    wrong | wrong_detail | it absorbs most of the harmful carbon dioxide
    correct | paraphrase | soaks up UV from the sun so we dont get skin cancer
    wrong | on_topic | it was damaged by harmful CFCs
    partial | vague | protects the earth
    wrong | misconception | it holds the oxygen in
- question: "What is the function of the xylem?"
  answer: "It transports water and minerals up from the roots to the leaves."
  answers: |
    main | incomplete | transports water
    contradictory | wrong_detail | it transports sugars up from the roots to the leaves
    contradictory | wrong_detail | it transports water and minerals down from the leaves to the roots
    main | incomplete | takes water up the stem
    wrong | wrong_detail | it makes water and minerals for the leaves
    correct | typo | carrys water and mineral ions from root to leaf
    partial | vague | transports things
    wrong | on_topic | xylem is made of dead cells
    wrong | wrong_detail | it transports air from the roots to the leaves
- question: "What is a sonnet?"
  answer: "A poem of fourteen lines, usually in iambic pentameter with a set rhyme scheme, often about love."
  answers: |
    main | terse | 14 line poem
    contradictory | number | a poem of twelve lines usually in iambic pentameter with a set rhyme scheme often about love
    wrong | wrong_detail | a play of fourteen scenes in iambic pentameter
    contradictory | wrong_detail | a poem of fourteen verses about love
    partial | extra_only | a love poem
    main | incomplete | fourteen lines that ryhme in a pattern
    correct | paraphrase | rhyming verse with 14 lines of ten beats, lots are romantic
    wrong | on_topic | shakespeare wrote 154 of them
    contradictory | wrong_detail | a poem with 14 syllables
- question: "What is produced when an acid reacts with a metal?"
  answer: "A salt and hydrogen."
  answers: |
    contradictory | wrong_detail | a salt and water
    contradictory | wrong_detail | a salt and oxygen
    correct | reorder | H2 gas plus a salt
    partial | one_of_two | a salt
    contradictory | wrong_detail | salt hydrogen and carbon dioxide
    correct | typo | hydrogin and a metal salt
    wrong | near_word | a salt and hydroxide
    partial | vague | a gas and something else
    main | example | hydrogen and something like zinc chloride
- question: "What is GDP?"
  answer: "The total value of all the goods and services produced in a country in a year."
  answers: |
    main | incomplete | the value of everything a country makes
    wrong | wrong_detail | the total value of all the goods and services imported by a country in a year
    wrong | wrong_detail | the total tax on all the goods and services produced in a country in a year
    main | terse | a nations total output
    wrong | wrong_detail | the total value of all the money the government has
    correct | paraphrase | what a years worth of a countrys products and services adds up to in money
    partial | vague | how rich a place is
    wrong | wrong_detail | the average price of goods and services in a country in a year
    main | typo | how much the econamy produces per year
- question: "How does the diaphragm help you breathe in?"
  answer: "It contracts and moves down, increasing the volume of the chest so the pressure falls and air flows in."
  answers: |
    main | incomplete | it moves down so theres more room in the chest
    contradictory | wrong_detail | it relaxes and moves up increasing the volume of the chest so air flows in
    contradictory | wrong_detail | it contracts and moves down decreasing the volume of the chest so the pressure rises and air flows in
    main | incomplete | contracts and flattens
    wrong | wrong_detail | it contracts and fills up with air
    correct | paraphrase | tightens and drops, chest gets bigger, lower pressure draws the air in
    partial | vague | it moves
    wrong | on_topic | its a sheet of muscle that causes hiccups
    main | typo | pulls down wich lowers the presure in your lungs
- question: "What did the Education Act of 1870 do in England?"
  answer: "It set up elected school boards to build elementary schools wherever there were too few."
  answers: |
    main | incomplete | got primary schools built where there werent any
    wrong | wrong_detail | it set up elected boards to build universities wherever there were too few
    contradictory | wrong_detail | it set up school boards to close elementary schools wherever there were too many
    main | incomplete | created board schools
    wrong | on_topic | victorian elementary schools were strict and used the cane
    correct | paraphrase | local people voted for boards that opened schools for young children in areas short of them
    partial | vague | improved education
    wrong | wrong_detail | it made everyone stay at school until 16
    main | typo | more scools for young kids run by local bords
- question: "What is the role of the ribosome?"
  answer: "Protein synthesis: it joins amino acids in the order given by mRNA."
  answers: |
    main | terse | makes proteins
    wrong | wrong_detail | lipid synthesis, it joins fatty acids in the order given by mRNA
    contradictory | wrong_detail | it breaks proteins into amino acids
    wrong | wrong_detail | it makes mRNA from amino acids
    main | technical | translation
    wrong | sibling | transcription
    correct | paraphrase | reads the messenger rna and links up amino acids into a protein
    wrong | wrong_detail | stores protein
    partial | vague | something with amino acids
- question: "What is Ohm's law?"
  answer: "The current through a conductor is directly proportional to the voltage across it, at constant temperature (V = IR)."
  answers: |
    main | terse | v=ir
    contradictory | wrong_detail | v=i/r
    contradictory | wrong_detail | the current through a conductor is inversely proportional to the voltage across it at constant temperature
    main | incomplete | current is proportional to voltage
    contradictory | wrong_detail | current is directly proportional to resistance at constant temperature
    main | reorder | resistance is volts divided by amps
    correct | paraphrase | double the pd and the current doubles as long as it doesnt heat up
    wrong | sibling | power is current times voltage
    partial | vague | it links current and voltage
- question: "How did the Black Death reach Europe?"
  answer: "On trading ships from the Black Sea, which carried rats with infected fleas."
  answers: |
    main | incomplete | rats on ships
    wrong | wrong_detail | on trading ships from america which carried infected mosquitoes
    main | terse | on merchant boats
    wrong | wrong_detail | on viking ships which carried infected cattle
    correct | paraphrase | fleas with the plague rode on rats aboard cargo ships from the east
    wrong | on_topic | it killed a third of europe and gave people black swellings
    wrong | misconception | through bad smells in the air
    partial | vague | from abroad
    main | typo | flees on the traiding ships
- question: "What is the Equator?"
  answer: "An imaginary line round the Earth at 0° latitude, halfway between the poles."
  answers: |
    main | informal | the line round the middle of the world
    contradictory | wrong_detail | an imaginary line round the earth at 0 longitude
    contradictory | wrong_detail | an imaginary line round the earth passing through the poles
    main | terse | 0 latitude
    wrong | sibling | an imaginary line through the earth that it spins on
    main | paraphrase | splits the northern and southern hemispheres
    contradictory | wrong_detail | splits the eastern and western hemispheres
    partial | vague | an imaginary line
    wrong | on_topic | the countries there are hot
    correct | reorder | a pretend circle the same distance from both poles, zero degrees north
- question: "How do you divide one fraction by another?"
  answer: "Turn the second fraction upside down and multiply."
  answers: |
    correct | technical | times by the reciprocal of the divisor
    contradictory | wrong_detail | turn the first fraction upside down and multiply
    contradictory | wrong_detail | turn the second fraction upside down and add
    contradictory | wrong_detail | turn both upside down and multiply
    main | informal | keep change flip
    partial | incomplete | turn one upside down
    contradictory | wrong_detail | flip the second one and divide
    correct | typo | flip the 2nd one then times them togeather
    wrong | sibling | multiply the tops and multiply the bottoms
- question: "What does bile do?"
  answer: "It emulsifies fats into small droplets, giving a larger surface area for lipase. It also neutralises stomach acid."
  answers: |
    main | incomplete | breaks fat into little drops
    wrong | wrong_detail | it emulsifies proteins into small droplets giving a larger surface area
    contradictory | wrong_detail | it joins fats into large droplets giving a smaller surface area for lipase
    main | terse | emulsifies fat
    wrong | wrong_detail | it is an enzyme that digests starch
    correct | paraphrase | cancels out the acid and splits fat into tiny blobs so lipase has more to work on
    wrong | on_topic | it is made in the liver and stored in the gall bladder
    contradictory | wrong_detail | it makes the stomach more acidic
    partial | vague | helps digestion
- question: "What does the Bank of England's Monetary Policy Committee do?"
  answer: "It sets the base interest rate in order to keep inflation near the 2% target."
  answers: |
    main | incomplete | sets interest rates
    wrong | wrong_detail | it sets the basic tax rate in order to keep inflation near the 2% target
    wrong | wrong_detail | it sets the exchange rate to keep unemployment near the 2% target
    main | informal | decides the cost of borrowing to control prices
    correct | paraphrase | votes on bank rate so inflation stays about two percent
    partial | vague | looks after the economy
    wrong | wrong_detail | it sets the prices in shops
    wrong | on_topic | the bank of england keeps gold and is in london
    main | typo | changes intrest rates up or down
- question: "What is a covalent bond?"
  answer: "A shared pair of electrons between two non-metal atoms."
  answers: |
    main | incomplete | atoms sharing electrons
    contradictory | wrong_detail | a shared pair of protons between two non metal atoms
    contradictory | wrong_detail | a transferred pair of electrons between two non metal atoms
    main | terse | shared electrons
    partial | extra_only | a bond between two non metals
    wrong | wrong_detail | a shared pair of atoms
    correct | paraphrase | two nonmetals each put in an electron and both use the pair
    wrong | sibling | attraction between positive and negative ions
    wrong | on_topic | covalent bonds are strong and water has two
- question: "What are the Five Pillars of Islam?"
  answer: "The five basic duties of every Muslim: declaring faith, prayer, charity, fasting and pilgrimage."
  answers: |
    main | incomplete | the main things a muslim has to do
    wrong | wrong_detail | the five basic columns of every mosque
    main | incomplete | shahadah salah zakat sawm hajj
    contradictory | wrong_detail | the five duties, baptism prayer confession fasting and communion
    wrong | wrong_detail | the five holy books of every muslim
    correct | paraphrase | obligations for muslims: creed, praying, giving to the poor, ramadan, going to mecca
    partial | one_of_two | praying is one
    wrong | wrong_detail | the five main prophets
    contradictory | antonym | five things muslims must never do
- question: "What causes most earthquakes?"
  answer: "Tectonic plates get stuck as they move; stress builds up and is suddenly released when they slip."
  answers: |
    main | incomplete | plates sliding past each other
    wrong | wrong_detail | ocean currents get stuck as they move and stress builds up and is suddenly released
    main | informal | bits of the crust jam then jerk free
    contradictory | wrong_detail | tectonic plates melt and stress is slowly released
    correct | paraphrase | friction locks two plates, pressure grows, then they give way all at once
    wrong | on_topic | earthquakes can cause tsunamis when energy is suddenly released
    partial | vague | stress
    main | typo | techtonic plates moveing
    wrong | wrong_detail | the earths core suddenly slips
- question: "What does a capacitor do?"
  answer: "It stores electric charge (energy) on two plates separated by an insulator, and can release it quickly."
  answers: |
    main | terse | stores charge
    wrong | wrong_detail | it creates electric charge on two plates separated by an insulator
    wrong | wrong_detail | it stores heat on two plates and can release it quickly
    main | informal | holds electricity for a bit then lets it go
    partial | extra_only | it has two plates
    wrong | wrong_detail | it measures electric charge
    correct | paraphrase | builds up charge on a pair of plates with a dielectric between and dumps it fast
    wrong | sibling | lets current go only one way
    main | typo | stors electrical enrgy
- question: "What is the difference between mitosis and meiosis in what they produce?"
  answer: "Mitosis makes two genetically identical cells; meiosis makes four different cells (gametes) with half the chromosomes."
  answers: |
    main | incomplete | mitosis makes copies, meiosis makes sex cells
    contradictory | wrong_detail | mitosis makes two identical cells, meiosis makes four different cells with double the chromosomes
    contradictory | wrong_detail | mitosis makes two different cells and meiosis makes four identical cells
    main | incomplete | mitosis 2 diploid meiosis 4 haploid
    contradictory | number | mitosis 4 cells meiosis 2 cells
    partial | one_of_two | mitosis makes identical cells
    correct | paraphrase | you get a pair of clones from mitosis but 4 varied haploid eggs or sperm from meiosis
    wrong | on_topic | both are types of cell division
    partial | vague | a different number of cells
- question: "What did Rosalind Franklin contribute to biology?"
  answer: "Her X-ray diffraction photographs gave key evidence that DNA is a double helix."
  answers: |
    main | incomplete | helped find the shape of dna
    wrong | wrong_detail | her x ray photographs gave key evidence that bones can heal
    wrong | wrong_detail | she discovered x rays
    main | incomplete | took xray pictures of DNA
    contradictory | wrong_detail | her x ray photographs proved that dna is a triple helix
    correct | paraphrase | crystallography images that showed dna is two twisted strands
    wrong | on_topic | she died before watson and crick got the nobel prize
    partial | vague | she took photos
    wrong | wrong_detail | she invented dna fingerprinting
- question: "What is a leap year, and how often does one usually come?"
  answer: "A year with 366 days (29 February is added); every four years."
  answers: |
    correct | paraphrase | one with an extra day in feb, once in 4 years
    contradictory | number | a year with 364 days, every four years
    contradictory | number | a year with 366 days, every five years
    main | incomplete | extra day every 4 yrs
    partial | one_of_two | every four years
    contradictory | wrong_detail | a year with an extra month every four years
    partial | one_of_two | it has 366 days
    contradictory | wrong_detail | a day is taken off february every four years
    correct | typo | 366 days, evry forth year
- question: "How should you treat a nosebleed?"
  answer: "Sit down, lean forward and pinch the soft part of the nose for 10 to 15 minutes."
  answers: |
    main | incomplete | pinch it and lean forward
    contradictory | wrong_detail | sit down lean back and pinch the soft part of the nose for 10 to 15 minutes
    contradictory | wrong_detail | sit down lean forward and blow the nose for 10 minutes
    main | incomplete | head forwards and hold your nose till it stops
    contradictory | wrong_detail | lie flat on your back and pinch the nose
    partial | extra_only | sit down
    correct | paraphrase | get seated, tip your head down and squeeze just above the nostrils for ten mins
    wrong | on_topic | nosebleeds happen when small vessels in the nose burst
    contradictory | number | lean forward and pinch it for 2 seconds
- question: "How is a bill passed in India's Parliament turned into law?"
  answer: "After both Houses (Lok Sabha and Rajya Sabha) pass it, the President gives assent."
  answers: |
    main | incomplete | the president signs it
    contradictory | wrong_detail | after both houses pass it the prime minister gives assent
    contradictory | wrong_detail | after both houses pass it the supreme court gives assent
    contradictory | wrong_detail | after both houses pass it the president vetoes it
    correct | paraphrase | it clears the two chambers and then gets the presidents approval
    partial | vague | someone approves it
    partial | extra_only | it goes through the lok sabha
    main | typo | presidental asent
    wrong | on_topic | the president of india is elected for five years
- question: "What is the purpose of a catalytic converter?"
  answer: "It turns toxic exhaust gases (carbon monoxide and nitrogen oxides) into less harmful ones, such as CO2 and nitrogen."
  answers: |
    main | informal | makes the fumes less poisonous
    contradictory | reversal | it turns carbon dioxide and nitrogen into carbon monoxide and nitrogen oxides
    wrong | wrong_detail | it turns toxic exhaust gases into fuel
    main | incomplete | changes carbon monoxide to carbon dioxide
    wrong | wrong_detail | it makes the exhaust less noisy
    correct | paraphrase | converts CO and NOx from the engine into safer gases
    wrong | on_topic | it contains platinum so people steal them
    contradictory | wrong_detail | it removes all the carbon dioxide from the exhaust
    partial | vague | good for the enviroment
- question: "What does 'pianissimo' mean?"
  answer: "Play very quietly (written pp)."
  answers: |
    correct | paraphrase | really soft
    wrong | wrong_detail | play very quickly
    wrong | wrong_detail | play very slowly, written pp
    contradictory | antonym | play very loudly
    partial | extra_only | pp
    wrong | near_word | play the piano
    correct | typo | verry quite
    wrong | sibling | gradually get quieter
    main | informal | barely make a sound
- question: "Why is carbon used to extract iron from its ore?"
  answer: "Carbon is more reactive than iron, so it removes the oxygen from iron oxide (reduction). It is also cheap."
  answers: |
    main | incomplete | it takes the oxygen away
    contradictory | wrong_detail | carbon is more reactive than iron so it adds oxygen to the iron oxide
    contradictory | wrong_detail | carbon is more reactive so it removes the oxygen from the iron, which oxidises the iron
    main | incomplete | its higher in the reactivity series
    wrong | wrong_detail | carbon is harder than iron so it crushes the ore
    partial | extra_only | its cheap
    correct | paraphrase | costs little and displaces iron from the oxide as its the more reactive one
    wrong | on_topic | carbon is added to iron to make steel
    main | terse | it reduces the ore
- question: "What is a phishing email?"
  answer: "A message that pretends to be from a trusted organisation, to trick you into giving away passwords or bank details."
  answers: |
    main | incomplete | fake email to steal your info
    wrong | wrong_detail | a message from a trusted organisation reminding you to change passwords or bank details
    main | informal | scammer acting like ur bank
    wrong | sibling | an advert sent to loads of people
    wrong | wrong_detail | a message that stops you from giving away passwords
    correct | paraphrase | looks like its from a real company but its a con to get your logins or card number
    partial | vague | a bad email
    wrong | on_topic | you should use strong passwords for email and your bank
    main | typo | trys to trick you in to typeing your pasword
- question: "What is the role of the placenta?"
  answer: "It passes oxygen and nutrients from the mother's blood to the fetus and removes waste, without the two bloods mixing."
  answers: |
    main | incomplete | gives the baby food and oxygen
    contradictory | wrong_detail | it passes oxygen and nutrients to the fetus by mixing the two bloods together
    contradictory | reversal | it passes waste from the mothers blood to the fetus and removes nutrients
    main | informal | how the baby gets what it needs from mums blood
    wrong | sibling | it is the bag of fluid that cushions the fetus
    partial | extra_only | the bloods dont mix
    correct | paraphrase | swaps food and O2 in and waste out between mum and baby while keeping their blood apart
    wrong | on_topic | it comes out of the mother after the baby
    wrong | wrong_detail | it makes air for the fetus to breathe with its lungs
