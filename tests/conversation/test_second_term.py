"""In the chat: picking questions, editing and copying quizzes, and taking changes back."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.utils import timezone

from classroom.assigning import arranging, copying, plans, posting, quizzes, revising
from classroom.assigning.plans import Plan
from classroom.enrolment import courses
from classroom.errors import Refusal, Stale
from classroom.library import questions
from classroom.models import Course, Question, Quiz
from grading.records import build_question
from tests.conversation.conftest import QUESTION, RIGHT, WRONG
from tests.support.chat import buttons

FRIDAY = datetime(2027, 1, 8, 10, tzinfo=UTC)
DAY = timedelta(days=1)


@pytest.fixture(autouse=True)
def travel():
    with time_machine.travel(FRIDAY) as traveller:
        yield traveller


@pytest.fixture
def course(teacher):
    return courses.set_time_zone(teacher.person, teacher.course.id, "London")


def write(teacher, text, *tags, course=None):
    content = build_question({"id": text, "question": text, "answer": RIGHT, "tags": list(tags)})
    return questions.write(teacher.person, (course or teacher.course).id, content).id


def set_quiz(teacher, **terms):
    plan = Plan(questions=Question.objects.values_list("id", flat=True), title="Water")
    return posting.post(teacher.person, plan.but(**terms).to([teacher.course.id]))[0]


@pytest.fixture
def scheduled(teacher, course, card):
    return set_quiz(teacher, opens_at=FRIDAY + DAY, closes_at=FRIDAY + 2 * DAY)


def count_of(teacher):
    return teacher.tap(teacher.say("/results"), next(iter(buttons(teacher.heard[-1]))))


def asked(quiz):
    return [item.version.content.question for item in quiz.counted_items]


def test_the_picker_keeps_its_ticks_across_searches_topics_and_courses(teacher):
    art = courses.create(teacher.person, "Art").course
    write(teacher, "What is blue?", course=art)
    for text, tag in [("What is ice?", "water"), ("What is steam?", "water"), ("Rust?", "metals")]:
        write(teacher, text, tag)
    courses.choose(teacher.person, teacher.course.id)
    teacher.say("/post")
    picker = teacher.tap(teacher.say("RUST"), "▫️ Rust?", "Search", "#water", "Select all 2")
    picker = teacher.tap(picker, "Show all", "Search", "Art")
    assert not [label for label in buttons(picker) if "ice" in label]
    teacher.tap(picker, "▫️ What is blue", "Done: 4", "✔ Post now")
    assert asked(Quiz.objects.get()) == ["Rust?", "What is ice?", "What is steam?", "What is blue?"]


def test_a_scheduled_quiz_shows_its_deadline_and_can_be_edited(teacher, scheduled):
    write(teacher, "What is ice?")
    count = count_of(teacher)
    assert "opens Sat 9 Jan, 10:00 · due Sun 10 Jan, 10:00" in count.text
    plan = teacher.tap(count, "Edit", "Add or drop", "▫️ What is ice", "Done", "Attempts", "5")
    teacher.tap(plan, "Deadline")
    teacher.tap(teacher.say("monday 9:00"), "✔ Save")
    quiz = Quiz.objects.get()
    assert (quiz.id, quiz.attempts, asked(quiz)) == (scheduled.id, 5, [QUESTION, "What is ice?"])
    assert (quiz.opens_at, f"{quiz.closes_at:%a %H}") == (scheduled.opens_at, "Mon 09")


def test_a_stale_edit_shows_the_newer_quiz_and_keeps_one_s_own(teacher, scheduled):
    mine = teacher.tap(count_of(teacher), "Edit", "Attempts", "5")
    theirs = plans.of(scheduled).but(title="Theirs")
    for _ in range(2):
        revising.revise(teacher.person, scheduled.id, scheduled.revision, theirs)
    both = teacher.tap(mine, "✔ Save")
    assert "Theirs" in both.text
    assert Quiz.objects.values_list("title", "attempts").get() == ("Theirs", 2)
    teacher.tap(both, "Replace it with mine")
    assert Quiz.objects.values_list("title", "attempts").get() == ("Water", 5)


def test_an_edit_keeps_the_wording_that_the_quiz_was_set_with(teacher, scheduled):
    set_with = scheduled.items.get().version
    set_with.question.versions.create(data={**set_with.data, "question": "Reworded?"})
    Question.objects.update(retired_at=FRIDAY)
    plan = plans.of(scheduled).but(questions=[write(teacher, "Ice?"), set_with.question_id])
    (quiz,) = revising.revise(teacher.person, scheduled.id, scheduled.revision, plan)
    assert asked(quiz) == ["Ice?", QUESTION]


def test_a_quiz_that_changed_is_not_called_off_by_an_old_button(teacher, scheduled):
    count = count_of(teacher)
    revising.revise(teacher.person, scheduled.id, 1, plans.of(scheduled).but(title="Theirs"))
    assert "nothing was saved" in teacher.tap(count, "Call it off").text
    assert "Called off" in teacher.tap(teacher.heard[-1], "Call it off").text
    assert not Quiz.objects.exists()


def test_an_edit_that_comes_after_the_opening_changes_nothing(school, teacher, scheduled, travel):
    mine = teacher.tap(count_of(teacher), "Edit", "Attempts", "5")
    travel.shift(1.1 * DAY)
    school.settle(None)
    assert "has opened meanwhile" in teacher.tap(mine, "✔ Save").text
    assert Quiz.objects.get().attempts == 2


def test_an_opening_that_has_passed_is_refused(teacher, course, card, travel):
    teacher.tap(card, "Post it", "Opens")
    plan = teacher.say("11:00")
    travel.shift(timedelta(hours=2))
    assert "has passed" in teacher.tap(plan, "✔ Schedule it").text
    assert not Quiz.objects.exists()


@pytest.mark.parametrize(
    ("now", "opens_at", "expected"),
    [
        (FRIDAY, FRIDAY + DAY, ["Mon 10", "Tue 10"]),
        (FRIDAY + DAY, None, ["Mon 08", "Tue 08"]),
        (FRIDAY, None, ["Fri 10", "Mon 10"]),
    ],
)
def test_a_question_each_weekday_never_opens_at_a_weekend(now, opens_at, expected, travel):
    travel.move_to(now)
    plan = Plan(questions=(1, 2), is_daily=True, opens_at=opens_at)
    assert [f"{day.opens_at:%a %H}" for day in plans.dates(plan, Course())] == expected


def test_a_question_a_day_shows_its_dates_and_ends_at_the_deadline(teacher, course):
    for text in ("One?", "Two?", "Three?"):
        write(teacher, text)
    plan = teacher.tap(teacher.say("/daily"), "All (3)", "Now")
    assert "2. Mon 11 Jan, 10:00 · Two?" in plan.text
    teacher.tap(plan, "Deadline")
    plan = teacher.say("monday 16:00")
    assert "only 2 of the 3" in plan.text
    teacher.tap(plan, "Keep the first 2", "✔ Start")
    closing = [f"{quiz.closes_at:%a %H}" for quiz in Quiz.objects.order_by("id")]
    assert closing == ["Mon 10", "Mon 16"]


def test_a_quiz_that_an_outage_kept_from_opening_becomes_a_draft(
    school, teacher, group, scheduled, travel
):
    travel.shift(3 * DAY)
    (told,) = school.settle(teacher.chat)
    assert "did not open" in told.text
    assert Quiz.objects.values_list("is_draft", "posted_at").get() == (True, None)
    teacher.tap(told, "Set it", "✔ Post now")
    assert QUESTION in school.heard_in(group)[-1].text


@pytest.mark.parametrize(("days_away", "is_draft"), [(0.5, False), (1.5, True)])
def test_archiving_keeps_a_scheduled_quiz_and_does_not_open_it(
    school, teacher, scheduled, travel, days_away, is_draft
):
    courses.set_archived(teacher.person, teacher.course.id, archived=True)
    travel.shift(days_away * DAY)
    assert any("did not open" in each.text for each in school.settle(teacher.chat)) == is_draft
    courses.set_archived(teacher.person, teacher.course.id, archived=False)
    school.settle(None)
    assert Quiz.objects.values_list("is_draft", "posted_at").get() == (is_draft, None)


def test_last_term_s_quiz_is_set_again_in_a_new_course(teacher, course, card):
    old = set_quiz(teacher, attempts=3, reveal="never", closes_at=FRIDAY + DAY)
    courses.set_archived(teacher.person, course.id, archived=True)
    teacher.say("/newcourse Spring")
    teacher.tap(teacher.say("/post"), "Set an earlier quiz", "Water · Science", "✔ Post now")
    new = Quiz.objects.exclude(id=old.id).get()
    assert (new.course.name, new.attempts, new.reveal, new.closes_at) == (
        "Spring",
        3,
        "never",
        None,
    )
    assert asked(new) == [QUESTION]


def test_a_copied_course_has_drafts_and_practice_but_no_class(
    school, teacher, course, student, card, travel
):
    set_quiz(teacher, closes_at=FRIDAY + DAY)
    questions.set_practice(teacher.person, course.id, [write(teacher, "Ice?")], allowed=True)
    travel.shift(2 * DAY)
    school.settle(None)
    teacher.tap(teacher.say("/course"), "Settings", "Copy the course")
    assert "drafts" in teacher.say("Spring").text

    spring = Course.objects.get(name="Spring")
    assert (spring.time_zone, spring.memberships.count()) == ("Europe/London", 1)
    practised = spring.course_questions.filter(for_practice=True)
    assert [each.question.key for each in practised] == ["Ice?"]
    newcomer = school.student("Newcomer")
    newcomer.say(f"/start {spring.join_code}")
    travel.shift(400 * DAY)
    assert "Nothing is due" in newcomer.say("/due").text

    teacher.tap(count_of(teacher), "Set it", "✔ Post now")
    assert QUESTION in newcomer.heard[-1].text
    assert spring.quizzes.count() == course.quizzes.count() == 1


def test_a_question_a_day_is_copied_as_one_draft_and_set_as_a_run(teacher, course):
    for text in ("One?", "Two?", "Three?"):
        write(teacher, text)
    set_quiz(teacher, is_daily=True)
    draft = copying.copy_course(teacher.person, course.id, "Spring").quizzes.get()
    run = revising.revise(teacher.person, draft.id, draft.revision, plans.of(draft))
    assert [asked(day) for day in run] == [["One?"], ["Two?"], ["Three?"]]


def test_a_new_time_zone_says_where_the_set_quizzes_now_fall(teacher, scheduled):
    teacher.tap(teacher.say("/course"), "Settings", "Time zone")
    assert "Water: opens Sat 9 Jan, 15:30" in teacher.say("Delhi").text
    assert Quiz.objects.get().opens_at == scheduled.opens_at


@pytest.fixture
def running(teacher, course, card, student):
    return set_quiz(teacher, closes_at=FRIDAY + DAY)


def test_one_more_attempt_tapped_twice_gives_one(teacher, student, running):
    count = count_of(teacher)
    for screen in (teacher.tap(count, "Extend"), teacher.tap(count, "Answers", "Student")):
        for _ in range(2):
            assert "nothing was saved" not in teacher.tap(screen, "One more attempt").text
    terms = quizzes.terms(Quiz.objects.get(), student.person.id)
    assert (terms.shared_attempts, terms.extra_attempts) == (3, 1)


def test_an_extension_shows_its_year_and_can_be_taken_back(teacher, student, running):
    count = count_of(teacher)
    teacher.tap(count, "Answers", "Student", "Extend")
    theirs = teacher.tap(teacher.say("monday 9:00"), "One more attempt")
    marked = "Student: extended to Mon 11 Jan 2027, 09:00 · 1 extra attempt"
    assert marked in teacher.tap(count, "Extend").text
    teacher.tap(theirs, "Take back an attempt", "Take back the extension")
    assert "taken back" in student.heard[-1].text
    assert quizzes.arranged(running) == []


def test_an_attempt_that_was_used_cannot_be_taken_back(school, teacher, group, student, running):
    school.settle(None)
    student.tap(school.heard_in(group)[-1], "Answer privately", at=timezone.now())
    student.tap(student.say(WRONG, at=timezone.now()), "Try again", at=timezone.now())
    student.say(RIGHT, at=timezone.now())
    with pytest.raises(Refusal, match="has been used"):
        arranging.allow_attempts(teacher.person, running.id, running.revision, 1)
    assert Quiz.objects.values_list("attempts", "revision").get() == (2, running.revision)


def test_a_stale_deadline_is_refused_and_its_time_kept(teacher, running):
    teacher.tap(count_of(teacher), "Extend", "Move the deadline")
    arranging.extend(teacher.person, running.id, running.revision, FRIDAY + 7 * DAY)
    assert "due Fri 15 Jan" in teacher.say("monday 9:00").text
    teacher.tap(teacher.heard[-1], "Use my time")
    assert f"{Quiz.objects.get().closes_at:%a %H}" == "Mon 09"


def test_two_students_extensions_do_not_clash_but_one_student_s_do(school, teacher, running):
    school.student("Other").say(f"/start {teacher.course.join_code}")
    one, other = (each.id for each in teacher.course.memberships.filter(role="student"))
    for student in (one, other):
        arranging.extend(teacher.person, running.id, 1, FRIDAY + 5 * DAY, student)
    with pytest.raises(Stale):
        arranging.extend(teacher.person, running.id, 1, FRIDAY + 3 * DAY, one)


def test_answers_that_were_never_shown_can_be_released_later(school, teacher, student, card):
    quiz = set_quiz(teacher, reveal="never")
    arranging.close(teacher.person, quiz.id, quiz.revision)
    assert QUESTION not in student.say("/practice").text
    teacher.tap(count_of(teacher), "Reopen", "Model answers", "when it closes")
    assert QUESTION in student.say("/practice").text
