"""Rename six tables, and the stored messages that name a job."""

import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models


def rename_in_messages(apps: Apps, _editor: object) -> None:
    events = apps.get_model("classroom", "OutboxEvent").objects
    for id, payload in list(events.filter(kind="errand_done").values_list("id", "payload")):
        events.filter(id=id).update(kind="job_done", payload=_renamed(payload))
    with_files = events.filter(message__document__has_key="errand")
    for id, message in list(with_files.values_list("id", "message")):
        events.filter(id=id).update(message=message | {"document": _renamed(message["document"])})


def _renamed(fields: dict[str, object]) -> dict[str, object]:
    return {"job" if name == "errand" else name: value for name, value in fields.items()}


class Migration(migrations.Migration):
    dependencies = [("classroom", "0005_stored_keys")]

    operations = [
        migrations.RenameModel("Errand", "Job"),
        migrations.RenameModel("Parcel", "WebhookUpdate"),
        migrations.RenameModel("Ticket", "SignInLink"),
        migrations.RenameModel("Arrangement", "Accommodation"),
        migrations.RenameModel("Memory", "PracticeCard"),
        migrations.RenameModel("Listing", "CourseQuestion"),
        migrations.AlterField(
            model_name="accommodation",
            name="person",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="accommodations",
                to="classroom.person",
            ),
        ),
        migrations.AlterField(
            model_name="accommodation",
            name="quiz",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="accommodations",
                to="classroom.quiz",
            ),
        ),
        migrations.AlterField(
            model_name="coursequestion",
            name="course",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="course_questions",
                to="classroom.course",
            ),
        ),
        migrations.AlterField(
            model_name="coursequestion",
            name="question",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="course_questions",
                to="classroom.question",
            ),
        ),
        migrations.AlterField(
            model_name="job",
            name="person",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="jobs",
                to="classroom.person",
            ),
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
        migrations.AlterField(
            model_name="practicecard",
            name="person",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="practice_cards",
                to="classroom.person",
            ),
        ),
        migrations.AlterField(
            model_name="practicecard",
            name="question",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="practice_cards",
                to="classroom.question",
            ),
        ),
        migrations.AlterField(
            model_name="signinlink",
            name="person",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="sign_in_links",
                to="classroom.person",
            ),
        ),
        migrations.RunPython(rename_in_messages),
    ]
