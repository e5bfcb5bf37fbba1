from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0015_undo_import"),
    ]

    operations = [
        migrations.AddField(
            model_name="quiz",
            name="run",
            field=models.PositiveIntegerField(default=0),
        ),
    ]
