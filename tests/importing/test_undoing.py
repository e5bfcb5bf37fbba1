"""Taking an import back, without losing what was done since."""

import pytest
from django.utils import timezone

from classroom.errors import NotYours
from classroom.library import questions
from classroom.library.importing import undoing
from classroom.models import Exercise, Import, Person, Question
from tests.importing.conftest import CELLS, HEADER, Library, instead

CORRECTED = [
    "1,What does the nucleus contain?,The genetic material",
    "2,Where does respiration happen?,cytoplasm",
    *CELLS[2:],
]


def undo(library):
    record = Import.objects.filter(undone_at=None).latest("id")
    return " ".join(undoing.undo(library.person, record))


def test_undoing_each_import_in_turn_leads_back_to_nothing(library):
    library.bring(CELLS)
    before = [each.content for each in library.latest]
    library.bring([*CORRECTED, "6,What is a gene?,A length of DNA"])
    assert "1 question is removed. 2 questions are put back." in undo(library)
    assert [each.content for each in library.latest] == before
    assert "5 questions are removed" in undo(library)
    assert not Question.objects.exists()


def test_an_undone_import_can_be_made_again_and_is_undone_once(library):
    library.bring(CELLS)
    library.bring(CORRECTED, "new.csv")
    record = Import.objects.latest("id")
    undo(library)
    assert library.bring(CORRECTED, "new.csv") == (0, 2, 3)
    assert undoing.undo(library.person, record) == ["That import was undone already."]
    assert library.find("respiration").content.answers == ("cytoplasm",)


def test_edits_made_since_are_kept_field_by_field(library):
    library.bring(CELLS)
    library.bring([f"{row},new" for row in CORRECTED], header=f"{HEADER},tags")
    library.edit("nucleus", hint="DNA", tags=["new", "mine"])
    library.edit("respiration", answers=["the cytoplasm and mitochondria"])
    undo(library)
    first, second = (each.content for each in library.latest[:2])
    assert (first.question, first.hint, first.tags) == (CELLS[0].split(",")[1], "DNA", ("mine",))
    assert (second.answers, second.tags) == (("the cytoplasm and mitochondria",), ())


def test_an_added_question_stays_if_it_was_edited_set_or_used_elsewhere(library):
    library.bring(CELLS)
    library.edit("nucleus", hint="DNA")
    library.course.quizzes.create().items.create(version=library.find("respiration"))
    other, borrowed = Library(library.person, "Revision"), library.find("day").question_id
    questions.set_practice(other.person, other.course.id, [borrowed], allowed=True)
    kept = library.texts[:3]
    assert "2 questions are removed. 3 questions stay" in undo(library)
    assert library.texts == kept


def test_a_practised_question_is_retired_and_its_file_can_bring_it_in_again(library):
    library.bring(CELLS)
    practice = Exercise.objects.create(
        kind=Exercise.Kind.PRACTICE,
        person=Person.objects.create(name="Sam"),
        course=library.course,
        version=library.find("spider"),
        asked_at=timezone.now(),
    )
    assert "1 question is retired" in undo(library)
    assert (library.texts, Exercise.objects.get()) == ([], practice)
    assert library.bring(CELLS) == (5, 0, 0)


def test_what_an_import_opened_for_practice_is_hidden_again(library):
    library.bring(CELLS, for_practice=False)
    library.bring(instead(CELLS, 1, CORRECTED[1]))
    undo(library)
    assert not library.course.course_questions.filter(for_practice=True).exists()


def test_only_the_course_s_instructors_see_or_undo_its_imports(library):
    library.bring(CELLS)
    other = Library(Person.objects.create(name="Bo"), "History")
    for act in (undoing.own, undoing.ask):
        with pytest.raises(NotYours):
            act(other.person, Import.objects.get().id)
    assert not undoing.of_course(other.person, other.course.id).exists()
