"""The backup's file: a ZIP of a manifest, every table, and the home's own files."""

import zlib
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.core.exceptions import ValidationError
from django.db import DatabaseError, connection, transaction
from django.utils import timezone
from pydantic import BaseModel

from ownwords.backups import rows, schema
from ownwords.config import SetupError

MANIFEST = "manifest.json"
_HOME_FILES = ("secret-key", "locale/*/LC_MESSAGES/*")
_DAMAGE = (BadZipFile, EOFError, KeyError, ValueError, ValidationError, zlib.error)


class Table(BaseModel):
    rows: int
    last_id: int | None


class Manifest(BaseModel):
    format: Literal[1] = 1
    release: str
    made_at: datetime
    migrations: list[schema.Migration]
    tables: dict[str, Table]
    home_files: list[str]

    @property
    def rows(self) -> int:
        return sum(table.rows for table in self.tables.values())


def write(path: Path, home: Path) -> Manifest:
    """Only its owner can read the file, and it appears whole or not at all."""
    if path.exists():
        raise SetupError(f"{path} already exists. Choose another name.")
    try:
        with NamedTemporaryFile(dir=path.parent, suffix=".partial", delete=False) as draft:
            try:
                with ZipFile(draft, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
                    manifest = _fill(archive, home)
                draft.close()
                Path(draft.name).replace(path)
            finally:
                Path(draft.name).unlink(missing_ok=True)
    except OSError as error:
        raise SetupError(f"Cannot write the backup {path}: {error.strerror}.") from error
    return manifest


def write_before(event: str, home: Path) -> Path:
    """A backup that nobody asked for, ahead of something that cannot be undone."""
    folder = home / "backups"
    folder.mkdir(exist_ok=True)
    write(path := folder / f"before-{event}-{timezone.now():%Y%m%d-%H%M%S-%f}.zip", home)
    return path


def inspect(path: Path) -> Manifest:
    """Refuse a file that is damaged, or that this release cannot take."""
    try:
        with ZipFile(path) as archive:
            manifest = Manifest.model_validate_json(archive.read(MANIFEST))
            if damaged := archive.testzip():
                raise BadZipFile(damaged)
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}.") from error
    except _DAMAGE as error:
        raise SetupError(f"{path} is not a backup of ownwords, or is damaged.") from error
    if not schema.known().issuperset(manifest.migrations):
        raise SetupError(
            f"{path} was written by a later release ({manifest.release}). Upgrade, then restore."
        )
    return manifest


def restore(path: Path, manifest: Manifest, home: Path) -> None:
    """Replace the tables in one transaction, then bring them up to this release."""
    try:
        with ZipFile(path) as archive:
            # SQLite alters tables inside a transaction only if its checks were off beforehand.
            with connection.constraint_checks_disabled(), transaction.atomic():
                _replace_tables(archive, manifest)
                schema.migrate_to(schema.known())
            for name in manifest.home_files:
                Path(archive.extract(name, home)).chmod(0o600)
    except (DatabaseError, *_DAMAGE) as error:
        raise SetupError(f"{path} cannot be restored, and nothing was changed: {error}") from error


def _fill(archive: ZipFile, home: Path) -> Manifest:
    tables = {}
    with rows.snapshot():
        migrations = schema.applied()
        for model in schema.models_at(migrations):
            name = model._meta.db_table
            with archive.open(f"tables/{name}.jsonl", "w", force_zip64=True) as file:
                tables[name] = Table(rows=rows.write(model, file), last_id=rows.last_id(model))
    found = (path for pattern in _HOME_FILES for path in sorted(home.glob(pattern)))
    manifest = Manifest(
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
        with archive.open(f"tables/{name}.jsonl") as file:
            rows.load(model, file)
        table = manifest.tables[name]
        if model._base_manager.count() != table.rows:
            raise ValueError(f"{name} should have {table.rows} rows")
        if table.last_id:
            rows.continue_after(model, table.last_id)
    connection.check_constraints()
