"""The school's day: quizzes sat among faults, failures retried, and then the audit."""

import random
import re
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice
from math import ceil
from statistics import median

from django.conf import settings
from django.db import connection

import grading
from benchmarks.deployment.classes import is_question, open_class
from benchmarks.deployment.students import InBrowser, NoReply, OnTelegram, Reply
from benchmarks.faults import audit, brittle
from benchmarks.faults.gradebook import Gradebook
from benchmarks.faults.mishaps import Saboteur
from benchmarks.faults.supervisor import Supervisor
from classroom.models import Grade, InboxMessage, OutboxEvent, Submission
from classroom.queues import screenings
from tests.support.lms import Lms
from tests.support.waiting import wait_for

CLASS_SIZE = 20
MAX_QUESTIONS = 25
AT_ONCE = 40
ONE_IN_A_BROWSER = 5
# An answer that kills the grader is tried five times, and other faults may strike meanwhile.
_PATIENCE_SECONDS = 300
# Shares of the answers. The last wait for every fault, since some faults need a call to strike.
_STRICKEN_UNTIL, _HELD_FROM = 0.8, 0.85


@dataclass
class Answer:
    student: OnTelegram | InBrowser
    question: grading.Question
    text: str
    message_id: str
    sent_at: float
    reply: Reply | None = None

    @property
    def is_poisoned(self):
        return brittle.RAISES in self.text or brittle.KILLS in self.text


def run(site, topics, options):
    """Returns whatever is wrong at the end."""
    with Lms(site.installation.url) as lms, Supervisor(site.installation) as supervisor:
        site.installation.wait_for_web(supervisor.running["web"])
        day = Day(site, Saboteur(site, lms, supervisor, random.Random(options.seed)))
        day.enrol(topics, options.answers)
        day.sit_quizzes(options)
        connection.close()
        day.retry_failures()
        day.settle()
        day.report()
        return [*day.problems, *supervisor.collapses, *site.api.violations, *day.audit()]


class Day:
    def __init__(self, site, saboteur):
        self.site, self.saboteur = site, saboteur
        self.gradebook = Gradebook(saboteur.lms)
        self.classes, self.answers, self.problems = [], [], []
        # For each student: their class, and their answer to each of its questions.
        self.scripts = {}
        self.retried = 0
        self._all_struck = threading.Event()

    def enrol(self, topics, answers):
        size, topics = min(MAX_QUESTIONS, len(topics), ceil(answers / CLASS_SIZE)), cycle(topics)
        for number in range(ceil(answers / size)):
            if number % CLASS_SIZE == 0:
                self.classes.append(class_ := open_class(self.site, list(islice(topics, size))))
                self.gradebook.add_column(class_.quiz)
            channel = OnTelegram if number % ONE_IN_A_BROWSER else InBrowser
            student = self.gradebook.enrol(self.site, class_, channel)
            theirs = class_.topics[: answers - number * size]
            self.scripts[student] = class_, [(t.question, t.answer(number)) for t in theirs]

    def sit_quizzes(self, options):
        self._held_from = options.answers * _HELD_FROM
        with ThreadPoolExecutor(AT_ONCE) as pool:
            sittings = [pool.submit(self._sit, student) for student in self.scripts]
            try:
                moments = options.answers * _STRICKEN_UNTIL
                for moment, kind in self.saboteur.plan(options.faults, moments, options.brief):
                    while len(self.answers) < moment and not all(s.done() for s in sittings):
                        time.sleep(0.02)
                    print(f"After {len(self.answers):,} answers: {kind}", flush=True)
                    self.saboteur.strike(kind)
            finally:
                self._all_struck.set()
        for sitting in sittings:
            sitting.result()

    def _sit(self, student):
        class_, script = self.scripts[student]
        try:
            student.say(class_.link)
            reply = None
            for question, text in script:
                if reply:
                    student.press(reply, "Next question")
                student.wait_for(is_question, _PATIENCE_SECONDS)
                if len(self.answers) >= self._held_from:
                    self._all_struck.wait()
                with suppress(IndexError):
                    text += f" {self.saboteur.poisons.pop()}"
                answer = Answer(student, question, text, student.say(text), time.monotonic())
                self.answers.append(answer)
                reply = answer.reply = student.wait_for(_is_outcome, _PATIENCE_SECONDS)
        except NoReply as silence:
            self.problems.append(str(silence))

    def retry_failures(self):
        """Once the grader is mended, each instructor does what the chat offers."""
        failed = defaultdict(list)
        for answer in self.answers:
            is_failed = answer.reply is not None and answer.reply.mark is None
            if is_failed:
                failed[answer.student].append(answer)
            if answer.reply and is_failed != answer.is_poisoned:
                self.problems.append(f"{answer.text!r} was answered with {answer.reply.text!r}")
        (self.site.installation.folder / brittle.MENDED).touch()
        try:
            for class_ in self.classes:
                if theirs := [each for student in class_.students for each in failed[student]]:
                    self._retry(class_.teacher, theirs)
        except NoReply as silence:
            self.problems.append(str(silence))

    def _retry(self, teacher, answers):
        teacher.say("/review")
        card = teacher.wait_for(lambda reply: reply.text.startswith("To review"))
        if not re.search(rf"• {len(answers)} answers? that I could not mark", card.text):
            self.problems.append(f"Of {len(answers)} failures, an instructor saw {card.text!r}")
        teacher.press(card, "Retry the grader")
        for answer in answers:
            answer.reply = answer.student.wait_for(partial(_is_late_mark, answer.student.heard[:]))
            self.retried += 1

    def settle(self):
        def is_idle():
            return not (
                InboxMessage.objects.filter(handled_at=None).exists()
                or Submission.objects.filter(status=Submission.Status.WAITING).exists()
                or screenings.under_way().exists()
                or OutboxEvent.objects.filter(status=OutboxEvent.Status.WAITING).exists()
            )

        try:
            wait_for(is_idle, "the inbox, the queue and the outbox to empty")
        except AssertionError as stuck:
            self.problems.append(str(stuck))

    def audit(self):
        grader = grading.load_grader(settings.GRADING_METHOD)
        given = [
            audit.Given(
                key=(each.student.identity.id, each.message_id),
                text=each.text,
                deserved=grader.grade(each.question, each.text).marks,
                told=each.reply and each.reply.mark,
            )
            for each in self.answers
        ]
        yield from audit.check_answers(given, _stored())
        yield from audit.check_lms(given, self.gradebook.totals)
        for event in OutboxEvent.objects.filter(status=OutboxEvent.Status.FAILED):
            yield f"Event {event.id} was given up: {event.error}"
        if self.saboteur.unspent:
            yield f"{self.saboteur.unspent} faults never struck. Run it with more answers."

    def report(self):
        sound = [each for each in self.answers if each.reply and not each.is_poisoned]
        waits = [each.reply.at - each.sent_at for each in sound]
        sent = sum(len(each.heard) for each in self.scripts)
        print(
            f"{len(self.answers):,} answers from {len(self.scripts)} students, and "
            f"{self.saboteur.struck.total()} faults of {len(self.saboteur.struck)} kinds.\n"
            f"Failures that an instructor saw and retried: {self.retried}.\n"
            f"Answers graded again after a fault: "
            f"{Submission.objects.filter(tries__gt=1).count()}.\n"
            f"Replies read twice: {sent - 2 * len(self.answers) - self.retried} of {sent:,}.\n"
            f"Totals in the LMS: {len(self.gradebook.totals)}."
        )
        if waits:
            print(f"Wait for a mark: median {median(waits):.1f} s, longest {max(waits):.0f} s.")


def _is_outcome(reply):
    return reply.mark is not None or "could not mark" in reply.text


def _is_late_mark(heard, reply):
    """Not the last one over again, which a crash may have repeated."""
    return reply.mark is not None and (reply.text, reply.buttons) not in [
        (each.text, each.buttons) for each in heard
    ]


def _stored():
    grades = defaultdict(tuple)
    for submission, marks in Grade.objects.values_list("submission", "marks"):
        grades[submission] += (marks,)
    marks_sent = OutboxEvent.objects.filter(kind=OutboxEvent.Kind.GRADED)
    announced = Counter(marks_sent.values_list("payload__submission", flat=True))
    return [
        audit.Stored(
            (row.identity_id, row.message_id),
            row.text,
            row.marks,
            grades[row.id],
            announced[row.id],
        )
        for row in Submission.objects.all()
    ]
