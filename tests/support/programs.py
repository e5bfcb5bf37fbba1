"""The programs that some tests need: finding them, and fetching them without root.

`python -m tests.support.programs` unpacks the system's own packages of those that are missing
into `.programs/`. That needs apt. Elsewhere their tests are skipped, with advice.
"""

import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest

FETCHED = Path(__file__).parents[2] / ".programs"


@dataclass(frozen=True)
class Program:
    name: str
    packages: tuple[str, ...]
    """Debian's."""
    homebrew: str
    commands: tuple[str, ...]
    """Patterns for where the packages put them. The first is the one to look for."""
    also_called: tuple[str, ...] = ()

    @property
    def folder(self):
        return FETCHED / self.name

    @property
    def advice(self):
        return (
            f"{self.name} is missing. Install it with `sudo apt-get install {self.packages[0]}`, "
            f"`brew install {self.homebrew}` or your system's equivalent."
        )

    @property
    def libraries(self):
        """The folders of the shared libraries that were fetched with it."""
        return sorted({path.parent for path in self.folder.rglob("lib*.so*")})

    def find(self):
        command = Path(self.commands[0]).name
        places = [
            *map(shutil.which, [command, *self.also_called]),
            *map(shutil.which, sorted(Path("/").glob(self.commands[0]), reverse=True)),
            shutil.which(command, path=self.folder / "commands"),
        ]
        return next((Path(place) for place in places if place), None)

    def require(self):
        return self.find() or pytest.skip(self.advice)


REDIS = Program("Redis", ("redis-server", "redis-tools"), "redis", ("usr/bin/redis-server",))
POSTGRES = Program(
    "PostgreSQL",
    ("postgresql",),
    "postgresql",
    ("usr/lib/postgresql/*/bin/initdb", "usr/lib/postgresql/*/bin/postgres"),
)
# The headless shell has no window to build, which is most of what opening a page costs.
CHROMIUM = Program(
    "Chromium",
    # The last is for Playwright's driver.
    ("chromium-headless-shell", "chromium-common", "libatomic1"),
    "chromium",
    ("usr/lib/chromium/chromium-headless-shell",),
    also_called=("chromium", "chromium-browser", "google-chrome"),
)
GETTEXT = Program("gettext", ("gettext",), "gettext", ("usr/bin/msgfmt", "usr/bin/xgettext"))
PROGRAMS = (REDIS, POSTGRES, CHROMIUM, GETTEXT)


def fetch_missing():
    missing = [program for program in PROGRAMS if not program.find()]
    if not missing or not shutil.which("apt-get"):
        return
    names = ", ".join(program.name for program in missing)
    print(f"Fetching {names} into {FETCHED.name}/", file=sys.stderr)
    with tempfile.TemporaryDirectory() as scratch:
        # Started by root, apt downloads as a user of its own.
        Path(scratch).chmod(0o755)
        lists = Path(scratch, "lists")
        lists.mkdir()
        _apt(lists, lists, "update", check=False)
        for program in missing:
            try:
                _unpack(program, lists, Path(scratch, program.name))
            except (OSError, subprocess.CalledProcessError):
                shutil.rmtree(program.folder, ignore_errors=True)
                print(f"Could not fetch {program.name}.", file=sys.stderr)


def _unpack(program, lists, downloads):
    """Unpack its packages, with whichever of their dependencies the system lacks."""
    downloads.mkdir()
    only_download = ["--download-only", "--reinstall", "--no-install-recommends"]
    _apt(lists, downloads, "install", *only_download, *program.packages)
    shutil.rmtree(program.folder, ignore_errors=True)
    commands = program.folder / "commands"
    commands.mkdir(parents=True)
    for package in downloads.glob("*.deb"):
        subprocess.run(["dpkg-deb", "--extract", package, program.folder], check=True)
    # The first command comes last, since finding it says that the rest is in place.
    for pattern in reversed(program.commands):
        for target in program.folder.glob(pattern):
            _write_launcher(commands / target.name, target, program)
    first = commands / Path(program.commands[0]).name
    subprocess.run([first, "--version"], check=True, stdout=subprocess.DEVNULL)


def _apt(lists, downloads, *arguments, check=True):
    """Run apt-get with folders of its own, so that it changes nothing and needs no root."""
    settings = [f"Dir::State::Lists={lists}", f"Dir::Cache::Archives={downloads}"]
    settings += ["Dir::Cache::pkgcache=", "Dir::Cache::srcpkgcache=", "Debug::NoLocking=1"]
    options = [f"--option={setting}" for setting in settings]
    subprocess.run(["apt-get", "-qq", *options, *arguments], check=check, stdout=subprocess.DEVNULL)


def _write_launcher(launcher, target, program):
    """A script that runs `target` with the libraries and fonts that were unpacked beside it."""
    folder = program.folder
    search_path = ":".join(f"$root/{path.relative_to(folder)}" for path in program.libraries)
    launcher.write_text(
        '#!/bin/sh\nroot="${0%/*}/.."\n'
        f'export LD_LIBRARY_PATH="{search_path}" XDG_DATA_HOME="$root/usr/share"\n'
        f'exec "$root/{target.relative_to(folder)}" "$@"\n'
    )
    launcher.chmod(0o755)


if __name__ == "__main__":
    fetch_missing()
