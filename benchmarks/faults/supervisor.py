"""Starting again whatever has exited, as Compose or systemd would."""

import sys
import threading

WORKERS = ("first worker", "second worker")
_BRITTLE = (sys.executable, "-m", "benchmarks.faults.brittle")
_LOOK_SECONDS = 0.5


class Supervisor:
    def __init__(self, installation):
        self._installation = installation
        self._lock = threading.Lock()
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._watch)
        self._killed = set()
        self.running = {name: self._start(name) for name in ("bot", "web", *WORKERS)}
        # The last words of each process that stopped by itself.
        self.collapses = []

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._done.set()
        self._thread.join()

    def kill(self, name):
        with self._lock:
            self._killed.add(self.running[name])
            self.running[name].kill()

    def _start(self, name):
        if name in WORKERS:
            return self._installation.start("worker", program=_BRITTLE)
        return self._installation.start_service(name)

    def _watch(self):
        while not self._done.wait(_LOOK_SECONDS):
            with self._lock:
                for name, process in self.running.items():
                    if not process.is_running:
                        self._note_exit(name, process)
                        self.running[name] = self._start(name)

    def _note_exit(self, name, process):
        # One that is started while PostgreSQL is down says so and exits, as it is meant to.
        if process not in self._killed and "Cannot set up the database" not in process.output:
            self.collapses.append(f"The {name} stopped by itself:\n{process.output[-3000:]}")
