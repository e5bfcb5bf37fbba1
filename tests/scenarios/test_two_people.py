"""Two people change one thing. One change stands, and the other person sees it and chooses."""

from datetime import timedelta
from functools import partial

from django.utils import timezone

from classroom.enrolment import class_lists
from classroom.models import Job, Mark, Question, Quiz, RosterEntry
from tests.scenarios.conftest import each_meeting
from worker import jobs

CELLS = "id,question,answer\n1,What holds the genes?,The nucleus\n2,What divides?,Cells\n"
FORCES = "id,question,answer\n1,What pulls a ball down?,Gravity\n2,What slows a sledge?,Friction\n"


def winner_and_loser(changes, standing):
    """Given each person's change by what they typed, and what now stands."""
    [refused] = changes.keys() - {standing}
    changes[standing].read()
    return standing, refused


@each_meeting
def test_two_markers_on_one_answer(lesson, one, other, meet):
    answer = lesson.answered(lesson.enrol("Ann"), "It makes food.")
    ahmed, brown = lesson.teachers(one, other)
    given = {"Name the food.": 0.5, "Nearly there.": 1.5}
    changes = {
        comment: marker.mark(answer, marks, comment)
        for marker, (comment, marks) in zip((ahmed, brown), given.items(), strict=True)
    }
    meet(*(each.send for each in changes.values()))

    first, second = winner_and_loser(changes, Mark.objects.get().comment)
    answer.refresh_from_db()
    assert answer.marks == given[first]
    refusal = changes[second].read()
    assert "has been marked since" in refusal
    assert first in refusal
    changes[second].insist()
    answer.refresh_from_db()
    assert answer.marks == given[second]
    assert [each.comment for each in Mark.objects.order_by("id")] == [first, second]


@each_meeting
def test_a_mark_is_not_carried_across_a_regrade_to_another_scale(lesson, one, other, meet):
    answer = lesson.answered(lesson.enrol("Ann"), "It makes food.")
    ahmed, brown = lesson.teachers(one, other)
    marking = brown.mark(answer, 2)
    ahmed.edit(lesson.question, "marks", "6").make()
    meet(ahmed.regrade(lesson.question).send, marking.send)

    shown = marking.read()
    answer.refresh_from_db()
    assert answer.exercise.worth == 6
    if Mark.objects.exists():
        assert answer.marks == 6
    else:
        assert answer.marks == 0
        assert "It is now out of 6, and was out of 2." in shown


@each_meeting
def test_two_edits_of_one_question(lesson, one, other, meet):
    hints = ("Think of sugar.", "Think of air.")
    changes = {
        hint: teacher.edit(lesson.question, "hint", hint)
        for teacher, hint in zip(lesson.teachers(one, other), hints, strict=True)
    }
    meet(*(each.send for each in changes.values()))

    assert lesson.question.versions.count() == 2
    first, second = winner_and_loser(changes, lesson.question.latest.content.hint)
    assert first in changes[second].read()
    changes[second].insist()
    history = lesson.question.versions.order_by("id")
    assert [each.content.hint for each in history] == [None, first, second]


@each_meeting
def test_two_edits_of_one_scheduled_quiz(lesson, one, other, meet):
    quiz = lesson.set(lesson.question, opens_at=timezone.now() + timedelta(days=2))
    changes = {
        title: teacher.rename_quiz(quiz, title)
        for teacher, title in zip(lesson.teachers(one, other), ("Leaves", "Roots"), strict=True)
    }
    meet(*(each.send for each in changes.values()))

    scheduled = Quiz.objects.filter(posted_at=None)
    first, second = winner_and_loser(changes, scheduled.get().title)
    assert first in changes[second].read()
    changes[second].insist()
    assert (scheduled.get().id, scheduled.get().title) == (quiz.id, second)
    assert quiz.items.count() == 1


@each_meeting
def test_two_class_lists(lesson, one, other, meet):
    lists = (("Ann Lee", "Bo Wu"), ("Ann Lee", "Cy Diaz"))
    changes = {
        names: teacher.list_class(*names)
        for teacher, names in zip(lesson.teachers(one, other), lists, strict=True)
    }
    meet(*(each.send for each in changes.values()))

    def listed():
        return tuple(RosterEntry.objects.order_by("name").values_list("name", flat=True))

    first, second = winner_and_loser(changes, listed())
    assert first[-1] in changes[second].read()
    changes[second].insist()
    assert listed() == second


@each_meeting
def test_two_students_claim_one_name(lesson, one, other, meet):
    course = lesson.course
    entry, _ = class_lists.save(lesson.ahmed.person, course.id, course.revision, "Ann Lee\nBo Wu")
    students = one(lesson.enrol("Annie"), course), other(lesson.enrol("Joker"), course)
    changes = {each.member.person.name: each.claim(entry) for each in students}
    meet(*(each.send for each in changes.values()))

    entry.refresh_from_db()
    _, second = winner_and_loser(changes, entry.membership.person.name)
    assert "Someone has taken that name" in changes[second].read()


def imported(lesson):
    added = Question.objects.exclude(id=lesson.question.id)
    return sorted((each.latest.content.question, each.versions.count()) for each in added)


def rows_of(*sheets):
    return sorted((row.split(",")[1], 1) for sheet in sheets for row in sheet.splitlines()[1:])


def import_both(lesson, changes, meet):
    """The front ends only ask for an import, so it is two workers that meet."""
    for change in changes:
        change.send()
    waiting = Job.objects.filter(done_at=None).order_by("id")
    meet(*(partial(jobs.run, job.id, lesson.school.grader) for job in waiting))
    return [change.read() for change in changes]


@each_meeting
def test_two_topics_sheets_with_the_same_name_and_ids_are_both_kept(lesson, one, other, meet):
    ahmed, brown = lesson.teachers(one, other)
    changes = [ahmed.import_sheet("quiz.csv", CELLS), brown.import_sheet("quiz.csv", FORCES)]
    for change, shown in zip(changes, import_both(lesson, changes, meet), strict=True):
        if "changed after" in shown:
            change.insist()
    assert imported(lesson) == rows_of(CELLS, FORCES)


@each_meeting
def test_one_sheet_imported_by_both_adds_its_questions_once(lesson, one, other, meet):
    changes = [each.import_sheet("cells.csv", CELLS) for each in lesson.teachers(one, other)]
    import_both(lesson, changes, meet)
    assert imported(lesson) == rows_of(CELLS)
