"""The learners that scikit-learn provides. Each word is an attribute."""

from collections.abc import Sequence
from typing import Any

from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer  # type: ignore[import-untyped]
from sklearn.naive_bayes import ComplementNB, MultinomialNB  # type: ignore[import-untyped]
from sklearn.neighbors import KNeighborsClassifier  # type: ignore[import-untyped]
from sklearn.pipeline import Pipeline, make_pipeline  # type: ignore[import-untyped]
from sklearn.tree import DecisionTreeClassifier  # type: ignore[import-untyped]

from grading.learners.examples import Example, Words
from grading.learners.grader import LearningGrader
from grading.learners.lesson import Chances, Predict

_NEIGHBOURS = 5


class NeighboursGrader(LearningGrader):
    name = "neighbours"

    def fit(self, examples: Sequence[Example]) -> Predict:
        count = min(_NEIGHBOURS, len(examples))
        nearest = KNeighborsClassifier(count, weights="distance", metric="cosine")
        return _fit(make_pipeline(TfidfVectorizer(analyzer=list, binary=True), nearest), examples)


class BayesGrader(LearningGrader):
    name = "bayes"

    def fit(self, examples: Sequence[Example]) -> Predict:
        return _tempered(_fit(make_pipeline(_presence(), MultinomialNB()), examples))


class ComplementBayesGrader(LearningGrader):
    name = "complement-bayes"

    def fit(self, examples: Sequence[Example]) -> Predict:
        return _fit(make_pipeline(_presence(), ComplementNB()), examples)


class TreeGrader(LearningGrader):
    name = "tree"

    def fit(self, examples: Sequence[Example]) -> Predict:
        return _fit(tree_for(examples), examples)


def tree_for(examples: Sequence[Example], depth: int | None = None) -> Pipeline:
    """An unfitted tree like C4.5's: by information gain, with two examples to a leaf if it can."""
    leaf = 2 if len(examples) >= 10 else 1
    tree = DecisionTreeClassifier(
        criterion="entropy", max_depth=depth, min_samples_leaf=leaf, random_state=0
    )
    return make_pipeline(_presence(), tree)


def _presence() -> Any:
    return CountVectorizer(analyzer=list, binary=True)


def _fit(pipeline: Pipeline, examples: Sequence[Example]) -> Predict:
    shares = sorted({example.share for example in examples})
    pipeline.fit([e.words for e in examples], [shares.index(e.share) for e in examples])
    return lambda words: dict(zip(shares, pipeline.predict_proba([words])[0].tolist(), strict=True))


def _tempered(predict: Predict) -> Predict:
    """Flattens the chances, more for longer answers, without changing the likeliest mark.

    Bayes takes each word for fresh evidence, so long answers would seem certain.
    """

    def tempered(words: Words) -> Chances:
        power = max(len(set(words)), 1) ** -0.25
        weights = {share: chance**power for share, chance in predict(words).items()}
        return {share: weight / sum(weights.values()) for share, weight in weights.items()}

    return tempered
