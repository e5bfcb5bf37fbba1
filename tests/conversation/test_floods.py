"""One person who sends too much is slowed, loses nothing, and delays nobody else."""

from datetime import timedelta

import pytest
from django.utils import timezone

from bot.runtime import dispatcher
from bot.runtime.incoming import Act, Incoming
from classroom.assigning import schedule
from classroom.models import InboxMessage, OutboxEvent, Quiz, Submission
from classroom.queues import inbox
from tests.conversation.conftest import RIGHT, WRONG
from worker import tasks

EXCESS = 5


@pytest.fixture
def clock(time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    return time_machine


def flood(person):
    for _ in range(inbox.BURST + EXCESS):
        person.send("/help")


def handle_all():
    handled = 0
    while dispatcher.handle_next():
        handled += 1
    return handled


def test_a_flood_is_handled_at_one_a_second_in_order_and_whole(school, practising, clock):
    flood(practising)
    practising.send(RIGHT)
    assert handle_all() == inbox.BURST
    for _ in range(EXCESS + 1):
        assert not Submission.objects.exists()
        clock.shift(inbox.GAP)
        assert handle_all() == 1
    replies = [each.text for each in school.settle(practising.chat)]
    assert len(replies) == inbox.BURST + EXCESS + 2
    assert sum("one a second" in text for text in replies) == 1
    assert replies[-1].startswith("1/1")


def test_a_later_message_from_someone_else_goes_ahead_of_a_flood(school, practising, clock):
    flood(school.student("Flooder"))
    practising.send(RIGHT)
    dispatcher.handle_next()
    dispatcher.handle_next()
    assert Submission.objects.get().text == RIGHT


def test_a_flood_in_one_batch_is_stored_in_a_few_queries_and_slows_only_its_sender(
    school, practising, clock, django_assert_max_num_queries
):
    flooder = school.student("Flooder").identity
    said = [(flooder, "/help")] * (inbox.BURST + EXCESS) + [(practising.identity, RIGHT)]
    rows = [
        Incoming(act=Act.SAID, text=text).as_row(who.channel, f"batch {n}", who, timezone.now())
        for n, (who, text) in enumerate(said)
    ]
    with django_assert_max_num_queries(10):
        inbox.receive(*rows)
    assert handle_all() == inbox.BURST + 1
    assert Submission.objects.get().text == RIGHT
    assert OutboxEvent.objects.get(kind=OutboxEvent.Kind.SLOWED).recipient == flooder
    clock.shift(EXCESS * inbox.GAP)
    assert handle_all() == EXCESS


def test_a_flood_in_a_group_opens_no_private_chat(school, group, clock):
    flooder = school.student("Flooder")
    for _ in range(inbox.BURST + EXCESS):
        flooder.send("", Act.REPLIED_IN_GROUP, group)
    assert handle_all() == inbox.BURST
    assert not flooder.identity.events.exists()


def test_a_flood_does_not_hold_back_a_quiz_s_summary(school, post, student, clock):
    flood(student)
    Quiz.objects.update(closes_at=timezone.now() - timedelta(seconds=1))
    handle_all()
    schedule.run_due()
    assert InboxMessage.objects.filter(handled_at=None).count() == EXCESS
    assert OutboxEvent.objects.filter(kind=OutboxEvent.Kind.SUMMARY).exists()


def test_a_person_has_one_place_in_the_grading_queue(school, teacher, practising):
    other = school.student("Other")
    other.say(f"/start {teacher.course.join_code}")
    for person in [practising] * 3 + [other]:
        person.send("/practice")
        person.send(WRONG)
    school.dispatch()
    first, *later = practising.identity.submissions.order_by("id").values_list("id", flat=True)
    assert set(school.take_queue()) == {first, other.identity.submissions.get().id}
    tasks.grade_submission(first, school.grader)
    assert school.take_queue() == later[:1]
