"""The default grader beside sentence-transformers, running the same base model on one core.

    pip install sentence-transformers    # in a spare environment, since it downgrades tokenizers
    python benchmarks/cross_encoder.py FOLDER [EVERY]

FOLDER holds bank.yaml and unseen-questions.csv, of which every EVERY-th distinct answer is used.
The cross-encoder reads each answer once for each model answer and once for each point that the
grader lists. The two take turns, a question at a time, so that both meet the same machine.
"""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import torch
from sentence_transformers import CrossEncoder
from sklearn.metrics import f1_score

from grading import load_grader
from grading.files import read_bank
from grading.files.marked import read_marked
from grading.meaning.model.store import BASE_MODEL

seconds: dict[str, float] = defaultdict(float)


@contextmanager
def timed(name: str) -> Iterator[None]:
    started = time.process_time()
    yield
    seconds[name] += time.process_time() - started


def main(folder: Path, every: int = 1) -> None:
    torch.set_num_threads(1)
    grader = load_grader("default")
    # The checkpoint is in half precision, which a processor runs far more slowly.
    encoder = CrossEncoder(BASE_MODEL, device="cpu", model_kwargs={"dtype": torch.float32})
    entailment = encoder.config.label2id["entailment"]
    bank = read_bank(folder / "bank.yaml")
    grader.grade(bank[0], "A first answer, which loads whatever is loaded on use.")
    encoder.predict([("A first answer.", "A first claim.")])

    truth, ours, theirs, calls = [], [], [], 0
    marked = read_marked(folder / "unseen-questions.csv", bank)
    for question in (question for question in bank if question.id in marked):
        answers = list({answer.text: answer for answer in marked[question.id]}.values())[::every]
        with timed("ownwords"):
            grades = [grader.grade(question, answer.text) for answer in answers]
        # A model answer of one idea is its own point, and is read once.
        listed = {point.text.rstrip(".") for grade in grades for point in grade.points}
        models = [text.rstrip(".") for text in question.answers]
        claims = models + sorted(text for text in listed - {*models} if text in " ".join(models))
        pairs = [(f"{question.question} {a.text}", claim) for a in answers for claim in claims]
        with timed("sentence-transformers"):
            chances = encoder.predict(pairs, apply_softmax=True)[:, entailment]
        theirs += chances.reshape(len(answers), -1)[:, : len(models)].max(1).tolist()
        ours += [grade.marks == grade.max_marks for grade in grades]
        truth += [answer.marks == question.marks for answer in answers]
        calls += len(pairs)

    def f1(verdicts: object) -> float:
        return float(f1_score(truth, verdicts, average="macro"))

    # The cross-encoder gets the threshold that suits these very answers best.
    scores = [f1(ours), max(f1(np.array(theirs) >= least) for least in theirs)]
    print(f"{len(truth)} answers; the cross-encoder read {calls / len(truth):.1f} pairs for each")
    for (name, spent), score in zip(seconds.items(), scores, strict=True):
        print(f"{name:22} {len(truth) / spent:5.1f} answers a second  2-way macro-F1 {score:.3f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
