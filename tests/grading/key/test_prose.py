"""Sentences that hold words of the notation, and guidance that looks like them."""

from pathlib import Path

import pytest

from tests.grading.key.table import read

SENTENCES = (Path(__file__).parent / "prose.txt").read_text().splitlines()


@pytest.mark.parametrize("typed", SENTENCES)
def test_a_sentence_keeps_its_words(typed):
    question = read("Explain your thinking.", typed)
    key = question.key
    assert [model.rstrip(".") for model in key.models] == [typed.rstrip(".")]
    assert (question.marks, key.mistakes, key.ignored, key.unplaced) == (1, (), (), ())


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("The water evaporates. Accept turns into a gas.", "The water evaporates"),
        ("The water evaporates, accept boils", "The water evaporates"),
        ("It has more energy. Allow more heat.", "It has more energy"),
        ("The enzyme is denatured do not accept killed", "The enzyme is denatured"),
        ("The enzyme is denatured. Reject killed. Ignore pH.", "The enzyme is denatured"),
        ("It has negative particles. Accept electrons.", "It has negative particles"),
        ("lungs do not accept heart", "lungs"),
        ("red blood cells also accept erythrocytes", "red blood cells"),
        ("x = 3, reject -5", "x = 3"),
        ("the lungs DO NOT ACCEPT heart", "the lungs"),
        ("the lungs, do not accept heart", "the lungs"),
        ("the lungs do not accept 'heart'", "the lungs"),
        ("It gets hotter. Credit any mention of energy.", "It gets hotter"),
        ("The creator. Accept God.", "The creator"),
        ("a dog or any other mammal", "a dog"),
        ("It is less dense 2 marks", "It is less dense"),
    ],
)
def test_guidance_on_the_same_line_is_still_guidance(typed, answer):
    assert read("Explain your thinking.", typed).key.models[0].rstrip(".") == answer
