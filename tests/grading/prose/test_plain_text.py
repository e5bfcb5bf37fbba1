import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grading.language.spelling import Speller, look_alike
from grading.language.typography import plain


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("it’s “wet”", 'it\'s "wet"'),
        ("CO₂ and 10⁻³", "CO2 and 10^-3"),
        ("1½ cups", "1 1/2 cups"),
        ("−4\u00a0ºC", "-4 °C"),
        ("ｆｕｌｌ ﬁelds", "full fields"),
        ("cafe\u0301 ze\u200bro", "café zero"),
        ("rain 🌧️ falls 👍🏽!!!", "rain falls!"),
        ("• wind\n• rain\n3) **hard** frost", "wind. rain. hard frost"),
        ("- 5 degrees", "- 5 degrees"),
        ("int *p", "int *p"),
        ("wet,cold", "wet, cold"),
    ],
)
def test_typography_is_undone(typed, expected):
    assert plain(typed).text == expected


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text(max_size=60))
def test_every_character_points_back_into_what_was_typed(typed):
    draft = Speller(["the glacier melts"]).correct(plain(typed))
    assert len(draft.origins) == len(draft.text)
    assert all(0 <= start < end <= len(typed) for start, end in draft.origins)
    assert list(draft.origins) == sorted(draft.origins)


SPELLER = Speller(
    ["Photosynthesis stores energy using NADPH and mRNA in a hypertonic sulfate solution in Bogotá"]
)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("fotosinthesis stoers enrgy", "photosynthesis stores energy"),
        ("photo synthesis storesenergy", "photosynthesis stores energy"),
        ("it doesnt cuz its hypertonik", "it doesn't because its hypertonic"),
        ("STORES NADPH", "stores NADPH"),
        ("bogota", "bogotá"),
    ],
)
def test_slips_are_corrected_towards_the_question(typed, expected):
    assert SPELLER.correct(plain(typed)).text == expected


@pytest.mark.parametrize("word", ["hypotonic", "hypotonik", "sulfite", "trna", "NADH", "stones"])
def test_a_different_term_is_not_corrected_into_the_right_one(word):
    assert SPELLER.correct(plain(word)).text == word


def test_a_corrected_word_points_at_the_slip():
    typed = "🌞 it stoers it"
    draft = SPELLER.correct(plain(typed))
    start = draft.text.index("stores")
    assert typed[slice(*draft.original((start, start + 6)))] == "stoers"


@pytest.mark.parametrize(
    ("key", "word", "expected"),
    [
        ("mitosis", "meiosis", True),
        ("exothermic", "endothermic", True),
        ("colour", "color", False),
        ("evaporate", "evaporation", False),
        ("isthmus", "ismus", False),
    ],
)
def test_look_alikes(key, word, expected):
    assert look_alike(key, word) is expected
