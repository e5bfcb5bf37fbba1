"""Numbers, times and excerpts as the bot writes them."""

import unicodedata
from datetime import datetime

from django.utils import dateformat, timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.models import Course, Quiz


def number(value: float) -> str:
    return f"{round(value, 2):g}"


def mark(marks: float | None, max_marks: float) -> str:
    """A mark as N/M. Nothing else writes that form, so it always means a mark."""
    return _("not marked") if marks is None else f"{number(marks)}/{number(max_marks)}"


def total(marks: float, out_of: float, to_mark: int) -> str:
    """A quiz's mark, and how many of its answers wait for a person."""
    if not to_mark:
        return mark(marks, out_of)
    waiting = _("{answers} still to be marked").format(answers=n_answers(to_mark))
    return f"{mark(marks, out_of)} + {waiting}" if out_of else waiting


def n_marks(value: float) -> str:
    form = int(value) if value == int(value) else 2
    return ngettext("{n} mark", "{n} marks", form).format(n=number(value))


def n_attempts(count: int) -> str:
    return ngettext("{n} attempt", "{n} attempts", count).format(n=count)


def n_attempts_left(count: int) -> str:
    return ngettext("{n} attempt left", "{n} attempts left", count).format(n=count)


def n_questions(count: int) -> str:
    return ngettext("{n} question", "{n} questions", count).format(n=count)


def n_students(count: int) -> str:
    return ngettext("{n} student", "{n} students", count).format(n=count)


def n_answers(count: int) -> str:
    return ngettext("{n} answer", "{n} answers", count).format(n=count)


def when(moment: datetime, course: Course) -> str:
    """A time on the course's clock, with its year unless that is this one."""
    if moment.astimezone(course.zone).year != timezone.localtime(timezone=course.zone).year:
        return dated(moment, course)
    # Translators: a Django date format.
    return _on_clock(moment, course, _("D j M, H:i"))


def dated(moment: datetime, course: Course) -> str:
    # Translators: a Django date format.
    return _on_clock(moment, course, _("D j M Y, H:i"))


def _on_clock(moment: datetime, course: Course, form: str) -> str:
    text = dateformat.format(moment.astimezone(course.zone), form)
    return text if course.time_zone else f"{text} UTC"


def deadline(closes_at: datetime | None, course: Course) -> str:
    return _("due {time}").format(time=when(closes_at, course)) if closes_at else _("no deadline")


def title(quiz: Quiz, limit: int = 80) -> str:
    if not quiz.title and not quiz.is_draft and (size := len(quiz.counted_items)) > 1:
        day = dateformat.format(quiz.opens_at.astimezone(quiz.course.zone), _("j M"))
        return _("Quiz of {day} ({questions})").format(day=day, questions=n_questions(size))
    return excerpt(quiz.name, limit)


def dotted(*parts: str | None) -> str:
    return " · ".join(part for part in parts if part)


def quoted(text: str, limit: int) -> str:
    return f"“{excerpt(text, limit)}”"


def excerpt(text: str, limit: int) -> str:
    text = " ".join(text.split())
    if len(text) <= limit:
        return text
    end = limit - 1
    # A vowel sign or an accent is not parted from its letter.
    while end and unicodedata.category(text[end]).startswith("M"):
        end -= 1
    return text[:end].rstrip() + "…"
