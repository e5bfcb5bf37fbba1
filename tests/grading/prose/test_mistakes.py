"""Listed wrong ideas that lie close to the right answer, read by the real model."""

import pytest

from grading import Point, Question, WrongIdea

DAY = ("What causes day and night?", "The Earth spins on its axis", "the Earth goes around the Sun")
THUNDER = (
    "Why is lightning seen before thunder is heard?",
    "Light travels faster than sound",
    "sound travels faster than light",
)


@pytest.fixture(params=["model answer", "scheme"])
def ask(request):
    def question(text, right, wrong):
        key = {"answers": (right,)}
        if request.param == "scheme":
            key = {"points": (Point(id="right", text=right),)}
        return Question(id="q", question=text, wrong=(WrongIdea(id="w", text=wrong),), **key)

    return question


@pytest.mark.parametrize(
    ("topic", "answer"),
    [
        (DAY, "the earth turns"),
        (DAY, "The earth spins round so one side faces the sun"),
        (THUNDER, "sound is slower than light"),
    ],
)
def test_a_right_answer_is_not_blamed_for_a_mistake_that_it_resembles(grader, ask, topic, answer):
    grade = grader.grade(ask(*topic), answer)
    assert (grade.marks, grade.wrong) == (1, ())


@pytest.mark.parametrize(
    ("topic", "answer"),
    [(DAY, "earth orbits the sun"), (DAY, "we circle the sun"), (THUNDER, "sound is quicker")],
)
def test_the_words_of_a_mistake_earn_nothing_even_with_no_penalty(grader, ask, topic, answer):
    grade = grader.grade(ask(*topic), answer)
    assert (grade.marks, [idea.id for idea in grade.wrong]) == (0, ["w"])


def test_an_answer_may_hold_both(grader, ask):
    grade = grader.grade(ask(*DAY), "The Earth spins on its axis, and it goes around the Sun.")
    assert (grade.marks, [idea.id for idea in grade.wrong]) == (1, ["w"])
