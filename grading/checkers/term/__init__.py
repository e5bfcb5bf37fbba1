"""A name, a word or a short phrase, checked against its accepted wordings."""

import re

from grading.checkers.finding import GUESSES, Finding, Task
from grading.checkers.term.absent import without_term
from grading.checkers.term.answer import Answer
from grading.checkers.term.context import is_denied, judged, merit
from grading.checkers.term.guesses import among_guesses
from grading.checkers.term.hinting import hints as hints
from grading.checkers.term.languages import in_another_language, is_beyond_wordnet
from grading.checkers.term.likeness import Fit
from grading.checkers.term.search import Mention, mentions
from grading.checkers.term.shape import is_term
from grading.checkers.term.terms import term_of
from grading.key.key import Demand
from grading.language.chatter import is_shrug
from grading.language.gaps import without_sentence
from grading.language.plain_words import plain_words
from grading.language.yes_no import implied_verdict, stated_verdict, verdict_key

_MOST_WORDS = 20
_FRAME = re.compile(
    r"(?i)^(?:i (?:think|believe|guess) )?(?:(?:it['’]?s|it is|the answer is) )?(?:the )?(?=\S{3})"
)
_CASE_MATTERS = re.compile(r"\w[A-Z]|^\w\w$")


def can_read(wording: str) -> bool:
    return 0 < len(plain_words(wording)) <= _MOST_WORDS


def is_asked_for(question: str) -> bool:
    """Always False: "Name the..." may want a formula or a list, so the key's own shape decides."""
    return False


def recognises(wording: str, question: str) -> bool:
    return can_read(wording) and is_term(wording, question)


def demands(instructions: str, wording: str) -> tuple[Demand, ...]:
    return ()


def check(task: Task, answer: str) -> list[Finding | None]:
    answer = without_sentence(answer, task.question, task.points[0].text)
    said = Answer(answer, task.question)
    terms = [[term_of(text, task.question) for text in point.wordings] for point in task.points]
    found = mentions(terms, said)
    taken = {place for mention in found if mention.fit >= Fit.UNCLEAR for place in mention.places}
    is_only = task.is_whole and len(task.points) == 1
    findings: list[Finding | None] = []
    for number, point in enumerate(task.points):
        own = [mention for mention in found if mention.point == number]
        if (verdict := verdict_key(point.text)) is not None:
            findings.append(_yes_or_no(verdict, answer, task.question))
        elif own:
            findings.append(_best(own, said, taken, is_only=is_only))
        else:
            findings.append(without_term(terms[number], said, taken))
    return in_another_language(task, answer, findings) if is_beyond_wordnet(task) else findings


def normal_form(task: Task, answer: str) -> str:
    text = _FRAME.sub("", " ".join(answer.split()).rstrip(".! "))
    wordings = [text for point in task.points for text in point.wordings]
    has_case = any(_CASE_MATTERS.search(w) and verdict_key(w) is None for w in wordings)
    return text if has_case else text.casefold()


def _best(own: list[Mention], said: Answer, taken: set[int], *, is_only: bool) -> Finding | None:
    pairs = [(judged(mention, said, taken), mention) for mention in own]
    finding, mention = max(pairs, key=lambda pair: (*merit(pair[0]), pair[1].fit))
    if finding and not finding.earned and not finding.is_unsure:
        return finding
    later = (each for each in own if each.places.start > mention.places.start)
    # Only its meaning tells "oxygen, as nothing burns without oxygen" from taking the term back.
    is_taken_back = any(is_denied(each.places, said) for each in later)
    guessed = among_guesses(mention, said, taken, is_only=is_only)
    # The term is no better than its worse reading.
    return min(None if is_taken_back else finding, guessed, key=merit)


def _yes_or_no(verdict: bool, answer: str, question: str) -> Finding | None:
    said = stated_verdict(answer) or implied_verdict(answer, question)
    if said is None:
        is_empty = is_shrug(answer) or not Answer(answer, question).claims
        return Finding.missed() if is_empty else None
    if said.verdicts == {verdict}:
        return Finding.right(said.span)
    return Finding.wrong(GUESSES if len(said.verdicts) > 1 else None, said.span)
