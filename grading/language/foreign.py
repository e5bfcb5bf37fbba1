"""Tell when a text is evidently not English. Short or technical text gets the benefit of doubt."""

import re
import unicodedata

from grading.language.lexicon import load_lexicon
from grading.language.stopwords import FUNCTION_WORDS, word_set

# Function words of the large European languages, less those that are English words or symbols.
_FOREIGN = word_set("""
    der das und ist sind nicht ein eine einen einer wie wer warum welche von zu für auf den dem
    wird werden sich du im bei oder wenn aus mit nach durch über als zum zur auch kann
    le les des est sont une et que qui quel quelle quels dans pas sur avec pourquoi au aux ce
    el los las es una qué cuál cómo por para del con se la de en
    il che di della sono è perché qual gli nel não são uma da em ao
    het een van niet wat zijn waarom och är att på er og ikke jest się nie
""")
# Less those that are common in other languages too.
_ENGLISH = FUNCTION_WORDS - word_set("a an am as do i in me no on so to was")
_WORD = re.compile(r"(?<![\w.])[^\W\d_]+(?![\w(])")


def is_foreign(question: str, key: str) -> bool:
    """Whether the question and its key are evidently not English.

    A key alone needs more evidence, as names, terms and formulas are at home in no language.
    """
    both = f"{question}\n{key}"
    return (
        _is_another_script(both, least=5)
        or _is_another_script(key, least=12)
        or _has_foreign_grammar(both, least=2)
        or _has_foreign_grammar(key, least=3)
        or (_english_grammar(both) <= len(_words(both)) / 12 and _has_foreign_words(question))
    )


def _words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFC", text))


def _english_grammar(text: str) -> int:
    return sum(word.lower() in _ENGLISH for word in _words(text))


def _has_foreign_grammar(text: str, least: int) -> bool:
    foreign = [word for word in _words(text) if word in _FOREIGN]
    return len(set(foreign)) >= least and len(foreign) > 2 * _english_grammar(text) + 1


def _has_foreign_words(question: str) -> bool:
    """Whether the question's first word, and most of the rest, are not English words."""
    words = [word for word in _words(question) if len(word) > 2 and word[1:].islower()]
    strange = [not load_lexicon().is_word(word) for word in words]
    return sum(strange) >= max(3, 0.6 * len(words)) and strange[0]


def _is_another_script(text: str, least: int) -> bool:
    # A letter on its own is a symbol, as in a formula.
    letters = "".join(re.findall(r"[^\W\d_]{2,}", unicodedata.normalize("NFKC", text)))
    others = sum(not unicodedata.name(letter, "").startswith("LATIN") for letter in letters)
    return others >= least and others > len(letters) / 2
