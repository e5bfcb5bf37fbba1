"""Finds where an answer speaks of an option, whether or not it picks it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from grading.checkers.choice.options import Options
from grading.language.chatter import DENIALS, EMPTY_WORDS, HEDGES, REASONS
from grading.language.numerals import numeral
from grading.language.plain_words import Word, forms_of
from grading.language.stopwords import word_set

_LABELS = word_set("option options letter choice opt")
_AFTER_A_LETTER = word_set("and or is was as not nor i only but too then") | REASONS | HEDGES
_PLAIN = EMPTY_WORDS | DENIALS | _LABELS | word_set("number no right")


class By(Enum):
    LETTER = auto()
    """Or by position."""
    WORDS = auto()


@dataclass(frozen=True)
class Mention:
    place: int
    start: int
    end: int
    """`start` and `end` count words."""
    by: By


def mentions(options: Options, words: Sequence[Word]) -> list[Mention]:
    found: list[Mention] = []
    start = 0
    while start < len(words):
        places, end = options.named_at(words, start)
        is_letter = _is_letter(options, words, start)
        if is_letter and (not places or (end == start + 1 and _is_marked(words, start))):
            found.append(Mention(options.letters[words[start].form], start, start + 1, By.LETTER))
        elif places and (is_letter or words[start].form not in ("a", "i") or end > start + 1):
            typed = "".join(word.typed for word in words[start:end])
            same = [n for n in places if "".join(options.choices[n].split()) == typed]
            said = [n for n in places if found and found[-1].place == n]
            found += [Mention(place, start, end, By.WORDS) for place in said or same or places]
            start = end - 1
        start += 1
    return found or _in_a_bare_answer(options, words)


def _is_letter(options: Options, words: Sequence[Word], place: int) -> bool:
    word = words[place]
    if word.form not in options.letters or word.typed.lower() != word.form:
        return False
    neighbours = (*words[max(place - 1, 0) : place], *words[place + 1 : place + 2])
    if any(o.typed.isalnum() and (o.end == word.start or o.start == word.end) for o in neighbours):
        return False  # part of "B12"
    if word.form not in ("a", "i") or place + 1 == len(words) or _is_marked(words, place):
        return True
    following = words[place + 1]
    if not following.is_word or following.form in options.letters:
        return True
    if word.form == "i":
        return following.form in ("and", "or", "is", "because")
    return following.form in _AFTER_A_LETTER or following.form in ("it", "its", "the", "they")


def _is_marked(words: Sequence[Word], place: int) -> bool:
    """Whether the word is written as an option's letter: "option B", "B)"."""
    after = forms_of(words[place + 1 : place + 2])
    return after == (")",) or (place > 0 and words[place - 1].form in _LABELS)


def _in_a_bare_answer(options: Options, words: Sequence[Word]) -> list[Mention]:
    """Finds positions and letters run together, which count only where nothing else is said."""
    forms = forms_of(words)
    end = next((n for n, form in enumerate(forms) if form in REASONS and n), len(forms))
    found: list[Mention] = []
    for start, word in enumerate(words[:end]):
        if word.form == "one" and found:
            continue
        if places := _places(options, word):
            found += [Mention(place, start, start + 1, By.LETTER) for place in places]
        elif word.is_word and word.form not in _PLAIN:
            return []
    return found


def _places(options: Options, word: Word) -> list[int]:
    count = len(options.choices)
    if word.form == "last":
        return [count - 1]
    if digits := numeral(word.form, roman=False):
        is_position = not options.has_numbers and len(digits) < 3 and 0 < int(digits) <= count
        return [int(digits) - 1] if is_position else []
    places = [options.letters.get(character, -1) for character in word.form]
    is_no_word = (places == sorted(places) or len(places) == 2) and word.form not in _PLAIN
    is_run = len(set(places)) == len(places) > 1 and (is_no_word or word.typed.isupper())
    return places if is_run and min(places) >= 0 else []
