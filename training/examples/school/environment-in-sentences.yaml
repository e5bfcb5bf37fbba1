# Model-written and model-labelled.
- question: "What is deforestation?"
  answer: "The clearing of large areas of forest. It is usually done to make room for farming or to sell the timber."
  answers: |
    main | extra | it is happening a lot in the amazon and it is really sad for the orangutans in borneo too, they chop and burn all the trees
    wrong | sibling | it is when the land gets so dry from no rain that it slowly turns in to a desert
    main | incomplete | deforestation is when lots of trees are cut down
    main | typo | cuting down rainforrests
    wrong | misconception | when leaves fall in autumn
    partial | extra_only | deforestation is something that is done to make room for farming
    contradictory | antonym | deforestation is the planting of large areas of new forest
    main | informal | people gets rid of the forest
    correct | paraphrase | chopping down big areas of trees normaly for farms or to sell wood
- question: "Explain why cutting down forests increases the carbon dioxide in the air."
  answer: "There are fewer trees to take in carbon dioxide for photosynthesis. Burning or rotting of the wood also releases the carbon that was stored in it."
  answers: |
    main | informal | trees suck it up so if there gone it just stay in the air
    correct | paraphrase | less trees are absorbing it for photosynthesis and burning them lets out there stored carbon
    wrong | misconception | the trees were holding the carbon dioxide down with there branches like a lid and now it can float up
    main | incomplete | it increases because there are less trees to take in the carbon dioxide
    main | extra | a football pitch of forest goes every few seconds and they set fire to it which releses all the co2 from the wood
    main | typo | less photosinthesis happening
    wrong | on_topic | animals lose there homes
    contradictory | reversal | there are fewer trees to give out carbon dioxide and take in oxygen
    partial | vague | cutting down forests increases it because trees are important for the air
- question: "What is global warming?"
  answer: "The rise in the Earth's average temperature. It is mainly caused by greenhouse gases from human activities such as burning fossil fuels."
  answers: |
    main | informal | the whole world is getting more hotter
    contradictory | antonym | global warming is the fall in the earths average temperature
    partial | extra_only | global warming is a problem that is caused by human activities
    correct | paraphrase | the earth getting hotter on average mostly from our greenhouse gases from burning fuels
    main | typo | the planit heating up
    wrong | sibling | a hole in the ozone
    wrong | misconception | it is when the earth moves closer to the sun every summer and then goes away again
    main | incomplete | global warming is when the temperature of the earth goes up
    main | extra | there are lots of protests about it and it is bad for polar bears and it means the planet is heating up over the years
- question: "What is a carbon footprint?"
  answer: "The total amount of carbon dioxide and other greenhouse gases given out by a person, product or event."
  answers: |
    main | incomplete | it is how much carbon dioxide you produce
    wrong | misconception | how far you walk
    main | extra | we did a quiz online and mine was big because we flew to spain, it adds up all your carbon emmisions
    partial | vague | a carbon footprint is the effect that you have on things around you
    correct | paraphrase | a carbon footprint is all the greenhouse gas that a person or product is responsible for
    main | typo | your total co2 emishons
    contradictory | antonym | a carbon footprint is the total amount of carbon dioxide taken in by a person
    main | informal | how much co2 get put in the air because of the stuff you do
    wrong | near_word | it is the black mark you leave on the floor when you have stood in coal or soot
- question: "Give one way a family could reduce its carbon footprint."
  answer: "Any sensible way of using less fossil fuel, e.g. walk or cycle instead of driving, insulate the house, fly less, eat less meat."
  answers: |
    correct | paraphrase | a family could reduce its carbon footprint by cycling instead of going in the car
    correct | typo | put insalation in the loft
    main | extra | my family has two cars and a dog and we could get the bus to school and not drive there every day
    partial | vague | one way a family could reduce its carbon footprint is by being more green
    main | example | they could turn the heating down and wear jumpers
    main | example | get solar panals
    wrong | misconception | a family could make sure that they always wipe there feet and wear smaller shoes
    contradictory | antonym | fly more often
    contradictory | antonym | they could drive to school instead of walking so that they leave less footprints
- question: "What is recycling?"
  answer: "Processing used materials so that they can be made into new products. It saves raw materials and energy, and cuts the amount sent to landfill."
  answers: |
    wrong | near_word | riding your bike again
    main | informal | your cans get melted down and they makes other stuff out of them
    main | incomplete | recycling is when old things are made into new things
    wrong | sibling | it is when you try to buy less things in the first place so you dont have as much
    main | extra | we have a blue bin for it that goes out on thursdays and the paper gets mushed up and turned in to new paper
    main | typo | making waist in to new products
    partial | extra_only | recycling is a good thing to do because it saves energy
    correct | paraphrase | turning used materials into new things which saves resorces and energy and landfill
    contradictory | sibling | recycling is when used materials are taken away and buried in a landfill
- question: "Explain why recycling aluminium cans is better than making new ones."
  answer: "It uses far less energy than extracting aluminium from its ore. It also conserves the limited supply of ore and reduces mining and waste."
  answers: |
    main | extra | cans can be recycled again and again and be back in the shop in six weeks and it saves the boxite from running out
    wrong | misconception | aluminium comes from trees
    contradictory | antonym | it is better because it uses far more energy than extracting aluminium from its ore
    partial | vague | recycling cans is better than making new ones because it helps the world
    correct | paraphrase | it takes way less energy than extracting it and saves the ore so less mining and rubbish
    main | incomplete | recycling aluminium cans is better because it uses less energy
    main | informal | you dont have to dig up more rocks to get the metal
    wrong | misconception | the recycled cans still have some of the flavour in so the drink tastes nicer
    main | typo | electrolisis needs loads more electricity than just melting them
- question: "Explain why plastic waste in the sea is harmful to wildlife."
  answer: "Animals swallow it or become tangled in it, which can kill them. Plastic does not biodegrade, so it stays in the sea for hundreds of years."
  answers: |
    main | extra | I saw it on the telly and there is a patch bigger than france and seals get it stuck round there necks
    main | incomplete | plastic waste is harmful because sea animals eat it and choke
    contradictory | antonym | it biodegrades very quickly so the animals dont have anywhere to hide
    main | typo | they get tangeld up in it
    correct | paraphrase | creatures eat it or get trapped and die and it doesnt rot for hundreds of years
    wrong | on_topic | it makes beaches look messy
    main | informal | turtles thinks the bags are jellyfish and it block there stomach
    partial | vague | plastic waste in the sea is harmful because it is not supposed to be in there
    wrong | misconception | the plastic soaks up all of the sea water so there is not enough left for the fish to swim in
- question: "What are microplastics?"
  answer: "Tiny pieces of plastic, less than 5 mm across. They form when larger items break up, and are also washed out of synthetic clothes."
  answers: |
    main | typo | tiny plastic partickles
    wrong | near_word | microplastics are the plastic tubs that are safe to put in the microwave
    main | extra | scientists have found them in fish and even in people and they are plastic specks you can hardly see
    main | informal | teeny bits what have broke off bottles and bags
    main | incomplete | microplastics are very small pieces of plastic
    contradictory | antonym | huge lumps of plastic
    wrong | misconception | they are tiny living things in the sea that eat up all of the plastic for us
    correct | paraphrase | bits of plastic under 5mm from bigger things breaking or from washing clothes
    partial | extra_only | microplastics are things that get washed out of clothes
- question: "Describe one effect of acid rain."
  answer: "It damages trees / makes lakes too acidic for fish / wears away limestone buildings and statues."
  answers: |
    partial | vague | one effect of acid rain is that it causes a lot of damage to things
    main | extra | it comes from sulfur dioxide out of power stations and blows to other countrys and then forests lose there leaves and die
    main | informal | it kill the trees
    contradictory | misconception | it melts peoples skin off straight away if they go outside without an umbrella
    main | incomplete | it corrodes metal bridges
    wrong | on_topic | acid rain is made when sulfur dioxide dissolves in the water in the clouds
    correct | typo | fish die because the lakes go to asidic
    correct | paraphrase | one effect of acid rain is that it eats away at stone statues and buildings
    wrong | sibling | it causes global warming
- question: "Explain how fertiliser washed into a river can kill fish."
  answer: "It makes algae grow rapidly; when the algae and plants die, bacteria decompose them and use up the oxygen, so the fish suffocate. This is called eutrophication."
  answers: |
    main | typo | bacteria feeding on the dead algie use up the oxygen
    main | incomplete | the fertiliser makes lots of algae grow and the water ends up with no oxygen
    contradictory | antonym | too much oxygen gets made
    contradictory | wrong_detail | the algae die and bacteria decompose them and use up all the carbon dioxide the fish need
    partial | extra_only | the fertiliser makes the algae in the river grow very rapidly
    main | informal | green stuff cover the top and the plants die and then the fish cant breathe
    partial | vague | it changes the water so it is bad for the fish
    correct | paraphrase | eutrophication, algae bloom then die and the bacteria rotting them take all the oxygen so fish suffocate
    wrong | misconception | the fish eat the fertiliser and it makes them grow so big that they dont fit in the river
- question: "What is a pesticide?"
  answer: "A chemical used to kill pests, such as insects that damage crops. It can increase yields but may also harm useful insects like bees."
  answers: |
    contradictory | antonym | a chemical that feeds pests
    main | informal | farmers spray it so the bugs die and dont eat there plants
    main | incomplete | a pesticide is a chemical that kills pests
    main | typo | spray to kill insecs
    partial | vague | a pesticide is a chemical that farmers put on their crops
    wrong | sibling | a pesticide is a chemical that gives the crops nutrients to help them grow
    correct | paraphrase | a chemical that kills crop pests so you get more food but it can hurt bees too
    main | extra | you should wash apples before you eat them because it might be on the skin, its a poison for insects
    wrong | misconception | it is a small insect that goes on the farmers crops and eats all the leaves
- question: "What does sustainable mean?"
  answer: "Meeting our needs today without harming the ability of future generations to meet theirs."
  answers: |
    main | extra | like if you cut down a tree for paper and plant another one so there will always be some left for the future
    wrong | misconception | it costs less
    partial | vague | sustainable means that something is nice and good and people like it
    main | incomplete | it means using things in a way so they wont run out
    wrong | near_word | it is when a material gets marks on it easily that wont come out in the wash
    correct | paraphrase | sustainable means getting what we need now without spoiling it for people in the future
    contradictory | antonym | sustainable means meeting our needs today by using up what future generations will need
    main | typo | not useing up resorces for the next generation
    main | informal | you can keep on doing it for ever and there still be enough for our kids
- question: "What is a landfill site?"
  answer: "A place where rubbish is buried in the ground. The rotting waste gives off methane, and harmful liquids can leak into the soil."
  answers: |
    wrong | near_word | where planes land
    wrong | sibling | a landfill site is a place where rubbish is burned to make electricity
    main | extra | there is one near my cousins and it stinks and has loads of seagulls, its where waste is put in the ground
    wrong | sibling | it is where they sort out all the bottles and paper and make them into new things
    main | informal | a massive hole what the bin lorrys dump everything in
    partial | extra_only | a landfill site is a place that gives off methane
    main | incomplete | a landfill site is a place where rubbish gets buried
    correct | paraphrase | where they bury waste, it rots making methane and can leak nasty liquid in the soil
    main | typo | a rubish dump
- question: "Describe how compost is made."
  answer: "Plant and food waste is left to be broken down by microbes and worms. The heap rots fastest when it is warm, damp and turned to let air in."
  answers: |
    main | informal | you chuck peelings in a heap and the worms and bacteria breaks it down
    correct | paraphrase | microbes and worms rot down peelings and plants, quickest if its warm wet and has air
    main | incomplete | compost is made by letting food and garden waste rot
    partial | extra_only | to make compost you need to keep it warm and damp and turn it
    main | typo | dead plants decaying
    wrong | misconception | by burning leafs
    wrong | wrong_detail | compost is made when plastic and glass waste is left to be broken down by worms
    main | extra | my grandad has a green bin at his allotment and he puts old plants in and after a year they have decomposed
    wrong | misconception | they get big rocks and crush them up in a machine and then dye it brown
- question: "What is overfishing?"
  answer: "Catching fish faster than they can breed, so their numbers fall."
  answers: |
    main | extra | cod is what you get at the chip shop and it nearly ran out because people were catching more than could be replaced
    main | informal | the boats catch so many theres not enough left to have babys
    contradictory | reversal | overfishing is when fish breed faster than we can catch them so their numbers rise
    wrong | near_word | it is when you do your fishing over the side of a bridge or a boat
    main | typo | catching to meny fish
    main | incomplete | it is when too many fish are taken out of the sea
    correct | paraphrase | overfishing is when fish are caught quicker than they can reproduce so there gets less and less
    partial | vague | overfishing is a problem that is to do with fishing boats in the sea
    wrong | misconception | when fishing season has finished
- question: "Explain why fishing nets with large holes help to protect fish stocks."
  answer: "Young, small fish can escape, so they survive to breed. Quotas and closed seasons are used for the same purpose."
  answers: |
    main | typo | small fish get out and reproduse
    correct | paraphrase | the little young ones get away and live to reproduce, same idea as quotas
    contradictory | reversal | the large old fish can escape through the holes and only the young ones get caught
    main | incomplete | nets with large holes help because the young fish can escape and breed
    main | informal | the babys swim through and get to grow up
    main | extra | the goverment makes rules about the size of the mesh so only adults get caught and the small ones are left
    partial | extra_only | there are also quotas and closed seasons to protect the fish
    wrong | on_topic | it uses less rope
    wrong | misconception | the big holes let more water in so the fish can still breathe when they are on the boat
- question: "What is the purpose of a seed bank?"
  answer: "To store seeds so that plant species are not lost if they die out in the wild. The seeds are dried and frozen so that they last for many years."
  answers: |
    main | informal | its a back up so we can grow them again if there all gone
    main | typo | to presurve rare plants
    correct | paraphrase | seeds are dried and frozen for years so we still have the plant if it dies out
    wrong | misconception | it is somewhere the birds can go to get food in winter when there isnt any
    partial | extra_only | in a seed bank the seeds are dried and frozen
    main | extra | there is one in the arctic inside a mountain and it keeps seeds safe for the future in case of a disaster
    wrong | near_word | the purpose of a seed bank is to lend money to farmers and gardeners
    main | incomplete | the purpose of a seed bank is to stop plants going extinct
    contradictory | antonym | to get rid of rare plants
- question: "How can zoos help endangered animals?"
  answer: "By breeding them in captivity to increase their numbers, so that some can be released into the wild. Zoos also educate visitors and raise money."
  answers: |
    main | informal | they get them to have babys so theres more of them
    main | typo | captive breading
    main | incomplete | zoos can help endangered animals by having breeding programmes
    contradictory | antonym | zoos help by stopping them from breeding so that their numbers go down
    wrong | misconception | they teach them to do tricks so that they can be famous and go on the telly
    main | extra | we went on a trip and saw the red pandas and the keeper said they breed them and put some back in the wild
    correct | paraphrase | they breed more to set free and they teach people and raise money
    partial | vague | zoos can help endangered animals by doing good things for them
    wrong | on_topic | they have a gift shop
- question: "What is poaching?"
  answer: "The illegal hunting of wild animals. Elephants and rhinos, for example, are killed for their tusks and horns."
  answers: |
    correct | paraphrase | hunting animals when its against the law like elephants for tusks and rhinos for horns
    main | informal | killing animals your not allowed to
    main | extra | it happens a lot in africa and the rangers try to stop it, its people breaking the law by shooting them for ivory
    partial | vague | poaching is something bad that happens to elephants and rhinos
    wrong | near_word | cooking a egg in water
    wrong | sibling | it is when you move wild animals to a safe park so that nobody can hurt them
    main | incomplete | poaching is when people hunt animals illegally
    contradictory | antonym | poaching is the legal hunting of wild animals when you have a licence
    main | typo | ilegal hunting
- question: "Explain why the loss of bees would be a problem for farmers."
  answer: "Bees pollinate many crops, so without them fewer fruits and seeds would form. Harvests would be smaller and food would cost more."
  answers: |
    partial | vague | it would be a problem for farmers because bees are very helpful on a farm
    wrong | wrong_detail | bees germinate many crops so without them the seeds would not sprout
    wrong | misconception | the bees guard the fields and sting all the rabbits and birds that try to eat the crops
    main | incomplete | the loss of bees would be a problem because they pollinate the crops
    wrong | misconception | bees water the plants
    main | extra | bees live in hives with a queen and there numbers are going down and farmers need them to spread pollen between plants
    main | typo | no polination
    main | informal | nothing would take the pollen round so you dont get no apples
    correct | paraphrase | crops wouldnt get polinated so less fruit and seeds, smaller harvests and dearer food
- question: "What is smog?"
  answer: "A haze of polluted air that hangs over a city. It comes mainly from vehicles and factories, and can make asthma worse."
  answers: |
    contradictory | antonym | it is the clean fresh mist that you get in the countryside early in the morning
    wrong | wrong_detail | smog is a layer of polluted water that floats on top of a river
    main | typo | a layer of poluted air
    wrong | near_word | a dragon in a book
    main | incomplete | smog is a thick fog made of air pollution
    partial | extra_only | smog is something that can make peoples asthma worse
    main | extra | london used to have it really bad and people wear masks for it, its a cloud of fumes that sits over the town
    main | informal | its smoke and fog mixed together
    correct | paraphrase | dirty hazy air over citys from cars and factories thats bad for asthma
- question: "What is the function of a catalytic converter?"
  answer: "It changes harmful exhaust gases into less harmful ones. For example, carbon monoxide becomes carbon dioxide, and nitrogen oxides become nitrogen."
  answers: |
    main | incomplete | the function of a catalytic converter is to make the exhaust gases less harmful
    wrong | misconception | the function of it is to convert the petrol in to energy so the car can go faster
    main | typo | reduses toxic emissions
    wrong | sibling | makes the engine quieter
    main | informal | it make the car fumes not as poisonous
    contradictory | reversal | it changes carbon dioxide into carbon monoxide and nitrogen into nitrogen oxides
    partial | vague | a catalytic converter is a part of the car that converts things
    correct | paraphrase | it turns bad exhaust gases like CO and nitrogen oxides to safer co2 and nitrogen
    main | extra | it is under the car and has platinum in so people steal them, it turns carbon monoxide in to carbon dioxide
- question: "Why is chlorine added to drinking water?"
  answer: "To kill microbes that could cause disease. It is the last stage of treatment, after the water has been filtered to remove solids."
  answers: |
    contradictory | antonym | to help microbes grow
    main | incomplete | chlorine is added to drinking water to kill the bacteria
    main | extra | it is the same stuff as in swimming pools but they only use a tiny bit and it steralises the water
    correct | paraphrase | after filtering it goes in last to kill germs that would make you ill
    wrong | sibling | chlorine is added to drinking water to make your teeth stronger
    main | terse | to disinfect it
    partial | extra_only | chlorine is added as the last stage after the water has been filtered
    wrong | wrong_detail | it is added to remove all the solids like sand and twigs from the water
    main | informal | so the germs die and you dont get sick
- question: "What is potable water?"
  answer: "Water that is safe to drink. It is not pure in the chemical sense, because it still contains small amounts of dissolved salts."
  answers: |
    main | informal | you can have it and it wont make you ill
    partial | extra_only | potable water is water that contains small amounts of dissolved salts
    contradictory | misconception | completely pure with only H2O
    main | terse | its drinking water
    main | extra | it comes out of our taps after it has been to the treatment works and it is fit for humans to drink
    contradictory | negation | potable water is water that is not safe to drink
    wrong | near_word | it is water that you can carry around with you in a bottle or a pot
    correct | paraphrase | its ok to drink but not chemicaly pure as it has some disolved salts
    main | incomplete | potable water is water that is safe to drink
- question: "What is desalination?"
  answer: "Removing the salt from sea water to make fresh water. It is done by distillation or reverse osmosis, and is expensive because it uses so much energy."
  answers: |
    wrong | near_word | the place your travelling to
    main | incomplete | desalination is taking the salt out of sea water
    partial | extra_only | desalination is a process that is expensive because it uses so much energy
    correct | paraphrase | getting salt out of seawater by distiling or reverse osmosis which costs a lot of energy
    main | informal | making the sea drinkable
    main | extra | they do it in hot countries like dubai where it doesnt rain much and it turns salty water in to fresh water
    wrong | wrong_detail | it is removing the sand and seaweed from sea water so that people can swim in it
    main | typo | removeing salt from water
    contradictory | antonym | desalination is adding salt to fresh water to make sea water
- question: "Explain why sewage must be treated before it goes into a river."
  answer: "It contains harmful microbes that spread disease, and organic matter that would use up the river's oxygen as it rots."
  answers: |
    contradictory | antonym | it has to be treated because it would add too much oxygen to the river
    main | typo | its full of pathagens
    wrong | misconception | because it is too thick and the river would stop flowing and go backwards up the hill
    partial | vague | sewage must be treated before it goes into a river because it isnt very nice
    wrong | misconception | to make it blue
    correct | paraphrase | its got germs that cause disease and waste that takes the oxygen out the river when it rots
    main | incomplete | sewage must be treated because it has harmful bacteria in it
    main | extra | it is everything that goes down the toilet and sink and if it went straight in it would use up the oxygen and fish would die
    main | informal | people swimming would catch diseases off the poo
- question: "Describe how an oil spill harms sea birds."
  answer: "Oil coats their feathers, so they lose their waterproofing and cannot fly or keep warm. They may also be poisoned when they try to clean themselves."
  answers: |
    correct | paraphrase | it covers the feathers so there not waterproof and cant fly or stay warm and they swallow it cleaning
    partial | vague | an oil spill harms sea birds because the oil is not good for them
    main | extra | it happens when a tanker crashes and volunteers wash them with washing up liquid, the birds swallow the oil and it poisons them
    wrong | misconception | the oil makes the sea really hot like in a frying pan so it burns there feet
    contradictory | antonym | the oil coats their feathers and makes them extra waterproof and warm
    main | incomplete | an oil spill harms sea birds because it sticks to their feathers and they cant fly
    main | informal | there wings get all gunked up and they drown or freeze
    wrong | on_topic | it wastes petrol
    main | typo | it ruins there fethers
- question: "Explain why peat bogs should not be dug up."
  answer: "They store huge amounts of carbon, which is released as carbon dioxide when the peat dries or burns. They are also home to rare plants and animals."
  answers: |
    contradictory | antonym | digging them up takes carbon dioxide out of the air so plants dont have enough
    partial | vague | peat bogs should not be dug up because they are important places
    main | extra | peat takes thousands of years to form and gardeners use it for compost but rare species lose there home
    wrong | wrong_detail | they store huge amounts of ozone which is released when the peat dries
    main | typo | they are a carbon stor
    wrong | on_topic | you would get muddy
    main | incomplete | peat bogs should not be dug up because it releases carbon dioxide
    correct | paraphrase | they hold loads of carbon that would come out as co2 and rare wildlife lives there
    main | informal | all the carbon whats locked in them gets out
- question: "Why does cattle farming add to climate change?"
  answer: "Cows release methane, a powerful greenhouse gas, as they digest grass. Forest is also cleared to make grazing land."
  answers: |
    correct | paraphrase | they give off methane which is a strong greenhouse gas and trees get cut down for there fields
    contradictory | antonym | cows absorb methane
    main | incomplete | rainforest gets chopped down to make room for them
    main | extra | there is over a billion cows in the world because people like burgers and they all let out methain
    wrong | wrong_detail | cows release nitrogen which is a powerful greenhouse gas as they digest grass
    partial | vague | cattle farming adds to climate change because of what the cows do
    main | informal | when they burp and fart its greenhouse gas
    wrong | misconception | cows are big and warm so all of there body heat goes in the air and heats up the planet
    main | incomplete | cattle farming adds to climate change because cows produce methane
- question: "What is meant by food miles?"
  answer: "The distance food travels from where it is produced to where it is eaten. More miles usually means more fuel is burned in transport."
  answers: |
    correct | paraphrase | how far it goes from the farm to your plate and further means more fuel burnt
    main | extra | we looked at labels and the grapes were from chile and the beans were from kenya, its the distence they were transported
    partial | extra_only | food miles are to do with fuel being burned
    main | incomplete | food miles is how far your food has travelled
    main | informal | how long a way it come to get to the shop
    wrong | misconception | food miles are how many miles you have to run to burn off the food you ate
    wrong | wrong_detail | it is the length of time that food lasts from when it is produced to when it goes off
    main | typo | the miles from farm to fork
    wrong | misconception | how long a field is
- question: "What is organic farming?"
  answer: "Growing food without artificial fertilisers or pesticides. Farmers use manure and crop rotation instead, and yields are often lower."
  answers: |
    main | typo | growing with no pestisides
    correct | paraphrase | no man made fertiliser or pesticide, they use manure and rotate crops and get a bit less
    wrong | near_word | it is when they keep animals so that they can sell there organs like liver and kidney
    wrong | misconception | farming only vegtables
    contradictory | negation | organic farming is growing food with lots of artificial fertilisers and pesticides
    partial | extra_only | organic farming is a type of farming where the yields are often lower
    main | informal | they dont spray the crops with pesticides and just use natural stuff
    main | incomplete | organic farming is farming without using artificial chemicals
    main | extra | it costs more in the supermarket and the carrots are sometimes wonky because they dont use chemical fertalisers
- question: "Explain how tree roots prevent soil erosion."
  answer: "They bind the soil together, so it is not washed or blown away."
  answers: |
    main | informal | they grab on to the mud like a net
    main | typo | they ancor the soil
    partial | vague | tree roots prevent soil erosion because they are in the soil
    correct | paraphrase | the roots hold the soil in place so rain and wind cant carry it off
    main | extra | roots can spread out as wide as the tree is tall and they take in water and they stop the soil getting washed down the hill
    wrong | on_topic | they take in minerals
    wrong | misconception | the roots eat up all the soil so there isnt any left that could be eroded
    contradictory | antonym | the roots loosen the soil so that it is washed or blown away more easily
    main | incomplete | tree roots prevent soil erosion by holding the soil together
- question: "Why are CFCs banned?"
  answer: "They destroy the ozone layer, which protects us from ultraviolet radiation. They were once used in aerosols and fridges."
  answers: |
    main | typo | they deplete the o zone
    wrong | sibling | because they dissolve in the clouds and make acid rain which kills the trees
    correct | paraphrase | they were in sprays and fridges but wreck the ozone that sheilds us from uv
    main | incomplete | CFCs are banned because they damage the ozone layer
    main | informal | they made a hole in the ozone
    main | extra | all the countries agreed to stop using them in the 1980s and it is getting better now, they break down ozone
    wrong | near_word | fried chicken is unhealthy
    contradictory | antonym | they are banned because they make the ozone layer too thick for light to get through
    partial | extra_only | CFCs are banned because they were used in aerosols and fridges
- question: "What is a life cycle assessment?"
  answer: "A study of a product's environmental impact at every stage, from getting the raw materials through making and using it to disposal."
  answers: |
    main | informal | you check how bad it is for the planet from start to finish
    partial | vague | a life cycle assessment is a study that companies do about a product
    wrong | wrong_detail | it is a study of a products price at every stage from the factory to the shop
    main | extra | we compared paper bags and plastic bags and you add up the energy and polution at each stage
    partial | extra_only | it is about getting the raw materials for something
    wrong | misconception | checking how long a battery lasts
    main | incomplete | a life cycle assessment looks at the environmental impact of a product over its whole life
    wrong | near_word | a test we have at school on how a butterfly goes from an egg to an adult
    correct | paraphrase | working out how a product affects the environment from raw materials to making, using and throwing away
- question: "Explain why lichens can be used to monitor air pollution."
  answer: "They are very sensitive to sulfur dioxide, so many kinds grow only where the air is clean. They are found on walls and tree trunks."
  answers: |
    wrong | misconception | they give off smoke
    main | informal | if the air is dirty they dies so you can tell
    main | typo | there sensative to polution
    main | incomplete | lichens can be used because they only grow well in clean air
    correct | paraphrase | sulfur dioxide harms them easily so lots of types only grow on walls and trees in clean air
    main | extra | they are the crusty things on gravestones and you dont get the bushy ones near busy roads because they cant stand the fumes
    wrong | misconception | lichens have little sensors in that send a signal to the scientists computer
    partial | extra_only | lichens can be used because they are found on walls and tree trunks
    contradictory | antonym | they love sulfur dioxide so the more kinds there are the dirtier the air is
- question: "What is carbon capture?"
  answer: "Collecting carbon dioxide from power stations or factories and storing it underground, so that it does not enter the atmosphere."
  answers: |
    main | extra | it is quite new and expensive and they can use old oil wells under the north sea to store the carbon dioxide in
    wrong | wrong_detail | storing oxygen underground
    partial | vague | carbon capture is a new technology that is used at power stations
    contradictory | reversal | carbon capture is collecting carbon dioxide from underground and releasing it into the atmosphere
    main | typo | colecting and storing co2
    wrong | misconception | it is when miners go down under the ground to get coal for the power stations
    main | informal | they grab the co2 and bury it
    correct | paraphrase | catching the co2 from chimneys and keeping it underground so it stays out the air
    main | incomplete | carbon capture is trapping carbon dioxide before it gets into the atmosphere
- question: "Why does melting sea ice make the Arctic warm even faster?"
  answer: "Dark sea water absorbs more sunlight than the white ice it replaces, which reflected it. The extra warmth then melts more ice."
  answers: |
    main | informal | the sea is darker so it soak up more heat
    contradictory | reversal | dark sea water reflects more sunlight than the white ice which absorbed it
    main | incomplete | it makes the arctic warm faster because there is less ice to reflect the sunlight
    wrong | on_topic | the sea level goes up
    main | typo | it lowers the albeedo
    wrong | misconception | there is heat trapped inside the ice and when it melts all of the heat gets let out
    partial | vague | melting sea ice makes it warmer because there isnt as much ice
    main | extra | this is called a feedback loop and it is bad for polar bears, white reflects and when its gone the ocean takes in the suns energy
    correct | paraphrase | ice reflects sun but the dark sea absorbs it so it warms and melts even more
- question: "Give two ways of saving water at home."
  answer: "Any two sensible ways, e.g. shower instead of having a bath, turn off the tap while brushing teeth, fix leaks, collect rainwater for the garden."
  answers: |
    partial | one_of_two | one way of saving water at home is to turn off the tap when you brush your teeth
    wrong | on_topic | water is very preshus
    correct | paraphrase | two ways of saving water are having a shower not a bath and fixing leaky taps
    wrong | on_topic | two ways are to switch off the telly at the wall and to recycle your cardboard boxes
    contradictory | antonym | you could have a deep bath every day and leave the tap running while you brush your teeth
    main | extra | my sister takes ages so she could have shorter showers and my dad could wash the car with a bucket
    main | example | only put the washing machine on when its full and dont use the hosepipe
    partial | one_of_two | have showers insted of baths and turn the lights off
    correct | typo | turn the tap of when brushing teeth and colect rain for the plants
- question: "What is light pollution?"
  answer: "Unwanted artificial light at night. It hides the stars and can confuse animals such as moths, bats and baby turtles."
  answers: |
    main | extra | when we went camping we could see loads more stars than at home because towns have so many lights on and that is what it is
    partial | extra_only | light pollution is something that can confuse animals such as moths
    contradictory | reversal | it is when there is so much smoke in the air that the sunlight cant get through in the day
    wrong | sibling | loud noise at night
    correct | paraphrase | too much man made light at night so you cant see stars and animals get confused
    main | informal | all the street lamps makes the sky glow when it should be dark
    wrong | near_word | light pollution is when there is only a small amount of pollution so it isnt too bad
    main | incomplete | light pollution is when there is too much artificial light at night
    main | typo | exess light from citys
