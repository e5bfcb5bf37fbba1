import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("portal", "0001_initial")]

    operations = [
        migrations.RenameModel("Account", "Credentials"),
        migrations.RenameModel("Attempt", "ThrottleHit"),
        migrations.AlterField(
            model_name="credentials",
            name="person",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="credentials",
                to="classroom.person",
            ),
        ),
    ]
