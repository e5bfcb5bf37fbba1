"""Choosing in an import's preview, and undoing the import, in a browser."""

from playwright.sync_api import expect

from tests.end_to_end.test_dashboard import found_a_course, start
from tests.support.chromium import check_access, follow, press

SHEET = (
    "question,answer\nWhat gas do plants take in?,carbon dioxide\nWho wrote Hamlet?,Marlowe\n"
    "Why does ice float?,It is less dense\n"
)
CORRECTED = SHEET.replace("do plants take in", "is absorbed by plants").replace(
    "Marlowe", "Shakespeare"
)


def preview(teacher, text):
    file = {"name": "questions.csv", "mimeType": "text/csv", "buffer": text.encode()}
    teacher.get_by_label("File of questions").set_input_files(file)
    press(teacher, "Preview")


def test_a_twin_is_taken_as_an_update_and_the_import_is_undone(offline, visit):
    start(offline)
    teacher = found_a_course(offline, visit)
    follow(teacher, "Questions")
    follow(teacher, "Import")
    preview(teacher, SHEET)
    press(teacher, "Import")
    expect(teacher.get_by_role("status").last).to_contain_text("3 added")

    preview(teacher, CORRECTED)
    teacher.locator(".previewed", has_text="absorbed").get_by_label("Update it").check()
    expect(teacher.get_by_text("2 to change")).to_be_visible()
    check_access(teacher, ("light", "dark"))
    press(teacher, "Import")
    expect(teacher.get_by_role("status").last).to_contain_text("0 added, 2 changed")
    follow(teacher, "Undo…")
    check_access(teacher)
    press(teacher, "Undo the import")
    expect(teacher.get_by_text("2 questions are put back")).to_be_visible()
