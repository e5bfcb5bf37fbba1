"""Someone's name and words in the stored messages of other people.

Whose each part of a message is, is recorded as the message is stored. Erasure goes by that record
and never by the text, so a namesake, or a classmate who wrote the same, loses nothing.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from typing import Any, Self
from unicodedata import normalize

from django.db.models import Q, QuerySet

from classroom.models import InboxMessage, OutboxEvent, Person, RosterEntry, Submission
from classroom.privacy.models import Mention

ERASED = "[erased]"


@dataclass(frozen=True)
class Subject:
    """Whose a part of a message is."""

    person_id: int | None = None
    entry_id: int | None = None
    answer_id: int | None = None

    @classmethod
    def of(cls, answer: Submission) -> Self:
        return cls(answer.exercise.person_id, answer_id=answer.id)


def record(event: OutboxEvent, parts: Iterable[tuple[str, Subject]]) -> None:
    """Note whose the parts of a sent message are. A place is a path into its JSON: `a.0.b`."""
    if found := [Mention(event=event, place=place, **asdict(whose)) for place, whose in parts]:
        Mention.objects.bulk_create(found)


def record_name(received: InboxMessage, person: Person) -> None:
    """Note that the whole of a received message is someone's name. Its place is empty."""
    Mention.objects.create(received=received, person=person)


def record_list(received: InboxMessage, entries: Iterable[RosterEntry]) -> None:
    """Note whose each row of a pasted class list is. A place is the number of a piece."""
    rows = rows_named(received.content["text"], {each.id: each.name for each in entries})
    Mention.objects.bulk_create(
        Mention(received=received, place=str(place), entry_id=entry) for place, entry in rows
    )


def rows_named(text: str, names: dict[int, str]) -> Iterator[tuple[int, int]]:
    """Pair the pieces of a class list with the keys of the names that were read from them."""
    rows = {place: words for place, piece in enumerate(_pieces(text)) if (words := _words(piece))}
    # Longer names choose first, and take the shortest row: "Ann Lee" is also in "Mary Ann Lee".
    places = sorted(rows, key=lambda place: len(rows[place]))
    for key, name in sorted(names.items(), key=lambda each: -len(_words(each[1]))):
        words = _words(name)
        if (place := next((each for each in places if words <= rows[each]), None)) is not None:
            places.remove(place)
            yield place, key


def of(person: Person) -> QuerySet[Mention]:
    return Mention.objects.filter(Q(person=person) | Q(entry__membership__person=person))


def remove(mentions: QuerySet[Mention]) -> None:
    """Blank those parts of their messages, except a part that is someone else's as well."""
    places: dict[tuple[int | None, int | None], set[str]] = defaultdict(set)
    for event, received, place in mentions.values_list("event", "received", "place"):
        places[event, received].add(place)
    mentions.delete()
    for (sent, said), going in places.items():
        others = Mention.objects.filter(event=sent, received=said)
        going -= set(others.values_list("place", flat=True))
        if sent:
            _blank_sent(OutboxEvent.objects.get(id=sent), going)
        elif said:
            _blank_received(InboxMessage.objects.get(id=said), going)


def _blank_sent(event: OutboxEvent, places: set[str]) -> None:
    for place in places:
        *path, key = place.split(".")
        node: Any = event.message
        for step in path:
            node = node[int(step) if step.isdigit() else step]
        node[key] = ERASED
    event.save(update_fields=["message"])


def _blank_received(received: InboxMessage, places: set[str]) -> None:
    pieces = enumerate(_pieces(received.content["text"]))
    text = "".join(ERASED if str(place) in places else piece for place, piece in pieces)
    received.content["text"] = ERASED if "" in places else text
    received.save(update_fields=["content"])


def _pieces(text: str) -> list[str]:
    """A list's rows, and what parts them."""
    if "\n" in text.strip():
        return re.split(r"(\n)", text)
    return re.split("(;)" if ";" in text else "(,)", text) if is_run_on(text) else [text]


def is_run_on(line: str) -> bool:
    """Whether one line holds several names. A single comma parts a surname from a first name."""
    return ";" in line or line.count(",") > 1


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", normalize("NFC", text).casefold()))
