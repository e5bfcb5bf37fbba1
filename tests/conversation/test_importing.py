"""Importing a bank into a course."""

import pytest

from classroom.enrolment import courses
from classroom.library import importing
from classroom.library.importing import Change
from classroom.models import CourseQuestion, Question, QuestionVersion
from grading.files import Upload, read_bank
from grading.key.editing import revised

CARDS = "ion\ta charged atom\nisotope\tsame protons, other neutrons\n"


@pytest.fixture
def course(db):
    return courses.named("Chemistry")


def bring(course, text, **options):
    questions = read_bank(Upload("cards.txt", text.encode()))
    plan = importing.import_questions(course, questions, **options)
    return [len(plan.of(change)) for change in Change]


def test_cards_without_ids_are_not_duplicated_wherever_they_move(course):
    assert bring(course, CARDS) == [2, 0, 0]
    assert bring(course, CARDS) == [0, 0, 2]
    assert bring(course, f"mole\tan amount\n{CARDS}".replace("atom", "particle")) == [1, 1, 1]
    assert (Question.objects.count(), QuestionVersion.objects.count()) == (3, 4)


def test_a_second_file_without_ids_replaces_nothing(course):
    bring(course, CARDS)
    assert bring(course, "acid\ta proton donor\nbase\ta proton acceptor\n") == [2, 0, 0]


def test_a_plan_names_the_fields_that_change_and_saves_nothing(course):
    bring(course, CARDS)
    questions = read_bank(Upload("cards.txt", CARDS.replace("atom", "particle").encode()))
    assert [step.fields for step in importing.plan(course, questions).steps] == [["answers"], []]
    assert len(importing.plan(None, questions).of(Change.NEW)) == 2
    assert QuestionVersion.objects.count() == 2


def test_a_plan_tells_a_reused_id_from_an_edit(course):
    def bank(rows):
        return read_bank(Upload("a.csv", f"id,question,answer\n{rows}".encode()))

    importing.import_questions(course, bank("1,Why?,heat\n2,How?,slowly"))
    plan = importing.plan(course, bank("1,Who?,Curie\n2,How so?,slowly"))
    assert [step.replaces_another for step in plan.steps] == [True, False]


def test_a_file_that_gives_no_detail_leaves_a_question_s_own(course):
    cards = read_bank(Upload("cards.txt", CARDS.encode()))
    importing.import_questions(course, [revised(card, detail="all") for card in cards])
    assert bring(course, CARDS) == [0, 0, 2]


def test_each_course_has_its_own_ids(course):
    bring(course, CARDS)
    assert bring(courses.named("Physics"), CARDS.replace("atom", "particle")) == [2, 0, 0]


def test_questions_open_for_practice_only_when_asked(course):
    bring(course, CARDS, for_practice=False)
    assert not course.course_questions.filter(for_practice=True).exists()
    bring(course, CARDS)
    assert course.course_questions.filter(for_practice=True).count() == 2


def test_a_failure_midway_leaves_nothing(course, monkeypatch):
    def fail(*_):
        raise OSError("the disk is full")

    monkeypatch.setattr(CourseQuestion.objects, "bulk_create", fail)
    with pytest.raises(OSError, match="full"):
        bring(course, CARDS)
    assert not Question.objects.exists()


def test_a_large_bank_takes_few_queries(course, django_assert_max_num_queries):
    with django_assert_max_num_queries(25):
        bring(course, "".join(f"term {n}\tmeaning {n}\n" for n in range(600)))
