"""`ownwords serve`"""

import os
from contextlib import closing
from typing import Annotated

import typer

from grading import prepare_grader
from grading.intent import prepare_intent
from ownwords.commands.web import DEFAULT_PORT, Port
from ownwords.config import Config, SetupError

# Not an option: the sample chat has no sign-in.
HOST = "127.0.0.1"


def serve(
    port: Port = DEFAULT_PORT,
    sample: Annotated[
        bool | None,
        typer.Option(
            help="Offer the sample course on the web page, with no sign-in.",
            show_default="unless OWNWORDS_PUBLIC_URL is set",
        ),
    ] = None,
) -> None:
    """Run the bot, the web page and a worker in one process."""
    from ownwords.operations.startup import start

    config = Config.read(os.environ)
    if sample is None:
        sample = config.public_url is None
    start(config)

    from django.conf import settings

    from classroom.queues import locks, submissions
    from ownwords.operations import addresses
    from ownwords.operations.heartbeat import Heartbeat
    from ownwords.operations.processes import bind_web, run_bot, web_thread
    from worker.app import create_app
    from worker.running import worker_thread

    with closing(locks.named("serve")) as lock:
        if not lock.try_acquire():
            raise SetupError(f"`ownwords serve` is already running with the data in {config.home}")
        server = bind_web(HOST, port, sample=sample)
        prepare_grader(config.method)
        prepare_intent()
        if not config.redis_url:
            submissions.release_all()
        with (
            addresses.serving(config.home, settings.SITE_URL),
            worker_thread(create_app(config.redis_url)),
        ):
            print("\n".join(_directions(config, sample=sample)), flush=True)
            with web_thread(server):
                run_bot(config, Heartbeat(config.home, "bot").beat)


def _directions(config: Config, *, sample: bool) -> list[str]:
    from django.conf import settings

    from classroom import sample as sample_course
    from classroom.enrolment import courses, invitations
    from portal.auth import credentials

    lines = [f"ownwords is running, with its data in {config.home}. Ctrl-C stops it.", ""]
    course = None
    if sample:
        course = sample_course.install()
        code = invitations.invite_instructor(course)
        lines += [
            f"Try the sample course:  {settings.SITE_URL}/",
            f"To write questions for it, send there:  /start {code}",
        ]
        if config.telegram_token:
            lines.append(f"To try it in Telegram, send your bot:  /start {course.join_code}")
    if credentials.anyone_has_a_password():
        lines.append(f"To teach, sign in:  {settings.SITE_URL}/sign-in")
    else:
        link = credentials.invitation_link(invitations.invite_instructor(course))
        lines.append(f"To teach from the dashboard, open:  {link}")
    if not config.telegram_token:
        lines.append("Telegram is off. To turn it on, set TELEGRAM_BOT_TOKEN.")
    elif not courses.anyone_may_create():
        lines.append(
            f"To create a course, send your bot:  /start {invitations.invite_instructor()}"
        )
    return [*lines, ""]
