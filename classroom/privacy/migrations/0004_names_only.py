"""Take ids, dates and other columns out of the names on class lists, which students see.

Release 0.1.0 stored a whole row as a name. The row is kept for instructors.
"""

from django.apps.registry import Apps
from django.db import migrations

from classroom.enrolment.pasted_lists import name_in_row


def keep_names_only(apps: Apps, _editor: object) -> None:
    for entry in apps.get_model("classroom", "RosterEntry").objects.all():
        if (name := name_in_row(entry.name)) != entry.name:
            entry.name, entry.pasted = name, entry.name
            entry.save(update_fields=["name", "pasted"])
    # A picker that was sent before stays in a student's chat.
    mentions = apps.get_model("privacy", "Mention").objects
    events = apps.get_model("classroom", "OutboxEvent").objects
    labels = mentions.filter(entry__pasted__gt="", place__startswith="buttons.")
    for event_id, place, name in labels.values_list("event", "place", "entry__name"):
        event, (row, column) = events.get(id=event_id), map(int, place.split(".")[1:3])
        event.message["buttons"][row][column]["label"] = name
        event.save(update_fields=["message"])


class Migration(migrations.Migration):
    dependencies = [("privacy", "0003_earlier_mentions"), ("classroom", "0018_own_names")]

    operations = [migrations.RunPython(keep_names_only, migrations.RunPython.noop)]
