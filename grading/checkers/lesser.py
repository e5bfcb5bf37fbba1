"""Keeps a lesser answer that the key names from passing for the right one."""

from rapidfuzz import fuzz, utils

from grading.checkers.finding import Finding
from grading.key.key import Key, KeyPoint, Scheme

_NEARLY_THE_SAME = 80


def held_to_lesser(key: Key, answer: str, findings: dict[str, Finding]) -> dict[str, Finding]:
    """Findings that move the credit to a lesser answer, if the words given are nearest to it.

    A checker may take "Newton" for "Isaac Newton", though the key gives "Newton" fewer marks.
    """
    points = [point for scheme in key.schemes for point in scheme.points if not point.is_step]
    lesser = [point for point in points if point.is_lesser]
    earning = [p for p in points if not p.is_lesser and p.id in findings and findings[p.id].earned]
    spans = [span for point in earning for span in findings[point.id].evidence]
    if not (lesser and spans):
        return {}
    start, end = min(spans)[0], max(end for _, end in spans)

    def nearness(point: KeyPoint) -> float:
        said = answer[start:end]
        return max(fuzz.ratio(said, w, processor=utils.default_process) for w in point.wordings)

    nearest = max(lesser, key=nearness)
    best = max(nearness(point) for point in points if not point.is_lesser)
    if nearness(nearest) < _NEARLY_THE_SAME or nearness(nearest) <= best:
        return {}
    lost = {point.id: Finding.missed("Give a fuller answer.") for point in earning}
    return lost | {nearest.id: Finding.right((start, end))}


def held_to_steps(scheme: Scheme, answer: str, findings: dict[str, Finding]) -> dict[str, Finding]:
    """Findings that deny the answer's mark to one that ends on an equal step: 75/100 for 3/4."""

    def spellings(*points: KeyPoint) -> set[str]:
        return {"".join(text.split()) for point in points for text in point.wordings}

    steps = spellings(*(point for point in scheme.points if point.is_step))
    lost = {}
    for point in scheme.points:
        if not point.is_step and (found := findings.get(point.id)) and found.earned:
            said = "".join("".join(answer[start:end].split()) for start, end in found.evidence)
            if said in steps - spellings(point):
                lost[point.id] = Finding.missed("That is a step on the way. Finish it.")
    return lost
