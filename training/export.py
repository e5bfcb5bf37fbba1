"""Writes a checkpoint as a model's adapter, with the activation sizes that int8 needs."""

import random
from pathlib import Path

import torch
import typer
from safetensors.torch import save_file

from grading.checkers.prose.model.layout import Encoder
from grading.checkers.prose.model.models import BASE_WEIGHTS, MODELS, TOKENIZER
from grading.checkers.prose.model.store import base_folder
from grading.checkers.prose.model.weights import read_weights
from training.corpus import read_corpus
from training.lessons import lessons_from
from training.network import Network
from training.stages import STAGES

SAMPLE = 60


def main(model: str, datasets: Path, checkpoint: Path) -> None:
    torch.set_num_threads(1)
    rng = random.Random(0)
    base = base_folder(MODELS[model])
    encoder = Encoder(base / TOKENIZER)
    network = Network(read_weights(base / BASE_WEIGHTS))
    network.trained = torch.load(checkpoint)["trained"]
    network.input_peaks = {}
    sources = STAGES[model][-1].lessons
    rows = [row for row in read_corpus(datasets) if row.source in sources and not row.held_out]
    with torch.no_grad():
        for lesson in lessons_from(rng.sample(rows, SAMPLE), rng):
            claims = [claim.text for claim in lesson.claims]
            network([encoder.encode(lesson.question, lesson.answer, claims)])
    peaks = {f"{name}.input_peaks": peak for name, peak in network.input_peaks.items()}
    tensors = {name: each.detach().half() for name, each in (network.trained | peaks).items()}
    save_file(tensors, MODELS[model].adapter)


if __name__ == "__main__":
    typer.run(main)
