"""Writes a checkpoint as the shipped adapter, with the activation sizes that int8 needs."""

import random
from pathlib import Path

import torch
import typer
from safetensors.torch import save_file

from grading.checkers.prose.model.pairs import PairEncoder
from grading.checkers.prose.model.store import ADAPTER
from grading.checkers.prose.model.weights import read_weights
from training.corpus import read_corpus
from training.lessons import lessons_from
from training.network import Network

SAMPLE = 60


def main(datasets: Path, base_model: Path, checkpoint: Path, adapter: Path = ADAPTER) -> None:
    torch.set_num_threads(1)
    rng = random.Random(0)
    encoder = PairEncoder(base_model / "tokenizer.json")
    network = Network(read_weights(base_model / "model.safetensors"))
    network.trained = torch.load(checkpoint)["trained"]
    network.input_peaks = {}
    rows = [row for row in read_corpus(datasets) if not row.held_out]
    with torch.no_grad():
        for row in rng.sample(rows, SAMPLE):
            lesson = next(lessons_from(row, rng))
            network(
                torch.tensor([encoder.encode(lesson.question, lesson.answer, lesson.claim).ids])
            )
    peaks = {f"{name}.input_peaks": peak for name, peak in network.input_peaks.items()}
    tensors = network.trained | peaks
    save_file({name: tensor.detach().half() for name, tensor in tensors.items()}, adapter)


if __name__ == "__main__":
    typer.run(main)
