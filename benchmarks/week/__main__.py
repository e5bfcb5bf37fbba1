"""Run a class for a week, and write down what each person saw.

    python -m benchmarks.week DATASETS TRANSCRIPT [--students 30] [--method NAME] [--brisk]

DATASETS holds scientsbank/bank.yaml and scientsbank/train.csv, which give the questions and the
students' answers. TRANSCRIPT is a folder, which gets a file for each chat and every image sent.
"""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.week.material import read_topics
from benchmarks.week.stage import staged
from benchmarks.week.story import Week
from benchmarks.week.transcript import write_transcript


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("datasets", type=Path)
    parser.add_argument("transcript", type=Path)
    parser.add_argument("--students", type=int, default=30, choices=range(8, 31), metavar="8..30")
    parser.add_argument("--method", default="similarity")
    parser.add_argument("--brisk", action="store_true", help="ignore Telegram's rates")
    options = parser.parse_args()

    topics = read_topics(options.datasets / "scientsbank")
    with (
        TemporaryDirectory() as home,
        staged(Path(home), options.method, brisk=options.brisk) as stage,
    ):
        try:
            Week(stage, topics, options.students).run()
        finally:
            write_transcript(stage, options.transcript)
        faults = [*stage.api.violations, *stage.api.too_fast, *stage.errors]
        print(
            f"{len(stage.api.sent)} messages, {stage.count_answers()} answers, "
            f"{len(faults)} refused calls or faults. See {options.transcript}."
        )
    if faults:
        sys.exit("\n".join(map(str, faults)))


main()
