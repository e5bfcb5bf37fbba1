"""How the default grader improves on new questions as their answers are marked.

    python benchmarks/learning_curve.py PLOT.png FOLDER...

Each folder holds bank.yaml and unseen-questions.csv. For each seed, 20 answers to each question
are set aside, the first 0, 5, 10 or 20 of them count as marked, and the rest are graded.
"""

import random
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path
from statistics import fmean

import matplotlib.pyplot as plt
import numpy as np

from grading import Grader
from grading.checkers.prose.head import Head
from grading.checkers.prose.model.readers import Readers
from grading.checkers.prose.scorer import ClaimScorer
from grading.evaluation.measures import macro_f1
from grading.files import read_bank
from grading.files.marked import read_marked
from grading.grader import DefaultGrader

SIZES = (0, 5, 10, 20)
SEEDS = range(5)


def curve(grader: Grader, folder: Path) -> dict[int, list[float]]:
    """The 2-way macro-F1 of each seed, by the number of marked answers."""
    bank = read_bank(folder / "bank.yaml")
    by_question = read_marked(folder / "unseen-questions.csv", bank)
    scores = defaultdict(list)
    for seed in SEEDS:
        rng, verdicts = random.Random(seed), defaultdict(list)
        for question in bank:
            answers = list(by_question.get(question.id, ()))
            rng.shuffle(answers)
            for size in SIZES:
                for answer in answers[max(SIZES) :]:
                    given = grader.grade(question, answer.text, answers[:size]).marks
                    verdicts[size].append((answer.marks == question.marks, given == question.marks))
        for size, pairs in verdicts.items():
            scores[size].append(macro_f1(*np.transpose(pairs)))
    return scores


def main(plot: Path, *folders: Path) -> None:
    grader = DefaultGrader(detail="all")
    # Every answer comes up many times, and need be read only once.
    grader.scorer = ClaimScorer(cache(Readers().read), Head.of_each_model())
    figure, axes = plt.subplots(figsize=(6, 3.6), layout="constrained")
    for folder in folders:
        scores = curve(grader, folder).values()
        means = [fmean(each) for each in scores]
        print(folder.name, *(f"{n}: {mean:.3f}" for n, mean in zip(SIZES, means, strict=True)))
        axes.plot(SIZES, means, marker="o", label=folder.name)
        axes.fill_between(SIZES, list(map(min, scores)), list(map(max, scores)), alpha=0.15)
    axes.set(xlabel="Marked answers a question", ylabel="2-way macro-F1", xticks=SIZES)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="lower right")
    figure.savefig(plot, dpi=130)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
