"""Terms in languages other than English, for which there is no WordNet."""

import re
from functools import lru_cache

from grading.checkers.term.notes import is_about_music, with_notes
from grading.language.foreign import is_foreign
from grading.language.plain_words import Word, plain_words

# French, German, Spanish, Italian, Portuguese and Russian, as `plain_words` spells them.
_SMALL_WORDS = {
    "the": "le la les un une der die das ein eine el los las una il lo gli os uma",
    "is": "est sont ce ist sind es son sono sao",
    "and": "et und y и",
    "or": "ou oder o oppure или",
    "not": "pas nicht kein keine no non nao не",
    "of": "de du des von del di da",
    "which": "qui welche welcher",
    "by": "par durch por",
    "think": "je pense crois que ich glaube denke creo penso credo che acho",
    "because": "parce car weil porque perche",
}
_IN_ENGLISH = {word: english for english, words in _SMALL_WORDS.items() for word in words.split()}
_OTHER_SCRIPT = re.compile(r"[^\W\d_\x00-\u024f]{2}")


@lru_cache(maxsize=512)
def is_in_another_language(question: str) -> bool:
    return is_foreign(question[:1].lower() + question[1:], "")


def words_of(text: str, question: str) -> tuple[Word, ...]:
    """The text's words, with foreign denials and hedges put into English, and notes joined up."""
    words = plain_words(text)
    if is_about_music(question):
        return tuple(with_notes(words, text))
    if len(words) == 1 or not is_in_another_language(question):
        return words
    return tuple(
        word._replace(form=_IN_ENGLISH.get(word.form, word.form))
        if len(word.form) > 1 or word.typed.islower()  # not the O of "Gruppe O"
        else word
        for word in words
    )


def is_beyond_wordnet(wording: str, question: str) -> bool:
    """Whether an answer that is not the term might still be a synonym that nobody can look up."""
    return is_in_another_language(question) or bool(_OTHER_SCRIPT.search(wording))
