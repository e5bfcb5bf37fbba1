# Model-written and model-labelled.
- question: "What is kinetic energy?"
  answer: "The energy an object has because it is moving. It depends on the object's mass and speed, and is measured in joules."
  answers: |
    main | incomplete | kinetic energy is the energy that something has when it is moving
    wrong | wrong_detail | kinetic energy is the energy an object has because it is high up
    main | informal | anything what moves has it
    correct | paraphrase | its the energy from moving, more mass or speed gives more and its in jouls
    main | terse | its movement energy
    wrong | sibling | there are lots of energy stores and this is the one that you get in food and batterys and it gets let out in a reaction
    main | extra | there are eight stores of energy that we had to learn and this is the one a car has got when its driving along because its in motion
    partial | extra_only | kinetic energy is a type of energy which is mesured in joules
    contradictory | negation | energy from staying still
- question: "What is gravitational potential energy?"
  answer: "Energy stored by an object because of its height."
  answers: |
    wrong | misconception | how much energy you could have if you tryed
    wrong | sibling | it is the force that pulls you down to the ground when you jump so you dont float off in to space
    correct | typo | energy stored becuase its high off the ground
    main | informal | the higher up you go the more of it you got like at the top of a slide
    main | terse | energy from height
    main | extra | a rollercoaster gets pulled up the first hill by a chain and when it is up there it has this energy because of its position
    wrong | wrong_detail | gravitational potential energy is energy stored by an object because it is streched
    correct | paraphrase | gravitational potential energy is the energy something has from being lifted up
    partial | vague | its a energy to do with gravity
- question: "What is a fossil fuel?"
  answer: "A fuel formed from the remains of living things over millions of years. Coal, oil and natural gas are the three main ones, and all are non-renewable."
  answers: |
    wrong | misconception | it is the fuel that scientists put in there machines when they are digging up dinosaur bones
    main | extra | we use them in cars and power stations and they are bad for the planet and they come from prehistoric animals and plants
    main | informal | old dead plants and sea creatures what got squashed for ages and now we burn it
    main | incomplete | a fossil fuel is a fuel made from things that died millions of years ago
    contradictory | wrong_detail | a fossil fuel is a fuel formed from the remains of living things over a few months
    partial | vague | a fossil fuel is something we can burn to get energy
    contradictory | antonym | a fuel that never runs out
    correct | paraphrase | coal oil and gas which formed from dead organisms over millions of years and will run out
    main | typo | fule from ancient remanes
- question: "What does non-renewable mean?"
  answer: "It will run out, because it is used faster than it can be replaced."
  answers: |
    partial | vague | non renewable means that it is a type of energy which is bad for the enviroment
    main | typo | it cant be replased
    main | informal | once its gone its gone
    wrong | misconception | it makes smoke
    correct | paraphrase | non renewable means we use it quicker than it gets made so one day there will be none
    contradictory | negation | non renewable means it will not run out because it is replaced faster than it is used
    wrong | misconception | it means that it is old fashioned and nobody has made a new version of it for a long time
    main | incomplete | a non renewable resource is one that will run out
    main | extra | coal is one and it took millions of years to make so when we have burnt it all we cant get any more
- question: "Describe how a wind turbine generates electricity."
  answer: "The wind turns the blades, which drive a generator. Energy is transferred from the kinetic store of the moving air, and no fuel is burned."
  answers: |
    partial | extra_only | it doesnt have to burn any fuel to do it
    partial | vague | it generates electricity by using the wind
    wrong | sibling | wind boils water in to steam
    main | incomplete | a wind turbine generates electricity when the wind spins it and it turns a generator
    contradictory | reversal | the generator uses electricity to turn the blades and this makes the wind
    main | extra | you see them out at sea and on hills and they are really tall and white and the blades going round works a genarator inside
    main | informal | wind push the blades round and that spin a magnet in a coil
    wrong | misconception | there is electricity floating about in the wind and the blades catch it and send it down the pole
    correct | paraphrase | the airs kinetic energy spins the blades and they turn a generator with no fuel needed
- question: "Give one disadvantage of solar panels."
  answer: "They only generate electricity when there is sunlight, so the supply is unreliable. Also accept: expensive to install / take up a lot of land."
  answers: |
    main | extra | my nan has them on her roof and they are good in summer but in england it is cloudy a lot and then they dont make much
    main | informal | at night you dont get no electric off them
    contradictory | misconception | a disadvantage is that they give off lots of carbon dioxide when they are generating electricity
    correct | typo | there expensiv to put in
    wrong | misconception | they use up the sun so it will run out quicker
    wrong | on_topic | they are renewable and free to run
    partial | vague | one disadvantage of solar panels is that they are not always very good
    correct | paraphrase | one disadvantage of solar panels is they only work when the sun is out so you cant rely on them
    main | incomplete | you need huge fields for them
- question: "What is geothermal energy?"
  answer: "Energy from hot rocks underground. Water is pumped down and comes back as steam or hot water, which can heat homes or drive turbines."
  answers: |
    main | incomplete | geothermal energy is heat that comes from inside the earth
    correct | paraphrase | heat from rocks under the ground, you pump water down and get steam for heating or turbines
    partial | extra_only | geothermal energy can be used to heat homes or to drive turbines
    main | extra | iceland has loads because of all the volcanos and they use the underground heat to warm up there houses and swimming pools
    wrong | wrong_detail | geothermal energy is energy from burning black rocks that are dug up from underground
    wrong | sibling | it is when the sun shines on panels on the roof and heats up the water in them
    wrong | near_word | heat from wearing thermals
    main | informal | its hot deep down and they use that
    main | typo | energy from hot rocks
- question: "What is a biofuel?"
  answer: "A fuel made from plants or animal waste, e.g. wood or ethanol."
  answers: |
    contradictory | sibling | a biofuel is a fuel made from plants that died millions of years ago like coal
    main | informal | they grow stuff like sugar cane and turn it into something you can put in a car
    correct | paraphrase | a biofuel is a fuel that we make out of plants or waste from animals
    wrong | misconception | it is the food that your body uses as a fuel so you can run about
    wrong | wrong_detail | fuel made from uranium
    correct | typo | fule that comes from crops or manure
    partial | vague | a biofuel is a kind of fuel that is suposed to be better for the planet
    main | incomplete | its made from living things
    main | extra | some buses run on it and it smells like chips because it is made from old vegetable oil from plants
- question: "Explain why biofuels are described as carbon neutral."
  answer: "The carbon dioxide released when they burn is balanced by the carbon dioxide the plants took in as they grew. Overall, none is added to the atmosphere."
  answers: |
    main | extra | you have to plant new crops every year and they do photosynthesis which takes back the carbon that the last lot let out
    contradictory | negation | they are carbon neutral because no carbon dioxide is released when they burn
    main | typo | no overall increse in co2
    contradictory | misconception | they contain no carbon
    correct | paraphrase | burning only gives back the co2 the plant absorbed growing so theres no extra in the air
    main | incomplete | they are carbon neutral because they give out the same amount of carbon dioxide as they took in
    wrong | near_word | because the carbon in them has a pH of 7 so it isnt an acid or an alkalie
    main | informal | the plants suck up the co2 first so it cancel out when you burn them
    partial | extra_only | biofuels are described as carbon neutral because they are made from plants
- question: "Give one advantage of nuclear power."
  answer: "It produces no carbon dioxide while generating. It is also reliable, and a small mass of fuel releases a very large amount of energy."
  answers: |
    main | extra | it can be dangerous like chernobyl and costs a lot to build but the good thing is there is no greenhouse gases
    main | terse | its very reliable
    partial | vague | one advantage of nuclear power is that it makes energy for us
    contradictory | negation | nuclear power does not produce any waste so there is nothing to get rid of afterwards
    contradictory | misconception | an advantage is that it is renewable because the uranium will never ever run out
    correct | paraphrase | one advantage of nuclear power is that it doesnt give off carbon dioxide
    main | informal | it work all the time whatever the weather is doing
    correct | typo | you get loads of energy from a tiny bit of fule
    wrong | on_topic | it can cause cancer
- question: "Explain why nuclear waste is difficult to deal with."
  answer: "It stays radioactive for thousands of years, so it must be stored safely for a very long time. It is usually sealed in glass and may be buried deep underground."
  answers: |
    contradictory | antonym | it only stays radioactive for a few seconds so you have to be very quick with it
    main | informal | it keep giving off radiation long after were all dead
    main | incomplete | nuclear waste is difficult to deal with because it stays radioactive for ages
    wrong | sibling | it gives off carbon dioxide
    main | typo | it has a realy long half life
    partial | vague | nuclear waste is difficult to deal with because it is a big problem for people
    correct | paraphrase | its radioactive for thousands of years so has to be kept safe all that time sealed in glass underground
    main | extra | you cant just put it in the bin or the sea because it gives out harmfull radiation so it has to be locked away
    wrong | misconception | because it is green and gooey and it smells so bad that nobody wants to go near it
- question: "What is meant by efficiency?"
  answer: "The proportion of the input energy that is transferred usefully. It is useful output divided by total input, and can be written as a decimal or a percentage."
  answers: |
    main | incomplete | efficiency is how much of the energy is used usefully
    contradictory | antonym | the proportion thats wasted
    main | typo | usefull energy out devided by total energy in
    wrong | misconception | it means how fast the machine can get the job done compared to the other machines
    main | extra | fridges have a sticker with A to G on it and it shows what percent of the energy actually does the job
    contradictory | reversal | efficiency is the total input energy divided by the useful output energy
    correct | paraphrase | what fraction of the energy put in comes out useful, useful over total as a decimal or percent
    main | informal | how good it is at not wasting the energy you give it
    partial | extra_only | efficiency is a number that can be written as a decimal or a percentage
- question: "What happens to the energy that a machine wastes?"
  answer: "It is dissipated: it spreads out into the surroundings, which get slightly warmer. It is not destroyed, but it becomes too spread out to be useful."
  answers: |
    correct | paraphrase | it isnt destroyed it just spreads out and warms the suroundings a bit so you cant use it
    main | extra | machines have moving parts and they rub together and that is why they get hot and the heat escapes to the room
    wrong | misconception | it goes back down the wire to the power station so that they can use it again
    main | typo | it gets disipated
    main | informal | it warm up the air round it
    contradictory | negation | the energy that a machine wastes is destroyed so it doesnt exist any more
    wrong | misconception | it stays in the plug
    partial | vague | the wasted energy turns into something that isnt useful
    main | incomplete | the energy that a machine wastes goes into the surroundings as heat
- question: "Describe how a convection current forms in a pan of water."
  answer: "Water at the bottom is heated, expands, becomes less dense and rises. Cooler, denser water sinks to take its place, and the cycle repeats."
  answers: |
    wrong | near_word | electricity flows threw the water
    main | incomplete | a convection current forms when the hot water rises and the cold water sinks
    correct | paraphrase | the heated water expands so its less dense and goes up and colder denser water drops down to replace it again and again
    contradictory | reversal | water at the bottom is heated and becomes more dense and sinks and the cooler water rises
    partial | vague | the water in the pan gets heated and it starts moving around
    main | typo | hot water is less dence so it rises and cool water takes its place
    main | informal | the warm bit go up then it cool off and come back down round and round
    wrong | sibling | the particles stay where they are and vibrate and bump into the ones next to them to pass it on
    partial | extra_only | the water at the bottom gets heated first
- question: "Explain why convection cannot happen in a solid."
  answer: "The particles are held in fixed positions and cannot flow."
  answers: |
    main | incomplete | the hot bits arent free to rise
    contradictory | antonym | the particles in a solid are too far apart and move around too freely for it to work
    wrong | misconception | because solids are not able to get hot in the middle they only get hot on the outside
    correct | paraphrase | convection cant happen in a solid because the particles cant move from place to place
    main | informal | solids dont flow
    partial | vague | convection cannot happen because of what the particles in a solid are like
    main | extra | in liquids and gases the hot part can rise up but in a solid they are all joined together and can only vibrate on the spot
    wrong | misconception | solids have no particles
    correct | typo | the partcles are stuck where they are
- question: "Explain why a metal bench feels colder than a wooden one at the same temperature."
  answer: "Metal is a better conductor, so it carries heat away from your body faster."
  answers: |
    correct | paraphrase | the metal conducts better so heat leaves your skin quicker
    contradictory | misconception | the metal bench feels colder because it is at a lower temperature than the wood
    main | extra | they are both outside all night and both the same really but wood is an insulater so you dont lose as much heat to it
    wrong | misconception | metal has more cold stored up inside it
    main | incomplete | a metal bench feels colder because metal is a good conductor of heat
    contradictory | reversal | wood is a better conductor so it carries heat away from your body faster
    main | terse | metal conducts heat away
    partial | vague | it feels colder because metal and wood are diffrent materials
    main | informal | it take the warmth out your bum faster than the wood does
- question: "How does double glazing reduce heat loss?"
  answer: "The layer of air (or vacuum) trapped between the two panes is a poor conductor. The gap is also too narrow for convection currents to form easily."
  answers: |
    wrong | misconception | it magnifys the sun
    contradictory | antonym | the layer of air trapped between the two panes is a very good conductor
    main | informal | theres a gap in the middle what the heat cant get across easy
    main | incomplete | double glazing reduces heat loss because the trapped air is an insulator
    wrong | misconception | the two bits of glass rub together and this makes heat which warms the room back up
    main | extra | we got new windows last year and it is quieter too, they have gas between the glass which heat doesnt travel through well
    partial | vague | double glazing reduces heat loss by being a better sort of window
    main | typo | the vacume stops conduction
    correct | paraphrase | the air between the panes conducts badly and the gap is too thin for much convection
- question: "Why is the inside of a vacuum flask silvered?"
  answer: "Shiny surfaces reflect infrared radiation, so less heat is lost from the drink. The vacuum deals with conduction and convection."
  answers: |
    main | extra | a flask keeps tea hot for hours and has a plastic lid and the silver part cuts down heat loss by radiation
    correct | paraphrase | silver bounces infrared back to the drink so less is lost, the vacuum does the other two types
    wrong | misconception | silver is a metal so it conducts the heat into the drink from outside and keeps it hot
    wrong | on_topic | so it looks posh
    contradictory | antonym | it is silvered because shiny surfaces absorb infrared radiation really well
    partial | extra_only | the flask has a vacuum which stops conduction and convection
    main | informal | so the heat bounce off it like a mirror
    main | typo | shiney things are bad at giving out radiation
    main | incomplete | the inside is silvered to reflect the heat back in
- question: "What is the difference between temperature and thermal energy?"
  answer: "Temperature is how hot something is, whereas thermal energy is the total energy of all its particles and so depends on its mass too. They are measured in °C and joules respectively."
  answers: |
    wrong | misconception | temperature is for weather and thermal is for clothes
    partial | vague | they are measured differently and you use a thermometer for one of them
    contradictory | reversal | thermal energy is how hot something is and temperature is the total energy of its particles
    main | typo | temprature is the average energy of the particles and thermal is the total
    partial | one_of_two | temperature is how hot or cold something is
    main | informal | a sparkler is hotter but a bath got more energy cos theres more of it
    correct | paraphrase | temperature is hotness in degrees and thermal energy is all the particles energy added up in joules so mass matters
    main | incomplete | temperature is how hot it is and thermal energy is the total amount of energy in it
    contradictory | negation | there isnt a difference they are just two diffrent words for the same thing
- question: "What is specific latent heat?"
  answer: "The energy needed to change the state of 1 kg of a substance without changing its temperature."
  answers: |
    main | informal | the joules you need to turn a kilo of it from solid to liquid or liquid to gas
    partial | vague | specific latent heat is the energy needed for 1 kg of a substance
    partial | vague | its the flat part on the graph
    wrong | near_word | heat that comes later
    contradictory | sibling | specific latent heat is the energy needed to raise the temperature of 1 kg by 1 degree
    main | incomplete | specific latent heat is the energy needed to change the state of 1kg
    main | typo | energy per kg for a change of stait
    wrong | misconception | it is the exact temperature that a substance has to get to before it will start to melt
    correct | paraphrase | how much energy it takes to melt or boil one kilogram while the temperature stays the same
- question: "Explain why the temperature of ice stays the same while it melts."
  answer: "The energy supplied is used to overcome the forces between the particles. It does not make them move faster, so the temperature does not rise."
  answers: |
    contradictory | negation | no energy is being supplied to the ice while it is melting so it cant get hotter
    main | typo | the energy increses the potential energy not the kinetic
    contradictory | antonym | the energy is used to make new stronger bonds between all of the particles
    correct | paraphrase | the energy goes on breaking the forces holding particles together instead of speeding them up
    main | extra | we drew a graph and it went flat at zero for ages and miss said its because the heat is loosening the particles from each other
    main | informal | all the heat is busy pulling the particles apart
    partial | vague | the temperature stays the same because it is in the middle of changing
    wrong | misconception | the thermometer is frozen
    main | incomplete | the temperature stays the same because the energy is being used to break bonds
- question: "Define the watt."
  answer: "One joule of energy transferred per second."
  answers: |
    correct | paraphrase | a watt is when one joule is transferred every second
    correct | typo | 1 jule per second
    partial | vague | the watt is a unit that is written on light bulbs and kettles
    contradictory | reversal | one second per joule
    wrong | sibling | it is one coulomb of charge going past a point in the circuit every second
    main | informal | how many joules it use in a second
    main | extra | it is named after james watt who did steam engines and its the unit of power and means a joule each second
    wrong | sibling | the watt is the unit that we use to measure how much force there is
    wrong | wrong_detail | a watt is one joule of energy transferred per hour
- question: "Describe the energy transfer in a battery-powered torch."
  answer: "Energy from the chemical store of the battery is transferred electrically to the bulb, and leaves as light. Some is wasted heating the surroundings."
  answers: |
    main | typo | chemicle to electrical to light
    partial | extra_only | some of the energy in the torch gets wasted by heating the surroundings
    correct | paraphrase | chemical in the battery goes by electricity to the bulb and comes out as light and some wasted heat
    wrong | misconception | the battery creates new energy
    main | incomplete | in a torch chemical energy is transferred to light energy
    main | extra | you press the switch and that completes the circuit and the energy stored in the chemicals ends up as light and a bit of heat
    main | informal | the batterys chemical energy turn into electric and then the bulb shine it out as light
    contradictory | reversal | in a torch light energy is transferred electrically to the chemical store of the battery
    wrong | wrong_detail | energy from the nuclear store of the battery is transferred to the bulb and leaves as sound
- question: "Explain why a bouncing ball does not return to the height it was dropped from."
  answer: "Some of its energy is transferred to the surroundings by heating and sound at each bounce. Less is left for its gravitational store, so it cannot rise as high."
  answers: |
    wrong | misconception | gravity gets stronger and stronger each time it bounces so it cant get back up
    wrong | misconception | the ball gets heavier
    main | typo | some energy is disipated
    main | extra | we tested a tennis ball and a golf ball with a metre stick and none got to the top because energy gets wasted as heat
    contradictory | misconception | some of its energy is destroyed every time that it hits the ground
    partial | vague | the ball does not return to the height because each bounce is smaller than the last
    main | informal | when it hit the floor some of the energy go into the noise and warming it up
    correct | paraphrase | each bounce some energy goes off as heat and sound so theres less gpe to get back up
    main | incomplete | it doesnt return to the same height because energy is lost to the surroundings
- question: "What does a Sankey diagram show?"
  answer: "How the energy put into a device is split into useful and wasted energy. The width of each arrow represents the amount of energy."
  answers: |
    partial | vague | a sankey diagram is a diagram that has arrows of different widths
    wrong | wrong_detail | a sankey diagram shows the size and direction of all the forces on a device
    correct | paraphrase | where the input energy goes, useful and wasted, with wider arrows for more energy
    wrong | sibling | it shows how the wires and bulbs and batteries are all connected up using symbols
    main | extra | its the one with the big arrow going across and one bending down and it shows the energy transfers in something
    wrong | near_word | why things sink
    main | informal | what go in and what come out as good energy and waste
    main | incomplete | a sankey diagram shows how much energy is useful and how much is wasted
    main | typo | the energy input and outputs of a devise
- question: "Why are LED bulbs cheaper to run than filament bulbs?"
  answer: "They are more efficient: less energy is wasted as heat, so they need less electricity for the same light. They also last much longer."
  answers: |
    wrong | misconception | because they dont need any electricity at all they just soak up light in the day
    main | extra | the old ones get so hot you cant touch them but with leds nearly all of the energy goes in to making light
    contradictory | antonym | they are cheaper to run because more of the energy is transferred as heat
    wrong | on_topic | there smaller
    correct | paraphrase | they waste less as heat so use less electric for the same brightness and they last longer
    main | informal | they dont use as much electric
    main | incomplete | LED bulbs are cheaper to run because they are more efficient
    partial | vague | LED bulbs are cheaper to run because they are a newer and better invention
    main | typo | they waist less energy
- question: "What is the National Grid?"
  answer: "The network of cables and transformers that carries electricity from power stations to homes and businesses across the country."
  answers: |
    wrong | near_word | the lines on a map
    wrong | wrong_detail | the national grid is the network of pipes that carries water from reservoirs to homes
    main | typo | a network that distrabutes electricity
    main | informal | all the pylons and cables what bring the electric to your house
    main | incomplete | it is the system that gets electricity round the country
    correct | paraphrase | the national grid is all the wires and transformers taking electricity from power stations to the people who use it
    wrong | misconception | it is one giant power station in the middle of the country that makes all of our electricity
    partial | vague | the national grid is a big thing across the country to do with electricity
    main | extra | it is really high voltage so you shouldnt fly kites near it and it links the power stations up with our homes
- question: "Describe how a coal power station produces electricity."
  answer: "Coal is burned to boil water, and the steam turns a turbine that drives a generator. The steam is then condensed in cooling towers and used again."
  answers: |
    wrong | misconception | coal has got electricity inside it and when you crush it up the electricity comes out into the wires
    main | incomplete | a coal power station burns the coal to make steam that turns a turbine
    main | informal | they set fire to it and heat water and the steam spin the generator
    wrong | sibling | coal atoms get split
    partial | extra_only | the steam gets condensed in the big cooling towers and is used again
    main | typo | cole heats water, steam, turbine, genarator
    contradictory | wrong_detail | coal is burned and the smoke from it goes up and turns a turbine
    correct | paraphrase | burning coal makes steam which spins a turbine and generator and then gets cooled to use again
    partial | vague | it produces electricity by burning lots of coal
- question: "Why is tidal power more predictable than wind power?"
  answer: "Tides happen at regular, known times every day, whereas the wind varies. This is because tides are caused by the Moon's gravity rather than by the weather."
  answers: |
    partial | echo | tidal power is more predictable because it is easier to predict it
    main | extra | you can buy a little book at the seaside that tells you all the tide times for the year but nobody can do that for wind
    correct | paraphrase | the moon makes the tides come at set times each day but wind depends on weather
    main | typo | tides are reguler and wind isnt
    contradictory | reversal | the wind blows at regular known times every day whereas the tides vary
    main | incomplete | tidal power is more predictable because the tide always comes in twice a day
    wrong | on_topic | its underwater
    main | informal | you know when the tide gonna be but some days its not windy
    wrong | on_topic | because water is a lot heavier than air so it can push the turbines round harder
- question: "What is elastic potential energy?"
  answer: "Energy stored in an object that is stretched or squashed."
  answers: |
    wrong | near_word | energy from electricity
    main | informal | its whats in a catapult when you pulled it back
    partial | vague | elastic potential energy is one of the stores that some objects can have
    correct | paraphrase | elastic potential energy is the energy stored when you stretch or compress something
    wrong | misconception | it is the energy you get from burning rubber bands and other things made of elastic
    wrong | wrong_detail | elastic potential energy is energy stored in an object that is lifted or dropped
    main | extra | a bow and arrow uses it because when you bend the bow back it stores up energy and then it turns to kinetic
    main | incomplete | the energy in a stretched spring
    correct | typo | energy in somthing thats been streched or sqashed
- question: "Explain why we need energy from food even when we are asleep."
  answer: "The body is still working: the heart beats, we breathe, and we must keep warm. Energy is also used for growth and repair."
  answers: |
    main | incomplete | we need energy when we are asleep because our heart is still beating
    contradictory | negation | we dont use any energy when we are asleep because the body stops working
    main | extra | teenagers need about nine hours and you dont use as much as in the day but your organs and brain are still going
    main | typo | to keep your body tempreture up
    wrong | misconception | to keep the bed still
    wrong | misconception | you need it because otherwise you would have bad dreams about being hungry all night
    correct | paraphrase | you still have to breath, pump blood, stay warm and grow and repair
    main | informal | your insides dont switch off
    partial | vague | we need energy from food when we are asleep because energy is very important
- question: "Explain why evaporation cools a liquid."
  answer: "The fastest particles escape from the surface, so the average kinetic energy of those left behind falls. A lower average energy means a lower temperature."
  answers: |
    correct | paraphrase | the most energetic particles leave so the average energy and so the temperature of the rest drops
    main | typo | the vapor takes heat energy away with it
    main | extra | it can happen at any temperature not just boiling and only at the top and the particles that go carry energy off with them
    wrong | misconception | steam is cold
    wrong | misconception | when the liquid goes it leaves gaps and cold particles from the air fall in to fill them
    main | informal | the fast ones fly off and only the slow ones is left
    main | incomplete | evaporation cools a liquid because the particles with the most energy escape
    partial | vague | evaporation cools a liquid because some of it turns into a gas
    contradictory | antonym | the slowest particles escape from the surface so the average energy of those left falls
- question: "What is meant by the payback time of loft insulation?"
  answer: "How long it takes for the savings on energy bills to equal the cost of installing it."
  answers: |
    main | incomplete | cost divided by the saving per year
    correct | paraphrase | payback time is how long until you have saved as much on bills as it cost
    wrong | wrong_detail | payback time is how long it takes the builders to finish installing it
    correct | typo | the time before it has payed for its self
    main | informal | how many years till you got your money back from cheaper heating
    partial | vague | the payback time is an amount of time to do with the cost of the insulation
    wrong | misconception | how long it lasts
    wrong | misconception | it is how long the shop gives you before you have to pay them the money that you owe
    main | extra | if it was 300 pounds and you save 100 a year then it would be 3 years because thats when you break even
- question: "Why is water a good liquid to use in radiators and hot water bottles?"
  answer: "It has a high specific heat capacity, so it stores a lot of energy and cools slowly. It is also cheap and safe."
  answers: |
    contradictory | antonym | water is used because it cools down really quickly and hardly holds any energy
    partial | vague | water is a good liquid to use because it is good for heating things
    contradictory | antonym | it has a low specific heat capacity so it stores a lot of energy
    wrong | on_topic | because its see through
    main | incomplete | water is good to use because it has a high specific heat capacity
    correct | paraphrase | its high specific heat capacity means it holds lots of energy and cools slow, and its cheap and safe
    main | typo | it stores alot of thermal enegy
    main | extra | you fill it from the kettle and it lasts nearly all night because water can hold loads of heat energy
    main | informal | it stay hot for ages
- question: "In which direction does heat flow between two objects?"
  answer: "From the hotter object to the colder one. The flow continues until they are at the same temperature (thermal equilibrium)."
  answers: |
    wrong | misconception | from left to rite
    main | informal | the cold one get it off the warm one
    main | terse | towards the colder one
    main | extra | if you put ice in your drink it isnt the cold coming out, the heat goes out of the warmer thing into the cooler thing
    main | incomplete | heat flows from the hotter object to the colder object
    partial | extra_only | the heat keeps flowing until they are at the same temperature
    wrong | misconception | it always goes from the bigger object to the smaller object because the big one has more
    contradictory | reversal | heat flows from the colder object to the hotter one until they are the same
    correct | paraphrase | hot to cold untill they are both the same temperature
- question: "What is a fuel?"
  answer: "A substance that is burned to release energy."
  answers: |
    main | extra | it is one side of the fire triangle with heat and oxygen and its the thing that actually burns to give the energy
    wrong | sibling | it is the gas in the air that a fire needs to have or else it goes out
    correct | paraphrase | a fuel is something that you burn to get energy out of it
    wrong | sibling | the smoke from a exhaust
    main | incomplete | a fuel is a store of chemical energy that we can release
    correct | typo | stuff that gives out heat when its bernt
    partial | vague | a fuel is a substance that you can buy at the garage
    contradictory | antonym | a fuel is a substance that is burned to take in energy and cool things
    main | informal | like wood or petrol, you set it alight and it power things
- question: "Give one advantage of a hydrogen fuel cell over a petrol engine."
  answer: "Its only waste product is water, so it gives off no carbon dioxide or other pollutants in use. It is also quieter."
  answers: |
    partial | vague | one advantage of a hydrogen fuel cell is that it is better than petrol
    correct | typo | its alot quiter
    main | informal | all that come out the exhaust is water
    main | extra | there arent many places to fill up yet and its hard to store but it doesnt release greenhouse gases when you drive
    main | incomplete | it doesnt pollute the air
    contradictory | wrong_detail | its only waste product is carbon dioxide so it gives off no water
    correct | paraphrase | one advantage is that it only makes water and no co2 or other pollution
    wrong | misconception | it makes the car float
    contradictory | misconception | hydrogen is not flammable so there is no chance of it ever catching fire in a crash
- question: "Explain why houses in hot countries are often painted white."
  answer: "White surfaces reflect most of the Sun's radiation, so the house stays cooler. Dark surfaces would absorb it."
  answers: |
    main | typo | its a poor absorber of infared
    main | informal | the sun bounce off it so it dont get boiling inside
    main | incomplete | houses in hot countries are painted white to reflect the heat
    main | extra | when we went to greece they were all white with blue roofs and it is because white doesnt absorbe as much heat
    correct | paraphrase | white reflects the suns rays and keeps it cool where dark would absorb them
    contradictory | antonym | white surfaces absorb most of the suns radiation so the house stays cooler
    wrong | on_topic | the paint is cheeper
    partial | vague | they are painted white because it is the best colour for that weather
    wrong | misconception | white is a cold colour like snow and ice so it gives out coldness in to the rooms
- question: "What is the purpose of a pumped storage power station?"
  answer: "To store energy for times of high demand. Spare electricity is used to pump water uphill at night, and the water is released through turbines when needed."
  answers: |
    wrong | misconception | to pump oil out the ground
    main | incomplete | the purpose of pumped storage is to store energy until it is needed
    correct | paraphrase | it saves energy for peak times by pumping water up with spare electric and letting it down later
    wrong | wrong_detail | the purpose is to store drinking water for times when there is a drought
    main | typo | to keep surpless electricity for later
    main | extra | there is one inside a mountain in wales and it can start really fast to give extra electricity when demand is high
    contradictory | misconception | it creates more energy than it uses by sending the same water round and round for ever
    main | informal | its like a giant battery for when everyone put the kettle on
    partial | extra_only | it has pumps that move the water uphill at night
