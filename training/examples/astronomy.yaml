# Model-written and model-labelled.
- question: "What causes a solar eclipse?"
  answer: "The Moon passes between the Sun and the Earth."
  answers: |
    correct | paraphrase | our natural satellite gets in the way of the daylight
    correct | reorder | Seen from Earth, the Sun is hidden by the Moon.
    correct | terse | Moon blocks it
    correct | contrast | The Moon is in the middle, not the Earth.
    correct | typography | lined up Sun -> Moon -> Earth
    contradictory | reversal | The Earth passes between the Sun and the Moon.
    contradictory | reversal | Seen from Earth, the Moon is hidden by the Sun.
    contradictory | typography | lined up Sun -> Earth -> Moon
    contradictory | guesses | the Moon blocks it, or Venus does, or it's clouds
    partial | vague | three bodies line up
    wrong | on_topic | The Sun and the Moon are both visible from the Earth.
    wrong | echo | It is caused when the Sun gets eclipsed.
- question: "How is a star's colour related to its surface temperature?"
  answer: "Blue stars are hotter than red stars."
  answers: |
    correct | reorder | Red stars are cooler than blue stars.
    correct | technical | peak wavelength shortens as it gets hotter, by Wien's law
    correct | paraphrase | The coolest glow red or orange, the fiercest bluish.
    correct | typography | T(blue) > T(red)
    correct | contrast | Blue means hot, not red.
    contradictory | reversal | Blue stars are cooler than red stars.
    contradictory | reversal | peak wavelength lengthens as it gets hotter, by Wien's law
    contradictory | typography | T(red) > T(blue)
    contradictory | self_contradiction | Blue stars are hotter than red, so a star turns redder as it heats up.
    partial | vague | the shade changes with how hot it is
    wrong | on_topic | Blue stars are rarer than red stars.
    wrong | echo | Stars have both a colour and a surface temperature.
- question: "Why is it summer in the northern hemisphere in July?"
  answer: "The hemisphere is tilted towards the Sun, so sunlight strikes it more directly."
  answers: |
    correct | paraphrase | Our half of the globe leans sunward and the rays arrive at a steeper angle.
    correct | contrast | Not distance but tilt: the north points at the Sun and gets more concentrated light.
    correct | reorder | If it weren't tipped towards the Sun the light would not hit so directly.
    correct | typo | its tiltid tords the sun so the lite hits more direckly
    correct | typography | N leans to Sun -> rays nearer overhead -> more energy per m2
    contradictory | reversal | The hemisphere is tilted away from the Sun, so sunlight strikes it less directly.
    contradictory | reversal | The southern half leans sunward and the rays arrive there at a steeper angle.
    contradictory | guesses | Either it's tilted to the Sun, or we are closer, or the Sun burns hotter then.
    main | incomplete | It is tilted towards the Sun.
    partial | vague | something about the axis
    wrong | echo | July is a summer month in that hemisphere.
    wrong | on_topic | Warm winds blow up from Africa.
- question: "What is a space rock called once it has landed on the ground?"
  answer: "A meteorite"
  answers: |
    correct | typo | meetiorite
    correct | typo | a meatyoright
    correct | contrast | meteorite, not meteor
    correct | extra | Most burn up. One that survives is a meteorite, and may be stone or iron.
    correct | terse | meteorites
    wrong | near_word | A meteoroid
    wrong | near_word | A meteor
    wrong | near_word | magnetite
    contradictory | contrast | meteor, not meteorite
    contradictory | guesses | meteorite or meteoroid or asteroid
    contradictory | self_contradiction | A meteorite, though once it lands it isn't called that.
    wrong | echo | a landed space rock
- question: "Which way does a comet's ion tail point, and why?"
  answer: "Away from the Sun, because the solar wind pushes it."
  answers: |
    correct | technical | Antisunward, swept by the outflowing plasma from the corona.
    correct | reorder | The solar wind blows it, so the Sun is always on the opposite side from the tail.
    correct | terse | away from Sun; solar wind
    correct | contrast | Not behind it but outward from the Sun, driven by the Sun's stream of particles.
    correct | extra | Comets are ice and dust. Whether coming or going, the tail is blown away from the Sun by the solar wind. It looks blue.
    contradictory | reversal | Towards the Sun, because the solar wind pulls it.
    contradictory | reversal | Sunward, drawn in by gravity.
    contradictory | self_contradiction | Away from the Sun due to solar wind, so its tip is the part nearest the Sun.
    partial | incomplete | Away from the Sun.
    partial | incomplete | the solar wind decides it
    wrong | on_topic | The Sun lights the tail, because comets make no light.
    wrong | echo | The ion tail points in one particular direction.
- question: "How does a planet's speed vary round an elliptical orbit?"
  answer: "It moves faster when it is nearer the Sun."
  answers: |
    correct | reorder | It moves slower when it is further from the Sun.
    correct | technical | maximum at perihelion, minimum at aphelion
    correct | terse | quicker close in
    correct | typography | less distance = more speed
    correct | double_negation | It never fails to speed up on approaching the Sun.
    contradictory | reversal | It moves faster when it is further from the Sun.
    contradictory | reversal | maximum at aphelion, minimum at perihelion
    contradictory | typography | less distance = less speed
    contradictory | self_contradiction | Faster near the Sun, and its speed is constant all the way round.
    partial | vague | depends on the distance
    wrong | on_topic | It gets hotter when it is nearer the Sun.
    wrong | echo | its speed varies round the ellipse
- question: "Distinguish apparent magnitude from absolute magnitude."
  answer: "Apparent magnitude is brightness as seen from Earth; absolute magnitude is brightness at a standard distance of 10 parsecs."
  answers: |
    correct | paraphrase | The first is how it looks in our sky, the second how it would look 32.6 light years off.
    correct | reorder | Viewed from 10 pc you get absolute; viewed from here, apparent.
    correct | typography | apparent = from Earth, absolute = from 10 pc
    correct | typo | aparrent is how brite from erth, absaloot is how brite at 10 parsex
    correct | contrast | Absolute is brightness from ten parsecs, not from where we are, which is apparent.
    contradictory | reversal | Absolute magnitude is brightness as seen from Earth; apparent magnitude is brightness at 10 parsecs.
    contradictory | reversal | The second is how it looks in our sky, the first how it would look 32.6 light years off.
    contradictory | typography | apparent = from 10 pc, absolute = from Earth
    partial | incomplete | Apparent is how bright it looks to us.
    partial | vague | one of them allows for distance
    wrong | on_topic | Magnitudes were first listed by a Greek astronomer.
    wrong | echo | One is apparent and the other is absolute.
- question: "Name the bright visible surface layer of the Sun."
  answer: "The photosphere"
  answers: |
    correct | typo | fotosfear
    correct | typo | the photoesphear
    correct | contrast | Not the corona but the photosphere.
    correct | paraphrase | The photosphere, or sphere of light.
    correct | extra | Sunspots appear on it. It is the photosphere, at about 5800 K.
    wrong | near_word | The chromosphere
    wrong | near_word | photosystem
    wrong | near_word | troposphere
    contradictory | guesses | The photosphere, or the corona, or the core.
    contradictory | contrast | Not the photosphere but the corona.
    wrong | echo | the visible layer
- question: "Why is Venus hotter than Mercury?"
  answer: "Its thick carbon dioxide atmosphere traps heat."
  answers: |
    correct | technical | runaway greenhouse effect
    correct | paraphrase | A dense blanket of CO2 stops infrared getting out.
    correct | reorder | Without all that carbon dioxide round it, the warmth would escape as Mercury's does.
    correct | double_negation | Unlike Mercury it isn't without air, and its dense CO2 won't let warmth leave.
    correct | typo | thik carben dyoxide atmosfear keeps heet in
    contradictory | reversal | Mercury's thick carbon dioxide atmosphere traps heat and Venus has none.
    contradictory | reversal | Its thin air lets infrared get out easily.
    contradictory | guesses | CO2 traps heat, or maybe it's nearer the Sun, or it's volcanoes
    partial | vague | its atmosphere
    partial | incomplete | there's lots of carbon dioxide
    wrong | on_topic | Its thick crust is made of volcanic rock.
    wrong | echo | Mercury is cooler than Venus.
- question: "What keeps a main-sequence star at a stable size?"
  answer: "Gravity pulls inward, pressure from the hot gas pushes outward, and the two balance."
  answers: |
    correct | paraphrase | Its own weight tries to crush it, but the heated interior shoves back equally.
    correct | technical | hydrostatic equilibrium between self-gravitation and thermal pressure
    correct | reorder | Outward pressure is exactly matched by inward gravity.
    correct | typography | gravity (in) = pressure (out)
    correct | contrast | It doesn't swell or shrink, as pressure outwards cancels gravity inwards.
    contradictory | reversal | Pressure from the hot gas pulls inward, gravity pushes outward, and the two balance.
    contradictory | typography | gravity (out) = pressure (in)
    contradictory | self_contradiction | Gravity in balances pressure out, with gravity always far the stronger.
    partial | incomplete | Gravity pulls it in.
    partial | vague | forces cancel
    wrong | on_topic | The hot gas is mostly hydrogen.
    wrong | echo | It stays the same size on the main sequence.
- question: "Which astronomer found that planets move in ellipses?"
  answer: "Johannes Kepler"
  answers: |
    correct | terse | Kepler
    correct | typo | yohanes keppler
    correct | contrast | Kepler, not Copernicus
    correct | extra | Tycho made the observations, but Kepler found the shape.
    correct | typo | Keplar
    wrong | near_word | Kuiper
    wrong | near_word | Johannes Hevelius
    wrong | near_word | Doppler
    contradictory | guesses | Galileo or Kepler or Newton
    contradictory | contrast | Copernicus, not Kepler
    wrong | echo | an astronomer who studied planets
- question: "When do spring tides occur, and why are they large?"
  answer: "At new and full moon, because the Sun and Moon are aligned so their tidal effects add."
  answers: |
    correct | technical | At syzygy, when the solar and lunar bulges reinforce.
    correct | paraphrase | When the Moon is full or new: it is in a row with the Sun and both stretch the sea together.
    correct | typography | new/full moon -> in line -> Sun's pull + Moon's pull
    correct | contrast | Not just in spring but each new and full moon, as the two pulls line up.
    correct | reorder | The two pulls are combined by lining up, which happens at full and new moon.
    contradictory | reversal | At the quarter moons, because the Sun and Moon are at right angles.
    contradictory | reversal | At new and full moon, because the solar and lunar bulges cancel.
    contradictory | guesses | full moon, or half moon, or only in April
    partial | incomplete | At new and full moon.
    partial | incomplete | The Sun and Moon pull together.
    wrong | on_topic | When melting snow swells the oceans.
    wrong | echo | They occur when the tides are large.
- question: "How does a star's parallax angle depend on its distance?"
  answer: "Nearer stars have larger parallax."
  answers: |
    correct | reorder | More distant stars have smaller parallax.
    correct | terse | inversely
    correct | typography | p = 1/d
    correct | paraphrase | The remoter it is, the less it seems to shift.
    correct | contrast | It shrinks with distance, it does not grow.
    contradictory | reversal | More distant stars have larger parallax.
    contradictory | reversal | The closer it is, the less it seems to shift.
    contradictory | typography | d up -> p up
    contradictory | guesses | bigger when near, or smaller, or no different
    wrong | on_topic | Nearer stars look brighter.
    wrong | echo | The angle depends on distance.
- question: "How does a Sun-like star end its life?"
  answer: "It swells into a red giant, sheds its outer layers and leaves a white dwarf."
  answers: |
    correct | typography | red giant -> planetary nebula -> white dwarf
    correct | reorder | A white dwarf is left after the outer layers are lost by the red giant it became.
    correct | technical | It ascends the giant branch, ejects its envelope and exposes a degenerate carbon-oxygen core.
    correct | contrast | No supernova, but a red giant that puffs off its gas and ends as a white dwarf.
    correct | typo | red jiant, looses its outer layors, wite dworf
    contradictory | reversal | It swells into a white dwarf, sheds its outer layers and leaves a red giant.
    contradictory | typography | white dwarf -> planetary nebula -> red giant
    contradictory | self_contradiction | Red giant, sheds layers, ends as a white dwarf. It ends by exploding into a black hole.
    partial | incomplete | becomes a red giant
    main | incomplete | It leaves a white dwarf.
    wrong | on_topic | Its outer layers are called the corona and chromosphere.
    wrong | echo | It reaches the end of its life like the Sun.
- question: "Give two advantages of putting a telescope in space."
  marks: 2
  points: ["no atmospheric blurring / sharper images", "detects wavelengths the atmosphere absorbs", "no light pollution", "unaffected by weather"]
  answers: |
    ++-- | paraphrase | Stars don't twinkle, and it picks up X-rays that never reach the ground.
    --++ | paraphrase | no glow from cities, never clouded over
    ++++ | technical | Diffraction-limited seeing, access to far UV, no artificial skyglow, no nights lost to storms.
    +--- | repeat | Crisper pictures. Less fuzzy pictures.
    ---+ | repeat | no rain and no cloud
    x--+ | mixed | The images are blurrier but weather doesn't matter.
    -x-- | reversal | Ground telescopes get the X-rays that space ones can't.
    ---- | on_topic | It is closer to the stars and launched by rocket.
    +-+- | typo | sharpur imijes, no lite polushun
    ---- | echo | Being in space gives the telescope advantages.
- question: "Say what is meant by the Earth's rotation, revolution and precession."
  marks: 3
  points: ["rotation is spinning on its axis", "revolution is orbiting the Sun", "precession is the slow wobble of the axis"]
  answers: |
    +++ | paraphrase | In order: the daily twirl, the yearly lap round our star, the pole gradually tracing a cone.
    +++ | typography | rotation = spin, revolution = orbit, precession = axis wobble
    xx+ | reversal | rotation = orbit, revolution = spin, precession = axis wobble
    +xx | reversal | It rotates by turning about its poles, precesses by circling the Sun, and revolves by slowly swaying its axis.
    ++- | reorder | Going round the Sun is revolving, turning on the spot is rotating.
    +-- | repeat | Rotation is spinning. It turns on itself once a day.
    --+ | terse | precession: wobbles like a top
    -+- | contrast | Revolution is the orbit, not the spin.
    --- | echo | The Earth rotates, revolves and precesses.
    --- | on_topic | The Sun is far bigger than the Earth and has its own axis.
- question: "Describe how a star forms."
  marks: 4
  points: ["starts as a cloud of gas and dust / nebula", "gravity pulls it together", "the temperature rises", "hydrogen fusion begins"]
  answers: |
    ++++ | paraphrase | A huge patch of thin interstellar matter falls in under its own weight, warming until protons start to join into helium.
    ++++ | typography | nebula -> gravitational collapse -> hotter -> H fuses
    ++++ | reorder | Fusion is ignited by the heating that results when gravity squeezes a nebula.
    ++-- | incomplete | Dust and gas attract each other and clump.
    +x-- | reversal | A nebula is pushed apart by gravity.
    ++xx | reversal | Gravity shrinks a gas cloud, it cools, and helium splits into hydrogen.
    --+- | repeat | It heats up and gets warmer.
    +++- | near_word | nebula, pulled in by gravity, heats, diffusion begins
    ---- | on_topic | Stars have different temperatures and form constellations.
    +--+ | typo | a nebyula then hydrojen fewshun
- question: "Describe spiral, elliptical and irregular galaxies."
  marks: 3
  points: ["spiral: a flat disc with arms", "elliptical: a smooth rounded ball of stars", "irregular: no definite shape"]
  answers: |
    +++ | paraphrase | Spirals are like pinwheels, ellipticals featureless eggs, irregulars a chaotic mess.
    +++ | reorder | Shapeless ones are irregular, oval blobs elliptical, discs with arms spiral.
    xx+ | reversal | Shapeless ones are irregular, oval blobs spiral, discs with arms elliptical.
    +xx | typography | spiral = disc + arms; irregular = smooth ball; elliptical = shapeless
    +-- | repeat | Spirals have arms on a disc. They look like flat whirlpools.
    -+- | contrast | Ellipticals are round or oval, not armed.
    x-+ | self_contradiction | Spirals are discs with arms but have no arms. Irregulars are amorphous.
    --- | on_topic | All contain billions of stars.
    --- | echo | Galaxies can be spiral, elliptical or irregular.
    --+ | terse | irregular - random blob
- question: "Give three conditions a body must meet to count as a planet in the Solar System."
  marks: 3
  points: ["orbits the Sun", "is nearly round under its own gravity", "has cleared its orbit of other bodies"]
  answers: |
    +++ | technical | heliocentric path, hydrostatic equilibrium, dynamically dominant
    +++ | paraphrase | Circles our star, heavy enough to be a ball, has swept its lane free of rubble.
    x+- | reversal | The Sun orbits it and it is round.
    +-- | repeat | goes round the Sun, and orbits our star
    --+ | terse | cleared its neighbourhood
    ++x | mixed | Orbits the Sun, is spherical, and must share its path with lots of similar bodies.
    -+- | double_negation | It can't be non-spherical.
    --- | on_topic | needs moons, air and water
    ++- | typo | orbitts the sun and is sferical
    --- | echo | It has to be a body which counts as a planet.
