"""Texts that were not taken for answers. Each is kept, and can be marked as of when it was sent."""

from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from classroom.assigning import quizzes
from classroom.errors import Refusal
from classroom.library import options
from classroom.models import Exercise, Identity, Person, Screening
from classroom.studying import additions, answering, rewrites
from grading.intent.kinds import IntentKind

Status = Screening.Status


def kept(identity: Identity) -> QuerySet[Screening]:
    """Their texts that have had a reply, and are about a question."""
    theirs = Screening.objects.filter(message__identity=identity, exercise__isnull=False)
    return theirs.filter(status__in=[Status.KEPT, Status.ASKED]).select_related("message")


def own(identity: Identity, message_id: int) -> Screening:
    if (found := kept(identity).filter(message=message_id).first()) is None:
        raise Refusal(_("That message has been marked already, or is no longer kept."))
    return found


def follows_an_answer(said: Screening, exercise: Exercise) -> bool:
    return len(exercise.answers) > said.answers_before


def goes_on(said: Screening, exercise: Exercise) -> bool:
    """Whether it is the rest of the attempt before it."""
    return follows_an_answer(said, exercise) and additions.goes_on(
        exercise, said.text, said.message.sent_at, is_unprompted=said.is_unprompted
    )


def can_be_marked(said: Screening, exercise: Exercise) -> bool:
    """Whether there is any point in offering to mark it."""
    if options.picks_none(exercise.version.content, said.text):
        return False
    return (
        not answering.why_closed(exercise, said.message.sent_at)
        or goes_on(said, exercise)
        or rewrites.is_invited(exercise)
    )


def join(said: Screening, exercise: Exercise) -> bool:
    """Make it the rest of the attempt before it, if it is, and say whether it was."""
    if not goes_on(said, exercise):
        return False
    if not said.is_unprompted:
        # The mark that they have seen may have come with a hint or the model answer.
        rewrites.check_own_words(exercise, said.text)
    return additions.go_on(exercise, said.text, said.message.sent_at, said.channel_s_id)


@transaction.atomic
def mark(said: Screening, exercise: Exercise) -> None:
    """Take it for an answer after all. The caller holds the lock on the person."""
    message = said.message
    assert message.identity is not None
    if not join(said, exercise):
        answering.submit(
            message.identity,
            exercise,
            said.text,
            message.sent_at,
            said.channel_s_id,
            adds=said.adds,
            is_last_word=_is_last_word(said, exercise),
        )
    said.delete()


def set_status(said: Screening, status: Status) -> None:
    said.status = status
    said.save(update_fields=["status"])


def left_in_doubt(moment: datetime) -> QuerySet[Screening]:
    """Those whose quiz has closed on the question whether they were answers, the latest first."""
    asked = Screening.objects.filter(status=Status.ASKED)
    return asked.filter(exercise__item__quiz__closes_at__lte=moment).order_by("-message")


def settle(said: Screening, moment: datetime) -> None:
    """Mark such a text once its author's own deadline has passed, unless they answered after it."""
    assert said.exercise is not None
    person = Person.objects.select_for_update(no_key=True).get(id=said.exercise.person_id)
    try:
        exercise = answering.own_exercise(person, said.exercise.id)
        if quizzes.terms_of(exercise).is_open_at(moment):
            return
        set_status(said, Status.KEPT)
        if not is_overtaken(said, exercise):
            # As an attempt of its own, so that it cannot lower a mark.
            said.answers_before = len(exercise.answers)
            mark(said, exercise)
    except Refusal:
        set_status(said, Status.KEPT)


def is_overtaken(said: Screening, exercise: Exercise) -> bool:
    """Whether they have given an answer since they wrote it."""
    return any(each.sent_at > said.message.sent_at for each in exercise.answers)


def _is_last_word(said: Screening, exercise: Exercise) -> bool:
    """Whether it is the one text that can still be marked once the model answer is known."""
    if is_overtaken(said, exercise):
        return False
    # Of several, it is the last that was in doubt, or else the last of all.
    texts = exercise.screenings.filter(is_held=True)
    ranked = sorted(texts, key=lambda each: (_may_be_an_answer(each), each.message_id))
    return ranked[-1:] == [said]


def _may_be_an_answer(said: Screening) -> bool:
    return not said.is_sure or said.intent.kind is IntentKind.HARM
