import random
from itertools import combinations

import pytest

from grading.checkers import choice
from grading.checkers.choice import letter, picked, typed_pick
from grading.key.key import Kind
from tests.grading.checkers.word_tasks import outcome, task_of

GASES = ("Oxygen", "Nitrogen", "Carbon dioxide", "Carbon monoxide")
SPEEDS = ("2 m/s", "4 m/s", "-4 m/s", "40 m/s")
VITAMINS = ("Vitamin C", "Vitamin A", "Vitamin D", "Vitamin B12")
LETTERS = ("B", "C", "A", "O")
COMBINED = ("Iron", "Copper", "Both A and B", "None of the above")
CHANGES = ("It increases", "It decreases", "It does not change")
CATS = ("Lion", "Tiger", "Leopard")
VERDICTS = ("True", "False")


def ask(choices, *right, question="Which is it?", **fields):
    return task_of(Kind.CHOICE, question, *right, choices=choices, **fields)


def letters(choices, answer):
    return "".join(map(letter, picked(choices, answer)))


@pytest.mark.parametrize(
    ("choices", "expected", "answers"),
    [
        (GASES, "B", ["b", "B", "B)", "(b)", "b.", "option B", "Answer: B", "*B*", "B!!"]),
        (GASES, "C", ["I think it's C", "c i think", "its c lol", "not sure, maybe c", "C 😀"]),
        (GASES, "C", ["carbon dioxide", "Carbon-dioxide", "carbon dioxde", "C) Carbon dioxide"]),
        (GASES, "C", ["3", "the third one", "C because oxygen is given out", "C, not D"]),
        (GASES, "A", ["a", "A", "I think a", "A is right", "a because it burns", "it is a"]),
        (GASES, "B", ["not A, B", "B not A", "A is wrong, it's B", "it isn't A but B"]),
        (GASES, "B", ["it is a gas called nitrogen", "neither A nor C, so B"]),
        (GASES, "B", ["A, no wait, B", "A. Actually B", "oxygen, sorry I mean nitrogen"]),
        (GASES, "AC", ["A and C", "a,c", "AC", "a & c", "C and A", "a c", "A\nC", "A or C"]),
        (GASES, "ABCD", ["abcd", "A B C D", "a, b, c or d"]),
        (GASES, "", ["", "?", "E", "idk", "carbon", "not B", "a gas", "bad", "5", "helium"]),
        (SPEEDS, "B", ["4", "4 m/s", "4m/s", "four", "B"]),
        (SPEEDS, "C", ["-4", "−4 m/s"]),
        (SPEEDS, "", ["3", "400", "4.5 m/s"]),
        (VITAMINS, "A", ["vitamin c", "A) Vitamin C", "option A"]),
        (VITAMINS, "D", ["vitamin B12", "b12"]),
        (COMBINED, "C", ["both a and b", "C"]),
        (COMBINED, "D", ["none of the above", "d"]),
        (CHANGES, "A", ["increases", "it increases", "increase"]),
        (CHANGES, "C", ["it does not change", "does not change", "it doesn't change"]),
        (CHANGES, "", ["it does not increase"]),
        (VERDICTS, "A", ["true", "T", "yes", "That's true, they have fur", "ture", "✅", "a"]),
        (VERDICTS, "B", ["false", "f", "no", "not true", "False because it is a moon", "B"]),
        (VERDICTS, "AB", ["true or false", "t/f", "yes and no"]),
        (VERDICTS, "", ["no idea", "maybe", "no animal can"]),
    ],
)
def test_options_are_picked_as_students_type_them(choices, expected, answers):
    assert {answer: letters(choices, answer) for answer in answers} == dict.fromkeys(
        answers, expected
    )


@pytest.mark.parametrize(
    "choices", [GASES, SPEEDS, VITAMINS, LETTERS, COMBINED, VERDICTS, ("its", "it's", "Its")]
)
def test_a_pressed_button_picks_just_its_options(choices):
    for count in (1, 2, 3):
        for places in combinations(range(len(choices)), count):
            assert picked(choices, typed_pick(choices, places)) == places


def test_letters_go_on_after_z():
    assert [letter(place) for place in (0, 25, 26, 27)] == ["A", "Z", "AA", "AB"]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        *[(answer, "+") for answer in ("C", "carbon dioxide", "C - carbon dioxide", "not A, C")],
        *[(answer, "-") for answer in ("D", "carbon monoxide", "C or D", "abcd", "not C")],
        ("C) Oxygen", "-"),
        ("C, maybe A", "-"),
        ("Which is it? Oxygen Nitrogen Carbon dioxide Carbon monoxide", "-"),
    ],
)
def test_one_right_option_must_be_the_only_pick(answer, expected):
    assert outcome(choice, ask(GASES, "Carbon dioxide"), answer) == expected


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("A and C", "++"),
        ("oxygen, carbon dioxide", "++"),
        ("C", "-+"),
        ("A, B and C", "+-"),
        ("A and B", "--"),
        ("A and C or D", "--"),
        ("ABCD", "--"),
    ],
)
def test_a_wrong_pick_cancels_a_right_one(answer, expected):
    assert outcome(choice, ask(GASES, "Oxygen", "Carbon dioxide"), answer) == expected


def test_a_wrong_pick_only_fills_a_place_where_the_question_says_how_many():
    task = ask(GASES, "Oxygen", "Carbon dioxide", question="Tick two gases.")
    answers = ("A and B", "a&c", "ca", "A, B, C")
    assert [outcome(choice, task, answer).count("+") for answer in answers] == [1, 2, 2, 1]


def test_picking_everything_earns_nothing_where_most_options_are_right():
    assert outcome(choice, ask(GASES, *GASES[:3]), "a b c d") == "---"


def test_either_of_two_right_options_is_enough_where_one_is_needed():
    task = ask(GASES, "Oxygen", "Nitrogen", needed=1)
    assert [outcome(choice, task, answer) for answer in ("B", "B and C")] == ["-+", "--"]


def test_an_option_inside_another_name_is_not_a_sure_pick():
    task = ask(CATS, "Lion", question="Which cat lives in prides?")
    answers = ("the lion lives in prides", "sea lion", "lions")
    assert [outcome(choice, task, answer) for answer in answers] == ["+", "?", "+"]


def test_a_letter_that_is_also_another_options_words_is_doubted():
    assert outcome(choice, ask(LETTERS, "A"), "A") == "~"
    assert outcome(choice, ask(LETTERS, "A"), "C) A") == "+"


def test_a_yes_or_no_question_can_be_answered_in_its_own_words():
    task = ask(("Yes", "No"), "No", question="Is the Moon a planet?")
    answers = ("It isn't", "The Moon is not a planet", "It is", "Is the Moon a planet?")
    assert [outcome(choice, task, answer) for answer in answers] == ["+", "+", "-", "-"]


def test_copying_a_true_statement_earns_nothing():
    task = ask(VERDICTS, "True", question="True or false: bats are mammals.")
    assert outcome(choice, task, "Bats are mammals") == "-"
    assert outcome(choice, task, task.question) == "-"


def test_answers_that_pick_the_same_options_are_the_same_answer():
    task = ask(GASES, "Oxygen", "Nitrogen")
    forms = [choice.normal_form(task, a) for a in ("A and C", "c, oxygen", "A or C", "A")]
    assert forms[0] == forms[1]
    assert len(set(forms)) == 3


def test_shuffling_the_options_moves_the_letter_and_not_the_words():
    chance = random.Random(1)
    for _ in range(50):
        choices = tuple(chance.sample(GASES, len(GASES)))
        task = ask(choices, right := chance.choice(choices))
        for place, option in enumerate(choices):
            expected = "+" if option == right else "-"
            for answer in (letter(place), option.lower(), f"I think it's {letter(place)}."):
                assert outcome(choice, task, answer) == expected
