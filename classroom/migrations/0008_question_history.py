import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0007_revisions"),
    ]

    operations = [
        migrations.AddField(
            model_name="question",
            name="copied_from",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="copies",
                to="classroom.question",
            ),
        ),
        migrations.AddField(
            model_name="questionversion",
            name="how",
            field=models.CharField(
                choices=[
                    ("written", "Written"),
                    ("edited", "Edited"),
                    ("imported", "Imported"),
                    ("restored", "Restored"),
                ],
                default="",
                max_length=20,
            ),
        ),
        migrations.AddField(
            model_name="questionversion",
            name="made_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="classroom.person",
            ),
        ),
        migrations.AddField(
            model_name="quiz",
            name="set_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="classroom.person",
            ),
        ),
    ]
