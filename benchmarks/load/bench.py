"""What the scenarios are made of: seated students, fresh workers, a stopwatch and a verdict."""

import random
import time
from contextlib import contextmanager
from dataclasses import dataclass

import psutil

from benchmarks.deployment.classes import is_question, open_class
from benchmarks.deployment.site import graders_of
from benchmarks.deployment.students import OnTelegram
from grading import Question

# A chat takes one message a second, and nobody answers sooner than that.
_READING_SECONDS = 1.5
_MAX_PAUSE_SECONDS = 0.4


@dataclass
class Seat:
    """A student who has a question in front of them, and an answer in mind."""

    student: OnTelegram
    question: Question
    text: str
    sent_at: float = 0

    def answer(self):
        self.sent_at = time.monotonic()
        self.student.say(self.text)

    def marked_at(self):
        return self.student.wait_for(lambda reply: reply.mark is not None).at


class Bench:
    def __init__(self, site, topics, scale):
        self.site, self._scale = site, scale
        self.topics = random.Random(0).sample(topics, len(topics))
        self.has_met_all = True
        self._bot = site.installation.start_bot()
        self._workers = []

    def scaled(self, number):
        return max(round(number * self._scale), 1)

    def seat(self, classes, size, joined=1):
        """A question to a class, and no answer twice. Another call gives the same answers.

        Each student's text is `joined` real answers, one after another.
        """
        seats = []
        roomy = [topic for topic in self.topics if len(topic.answers) >= size + 3]
        for topic in roomy[: self.scaled(classes)]:
            class_ = open_class(self.site, [topic])
            for number in range(size):
                student = class_.admit(self.site)
                student.say(class_.link)
                text = " ".join(map(class_.topics[0].answer, range(number, number + joined)))
                seats.append(Seat(student, topic.question, text))
        for seat in seats:
            seat.student.wait_for(is_question)
        time.sleep(_READING_SECONDS)
        return random.Random(0).sample(seats, len(seats))

    @contextmanager
    def workers(self, count):
        """New ones, which have loaded the grader and have seen no answer."""
        self._workers = [self.site.installation.start("worker") for _ in range(count)]
        for worker in self._workers:
            worker.wait_until(lambda worker=worker: _has_loaded(worker), "its grader was loaded")
        yield self._workers
        for worker in self._workers:
            worker.stop()

    def one_by_one(self, seats):
        """Each one's wait for their mark."""
        dice, waits = random.Random(0), []
        for seat in seats:
            time.sleep(dice.uniform(0, _MAX_PAUSE_SECONDS))
            seat.answer()
            waits.append(seat.marked_at() - seat.sent_at)
        return waits

    def processor_seconds(self):
        """So far, by who spent them."""
        return {
            "workers": sum(_spent(worker.pid) for worker in self._workers),
            "bot": _spent(self._bot.pid),
            "PostgreSQL": _spent(self.site.postgres.pid),
            "this benchmark": time.process_time(),
        }

    def note(self, text):
        print(f"        {text}", flush=True)

    def judge(self, is_met, figure, target):
        self.has_met_all &= bool(is_met)
        print(f"{'met' if is_met else 'MISSED':7} {figure} (target: {target})", flush=True)


def _spent(pid):
    parent = psutil.Process(pid)
    return sum(sum(each.cpu_times()[:4]) for each in [parent, *parent.children()])


def _has_loaded(worker):
    if not graders_of(worker):
        return False
    before = _spent(worker.pid)
    time.sleep(1)
    return _spent(worker.pid) - before < 0.02
