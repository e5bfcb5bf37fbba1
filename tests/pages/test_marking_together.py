"""Two markers, a regrade and an appeal meet on the desk and on a student's page."""

import pytest

from classroom.enrolment import invitations, joining
from classroom.library import versions
from classroom.marks import desk
from classroom.models import Mark, OutboxEvent, Submission
from classroom.studying import appeals
from grading.key.editing import revised
from tests.pages.test_dashboard import fields_of
from tests.support import marking


@pytest.fixture
def colleague(taught, browser):
    colleague = browser().become_instructor("colleague")
    joining.redeem(
        colleague.person, invitations.invite_colleague(taught.teacher.person, taught.course.id)
    )
    return colleague


def on_the_desk(taught, marker, name="Pupil 3"):
    page = marker.read(taught.url("desk", taught.quiz.items.get().version_id), all="")
    return next(each for each in page.select(".group") if name in each.text)


def on_their_page(taught, marker, name="Pupil 3"):
    student = taught.students[int(name[-1])]
    page = marker.read(taught.url("member", taught.place_of(student).id))
    return page.select_one("form:has([name=answer])")


everywhere = pytest.mark.parametrize("form_for", [on_the_desk, on_their_page])


def send(marker, form, **typed):
    """As a browser does that has been sent the page again, so only the rule sees a repeat."""
    fields = fields_of(form) | typed
    del fields["csrfmiddlewaretoken"]
    return marker.submit(form["hx-post"], **fields)


def standing(taught, n=3):
    answer = Submission.objects.get(id=taught.answers[n].id)
    return answer.marks, answer.comment


def edit(taught, **changes):
    latest = taught.question.latest
    content = revised(latest.content, **changes)
    versions.edit(taught.teacher.person, taught.question.id, latest.id, content)


@everywhere
def test_the_second_marker_sees_the_first_s_mark_and_chooses(taught, colleague, form_for):
    first, second = form_for(taught, taught.teacher), form_for(taught, colleague)
    send(taught.teacher, first, marks="1", comment="Name the <food>")
    refusal = send(colleague, second, marks="0.5", comment="Too vague")
    assert (refusal.status, standing(taught)) == (409, (1, "Name the <food>"))
    assert "It stands at 1/2 , from Teacher" in refusal.words
    assert "Name the <food>" in refusal.words
    assert "Give mine: 0.5/2" in refusal.words

    left = colleague.read(refusal.select_one(".refused [hx-get]")["hx-get"])
    assert not left.select(".refused")
    assert fields_of(left.form)["marks"] == ["1"]
    assert send(colleague, refusal.form).status == 200
    assert standing(taught) == (0.5, "Too vague")


@everywhere
def test_refused_ticks_are_kept(taught, colleague, form_for):
    form = form_for(taught, colleague)
    marking.give(taught.teacher.person, [taught.answers[3].id], 0.5)
    refusal = send(colleague, form, marks="", point=["1"])
    assert not refusal.select_one("[name=marks]").has_attr("required")
    send(colleague, refusal.form)
    assert Submission.objects.get(id=taught.answers[3].id).ticks == ["1"]


def test_a_group_is_split_where_a_colleague_marked_only_some(taught, colleague):
    pair = on_the_desk(taught, colleague, "Pupil 1")
    marking.give(taught.teacher.person, [taught.answers[1].id], 1, "Fine")
    marked, other = send(colleague, pair, marks="2").select("form")
    assert ("Pupil 1" in marked.text, "Fine" in other.text) == (True, False)
    send(colleague, other)
    assert [standing(taught, n) for n in (1, 2)] == [(1, "Fine"), (2, "")]


@everywhere
def test_a_form_left_open_over_a_regrade_shows_the_new_scale(taught, form_for):
    form = form_for(taught, taught.teacher)
    edit(taught, marks=6)
    marking.regrade(taught.teacher.person, taught.question.id)
    refusal = send(taught.teacher, form, marks="2", comment="Good")
    assert (refusal.status, Mark.objects.count()) == (409, 0)
    assert "It is now out of 6, and was out of 2." in refusal.words
    assert "Give mine" not in refusal.words
    assert [fields_of(refusal.form)[name] for name in ("marks", "comment")] == [[""], ["Good"]]
    send(taught.teacher, refusal.form, marks="6")
    assert standing(taught) == (6, "Good")


def test_a_desk_that_is_reloaded_after_a_regrade_follows_its_answers(taught):
    old = taught.url("desk", taught.question.latest.id)
    edit(taught, marks=6)
    marking.regrade(taught.teacher.person, taught.question.id)
    assert "Now 6/6" in taught.teacher.read(old, all="").words


@everywhere
def test_an_appeal_s_notes_are_all_seen_before_it_is_settled(taught, form_for):
    student, answer = taught.students[3].person, taught.answers[3]
    appeals.appeal(student, answer.id)
    appeals.explain_appeal(student, answer.id, "Food is glucose")
    form = form_for(taught, taught.teacher)
    for _twice in "12":
        appeals.explain_appeal(student, answer.id, "See page 4")
    refusal = send(taught.teacher, form)
    assert refusal.status == 409
    assert "“Food is glucose” “See page 4”" in refusal.words
    assert refusal.words.count("See page 4") == 1


def test_a_marker_is_stopped_only_where_the_grader_s_change_would_be_taken_back(taught):
    teacher = taught.teacher
    copy = on_their_page(taught, teacher, "Pupil 2")
    others = [on_the_desk(taught, teacher, f"Pupil {n}") for n in (0, 3, 4)]
    send(teacher, on_their_page(taught, teacher, "Pupil 1"), marks="1.5")
    edit(taught, hint="Think of the leaves.")
    assert [send(teacher, each).status for each in others] == [200] * 3
    assert "the grader raised it" in send(teacher, copy).words
    assert send(teacher, copy, marks="2").status == 200


def test_a_marker_can_change_their_own_mark_without_reloading(taught):
    form = on_the_desk(taught, taught.teacher)
    seen = send(taught.teacher, form, marks="1").select_one("[name=seen]")["value"]
    assert "Marked 2/2" in send(taught.teacher, form, marks="2", seen=seen).words


@pytest.mark.parametrize("typed", [{}, {"marks": "1"}, {"marks": "", "point": "2"}])
def test_the_same_mark_sent_twice_acts_once(taught, typed):
    form = on_the_desk(taught, taught.teacher)
    assert [send(taught.teacher, form, comment="Hm", **typed).status for _ in "12"] == [200, 200]
    send(taught.teacher, on_the_desk(taught, taught.teacher))
    told = OutboxEvent.objects.filter(kind=OutboxEvent.Kind.REMARKED)
    assert (Mark.objects.count(), told.count()) == (1, 1)


@everywhere
def test_a_comment_stays_until_it_is_removed(taught, form_for):
    send(taught.teacher, form_for(taught, taught.teacher), marks="1", comment="Name it")
    send(taught.teacher, form_for(taught, taught.teacher), marks="2")
    assert standing(taught) == (2, "Name it")
    form = form_for(taught, taught.teacher)
    assert "Comment: Name it" in form.text
    send(taught.teacher, form, drop_comment="on")
    assert standing(taught) == (2, "")


@pytest.mark.parametrize("seen", ["", "x", "[[1]]", "[]"])
def test_a_mark_that_names_no_state_is_refused(taught, seen):
    assert send(taught.teacher, on_the_desk(taught, taught.teacher), seen=seen).status >= 400
    assert not Mark.objects.exists()


def test_a_student_s_total_is_fresh_after_save(taught):
    saved = send(taught.teacher, on_their_page(taught, taught.teacher), marks="1.5")
    assert saved.select_one("#totals[hx-swap-oob]").text.split() == ["Quizzes75%", "Leaves1.5/2"]


def test_every_answer_can_be_reached_whoever_marked_it(taught, monkeypatch):
    monkeypatch.setattr(desk, "PILE", 3)
    marking.give(taught.teacher.person, [taught.answers[0].id], 1)
    url = taught.url("desk", taught.question.latest.id)
    first = taught.teacher.read(url, all="")
    assert "Marked by Teacher" in first.select(".group")[-1].text
    rest = taught.teacher.filled(taught.teacher.get(url + first.select_one("#onward")["href"]))
    assert all(f"Pupil {n}" in first.words + rest.words for n in range(5))


def test_a_regrade_s_outcome_is_shown(taught):
    marking.give(taught.teacher.person, [taught.answers[4].id], 0.5)
    edit(taught, points=[{"text": "food", "weight": 4}], marks=4)
    page = taught.teacher.read(taught.url("question", taught.question.id))
    form = page.select_one("form[action$=regrade]")
    for shown in (
        taught.teacher.submit(form["action"], **fields_of(form)),
        taught.teacher.read(taught.url("review")),
        taught.teacher.read(taught.url("quiz", taught.quiz.id)),
    ):
        assert "Regraded 5 answers" in shown.words
        assert "It is now out of 4, and was out of 2." in shown.words
        assert "1 mark went up" in shown.words
        assert "3 marks would go down" in shown.words
        assert "1 mark that an instructor gave stands" in shown.words
