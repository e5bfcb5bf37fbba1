"""Tell when a text is evidently not English, and whether the multilingual model can read it.

Short or technical text gets the benefit of doubt. The script and the English lexicon settle nearly
every English text, so a class that works in English seldom loads the language identifier.
"""

import re
import unicodedata
from collections import Counter
from functools import cache, lru_cache

from py3langid.langid import MODEL_FILE, LanguageIdentifier  # type: ignore[import-untyped]

from grading.language.alphabets import MARKS, UNSPACED, WORD
from grading.language.lexicon import load_lexicon
from grading.language.stopwords import FUNCTION_WORDS, word_set

READABLE = word_set("""
    ar bg bn de el en es fa fr he hi id it ja ko mr nl pl ps pt ru sv sw ta th tr uk ur vi zh
    af az be bs ca cs da fi gl gu hr hu kn mk ml ms nb ne nn no pa ro sk sl sr te
""")
"""The languages that the model was tuned on, then their kin and others that it has read much of."""

_READABLE_SCRIPTS = word_set("""
    LATIN CYRILLIC GREEK ARABIC HEBREW CJK HIRAGANA KATAKANA HANGUL THAI
    DEVANAGARI BENGALI GUJARATI GURMUKHI KANNADA MALAYALAM TAMIL TELUGU
""")
_SHARED_SCRIPTS = word_set("LATIN CYRILLIC ARABIC")
"""Those of both readable and unreadable languages."""
# The identifier's names for dialects, which it takes short texts in the standard language for.
_DIALECTS = word_set("an ary arz crh ext lij oc pcm vec")
# English, and what its formulae and learned names are taken for.
_AT_HOME = word_set("en la pcm zxx")

# Less those that are common in other languages too.
_GRAMMAR = FUNCTION_WORDS - word_set("""
    a also am an are as at be by can do even for had has he her i in is me most my no of off on once
    or out over own per so to under up us versus via vs was we will till
""")
_QUOTED = re.compile(r""""[^"\n]*"|“[^”\n]*”|«[^»\n]*»|`[^`]*`|(?<!\w)['‘][^'’\n]*['’](?!\w)""")
_CODE = re.compile(r"(?<!\S)[!-~]*?(?:[=_\\^<>{}\[\]*+@#]|\w\(|[A-Za-z]\d|[a-z]\.[a-z])[!-~]*")
_OTHER_WORD = re.compile(rf"[{UNSPACED}]+|(?:[^\W\d_\x00-\u02ff\u1e00-\u1eff][{MARKS}]*)+")
_PHRASE = re.compile(r"\w \S*\w \w")
_MOST_READ = 400
_LEAST_LETTERS = 4
_LETTERS_IN_A_WIDE_ONE = 3
_SHORTEST_TELLING = 4
# In the identifier's units, the logarithm of how much likelier one language is than another.
_LIKELIER = 8
_FAR_LIKELIER = 25
_UNREADABLE_BY = 15


@lru_cache(maxsize=1024)
def is_foreign(question: str, key: str) -> bool:
    """Whether the question or its key is evidently not English.

    A key or an answer alone needs more evidence, as names, terms and slips are at home in no
    language.
    """
    asked, key = _own_words(question), key[:_MOST_READ]
    if _other_script(asked) or _other_script(key):
        return True
    if _may_be_foreign(asked) and _is_other_language(f"{asked}\n{key}", 2, _LIKELIER):
        return True
    phrases = (text for text in (asked, key) if _PHRASE.search(text))
    return any(_is_other_language(text, 3, _FAR_LIKELIER) for text in phrases)


@lru_cache(maxsize=1024)
def is_asked_in_another_language(question: str, key: str) -> bool:
    """As `is_foreign`, but False for an English question such as "Put it into French"."""
    may_be = _may_be_foreign(_own_words(question))
    return is_foreign(question, key if may_be else "")


@lru_cache(maxsize=1024)
def is_readable(question: str, key: str) -> bool:
    """False where the text is evidently in a language that the multilingual model lacks."""
    if not is_foreign(question, key):
        return True
    text = f"{_own_words(question)}\n{key[:_MOST_READ]}"
    script = _other_script(text) or _other_script(key[:_MOST_READ]) or "LATIN"
    if script not in _SHARED_SCRIPTS:
        return script in _READABLE_SCRIPTS
    return _lead_over(READABLE | _DIALECTS, text) < _UNREADABLE_BY


def _own_words(question: str) -> str:
    """The question without what it quotes, unless that is all there is."""
    bare = _QUOTED.sub(" ", question[:_MOST_READ])
    return bare if WORD.search(bare) else question[:_MOST_READ]


def _other_script(text: str) -> str | None:
    """The script, other than Latin, that most of the text is in."""
    if text.isascii():
        return None
    text = unicodedata.normalize("NFKC", text)
    letters: Counter[str] = Counter()
    for word in _OTHER_WORD.findall(text):
        is_wide = unicodedata.east_asian_width(word[0]) == "W"
        script = re.split("[ -]", unicodedata.name(word[0], ""))[0]
        # A letter or two on their own are symbols, as in a formula.
        if is_wide or len(word) > 1 + (script == "GREEK"):
            letters[script] += len(word) * (_LETTERS_IN_A_WIDE_ONE if is_wide else 1)
    # Other scripts borrow English terms far more often than English borrows theirs.
    latin = len(re.findall("[a-z]", text)) / (1 if _has_english_grammar(text) else 3)
    is_most = letters.total() >= max(_LEAST_LETTERS, latin)
    return letters.most_common(1)[0][0] if is_most else None


def _may_be_foreign(text: str) -> bool:
    """Whether it has no English grammar, and some word that is not English."""
    is_english = all(map(_is_english, _latin_words(text))) and not _OTHER_WORD.search(text)
    return not is_english and not _has_english_grammar(text)


def _has_english_grammar(text: str) -> bool:
    return not _GRAMMAR.isdisjoint(WORD.findall(text.lower()))


def _is_other_language(text: str, least: int, lead: float) -> bool:
    """Whether it has this many words that are not English, and another language has this lead."""
    words = _latin_words(text)
    if sum(word in _GRAMMAR for word in words) > len(words) / 12:
        return False
    strange = [word for word in words if not _is_english(word)]
    # The lexicon has so many abbreviations that a short word is no sign of English.
    english = sum(len(word) >= _SHORTEST_TELLING and _is_english(word) for word in words)
    if len(set(strange)) < least or len(strange) < english:
        return False
    return _lead_over(_AT_HOME, _CODE.sub(" ", text)) > lead


def _latin_words(text: str) -> list[str]:
    """Its words of two letters or more, in lower case, without code or formulae."""
    bare = _CODE.sub(" ", _OTHER_WORD.sub(" ", unicodedata.normalize("NFC", text)))
    return [word for word in WORD.findall(bare.lower()) if len(word) > 1]


@lru_cache(maxsize=8192)
def _is_english(word: str) -> bool:
    return load_lexicon().is_word(word)


def _lead_over(languages: frozenset[str], text: str) -> float:
    """How much likelier the text's likeliest language is than the likeliest of these."""
    ranked = _identifier().rank(text)
    return float(ranked[0][1] - next(score for name, score in ranked if name in languages))


@cache
def _identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_model_file(MODEL_FILE)
