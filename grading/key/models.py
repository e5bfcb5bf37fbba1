"""The parts of a model answer in prose, and its main idea."""

import re

from grading.checkers.prose.passages import LONGEST_PASSAGE, stretches
from grading.key.ideas import split_ideas

BEFORE_EXAMPLES = re.compile(r"(?i)[,(]?\s*\b(?:e\.?g\b\.?|such as|for example)[,:]?\s*")

_MOST_WORDS = 600
_ASIDE = re.compile(
    r"\s\([^()]*[^\W\d]{3}[^()]*\)(?![\w(])|^\([^()]+\)\s|\s\[[^\[\]]*[^\W\d]{3}[^\[\]]*\]"
)
_EXAMPLES = re.compile(
    r"(?i)[,;]?\s(?:[-–—]\s)?(?:e\.?g\b\.?|for example|for instance|such as)(?:[^.]|\.(?=\S))*"
)


def ideas_in(model: str) -> list[str]:
    # Finding ideas takes time as the square of a sentence's length.
    spans = (
        split_ideas(model) if len(re.findall(r"\w+", model)) <= _MOST_WORDS else [(0, len(model))]
    )
    ideas = [model[start:end] for start, end in spans]
    if not is_too_long(model):
        return ideas
    return [idea[start:end] for idea in ideas for start, end in stretches(idea)]


def is_too_long(model: str) -> bool:
    """To be read at once. Its ideas are then read one by one, as listed points are."""
    return len(model) > LONGEST_PASSAGE


def name_before_gloss(model: str) -> str | None:
    """The first words of "Mitochondria - this is where respiration happens"."""
    name, *glosses = re.split(r"\s[-–—]\s", model)
    return name if len(glosses) == 1 and len(name.split()) <= 3 < len(model.split()) else None


def main_idea(model: str) -> str | None:
    """The model without its asides and its closing examples, if it has any and says enough."""
    bare = _ASIDE.sub("", model)
    for found in reversed(list(_EXAMPLES.finditer(bare))):
        # In "gases such as neon do not react", the statement goes on after its examples.
        closes = "," not in found[0][1:] or found[0][0] in ",;"
        if closes and len(re.split(r"[.!?]\s", bare[: found.start()])[-1].split()) > 2:
            bare = bare[: found.start()] + bare[found.end() :]
    bare = re.sub(r"\.\s*\.$", ".", bare.strip())
    return bare if bare != model and re.search(r"[^\W\d]{3}", bare) else None
