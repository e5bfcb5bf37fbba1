"""Tells a name or a short phrase from a statement, by its small words. Loads no data."""

import re
from itertools import pairwise

from grading.checkers.term.asking import wants_meaning
from grading.checkers.term.notes import NOTE, is_about_music
from grading.language.plain_words import ARTICLES, Word, plain_words
from grading.language.stopwords import FUNCTION_WORDS, word_set

BRACKETS = re.compile(r"(?<![^\W\d_])\((?![IVX]+\))[^()]*\)|\((?:e?s)\)")
"""Optional words. The brackets of "iron(III)" and "poly(ethene)" are part of the name."""
PARTICLES = word_set("of the and or de da di du del van von der la le bin al upon")
PREPOSITIONS = word_set("in at on by through via during")

_MOST_WORDS = 3
_MOST_WORDS_OF_A_NAME = 8
_LONGEST = 200
_IN_A_PHRASE = ARTICLES | word_set("of and")
# In notation, a letter more or less is no slip.
_NOTATION = re.compile(r"[<>=+*^|\\_#$@~`{}\[\]]|[^\W\d_]\((?![IVX]+\)|e?s\))|[a-z]{2}\.[a-z]{2}")
_PAIRED = re.compile(r"(?i)(?:the )?[a-z]{3,} or [a-z]{3,}")
"""Such as "fight or flight". The key reader parts those that are alternatives."""
_VERB = re.compile(r"[a-z]+[^sui']s")


def is_proper_name(words: list[Word]) -> bool:
    """Whether it is two or more words with capitals. A lone capital may only open the key."""
    main = [word for word in words if word.form not in FUNCTION_WORDS | PARTICLES]
    is_numbered = len(words) > 1 and words[1].typed[0].isdigit()  # "Apollo 11"
    later = is_numbered or any(word.typed[0].isupper() for word in words[1:])
    return bool(main and later) and not any(word.typed[0].islower() for word in main)


def is_term(wording: str, question: str) -> bool:
    if NOTE.fullmatch(wording) and is_about_music(question):
        return True
    if len(wording) > _LONGEST or _NOTATION.search(wording):
        return False
    every = plain_words(BRACKETS.sub(" ", wording).strip().rstrip(".!"))
    words = [word for word in every if word.is_word]
    if not words or any(word.form in (";", ":", "\n", "=", "->", "?") for word in every):
        return False
    if len(words) == 1 or (is_proper_name(words) and len(words) <= _MOST_WORDS_OF_A_NAME):
        return True
    if words[0].form in PREPOSITIONS:
        words = words[1:]
    main = [word for word in words if word.form not in _IN_A_PHRASE]
    if len(main) <= 1 or _PAIRED.fullmatch(wording):
        return True
    if len(main) > _MOST_WORDS or wants_meaning(question) or any(w.form == "," for w in every):
        return False
    # "Absorbs light" is a statement. "Newton's law" and "states of matter" are not.
    has_verb = any(
        _VERB.fullmatch(word.typed.lower().replace("’", "'")) and after.form not in ("of", "and")
        for word, after in pairwise(words)
    )
    has_grammar = any(
        word.form in FUNCTION_WORDS and not word.typed.isupper() and f"{word.typed}-" not in wording
        for word in main
    )
    has_object = any(
        after.form in ARTICLES and word.form not in _IN_A_PHRASE for word, after in pairwise(words)
    )
    return not (has_verb or has_grammar or (has_object and words[-1].form not in ARTICLES))
