"""Editing in the chat while others do, a question's history, retiring it, and finding it."""

from datetime import timedelta

import pytest
from django.utils import timezone

from bot.runtime.incoming import Act
from classroom import sample
from classroom.assigning import posting
from classroom.library import questions, search, versions
from classroom.models import Picture, Question, Quiz, Role
from grading.key.editing import revised
from grading.records import build_question
from tests.conversation.conftest import QUESTION, RIGHT
from tests.support.chat import buttons


@pytest.fixture
def colleague(school, teacher):
    colleague = school.student("Bea")
    teacher.course.memberships.create(person=colleague.person, role=Role.INSTRUCTOR)
    return colleague


def latest():
    return Question.objects.earliest("id").latest


def change(member, **fields):
    seen = latest()
    return versions.edit(member.person, seen.question_id, seen.id, revised(seen.content, **fields))


def set_quiz(teacher, opens_in=0, title="Puddles"):
    opens_at = timezone.now() + timedelta(days=opens_in)
    plan = posting.Plan(
        questions=[latest().question_id],
        title=title,
        direct=[teacher.course.id],
        opens_at=opens_at if opens_in else None,
        closes_at=opens_at + timedelta(days=1),
    )
    return posting.post(teacher.person, plan)[0]


def worth(quiz):
    return quiz.items.get().version.content.marks


def test_a_stale_edit_shows_the_newer_state_and_one_tap_applies_it(teacher, card, colleague):
    teacher.tap(card, "Edit", "Hint")
    change(colleague, hint="Look up.", explanation="Heat does it.")
    refused = teacher.say("Think of the sun.")
    for words in ("Edited by Bea", "Now: Look up.", "Think of the sun."):
        assert words in refused.text
    assert latest().content.hint == "Look up."
    teacher.tap(refused, "Apply mine anyway")
    content = latest().content
    assert (content.hint, content.explanation) == ("Think of the sun.", "Heat does it.")
    assert "has been used" in teacher.tap(refused, "Apply mine anyway").text


def test_a_stale_edit_can_be_dropped_and_is_checked_again_if_applied(teacher, card, colleague):
    teacher.tap(card, "Edit", "Marks")
    change(colleague, marks=2)
    refused = teacher.say("5")
    change(colleague, marks=3)
    again = teacher.tap(refused, "Apply mine anyway")
    assert "Now: 3" in again.text
    assert "dropped" in teacher.tap(again, "Drop mine").text
    assert latest().content.marks == 3


@pytest.mark.parametrize(
    "labels", [["⇄ Exact"], ["Edit", "Retire it"], ["Edit", "Ask for every detail"]]
)
def test_a_button_from_an_older_version_is_refused(teacher, card, colleague, labels):
    *way, last = labels
    screen = teacher.tap(card, *way)
    newer = change(colleague, question="Why does rain dry up?")
    assert "Now: Why does rain dry up?" in teacher.tap(screen, last).text
    assert (latest(), latest().question.retired_at) == (newer, None)


def test_a_picture_sent_to_a_changed_question_is_kept(teacher, card, colleague):
    teacher.tap(card, "Edit", "Picture")
    change(colleague, hint="Look up.")
    picture = Picture.objects.create(owner=teacher.person, data=b"sky")
    refused = teacher.say("", Act.SENT_PICTURE, picture=picture.id)
    assert latest().picture is None
    teacher.tap(refused, "Apply mine anyway")
    assert (latest().picture, latest().content.hint) == (picture, "Look up.")


def test_a_button_tapped_twice_acts_once(teacher, card):
    teacher.tap(card, "⇄ Exact")
    assert "meanwhile" not in teacher.tap(card, "⇄ Exact").text
    assert Question.objects.get().versions.count() == 2


def test_the_history_says_who_changed_what_and_restores_a_version(teacher, card, colleague):
    change(colleague, answers=["It soaks in."])
    listed = teacher.tap(card, "Edit", "History")
    assert "Version 2 · Edited by Bea" in listed.text
    assert "Version 1 · Written by Teacher of Science" in listed.text
    assert f"Was: {RIGHT}\nNow: It soaks in." in teacher.tap(listed, "Version 2").text
    assert "Restored" in teacher.tap(listed, "Version 1", "Restore this version").text
    assert latest().content.answers == (RIGHT,)
    assert Question.objects.get().versions.count() == 3


@pytest.mark.parametrize("opens_in", [0, 2])
def test_a_quiz_follows_whoever_set_it_and_not_a_colleague(teacher, card, colleague, opens_in):
    quiz = set_quiz(teacher, opens_in)
    change(teacher, marks=2)
    assert worth(quiz) == 2
    change(colleague, marks=3)
    assert worth(quiz) == 2
    offered = teacher.tap(card, "Edit", "‹ Back")
    assert "out of 2, would be out of 3" in offered.text
    assert "Update Puddles · Science" in buttons(offered)
    newer = teacher.tap(teacher.say(f"watch_quiz:{quiz.id}", Act.PRESSED), "See its changed")
    assert "Edited by Bea\nMarks\nWas: 2\nNow: 3" in newer.text
    teacher.tap(newer, "Update this quiz")
    assert worth(quiz) == 3


def test_a_closed_quiz_that_nobody_answered_moves_only_when_it_is_regraded(teacher, card):
    closed, older = set_quiz(teacher), set_quiz(teacher, title="Last term")
    Quiz.objects.update(closes_at=timezone.now(), summarised_at=timezone.now())
    teacher.tap(card, "Edit", "Marks")
    saved = teacher.say("4 marks")
    assert (worth(closed), worth(older)) == (1, 1)
    teacher.tap(saved, "Regrade Puddles")
    assert (worth(closed), worth(older)) == (4, 1)


@pytest.mark.parametrize(("choice", "opens"), [("Retire, but", True), ("Retire and", False)])
def test_retiring_a_question_in_a_quiz_asks_first(school, teacher, card, choice, opens):
    quiz = set_quiz(teacher, opens_in=2)
    asked = teacher.tap(card, "Edit", "Retire it")
    assert "Puddles · Science · opens" in asked.text
    assert "no other question" in asked.text
    assert latest().question.retired_at is None
    assert "Retired" in teacher.tap(asked, choice).text
    Quiz.objects.update(opens_at=timezone.now())
    school.settle(None)
    quiz.refresh_from_db()
    assert (quiz.posted_at is not None, quiz.items.count()) == (opens, 1)


def test_the_library_is_searched_by_text_topic_and_course(school, teacher, card):
    person, here = teacher.person, teacher.course
    sample.install().memberships.create(person=person, role=Role.INSTRUCTOR)
    other = school.instructor("Français").course
    other.memberships.create(person=person, role=Role.INSTRUCTOR)
    record = {"id": "1", "question": "Où va l'ÉTÉ?", "answer": "Σοφία", "tags": ["Saisons"]}
    french = questions.write(person, other.id, build_question(record)).latest

    def found(**wanted):
        return list(search.find(person, here.id, **wanted))

    assert found() == [latest(), french]
    for wanted in [{"text": "été où"}, {"text": "ΣΟΦΙΑ"}, {"topic": "SAISONS"}]:
        assert found(**wanted) == [french]
    for text in ["l’été", "“va l’été”", "été, σοφία.", " #saisons"]:
        assert found(text=text) == [french]
    assert found(text="#été") == []
    assert found(source=other.id) == [french]
    assert len(found(source=sample.course().id)) == sample.course().course_questions.count()
    assert found(text="why")[0] == latest()
    assert len(found(text="why")) > 1
    assert found(text="%") == []

    assert "Où va l'ÉTÉ?" in buttons(teacher.say("/questions ete"))
    narrowed = teacher.tap(teacher.say("/questions"), "Filter", "Science")
    assert (QUESTION in buttons(narrowed), narrowed.text[:10]) == (True, "1 question")
    teacher.tap(narrowed, "Search")
    assert QUESTION in buttons(teacher.say("EVAPORATES"))
