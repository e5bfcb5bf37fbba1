"""A key is read the same, wherever it comes in."""

import csv
import io
import json
import re

import pytest
import yaml
from typer.testing import CliRunner

from classroom.enrolment import courses
from classroom.models import Question
from grading.authoring import parse_question
from grading.files import Upload, read_bank
from ownwords.cli import app

# The question, its key, and the kind and the marks that they are read as.
KEYS = [
    ("What do plants need?", "any two of: light; water; air", "list", 2),
    ("Why do you go pale?", "points: the vessels narrow; less blood reaches the skin", "prose", 2),
    ("Why does a puddle dry? (3 marks)", "The water evaporates into the air.", "prose", 3),
    ("Why does it stop?", "the enzyme is denatured (1)\nIGNORE references to pH", "prose", 1),
    ("Name the force.", "air resistance\nALLOW drag\nDO NOT ACCEPT gravity", "term", 1),
    ("Calculate the speed.", "M1 600 / 40\nA1 15 m/s", "number", 2),
    ("Give pi to 2 d.p.", "3.14", "number", 1),
    ("Factorise x^2 + 7x + 12", "(x + 3)(x + 4)", "expression", 1),
    ("Write the formula of water.", "H2O", "chemistry", 1),
    ("Spell the day after Tuesday.", "Wednesday", "exact", 1),
    ("Write your own riddle.", "Answers will vary", "open", 1),
]
EXPECTED = [parse_question("k", question, key) for question, key, _kind, _marks in KEYS]
PAIRS = [row[:2] for row in KEYS]


def as_yaml(field):
    listed = (lambda key: [key]) if field == "answers" else str
    records = [
        {"id": f"k{n}", "question": q, field: listed(key)} for n, (q, key) in enumerate(PAIRS)
    ]
    return yaml.safe_dump({"questions": records})


def as_sheet():
    csv.writer(sheet := io.StringIO()).writerows([("question", "answer"), *PAIRS])
    return sheet.getvalue()


def as_gift():
    def escaped(text):
        return re.sub(r"[~=#{}:]", r"\\\g<0>", text).replace("\n", r"\n")

    return "".join(f"{escaped(question)} {{={escaped(key)}}}\n\n" for question, key in PAIRS)


def as_test():
    numbered = list(enumerate(PAIRS, start=1))
    questions = (f"{number}. {question}" for number, (question, _key) in numbered)
    return "\n".join([*questions, "Mark scheme", *(f"{n}. {key}" for n, (_q, key) in numbered)])


FILES = {
    "answer.yaml": as_yaml("answer"),
    "answers.yaml": as_yaml("answers"),
    "sheet.csv": as_sheet(),
    "moodle.gift": as_gift(),
    "quizlet.txt": "".join(f"{question}\t{key}\n" for question, key in PAIRS),
    "test.txt": as_test(),
}


def assert_read_alike(found):
    assert [(q.question, q.marks, q.key) for q in found] == [
        (q.question, q.marks, q.key) for q in EXPECTED
    ]


def stored():
    return [question.latest.content for question in Question.objects.order_by("id")]


def test_the_table_is_read_as_a_teacher_means_it():
    assert [(q.key.kind, q.marks) for q in EXPECTED] == [row[2:] for row in KEYS]


def test_typed_in_the_chat(school):
    teacher = school.instructor("Science")
    for question, key in PAIRS:
        teacher.write(question, key)
    assert_read_alike(stored())


def test_pasted_into_the_chat(school):
    teacher = school.instructor("Science")
    teacher.tap(teacher.say(as_test()), "Save")
    assert_read_alike(stored())


def test_typed_in_the_dashboard(browser):
    teacher = browser().become_instructor("teacher")
    course = courses.create(teacher.person, "Science").course
    for question, key in PAIRS:
        fields = {"question": question, "answer": key.replace("\n", "\r\n")}
        teacher.post(f"/courses/{course.id}/questions/new", fields)
    assert_read_alike(stored())


@pytest.mark.parametrize("name", FILES)
def test_in_a_file(name):
    assert_read_alike(read_bank(Upload(name, FILES[name].encode())))


def test_on_the_command_line(tmp_path):
    (bank := tmp_path / "bank.yaml").write_text(FILES["answers.yaml"])
    rows = (f"k{n},purple\n" for n in range(len(KEYS)))
    (given := tmp_path / "answers.csv").write_text("question_id,answer\n" + "".join(rows))
    result = CliRunner().invoke(app, ["grade", str(bank), str(given), "--format", "jsonl"])
    grades = map(json.loads, result.stdout.splitlines())
    assert [(g["max_marks"], [point["text"] for point in g["points"]]) for g in grades] == [
        (q.marks, [point.text for point in q.key.points]) for q in EXPECTED
    ]
