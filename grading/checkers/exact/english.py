"""Translations into English. Many wordings are right, but only one person, tense and number."""

import re
from collections.abc import Sequence

from grading.checkers.exact.asking import Form, is_into_english
from grading.checkers.exact.language import tokens
from grading.checkers.exact.verdict import RIGHT, Verdict
from grading.language.kinship import are_rivals
from grading.language.lexicon import load_lexicon
from grading.language.stopwords import FUNCTION_WORDS, word_set

_SENTENCE = re.compile(r"[A-Za-z][\w'’]*(?:,? [\w'’]+){2,11}[.?!]?")
_MEANS = re.compile(r"""(?i)\bwhat does ["“'‘«].+ .+["”'’»] mean\W*$""")
_SPEAKER = re.compile(r"(?i)(?:i|we|my|our)\b")
_PERSONS = {
    word: words
    for words in ("i me my", "we us our", "you your", "he him his", "she her", "they them their")
    for word in words.split()
}
_PAST = word_set("was were had did used")
_PRESENT = word_set("am is are has got")
_FORMS = frozenset({Form.TRANSLATION, Form.CONTRACTIONS})


def is_english_sentence(wording: str, question: str) -> bool:
    is_asked = is_into_english(question) or (_MEANS.search(question) and _SPEAKER.match(wording))
    has_grammar = not FUNCTION_WORDS.isdisjoint(re.findall(r"\w+", wording.lower()))
    return bool(is_asked and has_grammar and _SENTENCE.fullmatch(wording))


def compare_english(wording: str, typed: str) -> Verdict | None:
    """Compares a translation with the key's wording. None where only the meaning can tell."""
    wanted, given = ([word.lower() for word in tokens(text, _FORMS)] for text in (wording, typed))
    if wanted == given:
        return RIGHT
    lacking, added = set(wanted) - set(given), set(given) - set(wanted)
    persons, others = ({_PERSONS[w] for w in each if w in _PERSONS} for each in (wanted, given))
    if persons - others and others - persons:
        return Verdict(reason="Check who it is about.", slips=1)
    if _verbs(lacking) & _verbs(added) and _is_past(wanted) != _is_past(given):
        return Verdict(reason="Check the tense.", slips=1)
    if any(_is_plural(a, b) or _is_plural(b, a) for a in lacking for b in added):
        return Verdict(reason="Check whether it is one or several.", is_unsure=True, slips=1)
    if len(lacking) == len(added) == 1 and are_rivals(min(lacking), min(added)):
        return Verdict(reason="Check each word.", is_unsure=True, slips=1)
    if not added and lacking - FUNCTION_WORDS:
        return Verdict(reason="Part of it is missing.", is_unsure=True, slips=1)
    return None


def _verbs(words: set[str]) -> set[str]:
    return {lemma for word in words for lemma in load_lexicon().lemmas(word, "v")}


def _is_past(words: Sequence[str]) -> bool:
    inflected = {word for word in words if not word.endswith(("s", "ing"))} - _PRESENT
    return not _PAST.isdisjoint(words) or any(_verbs({word}) - {word} for word in inflected)


def _is_plural(plural: str, singular: str) -> bool:
    lexicon = load_lexicon()
    return lexicon.commonest_pos(singular) == "n" and singular in lexicon.lemmas(plural, "n")
