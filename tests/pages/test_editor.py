"""Writing keys in the dashboard, and seeing how they were read."""

import json

import pytest

from classroom.library import questions
from classroom.models import Question
from grading.records import build_question
from tests.pages.test_dashboard import editor_of, fields_of
from tests.support import mixed_test


def written(taught, **fields):
    taught.teacher.submit(taught.url("new_question"), **fields)
    return Question.objects.latest("id")


def test_the_editor_shows_how_the_key_is_read_and_one_tap_changes_its_kind(taught):
    fields = {"question": "Name the <b>force</b>.", "answer": "drag\r\nREJECT <i>weight</i>"}
    reading = taught.teacher.submit(taught.url("new_question"), **fields, do="read")
    assert "Word or name 1 mark drag Not accepted: <i>weight</i>" in reading.words
    exact = reading.find("button", string="Exact wording")["value"]
    page = taught.teacher.submit(taught.url("new_question"), **fields, do=exact)
    question = written(taught, **fields_of(page.select_one("#editor")))
    assert question.latest.content.key.kind == "exact"
    assert "Exact wording 1 mark" in taught.teacher.read(taught.url("question", question.id)).words


@pytest.mark.parametrize(
    "key",
    [
        {"answer": "any two of: light; water; air"},
        {"points": ["light", "water", "air"], "marks": 2},
    ],
)
def test_raising_the_marks_keeps_any_two_as_two(taught, key):
    content = build_question({"id": "needs", "question": "What do plants need?", **key})
    question = questions.write(taught.teacher.person, taught.course.id, content)
    url, fields = editor_of(taught, question)
    taught.teacher.submit(url, **fields | {"marks": "4"})
    _url, fields = editor_of(taught, question)
    tried = taught.teacher.submit(taught.url("try", question.id), **fields, trial="light and water")
    assert tried.words.startswith("4/4")


def test_a_new_model_answer_leaves_the_points(taught):
    url, fields = editor_of(taught)
    taught.teacher.submit(url, **fields | {"answer": "It makes sugar and a gas."})
    assert [p.text for p in taught.question.latest.content.key.points] == ["glucose", "oxygen"]


@pytest.mark.parametrize("options", [["iron", "", "neon", "tin"], ["C", "", "A", "B"]])
@pytest.mark.parametrize("right", [[2], [0, 3]])
def test_the_editor_writes_choices(taught, options, right):
    fields = {"question": "Which?", "option": options, "explanation": "It is so.", "detail": "all"}
    assert "Tick the option" in taught.teacher.submit(taught.url("new_question"), **fields).words
    question = written(taught, **fields, right=right)
    content = question.latest.content
    assert (content.key.kind, content.key.choices) == ("choice", tuple(filter(None, options)))
    assert [point.text for point in content.key.points] == [options[place] for place in right]
    assert (content.explanation, content.detail) == ("It is so.", "all")
    url, fields = editor_of(taught, question)
    taught.teacher.submit(url, **fields)
    assert question.versions.count() == 1


def test_a_suggested_pattern_joins_a_typed_scheme_without_changing_it(taught):
    question = written(taught, question="Why?", answer="any two of: light; water; air\nIGNORE soil")
    url, fields = editor_of(taught, question)
    page = taught.teacher.submit(url, **fields, do="patterns 2\train")
    taught.teacher.submit(url, **fields_of(page.select_one("#editor")))
    content = question.latest.content
    assert [point.patterns for point in content.key.points] == [(), ("rain",), ()]
    assert (content.marks, content.key.ignored) == (2, ("soil",))


def test_a_pasted_test_is_previewed_key_by_key_and_set_as_a_quiz(taught):
    text = f"{mixed_test.QUESTIONS}\n{mixed_test.SCHEME}"
    page = taught.teacher.submit(taught.url("import"), text=text)
    assert "11 to add 0 skipped" in page.words
    assert page.select_one("textarea").text.strip() == text
    force = page.select(".previewed")[4]
    assert "Not accepted: gravity" in force.text
    exact = force.find("button", string="Exact wording")
    changed = taught.teacher.submit(exact["hx-post"], **json.loads(exact["hx-vals"]))
    assert "Exact wording 1 mark" in changed.words
    typed = fields_of(page.select_one("textarea").find_parent("form"))
    page = taught.teacher.submit(taught.url("import"), **typed)
    preview = page.select_one("[name=preview]")["value"]
    done = taught.teacher.submit(taught.url("import"), preview=preview)
    assert "saved already" in taught.teacher.submit(taught.url("import"), preview=preview).words
    assert done.find("a", string="Set as a quiz")["href"].count("question=") == 11
    assert Question.objects.order_by("id")[5].latest.content.key.kind == "exact"
