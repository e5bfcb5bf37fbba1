"""What an instructor may read of a class's answers."""

from classroom import answering, quizzes
from classroom.models import Grade, Person


def counted_grades(person: Person, quiz_id: int) -> list[Grade]:
    """The grade that counts for each student who answered, by name."""
    quiz = quizzes.taught(person, quiz_id)
    grades = answering.standing_grades().filter(submission__exercise__item__quiz=quiz)
    best: dict[int, Grade] = {}
    for grade in grades.select_related("submission__exercise__person"):
        best.setdefault(grade.submission.exercise_id, grade)
    return sorted(best.values(), key=lambda grade: grade.submission.exercise.person.name.casefold())
