"""Time a deployment, and hold each figure against its target.

    python -m benchmarks.load DATASETS [SCENARIO ...] [--method NAME] [--scale 0.1]

DATASETS holds scientsbank/bank.yaml and scientsbank/train.csv. Each scenario starts its own Redis,
PostgreSQL and Bot API server on loopback. Run it on an idle machine. It exits with 1 if a target
is missed.
"""

import argparse
import subprocess
import sys
from pathlib import Path

from benchmarks.deployment.material import read_topics
from benchmarks.deployment.site import deployed, hardware

SCENARIOS = ("one", "burst", "throughput", "long", "regrade", "flood", "million", "memory")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("datasets", type=Path)
    parser.add_argument("scenarios", nargs="*", help=f"all, or some of: {', '.join(SCENARIOS)}")
    parser.add_argument("--method", default="default")
    parser.add_argument("--scale", type=float, default=1, help="shrinks every number of answers")
    options = parser.parse_args()
    if unknown := set(options.scenarios) - set(SCENARIOS):
        parser.error(f"no scenario is called {min(unknown)}: choose from {', '.join(SCENARIOS)}")

    if len(options.scenarios) == 1:
        return not run(*options.scenarios, options)
    # A process each, since Django is set up on one database only.
    command = [sys.executable, "-m", "benchmarks.load", f"--method={options.method}"]
    command += [f"--scale={options.scale}", options.datasets]
    return max(subprocess.call([*command, name]) for name in options.scenarios or SCENARIOS)


def run(name, options):
    topics = read_topics(options.datasets)
    print(f"\n{name}: {options.method} grader, scale {options.scale:g}, {hardware()}", flush=True)
    with deployed(options.method, waits_for_disk=True) as site:
        from benchmarks.load import scenarios
        from benchmarks.load.bench import Bench

        bench = Bench(site, topics, options.scale)
        getattr(scenarios, name)(bench)
        return bench.has_met_all


if __name__ == "__main__":
    sys.exit(int(main()))
