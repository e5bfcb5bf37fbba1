"""`ownwords invite`"""

import os

from ownwords.config import Config


def invite() -> None:
    """Print a single-use link that lets an instructor create courses."""
    from ownwords.operations.startup import start

    start(Config.read(os.environ))

    from classroom.enrolment import invitations
    from portal.auth import credentials

    days, code = invitations.INVITATION_LIFE.days, invitations.invite_instructor()
    print(f"Within {days} days, the instructor opens:  {credentials.invitation_link(code)}")
    print(f"or sends the bot:  /start {code}")
