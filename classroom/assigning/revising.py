"""Changing a quiz that has not opened: a scheduled one, or a draft."""

from django.db import transaction
from django.utils.translation import gettext as _

from classroom.assigning import plans, posting, quizzes
from classroom.assigning.plans import Plan
from classroom.errors import Refusal
from classroom.models import Person, Quiz


@transaction.atomic
def revise(person: Person, quiz_id: int, seen: int, plan: Plan) -> list[Quiz]:
    """Make the quiz what the plan says. Other classes in the plan each get a quiz of their own."""
    quiz = quizzes.to_change(person, quiz_id)
    require_unopened(quiz)
    if quiz.revision != seen and plans.of(quiz).but(is_draft=quiz.is_draft) == plan:
        return [quiz]
    quizzes.advance(quiz, seen)
    quiz.live_counts.update(is_stale=True)
    return posting.post(person, plan, over=quiz)


@transaction.atomic
def call_off(person: Person, quiz_id: int, seen: int) -> None:
    """Delete a quiz that has not opened. Its questions stay in the library."""
    quiz = quizzes.to_change(person, quiz_id)
    if quiz.posted_at:
        raise Refusal(_("It has been posted already. You can close it instead."))
    quizzes.advance(quiz, seen)
    quiz.delete()


def require_unopened(quiz: Quiz) -> None:
    if quiz.posted_at:
        raise Refusal(
            _("It has opened, so it cannot be edited. You can move its deadline, or close it.")
        )
