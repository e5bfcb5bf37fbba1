# The sample course. Most questions have only a model answer, which is all that one needs.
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
        text: the Earth goes around the Sun
        feedback: That takes a year. What takes a day?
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
        also: [less heat is radiated]
        hint: What happens to the warmth that the blood carries?
    tags: [biology]

  - id: puddle
    question: Why does a puddle disappear on a sunny day?
    answers:
      - The water evaporates into the air.
      - Heat turns the liquid water into vapour.
    tags: [physics]

  - id: renewables
    question: Give two advantages of wind power over burning coal.
    marks: 2
    points:
      - id: renewable
        text: wind will not run out
        also: [it is renewable]
      - id: carbon
        text: it releases no carbon dioxide
        also: [it gives off no greenhouse gases]
      - id: air
        text: it does not pollute the air
        also: [it makes no smoke]
      - id: fuel
        text: there is no fuel to buy
        also: [the wind is free]
    hint: Think about the supply, the atmosphere and the running costs.
    tags: [geography]

  - id: train-speed
    question: A train travels 150 km in 2 hours. What is its average speed?
    answers: [75 km/h]
    hint: Speed is distance divided by time.
    tags: [maths]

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
    tags: [biology]

  - id: inflation
    question: What is inflation?
    answers:
      - A general rise in prices over time.
      - Money loses value, so it buys less than before.
    tags: [economics]

  - id: printing-press
    question: Why did the printing press help new ideas to spread across Europe?
    marks: 2
    answers:
      - Books became cheaper to make, so more people could read them.
    tags: [history]

  - id: stack
    question: In what order are items removed from a stack?
    answers:
      - The last item added is the first one removed.
      - Last in, first out.
      - LIFO
    tags: [computing]

  - id: prime
    question: What is a prime number?
    answers:
      - A number greater than one that is divisible only by one and itself.
      - A number with exactly two factors.
    tags: [maths]

  - id: thunder
    question: Why do you see lightning before you hear the thunder?
    answers:
      - Light travels faster than sound.
      - Sound travels more slowly than light.
    tags: [physics]

  - id: simile
    question: What is a simile?
    answers:
      - A comparison of two things using the word like or as.
    tags: [english]

  - id: vaccine
    question: How does a vaccine protect you from a disease?
    marks: 2
    answers:
      - It makes the immune system produce antibodies, so the body responds quickly to a real infection.
    tags: [biology]

  - id: earthquakes
    question: What causes most earthquakes?
    answers:
      - Tectonic plates suddenly slip past each other.
      - The movement of tectonic plates.
    tags: [geography]

  - id: separation-of-powers
    question: Why do democracies divide power between a parliament, a government and the courts?
    answers:
      - To stop any one group from having too much power.
      - So that each branch can check the others.
    tags: [citizenship]
