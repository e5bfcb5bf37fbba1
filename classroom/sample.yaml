# The sample course, in the order in which it is first practised. The first ten show each kind of key.
# A question needs only a model answer. The hints, wrong ideas and explanation are what it teaches with.
questions:
  - id: day-night
    question: What causes day and night?
    answers:
      - The Earth spins on its axis.
      - The Earth rotates.
    hint: Think about what the Earth does once every 24 hours.
    wrong:
      - id: sun-moves
        text: the Sun goes around the Earth
        feedback: It looks that way from the ground, but the Sun is not what moves.
        penalty: 1
      - id: orbit
        text: the Earth orbits the Sun
        feedback: That takes a year. What takes a day?
    replies:
      - text: the Sun rises and sets
        also: [the Sun goes down]
        feedback: That is what we see. From a roundabout, the trees seem to come and go too. Why?
      - text: the Moon blocks the Sun
        feedback: That is an eclipse, which is rare and lasts minutes. Night comes with or without a Moon.
    explanation: >-
      The Sun lights only the half of the Earth that faces it. The Earth turns once in 24 hours,
      which carries you into the light and then into the shadow.
    tags: [astronomy]

  - id: heat-loss
    question: Explain how blood vessels reduce heat loss when you are cold.
    marks: 3
    points:
      - id: narrow
        text: the blood vessels narrow
        also: [vasoconstriction, the blood vessels constrict]
        hint: What happens to the width of the vessels?
      - id: flow
        text: less blood flows near the skin
        also: [less blood reaches the surface]
        hint: Where does the blood go, or not go?
      - id: loss
        text: less heat escapes to the air
        also: [less heat is radiated, less heat is lost from the skin]
        hint: What happens to the warmth that the blood carries?
    replies:
      - text: the blood vessels move away from the skin
        also: [the blood vessels move deeper]
        feedback: Vessels stay where they are. They have muscle in their walls, so what can they change?
      - text: the blood vessels get wider
        feedback: That happens when you are hot, and it makes you flushed. Cold skin goes pale.
    explanation: >-
      Blood carries heat from your core to your skin. In the cold, muscle in the walls of the vessels
      there tightens. Less warm blood gets to the surface, so less heat passes to the air.
    tags: [biology]

  - id: train-speed
    question: A train travels 150 km in 2 hours. What is its average speed?
    answers: [75 km/h]
    hint: Speed is distance divided by time.
    replies:
      - text: 300 km/h
        also: [300]
        feedback: You multiplied. At that speed it would go 600 km in 2 hours. How far does it go in one?
      - text: 150 km/h
        also: [150]
        feedback: That distance took 2 hours. A speed says how far it goes in one.
    explanation: Speed = distance ÷ time = 150 km ÷ 2 h = 75 km/h. Kilometres divided by hours give the unit.
    tags: [maths]

  - id: seasons
    question: Why is summer warmer than winter?
    choices:
      - The Earth is nearer the Sun
      - Our half of the Earth is tilted towards the Sun
      - The Sun burns hotter
      - There are fewer clouds
    answer: B
    hint: When it is summer in Europe, it is winter in Australia.
    replies:
      - text: The Earth is nearer the Sun
        feedback: Then the whole world would have summer at once. In fact we are nearest in January.
      - text: The Sun burns hotter
        feedback: The Sun's output hardly changes, and the same Sun shines on places that are in winter.
      - text: There are fewer clouds
        feedback: A clear winter's day is still cold, and many places have their rain in summer.
    explanation: >-
      The Earth's axis leans. When your half leans towards the Sun, the days are longer and the light
      falls more steeply, so each patch of ground gets more energy.
    tags: [astronomy]

  - id: respiration
    question: Which part of a cell releases energy by aerobic respiration?
    answers: [mitochondria, mitochondrion]
    hint: Muscle cells have thousands of them.
    replies:
      - text: chloroplast
        feedback: Chloroplasts store energy, by photosynthesis. Animal cells have none, and they respire.
      - text: nucleus
        feedback: The nucleus holds the cell's instructions. Another part supplies its energy.
    explanation: >-
      In the mitochondria, fuel from glucose reacts with oxygen and releases energy. Cells that work
      hard have the most.
    tags: [biology]

  - id: square
    question: Expand and simplify (x + 3)^2.
    answers: [x^2 + 6x + 9]
    hint: Write it as (x + 3)(x + 3), and multiply every pair of terms.
    replies:
      - text: x^2 + 9
        feedback: You squared each term by itself. Try x = 1, which should give 16. What is missing?
      - text: 2x + 6
        feedback: That doubles the bracket. To square it, multiply it by itself.
    explanation: (x + 3)(x + 3) = x² + 3x + 3x + 9. The two middle terms add up to 6x.
    tags: [maths]

  - id: water
    question: Write the balanced equation for hydrogen burning in oxygen.
    answers: [2H2 + O2 -> 2H2O]
    hint: Both gases come as molecules of two atoms. Count each kind of atom on both sides.
    replies:
      - text: H2 + O2 -> H2O2
        feedback: That balances, but it makes hydrogen peroxide. Change the numbers in front, never a formula.
      - text: H2 + O -> H2O
        feedback: Oxygen gas is made of molecules, each with two atoms.
    explanation: >-
      One O₂ has enough oxygen for two molecules of water. Those need four hydrogen atoms, which is
      two H₂.
    tags: [chemistry]

  - id: states
    question: Name the three states of matter.
    marks: 3
    answers: ["solid, liquid, gas"]
    hints:
      - {point: solid, hint: One keeps its own shape.}
      - {point: liquid, hint: One can be poured.}
      - {point: gas, hint: One spreads out to fill any container.}
    replies:
      - text: ice, water, steam
        feedback: Those are one substance in each state. What are the states called?
    explanation: >-
      In a solid the particles are held in place, in a liquid they slide past each other, and in a gas
      they fly apart.
    tags: [chemistry]

  - id: plural
    question: Spell the plural of "leaf".
    answers: [leaves]
    hint: It changes as "wolf" and "half" do.
    replies:
      - text: leafs
        feedback: Most nouns only add an s, but this one changes its last letter too.
    explanation: Many nouns that end in f change it to ves, as in wolves, halves and loaves.
    tags: [english]

  - id: own-simile
    question: Write a simile of your own about the rain.
    kind: open
    answers: [The rain drummed on the roof like impatient fingers.]
    hint: Say what the rain is like, or what it is as loud or as cold as.
    explanation: A simile compares two things with "like" or "as". A good one helps the reader to see or hear.
    tags: [english]

  - id: puddle
    question: Why does a puddle disappear on a sunny day?
    answers:
      - The water evaporates into the air.
      - Heat turns the liquid water into vapour.
    hint: The same thing happens to washing on a line.
    replies:
      - text: the water soaks into the ground
        feedback: Some may, but a puddle on a plastic sheet goes too. Where else could it go?
      - text: the water boils
        feedback: A puddle never gets near 100 °C. What can water do well below that?
    explanation: >-
      The fastest molecules at the surface escape as vapour, at any temperature. Sunshine warms the
      water, so more of them are fast enough.
    tags: [physics]

  - id: renewables
    question: Give two advantages of wind power over burning coal.
    marks: 2
    points:
      - id: renewable
        text: wind will not run out
        also: [it is renewable]
        hint: How long will each source last?
      - id: carbon
        text: it releases no carbon dioxide
        also: [it gives off no greenhouse gases]
        hint: What does burning coal do to the climate, and how?
      - id: air
        text: it does not pollute the air
        also: [it makes no smoke]
        hint: What is it like to breathe near a coal power station?
      - id: fuel
        text: there is no fuel to buy
        also: [the wind is free]
        hint: What must each pay for, once it is built?
    hint: Think about the supply, the atmosphere and the running costs.
    replies:
      - text: wind power is more reliable
        feedback: That one is in coal's favour, since a turbine stops on a calm day.
    explanation: >-
      A turbine burns nothing, so it needs no fuel and gives off no smoke or carbon dioxide. Coal takes
      millions of years to form, but the wind blows as long as the Sun shines.
    tags: [geography]

  - id: photosynthesis
    question: What does a plant make by photosynthesis?
    marks: 2
    points:
      - id: glucose
        text: glucose
        also: [sugar]
        hint: One product is the plant's food.
      - id: oxygen
        text: oxygen
        hint: One product is a gas.
    replies:
      - text: carbon dioxide
        feedback: The plant takes that in. What does it give out?
    explanation: >-
      A plant uses the energy of light to turn carbon dioxide and water into glucose. Oxygen is left
      over, and leaves through the leaf.
    tags: [biology]

  - id: inflation
    question: What is inflation?
    answers:
      - A general rise in prices over time.
      - Money loses value, so it buys less than before.
    hint: Compare what a loaf costs now with what it cost ten years ago.
    replies:
      - text: the government prints more money
        feedback: That can cause it. What do shoppers notice when it happens?
    explanation: >-
      It is measured by pricing the same basket of goods each year. If a basket that cost 100 now
      costs 105, inflation is 5%, and each coin buys less.
    tags: [economics]

  - id: printing-press
    question: Why did the printing press help new ideas to spread across Europe?
    marks: 2
    answers:
      - Books became cheaper to make, so more people could read them.
    hints:
      - point: Books became cheaper to make
        hint: A scribe took months over one book. What did that do to its price?
      - point: more people could read them
        hint: Who could now get hold of one?
    explanation: >-
      A press made hundreds of copies in the time that a scribe took for one. Prices fell, and ideas
      reached people far beyond the church and the rich.
    tags: [history]

  - id: stack
    question: In what order are items removed from a stack?
    answers:
      - The last item added is the first one removed.
      - Last in, first out.
      - LIFO
    hint: Think of a pile of plates.
    replies:
      - text: first in, first out
        also: [FIFO, the oldest item comes off first]
        feedback: That is a queue. Which plate do you take from a pile?
    explanation: A stack is reached only at its top, so the newest item always comes off first.
    tags: [computing]

  - id: prime
    question: What is a prime number?
    answers:
      - A number that is divisible only by one and itself, and is not one.
      - A number with exactly two factors.
    hint: 7 is prime and 9 is not. What goes into each?
    replies:
      - text: an odd number
        feedback: 9 is odd and not prime, and 2 is even and prime.
    explanation: The only factors of 7 are 1 and 7, so it is prime. 9 also has 3, and 1 has only one factor.
    tags: [maths]

  - id: thunder
    question: Why do you see lightning before you hear the thunder?
    answers:
      - Light travels faster than sound.
      - Sound travels more slowly than light.
    hint: Both start at the same moment, and have the same way to come.
    replies:
      - text: the lightning happens first
        feedback: They happen together. Right under the storm, there is no gap at all.
    explanation: The flash reaches you almost at once, but the sound needs 3 seconds for each kilometre.
    tags: [physics]

  - id: vaccine
    question: How does a vaccine protect you from a disease?
    marks: 2
    answers:
      - It makes the immune system produce antibodies, so the body responds quickly to a real infection.
    hint: What does your body make after the injection, and how does that help later?
    replies:
      - text: the vaccine kills the germs
        feedback: A vaccine kills nothing itself. It is given before you are ill, so what does the work?
    explanation: >-
      A vaccine shows your white blood cells a harmless form or part of a germ. They make antibodies and
      remember how, so the real germ is destroyed before it makes you ill.
    tags: [biology]

  - id: separation-of-powers
    question: Why do democracies divide power between a parliament, a government and the courts?
    answers:
      - To stop any one group from having too much power.
      - So that each branch can check the others.
    hint: What could happen if the same people made the laws and judged them?
    replies:
      - text: to share out the work
        also: [so that each has less work to do]
        feedback: It often makes the work slower. What danger is worth that?
    explanation: >-
      Parliament makes laws, the government carries them out, and the courts judge by them. Each can
      stop the others from abusing their power.
    tags: [citizenship]
