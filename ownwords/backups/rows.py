"""A table as lines of JSON, and back."""

import json
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from itertools import islice
from typing import IO

from django.db import connection, transaction
from django.db.models import AutoField, BinaryField, Model

from grading.language.storable import all_storable


@contextmanager
def snapshot() -> Iterator[None]:
    """Make every read in the block see one moment, without holding up any writer."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                yield
        else:
            # `atomic` would take the write lock.
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")


def write(model: type[Model], file: IO[bytes]) -> int:
    """Write a table's rows to `file`, and return how many there were."""
    columns = [field.attname for field in model._meta.concrete_fields]
    count = 0
    for row in model._base_manager.order_by("pk").values(*columns).iterator(_at_once(model)):
        file.write(json.dumps(row, default=_as_text).encode() + b"\n")
        count += 1
    return count


def load(model: type[Model], file: IO[bytes]) -> None:
    """Insert the rows, with whatever SQLite held and PostgreSQL would refuse replaced.

    It sends no signals, so nothing is announced to an LMS a second time.
    """
    readers = {field.attname: field.to_python for field in model._meta.concrete_fields}
    rows = (all_storable(json.loads(line)) for line in file)
    loaded = (model(**{name: readers[name](value) for name, value in row.items()}) for row in rows)
    while batch := list(islice(loaded, _at_once(model))):
        model._base_manager.bulk_create(batch)


def last_id(model: type[Model]) -> int | None:
    """The highest id that a table ever gave out.

    If an erased person's id were reused, their cookie would sign in as the newcomer.
    """
    if not isinstance(model._meta.pk, AutoField):
        return None
    query = {
        "postgresql": "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, 'id')::regclass)",
        "sqlite": "SELECT max(seq) FROM sqlite_sequence WHERE name = %s",
    }
    with connection.cursor() as cursor:
        cursor.execute(query[connection.vendor], [model._meta.db_table])
        return cursor.fetchone()[0] or None


def continue_after(model: type[Model], last: int) -> None:
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])
        else:
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])


def _at_once(model: type[Model]) -> int:
    holds_files = any(isinstance(each, BinaryField) for each in model._meta.concrete_fields)
    return 10 if holds_files else 1000


def _as_text(value: date | bytes) -> str:
    """A date or bytes as text that `to_python` reads. Django's own encoder drops microseconds."""
    return value.isoformat() if isinstance(value, date) else b64encode(value).decode()
