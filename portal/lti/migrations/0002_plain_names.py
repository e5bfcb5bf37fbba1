from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("lti", "0001_initial")]

    operations = [migrations.RenameModel("Account", "LmsUser")]
