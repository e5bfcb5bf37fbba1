"""Marks as the rows of a sheet: the gradebook, and every answer with its feedback."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from django.utils.text import slugify

import grading
from classroom.enrolment import roster
from classroom.marks import findings
from classroom.models import Course, Exercise, Mark, QuestionVersion, Submission
from classroom.models.answers import GRADE_JSON
from classroom.reports import gradebook
from grading.files import Cell, write_sheet

FORMATS = ("xlsx", "csv")
_NO_FINDINGS: dict[str, str] = {
    Submission.Source.INSTRUCTOR: "marked by an instructor",
    Submission.Source.PRECEDENT: "an instructor gave this mark to the same answer",
    Submission.Source.KEPT: "kept, though a regrade would lower it",
}


@dataclass(frozen=True)
class Sheet:
    name: str
    data: bytes


def export(course: Course, contents: str, format: str) -> Sheet:
    """One of `CONTENTS`, as a file. The caller checks who is asking."""
    name = f"{slugify(course.name, allow_unicode=True) or 'course'}-{contents}.{format}"
    return Sheet(name, write_sheet(name, CONTENTS[contents](course)))


def gradebook_rows(course: Course) -> Iterator[list[Cell]]:
    columns = gradebook.columns(gradebook.posted(course))
    headings = [
        f"{' '.join(each.name.split())[:80]} "
        f"({each.quiz.opens_at.astimezone(course.zone):%Y-%m-%d}, out of {each.out_of:g})"
        for each in columns
    ]
    yield ["student", "student_id", *headings, "total", "out_of", "percent"]
    for row in gradebook.rows(columns, roster.students(course)):
        marks = list(map(_entry, row.cells))
        percent = None if row.share is None else round(100 * row.share, 1)
        totals = [_rounded(row.marks), _rounded(row.out_of), percent]
        yield [row.student.name, row.student.id, *marks, *totals]


def answer_rows(course: Course) -> Iterator[list[Cell]]:
    """A row for each attempt. `marks` is a person's, as `ownwords grade` and `evaluate` expect."""
    yield [
        *("answer_id", "student", "student_id", "quiz", "question_id", "question", "attempt"),
        *("sent_at", "answer", "awarded", "out_of", "counts", "marks", "feedback", "comment"),
    ]
    students = {each.person_id: each for each in roster.students(course)}
    columns = gradebook.columns(gradebook.posted(course))
    quizzes = {each.quiz.id: each.name for each in columns}
    counting = gradebook.counting(columns, list(students))
    versions = QuestionVersion.objects.filter(id__in=course.exercises.values("version")).in_bulk()
    given = Mark.objects.filter(submission__exercise__course=course).order_by("id")
    comments = dict(given.values_list("submission", "comment"))
    answers = Submission.objects.filter(exercise__course=course).exclude(
        exercise__kind__in=Exercise.OFF_THE_RECORD
    )
    # A mark for what a photo shows must not teach from the sheet either.
    with_files = set(answers.filter(has_files=True).values_list("id", flat=True))
    attempts: Counter[int] = Counter()
    fields = (
        *("id", "text", "sent_at", "marks", "source", "ticks", "exercise", "exercise__person"),
        *("exercise__version", "exercise__item__quiz", "grade__data"),
    )
    for values in answers.order_by("id").values_list(*fields).iterator():
        id, text, sent_at, marks, source, ticks, exercise, person, version, quiz, grade = values
        if student := students.get(person):
            attempts[exercise] += 1
            question = versions[version].content
            result = GRADE_JSON.validate_python(grade) if grade else None
            found = findings.behind(question, text, marks, ticks, result)
            yield [
                *(id, student.name, student.id, quizzes.get(quiz, "practice")),
                *(question.id, question.question, attempts[exercise]),
                *(sent_at.astimezone(course.zone), text, marks, question.marks),
                "yes" if id in counting else "no",
                marks if source == Submission.Source.INSTRUCTOR and id not in with_files else None,
                _feedback(found, text) if found else _NO_FINDINGS.get(source),
                comments.get(id),
            ]


CONTENTS: dict[str, Callable[[Course], Iterator[list[Cell]]]] = {
    "gradebook": gradebook_rows,
    "answers": answer_rows,
}


def _feedback(grade: grading.Grade, text: str) -> str:
    lines = []
    for point in grade.points:
        quotes = " … ".join(text[start:end] for start, end in point.evidence)
        is_part = point.status is grading.Status.MATCHED and not point.is_made
        line = f"{'partly matched' if is_part else point.status}: {point.text}"
        line += f" (“{quotes}”)" if quotes else ""
        lines.append(line + (f" – {point.reason}" if point.reason else ""))
    lines += [
        f"wrong idea: {idea.feedback or idea.text}" for idea in (*grade.wrong, *grade.replies)
    ]
    return "\n".join([*lines, *filter(None, [grade.note])])


def _entry(cell: gradebook.Cell) -> Cell:
    if cell.is_excused:
        return "excused"
    return "to mark" if cell.to_mark and cell.marks is None else _rounded(cell.marks)


def _rounded(marks: float | None) -> float | None:
    return None if marks is None else round(marks, 2)
