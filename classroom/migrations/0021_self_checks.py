from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0020_second_readings"),
    ]

    operations = [
        migrations.AddField(
            model_name="submission",
            name="had_it",
            field=models.BooleanField(null=True),
        ),
    ]
