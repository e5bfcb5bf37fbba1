"""Appeals, the review queue, what the grader learns, and regrades."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from classroom.assigning import schedule
from classroom.errors import Refusal
from classroom.library import versions
from classroom.marks import learning, reviewing
from classroom.models import OutboxEvent, Question, Review, Submission
from classroom.queues import broker, jobs, submissions
from grading import MarkedAnswer
from grading.key.editing import revised
from tests.conversation.conftest import RIGHT, WRONG
from tests.support import marking
from tests.support.chat import Unsure, buttons

UNUSUAL = "It turns to gas."


@pytest.fixture
def answer(school, post):
    def answer(name, text):
        student = school.student(name)
        student.tap(post, "Answer privately")
        student.mark = student.say(text)
        return student

    return answer


def edit_model_answer(teacher, card, text):
    teacher.tap(card, "Edit", "Model answer")
    return teacher.say(text)


def test_appeals_come_first_and_the_same_answers_take_one_tap(school, teacher, answer):
    school.grader = Unsure(school.grader)
    twins = [answer("Ann", UNUSUAL), answer("Bo", "it turns  to gas")]
    protester = answer("Cy", WRONG)
    protester.tap(protester.mark, "I think I was right")
    protester.say("<b>They are!</b>")
    assert "already with" in protester.tap(protester.mark, "I think I was right").text

    appeal = teacher.say("/review")
    assert f"Cy: “{WRONG}”\nThey say: <b>They are!</b>" in appeal.text
    teacher.tap(appeal, "Comment")
    teacher.tap(teacher.say("Not about puddles."), "Keep 0/1")
    assert "stays at 0/1.\n💬 Not about puddles." in protester.heard[-1].text
    assert "already marked" in protester.tap(protester.mark, "I think I was right").text

    assert "Ann, Bo" in teacher.heard[-1].text
    teacher.tap(teacher.heard[-1], "1/1")
    assert all("raised it from 0/1 to 1/1" in twin.heard[-1].text for twin in twins)
    assert not reviewing.waiting(teacher.person).exists()


def test_practice_enters_the_queue_only_on_appeal(school, teacher, practising):
    school.grader = Unsure(school.grader)
    mark = practising.say(UNUSUAL)
    assert "Nothing is waiting" in teacher.say("/review").text
    practising.tap(mark, "Ask my instructor to mark it")
    assert UNUSUAL in teacher.say("/review").text


def test_a_mark_teaches_the_grader_in_every_course_and_raises_the_same_answer(
    school, teacher, card, answer
):
    first, second = answer("Ann", UNUSUAL), answer("Bo", UNUSUAL)
    first.tap(first.mark, "I think I was right")
    school.grader = Unsure(school.grader)
    teacher.tap(teacher.say("/review"), "1/1")
    assert "went up from 0/1 to 1/1" in second.heard[-1].text

    teacher.say("/newcourse Art")
    newcomer = school.student()
    newcomer.say(f"/start {teacher.person.memberships.latest('id').course.join_code}")
    teacher.post(card)
    newcomer.tap(newcomer.heard[-1], "Answer")
    told = newcomer.say(UNUSUAL).text
    assert told.startswith("1/1")
    assert "missing" not in told
    assert school.grader.taught[-1] == [MarkedAnswer(UNUSUAL, 1)]


def test_a_regrade_raises_marks_but_leaves_lowering_to_the_instructor(
    school, teacher, card, answer
):
    loser, winner, marked = answer("Ann", RIGHT), answer("Bo", UNUSUAL), answer("Cy", WRONG)
    marking.give(teacher.person, [Submission.objects.get(text=WRONG).id], 0.5)
    offer = edit_model_answer(teacher, card, UNUSUAL)
    assert Submission.objects.get(text=UNUSUAL).marks == 0
    told_before = len(loser.heard), len(marked.heard)

    teacher.send(buttons(offer)["Regrade 3 answers with this version"].value, "pressed")
    school.dispatch()
    assert (school.take_queue(), len(school.take_queue(broker.REGRADE_QUEUE))) == ([], 1)
    submissions.sweep()  # The broker has just lost it.
    school.settle(teacher.chat)

    assert "went up from 0/1 to 1/1" in winner.heard[-1].text
    assert (len(loser.heard), len(marked.heard)) == told_before
    assert [each.marks for each in Submission.objects.order_by("id")] == [1, 1, 0.5]
    (report,) = [each for each in teacher.heard if each.text.startswith("Regraded 3 answers")]
    assert "1 mark went up" in report.text
    assert "1 mark would go down" in report.text
    card = teacher.tap(report, "Review")
    assert "A regrade gives 0/1" in card.text
    teacher.tap(card, "Lower it")
    assert "lowered it from 1/1 to 0/1" in loser.heard[-1].text


def test_a_long_regrade_is_reported_once_and_only_at_its_end(school, teacher, card, answer):
    for name in "ABCDEFG":
        answer(name, UNUSUAL)
    edit_model_answer(teacher, card, UNUSUAL)
    marking.regrade(teacher.person, Question.objects.get().id)
    for _ in range(jobs.MAX_TRIES + 1):
        school.take_queue(broker.BULK_QUEUE)
        jobs.sweep()
    assert not OutboxEvent.objects.filter(kind=OutboxEvent.Kind.JOB_DONE).exists()

    (report,) = [each for each in school.settle(teacher.chat) if "Regraded" in each.text]
    assert "7 marks went up" in report.text
    assert not buttons(report)


def test_an_old_card_does_not_take_back_a_mark_that_has_since_gone_up(teacher, card, answer):
    student = answer("Ann", UNUSUAL)
    student.tap(student.mark, "I think I was right")
    appeal = teacher.say("/review")
    teacher.tap(edit_model_answer(teacher, card, UNUSUAL), "Regrade")

    afresh = teacher.tap(appeal, "Keep 0/1")
    assert "has changed since" in afresh.text
    assert Submission.objects.get().marks == 1
    assert "Keep 1/1" in buttons(afresh)
    teacher.tap(afresh, "0/1")
    assert "lowered it from 1/1 to 0/1" in student.heard[-1].text


def test_marks_keep_their_share_when_a_question_s_worth_changes(teacher, card, answer):
    answer("Ann", RIGHT)
    teacher.tap(card, "Edit", "Marks")
    teacher.tap(teacher.say("3"), "Regrade")
    assert Submission.objects.get().marks == 3
    assert not Review.objects.exists()


def test_only_full_marks_outlive_a_new_scheme_and_nothing_a_new_question(teacher, card, answer):
    for text, marks in [(UNUSUAL, 0), (WRONG, 0.5), (UNUSUAL, 1)]:
        answer("Ann", text)
        marking.give(teacher.person, [Submission.objects.latest("id").id], marks)
    question = Question.objects.get()

    def taught_after(**changes):
        content = revised(question.latest.content, **changes)
        return learning.marked_answers(
            versions.edit(teacher.person, question.id, question.latest.id, content)
        )

    assert taught_after(tags=("water",)) == [MarkedAnswer(WRONG, 0.5), MarkedAnswer(UNUSUAL, 1)]
    assert taught_after(answers=("It dries.",), marks=2) == [MarkedAnswer(UNUSUAL, 2)]
    assert taught_after(question="Why does a puddle appear?") == []


@pytest.mark.parametrize("marks", [-1, 1.5, float("nan")])
def test_a_mark_off_the_scale_is_refused(teacher, answer, marks):
    answer("Ann", WRONG)
    with pytest.raises(Refusal, match="from 0 to 1"):
        marking.give(teacher.person, [Submission.objects.get().id], marks)


def test_the_digest_comes_once_a_day_and_only_with_news(school, teacher, answer):
    student = answer("Ann", WRONG)
    before = len(teacher.heard)
    student.tap(student.mark, "I think I was right")
    assert len(teacher.heard) == before

    def digests(days, hour):
        with time_machine.travel((timezone.now() + timedelta(days)).replace(hour=hour)):
            schedule.send_digests()
            return [each.text for each in school.settle(teacher.chat)]

    assert digests(1, 15) == []
    assert "1 appeal" in digests(1, 16)[0]
    assert digests(1, 17) == digests(2, 16) == []


def test_deleting_a_person_deletes_what_their_answers_taught(teacher, answer):
    student = answer("Ann", UNUSUAL)
    marking.give(teacher.person, [Submission.objects.get().id], 1)
    version = Question.objects.get().latest
    assert learning.marked_answers(version) == [MarkedAnswer(UNUSUAL, 1)]
    student.person.delete()
    assert learning.marked_answers(version) == []
    assert not OutboxEvent.objects.filter(chat=student.chat).exists()
