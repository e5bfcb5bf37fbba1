"""The buttons under a mark: what a student can do next."""

from collections.abc import Sequence

from django.utils import timezone
from django.utils.translation import gettext as _

from bot.messages.asking import ask_button
from bot.messages.parts import (
    Button,
    button,
)
from classroom.assigning import quizzes
from classroom.models import Exercise, Quiz, Submission
from classroom.studying import additions, answering, appeals, practice, progress, visibility


def next_steps(exercise: Exercise, answer: Submission | None = None) -> list[list[Button]]:
    """Rows of buttons: this question's own, then the appeal, then the way to the next."""
    own = [*_retry(exercise), *model_answer_button(exercise)]
    return [own, _dispute(exercise, answer), way_on(exercise)]


def under_mark(
    answer: Submission, options: Sequence[Sequence[Button]] = (), *, is_taught: bool = False
) -> list[Sequence[Button]]:
    """The rows under a new mark, two buttons to a row so that a phone shows each label whole.

    A hint's `options` take the place of trying again. `is_taught` says the model answer is above.
    """
    exercise = answer.exercise
    if (retry := _retry(exercise)) and answer.marks != exercise.worth and not exercise.revealed_at:
        retry.append(hint_button(exercise))
    can_add = len(retry) > 1 and answer == exercise.answers[-1] and additions.can_add_to(exercise)
    add = [button(_("Add to my answer"), "ask_for_the_rest", exercise.id)] * can_add
    model = [] if is_taught else model_answer_button(exercise)
    return [*(options or [add, retry]), _dispute(exercise, answer), [*model, *way_on(exercise)]]


def hint_button(exercise: Exercise) -> Button:
    return button(_("Hint"), "give_hint", exercise.id)


def model_answer_button(exercise: Exercise) -> list[Button]:
    if exercise.kind in Exercise.OFF_THE_RECORD or not visibility.of(exercise).answer:
        return []
    return [button(_("Show model answer"), "show_model_answer", exercise.id)]


def _retry(exercise: Exercise) -> list[Button]:
    if exercise.kind in Exercise.OFF_THE_RECORD or answering.why_closed(exercise, timezone.now()):
        return []
    return [button(_("Try again"), "ask_again", exercise.id)]


def _dispute(exercise: Exercise, answer: Submission | None) -> list[Button]:
    dispute = []
    if answer and exercise.is_self_marked and not exercise.source:
        label = _("Mark it yourself") if answer.needs_a_person else _("Change this mark")
        dispute.append(button(label, "open_answer", answer.id))
    elif answer and not appeals.why_no_appeal(answer):
        is_unseen = answer.needs_a_person or answer.has_files
        is_unsettled = is_unseen or (answer.is_in_doubt and not exercise.item)
        label = _("Ask my instructor to mark it") if is_unsettled else _("I think I was right")
        dispute.append(button(label, "appeal", answer.id))
    if answer and answer.marks != exercise.worth:
        dispute += ask_button(exercise)
    return dispute


def way_on(exercise: Exercise) -> list[Button]:
    if exercise.source:
        return way_on(exercise.source)
    if exercise.kind == Exercise.Kind.TRIAL:
        return [button(_("Back to the question"), "show_question", exercise.version.question_id)]
    if exercise.course.archived_at:
        return (
            [button(_("See my marks"), "open_quiz", exercise.item.quiz_id)] if exercise.item else []
        )
    if exercise.item is None:
        return [button(_("Next question"), "practise_on", exercise.id)]
    quiz = exercise.item.quiz
    items = list(quiz.items.filter(is_void=False).values_list("id", flat=True))
    if len(items) < 2:
        return _other_work(exercise, quiz)
    given = Submission.objects.filter(exercise__person=exercise.person_id, exercise__item__in=items)
    answered = set(given.values_list("exercise", flat=True))
    if len(answered) < len(items) and quizzes.terms_of(exercise).is_open_at(timezone.now()):
        return [button(_("Next question"), "open_quiz", quiz.id)]
    return [button(_("See my marks"), "open_quiz", quiz.id)]


def _other_work(exercise: Exercise, quiz: Quiz) -> list[Button]:
    if others := progress.due(exercise.person, but=quiz):
        return [button(_("Due ({n})").format(n=len(others)), "show_due")]
    has_practice = practice.has_questions(exercise.course)
    return [button(_("Practise"), "practise_course", exercise.course_id)] * has_practice
