"""The preview of a file or a pasted test, and what to do with it once it is saved."""

from collections.abc import Iterable
from typing import Any

from django.core.paginator import Paginator
from django.utils.translation import gettext as _

from bot.messages import keys, paging, versions
from bot.messages.parts import (
    Button,
    Message,
    Part,
    Tone,
    aside,
    bold,
    button,
    in_rows,
    line,
    message,
)
from bot.messages.wording import dotted, excerpt, n_marks, n_questions
from classroom.library.importing import Choice
from classroom.library.previews import PAGE_SIZE, Preview, Previewed
from classroom.models import Job

# Enough for every skip of any ordinary file, without flooding the chat over a broken one.
_NOTICES_LISTED = 40
_FILE_PAGE_SIZE = 10


def previewed(job: Job, _found: dict[str, Any]) -> Message:
    return page_of(Preview(job), 1)


def page_of(preview: Preview, page_number: int) -> Message:
    job = preview.job
    page = Paginator(preview.questions, _page_size(preview)).get_page(page_number)
    quizzes = preview.quizzes_changed
    notices: list[Part] = ["", bold(_("Quizzes")), *quizzes] if quizzes else []
    notices += [
        *_section(_("Skipped"), preview.skipped),
        *_section(_("Worth a look"), preview.warnings),
    ]
    if not preview.is_usable:
        return _without_keys(preview, notices)
    advice = [_("Tap a number to change how that key is marked.")] * bool(page)
    if any(each.differs for each in page):
        advice = [
            _("Tap a number to update, keep both or skip, or to change how its key is marked.")
        ]
    if preview.is_pasted:
        advice.append(_("To give or mend a key, send the question's number and the key."))
    advice.append(
        _("Nothing is saved to {course} until you confirm.").format(course=job.course.name)
    )
    numbers = [button(each.label, "show_previewed", job.id, each.place) for each in page]
    again = _("The course changed after the last preview, so nothing was saved. This is it now.")
    return message(
        *[line("⚠ ", again, tone=Tone.MISSING)] * preview.is_shown_again,
        *_heading(preview),
        *(part for each in page for part in _question(each)),
        *notices,
        "",
        aside(" ".join(advice)),
        buttons=[
            *in_rows(numbers, 5),
            *in_rows(_on_offers(preview, page), 2),
            paging.turning(page, "show_preview", job.id),
            *_ways_on(preview),
        ],
    )


def page_with(preview: Preview, shown: Previewed) -> int:
    return [each.place for each in preview.questions].index(shown.place) // _page_size(preview) + 1


def against_the_course(shown: Previewed) -> list[Part]:
    """For a row that differs from a question of the course: old beside new, and what is chosen."""
    if not (shown.differs and shown.step.update and (old := shown.step.update.old)):
        return []
    said = {
        Choice.UPDATE: _("It updates “{question}”:"),
        Choice.BOTH: _("It is added beside “{question}”. As an update, it would change:"),
        Choice.SKIP: _("It is skipped, and “{question}” stays. As an update, it would change:"),
    }[shown.step.choice]
    return [
        aside(said.format(question=excerpt(old.question, 80))),
        *versions.differences(shown.differences),
        *(aside(each) for each in shown.consequences if shown.step.choice is Choice.UPDATE),
    ]


def other_choices(preview: Preview, shown: Previewed) -> list[Button]:
    labels = {Choice.UPDATE: _("Update it"), Choice.BOTH: _("Keep both"), Choice.SKIP: _("Skip it")}
    return [
        _choosing(label, preview, shown, choice)
        for choice, label in labels.items()
        if shown.differs and choice is not shown.step.choice
    ]


def imported(job: Job, counts: dict[str, Any]) -> Message:
    if "preview" in counts:
        again = Job.objects.defer("file").filter(id=counts["preview"]).first()
        return previewed(again, {}) if again else message(_("Nothing was saved."))
    notice = _("Imported into {course}: {new} added, {changed} changed, {unchanged} unchanged.")
    notice = notice.format(course=job.course.name, **counts)
    if counts["is_pasted"] and not (counts["changed"] or counts["unchanged"]):
        notice = _("Saved {questions}.").format(questions=n_questions(len(counts["questions"])))
    undo = (
        [button(_("Undo the import"), "offer_undo_import", record)]
        if (record := counts.get("record"))
        else []
    )
    return message(notice, buttons=[*uses_of(job, counts["questions"]), undo])


def undone(job: Job, found: dict[str, Any]) -> Message:
    all_questions = button(_("Questions"), "show_questions", job.course_id, 0, 1)
    return message(*found["outcome"], buttons=[[all_questions]])


def uses_of(job: Job, question_ids: list[int]) -> list[list[Button]]:
    """What can be done with the questions that a job imported."""
    course = job.course
    all_questions = button(_("Questions"), "show_questions", course.id, 0, 1)
    if not question_ids:
        return [[all_questions]]
    if course.is_private:
        uses = [[button(_("Practise"), "practise_course", course.id)]]
    elif len(question_ids) == 1:
        uses = [[button(_("Post it"), "post_imported", job.id)]]
    else:
        uses = [[button(_("Post them as a quiz"), "post_imported", job.id)]]
    if len(question_ids) == 1:
        return [
            *uses,
            [button(_("See the question"), "show_question", question_ids[0]), all_questions],
        ]
    if not course.is_private and not job.arguments["for_practice"]:
        uses.append([button(_("Open them for practice"), "open_imported", job.id)])
    return [*uses, [button(_("Tag them"), "ask_imported_tags", job.id), all_questions]]


def _page_size(preview: Preview) -> int:
    """How many rows a page shows: all of a short test, and only a sample of a large bank."""
    return PAGE_SIZE if len(preview.questions) <= PAGE_SIZE else _FILE_PAGE_SIZE


def _heading(preview: Preview) -> list[Part]:
    if not preview.is_pasted:
        counts = _("{new} to add, {changed} to change, {unchanged} unchanged, {skipped} skipped.")
        return [bold(preview.job.arguments["name"]), counts.format(**preview.counts)]
    lines: list[Part] = [bold(dotted(n_questions(preview.size), n_marks(preview.marks)))]
    if preview.counts["new"] < preview.size:
        counts = _("{new} to add, {changed} to change, {unchanged} already in the course.")
        lines.append(counts.format(**preview.counts))
    lines += [_("This is how I read each key.")] * bool(preview.questions)
    if skipped := len(preview.skipped):
        warning = _("I could not use {questions}. See the end.")
        lines.append(line("⚠ ", warning.format(questions=n_questions(skipped)), tone=Tone.MISSING))
    return lines


def _question(shown: Previewed) -> list[Part]:
    # A part of a question ends with its own words, after those that it shares.
    text = " ".join(shown.content.question.split())
    text = text if len(text) <= 200 else f"{excerpt(text, 80)} {text[-118:].partition(' ')[2]}"
    return [
        "",
        bold(f"{shown.label}. {text}"),
        *against_the_course(shown),
        *keys.as_read(shown.content),
    ]


def _on_offers(preview: Preview, page: Iterable[Previewed]) -> list[Button]:
    """Buttons that take or leave the update of each row that is in doubt or reworded."""
    buttons = [
        _choosing(_("{n}: keep both").format(n=each.label), preview, each, Choice.BOTH)
        if each.step.choice is Choice.UPDATE
        else _choosing(_("{n}: update it").format(n=each.label), preview, each, Choice.UPDATE)
        for each in page
        if each.is_offer or each.is_reworded
    ]
    n = len(preview.offers)
    return [
        *buttons,
        *[button(_("Update all {n}").format(n=n), "take_offers", preview.job.id)] * (n > 1),
    ]


def _choosing(label: str, preview: Preview, shown: Previewed, choice: Choice) -> Button:
    place = list(Choice).index(choice)
    return button(label, "choose_previewed", preview.job.id, shown.place, place)


def _ways_on(preview: Preview) -> list[list[Button]]:
    job = preview.job
    cancel = button(_("Cancel"), "drop_bank", job.id)
    if preview.is_pasted:
        return [[button(_("Save"), "import_bank", job.id, 0)], [*_as_one(job), cancel]]
    return [
        [button(_("Import"), "import_bank", job.id, 0)] * (not job.course.is_private),
        [button(_("Import and open for practice"), "import_bank", job.id, 1)],
        [cancel],
    ]


def _as_one(job: Job) -> list[Button]:
    is_one_message = len(job.arguments["messages"]) == 1
    return [button(_("No, it is all one question"), "take_as_one", job.id)] * is_one_message


def _without_keys(preview: Preview, notices: list[Part]) -> Message:
    job = preview.job
    if not preview.is_pasted:
        ending = aside(_("None of its questions can be used."))
        return message(*_heading(preview), *notices, "", ending)
    notice = _("I found {questions}. Now send the mark scheme.")
    how = _("Begin each key with its question's number, such as “1 B” or “2(a) 15 m/s”.")
    return message(
        bold(notice.format(questions=n_questions(len(preview.skipped)))),
        how,
        *_section(_("Waiting for a key"), preview.skipped),
        buttons=[[*_as_one(job), button(_("Cancel"), "drop_bank", job.id)]],
    )


def _section(title: str, notices: list[dict[str, str]]) -> list[Part]:
    lines: list[Part] = [f"• {excerpt(_notice(each), 400)}" for each in notices[:_NOTICES_LISTED]]
    if len(notices) > _NOTICES_LISTED:
        lines.append(_("and {n} more").format(n=len(notices) - _NOTICES_LISTED))
    return ["", bold(title), *lines] if lines else []


def _notice(notice: dict[str, str]) -> str:
    about = f" “{notice['title']}”" if notice["title"] else ""
    return f"{notice['place']}{about}: {notice['reason']}"
