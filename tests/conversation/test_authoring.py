from io import BytesIO

import pytest
from PIL import Image

from bot.runtime.incoming import Act
from classroom.errors import Refusal
from classroom.library import pictures, questions
from classroom.models import PracticeCard, Question, Submission
from grading.records import build_question
from tests.conversation.conftest import QUESTION, RIGHT, WRONG
from tests.support.chat import buttons


def test_a_scheme_is_shown_back_as_points(teacher):
    card = teacher.write("What do plants need?", "any two of: light; water; carbon dioxide / CO2")
    assert "2 marks" in card.text
    assert "• carbon dioxide (1 mark) or CO2" in card.text


def test_a_refused_model_answer_does_not_lose_the_question(teacher):
    assert "Saved" not in teacher.write(QUESTION, "any five of: light; water").text
    assert "Saved" not in teacher.say("x" * 9000).text
    assert QUESTION in teacher.say(RIGHT).text
    assert Question.objects.count() == 1


def test_a_question_must_fit_in_a_post(teacher):
    teacher.say("/newquestion")
    assert "2,000" in teacher.say("x" * 2001).text


def test_a_language_that_the_grader_lacks_is_warned_of(teacher):
    assert "cannot read" in teacher.write("በረዶ ለምን ይንሳፈፋል?", "በረዶ ከውሃ ይቀላል።").text
    assert "cannot read" not in teacher.write("Почему лёд плавает?", "Лёд легче воды.").text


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
    assert "or vasoconstriction" in edited.text
    content = Question.objects.get().latest.content
    assert content.marks == 2
    assert Question.objects.get().versions.count() == 2


def test_a_trial_is_graded_by_a_worker_hides_nothing_and_counts_nowhere(school, teacher, card):
    teacher.tap(card, "Try an answer")
    teacher.send(WRONG)
    school.dispatch()
    assert Submission.objects.get().marks is None
    assert "Missed: The water evaporates" in school.settle(teacher.chat)[0].text
    assert [teacher.say(RIGHT).text[:3] for _ in range(3)] == ["1/1"] * 3
    assert not PracticeCard.objects.exists()


def stored():
    return Question.objects.get().latest.content


def test_the_card_shows_how_the_key_was_read_and_one_tap_changes_its_kind(teacher):
    card = teacher.write("Name the force.", "air resistance\nALLOW drag\nDO NOT ACCEPT gravity")
    assert "Word or name · 1 mark\n• air resistance or drag\nNot accepted: gravity" in card.text
    changed = teacher.tap(card, "⇄ Exact wording")
    assert "Exact wording · 1 mark" in changed.text
    assert "⇄ Word or name" in buttons(changed)
    assert stored().key.kind == "exact"


@pytest.mark.parametrize("part", ["Model answer", "Points"])
@pytest.mark.parametrize("key", ["any two of: light; water; air", "points: light; water"])
def test_a_key_sent_again_unchanged_changes_nothing(teacher, key, part):
    card = teacher.write("What do plants need? (4 marks)", key)
    assert teacher.tap(card, "Edit", part).lines[-1].text == key
    assert "changes nothing" in teacher.say(key).text
    assert (stored().marks, Question.objects.get().versions.count()) == (4, 1)


def test_raising_the_marks_keeps_any_two_as_two(teacher):
    card = teacher.write("What do plants need?", "any two of: light; water; air")
    teacher.tap(card, "Edit", "Marks")
    teacher.tap(teacher.say("4 marks"), "Try an answer")
    assert teacher.say("light and water").text.startswith("4/4")


@pytest.mark.parametrize(
    "key",
    [
        {"points": ["vessels narrow", "less heat is lost"], "answer": "They narrow."},
        {"answer": "points: vessels narrow; less heat is lost"},
    ],
)
def test_a_new_model_answer_leaves_the_points_until_they_are_dropped(teacher, key):
    content = build_question({"id": "cold", "question": "Why?", **key})
    questions.write(teacher.person, teacher.course.id, content)
    teacher.tap(teacher.say("/questions"), "Why?", "Edit", "Model answer")
    saved = teacher.say("The vessels narrow to keep heat in.")
    assert [point.text for point in stored().key.points] == ["vessels narrow", "less heat is lost"]
    assert (stored().model_answer, stored().marks) == ("The vessels narrow to keep heat in.", 2)
    teacher.tap(saved, "Drop the points")
    assert (stored().key.listed, stored().marks) == ((), 2)
    dropped = Question.objects.get().latest
    teacher.tap(saved, "Drop the points")
    assert Question.objects.get().latest == dropped


def test_a_corrected_calculation_leaves_nothing_of_the_old_one(teacher):
    card = teacher.write("Calculate the speed.", "M1 600 / 40\nA1 16 m/s")
    teacher.tap(card, "Edit", "Model answer")
    assert "16" not in teacher.say("15 m/s").text
    assert stored().marks == 2


def test_an_explanation_and_the_detail_wanted_can_be_set(teacher, card):
    teacher.tap(card, "Edit", "Explanation")
    card = teacher.say("Fast molecules escape.")
    assert "Explanation: Fast molecules escape." in card.text
    card = teacher.tap(card, "Edit", "Ask for every detail")
    assert stored().detail == "all"
    assert "Accept the main idea" in buttons(teacher.tap(card, "Edit"))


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
