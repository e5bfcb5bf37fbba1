"""What the editor's buttons do to a draft. None of them saves it."""

from itertools import count
from typing import Any

from grading.key import teaching
from portal.pages.draft import Draft, hint_rows, shown
from portal.pages.question_forms import ONLY_REPLY, ROWS

_USUAL_OPTIONS = 4
_IDEAS = ("point", "wrong")


def pressed(draft: Draft, action: str) -> Draft:
    """The draft after a button, whose value is a verb and then what it applies to."""
    values = draft.values
    verb, _space, subject = action.partition(" ")
    match verb:
        case "add-answer":
            return draft.but(answer=[*values["answer"], ""])
        case "add-options":
            return draft.but(option=[""] * _USUAL_OPTIONS, right=[])
        case "add-option":
            return draft.but(option=[*values["option"], ""])
        case "drop-options":
            # A letter means nothing without its options, so the right one's words are the answer.
            words = ", ".join(text for _letter, text, is_right in draft.options if is_right)
            return draft.but(answer=[words], option=[], right=[], kind="")
        case "kind":
            return draft.but(kind=subject)
        case "add-point" | "add-wrong":
            name = verb.removeprefix("add-")
            added = _with_row(draft, name, **({"kind": ONLY_REPLY} if name == "wrong" else {}))
            added.rows[name][-1].fields["text"].widget.attrs["autofocus"] = True
            return added
        case "remove":
            left = {name: [row for row in values[name] if row["id"] != subject] for name in _IDEAS}
            return draft.but(**left)
        case "also" | "patterns":
            point_id, _tab, text = subject.rpartition("\t")
            return _with_suggestion(draft, verb, point_id, text)
        case "list-hints":
            return draft.but(hints=hint_rows(draft.build()))
        case "hint" | "explanation":
            return draft.but(**{verb: subject.rpartition("\t")[2]})
        case "point-hint":
            point, _tab, text = subject.rpartition("\t")
            return _with_point_hint(draft, point, text)
    return draft


def _with_point_hint(draft: Draft, point: str, hint: str) -> Draft:
    hinted = teaching.with_point_hint(draft.build(), point, hint)
    hints = {each.id: each.hint or "" for each in hinted.points}
    rows = [row | {"hint": hints.get(row["id"], row["hint"])} for row in draft.values["point"]]
    return draft.but(point=rows, hints=hint_rows(hinted))


def _with_row(draft: Draft, name: str, **given: Any) -> Draft:
    taken = {row["id"] for each in _IDEAS for row in draft.values[each]}
    prefix = "" if name == "point" else f"{name}-"
    free = next(id for n in count(1) if (id := f"{prefix}{n}") not in taken)
    blank = {key: field.clean("") for key, field in ROWS[name].form.base_fields.items()}
    return draft.but(**{name: [*draft.values[name], blank | given | {"id": free}]})


def _with_suggestion(draft: Draft, field: str, point_id: str, text: str) -> Draft:
    if field == "also" and not point_id:
        return draft.but(answer=[*filter(None, draft.values["answer"]), text])
    draft, place = _row_for(draft, point_id)
    rows = list(draft.values["point"])
    rows[place] = rows[place] | {field: [*rows[place][field], text]}
    return draft.but(point=rows)


def _row_for(draft: Draft, point_id: str) -> tuple[Draft, int]:
    """A draft that has a row for one of the key's points, and that row's place."""
    built, rows = draft.build(), draft.values["point"]
    if listed := built.key.listed:
        row = {"text": next((each for each in listed if each.id == point_id), listed[0]).text}
        if not rows and not draft.values["scheme"]:
            # Rows add to the points of a typed scheme, and would be a rival to an answer.
            draft = draft.but(scheme=built.answers[0], answer=list(built.answers[1:]) or [""])
    else:
        first, *others = built.answers
        row = {"text": first, "also": shown(tuple(others)), "weight": shown(built.marks)}
    for place, each in enumerate(rows):
        if each["text"] == row["text"] or (each["id"] == point_id and not draft.values["scheme"]):
            return draft, place
    return _with_row(draft, "point", **row), len(rows)
