"""The heads of `grading.intent.heads`, in a form that can be trained."""

import torch
from torch import Tensor, nn
from torch.nn.functional import dropout

from grading.intent import IntentKind
from grading.intent.encoder import WIDTH
from grading.intent.features import BUCKETS, Context, facts

FACTS = len(facts("", Context()))


class Spelling(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.grams = nn.EmbeddingBag(BUCKETS, 12, mode="sum")
        nn.init.zeros_(self.grams.weight)
        self.hidden = nn.Linear(12 + FACTS, 48)
        self.scores = nn.Linear(48, len(IntentKind))

    def forward(self, grams: Tensor, weights: Tensor, facts: Tensor) -> Tensor:
        bag = self.grams(grams, per_sample_weights=dropout(weights, 0.5, self.training))
        return self.scores(self.hidden(torch.cat([bag, facts], 1)).relu())


class Meaning(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.tokens = nn.Linear(WIDTH, 192)
        self.setting = nn.Linear(2 * WIDTH, 8)
        self.hidden = nn.Linear(3 * 192 + 8 + 2 + FACTS, 96)
        self.scores = nn.Linear(96, len(IntentKind))

    def forward(self, states: Tensor, vectors: Tensor, facts: Tensor) -> Tensor:
        """The messages of a batch have the same number of tokens."""
        kept = dropout(torch.ones(len(states), 1, WIDTH), 0.25, self.training)
        tokens = self.tokens(states * kept).relu()
        pooled = torch.cat([tokens.max(1).values, tokens.mean(1), tokens[:, 1]], 1)
        pooled = dropout(pooled, 0.3, self.training)
        message, around = vectors[:, :1], vectors[:, 1:]
        setting = self.setting(dropout(around.flatten(1), 0.3, self.training)).tanh()
        inputs = torch.cat([pooled, setting, (around * message).sum(2), facts], 1)
        return self.scores(self.hidden(inputs).relu())
