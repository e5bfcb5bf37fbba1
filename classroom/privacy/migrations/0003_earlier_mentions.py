"""Record whose the names and quotations are in the messages that earlier releases stored.

A message's buttons or kind say which screen it is, and so where it holds a name or a quotation.
Only those places are read. An id on a button settles whose one is. Without an id, it belongs to
everyone in the reader's courses whom it fits, and so goes when the last of them is erased.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any

from django.apps.registry import Apps
from django.db import migrations

from classroom.privacy.mentions import rows_named

# A mention's fields, such as {"person_id": 1}.
Whose = dict[str, int]
Spans = list[dict[str, Any]]

_ALIKE_FOR = 80


def _tidy(text: str) -> str:
    return " ".join(text.split())


def _excerpt(text: str, limit: int) -> str:
    text = _tidy(text)
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def _is_quote(span: dict[str, Any]) -> bool:
    return bool(re.fullmatch("“.*”", span["text"], re.DOTALL))


def _people(found: list[Whose]) -> list[Whose]:
    return [{"person_id": each} for each in {each["person_id"] for each in found}]


class _Class:
    """The people and answers of some courses."""

    def __init__(self, apps: Apps, courses: frozenset[int]) -> None:
        places = apps.get_model("classroom", "Membership").objects.filter(course__in=courses)
        self.members: dict[int, tuple[int, str]] = {}
        self.names: dict[str, list[Whose]] = defaultdict(list)
        for id, person, own, listed in places.values_list(
            "id", "person", "person__name", "roster_entry__name"
        ):
            self.members[id] = person, own
            for name in filter(None, {own, listed}):
                self.names[_excerpt(name, 40)].append({"person_id": person})
        self.entries: dict[str, list[Whose]] = defaultdict(list)
        entries = apps.get_model("classroom", "RosterEntry").objects.filter(course__in=courses)
        for id, name in entries.values_list("id", "name"):
            self.entries[name].append({"entry_id": id})
        self.entry_ids = set(entries.values_list("id", flat=True))
        answers = apps.get_model("classroom", "Submission").objects
        self._given = answers.filter(exercise__course__in=courses)
        reviews = apps.get_model("classroom", "Review").objects.filter(submission__in=self._given)
        self.notes = reviews.exclude(note="").values_list("submission", "note")

    @cached_property
    def answers(self) -> dict[str, list[Any]]:
        found = defaultdict(list)
        fields = "id", "exercise__person", "exercise__item__quiz", "text", "sent_at"
        for row in self._given.values_list(*fields):
            found[_tidy(row[3])[:_ALIKE_FOR].casefold()].append(row)
        return found

    def authors(self, quote: str, event: Any, among: list[Whose] | None = None) -> list[Whose]:
        """The answers that a quotation is from: of those people, or else of anyone's."""
        shown, people = _tidy(quote[1:-1]).casefold(), _people(among or [])
        found = [
            {"person_id": person, "answer_id": id}
            for id, person, quiz, text, at in self.answers.get(shown[:_ALIKE_FOR], [])
            if at <= event.created_at
            and event.payload.get("quiz", quiz) == quiz
            and _tidy(text).casefold().startswith(shown.removesuffix("…"))
        ]
        return [each for each in found if not people or _people([each])[0] in people] or people


def _split_names(spans: Spans, place: int, names: dict[str, list[Whose]]) -> list[Whose]:
    """Give each name in a list of them a span of its own, and return whose they are."""
    span, found, parts, start = spans[place], [], [], 0
    text = span["text"]
    ends = [each.start() for each in re.finditer(r"[,.?]( |$)| \(|$", text)]
    # A list begins its span, or follows a heading or a sentence's last word.
    for begin in [0, *(each.end() for each in re.finditer("[,:] | for ", text))]:
        fitting = (end for end in reversed(ends) if 0 < end - begin <= _ALIKE_FOR)
        end = next((end for end in fitting if text[begin:end] in names), None)
        if begin >= start and end is not None:
            whose = names[text[begin:end]]
            parts += [{"text": text[start:begin]}, {"text": text[begin:end], "whose": whose}]
            found, start = found + whose, end
    parts.append({"text": text[start:]})
    spans[place : place + 1] = [span | each for each in parts if each["text"]] or [span]
    return found


def _narrow(spans: Spans, authors: list[Whose]) -> None:
    """Of namesakes, keep the one who wrote the answer."""
    for span in spans:
        if writers := [each for each in span.get("whose", []) if each in _people(authors)]:
            span["whose"] = writers


def _card(lines: list[Spans], known: _Class, event: Any) -> None:
    authors: list[Whose] = []
    for spans in lines:
        if len(spans) == 3 and spans[1]["text"] == ": " and _is_quote(quote := spans[2]):
            named = _split_names(spans, 0, known.names)
            authors = known.authors(quote["text"], event, named)
            _narrow(spans, authors)
            if not named:  # They go by another name now.
                spans[0]["whose"] = _people(authors)
            # It stands for each one's answer, even one that differs in its punctuation.
            wrote = _people(authors)
            others = [one for each in spans for one in each.get("whose", []) if one not in wrote]
            quote["whose"] = authors = authors + others
        elif authors and len(spans) == 1 and spans[0]["style"] == "italic":
            if ": " in (text := spans[0]["text"]):
                noted = {answer for answer, note in known.notes if text.endswith(note)}
                spans[0]["whose"] = [a for a in authors if a.get("answer_id") in noted] or authors
        else:
            authors = []


def _marked(lines: list[Spans], known: _Class, event: Any) -> None:
    named = _split_names(lines[0], 0, known.names)
    if _is_quote(quote := lines[-1][0]):
        quote["whose"] = known.authors(quote["text"], event, named)
        _narrow(lines[0], quote["whose"])


def _members(lines: list[Spans], ids: list[int], known: _Class, event: Any) -> None:
    """A screen on which each of those members, in turn, has a bold name and then their answers."""
    waiting = [known.members.get(each) for each in ids]
    member = None
    for spans in filter(None, lines):
        if waiting and len(spans) == 3 and not _is_quote(spans[2]) and spans[1]["text"] == " ":
            if member := waiting.pop(0):
                spans[0]["whose"] = [{"person_id": member[0]}]
        elif member and _is_quote(quote := spans[-1]):
            quote["whose"] = known.authors(quote["text"], event, [{"person_id": member[0]}])


def _person(lines: list[Spans], person: int, own_name: str) -> None:
    for spans in lines:
        for span in list(spans):
            if span["style"] == "bold":
                span["whose"] = [{"person_id": person}]
            elif span["style"] == "italic" and span["text"].count(" · ") > 1:
                before, _dot, alias = span["text"].rpartition(" · ")
                if alias.endswith(own_name):
                    span["text"] = f"{before} · {alias.removesuffix(own_name)}"
                    spans.append(span | {"text": own_name, "whose": [{"person_id": person}]})


def _summary(lines: list[Spans], known: _Class, event: Any) -> None:
    for spans in filter(None, lines[2:]):
        last = spans[-1]
        if found := re.fullmatch(r"(• (?:\w+: )?)(“.*”)( \([^()]*\))", last["text"]):
            spans[-1:] = [last | {"text": each} for each in found.groups()]
            spans[-2]["whose"] = known.authors(found[2], event)
        elif event.kind == "summary" and last["style"] == "plain" and last["text"][:1] not in "•✓":
            _split_names(spans, len(spans) - 1, known.names)


def _tag(message: dict[str, Any], known: _Class, event: Any) -> None:
    """Add "whose" to the spans and buttons that are someone's."""
    lines = [each["spans"] for each in message["lines"]]
    ids = defaultdict(list)
    for button in (each for row in message["buttons"] for each in row):
        action, *numbers = button["value"].split(":")
        ids[action].append(values := [int(each) for each in numbers if each.isdigit()])
        if action in ("show_person", "show_student") and values[-1] in known.members:
            if not button["label"].startswith("‹"):
                button["whose"] = [{"person_id": known.members[values[-1]][0]}]
        elif action == "claim_name" and values[-1] in known.entry_ids:
            button["whose"] = [{"entry_id": values[-1]}]
    if event.kind != "message":
        _summary(lines, known, event)
    elif "give_mark" in ids:
        _card(lines, known, event)
    elif "remark" in ids:
        _marked(lines, known, event)
    elif "show_student" in ids:
        _members(lines, [each[-1] for each in ids["show_student"]], known, event)
    elif "excuse" in ids and ids["excuse"][0][1]:
        _members(lines, ids["excuse"][0][1:2], known, event)
    elif "set_role" in ids and (member := known.members.get(ids["set_role"][0][0])):
        _person(lines, *member)
    elif "ask_class_list" in ids:
        for spans in lines:
            if len(spans) == 1 and spans[0]["style"] == "plain":
                _split_names(spans, 0, known.entries)
    elif "pick_time" in ids and not lines[0][0]["text"].endswith("everyone?"):
        _split_names(lines[0], 0, known.names)


def _tagged(message: dict[str, Any]) -> Iterator[tuple[str, Whose]]:
    """Take each "whose" off again, with its place."""
    for row, line in enumerate(message["lines"]):
        for n, span in enumerate(line["spans"]):
            yield from ((f"lines.{row}.spans.{n}.text", each) for each in span.pop("whose", []))
    for row, buttons in enumerate(message["buttons"]):
        for n, button in enumerate(buttons):
            yield from ((f"buttons.{row}.{n}.label", each) for each in button.pop("whose", []))


_SCREENS = re.compile(
    "(give_mark|remark|show_student|show_person|excuse|set_role|claim_name|pick_time):"
)


def record_sent(apps: Apps, _editor: object) -> None:
    events = apps.get_model("classroom", "OutboxEvent").objects.filter(message__isnull=False)
    mention = apps.get_model("privacy", "Mention")
    courses = apps.get_model("classroom", "Course").objects.filter(is_private=False)
    class_of = lru_cache(maxsize=4)(lambda ids: _Class(apps, ids))
    rows = events.filter(kind__in=["message", "summary", "shared_summary"])
    wanted = [
        id
        for id, kind, buttons in rows.order_by("recipient", "id")
        .values_list("id", "kind", "message__buttons")
        .iterator()
        if kind != "message" or any(_SCREENS.match(b["value"]) for row in buttons for b in row)
    ]
    for event in (events.get(id=id) for id in wanted):
        if event.kind == "message":
            about = courses.filter(memberships__person__identities=event.recipient_id or 0)
        else:
            about = courses.filter(quizzes=event.payload["quiz"])
        _tag(event.message, class_of(frozenset(about.values_list("id", flat=True))), event)
        found = [mention(event=event, place=at, **whose) for at, whose in _tagged(event.message)]
        if found:
            mention.objects.bulk_create(found)
            event.save(update_fields=["message"])


def record_class_lists(apps: Apps, _editor: object) -> None:
    """A pasted list is what an instructor typed after the button that asks for one."""
    inbox = apps.get_model("classroom", "InboxMessage").objects.order_by("id")
    entries = apps.get_model("classroom", "RosterEntry").objects
    mention = apps.get_model("privacy", "Mention")
    for press in inbox.filter(content__act="pressed", content__text__startswith="ask_class_list:"):
        course = press.content["text"].partition(":")[2]
        if not re.fullmatch("[0-9]{1,15}", course):
            continue
        names = dict(entries.filter(course=course).values_list("id", "name"))
        for said in inbox.filter(identity=press.identity_id, id__gt=press.id)[:3]:
            if said.content["act"] != "said" or said.content["text"].startswith("/"):
                break
            mention.objects.bulk_create(
                mention(received=said, place=str(place), entry_id=entry)
                for place, entry in rows_named(said.content["text"], names)
            )


class Migration(migrations.Migration):
    dependencies = [("privacy", "0002_one_person")]

    operations = [migrations.RunPython(record_sent), migrations.RunPython(record_class_lists)]
