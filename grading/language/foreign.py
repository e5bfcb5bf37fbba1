"""Tell when a text is evidently not English. Short or technical text gets the benefit of doubt."""

import re
import unicodedata

from grading.language.lexicon import load_lexicon
from grading.language.stopwords import FUNCTION_WORDS, word_set

# Function words of the large European languages, less those that are English words or symbols.
_FOREIGN = word_set("""
    der das und ist sind nicht ein eine einen einer wie wer warum welche von zu für auf den dem
    wird werden sich du im bei oder wenn
    le les des est sont une et que qui quel quelle quels dans pas sur avec pourquoi au aux ce
    el los las es una qué cuál cómo por para del con se la de en y
    il che di della sono è perché qual gli nel não são uma da em ao
    het een van niet wat zijn waarom och är att på er og ikke jest się nie
""")
# Common in other languages too, so no sign of English.
_AMBIGUOUS = word_set("a an am as do i in me no on so to was")
_WORD = re.compile(r"(?<![\w.])[^\W\d_]+(?![\w(])")


def is_foreign(text: str, *, judge_vocabulary: bool = False) -> bool:
    """Judging vocabulary suits prose only: a list of terms is as strange to the dictionary."""
    typed = _WORD.findall(unicodedata.normalize("NFC", text))
    words = [word.lower() for word in typed]
    english = sum(word in FUNCTION_WORDS and word not in _AMBIGUOUS for word in words)
    foreign = [word for word in typed if word in _FOREIGN]
    if _is_another_script(text) or (len(set(foreign)) >= 2 and len(foreign) > 2 * english + 1):
        return True
    if not judge_vocabulary or english > len(words) / 12:
        return False
    long_words = [word for word in typed if len(word) > 2 and word[1:].islower()]
    unknown = sum(not load_lexicon().is_word(word) for word in long_words)
    return unknown + len(foreign) >= 4 and unknown > 0.6 * len(long_words)


def _is_another_script(text: str) -> bool:
    # A letter on its own is a symbol, as in a formula.
    letters = "".join(re.findall(r"[^\W\d_]{2,}", unicodedata.normalize("NFKC", text)))
    others = sum(not unicodedata.name(letter, "").startswith("LATIN") for letter in letters)
    return others >= 5 and others > len(letters) / 2
