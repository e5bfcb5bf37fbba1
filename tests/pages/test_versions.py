"""The editor beside a colleague, a question's history, retiring it, and finding it."""

from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from classroom import sample
from classroom.enrolment import courses
from classroom.library import fields as typed
from classroom.library import questions, versions
from classroom.models import Question, Role
from grading.key.editing import revised
from grading.records import build_question
from tests.pages.test_dashboard import editor_of, fields_of
from tests.support.forms import form_with


@pytest.fixture
def colleague(taught, browser):
    colleague = browser().become_instructor("bea")
    taught.course.memberships.create(person=colleague.person, role=Role.INSTRUCTOR)
    return colleague


def change(visitor, question, /, **fields):
    seen = question.latest
    return versions.edit(visitor.person, question.id, seen.id, revised(seen.content, **fields))


def press(visitor, button, page, url, **changes):
    form = form_with(button, str(page), url).but(**changes)
    return visitor.submit(form.action, **form.fields)


def picture():
    Image.new("RGB", (24, 24), "green").save(png := BytesIO(), "PNG")
    return SimpleUploadedFile("leaf.png", png.getvalue())


def test_a_stale_save_keeps_both_people_s_work(taught, colleague):
    url, fields = editor_of(taught)
    change(colleague, taught.question, hint="Theirs", explanation="Light does it.")
    page = taught.teacher.submit(url, **fields | {"hint": "Mine"}, picture=picture())
    assert page.status >= 400
    assert "Edited by Bea" in page.words
    assert [each.text for each in page.select("ins")] == ["Theirs", "Light does it."]
    assert taught.question.latest.content.hint == "Theirs"
    press(taught.teacher, "Apply mine anyway", page, url)
    saved = taught.question.latest
    assert (saved.content.hint, saved.content.explanation) == ("Mine", "Light does it.")
    assert saved.picture is not None


@pytest.mark.parametrize("detour", [{"marks": "lots"}, {"do": "add-point"}])
@pytest.mark.parametrize("is_new", [True, False])
def test_a_picture_outlasts_a_page_that_is_drawn_again(taught, detour, is_new):
    url, fields = editor_of(taught)
    if is_new:
        url, fields = taught.url("new_question"), {"question": "What is it?", "answer": "a leaf"}
    page = taught.teacher.submit(url, **fields | detour, picture=picture())
    assert taught.teacher.get(page.select_one("img.picture")["src"]).status_code == 200
    press(taught.teacher, "Save", page, url, marks="")
    assert Question.objects.latest("id").latest.picture is not None


def test_a_file_that_is_no_picture_is_named_and_the_text_is_kept(taught):
    url, fields = editor_of(taught)
    upload = SimpleUploadedFile("leaf.png", b"leaf")
    page = taught.teacher.submit(url, **fields | {"hint": "Mine"}, picture=upload)
    assert "can't read that picture" in page.words
    assert fields_of(page.select_one("#editor"))["hint"] == ["Mine"]


def test_the_history_shows_old_beside_new_and_refuses_a_stale_restore(taught, colleague):
    first, url = taught.question.latest, taught.url("history", taught.question.id)
    change(colleague, taught.question, question="What does a <b>leaf</b> make?")
    page = taught.teacher.read(url)
    assert "Version 2 Latest Edited by Bea" in page.words
    assert (page.select_one("del").text, page.select_one("ins").text) == ("plant", "<b>leaf</b>")
    change(colleague, taught.question, hint="Theirs")
    refused = press(taught.teacher, "Restore", page, url)
    assert taught.question.latest.content.hint == "Theirs"
    assert "Restored" in press(taught.teacher, "Restore it anyway", refused, url).words
    assert (taught.question.latest.content, taught.question.versions.count()) == (first.content, 4)


def test_a_quiz_s_page_offers_a_colleague_s_edit(taught, colleague):
    quiz = taught.set_quiz("Stems")
    change(colleague, taught.question, marks=4)
    page = taught.teacher.read(url := taught.url("quiz", quiz.id))
    assert "Edited by Bea · 0 answers · out of 2, would be out of 4" in page.words
    assert "Edited by Bea" not in press(taught.teacher, "Update", page, url).words
    assert [each.items.get().version.content.marks for each in (quiz, taught.quiz)] == [4, 2]


def test_a_removed_colleague_is_told_of_their_copy_and_taken_to_it(taught, colleague):
    own = courses.create(colleague.person, "Zoology").course
    questions.set_practice(colleague.person, own.id, [taught.question.id], allowed=True)
    taught.course.memberships.filter(person=colleague.person).update(role=Role.REMOVED)
    page = colleague.read(url := f"/courses/{own.id}/questions/{taught.question.id}")
    assert "makes your own copy" in page.words
    assert "Saved as your own copy" in press(colleague, "Save", page, url, hint="Mine").words
    assert taught.question.versions.count() == 1
    assert colleague.read(f"/courses/{own.id}/review/{taught.question.latest.id}").status == 200
    assert fields_of(colleague.read(url).select_one("#editor"))["hint"] == ["Mine"]


@pytest.mark.parametrize(
    ("choice", "is_void"), [("Retire, but keep in this quiz", False), ("Retire and withdraw", True)]
)
def test_retiring_several_names_what_changed_and_what_uses_them(taught, colleague, choice, is_void):
    content = build_question({"id": "roots", "question": "What do roots do?", "answer": "drink"})
    other = questions.write(taught.teacher.person, taught.course.id, content)
    page = taught.teacher.read(url := taught.url("questions"))
    change(colleague, other, hint="Theirs")
    page = press(taught.teacher, "Retire", page, url, question=[other.id, taught.question.id])
    assert "Theirs" in page.words
    page = press(taught.teacher, "Retire anyway", page, url := taught.url("chosen_questions"))
    assert "Leaves Botany · open" in page.words
    assert Question.objects.filter(retired_at=None).count() == 2
    press(taught.teacher, choice, page, url)
    assert not Question.objects.filter(retired_at=None).exists()
    assert taught.quiz.items.get().is_void == is_void


def test_the_questions_page_searches_by_text_and_course(taught):
    other = courses.create(taught.teacher.person, "Français").course
    content = build_question({"id": "1", "question": "Où va l'ÉTÉ?", "answer": "loin"})
    questions.write(taught.teacher.person, other.id, content)
    for query in ({"q": "été"}, {"course": other.id}):
        [row] = taught.teacher.read(taught.url("questions"), **query).select(".rows li")
        assert "from Français" in row.text


def test_the_overview_counts_the_questions_that_the_list_shows(taught):
    sample.install().memberships.create(person=taught.teacher.person, role=Role.INSTRUCTOR)
    assert " 1 question " in taught.teacher.read(taught.url("course")).words


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("Cells; #Revision #year 9,cells", ("cells", "revision", "year 9")),
        ("细胞，复习、光", ("细胞", "复习", "光")),
        ("C#, dna", ("c#", "DNA")),
    ],
)
def test_tags_are_read_by_one_rule(taught, text, tags):
    before = change(taught.teacher, taught.question, tags=["DNA"]).content
    url, fields = editor_of(taught)
    taught.teacher.submit(url, **fields | {"tags": text})
    assert taught.question.latest.content.tags == typed.changed(before, tags=text).tags == tags


def test_new_marks_keep_the_points_shares_when_a_point_is_reworded_too(taught):
    change(taught.teacher, taught.question, points=["light", "water", "air"], marks=2)
    url, fields = editor_of(taught)
    taught.teacher.submit(url, **fields | {"marks": "4 marks", "point-hint": ["Look up", "", ""]})
    assert [point.weight for point in taught.question.latest.content.key.points] == [2, 2, 2]


def test_a_point_that_is_added_with_its_mark_leaves_the_others_as_they_were(taught):
    url, fields = editor_of(taught)
    fields = fields_of(taught.teacher.submit(url, **fields, do="add-point").select_one("#editor"))
    texts = ["glucose", "oxygen", "starch"]
    taught.teacher.submit(url, **fields | {"marks": "3", "point-text": texts})
    assert [point.weight for point in taught.question.latest.content.key.points] == [1, 1, 1]
