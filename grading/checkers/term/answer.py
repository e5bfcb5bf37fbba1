"""An answer's words, sorted into those that claim something and those that do not."""

from functools import cached_property

from grading.checkers.term.notes import words_of
from grading.checkers.term.terms import is_asked
from grading.language.chatter import DENIALS, EMPTY_WORDS, REASONS, without_shrugs
from grading.language.plain_words import Word, forms_of, span_of
from grading.language.stopwords import FUNCTION_WORDS, word_set
from grading.result import Span

_SHORTEST_COPY = 3
_AFTER_A_LETTER = word_set("and or is was i not") | REASONS


class Answer:
    """An answer cut into words. A place is the index of a word."""

    def __init__(self, text: str, question: str) -> None:
        self.text = text
        self.question = question
        words = words_of(without_shrugs(text), question)
        self.words = _without_copies(words, words_of(question, question))
        self.forms = forms_of(self.words)

    def form(self, place: int) -> str:
        """The word at this place, or "" beyond either end."""
        return self.forms[place] if 0 <= place < len(self.forms) else ""

    def span(self, places: range) -> Span:
        return span_of(self.words[places.start : places.stop])

    def phrase(self, places: range) -> str:
        return " ".join(self.forms[places.start : places.stop])

    def stands_alone(self, place: int) -> bool:
        """Whether a small word such as "a" or "he" is given as an answer, and not just used."""
        following = self.form(place + 1)
        if following == "i":
            return self.form(place + 2) != "" and self.forms[place] not in REASONS
        if following in ("is", "was", "not"):
            return self.forms[place] == "a" or is_asked(self.form(place + 3), self.question)
        return not following.isalnum() or following in _AFTER_A_LETTER or len(following) == 1

    @cached_property
    def places_of(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for place, form in enumerate(self.forms):
            found.setdefault(form, []).append(place)
        return found

    @cached_property
    def content(self) -> frozenset[int]:
        """The places of the words that are not filler."""
        return frozenset(
            place
            for place, word in enumerate(self.words)
            if word.is_word and word.form not in DENIALS and word.form not in REASONS
            if not self._is_label(place)
            if word.form not in EMPTY_WORDS or (word.form == "a" and self.stands_alone(place))
        )

    def _is_label(self, place: int) -> bool:
        """Whether the word labels what follows, as in "b) Paris" and "1. Paris"."""
        form, mark = self.forms[place], self.form(place + 1)
        if form.isdigit() and len(form) <= 2 and mark == ".":
            return self.form(place - 1) in ("", "\n") and self.form(place + 2).isalpha()
        return len(form) == 1 and mark in (")", ":", "=")

    @cached_property
    def claims(self) -> frozenset[int]:
        """The places of the content that is not the question's own."""
        return frozenset(
            place
            for place in self.content
            if len(self.forms[place]) == 1 or not is_asked(self.forms[place], self.question)
        )

    @cached_property
    def has_grammar(self) -> bool:
        """Whether it has a sentence's small words, which a bare term or a heap of terms lacks."""
        first = min(self.claims, default=0)
        return any(form in FUNCTION_WORDS - {"and", "or", "the"} for form in self.forms[first:])

    def runs(self, places: frozenset[int]) -> list[range]:
        """Groups the places into runs of neighbours."""
        found: list[range] = []
        for place in sorted(places):
            start = found.pop().start if found and found[-1].stop == place else place
            found.append(range(start, place + 1))
        return found


def _without_copies(words: tuple[Word, ...], question: tuple[Word, ...]) -> list[Word]:
    asked = [word.form for word in question if word.is_word]
    places = [place for place, word in enumerate(words) if word.is_word]
    said = [words[place].form for place in places]
    copied: set[int] = set()
    for start in range(len(said) - len(asked) + 1) if len(asked) >= _SHORTEST_COPY else ():
        if said[start] == asked[0] and said[start : start + len(asked)] == asked:
            copied.update(range(places[start], places[start + len(asked) - 1] + 1))
    return [word for place, word in enumerate(words) if place not in copied]
