"""Let the chat prompts that release 0.1.0 left open carry on. They named no version."""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations

# No row is ever at this revision, so the change is shown beside the present state to be confirmed.
UNSEEN = 0


def name_versions(apps: Apps, _editor: object) -> None:
    identities = apps.get_model("classroom", "Identity").objects
    for identity in list(identities.exclude(conversation={})):
        state = identity.conversation
        match state.get("step"):
            case "take_edit" | "take_picture":
                state["notes"].setdefault("seen", _version_shown(apps, identity))
            case "take_class_list":
                state["notes"].setdefault("seen", UNSEEN)
            case "take_zone":
                state["notes"].setdefault("seen", "")
            case "take_comment" | "take_other_mark":
                # Their review card can no longer be used.
                state.update(step=None, notes={})
        for _token, topic, held in state.get("held", []):
            if topic == "time" and held["then"] == "extend":
                held["notes"].setdefault("seen", UNSEEN)
            elif topic == "renewal":
                held.setdefault("code", _join_code(apps, held["course"]))
        identities.filter(id=identity.id).update(conversation=state)


def _version_shown(apps: Apps, identity: Any) -> int:
    """The one that was latest when they last spoke."""
    versions = apps.get_model("classroom", "QuestionVersion").objects
    question = identity.conversation["notes"]["question"]
    shown = versions.filter(question=question, created_at__lte=identity.seen_at)
    return shown.order_by("id").values_list("id", flat=True).last() or UNSEEN


def _join_code(apps: Apps, course_id: int) -> str:
    courses = apps.get_model("classroom", "Course").objects.filter(id=course_id)
    return courses.values_list("join_code", flat=True).first() or ""


class Migration(migrations.Migration):
    dependencies = [("classroom", "0018_own_names")]

    operations = [migrations.RunPython(name_versions, migrations.RunPython.noop)]
