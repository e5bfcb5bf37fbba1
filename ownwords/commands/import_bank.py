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
    from classroom.library.importing import Plan

_MOST_LISTED = 20


def import_bank(
    bank: Annotated[
        Path, typer.Argument(help="YAML, a sheet, GIFT, Moodle XML, QTI or flashcards.")
    ],
    course: Annotated[str, typer.Option(help="The course's name. A new one is created.")],
    dry_run: Annotated[
        bool,
        typer.Option("--dry-run", help="Save nothing, and show how each key is read."),
    ] = False,
) -> None:
    """Open a bank's questions for practice in a course, and print its codes."""
    from ownwords.operations.startup import start

    loaded = load_bank(bank)
    start(Config.read(os.environ))

    from classroom.errors import Refusal
    from classroom.library.importing import within_limits

    loaded = within_limits(loaded)
    print_skips(loaded.skips)
    loaded.require_questions()
    print_in_utf8()
    try:
        _import(loaded, course, dry_run)
    except Refusal as refusal:
        raise SetupError(f"--course: {refusal}") from refusal


def _import(bank: Bank, name: str, dry_run: bool) -> None:
    from django.conf import settings
    from django.db import transaction
    from django.urls import reverse

    from classroom import sample
    from classroom.enrolment import courses, invitations
    from classroom.library import importing
    from portal.auth.credentials import invitation_link

    with transaction.atomic():
        course = sample.install() if sample.is_named(name) else courses.named(name)
        if dry_run:
            plan = importing.plan(course, bank.questions)
            transaction.set_rollback(True)
        else:
            plan = importing.import_questions(course, bank.questions)
            code = invitations.invite_instructor(course)
    print_warnings(importing.warnings(bank, plan))
    _print_plan(plan, is_full=dry_run)
    counts = [f"{len(plan.of(change))} {change}" for change in importing.Change]
    print(f"{course.name}: {', '.join(counts)}, {len(bank.skips)} skipped.")
    if dry_run:
        print("This was a dry run, so nothing is saved.")
    else:
        join = settings.SITE_URL + reverse("join", args=[course.join_code])
        print(f"An instructor joins, once, at {invitation_link(code)} or with:  /start {code}")
        print(f"Students join at {join} or with:  /start {course.join_code}")


def _print_plan(plan: "Plan", *, is_full: bool) -> None:
    """Every change is listed, since it replaces something. Only a full plan lists every addition,
    and says how each key was read."""
    from classroom.library.importing import Change

    new = plan.of(Change.NEW)
    listed = new if is_full else new[:_MOST_LISTED]
    for step in listed:
        print(f"new      {excerpt(step.content.id)}: {excerpt(step.content.question)}")
        if is_full:
            _print_key(step.content)
    if len(new) > len(listed):
        print(f"new      and {len(new) - len(listed):,} more")
    for step in plan.of(Change.CHANGED):
        print(f"changed  {excerpt(step.content.id)}: {', '.join(step.fields)}")
        if is_full:
            _print_key(step.content)


def _print_key(question: Question) -> None:
    read = describe(question)
    lines = [f"{read.kind}: {read.rule}", *read.choices]
    for point in read.points:
        lines.append(", or ".join([f"- {point}", *point.allowed]))
    lines += (f"{heading}: {text}" for heading, texts in read.remarks for text in texts)
    for line in lines:
        print(f"         {one_line(line)}")
