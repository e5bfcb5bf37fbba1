"""What a student may see of a question: across quizzes, courses and copies, by every way in."""

from datetime import timedelta

import pytest
from django.utils import timezone

from bot.messages.wording import when
from classroom.assigning import arranging, copying, quizzes
from classroom.enrolment import courses, roster
from classroom.library import questions
from classroom.models import Course, Picture, Quiz, Reveal, Role, Submission
from classroom.privacy import copies
from classroom.reports import summaries
from classroom.studying import practice
from tests.conversation.conftest import QUESTION, RIGHT, WRONG
from tests.support import marking
from tests.support.classes import Class, answer, press

ICE = "Which is correct?\nA. Ice floats\nB. Ice sinks"
TOMORROW = timedelta(days=1)


@pytest.fixture
def first(school):
    return Class(school, "10A")


@pytest.fixture
def second(school):
    return Class(school, "10B")


@pytest.fixture
def puddle(first):
    return first.write(QUESTION, RIGHT)


def told(student):
    """All that the student can get the bot to say now, with every button that they ever had."""
    before = len(student.heard)
    for command in "/practice", "/progress", "/due", "/marks":
        student.say(command, at=timezone.now())
    for quiz in Quiz.objects.all():
        press(student, "show_paper", quiz.id)
    for exercise in student.person.exercises.all():
        for action in "ask_again", "give_hint", "show_model_answer":
            press(student, action, exercise.id)
    return "\n".join(each.text for each in student.heard[before:])


def practised(group):
    return set(practice.open_questions(group.course))


def test_never_holds_after_the_close_in_review_and_in_every_course_s_practice(
    first, second, puddle
):
    second.write(QUESTION, RIGHT)
    for group in first, second:
        group.student.say("/practice")
    quiz = first.set(puddle, reveal=Reveal.NEVER)
    answer(first.student, quiz, WRONG)
    first.close(quiz)
    for group in first, second:
        text = told(group.student)
        assert "evaporates" not in text
        assert "e___" not in text
    assert b"evaporates" not in copies.of(first.student.person.id)
    assert "a quiz never shows its answer" in press(first.teacher, "show_question", puddle.id).text

    quiz.refresh_from_db()
    arranging.set_reveal(first.person, quiz.id, quiz.revision, Reveal.AT_CLOSE)
    assert RIGHT in told(second.student)


def test_never_gives_way_to_a_later_quiz_once_its_course_is_archived(first, second, puddle):
    kept = first.set(puddle, reveal=Reveal.NEVER)
    answer(first.student, kept, WRONG)
    later = second.set(second.write(QUESTION, RIGHT))
    answer(second.student, later, WRONG)
    second.close(later)
    assert RIGHT not in told(second.student)
    courses.set_archived(first.person, first.course.id, archived=True)
    assert RIGHT in told(second.student)
    assert RIGHT not in told(first.student)
    assert not practised(second)


@pytest.mark.parametrize("reveal", [Reveal.AT_CLOSE, Reveal.WHEN_FINISHED])
def test_an_answer_waits_for_the_other_class_and_the_student_is_told_when(
    first, second, puddle, reveal, time_machine
):
    quiz = first.set(puddle, attempts=1, reveal=reveal)
    other = second.set(second.write(QUESTION, RIGHT), hours=5)
    time = when(other.closes_at, first.course)
    assert "stays hidden until" in answer(first.student, quiz, WRONG).text
    first.close(quiz)
    text = told(first.student)
    assert "evaporates" not in text
    assert f"stays hidden until {time}" in text
    time_machine.move_to(other.closes_at)
    assert RIGHT in told(first.student)


def test_the_notice_of_the_close_says_when_the_answer_comes(first, second, puddle):
    quiz, other = first.set(puddle), second.set(second.write(QUESTION, RIGHT))
    answer(first.student, quiz, WRONG)
    first.close(quiz)
    assert "One has no deadline yet" in first.student.heard[-1].text
    second.close(other)
    assert RIGHT in first.student.tap(first.student.heard[-1], "See what", at=timezone.now()).text


def test_a_quiz_to_come_hides_the_answer_without_showing_itself(first, second, puddle):
    quiz = first.set(puddle, attempts=1, hours=1)
    second.set(second.write(QUESTION, RIGHT), opens_at=timezone.now() + TOMORROW, hours=48)
    closes = f"until the quiz closes ({when(quiz.closes_at, first.course)})"
    assert closes in answer(first.student, quiz, WRONG).text
    first.close(quiz)
    text = press(first.student, "open_quiz", quiz.id).text
    assert text.endswith("keeping the model answer back for now.")
    assert "evaporates" not in told(first.student)


def test_a_draft_holds_a_question_back_only_in_its_own_course(first, puddle):
    first.close(first.set(puddle))
    next_year = copying.copy_course(first.person, first.course.id, "Next year")
    questions.set_practice(first.person, next_year.id, [puddle.id], allowed=True)
    assert practised(first) == {puddle}
    assert not practice.open_questions(next_year).exists()


def test_a_quiz_in_the_sample_course_hides_nothing_from_a_class(first, second, puddle):
    Course.objects.filter(id=second.course.id).update(is_sample=True)
    second.set(second.write(QUESTION, RIGHT), reveal=Reveal.NEVER)
    assert practised(first)
    assert not practised(second)


def test_a_classmate_s_extension_counts_while_they_are_in_the_course(first, puddle):
    quiz, late = first.set(puddle), first.enrol("Late")
    answer(first.student, quiz, WRONG)
    first.close(quiz)
    until = timezone.now() + TOMORROW
    seen = quizzes.terms(quiz, late.person.id).own_revision
    arranging.extend(first.person, quiz.id, seen, until, first.place_of(late))
    text = told(first.student)
    assert "evaporates" not in text
    assert f"hidden until {when(until, first.course)}" in text
    first.remove(late)
    assert RIGHT in told(first.student)


def test_reopening_hides_the_answer_again(first, puddle):
    quiz = first.set(puddle)
    first.close(quiz)
    assert RIGHT in told(first.student)
    quiz.refresh_from_db()
    arranging.extend(first.person, quiz.id, quiz.revision, timezone.now() + TOMORROW)
    assert "evaporates" not in told(first.student)


@pytest.mark.parametrize(
    ("held", "other", "is_same"),
    [
        ((QUESTION, RIGHT), ("3. why does a  PUDDLE disappear", "the water evaporates"), True),
        ((QUESTION, RIGHT), (QUESTION, "It evaporates into the air."), True),
        ((QUESTION, RIGHT), ("Why does ice disappear?", RIGHT), False),
        (("What is 2+3?", "5"), ("What is 2 + 3 ?", "5"), True),
        (("What is 2-3?", "-1"), ("What is 23?", "23"), False),
        (("Name this organ", "left lung"), ("Name this organ.", "left kidney"), False),
        ((ICE, "A"), ("Which is correct?\na) Ice sinks\nb) Ice floats", "b"), True),
        ((ICE, "A"), (ICE.replace("Ice", "Oil"), "A"), False),
        (("What is g on Earth?", "9.8 m/s²"), ("What is g on Earth?", "9.81"), True),
        (("Find this value of g", "9.8 m/s²"), ("Find this value of g", "9.81"), True),
        (("What is ice made of?", "H2O"), ("What is ice made of?", "water"), True),
        (("Halve one.", "1/2"), ("Halve one", "0.5"), True),
        (
            ("Name this part", "mitochondria"),
            ("Name this part", "mitochondrion / mitochondria"),
            True,
        ),
        (("Name this salt", "sodium chloride"), ("Name this salt", "NaCl / sodium chloride"), True),
        (("What is 6/2?", "3"), ("What is 6*2?", "12"), False),
        (("What is 6 - 2?", "4"), ("What is 6−2?", "four"), True),
        (("Round 1.5", "2"), ("Round 15", "20"), False),
        (("Pick a prime\nA. 4\nB. 7", "B"), ("Pick a prime\nA. 11\nB. 12", "A"), False),
        (
            ("Rain dries as\nA. It evaporates\nB. It melts", "A"),
            ("Rain dries as\nA. Water melts\nB. Water evaporates", "B"),
            True,
        ),
        (("Capital of Peru?\nA. Quito\nB. Lima", "B"), ("Capital of Peru?", "Lima"), True),
    ],
)
def test_a_copy_is_held_back_and_a_namesake_is_not(first, second, held, other, is_same):
    first.set(first.write(*held))
    second.write(*other)
    assert bool(practised(second)) != is_same


def test_the_same_words_about_another_picture_are_another_question(first):
    def about_a_picture(key):
        picture = Picture.objects.create(owner=first.person, data=key.encode())
        return first.write("What does this organ do?", key, picture.id)

    first.set(about_a_picture("It pumps the blood round the body."))
    kidney = about_a_picture("It filters the blood of the body.")
    assert practised(first) == {kidney}


@pytest.mark.parametrize("has_picture", [True, False])
def test_a_copy_is_held_back_with_its_picture_sent_again_or_left_out(first, second, has_picture):
    def picture(group):
        return Picture.objects.create(owner=group.person, data=b"a cell").id

    asked = "Name this part." if has_picture else "Which part respires?"
    first.set(first.write(asked, "mitochondria", picture(first)))
    second.write(asked, "the power house", picture(second) if has_picture else None)
    assert not practised(second)


def test_an_earlier_version_and_a_colleague_s_copy_are_the_same_question(first, second, puddle):
    twin = second.write(QUESTION, RIGHT)
    second.edit(twin, "Where does a puddle go?", "Up, as vapour.")
    first.edit(puddle, "What becomes of rain on a road?", "It dries.")
    first.set(puddle)
    assert not practised(second)


def test_a_private_set_neither_hides_nor_is_hidden(first, puddle):
    student = first.student
    own = courses.create_private_set(student.person, "Mine").course
    questions.write(student.person, own.id, puddle.latest.content)
    assert practised(first) == {puddle}
    first.set(puddle, opens_at=timezone.now() + TOMORROW, reveal=Reveal.NEVER)
    hint = student.tap(press(student, "practise_course", own.id), "Hint")
    assert RIGHT in student.tap(hint, "Show model answer").text


def test_a_withdrawn_question_is_not_practised_until_put_back_or_mended(first, second, puddle):
    second.write(QUESTION, RIGHT)
    first.student.say("/practice")
    quiz = first.set(puddle)
    answer(first.student, quiz, WRONG)
    first.withdraw(quiz)
    first.close(quiz)
    assert not practised(first) | practised(second)
    assert "evaporates" not in told(first.student)
    first.withdraw(quiz, voided=False)
    assert practised(first)
    first.withdraw(quiz)

    first.edit(puddle, QUESTION, RIGHT, tags=["water"])
    assert not practised(first)
    first.edit(puddle, QUESTION, "The water evaporates or soaks away.")
    marking.regrade(first.person, puddle.id)
    assert practised(first)
    assert not practised(second)


def test_an_old_button_shows_nothing_once_practice_is_stopped(first, puddle):
    first.student.say("/practice")
    questions.set_practice(first.person, first.course.id, [puddle.id], allowed=False)
    text = told(first.student)
    assert "evaporates" not in text
    assert "e___" not in text


def test_a_new_mark_names_no_point_to_someone_who_may_not_see_it(first):
    plants = first.write("What do plants make?", "points: glucose; oxygen")
    quiz, leaver = first.set(plants), first.enrol("Leaver")
    answer(leaver, quiz, "air")
    first.close(quiz)
    first.student.say("/practice")
    first.student.say("air")
    first.remove(leaver)
    ticks = [plants.latest.content.key.points[1].id]
    for student in leaver, first.student:
        theirs = Submission.objects.get(exercise__person=student.person)
        marking.give(first.person, [theirs.id], 1, "Half.", ticks)
        first.school.settle(None)
        notice = [each.text for each in student.heard if "Half." in each.text][-1]
        assert "glucose" not in notice
        assert "oxygen" not in notice
        first.set(plants)


def test_a_trial_is_closed_to_someone_who_no_longer_teaches(first, puddle):
    place = first.place_of(first.student)
    roster.set_role(first.person, place, Role.INSTRUCTOR, Role.STUDENT)
    trial = questions.start_trial(first.student.person, puddle.id)
    first.set(puddle)
    assert RIGHT in press(first.student, "show_model_answer", trial.id).text
    roster.set_role(first.person, place, Role.STUDENT, Role.INSTRUCTOR)
    assert "evaporates" not in told(first.student)


def test_a_shared_summary_keeps_back_what_another_class_is_still_answering(first, second, puddle):
    quiz = first.set(puddle)
    for number in range(3):
        answer(first.enrol(f"Pupil {number}"), quiz, WRONG)
    first.close(quiz)
    other = second.set(second.write(QUESTION.upper(), RIGHT))
    quiz.refresh_from_db()
    assert not summaries.for_the_class(quiz).missed
    second.close(other)
    assert summaries.for_the_class(quiz).missed


def test_the_copy_of_one_s_data_has_no_wording_that_one_was_not_asked(first, puddle):
    first.student.say("/practice")
    first.student.say(WRONG)
    first.edit(puddle, "For tomorrow: where does rain go?", RIGHT)
    assert b"For tomorrow" not in copies.of(first.student.person.id)
