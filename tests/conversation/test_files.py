"""A bank sent to the bot, and marks sent back. Telegram's side is tested end to end."""

import pytest

from bot.runtime.incoming import Act
from classroom.enrolment import courses, roster
from classroom.library import uploads
from classroom.models import Attachment, Job, Question, Role
from classroom.queues import jobs
from tests.conversation.conftest import RIGHT

BANK = b"::a:: Why does ice float? {=It is less dense}\n\n::b:: Match {=a -> b =c -> d =e -> f}\n"


def send_file(member, data=BANK, name="bank.gift"):
    kept = uploads.keep(member.person, name, data)
    member.say(name, Act.SENT_FILE, attachment=kept.id)
    return member.heard[-1]


def test_a_bank_is_previewed_by_a_worker_and_imported_once(school, teacher, student):
    teacher.send("b", Act.SENT_FILE, attachment=uploads.keep(teacher.person, "b.gift", BANK).id)
    school.dispatch()
    assert Job.objects.get().done_at is None
    assert not Attachment.objects.exists()

    preview = school.settle(teacher.chat)[-1]
    assert "1 to add, 0 to change, 0 unchanged, 1 skipped" in preview.text
    assert "line 3 “Match”: matching questions" in preview.text
    assert not Question.objects.exists()
    assert "1 added" in teacher.tap(preview, "Import and open").text
    assert "saved already" in teacher.tap(preview, "Import and open").text
    assert "Why does ice float?" in student.say("/practice").text


@pytest.mark.parametrize("meanwhile", ["cancelled", "removed", "archived"])
def test_a_preview_is_not_imported_once_it_no_longer_may_be(teacher, meanwhile):
    preview = send_file(teacher)
    if meanwhile == "cancelled":
        teacher.tap(preview, "Cancel")
    elif meanwhile == "removed":
        roster.change_role(teacher.course.memberships.get(), Role.REMOVED)
    else:
        courses.set_archived(teacher.person, teacher.course.id, archived=True)
    assert "Imported" not in teacher.tap(preview, "Import").text
    assert not Question.objects.exists()


def test_one_fault_refuses_the_whole_file_and_names_its_place(teacher):
    reply = send_file(teacher, b"question,answer,marks\nWhy?,So,1\nHow?,Thus,many\n", "bank.csv")
    assert "bank.csv, line 3" in reply.text
    assert not reply.buttons


def test_the_gradebook_goes_only_to_an_instructor(teacher, student, post):
    student.tap(post, "Answer privately")
    student.say(RIGHT)
    assert student.say("/gradebook").document is None
    sent = teacher.say("/gradebook")
    assert sent.document.name == "science-gradebook.xlsx"
    answers = teacher.tap(sent, "All answers as CSV").document
    assert RIGHT in jobs.file_of(answers.job).decode()
    assert student.tap(sent, "All answers as CSV").document is None
