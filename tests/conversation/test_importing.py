"""The preview of an import in the chat: its choices, its going out of date, and undoing it."""

import pytest

from classroom.library import versions
from classroom.models import Import, Question
from grading.key.editing import revised
from tests.conversation.test_files import send_file
from tests.support.chat import buttons

SHEET = (
    "question,answer\nWhat gas do plants take in?,carbon dioxide\n"
    "Why does ice float?,It is less dense\nWho wrote Hamlet?,Shakespeare\n"
)
TWIN = SHEET.replace("What gas do plants take in?", "Which gas is absorbed by plants?")
TEST = "1. Why does ice float?\nAnswer: It is less dense\n2. Who wrote Hamlet?\nAnswer: Shakespeare"


def send(member, text):
    return send_file(member, text.encode(), "questions.csv")


def texts():
    return [each.latest.content.question for each in Question.objects.order_by("id")]


@pytest.fixture
def imported(teacher):
    return teacher.tap(send(teacher, SHEET), "Import")


def test_a_near_twin_is_shown_beside_its_question_and_both_are_kept(teacher, imported):
    preview = send(teacher, TWIN)
    assert "Was: What gas do plants take in?\nNow: Which gas is absorbed" in preview.text
    assert "1 added, 0 changed" in teacher.tap(preview, "Import").text
    assert "0 to add, 0 to change, 3 unchanged" in send(teacher, TWIN).text


@pytest.mark.parametrize("taps", [["1: update it"], ["1", "Update it"]])
def test_a_near_twin_can_be_taken_as_an_update(teacher, imported, taps):
    preview = teacher.tap(send(teacher, TWIN), *taps)
    assert "0 to add, 1 to change" in preview.text
    teacher.tap(preview, "Import")
    assert texts()[0] == "Which gas is absorbed by plants?"
    assert len(texts()) == 3


def test_a_preview_that_is_out_of_date_is_shown_again_and_its_old_button_is_dead(teacher, imported):
    old = send(teacher, SHEET.replace("Shakespeare", "William Shakespeare"))
    seen = Question.objects.latest("id").latest
    versions.edit(
        teacher.person, seen.question_id, seen.id, revised(seen.content, answer="The Bard")
    )
    again = teacher.tap(old, "Import")
    assert "nothing was saved" in again.text
    assert "The Bard" in again.text
    assert "has been replaced" in teacher.tap(old, "Import").text
    assert Import.objects.count() == 1
    assert "1 changed" in teacher.tap(again, "Import").text


def test_two_previews_of_one_file_add_its_questions_once(teacher):
    first, second = send(teacher, SHEET), send(teacher, SHEET)
    teacher.tap(first, "Import")
    assert "0 to add" in teacher.tap(second, "Import").text
    assert len(texts()) == 3


def test_an_import_is_listed_and_undone_by_its_teacher_alone(teacher, student, imported):
    listed = teacher.say("/imports")
    assert "questions.csv" in listed.text
    asked = teacher.tap(listed, "Undo questions.csv")
    assert "Only the course's instructors" in student.tap(asked, "Yes, undo it").text
    assert "3 questions are removed" in teacher.tap(asked, "Yes, undo it").text
    assert "undone already" in teacher.tap(asked, "Yes, undo it").text
    assert not buttons(teacher.say("/imports"))


@pytest.mark.parametrize("where", ["course", "private set"])
def test_a_test_pasted_again_corrects_itself_and_another_test_joins_it(teacher, student, where):
    member = teacher
    if where == "private set":
        member = student
        student.say("/mysets")
        student.say("Revision")

    def paste(text):
        member.say("/newquestion")
        return member.tap(member.say(text), "Save")

    paste(TEST)
    assert "0 added, 1 changed, 1 unchanged" in paste(TEST.replace("Shakespeare", "The Bard")).text
    saved = paste("1. What is 3 x 4?\nAnswer: 12\n2. Who wrote Emma?\nAnswer: Austen")
    assert len(texts()) == 4
    member.tap(saved, "Undo the import", "Yes, undo it")
    assert texts() == ["Why does ice float?", "Who wrote Hamlet?"]
