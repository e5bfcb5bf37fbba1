"""How a regrade came out, in the words that the chat and the dashboard share."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from bot.messages.wording import n_answers, number
from classroom.models import Job


def heading(counts: dict[str, Any]) -> str:
    return _("Regraded {answers}").format(answers=n_answers(counts["answers"]))


def changes(job: Job, counts: dict[str, Any]) -> list[str]:
    raised, lower, theirs = counts["raised"], counts["lower"], counts.get("by_a_person", 0)
    went_up = ngettext(
        "{n} mark went up, and the student has been told.",
        "{n} marks went up, and the students have been told.",
        raised,
    )
    would_fall = ngettext(
        "{n} mark would go down. It stands unless you lower it.",
        "{n} marks would go down. They stand unless you lower them.",
        lower,
    )
    stand = ngettext(
        "{n} mark that an instructor gave stands.", "{n} marks that instructors gave stand.", theirs
    )
    moved = [text.format(n=n) for text, n in [(went_up, raised), (would_fall, lower)] if n]
    return [
        *_new_scale(job),
        *(moved or [_("No mark went up or down.")]),
        *([stand.format(n=theirs)] if theirs else []),
    ]


def _new_scale(job: Job) -> list[str]:
    worth = job.arguments.get("out_of")
    if not (old := [each for each in job.arguments.get("was_out_of", []) if each != worth]):
        return []
    notice = _(
        "It is now out of {now}, and was out of {before}. Each mark first kept its share, "
        "and the class has been told."
    )
    return [notice.format(now=number(worth), before=", ".join(map(number, old)))]
