"""Which of a course's questions each row of a file stands for.

A row is compared with a few candidates: those that had its id, its text, its key or its rarest
words. It is taken for one of them if enough of the rest of the file agrees with the source that
the candidate came from. The less alike the two are, the more must agree.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from classroom.library.importing import merging
from classroom.library.importing.known import Known, Source
from classroom.library.importing.rows import Row, Rows
from classroom.library.likeness import HALF, NONE, SOME, Alike, Likeness, Wording
from grading.files.banks.naming import are_names_alike, is_distinctive

# A word or a key that more questions have than this singles none of them out.
_COMMON = 20
_TWINS_TRIED = 4
# "bio-3" and "T2a" are numbering. An id that was made from a text is not.
_NUMBERED = re.compile(r"(?<!-[0-9a-f]{5})\d[a-z)]{0,2}$|^.{0,3}$")


@dataclass(frozen=True)
class Match:
    known: Known
    is_sure: bool
    """Otherwise the row is a question of its own, unless the teacher says that it is not."""


@dataclass(eq=False)
class _Pair:
    place: int
    row: Row
    known: Known
    likeness: Likeness
    is_repeat: bool
    numbering: list[Source]
    """The sources in which the question has the row's id."""
    support: float = 0
    """The share of the file's other rows that agree with a source of the question."""
    id_support: float = 0
    """The same, counting only rows that also kept their ids."""
    repeats_beside: int = 0

    @property
    def needed(self) -> float:
        return NONE if self.is_repeat else self.likeness.support_needed(shares_id=False)

    @property
    def is_rekeyed(self) -> bool:
        return (self.likeness.text, self.likeness.key) == (Alike.SAME, Alike.UNLIKE)

    @property
    def is_sure(self) -> bool:
        by_id = self.likeness.support_needed(shares_id=True)
        return self.support >= self.needed or self.id_support >= by_id

    @property
    def is_worth_asking(self) -> bool:
        if self.likeness.is_another_question or self.known.question.retired_at:
            return False
        is_related = self.likeness.text > Alike.UNLIKE and self.support >= HALF
        return self.likeness.is_near_twin or is_related or self.id_support >= SOME

    @property
    def rank(self) -> tuple[object, ...]:
        alike = self.likeness.text + self.likeness.key
        evidence = self.id_support, self.repeats_beside, self.support
        return self.is_sure, self.is_repeat, alike, evidence, -self.place, self.known.question.id


def match(rows: Rows, questions: list[Known], sources: list[Source]) -> list[Match | None]:
    """A question for each row, or None. No question is given to two rows."""
    found: list[Match | None] = [None] * len(rows.rows)
    if not questions:
        return found
    index = _Index(questions, sources)
    tabs: dict[str, dict[int, Row]] = defaultdict(dict)
    for place, row in enumerate(rows.rows):
        tabs[row.tab][place] = row
    pairs = [pair for tab in tabs.values() for pair in _weighed(tab, rows.name, index)]
    taken = set()
    for pair in sorted(pairs, key=lambda pair: pair.rank, reverse=True):
        is_free = found[pair.place] is None and pair.known not in taken
        if is_free and (pair.is_sure or pair.is_worth_asking):
            found[pair.place] = Match(pair.known, pair.is_sure)
            taken.add(pair.known)
    return found


class _Index:
    def __init__(self, questions: list[Known], sources: list[Source]) -> None:
        self._questions = questions
        self.by_id: dict[str, dict[Known, list[Source]]] = defaultdict(dict)
        self.sources: dict[Known, list[Source]] = defaultdict(list)
        for source in sources:
            for id, known in source.ids:
                if id:
                    self.by_id[id].setdefault(known, []).append(source)
                if not source.is_export:
                    self.sources[known].append(source)
        self.by_wording = self._by(lambda wording: [wording])

    def near(self, wording: Wording) -> list[Known]:
        """The few questions that share its text, its key or the most of its rare words."""
        shared: Counter[Known] = Counter()
        for clue in [("key", wording.key), *sorted(wording.subject)]:
            if len(questions := self._by_clue.get(clue, [])) <= _COMMON:
                for known in questions:
                    shared[known] += _COMMON // len(questions) * (1 if isinstance(clue, str) else 3)
        same_text = self._by_clue.get(("text", wording.text), [])[-_COMMON:]
        return [*same_text, *(known for known, _ in shared.most_common(_TWINS_TRIED))]

    @cached_property
    def _by_clue(self) -> dict[Hashable, list[Known]]:
        return self._by(lambda each: [("text", each.text), ("key", each.key), *each.subject])

    def _by(self, clues: Callable[[Wording], Iterable[Hashable]]) -> dict[Hashable, list[Known]]:
        index = defaultdict(list)
        for known in self._questions:
            for clue in {clue for wording in known.wordings for clue in clues(wording)}:
                index[clue].append(known)
        return dict(index)


def _weighed(rows: dict[int, Row], name: str, index: _Index) -> list[_Pair]:
    """The candidates of one tab's rows, each with the support that the other rows give it."""
    pairs = list(_candidates(rows, index))
    doubted = _rekeyed_wholesale(pairs, name, index)
    trusted = [pair for pair in pairs if pair not in doubted]
    # Rows that are plainly alike vouch for those that are less so, which then vouch in turn.
    for _ in range(2):
        _find_support(trusted, len(rows), name, index)
    return pairs


def _find_support(pairs: list[_Pair], n_rows: int, name: str, index: _Index) -> None:
    agreeing, agreeing_by_id, sharing_an_id = defaultdict(set), defaultdict(set), defaultdict(set)
    repeated: Counter[Source] = Counter()
    for pair in pairs:
        for source in pair.numbering:
            sharing_an_id[source].add(pair.place)
        if pair.needed <= SOME or pair.is_sure:
            for source in index.sources[pair.known]:
                agreeing[source].add(pair.place)
                repeated[source] += pair.is_repeat
            for source in pair.numbering:
                agreeing_by_id[source].add(pair.place)

    def share(pair: _Pair, source: Source, agreed: set[int], compared: int) -> float:
        if compared > 1:
            return (len(agreed) - (pair.place in agreed)) / (compared - 1)
        # With no other row to go by, the file's name tells, or its id where no name is on record.
        is_named = (
            source in pair.numbering if source.name is None else are_names_alike(source.name, name)
        )
        return SOME if n_rows == 1 or is_named else NONE

    for pair in pairs:
        for source in index.sources[pair.known]:
            found = share(pair, source, agreeing[source], min(n_rows, len(source.ids)))
            pair.support = max(pair.support, found)
            pair.repeats_beside = max(pair.repeats_beside, repeated[source])
        for source in pair.numbering:
            found = share(pair, source, agreeing_by_id[source], len(sharing_an_id[source]))
            pair.id_support = max(pair.id_support, found, HALF * _is_a_name(pair.row.id))


def _candidates(rows: dict[int, Row], index: _Index) -> Iterator[_Pair]:
    wordings = {place: Wording.of(row.content) for place, row in rows.items()}
    keys = Counter(wording.key for wording in wordings.values())
    for place, row in rows.items():
        wording, numbered = wordings[place], index.by_id.get(row.id, {})
        others = index.by_wording.get(wording, [])[-_COMMON:] or index.near(wording)
        for known in dict.fromkeys([*numbered, *others]):
            likeness = Likeness.best(wording, known.wordings, is_key_common=keys[wording.key] > 1)
            is_repeat = likeness.text is Alike.SAME and merging.repeats(row, known)
            yield _Pair(place, row, known, likeness, is_repeat, numbered.get(known, []))


def _rekeyed_wholesale(pairs: list[_Pair], name: str, index: _Index) -> set[_Pair]:
    """The pairs to doubt because most of what the file shares with their source has other keys.

    Such a file may ask the same of another subject: German beside French, or one play beside
    another.
    """
    shared = defaultdict(list)
    for pair in pairs:
        if pair.needed <= SOME:
            for source in index.sources[pair.known]:
                shared[source].append(pair)
    doubted = set()
    for source, alike in shared.items():
        rekeyed = [pair for pair in alike if pair.is_rekeyed and not pair.is_repeat]
        texts = [pair.row.content.question for pair in rekeyed]
        n_terms = sum(map(_is_a_bare_term, texts))
        # A sum has one answer, whichever file asks it.
        n_general = sum(not any(map(str.isdigit, text)) for text in texts)
        fewest = 3 if source.name is None or are_names_alike(source.name, name) else 2
        enough = max(fewest, len(source.ids) / 2, len(alike) * 3 / 4)
        if n_terms >= max(2, len(alike) * 2 / 3) or n_general >= enough:
            doubted.update(rekeyed)
    return doubted


def _is_a_bare_term(text: str) -> bool:
    return len(text.split()) <= 3 and "?" not in text


def _is_a_name(id: str) -> bool:
    """Whether it is unlikely that another file gave this id to another question."""
    return is_distinctive(id) and not _NUMBERED.search(id)
