"""Matching, labelling and gap-filling, from the key as typed to the mark."""

import pytest

from grading.authoring import parse_question
from grading.key.key import Kind
from grading.methods import load_grader

WORSHIP = (
    "Match each religion to its place of worship.\n"
    "1 Islam 2 Judaism 3 Sikhism\nA gurdwara B mosque C synagogue\n(3 marks)"
)
CAPITALS = "Give the capital of each: Spain, Italy, Poland. (3 marks)"
ANIMALS = "True or false?\na) Bats are birds\nb) Frogs are amphibians\nc) Ants are fish\n(3 marks)"
VESSELS = "Arteries carry blood ____ the heart and veins carry blood ____ the heart. (2 marks)"
HOMOPHONES = "Use there, their or they're: ___ going to ___ house over ___. (3 marks)"


@pytest.mark.parametrize(
    ("question", "key", "marks"),
    [
        (
            WORSHIP,
            "1-B, 2-C, 3-A",
            {
                3: ["1B 2C 3A", "3a, 1b, 2c", "B, C, A", "bca", "B1 C2 A3"],
                2: ["1 B, 2 C", "Islam mosque, Judaism synagogue, Sikhism temple"],
                1: ["1-B 2-A 3-C", "1B 2B 3B", "1 B or C, 2 A or C, 3 A"],
                0: ["1A 2B 3C", "1 2 3", ""],
            },
        ),
        (
            CAPITALS,
            "Spain: Madrid; Italy: Rome; Poland: Warsaw",
            {
                3: [
                    "Madrid, Rome, Warsaw",
                    "Italy-Rome Spain-Madrid Poland-Warsaw",
                    "Spain has Madrid, then Rome and Warsaw",
                ],
                2: ["Madrid, Milan, Warsaw", "Rome is in Italy and Madrid is in Spain"],
                1: ["Spain Rome, Italy Madrid, Poland Warsaw", "madrid"],
                0: ["Spain, Italy, Poland", "Rome, Warsaw, Madrid"],
            },
        ),
        (
            ANIMALS,
            "a) F b) T c) F",
            {
                3: ["FTF", "a) false b) true c) false", "b true, a false, c false"],
                2: ["false, true, true", "F F F"],
                0: ["T F T", "a) T/F b) T/F c) T/F"],
            },
        ),
        (
            VESSELS,
            "away from; to / towards",
            {
                2: [
                    "1. away from 2. to",
                    "Arteries carry blood away from the heart and veins carry blood to the heart",
                ],
                1: ["away from, around"],
                0: ["towards, away from"],
            },
        ),
        (
            HOMOPHONES,
            "They're, their, there",
            {3: ["They’re going to their house over there."], 1: ["there there there"]},
        ),
        (
            "Match them.\nA 1066\nB 1588\n1 Armada\n2 Hastings\n(2 marks)",
            "A2 B1",
            {2: ["1B 2A", "1066 Hastings, 1588 Armada"], 0: ["A1 B2"]},
        ),
        (
            "Order them from smallest to largest.\nA gigabyte\nB byte\nC megabyte",
            "BCA",
            {1: ["bca", "B, C, A", "byte, megabyte, gigabyte"], 0: ["ABC", "ACB"]},
        ),
        (
            "When a price rises, demand ____ and supply ____. (2 marks)",
            "falls / rises",
            {2: ["falls, rises"], 1: ["falls, falls"], 0: ["rises, falls"]},
        ),
        (
            "Write a food chain with fox, grass and rabbit.",
            "grass -> rabbit -> fox",
            {1: ["fox <- rabbit <- grass"], 0: ["grass <- rabbit <- fox"]},
        ),
        (
            'Identify the two adjectives: "The old man wore a red hat." (2 marks)',
            "old, red",
            {2: ["old and red", "old red"], 1: ["old, hat"], 0: ["The old man wore a red hat"]},
        ),
        (
            "Name the three primary colours of light. (3 marks)",
            "red green blue",
            {3: ["blue, red, green"], 2: ["red yellow blue"], 0: ["cyan magenta yellow"]},
        ),
    ],
)
def test_each_item_counts_only_in_its_own_place(question, key, marks):
    grader, asked = load_grader(), parse_question("q", question, key)
    expected = {answer: mark for mark, answers in marks.items() for answer in answers}
    assert {answer: grader.grade(asked, answer).marks for answer in expected} == expected


@pytest.mark.parametrize(
    ("question", "key"),
    [
        ("Solve x + y = 5 and x - y = 1.", "x = 3, y = 2"),
        ("Give an advantage and a drawback of wind.", "advantage: renewable\ndrawback: unreliable"),
        ("Ice floats because ____ and so ____.", "it is less dense; it stays on top"),
        ("Explain how rivers erode.", "abrasion - rocks scrape the bed; attrition - rocks collide"),
    ],
)
def test_values_and_explanations_are_not_matched_as_words(question, key):
    assert parse_question("q", question, key).key.kind is not Kind.LIST
