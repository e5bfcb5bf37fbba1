"""Compares genotypes, and sequences of bases."""

import re

from grading.checkers.exact.keyboard import as_meant
from grading.checkers.exact.verdict import CAPITALS, RIGHT, WRONG, Verdict
from grading.language.stopwords import STOP_WORDS

Genotype = tuple[tuple[str, ...], ...]

_GENETICS = re.compile(
    r"(?i)genotyp|allele|zygous|punnett|recessive|dominant|chromosomes|carrier|\bcross(?:ed)?\b"
)
_BASES = re.compile(r"(?i)\b(?:[mt]?rna|dna|(?:anti)?codons?|strand|bases?|transcri\w+)\b")
_PAIRS = re.compile(r"(?i)(?:([a-z])\1)+")
_LINKED = re.compile(r"(X[A-WZa-wz]?|Y|I[ABO]|i|C[RWB])" * 2)
_SEQUENCE = re.compile(r"(?i)(?:[35]' ?-? ?)?([ACGTU](?:[ ,-]*[ACGTU]){2,})(?: ?-? ?[35]')?\.?")
_JOINING = STOP_WORDS - {"not", "no"}


def is_genotype(wording: str, question: str) -> bool:
    found = _genotypes(wording)
    others = [word for word in _words(wording) if not _genotype(word) and word not in _JOINING]
    is_described = all(re.match(r"(?i)h\w+zygous|dominant|recessive", word) for word in others)
    return bool(found and is_described and _GENETICS.search(question))


def is_sequence(wording: str, question: str) -> bool:
    return bool(wording.isupper() and _SEQUENCE.fullmatch(wording) and _BASES.search(question))


def compare_genotypes(wording: str, typed: str) -> Verdict | None:
    """Compares the typed genotypes with the key's. None where the wording is not a genotype."""
    if wording in ("XX", "XY"):  # chromosomes have no lower-case twin
        typed = re.sub(r"\bX AND (?=[XY]\b)", "X", typed.upper())
    wanted, given = _genotypes(wording), _genotypes(typed)
    if not wanted:
        return None
    if "not" in _words(typed.lower()):
        return WRONG
    # The parents may be written out before the offspring.
    working = re.sub(r"^.*\w\w ?[x×] ?\w\w", "", typed) if " x " not in wording else typed
    if wanted == given or wanted == _genotypes(working):
        return RIGHT
    if len(given) > len(wanted):
        return Verdict(reason="Give only the genotypes asked for.")
    if given and given < wanted:
        return Verdict(reason="There are more genotypes.", slips=len(wanted - given))
    return Verdict(reason=f"Check the alleles. {CAPITALS}") if given else WRONG


def compare_sequences(wording: str, typed: str) -> Verdict | None:
    """Compares the typed bases with the key's. None where the wording is not a sequence."""
    wanted, given = _bases(wording), _bases(typed)
    if not wanted:
        return None
    if wanted == given:
        is_turned = {wording[:1], typed[:1]} == {"3", "5"}
        return Verdict(reason="Check the direction.") if is_turned else RIGHT
    if len(wanted) != len(given):
        return Verdict(reason="Count the bases.") if given else WRONG
    places = [n for n, (a, b) in enumerate(zip(wanted, given, strict=True), start=1) if a != b]
    return Verdict(reason=f"Check base {places[0]}.", slips=len(places))


def _bases(text: str) -> str:
    found = _SEQUENCE.fullmatch(as_meant(text))
    return re.sub(r"\W", "", found[1]).upper() if found else ""


def _words(text: str) -> list[str]:
    joined = re.sub(
        r"\b(X[A-Za-z]|I[ABO]) (?=[XYIi])", r"\1", re.sub(r"[\^{}]", "", as_meant(text))
    )
    return re.findall("[A-Za-z]+", joined)


def _genotypes(text: str) -> set[Genotype]:
    return set(filter(None, map(_genotype, _words(text))))


def _genotype(word: str) -> Genotype | None:
    if linked := _LINKED.fullmatch(word):
        return (tuple(sorted(linked.groups())),)
    if not _PAIRS.fullmatch(word):
        return None
    return tuple(sorted(tuple(sorted(word[n : n + 2])) for n in range(0, len(word), 2)))
