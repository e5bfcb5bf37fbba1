"""A question as it is put to a student, with buttons for its options."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from bot.messages.parts import Button, Part, bold, button, in_rows
from bot.messages.wording import excerpt
from classroom.library import options
from classroom.models import Exercise
from grading import Question
from grading.checkers.choice import letter

# What a phone shows of a button that has its row to itself.
_LONGEST_LABEL = 30
# The picks travel in a button's value, as the bits of a number of 15 digits.
_MOST_BUTTONS = 26


def asked(question: Question) -> list[Part]:
    return [bold(question.question), *options.lettered(question)]


def prompt(question: Question) -> str | None:
    """How to answer, or None if the answer is typed."""
    if not 0 < len(options.offered(question)) <= _MOST_BUTTONS:
        return None
    if options.takes_several(question):
        return _("Tap each right option, then Send. Or type their letters.")
    return _("Tap your answer, or type it.")


def buttons(exercise: Exercise, picks: int = 0) -> list[Sequence[Button]]:
    """A button for each option, naming the version and the attempt that it is for.

    `picks` has a bit set for each option that is ticked.
    """
    question = exercise.version.content
    if prompt(question) is None:
        return []
    ids = (exercise.id, exercise.version_id, len(exercise.answers))
    labels, width = _labels(question)
    if not options.takes_several(question):
        each = [button(label, "pick", *ids, 1 << n) for n, label in enumerate(labels)]
        return in_rows(each, width)
    each = [
        button(f"{'☑' if picks >> n & 1 else '☐'} {label}", "toggle_pick", *ids, picks, n)
        for n, label in enumerate(labels)
    ]
    return [*in_rows(each, width), [button(_("✔ Send"), "pick", *ids, picks)]]


def places_in(question: Question, picks: int) -> list[int]:
    return [place for place in range(len(options.offered(question))) if picks >> place & 1]


def _labels(question: Question) -> tuple[Sequence[str], int]:
    """Each button's words, and how many go in a row."""
    offered = options.offered(question)
    if options.is_true_or_false(question):
        return offered, 2
    labels = [f"{letter(place)}. {excerpt(option, 200)}" for place, option in enumerate(offered)]
    longest = max(map(len, labels))
    if longest > _LONGEST_LABEL:
        return [letter(place) for place in range(len(offered))], 4 if len(offered) != 5 else 5
    return labels, 2 if longest <= _LONGEST_LABEL / 2 else 1
