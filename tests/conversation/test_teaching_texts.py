"""A teacher's hints and replies to wrong ideas, written in the chat or made from a comment."""

import pytest

from classroom.errors import Refusal, Stale
from classroom.marks import lasting_comments
from classroom.models import Grade, Role, Submission
from grading import hints
from tests.support import marking
from tests.support.chat import buttons
from tests.support.classes import Class, answer, press

ASKED, KEY = "Why does a puddle disappear?", "The water evaporates."
SOAKS, REPLY = "It soaks into the ground", "A puddle on plastic goes too."
MAKE = "Make it the reply"


@pytest.fixture
def science(school):
    return Class(school, "Science")


def test_teaching_text_reaches_an_answered_quiz_with_no_regrade(science):
    teacher = science.teacher
    question = science.write("How do vessels keep you warm?", "- they narrow\n- less heat is lost")
    quiz = science.set(question)
    answer(science.student, quiz, "Bananas")
    card = press(teacher, "show_question", question.id)
    teacher.tap(card, "Edit", "Point hints", "they narrow")
    assert "How wide are they?" in teacher.say("How wide are they?").text
    teacher.tap(card, "Edit", "Wrong ideas", "Add a wrong idea")
    teacher.say("hair stands up\ngoosebumps")
    listed = teacher.say("That is the skin.")
    assert listed.text.startswith("Saved.")
    assert (quiz.items.get().version, Grade.objects.count()) == (question.latest, 1)

    told = answer(science.enrol("Bo"), quiz, "Goosebumps!").text
    assert "💬 That is the skin." in told
    assert "How wide are they?" in told

    idea = teacher.tap(listed, "hair stands up")
    teacher.tap(idea, "Change the reply")
    teacher.say("No: less heat is lost.")
    assert "💬" not in answer(science.enrol("Cy"), quiz, "goosebumps").text
    teacher.tap(teacher.tap(idea, "Remove it"), "Apply mine anyway")
    assert (question.latest.content.replies, question.versions.count()) == ((), 5)


def test_a_wrong_option_is_picked_by_its_button(science):
    question = science.write("Which is a metal?", "B", choices=["neon", "iron", "argon"])
    prompt = press(science.teacher, "ask_wrong_idea", question.id)
    assert list(buttons(prompt)) == ["neon", "argon", "Leave it as it is"]
    science.teacher.tap(prompt, "neon")
    science.teacher.say("Neon is a gas.")
    assert "💬 Neon is a gas." in answer(science.student, science.set(question), "A").text


def test_one_tap_makes_a_comment_the_reply_once_and_undo_takes_it_back(science):
    teacher, question = science.teacher, science.write(ASKED, KEY)
    quiz = science.set(question)
    answer(science.enrol("Priya Shah"), quiz, f"I think {SOAKS.lower()}, my dad said. Priya")
    teacher.tap(press(teacher, "open_answer", Submission.objects.get().id), "Comment")
    marked = teacher.tap(teacher.say(REPLY), "Keep 0/1")
    made = teacher.tap(marked, MAKE)
    assert "Undo" not in buttons(teacher.tap(marked, MAKE))
    [idea] = question.latest.content.replies
    assert (idea.wordings, question.versions.count()) == ((SOAKS.lower(),), 2)
    content = question.latest.content
    ladder = hints.ladder(content, [content.key.points[0].id], is_guarded=False)
    assert "soaks" not in str([hint.options for hint in ladder])

    assert f"💬 {REPLY}" in answer(science.student, quiz, f"{SOAKS}.").text
    teacher.tap(made, "Undo")
    assert REPLY not in answer(science.enrol("Cy"), quiz, SOAKS).text
    assert {each.marks for each in Submission.objects.all()} == {0}


def test_the_reply_comes_with_a_mark_that_a_colleague_lowered_in_another_s_quiz(science, school):
    denial, colleague = "The water never evaporates.", school.student("Colleague").person
    science.course.memberships.create(person=colleague, role=Role.INSTRUCTOR)
    quiz = science.set(science.write(ASKED, KEY))
    answer(science.student, quiz, denial)
    first = [Submission.objects.exclude(marks=0).get().id]
    marking.give(colleague, first, 0, REPLY)
    lasting_comments.make_reply(colleague, marking.look(first))
    told = answer(science.enrol("Bo"), quiz, denial).text
    assert (told[:3], f"💬 {REPLY}" in told) == ("0/1", True)


def test_a_comment_is_refused_if_it_is_personal_or_would_replace_something_unseen(science):
    person, question = science.person, science.write(ASKED, KEY)
    quiz = science.set(question)
    for name, text in [("Priya", SOAKS), ("Bo", SOAKS), ("Cy", "my brother drinks it")]:
        answer(science.enrol(name), quiz, text)
    priya, bo, cy = ([each.id] for each in Submission.objects.order_by("id"))

    def commented(ids, comment):
        marking.give(person, ids, 0, comment)
        return marking.look(ids)

    named = commented(priya, "No, priya: think of plastic.")
    for seen, why in [(named, "names a student"), (commented(cy, REPLY), "may identify")]:
        with pytest.raises(Refusal, match=why):
            lasting_comments.make_reply(person, seen)
    mine, theirs = commented(priya, REPLY), commented(bo, "Not on glass.")
    lasting_comments.make_reply(person, mine)
    for seen, why in [(named, "marked again"), (theirs, "another reply")]:
        with pytest.raises(Stale, match=why):
            lasting_comments.make_reply(person, seen)
    assert lasting_comments.make_reply(person, marking.look(bo)).replaced == REPLY
    science.edit(question, ASKED, "It turns to vapour.")
    with pytest.raises(Stale, match="has changed"):
        lasting_comments.make_reply(person, mine)
