from grading import Grade, MarkedAnswer, Question
from grading.grouping import group_similar, most_worth_marking

QUESTION = Question(id="q", question="What causes day and night?", answers=("The Earth spins.",))


def graded(text, marks=0, confidence=0.6):
    return text, Grade(marks, marks, 1, confidence, (), "test")


def test_rewordings_and_misspellings_share_a_group_led_by_the_commonest():
    answers = [
        graded("clouds cover it up"),
        graded("because the sun goes around the earth"),
        graded("The sun goes around the Earth."),
        graded("the sun goes arround the earth"),
        graded("the sun goes around the earth"),
    ]
    first, second = group_similar(QUESTION, answers)
    assert (first[0], sorted(first), second) == (2, [1, 2, 3, 4], (0,))


def test_a_denial_a_number_or_another_mark_keeps_answers_apart():
    answers = [
        graded("the earth does spin on its axis every 24 hours"),
        graded("the earth doesnt spin on its axis every 24 hours"),
        graded("the earth does spin on its axis every 12 hours"),
        graded("the earth does spin on its own axis every 24 hours", marks=1),
    ]
    assert group_similar(QUESTION, answers) == [(0,), (1,), (2,), (3,)]


def test_every_answer_is_in_exactly_one_group_whatever_it_holds():
    answers = [graded(text) for text in ("", "?", "🌍", "the", "地球が回る", "a " * 4000, "")]
    groups = group_similar(QUESTION, answers)
    assert sorted(place for group in groups for place in group) == list(range(len(answers)))
    assert group_similar(QUESTION, []) == most_worth_marking(QUESTION, []) == []


def test_common_doubts_come_first_and_each_only_once():
    answers = [
        graded("the earth spins", marks=1, confidence=0.99),
        graded("the moon blocks the light"),
        graded("our planet turns round"),
        graded("Our planet turns round!"),
        graded("our planet turns round and round"),
    ]
    assert most_worth_marking(QUESTION, answers, count=2) == [2, 1]


def test_what_was_marked_is_not_offered_and_its_like_comes_later():
    answers = [
        graded("our planet turns round"),
        graded("our planet turns round and round"),
        graded("the moon blocks the light"),
    ]
    marked = [MarkedAnswer("Our planet turns round.", 1)]
    assert most_worth_marking(QUESTION, answers, marked) == [2, 1]
