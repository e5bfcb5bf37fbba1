"""An answer that is built over several messages.

A message in the same breath as the last goes on with it, and the two are one attempt. A later one
can be added to what was right in a part-marked answer, which makes a new attempt.
"""

import re
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any

from django.db import transaction
from django.db.models import Q

from classroom.assigning import quizzes
from classroom.library import options
from classroom.marks import final_marks, findings
from classroom.models import Exercise, Identity, Review, SecondReading, Submission
from classroom.models.answers import Addition
from classroom.queues import submissions
from classroom.studying import answer_files, attempts, visibility
from grading import PointResult, Status
from grading.checkers.extras import wrong_extras
from grading.key.key import Kind
from grading.key.points import MAX_TEXT_LENGTH
from grading.language import following_on
from grading.result import Span

# A breath is a pause and the time to type the message, up to a limit.
PAUSE, LONGEST_BREATH = timedelta(seconds=15), timedelta(seconds=30)
_GLANCE, _KEYSTROKE = timedelta(seconds=3), timedelta(seconds=0.25)
_MOST_ADDITIONS = 7


def is_in_the_same_breath(exercise: Exercise, text: str, sent_at: datetime) -> bool:
    if not exercise.answers:
        return False
    breath = min(PAUSE + len(text) * _KEYSTROKE, LONGEST_BREATH)
    return timedelta() <= sent_at - _last_added_to(exercise.answers[-1]) <= breath


def goes_on(exercise: Exercise, text: str, sent_at: datetime, *, is_unprompted: bool) -> bool:
    """Whether a text is the rest of the latest attempt, and not a new try in the light of its mark.

    `is_unprompted` says that it was sent before that attempt had a mark.
    """
    if not is_in_the_same_breath(exercise, text, sent_at):
        return False
    last, question = exercise.answers[-1], exercise.version.content
    if (
        not _is_unsettled(last, text, sent_at)
        or options.offered(question)
        or following_on.is_new_try(last.text, text, question.question)
    ):
        return False
    leans = following_on.leans_on(last.text, text)
    is_unprompted |= last.marks is None
    # Once a mark has named what is missing, only practice may still finish its sentence.
    is_told = exercise.revealed_at or visibility.of(exercise).missed_points
    if is_told and not is_unprompted and (exercise.item or not leans):
        return False
    if not _has_parts(exercise):
        # One value is wanted, so anything but the end of the same one is a second guess.
        if question.key.kind is Kind.NUMBER and following_on.is_its_unit(last.text, text):
            return True
        is_on_its_way = is_unprompted or (not last.additions and _is_near(last))
        return is_on_its_way and following_on.is_its_result(last.text, text)
    if is_unprompted:
        return True
    # Guesses end at the first that earns nothing. A sentence may need one more breath to earn.
    is_carried_on = leans or _was_under_way(exercise, text, sent_at)
    forgiven = is_carried_on and question.key.kind is Kind.PROSE
    return _misses(last) <= forgiven and not _wrong_spans(last)


@transaction.atomic
def go_on(exercise: Exercise, text: str, sent_at: datetime, message_id: str) -> bool:
    """Put a text at the end of the latest attempt, and have the whole marked in its place.

    False if an instructor has marked it meanwhile. The caller holds the lock on the person.
    """
    final_marks.lock([exercise.version.question_id])
    last = exercise.submissions.select_for_update(no_key=True).get(id=exercise.answers[-1].id)
    if last.source in Submission.BY_A_PERSON:
        return False
    last.text, addition = _joined(last.text, last.marks, text, sent_at, message_id)
    last.additions = [*(last.additions or []), addition]
    # Each of its messages has been read by now.
    last.received = None
    last.save(update_fields=["text", "additions", "received"])
    SecondReading.objects.filter(submission=last).delete()
    final_marks.withdraw(last)
    submissions.start_again(last)
    exercise.answers[-1] = last
    return True


def can_add_to(exercise: Exercise) -> bool:
    """Whether the latest answer has made a point, and the question wants more."""
    last = exercise.answers[-1] if exercise.answers else None
    if not last or last.has_files or not 0 < (last.marks or 0) < exercise.worth:
        return False
    if last.is_in_doubt and last.grade and last.grade.result.replies:
        # What it earned may rest on a known wrong idea, which would spoil whatever followed.
        return False
    points = grade.points if (grade := last.explanation) else ()
    return any(each.is_made for each in points) and not exercise.version.content.key.choices


def kept(exercise: Exercise) -> str:
    """What an addition is marked with: the latest answer, less any words that were wrong."""
    last = exercise.answers[-1]
    if not (wrong := _wrong_spans(last)):
        return last.text
    cuts = [(0, 0), *wrong, (len(last.text), 0)]
    pieces = (last.text[end:start] for (_, end), (start, _) in pairwise(cuts))
    tidy = (
        re.sub(r"^[\s,;.]+|(?:[\s,;]|\b(?:and|but|or)$)+$", "", each.strip()) for each in pieces
    )
    return "\n".join(filter(None, tidy))


def looks_like_the_rest(exercise: Exercise, text: str) -> bool:
    """Whether a text seems meant to go with a part-marked answer, and not to take its place."""
    question = exercise.version.content.question
    return can_add_to(exercise) and not following_on.is_new_try(
        exercise.answers[-1].text, text, question
    )


def as_next_attempt(
    exercise: Exercise, text: str, sent_at: datetime, message_id: str, *, adds: bool | None
) -> dict[str, Any]:
    """The fields of a new answer that hold its words: those alone, or after what is kept."""
    if adds is None:
        # A trial tests a whole answer, and after a model answer they are asked for one.
        is_whole = exercise.kind == Exercise.Kind.TRIAL or exercise.revealed_at
        adds = not is_whole and looks_like_the_rest(exercise, text)
    if not adds or not can_add_to(exercise) or answer_files.come_with(message_id):
        return {"text": text, "message_id": message_id}
    whole, addition = _joined(kept(exercise), exercise.answers[-1].marks, text, sent_at, message_id)
    return {"text": whole, "additions": [addition]}


def left_out(answer: Submission) -> dict[str, str]:
    """By point, the words of an earlier attempt that earned what this one misses."""
    exercise, grade = answer.exercise, answer.explanation
    if grade is None or answer.marks == exercise.worth or exercise.kind == Exercise.Kind.TRIAL:
        return {}
    missed = {(p.id, p.text) for p in grade.points if p.status is Status.MISSED and not p.reason}
    return {
        point.id: " … ".join(earlier.text[start:end] for start, end in point.evidence)
        for earlier in exercise.answers
        if earlier.id < answer.id and earlier.marks and not earlier.is_in_doubt
        if not exercise.version.content.key.choices and (before := earlier.explanation)
        for point in before.points
        if point.is_made and (point.id, point.text) in missed
    }


def never_made(answer: Submission) -> list[PointResult]:
    """What it lacks, less what an earlier attempt had."""
    if (grade := answer.explanation) is None:
        return []
    with_earlier = findings.as_if_made(grade, left_out(answer))
    return findings.still_wanted(answer.exercise.version.content, with_earlier)


def _joined(
    before: str, marks: float | None, text: str, sent_at: datetime, message_id: str
) -> tuple[str, Addition]:
    opening = before + following_on.joint(before, text)
    return opening + text, Addition(
        start=len(opening), message_id=message_id, at=sent_at.isoformat(), marks_before=marks or 0
    )


def with_edit(identity: Identity, message_id: str, text: str) -> tuple[Submission, str] | None:
    """The latest answer that holds a message, and its text with that message reworded."""
    holding = Q(message_id=message_id) | Q(additions__isnull=False)
    for answer in identity.submissions.filter(holding).order_by("-id") if message_id else ():
        added = answer.additions or []
        ids = [answer.message_id, *(each["message_id"] for each in added)]
        if message_id in ids:
            # One character parts each message from the next.
            starts = [0, *(each["start"] for each in added), len(answer.text) + 1]
            place = ids.index(message_id)
            return answer, answer.text[: starts[place]] + text + answer.text[
                starts[place + 1] - 1 :
            ]
    return None


def _is_unsettled(last: Submission, text: str, sent_at: datetime) -> bool:
    """Whether an attempt can still grow: it has room and time, and no person has judged it."""
    exercise = last.exercise
    is_open = not exercise.item or (
        quizzes.terms_of(exercise).is_open_at(sent_at) and not exercise.item.is_void
    )
    return (
        is_open
        and visibility.of(exercise).question
        and not (exercise.course.archived_at or attempts.has_full_marks(exercise))
        and not (last.has_files or last.set_aside or last.had_it is not None)
        and last.status in (Submission.Status.GRADED, Submission.Status.REGRADING)
        and last.source not in Submission.BY_A_PERSON
        and len(last.additions or []) < _MOST_ADDITIONS
        and len(last.text) + len(text) < MAX_TEXT_LENGTH
        and not last.reviews.filter(reason=Review.Reason.APPEAL).exists()
    )


def _last_added_to(answer: Submission) -> datetime:
    added = answer.additions
    return datetime.fromisoformat(added[-1]["at"]) if added else answer.sent_at


def _was_under_way(exercise: Exercise, text: str, sent_at: datetime) -> bool:
    """Whether a quiz wants several points, and this came too soon to be typed after the mark."""
    wants_several = exercise.worth > 1 and len(exercise.version.content.key.points) > 1
    gap = sent_at - _last_added_to(exercise.answers[-1])
    return bool(exercise.item) and wants_several and gap <= _GLANCE + len(text) * _KEYSTROKE


def _has_parts(exercise: Exercise) -> bool:
    key = exercise.version.content.key
    several_terms = key.kind is Kind.TERM and len(key.points) > 1
    return several_terms or key.kind in (Kind.PROSE, Kind.LIST, Kind.OPEN)


def _is_near(answer: Submission) -> bool:
    """Whether it earned something, or the checker saw what it was getting at."""
    points = grade.points if (grade := answer.explanation) else ()
    return any(each.is_made or each.reason for each in points)


def _misses(answer: Submission) -> int:
    """How many of its messages earned nothing more."""
    marks = [0, *(each["marks_before"] for each in answer.additions or []), answer.marks or 0]
    return sum(after <= before for before, after in pairwise(marks))


def _wrong_spans(answer: Submission) -> list[Span]:
    """The words that counted against an answer or could cancel a later item, in order."""
    if (grade := answer.explanation) is None:
        return []
    question = answer.exercise.version.content
    right = [span for p in grade.points if p.status is Status.MATCHED for span in p.evidence]
    wrong = [span for p in grade.points if p.status is Status.CONTRADICTED for span in p.evidence]
    wrong += [span for idea in grade.wrong for span in idea.evidence]
    if question.key.kind is Kind.LIST:
        wrong += wrong_extras(answer.text, right, question.question)
    return sorted({(a, b) for a, b in wrong if not any(a < d and c < b for c, d in right)})
