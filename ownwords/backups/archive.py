"""The backup's file: a ZIP of a manifest, every table, and the home's own files."""

import os
import zlib
from datetime import datetime
from importlib.metadata import version
from lzma import LZMAError
from pathlib import Path, PurePosixPath
from tempfile import NamedTemporaryFile
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.core.exceptions import ValidationError
from django.db import DatabaseError, connection, transaction
from django.utils import timezone
from pydantic import BaseModel

from ownwords.backups import rows, schema
from ownwords.config import SetupError

FORMAT = 1
MANIFEST = "manifest.json"
_HOME_FILES = ("secret-key", "locale/*/LC_MESSAGES/*")
# A changed byte can also pass for encryption, another compression, or an impossible offset.
_BAD_ZIP = (BadZipFile, EOFError, LZMAError, OSError, RuntimeError, zlib.error)
_BAD_CONTENTS = (AttributeError, KeyError, TypeError, ValueError, ValidationError)


class Table(BaseModel):
    rows: int
    last_id: int | None


class Origin(BaseModel):
    """The part of a manifest that every format keeps."""

    format: int
    release: str


class Manifest(Origin):
    made_at: datetime
    migrations: list[schema.Migration]
    tables: dict[str, Table]
    home_files: list[str]

    @property
    def rows(self) -> int:
        return sum(table.rows for table in self.tables.values())


def write(path: Path, home: Path) -> Manifest:
    """Write a backup to `path`. Only its owner can read it, and it appears whole or not at all."""
    if path.exists():
        raise SetupError(f"{path} already exists. Choose another name.")
    try:
        with NamedTemporaryFile(dir=path.parent, suffix=".partial", delete=False) as draft:
            try:
                with ZipFile(draft, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
                    manifest = _fill(archive, home)
                draft.flush()
                os.fsync(draft.fileno())
                draft.close()
                Path(draft.name).replace(path)
            finally:
                Path(draft.name).unlink(missing_ok=True)
    except OSError as error:
        raise SetupError(f"Cannot write the backup {path}: {error.strerror}.") from error
    return manifest


def write_before(event: str, home: Path) -> Path:
    """Write a backup into the home, ahead of something that cannot be undone. Returns its path."""
    folder = home / "backups"
    folder.mkdir(exist_ok=True)
    write(path := folder / f"before-{event}-{timezone.now():%Y%m%d-%H%M%S-%f}.zip", home)
    return path


def inspect(path: Path) -> Manifest:
    """Return a backup's manifest. Refuse a file that is damaged, or from a later release."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}.") from error
    try:
        with file, ZipFile(file) as archive:
            text = archive.read(MANIFEST)
            origin = Origin.model_validate_json(text)
            if origin.format <= FORMAT:
                manifest = Manifest.model_validate_json(text)
                _check_contents(archive, manifest)
                if schema.known().issuperset(manifest.migrations):
                    return manifest
    except (*_BAD_ZIP, *_BAD_CONTENTS) as error:
        raise SetupError(f"{path} is not a backup of ownwords, or is damaged.") from error
    raise SetupError(
        f"{path} was written by a later release ({origin.release}). Upgrade, then restore."
    )


def restore(path: Path, manifest: Manifest, home: Path) -> None:
    """Replace the tables in one transaction, then bring them up to this release."""
    with ZipFile(path) as archive:
        try:
            # SQLite alters tables inside a transaction only if its checks were off beforehand.
            with connection.constraint_checks_disabled(), transaction.atomic():
                _replace_tables(archive, manifest)
                schema.migrate_to(schema.known())
        except (DatabaseError, *_BAD_CONTENTS) as error:
            raise SetupError(
                f"{path} cannot be restored, and nothing was changed: {error}"
            ) from error
        try:
            for name in manifest.home_files:
                Path(archive.extract(name, home)).chmod(0o600)
        except OSError as error:
            raise SetupError(
                f"The tables are restored, but {error.filename} cannot be written "
                f"({error.strerror}). Mend that, and restore again with --replace."
            ) from error


def _check_contents(archive: ZipFile, manifest: Manifest) -> None:
    listed = {MANIFEST, *manifest.home_files, *map(_member, manifest.tables)}
    if archive.testzip() or not listed.issubset(archive.namelist()):
        raise BadZipFile
    for name in manifest.home_files:
        if not any(PurePosixPath("/", name).match(f"/{pattern}") for pattern in _HOME_FILES):
            raise ValueError(f"{name} has no place in a home")


def _member(table: str) -> str:
    return f"tables/{table}.jsonl"


def _fill(archive: ZipFile, home: Path) -> Manifest:
    tables = {}
    with rows.snapshot():
        migrations = schema.applied()
        for model in schema.models_at(migrations):
            name = model._meta.db_table
            with archive.open(_member(name), "w", force_zip64=True) as file:
                tables[name] = Table(rows=rows.write(model, file), last_id=rows.last_id(model))
    found = (path for pattern in _HOME_FILES for path in sorted(home.glob(pattern)))
    manifest = Manifest(
        format=FORMAT,
        release=version("ownwords"),
        made_at=timezone.now(),
        migrations=migrations,
        tables=tables,
        home_files=[path.relative_to(home).as_posix() for path in found],
    )
    for name in manifest.home_files:
        archive.write(home / name, name)
    archive.writestr(MANIFEST, manifest.model_dump_json(indent=2))
    return manifest


def _replace_tables(archive: ZipFile, manifest: Manifest) -> None:
    schema.drop_all()
    schema.migrate_to(manifest.migrations)
    if connection.vendor == "postgresql":
        # A migration leaves its keys checked at once, and rows may refer to later ones.
        connection.cursor().execute("SET CONSTRAINTS ALL DEFERRED")
    for model in schema.models_at(manifest.migrations):
        name = model._meta.db_table
        with archive.open(_member(name)) as file:
            rows.load(model, file)
        table = manifest.tables[name]
        if model._base_manager.count() != table.rows:
            raise ValueError(f"{name} should have {table.rows} rows")
        if table.last_id:
            rows.continue_after(model, table.last_id)
    connection.check_constraints()
