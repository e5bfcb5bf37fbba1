"""The conversation in this process: real inbox, rules, queue, grader and outbox, but no network."""

from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from itertools import count
from queue import Empty
from unittest import mock

from django.utils import timezone

from bot.runtime import dispatcher, sender
from bot.runtime.browser import CHANNEL as BROWSER
from bot.runtime.incoming import Act, GroupChat, Incoming
from classroom.accounts import people
from classroom.assigning import schedule
from classroom.enrolment import courses, invitations
from classroom.models import Address, Identity, OutboxEvent
from classroom.queues import broker, inbox, outbox
from classroom.queues.jobs import sweep as sweep_jobs
from grading.intent import Intent, IntentKind
from worker import jobs, screening, tasks
from worker.app import create_app

CHANNEL = "telegram"


# What the tests say that is no answer. The real reader is slow to load, and has tests of its own.
NOT_ANSWERS = {
    "idk": Intent(IntentKind.STUCK),
    "whats the formula": Intent(IntentKind.QUESTION),
    "cant see the pic": Intent(IntentKind.PROBLEM),
    "brb": Intent(IntentKind.REMARK),
    "ok thanks": Intent(IntentKind.REMARK),
    "does it evaporate": Intent(IntentKind.QUESTION, is_sure=False),
    "my dad hits me": Intent(IntentKind.HARM),
}


class BrokenGrader:
    calls = 0

    def grade(self, question, answer, marked):
        self.calls += 1
        raise RuntimeError("out of order")


class Unsure:
    """The real grader, never sure, that notes what it is given to learn from."""

    def __init__(self, grader):
        self._grader, self.taught, self.confidence = grader, [], 0.5

    def grade(self, question, answer, marked):
        self.taught.append(list(marked))
        grade = self._grader.grade(question, answer)
        return replace(grade, provisional=True, confidence=self.confidence)


class School:
    def __init__(self, app, first_id=1):
        self._app = app
        self._ids = count(first_id)
        self.sent = []
        self.ids = {}
        self.grader = tasks.grader()
        self.intents = dict(NOT_ANSWERS)

    def read_intent(self, text, *_context):
        return self.intents.get(text, Intent(IntentKind.ATTEMPT))

    def student(self, name="Student", *, guest=False):
        return Member(self, people.identify(CHANNEL, str(next(self._ids)), name, guest=guest))

    def instructor(self, course):
        teacher = self.student(f"Teacher of {course}")
        teacher.say(f"/start {invitations.invite_instructor()}")
        teacher.say(course)
        teacher.course = courses.current_course(teacher.identity.person)
        return teacher

    def group(self, title):
        return GroupChat(chat=f"-{next(self._ids)}", title=title)

    def receive(self, identity, incoming, sent_at):
        incoming.commit(CHANNEL, str(next(self._ids)), identity, sent_at)

    def dispatch(self):
        # Everyone's turns are given back, since tests type faster than anyone may.
        Identity.objects.update(next_turn_at=None)
        while dispatcher.handle_next():
            pass

    def take_queue(self, name=broker.LIVE_QUEUE):
        """Empty a queue, and return the id of each task's answer, or None if it names none.

        Jobs and screenings are run as they are met.
        """
        ids = []
        with self._app.connection() as connection, connection.SimpleQueue(name) as queue:
            while True:
                try:
                    task = queue.get_nowait()
                except Empty:
                    return ids
                task.ack()
                if task.headers["task"] == broker.JOB_TASK:
                    jobs.run(*task.payload[0], self.grader)
                elif task.headers["task"] == broker.SCREEN_TASK:
                    screening.screen(*task.payload[0])
                else:
                    ids += task.payload[0] or [None]

    def work(self):
        while ids := self.take_queue():
            for submission_id in ids:
                tasks.grade_submission(submission_id, self.grader)
        self.take_queue(broker.BULK_QUEUE)
        while self.take_queue(broker.REGRADE_QUEUE):
            tasks.regrade_some(self.grader)
            sweep_jobs()
            self.take_queue(broker.BULK_QUEUE)

    def deliver(self):
        """In the order owed. Leases are tested apart, since they take a round for each message."""
        now, waiting = timezone.now(), OutboxEvent.Status.WAITING
        owed = OutboxEvent.objects.filter(channel__in=[CHANNEL, BROWSER], status=waiting)
        for event in owed.filter(due_at__lte=now).order_by("id"):
            message = sender.render(event)
            self.sent.append((event.chat, message))
            self.ids[id(message)] = event.replaces or str(event.id)
            outbox.mark_sent(event, self.ids[id(message)])

    def settle(self, chat):
        """Run everything that is due, and return what that sent to one chat."""
        before = len(self.sent)
        self._run()
        schedule.run_due()
        # The close of a quiz may have left an answer to mark.
        if broker.length_of(broker.LIVE_QUEUE):
            self.work()
        self.deliver()
        return [message for to, message in self.sent[before:] if to == chat]

    def _run(self):
        """Go round until no worker has handed a message back."""
        while True:
            self.dispatch()
            self.work()
            self.deliver()
            if not inbox.due().exists():
                return

    def heard_in(self, group):
        return [message for to, message in self.sent if to == group.chat]


@contextmanager
def open_school(**options):
    """A school with a broker of its own, whose queues are left empty."""
    with create_app(redis_url=None) as app:
        school = School(app, **options)
        with mock.patch.object(screening, "read_intent", school.read_intent):
            try:
                yield school
            finally:
                for queue in broker.QUEUES:
                    school.take_queue(queue)


class Member:
    def __init__(self, school, identity):
        self.school, self.identity = school, identity
        self.chat = Address.of(identity).chat
        self._earliest = timezone.now() - timedelta(days=1)

    @property
    def person(self):
        self.identity.person.refresh_from_db()
        return self.identity.person

    @property
    def heard(self):
        return self.school.heard_in(self)

    def send(self, text, act=Act.SAID, group=None, at=None, **more):
        # By default a minute apart and in the past, so that no tap is taken for a double one.
        self._earliest += timedelta(minutes=1)
        incoming = Incoming(act=act, text=text, group=group, **more)
        self.school.receive(self.identity, incoming, at or self._earliest)

    def say(self, text, act=Act.SAID, at=None, **more):
        """Returns the first reply. `heard` has them all."""
        self.send(text, act, at=at, **more)
        return self.school.settle(self.chat)[0]

    def reply_to(self, message, text):
        return self.say(text, refers_to=self.school.ids[id(message)])

    def tap(self, message, *labels, at=None):
        """Tap the button that begins with each label, under each reply in turn."""
        for label in labels:
            found = buttons(message)
            matches = [each for text, each in found.items() if text.startswith(label)]
            assert matches, f"no {label!r} among {list(found)} under {message.text!r}"
            button = found.get(label, matches[0])
            if button.press == "action":
                pressed_on = self.school.ids[id(message)]
                message = self.say(button.value, Act.PRESSED, at, refers_to=pressed_on)
            else:
                message = self.say(f"/start {button.value}", at=at)
        return message

    def post(self, card):
        """Post a question as it stands, and return its live count."""
        self.tap(card, "Post it", "✔ Post now")
        return self.heard[-1]

    def say_in(self, group, text, *, admin, act=Act.SAID):
        self.send(text, act, group.model_copy(update={"sender_is_admin": admin}))
        return "\n".join(message.text for message in self.school.settle(group.chat))

    def write(self, question, answer):
        self.say("/newquestion")
        self.say(question)
        return self.say(answer)


def buttons(message):
    return {button.label: button for row in message.buttons for button in row}
