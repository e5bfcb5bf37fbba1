"""Prompts that release 0.1.0 left open, which noted no version."""

from importlib import import_module

from django.apps import apps

from bot.runtime.incoming import Act
from classroom.library import versions
from classroom.models import Question, Quiz
from grading.key.editing import revised


def upgrade(member):
    """Take out what that release did not note, and run the migration."""
    member.identity.refresh_from_db()
    state = member.identity.conversation
    held = [data for _token, _topic, data in state.get("held", [])]
    for notes in [state.get("notes", {}), *held, *(each.get("notes", {}) for each in held)]:
        notes.pop("seen", None)
        notes.pop("code", None)
    member.identity.save()
    import_module("classroom.migrations.0019_open_prompts").name_versions(apps, None)


def test_an_edit_carries_on(teacher, card):
    teacher.tap(card, "Edit", "Hint")
    upgrade(teacher)
    assert "Saved" in teacher.say("Think of the sun.").text


def test_an_edit_replaces_nothing_that_was_saved_since_it_was_begun(teacher, card):
    teacher.tap(card, "Edit", "Hint")
    seen = Question.objects.get().latest
    versions.edit(teacher.person, seen.question_id, seen.id, revised(seen.content, hint="Look up."))
    upgrade(teacher)
    assert "Now: Look up." in teacher.say("Think of the sun.").text


def test_a_deadline_is_set_after_one_more_tap(teacher, post):
    teacher.tap(teacher.posted, "Extend", "Set a deadline")
    teacher.say("London")
    upgrade(teacher)
    teacher.say("in 3 days")
    teacher.tap(teacher.heard[-1], "Use my time")
    assert Quiz.objects.get().closes_at is not None


def test_a_class_list_a_time_zone_and_a_new_code_carry_on(teacher):
    course = teacher.course
    for action, text in [("ask_class_list", "Ann Lee\nBo Wu"), ("ask_zone", "Delhi")]:
        teacher.say(f"{action}:{course.id}", Act.PRESSED)
        upgrade(teacher)
        assert "went wrong" not in teacher.say(text).text
    offer = teacher.say(f"offer_renewal:{course.id}", Act.PRESSED)
    upgrade(teacher)
    assert "The join code is new" in teacher.tap(offer, "Renew it").text
