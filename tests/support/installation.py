"""ownwords as an operator runs it: commands and processes, with a home of their own."""

import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import psycopg
import yaml

from tests.support.waiting import PATIENCE_SECONDS, free_port, is_listening, wait_for

ROOT = Path(__file__).parents[2]
COMPOSE = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]


class Process:
    def __init__(self, command, log, **options):
        self._log = log
        with log.open("w") as output:
            self._popen = subprocess.Popen(
                command, stdout=output, stderr=output, start_new_session=True, **options
            )

    @property
    def output(self):
        return self._log.read_text()

    @property
    def pid(self):
        return self._popen.pid

    @property
    def is_running(self):
        return self._popen.poll() is None

    def wait_until(self, condition, what):
        def met():
            assert self.is_running, f"exited before {what}:\n{self.output}"
            return condition()

        wait_for(met, what)

    def wait_to_say(self, text):
        self.wait_until(lambda: text in self.output, f"it said {text!r}")

    def wait_to_exit(self):
        return self._popen.wait(PATIENCE_SECONDS)

    def signal(self, number):
        self._popen.send_signal(number)

    def stop(self):
        self._popen.terminate()
        return self.wait_to_exit()

    def kill(self):
        """SIGKILL it and its children."""
        if self._popen.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self._popen.pid, signal.SIGKILL)
            self.wait_to_exit()


class Installation:
    def __init__(self, folder, **settings):
        self.folder = folder
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.program = Path(sys.executable).with_name("ownwords")
        self.processes = []
        self.environment = {
            **os.environ,
            "OWNWORDS_HOME": str(folder / "home"),
            "OWNWORDS_METHOD": "similarity",
            "OWNWORDS_HOST": "127.0.0.1",
            "OWNWORDS_PORT": str(self.port),
            **settings,
        }

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.kill()
            print(process.output)

    @property
    def is_deployed(self):
        return bool(self.environment["REDIS_URL"])

    def run(self, *arguments, **settings):
        return subprocess.run(
            [self.program, *arguments],
            cwd=self.folder,
            env={**self.environment, **settings},
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
            check=False,
        )

    def output_of(self, *arguments):
        result = self.run(*arguments)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def import_bank(self, text, course="Science"):
        """Return the students' join code."""
        (self.folder / "bank.yaml").write_text(text)
        return self.output_of("import", "bank.yaml", "--course", course).split()[-1]

    def start(self, *arguments, program=None):
        log = self.folder / f"{len(self.processes)}-{arguments[0]}.log"
        command = [*(program or [self.program]), *arguments]
        process = Process(command, log, cwd=self.folder, env=self.environment)
        self.processes.append(process)
        return process

    def start_service(self, name):
        """Run the very command that docker-compose.yml names."""
        program, *arguments = COMPOSE[name]["command"]
        assert program == "ownwords"
        return self.start(*arguments)

    def start_bot(self):
        """The process that holds the conversations, whichever mode this is."""
        process = self.start_service("bot") if self.is_deployed else self.start("serve")
        process.wait_to_say("The bot is running")
        return process

    def start_all(self):
        if self.is_deployed:
            self.start_service("worker")
        return self.start_bot()

    def wait_for_web(self, process):
        process.wait_until(lambda: is_listening(self.port), "the web server listened")

    def connect(self):
        url = self.environment["DATABASE_URL"]
        home = Path(self.environment["OWNWORDS_HOME"])
        return closing(psycopg.connect(url) if url else sqlite3.connect(home / "ownwords.sqlite3"))

    def query(self, sql):
        with self.connect() as database:
            return database.execute(sql).fetchall()

    def change(self, sql):
        with self.connect() as database:
            database.execute(sql)
            database.commit()

    def count(self, rows):
        return self.query(f"SELECT count(*) FROM {rows}")[0][0]
