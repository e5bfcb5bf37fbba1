"""Which hint a student is given next. An exercise keeps the ones given, so that they climb."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

import grading
from classroom.errors import Refusal
from classroom.library import questions
from classroom.marks import findings
from classroom.models import Exercise
from classroom.studying import additions, practice, visibility
from grading import hints
from grading.checkers.hint import Hint, Rung, cue, id_of
from grading.key import teaching

_MOST_AT_ONCE = 3
_MOST_LENDERS = 30


def climb(exercise: Exercise, *, is_repeated: bool = False) -> list[Hint]:
    """Give the next hint for what the latest answer lacks. Empty if they may have none.

    A mistake that `is_repeated` from another day starts above the cue. A cue that follows an
    answer comes with the teacher's cues to the other points, since one attempt may be left.
    """
    sight = visibility.of(exercise)
    if not sight.hints:
        return []
    question, wanted = exercise.version.content, _wanted(exercise)
    ladder = hints.ladder(question, wanted, is_guarded=not sight.answer)
    given = exercise.hints
    if is_repeated and not given and ladder[1].rung is Rung.GAP:
        given = [ladder[0].id]
    found = [hints.next_hint(question, ladder, given, lambda: _lenders(exercise))]
    if exercise.answers and found[0].rung is Rung.CUE and found[0].id not in given:
        theirs = {cue(p.hint) for p in question.key.points if p.hint and p.id in wanted}
        found += [each for each in ladder if each in theirs and each.id not in given]
    found = list(dict.fromkeys(found))[:_MOST_AT_ONCE]
    ids = [each.id for each in found]
    exercise.hints = [*(each for each in given if each not in ids), *ids]
    exercise.is_aided |= not exercise.answers
    exercise.save(update_fields=["hints", "is_aided"])
    return found


def try_option(exercise: Exercise, hint_id: int, option_id: int) -> tuple[str | None, str | None]:
    """The option if it is the right one, and otherwise any reply that the teacher has to it."""
    question = exercise.version.content
    is_offered = visibility.of(exercise).answer and hint_id in exercise.hints
    if not is_offered or (hint := hints.options_of(question, hint_id)) is None:
        raise Refusal(_("That hint is out of date. Ask for another."))
    if option_id == option_id_of(hint.right):
        return hint.right, None
    meant = (idea for idea in teaching.ideas(question) if option_id_of(idea.text) == option_id)
    return None, next((idea.feedback for idea in meant), None)


def option_id_of(option: str) -> int:
    """The same for an option as shown and as the teacher typed it."""
    return id_of(option[:1].lower() + option[1:].rstrip(". "))


def _wanted(exercise: Exercise) -> list[str]:
    """The ids of the points that the latest marked answer lacks, or else of them all."""
    question = exercise.version.content
    last = next((each for each in reversed(exercise.answers) if each.explanation), None)
    missed = additions.never_made(last) if last else []
    # Some methods find points of their own, which the key does not have.
    keyed = [each.id for each in missed if findings.keyed(question, each)]
    return keyed or [each.id for each in question.key.points]


def _lenders(exercise: Exercise) -> Iterator[grading.Question]:
    """Other questions of the course, on the same topic first. No quiz is holding any back."""
    others = practice.open_questions(exercise.course).exclude(id=exercise.version.question_id)
    versions = questions.latest_versions(others)
    tags = exercise.version.content.tags
    on_topic = questions.tagged(versions, tags[0]) if tags else versions.none()
    for found in on_topic, versions:
        yield from (each.content for each in found[:_MOST_LENDERS])
