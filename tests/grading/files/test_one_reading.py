"""A key is read in every format as it is in the chat."""

import html
import json
import re

import pytest

from grading.authoring import parse_question
from grading.files import csv_text, write_bank
from tests.grading.files import test_moodle as moodle
from tests.grading.files import test_qti as qti
from tests.grading.files.samples import load, only, workbook

BOARD = (
    "• the enzyme is denatured (1)\n• the active site changes shape (1)\n"
    "ALLOW the substrate no longer fits\nIGNORE references to pH\nDO NOT ACCEPT the enzyme dies"
)
KEYS = [
    ("What do plants need?", "any two of: light; water; air"),
    ("What do plants need? (3 marks)", "points: light; water / H2O; air"),
    ("Why does boiling stop the reaction?", BOARD),
    ("Why is summer warm? [2]", "The axis is tilted, so sunlight is more direct."),
    ("Find the kinetic energy.", "M1 0.5 × 1200 × 15²\nA1 135000 J"),
    ("What is the capital of Peru?", "Lima"),
    ("What is 6 × 7?", "42"),
    ("Factorise x² − 1.", "(x − 1)(x + 1)"),
    ("Give the formula of water.", "H2O"),
    ("What did you think of the poem?", "Answers will vary"),
]


def gift(text):
    return re.sub(r"[~=#{}:\\]", r"\\\g<0>", text).replace("\n", r"\n")


def marked_up(text):
    return html.escape(text).replace("\n", "<br>")


def in_yaml(question, **key):
    return json.dumps([{"question": question, **key}], ensure_ascii=False)


def essay(question, key):
    info = f'<graderinfo format="html"><text><![CDATA[{marked_up(key)}]]></text></graderinfo>'
    return moodle.quiz("essay", info, marked_up(question))


def in_qti(question, key):
    return qti.document(qti.item(None, qti.when(qti.equal(html.escape(key))), question))


FORMATS = {
    "answer.yaml": lambda question, key: in_yaml(question, answer=key),
    "answers.yaml": lambda question, key: in_yaml(question, answers=[key]),
    "bank.csv": lambda *row: csv_text([["question", "answer"], row]),
    "bank.xlsx": lambda *row: workbook([["question", "key"], row]),
    "answers.csv": lambda *row: csv_text([["student", "answer", "question", "key"], [1, 2, *row]]),
    "quizlet.txt": "{}\t{}\n".format,
    "anki.txt": lambda *sides: "#html:true\n" + "\t".join(map(marked_up, sides)),
    "short.gift": lambda question, key: f"{gift(question)}{{={gift(key)}}}",
    "short.xml": lambda question, key: moodle.quiz("shortanswer", moodle.answer(key), question),
    "essay.xml": essay,
    "short.qti": in_qti,
}


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize(("text", "key"), KEYS)
def test_a_key_is_read_as_in_the_chat(name, text, key):
    typed, found = parse_question("a", text, key), only(name, FORMATS[name](text, key))
    assert (found.question, found.marks, found.key) == (typed.question, typed.marks, typed.key)


@pytest.mark.parametrize("name", ["a.yaml", "a.csv", "a.xlsx", "a.xml", "a.gift", "a.qti"])
@pytest.mark.parametrize(("text", "key"), KEYS)
def test_a_key_is_written_as_it_was_typed(name, text, key):
    typed = parse_question("a", text, key)
    written = write_bank(name, [typed])
    assert only(name, written.data).answers == (key,)
    lost = {loss.field for loss in written.losses}
    assert lost <= {"a.gift": {"marks", "points.weight"}}.get(name, set())


@pytest.mark.parametrize("name", FORMATS)
def test_what_the_reader_cannot_place_is_a_warning(name):
    bank = load(name, FORMATS[name]("Why?", f"{BOARD}\nSee the diagram on page 4"))
    assert bank.questions[0].key.unplaced == ("See the diagram on page 4",)
    assert "not used in marking: “See the diagram on page 4”" in bank.warnings[-1].reason
