"""The three things that hold after every act, each checked against the model.

A closed quiz's totals move by its teacher's mark, regrade, withdrawal or reopening. A merge may
move only that student's own, and an erasure takes only that student's row away.
"""

from django.urls import reverse
from django.utils import timezone
from hypothesis.stateful import RuleBasedStateMachine, invariant

from bot.runtime.incoming import Act
from bot.runtime.registry import ACTIONS
from classroom.models import Identity, Person, Question, QuestionVersion, Quiz, Submission
from classroom.privacy import copies
from classroom.reports import gradebook
from tests.scenarios.term.model import Model, subjects_in
from tests.support import tabs
from tests.support.chat import buttons

WAYS_TO_LOOK = ("give_hint", "ask_again", "show_model_answer")


def accounts_of(pupil):
    """Each of their accounts, with a chat that speaks for it."""
    found = Identity.objects.select_related("person").in_bulk(c.identity.id for c in pupil.chats)
    for chat in pupil.chats:
        chat.identity = found[chat.identity.id]
    return {chat.identity.person: chat for chat in pupil.chats}


def subject_of(version):
    [subject] = subjects_in(str(version.data))
    return subject


def bank_of(course_id):
    listed = Question.objects.filter(course_questions__course=course_id)
    return [each.latest for each in listed.order_by("course_questions__id")]


class Checked(RuleBasedStateMachine):
    def __init__(self, school):
        super().__init__()
        self.school, self.model = school, Model()
        self._totals, self._messages_read = {}, len(school.sent)
        # What the last act may move: a quiz, or a quiz and a pupil.
        self.may_move = set()

    @invariant()
    def check(self):
        self.school.settle(None)
        self.model.open_due(timezone.now())
        self.no_work_disappears()
        self.closed_totals_stand()
        self.nothing_hidden_was_sent()

    def no_work_disappears(self):
        model = self.model
        accounts = {pupil: {each.id for each in accounts_of(pupil)} for pupil in model.pupils}
        found = Submission.objects.select_related("exercise__item", "exercise__version")
        stored = found.prefetch_related("instructor_marks", "reviews").in_bulk()
        assert stored.keys() == {each.id for each in model.answers}
        for answer in model.answers:
            row = stored[answer.id]
            assert (row.text, subject_of(row.exercise.version)) == (answer.text, answer.subject)
            assert row.exercise.person_id in accounts[answer.pupil]
            assert row.exercise.quiz_id == (answer.quiz and answer.quiz.id)
            given = sorted(row.instructor_marks.all(), key=lambda each: each.id)
            assert [(each.marks, each.comment) for each in given] == answer.marks
            assert answer.note in " ".join(each.note for each in row.reviews.all())

        quizzes = Quiz.objects.prefetch_related("items__version").in_bulk()
        for quiz in model.quizzes:
            assert {
                subject_of(each.version) for each in quizzes[quiz.id].items.all()
            } == quiz.subjects
        for course_id, subjects in model.banks.items():
            assert subjects <= set(map(subject_of, bank_of(course_id)))
        listed = QuestionVersion.objects.exclude(question__course_questions=None)
        assert model.hints <= set(listed.values_list("data__hint", flat=True))
        for pupil, texts in model.own_questions.items():
            theirs = listed.filter(
                question__course_questions__course__is_private=True,
                question__course_questions__course__memberships__person__in=accounts[pupil],
            )
            assert sorted(theirs.values_list("data__question", flat=True)) == sorted(texts)

    def totals(self, quizzes):
        """What the gradebook shows, by quiz and pupil."""
        columns = gradebook.columns(Quiz.objects.filter(id__in=[each.id for each in quizzes]))
        people = Person.objects.filter(memberships__role="student")
        courses = set(people.values_list("id", "memberships__course"))
        cells = gradebook.cells(columns, list({person for person, _course in courses}))
        by_id = {quiz.id: quiz for quiz in quizzes}
        return {
            (by_id[cell.column.quiz.id], pupil): (cell.marks, cell.out_of, cell.is_excused)
            for pupil in self.model.pupils
            for account in accounts_of(pupil)
            for cell in cells.get(account.id, [])
            if (account.id, cell.column.quiz.course_id) in courses
        }

    def closed_totals_stand(self):
        now = timezone.now()
        closed = [each for each in self.model.quizzes if each.is_posted and each.closes_at <= now]
        totals = self.totals(closed)
        for (quiz, pupil), before in self._totals.items():
            if pupil in self.model.pupils and not {quiz, (quiz, pupil)} & self.may_move:
                assert totals.get((quiz, pupil)) == before, f"{pupil.name}'s total moved"
        self._totals, self.may_move = totals, set()

    def nothing_hidden_was_sent(self):
        pupils = {chat.chat: pupil for pupil in self.model.pupils for chat in pupil.chats}
        for chat, message in self.school.sent[self._messages_read :]:
            if chat in pupils or chat.startswith("-"):
                self.was_shown(pupils.get(chat), " ".join([message.text, *buttons(message)]))
        self._messages_read = len(self.school.sent)

    def was_shown(self, pupil, text):
        shown = subjects_in(text)
        assert not shown & self.model.hidden_from(pupil, timezone.now()), text
        if pupil:
            pupil.shown |= shown

    def look_everywhere(self, pupil):
        """Press every button that could show a key, however old, and open every page and file."""
        for account, chat in accounts_of(pupil).items():
            places = account.memberships.filter(course__is_private=False)
            cookies = tabs.signed_in(account)
            for quiz in Quiz.objects.filter(course__in=places.values("course")):
                page = cookies.get(reverse("my_quiz", args=[quiz.id]))
                self.was_shown(pupil, page.content.decode())
            for place in places:
                self.press(chat, "practise_course", place.course_id)
            for exercise in account.exercises.order_by("id"):
                for way in WAYS_TO_LOOK:
                    self.press(chat, way, exercise.id)
            self.press(chat, "show_progress")
            self.was_shown(pupil, cookies.get(reverse("work")).content.decode())
            self.school.settle(None)
            self.nothing_hidden_was_sent()
            in_copy = subjects_in(copies.of(account.id).decode()) - pupil.shown
            assert not in_copy & self.model.hidden_from(pupil, timezone.now())

    def press(self, chat, action, *ids):
        assert action in ACTIONS
        self.type(chat, ":".join([action, *map(str, ids)]), Act.PRESSED)

    def type(self, chat, text, act=Act.SAID):
        chat.send(text, act, at=timezone.now())
        self.school.dispatch()
