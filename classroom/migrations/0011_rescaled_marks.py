from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0010_drafts"),
    ]

    operations = [
        migrations.AddField(
            model_name="submission",
            name="rescaled_from",
            field=models.JSONField(null=True),
        ),
    ]
