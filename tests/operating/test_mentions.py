"""Erasure takes what is the person's out of other people's chats, and nothing else."""

from importlib import import_module

import pytest
from django.apps import apps

from bot.messages.parts import Message, aside, bold, button, line, message
from bot.runtime.incoming import Act
from bot.runtime.turn import send
from classroom.models import InboxMessage, OutboxEvent, Quiz, Submission
from classroom.privacy import erasure
from classroom.privacy.models import Mention
from tests.conversation.conftest import QUESTION
from tests.conversation.test_people import paste

EARLIER = import_module("classroom.privacy.migrations.0003_earlier_mentions")


def stored(member):
    """All that their chat holds, with its buttons."""
    events = member.identity.events.exclude(message=None).order_by("id")
    texts = []
    for each in (Message.model_validate(event.message) for event in events):
        texts += [each.text, *(one.label for row in each.buttons for one in row)]
    return "\n".join([*texts, *(each.content["text"] for each in member.identity.messages.all())])


def answering(school, post, name, text):
    student = school.student(name)
    student.tap(post, "Answer privately")
    student.mark = student.say(text)
    student.place = student.person.memberships.get()
    return student


def show_everything(teacher, *students):
    quiz = Quiz.objects.get()
    teacher.tap(teacher.posted, "Answers")
    teacher.tap(teacher.posted, "Summary")
    teacher.tap(teacher.say("/course"), "People")
    for each in students:
        teacher.say(f"show_person:{each.place.id}", Act.PRESSED)
        teacher.say(f"show_student:{quiz.id}:{each.place.id}", Act.PRESSED)
        answer = Submission.objects.get(identity=each.identity)
        teacher.tap(teacher.say(f"open_answer:{answer.id}", Act.PRESSED), "Keep")


def test_a_short_name_and_a_common_phrase_are_cut_from_nobody_else_s_text(school, teacher, post):
    going = answering(school, post, "Why", "Bananas fly")
    namesake = answering(school, post, "Why", "Bananas fly")
    show_everything(teacher, namesake)
    theirs = list(teacher.identity.events.filter(mentions__person=namesake.person).distinct())
    theirs = [each for each in theirs if not each.mentions.filter(person=going.person)]
    show_everything(teacher, going)
    questions, others = stored(teacher).count(QUESTION), stored(namesake)

    erasure.erase(going.person)
    assert all(OutboxEvent.objects.get(id=each.id).message == each.message for each in theirs)
    assert (stored(teacher).count(QUESTION), stored(namesake)) == (questions, others)
    assert "[erased]: [erased]" in stored(teacher)
    assert "• “Bananas fly” (2 of 2)" in stored(teacher)

    erasure.erase(namesake.person)
    assert "Bananas fly" not in stored(teacher)
    assert stored(teacher).count("Why") == questions


@pytest.mark.parametrize(
    "text",
    ["7\tAnn Quill\t2011-03-04\n8\tMary Ann Quill\t2011-05-06", "Ann Quill, Mary Ann Quill, Bo"],
)
def test_a_name_goes_from_the_pasted_list_and_from_classmates_pickers(school, teacher, text):
    asked = paste(teacher, text)
    if "\t" in text:
        teacher.tap(asked, "Column 2")
    ann, classmate = school.student("xX"), school.student()
    classmate.say(f"/start {teacher.course.join_code}")
    ann.tap(ann.say(f"/start {teacher.course.join_code}"), "Ann Quill", "✔ Yes")
    erasure.erase(ann.person)
    for chat in stored(teacher), stored(classmate):
        assert chat.count("Ann Quill") == chat.count("Mary Ann Quill") > 0
        assert "2011-03-04" not in chat


def test_an_erased_marker_s_name_goes_from_a_colleague_s_cards(school, teacher, post):
    student = answering(school, post, "Ann", "Bananas fly")
    other = school.student("Mr Quill")
    teacher.course.memberships.create(person=other.person, role="instructor")
    answer = Submission.objects.get(identity=student.identity)
    cards = [each.say(f"open_answer:{answer.id}", Act.PRESSED) for each in (other, teacher)]
    other.tap(cards[0], "1/1")
    assert "Mr Quill" in teacher.tap(cards[1], "Keep").text
    erasure.erase(other.person)
    assert "Quill" not in stored(teacher)


def test_messages_of_earlier_releases_lose_only_the_erased_person_s_part(school, teacher, post):
    al = answering(school, post, "Al", "Marmots drink it")
    bo = answering(school, post, "Lee, Bo", "Al drinks it")
    al.tap(al.mark, "I think I was right")
    al.say("We saw them")
    entry = teacher.course.roster.create(name="Al Quill", membership=al.place)
    teacher.say(f"ask_class_list:{teacher.course.id}", Act.PRESSED)
    teacher.say("Al Quill\nLee Bo")
    teacher.identity.events.all().delete()
    quiz, ids = Quiz.objects.get().id, (al.place.id, bo.place.id)
    card = [
        "Is Al a metal?",
        line(bold("Al"), ": ", "“Marmots drink it”"),
        aside("They say: We saw them"),
        line(bold("Lee, Bo"), ": ", "“Al drinks it”"),
    ]
    answers = [
        bold("Al"),
        *(line(bold("Al Quill"), " ", "0/1"), "“Marmots drink it”"),
        *(line(bold("Lee, Bo"), " ", "0/1"), "“Al drinks it”"),
    ]
    for lines, buttons in [
        (card, [button("0/1", "give_mark", 1, 0)]),
        (["✔ 1/1 for Lee, Bo, Al.", aside("“Marmots drink it”")], [button("Change", "remark", 1)]),
        (answers, [button(n, "show_student", quiz, id) for n, id in zip("AB", ids, strict=True)]),
        (
            [bold("Al Quill"), aside("Al · student · chats as Al")],
            [button("", "set_role", ids[0], 2)],
        ),
        (["Tap it."], [button("Al Quill", "claim_name", 1, 0, entry.id)]),
        ([bold("Al"), "“Marmots drink it”"], [button("Edit", "show_question", 1)]),
    ]:
        send(teacher.identity, message(*lines, buttons=[buttons]))
    summary = [
        bold("Al"),
        aside("Al"),
        "• “Marmots drink it” (2 of 2)",
        "Excused: Al Quill, Lee, Bo",
    ]
    send(teacher.identity, message(*summary), about={"quiz": quiz})
    teacher.identity.events.filter(payload__quiz=quiz).update(kind="summary")
    Mention.objects.all().delete()

    before = stored(teacher)
    EARLIER.record_sent(apps, None)
    EARLIER.record_class_lists(apps, None)
    assert stored(teacher) == before
    erasure.erase(al.person)
    events = teacher.identity.events.order_by("id")
    shown = [Message.model_validate(each.message) for each in events]
    assert [each.text.replace("[erased]", "_").splitlines() for each in shown] == [
        ["Is Al a metal?", "_: _", "_", "Lee, Bo: “Al drinks it”"],
        ["✔ 1/1 for Lee, Bo, _.", "_"],
        ["Al", "_ 0/1", "_", "Lee, Bo 0/1", "“Al drinks it”"],
        ["_", "Al · student · chats as _"],
        ["Tap it."],
        ["Al", "“Marmots drink it”"],
        ["Al", "Al", "• _ (2 of 2)", "Excused: _, Lee, Bo"],
    ]
    assert [one.label for one in (*shown[2].buttons[0], *shown[4].buttons[0])] == [
        *("[erased]", "B", "[erased]")
    ]
    assert InboxMessage.objects.filter(content__text="[erased]\nLee Bo").exists()
