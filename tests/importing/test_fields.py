"""A file changes only what it has, and never takes back a later edit."""

import pytest

from classroom.library import importing, questions, versions
from classroom.models import CourseQuestion, Import, Person, Picture, Question, Role
from grading.files import Upload, read_bank
from grading.key.editing import revised
from tests.importing.conftest import CELLS, HEADER, instead

NEW_KEY = instead(CELLS, 1, "2,Where does respiration happen?,cytoplasm")
PLANT = "1,What does a plant make?,"


def test_what_was_added_in_the_editor_survives_a_correction(library):
    library.bring(CELLS)
    added = {
        "hint": "Power",
        "tags": ("cells",),
        "marks": 3,
        "explanation": "See p. 4",
        "detail": "all",
    }
    seen = library.edit("respiration", **added)
    picture = Picture.objects.create(owner=library.person, data=b"jpeg")
    versions.edit(library.person, seen.question_id, seen.id, seen.content, picture=picture.id)

    assert library.bring(CELLS) == (0, 0, 5)
    assert library.bring(NEW_KEY) == (0, 1, 4)
    now = library.find("respiration")
    assert dict(now.content).items() >= {**added, "answers": ("cytoplasm",)}.items()
    assert now.picture == picture


def test_an_old_sheet_does_not_undo_an_edit_but_its_other_corrections_count(library):
    library.bring(CELLS)
    library.edit("respiration", answers=["in the mitochondria"])
    library.edit("osmosis", question="Explain how water gets into a root")
    assert library.bring(CELLS) == (0, 0, 5)
    assert library.plan.steps[1].update.kept == ("answers",)

    typo = instead(CELLS, 1, "2,Where does the respiration happen?,mitochondria")
    assert library.bring(typo) == (0, 1, 4)
    assert library.find("the respiration").content.answers == ("in the mitochondria",)
    assert library.bring(typo) == (0, 0, 5)


def test_a_new_value_over_an_edit_is_pointed_out(library):
    library.bring(CELLS)
    library.edit("respiration", answers=["in the mitochondria"])
    assert library.bring(NEW_KEY) == (0, 1, 4)
    assert library.plan.steps[1].update.overwritten == ("answers",)


def test_a_sheet_can_change_back_but_an_older_file_cannot_undo_a_newer(library):
    for rows in (CELLS, NEW_KEY):
        library.bring(rows, "topic.csv")
    assert library.bring(CELLS, "topic.csv") == (0, 1, 4)
    library.bring(NEW_KEY, "topic (1).csv")
    assert library.bring(CELLS, "topic.csv") == (0, 0, 5)


def test_an_old_sheet_does_not_undo_a_colleague_s_import_of_the_same_name(library):
    colleague = Person.objects.create(name="Ben")
    library.course.memberships.create(person=colleague, role=Role.INSTRUCTOR)
    library.bring(CELLS)
    assert library.bring(NEW_KEY, author=colleague) == (0, 1, 4)
    assert library.bring(CELLS) == (0, 0, 5)
    assert library.plan.steps[1].update.kept == ("answers",)


def test_a_file_without_a_column_leaves_that_field(library):
    library.bring([f"{row},2,Think" for row in CELLS], header=f"{HEADER},marks,hint")
    assert library.bring(NEW_KEY) == (0, 1, 4)
    assert {(each.content.marks, each.content.hint) for each in library.latest} == {(2, "Think")}


def test_an_empty_cell_clears_only_what_the_sheet_gave(library):
    header = f"{HEADER},hint"
    library.bring([f"{CELLS[0]},Think", f"{CELLS[1]},"], header=header)
    library.edit("respiration", hint="Power")
    assert library.bring([f"{row}," for row in CELLS[:2]], header=header) == (0, 1, 1)
    assert [each.content.hint for each in library.latest] == [None, "Power"]


def test_tags_from_the_sheet_and_from_the_editor_are_merged(library):
    header = f"{HEADER},tags"
    library.bring([f"{CELLS[0]},bio;easy;old"], header=header)
    library.edit("nucleus", tags=["bio", "old", "exam"])
    for counts in ((0, 1, 0), (0, 0, 1)):
        assert library.bring([f"{CELLS[0]},bio;easy;cells"], header=header) == counts
    assert library.find("nucleus").content.tags == ("bio", "cells", "exam")


def test_a_worth_that_followed_from_the_key_follows_a_new_key(library):
    header = "id,question,scheme"
    library.bring([PLANT + "glucose; oxygen"], header=header)
    library.bring([PLANT + "glucose; oxygen; starch"], header=header)
    assert library.find("plant").content.marks == 3


def test_a_point_keeps_its_hint_when_the_scheme_is_corrected(library):
    header = "id,question,scheme"
    library.bring([PLANT + "glucose; nitrogen"], header=header)
    library.edit("plant", points=[{"text": "glucose", "hint": "A sugar"}])
    assert library.bring([PLANT + "glucose; nitrogen"], header=header) == (0, 0, 1)
    for counts in ((0, 1, 0), (0, 0, 1)):
        assert library.bring([PLANT + "glucose; oxygen"], header=header) == counts
    points = library.find("plant").content.key.points
    assert [(p.text, p.hint) for p in points] == [("glucose", "A sugar"), ("oxygen", None)]


def test_a_scheme_that_was_stored_as_points_is_unchanged_by_its_sheet(library):
    header = "id,question,scheme"
    [read] = read_bank(Upload("a.csv", f"{header}\n{PLANT}glucose; oxygen".encode()))
    stored = revised(read, scheme=None, points=["glucose", "oxygen"])
    importing.import_questions(library.course, [stored])
    assert library.bring([PLANT + "glucose; oxygen"], header=header) == (0, 0, 1)


def test_a_key_that_no_longer_fits_the_kind_is_read_afresh(library):
    library.bring(CELLS)
    library.edit("spider", kind="number", hint="More than an insect")
    library.bring(instead(CELLS, 3, "4,How many legs does a spider have?,More than a beetle"))
    now = library.find("spider").content
    assert (now.model_answer, now.hint) == ("More than a beetle", "More than an insect")


def test_questions_open_for_practice_when_asked_and_the_command_reopens_none(library):
    hidden = library.course.course_questions.filter(for_practice=False)
    library.bring(CELLS, for_practice=False)
    assert hidden.count() == 5
    library.bring(CELLS, author=None)
    assert hidden.count() == 0
    first = library.latest[0].question_id
    questions.set_practice(library.person, library.course.id, [first], allowed=False)
    library.bring(CELLS, author=None)
    assert (hidden.count(), Import.objects.count()) == (1, 2)


def test_a_failure_midway_leaves_nothing(library, monkeypatch):
    def fail(*_):
        raise OSError("the disk is full")

    monkeypatch.setattr(CourseQuestion.objects, "bulk_create", fail)
    with pytest.raises(OSError, match="full"):
        library.bring(CELLS)
    assert not Question.objects.exists()
