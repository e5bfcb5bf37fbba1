"""A quiz's corrections: who gets what, what is held back, and that no mark moves."""

from datetime import timedelta

import pytest
from django.utils import timezone

from classroom.accounts import merging
from classroom.assigning import arranging, corrections, schedule
from classroom.models import Correction, Reveal, Submission
from classroom.reports import gradebook
from tests.conversation.conftest import QUESTION, RIGHT, WRONG
from tests.support import marking
from tests.support.chat import Unsure, buttons
from tests.support.classes import Class, answer, press

SUM = "What is 6 times 7?"


@pytest.fixture
def room(school):
    return Class(school, "10A")


def sit(student, quiz, *texts):
    for text in texts:
        answer(student, quiz, text)


def owed():
    return set(Correction.objects.values_list("person__name", "item__version__data__question"))


def follow_up(school):
    schedule.follow_up_corrections()
    school.settle(None)


def test_each_student_gets_what_they_missed_once_and_no_mark_moves(school, room):
    quiz = room.set(room.write(QUESTION, RIGHT), room.write(SUM, "42"), title="Week 1")
    ann, bob, _absent, away = map(room.enrol, ["Ann", "Bob", "Cy", "Di"])
    room.remove(room.student)
    sit(ann, quiz, RIGHT, "42")
    sit(bob, quiz, RIGHT, "41")
    arranging.excuse(room.person, quiz.id, 1, room.place_of(away), excused=True)
    assert "Close it first" in press(room.teacher, "set_corrections", quiz.id).text
    room.close(quiz)
    summary, heard = room.teacher.heard[-1], len(ann.heard)

    assert "Set 3 corrections for 2 students" in room.teacher.tap(summary, "Set corrections").text
    assert "Nothing new" in room.teacher.tap(summary, "Set corrections").text
    assert owed() == {("Bob", SUM), ("Cy", QUESTION), ("Cy", SUM)}
    assert len(ann.heard) == heard
    [notice] = [each for each in bob.heard if "correction" in each.text]
    assert "Due (1)" in buttons(bob.say("/menu"))
    assert "Corrections: Week 1" in bob.say("/due").text

    assert SUM in bob.tap(notice, "Do corrections").text
    bob.say("idk")
    assert "1 to do" in bob.say("/due").text
    assert "1 of 1 right" in bob.tap(bob.say("42"), "Next question").text
    assert "Nothing is due" in bob.say("/due").text
    assert (
        gradebook.cells([gradebook.column_of(quiz)], [bob.person.id])[bob.person.id][0].marks == 1
    )
    seen = room.teacher.tap(press(room.teacher, "show_summary", quiz.id), "Who has done").text
    assert "✓ Bob: 1 of 1 done, 1 right\n○ Cy: 0 of 2 done" in seen


def test_a_skipped_correction_comes_last_and_one_that_was_looked_up_is_not_right(room):
    quiz = room.set(room.write(QUESTION, RIGHT), room.write(SUM, "42"))
    room.close(quiz)
    corrections.set_for(room.person, quiz.id)
    student = room.student
    asked = student.tap(press(student, "do_corrections", quiz.id), "Skip")
    assert SUM in asked.text
    asked = student.tap(student.say("41", at=timezone.now()), "Next question")
    assert "still to do" in student.tap(asked, "Skip").text
    asked = press(student, "do_corrections", quiz.id)
    student.person.exercises.update(revealed_at=timezone.now())
    marked = student.say("It is evaporating.", at=timezone.now())
    assert "0 of 2 right" in student.tap(marked, "Next question").text


@pytest.mark.parametrize("cause", ["extension", "quiz that has not closed"])
def test_what_someone_can_still_answer_waits_and_then_goes_out(school, room, time_machine, cause):
    quiz, late = room.set(room.write(QUESTION, RIGHT)), room.enrol("Late")
    room.close(quiz)
    if cause == "extension":
        until = timezone.now() + timedelta(hours=1)
        arranging.extend(room.person, quiz.id, 1, until, room.place_of(late))
    else:
        other = Class(school, "10B")
        other.set(other.write(QUESTION, RIGHT), hours=1)
    told = press(room.teacher, "set_corrections", quiz.id).text
    assert all(each in told for each in ["Nothing new", "Held back Q1", cause, "by itself"])
    follow_up(school)
    assert owed() == set()

    time_machine.move_to(timezone.now() + timedelta(hours=2))
    follow_up(school)
    assert len(owed()) == 2
    assert "Do corrections" in buttons(late.heard[-1])
    assert not corrections.to_come()


def test_a_mark_in_doubt_and_an_open_answer_wait_for_the_instructor(school, room):
    essay = room.write("Write about a puddle.", "Any description", kind="open")
    quiz = room.set(room.write(QUESTION, RIGHT), essay)
    school.grader = Unsure(school.grader)
    sit(room.student, quiz, WRONG, "It was brown.")
    room.close(quiz)
    assert "Held back 2 answers" in press(room.teacher, "set_corrections", quiz.id).text
    doubted, written = Submission.objects.order_by("id")
    marking.give(room.person, [doubted.id], 0)
    marking.give(room.person, [written.id], 1)
    follow_up(school)
    assert owed() == {("Student of 10A", QUESTION)}

    marking.give(room.person, [doubted.id], 1)
    assert "no corrections to do" in press(room.student, "do_corrections", quiz.id).text


def test_no_correction_shows_a_question_that_is_withdrawn_or_kept_back(room):
    puddle, product = room.write(QUESTION, RIGHT), room.write(SUM, "42")
    quiz = room.set(puddle, product, reveal=Reveal.NEVER)
    room.close(quiz)
    room.withdraw(quiz)
    told = press(room.teacher, "set_corrections", quiz.id).text
    assert all(each in told for each in ["never shown", "Withdrawn questions are left out"])
    assert "by itself" not in told

    quiz.refresh_from_db()
    arranging.set_reveal(room.person, quiz.id, quiz.revision, Reveal.AT_CLOSE)
    told = room.teacher.tap(press(room.teacher, "show_corrections", quiz.id, 1), "Set the rest")
    assert owed() == {("Student of 10A", SUM)}
    room.set(product)
    assert "no corrections to do" in press(room.student, "do_corrections", quiz.id).text
    assert "Held back Q1" in room.teacher.tap(told, "Look again").text


def test_merged_accounts_keep_one_correction_and_the_work_on_it(room):
    quiz, twin = room.set(room.write(SUM, "42")), room.enrol("Twin")
    room.close(quiz)
    corrections.set_for(room.person, quiz.id)
    press(twin, "do_corrections", quiz.id)
    twin.say("42", at=timezone.now())
    merging.merge(room.student.person, twin.person)
    [(_student, tally)] = corrections.of_quiz(room.person, quiz.id).students
    assert (tally.given, tally.right) == (1, 1)
