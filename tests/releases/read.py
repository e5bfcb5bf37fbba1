"""Open the home's database as this release does, read all of it, and count each table's rows."""

import json
import os
from io import BytesIO

from PIL import Image

from ownwords.config import Config
from ownwords.operations import startup


def read():
    startup.start(Config.read(os.environ))

    from django.apps import apps

    from bot.runtime import sender
    from bot.runtime.incoming import Incoming
    from classroom import models
    from classroom.privacy import copies

    # A migration does not see inside these columns.
    readers = {
        models.QuestionVersion: lambda row: row.content,
        models.Grade: lambda row: row.result,
        models.InboxMessage: lambda row: Incoming.model_validate(row.content),
        models.OutboxEvent: lambda row: row.message and sender.render(row),
        models.Picture: lambda row: Image.open(BytesIO(row.data)).load(),
        models.Person: lambda row: copies.of(row.id),
    }
    for model, reader in readers.items():
        for row in model.objects.all():
            reader(row)
    tables = apps.get_models(include_auto_created=True)
    return {model._meta.db_table: len(model.objects.all()) for model in tables}


if __name__ == "__main__":
    print(json.dumps(read()))
