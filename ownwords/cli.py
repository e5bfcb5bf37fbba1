"""The `ownwords` command. A subcommand imports Django only when it runs, so `grade` stays quick."""

import sys
from collections.abc import Callable
from functools import wraps
from importlib.metadata import version
from typing import Annotated

import typer
from dotenv import load_dotenv

from grading import GradingError
from grading.language.storable import storable
from ownwords.commands.backup import backup, restore
from ownwords.commands.bot import bot
from ownwords.commands.convert import convert
from ownwords.commands.doctor import doctor
from ownwords.commands.erasures import erasures
from ownwords.commands.evaluate import evaluate
from ownwords.commands.export import export
from ownwords.commands.grade import grade
from ownwords.commands.health import health
from ownwords.commands.import_bank import import_bank
from ownwords.commands.imports import imports
from ownwords.commands.invite import invite
from ownwords.commands.lti import lti
from ownwords.commands.migrate import migrate
from ownwords.commands.reassign import reassign
from ownwords.commands.recover import recover
from ownwords.commands.serve import serve
from ownwords.commands.suggest import suggest
from ownwords.commands.terminal import escape_unprintable, one_line
from ownwords.commands.web import web
from ownwords.commands.worker import worker
from ownwords.config import SetupError

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    # A decorated traceback can show local variables, and with them the token.
    pretty_exceptions_enable=False,
)
app.command()(serve)
app.command("import")(import_bank)
app.add_typer(imports, name="imports")
app.command()(convert)
app.command()(export)
app.command()(invite)
app.command()(recover)
app.command()(reassign)
app.command()(grade)
app.command()(evaluate)
app.command()(suggest)
app.add_typer(lti, name="lti")
for chore in (doctor, backup, restore):
    app.command(rich_help_panel="Looking after a server")(chore)
app.add_typer(erasures, name="erasures", rich_help_panel="Looking after a server")
for command in (bot, web, worker, migrate, health):
    app.command(rich_help_panel="Running as separate processes")(command)


def _refusing_bad_text(command: Callable[..., object]) -> Callable[..., object]:
    """Wrap a command so that it refuses arguments that are not UTF-8.

    Python hands on such bytes as lone surrogates, which no database takes.
    """

    @wraps(command)
    def checked(**arguments: object) -> object:
        for name, value in arguments.items():
            if isinstance(value, str) and (shown := storable(value)) != value:
                raise SetupError(
                    f"The {name.replace('_', ' ')} “{one_line(shown)}” is not UTF-8 text. "
                    "Check your terminal's encoding, and type it again."
                )
        return command(**arguments)

    return checked


def _check_arguments_of(group: typer.Typer) -> None:
    for command in group.registered_commands:
        command.callback = command.callback and _refusing_bad_text(command.callback)
    for inner in group.registered_groups:
        if inner.typer_instance:
            _check_arguments_of(inner.typer_instance)


_check_arguments_of(app)


def _print_release(is_asked: bool) -> None:
    if is_asked:
        print(f"ownwords {version('ownwords')}")
        raise typer.Exit


@app.callback()
def _options(
    _release: Annotated[
        bool, typer.Option("--version", callback=_print_release, help="Show the release and exit.")
    ] = False,
) -> None:
    """A chat bot that marks short answers by their meaning."""


def main() -> None:
    load_dotenv(".env")
    escape_unprintable()
    try:
        app()
    except (GradingError, SetupError) as error:
        sys.exit(f"error: {error}")
