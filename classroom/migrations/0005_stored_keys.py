"""Bring what release 0.1.0 stored up to date. No mark and no question's worth changes."""

import logging
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Exists, F, OuterRef

from grading import Question

log = logging.getLogger(__name__)

LOWER = 3
NOTHING_TO_POST = {"questions": [], "is_pasted": False}
SEND_AGAIN = "ownwords was upgraded after it read that file. Please send the file again."


def read_keys(apps: Apps, _editor: object) -> None:
    versions = apps.get_model("classroom", "QuestionVersion").objects
    for id in list(versions.values_list("id", flat=True)):
        data = versions.get(id=id).data | {"detail": "all"}
        try:
            key = Question.model_validate(data).key.model_dump(mode="json")
        except Exception as error:  # One odd question must not stop a school's upgrade.
            log.warning("Question version %s stays prose: %s", id, type(error).__name__)
            data, key = data | {"kind": "prose"}, _as_prose(data)
        versions.filter(id=id).update(data=data | {"key": key})


def _as_prose(data: dict[str, Any]) -> dict[str, Any]:
    """The key with nothing read into it: its listed points, and each model answer whole."""
    listed = [point | {"kind": "prose"} for point in data.get("points", [])]
    schemes = [{"points": listed}] if listed else []
    for number, text in enumerate(data.get("answers", []), start=1):
        point = {"id": f"answer-{number}", "text": text, "weight": data["marks"], "kind": "prose"}
        schemes.append({"points": [point], "models": [text]})
    return {"kind": "prose", "schemes": schemes, "mistakes": data.get("wrong", [])}


def fold_in_parts(apps: Apps, _editor: object) -> None:
    """An extra point, "part of the answer", stood for a share of a real one."""
    grades = apps.get_model("classroom", "Grade").objects
    with_parts = grades.filter(data__points__0__text="part of the answer")
    for id in list(with_parts.values_list("id", flat=True)):
        data = grades.get(id=id).data
        part, *points = data["points"]
        if whole := next((each for each in points if f"{each['id']}-part" == part["id"]), None):
            if whole["status"] == "missed":
                whole.update(status="matched", evidence=part["evidence"], share=0.5)
            grades.filter(id=id).update(data=data | {"points": points})


def unlearn_kept_marks(apps: Apps, _editor: object) -> None:
    """A mark that was kept when a regrade would have lowered it was learned as if it were right."""
    marks = apps.get_model("classroom", "Mark").objects
    then_waiting = apps.get_model("classroom", "Review").objects.filter(
        submission=OuterRef("submission"),
        reason=LOWER,
        created_at__lte=OuterRef("created_at"),
        closed_at__gte=OuterRef("created_at"),
    )
    marks.filter(Exists(then_waiting), marks=F("replaced")).update(teaches=False)
    later = marks.filter(submission=OuterRef("submission"), id__gt=OuterRef("id"))
    standing = marks.filter(~Exists(later), teaches=False).values("submission")
    apps.get_model("classroom", "Submission").objects.filter(id__in=standing).update(source="kept")


def drop_work_in_hand(apps: Apps, _editor: object) -> None:
    """Review cards from before ticks, and requests of a kind that workers no longer take."""
    apps.get_model("classroom", "Errand").objects.filter(kind="spread").delete()
    identities = apps.get_model("classroom", "Identity").objects
    holding = identities.filter(conversation__has_key="held")
    for id, state in list(holding.values_list("id", "conversation")):
        held = [each for each in state["held"] if each[1] != "card"]
        if held != state["held"]:
            identities.filter(id=id).update(conversation=state | {"held": held})


def expire_previews(apps: Apps, _editor: object) -> None:
    """A preview that is waiting shows none of its keys, which are now read differently."""
    errands = apps.get_model("classroom", "Errand").objects.filter(result__isnull=False)
    errands.filter(kind="read_bank").update(result=None, error=SEND_AGAIN)
    for id, counts in list(errands.filter(kind="import_bank").values_list("id", "result")):
        errands.filter(id=id).update(result=(counts or {}) | NOTHING_TO_POST)


class Migration(migrations.Migration):
    dependencies = [("classroom", "0004_ticks")]

    operations = [
        migrations.RunPython(read_keys),
        migrations.RunPython(fold_in_parts),
        migrations.RunPython(unlearn_kept_marks),
        migrations.RunPython(drop_work_in_hand),
        migrations.RunPython(expire_previews),
    ]
