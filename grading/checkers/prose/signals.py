"""Everything that the head weighs: the model's reading, and the cheap signals beside it."""

import math
import re
from itertools import pairwise

import numpy as np

from grading.checkers.prose.gaming import heap_share
from grading.checkers.prose.model.layout import OUTCOMES
from grading.checkers.prose.model.reader import Reading
from grading.checkers.prose.prepared import Claim
from grading.checkers.prose.values import Tally
from grading.language.letters import letter_coverage
from grading.language.wording import Wording, coverage, has_look_alike, has_opposite, root
from grading.similarity.text import Similarity

Signals = dict[str, float]

_SAQER = Similarity()
_OR = re.compile(r"(?i)\bor\b| / ")
_BARE_ANSWER = 2


def signals_of(claim: Claim, said: Wording, reading: Reading, numbers: Tally) -> Signals:
    question, wanted = claim.question, claim.words
    absent = [word for word in wanted.content if not said.credit(word)]
    extra = said.without(wanted)
    everything = coverage(wanted.content, said)
    own = coverage(wanted.without(question), said, empty=everything)
    flipped = has_opposite(absent, extra)
    denied = said.denials % 2 != wanted.denials % 2
    alternatives = max(len(_OR.findall(said.text)) - len(_OR.findall(claim.text)), 0)
    tokens = np.exp(reading.tokens).mean(0)
    return {
        **dict(zip(OUTCOMES, map(float, reading.outcome - reading.outcome.mean()), strict=True)),
        "tokens_matched": float(tokens[0]),
        "tokens_contradicted": float(tokens[2]),
        "likeness": float(reading.likeness.max(1).mean()),
        "letters": letter_coverage(claim.text, said.text),
        "wordnet": _SAQER.of_answer(claim.text, said.text),
        "coverage": everything,
        "own_coverage": own,
        "precision": coverage(said.without(question), wanted),
        "novelty": len(said.without(question)) / max(len(said.content), 1),
        "answer_length": math.log1p(len(said.words)),
        "claim_length": math.log1p(len(wanted.words)),
        "term": float(claim.is_term),
        "term_coverage": own * claim.is_term,
        "reversed": own * (flipped != denied),
        "look_alike": float(has_look_alike(absent, said.without(wanted, question))),
        "number_lacking": float(numbers.lacking),
        "number_given": float(any(key.required for key in claim.keys) and not numbers.lacking),
        "heap": heap_share(said, wanted, question),
        "bare_words": float(len(said.content) >= 4 and said.glue <= 0.1),
        "alternatives": min(alternatives, 1) * own,
        "many_alternatives": float(alternatives > 1) * own,
        "term_absent": float(claim.is_term and not own and len(said.content) <= _BARE_ANSWER),
        "disorder": everything * _disorder(wanted, said),
    }


def _disorder(wanted: Wording, said: Wording) -> float:
    """The share of shared words that come before the one that they follow in the claim."""
    places = {root(word): place for place, word in enumerate(wanted.content)}
    taken = [places[root(word)] for word in said.content if root(word) in places]
    return sum(second < first for first, second in pairwise(taken)) / max(len(taken) - 1, 2)
