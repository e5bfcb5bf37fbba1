"""Choice questions, in every format that holds them."""

import pytest

from grading import InputError
from grading.files import write_bank
from grading.files.banks.options import without_praise
from tests.grading.files import test_moodle as moodle
from tests.grading.files import test_qti as qti
from tests.grading.files.samples import load, only

WRITTEN = ["a.yaml", "a.csv", "a.tsv", "a.xlsx", "a.xml", "a.gift", "a.qti", "a.zip"]


def said(text):
    return f"<feedback><text>{text}</text></feedback>"


def shows(value, text):
    rule = qti.when(qti.equal(value), f'<displayfeedback linkrefid="f{value}"/>')
    return f'{rule}<itemfeedback ident="f{value}"><mattext>{text}</mattext></itemfeedback>'


def canvas(kind, body, *options):
    return qti.document(qti.item(kind, body, "Which?", qti.choices(*options)))


def read(question):
    key = question.key
    assert (key.kind, key.unplaced) == ("choice", ())
    right = {p.text: round(p.weight / question.marks, 3) for s in key.schemes for p in s.points}
    return key.choices, right, {mistake.text: mistake.feedback for mistake in key.mistakes}


ONE = [
    ("a.gift", "Which?{~milk#Cows do. =honey#Correct! From nectar. ~all of these}"),
    (
        "a.xml",
        moodle.quiz(
            "multichoice",
            moodle.answer("milk", 0, said("Cows do."))
            + moodle.answer("<p>honey</p>", 100, said("From nectar."))
            + moodle.answer("all of these", -25),
        ),
    ),
    *(
        (
            "a.qti",
            canvas(
                kind,
                shows(0, "Cows do.") + shows(1, "From nectar.") + qti.when(qti.equal(1)),
                *("milk", "honey", "all of these"),
            ),
        )
        for kind in ("multiple_choice", None)
    ),
    (
        "a.csv",
        "Question,A,B,C,Answer,Feedback A,B feedback\n"
        "Which?,milk,honey,all of these,b,Cows do.,From nectar.\n",
    ),
    (
        "a.yaml",
        "- {question: 'Which?', choices: [milk, honey, all of these], answer: B,"
        " wrong: [{text: milk, feedback: Cows do.}], explanation: From nectar.}",
    ),
]
SEVERAL = [
    ("a.gift", "Which?{~%33.33333%wax ~%-50%milk ~%33.33333%honey ~%33.33333%a; b}"),
    (
        "a.xml",
        moodle.quiz(
            "multichoice",
            "<single>false</single>"
            + moodle.answer("wax", 33.33333)
            + moodle.answer("milk", -100)
            + moodle.answer("honey", 33.33333)
            + moodle.answer("a; b", 33.33333),
        ),
    ),
    (
        "a.qti",
        canvas(
            "multiple_answers",
            qti.when(f"<and>{qti.equal(0, 2, 3)}<not>{qti.equal(1)}</not></and>"),
            *("wax", "milk", "honey", "a; b"),
        ),
    ),
    ("a.csv", 'Question,Choices,Answer\nWhich?,wax | milk | honey | a; b,"1,3,4"\n'),
    ("a.yaml", "- {question: 'Which?', choices: [wax, milk, honey, a; b], answer: 'A, C and D'}"),
]
TRUE_OR_FALSE = [
    ("a.gift", "Whales are fish.{F#They breathe air.#Right.}"),
    (
        "a.xml",
        moodle.quiz(
            "truefalse",
            moodle.answer("false") + moodle.answer("true", 0, said("They breathe air.")),
        ),
    ),
    (
        "a.qti",
        canvas(
            "true_false", shows(0, "They breathe air.") + qti.when(qti.equal(1)), "True", "False"
        ),
    ),
    (
        "a.csv",
        "Question,A,B,Answer,Feedback A\nWhales are fish.,True,False,FALSE,They breathe air.",
    ),
]


@pytest.mark.parametrize(("name", "text"), ONE)
def test_one_right_option(name, text):
    question = only(name, text)
    assert read(question) == (("milk", "honey", "all of these"), {"honey": 1}, {"milk": "Cows do."})
    assert question.explanation == "From nectar."


@pytest.mark.parametrize(("name", "text"), SEVERAL)
def test_several_right_options(name, text):
    right = dict.fromkeys(["wax", "honey", "a; b"], 0.333)
    assert read(only(name, text)) == (("wax", "milk", "honey", "a; b"), right, {})


@pytest.mark.parametrize(("name", "text"), TRUE_OR_FALSE)
def test_true_or_false(name, text):
    question = only(name, text)
    assert read(question) == (("True", "False"), {"False": 1}, {"True": "They breathe air."})
    assert question.explanation is None


@pytest.mark.parametrize("target", WRITTEN)
@pytest.mark.parametrize(("name", "text"), [*ONE, *SEVERAL, *TRUE_OR_FALSE])
def test_each_is_written_whole_in_every_format(name, text, target):
    question = only(name, text)
    written = write_bank(target, [question])
    copy = only(target, written.data)
    assert (read(copy), copy.explanation) == (read(question), question.explanation)
    allowed = {"marks", "points.weight"} if target == "a.gift" else set()
    assert {loss.field for loss in written.losses} <= allowed


@pytest.mark.parametrize("target", WRITTEN)
@pytest.mark.parametrize(
    "options", [("B", "A", "AB"), ("2", "1", "3"), ("any two of: x; y", "a / b"), ("%5%", "x=#1~")]
)
def test_an_option_is_never_taken_for_a_label_or_a_scheme(options, target):
    question = only(
        "a.yaml", str([{"question": "Which?", "choices": [*options], "answer": options[0]}])
    )
    assert read(only(target, write_bank(target, [question]).data)) == (options, {options[0]: 1}, {})


def test_either_of_two_right_options_earns_every_mark_and_a_near_miss_none():
    bank = load("a.gift", "Which?{=wax =honey ~%50%pollen#Close. ~milk}")
    assert read(bank.questions[0])[1:] == ({"wax": 1, "honey": 1}, {"pollen": "Close."})
    assert [w.reason for w in bank.warnings] == ["its part marks for a near miss are left out"]


def test_options_that_are_only_letters_keep_their_own():
    assert read(only("a.gift", "Which label?{=B ~C ~A}"))[:2] == (("A", "B", "C"), {"B": 1})


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("A,B,C,Answer", "milk,honey,wax,(b)"),
        ("A,B,C,D,Correct", "milk,,honey,wax,C"),
        ("Option 1,Option 2,Option 3,Key", "milk,honey,wax,2"),
        ("Choice A,Choice B,Choice C,Answer", "milk,honey,wax,Choice B"),
        ("Answer A,Answer B,Answer C,Correct answer", "milk,honey,wax,honey"),
        ("Answer 1,Answer 2,Answer 3,Correct answer", "milk,honey,wax,2"),
        ("Correct option,C,B,A", "B,wax,honey,milk"),
        ("Options,Answer", "A) milk B) honey C) wax,B"),
        ("Options,Answer", "a. milk | b. honey | c. wax,b"),
        ("Options,Answer", '"milk\nhoney\nwax",B'),
        ("Choices,Answer", "milk; honey; wax,honey"),
        ("Choices,Answer", '"milk, honey, wax",B'),
    ],
)
def test_the_ways_in_which_a_sheet_lists_options(headings, cells):
    question = only("a.csv", f"Question,{headings}\nWhich?,{cells}\n")
    assert read(question) == (("milk", "honey", "wax"), {"honey": 1}, {})


def test_a_sheet_may_mix_choices_with_other_questions():
    text = "question,options,answer\nWhich?,wax; milk,A\nWhy?,n/a,heat\nHow?,,slowly\n"
    assert [q.choices for q in load("a.csv", text).questions] == [("wax", "milk"), (), ()]


def test_the_first_option_is_not_taken_for_the_key():
    with pytest.raises(InputError, match="line 1: A and B are options"):
        load("a.csv", "Q,A,B,Lösung\nWhich?,wax,milk,B\n")
    assert only("a.csv", "Q,A\nWhich?,wax\n").answers == ("wax",)


def test_a_key_that_names_no_option_is_refused():
    with pytest.raises(InputError, match=r"line 2: .*silk"):
        load("a.csv", "question,A,B,answer,feedback A\nWhich?,wax,milk,silk,No.\n")


@pytest.mark.parametrize(
    ("feedback", "kept"),
    [
        ("Correct!", ""),
        ("That's right, well done. Bees make it.", "Bees make it."),
        ("Yes - bees make it.", "bees make it."),
        ("Right angles are 90°.", "Right angles are 90°."),
        ("Great Britain is an island.", "Great Britain is an island."),
    ],
)
def test_an_explanation_does_not_tell_everyone_that_they_are_right(feedback, kept):
    assert without_praise(feedback) == kept
