"""CPU time and peak memory of `ownwords import`, by format and by the size of the bank.

    python benchmarks/importing.py [--sizes 2500 5000 10000] [--formats yaml csv]

Each import is a new process with an empty home. "Again" repeats it there, and finds no change.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from grading import Question
from grading.files import write_bank
from grading.records import build_question

_WORDS = ("water", "heat", "light", "cell", "energy", "force", "metal", "air", "plant", "current")
_ITEM = """<item ident="item-{0}"><presentation><material><mattext texttype="text/html">
&lt;p&gt;{1}&lt;/p&gt;</mattext></material><response_str ident="r"/></presentation><resprocessing>
<respcondition><conditionvar><varequal respident="r">{2}</varequal></conditionvar>
<setvar varname="SCORE">100</setvar></respcondition></resprocessing></item>"""


def _questions(count: int) -> list[Question]:
    """One in four has a scheme of three points, and the rest a sentence for a model answer."""
    generator = random.Random(0)

    def phrase(length: int) -> str:
        return " and the ".join(generator.sample(_WORDS, length))

    return [
        build_question(
            {"id": f"q{n}", "question": f"In case {n}, why does the {phrase(3)} change?"}
            | ({"answer": f"It is the {phrase(4)}."} if n % 4 else {})
            | ({} if n % 4 else {"scheme": "; ".join(phrase(2) for _ in range(3))})
        )
        for n in range(count)
    ]


def _each(template: str, around: str = "{}") -> Callable[[list[Question]], bytes]:
    return lambda questions: around.format(
        "".join(template.format(q.id, q.question, q.model_answer) for q in questions)
    ).encode()


def _written(suffix: str) -> Callable[[list[Question]], bytes]:
    return lambda questions: write_bank(f"bank.{suffix}", questions).data


FORMATS = {
    **{suffix: _written(suffix) for suffix in ("yaml", "csv", "xlsx", "xml")},
    "gift": _each("::{0}::{1} {{={2}}}\n\n"),
    "qti": _each(_ITEM, "<questestinterop>{}</questestinterop>"),
    "txt": _each("{1}\t{2}\n"),
}
# A child's peak memory starts at its parent's, so a small process stands between them.
_MEASURE = (
    "import resource, subprocess, sys;"
    "subprocess.run(sys.argv[1:], check=True, capture_output=True);"
    "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
    "print(used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)"
)


def _import(bank: Path) -> tuple[float, float]:
    command = [sys.executable, "-m", "ownwords", "import", bank.name, "--course", "Benchmark"]
    settings = {"OWNWORDS_HOME": str(bank.parent / "home"), "DATABASE_URL": "", "REDIS_URL": ""}
    output = subprocess.check_output(
        [sys.executable, "-c", _MEASURE, *command], cwd=bank.parent, env=os.environ | settings
    )
    seconds, megabytes = map(float, output.split())
    return seconds, megabytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1, 2500, 5000, 10_000])
    parser.add_argument("--formats", nargs="+", choices=FORMATS, default=list(FORMATS))
    options = parser.parse_args()
    print("format  questions  seconds  again     MB")
    for suffix in options.formats:
        for size in options.sizes:
            with tempfile.TemporaryDirectory() as folder:
                bank = Path(folder, f"bank.{suffix}")
                bank.write_bytes(FORMATS[suffix](_questions(size)))
                (first, memory), (again, _) = _import(bank), _import(bank)
            print(f"{suffix:6} {size:10,} {first:8.1f} {again:6.1f} {memory:6.0f}", flush=True)


if __name__ == "__main__":
    main()
