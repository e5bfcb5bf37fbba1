"""What a person may see of a question now, and until when the rest is hidden.

Practice, review, hints, notifications, summaries and downloads all ask here. A quiz holds back
its questions in every course, and their copies too. A private set is outside all this: it has no
quizzes, and if one could close its questions, its owner would learn what the quiz asks.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto

from django.utils import timezone

from classroom.assigning import quizzes
from classroom.library import questions
from classroom.models import Course, Exercise, Question, QuestionVersion, Quiz, Reveal, Role
from classroom.studying import attempts, holds
from classroom.studying.holds import Hold
from classroom.studying.same_question import Questions


class Hidden(Enum):
    """Why the model answer is hidden."""

    ATTEMPTS_LEFT = auto()
    # The person's own quiz is still open.
    OPEN = auto()
    # Another class, another quiz, or a classmate with an extension can still answer.
    OPEN_TO_OTHERS = auto()
    # A student must not be told this reason.
    NOT_POSTED = auto()
    NEVER = auto()
    WITHDRAWN = auto()
    # All that a student is told of a practice question, whatever the reason.
    NOT_FOR_PRACTICE = auto()
    NOT_IN_COURSE = auto()


@dataclass(frozen=True)
class Sight:
    """What a person may see of a question, besides their own answers, marks and comments."""

    # Its text, options and picture, and the points that their own answers made.
    question: bool = False
    hints: bool = False
    missed_points: bool = False
    hidden: Hidden | None = None
    # When the answer appears, if a posted quiz's deadline says.
    until: datetime | None = None

    @property
    def answer(self) -> bool:
        """Whether they may see the model answer, the explanation and the right option."""
        return self.hidden is None


_EVERYTHING = Sight(question=True, hints=True, missed_points=True)


def of(exercise: Exercise) -> Sight:
    """What the exercise's person may see of its question."""
    if exercise.role == Role.REMOVED:
        return Sight(hidden=Hidden.NOT_IN_COURSE)
    if exercise.kind == Exercise.Kind.TRIAL:
        teaches = exercise.role == Role.INSTRUCTOR
        return _EVERYTHING if teaches else Sight(hidden=Hidden.NOT_FOR_PRACTICE)
    if exercise.source:
        return _EVERYTHING if of(exercise.source).answer else Sight(hidden=Hidden.NOT_FOR_PRACTICE)
    if exercise.item is None:
        if not exercise.course.is_private and _is_kept_from_practice(exercise):
            return Sight(hidden=Hidden.NOT_FOR_PRACTICE)
        # The model answer is there for the asking, but is not forced on someone who has a try left.
        is_known = exercise.revealed_at is not None or attempts.are_over(exercise)
        return Sight(question=True, hints=True, missed_points=is_known)
    is_open = quizzes.terms_of(exercise).is_open_at(timezone.now())
    is_open &= not (exercise.course.archived_at or exercise.item.is_void)
    hidden, until = _in_quiz(exercise, is_open=is_open)
    if hidden is None:
        return _EVERYTHING
    return Sight(question=True, hints=is_open, hidden=hidden, until=until)


def prepare(exercises: Sequence[Exercise]) -> None:
    """Read at once what `of` would read for each of them."""
    found = holds.on({each.version.question_id for each in exercises})
    for each in exercises:
        each.holds = _felt_in(each.course_id, found.get(each.version.question_id, []))


def kept_from_practice(course: Course, listed: Questions) -> dict[int, Hidden]:
    """By id, those of the questions that the course's practice may not serve, and why.

    Copies of them may be there too.
    """
    if course.is_private or not (found := holds.on(listed)):
        return {}
    found = {id: _felt_in(course.id, held) for id, held in found.items()}
    doubtful = [id for id, held in found.items() if any(each.withdrawn for each in held)]
    latest = questions.latest_versions(Question.objects.filter(id__in=doubtful))
    kept = dict.fromkeys(_still_faulty(list(latest), found), Hidden.WITHDRAWN)
    for question_id, held in found.items():
        if hidden := _held(held, in_practice=True)[0]:
            kept[question_id] = hidden
    return kept


def shown_to_class(quiz: Quiz) -> set[int]:
    """The ids of the items whose answers may be told to everyone in the quiz's course."""
    if quiz.reveal == Reveal.NEVER:
        return set()
    asked = dict(quiz.items.filter(is_void=False).values_list("id", "version__question"))
    found = holds.on(set(asked.values()))
    return {
        item
        for item, question_id in asked.items()
        if not _held(_felt_in(quiz.course_id, found.get(question_id, [])))[0]
    }


def _in_quiz(exercise: Exercise, *, is_open: bool) -> tuple[Hidden | None, datetime | None]:
    item = exercise.item
    assert item is not None
    if item.is_void:
        return Hidden.WITHDRAWN, None
    if item.quiz.reveal == Reveal.NEVER:
        return Hidden.NEVER, None
    when_finished = item.quiz.reveal == Reveal.WHEN_FINISHED
    if is_open and not attempts.are_over(exercise):
        return Hidden.ATTEMPTS_LEFT if when_finished else Hidden.OPEN, None
    held = [each for each in _holds_on(exercise) if not (when_finished and each.item == item.id)]
    hidden, until = _held(held)
    if hidden is Hidden.OPEN_TO_OTHERS and is_open and not when_finished:
        is_last_to_close = until == quizzes.terms_of(exercise).closes_at
        return Hidden.OPEN if is_last_to_close else hidden, until
    return hidden, until


def _held(held: list[Hold], *, in_practice: bool = False) -> tuple[Hidden | None, datetime | None]:
    """Why those quizzes hide a question's answer, and until when."""
    posted = [each for each in held if each.is_posted]
    # Once its course is archived, "never" gives way to what a later quiz's instructor chose.
    if any(each.is_never and (in_practice or not each.is_archived) for each in posted):
        return Hidden.NEVER, None
    if ends := [each.closes_at for each in posted if each.is_running]:
        return Hidden.OPEN_TO_OTHERS, max(filter(None, ends)) if all(ends) else None
    return Hidden.NOT_POSTED if any(each.is_running for each in held) else None, None


def _felt_in(course_id: int, held: list[Hold]) -> list[Hold]:
    """The holds that apply in that course.

    A draft may wait for months, and a quiz in the sample course is only a trial. So neither holds
    anything back from another course.
    """
    return [h for h in held if h.course == course_id or not (h.is_draft or h.is_sample)]


def _is_kept_from_practice(exercise: Exercise) -> bool:
    if not exercise.is_listed_for_practice:
        return True
    held = _holds_on(exercise)
    return bool(
        _held(held, in_practice=True)[0]
        or _still_faulty([exercise.version], {exercise.version.question_id: held})
    )


def _still_faulty(versions: list[QuestionVersion], held: dict[int, list[Hold]]) -> list[int]:
    """The questions of those versions that ask and mark as a withdrawn one did."""
    ids = {hold.withdrawn for each in versions for hold in held[each.question_id]} - {None}
    faulty = QuestionVersion.objects.in_bulk(ids)

    def is_as(version: QuestionVersion, other: QuestionVersion) -> bool:
        # A copy may have come under another id.
        renamed = other.content.model_copy(update={"id": version.content.id})
        is_alike = questions.marks_alike(version.content, renamed)
        return is_alike and version.picture_id == other.picture_id

    return [
        each.question_id
        for each in versions
        if any(is_as(each, faulty[h.withdrawn]) for h in held[each.question_id] if h.withdrawn)
    ]


def _holds_on(exercise: Exercise) -> list[Hold]:
    if exercise.holds is None:
        prepare([exercise])
    return exercise.holds or []
