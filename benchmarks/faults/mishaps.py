"""Each kind of fault, and when they strike."""

import random
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import cycle, islice

from benchmarks.deployment.site import Site, graders_of
from benchmarks.faults import brittle
from benchmarks.faults.supervisor import WORKERS, Supervisor
from portal.lti import calls
from tests.support.bot_api import ApiError
from tests.support.lms import Lms
from tests.support.waiting import wait_for

# Each is a little longer than the bot waits.
_SEND_HANGS_SECONDS = 17
_POLL_HANGS_SECONDS = 37
_LMS_HANGS_SECONDS = calls.TIMEOUT_SECONDS + 2
_SAVE_WAIT_SECONDS = 20


@dataclass
class Saboteur:
    site: Site
    lms: Lms
    supervisor: Supervisor
    dice: random.Random
    # Words for the students to put into their next answers.
    poisons: list[str] = field(default_factory=list)
    struck: Counter = field(default_factory=Counter)

    def plan(self, faults, answers, is_brief):
        """Every kind as often as the next, each with the number of answers that it comes after."""
        kinds = [kind for kind in KINDS if not (is_brief and kind in _COSTLY)]
        self.dice.shuffle(kinds)
        chosen = islice(cycle(kinds), faults or len(kinds))
        return sorted((self.dice.uniform(1, answers), kind) for kind in chosen)

    def strike(self, kind):
        KINDS[kind](self)
        self.struck[kind] += 1

    @property
    def unspent(self):
        """How many faults still wait for a call or an answer to strike."""
        waiting = [*self.site.api.faults.values(), *self.lms.mishaps.values(), self.poisons]
        return sum(map(len, waiting))

    def kill_a_child(self):
        def children():
            workers = (self.supervisor.running[name] for name in WORKERS)
            return [child for each in workers if each.is_running for child in graders_of(each)]

        self.dice.choice([min, max])(wait_for(children, "a child"), key=lambda c: c.pid).kill()

    def kill_workers_as_they_save(self):
        count, deadline = self.site.installation.count, time.monotonic() + _SAVE_WAIT_SECONDS
        with self.site.installation.connect() as database:
            database.execute("LOCK TABLE classroom_grade IN SHARE MODE")
            while not count("pg_locks WHERE NOT granted") and time.monotonic() < deadline:
                time.sleep(0.1)
            for name in WORKERS:
                self.supervisor.kill(name)

    def restart_redis(self):
        self.site.redis.kill()
        self._stay_down()
        self.site.redis.start()

    def restart_postgres(self, *, cleanly):
        self.site.postgres.stop(cleanly=cleanly)
        self._stay_down()
        self.site.postgres.start()

    def telegram(self, fault, sends=0, polls=0):
        with self.site.api.lock:
            self.site.api.faults["sendMessage"] += [fault] * sends
            self.site.api.faults["getUpdates"] += [fault] * polls

    def scores(self, *faults):
        self.lms.mishaps.setdefault("scores", []).extend(faults)

    def _stay_down(self):
        time.sleep(self.dice.uniform(0, 3))


def _hang_after(seconds):
    """The call has its effect, and the caller never hears so."""

    def fault(usual):
        result = usual()
        time.sleep(seconds)
        return result

    return fault


def _hang_before(seconds):
    """It has its effect once the caller has given up on it."""

    def fault(usual):
        time.sleep(seconds)
        return usual()

    return fault


def _hang_and_drop(_usual):
    time.sleep(_SEND_HANGS_SECONDS)
    raise ApiError(504, "Gateway Timeout")


def _telegram_times_out(saboteur):
    saboteur.telegram(_hang_after(_SEND_HANGS_SECONDS), sends=2)
    saboteur.telegram(_hang_and_drop, sends=2)


def _twice(usual):
    usual()
    return usual()


KINDS = {
    "SIGKILL the bot": lambda s: s.supervisor.kill("bot"),
    "SIGKILL the web server": lambda s: s.supervisor.kill("web"),
    "SIGKILL a worker's child": Saboteur.kill_a_child,
    "SIGKILL a whole worker": lambda s: s.supervisor.kill(s.dice.choice(WORKERS)),
    "SIGKILL every worker, between grading and saving": Saboteur.kill_workers_as_they_save,
    "restart Redis": Saboteur.restart_redis,
    "flush Redis": lambda s: s.site.redis.flush(),
    "restart PostgreSQL": lambda s: s.restart_postgres(cleanly=True),
    "crash PostgreSQL": lambda s: s.restart_postgres(cleanly=False),
    "Telegram times out on sends": _telegram_times_out,
    "Telegram times out on a poll": lambda s: s.telegram(_hang_after(_POLL_HANGS_SECONDS), polls=1),
    "Telegram answers 429": lambda s: s.telegram(
        ApiError(429, "Too Many Requests: retry after 2", retry_after=2), sends=5, polls=1
    ),
    "Telegram answers 500": lambda s: s.telegram(
        ApiError(500, "Internal Server Error"), sends=5, polls=1
    ),
    "Telegram delivers twice": lambda s: s.telegram(lambda usual: usual(offset=0), polls=3),
    "the LMS times out": lambda s: s.scores(
        _hang_after(_LMS_HANGS_SECONDS), _hang_before(_LMS_HANGS_SECONDS)
    ),
    "the LMS answers 429": lambda s: s.scores(lambda _: (429, "Slow down", {"Retry-After": "2"})),
    "the LMS answers 500": lambda s: s.scores(lambda _: (500, "Internal Server Error")),
    "the LMS is sent a score twice": lambda s: s.scores(_twice),
    "an answer makes the grader raise": lambda s: s.poisons.append(brittle.RAISES),
    "an answer kills the grader": lambda s: s.poisons.append(brittle.KILLS),
}
_COSTLY = {"SIGKILL a whole worker", "Telegram times out on a poll", "an answer kills the grader"}
