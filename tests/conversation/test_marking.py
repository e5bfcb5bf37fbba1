"""Ticks, bare marks, and what follows from them, with the default grader."""

import json

import pytest

from classroom.errors import Refusal
from classroom.library import versions
from classroom.marks import learning, regrading, reviewing
from classroom.models import Grade, Question, Review, Submission
from classroom.privacy import copies
from classroom.queues import broker
from grading import MarkedAnswer, load_grader
from grading.key.editing import retyped, revised
from tests.support import marking
from tests.support.chat import buttons

COLD = "Why does skin go pale in the cold?"
SCHEME = "points: the blood vessels narrow; less heat is lost"
HALF = "the blood vessels narrow"
WIDER = "the vessels get wider"
PUDDLE = "Why does a puddle disappear?", "The water evaporates."
SOAKS = "It soaks into the ground"


@pytest.fixture(scope="session")
def default_grader():
    return load_grader("default")


@pytest.fixture
def ask(school, teacher, group, default_grader):
    """Posts a question, and gives a function by which a new student answers it."""
    school.grader = default_grader

    def ask(question, key):
        teacher.card = teacher.write(question, key)
        teacher.count = teacher.post(teacher.card)
        post = school.heard_in(group)[-1]

        def answer(text):
            student = school.student()
            student.tap(post, "Answer privately")
            student.mark = student.say(text)
            student.answer = Submission.objects.latest("id")
            return student

        return answer

    return ask


def card_of(teacher, student):
    return teacher.say(f"open_answer:{student.answer.id}", "pressed")


def mark_of(student):
    return Submission.objects.get(id=student.answer.id).marks


def taught():
    return learning.marked_answers(Question.objects.get().latest)


def rekey(teacher, text):
    question = Question.objects.get()
    versions.edit(
        teacher.person, question.id, question.latest.id, retyped(question.latest.content, text)
    )
    marking.regrade(teacher.person, question.id)
    teacher.school.settle(None)


def test_ticks_give_the_mark_and_reach_the_student_and_the_grader(teacher, ask):
    text = "the blood vessels narrow, like a bottleneck"
    student = (answer := ask(COLD, SCHEME))(text)
    card = card_of(teacher, student)
    assert list(buttons(card))[:3] == [f"☑ {HALF}", "☐ less heat is lost", "Keep 1/2"]
    teacher.tap(card, "☐ less heat", f"☑ {HALF}", f"☐ {HALF}", "✔ Give 2/2")

    assert "raised it from 1/2 to 2/2" in student.heard[-1].text
    assert "✓ less heat is lost: “" in student.heard[-1].text
    assert taught() == [MarkedAnswer(text, 2, points=("1", "2"))]
    assert json.loads(copies.of(student.person.id))["answers"][0]["points_ticked"] == ["1", "2"]
    later = answer(text.capitalize() + ".").mark.text
    assert later.count("✓") == 2
    assert "Your instructor gave this mark to the same answer." in later


def test_ticks_earn_no_more_than_any_two_allows(teacher, ask):
    student = ask("What do plants need?", "any two of: light; water; air")("soil")
    card = teacher.tap(card_of(teacher, student), "☐ light", "☐ water", "☐ air")
    teacher.tap(card, "✔ Give 2/2")
    assert mark_of(student) == 2


def test_a_point_that_the_teacher_left_unticked_is_not_given_away(teacher, ask):
    student = ask(COLD, SCHEME)("it shrinks")
    teacher.tap(card_of(teacher, student), f"☐ {HALF}", "✔ Give 1/2")
    assert "One point is missing" in student.heard[-1].text
    assert "less heat" not in student.heard[-1].text


def test_keeping_a_mark_confirms_its_ticks(teacher, ask):
    teacher.tap(card_of(teacher, ask(COLD, SCHEME)(HALF)), "Keep 1/2")
    assert taught() == [MarkedAnswer(HALF, 1, points=("1",))]


def test_a_tick_for_a_point_that_the_key_lacks_is_refused(teacher, ask):
    student = ask(COLD, SCHEME)(HALF)
    with pytest.raises(Refusal, match="points have changed"):
        marking.give(teacher.person, [student.answer.id], None, ticks=["9"])


def test_a_bare_mark_is_the_teacher_s_and_invents_no_tick(teacher, ask):
    answer = ask(COLD, SCHEME)
    marked, earlier = answer(WIDER), [answer(WIDER), answer("the vessels become wider")]
    teacher.tap(card_of(teacher, marked), "0.5/2")
    later = [answer(WIDER), answer("blood vessels get wider")]

    assert taught() == [MarkedAnswer(WIDER, 0.5)]
    assert [mark_of(each) for each in (marked, earlier[0], later[0])] == [0.5] * 3
    assert "Your instructor gave this mark to the same answer." in later[0].mark.text
    heard = [message.text for each in (marked, *earlier, *later) for message in each.heard]
    assert not [text for text in heard if "✓" in text]


def test_a_reworded_answer_has_no_words_under_both_a_tick_and_a_cross(teacher, ask):
    answer = ask(COLD, SCHEME)
    for text, marks in [
        ("The vessels squeeze shut so warmth stays in the body.", 2),
        ("The vessels do something so warmth stays.", 1),
    ]:
        marking.give(teacher.person, [answer(text).answer.id], marks)
    lines = answer("Vessels squeeze shut, so the warmth stays in your body.").mark.lines
    quotes = {
        sign: {line.spans[-1].text for line in lines if line.text.startswith(sign)} for sign in "✓✗"
    }
    assert not quotes["✓"] & quotes["✗"]


def test_the_order_of_answering_does_not_decide_a_mark(teacher, ask):
    answer = ask(*PUDDLE)
    texts = [SOAKS.lower(), "the water soaks into the ground", "soaks in", "Bananas are yellow."]
    corrected, earlier = answer(SOAKS), list(map(answer, texts))
    assert [mark_of(each) for each in earlier] == [0] * 4
    teacher.tap(card_of(teacher, corrected), "1/1")
    later = list(map(answer, texts))

    def outcome(student):
        return mark_of(student), reviewing.waiting(teacher.person).filter(
            submission=student.answer
        ).exists()

    assert list(map(outcome, earlier)) == list(map(outcome, later))
    assert (mark_of(earlier[0]), mark_of(earlier[-1])) == (1, 0)
    assert "went up from 0/1 to 1/1" in earlier[0].heard[-1].text


def test_what_is_learned_lowers_no_mark_unseen(teacher, ask):
    answer = ask(*PUDDLE)
    marked, twin = answer(PUDDLE[1]), answer(PUDDLE[1])
    teacher.tap(card_of(teacher, marked), "0/1")
    assert (mark_of(twin), twin.heard[-1]) == (1, twin.mark)
    teacher.tap(teacher.say("/review"), "Lower it to 0/1")
    assert "lowered it from 1/1 to 0/1" in twin.heard[-1].text


def test_practice_follows_later_marks_up_and_down(teacher, card, practising):
    practising.say(SOAKS)
    practising.say(PUDDLE[1])
    teacher.tap(card, "Try an answer")
    teacher.tap(teacher.say(SOAKS), "Change this mark", "1/1")
    teacher.tap(teacher.say(PUDDLE[1]), "Change this mark", "0/1")
    assert [each.marks for each in practising.identity.submissions.order_by("id")] == [1, 0]
    assert "went down from 1/1 to 0/1" in practising.heard[-1].text
    assert not Review.objects.exists()


def test_marking_again_is_bounded(school, teacher, ask, monkeypatch):
    answer = ask(COLD, SCHEME)
    marked = [answer(f"{HALF} {'a lot ' * n}") for n in range(1, 4)]
    others = [answer("Bananas are yellow.") for _ in range(3)]
    for each in marked:
        marking.give(teacher.person, [each.answer.id], None, ticks=["1"])
    assert school.take_queue() == []
    school.work()
    # Each was graded once more, not once for each mark, and no grade that says the same is stored.
    assert {each.tries for each in Submission.objects.filter(id__gte=others[0].answer.id)} == {1}
    assert Grade.objects.filter(submission__gte=others[0].answer.id).count() == 3

    monkeypatch.setattr(regrading, "MAX_REMARKED", 2)
    assert marking.give(teacher.person, [marked[0].answer.id], 2).regraded == 2
    school.take_queue(broker.REGRADE_QUEUE)


@pytest.mark.parametrize("has_appealed", [False, True])
def test_letting_them_keep_a_mark_teaches_nothing(teacher, ask, has_appealed):
    mistake = "the blood vessels widen"
    answer = ask(COLD, f"points: {mistake}; less heat is lost")
    student = answer(mistake)
    if has_appealed:
        student.tap(student.mark, "I think I was right")
    rekey(teacher, SCHEME)

    card = teacher.say("/review")
    assert "A regrade gives 0/2" in card.text
    assert f"✗ {HALF}" in card.text or f"○ {HALF}" in card.text
    assert "✓" not in card.text
    assert "Lower it to 0/2" in buttons(card)
    teacher.tap(teacher.tap(card, "Let them keep it"), "Change", "Let them keep it")

    assert (mark_of(student), taught()) == (1, [])
    assert answer(mistake).mark.text.startswith("0/2")
    assert not reviewing.waiting(teacher.person).filter(submission=student.answer).exists()


def test_a_mark_confirmed_under_a_wrong_key_is_not_learned_under_the_right_one(teacher, ask):
    answer = ask("What causes day and night?", "The Sun goes round the Earth.")
    teacher.tap(card_of(teacher, answer("The Sun goes round the Earth.")), "Keep 1/1")
    rekey(teacher, "The Earth spins on its axis.")
    assert answer("The Sun goes round the Earth.").mark.text.startswith("0/1")


def test_ticks_outlive_a_new_hint_but_not_new_points(teacher, ask):
    student = ask(COLD, SCHEME)("it shrinks")
    marking.give(teacher.person, [student.answer.id], None, ticks=["2"])
    question = Question.objects.get()
    versions.edit(
        teacher.person,
        question.id,
        question.latest.id,
        revised(question.latest.content, hint="Think."),
    )
    assert (Submission.objects.get().ticks, taught()[0].points) == (["2"], ("2",))
    rekey(teacher, "points: less heat is lost; less blood flows")
    assert (Submission.objects.get().ticks, mark_of(student), taught()) == (None, 1, [])


def test_a_wrong_choice_is_shown_by_its_words_and_the_summary_counts_each_option(teacher, ask):
    answer = ask("Which gas do plants give out?\nA) Nitrogen\nB) Argon\nC) Oxygen", "C")
    wrong, _also, right, worded = map(answer, ["A", "a", "C", "oxygen"])
    assert "✗ You picked: “A) Nitrogen”" in wrong.mark.text
    assert "Oxygen" not in wrong.mark.text
    assert "O___" not in wrong.mark.text
    assert all("✓ You picked: “C) Oxygen”" in each.mark.text for each in (right, worded))
    assert "A) Nitrogen" in card_of(teacher, wrong).text
    summary = teacher.tap(teacher.count, "Summary").text
    assert "• Oxygen (2 of 4)" in summary
    assert "• A) Nitrogen (2 of 4)\n• B) Argon (0 of 4)\n✓ C) Oxygen (2 of 4)" in summary


@pytest.mark.parametrize(
    ("question", "key", "answer", "told"),
    [
        (
            "Where does respiration happen?",
            "mitochondria\nDO NOT ACCEPT chloroplast",
            "chloroplast",
            ["✗ Not accepted: “chloroplast”"],
        ),
        (
            "Where does respiration happen?",
            "mitochondria\nIGNORE cytoplasm",
            "cytoplasm",
            ["○ I did not find the answer in that."],
        ),
        (
            "A cyclist goes 600 m in 40 s. Calculate her speed.",
            "M1 600 / 40\nA1 15 m/s",
            "15 m/s",
            ["✓ The method, which your answer implies: “15 m/s”", "✓ 15 m/s: “15 m/s”"],
        ),
        (
            "Put in order from the Sun: Earth, Mercury, Venus (3 marks)",
            "Mercury, Venus, Earth",
            "Venus, Mercury, Earth",
            ["✓ Earth: “Earth”", "✗ This is not right: “Venus … Mercury”", "Check the order."],
        ),
    ],
)
def test_a_reply_says_only_what_is_true_of_the_answer(ask, question, key, answer, told):
    lines = ask(question, key)(answer).mark.text.split("\n")[1:]
    assert [line for line in lines if "attempt" not in line and "Hint:" not in line] == told


def test_the_main_idea_is_not_ticked_as_the_whole_of_a_hidden_key(ask):
    key = "Sweat evaporates from the skin, which takes heat away and cools the body down."
    told = ask("Why do we sweat?", key)("sweat evaporates and cools you").mark.text
    assert told.startswith("1/1  Correct\n✓ The main idea: “")
    assert "takes heat" not in told
