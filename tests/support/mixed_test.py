"""A test with a question of each kind, set out as an exam board would, and its mark scheme."""

QUESTIONS = """\
Year 10 end of term test
Answer all the questions.

1. Which gas do plants take in for photosynthesis? [1 mark]
A nitrogen
B oxygen
C carbon dioxide
D argon

2. Which two of these are metals? [2 marks]
A sodium
B sulfur
C copper
D neon

3. True or false: sound can travel through a vacuum. [1 mark]

4. A cyclist travels 600 m in 40 s.
(a) Calculate her average speed. [2 marks]
..............................
(b) Name the force that opposes her motion through the air. [1 mark]

5. Write a balanced equation for the burning of magnesium in oxygen. [1 mark]

6. Factorise x^2 + 7x + 12 [1 mark]

7. Give two things that a seed needs to germinate. [2 marks]

8. Explain why a person's skin goes pale in the cold. [2 marks]

9. Spell the word for the day after Tuesday. [1 mark]

10. Write your own question about forces. [1 mark]
"""

KEYS = {
    "1": "C",
    "2": "A and C",
    "3": "False",
    "4(a)": "M1 600 / 40\nA1 15 m/s",
    "4(b)": "air resistance\nALLOW drag\nDO NOT ACCEPT gravity",
    "5": "2Mg + O2 → 2MgO",
    "6": "(x + 3)(x + 4)",
    "7": "Any two from:\n• water\n• oxygen\n• warmth\nIGNORE soil",
    "8": "blood vessels in the skin narrow (1)\nless blood flows near the surface (1)",
    "9": "Wednesday",
    "10": "Answers will vary",
}

SCHEME = "\n".join(["Mark scheme", *(f"{label} {key}" for label, key in KEYS.items())])

KINDS = [
    *["choice"] * 3,
    *["number", "term", "chemistry", "expression", "list", "prose", "exact", "open"],
]
