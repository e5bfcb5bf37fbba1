"""How a quiz's corrections stand, in words that the chat and the dashboard share."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from bot.messages import reach
from bot.messages.wording import n_students
from classroom.assigning.corrections import HandedOut, Held, Standing
from classroom.models import Course
from classroom.studying.correcting import Tally


def n_corrections(count: int) -> str:
    return ngettext("{n} correction", "{n} corrections", count).format(n=count)


def how_far(tally: Tally) -> str:
    """One student's progress."""
    text = _("{done} of {given} done, {right} right") if tally.done else _("{done} of {given} done")
    return text.format(done=tally.done, given=tally.given, right=tally.right)


def just_set(out: HandedOut, course: Course) -> str:
    if not out.corrections:
        return _("Nothing new was set.")
    notice = _("Set {corrections} for {students}.").format(
        corrections=n_corrections(out.corrections), students=n_students(out.students)
    )
    return f"{notice} {reach.described(out.reach, course)}"


def overall(found: Standing) -> str:
    if found.students:
        finished = sum(not tally.left for _student, tally in found.students)
        return _("Finished: {n} of {students}.").format(
            n=finished, students=n_students(len(found.students))
        )
    if found.ready or found.held or found.unsettled:
        return _("Nobody has any to do yet.")
    return _("Nobody has anything to correct.")


def not_set(found: Standing) -> list[str]:
    """What has not gone out, why, and whether it will."""
    reasons = {
        Held.REOPENED: _("the quiz is open again"),
        Held.EXTENSION: _("a student's extension is still running"),
        Held.ANOTHER_QUIZ: _("also in a quiz that has not closed"),
        Held.NEVER_SHOWN: _("in a quiz whose model answers are never shown"),
        Held.WITHDRAWN_ELSEWHERE: _("withdrawn from another quiz, and not mended"),
        Held.NOT_FOR_PRACTICE: _("retired, or closed to practice"),
    }
    passing: list[str] = []
    lasting: list[str] = []
    for why, numbers in found.held.items():
        which = ", ".join(_("Q{n}").format(n=number) for number in numbers)
        text = _("Held back {questions}: {reason}.").format(questions=which, reason=reasons[why])
        (passing if why.passes else lasting).append(text)
    if count := found.unsettled:
        text = ngettext(
            "Held back {n} answer: it waits to be marked or reviewed.",
            "Held back {n} answers: they wait to be marked or reviewed.",
            count,
        )
        passing.append(text.format(n=count))
    if passing and found.quiz.has_corrections_to_come:
        passing.append(_("When that wait ends, whatever was missed goes out by itself."))
    if lasting:
        lasting.append(_("If you change that, set corrections again."))
    ready = _("Ready to set: {corrections}.").format(corrections=n_corrections(len(found.ready)))
    withdrawn = _("Withdrawn questions are left out.")
    return [*passing, *lasting, *[ready] * bool(found.ready), *[withdrawn] * bool(found.withdrawn)]
