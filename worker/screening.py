"""Reading what a student's text is: an attempt, a question, a remark or a call for help."""

import logging

from classroom.models import Exercise, Submission
from classroom.queues import screenings, submissions
from classroom.studying import answer_files
from grading.intent import Intent, IntentKind, read_intent

log = logging.getLogger(__name__)


def screen(screening_id: int) -> None:
    """Read a text that has not been taken for an answer. Safe to run any number of times."""
    if screening := screenings.claim(screening_id):
        screenings.record(screening, intent_of(screening.text, screening.exercise))


def settles(answer: Submission) -> bool:
    """Deal with a claimed answer whose text is nothing to grade, and say whether it was one."""
    is_files_only = answer_files.has_nothing_to_read(answer)
    has_caption = answer.has_files and answer.text not in answer_files.NO_CAPTION
    if _is_new(answer) and (has_caption or (answer.received_id and not answer.has_files)):
        intent = intent_of(answer.last_words, answer.exercise)
        if intent.kind is IntentKind.HARM:
            if submissions.take_back(answer, intent):
                return True
        elif intent.kind is not IntentKind.ATTEMPT:
            if not answer.has_files:
                return submissions.take_back(answer, intent)
            is_files_only = True
    if is_files_only:
        submissions.record_files_only(answer)
    return is_files_only


def asks_first(answer: Submission) -> bool:
    """Hold back an answer that earned nothing, if it may be more of a story of harm."""
    return (
        _is_new(answer)
        and answer.received_id is not None
        and screenings.follows_harm(answer)
        and submissions.take_back(answer, Intent(IntentKind.REMARK, is_sure=False))
    )


def intent_of(text: str, exercise: Exercise | None) -> Intent:
    """What the text is. If that cannot be told it is an attempt, so that no answer is lost."""
    try:
        return read_intent(text, exercise.version.content if exercise else None)
    except Exception:
        log.exception("Could not tell what a message is")
        return Intent(IntentKind.ATTEMPT)


def _is_new(answer: Submission) -> bool:
    """Whether this is a student's answer on its way to a first mark."""
    is_trial = answer.exercise.kind == Exercise.Kind.TRIAL
    return answer.status == Submission.Status.WAITING and not is_trial
