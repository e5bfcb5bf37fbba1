"""The bot and a worker in this process, a clock that the story moves, and people."""

import asyncio
import logging
import os
import threading
import time
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import time_machine

from ownwords.config import Config
from ownwords.operations.startup import start
from tests.support.bot_api import BOT, TOKEN, BotApi
from tests.support.telegram_users import User
from tests.support.waiting import PATIENCE_SECONDS, wait_for

ZONE = ZoneInfo("Europe/London")
MONDAY = datetime(2027, 6, 7, tzinfo=ZONE)
DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
# How long anyone takes over a tap or a message.
PAUSE = timedelta(seconds=4)


@contextmanager
def staged(home, method, *, brisk):
    with (
        time_machine.travel(MONDAY.astimezone(UTC)) as clock,
        BotApi(is_paced=not brisk) as api,
    ):
        # Only these settings, so that it cannot reach a real bot, database or broker.
        for name in [*os.environ]:
            if name.startswith(("TELEGRAM_", "DATABASE_", "REDIS_", "OWNWORDS_COURSE")):
                del os.environ[name]
        os.environ.update(OWNWORDS_HOME=str(home), OWNWORDS_METHOD=method, TELEGRAM_API_URL=api.url)
        start(Config.read(os.environ))

        from bot.telegram import pacing
        from grading import prepare_grader
        from grading.intent import prepare_intent
        from worker.app import create_app
        from worker.running import worker_thread

        if brisk:
            pacing.PRIVATE_CHAT_GAP = pacing.GROUP_GAP = 0
            pacing.MESSAGES_A_SECOND = 10_000
        prepare_grader(method)
        prepare_intent().join()
        with worker_thread(create_app(None)):
            stage = Stage(api, clock)
            try:
                yield stage
            finally:
                stage.stop_bot()


class Stage(logging.Handler):
    def __init__(self, api, clock):
        super().__init__(logging.ERROR)
        self.api, self._clock = api, clock
        self.errors = []
        # What happened in each chat, in order: (the time, what a person did or the bot sent).
        self.log = {}
        self.names = {}
        self._is_together = False
        api.on_sent = lambda sent: self.note(sent.chat_id, sent)
        logging.getLogger().addHandler(self)
        self._count_rounds_of_chores()
        self.start_bot()

    def _count_rounds_of_chores(self):
        """A digest or a reminder leaves no trace until it is sent, so it cannot be waited for."""
        from bot.runtime import chores
        from classroom.assigning import schedule

        def one_round():
            schedule.run_due()
            schedule.send_digests()
            self._rounds += 1

        self._rounds = 0
        chores.SCHEDULE_SECONDS = 0.2
        chores.schedule = SimpleNamespace(**vars(schedule) | {"run_due": one_round})

    def emit(self, record):
        self.errors.append(record.getMessage())

    def note(self, chat_id, what):
        self.log.setdefault(chat_id, []).append((datetime.now(ZONE), what))

    def start_bot(self):
        from bot.runtime import service
        from bot.telegram.connection import run_telegram

        async def run():
            loop, task = asyncio.get_running_loop(), asyncio.current_task()
            self._cancel = partial(loop.call_soon_threadsafe, task.cancel)
            with suppress(asyncio.CancelledError):
                await service.run([partial(run_telegram, TOKEN, self.api.url)], lambda: None)

        self._thread = threading.Thread(target=lambda: asyncio.run(run()), daemon=True)
        self._thread.start()

    def stop_bot(self):
        if self._thread.is_alive():
            self._cancel()
            self._thread.join()

    def move_to(self, day, clock):
        hours, minutes = map(int, clock.split(":"))
        moment = MONDAY + timedelta(days=DAYS.index(day), hours=hours, minutes=minutes)
        assert moment > datetime.now(UTC), f"it is already past {day} {clock}"
        self._clock.move_to(moment.astimezone(UTC))
        if self._thread.is_alive():
            # Two rounds of the chores, since one may have begun before the clock moved.
            rounds = self._rounds + 2
            wait_for(lambda: self._rounds >= rounds, "the bot's chores")
            self.settle()

    @contextmanager
    def together(self):
        """Whatever people do inside it reaches the bot at once."""
        self._is_together = True
        yield
        self._is_together = False
        self.settle()

    def settle(self):
        if self._is_together or not self._thread.is_alive():
            return
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._is_busy():
            assert time.monotonic() < deadline, "the bot did not come to rest"
            time.sleep(0.03)
        self._clock.shift(PAUSE)

    def count_answers(self):
        from classroom.models import Submission

        return Submission.objects.count()

    def _is_busy(self):
        from classroom.models import InboxMessage, Job, LiveCount, OutboxEvent, Quiz, Submission
        from classroom.notices import delivery
        from classroom.queues import screenings

        now = datetime.now(UTC)
        # In the order that work flows, so that nothing slips between two looks.
        return self.api.unacknowledged or any(
            rows.exists()
            for rows in (
                InboxMessage.objects.filter(handled_at=None),
                Job.objects.filter(done_at=None, kind__in=["read_bank", "import_bank"]),
                Submission.objects.filter(status__in=["waiting", "regrading"]),
                screenings.under_way(),
                # Again, for a text that has just come back as an answer.
                Submission.objects.filter(status="waiting"),
                Job.objects.filter(done_at=None),
                Quiz.objects.filter(posted_at=None, is_draft=False, opens_at__lte=now),
                Quiz.objects.filter(summarised_at=None, is_draft=False, closes_at__lte=now),
                LiveCount.objects.filter(is_stale=True),
                delivery.waiting().filter(due_at__lte=now),
                OutboxEvent.objects.filter(status="waiting"),
            )
        )


class Actor:
    """Someone with a phone, who can only type and tap what they see."""

    def __init__(self, stage, name):
        self.stage, self.name, self.user = stage, name, User(stage.api, name)
        stage.names[self.user.id] = name

    @property
    def screen(self):
        """The chat's messages as they now read, oldest first."""
        return list({sent.id: sent for sent in self.user.received}.values())

    @property
    def last(self):
        return self.screen[-1]

    def say(self, text, *, reply_to=None, picture=None):
        content, remark = {"text": text}, ""
        if reply_to:
            content["reply_to_message"] = self.user.message(BOT, message_id=reply_to.id)
            remark = f"(replying to “{' '.join(reply_to.text.split())[:70]}…”) "
        if picture:
            content, remark = {"caption": text, **self.user.photo(picture)}, "(a photo) "
        self._did(f"{remark}{text}")
        update = self.user.send(**content)
        self.stage.settle()
        return update["message"]

    def edit(self, message, text):
        self._did(f"(edits that to) {text}")
        self.stage.api.push(edited_message={**message, "text": text, "edit_date": int(time.time())})
        self.stage.settle()

    def tap(self, *labels, under=None):
        """Each label is part of a button's, under the latest message that has such a button."""
        for label in labels:
            sent, full = self._find(label, [under] if under else self.screen[-6:])
            self._did(f"[taps {full}]")
            self.user.press(sent, full)
            self.stage.settle()

    def can_tap(self, label):
        return any(label in each for each in self.last.buttons)

    def sees(self, text, within=3):
        recent = [sent.text for sent in self.user.received[-within:]]
        assert any(text in each for each in recent), f"{self.name} missed {text!r} in {recent}"

    def _find(self, label, messages):
        for sent in reversed(messages):
            if found := [each for each in sent.buttons if label in each]:
                return sent, label if label in found else found[0]
        raise AssertionError(f"{self.name} has no {label!r} under {messages[-1]}")

    def _did(self, what):
        self.stage.note(self.user.id, what)
