import pytest

from bot.incoming import Act
from bot.router import ACTIONS, ids_taken
from classroom.models import Exercise, Listing, Question, Quiz
from tests.conversation.conftest import QUESTION, RIGHT, WRONG
from tests.support.chat import buttons


def test_a_scheme_is_shown_back_as_points(teacher):
    card = teacher.write("What do plants need?", "any two of: light; water; carbon dioxide / CO2")
    assert "2 marks" in card.text
    assert "• carbon dioxide or CO2" in card.text


def test_a_refused_model_answer_does_not_lose_the_question(teacher):
    assert "Saved" not in teacher.write(QUESTION, "any five of: light; water").text
    assert "Saved" not in teacher.say("x" * 9000).text
    assert QUESTION in teacher.say(RIGHT).text
    assert Question.objects.count() == 1


def test_a_question_must_fit_in_a_post(teacher):
    teacher.say("/newquestion")
    assert "2,000" in teacher.say("x" * 2001).text


def test_a_language_that_the_grader_lacks_is_warned_of(teacher):
    assert "English" in teacher.write("Почему лёд плавает?", "Лёд легче воды.").text


def test_cancel_drops_a_draft(teacher):
    teacher.say(f"/newquestion {QUESTION}")
    teacher.say("/cancel")
    assert "No question is waiting" in teacher.say(RIGHT).text
    assert not Question.objects.exists()


def test_a_long_list_of_questions_comes_in_pages(teacher):
    for number in range(11):
        teacher.write(f"Question {number}?", RIGHT)
    first = teacher.say("/questions")
    assert "Question 0?" not in buttons(first)
    assert "Question 0?" in buttons(teacher.tap(first, "More"))


def test_a_double_tap_posts_once(school, teacher, group, card, post):
    assert "already open" in teacher.tap(card, "Post to 10B").text
    assert school.heard_in(group).count(post) == 1


@pytest.mark.parametrize("who", ["stranger", "classmate", "other instructor"])
def test_no_forged_button_reaches_what_is_not_one_s_own(school, teacher, student, post, who):
    student.tap(post, "Answer privately")
    student.say(WRONG)
    intruder = school.instructor("History") if who == "other instructor" else school.student()
    if who == "classmate":
        intruder.say(f"/start {teacher.course.join_code}")
    listing, quiz = Listing.objects.get(), Quiz.objects.get()
    ids = {teacher.course.id, listing.id, quiz.id, Exercise.objects.get().id}
    seconds = {1, quiz.groups.get().id}

    for name, action in ACTIONS.items():
        for forged in {(a, b)[: ids_taken(action)] for a in ids for b in seconds}:
            reply = intruder.say(":".join([name, *map(str, forged)]), Act.PRESSED)
            shown = " ".join([reply.text, *buttons(reply)])
            for secret in (QUESTION, RIGHT, WRONG, teacher.course.join_code, "went wrong"):
                assert secret not in shown
    for command in ("/questions", "/results", "/newquestion"):
        assert "Science" not in intruder.say(command).text
    assert not Listing.objects.get().for_practice
    assert Quiz.objects.get().closes_at is None


@pytest.mark.parametrize(
    "value", ["", "nosuch", "post:1", "model:x", "model:²", "model:" + "9" * 30]
)
def test_a_malformed_button_is_refused(student, value):
    assert "no longer works" in student.say(value, Act.PRESSED).text
