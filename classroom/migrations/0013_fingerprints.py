import django.db.models.deletion
from django.db import migrations, models

import classroom.models.fingerprints


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0012_one_person"),
    ]

    operations = [
        migrations.AddField(
            model_name="questionversion",
            name="fingerprint",
            field=classroom.models.fingerprints.FingerprintField(db_index=True, default=""),
        ),
        migrations.AddField(
            model_name="questionversion",
            name="key_words",
            field=classroom.models.fingerprints.KeyWordsField(default=""),
        ),
        migrations.AddField(
            model_name="quizitem",
            name="withdrawn_version",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="classroom.questionversion",
            ),
        ),
    ]
