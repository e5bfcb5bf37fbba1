from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0017_summer_time"),
    ]

    operations = [
        migrations.AddField(
            model_name="person",
            name="has_own_name",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="rosterentry",
            name="pasted",
            field=models.TextField(default=""),
        ),
    ]
