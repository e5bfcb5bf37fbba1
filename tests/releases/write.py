"""Write a small database, backup and bank as this release makes them.

    python -m tests.releases.write [FOLDER]

It writes over the folder of the version in pyproject.toml, so raise that after each release.
"""

import gzip
import os
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from grading import Question
from grading.files import write_bank
from ownwords.backups import archive
from ownwords.config import Config
from ownwords.operations import startup

BANK_COURSE = "Banked"
# Between them, they use every field of a question.
BANK = [
    Question(
        id="11.10",
        question="Why does bread rise?",
        marks=2.5,
        classes={"gas": ["gas/bubble", "carbon dioxide"]},
        points=[
            {"id": "yeast", "text": "yeast ferments sugar", "also": ["fermentation"]},
            {
                "id": "gas",
                "text": "gas is trapped",
                "weight": 1.5,
                "hint": "What fills the holes?",
                "patterns": ["trap ... <gas>"],
                "unless": ["escape"],
            },
        ],
        wrong=[
            {
                "id": "flour",
                "text": "the flour swells",
                "also": ["the flour grows"],
                "patterns": ["flour swell"],
                "feedback": "Flour alone stays flat.",
                "penalty": 0.5,
            }
        ],
        tags=["food", "year 8"],
    ),
    Question(id="g", question="What is g?", answers=["9.8 m/s²"], tolerance=0.1, hint="Drop it."),
    Question(id="no", question="Was schmilzt bei 0 °C?", answers=["Eis", "Schnee"], language="de"),
    Question(
        id="gas",
        question="Which gas do plants give out?",
        answers=["Oxygen"],
        choices=["Argon", "Oxygen"],
        explanation="It is left over when they split water.",
    ),
    Question(
        id="needs",
        question="What do plants need?",
        scheme="any two of: light; water; air",
        hints=[{"point": "light", "hint": "Why are they kept by a window?"}],
        replies=[{"id": "soil", "text": "soil", "feedback": "Cress grows on wet paper."}],
    ),
    Question(id="sky", question="Why is it dark?", answers=["No sun"], kind="prose", detail="all"),
]


def write(folder, home):
    (home / "secret-key").write_text("a stand-in for a secret key")
    os.environ.update(OWNWORDS_HOME=str(home), OWNWORDS_METHOD="similarity")
    os.environ.update(DATABASE_URL="", OWNWORDS_SECRET_KEY="")
    startup.start(Config.read(os.environ))

    from django.contrib.sessions.backends.db import SessionStore
    from django.db import connection

    from classroom.enrolment import courses
    from classroom.library import importing
    from tests.support import small_school
    from tests.support.chat import open_school

    with open_school() as school:
        small_school.populate(school)
    importing.import_questions(courses.named(BANK_COURSE), BANK)
    SessionStore().create()
    archive.write(backup := home / "backup.zip", home)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(database := home / "copy")])

    folder.mkdir(exist_ok=True)
    (folder / "backup.zip").write_bytes(backup.read_bytes())
    (folder / "ownwords.sqlite3.gz").write_bytes(gzip.compress(database.read_bytes()))
    (folder / "bank.yaml").write_bytes(write_bank("bank.yaml", BANK).data)


if __name__ == "__main__":
    default = Path(__file__).with_name(version("ownwords"))
    with TemporaryDirectory() as scratch:
        write(Path(sys.argv[1]) if sys.argv[1:] else default, Path(scratch))
