"""Telling a corrected row from a different question."""

from io import BytesIO

import pytest
from openpyxl import Workbook

from classroom.library import importing, questions
from classroom.library.importing import exporting
from classroom.models import Import, Question, QuestionVersion
from grading.files import Upload, load_bank, write_bank
from grading.key.editing import revised
from grading.records import build_question
from tests.importing.conftest import CELLS, Library, instead, sheet, without_ids


def numbered(rows):
    return [f"{n},{row}" for n, row in enumerate(rows, start=1)]


def forget_sources():
    """As release 0.1.0 left its questions."""
    Import.objects.all().delete()
    QuestionVersion.objects.update(how="", made_by=None)


TOPICS = {
    "unrelated": (
        without_ids(CELLS),
        ["Who wrote Hamlet?,Shakespeare", "What is rust?,iron oxide"],
    ),
    "sums": (
        ["What is 3 x 4?,12", "What is 2 x 2?,4", "What is 7 x 8?,56"],
        ["What is 2 x 6?,12", "What is 2 + 2?,4", "What is 5 x 6?,30"],
    ),
    "one sum": (["What is 3 x 4?,12"], ["What is 5 x 6?,30"]),
    "one sum with the same key": (["What is 3 x 4?,12"], ["What is 2 x 6?,12"]),
    "definitions": (
        ["Define osmosis,Movement of water from high to low concentration"],
        ["Define diffusion,Movement of particles from high to low concentration"],
    ),
    "near spellings": (
        ["What is an alkane?,A saturated hydrocarbon", "What is the capital of Iran?,Tehran"],
        ["What is an alkene?,An unsaturated hydrocarbon", "What is the capital of Iraq?,Baghdad"],
    ),
    "true or false": (
        ["Ice floats on water,True", "The Sun is a planet,False"],
        ["Oil floats on water,True", "The Moon is a planet,False"],
    ),
    "letters": (
        ["Where is vitamin A found?,liver", "Name a source of vitamin A,eggs"],
        ["Where is vitamin D found?,liver", "Name a source of vitamin D,eggs"],
    ),
    "two languages": (["dog,chien", "cat,chat", "cow,vache"], ["dog,Hund", "cat,Katze", "cow,Kuh"]),
    "two plays": (
        ["Who is the hero?,Macbeth", "Where is it set?,Scotland", "Who dies first?,Duncan"],
        ["Who is the hero?,Hamlet", "Where is it set?,Denmark", "Who dies first?,Polonius"],
    ),
    "real words a letter apart": (
        ["Bats are birds,False", "Which continent is Iran in?,Asia"],
        ["Rats are birds,False", "Which continent is Iraq in?,Asia"],
    ),
    "one key for two things": (
        ["Why does ice float on water?,It is less dense than water"],
        ["Why does oil float on water?,It is less dense than water"],
    ),
    "a subject word that often only asks": (
        ["What is the unit of energy?,joule"],
        ["What is the unit of work?,joule"],
    ),
    "signs": (
        ["What is 3 squared?,9", "What is 4 squared?,16"],
        ["What is -3 squared?,9", "What is -4 squared?,16"],
    ),
    "one shared term": (
        ["cell,The unit of life", "tissue,A group of cells", "organ,A group of tissues"],
        ["cell,A source of current", "fuse,A wire that melts", "diode,A one-way component"],
    ),
}


@pytest.mark.parametrize("is_recorded", [True, False])
@pytest.mark.parametrize("has_ids", [True, False])
@pytest.mark.parametrize("topics", TOPICS)
def test_a_second_topic_under_the_same_name_replaces_nothing(library, topics, has_ids, is_recorded):
    first, second = (numbered(rows) if has_ids else rows for rows in TOPICS[topics])
    header = "id,question,answer" if has_ids else "question,answer"
    library.bring(first, header=header)
    if not is_recorded:
        forget_sources()
    assert library.bring(second, header=header) == (len(second), 0, 0)
    for rows in (first, second):
        assert library.bring(rows, header=header) == (0, 0, len(rows))


CORRECTIONS = {
    "typo": (0, "1,What does the nucleas hold?,The genetic material"),
    "key": (1, "2,Where does respiration happen?,cytoplasm"),
    "number": (3, "4,How many legs does a spider have?,6"),
    "reworded": (2, "3,Why do we have day and night?,The Earth spins"),
    "synonym": (3, "4,How many legs does a spider possess?,8"),
    "reworded wholly": (0, "1,State the contents of a cell's control centre,The genetic material"),
    "reworded round its key": (1, "2,Name the organelle that releases energy,mitochondria"),
    "reworded with a number": (3, "4,State the number of legs on a spider,8"),
    "reworded with its key": (2, "3,Explain day and night,The Earth spins on its axis"),
    "typo and key": (1, "2,Where does respiraton happen?,cytoplasm"),
}


@pytest.mark.parametrize("is_recorded", [True, False])
@pytest.mark.parametrize("correction", CORRECTIONS)
def test_a_corrected_sheet_updates_its_own_question(library, correction, is_recorded):
    library.bring(CELLS, "topic.csv")
    place, row = CORRECTIONS[correction]
    ours = library.latest[place].question
    if not is_recorded:
        forget_sources()
    library.bring(numbered(TOPICS["sums"][0]), "topic.csv")
    corrected = instead(CELLS, place, row)[::-1]
    assert library.bring(corrected, "topic (1).csv") == (0, 1, 4)
    assert [ours.latest.content.question, *ours.latest.content.answers] == row.split(",")[1:]
    assert library.bring(corrected, "topic (1).csv") == (0, 0, 5)


def test_a_sheet_in_which_every_row_is_corrected_updates(library):
    library.bring(CELLS[:3])
    rows = [CORRECTIONS[name][1] for name in ("typo", "key", "reworded")]
    assert library.bring(rows, "new.csv") == (0, 3, 0)


def test_a_sheet_of_sums_can_have_every_key_corrected(library):
    library.bring([f"{n},What is {n} x 8?,0" for n in range(1, 7)])
    assert library.bring([f"{n},What is {n} x 8?,{n * 8}" for n in range(1, 7)]) == (0, 6, 0)


def test_a_sheet_of_one_row_can_be_reworded(library):
    library.bring(CELLS[3:4])
    assert library.bring(["4,How many legs has a spider got?,8"]) == (0, 1, 0)


def test_two_corrected_rows_vouch_for_each_other(library):
    library.bring(CELLS[1:4:2])
    rows = [CORRECTIONS[name][1] for name in ("reworded round its key", "number")]
    assert library.bring(rows) == (0, 2, 0)


def test_a_copied_course_takes_a_corrected_sheet_as_its_own_update(library):
    library.bring(CELLS)
    library.bring(numbered(TOPICS["sums"][0]))
    before, later = library.latest, Library(library.person, "Next term")
    for each in before:
        later.course.course_questions.create(question=each.question)
    assert later.bring(instead(CELLS, *CORRECTIONS["reworded"])) == (0, 1, 4)
    assert later.bring(instead(CELLS, *CORRECTIONS["reworded with its key"])) == (0, 1, 4)
    assert library.latest == before


def test_a_file_of_only_the_corrected_row_updates(library):
    library.bring(CELLS)
    assert library.bring([CORRECTIONS["key"][1]], "fix.csv") == (0, 1, 0)


def test_rows_are_found_after_one_is_inserted_and_all_are_renumbered(library):
    library.bring(CELLS)
    rows = without_ids(instead(CELLS, *CORRECTIONS["reworded"]))
    assert library.bring(numbered(["What is a gene?,A length of DNA", *rows])) == (1, 1, 4)
    assert library.texts[2] == "Why do we have day and night?"


@pytest.mark.parametrize(
    "row",
    [
        "5,Who wrote Hamlet?,Shakespeare",
        "5,Define diffusion,Movement of particles through a membrane",
        "5,Which organelle makes ATP?,mitochondria",
    ],
)
def test_another_question_put_in_a_row_s_place_is_added_once(library, row):
    library.bring(CELLS)
    assert library.bring(instead(CELLS, 4, row)) == (1, 0, 4)
    assert library.bring(instead(CELLS, 4, row)) == library.bring(CELLS) == (0, 0, 5)
    assert library.bring(instead(CELLS, 4, f"{row} indeed")) == (0, 1, 4)
    assert library.find("osmosis").question.versions.count() == 1


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("What is the capital of Austria?,Vienna", "What is the capital of Australia?,Canberra"),
        ("What is the largest planet?,Jupiter", "What is the second largest planet?,Saturn"),
        ("Whales are mammals,True", "Dolphins are mammals,True"),
        ("le poisson,fish", "le poison,poison"),
    ],
)
def test_a_look_alike_put_in_a_row_s_place_is_added(library, old, new):
    library.bring([*CELLS, f"6,{old}"])
    assert library.bring([*CELLS, f"6,{new}"]) == (1, 0, 5)


@pytest.mark.parametrize("label", ["True or false: {}", "Q2. {}"])
def test_a_label_is_no_part_of_a_question(library, label):
    rows, header = ["Ice floats", "The Sun is a star"], "question,answer"
    library.bring([f"{label.format(row)},True" for row in rows], header=header)
    assert library.bring([f"{row},True" for row in rows], header=header) == (0, 2, 0)


def test_one_term_in_common_does_not_make_two_languages_one(library):
    library.bring(numbered(["dog,chien", "cat,chat", "taxi,taxi"]))
    assert library.bring(numbered(["dog,perro", "cat,gato", "taxi,taxi"])) == (2, 0, 1)


def test_a_sheet_that_shares_only_a_written_question_is_offered_as_its_update(library):
    written = Question.objects.create(key="k3x", author=library.person)
    content = build_question({"id": "k3x", "question": "Define osmosis", "answer": "See the notes"})
    written.versions.create(data=content.model_dump(mode="json"), how="written")
    library.course.course_questions.create(question=written)
    assert library.bring(CELLS) == (5, 0, 0)
    assert library.plan.steps[4].is_offer


def test_a_reworded_row_without_an_id_updates_only_where_the_evidence_is_strong(library):
    rows, header = without_ids(CELLS), "question,answer"
    library.bring(rows, header=header)
    rows[2] = "Why do we have day and night?,The Earth spins"
    rows[3] = "How many legs has a tarantula?,8"
    assert library.bring(rows, header=header) == (1, 1, 3)
    assert [step.is_offer for step in library.plan.steps] == [False, False, False, True, False]


def workbook(**tabs):
    book = Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in ["id,question,answer", *rows]:
            tab.append(row.split(","))
    book.save(data := BytesIO())
    return data.getvalue()


def test_two_tabs_that_number_from_one_both_come_in_and_each_is_found_again(library):
    sums = numbered(TOPICS["sums"][0])
    assert library.load(workbook(Sheet1=CELLS, Sheet2=sums), "a.xlsx") == (8, 0, 0)
    corrected = instead(CELLS, *CORRECTIONS["reworded with a number"])
    assert library.load(workbook(Sums=sums, Cells=corrected), "a.xlsx") == (0, 1, 7)
    assert library.bring(instead(sums, 0, "1,What is 3 x 4?,twelve"), "sums.csv") == (0, 1, 2)


def test_a_question_that_the_last_release_overwrote_comes_back_with_its_file(library):
    library.bring(CELLS[:1])
    other = build_question({"id": "1", "question": "Who wrote Hamlet?", "answer": "Shakespeare"})
    Question.objects.get().versions.create(data=other.model_dump(mode="json"))
    forget_sources()
    assert library.bring(CELLS[:1]) == (1, 0, 0)
    assert library.texts == ["Who wrote Hamlet?", "What does the nucleus hold?"]


@pytest.mark.parametrize("suffix", ["yaml", "csv", "xlsx", "xml", "gift", "zip"])
def test_an_export_with_equal_ids_comes_back_with_only_its_edits(library, suffix):
    library.bring(CELLS)
    library.bring(numbered(TOPICS["sums"][0]))
    library.edit("7 x 8", hint="Seven eights", answers=["57"])
    bank, name = exporting.bank_of(library.person, library.course.id), f"export.{suffix}"
    assert library.load(write_bank(name, bank).data, name) == (0, 0, 8)

    bank[0] = revised(bank[0], question="State the contents of a cell's control centre")
    bank[7] = revised(bank[7], answers=["55"])
    assert library.load(write_bank(name, bank).data, name) == (0, 2, 6)
    assert library.find("7 x 8").content.hint == "Seven eights"
    assert [each.id for each in exporting.bank_of(library.person, library.course.id)] == [
        each.id for each in bank
    ]


@pytest.mark.parametrize("author", ["teacher", "operator"])
def test_an_import_leaves_another_course_s_question_alone(library, author):
    library.bring(CELLS)
    other = Library(library.person, "Revision")
    borrowed = [each.question_id for each in library.latest]
    questions.set_practice(other.person, other.course.id, borrowed, allowed=True)
    before, by = library.latest, {"author": other.person if author == "teacher" else None}

    assert other.bring(numbered(TOPICS["sums"][0]), **by) == (3, 0, 0)
    corrected = instead(CELLS, *CORRECTIONS["key"])
    assert other.bring(corrected, **by) == (0, 1, 4)
    assert other.plan.steps[1].update.is_copied
    assert other.find("respiration").content.answers == ("cytoplasm",)
    assert other.bring(corrected, **by) == (0, 0, 5)
    assert library.latest == before
    assert len({each.id for each in exporting.bank_of(other.person, other.course.id)}) == 8


def test_a_plan_saves_nothing_and_takes_bare_questions(library):
    importing.import_questions(library.course, load_bank(Upload("a.csv", sheet(CELLS))).questions)
    bank = load_bank(Upload("a.csv", sheet(instead(CELLS, *CORRECTIONS["key"]))))
    steps = importing.plan(library.course, bank.questions).steps
    assert [step.fields for step in steps] == [[], ["answers"], [], [], []]
    assert len(importing.plan(None, bank.questions).of(importing.Change.NEW)) == 5
    assert QuestionVersion.objects.count() == 5


def test_a_large_bank_is_added_and_corrected_in_few_queries(library, django_assert_max_num_queries):
    for ending, counts in (("", (400, 0, 0)), (" too", (0, 400, 0))):
        with django_assert_max_num_queries(50):
            assert library.bring([f"{n},term {n},meaning{ending}" for n in range(400)]) == counts
