"""When one idea of a model answer earns every mark."""

import re

from grading.key.key import Scheme
from grading.question import Detail, Question

# No one idea of the answer to such a question stands for it.
_ASKS_FOR_SEVERAL = re.compile(
    r"(?i)\b(?:two|three|four|five|both|each|differ\w*|compare|contrast|distinguish|steps|stages"
    r"|(?:and|then) (?:what|why|how|where|when|who|which|explain|give|state|say|name|describe))\b"
)


def is_one_idea_enough(question: Question, detail: Detail) -> bool:
    return detail == "main" and not _ASKS_FOR_SEVERAL.search(question.question)


def weighed(scheme: Scheme, question: Question, detail: Detail) -> Scheme:
    """The scheme, with each idea worth every mark if it is a model answer and one is enough."""
    if len(scheme.points) > 1 and scheme.is_read_whole and is_one_idea_enough(question, detail):
        return scheme.with_each_point_worth(question.marks)
    return scheme
