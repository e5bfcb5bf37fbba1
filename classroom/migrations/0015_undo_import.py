from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0014_fill_fingerprints"),
    ]

    operations = [
        migrations.AlterField(
            model_name="job",
            name="kind",
            field=models.CharField(
                choices=[
                    ("try_answer", "Try Answer"),
                    ("advise", "Advise"),
                    ("group", "Group"),
                    ("summarise", "Summarise"),
                    ("read_bank", "Read Bank"),
                    ("import_bank", "Import Bank"),
                    ("undo_import", "Undo Import"),
                    ("export", "Export"),
                    ("report_regrade", "Report Regrade"),
                ],
                max_length=20,
            ),
        ),
    ]
