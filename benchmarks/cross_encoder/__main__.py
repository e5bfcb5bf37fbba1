"""Time both on the same answers, and score both against people's marks.

    python -m venv SPARE && SPARE/bin/pip install sentence-transformers
    python -m benchmarks.cross_encoder FOLDER SPARE/bin/python

FOLDER holds bank.yaml and unseen-questions.csv, of which each distinct answer is used once.
The cross-encoder reads each answer once for each model answer and once for each point that the
grader lists. The two take turns, a question at a time, so that both meet the same machine.
"""

import json
import sys
import time
from pathlib import Path
from subprocess import PIPE, Popen

import numpy as np

from grading import Grade, Question, load_grader
from grading.checkers.prose.model.models import ENGLISH
from grading.evaluation.measures import macro_f1
from grading.files import read_bank
from grading.files.marked import read_marked

RIVAL = Path(__file__).with_name("rival.py")


def ask(rival: Popen, pairs: list[tuple[str, str]]) -> tuple[float, list[float]]:
    print(json.dumps(pairs), file=rival.stdin, flush=True)
    return json.loads(rival.stdout.readline())


def claims_of(question: Question, grades: list[Grade]) -> list[str]:
    """The model answers, then the points. A model answer that is its own point comes once."""
    models = [text.rstrip(".") for text in question.answers]
    listed = {point.text.rstrip(".") for grade in grades for point in grade.points}
    return models + sorted(text for text in listed - {*models} if text in " ".join(models))


def compare(folder: Path, rival: Popen) -> None:
    grader, bank = load_grader("default"), read_bank(folder / "bank.yaml")
    grader.grade(bank[0], "A first answer, which loads whatever is loaded on use.")
    ask(rival, [("A first answer.", "A first claim.")])

    truth, ours, theirs = [], [], []
    our_seconds = their_seconds = calls = 0
    marked = read_marked(folder / "unseen-questions.csv", bank)
    for question in (question for question in bank if question.id in marked):
        answers = {answer.text: answer for answer in marked[question.id]}.values()
        started = time.process_time()
        grades = [grader.grade(question, answer.text) for answer in answers]
        our_seconds += time.process_time() - started
        claims = claims_of(question, grades)
        pairs = [(f"{question.question} {a.text}", claim) for a in answers for claim in claims]
        seconds, chances = ask(rival, pairs)
        their_seconds += seconds
        calls += len(pairs)
        by_answer = np.reshape(chances, (len(answers), -1))
        theirs += by_answer[:, : len(question.answers)].max(1).tolist()
        ours += [grade.marks == grade.max_marks for grade in grades]
        truth += [answer.marks == question.marks for answer in answers]

    truth, ours, theirs = map(np.array, (truth, ours, theirs))
    # The cross-encoder gets the threshold that suits these very answers best.
    their_f1 = max(macro_f1(truth, theirs >= least) for least in theirs)
    print(f"{len(truth)} answers; the cross-encoder read {calls / len(truth):.1f} pairs for each")
    for name, spent, score in [
        ("ownwords", our_seconds, macro_f1(truth, ours)),
        ("sentence-transformers", their_seconds, their_f1),
    ]:
        print(f"{name:22} {len(truth) / spent:5.1f} answers a second  2-way macro-F1 {score:.3f}")


def main(folder: str, python: str) -> None:
    with Popen(
        [python, "-I", RIVAL, ENGLISH.repository], stdin=PIPE, stdout=PIPE, text=True
    ) as rival:
        compare(Path(folder), rival)


if __name__ == "__main__":
    main(*sys.argv[1:])
