"""A question's point hints and wrong ideas, in words for its author."""

from django.utils.translation import gettext as _

from bot.messages.parts import Line, filled, italic, line
from bot.messages.wording import excerpt
from grading import Question
from grading.key import teaching
from grading.key.key import KeyPoint


def all_of(question: Question) -> list[Line]:
    hints = [point_hint(point) for point in teaching.hintable(question) if point.hint]
    return [*hints, *(wrong_idea(idea) for idea in teaching.ideas(question) if idea.feedback)]


def point_hint(point: KeyPoint) -> Line:
    hint = point.hint or italic(_("none yet"))
    return filled(_("Hint for “{point}”: {hint}"), point=excerpt(point.text, 60), hint=hint)


def wrong_idea(idea: teaching.Idea) -> Line:
    return line("✗ ", wordings(idea), " → ", idea.feedback or italic(_("no reply yet")))


def wordings(idea: teaching.Idea) -> str:
    return " / ".join(f"“{text}”" for text in idea.wordings)
