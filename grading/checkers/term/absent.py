"""What to make of an answer that does not hold the term."""

from collections.abc import Sequence

from grading.checkers.finding import Finding
from grading.checkers.term.answer import Answer
from grading.checkers.term.asking import wants_example, wants_name
from grading.checkers.term.context import ANOTHER_TERM, doubted, is_denied
from grading.checkers.term.likeness import Fit, fit
from grading.checkers.term.neighbours import LACKING
from grading.checkers.term.terms import Term, initials, words_asked
from grading.language import kinship
from grading.language.chatter import DENIALS
from grading.language.numerals import numeral
from grading.language.stopwords import word_set

INCOMPLETE = "That is only part of it. Be more exact."

_WORDS_OF_A_NAME = 3
_MOST_RUNS = 60
# Small words that can be a whole answer: "it goes up".
_TELLING = word_set("up down more less most least same before after above below off out none all")


def without_term(terms: Sequence[Term], answer: Answer, taken: set[int]) -> Finding | None:
    """The finding for an answer that lacks the term, or None if it may still mean the same."""
    telling = {place for place, form in enumerate(answer.forms) if form in _TELLING}
    runs = answer.runs((answer.claims | telling) - taken)[:_MOST_RUNS]
    if not runs:
        is_reworded = not DENIALS.isdisjoint(answer.forms) and answer.content - taken
        return None if is_reworded and not terms[0].is_name else Finding.missed()
    spelt_out = initials(answer.text)
    if len(spelt_out) > 2 and any(term.text == spelt_out for term in terms):
        return doubted(Finding.missed())  # Other words can have the same initials.
    findings = [_against(term, answer, runs) for term in terms]
    if None in findings:
        return None
    return max(filter(None, findings), key=lambda finding: bool(finding.reason))


def may_mean(term: Term, answer: Answer, run: range) -> bool:
    """Whether these words could be another way to say the term."""
    phrase, forms = answer.phrase(run), answer.forms[run.start : run.stop]
    if len(phrase) <= 2 and phrase not in _TELLING:  # a symbol, which the model cannot read
        return False
    if kinship.may_mean(term.text, phrase) and phrase not in term.text.split():
        return True
    if term.is_proper or (len(run) > 1 and kinship.is_known(phrase) and len(term.own) > 1):
        return False
    reworded = [word for word in term.own if not any(_has(word, form) for form in forms)]
    return bool(reworded) and all(
        any(kinship.may_mean(word, form) for form in forms) for word in reworded
    )


def _against(term: Term, answer: Answer, runs: list[range]) -> Finding | None:
    forms = [answer.forms[place] for run in runs for place in run]
    lacking = [word for word in term.own if not any(_has(word, form) for form in forms)]
    added = [form for form in forms if not any(_has(word, form) for word in term.own)]
    is_short = len(forms) <= _WORDS_OF_A_NAME
    if not lacking and len(term.own) > 1:
        is_code = all(part.is_strict for part in term.patterns[0])
        return Finding.missed() if is_code or (term.is_proper and is_short) else None
    if any(may_mean(term, answer, run) for run in runs):
        return None
    if is_short and _is_another_example(term, answer.phrase(runs[0]), answer.question):
        return doubted(Finding.missed())
    for run in runs:
        if _is_another(term, lacking, answer, run) and not is_denied(run, answer):
            return Finding.wrong(
                ANOTHER_TERM if len(lacking) < len(term.own) else None, answer.span(run)
            )
    if not added and not LACKING.isdisjoint(lacking):  # "iron" for "lack of iron"
        return doubted(Finding.missed(INCOMPLETE))
    if not term.is_name:
        return None
    if not added:
        is_fixed = term.is_proper or kinship.is_known(term.text) or wants_name(answer.question)
        is_fixed = is_fixed or any(map(numeral, term.own))
        return Finding.missed(INCOMPLETE) if is_fixed else None
    is_settled = is_short or term.is_proper or wants_name(answer.question)
    return Finding.missed() if is_settled else None


def _is_another(term: Term, lacking: list[str], answer: Answer, run: range) -> bool:
    """Whether the words give a different answer of the same sort."""
    forms = answer.forms[run.start : run.stop]
    if any(numeral(word) for word in lacking) and len(lacking) < len(term.own):
        return any(map(numeral, forms))
    if len(lacking) == 1 and any(kinship.are_opposed(lacking[0], form) for form in forms):
        return True
    return not kinship.is_verb(term.text) and kinship.are_rivals(term.text, answer.phrase(run))


def _is_another_example(term: Term, phrase: str, question: str) -> bool:
    """Whether the phrase is another example: copper, where "Name a metal" has the key "iron"."""
    return wants_example(question) and any(
        kinship.is_kind_of(term.text, word) and kinship.is_kind_of(phrase, word)
        for word in words_asked(question)
    )


def _has(word: str, form: str) -> bool:
    return fit(word, form) >= Fit.SLIP
