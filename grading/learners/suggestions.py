"""Learned trees and rules, written as patterns that an instructor can read and adopt."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from grading.language.lexicon import load_lexicon
from grading.language.words import stem
from grading.learners.branches import learn_branches
from grading.learners.examples import (
    Example,
    highlight_worth,
    highlighted_parts,
    shown_marks,
    words_of,
)
from grading.learners.induction import Predicate, Rule
from grading.learners.rules import learn_rules
from grading.learning.marked import MarkedAnswer
from grading.patterns import find
from grading.patterns.parser import MAX_LENGTH
from grading.patterns.symbols import forms_in
from grading.question import Question

_MOST_FORMS = 3
# Any word that one answer alone uses would set that answer apart.
_FEWEST_RIGHT = 2
_LONGEST_WORD = MAX_LENGTH // 50


class Learner(StrEnum):
    RULES = "rules"
    TREE = "tree"


@dataclass(frozen=True)
class Suggestion:
    """A learned pattern, and the marks that an answer which matches it earns at least."""

    pattern: str
    marks: float
    right: int
    """The marked answers that it matches, and that earned at least its marks."""
    wrong: int
    """Those that it matches, and that earned less."""
    missed: int
    """Those that earned at least its marks, and that it does not match."""
    learner: Learner
    point_id: str | None
    """The point of the scheme that alone has most of its words, if one does."""


class _Learned(NamedTuple):
    learner: Learner
    share: float
    rule: Rule
    absent: tuple[str, ...] = ()
    """Words that an answer must lack."""


def suggest_patterns(
    question: Question, marked: Sequence[MarkedAnswer], learners: Iterable[str] = tuple(Learner)
) -> list[Suggestion]:
    """Patterns learned from the marked answers, the most useful first.

    The counts come from running each pattern on every marked answer. There are none until the
    answers have at least two different marks.
    """
    written = _written_forms(answer.text for answer in marked)
    given = [shown_marks(question, answer.marks) for answer in marked]
    learned = [
        found
        for learner in map(Learner, learners)
        for examples in _sets_of_examples(question, marked)
        if len({example.share for example in examples}) > 1
        for found in _learn(learner, examples)
    ]
    suggestions: dict[frozenset[int], Suggestion] = {}
    for learner, share, rule, absent in sorted(learned, key=_preference):
        words = {word for predicate in rule for word in predicate.words}
        if not words.union(absent) <= written.keys():
            continue
        pattern = _pattern(rule, absent, written)
        marks = round(share * question.marks, 6)
        matched = frozenset(
            place
            for place, answer in enumerate(marked)
            if find(question, [pattern], answer.text) is not None
        )
        right = sum(given[place] >= marks - 1e-6 for place in matched)
        missed = sum(mark >= marks - 1e-6 for mark in given) - right
        wrong = len(matched) - right
        if right >= _FEWEST_RIGHT and right > wrong:
            point = _point_for(question, words)
            found = Suggestion(pattern, marks, right, wrong, missed, learner, point)
            suggestions.setdefault(matched, found)
    return sorted(suggestions.values(), key=lambda s: (s.wrong - s.right, -s.marks, s.pattern))


def _sets_of_examples(
    question: Question, marked: Sequence[MarkedAnswer]
) -> Iterator[list[Example]]:
    """The whole answers, and their highlighted parts if they have them."""

    def example(text: str, marks: float) -> Example:
        return Example(words_of(text, stemmed=True), shown_marks(question, marks) / question.marks)

    yield [example(answer.text, answer.marks) for answer in marked]
    if worth := highlight_worth(marked):
        yield [example(text, worth * passes) for text, passes in highlighted_parts(marked)]


def _learn(learner: Learner, examples: Sequence[Example]) -> Iterator[_Learned]:
    if learner is Learner.RULES:
        yield from (_Learned(learner, share, rule) for share, rule in learn_rules(examples))
        return
    for share, branch in learn_branches(examples):
        rule = frozenset(Predicate((word,)) for word, present in branch.items() if present)
        absent = tuple(word for word, present in branch.items() if not present)
        yield _Learned(learner, share, rule, absent)


def _preference(learned: _Learned) -> tuple[float, int]:
    """A sort key that puts first the pattern that claims most in the fewest words."""
    return -learned.share, sum(len(p.words) for p in learned.rule) + len(learned.absent)


def _pattern(rule: Rule, absent: Sequence[str], written: Mapping[str, str]) -> str:
    def row(predicate: Predicate) -> str:
        gap = f" ..{predicate.reach - 1} " if predicate.reach > 1 else " "
        return gap.join(written[word] for word in predicate.words)

    parts = sorted(map(row, rule))
    if absent:
        parts.append(f"NOT({' | '.join(sorted(written[word] for word in absent))})")
    return " & ".join(parts)


def _written_forms(texts: Iterable[str]) -> dict[str, str]:
    """How to write each stem. A pattern's word takes any inflection, but a stem joins more."""
    families: dict[str, dict[str, str]] = defaultdict(dict)
    for form, _ in Counter(form for text in texts for form in forms_in(text)).most_common():
        if len(form) <= _LONGEST_WORD and forms_in(form) == [form]:
            families[stem(form)].setdefault(load_lexicon().lemma(form), form)
    return {
        root: "/".join(_literal(form) for form in list(family.values())[:_MOST_FORMS])
        for root, family in families.items()
    }


def _literal(form: str) -> str:
    return form if form.replace(".", "", 1).isalnum() else f'"{form}"'


def _point_for(question: Question, words: set[str]) -> str | None:
    shared = {
        point.id: len(words.intersection(words_of(" ".join(point.wordings), stemmed=True)))
        for point in question.key.listed
    }
    most = max(shared.values(), default=0)
    best = [point_id for point_id, count in shared.items() if count == most]
    return best[0] if most and len(best) == 1 else None
