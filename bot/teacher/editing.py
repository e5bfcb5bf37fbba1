"""Changing one part of a question. Each change carries the version that was shown."""

from typing import Any, Literal, get_args

from django.utils.translation import gettext as _

from bot.messages import keys
from bot.messages.parts import Button, Part, aside, bold, button, copyable, in_rows
from bot.messages.versions import since
from bot.messages.wording import excerpt, n_questions
from bot.notifications import imports
from bot.runtime.registry import action, chosen, picture_step, step
from bot.runtime.turn import Turn
from bot.teacher.help_lists import list_point_hints, list_wrong_ideas
from bot.teacher.question_card import show_question
from bot.teacher.question_parts import editables, tags_prompt, unless_none
from classroom.errors import Refusal, Stale
from classroom.library import drafting, fields, following, questions, uploads, versions
from classroom.models import QuestionVersion
from grading import Question
from grading.key import halves, teaching
from grading.key.describing import is_main_idea_enough
from grading.key.key import Kind

# What is changed: the place of one of the `editables`, or else one of these.
Help = Literal["point hint", "reply", "wrong answers", "no wrong idea"]
What = int | Literal["kind", "detail", "no points", "picture", "version"] | Help


@action
def list_edits(turn: Turn, question_id: int) -> None:
    question = questions.own(turn.person, question_id)
    version = question.latest
    content, ids = version.content, (version.question_id, version.id)
    parts = [
        button(editable.label, "ask_edit", version.question_id, place)
        for place, editable in enumerate(editables(content))
        if editable.is_offered
    ]
    if teaching.hintable(content):
        parts.append(button(_("Point hints"), "list_point_hints", question.id))
    parts.append(button(_("Wrong ideas"), "list_wrong_ideas", question.id))
    can_draft = drafting.is_offered(questions.home_of(turn.person, question))
    turn.update(
        bold(excerpt(content.question, 300)),
        _("What do you want to change?"),
        buttons=[
            *in_rows([*parts, button(_("Picture"), "ask_picture", version.question_id)], 2),
            [button(_("Draft an explanation and hints"), "draft_help", question.id)] * can_draft,
            _other_detail(version),
            [
                button(_("‹ Back"), "show_question", version.question_id),
                button(_("History"), "show_history", version.question_id, 1),
                button(_("Retire it"), "set_retired", *ids, 1),
            ],
        ],
    )


@action
def ask_edit(turn: Turn, question_id: int, place: int) -> None:
    version = questions.own(turn.person, question_id).latest
    editable = chosen(editables(version.content), place)
    turn.expect("take_edit", question=question_id, seen=version.id, place=place)
    present: list[Part] = [aside(_("Tap to copy what it is now:")), copyable(editable.present)]
    turn.reply(
        *editable.prompt,
        *(present if editable.present else []),
        buttons=[[button(_("Leave it as it is"), "show_question", question_id)]],
    )


@step
def take_edit(turn: Turn, text: str) -> None:
    notes = turn.notes
    change(turn, notes["question"], notes["seen"], notes["place"], text.strip())
    turn.expect(None)


@action
def set_kind(turn: Turn, question_id: int, seen: int, kind: int) -> None:
    change(turn, question_id, seen, "kind", chosen(keys.KINDS, kind))


@action
def set_detail(turn: Turn, question_id: int, seen: int, wants_all: int) -> None:
    change(turn, question_id, seen, "detail", "all" if wants_all else "main")


@action
def drop_points(turn: Turn, question_id: int, seen: int) -> None:
    change(turn, question_id, seen, "no points", None)


@action
def ask_picture(turn: Turn, question_id: int) -> None:
    version = questions.own(turn.person, question_id).latest
    turn.expect("take_picture", question=question_id, seen=version.id)
    remove = button(_("Remove the picture"), "remove_picture", question_id, version.id)
    turn.reply(
        _("Send a picture to show with the question."),
        buttons=[
            [remove] * (version.picture_id is not None),
            [button(_("Leave it as it is"), "show_question", question_id)],
        ],
    )


@picture_step
def take_picture(turn: Turn, _caption: str) -> None:
    if turn.incoming.picture is None:
        raise Refusal(_("I am waiting for a picture. Send one, or /cancel."))
    change(turn, turn.notes["question"], turn.notes["seen"], "picture", turn.incoming.picture)
    turn.expect(None)


@action
def remove_picture(turn: Turn, question_id: int, seen: int) -> None:
    change(turn, question_id, seen, "picture", None)


@action
def apply_anyway(turn: Turn, token: int) -> None:
    change(turn, **turn.take("stale edit", token))


@action
def drop_edit(turn: Turn, token: int) -> None:
    question_id = turn.take("stale edit", token)["question_id"]
    show_question(turn, question_id, _("Your change is dropped."))


@action
def ask_imported_tags(turn: Turn, import_id: int) -> None:
    uploads.imported(turn.person, import_id)
    turn.expect("take_imported_tags", batch=import_id)
    turn.reply(tags_prompt())


@step
def take_imported_tags(turn: Turn, text: str) -> None:
    job, ids = uploads.imported(turn.person, turn.notes["batch"])
    tagged = versions.add_tags(turn.person, ids, unless_none(text.strip()))
    turn.expect(None)
    notice = _("Tagged {questions}.").format(questions=n_questions(len(ids)))
    turn.reply(notice, buttons=imports.uses_of(job, [each.question_id for each in tagged]))


def change(turn: Turn, question_id: int, seen: int, what: What, value: Any) -> None:
    """Make a change from the version that was seen. If that is stale, hold it and ask."""
    base = versions.as_seen(questions.own(turn.person, question_id), seen)
    try:
        saved = _save(turn, base, what, value)
    except Stale as slip:
        _ask_again(turn, base, str(slip), what, value)
        return
    notices, offers = [_outcome(turn, base, saved, what)], []
    if what in get_args(Help):
        show_list = list_point_hints if what == "point hint" else list_wrong_ideas
        show_list(turn, saved.question_id, *notices)
        return
    is_new_model = halves.model_text(saved.content) != halves.model_text(base.content)
    if isinstance(what, int) and is_new_model and halves.points_text(saved.content):
        notices.append(_("The points stay, and still earn their marks."))
        offers = [button(_("Drop the points"), "drop_points", saved.question_id, saved.id)]
    show_question(turn, saved.question_id, " ".join(notices), offers=offers)


def _save(turn: Turn, base: QuestionVersion, what: What, value: Any) -> QuestionVersion:
    made_from, content = (turn.person, base.question_id, base.id), base.content
    match what:
        case "version":
            return versions.restore(*made_from, value)
        case "picture":
            return versions.edit(*made_from, content, picture=value)
        case "no points":
            return versions.edit(*made_from, halves.with_points(content, ""))
        case "kind" | "detail":
            return versions.edit(*made_from, fields.changed(content, **{what: value}))
        case int():
            return versions.edit(*made_from, editables(content)[what].change(value))
        case _:
            return versions.edit(*made_from, _with_help(content, what, value))


def _with_help(content: Question, what: Help, value: Any) -> Question:
    match what:
        case "point hint":
            return teaching.with_point_hint(content, value["point"], value["text"])
        case "reply":
            return teaching.with_reply(content, value["wordings"], value["text"], value["id"])
        case "wrong answers":
            return teaching.reworded(content, value["id"], value["text"].splitlines())
        case "no wrong idea":
            return teaching.without(content, value)


def _ask_again(turn: Turn, base: QuestionVersion, reason: str, what: What, value: Any) -> None:
    newer = questions.own(turn.person, base.question_id).latest
    held = {"question_id": newer.question_id, "seen": newer.id, "what": what, "value": value}
    token = turn.hold("stale edit", held)
    typed: list[Part] = []
    if isinstance(what, int):
        label = editables(base.content)[what].label
        typed = [bold(_("What you sent for “{part}”:").format(part=label)), copyable(value)]
    elif isinstance(value, dict) and value["text"]:
        typed = [bold(_("What you sent:")), copyable(value["text"])]
    turn.reply(
        reason,
        *since(base, newer),
        *typed,
        _("Your change is not saved yet. Applying it keeps their changes to the other parts.")
        if what != "version"
        else _("Nothing is restored yet."),
        buttons=[
            [
                button(_("Apply mine anyway"), "apply_anyway", token),
                button(_("Drop mine"), "drop_edit", token),
            ]
        ],
    )


def _outcome(turn: Turn, base: QuestionVersion, saved: QuestionVersion, what: What) -> str:
    if saved == base:
        return _("That changes nothing.")
    if saved.question_id != base.question_id:
        return _("Saved as your own copy. The original is as it was.")
    if following.behind(turn.person, saved.question_id).exists():
        return _("Saved as a new version. Some quizzes keep the old one until you regrade.")
    return _("Restored.") if what == "version" else _("Saved.")


def _other_detail(version: QuestionVersion) -> list[Button]:
    """The button that switches detail, which matters only to a model answer read for meaning."""
    content, ids = version.content, (version.question_id, version.id)
    if content.key.kind != Kind.PROSE or not content.key.models:
        return []
    if is_main_idea_enough(content):
        return [button(_("Ask for every detail"), "set_detail", *ids, 1)]
    return [button(_("Accept the main idea"), "set_detail", *ids, 0)]
