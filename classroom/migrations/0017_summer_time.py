"""Give summer time to the courses whose teacher typed an abbreviation for their region.

Release 0.1.0 stored these as fixed offsets. Quizzes keep their times, which are in UTC.
"""

from django.apps.registry import Apps
from django.db import migrations

REGIONS = {"EST": "America/New_York", "MST": "America/Denver", "GMT": "Europe/London"}


def name_regions(apps: Apps, _editor: object) -> None:
    courses = apps.get_model("classroom", "Course").objects
    for fixed, region in REGIONS.items():
        courses.filter(time_zone=fixed).update(time_zone=region)


class Migration(migrations.Migration):
    dependencies = [("classroom", "0016_daily_runs")]

    operations = [migrations.RunPython(name_regions, migrations.RunPython.noop)]
