"""Two people acting at once, each on a thread with its own PostgreSQL connection.

Left to themselves, threads seldom meet at the moment that matters. So each stops before every
write, row lock and commit, and they are let go in a fixed order. A run is then the same every time.
"""

import re
import threading
import time
from unittest.mock import patch

from django.db import connection

from tests.support.waiting import PATIENCE_SECONDS

_WRITE = re.compile(r'(?:INSERT INTO|UPDATE|DELETE FROM) "(\w+)"')
_LOCK = re.compile(r" FOR (?:NO KEY UPDATE|UPDATE|SHARE)|pg_advisory")
# What is written on the way to a change, and is not the change itself.
_PLUMBING = re.compile(r"django_|portal_|classroom_(?:inboxmessage|identity|attachment|job)$")


def before_commit(first, second):
    """The second begins when the first has made its change, but has not yet committed it."""
    return _race(first, second, lambda leader: leader.is_committing)


def once_answers_are_locked(first, second):
    """The second begins when the first holds the rows of some answers, and may want more."""
    return _race(first, second, lambda leader: "classroom_submission" in leader.locked)


def in_step(first, second):
    """They begin together, and take turns to write."""
    return _race(first, second, None)


def _race(first, second, has_head_start):
    """Returns what each returned. A deadlock is raised in whichever PostgreSQL gives up on."""
    leader, follower = racers = _Racer(first), _Racer(second)
    deadline = time.monotonic() + PATIENCE_SECONDS
    try:
        with patch("time.sleep", _sleep):
            if has_head_start:
                while not has_head_start(leader) and leader.step():
                    pass
                while follower.step():
                    pass
            while any(each.is_alive() for each in racers):
                assert time.monotonic() < deadline, "gave up waiting for a race to end"
                leader.step()
                follower.step()
    finally:
        for each in racers:
            each.let_go()
    return [each.result() for each in racers]


def _sleep(seconds, sleep=time.sleep):
    """A racer that sleeps is polling for the other."""
    racer = threading.current_thread()
    racer.stop(is_polling=True) if isinstance(racer, _Racer) else sleep(seconds)


class _Racer(threading.Thread):
    def __init__(self, act):
        super().__init__(daemon=True)
        self._act, self._error, self.locked = act, None, set()
        self._may_go, self._has_stopped = threading.Semaphore(0), threading.Event()
        self._is_free = self._has_changed = self._is_polling = self.is_committing = False
        self.start()
        self._has_stopped.wait(PATIENCE_SECONDS)

    def step(self):
        """Run to the next stop. False if it ends instead, or has to wait for the other."""
        if self._has_stopped.is_set():
            self._has_stopped.clear()
            self._may_go.release()
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._has_stopped.wait(0.005):
            if not self.is_alive() or self._is_blocked():
                return False
            assert time.monotonic() < deadline, "gave up waiting for a step"
        return not self._is_polling

    def let_go(self):
        self._is_free = True
        self._may_go.release()

    def result(self):
        if self._error:
            raise self._error
        return self._result

    def run(self):
        connection.ensure_connection()
        self._backend = connection.connection.info.backend_pid
        commit = connection.commit

        def stop_and_commit():
            self.stop(is_committing=self._has_changed)
            commit()

        connection.commit = stop_and_commit
        try:
            self.stop()
            with connection.execute_wrapper(self._stop_before_writes):
                self._result = self._act()
        except BaseException as error:
            self._error = error
        finally:
            connection.close()

    def _stop_before_writes(self, execute, sql, *arguments):
        written = _WRITE.match(sql)
        is_change = bool(written) and not _PLUMBING.match(written[1])
        self._has_changed |= is_change
        if written or _LOCK.search(sql):
            # Outside a transaction, a write is its own commit.
            self.stop(is_committing=is_change and not connection.in_atomic_block)
        if _LOCK.search(sql):
            self.locked.update(re.findall(r'FROM "(\w+)"', sql))
        return execute(sql, *arguments)

    def stop(self, *, is_committing=False, is_polling=False):
        if not self._is_free:
            self.is_committing, self._is_polling = is_committing, is_polling
            self._has_stopped.set()
            self._may_go.acquire()

    def _is_blocked(self):
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_blocking_pids(%s)", [self._backend])
            return bool(cursor.fetchone()[0])
