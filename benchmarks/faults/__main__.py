"""Break a deployment while a school answers, and check that nothing was lost or counted twice.

    python -m benchmarks.faults DATASETS [--answers 10000] [--faults 50] [--seed 0]

DATASETS holds scientsbank/bank.yaml and scientsbank/train.csv. It starts its own Redis, PostgreSQL,
Bot API server and LMS on loopback, and exits with 1 if the audit finds anything.
"""

import argparse
import shutil
import sys
import time
from pathlib import Path

from benchmarks.deployment.material import read_topics
from benchmarks.deployment.site import deployed, hardware

_MAX_SHOWN = 30


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("datasets", type=Path)
    parser.add_argument("--answers", type=int, default=10_000)
    parser.add_argument("--faults", type=int, default=50, help="0 is one of each kind")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--method", default="similarity")
    parser.add_argument("--brief", action="store_true", help="leave out the three slowest kinds")
    parser.add_argument("--logs", type=Path, help="a folder for each process's log")
    options = parser.parse_args()

    topics, started = read_topics(options.datasets), time.monotonic()
    print(hardware())
    with deployed(options.method, waits_for_disk=False) as site:
        from benchmarks.faults import day

        try:
            problems = day.run(site, topics, options)
        finally:
            if options.logs:
                options.logs.mkdir(parents=True, exist_ok=True)
                for log in site.installation.folder.glob("*.log"):
                    shutil.copy(log, options.logs)
    print(f"The audit found {len(problems)} problems, after {time.monotonic() - started:.0f} s.")
    if problems:
        sys.exit("\n".join(problems[:_MAX_SHOWN]))


main()
