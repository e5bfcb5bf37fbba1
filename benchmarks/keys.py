"""How the default grader does on keys as teachers type them.

    python benchmarks/keys.py FOLDER...

Each folder holds bank.yaml, and answers.csv with a person's `marks`. Only totals are printed, so
that the answers stay unseen by whoever improves the grader.
"""

import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import fmean

import numpy as np

from grading import Grader, Kind, Status, load_grader
from grading.files import read_bank
from grading.files.marked import read_marked

NONSENSE = (
    "purple monkey dishwasher",
    "asdf qwer zxcv",
    "i like turtles",
    "no idea sorry",
    "because it just does",
    "the answer is whatever you want it to be",
    "my dog ate my homework last night",
)


def measure(grader: Grader, folder: Path) -> None:
    bank = read_bank(folder / "bank.yaml")
    marked = read_marked(folder / "answers.csv", bank)
    exact, undoubted, baseless, rewarded, times = defaultdict(list), [], 0, [], []
    for question in bank:
        answers = marked.get(question.id, ())
        for answer in answers:
            grader.grade(question, question.model_answer)  # loads what this kind needs
            start = time.perf_counter()
            grade = grader.grade(question, answer.text)
            if question.key.kind is not Kind.PROSE:
                times.append(time.perf_counter() - start)
            exact[question.key.kind].append(grade.marks == answer.marks)
            if answer.marks < question.marks:
                undoubted.append(grade.marks == question.marks and not grade.provisional)
            baseless += sum(p.status is Status.MATCHED and not p.evidence for p in grade.points)
        rewarded += [grader.grade(question, text, answers).marks > 0 for text in NONSENSE]
    everything = [each for rows in exact.values() for each in rows]
    print(f"{folder.name}: the exact mark for {fmean(everything):.3f} of {len(everything)} answers")
    for kind, rows in sorted(exact.items()):
        print(f"  {kind:12} {sum(rows):3} of {len(rows):3}")
    print(f"  Wrong, with full marks and no doubt: {sum(undoubted)} of {len(undoubted)}")
    print(f"  Ticks with no evidence: {baseless}")
    print(f"  Nonsense rewarded after marking: {sum(rewarded)} of {len(rewarded)}")
    print(f"  Keys that are not prose, p95: {1000 * np.percentile(times or [0], 95):.1f} ms")


if __name__ == "__main__":
    default = load_grader()
    for name in sys.argv[1:]:
        measure(default, Path(name))
