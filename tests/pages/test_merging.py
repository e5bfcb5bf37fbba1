"""One person stays one through joining twice, a merge and a reset code."""

from datetime import timedelta
from uuid import uuid4

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone
from typer.testing import CliRunner

from classroom import sample
from classroom.accounts import merging
from classroom.assigning import quizzes
from classroom.enrolment import courses, roster
from classroom.errors import Refusal
from classroom.models import Accommodation, Course, Exercise, Person, Role, Submission
from classroom.privacy import erasure
from classroom.reports import exports, gradebook
from classroom.studying import attempts
from ownwords.cli import app
from tests.pages.test_signing_in import chat_of, link_for, reset

RIGHT = "glucose and oxygen"


def say(visitor, *texts):
    for text in texts:
        visitor.post("/chat/send", {"id": uuid4(), "act": "said", "text": text})
        visitor.school.settle(None)


def total(taught, person):
    return gradebook.cells([gradebook.column_of(taught.quiz)], [person.id])[person.id][0]


@pytest.fixture
def twice(taught, browser):
    """One student's two accounts, neither of which has answered."""
    return [browser().join(taught.course, name) for name in ("Ann", "Annie")]


@pytest.mark.parametrize("kept", [0, 1])
def test_an_attempt_past_the_limit_is_kept_and_does_not_count(taught, twice, kept):
    for account, text in [(0, "soil"), (0, "mud"), (1, RIGHT)]:
        last = taught.answer(twice[account].person, text)
    assert "open 0/2" in twice[kept].submit("/account", code=twice[1 - kept].code).words

    person = twice[kept].person
    last.refresh_from_db()
    assert (last.marks, last.set_aside, total(taught, person).marks) == (2, "over_limit", 0)
    heading, *rows = exports.answer_rows(taught.course)
    assert [row[heading.index("counts")] for row in rows if row[0] == last.id] == ["no"]

    Accommodation.objects.create(quiz=taught.quiz, person=person, extra_attempts=1)
    taught.answer(person, "oxygen")
    assert total(taught, person).marks == 1


def test_attempts_within_the_limit_add_up_and_the_best_counts(taught, twice):
    taught.answer(twice[0].person, "soil")
    taught.answer(twice[1].person, "oxygen")
    assert "open 1/2" in twice[0].submit("/account", code=twice[1].code).words
    assert attempts.left(twice[0].person.exercises.get()) == 0


@pytest.mark.parametrize("kept", [0, 1])
def test_an_answer_sent_after_the_other_account_saw_the_model_answer_does_not_count(
    taught, twice, kept
):
    seen = quizzes.enter(twice[0].person, taught.quiz.id)[1][0]
    Exercise.objects.filter(id=seen.id).update(revealed_at=timezone.now())
    taught.answer(twice[1].person, RIGHT)
    twice[kept].submit("/account", code=twice[1 - kept].code)
    assert total(taught, twice[kept].person).marks is None
    assert twice[kept].person.exercises.get().submissions.get().set_aside == "after_reveal"


def test_a_merge_keeps_the_better_extension_and_not_the_sum(taught, twice):
    first, second = (each.person for each in twice)
    late = taught.quiz.closes_at + timedelta(days=1)
    Accommodation.objects.create(quiz=taught.quiz, person=first, extra_attempts=1)
    Accommodation.objects.create(quiz=taught.quiz, person=second, extra_attempts=2, closes_at=late)
    merging.merge(first, second)
    terms = quizzes.terms(taught.quiz, first.id)
    assert (terms.extra_attempts, terms.closes_at) == (2, late)


@pytest.mark.parametrize("has_answered", [False, True])
def test_excusing_a_duplicate_does_not_wipe_out_the_other_s_marks(taught, twice, has_answered):
    first, second = (each.person for each in twice)
    Accommodation.objects.create(quiz=taught.quiz, person=second, is_excused=True)
    if has_answered:
        taught.answer(first, "soil")
    merging.merge(first, second)
    assert total(taught, first).is_excused != has_answered


def test_sets_past_the_limit_are_put_away_and_not_lost(twice, monkeypatch):
    monkeypatch.setattr(courses, "MAX_PRIVATE_SETS", 1)
    old, new = (courses.create_private_set(each.person, "Mine").course for each in twice)
    merging.merge(person := twice[0].person, twice[1].person)
    assert list(courses.private_sets(person)) == [new]
    with pytest.raises(Refusal, match="Put one away"):
        courses.set_archived(person, old.id, archived=False)
    courses.set_archived(person, new.id, archived=True)
    courses.set_archived(person, old.id, archived=False)


def test_a_merge_keeps_both_chats(twice):
    say(twice[0], "/start first-words")
    say(twice[1], "/start second-words")
    twice[0].submit("/account", code=twice[1].code)
    say(twice[0], "/start third-words")
    assert all(f"{each}-words" in chat_of(twice[0]) for each in ("first", "second", "third"))
    assert chat_of(twice[0]).count("know that code") == 3


def test_opening_the_link_again_makes_nobody_new(taught):
    people = Person.objects.count()
    taught.students[0].submit(reverse("join", args=[taught.course.join_code]), name="Other")
    assert Person.objects.count() == people


@pytest.mark.urls("portal.chat.sample_urls")
@pytest.mark.parametrize("way_in", ["joining", "personal code"])
def test_a_guest_s_set_comes_with_them(taught, browser, way_in):
    sample.install()
    (guest := browser()).get("/")
    say(guest, "/mysets", "Birds", "Which bird is largest?", "The ostrich")
    if way_in == "joining":
        guest.join(taught.course, "Ann")
    else:
        guest.submit("/sign-in", code=taught.students[0].code)
    assert [each.name for each in courses.private_sets(guest.person)] == ["Birds"]
    assert "ostrich" in chat_of(guest)


@pytest.fixture
def lost(taught, browser):
    """A student with a set of their own, and the browser in which their reset code was used."""
    student = browser().join(taught.course, "Wilhelmina")
    say(student, "/mysets", "Birds", "Which bird is largest?", "The ostrich")
    student.reset_code = reset(taught.teacher, taught.place_of(student))
    return student


def has_everything(visitor):
    names = [each.course.name for each in courses.memberships(visitor.person)]
    return sorted(names) == ["Birds", "Botany"] and "ostrich" in chat_of(visitor)


@pytest.mark.parametrize("page", ["/account", "/sign-in"])
def test_the_old_browser_and_the_reset_code_bring_everything_back(lost, page):
    assert "has reset your code" in lost.read("/work").words
    assert "has reset your code" not in lost.submit(page, code=lost.reset_code).words
    assert has_everything(lost)


@pytest.mark.parametrize("proof", ["earlier code", "operator"])
def test_the_owner_gets_their_sets_back_and_the_instructor_never_does(
    lost, browser, proof, monkeypatch
):
    nosy, owner = browser(), browser()
    passed_on = nosy.submit("/sign-in", code=lost.reset_code).select_one(".code").text
    say(nosy, "/mysets")
    assert not any(word in chat_of(nosy) + nosy.read("/work").words for word in ("Birds", "ostr"))

    assert "Bring them back" in owner.submit("/sign-in", code=passed_on).words
    code, number = lost.code, str(lost.person.id)
    if proof == "operator":
        assert f"account {number}," in owner.read("/account").words
        monkeypatch.setattr("ownwords.operations.startup.start", lambda *_, **__: None)
        listed = CliRunner().invoke(app, ["recover", "--student", "wilhelmina"]).output
        assert f"{number}  'Wilhelmina'  courses: none  own sets: 1" in listed
        printed = CliRunner().invoke(app, ["recover", "--student", number]).output
        code = printed.splitlines()[1].split()[-1]
    owner.submit("/account", code=code)
    assert has_everything(owner)
    assert not nosy.is_signed_in
    assert browser().submit("/sign-in", code=passed_on).status == 404


def test_a_chat_that_an_instructor_linked_does_not_get_the_rest(lost, school, browser):
    owner = browser()
    owner.submit(link_for(school.student("The instructor").person), code=lost.reset_code)
    assert "another reset" in owner.submit("/account", code=lost.code).words


def erase(person, school):
    erasure.ask(person)
    school.settle(None)
    with time_machine.travel(timezone.now() + timedelta(minutes=2)):
        erasure.carry_out_due()


@pytest.mark.parametrize("asked_from", ["the reset code", "the old browser"])
def test_erasure_after_a_reset_takes_both_accounts(lost, school, browser, asked_from):
    (new := browser()).submit("/sign-in", code=lost.reset_code)
    erase((new if asked_from == "the reset code" else lost).person, school)
    assert not Person.objects.filter(name="Wilhelmina").exists()
    assert not Course.objects.filter(name="Birds").exists()


def test_a_reset_code_erases_an_account_that_is_in_use_only_with_approval(lost, school, browser):
    (nosy := browser()).submit("/sign-in", code=lost.reset_code)
    say(lost, "/mysets")
    erase(nosy.person, school)
    assert Course.objects.filter(name="Birds").exists()
    erasure.decide(erasure.waiting().get().id, approved=True)
    with time_machine.travel(timezone.now() + timedelta(minutes=2)):
        erasure.carry_out_due()
    assert not Person.objects.filter(name="Wilhelmina").exists()


def test_an_approved_erasure_is_confirmed_in_the_browser(taught, school, browser):
    student = taught.students[0]
    erase(student.person, school)
    erasure.decide(erasure.waiting().get().id, approved=True)
    with time_machine.travel(timezone.now() + timedelta(minutes=2)):
        erasure.carry_out_due()
    assert Submission.objects.count() == len(taught.students) - 1
    assert "has been erased" in student.read("/work").words
    assert "has been erased" not in student.read("/").words
    assert "has been erased" in browser().submit("/sign-in", code=student.code).words


def test_a_merge_with_a_removed_account_keeps_the_removal_and_its_name(taught, twice):
    first, second = (taught.place_of(each) for each in twice)
    taught.course.roster.create(name="Ann Lee", membership=first)
    roster.change_role(first, Role.REMOVED)
    twice[0].school.settle(None)
    twice[1].submit("/account", code=twice[0].code)
    second.refresh_from_db()
    assert (second.role, second.name) == (Role.REMOVED, "Ann Lee")
