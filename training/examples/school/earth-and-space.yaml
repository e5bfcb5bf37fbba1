# Model-written and model-labelled.
- question: "Why does granite have larger crystals than basalt?"
  answer: "Granite cooled slowly, deep underground, so its crystals had more time to grow."
  answers: |
    main | terse | it cooled slower
    contradictory | antonym | it cooled faster
    correct | paraphrase | it was under the ground staying hot for ages so they could get big
    wrong | misconception | its older
    main | reorder | basalt cooled to quick
    partial | extra_only | it was underground
    wrong | misconception | it got squashed more
    main | typo | more time to groe
    wrong | misconception | its made from bigger bits of sand
    wrong | misconception | granite has larger crystals because it has been around for longer and they keep on growing a bit every year
- question: "How does sedimentary rock form?"
  answer: "Sediment settles in layers, usually under water. Over millions of years it is compacted and cemented together."
  answers: |
    main | informal | layers of sand and mud get squashed
    correct | paraphrase | little bits sink to the sea bed, pile up and get pressed and glued into rock over ages
    wrong | sibling | magma cools down
    partial | extra_only | under water
    main | typo | compaction and sementation
    partial | extra_only | it takes millions of years
    contradictory | wrong_detail | layers of sediment melt together
    wrong | echo | from being sedimentary
    partial | incomplete | in layers
    wrong | sibling | a rock gets buried deep under ground and the heat and pressure turn it into a different rock over millions of years
- question: "What two things turn limestone into marble?"
  answer: "Heat and pressure (without melting)."
  answers: |
    correct | terse | pressure + heat
    partial | one_of_two | heat
    correct | informal | getting baked and squeezed
    wrong | sibling | wind and rain
    contradictory | negation | melting and cooling
    partial | one_of_two | pressure and water
    correct | typo | high temprature and preasure
    wrong | on_topic | cutting and polishing
    partial | one_of_two | being crushed for a long time
- question: "Why are fossils not found in igneous rock?"
  answer: "It forms from molten rock, and the heat would destroy any remains."
  answers: |
    main | informal | they would melt
    correct | paraphrase | its made from lava which burns up dead things
    wrong | misconception | its too hard for them to get in
    main | typo | its to hot when it forms
    wrong | on_topic | they are in sedimentary
    wrong | misconception | it was made before animals existed
    contradictory | antonym | it forms when its too cold for remains
    partial | incomplete | it comes from volcanoes
    wrong | echo | there arent any in it
- question: "Explain how freeze-thaw weathering breaks rock."
  answer: "Water gets into cracks, freezes and expands, forcing the cracks wider. This repeats until pieces break off."
  answers: |
    main | paraphrase | water in the cracks expands when it freezes
    correct | paraphrase | rain fills a gap, turns to ice which takes more room and pushes it open, again and again til it splits
    contradictory | antonym | water in cracks freezes and shrinks
    partial | incomplete | water gets in the cracks
    wrong | misconception | the rock freezes and then melts
    main | typo | ice pushs the crack apart
    wrong | sibling | acid in the rain dissolves it
    wrong | echo | it freezes and thaws
    contradictory | wrong_detail | the water expands when it thaws
    contradictory | antonym | water gets into the cracks and when it freezes it contracts and pulls the rock inwards until bits break off
- question: "What is the difference between weathering and erosion?"
  answer: "Weathering breaks rock down where it is. Erosion wears it away and moves the pieces, by water, wind or ice."
  answers: |
    correct | paraphrase | weathering is breaking in place and erosion carries it off
    contradictory | reversal | erosion breaks it in place and weathering moves it
    main | typo | in errosion the bits get moved but not in wethering
    partial | one_of_two | weathering breaks up rocks
    wrong | misconception | weathering is quick and erosion is slow
    contradictory | negation | same thing
    partial | one_of_two | erosion is when a river takes bits away
    wrong | misconception | weathering is the forecast and erosion is volcanoes
    partial | vague | they damage rocks differently
- question: "Why are pebbles in a river smooth and round?"
  answer: "They knock against each other as the water carries them along, which wears off the sharp edges (attrition)."
  answers: |
    main | informal | they bash into each other
    correct | paraphrase | the current rolls them together and the corners get chipped off
    main | typo | atrition
    wrong | misconception | the water melts them
    wrong | misconception | they grow like that
    wrong | misconception | they go soft from being wet
    main | paraphrase | edges get worn away as they tumble
    partial | vague | because of the river
    wrong | on_topic | slimy algae covers them
    correct | terse | collisions wear off edges
- question: "What causes most earthquakes?"
  answer: "Tectonic plates get stuck as they move past each other. Stress builds up and is suddenly released when they slip."
  answers: |
    main | terse | plates moving
    correct | paraphrase | two plates snag, pressure builds then they jerk free
    main | typo | tectonic plaits rubbing together
    wrong | misconception | really bad storms
    contradictory | converse | earthquakes are caused by tsunamis
    wrong | echo | the ground shakes
    partial | vague | stuff underground
    wrong | misconception | the earth spinning too fast
    contradictory | negation | plates staying perfectly still with no stress
    main | extra | the crust is in big pieces and sometimes they grind past each other, it happens alot in japan
- question: "Give one piece of evidence that Africa and South America were once joined."
  answer: "Their coastlines fit together like a jigsaw; matching fossils and rock layers are found on both."
  answers: |
    correct | informal | the shapes slot together
    correct | typo | same fossels on both
    correct | terse | matching rocks
    wrong | on_topic | they are both hot
    wrong | misconception | people speak the same language
    contradictory | antonym | they have completely different fossils
    partial | incomplete | fossils
    wrong | echo | they used to be one piece
    wrong | on_topic | theres an ocean between them
- question: "Name the layer of the Earth directly beneath the crust."
  answer: "The mantle"
  answers: |
    correct | typo | mantel
    wrong | sibling | outer core
    correct | terse | upper mantle
    wrong | sibling | the core
    wrong | misconception | lava
    wrong | on_topic | soil
    contradictory | guesses | core or mantle
    correct | typo | its the mantal
    wrong | sibling | atmosphere
- question: "Why is it warmer in summer than in winter?"
  answer: "The Earth's axis is tilted. In summer our hemisphere leans towards the Sun, so sunlight is more concentrated and lasts longer."
  answers: |
    main | paraphrase | we are tilted towards the sun
    contradictory | misconception | the earth is closer to the sun
    correct | paraphrase | our half leans at the sun so the rays hit more directly for more hours
    contradictory | antonym | we are tilted away from the sun
    main | typo | the suns rays are more direckt
    wrong | misconception | the sun burns hotter
    wrong | on_topic | less clouds
    partial | vague | its where the earth is
    contradictory | self_contradiction | the tilt makes us millions of miles nearer the sun and thats why
    wrong | echo | because its the hot season
    contradictory | misconception | the earths orbit is an oval so in summer we are much nearer the sun and in winter we are far away
- question: "Why does the Moon seem to change shape during a month?"
  answer: "Half of it is always lit by the Sun. As it orbits the Earth, we see different amounts of the lit half."
  answers: |
    main | paraphrase | we see more or less of the sunny side
    contradictory | misconception | the earths shadow covers part of it
    correct | paraphrase | it goes round us so our view of the half the sun lights up keeps changing
    wrong | misconception | clouds cover it
    partial | incomplete | it orbits the earth
    main | typo | diffrent amounts of the side facing us get lit up
    wrong | echo | it has phases
    contradictory | misconception | it shrinks and grows back
    partial | extra_only | half is lit
    contradictory | misconception | as the moon orbits it goes into the shadow of the earth and the shadow covers up different amounts each night
- question: "What happens in a solar eclipse?"
  answer: "The Moon passes between the Sun and the Earth, blocking the Sun's light and casting a shadow on part of the Earth."
  answers: |
    main | informal | the moon covers the sun
    contradictory | reversal | the earth goes between the sun and moon
    correct | paraphrase | moon gets in front of the sun so its shadow lands on us
    contradictory | reversal | the sun goes in front of the moon
    partial | incomplete | it goes dark
    main | typo | moon bloks the sunlight
    wrong | misconception | the sun turns off for a bit
    wrong | on_topic | you need special glasses
    partial | vague | they all line up
    correct | terse | moon blocks sun, shadows earth
- question: "What is a year, in terms of the Earth's movement?"
  answer: "The time the Earth takes to orbit the Sun once, about 365¼ days."
  answers: |
    main | informal | one lap of the sun
    contradictory | reversal | the sun going round the earth once
    partial | extra_only | 365 days
    correct | paraphrase | how long we take to go all the way round the sun, 365 and a bit days
    wrong | sibling | the moon going round the earth
    main | typo | 1 orbitt
    partial | incomplete | the earth moving round
    wrong | on_topic | january to december
    contradictory | number | twelve orbits of the sun
- question: "Why do we have leap years?"
  answer: "One orbit takes about 365¼ days, so the quarters are added up into an extra day every four years to keep the calendar in step."
  answers: |
    main | paraphrase | a year is really 365.25 days
    correct | paraphrase | theres a spare quarter day each orbit and 4 of them make feb 29
    wrong | misconception | the earth goes slower every 4th year
    wrong | misconception | because february is too short
    partial | extra_only | every four years theres an extra day
    main | typo | to use up the left over quaters of a day
    contradictory | number | a year is 364 and a half days
    wrong | on_topic | for the olympics
    contradictory | negation | an orbit is exactly 365 days
- question: "What keeps the planets in orbit around the Sun?"
  answer: "The Sun's gravity, which pulls them towards it and keeps them on a curved path."
  answers: |
    main | terse | gravity
    correct | paraphrase | the sun pulls on them so they curve round and dont fly off
    wrong | misconception | magnetism
    main | typo | gravitashunal pull
    wrong | misconception | the rings they sit on
    wrong | misconception | the suns heat
    partial | vague | a force
    contradictory | antonym | the sun pushes them away
    contradictory | negation | theres no gravity in space so they just float round
- question: "Why does Neptune take longer than Earth to orbit the Sun?"
  answer: "It is much further from the Sun, so it has further to travel, and it also moves more slowly."
  answers: |
    main | terse | its further away
    correct | paraphrase | bigger orbit and lower speed
    wrong | misconception | its bigger and heavier
    contradictory | antonym | its closer to the sun
    main | typo | it has a longer jurney round
    wrong | misconception | its cold so its frozen
    wrong | echo | its year is longer
    wrong | misconception | it spins slower
    main | informal | its way out so the lap is massive
    wrong | misconception | neptune is a gas giant and its alot heavier than earth so it takes more effort to get it moving
- question: "What is the difference between a star and a planet?"
  answer: "A star gives out its own light, from nuclear fusion. A planet orbits a star and is only seen by reflected light."
  answers: |
    main | paraphrase | stars make light and planets dont
    contradictory | reversal | planets make light and stars reflect it
    correct | paraphrase | a star shines by itself with fusion, a planet goes round it and just reflects
    wrong | misconception | stars are small and pointy
    main | typo | planets only reflect lite but stars produce it
    wrong | misconception | stars only come out at night
    wrong | misconception | planets have life on
    partial | vague | stars are different stuff
    contradictory | reversal | stars orbit planets
- question: "Why does the Sun look so much brighter than other stars?"
  answer: "It is far closer to us. It is really only an average-sized star."
  answers: |
    main | terse | its nearer
    contradictory | misconception | its the biggest star
    correct | paraphrase | its a normal star but the rest are way further off
    wrong | misconception | its the hottest
    main | typo | the others are realy far away
    partial | extra_only | its average size
    contradictory | negation | its not a star
    wrong | misconception | its made of fire and they are made of rock
    wrong | echo | it shines more
    correct | terse | much closer, only average size
- question: "What is a light year?"
  answer: "The distance light travels in one year (about 9.5 trillion km)."
  answers: |
    correct | paraphrase | how far light goes in a year
    contradictory | misconception | the time light takes to travel in a year
    partial | incomplete | a distance
    wrong | misconception | how fast light goes
    main | terse | about 9.5 trillion km
    correct | typo | the lenth a beam of light covers in 365 days
    wrong | misconception | a really long time
    contradictory | number | distance light travels in one second
    wrong | junk | buzz
- question: "What is a galaxy?"
  answer: "A collection of billions of stars held together by gravity. Ours is the Milky Way."
  answers: |
    main | informal | a huge group of stars
    partial | extra_only | milky way
    correct | paraphrase | billions of suns kept together by gravity like the one we are in
    wrong | sibling | a star and the planets going round it
    wrong | sibling | everything that exists
    main | typo | loads of soler systems together
    wrong | sibling | a pattern of stars like orion
    partial | vague | a big thing in space
    wrong | junk | chocolate
- question: "What does the red-shift of distant galaxies tell us?"
  answer: "They are moving away from us, and the further ones faster, so the universe is expanding. This supports the Big Bang theory."
  answers: |
    main | terse | universe is expanding
    main | informal | theyre going away from us
    contradictory | antonym | they are coming towards us
    correct | paraphrase | space is stretching as the furthest ones recede quickest, which backs up the big bang
    wrong | misconception | they are very hot
    wrong | echo | their light is red
    partial | incomplete | they are moving
    main | typo | everything is geting further apart
    wrong | misconception | they are about to die and turn into red giants
    partial | vague | it tells scientists lots about the universe and what the galaxies are doing and its evidence for a theory
- question: "Why is a main sequence star stable?"
  answer: "The inward pull of gravity is balanced by the outward pressure from fusion."
  answers: |
    correct | paraphrase | gravity in equals pressure out
    main | terse | forces are balanced
    contradictory | reversal | gravity pushes out and fusion pulls in
    partial | incomplete | gravity holds it
    wrong | misconception | its solid
    correct | typo | the push from fushion cancels its gravity
    wrong | echo | it doesnt change
    contradictory | antonym | gravity is much bigger than the pressure
    wrong | misconception | the planets hold it in place
- question: "Why is Venus hotter than Mercury, although it is further from the Sun?"
  answer: "Its thick carbon dioxide atmosphere traps heat (a runaway greenhouse effect). Mercury has almost no atmosphere."
  answers: |
    main | terse | greenhouse effect
    correct | paraphrase | venus has loads of co2 holding the heat in and mercury has no air to do that
    contradictory | negation | its closer to the sun
    main | typo | its atmosfere keeps the heat in
    wrong | misconception | its bigger
    wrong | misconception | it has lots of volcanos and lava on it
    contradictory | reversal | mercury has a thick atmosphere and venus has none
    partial | vague | its got gas
    main | informal | the clouds are like a blanket
- question: "Why does the Moon have so many more craters than the Earth?"
  answer: "It has no atmosphere to burn up meteoroids, and no wind or water to wear the craters away."
  answers: |
    main | terse | no atmosphere
    main | paraphrase | theres no weather to rub them out
    correct | paraphrase | rocks dont burn up on the way in and nothing erodes the holes after
    wrong | misconception | its softer
    partial | incomplete | meteors hit it
    wrong | misconception | it has stronger gravity that pulls in more rocks
    main | typo | no air to protect it from astroids
    wrong | misconception | astronauts dug them
    contradictory | antonym | its thick atmosphere traps meteors
- question: "What mainly causes the tides?"
  answer: "The gravitational pull of the Moon on the oceans (with a smaller effect from the Sun)."
  answers: |
    main | terse | the moon
    correct | paraphrase | moons gravity tugging the sea, the sun helps a bit
    wrong | misconception | wind
    partial | incomplete | gravity
    main | typo | the moon puling the water
    wrong | misconception | the moons light
    wrong | misconception | the moon is magnetic
    partial | extra_only | the sun a bit
    wrong | on_topic | waves and boats
- question: "What is the most common gas in the air?"
  answer: "Nitrogen (about 78%)"
  answers: |
    correct | terse | nitrogen
    contradictory | misconception | oxygen
    correct | terse | N2
    wrong | sibling | carbon dioxide
    correct | typo | nitrojen
    contradictory | wrong_detail | oxygen about 78%
    wrong | near_word | hydrogen
    contradictory | guesses | oxygen and nitrogen and co2
    partial | extra_only | 78%
- question: "Where did the oxygen in the Earth's atmosphere come from?"
  answer: "Algae, cyanobacteria and later plants released it by photosynthesis, over billions of years."
  answers: |
    main | terse | plants
    main | typo | photosinthesis
    correct | paraphrase | algae and stuff made it from sunlight and co2 over a really long time
    wrong | sibling | volcanoes
    contradictory | wrong_detail | plants released it by respiration
    partial | extra_only | it took billions of years
    wrong | misconception | it was always there
    wrong | misconception | the oceans evaporated
    wrong | on_topic | from space
- question: "How did the oceans form?"
  answer: "As the early Earth cooled, water vapour released by volcanoes condensed and fell as rain."
  answers: |
    main | paraphrase | water vapour condensed
    correct | paraphrase | steam from volcanoes turned to liquid when the planet got cooler and rained down
    contradictory | antonym | the earth heated up and water evaporated
    partial | incomplete | from volcanoes
    main | typo | it cooled down and raind for ages
    wrong | misconception | rivers flowed into them
    wrong | misconception | the ice age melted
    wrong | echo | they filled up with water
    wrong | wrong_detail | carbon dioxide condensed
- question: "How do greenhouse gases warm the Earth?"
  answer: "They let short-wavelength sunlight through but absorb the infrared given off by the surface and re-radiate some of it back."
  answers: |
    main | informal | they trap the heat
    correct | paraphrase | sun gets in, then they soak up the IR coming off the ground and send it back down
    contradictory | misconception | they make holes in the ozone so more sun gets in
    wrong | misconception | the gases are hot when they come out of cars
    main | typo | stop heat escapeing to space
    partial | extra_only | they let sunlight through
    contradictory | antonym | they let more infrared escape
    wrong | echo | global warming
    wrong | on_topic | co2 and methane
    contradictory | misconception | they go up and eat away the ozone layer so more of the suns rays can get through and heat the surface
- question: "Give two reasons why global warming raises sea level."
  answer: "Ice on land (glaciers and ice sheets) melts, and sea water expands as it warms."
  answers: |
    correct | paraphrase | glaciers melt and warm water takes up more space
    partial | one_of_two | ice caps melt
    correct | typo | thermal expanshun and melting land ice
    partial | one_of_two | the water expands
    partial | one_of_two | greenland melts and antarctica melts
    wrong | misconception | more rain and more rubbish in the sea
    contradictory | antonym | water contracts and more ice forms
    wrong | echo | it gets hotter and the sea goes up
    partial | one_of_two | glaciers melting and the moon pulling harder
- question: "What causes acid rain?"
  answer: "Sulfur dioxide and nitrogen oxides from burning fossil fuels dissolve in the water in clouds."
  answers: |
    main | terse | sulfur dioxide
    correct | paraphrase | so2 and nox from power stations and cars mix into the rain water
    partial | vague | pollution
    wrong | sibling | cfcs
    main | typo | sulpher gas from burning coal
    wrong | misconception | people pour acid in the sea and it evaporates
    wrong | on_topic | it kills trees and wears away statues
    wrong | sibling | methane from cows
    contradictory | wrong_detail | alkaline gases dissolve in clouds
- question: "Why is the ozone layer important?"
  answer: "It absorbs most of the Sun's harmful ultraviolet radiation, which can cause skin cancer."
  answers: |
    main | terse | blocks uv
    correct | paraphrase | filters out the suns rays that give you skin cancer
    wrong | misconception | keeps the oxygen in
    wrong | misconception | stops global warming by keeping heat out
    main | typo | sheilds us from ultra violet
    partial | vague | it protects us
    wrong | misconception | stops meteors
    contradictory | antonym | it lets the ultraviolet in
    wrong | wrong_detail | absorbs infrared
    correct | terse | absorbs harmful uv
- question: "How do clouds form?"
  answer: "Warm, moist air rises and cools, and the water vapour condenses into tiny droplets."
  answers: |
    main | typo | condensashun
    correct | paraphrase | damp air goes up, gets cold and the vapour turns into little drops
    partial | incomplete | water evaporates
    wrong | misconception | from smoke
    main | informal | water vapour cools back into water up high
    contradictory | antonym | water vapour warms up and condenses
    wrong | misconception | they go down to the sea and suck up water
    partial | vague | from water
    contradictory | reversal | droplets turn into water vapour
    correct | terse | rising vapour cools and condenses
- question: "What causes wind?"
  answer: "Air moving from high pressure to low pressure. The differences arise because the Sun heats the surface unevenly."
  answers: |
    main | paraphrase | air going from high to low pressure
    contradictory | reversal | air going from low to high pressure
    main | typo | diffrences in air pressure
    correct | paraphrase | some places get heated more so the pressure is different and air flows to the low bit
    wrong | misconception | trees waving
    wrong | echo | air blowing
    main | informal | hot air rises and cold air rushes in to fill the gap
    wrong | misconception | clouds pushing the air along
    partial | incomplete | the sun
- question: "How was coal formed?"
  answer: "From ancient swamp plants that died, were buried without oxygen, and were changed by heat and pressure over millions of years."
  answers: |
    main | informal | dead trees squashed for millions of years
    correct | paraphrase | old plants got buried in bogs with no air and were heated and pressed for ages
    wrong | sibling | from dead sea creatures and plankton
    wrong | misconception | dinosaur bones
    partial | extra_only | millions of years
    main | typo | berried plants got compresed
    wrong | misconception | its burnt wood from a fire
    wrong | sibling | lava cooled down and went black
- question: "Why is a geostationary orbit useful for a TV satellite?"
  answer: "It takes 24 hours to orbit, so it stays above the same point on Earth and dishes don't need to move."
  answers: |
    main | paraphrase | it stays over the same place
    correct | paraphrase | goes round at the rate we spin so your dish can always point one way
    contradictory | misconception | it doesnt move at all in space
    wrong | sibling | it passes over the whole earth in a day
    partial | extra_only | 24 hours
    main | typo | its allways in the same spot in the sky
    wrong | misconception | its closer so the signal is stronger
    wrong | echo | it sends tv
    wrong | on_topic | no clouds up there
- question: "Why does a comet grow a tail as it nears the Sun?"
  answer: "It is made of ice and dust. The Sun's heat turns some ice to gas, and the gas and dust are pushed away from the Sun."
  answers: |
    main | paraphrase | the ice vaporises
    correct | paraphrase | it warms up so ice becomes gas and gets blown off with the dust
    contradictory | misconception | it catches fire
    wrong | misconception | it goes so fast it leaves a streak
    partial | extra_only | its made of ice and dust
    main | typo | the heat makes bits evaperate off it
    wrong | sibling | friction with the air burns it up
    contradictory | antonym | the gas freezes as it gets closer
    wrong | misconception | to steer
    wrong | misconception | its going so fast by the time it gets near the sun that the back of it cant keep up and gets stretched
