"""How far the network is from what its lessons say."""

import math

import torch
from torch import Tensor

from grading.checkers.prose.model.layout import OUTCOMES, TOKEN_OUTCOMES, Layout
from grading.result import Span
from training.lessons import Claim, Lesson
from training.network import Network

LABEL_SMOOTHING = 0.03
TOKEN_LOSS_WEIGHT = 0.3

Group = list[tuple[Lesson, Layout]]


def group_loss(network: Network, group: Group) -> Tensor:
    outcomes, tokens = network([layout for _, layout in group])
    losses = []
    for (lesson, layout), logits, by_token in zip(group, outcomes, tokens, strict=True):
        by_token = by_token.log_softmax(-1)
        each = [
            outcome_loss(claim, own)
            + TOKEN_LOSS_WEIGHT * token_loss(claim, text.spans, by_token[text.places])
            for claim, text, own in zip(
                lesson.claims, layout.claims, logits.log_softmax(-1), strict=True
            )
        ]
        # The points of one answer teach more than one claim does, and less than as many answers.
        losses.append(torch.stack(each).sum() / math.sqrt(len(each)))
    return torch.stack(losses).mean()


def outcome_loss(claim: Claim, log_chances: Tensor) -> Tensor:
    """The loss for falling outside the outcomes that the label allows."""
    allowed = log_chances[[OUTCOMES.index(outcome) for outcome in claim.outcomes]].logsumexp(0)
    return -(1 - LABEL_SMOOTHING) * allowed - LABEL_SMOOTHING * log_chances.mean()


def token_loss(claim: Claim, spans: list[Span], log_chances: Tensor) -> Tensor:
    """The loss over the claim's tokens.

    Exact where parts are labelled. Otherwise the outcome says that some part has a status.
    """
    cost = dict(zip(TOKEN_OUTCOMES, -log_chances.T, strict=True))
    if claim.parts:
        starts = torch.tensor([start for start, _ in spans])
        parts = [
            cost[status][(starts >= a) & (starts < b)].mean() for (a, b), status in claim.parts
        ]
        return torch.stack(parts).mean()

    def somewhere(status: str) -> Tensor:
        width = max(1, len(log_chances) // 3)
        return cost[status].unfold(0, width, 1).mean(1).min()

    match claim.outcomes[0]:
        case "correct":
            return cost["matched"].mean()
        case "wrong":
            return cost["missed"].mean()
        case "main" | "partial":
            return (somewhere("matched") + somewhere("missed")) / 2
        case _:
            return somewhere("contradicted")
