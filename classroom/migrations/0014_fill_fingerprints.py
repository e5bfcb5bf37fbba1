"""Work out the fingerprint of every question that is already stored."""

from django.apps.registry import Apps
from django.db import migrations

from classroom.models.fingerprints import fingerprint, key_words

BATCH = 500


def fill(apps: Apps, _editor: object) -> None:
    versions = apps.get_model("classroom", "QuestionVersion").objects
    ids = list(versions.values_list("id", flat=True))
    for start in range(0, len(ids), BATCH):
        batch = list(versions.filter(id__in=ids[start : start + BATCH]))
        for each in batch:
            each.fingerprint, each.key_words = fingerprint(each.data), key_words(each.data)
        versions.bulk_update(batch, ["fingerprint", "key_words"])


class Migration(migrations.Migration):
    dependencies = [("classroom", "0013_fingerprints")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
