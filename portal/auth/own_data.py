"""The portal's part of a person's copy of their data. Passwords and codes are left out."""

from classroom.models import Person
from portal.lti import models as lti
from portal.models import Credentials


def sign_in(person: Person) -> object:
    return Credentials.objects.filter(person=person).values("username").first()


def lms(person: Person) -> object:
    return [
        {
            "lms": account.deployment.platform.name,
            "user_id": account.subject,
            "courses": [
                {"course": each.context.title, "role": each.role}
                for each in account.enrolments.all()
            ],
            "scores_sent": [cell.score for cell in account.cells.all()],
        }
        for account in lti.LmsUser.objects.filter(identity__person=person)
    ]
