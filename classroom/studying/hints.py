"""Which hint a student is given next. An exercise keeps the ones given, so that they climb."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

import grading
from classroom.errors import Refusal
from classroom.library import questions
from classroom.marks import findings
from classroom.models import Exercise
from classroom.studying import additions, attempts, practice, visibility
from grading import hints
from grading.checkers.choice import letter
from grading.checkers.hint import Hint, Rung, cue, id_of
from grading.copying import is_only
from grading.key import teaching
from grading.key.key import Kind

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
    if not attempts.left(exercise):
        # A gap that they cannot fill is a dead end. What their teacher wrote may still teach.
        written = {question.hint, *(each.hint for each in question.key.points)}
        found = [each for each in found if each.text in written]
    found = list(dict.fromkeys(found))[:_MOST_AT_ONCE]
    ids = [each.id for each in found]
    exercise.hints = [*(each for each in given if each not in ids), *ids]
    exercise.is_aided |= not exercise.answers
    exercise.save(update_fields=["hints", "is_aided"])
    return found


def try_option(exercise: Exercise, hint_id: int, option_id: int) -> tuple[bool, str]:
    """Whether it is the right one of a hint's options, and what to tell them."""
    question = exercise.version.content
    given = hints.with_ids(question, exercise.hints)
    right = next((each.right for each in given if each.id == hint_id), "")
    if not (right and visibility.of(exercise).answer):
        raise Refusal(_("That hint is out of date. Ask for another."))
    if option_id == option_id_of(right):
        return True, _("Yes: “{option}”. Now type your whole answer.").format(option=right)
    meant = (i.feedback for i in teaching.showable(question) if option_id_of(i.text) == option_id)
    said = [_("Not that one."), next(meant, None), _("Try another above.")]
    return False, " ".join(filter(None, said))


def check_is_an_answer(exercise: Exercise, text: str) -> None:
    """Refuse, at no cost, a text that only hands a hint back or picks one of its options."""
    if not exercise.hints:
        return
    question, free = exercise.version.content, _("That used no attempt.")
    given = {each.id: each for each in hints.with_ids(question, exercise.hints)}
    last = given.get(exercise.hints[-1])
    if last and (option := _typed_option(exercise, last, text)):
        is_right, said = try_option(exercise, last.id, option_id_of(option))
        raise Refusal(f"{'✓' if is_right else '✗'} {said} {free}")
    # Any other kind is checked exactly, so a hint's words earn only what they should.
    if question.key.kind is Kind.PROSE and is_only(text, (each.text for each in given.values())):
        notice = _("That is only the hint. Fill in what is missing, or use your own words.")
        raise Refusal(f"{notice} {free}")


def option_id_of(option: str) -> int:
    """The same for an option as shown and as the teacher typed it."""
    return id_of(option[:1].lower() + option[1:].rstrip(". "))


def _typed_option(exercise: Exercise, hint: Hint, text: str) -> str | None:
    """The option that a text picks by letter or words. The right one in full is an answer."""
    if not hint.right or exercise.revealed_at or not visibility.of(exercise).answer:
        return None
    hint = hints.with_rivals(exercise.version.content, hint, lambda: _lenders(exercise))
    for place, option in enumerate(hint.options):
        if hint.is_lettered and re.fullmatch(rf"(?i)\W*{letter(place)}\W*", text):
            return option
        is_in_words = option_id_of(option) == option_id_of(text.strip())
        if is_in_words and (hint.is_part or option != hint.right):
            return option
    return None


def _wanted(exercise: Exercise) -> list[str]:
    """The ids of the points that the latest marked answer lacks, or else of them all."""
    question = exercise.version.content
    last = next((each for each in reversed(exercise.answers) if each.explanation), None)
    missed = additions.never_made(last) if last else []
    # Some methods find points of their own, which the key does not have.
    keyed = [each.id for each in missed if findings.keyed(question, each)]
    return keyed or [each.id for each in question.key.points]


def _lenders(exercise: Exercise) -> Iterator[grading.Question]:
    """Other questions of the course, on its topic if it has one. No quiz is holding any back."""
    others = practice.open_questions(exercise.course).exclude(id=exercise.version.question_id)
    versions = questions.latest_versions(others)
    tags = exercise.version.content.tags
    on_topic = questions.tagged(versions, tags[0]) if tags else versions
    return (each.content for each in on_topic[:_MOST_LENDERS])
