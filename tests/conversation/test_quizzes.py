from datetime import timedelta

from django.utils import timezone

from bot.runtime.incoming import Act
from classroom.assigning import posting
from classroom.library import importing
from classroom.models import Exercise, Question, QuizItem, Submission
from tests.conversation.conftest import QUESTION, RIGHT, WRONG
from tests.support.chat import buttons


def schedule(teacher):
    plan = posting.Plan(
        questions=[Question.objects.get().id],
        direct=[teacher.course.id],
        opens_at=timezone.now() + timedelta(days=1),
    )
    posting.post(teacher.person, plan)


def test_a_post_s_button_joins_the_course_and_asks(school, post):
    student = school.student()
    asked = student.tap(post, "Answer privately")
    assert "Welcome to Science" in asked.text
    assert QUESTION in asked.text
    assert "2 attempts left" in asked.text
    assert "Welcome" not in student.tap(post, "Answer privately").text
    assert Exercise.objects.count() == 1


def test_spending_every_attempt_does_not_buy_the_model_answer(teacher, student, post):
    student.tap(post, "Answer privately")
    first = student.say(WRONG)
    assert "evaporates" not in first.text
    assert "1 attempt left" in first.text
    assert list(buttons(first)) == ["Try again", "Hint", "I think I was right", "Ask my teacher"]

    student.tap(first, "Try again")
    second = student.say(WRONG)
    assert "evaporates" not in second.text
    assert "hidden until the quiz closes" in second.text
    assert list(buttons(second)) == ["I think I was right", "Ask my teacher"]

    assert "used all your attempts" in student.say(RIGHT).text
    assert "0/1" in student.tap(first, "Try again").text
    assert Submission.objects.count() == 2
    assert not any("evaporates" in each.text for each in student.heard)

    teacher.tap(teacher.posted, "Extend", "Close now")
    assert "Missed: The water evaporates" in student.tap(student.heard[-1], "See what").text


def test_a_held_text_cannot_be_sent_once_the_model_answer_is_known(teacher, student, post):
    student.tap(post, "Answer privately")
    student.say(WRONG)
    offer = student.say(RIGHT)
    teacher.tap(teacher.posted, "Extend", "Close now")
    assert RIGHT in student.tap(post, "Answer privately", at=timezone.now()).text
    assert "not marked" in student.tap(offer, "Yes, mark it").text
    assert Submission.objects.count() == 1


def test_the_best_attempt_counts(school, teacher, group, student):
    card = teacher.write("What do plants make?", "points: glucose; oxygen")
    posted = teacher.post(card)
    student.tap(school.heard_in(group)[-1], "Answer privately")
    student.tap(student.say("glucose"), "Try again")
    assert "Your best attempt counts: 1/2" in student.say(WRONG).text
    assert "Student 1/2\n“glucose”" in teacher.tap(posted, "Answers").text


def test_a_stray_message_spends_an_attempt_only_when_confirmed(student, post):
    student.tap(post, "Answer privately")
    student.say(WRONG)
    stale = student.say("thanks")
    offer = student.say(RIGHT)
    assert "not marked" in student.tap(stale, "No").text
    assert student.tap(offer, "Yes, mark it").text.startswith("1/1")
    assert "has been used" in student.tap(offer, "Yes, mark it").text
    assert [each.text for each in Submission.objects.order_by("id")] == [WRONG, RIGHT]


def test_the_model_answer_is_hidden_until_the_quiz_closes(teacher, student, post):
    student.tap(post, "Answer privately")
    forged = f"show_model_answer:{Exercise.objects.get().id}"
    assert "stays hidden" in student.say(forged, Act.PRESSED).text
    teacher.tap(teacher.posted, "Extend", "Close now")
    assert RIGHT in student.say(forged, Act.PRESSED).text


def test_the_close_goes_by_when_an_answer_was_sent(school, teacher, student, post):
    late = school.student("Late")
    for person in (student, late):
        person.tap(post, "Answer privately")
    before = timezone.now()
    teacher.tap(teacher.posted, "Extend", "Close now")
    assert student.say(RIGHT, at=before).text.startswith("1/1")
    assert "has closed" in late.say(RIGHT, at=timezone.now()).text


def test_practice_does_not_leak_an_open_quiz(teacher, card, practising):
    feedback = practising.say(WRONG)
    teacher.post(card)
    assert "not open for practice" in practising.tap(feedback, "Show model answer").text
    replying = {"refers_to": practising.school.ids[id(feedback)]}
    assert "not open for practice" in practising.say(RIGHT, **replying).text
    assert "no questions open" in practising.say("/practice").text


def test_practice_does_not_say_what_is_in_a_quiz_to_come(teacher, card, practising):
    feedback = practising.say(WRONG)
    schedule(teacher)
    told = [practising.say(RIGHT).text]
    told += [practising.tap(feedback, label).text for label in ("Show model answer", "Try again")]
    for text in told:
        assert text.count("not open for practice") == 1
        assert "quiz" not in text
        assert "evaporates" not in text


def test_an_imported_correction_reaches_a_quiz_that_nobody_has_answered(teacher, card):
    schedule(teacher)
    corrected = QuizItem.objects.get().version.content.model_copy(
        update={"answers": ("It dries.",)}
    )
    importing.import_questions(teacher.course, [corrected], author=teacher.person)
    assert QuizItem.objects.get().version.content == corrected


def test_practice_never_enters_the_results(teacher, card, practising):
    practising.say(RIGHT)
    assert "0 of 1 answered" in teacher.post(card).text


def test_a_post_to_an_empty_course_waits_for_whoever_joins(school, teacher):
    posted = teacher.tap(teacher.write(QUESTION, RIGHT), "Post it", "✔ Post now")
    assert teacher.course.join_code in posted.text
    student = school.student()
    welcome = student.say(f"/start {teacher.course.join_code}")
    assert QUESTION in student.tap(welcome, "Due (1)", "1.").text


def test_a_post_to_two_courses_names_the_one_that_is_empty(teacher, card, student):
    teacher.say("/newcourse Art")
    posted = teacher.tap(card, "Post it", "To:", "▫️ each student in Science", "Done", "✔ Post")
    assert "Nobody is in Art" in posted.text
    assert "Nobody is in Science" not in posted.text
