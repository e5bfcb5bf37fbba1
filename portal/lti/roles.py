"""An LMS's roles as the classroom's."""

from collections.abc import Iterable

from classroom.models import Role

# Only roles in the course count. Canvas also lists what someone is anywhere in the institution,
# and a teacher of one course may be a student in another.
_IN_COURSE = "http://purl.imsglobal.org/vocab/lis/v2/membership"
_TEACHING = {"Instructor", "Administrator"}


def in_classroom(roles: Iterable[str]) -> Role:
    """The classroom's role for an LMS's roles.

    Observers, mentors and designers have no place, since an instructor reads every answer.
    """
    # "…membership#Learner", "…membership/Instructor#TeachingAssistant", or plain "Learner".
    names = {role.removeprefix(_IN_COURSE).lstrip("/#").partition("#")[0] for role in roles}
    if names & _TEACHING:
        return Role.INSTRUCTOR
    return Role.STUDENT if "Learner" in names else Role.REMOVED
