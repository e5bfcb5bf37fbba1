"""Change what a question teaches: its points' hints, and its replies to wrong ideas.

Each function that makes a question raises InputError, with a message fit for the teacher.
"""

import re
from collections.abc import Collection, Sequence
from itertools import count

from grading.checkers.choice import letter, picked, typed_pick
from grading.errors import InputError
from grading.key.editing import revised
from grading.key.key import KeyPoint, Kind
from grading.key.points import Point, Reply, WrongIdea
from grading.language.normal_form import normal_form
from grading.language.numbers import quantities
from grading.learning.sameness import same_answer
from grading.question import Question

# An answer is read against them all at once.
MAX_IDEAS = 30
MAX_WORDINGS = 8
# How the id of an idea begins if it is in students' words. The id goes wherever the idea does.
FROM_ANSWERS = "from-answers"

Idea = WrongIdea | Reply


def hintable(question: Question) -> tuple[KeyPoint, ...]:
    """The points that take a hint each. For a lone point the question's own hint serves."""
    points = question.key.points
    return points if len(points) > 1 or points[0].hint else ()


def with_point_hint(question: Question, text: str, hint: str) -> Question:
    """The question with this hint for the point that has this text. Empty removes it."""
    point = next((each for each in question.key.points if each.text == text), None)
    if point is None:
        raise InputError(f"The key no longer has the point “{text[:100]}”.")
    hints = [each for each in question.hints if not each.is_for(point)]
    if own := _listed_as(question, point):
        points = [dict(each) | ({"hint": hint} if each == own else {}) for each in question.points]
        return revised(question, points=points, hints=hints)
    return revised(question, hints=[*hints, *([{"point": text, "hint": hint}] if hint else [])])


def typed_points(question: Question) -> list[KeyPoint]:
    """The points whose hints are in `hints`, since they were read from a typed key."""
    return [point for point in hintable(question) if not _listed_as(question, point)]


def ideas(question: Question) -> list[Idea]:
    """Every known wrong idea, whether or not it can bear on a mark."""
    return [*question.wrong, *question.replies]


def showable(question: Question) -> list[Idea]:
    """The wrong ideas whose words a student may be shown: those that no student wrote."""
    return [idea for idea in ideas(question) if not idea.id.startswith(FROM_ANSWERS)]


def gives_away(question: Question, text: str, made: Collection[str] = ()) -> bool:
    """Whether a hint or reply states any of the key, but for the points with the ids in `made`."""
    key, asked = question.key, question.question
    known = {point.text for point in key.points if point.id in made}
    points = [p for scheme in key.schemes for p in scheme.points if p.text not in known]
    # A word that the question has is no secret, unless it is one of several that it offers.
    public = "" if key.choices or " or " in asked else asked
    wordings = [*key.models, *(wording for point in points for wording in point.wordings)]
    if any(_quotes(text, each) and not _quotes(public, each) for each in wordings):
        return True
    letters = (letter(key.choices.index(p.text)) for p in points if p.text in key.choices)
    if any(re.search(rf"\b(?i:is|it['’]s|answer|option):? \(?{each}\b", text) for each in letters):
        return True
    numbers = (quantities(p.text) for p in points if p.kind is Kind.NUMBER and not p.is_step)
    results = {each[-1].value for each in numbers if each} - {n.value for n in quantities(public)}
    in_figures = (n for n in quantities(text) if not text[n.numeral[0]].isalpha())
    return any(number.value in results for number in in_figures)


def idea_with(question: Question, id: str) -> Idea:
    if found := next((each for each in ideas(question) if each.id == id), None):
        return found
    raise InputError("The question no longer has that wrong idea.")


def idea_worded(question: Question, wordings: Sequence[str]) -> Idea | None:
    """The wrong idea that is the same answer as one of these."""
    wanted = {same_answer(question, text) for text in wordings}
    alike = (
        idea
        for idea in ideas(question)
        if any(same_answer(question, text) in wanted for text in idea.wordings)
    )
    return next(alike, None)


def with_reply(
    question: Question, wordings: Sequence[str], reply: str, id: str = "", *, prefix: str = "reply"
) -> Question:
    """The question with this reply to a wrong idea: that with the id or these words, or a new one.

    It changes no mark, so an idea that counts in marking gains no wording.
    `prefix` begins a new one's id.
    """
    known = idea_with(question, id) if id else idea_worded(question, wordings)
    if isinstance(known, WrongIdea):
        return _with(question, known, feedback=reply)
    if not reply:
        raise InputError("That wrong idea needs a reply. To drop it, remove the idea.")
    if known:
        together = [*known.wordings, *wordings] if wordings else None
        return _with(question, known, together, feedback=reply)
    if len(ideas(question)) >= MAX_IDEAS:
        raise InputError(f"A question can have {MAX_IDEAS} wrong ideas. Remove one first.")
    taken = {each.id for each in (*question.points, *ideas(question))}
    free = next(name for n in count(1) if (name := f"{prefix}-{n}") not in taken)
    new = {"id": free, "feedback": reply} | _worded(question, wordings)
    return revised(question, replies=[*question.replies, new])


def reworded(question: Question, id: str, wordings: Sequence[str]) -> Question:
    return _with(question, idea_with(question, id), wordings)


def without(question: Question, id: str) -> Question:
    wrong, replies = (
        [i for i in each if i.id != id] for each in (question.wrong, question.replies)
    )
    return revised(question, wrong=wrong, replies=replies)


def checked_wordings(question: Question, wordings: Sequence[str]) -> list[str]:
    """Each different wrong answer once, with an option in its own words, as its letter may move."""
    right = {same_answer(question, text) for text in question.key.models}
    different: dict[str, str] = {}
    for text in filter(None, map(str.strip, wordings)):
        if same_answer(question, text) in right:
            raise InputError(f"“{text[:100]}” is a right answer, by the key.")
        different.setdefault(same_answer(question, text), _spelt_out(question, text))
    if not different:
        raise InputError("Give the wrong answer, as a student would write it.")
    return list(different.values())[:MAX_WORDINGS]


def _quotes(text: str, wording: str) -> bool:
    whole, part = (" ".join(normal_form(each)) for each in (text, wording))
    return bool(part) and f" {part} " in f" {whole} "


def _listed_as(question: Question, point: KeyPoint) -> Point | None:
    """The point's entry in `points`. Beside a typed scheme, an entry names it by its words."""
    name = "text" if question.scheme else "id"
    return next((p for p in question.points if getattr(p, name) == getattr(point, name)), None)


def _spelt_out(question: Question, text: str) -> str:
    options = question.key.choices
    if not options:
        return text
    if not (places := picked(options, text)):
        raise InputError(f"“{text[:100]}” names none of the options.")
    return options[places[0]] if len(places) == 1 else typed_pick(options, places)


def _worded(question: Question, wordings: Sequence[str]) -> dict[str, object]:
    text, *also = checked_wordings(question, wordings)
    return {"text": text, "also": also}


def _with(
    question: Question, idea: Idea, wordings: Sequence[str] | None = None, **fields: object
) -> Question:
    changed = dict(idea) | fields | ({} if wordings is None else _worded(question, wordings))
    name = "wrong" if isinstance(idea, WrongIdea) else "replies"
    listed = [changed if each == idea else each for each in getattr(question, name)]
    return revised(question, **{name: listed})
