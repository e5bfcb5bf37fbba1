"""Fits the heads: `python -m training.intent.fit DATASETS WORK`."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import torch
import typer
from safetensors.numpy import save_file
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from grading.intent import IntentKind
from grading.intent.encoder import Floats
from grading.intent.features import Context, facts, hashed_grams, plain, sentence_vector
from grading.intent.heads import WEIGHTS
from training.intent.examples import Example, read_examples
from training.intent.networks import Meaning, Spelling
from training.intent.states import remembered

EPOCHS = 14
BATCH = 96
QUESTIONS_A_MESSAGE = 4
# Most examples are attempts, which would otherwise win wherever the heads know nothing.
_CLASS_WEIGHTS = torch.tensor([0.5 if kind is IntentKind.ATTEMPT else 1 for kind in IntentKind])


@dataclass(frozen=True)
class Row:
    kind: int
    grams: Tensor
    states: Tensor
    settings: list[tuple[Floats, Floats]]
    """The vectors and the facts, at each of a few questions."""


def main(datasets: Path, work: Path, dev: bool = False) -> None:
    """With --dev, leaves out the dev split and writes the heads into WORK, for tuning."""
    examples = [each for each in read_examples(datasets)[0] if not (dev and each.is_dev)]
    with remembered(work) as encode:
        rows = list(_rows(examples, encode))
    torch.manual_seed(0)
    torch.set_num_threads(1)
    heads = nn.ModuleDict({"spelling": Spelling(), "meaning": Meaning()})
    _train(heads["spelling"], rows, _spelling_inputs, rate=0.01, decay=0.02, size=4 * BATCH)
    _train(heads["meaning"], rows, _meaning_inputs, rate=0.003, decay=0.1, size=BATCH)
    weights = {name: each.numpy().astype(np.float16) for name, each in heads.state_dict().items()}
    save_file(weights, work / WEIGHTS.name if dev else WEIGHTS)


def _rows(examples: list[Example], encode: Callable[[str], Floats]) -> Iterator[Row]:
    chance = random.Random(0)
    vector = cache(lambda text: sentence_vector(encode(text)))
    contexts = list(dict.fromkeys(each.context for each in examples if each.context))
    written = [each.context for each in examples if each.context and each.source == "written"]

    asked = np.stack([vector(each.question) for each in contexts])
    keys = np.stack([vector(each.model_answer) for each in contexts])

    @cache
    def nearest(text: str) -> list[Context]:
        """The questions closest to it in topic and language, but for any that it would answer."""
        places = np.argpartition(asked @ vector(text), -8)[-8:]
        return [contexts[at] for at in places if keys[at] @ vector(text) < 0.75] or contexts

    def some_context(example: Example, text: str) -> Context:
        draw = chance.random()
        if example.context:
            # An answer that is about something else is an answer still.
            is_moved = example.source in ("answers", "students") and draw < 0.12
            return chance.choice(contexts) if is_moved else example.context
        # Or the heads would learn that whatever is on the question's topic answers it.
        if draw < 0.5 or example.label == "dark":
            return chance.choice(nearest(text))
        return Context() if draw < 0.56 else chance.choice(written if draw < 0.7 else contexts)

    for example in examples:
        text = plain(example.text)
        drawn = [some_context(example, text) for _ in range(QUESTIONS_A_MESSAGE)]
        settings = {
            each: (
                np.stack([vector(text), vector(each.question), vector(each.model_answer)]),
                facts(text, each),
            )
            for each in set(drawn)
        }
        yield Row(
            list(IntentKind).index(example.kind),
            torch.tensor(hashed_grams(text)),
            torch.from_numpy(encode(text)),
            [settings[each] for each in drawn],
        )


def _train(
    network: nn.Module,
    rows: list[Row],
    inputs: Callable[[list[Row], int], tuple[Tensor, ...]],
    rate: float,
    decay: float,
    size: int,
) -> None:
    chance = random.Random(0)
    epochs = [_batches(rows, size, chance) for _ in range(EPOCHS)]
    optimiser = torch.optim.AdamW(network.parameters(), rate, weight_decay=decay, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, sum(map(len, epochs)))
    for epoch, batches in enumerate(epochs):
        total = 0.0
        for batch in batches:
            scores = network(*inputs(batch, epoch % QUESTIONS_A_MESSAGE))
            kinds = torch.tensor([row.kind for row in batch])
            loss = nn.functional.cross_entropy(scores, kinds, _CLASS_WEIGHTS, reduction="sum")
            optimiser.zero_grad()
            (loss / size).backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"{type(network).__name__}, epoch {epoch + 1}: loss {total / len(rows):.3f}")


def _batches(rows: list[Row], size: int, chance: random.Random) -> list[list[Row]]:
    by_length = defaultdict(list)
    for row in chance.sample(rows, len(rows)):
        by_length[len(row.states)].append(row)
    batches = [
        alike[start : start + size]
        for alike in by_length.values()
        for start in range(0, len(alike), size)
    ]
    return chance.sample(batches, len(batches))


def _spelling_inputs(batch: list[Row], turn: int) -> tuple[Tensor, ...]:
    counts = torch.tensor([len(row.grams) for row in batch])[:, None]
    grams = pad_sequence([row.grams for row in batch], batch_first=True)
    weights = (torch.arange(grams.shape[1]) < counts) / counts.sqrt()
    return grams, weights, _settings(batch, turn)[1]


def _meaning_inputs(batch: list[Row], turn: int) -> tuple[Tensor, ...]:
    return torch.stack([row.states for row in batch]), *_settings(batch, turn)


def _settings(batch: list[Row], turn: int) -> list[Tensor]:
    columns = zip(*(row.settings[turn] for row in batch), strict=True)
    return [torch.from_numpy(np.stack(column)) for column in columns]


if __name__ == "__main__":
    typer.run(main)
