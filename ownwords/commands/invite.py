"""`ownwords invite`"""

import os

from ownwords.config import Config


def invite() -> None:
    """Print a single-use code that lets an instructor create courses."""
    from ownwords.startup import start

    start(Config.read(os.environ))

    from classroom import courses

    days = courses.INVITATION_LIFE.days
    print(
        f"Within {days} days, the instructor sends the bot:  /start {courses.invite_instructor()}"
    )
