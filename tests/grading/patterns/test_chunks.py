"""Noun phrases and verb groups, on the paper's examples and on text as students type it."""

import pytest

CLASSES = {
    "fertilised egg": "NP(~fertilised egg)",
    "split": "VG(split/divide/break)",
    "two halves": "two/half",
}
SAME_EGG = "the/one/a <fertilised egg> <split> in/into <two halves>"


@pytest.mark.parametrize(
    "answer",
    [
        "an egg which is fertilized",
        "the fertilised egg",
        "fertilised eggs",
        "they are fertilised eggs",
        "a newly fertilised human egg",
        "an egg that has been fertilised",
        "the egg, once fertilised, grows",
        "an egg fertilised by one sperm",
        "THE FERTILISED EGG",
        "it came from 1 fertalised egg",
    ],
)
def test_a_noun_phrase_with_this_content(quoted, answer):
    assert quoted("NP(fertilised egg)", answer)


@pytest.mark.parametrize(
    "answer",
    [
        "one sperm has fertilized an egg",
        "the sperm fertilised the egg",
        "sperm fertilised eggs",
        "sperm have fertilised eggs",
        "a sperm fertilises eggs",
        "sperm can fertilise eggs",
        "sperm are needed to fertilise eggs",
        "a sperm which fertilised an egg",
        "the egg fertilised the sperm",
        "an egg which is not fertilised",
        "an unfertilised egg",
    ],
)
def test_the_same_words_in_another_construction(quoted, answer):
    assert quoted("NP(fertilised egg)", answer) is None


@pytest.mark.parametrize(
    "answer",
    [
        "the egg after fertilisation splits in two",
        "the fertilised egg has divided into two",
        "One fertilised egg splits into two",
        "one egg fertilised which split into two",
        "an egg which is fertilized breaks in half",
        "1 fertilized egg is being broken into 2",
    ],
)
def test_the_paper_s_pattern(quoted, answer):
    assert quoted(SAME_EGG, answer, **CLASSES) == answer


@pytest.mark.parametrize(
    "answer",
    [
        "The egg was fertilised it split in two",
        "1 sperm has fertilized an egg.. that split into two",
    ],
)
def test_the_paper_s_answers_with_a_clause_in_place_of_the_noun_phrase(quoted, answer):
    assert quoted(SAME_EGG, answer, **CLASSES) is None
    assert quoted("{egg, fertilise} <split> in/into <two halves>", answer, **CLASSES)


@pytest.mark.parametrize(
    ("pattern", "answer", "matches"),
    [
        ("NP(vessel) VG(narrow)", "blood vessels narrow", True),
        ("NP(bulb) VG(light)", "bulb a lights", True),
        ("NP(blood) VG(flow)", "less blood flows near skin", True),
        ("NP(water) VG(evaporate)", "water starts to evaporate", True),
        ("NP() VG(move)", "they are slowly moving", True),
        ("NP(closed path)", "bulb a is in a closed path", True),
        ("NP(closed path)", "there is an alternate closed path", True),
        ("NP(closed path)", "they are on seperate closed paths", True),
        ("NP(closed path)", "the path that is closed", True),
        ("NP(closed path)", "the switch closed the path", False),
        ("VG(narrow)", "the narrow vessels", False),
        ("VG(flow)", "the flow of blood", False),
        ("NP(flow blood)", "the flow of blood", True),
    ],
)
def test_words_that_may_be_nouns_or_verbs(quoted, pattern, answer, matches):
    assert (quoted(pattern, answer) is not None) is matches
