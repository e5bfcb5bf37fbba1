"""How a worker's errand came out: a file that was sent or asked for, or a regrade."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from bot.messages import Document, Message, Part, aside, bold, button, message
from bot.wording import excerpt, n_answers
from classroom.models import Errand, OutboxEvent

_QUESTIONS_LISTED = 8
# Enough for every skip of any ordinary file, without flooding the chat over a broken one.
_NOTICES_LISTED = 40


def done(event: OutboxEvent) -> Message:
    errand = Errand.objects.defer("file").get(id=event.payload["errand"])
    if errand.result is None:
        return message(errand.error)
    tell = {
        Errand.Kind.READ_BANK: _preview,
        Errand.Kind.IMPORT_BANK: _imported,
        Errand.Kind.EXPORT: _exported,
        Errand.Kind.REPORT_REGRADE: _regraded,
    }[Errand.Kind(errand.kind)]
    return tell(errand, errand.result)


def _preview(errand: Errand, found: dict[str, Any]) -> Message:
    changed = [f"{each['question']} ({', '.join(each['fields'])})" for each in found["changed"]]
    counts = _("{new} to add, {changed} to change, {unchanged} unchanged, {skipped} skipped.")
    choices = [
        [button(_("Import"), "import_bank", errand.id, 0)] * (not errand.course.is_private),
        [button(_("Import and open for practice"), "import_bank", errand.id, 1)],
        [button(_("Cancel"), "drop_bank", errand.id)],
    ]
    return message(
        bold(errand.arguments["name"]),
        counts.format(
            new=len(found["new"]),
            changed=len(changed),
            unchanged=found["unchanged"],
            skipped=len(found["skipped"]),
        ),
        *_section(_("To add"), found["new"], _QUESTIONS_LISTED),
        *_section(_("To change"), changed, _NOTICES_LISTED),
        *_section(_("Skipped"), list(map(_notice, found["skipped"])), _NOTICES_LISTED),
        *_section(_("Worth a look"), list(map(_notice, found["warnings"])), _QUESTIONS_LISTED),
        "",
        aside(
            _("Nothing is saved to {course} until you confirm.").format(course=errand.course.name)
            if found["questions"]
            else _("None of its questions can be used.")
        ),
        buttons=choices if found["questions"] else [],
    )


def _imported(errand: Errand, counts: dict[str, Any]) -> Message:
    text = _("Imported into {course}: {new} added, {changed} changed, {unchanged} unchanged.")
    return message(
        text.format(course=errand.course.name, **counts),
        buttons=[[button(_("Questions"), "show_questions", errand.course_id, 0, 1)]],
    )


def _exported(errand: Errand, written: dict[str, Any]) -> Message:
    course = errand.course
    text = {
        "gradebook": _("The gradebook of {course}."),
        "answers": _("Every answer in {course}, with its feedback."),
    }[errand.arguments["contents"]]
    content = message(
        text.format(course=course.name),
        buttons=[
            [button(_("Gradebook as CSV"), "export", course.id, 0, 1)],
            [
                button(_("All answers"), "export", course.id, 1, 0),
                button(_("All answers as CSV"), "export", course.id, 1, 1),
            ],
        ],
    )
    return content.model_copy(update={"document": Document(errand=errand.id, name=written["name"])})


def _regraded(errand: Errand, counts: dict[str, Any]) -> Message:
    raised, lower = counts["raised"], counts["lower"]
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
    changes = [text.format(n=n) for text, n in [(went_up, raised), (would_fall, lower)] if n]
    return message(
        bold(_("Regraded {answers}").format(answers=n_answers(counts["answers"]))),
        aside(excerpt(errand.arguments["question"], 200)),
        *(changes or [_("No mark went up or down.")]),
        buttons=[[button(_("Review"), "review")] * bool(lower)],
    )


def _section(title: str, entries: list[str], most: int) -> list[Part]:
    lines: list[Part] = [f"• {excerpt(each, 300)}" for each in entries[:most]]
    if len(entries) > most:
        lines.append(_("and {n} more").format(n=len(entries) - most))
    return ["", bold(title), *lines] if lines else []


def _notice(notice: dict[str, str]) -> str:
    about = f" “{notice['title']}”" if notice["title"] else ""
    return f"{notice['place']}{about}: {notice['reason']}"
