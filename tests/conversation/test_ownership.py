"""Whose a question is, and the copy that is made once two teachers have parted."""

from dataclasses import dataclass

import pytest

from classroom import sample
from classroom.enrolment import invitations
from classroom.library import questions, retiring, versions
from classroom.marks import learning
from classroom.models import Course, PracticeCard, Question, QuizItem, Role, Submission
from classroom.privacy import erasure
from grading.key.editing import revised
from tests.conversation.conftest import QUESTION, RIGHT, WRONG
from tests.support.chat import Member
from tests.support.marking import give


@dataclass
class Shared:
    """The author's question, which a colleague also uses in a course of their own."""

    author: Member
    colleague: Member
    question: Question

    def leaves(self, member):
        self.author.course.memberships.filter(person=member.person).update(role=Role.REMOVED)


@pytest.fixture
def shared(school, teacher, card):
    question, colleague = Question.objects.get(), school.instructor("Geography")
    teacher.course.memberships.create(person=colleague.person, role=Role.INSTRUCTOR)
    use(colleague, colleague.course, question)
    colleague.course.memberships.update(chosen_at="2999-01-01T00:00Z")
    return Shared(teacher, colleague, question)


def use(member, course, question):
    questions.set_practice(member.person, course.id, [question.id], allowed=True)


def reword(member, question, text="Why does rain dry up?", **options):
    seen = question.latest
    content = revised(seen.content, question=text)
    return versions.edit(member.person, question.id, seen.id, content, **options)


def asked_in(course: Course):
    return [each.question.latest.content.question for each in course.course_questions.all()]


def test_colleagues_who_share_a_course_edit_one_question(shared):
    assert reword(shared.colleague, shared.question).question == shared.question
    assert Question.objects.count() == 1


def test_a_removed_colleague_edits_a_copy_that_takes_their_course_s_work(school, shared):
    colleague, original = shared.colleague, shared.question
    student = school.student()
    student.say(f"/start {colleague.course.join_code}")
    card = colleague.tap(colleague.say("/questions"), QUESTION)
    colleague.post(card)
    student.tap(student.say("/due"), "1. ")
    student.say(WRONG)
    answer = Submission.objects.get()
    give(colleague.person, [answer.id], 1)
    shared.leaves(colleague)

    colleague.tap(card, "Edit", "Marks")
    saved = colleague.say("2")
    assert "your own copy" in saved.text
    copy = Question.objects.get(copied_from=original)
    assert (original.versions.count(), copy.versions.count()) == (1, 2)
    assert list(questions.of(colleague.person)) == [copy]
    assert list(questions.of(shared.author.person)) == [original]
    assert PracticeCard.objects.get().question == copy
    assert [each.text for each in learning.marked_answers(copy.latest)] == [WRONG]
    answer.refresh_from_db()
    assert (answer.marks, answer.exercise.worth) == (1, 1)

    colleague.tap(saved, "Regrade")
    answer.refresh_from_db()
    assert (answer.marks, QuizItem.objects.get().version) == (2, copy.latest)
    colleague.tap(card, "Edit", "Hint")
    colleague.say("Look up.")
    assert (Question.objects.count(), copy.latest.content.hint) == (2, "Look up.")


def test_the_same_edit_sent_twice_makes_one_copy(shared):
    shared.leaves(shared.colleague)
    assert reword(shared.colleague, shared.question) == reword(shared.colleague, shared.question)


@pytest.mark.parametrize("retirer", ["author", "colleague"])
def test_once_they_have_parted_neither_retires_it_for_the_other(shared, retirer):
    shared.leaves(shared.colleague)
    seen = {shared.question.id: shared.question.latest.id}
    retiring.set_retired(getattr(shared, retirer).person, seen, retired=True)
    for name in ("author", "colleague"):
        theirs = questions.of(getattr(shared, name).person).get()
        assert (theirs.retired_at is not None) == (name == retirer)


def test_the_owner_s_edit_leaves_a_course_that_is_no_longer_shared_as_it_was(shared):
    shared.leaves(shared.colleague)
    seen = shared.question.latest
    assert reword(shared.author, shared.question).question == shared.question
    assert asked_in(shared.colleague.course) == [QUESTION]
    # The colleague's editor was open all the while.
    content = revised(seen.content, hint="Look up.")
    saved = versions.edit(shared.colleague.person, seen.question_id, seen.id, content)
    assert saved.question == questions.of(shared.colleague.person).get()


def test_an_author_who_has_left_no_longer_changes_the_course(school, shared):
    author, new = shared.author, school.instructor("History").course
    new.memberships.create(person=author.person, role=Role.INSTRUCTOR)
    shared.leaves(author)
    copy = reword(author, shared.question).question
    assert (asked_in(author.course), asked_in(new)) == ([QUESTION], ["Why does rain dry up?"])
    assert list(questions.of(author.person)) == [copy]
    assert reword(shared.colleague, shared.question, "Where?").question == shared.question


def test_whoever_takes_a_course_over_owns_its_questions(school, shared):
    heir = school.student("Heir")
    code = invitations.invite_instructor(shared.author.course, takes_over=True)
    heir.say(f"/start {code}")
    assert reword(heir, shared.question).question == shared.question
    assert asked_in(shared.colleague.course) == [QUESTION]


@pytest.mark.parametrize("was_erased", [True, False])
def test_a_question_with_no_author_belongs_to_its_first_course(school, shared, was_erased):
    heir = school.student("Heir")
    shared.author.course.memberships.create(person=heir.person, role=Role.INSTRUCTOR)
    if was_erased:
        erasure.erase(shared.author.person)
    else:
        Question.objects.update(author=None)
    assert reword(shared.colleague, shared.question, "Where?").question == shared.question
    shared.leaves(shared.colleague)
    assert reword(shared.colleague, shared.question).question != shared.question
    assert reword(heir, shared.question, "When?").question == shared.question


def test_a_sample_question_is_changed_only_from_the_sample_course(teacher):
    course = sample.install()
    course.memberships.create(person=teacher.person, role=Role.INSTRUCTOR)
    question, before = Question.objects.earliest("id"), asked_in(course)
    reword(teacher, question, RIGHT, course=teacher.course)
    assert (asked_in(course), asked_in(teacher.course)) == (before, [RIGHT])
    assert reword(teacher, question, course=course).question == question
