"""Fits a head to the signals of marked answers."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.preprocessing import StandardScaler

from grading.checkers.prose.budget import Read
from grading.checkers.prose.checker import ProseChecker
from grading.checkers.prose.head import Head, Linear, Standard
from grading.checkers.prose.model.layout import OUTCOMES
from grading.checkers.prose.model.models import ENGLISH, MODELS, Model
from grading.checkers.prose.scorer import ClaimScorer
from grading.checkers.prose.signals import Signals
from grading.key.editing import revised
from training.corpus import Marked

# For each standard, what the outcomes come to where they are not themselves. None is left out.
_OUTCOMES: dict[Standard, dict[str, str | None]] = {
    "all": {"main": "partial", "incomplete": "partial"},
    "main": {"main": "correct", "incomplete": None},
    "point": {"main": "correct", "partial": "wrong", "incomplete": None},
}
_POINT_OUTCOMES = {"+": "correct", "-": "wrong", "x": "contradictory"}
# Each source counts by this much in all, however many answers it has.
_WEIGHTS = {
    "all": {"scientsbank": 1.0, "beetle": 0.6, "written": 0.5, "school": 0.5, "saf": 0.15},
    "main": {"scientsbank": 0.5, "beetle": 0.2, "written": 0.5, "school": 1.5},
    "point": {"schemes": 1.0, "written": 0.15, "school": 0.15},
    "share": {"scientsbank": 1.0, "beetle": 0.5, "written": 0.3, "school": 0.3, "saf": 0.5},
}
# The English head has many signals, and few real questions to fit them on.
_TRUST = {"english": 0.02, "multilingual": 0.2}
# Far more of the written wrong answers are near misses than in a class, which makes a fit strict.
_MAIN_IDEA_ODDS = {"english": 0.4, "multilingual": 0.0}
# Written examples are made to mislead by their words. In real answers, shared letters tell more.
_BY_LETTERS = {"english": 0.2, "multilingual": 0.45}
_IN_ANY_LANGUAGE = (*OUTCOMES, "tokens_matched", "tokens_contradicted", "likeness", "letters")

_ALONE = {name: {name: 1.0, "bias": 0.0} for name in ("correct", "wrong", "contradictory")}
_NETWORK_ALONE = Head({"all": _ALONE, "point": _ALONE}, {"bias": 0.0})


@dataclass(frozen=True)
class Sample:
    row: Marked
    signals: Signals
    outcome: str


def collect(rows: Sequence[Marked], read: Read) -> Iterator[Sample]:
    """The signals of each decision that is left to the head."""
    scorer = ClaimScorer(read, dict.fromkeys(MODELS.values(), _NETWORK_ALONE))
    for row in rows:
        question = revised(row.question, kind="prose")
        prose = ProseChecker(scorer, question, row.answer, "all")
        if question.key.listed:
            prose.check_points(question.key.listed)
        else:
            prose.check_models(question.key.schemes_for(main_idea=False))
        outcomes = [_POINT_OUTCOMES[mark] for mark in row.points] or [row.outcome]
        if len(outcomes) == len(prose.judgements):
            for judgement, outcome in zip(prose.judgements, outcomes, strict=True):
                if judgement.signals and not judgement.fault:
                    yield Sample(row, judgement.signals, outcome)


def fit(model: Model, samples: Sequence[Sample]) -> Head:
    names = list(samples[0].signals if model is ENGLISH else _IN_ANY_LANGUAGE)
    whole = [sample for sample in samples if not sample.row.points]

    def weights(use: str) -> Mapping[str, float]:
        return _WEIGHTS[use] if model is ENGLISH else {"languages": 1.0, "saf-de": 0.2}

    outcomes = {}
    for standard, merged in _OUTCOMES.items():
        # Short model answers are points in all but name.
        chosen = samples if standard == "point" else whole
        pairs = [(each, merged.get(each.outcome, each.outcome)) for each in chosen]
        outcomes[standard] = _linear(
            LogisticRegression(C=_TRUST[model.name]), pairs, names, weights(standard)
        )
    main = outcomes["main"]["correct"]
    main["bias"] = round(main["bias"] + _MAIN_IDEA_ODDS[model.name], 4)
    shares = [(each, each.row.share) for each in whole]
    [fitted] = _linear(Ridge(alpha=100), shares, names, weights("share")).values()
    by_letters = _BY_LETTERS[model.name]
    share = {
        name: round(weight * (1 - by_letters) + by_letters * (name == "letters"), 4)
        for name, weight in fitted.items()
    }
    return Head(outcomes, share)


def _linear(
    fitter: LogisticRegression | Ridge,
    pairs: Sequence[tuple[Sample, str | float | None]],
    names: Sequence[str],
    by_source: Mapping[str, float],
) -> dict[str, Linear]:
    pairs = [pair for pair in pairs if pair[1] is not None and pair[0].row.source in by_source]
    sources = [sample.row.source for sample, _ in pairs]
    sizes = Counter(sources)
    weights = np.array([by_source[source] / sizes[source] for source in sources])
    table = [[sample.signals[name] for name in names] for sample, _ in pairs]
    scaler = StandardScaler().fit(table)
    fitter.fit(scaler.transform(table), [target for _, target in pairs], weights / weights.mean())
    slopes = np.atleast_2d(fitter.coef_) / scaler.scale_
    biases = fitter.intercept_ - slopes @ scaler.mean_
    labels = getattr(fitter, "classes_", [""])
    return {
        str(label): dict(zip([*names, "bias"], np.r_[slope, bias].round(4).tolist(), strict=True))
        for label, slope, bias in zip(labels, slopes, biases, strict=True)
    }
