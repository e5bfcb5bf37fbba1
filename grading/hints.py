"""Hints that climb: a cue to a missing point, then a gap in it, then a choice among options.

Each kind of key makes its own. A guarded question is one whose answer the student may not see yet.
It gets no options, and no hint that holds an answer or fills another hint's gap.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from grading.checkers.finding import Task
from grading.checkers.hint import Hint, Need, Rung, asks_for_examples, cue, holds
from grading.checkers.kinds import CHECKERS
from grading.checkers.prose import hinting as prose
from grading.checkers.tasks import tasks_for
from grading.key import teaching
from grading.key.key import KeyPoint, Scheme
from grading.language.kinship import bases, may_mean
from grading.question import Question

# True of any question. They make up the number where there are too few hints to take turns.
_ADVICE = (
    cue("Read the question again slowly. What exactly does it ask you to give?"),
    cue("Write down what you do know about this, however little, and build on that."),
)
_MOST_RIVALS = 3
_FEWEST_HINTS = 3
_MOST_POINTS = 30
_LONGEST_OPTION = 200


def ladder(question: Question, wanted: Sequence[str], *, is_guarded: bool) -> list[Hint]:
    """Every hint for the points with those ids, in the order to give them."""
    by_point = _by_point(question, is_guarded)
    climbs: list[Hint] = []
    spare: list[Hint] = []
    whole = [cue(question.hint)] if question.hint else []
    for own, made in (by_point[id] for id in wanted if id in by_point):
        # The question's hint can serve only one point.
        first = own or [each for each in whole if each not in climbs]
        cues = [*first, *(each for each in made if each.rung is Rung.CUE)]
        climbs += [*cues[:1], *(each for each in made if each.rung is not Rung.CUE)]
        spare += cues[1:]
    found = [*climbs, *whole, *spare]
    if is_guarded:
        found = [each for each in found if not teaching.gives_away(question, each.text)]
    found = list({each.id: each for each in found}.values())
    sure = sum(each.rung is not Rung.OPTIONS for each in found)
    return [*found, *_ADVICE[: max(_FEWEST_HINTS - sure, 0)]]


def next_hint(
    question: Question,
    hints: Sequence[Hint],
    given: Sequence[int],
    others: Callable[[], Iterable[Question]] = tuple,
) -> Hint:
    """The first of the hints that is not among the ids `given`, or else the one given longest ago.

    `others` has questions whose answers may be shown. It is called only if wrong options run short.
    """
    order = sorted(hints, key=lambda each: given.index(each.id) if each.id in given else -1)
    ready = (with_rivals(question, each, others) for each in order)
    return next(each for each in ready if each.rivals or each.rung is not Rung.OPTIONS)


def with_ids(question: Question, ids: Collection[int]) -> list[Hint]:
    """The hints that have those ids, as they were before their wrong options were chosen."""
    found = [cue(question.hint)] if question.hint else []
    for is_guarded in False, True:
        found += (h for own, made in _by_point(question, is_guarded).values() for h in own + made)
    return list({each.id: each for each in found if each.id in ids}.values())


@lru_cache(maxsize=256)
def _by_point(question: Question, is_guarded: bool) -> dict[str, tuple[list[Hint], list[Hint]]]:
    """By each point's id, the teacher's hint for it and those that its kind makes."""
    points = [(scheme, point) for scheme in question.key.schemes for point in scheme.points]
    points = points[:_MOST_POINTS]
    made = {p.id: list(_made(question, scheme, p, is_guarded)) for scheme, p in points}
    if is_guarded:
        hidden = {word for hints in made.values() for each in hints for word in each.hides}
        hidden = {word for word in hidden if not holds(question.question, word)}
        made = {
            id: [
                each
                for each in hints
                if each.rung is not Rung.OPTIONS and not any(holds(each.text, w) for w in hidden)
            ]
            for id, hints in made.items()
        }
    return {p.id: ([cue(p.hint)] if p.hint else [], made[p.id]) for _scheme, p in points}


def _made(question: Question, scheme: Scheme, point: KeyPoint, is_guarded: bool) -> Iterator[Hint]:
    task = tasks_for(question, scheme).get(point.kind) or Task(question.question, scheme.points)
    wrong = tuple(idea.text for idea in teaching.showable(question))
    explanation = "" if is_guarded else question.explanation or ""
    need = Need(task, point, is_guarded, wrong, explanation)
    return CHECKERS[point.kind].hints(need) if point.kind in CHECKERS else prose.hints(need)


def _wordings(question: Question) -> list[str]:
    points = (point for scheme in question.key.schemes for point in scheme.points)
    return [*question.key.models, *(wording for point in points for wording in point.wordings)]


def with_rivals(question: Question, hint: Hint, others: Callable[[], Iterable[Question]]) -> Hint:
    """The hint with a few wrong options, written as the right one is, of which none is right."""
    if hint.rung is not Rung.OPTIONS:
        return hint
    right, wordings = hint.right.rstrip(". "), _wordings(question)
    # A word from elsewhere in its own sentence is wrong in its place.
    accepted = [each for each in wordings if not holds(each, right)]

    def usable(rivals: Iterable[str]) -> Iterator[str]:
        for rival in (each.rstrip(". ") for each in rivals):
            if hint.is_name and _is_accepted(rival.lower(), right.lower(), accepted):
                continue
            if rival != right and rival not in wordings and len(rival) <= _LONGEST_OPTION:
                yield _cased_as(right, rival)

    rivals = list(dict.fromkeys(usable(hint.rivals)))
    if hint.is_name and len(rivals) < 2 and not asks_for_examples(question.question):
        rivals = list(
            dict.fromkeys([*rivals, *islice(usable(_lent(hint, others())), _MOST_RIVALS)])
        )
    return replace(hint, rivals=tuple(rivals[:_MOST_RIVALS]))


def _lent(hint: Hint, others: Iterable[Question]) -> Iterator[str]:
    """Other questions' right options that could pass for this one's."""
    for question in others:
        by_point = _by_point(question, False)
        for _own, made in (by_point[each.id] for each in question.key.points[:_MOST_POINTS]):
            alike = (each.right for each in made if each.is_name)
            yield from (each for each in alike if each.istitle() == hint.right.istitle())


def _is_accepted(rival: str, right: str, wordings: list[str]) -> bool:
    is_same = bool(bases(rival) & bases(right)) or may_mean(right, rival)
    return is_same or any(holds(each, rival) or holds(rival, each) for each in wordings)


def _cased_as(right: str, rival: str) -> str:
    """So that a capital does not single the right option out. A formula keeps its own."""
    if not (right[:1].isupper() and right[1:2].islower() and rival[:1].islower()):
        return rival
    return rival.title() if right.istitle() else rival[0].upper() + rival[1:]
