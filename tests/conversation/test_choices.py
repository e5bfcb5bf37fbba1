"""Multiple-choice questions, answered by button or by typing."""

import pytest
from django.utils import timezone

from bot.runtime.incoming import Act
from classroom.assigning import arranging
from classroom.errors import Refusal
from classroom.models import Quiz, Submission
from tests.support.chat import buttons

GAS = "Which is a gas?\nA. iron\nB. neon\nC. tin"
METALS = "Which are metals? (2 marks)\nA. iron\nB. neon\nC. tin\nD. sulfur"


@pytest.fixture
def ask(school, teacher, group, student):
    """Posts a question, and returns the last message that puts it to the student."""

    def post_and_open(question, key):
        teacher.card = teacher.write(question, key)
        teacher.post(teacher.card)
        student.tap(school.heard_in(group)[-1], "Answer privately")
        return student.heard[-1]

    return post_and_open


def test_options_are_listed_once_and_the_group_is_shown_no_answer(
    school, teacher, group, ask, student
):
    asked = ask(GAS, "B")
    assert asked.text.count("B. neon") == teacher.card.text.count("B. neon") == 1
    assert list(buttons(asked)) == ["A. iron", "B. neon", "C. tin", "Hint", "Skip"]
    assert student.tap(asked, "B. neon").text.startswith("1/1")
    post = school.heard_in(group)[-1]
    assert post.text.count("B. neon") == post.text.count("A. iron") == 1
    assert list(buttons(post)) == ["Answer privately"]


@pytest.mark.parametrize("typed", ["B", "b)", "neon", "It is neon"])
def test_the_letter_or_the_words_can_be_typed(ask, student, typed):
    ask(GAS, "B")
    assert student.say(typed).text.startswith("1/1")


def test_true_or_false_has_two_buttons(ask, student):
    asked = ask("True or false: neon is a metal.", "False")
    assert [button.label for button in asked.buttons[0]] == ["True", "False"]
    assert student.tap(asked, "False").text.startswith("1/1")


def test_an_option_that_reads_like_a_help_request_is_an_answer(ask, student):
    asked = ask("What did she shout?\nA. help\nB. fire\nC. stop", "B")
    marked = student.tap(asked, "A. help")
    student.tap(marked, "Try again")
    assert [marked.text[:3], student.say("help").text[:3]] == ["0/1", "0/1"]


def test_neither_a_hint_nor_a_wrong_pick_gives_the_option_away(ask, student):
    asked = ask(GAS, "B")
    for reply in (student.tap(asked, "Hint"), student.tap(asked, "A. iron")):
        assert "n___" not in reply.text
        assert "neon" not in reply.text.replace(" ".join(GAS.split()), "")


def test_a_double_tap_and_a_stale_button_use_one_attempt(school, ask, student):
    asked, now = ask(GAS, "B"), timezone.now()
    for label in ("A. iron", "A. iron", "C. tin"):
        student.send(buttons(asked)[label].value, Act.PRESSED, at=now)
    marked = school.settle(student.chat)[-1]
    assert "used no attempt" in student.tap(asked, "B. neon").text
    assert Submission.objects.count() == 1
    assert student.tap(marked, "Try again", "B. neon").text.startswith("1/1")


def test_buttons_from_before_an_edit_pick_nothing(teacher, ask, student):
    asked = ask(GAS, "B")
    teacher.tap(teacher.card, "Edit", "Question")
    teacher.say("Which is a gas?\nA. tin\nB. argon\nC. iron")
    again = student.tap(asked, "B. neon")
    assert "has changed" in again.text
    assert not Submission.objects.exists()
    teacher.tap(teacher.card, "Edit", "Hint")
    teacher.say("It is in the air.")
    assert student.tap(again, "B. argon").text.startswith("1/1")


@pytest.mark.parametrize(
    ("question", "key", "wrong"),
    [
        ("Neon is a gas.", "True", "false"),
        ("Which is a gas?\nA. iron\nB. neon", "B", "A"),
        ("Is 7 prime?", "Yes", "no"),
        ("Is 7 odd or even?", "odd", "even"),
        ("Which is larger, 0.5 or 0.45?", "0.5", "0.45"),
    ],
)
def test_of_two_possible_answers_the_second_cannot_be_tried(
    teacher, ask, student, question, key, wrong
):
    assert "1 attempt left" in ask(question, key).text
    assert "Try again" not in buttons(student.say(wrong))
    assert "not marked" in student.say(key).text
    assert "true or false has one" in teacher.tap(teacher.card, "Post it").text


@pytest.mark.parametrize(
    ("question", "key"),
    [(GAS, "B"), ("What is 1 x 5? Use digits or words.", "5"), ("Name a gas or a liquid.", "neon")],
)
def test_other_questions_keep_their_attempts(ask, question, key):
    assert "2 attempts left" in ask(question, key).text


def test_another_attempt_at_true_or_false_is_given_to_one_student_only(teacher, ask, student):
    marked = student.tap(ask("Neon is a gas.", "True"), "False")
    assert "You picked: “False”" in marked.text
    quiz = Quiz.objects.get()
    with pytest.raises(Refusal, match="every option"):
        arranging.allow_attempts(teacher.person, quiz.id, quiz.revision, 3)
    arranging.allow_attempts(teacher.person, quiz.id, 1, 1, student.person.memberships.get().id)
    again = teacher.school.settle(student.chat)[-1]
    assert student.tap(again, "Open it", "True").text.startswith("1/1")


def test_a_message_that_picks_nothing_uses_no_attempt(ask, student):
    ask("Neon is a gas.", "True")
    again = student.say("banana")
    assert "used no attempt" in again.text
    assert student.tap(again, "True").text.startswith("1/1")


def test_the_right_option_stays_right_when_it_moves(teacher):
    teacher.tap(teacher.write(GAS, "B"), "Edit", "Question")
    assert "✓ C. neon" in teacher.say("Which is a gas?\nA. iron\nB. tin\nC. neon").text
    teacher.say("/newquestion")
    teacher.tap(teacher.say(f"1. {GAS}\nAnswer: B"), "Save", "See the question", "Edit", "Options")
    assert "✓ A. neon" in teacher.say("neon\niron\ntin").text


def test_rewording_a_question_keeps_its_options(teacher):
    teacher.tap(teacher.write(GAS, "B"), "Edit", "Question")
    card = teacher.say("Which one floats away?")
    assert "Which one floats away?" in card.text
    assert "✓ B. neon" in card.text


def test_several_options_are_ticked_in_one_message_and_then_sent(school, ask, student):
    picker = ask(METALS, "A and C")
    assert "at least one" in student.tap(picker, "✔ Send").text
    ticked = student.tap(picker, "☐ A", "☐ B", "☐ C", "☑ B")
    assert school.ids[id(ticked)] == school.ids[id(picker)]
    assert [label[0] for label in buttons(ticked)][:4] == ["☑", "☐", "☑", "☐"]
    assert not Submission.objects.exists()
    assert student.tap(ticked, "✔ Send").text.startswith("2/2")
    assert "already" in student.tap(ticked, "✔ Send").text
    assert Submission.objects.count() == 1


def test_taps_that_outrun_the_keyboard_all_count(ask, student):
    picker = ask(METALS, "A and C")
    for label in ("☐ A", "☐ C", "☐ C"):
        student.tap(picker, label)
    assert student.tap(picker, "✔ Send").text.startswith("2/2")


def test_the_model_answer_gives_the_option_s_words_and_the_explanation(teacher, student):
    teacher.say("/newquestion")
    preview = teacher.say(f"1. {GAS}\nAnswer: B\nExplanation: It boils at -246 °C.")
    card = teacher.tap(preview, "Save", "See the question")
    teacher.tap(card, "Open for practice")
    shown = student.tap(student.say("/practice"), "A. iron", "Show model answer")
    assert "Model answer: B. neon\nWhy: It boils at -246 °C." in shown.text

    teacher.tap(card, "Edit", "Options")
    trial = teacher.tap(teacher.say("A) iron\nB) argon"), "Try an answer")
    assert [teacher.tap(trial, each).text[:3] for each in ("A. iron", "B. argon")] == ["0/1", "1/1"]
