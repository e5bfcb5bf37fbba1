from io import BytesIO

import pytest
from PIL import Image

from bot.incoming import Act
from bot.pasting import pairs_in
from classroom.errors import Refusal
from classroom.library import pictures
from classroom.models import Memory, Question, Submission
from tests.conversation.conftest import QUESTION, RIGHT, WRONG
from tests.support.chat import buttons


def test_a_scheme_is_shown_back_as_points(teacher):
    card = teacher.write("What do plants need?", "any two of: light; water; carbon dioxide / CO2")
    assert "2 marks" in card.text
    assert "• carbon dioxide / CO2" in card.text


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


def test_the_points_found_in_a_model_answer_can_be_edited(teacher):
    card = teacher.write("Why? (2 marks)", "The vessels narrow. Less heat is lost to the air.")
    assert "• The vessels narrow" in card.text
    assert "Less heat is lost" in teacher.tap(card, "Edit", "Points").text
    edited = teacher.say("vessels narrow / vasoconstriction\nless blood flows\nless heat is lost")
    assert "• vessels narrow / vasoconstriction" in edited.text
    content = Question.objects.get().latest.content
    assert content.marks == sum(point.weight for point in content.points) == 2
    assert Question.objects.get().versions.count() == 2


def test_a_trial_is_graded_by_a_worker_hides_nothing_and_counts_nowhere(school, teacher, card):
    teacher.tap(card, "Try an answer")
    teacher.send(WRONG)
    school.dispatch()
    assert Submission.objects.get().marks is None
    assert "Missed: The water evaporates" in school.settle(teacher.chat)[0].text
    assert [teacher.say(RIGHT).text[:3] for _ in range(3)] == ["1/1"] * 3
    assert not Memory.objects.exists()


@pytest.mark.parametrize(
    "text",
    [
        "Q: One?\nA: first\nQ: Two?\nA: second",
        "Q1. One?\r\nAnswer: first\r\n\r\nq2) Two?\r\na: second\r\n",
        "Q: One? A: first\nQ: Two? A: second",
        "1. One?\nfirst\n\n2. Two?\nsecond",
        "One?\nfirst\nTwo?\nsecond",
        "One?\nA: first\n\nTwo?\nA: second",
        "One?\tfirst\nTwo?\tsecond",
        "One? | first\nTwo? | second",
    ],
)
def test_pasted_questions_are_read_as_people_lay_them_out(text):
    assert pairs_in(text) == [("One?", "first"), ("Two?", "second")]


@pytest.mark.parametrize(
    "text", ["Why?", "Ice floats.\nWhy?", "Ice floats.\n\nWhy?", "Q: Why?\na) in water\nb) in oil"]
)
def test_one_question_on_several_lines_is_not_a_paste(text):
    assert pairs_in(text) == []


def test_a_paste_is_saved_whole_or_not_at_all_and_only_once(teacher):
    teacher.say("/newquestion")
    assert "Question 2" in teacher.say("Q: One?\nA: first\nQ: Two?\nA: any five of: a; b").text
    assert "“Two?”" in teacher.say("Q: One?\nA: first\nQ: Two?").text
    preview = teacher.say("Q: One? (2 marks)\nA: first\nQ: Two?\nA: points: a; b; c")
    assert not Question.objects.exists()
    saved = teacher.tap(preview, "Save")
    assert "has been used" in teacher.tap(preview, "Save").text
    assert [each.latest.content.marks for each in Question.objects.order_by("id")] == [2, 3]
    teacher.tap(saved, "Tag them")
    teacher.say("#Cells, revision")
    assert "2 questions · #cells" in teacher.say("/questions cells").text


def test_all_of_an_instructor_s_courses_share_their_questions(teacher, card):
    teacher.say("/newcourse Art")
    assert QUESTION in buttons(teacher.say("/questions"))


def test_a_retired_question_is_not_listed_practised_or_posted(teacher, card, practising):
    retired = teacher.tap(card, "Edit", "Retire it")
    assert QUESTION not in buttons(teacher.say("/questions"))
    assert QUESTION in buttons(teacher.tap(teacher.say("/questions"), "Filter", "Retired"))
    assert "no questions open" in practising.say("/practice").text
    assert "retired" in teacher.post(card).text
    teacher.tap(retired, "Restore it")
    assert QUESTION in practising.say("/practice").text


def test_a_picture_goes_wherever_its_question_does(school, teacher, group, student):
    Image.new("RGBA", (4000, 30)).save(upload := BytesIO(), "PNG")
    picture = pictures.keep(teacher.person, upload.getvalue())
    width, height = Image.open(BytesIO(picture.data)).size
    assert width == 1600 < 20 * height
    teacher.say("/newquestion")
    teacher.say(QUESTION, Act.SENT_PICTURE, picture=picture.id)
    teacher.post(teacher.say(RIGHT))
    post = school.heard_in(group)[-1]
    assert post.image == student.tap(post, "Answer privately").image == picture.id
    with pytest.raises(Refusal, match="can't read that picture"):
        pictures.keep(teacher.person, b"not a picture")


@pytest.mark.parametrize("way_out", ["/cancel", "/questions"])
def test_an_abandoned_edit_does_not_swallow_the_next_text(teacher, card, way_out):
    teacher.tap(card, "Edit", "Question")
    teacher.say(way_out)
    teacher.say("hello")
    assert Question.objects.get().latest.content.question == QUESTION


def test_the_examples_in_the_prompt_can_be_typed_as_they_stand(teacher):
    teacher.say("/newquestion")
    examples = [line for line in teacher.say(QUESTION).text.splitlines() if ";" in line]
    assert ["2 marks" in teacher.write(QUESTION, each).text for each in examples] == [True, True]


def test_a_trial_goes_on_after_its_mark_is_changed(teacher, card):
    teacher.tap(card, "Try an answer")
    teacher.tap(teacher.say("It turns to gas."), "Change this mark", "1/1")
    assert teacher.say("It turns to gas.").text.startswith("1/1")
