"""Write a small database, backup and bank as this release makes them.

    python -m tests.releases.write [FOLDER]

Run it once for each release, and commit the folder. Never rewrite an earlier release's.
"""

import os
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from grading.files import read_bank, write_bank
from ownwords import startup
from ownwords.backups import archive
from ownwords.config import Config

SAMPLE = Path(__file__).parents[2] / "classroom" / "sample.yaml"
SECRET_KEY = "a stand-in for a secret key"


def write(folder, home):
    (home / "secret-key").write_text(SECRET_KEY)
    os.environ.update(OWNWORDS_HOME=str(home), OWNWORDS_METHOD="similarity")
    os.environ.update(DATABASE_URL="", OWNWORDS_SECRET_KEY="")
    startup.start(Config.read(os.environ))

    from django.contrib.sessions.backends.db import SessionStore
    from django.db import connection

    from tests.support import small_school
    from tests.support.chat import School
    from worker.app import create_app

    small_school.populate(School(create_app(redis_url=None)))
    SessionStore().create()
    folder.mkdir()
    archive.write(folder / "backup.zip", home)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(folder / "ownwords.sqlite3")])
    (folder / "bank.yaml").write_bytes(write_bank("bank.yaml", read_bank(SAMPLE)).data)


if __name__ == "__main__":
    default = Path(__file__).with_name(version("ownwords"))
    with TemporaryDirectory() as scratch:
        write(Path(sys.argv[1]) if sys.argv[1:] else default, Path(scratch))
