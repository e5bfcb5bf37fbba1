"""Class lists, names, roles and invitations, on the dashboard."""

from importlib import import_module

import pytest
from django.apps import apps
from django.urls import reverse
from typer.testing import CliRunner

from classroom.enrolment import invitations, names, pasted_lists, roster
from classroom.errors import Refusal
from classroom.models import Role
from ownwords.cli import app
from tests.pages.conftest import PASSWORD
from tests.support.forms import form_with

NO_HEADER = "1041,Ann Lee,ann@example.org,2011-03-04\n1042,Bo Wu,bo@example.org,2011-05-06"


def likeliest(text):
    try:
        return pasted_lists.names_in(text)
    except pasted_lists.WhichColumn as asked:
        assert not any(map(str.isdigit, "".join(n for c in asked.choices for n in c.names)))
        return pasted_lists.names_in(text, asked.choices[0].key)


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nBo Wu\nCy Ito",
        "1. Ann Lee\r\n\r\n2) Bo\tWu \r\n- Cy Ito",
        "Ann Lee, Bo Wu, Cy Ito",
        "Student,Role\nAnn Lee,Student\nBo Wu,Student\nCy Ito,Student",
        "\ufeffName\nAnn Lee\nBo\xa0Wu\nCy Ito",
        "Ann Lee <ann@example.org>; Bo Wu <bo@example.org>; Cy Ito <cy@example.org>",
        "Ann\tLee\t1041\ta@example.org\nBo\tWu\t1042\tb@example.org\nCy\tIto\t\t",
        "10B\n\nSurname\tFirst name\tBorn\nLee\tAnn\t2011-03-04\nWu\tBo\t\nIto\tCy\n\t\t",
        'ID,"Student name",Needs\n1,"Ann Lee","extra time, a reader"\n2,Bo Wu,\n3,Cy Ito,',
        "\tName\tSurname\n1\tAnn\tLee\n2\tBo\tWu\n3\tCy\tIto",
        NO_HEADER + "\n1043,Cy Ito,,4 May 2011",
        "S1041 Ann Lee ann@example.org 04/03/2011\n7 Bo Wu (6 May 2011)\nCy Ito +44 20 7946 0000",
        "Nr;Naam;Geboren\n1;Ann Lee;4-3-2011\n2;Bo Wu;6-5-2011\n3;Cy Ito;1-1-2011",
        "| 1 | Ann Lee | 4 Mar 2011 |\n| 2 | Bo Wu | 6 May 2011 |\n| 3 | Cy Ito | |",
        "1   Ann Lee   dyslexic\n2   Bo Wu   none\n3   Cy Ito   none",
    ],
)
def test_a_class_list_is_read_as_people_paste_it(text):
    assert likeliest(text) == ["Ann Lee", "Bo Wu", "Cy Ito"]


def test_a_class_list_keeps_a_name_s_own_punctuation():
    text = 'Name\n"Lee, Ann"\n"Bo" Wu\nZoe\u0308 O\'Neil\nPupil 12\nApril May'
    assert likeliest(text) == ["Lee, Ann", '"Bo" Wu', "Zo\xeb O'Neil", "Pupil 12", "April May"]


@pytest.mark.parametrize("text", ["Ann Lee\ncy@example.org", "1,2011-03-04\n2,2011-05-06", "Name"])
def test_a_list_without_names_is_refused(text):
    with pytest.raises(Refusal, match="name"):
        likeliest(text)


def form(visitor, url, button):
    return form_with(button, str(visitor.read(url)), url)


def send(visitor, filled, **typed):
    return visitor.submit(filled.action, **filled.but(**typed).fields)


def go_on(visitor, page, url, button):
    return send(visitor, form_with(button, str(page), url))


def listed(taught):
    return sorted(each.name for each in taught.course.roster.all())


@pytest.fixture
def colleague(taught, browser):
    code = invitations.invite_colleague(taught.teacher.person, taught.course.id)
    fields = {"name": "Colleague", "username": "colleague", "password": PASSWORD}
    (visitor := browser()).submit(reverse("invitation", args=[code]), **fields)
    return visitor


def test_the_teacher_confirms_the_column_and_students_see_only_names(taught):
    url = taught.url("people")
    page = send(taught.teacher, form(taught.teacher, url, "Save the list"), names=NO_HEADER)
    assert "Column 2 (2): Ann Lee; Bo Wu" in page.words
    assert listed(taught) == []
    go_on(taught.teacher, page, url, "Save the list")
    options = taught.students[0].read("/work").select("option[value!='']")
    assert [each.text for each in options] == listed(taught) == ["Ann Lee", "Bo Wu"]


@pytest.mark.parametrize("mine", ["Ann Lee\nBo Wu", NO_HEADER, ""])
def test_a_stale_list_is_refused_and_both_lists_are_shown(taught, colleague, mine):
    url = taught.url("people")
    opened = form(taught.teacher, url, "Save the list")
    send(colleague, form(colleague, url, "Save the list"), names="Cy Ito")
    page = send(taught.teacher, opened, names=mine)
    if mine == NO_HEADER:
        page = go_on(taught.teacher, page, url, "Save the list")
    assert "The list as it is now Cy Ito" in page.words
    assert page.textarea.text.strip() == mine
    assert listed(taught) == ["Cy Ito"]
    go_on(taught.teacher, page, url, "Replace it with mine")
    assert listed(taught) == (["Ann Lee", "Bo Wu"] if mine else [])


def test_the_same_list_sent_twice_is_no_error_and_an_open_picker_still_works(taught):
    opened = form(taught.teacher, taught.url("people"), "Save the list")
    taught.teacher.submit(opened.action, names="Ann Lee", seen=1)
    entry = taught.course.roster.get()
    assert "is saved" in taught.teacher.submit(opened.action, names="Ann Lee", seen=1).words
    taught.teacher.submit(opened.action, names="Ann Lee\nBo Wu", seen=2)
    for _tap in range(2):
        page = taught.students[0].submit(taught.url("claim_name"), entry=entry.id, confirmed="")
        assert "Thanks, Ann Lee" in page.words


@pytest.fixture
def claimed(taught):
    """The first student's place. They have claimed Ann Lee, and Bo Wu is free."""
    taught.teacher.submit(taught.url("people"), names="Ann Lee\nBo Wu")
    entry = taught.course.roster.get(name="Ann Lee")
    return names.claim(taught.students[0].person, taught.course.id, entry.id).membership


def test_a_removed_student_keeps_their_name_and_cannot_join_under_it(taught, claimed, browser):
    send(
        taught.teacher,
        form(taught.teacher, taught.url("member", claimed.id), "Remove from the course"),
    )
    assert "Ann Lee" not in taught.students[1].read("/work").words
    for name in ("lee, ann", "Pupil 0"):
        page = browser().submit(reverse("join", args=[taught.course.join_code]), name=name)
        assert "was removed" in page.words
    roster.change_role(claimed, Role.STUDENT)
    assert "you are Ann Lee" in taught.students[0].read("/work").words


def test_a_removal_can_replace_the_code_and_does_so_once(taught, claimed, browser):
    old, url = taught.course.join_code, taught.url("member", claimed.id)
    tabs = [form(taught.teacher, url, "Remove, and replace the course code") for _tab in range(2)]
    pages = [send(taught.teacher, each) for each in tabs]
    taught.course.refresh_from_db()
    assert all(f"is now {taught.course.join_code}" in each.words for each in pages)
    assert taught.place_of(taught.students[0]).role == Role.REMOVED
    assert browser().read(reverse("join", args=[old])).status == 404


@pytest.mark.parametrize(
    ("name", "free"), [("Anne Lee", ["Bo Wu"]), ("bo wu", ["Ann Lee"]), ("Lee, Ann", ["Bo Wu"])]
)
def test_the_teacher_respells_a_name_or_swaps_it_for_a_free_one(taught, claimed, name, free):
    url = taught.url("member", claimed.id)
    send(taught.teacher, form(taught.teacher, url, "Change their name"), name=name)
    assert f"you are {name}" in taught.students[0].read("/work").words
    assert [each.name for each in taught.course.roster.filter(membership=None)] == free


def test_another_student_s_name_is_not_given_away(taught, claimed):
    url = taught.url("member", taught.place_of(taught.students[1]).id)
    page = send(taught.teacher, form(taught.teacher, url, "Change their name"), name="Ann Lee")
    assert "Another student has that name" in page.words


@pytest.mark.parametrize("what", ["course", "student"])
def test_a_stale_rename_keeps_what_was_typed(taught, claimed, colleague, what):
    url, button = taught.url("settings"), "Rename"
    if what == "student":
        url, button = taught.url("member", claimed.id), "Change their name"
    opened = form(taught.teacher, url, button)
    send(colleague, form(colleague, url, button), name="Theirs")
    page = send(taught.teacher, opened, name="Mine")
    assert "meanwhile" in page.words
    assert "Theirs" in page.words
    assert "Mine" in go_on(taught.teacher, page, url, button).title.text


def test_a_course_cannot_take_another_s_name(taught):
    taught.teacher.submit("/courses", name="Zoology")
    opened = form(taught.teacher, taught.url("settings"), "Rename")
    assert "already has that name" in send(taught.teacher, opened, name="zoology").words


def test_an_instructor_renames_themself_and_a_student_cannot(taught):
    send(taught.teacher, form(taught.teacher, "/account", "Change my name"), name="Dr Rao")
    assert "Dr Rao" in taught.teacher.read(taught.url("people")).words
    taught.students[0].submit("/account", do="rename", name="Pupil 1")
    assert taught.students[0].person.name == "Pupil 0"


def test_a_role_is_not_changed_from_a_page_that_showed_another(taught, claimed):
    roster.change_role(claimed, Role.REMOVED)
    opened = form(taught.teacher, taught.url("member", claimed.id), "Make them a student")
    roster.change_role(claimed, Role.INSTRUCTOR)
    assert "meanwhile" in send(taught.teacher, opened).words
    assert taught.place_of(taught.students[0]).teaches


def test_invitations_are_listed_and_cancelled_but_not_the_operator_s(taught, colleague, browser):
    code = invitations.invite_colleague(colleague.person, taught.course.id)
    invitations.reassign("Botany")
    page = taught.teacher.read(taught.url("settings"))
    assert page.words.count("From ") == page.words.count("From Colleague, until") == 1
    go_on(taught.teacher, page, taught.url("settings"), "Cancel")
    assert browser().read(reverse("invitation", args=[code])).status == 404
    operator_s = invitations.unused().get()
    assert taught.teacher.submit(taught.url("settings"), cancel=operator_s.id).status == 422


def test_stepping_down_asks_first_and_ends_one_s_invitations(taught, colleague):
    invitations.invite_colleague(colleague.person, taught.course.id)
    url = taught.url("member", taught.place_of(colleague).id)
    page = colleague.read(url)
    assert all("Step down" in each["data-confirm"] for each in page.select("main [name=do]"))
    go_on(colleague, page, url, "Step down to student")
    assert not invitations.unused().exists()


def test_the_operator_lists_and_cancels_any_invitation(taught, monkeypatch):
    monkeypatch.setattr("ownwords.operations.startup.start", lambda *_, **__: None)
    invitations.reassign("Botany")
    number, rest = CliRunner().invoke(app, ["invite", "--list"]).output.split(maxsplit=1)
    assert "to take over 'Botany', from you" in rest
    codes = [CliRunner().invoke(app, ["invite", "--cancel", number]).exit_code for _ in range(2)]
    assert codes[0] == 0 != codes[1]
    assert not invitations.unused().exists()


def test_a_student_whose_name_was_taken_while_they_confirmed_is_told(taught, claimed):
    url, fields = taught.url("claim_name"), {"entry": claimed.roster_entry.id, "confirmed": ""}
    reply = taught.students[1].post(url, fields, follow=True, headers={"Referer": url})
    assert "Someone has taken that name" in taught.students[1].filled(reply).words


@pytest.mark.parametrize(
    ("row", "name"),
    [
        ("1041,Ann Lee,,2011-03-04", "Ann Lee"),
        ("1041, Ann Lee, , 04/03/2011, dyslexic", "Ann Lee"),
        ("S1041;Lee;Ann;4 March 2011;F", "Lee Ann"),
        ("Ann Lee 2011-03-04 extra time", "Ann Lee"),
        ("Ann Lee (4 Mar 2011)", "Ann Lee"),
        ("Lee, Ann 4.3.2011", "Lee, Ann"),
        ("Ann Lee,extra time", "Ann Lee"),
        ("1041,,2011-03-04", "1041"),
        *((each, each) for each in ["Lee, Ann", "Pupil 12", "Ann (Annie) Lee", "a@example.org"]),
    ],
)
def test_a_row_that_an_earlier_release_stored_is_cut_to_its_name(row, name):
    assert pasted_lists.name_in_row(row) == name


def test_after_an_upgrade_only_instructors_see_the_rest_of_a_row(taught, school):
    row, url = "1041,Ann Lee,,2011-03-04", taught.url("people")
    taught.course.roster.create(name=row)
    (pupil := school.student()).say(f"/start {taught.course.join_code}")
    assert row in str(pupil.identity.events.get().message)
    import_module("classroom.privacy.migrations.0004_names_only").keep_names_only(apps, None)
    assert pupil.identity.events.get().message["buttons"][0][0]["label"] == "Ann Lee"
    assert not names.to_claim(pupil.person, taught.course.id, "2011")
    assert [each.text for each in taught.students[0].read("/work").select("option")][1:] == [
        "Ann Lee"
    ]
    send(taught.teacher, form(taught.teacher, url, "Save the list"), names="Ann Lee\nBo Wu")
    assert row in taught.teacher.read(url).words
