import pytest

from classroom import sample
from classroom.models import Submission
from grading.authoring import warnings_for
from grading.files import read_bank
from grading.key.key import Kind
from grading.key.points import MAX_TEXT_LENGTH
from tests.conversation.conftest import QUESTION, RIGHT, WRONG
from tests.support.telegram_users import MARK


def test_an_unopened_question_is_not_practised(card, student):
    assert "no questions open" in student.say("/practice").text


def test_the_next_text_is_a_second_try_and_the_model_answer_comes_on_request(practising):
    first = practising.say(WRONG)
    assert MARK.findall(first.text) == ["0/1"]
    assert RIGHT in practising.tap(first, "Show model answer").text
    assert "does not count yet" in practising.say(RIGHT).text
    assert MARK.findall(practising.say("It is evaporating.").text) == ["1/1"]
    assert "already have full marks" in practising.say("thanks").text


def test_the_limit_on_an_answer_is_exact_and_costs_no_attempt(practising):
    assert "limit is 8,192" in practising.say("x" * (MAX_TEXT_LENGTH + 1)).text
    assert not Submission.objects.exists()
    assert MARK.match(practising.say("x" * MAX_TEXT_LENGTH).text)


@pytest.mark.parametrize(
    "answer", ["/usr/bin holds it", "// vapour", "'); DROP TABLE x; --", "{0} %s"]
)
def test_an_answer_that_looks_like_code_is_an_answer(practising, answer):
    assert MARK.match(practising.say(answer).text)
    assert Submission.objects.get().text == answer


def test_help_and_a_mistyped_command_leave_the_question_waiting(practising):
    practising.say("/help")
    assert "don't know that command" in practising.say("/pratice").text
    assert practising.say(RIGHT).text.startswith("1/1")


def test_a_mark_that_arrives_after_the_next_question_names_its_own(school, practising):
    practising.send(RIGHT)
    practising.send("/practice")
    _, late = school.settle(practising.chat)
    assert f"This was for: {QUESTION}" in late.text


def test_the_sample_course_goes_round_and_every_model_answer_earns_full_marks(school):
    student = school.student()
    student.say(f"/start {sample.install().join_code}")
    questions = read_bank(sample.BANK)
    assert {each.key.kind for each in questions[:10]} == set(Kind)
    assert all(each.explanation and not warnings_for(each) for each in questions)
    for question in [*questions, questions[0]]:
        asked = student.say("/practice").text
        assert question.question in asked
        assert not MARK.search(asked)
        full = [f"{question.marks:g}/{question.marks:g}"] * (question.key.kind is not Kind.OPEN)
        assert MARK.findall(student.say(question.model_answer).text) == full
