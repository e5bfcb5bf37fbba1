"""The conversation in this process: real inbox, rules, queue, grader and outbox, but no network."""

from datetime import timedelta
from itertools import count
from queue import Empty

from django.utils import timezone

from bot import dispatcher, sender
from bot.incoming import Act, GroupChat, Incoming
from classroom import courses, jobs, outbox, people
from classroom.models import Address
from worker import tasks

CHANNEL = "telegram"


class School:
    def __init__(self, app):
        self._app = app
        self._ids = count(1)
        self.sent = []
        self.grader = tasks.grader()

    def student(self, name="Student", *, guest=False):
        return Member(self, people.identify(CHANNEL, str(next(self._ids)), name, guest=guest))

    def instructor(self, course):
        teacher = self.student(f"Teacher of {course}")
        teacher.say(f"/start {courses.invite_instructor()}")
        teacher.say(course)
        teacher.course = courses.current_course(teacher.identity.person)
        return teacher

    def group(self, title):
        return GroupChat(chat=f"-{next(self._ids)}", title=title)

    def receive(self, identity, incoming, sent_at):
        incoming.commit(CHANNEL, str(next(self._ids)), identity, sent_at)

    def dispatch(self):
        while dispatcher.handle_next():
            pass

    def take_queue(self):
        """Empty the broker, and return the ids of the answers that were in it."""
        ids = []
        with self._app.connection() as broker, broker.SimpleQueue(jobs.LIVE_QUEUE) as queue:
            while True:
                try:
                    task = queue.get_nowait()
                except Empty:
                    return ids
                task.ack()
                ids += task.payload[0]

    def work(self):
        while ids := self.take_queue():
            for submission_id in ids:
                tasks.grade_submission(submission_id, self.grader)

    def deliver(self):
        while events := outbox.lease(CHANNEL, 100):
            for event in events:
                self.sent.append((event.chat, sender.render(event)))
                outbox.mark_sent(event)

    def settle(self, chat):
        """Run everything that is due, and return what that sent to one chat."""
        before = len(self.sent)
        self.dispatch()
        self.work()
        self.deliver()
        return [message for to, message in self.sent[before:] if to == chat]

    def heard_in(self, group):
        return [message for to, message in self.sent if to == group.chat]


class Member:
    def __init__(self, school, identity):
        self.school, self.identity = school, identity
        self.chat = Address.of(identity).chat
        self._earliest = timezone.now() - timedelta(days=1)

    def send(self, text, act=Act.SAID, group=None, at=None):
        # By default a minute apart and in the past, so that no test trips the rate limit.
        self._earliest += timedelta(minutes=1)
        incoming = Incoming(act=act, text=text, group=group)
        self.school.receive(self.identity, incoming, at or self._earliest)

    def say(self, text, act=Act.SAID, at=None):
        self.send(text, act, at=at)
        (reply,) = self.school.settle(self.chat)
        return reply

    def tap(self, message, label, at=None):
        button = buttons(message)[label]
        if button.press == "action":
            return self.say(button.value, Act.PRESSED, at)
        return self.say(f"/start {button.value}", at=at)

    def say_in(self, group, text, *, admin, act=Act.SAID):
        self.send(text, act, group.model_copy(update={"sender_is_admin": admin}))
        return "\n".join(message.text for message in self.school.settle(group.chat))

    def write(self, question, answer):
        self.say("/newquestion")
        self.say(question)
        return self.say(answer)


def buttons(message):
    return {button.label: button for row in message.buttons for button in row}
