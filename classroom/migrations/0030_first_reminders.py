"""Have the quizzes that are open at the upgrade remind their students, as later ones do."""

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.models import F, OuterRef, Subquery
from django.utils import timezone


def expect_reminders(apps: Apps, _editor: object) -> None:
    ahead = {"closes_at__gt": timezone.now(), "unreminded_since": None}
    quizzes = apps.get_model("classroom", "Quiz").objects
    quizzes.filter(**ahead).update(unreminded_since=F("posted_at"))
    posted_at = Subquery(quizzes.filter(id=OuterRef("quiz")).values("posted_at"))
    extensions = apps.get_model("classroom", "Accommodation").objects
    extensions.filter(**ahead).update(unreminded_since=posted_at)


class Migration(migrations.Migration):
    dependencies = [("classroom", "0029_screenings")]

    operations = [
        migrations.AddIndex("accommodation", models.Index(fields=["closes_at"], name="extensions")),
        migrations.RunPython(expect_reminders, migrations.RunPython.noop),
    ]
