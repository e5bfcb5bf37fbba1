"""Servers of the tests' own, on free loopback ports."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from http.server import ThreadingHTTPServer
from itertools import count
from pathlib import Path

import psycopg
import redis

from tests.support.programs import POSTGRES, REDIS
from tests.support.waiting import free_port, is_listening, wait_for


class QuietServer(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        # Clients here time out, and are killed, on purpose.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class Redis:
    def __init__(self, options):
        self._program = REDIS.require()
        self._options = options
        self._port = free_port()
        self.url = f"redis://127.0.0.1:{self._port}/0"

    def start(self):
        place = ["--bind", "127.0.0.1", "--port", str(self._port)]
        self._process = subprocess.Popen(
            [self._program, *self._options, *place], stdout=subprocess.DEVNULL
        )
        wait_for(lambda: is_listening(self._port), "Redis")

    def flush(self):
        with redis.Redis.from_url(self.url) as client:
            client.flushall()

    def kill(self):
        self._process.kill()
        self._process.wait()


class Postgres:
    def __init__(self, *, waits_for_disk=False):
        self._fsync = "on" if waits_for_disk else "off"
        self._programs = POSTGRES.require().resolve().parent
        self._port = free_port()
        self._names = count()
        self._home = Path(tempfile.mkdtemp(prefix="ownwords-postgres-"))
        self._data = self._home / "data"
        self._options = {"cwd": self._home, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:
            self._run_as_nobody()
        set_up = ["-U", "ownwords", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        initdb = self._programs / "initdb"
        subprocess.run([initdb, "-D", self._data, *set_up], check=True, **self._options)

    def _run_as_nobody(self):
        """PostgreSQL refuses to run as root, and another user may be unable to enter the clone."""
        shutil.chown(self._home, "nobody")
        self._options["user"] = "nobody"
        if self._programs.is_relative_to(POSTGRES.folder.resolve()):
            copy = shutil.copytree(POSTGRES.folder, self._home / "programs", symlinks=True)
            self._programs = copy / self._programs.name

    def start(self):
        place = ["-h", "127.0.0.1", "-p", str(self._port), "-k", self._home]
        self._process = subprocess.Popen(
            [self._programs / "postgres", "-D", self._data, f"--fsync={self._fsync}", *place],
            stderr=subprocess.DEVNULL,
            **self._options,
        )
        wait_for(self._is_ready, "PostgreSQL")

    @property
    def pid(self):
        return self._process.pid

    def stop(self, *, cleanly=True):
        """Otherwise it has to recover from its log, as after a crash."""
        self._process.send_signal(signal.SIGINT if cleanly else signal.SIGQUIT)
        self._process.wait()

    def remove(self):
        self.stop()
        shutil.rmtree(self._home)

    def new_database(self, copy_of="template1"):
        """Returns its URL. `copy_of` is the URL of one that nobody is connected to."""
        name, template = f"test_{next(self._names)}", copy_of.rpartition("/")[2]
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://ownwords@127.0.0.1:{self._port}/{name}"

    def _is_ready(self):
        try:
            psycopg.connect(self._url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True
