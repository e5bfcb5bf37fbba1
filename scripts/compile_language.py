"""Compile WordNet 3.0, Brown information content and NLTK's tagger into grading/language/data.

    python scripts/compile_language.py PATH/TO/nltk_data

The folder must hold corpora/wordnet, corpora/wordnet_ic and taggers/averaged_perceptron_tagger,
unpacked, as in conda-forge's nltk_data package.
"""

import argparse
import gzip
import json
import math
import pickle
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import nltk
import numpy as np
from nltk.corpus import wordnet, wordnet_ic

DATA = Path(__file__).parent.parent / "grading" / "language" / "data"
PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
# Dropping smaller weights and rounding the rest changes under one tag in a hundred.
SMALLEST_WEIGHT = 0.5


def compile_lexicon(corpus: Path) -> dict[str, Any]:
    synsets = [synset for part in PARTS for synset in wordnet.all_synsets(part)]
    concept_ids = {synset: number for number, synset in enumerate(synsets)}
    lemmas = sorted({spelling(lemma.name()) for synset in synsets for lemma in synset.lemmas()})
    lemma_ids = {lemma: number for number, lemma in enumerate(lemmas)}
    senses_by_lemma = [senses_of(lemma) for lemma in lemmas]
    senses = [sense for row in senses_by_lemma for sense in row]
    uses = sense_uses(corpus)
    brown = wordnet_ic.ic("ic-brown.dat")

    def concepts(found: Iterable[Any]) -> list[int]:
        return [concept_ids[synset] for synset in found]

    def words(found: Iterable[Any]) -> list[int]:
        return list(dict.fromkeys(lemma_ids[spelling(lemma.name())] for lemma in found))

    return {
        "lemmas": text(lemmas),
        "irregular": text(irregular_forms(corpus)),
        "parts": np.array([ord(synset.pos().replace("s", "a")) for synset in synsets], np.uint8),
        "information": np.array([information(synset, brown) for synset in synsets], np.float16),
        "uses": np.array([uses.get(sense.key(), 0) for sense in senses], np.uint16),
        **table("senses", [concepts(s.synset() for s in row) for row in senses_by_lemma]),
        **table("members", [words(synset.lemmas()) for synset in synsets]),
        **table(
            "hypernyms",
            [sorted(concepts(s.hypernyms() + s.instance_hypernyms())) for s in synsets],
        ),
        **table("similar", [sorted(concepts(synset.similar_tos())) for synset in synsets]),
        **table("antonyms", [sorted(words(sense.antonyms())) for sense in senses]),
        **table(
            "related",
            [sorted(words(s.derivationally_related_forms() + s.pertainyms())) for s in senses],
        ),
    }


def spelling(name: str) -> str:
    return name.lower().replace("_", " ")


def senses_of(lemma: str) -> list[Any]:
    """One sense for each of the lemma's synsets, in WordNet's order."""
    found = wordnet.lemmas(lemma.replace(" ", "_"))
    return list({sense.synset(): sense for sense in found}.values())


def sense_uses(corpus: Path) -> dict[str, int]:
    rows = (line.split() for line in (corpus / "index.sense").read_text().splitlines())
    return {key: int(count) for key, _, _, count in rows}


def irregular_forms(corpus: Path) -> Iterable[str]:
    for part, name in PARTS.items():
        for line in (corpus / f"{name}.exc").read_text().splitlines():
            yield "\t".join([part, *map(spelling, line.split())])


def information(synset: Any, brown: Any) -> float:
    """Resnik's -log p. Brown counts nouns and verbs only; an unseen one counts as seen once."""
    if synset.pos() not in brown:
        return math.nan
    counts = brown[synset.pos()]
    return -math.log(max(counts[synset.offset()], 1) / counts[0])


def text(lines: Iterable[str]) -> Any:
    return np.frombuffer("\n".join(lines).encode(), np.uint8)


def table(name: str, rows: list[list[int]]) -> dict[str, Any]:
    return {
        f"{name}_sizes": np.array([len(row) for row in rows], np.uint16),
        name: np.array([item for row in rows for item in row], np.int32),
    }


def compile_tagger(model: Path) -> bytes:
    weights, known, tags = pickle.loads(model.read_bytes())
    kept = {
        feature: {
            tag: round(value, 1) for tag, value in row.items() if abs(value) >= SMALLEST_WEIGHT
        }
        for feature, row in weights.items()
    }
    parts = [{feature: row for feature, row in kept.items() if row}, known, sorted(tags)]
    return gzip.compress(json.dumps(parts, sort_keys=True, separators=(",", ":")).encode(), mtime=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nltk_data", type=Path)
    source = parser.parse_args().nltk_data
    # NLTK refuses hard-linked and group-writable files, which is how conda installs them.
    with tempfile.TemporaryDirectory() as folder:
        for name in ("wordnet", "wordnet_ic", "omw-1.4"):
            copy = Path(folder, "corpora", name)
            shutil.copytree(source / "corpora" / name, copy, copy_function=shutil.copyfile)
        nltk.data.path.insert(0, folder)
        np.savez_compressed(DATA / "wordnet.npz", **compile_lexicon(source / "corpora/wordnet"))
    shutil.copyfile(source / "corpora/wordnet/LICENSE", DATA / "WORDNET-LICENSE")
    model = source / "taggers/averaged_perceptron_tagger/averaged_perceptron_tagger.pickle"
    (DATA / "tagger.json.gz").write_bytes(compile_tagger(model))


if __name__ == "__main__":
    main()
