"""What changed in a question, and the quizzes that a change bears on, in words."""

from collections.abc import Iterable
from itertools import zip_longest

from django.utils import timezone
from django.utils.translation import gettext as _

from bot.messages.mentions import named
from bot.messages.parts import Button, Line, bold, button, filled, italic, line
from bot.messages.wording import dotted, excerpt, n_answers, number, title, when
from classroom.library import following, history
from classroom.models import Person, QuestionVersion, Quiz

How = QuestionVersion.How
_LONGEST = 300


def credit(version: QuestionVersion) -> Line:
    """How a version came about, and through whom, such as "Edited by Ana"."""
    deeds: dict[str, str] = {
        How.WRITTEN: _("Written"),
        How.EDITED: _("Edited"),
        How.IMPORTED: _("Imported"),
        How.RESTORED: _("Restored"),
        How.UNDONE: _("Import undone"),
    }
    deed = deeds.get(version.how, _("Saved"))
    if version.made_by is None:
        return line(deed)
    return filled(_("{deed} by {name}"), deed=deed, name=named(version.made_by))


def since(seen: QuestionVersion, latest: QuestionVersion) -> list[Line]:
    """Who made the latest version, and how it differs from one that was seen."""
    return [credit(latest), *differences(history.between(seen, latest))]


def differences(found: Iterable[history.Difference]) -> list[Line]:
    """Each field's old text, over its new."""
    lines = []
    for each in found:
        # A long text is shown from just before where the two part.
        pairs = enumerate(zip_longest(each.old, each.new))
        start = max(next((n for n, (a, b) in pairs if a != b), 0) - _LONGEST // 3, 0)
        old, new = (_from(text, start) for text in (each.old, each.new))
        lines += [
            line(bold(each.label)),
            line(italic(_("Was: ")), old),
            line(italic(_("Now: ")), new),
        ]
    return lines


def quiz_facts(quiz: Quiz) -> str:
    """A quiz's course, and whether it is a draft, scheduled, open or closed."""
    if quiz.posted_at:
        state = _("open") if quiz.is_open_at(timezone.now()) else _("closed")
    elif quiz.is_draft:
        state = _("draft")
    else:
        state = _("opens {time}").format(time=when(quiz.opens_at, quiz.course))
    return dotted(quiz.course.name, state)


def offer_facts(offer: following.Offer) -> str:
    was, now = number(offer.item.version.content.marks), number(offer.latest.content.marks)
    worth = _("out of {was}, would be out of {now}").format(was=was, now=now)
    return dotted(n_answers(offer.answers), worth if was != now else None)


def offer_line(offer: following.Offer) -> Line:
    return line("• ", dotted(title(offer.quiz, 40), quiz_facts(offer.quiz), offer_facts(offer)))


def offer_button(offer: following.Offer, name: str) -> Button:
    """The button that takes an offer. `name` tells it from the others in the message."""
    label = _("Regrade {name}") if offer.is_regrade else _("Update {name}")
    latest = offer.latest
    return button(label.format(name=name), "regrade", latest.question_id, latest.id, offer.quiz.id)


def newer_button(person: Person, quiz: Quiz) -> list[Button]:
    """A row for a quiz's card, which is empty unless a question has changed since it was set."""
    if not following.behind(person).filter(quiz=quiz).exists():
        return []
    return [button(_("See its changed questions"), "show_newer", quiz.id, 1)]


def _from(text: str, start: int) -> str:
    if len(text) <= _LONGEST:
        return text or _("(nothing)")
    return "…" * bool(start) + excerpt(text[start:], _LONGEST)
