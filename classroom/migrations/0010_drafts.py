from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0009_imports"),
    ]

    operations = [
        migrations.AddField(
            model_name="accommodation",
            name="revision",
            field=models.PositiveIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="quiz",
            name="is_draft",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="outboxevent",
            name="kind",
            field=models.CharField(
                choices=[
                    ("message", "Message"),
                    ("graded", "Graded"),
                    ("not_graded", "Not Graded"),
                    ("remarked", "Remarked"),
                    ("posted", "Posted"),
                    ("not_posted", "Not Posted"),
                    ("not_as_planned", "Not As Planned"),
                    ("rearranged", "Rearranged"),
                    ("voided", "Voided"),
                    ("closed", "Closed"),
                    ("count", "Count"),
                    ("summary", "Summary"),
                    ("shared_summary", "Shared Summary"),
                    ("class_list", "Class List"),
                    ("role_changed", "Role Changed"),
                    ("digest", "Digest"),
                    ("reminder", "Reminder"),
                    ("job_done", "Job Done"),
                    ("slowed", "Slowed"),
                ],
                max_length=20,
            ),
        ),
    ]
