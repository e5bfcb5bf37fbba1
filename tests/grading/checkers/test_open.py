import pytest

from grading.checkers import open as open_ended
from grading.key.key import Kind
from tests.grading.checkers.word_tasks import outcome, task_of


@pytest.mark.parametrize(
    "key",
    [
        "Answers will vary",
        "answers may vary.",
        "(Student responses will vary)",
        "Answers will vary, e.g. a poem about rain",
        "Student's own answer",
        "Accept any reasonable answer",
        "Any sensible, justified response",
        "Teacher to mark",
        "Open-ended",
        "No right or wrong answer",
    ],
)
def test_a_key_with_no_fixed_answer_is_open(key):
    assert open_ended.recognises(key, "")


@pytest.mark.parametrize(
    "key",
    ["open", "It varies", "The current will vary", "Any metal", "varies with temperature", "work"],
)
def test_an_answer_that_sounds_like_one_is_not(key):
    assert not open_ended.recognises(key, "")


@pytest.mark.parametrize(
    ("question", "is_open"),
    [
        ("Write your own sentence with a simile.", True),
        ("Write a short poem about autumn.", True),
        ("What is your favourite book, and why?", True),
        ("Explain osmosis in your own words.", False),
        ("Write down in your own words what a cell is.", False),
        ("Who wrote the poem Ozymandias?", False),
    ],
)
def test_a_question_can_ask_for_the_students_own_work(question, is_open):
    assert open_ended.is_asked_for(question) == is_open


@pytest.mark.parametrize("answer", ["", "Answers will vary", "My cat is as black as coal."])
def test_every_answer_waits_for_a_person(answer):
    task = task_of(Kind.OPEN, "Write your own simile.", "Answers will vary")
    assert outcome(open_ended, task, answer) == "?"
