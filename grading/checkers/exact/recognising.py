"""Tells what sort of exact answer a key is, from the key and its question."""

import re
from collections.abc import Collection

from grading.checkers.exact.asking import Form, exercise, remarked
from grading.checkers.exact.code import is_plainly_code
from grading.checkers.exact.english import is_english_sentence
from grading.checkers.exact.genetics import is_genotype, is_sequence
from grading.checkers.exact.language import tokens
from grading.checkers.exact.notations import is_notation
from grading.language.gaps import BLANK
from grading.language.stopwords import FUNCTION_WORDS, word_set

_ASKS_FOR_SYMBOL = re.compile(
    r"(?i)\b(?:the|unit|its|which|what|SI) (?:\w+ )?(?<!a )(?:symbol|abbreviation)\b"
    r"(?!.*\b(?:mean|stand for|represent)s?\W*$)(?! (?:of|for)\W*$)"
)
_SHORT_SYMBOL = re.compile(r"(?![a-z]{4})\S{1,5}")
_ONLY_SYMBOLS = re.compile(r"[^\w\s]{1,4}")
_ADDRESS = re.compile(r"https?://\S+|\S+@\w+\.\S+|#[\dA-Fa-f]{6}|\d{1,3}(?:\.\d{1,3}){3}")
_TRANSLATE = re.compile(r"""(?is)\btranslate\b[a-z ]{0,30}[:"'“‘\n](.+)""")
_NO_OUTPUT = re.compile(r"error|exception|\b(?:nothing|prints|numbers|infinite)\b")
_ACCENTED = re.compile(r"[à-öø-ž]")
_ONLY_ENGLISH = FUNCTION_WORDS - word_set("a an am as do i in me no on so to was will he has")
_AUXILIARIES = word_set("""
    am is are was were be been being have has had do does did can ca could will wo would shall
    should may might must not
""")
_NAMES_A_VERB = re.compile(r"""(?i)\b(?:verb|tense)\b|['"‘“(](?:to )?[a-z]+['"’”)]""")
_GRAMMAR_WORDS = _AUXILIARIES | word_set("""
    i me my mine we us our ours you your yours he him his she her hers it
    its they them their theirs myself himself herself themselves who whom whose which that this
    these those there a an the some any much many at in on to for since from of by with than then
""")
_ABOUT_CONTRACTIONS = re.compile(r"(?i)contract|apostrophe|(?:short|full|long) form|in full|formal")
_SHORTEST_SENTENCE = 3


def sort_of(wording: str, question: str) -> Form | None:
    if is_genotype(wording, question):
        return Form.GENOTYPE
    if is_sequence(wording, question):
        return Form.SEQUENCE
    if asked := exercise(question):
        return asked
    if is_english_sentence(wording, question):
        return Form.ENGLISH
    if is_notation(wording, question):
        return Form.NOTATION
    if is_plainly_code(wording) or _ADDRESS.fullmatch(wording):
        return Form.CODE
    is_asked = _ASKS_FOR_SYMBOL.search(question) and _SHORT_SYMBOL.fullmatch(wording)
    if is_asked or _ONLY_SYMBOLS.fullmatch(wording):
        return Form.SYMBOL
    # The question does not say which way to translate.
    if (source := _TRANSLATE.search(question)) and not _is_english(wording):
        is_from_english = _is_english(source[1]) or _ACCENTED.search(wording)
        return Form.TRANSLATION if is_from_english and "into english" not in source[0] else None
    words = re.findall(r"\w+", re.sub(r"n['’]t\b|['’]\w+", "", wording))
    is_foreign = wording.islower() and len(words) <= 3 and _ACCENTED.search(wording)
    is_grammar = words and _GRAMMAR_WORDS.issuperset([words[0].lower(), *words[1:]])
    is_gap = re.search(BLANK, question) and len(wording) > 1
    # In "had been sleeping", the tense is what is tested.
    is_verb = (
        len(words) > 1 and _AUXILIARIES.issuperset(words[:-1]) and _NAMES_A_VERB.search(question)
    )
    return Form.GRAMMAR if is_gap and (is_foreign or is_grammar or is_verb) else None


def forms_for(instructions: str, wording: str) -> list[Form]:
    sort = sort_of(wording, instructions)
    forms = remarked(instructions)
    if sort in (Form.CODE, Form.OUTPUT):  # "upper case" is then what the code does
        is_strict = re.search(r"(?i)(?<!not )case[- ]sensitive", instructions)
        forms = [f for f in forms if f is Form.ANY_CAPITALS or (f is Form.CAPITALS and is_strict)]
    elif sort in (Form.GRAMMAR, Form.SPELLING, None):
        forms += _what_changes(instructions, wording)
    may_contract = re.search(r"(?i)\bnot\b|\w['’](?:t|ll|ve|m)\b|\b(?:will|have|am) \w", wording)
    is_about_them = _ABOUT_CONTRACTIONS.search(instructions) or Form.PUNCTUATION in forms
    if sort is Form.GRAMMAR and may_contract and not is_about_them:
        forms.append(Form.CONTRACTIONS)
    return list(dict.fromkeys([sort, *forms] if sort else forms))


def is_description(wording: str, question: str, forms: Collection[str]) -> bool:
    """Whether the key describes the answer in English, where the answer itself was expected."""
    words = re.findall(r"[^\W\d]+", wording.lower())
    new = set(words) - set(re.findall(r"[^\W\d]+", question.lower()))
    grammar = len(new & _ONLY_ENGLISH)
    if Form.OUTPUT in forms:  # the words that a program prints are in its code
        return bool(_NO_OUTPUT.search(" ".join(new))) or (grammar > 0 and len(new) > 2)
    if Form.CODE in forms:
        is_words = re.fullmatch(r"[A-Z]?[a-z ,.'-]+", wording) and not wording.startswith("select")
        return bool(is_words) and "the" in words
    return grammar > 1 and (Form.TRANSLATION in forms or Form.SPELLING in forms)


def _what_changes(question: str, wording: str) -> list[Form]:
    """Which of capitals and punctuation the key corrects in the question's own sentence."""
    every_mark = frozenset({Form.PUNCTUATION, Form.LAST_STOP})
    wanted, given = (" ".join(tokens(text, every_mark)) for text in (wording, question))
    words, set_words = (" ".join(re.findall(r"[\w'-]+", text)) for text in (wanted, given))
    if len(words.split()) < _SHORTEST_SENTENCE or words.lower() not in set_words.lower():
        return []
    forms = [] if words in set_words else [Form.CAPITALS]
    if wanted.lower().rstrip(" .") not in given.lower():
        forms.append(Form.PUNCTUATION)
    return forms


def _is_english(text: str) -> bool:
    return not _ONLY_ENGLISH.isdisjoint(re.findall(r"[^\W\d]+", text.lower()))
