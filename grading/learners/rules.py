"""The `rules` method. An answer earns the highest mark for which a rule covers it."""

from collections import Counter
from collections.abc import Sequence

from grading.learners.examples import Example, Words
from grading.learners.grader import LearningGrader
from grading.learners.induction import Induction, Rule, predicates_of
from grading.learners.lesson import Chances, Predict


class RulesGrader(LearningGrader):
    name = "rules"

    def fit(self, examples: Sequence[Example]) -> Predict:
        rules = learn_rules(examples)
        lowest = min(example.share for example in examples)

        def share_of(words: Words) -> float:
            holds = predicates_of(words)
            return max((share for share, rule in rules if rule <= holds), default=lowest)

        outcomes = Counter((share_of(example.words), example.share) for example in examples)

        def predict(words: Words) -> Chances:
            """What people gave where the rules gave this mark, which is kept the likeliest."""
            ruled = share_of(words)
            seen = {given: n for (share, given), n in outcomes.items() if share == ruled}
            seen[ruled] = max(seen.values(), default=0) + 1
            return {share: count / sum(seen.values()) for share, count in seen.items()}

        return predict


def learn_rules(examples: Sequence[Example]) -> list[tuple[float, Rule]]:
    """Each rule, after the share of the marks that it says an answer earns at least."""
    induction = Induction([example.words for example in examples])
    return [
        (share, rule)
        for share in sorted({example.share for example in examples})[1:]
        for rule in induction.rules([example.share >= share for example in examples])
    ]
