from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grading.key.ideas import MAX_IDEAS, split_ideas


def ideas(text):
    return [text[start:end] for start, end in split_ideas(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "The blood vessels narrow so less blood flows near the skin and less heat is lost.",
            "The blood vessels narrow|less blood flows near the skin|less heat is lost",
        ),
        ("Prices rise and demand falls.", "Prices rise|demand falls"),
        ("It floats because it is less dense.", "It floats|it is less dense"),
        ("It is cheap; it lasts for years.", "It is cheap|it lasts for years"),
        ("Yes. Copper is a metal. Metals conduct.", "Yes. Copper is a metal|Metals conduct"),
        ("Plants need light, water and carbon dioxide.", "Plants need light|water|carbon dioxide"),
        ("There are three states: solid, liquid and gas.", "solid|liquid|gas"),
        ("- a cell wall\n- a large vacuole", "a cell wall|a large vacuole"),
        (
            "The mass of the ball and the height of the ramp",
            "The mass of the ball|the height of the ramp",
        ),
    ],
)
def test_clauses_and_list_items_are_ideas(text, expected):
    assert ideas(text) == expected.split("|")


@pytest.mark.parametrize(
    "text",
    [
        "Photosynthesis",
        "No",
        "&&",
        "-5 °C",
        "Salt and pepper",
        "Paris, France",
        "On Monday, July 4, 1776",
        "The United Kingdom of Great Britain and Northern Ireland",
        "Lamps A and B are in the same loop",
        "It is a long, thin and flexible tube",
        "If the air cools and the pressure falls, clouds form",
        "The higher you climb, the colder it gets",
        "It dissolves (it is polar; water is too)",
        "for (i = 0; i < n; i++) total += i",
    ],
)
def test_what_would_leave_a_fragment_stays_whole(text):
    assert ideas(text) == [text]


def test_a_long_answer_is_joined_into_few_ideas_and_loses_nothing():
    text = " ".join(f"Step {number} takes a day." for number in range(30))
    assert len(ideas(text)) == MAX_IDEAS
    assert ". ".join(ideas(text)) + "." == text


PIECES = ["and", "so", "if", "the", "cat", "runs", "is", "A", "yes", "then", "1.", *",;:.()-\n"]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map(" ".join) | st.text())
def test_ideas_are_ordered_stretches_of_the_text(text):
    spans = split_ideas(text)
    assert bool(spans) == bool(text.strip())
    assert all(text[start:end].strip() for start, end in spans)
    assert all(first[1] <= second[0] for first, second in pairwise(spans))
