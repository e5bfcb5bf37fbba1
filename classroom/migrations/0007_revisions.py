from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0006_plain_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="course",
            name="revision",
            field=models.PositiveIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="quiz",
            name="revision",
            field=models.PositiveIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="submission",
            name="revision",
            field=models.PositiveIntegerField(default=1),
        ),
    ]
