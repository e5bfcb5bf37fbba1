"""Measures the heads: `python -m training.intent.measure DATASETS WORK`."""

import random
from collections import Counter, defaultdict
from pathlib import Path

import typer

from grading.intent import Intent, IntentKind
from grading.intent.heads import WEIGHTS, Heads
from grading.intent.reader import IntentReader
from training.intent.examples import read_examples
from training.intent.states import remembered


def main(datasets: Path, work: Path, dev: bool = False) -> None:
    """On the held-out set. With --dev, on the dev split, with the heads of `fit --dev`."""
    used, held_out = read_examples(datasets)
    examples = [each for each in used if each.is_dev] if dev else held_out
    contexts = [each.context for each in examples if each.source == "answers"]
    contexts = [each for each in contexts if each.question.isascii()]
    heads = Heads(work / WEIGHTS.name if dev else WEIGHTS)
    with remembered(work) as encode:
        for title, encoder in (("With the encoder", encode), ("By spelling alone", None)):
            reader, outcomes = IntentReader(heads, encoder), defaultdict(Counter)
            for example in examples:
                context = example.context or random.Random(example.text).choice(contexts)
                intent = reader.read(example.text, context)
                outcomes[example.source, example.label][_outcome(intent)] += 1
            print(title)
            for (source, label), counts in sorted(outcomes.items()):
                print(f"  {source:16}{label:10}{counts.total():5}", dict(sorted(counts.items())))


def _outcome(intent: Intent) -> str:
    if intent.kind is IntentKind.ATTEMPT:
        return "marked"
    return f"{'sure' if intent.is_sure else 'unsure'} {intent.kind}"


if __name__ == "__main__":
    typer.run(main)
