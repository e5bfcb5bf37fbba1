import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0011_rescaled_marks"),
    ]

    operations = [
        migrations.AddField(
            model_name="submission",
            name="set_aside",
            field=models.CharField(
                choices=[
                    ("over_limit", "it was past the limit on attempts"),
                    ("after_reveal", "the model answer had been seen"),
                ],
                default="",
                max_length=20,
            ),
        ),
        migrations.CreateModel(
            name="AccountSplit",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "part",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="splits_as_part",
                        to="classroom.person",
                    ),
                ),
                (
                    "rest",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="splits_as_rest",
                        to="classroom.person",
                    ),
                ),
            ],
        ),
    ]
