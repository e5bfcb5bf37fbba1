"""Pearson's r between the word measure and people's ratings of word pairs.

    python benchmarks/word_pairs.py rg65.csv

The file has the columns word1, word2 and score, as for Rubenstein and Goodenough's (1965) pairs.
"""

import argparse
import csv
from pathlib import Path
from statistics import correlation

from grading.language.lexicon import load_lexicon
from grading.similarity.word_measures import li


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    lemma = load_lexicon().lemma
    for path in parser.parse_args().files:
        pairs = list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))
        ours = [li(lemma(pair["word1"], "n"), lemma(pair["word2"], "n")) for pair in pairs]
        theirs = [float(pair["score"]) for pair in pairs]
        print(f"{path.name}: r = {correlation(ours, theirs):.3f} over {len(pairs)} pairs")


if __name__ == "__main__":
    main()
