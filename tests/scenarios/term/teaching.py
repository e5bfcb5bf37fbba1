"""What two teachers do in a term. Each act tells the model, unless it was refused."""

from contextlib import contextmanager, suppress
from datetime import timedelta
from itertools import count

from django.utils import timezone
from hypothesis import strategies as st
from hypothesis.stateful import rule

from classroom.assigning import arranging, copying, plans, posting, quizzes, revising
from classroom.enrolment import roster
from classroom.errors import Refusal
from classroom.library import fields, importing, questions, retiring, versions
from classroom.library.importing import undoing
from classroom.models import Import, Quiz, Reveal, Role, Submission
from classroom.reports import summaries
from grading.files import Upload, load_bank
from tests.scenarios.term.checks import Checked, accounts_of, bank_of, subject_of
from tests.scenarios.term.model import SHEETS, SetQuiz
from tests.support import marking

DAY = timedelta(days=1)
# Whatever is acted on is picked by number from what there is, so every rule can always run.
NUMBER = st.integers(0, 11)
WORTH = st.sampled_from([2, 4, 6])
REVEAL = st.sampled_from([Reveal.AT_CLOSE] * 4 + [Reveal.WHEN_FINISHED, Reveal.NEVER])


def pick(things, number):
    """The latest first."""
    if not (things := list(things)):
        raise Refusal("There is nothing to pick.")
    return things[-1 - number % len(things)]


class Teaching(Checked):
    """Ms Ahmed teaches Science and Mr Brown Art. He helps with Science until she removes him."""

    def __init__(self, school):
        super().__init__(school)
        self.ahmed, self.brown = school.instructor("Science"), school.instructor("Art")
        self.science, self.art = self.ahmed.course, self.brown.course
        self.helper = self.science.memberships.create(
            person=self.brown.person, role=Role.INSTRUCTOR
        )
        self.ahmed.say_in(school.group("10B"), "/link", admin=True)
        self.model.banks = {self.science.id: set(), self.art.id: set()}
        self.serial, self._imported = count(1), {}

    @contextmanager
    def teaching(self, who):
        """A teacher and a course of theirs. Once they have parted, the other's course stands."""
        posts = [(self.ahmed, self.science), (self.brown, self.art), (self.brown, self.science)]
        is_shared = self.helper.role == Role.INSTRUCTOR
        teacher, course = posts[who % (3 if is_shared else 2)]
        other = self.art if course == self.science else self.science
        before = self._contents(other)
        with suppress(Refusal):
            yield teacher.person, course
        assert is_shared or self._contents(other) == before

    def _contents(self, course):
        bank = [(each.data, each.question.retired_at) for each in bank_of(course.id)]
        asked = course.quizzes.order_by("items").values_list(
            "items__version__data", "items__is_void"
        )
        return bank, list(asked)

    def quiz_in(self, course, number):
        quiz = pick([each for each in self.model.quizzes if each.course == course.id], number)
        return quiz, Quiz.objects.get(id=quiz.id)

    def quizzes_asking(self, teacher, subject):
        taught = {each.course_id for each in teacher.memberships.all() if each.teaches}
        return [q for q in self.model.quizzes if q.course in taught and subject in q.subjects]

    @rule(who=NUMBER, name=st.sampled_from(list(SHEETS)), worth=WORTH, is_renamed=st.booleans())
    def import_a_sheet(self, who, name, worth, is_renamed):
        rows = (
            f"{n},{each.question},points: {each.known}; {each.secret},{worth}"
            for n, each in enumerate(SHEETS[name], 1)
        )
        text = "\n".join(["id,question,answer,marks", *rows])
        bank = load_bank(Upload("questions.csv" if is_renamed else name, text.encode()))
        with self.teaching(who) as (teacher, course):
            earlier = set(Import.objects.all())
            importing.import_questions(course, bank, author=teacher)
            for record in set(Import.objects.all()) - earlier:
                self._imported[record.id] = set(SHEETS[name])
            self.model.banks[course.id] |= set(SHEETS[name])

    @rule(who=NUMBER, number=NUMBER)
    def undo_an_import(self, who, number):
        with self.teaching(who) as (teacher, course):
            record = pick(course.imports.order_by("id"), number)
            undoing.undo(teacher, record)
            self.model.banks[course.id] -= self._imported[record.id]

    @rule(who=NUMBER, number=NUMBER, worth=WORTH, is_reworded=st.booleans())
    def edit_a_question(self, who, number, worth, is_reworded):
        with self.teaching(who) as (teacher, course):
            seen, hint = pick(bank_of(course.id), number), f"Hint {next(self.serial)}."
            wording = subject_of(seen).question + " Say why." * is_reworded
            content = fields.changed(seen.content, question=wording, marks=str(worth), hint=hint)
            versions.edit(teacher, seen.question_id, seen.id, content, course=course)
            self.model.hints.add(hint)

    @rule(who=NUMBER, number=NUMBER, is_withdrawn=st.booleans())
    def retire_or_restore(self, who, number, is_withdrawn):
        with self.teaching(who) as (teacher, course):
            seen = pick(bank_of(course.id), number)
            shown, is_retiring = {seen.question_id: seen.id}, seen.question.retired_at is None
            try:
                retiring.set_retired(teacher, shown, retired=is_retiring, course=course)
            except retiring.InUse as asked:
                chosen = [use.quiz.id for use in asked.uses if is_withdrawn]
                retiring.set_retired(
                    teacher, shown, retired=True, withdraw_from=chosen, course=course
                )
                for quiz in (each for each in self.model.quizzes if each.id in chosen):
                    quiz.withdrawn.add(subject_of(seen))
                    self.may_move.add(quiz)

    @rule(who=NUMBER, first=NUMBER, second=NUMBER, days=st.integers(0, 1), reveal=REVEAL)
    def set_a_quiz(self, who, first, second, days, reveal):
        with self.teaching(who) as (teacher, course):
            usable = questions.bank(teacher, course.id)
            asked = {subject_of(each): each for each in (pick(usable, first), pick(usable, second))}
            plan = posting.Plan(questions=[v.question_id for v in asked.values()], reveal=reveal)
            self._post(teacher, course, plan, set(asked), days)

    @rule(who=NUMBER, number=NUMBER, days=st.integers(0, 1))
    def copy_a_quiz(self, who, number, days):
        with self.teaching(who) as (teacher, course):
            earlier = pick(copying.earlier_quizzes(teacher), number)
            plan = copying.plan_again(teacher, earlier.id)
            self._post(
                teacher, course, plan, set(map(subject_of, posting.asked(teacher, plan))), days
            )

    def _post(self, teacher, course, plan, subjects, days):
        opens_at = timezone.now() + days * DAY
        dated = plan.but(opens_at=opens_at, closes_at=opens_at + 2 * DAY)
        [quiz] = posting.post(teacher, dated.to([course.id]))
        made = SetQuiz(quiz.id, course.id, subjects, plan.reveal, opens_at, dated.closes_at)
        self.model.quizzes.append(made)
        self.model.banks[course.id] |= subjects

    @rule(who=NUMBER, number=NUMBER, question=NUMBER)
    def edit_a_scheduled_quiz(self, who, number, question):
        with self.teaching(who) as (teacher, course):
            ahead = course.quizzes.filter(posted_at=None, is_draft=False).order_by("id")
            row, asked = pick(ahead, number), pick(questions.bank(teacher, course.id), question)
            plan = plans.of(row).but(questions=[asked.question_id])
            revising.revise(teacher, row.id, row.revision, plan)
            [quiz] = (each for each in self.model.quizzes if each.id == row.id)
            quiz.subjects, quiz.withdrawn = {subject_of(asked)}, set()

    @rule(who=NUMBER, number=NUMBER)
    def close_a_quiz_and_share_its_summary(self, who, number):
        with self.teaching(who) as (teacher, course):
            quiz, row = self.quiz_in(course, number)
            arranging.close(teacher, row.id, row.revision)
            quiz.closes_at = min(quiz.closes_at, timezone.now())
            summaries.share(teacher, row.id)

    @rule(who=NUMBER, number=NUMBER, student=st.none() | NUMBER)
    def extend(self, who, number, student):
        with self.teaching(who) as (teacher, course):
            (quiz, row), until = self.quiz_in(course, number), timezone.now() + 3 * DAY
            if student is None:
                arranging.extend(teacher, row.id, row.revision, until)
                quiz.closes_at = until
                self.may_move.add(quiz)
            else:
                pupil = pick([p for p in self.model.pupils if course.id in p.courses], student)
                place = course.memberships.get(person__in=accounts_of(pupil))
                seen = quizzes.terms(row, place.person_id).own_revision
                arranging.extend(teacher, row.id, seen, until, place.id)
                quiz.extensions[pupil] = until

    @rule(who=NUMBER, number=NUMBER, question=NUMBER)
    def withdraw_or_put_back(self, who, number, question):
        with self.teaching(who) as (teacher, course):
            quiz, row = self.quiz_in(course, number)
            item = pick(row.items.order_by("id"), question)
            arranging.void(teacher, item.id, row.revision, voided=not item.is_void)
            quiz.withdrawn ^= {subject_of(item.version)}
            self.may_move.add(quiz)

    @rule(who=NUMBER, number=NUMBER, share=st.sampled_from([0, 0.5, 1]))
    def mark(self, who, number, share):
        with self.teaching(who) as (teacher, course):
            given = Submission.objects.filter(exercise__course=course).order_by("id")
            row, comment = pick(given, number), f"Comment {next(self.serial)}."
            marking.give(teacher, [row.id], marks := share * row.exercise.worth, comment)
            [answer] = (each for each in self.model.answers if each.id == row.id)
            answer.marks.append((marks, comment))
            self.may_move.add(answer.quiz)

    @rule(who=NUMBER, number=NUMBER, question=NUMBER, is_everywhere=st.booleans())
    def regrade(self, who, number, question, is_everywhere):
        with self.teaching(who) as (teacher, course):
            quiz, row = self.quiz_in(course, number)
            version = pick(row.items.order_by("id"), question).version
            marking.regrade(teacher, version.question_id, None if is_everywhere else quiz.id)
            everywhere = self.quizzes_asking(teacher, subject_of(version))
            self.may_move.update(everywhere if is_everywhere else [quiz])

    @rule()
    def remove_the_colleague_or_have_him_back(self):
        role = Role.REMOVED if self.helper.role == Role.INSTRUCTOR else Role.INSTRUCTOR
        self.helper = roster.set_role(self.ahmed.person, self.helper.id, role, self.helper.role)
