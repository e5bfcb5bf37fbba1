"""Hints for every kind of key, and what tells a copy from one's own words."""

import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grading import Question, hints
from grading.checkers.checking import grade_by_checkers
from grading.checkers.hint import Rung, holds
from grading.checkers.prose.prepared import prepare_question
from grading.copying import is_copied
from grading.key.key import Kind

# Each has a question, its key, the words that no hint may hold in a quiz, and part of one hint.
CASES = [
    ("Why does a puddle dry?", "The water evaporates into the air.", "evaporates", "water ___"),
    ("Why is thunder late?", "Light travels faster than sound.", "faster", "comparison"),
    ("Why do vessels help?", "they narrow (1) less blood flows (1)", "narrow less", "___ blood"),
    ("Does the bulb light?", "No, because the circuit is broken.", "no broken", "___"),
    ("Where does a cell respire?", "mitochondria", "mitochondria", "an organelle"),
    ("Is vinegar an acid or a base?", "acid", "acid", "in turn"),
    ("Name two products of photosynthesis.", "glucose, oxygen", "glucose oxygen", "2 in all"),
    ("A train goes 150 km in 2 hours. How fast?", "75 km/h", "75", "150 ÷ 2 = ___"),
    ("2 kg accelerates at 3 m/s². Find the force.", "6 N", "6", "kg × m/s²"),
    ("What is 15% of 80?", "12", "12", "80 ÷ 100 × 15"),
    ("Solve 2x + 3 = 11", "x = 4", "4", "2x = 11 - 3"),
    ("What is the symbol for sodium?", "Na", "Na", "Latin"),
    ("Why split power?", "To stop one group having too much power.", "stop group much", "___"),
    ("Find its energy.", "0.5 x 1200 x 15^2 (1) 135000 J (1)", "135000 1200", "is in J"),
    ("Find the length, to 2 decimal places.", "3.33 cm", "3.33", "to 2 decimal places"),
    ("When did the war end?", "1945", "1945", "a year"),
    ("Give the formula of sulfuric acid.", "H2SO4", "H2SO4 sulfur", "hydrogen (H)"),
    ("Balance H2 + O2 -> H2O", "2H2 + O2 -> 2H2O", "2", "Start with the oxygen"),
    ("Factorise x^2 + 5x + 6", "(x+2)(x+3)", "2 3", "(x±___)(x±___)"),
    ("Spell the word for needed.", "necessary", "necessary nec", "nec___ary"),
    ("Which is a gas?\nA. iron\nB. neon\nC. tin", "B", "neon iron tin", "rule out"),
    ("True or false: neon is a metal.", "False", "true false", "fails"),
    ("Write your own poem.", "Answers will vary", "vary", "no one right answer"),
]
QUESTIONS = [Question(id="q", question=text, answers=[key]) for text, key, *_rest in CASES]


def climbed(question, times, *, is_guarded, wanted=None):
    wanted = wanted or [point.id for point in question.key.points]
    ladder, ids, found = hints.ladder(question, wanted, is_guarded=is_guarded), [], []
    for _time in range(times):
        found.append(hint := hints.next_hint(question, ladder, ids))
        ids = [*(each for each in ids if each != hint.id), hint.id]
    return found


def test_the_cases_cover_every_kind():
    assert {question.key.kind for question in QUESTIONS} == set(Kind)


@pytest.mark.parametrize(("question", "case"), list(zip(QUESTIONS, CASES, strict=True)))
def test_each_kind_has_hints_of_its_own_and_only_one_option_is_right(question, case):
    found = climbed(question, 8, is_guarded=False)
    assert found[0].rung is Rung.CUE
    assert any(case[3] in hint.text for hint in found)
    for hint in (each for each in found if each.options):
        assert hint.rivals
        assert not any(grade_by_checkers(question, each, "").marks for each in hint.rivals)


@settings(max_examples=120, deadline=None)
@given(st.sampled_from(range(len(CASES))), st.data())
def test_no_hint_gives_a_guarded_answer_away_or_comes_twice_running(place, data):
    plain, secrets = QUESTIONS[place], CASES[place][2].split()
    told = f"It is {plain.model_answer}"
    extras = {"hint": told, "explanation": f"{told}, since x = {plain.model_answer}."}
    question = plain.model_copy(update=extras) if data.draw(st.booleans()) else plain
    if holds(question.question, question.model_answer) and not question.key.choices:
        question = plain  # A teacher's hint may name what the question offers.
    ids = [point.id for point in question.key.points]
    wanted = data.draw(st.lists(st.sampled_from(ids), min_size=1, unique=True))
    found = climbed(question, 10, is_guarded=True, wanted=wanted)
    assert all(one.text != other.text for one, other in pairwise(found))
    for hint in found:
        assert not hint.options
        assert not any(holds(hint.text, secret) for secret in secrets)
        assert not grade_by_checkers(question, re.sub(".*: ", "", hint.text), "").marks


def test_a_hint_climbs_from_the_teacher_s_cue_to_options_from_the_wrong_ideas():
    question = Question(
        id="q",
        question="Why does a puddle dry?",
        answers=["The water evaporates."],
        hint="Think of the sun.",
        wrong=[{"id": "w", "text": "the water boils"}],
    )
    cue, gap, options = climbed(question, 3, is_guarded=False)
    assert (cue.text, gap.text[-13:]) == ("Think of the sun.", "The water ___")
    assert {"The water evaporates", "The water boils"} < set(options.options)


def test_no_option_is_made_up_where_any_example_would_do():
    question = Question(id="q", question="Name a noble gas.", answers=["neon"])
    assert not any(hint.options for hint in climbed(question, 5, is_guarded=False))


def test_the_prose_model_is_not_shown_a_clause_with_an_empty_gap():
    prepared = prepare_question(QUESTIONS[0])
    assert prepared.prepare("The water e___ into the air").text == ""
    assert prepared.prepare("it gets hot, so the water ___").text.startswith("it gets hot")
    assert "evaporates" in prepared.prepare("The water ___evaporates___ at last").text


def test_other_questions_lend_wrong_options():
    river, *others = (
        Question(id=key, question="What is it called?", answers=[key])
        for key in ("zorblax", "quuxite", "frobnium")
    )
    ladder = hints.ladder(river, [river.key.points[0].id], is_guarded=False)
    given = [each.id for each in ladder if not each.right]
    found = hints.next_hint(river, ladder, given, lambda: others)
    assert sorted(found.options) == ["frobnium", "quuxite", "zorblax"]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("LIGHT travels faster than sound!!", True),
        ("light moves faster than sound", True),
        ("ok so in my own words I think the answer is that light travels faster than sound", True),
        ("the flash gets to you at once but the bang needs three seconds for each km", True),
        ("光比声音传播得快", True),
        ("sound is slower than light", False),
        ("light is way quicker so it reaches your eyes first", False),
        ("light travels faster than sound, so my eyes get the news long before my ears", False),
        ("声音的速度比较慢", False),
    ],
)
def test_a_near_copy_is_a_copy(answer, expected):
    shown = [
        "Light travels faster than sound.",
        "The flash gets to you at once. The bang needs three seconds for each kilometre.",
        "光比声音传播得快。",
    ]
    assert is_copied(answer, shown, "Why do you see lightning first?") == expected
