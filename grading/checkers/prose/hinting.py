"""Hints at a point in prose: what it is about, its outline, and its key word among others."""

import re
from collections.abc import Iterator
from functools import lru_cache

from grading.checkers.hint import BLANK, Hint, Need, Rung, cue, filled, gap, options
from grading.checkers.term.hinting import asked_in, with_article
from grading.language.foreign import is_foreign
from grading.language.kindred import rivals_of, set_beside, sort_of
from grading.language.lexicon import load_lexicon
from grading.language.plain_words import ARTICLES, Word, bare_words, span_of
from grading.language.stopwords import FUNCTION_WORDS, word_set

_DIRECTIONS = word_set("more less fewer most least up down before after above below first last")
_NEGATIONS = word_set("no not never without")
# Verbs and nouns that carry a sentence and answer nothing.
_LIGHT = word_set("""
    make get go come give take use put cause become produce travel happen let allow help need
    mean turn release contain carry say like past thing way lot amount word one
""")
# In "Is it an acid or a base?" the answer is among the question's own words.
_OFFERS_A_CHOICE = re.compile(
    r"\b(?:or|(?<!by )(?<!, )which|who|whether|choose|compare\w*|rank)\b"
    r"|(?:^|[.?!]\s+)(?:is|are|was|were|do|does|did|can|could|will|would|should|has|have)\b",
    re.IGNORECASE,
)
# How many key words an outline runs to, with those that it leaves out.
_IN_OUTLINE, _IN_GUARDED_OUTLINE = 10, 3
_LONGEST = 300
_SHORTEST_FOREIGN_WORD = 4
_SHORTEST_WITH_INITIAL = 5
# Beside information content, which is about 14 for the rarest word.
_DIRECTION_WEIGHT, _UNKNOWN_WEIGHT = 20, 14
_VERB_BONUS = _RIVALS_BONUS = 3


def hints(need: Need) -> Iterator[Hint]:
    text, question = need.point.text.rstrip(". "), need.task.question
    if len(text) > _LONGEST:
        text = text[:_LONGEST].rsplit(" ", 1)[0] + " …"
    words, asked = bare_words(text), asked_in(question)
    is_english = not is_foreign(question, text)
    content = _content(text, words) if is_english else _foreign_content(words)
    own = [word for word in content if not asked.issuperset(_lemma(word).split())]
    if not content or (need.is_guarded and (not own or _OFFERS_A_CHOICE.search(question))):
        yield cue("Decide on your answer first. Then give the reason for it.")
        return
    keys = list(dict.fromkeys(map(_lemma, own or content)))
    shown = keys[: _IN_GUARDED_OUTLINE if need.is_guarded else _IN_OUTLINE]
    end = min([len(text), *(w.start for w in content if _lemma(w) in keys[len(shown) :])])
    within = [word for word in content if word.end <= end]
    ranked = sorted((word for word in within if _lemma(word) in shown), key=_weight, reverse=True)
    left_out = list(dict.fromkeys(map(_lemma, ranked)))
    # In a quiz it shows one key word at most, and then stops. More would earn the mark.
    has_one_gap = left_out[1:] == shown[:1] if need.is_guarded else len(shown) <= 3
    hidden = [word for word in ranked if _lemma(word) in left_out[: 1 if has_one_gap else 2]]
    if need.is_guarded:
        end = max(word.end for word in ranked)
    outline = text[:end].rstrip(" ,;") + " …" * (end < len(text))

    visible = [word for word in within if word not in hidden and word.end <= end]
    if is_english:
        nouns = [word for word in visible if _part(word) in ("n", None) and not _is_direction(word)]
        yield cue(_topics(nouns), _prompt(words, hidden[0], asked))
    else:
        longest = sorted(visible, key=lambda word: -len(word.form))[:1]
        yield cue(_topics(longest), "What is the main thing to say?")
    has_outline = any(w not in hidden and w.form not in ARTICLES for w in words if w.end <= end)
    hides = [word.typed for word in hidden]
    if has_outline:
        yield gap(filled(outline, BLANK, *(span_of([word]) for word in hidden)), *hides)
    among = _options(need, outline, hidden) if is_english and has_outline else options(need)
    yield among
    if has_outline and not (need.is_guarded or among.rivals):
        yield gap(_with_initials(outline, hidden), *hides)


@lru_cache(maxsize=4096)
def _lemma(word: Word) -> str:
    return load_lexicon().lemma(word.form)


def _content(text: str, words: list[Word]) -> list[Word]:
    def has_content(word: Word) -> bool:
        if word.form == "longer" and text[: word.start].endswith(("no ", "any ")):
            return False
        is_glue = word.form in FUNCTION_WORDS or _lemma(word) in _LIGHT
        return word.form in _DIRECTIONS or not is_glue

    return _compounded(text, list(filter(has_content, words)))


def _foreign_content(words: list[Word]) -> list[Word]:
    """The longer words. A sentence's first is left out, since it is so often "because"."""
    long = [w for w in words if len(w.form) >= _SHORTEST_FOREIGN_WORD or not w.form.isalpha()]
    return [word for word in long if word != words[0] or len(long) < 3]


def _compounded(text: str, words: list[Word]) -> list[Word]:
    """The words, with each pair that names one thing joined: "carbon dioxide"."""
    joined: list[Word] = []
    for word in words:
        last = joined[-1] if joined else word
        pair = f"{last.form} {word.form}"
        if text[last.end : word.start] == " " and load_lexicon().lemmas(pair, "n"):
            joined[-1] = Word(pair, text[last.start : word.end], last.start, word.end)
        else:
            joined.append(word)
    return joined


def _is_direction(word: Word) -> bool:
    is_compared = any(each != word.form for each in load_lexicon().lemmas(word.form, "a"))
    return word.form in _DIRECTIONS or (is_compared and _part(word) in ("a", "r"))


@lru_cache(maxsize=4096)
def _part(word: Word) -> str | None:
    return load_lexicon().commonest_pos(word.form)


def _weight(word: Word) -> float:
    """How much of the point a word carries."""
    if _is_direction(word):
        return _DIRECTION_WEIGHT
    if _part(word) is None:
        return _UNKNOWN_WEIGHT + len(word.form) / 100
    bonus = _VERB_BONUS * (_part(word) == "v") + _RIVALS_BONUS * bool(set_beside(_lemma(word)))
    return load_lexicon().information(_lemma(word)) + bonus


def _topics(words: list[Word]) -> str:
    named = list(dict.fromkeys(f"“{word.typed}”" for word in words))[:2]
    return f"Think about {' and '.join(named)}." if named else ""


def _prompt(words: list[Word], wanted: Word, asked: frozenset[str]) -> str:
    """A question or an instruction that leads to the word."""
    forms = [word.form for word in words]
    if _is_direction(wanted):
        return "Make a comparison, or say which way it goes."
    if _NEGATIONS.intersection(forms):
        return "What is absent, or does not happen?"
    if "from" in forms and "to" in forms[forms.index("from") :]:
        return "Say from what, and to what."
    if _part(wanted) != "n" and len(set_beside(_lemma(wanted))) == 1:
        return "Something goes one of two opposite ways. Which?"
    if _part(wanted) == "v":
        return "What happens?"
    if _part(wanted) in ("a", "r"):
        return "What is it like, or how does it change?"
    if sort := sort_of(wanted.form, asked):
        return f"You need to name {with_article(sort)}."
    return "What else plays a part? Use its proper name."


def _with_initials(outline: str, hidden: list[Word]) -> str:
    for word in sorted(set(hidden), key=lambda each: -each.start):
        # Of a direction there are only two, so its first letter would be all of it.
        has_initial = word.form[0].isalpha() and len(word.form) >= _SHORTEST_WITH_INITIAL
        initial = word.typed[0] * (has_initial and not _is_direction(word))
        outline = filled(outline, initial + BLANK, span_of([word]))
    return outline


def _options(need: Need, outline: str, hidden: list[Word]) -> Hint:
    """The point among the question's wrong ideas, or else one of its words among its rivals."""
    word = next((each for each in hidden if _rivals(each)), hidden[0])
    same = [span_of([each]) for each in hidden if each.form == word.form]
    if need.wrong:
        swapped = (filled(outline, rival, *same) for rival in _rivals(word))
        return options(need, *swapped, right=outline)
    return Hint(
        Rung.OPTIONS,
        f"Which fits the gap? {filled(outline, BLANK, *same)}",
        right=word.typed,
        rivals=_rivals(word),
        is_name=_part(word) == "n",
        is_part=True,
    )


def _rivals(word: Word) -> tuple[str, ...]:
    """Wrong words for its place, with its ending so that it does not stand out."""
    lexicon = load_lexicon()
    if listed := set_beside(word.form):
        return tuple(listed)
    if _is_direction(word) and word.form.endswith("er"):
        bases = (each for each in lexicon.lemmas(word.form, "a") if each != word.form)
        opposites = (each for base in bases for each in lexicon.antonyms(base, "a", 1))
        return tuple(_ending_in("er", each) for each in opposites)
    rivals = rivals_of(word.form)
    if _lemma(word) == word.form:
        return rivals
    # A past tense is too often irregular to make by rule.
    ending = next((each for each in ("s", "ing") if word.form.endswith(each)), None)
    return tuple(_ending_in(ending, each) for each in rivals if ending)


def _ending_in(ending: str, word: str) -> str:
    if ending != "ing" and re.search("[^aeiou]y$", word):
        return f"{word[:-1]}i{ending.replace('s', 'es')}"
    if ending == "s":
        return word + ("es" if re.search("(?:[sxz]|[cs]h)$", word) else "s")
    is_doubled = re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word)
    return (word + word[-1] if is_doubled else word.removesuffix("e")) + ending
