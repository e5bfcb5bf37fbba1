"""`ownwords import`"""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from grading import Question
from grading.files import Bank, load_bank
from grading.files.source import excerpt
from grading.key.describing import describe
from ownwords.commands.notices import print_skips, print_warnings
from ownwords.commands.terminal import one_line, print_in_utf8
from ownwords.config import Config, SetupError

if TYPE_CHECKING:
    from classroom.library.importing import Plan, Step

_MOST_LISTED = 20
_INDENT = " " * 9


def import_bank(
    bank: Annotated[
        Path, typer.Argument(help="YAML, a sheet, GIFT, Moodle XML, QTI or flashcards.")
    ],
    course: Annotated[str, typer.Option(help="The course's name. A new one is created.")],
    dry_run: Annotated[
        bool,
        typer.Option("--dry-run", help="Save nothing, and show how each key is read."),
    ] = False,
    update_twins: Annotated[
        bool,
        typer.Option("--update-twins", help="Let a row in doubt update its twin, not join it."),
    ] = False,
) -> None:
    """Open a bank's questions for practice in a course, and print its codes."""
    from ownwords.operations.startup import start

    loaded = load_bank(bank)
    start(Config.read(os.environ))

    from classroom.errors import Refusal
    from classroom.library.importing.notices import within_limits

    loaded = within_limits(loaded)
    print_skips(loaded.skips)
    loaded.require_questions()
    print_in_utf8()
    try:
        _import(loaded, course, dry_run, update_twins)
    except Refusal as refusal:
        raise SetupError(f"--course: {refusal}") from refusal


def _import(bank: Bank, name: str, dry_run: bool, update_twins: bool) -> None:
    from django.conf import settings
    from django.db import transaction
    from django.urls import reverse

    from classroom import sample
    from classroom.enrolment import courses, invitations
    from classroom.library import importing
    from classroom.library.importing import notices, saving
    from portal.auth.credentials import invitation_link

    offers = importing.Choice.UPDATE if update_twins else importing.Choice.BOTH
    with transaction.atomic():
        course = sample.install() if sample.is_named(name) else courses.named(name)
        if dry_run:
            plan, record = importing.plan(course, bank).with_offers(offers), None
            transaction.set_rollback(True)
        else:
            saved = saving.save(course, bank, offers=offers)
            plan, record = saved.plan, saved.record
            code = invitations.invite_instructor(course)
    print_warnings(notices.warnings(bank, plan))
    _print_plan(plan, is_full=dry_run)
    counts = [f"{len(plan.of(change))} {change}" for change in importing.Change]
    print(f"{course.name}: {', '.join(counts)}, {len(bank.skips)} skipped.")
    if record:
        print(f"To take it back:  ownwords imports undo {record.id}")
    if dry_run:
        print("This was a dry run, so nothing is saved.")
    else:
        join = settings.SITE_URL + reverse("join", args=[course.join_code])
        print(f"An instructor joins, once, at {invitation_link(code)} or with:  /start {code}")
        print(f"Students join at {join} or with:  /start {course.join_code}")


def _print_plan(plan: "Plan", *, is_full: bool) -> None:
    """List every change and twin. A full plan also lists every addition, and reads each key."""
    from classroom.library.importing import Change

    new = plan.of(Change.NEW)
    plain = [step for step in new if not step.is_offer]
    listed = plain if is_full else plain[:_MOST_LISTED]
    twins = [step for step in new if step.is_offer]
    for step in [*listed, *twins]:
        print(f"new      {excerpt(step.content.id)}: {excerpt(step.content.question)}")
        _print_details(step, is_full=is_full)
    if len(plain) > len(listed):
        print(f"new      and {len(plain) - len(listed):,} more")
    for step in plan.of(Change.CHANGED):
        print(f"changed  {excerpt(step.row.content.id)}: {', '.join(step.fields)}")
        _print_details(step, is_full=is_full)
    if twins:
        print("Both are kept where a row is like a question that the course has, as shown above.")
        print("If those rows are corrections, use --update-twins, after undoing this if need be.")


def _print_details(step: "Step", *, is_full: bool) -> None:
    from classroom.library.importing import Change, notices

    if (update := step.update) and update.old:
        is_taken = step.change is Change.CHANGED
        lines = [f"{'Updates' if is_taken else 'Kept beside'} “{excerpt(update.old.question)}”"]
        for each in update.differences:
            lines.append(f"{each.label} was: {each.old or '(nothing)'}")
            lines.append(f"{'now:':>{len(each.label) + 5}} {each.new or '(nothing)'}")
        for line in lines + (notices.consequences(update) if is_taken else []):
            print(f"{_INDENT}{' ' * (len(line) - len(line.lstrip()))}{one_line(line)}")
    if is_full:
        _print_key(step.content)


def _print_key(question: Question) -> None:
    read = describe(question)
    lines = [f"{read.kind}: {read.rule}", *read.choices]
    for point in read.points:
        lines.append(", or ".join([f"- {point}", *point.allowed]))
    lines += (f"{heading}: {text}" for heading, texts in read.remarks for text in texts)
    for line in lines:
        print(f"{_INDENT}{one_line(line)}")
