"""Importing in the dashboard: the preview, the quizzes that it touches, and undoing it."""

from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from classroom.assigning import posting
from classroom.enrolment import courses
from classroom.library import following, importing, questions
from classroom.models import Import, Question, Quiz
from grading.records import build_question
from tests.support.forms import form_with

SHEET = "id,question,answer,hint\n1,Who wrote Hamlet?,Marlowe,\n2,What is rust?,iron oxide,\n"
CORRECTED = SHEET.replace("Marlowe", "Shakespeare")


def upload(taught, text, name="bank.csv"):
    file = SimpleUploadedFile(name, text.encode())
    return taught.teacher.submit(taught.url("import"), file=file)


def press(taught, page, button, at=None, **changes):
    form = form_with(button, str(page), at or taught.url("import")).but(**changes)
    return taught.teacher.submit(form.action, **form.fields)


@pytest.fixture
def hamlet(taught):
    press(taught, upload(taught, SHEET), "Import")
    return Question.objects.get(key="1")


def set_quiz(taught, question, title, *, is_closed=False):
    plan = posting.Plan(questions=[question.id], title=title, direct=[taught.course.id])
    [quiz] = posting.post(taught.teacher.person, plan)
    if is_closed:
        Quiz.objects.filter(id=quiz.id).update(closes_at=timezone.now() - timedelta(minutes=1))
    return quiz


def test_an_import_shows_its_plan_then_applies_it_once(taught):
    long = "Why" * 700
    page = upload(taught, f"id,question,answer\nplants,New?,Yes\nsun,Hot?,Very\nlong,{long},No\n")
    assert "2 to add 0 to change 0 unchanged 1 skipped" in page.words
    assert "Line 4: a question in a course can have at most 2,000" in page.words
    assert Question.objects.count() == 1

    preview = page.select_one("[name=preview]")["value"]
    for _ in range(2):
        assert "2 added" in taught.teacher.submit(taught.url("import"), preview=preview).words
    assert (Question.objects.count(), Import.objects.count()) == (3, 1)
    assert taught.teacher.get(taught.url("export_bank", "yaml")).status_code == 200


def test_a_file_that_cannot_be_read_gets_the_reason(taught):
    assert "should end in one of" in upload(taught, "words", "essay.docx").words


def test_importing_leaves_a_retired_question_retired_and_hidden(taught, hamlet):
    Question.objects.filter(id=hamlet.id).update(retired_at=timezone.now())
    assert "is retired" in upload(taught, CORRECTED).words
    importing.import_questions(taught.course, [hamlet.latest.content])
    assert not hamlet.course_questions.get().for_practice


@pytest.mark.parametrize("sheet", [CORRECTED, SHEET.replace("Marlowe,", "Marlowe,A Londoner")])
def test_a_preview_names_what_it_touches_and_no_closed_quiz_moves(taught, hamlet, sheet):
    first = hamlet.latest
    running, closed = (set_quiz(taught, hamlet, t, is_closed=t == "Over") for t in ("On", "Over"))
    other = courses.create(taught.teacher.person, "Drama").course
    questions.set_practice(taught.teacher.person, other.id, [hamlet.id], allowed=True)

    page = upload(taught, sheet)
    assert page.select_one(".differences ins").text in ("Shakespeare", "A Londoner")
    assert "It changes the quiz “On” in Botany." in page.words
    assert "The quiz “Over” in Botany keeps the version that it has." in page.words
    assert "also used in Drama" in page.words
    press(taught, page, "Import")
    assert running.items.get().version == hamlet.latest != first
    assert closed.items.get().version == first


def test_a_quiz_set_after_the_preview_is_shown_before_it_is_changed(taught, hamlet):
    page, first = upload(taught, CORRECTED), hamlet.latest
    quiz = set_quiz(taught, hamlet, "Late")
    again = press(taught, page, "Import")
    assert "nothing was saved" in again.words
    assert "It changes the quiz “Late”" in again.words
    assert hamlet.latest == first
    assert "1 changed" in press(taught, again, "Import").words
    assert quiz.items.get().version == hamlet.latest


def test_the_command_changes_no_quiz(taught, hamlet):
    quiz, first = set_quiz(taught, hamlet, "On"), hamlet.latest
    corrected = first.content.model_copy(update={"hint": "A Londoner"})
    [step] = importing.import_questions(taught.course, [corrected]).steps
    assert [(each.title, each.follows) for each in step.update.quizzes] == [("On", False)]
    assert quiz.items.get().version == first != hamlet.latest


@pytest.mark.parametrize(
    ("choice", "outcome"),
    [
        ("update", "0 added, 1 changed"),
        ("both", "1 added, 0 changed"),
        ("skip", "0 added, 0 changed"),
    ],
)
def test_each_change_is_taken_or_left(taught, hamlet, choice, outcome):
    assert (
        outcome in press(taught, upload(taught, CORRECTED), "Import", **{"choice-0": choice}).words
    )


def test_rows_in_doubt_can_all_be_taken_as_updates(taught):
    press(taught, upload(taught, "question,answer\ndog,chien\ncat,chat\n"), "Import")
    page = upload(taught, "question,answer\ndog,Hund\ncat,Katze\n")
    assert "2 to add 0 to change" in page.words
    taken = taught.teacher.submit(
        page.select_one("[name=take_offers]")["hx-post"], take_offers="all"
    )
    assert "0 added, 2 changed" in press(taught, taken, "Import").words


def test_an_import_is_listed_and_undone_and_the_answers_since_stay(taught, hamlet):
    press(taught, upload(taught, CORRECTED, "bank (1).csv"), "Import")
    answer = taught.answer(taught.students[0].person, "Shakespeare", set_quiz(taught, hamlet, "On"))
    url = taught.teacher.read(taught.url("import")).find("a", string="bank (1).csv")["href"]
    page = taught.teacher.read(url)
    assert "The quiz “On” in Botany keeps the version" in page.words
    assert "1 question is put back" in press(taught, page, "Undo the import", url).words
    assert hamlet.latest.content.answers == ("Marlowe",)
    answer.refresh_from_db()
    assert (answer.marks, answer.exercise.version.content.answers) == (1, ("Shakespeare",))


def test_no_regrade_is_offered_where_the_last_release_put_another_question(taught):
    other = build_question({"id": "plants", "question": "Who wrote Emma?", "answer": "Austen"})
    taught.question.versions.create(data=other.model_dump(mode="json"))
    assert not following.behind(taught.teacher.person).exists()
