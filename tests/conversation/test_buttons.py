"""Buttons that are forged, stale or tapped twice, and the words on them."""

import ast
import gettext
import subprocess
from itertools import product
from pathlib import Path

import pytest
from django.apps import apps
from django.utils import timezone

from bot.runtime.incoming import Act
from bot.runtime.registry import ACTIONS, STEPS, ids_taken
from classroom.enrolment import courses
from classroom.models import Exercise, Group, Membership, Question, Quiz, QuizItem, Submission
from tests.conversation.conftest import QUESTION, RIGHT, WRONG
from tests.support.chat import buttons
from tests.support.programs import GETTEXT

ROOT = Path(__file__).parents[2]
# What a stranger's own turns write, whatever they press.
THEIR_OWN = {"Identity", "InboxMessage", "OutboxEvent", "Person"}


def calls(name):
    for path in (ROOT / "bot").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == name:
                yield node.args


def test_every_button_and_prompt_in_the_source_leads_somewhere():
    named = [args[1:] for args in calls("button") if isinstance(args[1], ast.Constant)]
    assert len(named) > 100
    for name, *ids in named:
        if not any(isinstance(each, ast.Starred) for each in ids):
            assert ids_taken(ACTIONS[name.value]) == len(ids), name.value
    steps = {args[0].value for args in calls("turn.expect") if isinstance(args[0], ast.Constant)}
    assert steps - {None} <= set(STEPS)


def everything(except_for):
    tables = [
        m for m in apps.get_app_config("classroom").get_models() if m.__name__ not in THEIR_OWN
    ]
    rows = {m.__name__: list(m.objects.order_by("id").values()) for m in tables}
    return {
        name: [r for r in found if r.get("person_id") != except_for] for name, found in rows.items()
    }


# With every table counting from 1, a few ids stand for all the rows.
@pytest.mark.django_db(transaction=True, reset_sequences=True)
@pytest.mark.parametrize("who", ["stranger", "classmate", "other instructor"])
def test_no_forged_button_shows_or_changes_what_is_not_one_s_own(
    school, teacher, student, post, who
):
    student.tap(post, "Answer privately")
    student.tap(student.say(WRONG), "I think I was right")
    courses.named("Art")  # So that no id of the intruder's is also one of the others'.
    intruder = school.instructor("History") if who == "other instructor" else school.student()
    if who == "classmate":
        intruder.say(f"/start {teacher.course.join_code}")
    theirs = [
        model.objects.get().id for model in (Exercise, Group, Question, Quiz, QuizItem, Submission)
    ]
    firsts = {teacher.course.id, *theirs, Membership.objects.get(person=student.person).id}
    assert firsts == {1, 2}
    secrets = [RIGHT, WRONG, teacher.course.join_code, "went wrong"] + [QUESTION] * (
        who != "classmate"
    )
    before = everything(intruder.person.id)

    for name, action in ACTIONS.items():
        for forged in {(a, b, 1, 1)[: ids_taken(action)] for a, b in product(firsts, (0, 1))}:
            intruder.send(":".join([name, *map(str, forged)]), Act.PRESSED)
    for reply in school.settle(intruder.chat):
        shown = " ".join([reply.text, *buttons(reply)])
        assert not [secret for secret in secrets if secret in shown]
    assert everything(intruder.person.id) == before


@pytest.mark.parametrize(
    "value", ["", "nosuch", "skip", "skip:1:1", "skip:x", "skip:²", "skip:" + "9" * 30]
)
def test_a_malformed_button_is_refused(student, value):
    assert "no longer works" in student.say(value, Act.PRESSED).text


def test_a_double_tap_acts_once_and_a_later_tap_posts_nothing(school, teacher, group, card):
    go, now = buttons(teacher.tap(card, "Post it"))["✔ Post now"].value, timezone.now()
    for _ in range(2):
        teacher.send(go, Act.PRESSED, at=now)
    assert not any("has been used" in each.text for each in school.settle(teacher.chat))
    assert "has been used" in teacher.say(go, Act.PRESSED).text
    assert Quiz.objects.count() == 1


def test_a_removed_instructor_s_old_buttons_do_nothing(school, teacher, card):
    colleague = school.student("Colleague")
    invitation = teacher.tap(teacher.say("/course"), "People", "Invite a co-instructor")
    assert "You teach Science" in colleague.say(f"/start {invitation.lines[0].spans[1].text}").text
    assert "Only invited" in colleague.say("/newcourse Mine").text
    plan = colleague.tap(colleague.say("/questions"), QUESTION, "Post it")
    teacher.tap(teacher.say("/course"), "People", "★ Colleague", "Remove from the course")
    assert "Only the course's instructors" in colleague.tap(plan, "✔ Post now").text
    assert not Quiz.objects.exists()


def test_messages_are_extracted_and_reach_each_person_in_their_language(
    school, practising, teacher, settings, tmp_path
):
    msgfmt = GETTEXT.require()
    xgettext = msgfmt.with_name("xgettext")
    folder = tmp_path / "de" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    sources = [str(path) for name in ("bot", "classroom") for path in (ROOT / name).rglob("*.py")]
    subprocess.run([xgettext, "--from-code=UTF-8", "-o", folder / "all.po", *sources], check=True)
    catalogue = (folder / "all.po").read_text().replace("CHARSET", "UTF-8")
    catalogue = catalogue.replace("nplurals=INTEGER; plural=EXPRESSION", "nplurals=2; plural=n!=1")
    for english, german in [("Correct", "Richtig"), ("Cancelled.", "Abgebrochen.")]:
        entry = f'msgid "{english}"\nmsgstr "'
        catalogue = catalogue.replace(entry, entry + german)
    subprocess.run([msgfmt, "-o", folder / "django.mo", "-"], input=catalogue.encode(), check=True)
    assert gettext.find("django", tmp_path, ["de"])
    settings.LOCALE_PATHS, settings.LANGUAGES = [tmp_path], [("en", "en"), ("de", "de")]

    practising.identity.language = "de-at"
    practising.identity.save(update_fields=["language"])
    assert practising.say(RIGHT).text.startswith("1/1  Richtig")
    assert practising.say("/cancel").text == "Abgebrochen."
    teacher.say("/newquestion")
    assert teacher.say("/cancel").text == "Cancelled."


def test_cancel_drops_a_post_that_is_being_prepared(teacher, card):
    plan = teacher.tap(card, "Post it")
    assert teacher.say("/cancel").text == "Cancelled."
    teacher.tap(plan, "✔ Post now")
    assert not Quiz.objects.exists()
