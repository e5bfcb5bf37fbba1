"""Working out what an import would do, and which quizzes and courses it would touch."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

import grading
from classroom.enrolment import courses
from classroom.library import following, ownership
from classroom.library.importing import merging
from classroom.library.importing.known import held_by
from classroom.library.importing.matching import Match, match
from classroom.library.importing.rows import Importable, Row, rows_of
from classroom.library.importing.steps import Choice, Plan, QuizTouched, Step, Update
from classroom.models import Course, CourseQuestion, Person, Quiz, QuizItem


def plan(course: Course | None, questions: Importable, *, author: Person | None = None) -> Plan:
    """What importing would do, to a course or to one not yet created. It saves nothing.

    A `Bank` tells more than its bare questions do: the file's name, its tabs and its columns.
    """
    rows = rows_of(questions)
    if course is None:
        return Plan(tuple(map(Step, rows.rows)), rows.name)
    found = zip(rows.rows, match(rows, *held_by(course)), strict=True)
    steps = [_step(row, each, rows.name, author) for row, each in found]
    return Plan(tuple(_with_uses(course, author, steps)), rows.name)


def with_row(course: Course, author: Person, name: str, step: Step, row: Row) -> Step:
    """The step for a row that was changed in its preview. It stands for the same question."""
    known = held_by(course, id=step.update.question_id)[0] if step.update else []
    if not (step.update and known):
        return Step(row)
    found = Match(known[0], step.update.is_sure)
    [fresh] = _with_uses(course, author, [_step(row, found, name, author)])
    return replace(fresh, choice=step.choice)


def quizzes_on(
    course: Course,
    person: Person | None,
    contents: Mapping[int, grading.Question],
    copied: set[int],
) -> dict[int, dict[int, QuizTouched]]:
    """By question and quiz, the person's quizzes that ask what is to be given these contents."""
    moving = set(following.would_follow(person, contents, is_import=True))
    items = QuizItem.objects.filter(version__question__in=contents, is_void=False)
    if person:
        items = items.filter(quiz__course__in=courses.courses_run(person))
    found: dict[int, dict[int, QuizTouched]] = defaultdict(dict)
    for item in items.select_related("version", "quiz__course").order_by("quiz", "id"):
        quiz, question_id = item.quiz, item.version.question_id
        if question_id not in copied or quiz.course == course:
            touched = QuizTouched(quiz.id, _title(quiz), quiz.course.name, item in moving)
            found[question_id][quiz.id] = touched
    return found


def _step(row: Row, found: Match | None, file_name: str, author: Person | None) -> Step:
    if found is None:
        return Step(row)
    current, merged = found.known.history[-1], merging.merge(row, found.known, file_name, author)
    differs = merged.content != current.content
    update = Update(
        question_id=current.question_id,
        version_id=current.id,
        is_sure=found.is_sure or not differs,
        is_retired=found.known.question.retired_at is not None,
        old=current.content if differs else None,
        content=merged.content if differs else None,
        kept=merged.kept,
        overwritten=merged.overwritten,
    )
    return Step(row, update, Choice.UPDATE if update.is_sure else Choice.BOTH)


def _with_uses(course: Course, author: Person | None, steps: Sequence[Step]) -> list[Step]:
    contents = {
        s.update.question_id: s.update.content for s in steps if s.update and s.update.content
    }
    copied = ownership.would_copy(author, course, contents)
    quizzes = quizzes_on(course, author, contents, copied)
    others = defaultdict(list)
    listed = CourseQuestion.objects.filter(question__in=contents, course__is_private=False)
    for id, name in (
        listed.exclude(course=course).order_by("id").values_list("question", "course__name")
    ):
        others[id].append(name)

    def with_uses(update: Update) -> Update:
        id = update.question_id
        # Students never see a tag.
        touched = () if update.fields == ["tags"] else tuple(quizzes[id].values())
        return replace(update, is_copied=id in copied, courses=tuple(others[id]), quizzes=touched)

    return [replace(s, update=with_uses(s.update)) if s.update and s.differs else s for s in steps]


def _title(quiz: Quiz) -> str:
    day = quiz.opens_at.astimezone(quiz.course.zone)
    return quiz.title or f"Quiz of {day.day} {day:%b}"
