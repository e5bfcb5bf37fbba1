"""The tables as a database has them now, which may be an earlier release's."""

from collections.abc import Callable, Collection

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

# An app's label, and a migration's name.
Migration = tuple[str, str]


def applied() -> list[Migration]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def known() -> set[Migration]:
    return set(MigrationLoader(None).graph.nodes)


def pending() -> set[Migration]:
    return known().difference(applied())


def models_at(migrations: Collection[Migration]) -> list[type[Model]]:
    """Every app's models as of those migrations, with the tables behind many-to-many fields."""
    state = MigrationLoader(None).project_state(list(migrations))
    return state.apps.get_models(include_auto_created=True)


def migrate_to(migrations: Collection[Migration]) -> None:
    """Apply those migrations. It goes only forwards, which Django's own plan need not."""
    on_progress = _keeping_last_ids() if connection.vendor == "sqlite" else _check_keys
    executor = MigrationExecutor(connection, on_progress)
    targets = sorted(set(migrations).difference(applied()))
    order = (step for each in targets for step in executor.loader.graph.forwards_plan(each))
    steps = [step for step in dict.fromkeys(order) if step in targets]
    executor.migrate(targets, [(executor.loader.graph.nodes[step], False) for step in steps])


def _keeping_last_ids() -> Callable[..., None]:
    """A callback that puts each table's last id back after a migration.

    SQLite alters a table by copying it, and the copy counts on from the highest id that is left.
    An erased person's id would then go to a newcomer, and their old cookie with it.
    """
    before: list[tuple[int, str]] = []

    def on_progress(action: str, *_details: object) -> None:
        with connection.cursor() as cursor:
            if action == "apply_start":
                cursor.execute("SELECT seq, name FROM sqlite_sequence")
                before[:] = cursor.fetchall()
            elif action == "apply_success":
                raising = "UPDATE sqlite_sequence SET seq = max(seq, %s) WHERE name = %s"
                cursor.executemany(raising, before)

    return on_progress


def has_rows() -> bool:
    return any(model._base_manager.exists() for model in models_at(known() & set(applied())))


def drop_all() -> None:
    """Drop our tables, and leave any others that the database holds."""
    ours = tuple(f"{app}_" for app, _name in known())
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            if table.startswith(ours) or table in ("django_session", "django_migrations"):
                cursor.execute(f"DROP TABLE {connection.ops.quote_name(table)}{cascade}")


def _check_keys(event: str, *_details: object) -> None:
    """Do after each migration what its commit would, since a restore runs all in one transaction.

    PostgreSQL cannot alter a table while the keys of its changed rows wait to be checked.
    """
    if event == "apply_success" and connection.in_atomic_block:
        connection.check_constraints()
