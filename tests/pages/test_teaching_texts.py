"""Point hints and replies to wrong ideas, in the editor and at the desk."""

from classroom.models import Submission
from tests.pages.test_dashboard import editor_of, fields_of, mark
from tests.support.forms import fields_sent_by


def test_a_new_wrong_idea_only_replies_and_reaches_an_answered_quiz(taught):
    url, fields = editor_of(taught)
    fields = fields_of(taught.teacher.submit(url, **fields, do="add-wrong").select_one("#editor"))
    taught.teacher.submit(url, **fields | {"wrong-text": "soil", "wrong-feedback": "It is taken."})
    saved = taught.question.latest
    assert ([each.text for each in saved.content.replies], saved.content.wrong) == (["soil"], ())
    assert taught.quiz.items.get().version == saved

    url, fields = editor_of(taught)
    taught.teacher.submit(url, **fields | {"wrong-penalty": "1"})
    assert [each.penalty for each in taught.question.latest.content.wrong] == [1]
    assert taught.quiz.items.get().version == saved


def test_the_points_of_a_typed_key_take_hints(taught):
    url = taught.url("new_question")
    typed = {"question": "Why does warm air rise?", "answer": "- it expands\n- it is less dense"}
    page = taught.teacher.submit(url, **typed, do="list-hints")
    fields = fields_of(page.select_one("#editor"))
    assert fields["hints-point"] == ["it expands", "it is less dense"]
    retyped = {"answer": "- it is less dense\n- it floats", "hints-hint": ["Size?", "Weight?"]}
    page = taught.teacher.submit(url, **fields | retyped)
    assert fields_of(page.select_one("#editor"))["hints-hint"] == ["Weight?", ""]


def test_a_comment_at_the_desk_becomes_the_reply_and_moves_no_mark(taught):
    mark(taught, taught.answers[1:3], 1, comment="What feeds the plant?")
    before = list(Submission.objects.values_list("marks"))
    desk = taught.teacher.read(taught.url("desk", taught.question.latest.id), all="")
    [button] = desk.select("[name=commented]")
    for _tap in range(2):
        told = taught.teacher.submit(button["hx-post"], **fields_sent_by(button, desk))
        assert "whoever answers only oxygen is given this comment" in told.words
    assert list(Submission.objects.values_list("marks")) == before
    assert taught.question.versions.count() == 2
    later = taught.answer(taught.students[3].person, "Only oxygen!")
    assert [each.feedback for each in later.grade.result.replies] == ["What feeds the plant?"]
    assert later.marks == 1
