# Model-written and model-labelled.
- question: "What do the arrows in a food chain show?"
  answer: "Energy passing from the organism eaten to the organism that eats it."
  answers: |
    correct | terse | direction of energy flow
    correct | reorder | The eater receives energy from the eaten.
    correct | typography | energy: prey -> predator
    correct | paraphrase | which way the calories go, out of the meal and into the diner
    correct | contrast | Energy going to the consumer, not to its food.
    contradictory | reversal | Energy passing from the organism that eats to the organism eaten.
    contradictory | typography | energy: predator -> prey
    contradictory | reversal | They point from the hunter at its dinner.
    contradictory | guesses | energy flow, or who is bigger, or who evolved into what
    partial | vague | something being passed on
    wrong | on_topic | The place where each organism lives.
    wrong | echo | They are arrows along the chain.
- question: "How does primary succession differ from secondary succession?"
  answer: "Primary starts on bare ground with no soil; secondary starts where soil remains after a disturbance."
  answers: |
    correct | paraphrase | The former colonises fresh lava or rock; the latter is regrowth on earth left after a fire.
    correct | reorder | Soil is already there for secondary but not for primary.
    correct | typography | primary = no soil, secondary = soil left
    correct | double_negation | Secondary does not begin without soil, whereas primary does.
    correct | typo | primery is on bear rock, secondry alredy has soyl
    contradictory | reversal | Soil is already there for primary but not for secondary.
    contradictory | reversal | The latter colonises fresh lava or rock; the former is regrowth on earth left after a fire.
    contradictory | self_contradiction | Primary has no soil and secondary has. Both begin on bare rock.
    partial | incomplete | Primary begins on bare rock.
    partial | vague | different starting ground
    wrong | on_topic | Primary consumers eat plants that grow in soil.
    wrong | echo | One is primary and one is secondary.
- question: "What is the term for a relationship that benefits one species and does not affect the other?"
  answer: "Commensalism"
  answers: |
    correct | typo | comensulizm
    correct | terse | commensal
    correct | contrast | commensalism, not mutualism
    correct | extra | Commensalism, as with barnacles on whales or birds nesting in trees.
    correct | typo | kommensalisum
    wrong | near_word | Amensalism
    wrong | near_word | Commercialism
    wrong | near_word | Communalism
    contradictory | guesses | commensalism or mutualism
    contradictory | contrast | parasitism, not commensalism
    wrong | echo | a one-species benefit relationship
- question: "Why do food chains rarely have more than five levels?"
  answer: "Energy is lost at each level, so too little remains to support another."
  answers: |
    correct | paraphrase | Only a tenth gets handed on each time, and a sixth animal would starve.
    correct | reorder | If energy weren't wasted at every step there'd be enough for more.
    correct | technical | Low trophic efficiency leaves insufficient production for a viable higher population.
    correct | typography | ~90% energy lost per step -> not enough left
    correct | extra | Chains start with plants. At each link energy goes as heat or waste, until there isn't enough for another. Eagles are top predators.
    contradictory | reversal | Energy is gained at each level, so there is too much for another.
    contradictory | self_contradiction | Energy is lost each step so little is left; the top level holds the most energy.
    contradictory | guesses | energy runs out, or animals get too big, or too few species exist
    main | incomplete | Energy is lost.
    partial | vague | not enough at the top
    wrong | on_topic | Each level is called a trophic level and needs energy.
    wrong | echo | Most have five levels or fewer.
- question: "In a predator-prey cycle, how are the peaks in the two populations timed?"
  answer: "The predator peak comes after the prey peak."
  answers: |
    correct | reorder | The prey peak comes before the predator peak.
    correct | terse | predators lag
    correct | paraphrase | The hunted boom first and the hunters follow.
    correct | contrast | Not together: prey first.
    correct | typography | prey max -> delay -> predator max
    contradictory | reversal | The prey peak comes after the predator peak.
    contradictory | reversal | The hunters boom first and the hunted follow.
    contradictory | terse | prey lag
    contradictory | self_contradiction | Predators peak later, at exactly the same time as the prey.
    partial | vague | there is a delay
    wrong | on_topic | The predator chases after the prey.
    wrong | echo | Both populations have peaks in the cycle.
- question: "What does each partner provide in a mycorrhiza?"
  answer: "The fungus supplies minerals to the plant, and the plant supplies sugars to the fungus."
  answers: |
    correct | reorder | Sugars are received by the fungus and minerals by the plant.
    correct | technical | Hyphae deliver phosphate in exchange for the host's photosynthate.
    correct | paraphrase | The tree pays in glucose and gets soil nutrients back.
    correct | typography | fungus -> minerals -> plant; plant -> sugar -> fungus
    correct | typo | fungas givs minrals, plant givs shuger
    contradictory | reversal | Sugars are received by the plant and minerals by the fungus.
    contradictory | reversal | Hyphae deliver photosynthate in exchange for the host's phosphate.
    contradictory | typography | plant -> minerals -> fungus; fungus -> sugar -> plant
    partial | incomplete | The plant gives sugar.
    partial | vague | they swap nutrients
    wrong | on_topic | The fungus and the plant both live in soil.
    wrong | echo | Each partner provides something.
- question: "What is carrying capacity?"
  answer: "The largest population that an environment can support over time."
  answers: |
    correct | paraphrase | the ceiling on how many can keep living off a place's food or space
    correct | technical | K, the upper asymptote of logistic growth set by resources
    correct | terse | max sustainable numbers
    correct | double_negation | The most individuals for which the habitat is not unable to provide.
    correct | contrast | Not how many there are but how many the area could sustain at most.
    contradictory | reversal | The smallest population that an environment can support over time.
    contradictory | guesses | max population, or the load an animal can lift, or litter size
    contradictory | self_contradiction | The most a habitat can sustain, though it can sustain more indefinitely.
    partial | vague | a kind of limit on animals
    wrong | on_topic | The largest animal in an environment.
    wrong | on_topic | The way a population changes its environment over time.
    wrong | echo | the capacity for carrying
- question: "What word describes a species found naturally in only one region?"
  answer: "Endemic"
  answers: |
    correct | typo | endemmick
    correct | typo | indemic
    correct | contrast | endemic, not merely native
    correct | extra | Lemurs live only in Madagascar or nearby islands. They are endemic.
    correct | terse | an endemic
    wrong | near_word | Epidemic
    wrong | near_word | Endothermic
    wrong | near_word | Pandemic
    contradictory | guesses | exotic, endemic or invasive
    contradictory | negation | anything but endemic
    wrong | echo | a one-region species
- question: "What happens when a coral bleaches?"
  answer: "Heat stress makes the coral expel its algae, so it loses its main food source."
  answers: |
    correct | technical | Thermal stress ejects the zooxanthellae, depriving polyps of photosynthate.
    correct | reorder | It starves because the algae are thrown out when the sea gets too warm.
    correct | typography | hot sea -> algae out -> no food
    correct | contrast | It isn't dead yet, but warm water has made it dump the algae that feed it.
    correct | typo | worm water so it spits out its aljee and starvs
    contradictory | reversal | Heat stress makes the coral take in algae, so it gains food.
    contradictory | reversal | Heat stress makes the algae expel their coral, which they had been eating.
    contradictory | guesses | it loses algae, or gets covered in salt, or bleach is spilled on it
    main | incomplete | The algae leave.
    partial | vague | heat harms it
    wrong | on_topic | Coral is a food source for parrotfish.
    wrong | echo | The coral gets bleached.
- question: "How does the fundamental niche compare in size with the realised niche, and why?"
  answer: "The realised niche is smaller, because competitors exclude the species from part of its range."
  answers: |
    correct | reorder | The fundamental is larger, as it's what the species would use with no competition.
    correct | typography | fundamental > realised, due to competition
    correct | paraphrase | Rivals squeeze it, so what it really occupies is narrower than what it could.
    correct | double_negation | Realised is narrower as the species is not free of competitors.
    correct | typo | reelised is smaler cos of compitishun
    contradictory | reversal | The fundamental niche is smaller, because competitors exclude the species.
    contradictory | typography | realised > fundamental, due to competition
    contradictory | reversal | Rivals mean what it really occupies is wider than what it could alone.
    partial | incomplete | Realised is smaller.
    partial | vague | competition makes them differ
    wrong | on_topic | Smaller species often have a wide range.
    wrong | echo | The two niches can be compared in size.
- question: "Why can an introduced species spread so quickly?"
  answer: "It has no natural predators in the new area."
  answers: |
    correct | technical | enemy release
    correct | paraphrase | Nothing there hunts or eats it.
    correct | reorder | Had its predators come along too, it would be kept in check.
    correct | terse | no predators
    correct | extra | Cane toads are an example. They came from America. Local animals don't prey on them, so numbers soar.
    contradictory | reversal | It has more natural predators in the new area.
    contradictory | reversal | Everything there hunts or eats it.
    contradictory | self_contradiction | It has no predators there and its local predators kill most of them.
    partial | vague | nothing stops it
    wrong | on_topic | It has no natural markings in the new area.
    wrong | echo | Once introduced it spreads fast.
- question: "Which type of lake is low in nutrients and has clear water?"
  answer: "Oligotrophic"
  answers: |
    correct | typo | olligotrofic
    correct | typo | oligatroffik
    correct | contrast | not eutrophic but oligotrophic
    correct | extra | Oligotrophic, like many mountain or glacial lakes.
    correct | terse | an oligotrophic one
    wrong | near_word | Eutrophic
    wrong | near_word | Autotrophic
    wrong | near_word | Oligarchic
    contradictory | guesses | oligotrophic or mesotrophic or eutrophic
    contradictory | contrast | not oligotrophic but eutrophic
    wrong | echo | a clear, low nutrient lake
- question: "How do r-selected and K-selected species differ in reproduction?"
  answer: "r-selected species have many offspring with little care; K-selected species have few with much care."
  answers: |
    correct | paraphrase | r types churn out young and abandon them, K types raise one or two attentively
    correct | reorder | K have fewer babies than r but look after them more.
    correct | technical | r: high fecundity, low parental investment; K the opposite
    correct | typography | offspring r > K; care K > r
    correct | contrast | It's r, not K, that has masses of neglected young; K nurtures a handful.
    contradictory | reversal | r have fewer babies than K but look after them more.
    contradictory | typography | offspring K > r; care r > K
    contradictory | reversal | K types churn out young and abandon them, r types raise one or two attentively
    partial | incomplete | r have more offspring.
    partial | vague | quantity versus quality
    wrong | on_topic | Many species produce offspring in spring.
    wrong | echo | They are selected to reproduce differently.
- question: "Why does draining a peat bog release carbon dioxide?"
  answer: "Oxygen enters the peat, decomposers break it down, and their respiration releases carbon dioxide."
  answers: |
    correct | paraphrase | Air gets in, so microbes can rot the old moss and breathe the gas out.
    correct | technical | Aerobic conditions let saprobionts mineralise and respire the organic matter.
    correct | reorder | If it stayed wet, oxygen couldn't reach the bacteria that decay it and respire.
    correct | typography | O2 in -> decay by microbes -> respiration -> CO2
    correct | extra | Bogs are acidic. Once aerated, fungi or bacteria digest the peat and respire. Sundews grow there too.
    contradictory | reversal | Oxygen leaves the peat, so decomposers stop breaking it down.
    contradictory | self_contradiction | Oxygen lets microbes decay it and respire, and no decay happens after draining.
    contradictory | guesses | it rots in air, or the gas is pumped in, or it's the diggers' exhaust
    partial | incomplete | Oxygen gets in.
    main | incomplete | it decomposes
    wrong | on_topic | Peat is sold as compost and carbon dioxide is a greenhouse gas.
    wrong | echo | The bog gives off CO2 when it is drained.
- question: "State what nitrogen-fixing, nitrifying and denitrifying bacteria each do."
  marks: 3
  points: ["nitrogen-fixing: nitrogen gas to ammonia", "nitrifying: ammonium to nitrite / nitrate", "denitrifying: nitrate to nitrogen gas"]
  answers: |
    +++ | typography | fixing N2 -> NH3; nitrifying NH4+ -> NO3-; denitrifying NO3- -> N2
    xxx | reversal | fixing NH3 -> N2; nitrifying NO3- -> NH4+; denitrifying N2 -> NO3-
    +++ | reorder | Fixers make ammonia out of air, nitrifiers make nitrate out of that, denitrifiers make N2 out of nitrate.
    +xx | reversal | Fixers turn N2 into ammonia, denitrifiers ammonium into nitrate, nitrifiers nitrate into N2.
    --+ | repeat | Denitrifiers turn nitrate to gas. They send nitrate back to the air as N2.
    -+- | technical | Nitrifiers oxidise NH4+ to NO2-.
    +-- | typo | fixers turn nitrojen gas to amoanya
    --- | on_topic | Plants need nitrate for protein and air is mostly nitrogen gas.
    --- | echo | They fix, nitrify and denitrify.
    ++- | terse | fixing: air to ammonia. nitrifying: ammonia to nitrate
- question: "Define population, community and ecosystem."
  marks: 3
  points: ["population: all members of one species in an area", "community: all the species living in an area", "ecosystem: the organisms and their non-living environment"]
  answers: |
    +++ | paraphrase | A population is every creature of a single kind somewhere, a community is all life there, and an ecosystem adds the rocks, water and weather.
    +++ | technical | Respectively local conspecifics, the assemblage of all populations, and biotic plus abiotic components.
    xx+ | reversal | community = one species in a place, population = all species there, ecosystem = living + non-living
    +++ | typography | population = one species in a place, community = all species there, ecosystem = living + non-living
    +xx | reversal | A population is one species in an area, an ecosystem only the living things, a community those plus their physical surroundings.
    +-- | repeat | A population is one species in an area, all the same kind in a place.
    --+ | contrast | An ecosystem is not just the wildlife but its physical surroundings too.
    -+- | terse | community: every population in a habitat
    --- | on_topic | Species in an area can be counted with quadrats.
    --- | echo | Ecosystems, communities and populations are ecological terms.
- question: "Give two harmful effects of splitting a forest into small fragments."
  marks: 2
  points: ["inbreeding / lower genetic diversity", "animals cannot move between patches", "more edge exposed to wind and drying", "patches too small to feed large animals"]
  answers: |
    ++-- | paraphrase | Relatives end up mating, and wildlife is stranded on its own island of trees.
    --++ | paraphrase | More of it is border that gets blown and parched; a tiger can't find enough prey in one bit.
    ++++ | technical | Loss of heterozygosity, dispersal barriers, edge desiccation, area below big carnivores' foraging range.
    +--- | repeat | smaller gene pool and more inbreeding
    -+-- | repeat | Animals can't cross the gaps. They are cut off.
    x+-- | mixed | Genetic diversity rises, but animals can't travel between pieces.
    --x- | reversal | There is less edge, so less wind and drying.
    ---- | on_topic | Large animals live in forests and timber is valuable.
    +-+- | typo | inbreading and more ej that drys out
    ---- | echo | The forest is harmed by being split up.
- question: "Give three adaptations of a cactus to desert life."
  marks: 3
  points: ["spines instead of leaves reduce water loss", "thick stem stores water", "wide shallow roots collect rain", "stomata open at night"]
  answers: |
    +++- | paraphrase | Needles for foliage cut evaporation, a fleshy trunk acts as a tank, and an underground net just below the surface catches showers.
    ++++ | technical | Leaves reduced to spines limit transpiration; succulent stem reservoir; extensive surface roots intercept rainfall; nocturnal CAM gas exchange.
    -+-- | repeat | The stem holds water and it swells with stored water.
    -+-x | reversal | Stem stores water, stomata open by day and shut at night.
    ---+ | contrast | Its pores open after dark, not by day.
    xx-- | reversal | The spines store the water rather than the stem, and increase water loss.
    +++- | typography | spines -> less water lost; fat stem = water store; spreading roots -> catch rain
    ---- | on_topic | Deserts get little rain and are cold at night.
    --++ | typo | wyde shalow routes get rain, stomarta open at nite
    ---- | echo | It has adaptations for living in a desert.
- question: "Describe how to estimate the number of daisies in a field using quadrats."
  marks: 4
  points: ["place quadrats at random", "count the daisies in each", "calculate the mean per quadrat", "scale up to the area of the field"]
  answers: |
    ++++ | paraphrase | Let a computer pick spots by chance, tally the flowers inside the frame, average, and multiply by how many frames would cover the land.
    ++++ | typography | random coords -> count -> mean -> x (field area / quadrat area)
    +--- | repeat | Put them down randomly. Use random numbers.
    x+-- | mixed | Choose the spots with most daisies and count them.
    +++x | reversal | Place randomly, count, average, then multiply by quadrat area over field area.
    -++- | incomplete | See how many are in each square and take an average.
    ++-- | contrast | Position by chance, not by eye, and record how many are inside.
    --++ | reorder | The field total is got by scaling up the mean per quadrat.
    ---- | on_topic | A quadrat is a square frame and daisies grow at random.
    ---- | echo | Use quadrats to estimate the daisies.
