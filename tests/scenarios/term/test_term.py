"""A term of acts in any order loses no work, moves no closed total and shows no hidden answer.

It is seeded. For a long run on fresh seeds, give a number of terms: `TERMS=200 pytest -n 0 ...`.
"""

import os
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import time_machine
from django.core.management import call_command
from django.utils import timezone
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import rule, run_state_machine_as_test

from classroom.accounts import people
from classroom.enrolment import courses, joining
from classroom.errors import Refusal
from classroom.library import fields, questions
from classroom.models import Identity, Person, Reveal, Submission
from classroom.privacy import erasure
from classroom.studying import appeals
from portal.auth import credentials
from tests.scenarios.term.checks import accounts_of, subject_of
from tests.scenarios.term.model import Answer, Pupil
from tests.scenarios.term.teaching import DAY, NUMBER, Teaching, pick
from tests.support.chat import BROWSER, Member, open_school

TERMS = int(os.environ.get("TERMS", "0"))
# Hypothesis leaves some rules out of each term. With this seed, four terms use them all.
SEED = 15


class Term(Teaching):
    """It begins some way in, so that most of the ways to lose something are one act away."""

    def __init__(self, school, clock):
        call_command("flush", interactive=False, verbosity=0)
        super().__init__(school)
        self.clock = clock
        for enrolled in (2, 1, 3, 1):
            self.join(enrolled)
        self.import_a_sheet(1, "physics.csv", 2, is_renamed=False)
        self.import_a_sheet(0, "biology.csv", 2, is_renamed=False)
        # A closed quiz. One question has no answers, and at the other the later ones are better.
        self.set_a_quiz(0, 0, 1, 0, Reveal.AT_CLOSE)
        self.check()
        for student, knows in [(0, False), (0, False), (1, False), (1, True), (2, True)]:
            self.answer(student, 0, 0, knows)
        self.close_a_quiz_and_share_its_summary(0, 0)
        # An open one, which shares a question with it.
        self.set_a_quiz(1, 0, 2, 0, Reveal.AT_CLOSE)
        self.check()
        self.answer(1, 0, 0, knows=True)
        self.edit_a_question(1, 2, 4, is_reworded=True)
        for student in range(2):
            self.reset_a_code(0, student)

    def teardown(self):
        for pupil in self.model.pupils[:1]:
            self.look_everywhere(pupil)

    @rule(enrolled=st.integers(1, 3))
    def join(self, enrolled):
        """Someone joins Science, Art or both in a browser, and writes a question of their own."""
        name = f"Pupil {next(self.serial)}"
        chat = Member(self.school, people.identify(BROWSER, name, name))
        studied = [[self.science], [self.art], [self.science, self.art]][enrolled - 1]
        for course in studied:
            joining.enrol(chat.person, course)
        credentials.new_code(chat.person)
        own, text = courses.create_private_set(chat.person, name).course, f"Who is {name}?"
        questions.write(chat.person, own.id, fields.new(question=text, answers=["Me"]))
        self.model.pupils.append(pupil := Pupil(name, {each.id for each in studied}, [chat]))
        self.model.own_questions[pupil] = [text]

    @rule(student=NUMBER, number=NUMBER, question=NUMBER, knows=st.booleans())
    def answer(self, student, number, question, knows):
        with suppress(Refusal):
            pupil = pick(self.model.pupils, student)
            posted = [q for q in self.model.quizzes if q.is_posted and q.course in pupil.courses]
            quiz = pick(posted, number)
            chat = self._chat_in(pupil, quiz.course)
            self.press(chat, "open_quiz", quiz.id)
            exercise = pick(
                chat.person.exercises.filter(item__quiz=quiz.id).order_by("id"), question
            )
            self.press(chat, "ask_again", exercise.id)
            self._answer(pupil, chat, exercise, quiz, knows)
            if quiz.is_open_to(pupil, timezone.now()):
                self.may_move.add((quiz, pupil))

    @rule(student=NUMBER, number=NUMBER, knows=st.booleans())
    def practise(self, student, number, knows):
        with suppress(Refusal):
            pupil = pick(self.model.pupils, student)
            chat = self._chat_in(pupil, course_id := pick(sorted(pupil.courses), number))
            self.press(chat, "practise_course", course_id)
            exercise = pick(chat.person.exercises.filter(item=None).order_by("asked_at"), 0)
            self.press(chat, "ask_again", exercise.id)
            self._answer(pupil, chat, exercise, None, knows)

    def _chat_in(self, pupil, course_id):
        self.clock.shift(timedelta(minutes=1))
        accounts = accounts_of(pupil).items()
        return next(chat for each, chat in accounts if each.memberships.filter(course=course_id))

    def _answer(self, pupil, chat, exercise, quiz, knows):
        subject = subject_of(exercise.version)
        text = f"{subject.known if knows else 'porridge'}, in go {next(self.serial)}"
        self.type(chat, text)
        if taken := exercise.submissions.filter(text=text).first():
            self.model.answers.append(Answer(taken.id, pupil, text, subject, quiz))

    @rule(number=NUMBER)
    def appeal(self, number):
        with suppress(Refusal):
            answer = pick(self.model.answers, number)
            person = Submission.objects.get(id=answer.id).exercise.person
            appeals.appeal(person, answer.id)
            appeals.explain_appeal(person, answer.id, note := f"Note {next(self.serial)}.")
            answer.note = note

    @rule(student=NUMBER)
    def look(self, student):
        self.clock.shift(timedelta(minutes=1))
        with suppress(Refusal):
            self.look_everywhere(pick(self.model.pupils, student))

    @rule()
    def a_day_passes(self):
        self.clock.shift(DAY)

    @rule(one=NUMBER, other=NUMBER)
    def merge(self, one, other):
        """Two pupils turn out to be one, or one pupil's accounts are joined after a reset."""
        with suppress(Refusal):
            kept, joined = pick(self.model.pupils, one), pick(self.model.pupils, other)
            first, *rest = accounts_of(kept) | accounts_of(joined)
            for account in rest:
                credentials.link(first, account)
            if joined is not kept:
                self.model.merge(kept, joined)
                self.may_move |= {(quiz, kept) for quiz in self.model.quizzes}
                self._gains_no_attempt(kept)

    def _gains_no_attempt(self, pupil):
        posted = [q for q in self.model.quizzes if q.is_posted and q.course in pupil.courses]
        marks, totals = dict(Submission.objects.values_list("id", "marks")), self.totals(posted)
        for quiz in posted:
            counting = [self.model.attempts_that_count(pupil, quiz, s) for s in quiz.subjects]
            most = sum(max((marks[id] or 0 for id in ids), default=0) for ids in counting)
            assert (totals[quiz, pupil][0] or 0) <= round(most, 2)

    @rule(who=NUMBER, student=NUMBER)
    def reset_a_code(self, who, student):
        with self.teaching(who) as (teacher, course):
            pupil = pick([p for p in self.model.pupils if course.id in p.courses], student)
            place = course.memberships.get(person__in=accounts_of(pupil))
            account, _new = credentials.by_code(credentials.reset_code(teacher, place.id))
            if account not in accounts_of(pupil):
                pupil.chats.append(Member(self.school, account.identities.get()))

    @rule(student=NUMBER, account=NUMBER)
    def erase(self, student, account):
        """They ask from any of their accounts, and the operator approves if that is needed."""
        with suppress(Refusal):
            pupil = pick(self.model.pupils[1:], student)
            erasure.ask(pick(accounts_of(pupil), account))
            self._erase_what_is_due()
            for request in erasure.waiting():
                erasure.decide(request.id, approved=True)
                self._erase_what_is_due()
            assert not Identity.objects.filter(id__in=[each.identity.id for each in pupil.chats])
            assert not Person.objects.filter(name=pupil.name)
            self.model.erase(pupil)

    def _erase_what_is_due(self):
        self.clock.shift(timedelta(minutes=2))
        erasure.carry_out_due()


def test_a_term(transactional_db):
    quick = settings(
        max_examples=TERMS or 4,
        stateful_step_count=50,
        database=None,
        deadline=None,
        # A step takes too long to shrink a term in a test run.
        phases=[Phase.generate],
        suppress_health_check=[HealthCheck.too_slow],
    )
    monday = datetime(2027, 1, 4, 9, tzinfo=UTC)
    with open_school() as school, time_machine.travel(monday) as clock:

        def begin():
            return Term(school, clock)

        run_state_machine_as_test(begin if TERMS else seed(SEED)(begin), settings=quick)
