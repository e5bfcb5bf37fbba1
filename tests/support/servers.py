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
import pytest
import redis

from tests.support.waiting import free_port, is_listening, wait_for


class QuietServer(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        # Clients here time out, and are killed, on purpose.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class Redis:
    def __init__(self, options):
        self._program = shutil.which("redis-server") or pytest.skip("redis-server is not installed")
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
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        initdb = shutil.which("initdb") or next(reversed(debian), None)
        if not initdb:
            pytest.skip("PostgreSQL is not installed")
        self._programs = Path(initdb).resolve().parent
        self._port = free_port()
        self._names = count()
        self._data = tempfile.mkdtemp(prefix="ownwords-postgres-")
        # PostgreSQL refuses to run as root.
        self._options = {"cwd": self._data, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:
            shutil.chown(self._data, "nobody")
            self._options["user"] = "nobody"
        set_up = ["-U", "ownwords", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run([initdb, "-D", self._data, *set_up], check=True, **self._options)

    def start(self):
        place = ["-h", "127.0.0.1", "-p", str(self._port), "-k", self._data]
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
        shutil.rmtree(self._data)

    def new_database(self):
        name = f"test_{next(self._names)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://ownwords@127.0.0.1:{self._port}/{name}"

    def _is_ready(self):
        try:
            psycopg.connect(self._url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True
