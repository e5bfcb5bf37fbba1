"""Making two accounts of one, so that an instructor's code opens only their own courses."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Q

from classroom.marks import final_marks
from classroom.models import AccountSplit, AnswerFile, Identity, Person, Screening, Submission
from classroom.studying import practice_cards


@transaction.atomic
def split(person: Person, course_ids: Collection[int], onto: Identity) -> None:
    """Move their places and answers in those courses to the newcomer who has that identity."""
    Person.objects.select_for_update(no_key=True).get(id=person.id)
    final_marks.lock_work_of(person.id)
    exercises = person.exercises.filter(course__in=course_ids)
    person.practice_cards.filter(question__in=exercises.values("version__question")).delete()
    answers = Submission.objects.filter(exercise__in=exercises)
    answers.update(identity=onto, message_id="", received=None)
    # Their messages stay behind.
    Screening.objects.filter(exercise__in=exercises).exclude(
        status__in=Screening.UNDER_WAY
    ).delete()
    AnswerFile.objects.filter(submission__exercise__in=exercises).update(sender=onto, message_id="")
    exercises.update(person=onto.person)
    person.memberships.filter(course__in=course_ids).update(person=onto.person)
    person.threads.filter(course__in=course_ids).update(person=onto.person)
    person.accommodations.filter(quiz__course__in=course_ids).update(person=onto.person)
    person.corrections.filter(item__quiz__course__in=course_ids).update(person=onto.person)
    Person.objects.filter(id=onto.person_id).update(wants_notices=person.wants_notices)
    AccountSplit.objects.create(part=onto.person, rest=person)
    replay_practice(person)
    replay_practice(onto.person)


def accounts_of(person: Person) -> list[Person]:
    """The person, then every account that resets have parted from them."""
    found = [person]
    for account in found:
        splits = AccountSplit.objects.filter(Q(part=account) | Q(rest=account))
        for each in splits.select_related("part", "rest").order_by("id"):
            found += [other for other in (each.part, each.rest) if other not in found]
    return found


def replay_practice(person: Person) -> None:
    """Work out their practice cards afresh, after answers have come or gone."""
    answered = person.exercises.exclude(submissions=None).select_related("version")
    for exercise in {each.version.question_id: each for each in answered}.values():
        practice_cards.refresh(exercise)
