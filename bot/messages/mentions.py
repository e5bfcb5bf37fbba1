"""Another person's name or words as part of a message, tagged so that erasure can find them."""

from collections.abc import Iterable, Sequence

from bot.messages.parts import Button, Line, Span, Style, button, line
from bot.messages.wording import excerpt
from classroom.enrolment.courses import MAX_NAME_LENGTH
from classroom.models import Membership, Person, RosterEntry, Submission
from classroom.privacy.mentions import Subject

Named = Membership | Person | RosterEntry


def named(who: Named, limit: int = MAX_NAME_LENGTH, *, bold: bool = False) -> Span:
    style = Style.BOLD if bold else Style.PLAIN
    return Span(text=excerpt(who.name, limit), style=style, about=(_subject(who),))


def name_button(who: Named, label: str, action: str, *ids: int) -> Button:
    """A button whose label holds that name."""
    return button(label, action, *ids).model_copy(update={"about": (_subject(who),)})


def words_of(answers: Iterable[Submission], text: str) -> Span:
    """A quotation from those answers, or from an appeal about them."""
    return Span(text=text, about=tuple(map(Subject.of, answers)))


def listed(items: Sequence[str | Span | Line]) -> Line:
    return line(*[part for each in items for part in (", ", each)][1:])


def _subject(who: Named) -> Subject:
    if isinstance(who, RosterEntry):
        return Subject(entry_id=who.id)
    return Subject(who.person_id if isinstance(who, Membership) else who.id)
