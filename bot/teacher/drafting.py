"""Asking the language model for drafts, and approving each."""

from django.utils.translation import gettext as _

from bot.messages.parts import Part, aside, button
from bot.notifications import drafts
from bot.runtime.registry import action, chosen, step
from bot.runtime.turn import Turn
from classroom.enrolment import courses
from classroom.errors import Stale
from classroom.library import drafting, following, questions, versions
from classroom.models import Job

_NOTES = "notes"


@action
def ask_notes(turn: Turn, course_id: int) -> None:
    drafting.require_offered(courses.require_owner(turn.person, course_id))
    turn.drop(_NOTES)
    turn.expect("take_notes", token=turn.hold(_NOTES, {"course": course_id, "text": ""}))
    turn.reply(
        _("Paste your notes, in one message or several. /cancel stops."),
        aside(_("They go to the school's language model, so leave out anything about a student.")),
    )


@step
def take_notes(turn: Turn, text: str) -> None:
    token = turn.notes["token"]
    held = turn.held(_NOTES, token)
    notes = f"{held['text']}\n{text}".strip()
    drafting.check_notes(notes)
    turn.hold(_NOTES, held | {"text": notes}, token)
    turn.reply(
        _("I have {n:,} characters of notes. Send more, or tap below.").format(n=len(notes)),
        buttons=[[button(_("Draft questions"), "draft_questions", token)]],
    )


@action
def draft_questions(turn: Turn, token: int) -> None:
    held = turn.take(_NOTES, token)
    drafting.from_notes(turn.person, held["course"], held["text"], turn.identity)
    _say_asked(turn)


@action
def draft_help(turn: Turn, question_id: int) -> None:
    question = questions.own(turn.person, question_id)
    course = questions.home_of(turn.person, question)
    drafting.help_for(turn.person, course.id, question.latest.content, question.id, turn.identity)
    _say_asked(turn)


@action
def draft_again(turn: Turn, job_id: int) -> None:
    drafting.again(turn.person, job_id, turn.identity)
    _say_asked(turn)


@action
def show_drafted(turn: Turn, job_id: int, place: int) -> None:
    _show(turn, drafting.own(turn.person, job_id, *drafting.KINDS), place)


@action
def keep_drafted(turn: Turn, job_id: int, place: int) -> None:
    _show(turn, drafting.keep(turn.person, job_id, place), place + 1, _("Kept."))


@action
def use_drafted(turn: Turn, job_id: int, place: int, seen: int) -> None:
    job = drafting.own(turn.person, job_id, Job.Kind.DRAFT_HELP)
    piece = chosen(drafts.pieces_in(job), place)
    question = questions.own(turn.person, job.arguments["question"])
    content = piece.put_in(versions.as_seen(question, seen).content)
    try:
        saved = versions.edit(turn.person, question.id, seen, content)
    except Stale as slip:
        _show(turn, job, place, str(slip))
        return
    notice = _("Saved.")
    if following.behind(turn.person, saved.question_id).exists():
        notice = _("Saved as a new version. Some quizzes keep the old one until you regrade.")
    _show(turn, job, place + 1, notice)


def _say_asked(turn: Turn) -> None:
    turn.update(_("Drafting. It can take a minute, and I will tell you when it is done."))


def _show(turn: Turn, job: Job, place: int, *notice: Part) -> None:
    shown = drafts.shown(job, place, *notice)
    turn.update(*shown.lines, buttons=shown.buttons)
