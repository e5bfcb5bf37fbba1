# Model-written and model-labelled.
- question: "How does grain size affect the strength of a metal?"
  answer: "Smaller grains make it stronger."
  answers: |
    correct | reorder | Larger grains make it weaker.
    correct | technical | yield stress rises with refinement (Hall-Petch)
    correct | terse | finer is stronger
    correct | typography | size down -> strength up
    correct | contrast | Tiny crystals, not coarse ones, bear the most load.
    contradictory | reversal | Smaller grains make it weaker.
    contradictory | reversal | Coarse crystals, not tiny ones, bear the most load.
    contradictory | typography | size up -> strength up
    contradictory | guesses | small ones are stronger, or big ones, or it's the same
    wrong | on_topic | Smaller grains need a stronger microscope.
    wrong | echo | Grain size has an effect on strength.
- question: "How do thermoplastics and thermosets behave when heated?"
  answer: "Thermoplastics soften and can be reshaped; thermosets stay rigid."
  answers: |
    correct | paraphrase | The first kind go runny and remould, the second keep their form or char.
    correct | reorder | Thermosets don't melt, but thermoplastics do.
    correct | terse | only thermoplastics melt
    correct | typo | thermaplastiks go soft, thermasets stay rijid
    correct | typography | thermoset + heat = still hard; thermoplastic + heat = soft
    contradictory | reversal | Thermoplastics don't melt, but thermosets do.
    contradictory | reversal | The second kind go runny and remould, the first keep their form or char.
    contradictory | self_contradiction | Thermoplastics soften and thermosets stay rigid. Neither ever softens.
    partial | incomplete | Thermoplastics soften.
    partial | vague | one melts
    wrong | on_topic | Both are polymers made by heating oil.
    wrong | echo | They behave differently when heated.
- question: "What property allows a metal to be drawn into wire?"
  answer: "Ductility"
  answers: |
    correct | terse | ductile
    correct | typo | ducktillitee
    correct | contrast | ductility, not malleability
    correct | extra | Copper or gold can be, because they are ductile. They conduct too.
    correct | typo | its duktyle
    wrong | near_word | Durability
    wrong | near_word | Conductivity
    wrong | near_word | Docility
    contradictory | guesses | ductility or hardness or elasticity
    contradictory | contrast | malleability, not ductility
    wrong | echo | being able to be drawn out
- question: "What does quenching do to the properties of a high-carbon steel?"
  answer: "It makes it harder but more brittle."
  answers: |
    correct | paraphrase | It resists scratching better yet snaps more easily.
    correct | reorder | Unquenched steel is softer and less brittle.
    correct | typography | hardness up, toughness down
    correct | technical | Martensite raises indentation resistance at the expense of ductility.
    correct | typo | hardur but mor brittel
    contradictory | reversal | Unquenched steel is harder and more brittle.
    contradictory | typography | hardness down, toughness up
    contradictory | self_contradiction | Harder and more brittle, so it bends easily and never cracks.
    partial | incomplete | hardens it
    partial | incomplete | It cracks more readily.
    wrong | on_topic | It makes a hiss and a lot of steam.
    wrong | echo | Quenching changes the steel's properties.
- question: "Why does stainless steel resist corrosion?"
  answer: "Its chromium forms a thin oxide layer that keeps out oxygen and water."
  answers: |
    correct | technical | A passivating Cr2O3 film acts as a barrier.
    correct | reorder | Air and moisture are shut out by a skin of chromium oxide.
    correct | typography | Cr + O2 -> oxide coat -> seals surface
    correct | double_negation | The chromium is not unreactive: it oxidises to a film which nothing gets through.
    correct | typo | kromium oxyde layor blocks air and warter
    contradictory | reversal | Its chromium forms a thin oxide layer that lets in oxygen and water.
    contradictory | guesses | a chromium oxide layer, or a zinc coat, or it has no iron
    contradictory | self_contradiction | Chromium oxide seals it, and no oxide ever forms on it.
    partial | incomplete | It contains chromium.
    partial | vague | some protective layer
    wrong | on_topic | Thin sheets of it are used for sinks that hold water.
    wrong | echo | It's stainless so does not corrode.
- question: "What are the majority charge carriers in n-type and p-type silicon?"
  answer: "Electrons in n-type and holes in p-type."
  answers: |
    correct | terse | electrons and holes respectively
    correct | reorder | p has holes, n has electrons
    correct | typography | n = e-, p = h+
    correct | paraphrase | Spare electrons in the first, gaps where one is missing in the second.
    correct | contrast | In p it's holes, not protons; in n, electrons.
    contradictory | reversal | holes and electrons respectively
    contradictory | typography | n = h+, p = e-
    contradictory | guesses | electrons in n and holes in p, or the other way round
    partial | incomplete | electrons in n-type
    partial | incomplete | p-type uses holes
    wrong | near_word | Neutrons in n-type and protons in p-type.
    wrong | echo | n-type carriers and p-type carriers
- question: "What is the name for heating rubber with sulfur to cross-link it?"
  answer: "Vulcanisation"
  answers: |
    correct | typo | vulkanizashun
    correct | terse | vulcanizing
    correct | paraphrase | Vulcanisation, or curing.
    correct | contrast | It's vulcanised, not galvanised.
    correct | extra | Goodyear discovered it. Tyres are made by vulcanisation.
    wrong | near_word | Galvanisation
    wrong | near_word | Volatilisation
    wrong | near_word | Volcanism
    contradictory | guesses | Vulcanisation, or annealing.
    contradictory | contrast | It's galvanised, not vulcanised.
    wrong | echo | sulfur heating
- question: "What does a high Young's modulus tell you about a material?"
  answer: "It is stiff."
  answers: |
    correct | paraphrase | It barely stretches under a big load.
    correct | technical | large stress per unit elastic strain
    correct | reorder | One with a lower value would flex more.
    correct | contrast | rigid, but not necessarily strong
    correct | double_negation | It doesn't stretch unless you pull very hard.
    contradictory | reversal | large strain per unit elastic stress
    contradictory | reversal | One with a lower value would flex less.
    contradictory | self_contradiction | It is stiff, so a tiny force stretches it a lot.
    contradictory | guesses | stiff or dense or stretchy, one of those
    wrong | near_word | It is sticky.
    wrong | on_topic | It was made recently.
    wrong | echo | its modulus is high
- question: "What are the roles of the fibres and the matrix in a composite?"
  answer: "The fibres carry the load, and the matrix binds them together."
  answers: |
    correct | paraphrase | Strands give the strength while the resin glues everything in place.
    correct | reorder | The fibres, which bear the load, are held by the matrix.
    correct | typography | fibres = strength, matrix = binder
    correct | typo | fybers take the lode, maytricks holds them togever
    correct | extra | Fibres may be glass or carbon. They take the stress and the matrix bonds them. Boats use it.
    contradictory | reversal | The matrix carries the load, and the fibres bind it together.
    contradictory | reversal | Resin gives the strength while the strands glue everything in place.
    contradictory | typography | fibres = binder, matrix = strength
    partial | incomplete | The matrix holds it together.
    partial | incomplete | fibres reinforce
    wrong | on_topic | The fibres are black and the matrix is clear.
    wrong | echo | Fibres and matrix both have roles in it.
- question: "Why does graphite work as a lubricant?"
  answer: "Weak forces between its layers let them slide over each other."
  answers: |
    correct | paraphrase | Its sheets are barely stuck together and slip easily.
    correct | technical | Basal planes shear readily, being held only by van der Waals attraction.
    correct | reorder | If the layers were strongly joined they couldn't slide as they do.
    correct | contrast | Bonds are strong within sheets but not between them, so they glide.
    correct | typo | week forses so the layurs slyde
    contradictory | reversal | Bonds are strong between sheets but not within them.
    contradictory | reversal | Strong forces between its layers stop them sliding over each other.
    contradictory | guesses | the layers slide, or it melts, or it has oil in it
    partial | incomplete | It has layers.
    partial | vague | weak forces
    wrong | on_topic | Free electrons between its layers let it conduct.
    wrong | echo | Graphite lubricates things.
- question: "What term describes a solid with no long-range atomic order?"
  answer: "Amorphous"
  answers: |
    correct | typo | amorfus
    correct | technical | non-crystalline
    correct | paraphrase | amorphous or glassy
    correct | contrast | amorphous, not crystalline
    correct | typo | aymorphuss
    wrong | near_word | Amphoteric
    wrong | near_word | Isomorphous
    wrong | near_word | Anhydrous
    contradictory | guesses | amorphous or crystalline
    contradictory | contrast | crystalline, not amorphous
    wrong | echo | a solid without long-range order
- question: "Why does a bimetallic strip bend when heated, and which way?"
  answer: "One metal expands more than the other, so it bends towards the metal that expands less."
  answers: |
    correct | reorder | It curves away from whichever metal expands more, as they grow unequally.
    correct | paraphrase | One side lengthens further and ends up on the outside of the curve.
    correct | technical | Mismatched expansion coefficients; concave on the low-coefficient side.
    correct | typography | brass expansion > steel -> curls to steel side
    correct | contrast | They don't grow equally; it bows to the side that grows least, not most.
    contradictory | reversal | One metal expands more than the other, so it bends towards the metal that expands more.
    contradictory | reversal | One side lengthens further and ends up on the inside of the curve.
    contradictory | self_contradiction | It bends to the metal that expands less, and both expand identically.
    main | incomplete | They expand by different amounts.
    partial | vague | expansion
    wrong | on_topic | One metal costs more than the other.
    wrong | echo | Heating bends the strip one way.
- question: "What is creep?"
  answer: "Slow permanent deformation under a constant load."
  answers: |
    correct | paraphrase | A part gradually sags or stretches for good though the weight on it never changes.
    correct | technical | time-dependent plastic strain at fixed stress
    correct | typography | steady force + long time -> lasting stretch
    correct | contrast | Not sudden failure but a gradual, irreversible change of shape under steady stress.
    correct | typo | slo perminent deformashun under konstant lode
    contradictory | reversal | Sudden reversible deformation under a changing load.
    contradictory | self_contradiction | Slow permanent stretching under steady load, which all springs back afterwards.
    contradictory | guesses | slow stretching, or cracking from vibration, or rust spreading
    partial | vague | it changes shape
    partial | incomplete | deformation under a load
    wrong | on_topic | Slow permanent fading under constant sunlight.
    wrong | echo | when a material creeps
- question: "How is toughened glass made strong?"
  answer: "Its surface is cooled rapidly, leaving the surface in compression, which stops cracks opening."
  answers: |
    correct | paraphrase | Air jets chill the outside fast, so the skin ends up squeezed and flaws are held shut.
    correct | reorder | Cracks are kept closed by surface compression, produced by quick cooling.
    correct | typography | quench -> outside compressed -> cracks can't grow
    correct | technical | Quenching sets up residual compressive stress at the faces, suppressing flaw propagation.
    correct | contrast | Fast cooling puts the surface in compression, not tension, so cracks don't spread.
    contradictory | reversal | Fast cooling puts the surface in tension, not compression, so cracks don't spread.
    contradictory | reversal | It is cooled very slowly so no stress is left in it.
    contradictory | guesses | fast cooling, or wire inside, or being thicker
    partial | incomplete | It's cooled quickly.
    partial | incomplete | The surface is in compression.
    wrong | on_topic | Its surface is smooth, which stops dirt sticking.
    wrong | echo | It is toughened to make it strong.
- question: "Define hardness, toughness and tensile strength."
  marks: 3
  points: ["hardness: resistance to scratching / indentation", "toughness: energy absorbed before fracture", "tensile strength: greatest pulling stress withstood"]
  answers: |
    +++ | paraphrase | Hard things are difficult to dent, tough ones soak up blows without shattering, and the last is how much you can tug per unit area before it snaps.
    +++ | technical | In order: resistance to local plastic flow, area under the stress-strain curve, peak of that curve in tension.
    xx+ | reversal | toughness = scratch resistance, hardness = energy to break, tensile strength = max pulling stress
    +++ | typography | hardness = scratch resistance, toughness = energy to break, tensile strength = max pulling stress
    +-- | repeat | Hard means not easily scratched or dented.
    +-x | mixed | Hardness resists denting. Tensile strength is the most squashing it can take.
    -+- | contrast | Toughness is not about scratches but taking impacts unbroken.
    --- | echo | How hard, tough and strong it is.
    --- | on_topic | Energy and stress are measured in a lab.
    --+ | terse | tensile: max stress when pulled
- question: "Give three typical properties of ceramics."
  marks: 3
  points: ["hard", "brittle", "high melting point", "poor electrical conductor"]
  answers: |
    +++- | paraphrase | Difficult to scratch, shatter when dropped, stay solid in a furnace.
    ++++ | technical | abrasion resistant, low fracture toughness, refractory, dielectric
    -+-- | repeat | brittle, fragile, crack without bending
    +--- | repeat | hard and scratch resistant
    +-xx | reversal | They are hard, melt easily and carry current well.
    -+-+ | contrast | They snap, not bend, and don't pass current.
    -+++ | typo | brittel, hi meltin point, electricle insulaters
    xx-- | reversal | soft and bendy
    ---- | on_topic | Made of clay and used for plates.
    ---- | on_topic | It is hard to say as there are so many.
- question: "Give two reasons why aluminium alloys are used for aircraft."
  marks: 2
  points: ["low density / lightweight", "strong", "resists corrosion", "easily shaped"]
  answers: |
    +-+- | paraphrase | They weigh little and don't get eaten away by the weather.
    -+-+ | paraphrase | takes big loads and presses into curved panels with no trouble
    ++++ | terse | light, strong, won't corrode, malleable
    +--- | repeat | They're light and not heavy.
    +--- | reorder | Steel is denser than they are.
    x--- | reversal | They are denser than steel.
    +-x- | mixed | low density and corrodes quickly
    ++-- | technical | high strength-to-weight ratio
    ---- | on_topic | Aluminium comes from bauxite and reflects light.
    ---- | echo | The alloys are good for making aircraft.
- question: "Describe the stages of injection moulding."
  marks: 4
  points: ["plastic granules are melted", "the melt is forced into a mould", "it cools and solidifies", "the part is ejected"]
  answers: |
    ++++ | paraphrase | Pellets are heated till runny, rammed into a cavity, left to set, then pins knock the piece out.
    ++++ | typography | melt pellets -> push into die -> cool -> eject
    ++++ | reorder | The part pops out after it has set, having been squirted into the tool as melted pellets.
    +--- | repeat | The granules are melted and turned to liquid.
    ++x- | reversal | Melted plastic is forced in the mould, then heated further to make it solid.
    --++ | incomplete | It goes cold and hard and is taken out.
    +++- | incomplete | Granules melted, forced into mould, cools solid, part is inspected.
    ++-- | typo | granuels are meltid and forsed in a mold
    ---- | on_topic | Plastic parts are cheap and moulds are dear.
    ---- | echo | It is moulded by injection in stages.
- question: "Compare HDPE with LDPE in chain branching, crystallinity and stiffness."
  marks: 3
  points: ["HDPE has less branching", "HDPE is more crystalline", "HDPE is stiffer"]
  answers: |
    +++ | reorder | LDPE is more branched, less crystalline and floppier.
    xxx | reversal | HDPE is more branched, less crystalline and floppier.
    +++ | paraphrase | The high density one has straighter chains with fewer side arms, more orderly packing, and bends less.
    +++ | typography | branches LD > HD; crystallinity HD > LD; stiffness HD > LD
    x++ | typography | branches HD > LD; crystallinity HD > LD; stiffness HD > LD
    --+ | repeat | HDPE is more rigid and LDPE more flexible.
    -+- | technical | LDPE has the larger amorphous fraction.
    +-x | self_contradiction | HDPE has fewer branches and is stiffer, but LDPE is the stiffer one.
    --- | echo | They differ in branching, crystallinity and stiffness.
    --- | on_topic | Both are chains made from ethene.
