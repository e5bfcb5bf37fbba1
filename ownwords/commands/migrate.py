"""`ownwords migrate`"""

import os

from ownwords.config import Config


def migrate() -> None:
    """Create or update the database's tables, and exit."""
    from ownwords.operations.startup import start

    start(Config.read(os.environ))
    print("The database is up to date.")
