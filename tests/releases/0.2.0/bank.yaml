format: 1
questions:
- id: '11.10'
  question: Why does bread rise?
  points:
  - id: yeast
    text: yeast ferments sugar
    also:
    - fermentation
  - id: gas
    text: gas is trapped
    patterns:
    - trap ... <gas>
    weight: 1.5
    hint: What fills the holes?
    unless:
    - escape
  wrong:
  - id: flour
    text: the flour swells
    also:
    - the flour grows
    patterns:
    - flour swell
    feedback: Flour alone stays flat.
    penalty: 0.5
  marks: 2.5
  tags:
  - food
  - year 8
  classes:
    gas:
    - gas/bubble
    - carbon dioxide
- id: g
  question: What is g?
  answers:
  - '9.8 m/s²'
  tolerance: 0.1
  hint: Drop it.
  marks: 1
- id: 'no'
  question: Was schmilzt bei 0 °C?
  answers:
  - Eis
  - Schnee
  language: de
  marks: 1
- id: gas
  question: Which gas do plants give out?
  answers:
  - Oxygen
  choices:
  - Argon
  - Oxygen
  explanation: It is left over when they split water.
  marks: 1
- id: needs
  question: What do plants need?
  scheme: 'any two of: light; water; air'
  hints:
  - point: light
    hint: Why are they kept by a window?
  replies:
  - id: soil
    text: soil
    feedback: Cress grows on wet paper.
  marks: 2
- id: sky
  question: Why is it dark?
  answers:
  - No sun
  kind: prose
  detail: all
  marks: 1
