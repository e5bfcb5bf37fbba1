"""The parts of a model answer in prose, and its main idea."""

import re

from grading.checkers.prose.passages import LONGEST_PASSAGE, stretches
from grading.key.grammar.layout import is_code
from grading.key.ideas import split_ideas
from grading.key.meaning.alternatives import cut
from grading.key.other_languages import ideas_of
from grading.language.alphabets import count_words
from grading.language.foreign import is_foreign
from grading.language.spans import sentence_spans
from grading.language.stopwords import STOP_WORDS

BEFORE_EXAMPLES = re.compile(r"(?i)[,(]?\s*\b(?:e\.?g\b\.?|such as|for example)[,:]?\s*")

_MOST_WORDS = 600
_A_MARK_AN_IDEA = (2, 3, 4)
_JOINTS = (r",\s(?:and\s)?(?:that\s)?", r",\s(?:and\s)?|\sand\s(?=(?:to|from|into|that|the)\s)")
_CONDITIONS = {"if", "when", "as", "although", "unless", "which", "e", "such", "for"}
_ASIDE = re.compile(
    r"\s\([^()]*[^\W\d]{3}[^()]*\)(?![\w(])|^\([^()]+\)\s|\s\[[^\[\]]*[^\W\d]{3}[^\[\]]*\]"
    r"|（[^（）]*[^\W\d]{2}[^（）]*）"
)
_EXAMPLES = re.compile(
    r"(?i)[,;]?\s(?:[-–—]\s)?(?:e\.?g\b\.?|for example|for instance|such as)(?:[^.]|\.(?=\S))*"
)


def ideas_in(model: str, worth: float, question: str) -> list[str]:
    """Splits a model answer into ideas: one a mark, where its sentences or phrases come to that."""
    is_english = not is_foreign(question, model)
    # Finding ideas takes time as the square of a sentence's length.
    if count_words(model) + len(re.findall(r"\d+", model)) > _MOST_WORDS:
        ideas = [model]
    elif is_english:
        ideas = [model[start:end] for start, end in split_ideas(model)]
    else:
        ideas = [model] if is_code(model) else ideas_of(model, worth)
    if is_too_long(model):
        return [idea[start:end] for idea in ideas for start, end in stretches(idea)]
    if worth not in _A_MARK_AN_IDEA or len(ideas) == worth or is_code(model) or not is_english:
        return ideas
    sentences = [model[start:end].rstrip(".") for start, end in sentence_spans(model)]
    cuts = ([each for idea in ideas for each in cut(idea, joint)] for joint in _JOINTS)
    fitting = (each for each in (sentences, *cuts) if len(each) == worth)
    return next((each for each in fitting if all(map(_says_something, each))), ideas)


def _says_something(phrase: str) -> bool:
    words = re.findall(r"\w+", phrase.casefold())
    return len(words) > 1 and not STOP_WORDS.issuperset(words) and words[0] not in _CONDITIONS


def is_too_long(model: str) -> bool:
    """Whether the model answer is too long to read at once, so that its ideas are read singly."""
    return len(model) > LONGEST_PASSAGE


def name_before_gloss(model: str) -> str | None:
    """The first words of "Mitochondria - this is where respiration happens"."""
    name, *glosses = re.split(r"\s[-–—]\s", model)
    return name if len(glosses) == 1 and count_words(name) <= 3 < len(model.split()) else None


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
