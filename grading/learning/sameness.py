"""The one definition of "the same answer", for learning, grouping and marking together."""

from functools import lru_cache

from grading.checkers.kinds import CHECKERS
from grading.checkers.tasks import tasks_for
from grading.language.normal_form import normal_form
from grading.language.numbers import quantities
from grading.language.typography import plain
from grading.question import Question


@lru_cache(maxsize=4096)
def same_answer(question: Question, text: str) -> str:
    """The answer's normal form. Two share one only if all of the key's checkers agree."""
    forms = []
    for scheme in question.key.schemes:
        tasks = tasks_for(question, scheme)
        forms += [CHECKERS[kind].normal_form(task, text) for kind, task in tasks.items()]
        if any(point.kind not in tasks for point in scheme.points):
            forms.append(_prose_form(text))
    return "\n".join(dict.fromkeys(forms))


def _prose_form(text: str) -> str:
    draft = plain(text)
    by_value = ((number.numeral, number.exact_text) for number in quantities(draft.text))
    return " ".join(normal_form(draft.edit(by_value).text) or text.split())
