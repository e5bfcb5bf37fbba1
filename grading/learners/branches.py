"""A decision tree read as rules, one for each leaf that awards a mark."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from grading.learners.classifiers import tree_for
from grading.learners.examples import FILLERS, Example

Branch = Mapping[str, bool]
"""Words, each with whether an answer must have it or must lack it."""

_READABLE_DEPTH = 6
_LEAF = -1


def learn_branches(examples: Sequence[Example]) -> Iterator[tuple[float, Branch]]:
    """Each branch, after the share of the marks that it says an answer earns at least."""
    bags = [set(example.words) - FILLERS for example in examples]
    if not any(bags):
        return
    for share in sorted({example.share for example in examples})[1:]:
        passing = [example.share >= share for example in examples]
        pipeline = tree_for(examples, _READABLE_DEPTH).fit(bags, passing)
        for branch in _passing(pipeline[-1].tree_, pipeline[0].get_feature_names_out(), 0, {}):
            if any((branch := _pruned(branch, bags, passing)).values()):
                yield share, branch


def _passing(tree: Any, words: Sequence[str], node: int, branch: Branch) -> Iterator[Branch]:
    if tree.children_left[node] != _LEAF:
        word = words[tree.feature[node]]
        yield from _passing(tree, words, tree.children_right[node], {**branch, word: True})
        yield from _passing(tree, words, tree.children_left[node], {**branch, word: False})
    elif tree.value[node].argmax():
        yield branch


def _pruned(branch: Branch, bags: Sequence[set[str]], passing: Sequence[bool]) -> Branch:
    """Drops the tests that only lead away from other branches, as C4.5's rules do."""

    def precision(tests: Branch) -> float:
        covered = [
            passes
            for bag, passes in zip(bags, passing, strict=True)
            if all((word in bag) == present for word, present in tests.items())
        ]
        return (sum(covered) + 1) / (len(covered) + 2)

    for word in sorted(branch, key=lambda word: branch[word]):
        shorter = {other: present for other, present in branch.items() if other != word}
        if any(shorter.values()) and precision(shorter) >= precision(branch):
            branch = shorter
    return branch
