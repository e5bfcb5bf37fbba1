"""The table in docs/similarity.md: each option of the `similarity` method, changed alone.

    python benchmarks/similarity_options.py BANK ANSWERS PAIRS.csv...

ANSWERS has people's marks. Each file of rated word pairs has the columns word1, word2 and score.
"""

import argparse
import csv
from pathlib import Path
from statistics import correlation

from grading.batches import batches_for, grade_batches
from grading.evaluation import Case, evaluate_cases, read_marking
from grading.files import pair_with_questions, read_answers, read_bank
from grading.language.lexicon import load_lexicon
from grading.similarity.order_measures import ORDER_MEASURES
from grading.similarity.word_measures import WORD_MEASURES, WordMeasure

FIGURES = ["Pearson r, pooled", "Pearson r, mean per question", "Spearman rho", "Quadratic kappa"]
OPTIONS = [
    *(("words", name) for name in WORD_MEASURES),
    *(("order", name) for name in ORDER_MEASURES if name != "cosine"),
    *(("threshold", value) for value in ("0.2", "0.6", "0.8")),
    *(("semantic", value) for value in ("0.7", "1")),
]


def with_ratings(measure: WordMeasure, path: Path) -> float:
    lemma = load_lexicon().lemma
    pairs = list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))
    ours = [measure(lemma(pair["word1"], "n"), lemma(pair["word2"], "n")) for pair in pairs]
    return correlation(ours, [float(pair["score"]) for pair in pairs])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bank", type=Path)
    parser.add_argument("answers", type=Path)
    parser.add_argument("pairs", type=Path, nargs="*")
    parser.add_argument("--jobs", type=int)
    files = parser.parse_args()
    pairs = pair_with_questions(read_answers(files.answers), read_bank(files.bank))
    rows = [(q, answer, marking) for q, answer in pairs if (marking := read_marking(q, answer))]
    batches = batches_for([(question, answer.text) for question, answer, _ in rows], {})
    header = ["Option", *FIGURES, *(path.stem for path in files.pairs)]
    print(f"| {' | '.join(header)} |\n{'|---' * len(header)}|")
    for option, value in OPTIONS:
        grades = grade_batches(f"similarity:{option}={value}", batches, files.jobs)
        cases = [Case(*row, grade) for row, grade in zip(rows, grades, strict=True)]
        figures = evaluate_cases(cases).figures
        cells = [f"`{option}={value}`", *(f"{figures[name].value:.3f}" for name in FIGURES)]
        for path in files.pairs:
            is_measure = option == "words"
            cells.append(f"{with_ratings(WORD_MEASURES[value], path):.3f}" if is_measure else "")
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
