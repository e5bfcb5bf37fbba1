"""A whole test pasted into the chat."""

import pytest

from classroom.enrolment import courses
from classroom.models import Job, Question
from tests.support.chat import buttons
from tests.support.mixed_test import KINDS, QUESTIONS, SCHEME

TWO = "1. Name the capital of Peru.\n2. Name the capital of Chile.\n"


def paste(teacher, *messages):
    teacher.say("/newquestion")
    return [teacher.say(message) for message in messages][-1]


def stored():
    return [each.latest.content for each in Question.objects.order_by("id")]


@pytest.mark.parametrize("messages", [[f"{QUESTIONS}\n{SCHEME}"], [QUESTIONS, SCHEME]])
def test_each_key_is_shown_as_read_before_anything_is_saved(teacher, messages):
    preview = paste(teacher, *messages)
    assert preview.text.startswith("11 questions · 15 marks")
    assert "○ B. oxygen\n✓ C. carbon dioxide" in preview.text
    assert "Not accepted: gravity" in preview.text
    assert "Ignored: soil" in preview.text
    assert "“Year 10 end of term test Answer all the questions.”: it is left out" in preview.text
    assert not Question.objects.exists()
    teacher.tap(preview, "Save")
    assert [question.key.kind for question in stored()] == KINDS


def test_a_test_is_recognised_without_the_command_but_not_from_a_student(teacher, student):
    assert "Now send the mark scheme" in teacher.say(QUESTIONS).text
    assert "No question is waiting" in student.say(QUESTIONS).text


def test_the_parts_of_a_long_paste_get_one_preview(school, teacher):
    lines = [
        f"{n}. Name the capital city of the country numbered {n} on the map." for n in range(1, 81)
    ]
    text = "\n".join([*lines, "Answers", *(f"{n}. Town{n}" for n in range(1, 81))])
    teacher.say("/newquestion")
    for part in (text[:4096], text[4096:]):
        teacher.send(part)
    (preview,) = school.settle(teacher.chat)
    assert preview.text.startswith("80 questions")
    assert "Town11" in teacher.tap(preview, "More").text
    teacher.tap(preview, "Save")
    assert [question.question for question in stored()] == [e.partition(" ")[2] for e in lines]


def test_a_kind_and_a_key_are_changed_before_saving(teacher):
    first = paste(teacher, TWO, "1 Lima\n2 Quito")
    assert "Exact wording · 1 mark" in teacher.tap(first, "1", "⇄ Exact wording").text
    assert "can't tell where that belongs" in teacher.say("thanks").text
    second = teacher.say("2 Santiago")
    assert "replaced" in teacher.tap(first, "Save").text
    teacher.tap(second, "Save")
    assert [(q.model_answer, q.key.kind) for q in stored()] == [
        ("Lima", "exact"),
        ("Santiago", "term"),
    ]


def test_the_same_test_pasted_again_takes_the_place_of_the_first(teacher):
    preview = paste(teacher, f"{TWO}Answers\n1 Lima", f"{TWO}Answers\n1 Lima\n2 Santiago")
    assert preview.text.startswith("2 questions")
    assert Job.objects.count() == 1


def test_what_cannot_be_used_is_named(teacher):
    preview = paste(teacher, "Q: One?\nA: first\nQ: Two?\nA: any five of: a; b\nQ: Three?")
    assert "I could not use 2 questions" in preview.text
    assert "“Two?”" in preview.text
    assert "“Three?”: question 3 has no key" in preview.text


def test_a_paste_is_saved_once_however_often_it_is_sent(teacher):
    for _ in range(2):
        preview = paste(teacher, "Q: One? (2 marks)\nA: first\nQ: Two?\nA: points: a; b; c")
        saved = teacher.tap(preview, "Save")
        assert "saved already" in teacher.tap(preview, "Save").text
    assert [question.marks for question in stored()] == [2, 3]
    teacher.tap(saved, "Tag them")
    assert "Post them as a quiz" in buttons(teacher.say("#Cells, revision"))
    assert "2 questions · “#cells”" in teacher.say("/questions #cells").text


def test_a_paste_can_be_kept_as_one_question(teacher):
    teacher.tap(paste(teacher, TWO), "No, it is all one question")
    teacher.say("Lima and Santiago")
    assert [question.question for question in stored()] == [TWO.strip()]


def test_a_list_that_asks_nothing_is_a_test_once_its_answers_come(teacher):
    preview = paste(teacher, "1. 7 x 8\n2. 12 - 5", "Answers\n1. 56\n2. 7")
    assert preview.text.startswith("2 questions")


@pytest.mark.parametrize("between", ["|", "|Answers\n", "\n\nAnswers\n"])
@pytest.mark.parametrize("keys", [["4", "Paris", "6 legs"], ["four", "Paris", "2"]])
def test_keys_without_numbers_go_to_the_questions_in_order(teacher, between, keys):
    asked = "1. What is 2 + 2?\n2. (a) Name France's capital.\n(b) How many legs has it?"
    paste(teacher, *(asked + between + "\n".join(keys)).split("|"))
    teacher.tap(teacher.heard[-1], "Save")
    assert [each.model_answer for each in stored()] == keys


def test_a_question_whose_number_lacks_its_full_stop_is_still_a_question(teacher):
    preview = paste(teacher, "1. What is 2 + 2?\n2 Name a noble gas\n\nAnswers\n1. 4\n2. neon")
    assert preview.text.startswith("2 questions")


def test_an_answer_that_looks_like_a_test_goes_to_the_question_that_is_due(school, post, student):
    courses.create_private_set(student.person, "My own")
    assert "your answer to this?" in student.say("Q: Where?\nA: Up\nQ: How?\nA: Heat").text
