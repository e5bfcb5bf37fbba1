"""Multiple choice, and true or false. Each point's text is the words of a right option."""

import re
from dataclasses import replace

from grading.checkers.choice.hinting import hints as hints
from grading.checkers.choice.options import letter as letter
from grading.checkers.choice.picking import Picks, picks_in
from grading.checkers.choice.picking import picked as picked
from grading.checkers.choice.picking import typed_pick as typed_pick
from grading.checkers.extras import surplus
from grading.checkers.finding import Finding, Task
from grading.key.key import Demand, KeyPoint
from grading.language.plain_words import forms_of, plain_words
from grading.language.yes_no import implied_verdict, verdict_key

ONE_ONLY = "That picks more than one option. Choose one."
UNDECIDED = "That does not settle on an answer. Say which options you pick."
CANCELLED = "A wrong pick cancels a right one."
NOT_THAT = "That is not the right option."
_WORDS_OF_A_NAME = 2
_SAYS_HOW_MANY = re.compile(
    r"(?i)\b(?:tick|select|choose|pick|shade|circle|which)(?: the| \(.\))?"
    r" (?:two|three|four|[2-4])\b"
)


def can_read(wording: str) -> bool:
    return True


def is_asked_for(question: str) -> bool:
    """Always False: the key reader knows a choice by finding its options."""
    return False


def recognises(wording: str, question: str) -> bool:
    return False


def demands(instructions: str, wording: str) -> tuple[Demand, ...]:
    return ()


def check(task: Task, answer: str) -> list[Finding]:
    picks = _picks(task, answer)
    right = [_places(task, point) for point in task.points]
    every_right = set().union(*right)
    if not picks.spans:
        return [Finding.missed(_how_to_answer(task)) for _ in right]
    evidence = sorted(set(picks.spans.values()))
    wrong = picks.spans.keys() - every_right
    is_single = (task.needed or len(right)) == 1
    if wrong and len(picks.spans) > 1 and (is_single or picks.is_hedged):
        return [Finding.wrong(ONE_ONLY if is_single else UNDECIDED, *evidence) for _ in right]
    if len(right) == 1 and wrong:
        findings = [Finding.wrong(NOT_THAT, *evidence)]
    else:
        findings = _after_cancelling(right, picks, _cancelled(task, len(picks.spans), len(wrong)))
    if picks.other_reading is not None and (picks.other_reading in every_right or not wrong):
        return [replace(finding, is_unsure=True) for finding in findings]
    return findings if wrong else _allowing_for_loose_words(findings, picks, task)


def normal_form(task: Task, answer: str) -> str:
    picks = _picks(task, answer)
    if picks.spans and picks == Picks(picks.spans):
        return f"picks {','.join(letter(place) for place in sorted(picks.spans))}"
    return f"says {' '.join(answer.split())}"


def _picks(task: Task, answer: str) -> Picks:
    picks = picks_in(task.choices, answer)
    places = {verdict_key(choice): place for place, choice in enumerate(task.choices)}
    # "It isn't" answers a yes or no question. A true or false statement typed back is only copied.
    if not picks.spans and {True, False} <= places.keys():
        said = implied_verdict(answer, task.question)
        if said and " ".join(answer.lower().split()).strip(".") not in task.question.lower():
            return Picks({places[verdict]: said.span for verdict in said.verdicts})
    asked = {form.removesuffix("s") for form in forms_of(plain_words(task.question))}
    loose = tuple(form for form in picks.loose_words if form.removesuffix("s") not in asked)
    return replace(picks, loose_words=loose)


def _places(task: Task, point: KeyPoint) -> set[int]:
    return {place for place, choice in enumerate(task.choices) if choice in point.wordings}


def _cancelled(task: Task, picked: int, wrong: int) -> int:
    # With more right options than wrong ones, cancelling alone would reward picking them all.
    if wrong and picked == len(task.choices):
        return picked
    if _SAYS_HOW_MANY.search(task.question):
        return surplus(picked - wrong, wrong, task.needed or len(task.points))
    return wrong


def _after_cancelling(right: list[set[int]], picks: Picks, cancelled: int) -> list[Finding]:
    findings = []
    for places in reversed(right):
        spans = [picks.spans[place] for place in sorted(places & picks.spans.keys())]
        if not spans:
            findings.append(Finding.missed())
        elif cancelled:
            findings.append(Finding.missed(CANCELLED))
            cancelled -= 1
        else:
            findings.append(Finding.right(*spans))
    return findings[::-1]


def _allowing_for_loose_words(findings: list[Finding], picks: Picks, task: Task) -> list[Finding]:
    """Makes the findings unsure where the answer has other words beside the option.

    With only a few, as in "sea lion" for "lion", it may name another thing, so it earns nothing.
    """
    if not picks.loose_words or not task.is_whole:
        return findings
    if len(picks.loose_words) < _WORDS_OF_A_NAME:
        findings = [Finding.missed(_how_to_answer(task)) for _ in findings]
    return [replace(finding, is_unsure=True) for finding in findings]


def _how_to_answer(task: Task) -> str:
    if all(verdict_key(choice) is not None for choice in task.choices):
        return f"Answer {' or '.join(choice.lower() for choice in task.choices)}."
    return f"Answer with an option's letter, from A to {letter(len(task.choices) - 1)}."
