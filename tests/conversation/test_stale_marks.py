"""Review cards that are overtaken, marks on a new scale, and what may move a closed quiz."""

from datetime import timedelta

import pytest
from django.utils import timezone

from classroom.enrolment import invitations
from classroom.errors import Stale
from classroom.library import versions
from classroom.marks import regrading, scale
from classroom.models import Mark, Question, Quiz, Review, Submission
from grading.key.editing import retyped, revised
from tests.conversation.conftest import RIGHT, WRONG
from tests.conversation.test_reviewing import UNUSUAL, answer  # noqa: F401
from tests.support import marking
from tests.support.chat import BrokenGrader, buttons

# ruff: noqa: F811


@pytest.fixture
def colleague(school, teacher):
    colleague = school.student("Ms Okoro")
    colleague.say(f"/start {invitations.invite_colleague(teacher.person, teacher.course.id)}")
    return colleague


def last():
    return Submission.objects.latest("id")


def card_of(marker, submission=None):
    return marker.say(f"open_answer:{(submission or last()).id}", "pressed")


def edit(teacher, key=None, **changes):
    latest = Question.objects.get().latest
    content = revised(retyped(latest.content, key) if key else latest.content, **changes)
    return versions.edit(teacher.person, latest.question_id, latest.id, content)


def regrade(teacher, key=None, **changes):
    marking.regrade(teacher.person, edit(teacher, key, **changes).question_id)
    teacher.school.settle(None)


def close():
    Quiz.objects.update(closes_at=timezone.now() - timedelta(seconds=1))


@pytest.mark.parametrize(
    ("choice", "outcome"), [("Give mine: 1/1", (1, "Mine")), ("Leave it", (0.5, "Hers"))]
)
def test_the_second_marker_sees_the_first_s_mark_and_chooses(
    teacher, colleague, answer, choice, outcome
):
    answer("Ann", WRONG)
    teacher.tap(card_of(teacher), "Comment")
    mine = teacher.say("Mine")
    marking.give(colleague.person, [last().id], 0.5, "Hers")
    refusal = teacher.tap(mine, "1/1")
    assert "Marked 0.5/1 by Ms Okoro.\nComment, which yours replaces: Hers" in refusal.text
    assert last().marks == 0.5
    teacher.tap(refusal, choice)
    assert (last().marks, last().comment) == outcome


def test_a_tick_or_a_comment_does_not_hide_that_a_card_was_overtaken(teacher, colleague, answer):
    student = answer("Ann", WRONG)
    shown = card_of(teacher)
    student.tap(student.mark, "I think I was right")
    student.say("First")
    student.say("Second")
    ticked = teacher.tap(shown, "☐")
    assert "has appealed since" in ticked.text
    assert "They say: First\nThey say: Second" in ticked.text
    teacher.tap(ticked, "Comment")
    marking.give(colleague.person, [last().id], 0.5)
    commented = teacher.say("Mine")
    assert "has been marked since" in commented.text
    teacher.tap(commented, "✔ Give 1/1")
    assert (last().marks, last().comment) == (1, "Mine")


def test_change_shows_each_answer_of_a_batch_as_it_now_stands(teacher, colleague, answer):
    for name in ("Ann", "Bo"):
        student = answer(name, WRONG)
        student.tap(student.mark, "I think I was right")
    done = teacher.tap(teacher.say("/review"), "0.5/1")
    marking.give(colleague.person, [last().id], 1)
    ann = teacher.tap(done, "Change")
    assert "Bo" not in ann.text
    teacher.tap(ann, "0/1")
    assert any("1/1 by Ms Okoro" in each.text for each in teacher.heard)
    assert [each.marks for each in Submission.objects.order_by("id")] == [0, 1]


def test_a_card_left_open_over_a_new_scale_is_refused(teacher, answer):
    answer("Ann", WRONG)
    shown = card_of(teacher)
    regrade(teacher, marks=3)
    refusal = teacher.tap(shown, "1/1")
    assert "It is now out of 3, and was out of 1." in refusal.text
    assert not [label for label in buttons(refusal) if label.startswith("Give mine")]
    teacher.tap(refusal, "Other")
    assert "from 0 to 3" in teacher.say("1/1").text
    assert not Mark.objects.exists()
    teacher.say("2,25")
    assert last().marks == 2.25


def test_an_old_card_of_a_trial_does_not_undo_a_newer_one(teacher, card):
    teacher.tap(card, "Try an answer")
    marked = teacher.say(UNUSUAL)
    old, new = (teacher.tap(marked, "Change this mark") for _ in "12")
    teacher.tap(new, "1/1")
    assert "not saved" in teacher.tap(old, "0.5/1").text
    assert last().marks == 1


def test_a_comment_stays_and_is_sent_once_until_it_is_removed(teacher, answer):
    student = answer("Ann", WRONG)
    marking.give(teacher.person, [last().id], 0.5, "Not bananas")
    teacher.tap(card_of(teacher), "1/1")
    assert last().comment == "Not bananas"
    assert sum("Not bananas" in each.text for each in student.heard) == 1
    teacher.tap(card_of(teacher), "Remove the comment", "Keep 1/1")
    assert last().comment == ""


def test_a_note_that_comes_too_late_leaves_the_chat_free(teacher, answer):
    student = answer("Ann", WRONG)
    student.tap(student.mark, "I think I was right")
    marking.give(teacher.person, [last().id], 0)
    student.send("But")
    assert "has been settled" in "".join(each.text for each in teacher.school.settle(student.chat))
    assert "settled" not in student.say("Hello").text


def test_giving_the_mark_that_stands_keeps_its_ticks_and_any_other_has_none(teacher, answer):
    answer("Ann", WRONG)
    regrade(teacher, "points: it evaporates; the sun warms it", marks=2)
    marking.give(teacher.person, [last().id], None, ticks=["2"])
    marking.give(teacher.person, [last().id], 1, "A comment", ticks=[])
    assert last().ticks == ["2"]
    marking.give(teacher.person, [last().id], 0, ticks=[])
    assert last().ticks is None


@pytest.mark.parametrize(
    ("worth", "steps"),
    [(0.3, [0, 0.3]), (1.5, [0, 0.5, 1, 1.5]), (6, range(7)), (15, [*range(0, 15, 2), 15])],
)
def test_the_steps_of_a_scale(worth, steps):
    assert scale.steps(worth) == list(steps)


def test_a_new_total_is_told_from_the_mark_that_the_student_saw(teacher, answer):
    scheme = "points: the water evaporates; the sun heats it; it becomes vapour"
    two, marked = answer("Ann", "The water evaporates. The sun heats it."), answer("Bo", WRONG)
    regrade(teacher, scheme, marks=3)
    marking.give(teacher.person, [last().id], 1)
    Submission.objects.exclude(id=last().id).update(marks=2)
    regrade(teacher, "points: the water evaporates; the sun heats it", marks=2)

    assert two.heard[-1].text.startswith("This question is now out of 2. It was out of 3.")
    assert "went up from 2/3 to 2/2" in two.heard[-1].text
    assert "1/3 becomes 0.67/2" in marked.heard[-1].text
    assert any("It is now out of 2, and was out of 3." in each.text for each in teacher.heard)


def test_a_rescaled_mark_is_told_once_whatever_the_grader_makes_of_it(school, teacher, answer):
    student = answer("Ann", WRONG)
    student.tap(student.mark, "Try again")
    student.say(RIGHT)
    for worth, key in [(3, None), (4, UNUSUAL), (5, None)]:
        was, heard = last().exercise.worth, len(student.heard)
        school.grader = BrokenGrader() if worth == 5 else school.grader
        regrade(teacher, key, marks=worth)
        [told] = student.heard[heard:]
        assert f"{was:g}/{was:g} becomes {worth}/{worth}" in told.text


def test_two_regrades_in_a_row_are_told_as_one(teacher, answer):
    student = answer("Ann", RIGHT)
    marking.regrade(teacher.person, edit(teacher, marks=3).question_id)
    regrade(teacher, marks=2)
    assert [each.text.split("\n")[1] for each in student.heard if "now out of" in each.text] == [
        "Your mark keeps its share, so 1/1 becomes 2/2."
    ]


def test_a_regrade_is_to_the_version_that_was_offered_and_acts_once(teacher, answer):
    answer("Ann", RIGHT)
    offered, latest = edit(teacher, marks=2), edit(teacher, marks=5)
    with pytest.raises(Stale):
        regrading.regrade(teacher.person, offered.question_id, offered.id)
    counts = [regrading.regrade(teacher.person, latest.question_id, latest.id) for _ in "12"]
    assert (counts, last().marks) == ([1, 0], 5)


def test_a_regrade_can_leave_another_quiz_alone(teacher, card, answer):
    student = answer("Ann", RIGHT)
    close()
    teacher.post(card)
    newer = Quiz.objects.latest("id")
    student.say(f"open_quiz:{newer.id}", "pressed")
    student.say(RIGHT)
    marking.regrade(teacher.person, edit(teacher, marks=4).question_id, newer.id)
    assert [each.marks for each in Submission.objects.order_by("id")] == [1, 4]


@pytest.mark.parametrize("given", [0, 1])
@pytest.mark.parametrize("where", ["trial", "practice", "another quiz"])
def test_a_mark_elsewhere_leaves_a_closed_quiz_alone(school, teacher, card, answer, where, given):
    text = UNUSUAL if given else RIGHT
    student, closed = answer("Ann", text), last()
    close()
    if where == "trial":
        teacher.tap(card, "Try an answer")
        teacher.say(text)
    elif where == "practice":
        teacher.tap(card, "Open for practice")
        student.say("/practice")
        student.say(text)
    else:
        teacher.post(card)
        student.say(f"open_quiz:{Quiz.objects.latest('id').id}", "pressed")
        student.say(text)
    assert last() != closed
    marking.give(teacher.person, [last().id], given)
    school.settle(None)
    assert Submission.objects.get(id=closed.id).marks == 1 - given
    assert not Review.objects.filter(submission=closed, reason=Review.Reason.LOWER).exists()


def test_marking_a_closed_quiz_reaches_the_same_answer_in_it(school, teacher, answer):
    for name in ("Ann", "Bo"):
        answer(name, UNUSUAL)
    close()
    marking.give(teacher.person, [last().id], 1)
    school.settle(None)
    assert [each.marks for each in Submission.objects.all()] == [1, 1]


def test_a_question_opened_during_a_regrade_is_marked_on_the_new_scale(school, teacher, post):
    student, old = school.student(), Question.objects.get().latest
    student.tap(post, "Answer privately")
    edit(teacher, marks=3)
    student.person.exercises.update(version=old)
    student.say(RIGHT)
    assert student.heard[-1].text.startswith("3/3")
