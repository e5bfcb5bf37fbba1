"""What to make of an answer that does not hold the term."""

from collections.abc import Sequence

from grading.checkers.finding import Finding
from grading.checkers.term.answer import Answer
from grading.checkers.term.asking import wants_example, wants_the_word
from grading.checkers.term.context import ANOTHER_TERM, doubted, is_denied
from grading.checkers.term.likeness import Fit, fit, have_one_root
from grading.checkers.term.neighbours import LACKING
from grading.checkers.term.notes import is_note
from grading.checkers.term.terms import Term, initials, words_asked
from grading.language import kinship
from grading.language.chatter import DENIALS
from grading.language.numerals import numeral
from grading.language.stopwords import FUNCTION_WORDS, word_set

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
    is_short = len(forms) <= _WORDS_OF_A_NAME
    is_part = all(any(_has(word, form) for word in term.own) for form in forms)
    if all(part.is_strict for part in term.patterns[0]) and not lacking:
        return Finding.missed()  # a code, with its parts in another order
    if (not lacking and len(term.own) > 1) or any(may_mean(term, answer, run) for run in runs):
        return None
    if is_short and _is_another_example(term, answer.phrase(runs[0]), answer.question):
        return doubted(Finding.missed())
    for run in runs if is_short else ():
        if _is_another(term, lacking, answer, run) and not is_denied(run, answer):
            return Finding.wrong(
                ANOTHER_TERM if len(lacking) < len(term.own) else None, answer.span(run)
            )
    if has_one_wording(term) or (is_short and any(map(numeral, term.own))):
        return Finding.missed(INCOMPLETE if is_part else None)
    if is_part:
        is_fixed = kinship.is_known(term.text) or not LACKING.isdisjoint(lacking)
        return doubted(Finding.missed(INCOMPLETE)) if is_fixed else None
    if not term.is_name or any(_is_akin(word, form) for word in lacking for form in forms):
        return None
    is_a_name = is_short and not answer.has_grammar
    if is_a_name and kinship.is_kind_of(term.text, answer.phrase(runs[0])):
        return doubted(Finding.missed(INCOMPLETE))  # a wider term
    shares_a_word = any(_has(word, form) for word in _main_words(term) for form in forms)
    is_settled = wants_the_word(answer.question) or (is_a_name and not shares_a_word)
    return Finding.missed() if is_settled else None


def has_one_wording(term: Term) -> bool:
    """Whether no other words could say it: a person's name, a symbol or a small word."""
    is_symbol = is_note(term.text) or len(term.text) <= 2 or term.text in FUNCTION_WORDS - _TELLING
    return term.is_person or is_symbol


def _main_words(term: Term) -> set[str]:
    """The words of the key, with those in its brackets."""
    return {part.form for part in term.patterns[0]} - FUNCTION_WORDS


def _is_another(term: Term, lacking: list[str], answer: Answer, run: range) -> bool:
    """Whether the words give a different answer of the same sort."""
    forms = answer.forms[run.start : run.stop]
    if any(numeral(word) for word in lacking) and len(lacking) < len(term.own):
        return any(map(numeral, forms))
    if len(lacking) == 1 and any(kinship.are_opposed(lacking[0], form) for form in forms):
        return True
    if kinship.is_verb(term.text):
        return False
    # "Left atrium" keeps a word of "left ventricle", and changes the other for its rival.
    is_changed = len(lacking) == 1 and len(term.own) > 1 and kinship.is_known(term.text)
    if is_changed and len(forms) > 1 and any(kinship.are_rivals(lacking[0], f) for f in forms):
        return True
    return kinship.are_rivals(term.text, answer.phrase(run))


def _is_another_example(term: Term, phrase: str, question: str) -> bool:
    """Whether the phrase is another example: copper, where "Name a metal" has the key "iron"."""
    return wants_example(question) and any(
        kinship.is_kind_of(term.text, word) and kinship.is_kind_of(phrase, word)
        for word in words_asked(question)
    )


def _is_akin(word: str, form: str) -> bool:
    """Whether the form is of the word's family, or may be short for it, as "reps" is."""
    stem = form.removesuffix("s")
    return have_one_root(word, form) or (3 <= len(stem) <= len(word) / 2 and word.startswith(stem))


def _has(word: str, form: str) -> bool:
    return fit(word, form) >= Fit.SLIP
