"""A file that is not a sound backup is refused in words, before any table is touched."""

import json
import random
from pathlib import Path
from zipfile import ZipFile

import pytest

from ownwords.backups import archive
from ownwords.config import SetupError

BACKUP = Path(__file__).parents[1] / "releases" / "0.1.0" / "backup.zip"


def members(path):
    with ZipFile(path) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def test_a_changed_byte_is_noticed_or_harmless(tmp_path):
    good, path, dice = BACKUP.read_bytes(), tmp_path / "changed.zip", random.Random(1)
    directory = good.index(b"PK\x01\x02")
    # Every byte of the first entry in the directory, where the rarer faults are.
    for place in [*range(directory, directory + 50), *dice.sample(range(len(good)), 100)]:
        changed = bytearray(good)
        changed[place] ^= dice.randrange(1, 256)
        path.write_bytes(changed)
        try:
            archive.inspect(path)
        except SetupError as error:
            assert "is damaged" in str(error)
        else:
            assert members(path) == members(BACKUP)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"format": 2, "release": "9.0", "tables": "of another shape"}, r"later release \(9.0\)"),
        ({"format": None}, "not a backup"),
        ({"home_files": ["locale/de/LC_MESSAGES/lost.mo"]}, "is damaged"),
        ({"home_files": ["ownwords.sqlite3"]}, "is damaged"),
    ],
)
def test_a_manifest_that_does_not_fit_is_refused(change, complaint, tmp_path):
    files = members(BACKUP) | {"ownwords.sqlite3": b""}
    files[archive.MANIFEST] = json.dumps(json.loads(files[archive.MANIFEST]) | change)
    with ZipFile(path := tmp_path / "odd.zip", "w") as odd:
        for name, data in files.items():
            odd.writestr(name, data)
    with pytest.raises(SetupError, match=complaint):
        archive.inspect(path)
