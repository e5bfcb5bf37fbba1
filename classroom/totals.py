"""Each student's total for a quiz, as another gradebook should hold it."""

from dataclasses import dataclass

from classroom import answering, quizzes
from classroom.models import Quiz, Role, Submission


@dataclass(frozen=True)
class Total:
    # None when nothing counts: they are excused, or have no marked answer.
    marks: float | None
    out_of: float
    is_finished: bool
    is_excused: bool


def of_quiz(quiz: Quiz) -> dict[int, Total]:
    """By person. It reads no answer's text or grade, and checks nobody's permission."""
    items = quiz.counted_items
    out_of = sum(item.version.content.marks for item in items)
    given = answering.best_first(Submission.objects.filter(exercise__item__in=items))
    best: dict[int, dict[int, float]] = {}
    for person, item, marks in given.values_list("exercise__person", "exercise__item", "marks"):
        best.setdefault(person, {}).setdefault(item, marks or 0)
    arranged = {each.person_id: each for each in quiz.arrangements.all()}

    def total(person: int) -> Total:
        earned = best.get(person, {})
        is_excused = quizzes.terms_under(quiz, arranged.get(person)).is_excused
        marks = round(sum(earned.values()), 6) if earned and not is_excused else None
        return Total(marks, out_of, len(earned) == len(items), is_excused)

    students = quiz.course.memberships.filter(role=Role.STUDENT).values_list("person", flat=True)
    return {person: total(person) for person in students}
