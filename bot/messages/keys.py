"""A question's key in words: for its author as it was read, and for a student as the answer."""

from django.utils.translation import gettext as _

from bot.messages import help_texts
from bot.messages.parts import Button, Line, Span, Tone, aside, bold, button, filled, italic, line
from bot.messages.wording import dotted
from classroom.library import options
from grading import Question
from grading.authoring import warnings_for
from grading.key.describing import KIND_NAMES, Description, describe
from grading.key.editing import possible_kinds
from grading.key.key import Kind

KINDS = list(Kind)


def as_read(question: Question) -> list[Line]:
    """The kind, what earns the marks, and what is allowed, refused and left unplaced."""
    described = describe(question)
    lines = [aside(dotted(described.kind, described.rule)), *_points(question, described)]
    for heading, texts in described.remarks:
        is_lost = texts is described.unplaced
        tone, sign = (Tone.MISSING, "⚠ ") if is_lost else (Tone.PLAIN, "")
        lines.append(line(sign, italic(f"{heading}: "), "; ".join(texts), tone=tone))
    return lines


def in_full(question: Question) -> list[Line]:
    """The key as read, with its hint, explanation and warnings, for one question's card."""
    notes = {_("Hint: {text}"): question.hint, _("Explanation: {text}"): question.explanation}
    return [
        *as_read(question),
        aside(describe(question).how),
        *(filled(template, text=text) for template, text in notes.items() if text),
        *help_texts.all_of(question),
        *(line("⚠ ", warning, tone=Tone.MISSING) for warning in warnings_for(question)),
    ]


def other_kinds(question: Question, action: str, *ids: int) -> list[Button]:
    """A button for each other kind that the key could be. Its last id is a place in `KINDS`."""
    return [
        button(f"⇄ {KIND_NAMES[kind]}", action, *ids, KINDS.index(kind))
        for kind in possible_kinds(question)
        if kind != question.key.kind
    ]


def model_answer(question: Question) -> list[Line]:
    heading, key = bold(_("Model answer:")), question.key
    right = [key.choices[place] for place in options.right_places(question)]
    if right and not options.is_true_or_false(question):
        right = [describe(question).choices[place] for place in options.right_places(question)]
    parts = right or list(key.models[:1]) or [point.text for point in key.points]
    lines = [line(heading, " ", parts[0])]
    if len(parts) > 1:
        lines = [line(heading, " ", describe(question).rule), *(line("• ", part) for part in parts)]
    return [*lines, *explanation(question)]


def explanation(question: Question) -> list[Line]:
    return [line(bold(_("Why:")), " ", question.explanation)] if question.explanation else []


def _points(question: Question, described: Description) -> list[Line]:
    if right := options.right_places(question):
        return [
            line("✓ ", option, tone=Tone.RIGHT) if place in right else line("○ ", option)
            for place, option in enumerate(described.choices)
        ]
    lines = [line(option) for option in options.lettered(question)]
    for point in described.points:
        text = str(point) if len(described.points) > 1 or point.notes else point.text
        also: list[str | Span] = [italic(f" {_('or')} "), "; ".join(point.allowed)]
        lines.append(line("• ", text, *(also if point.allowed else [])))
    return lines
