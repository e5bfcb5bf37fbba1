"""The grader that reads for meaning, with its real model, behind a real worker."""

import pytest

from tests.end_to_end.conftest import BANK
from tests.support.telegram_users import User


def test_a_worker_marks_by_meaning_and_learns_from_the_instructor(deployed, api):
    del deployed.environment["OWNWORDS_METHOD"]
    (deployed.folder / "bank.yaml").write_text(BANK)
    *_, invitation, join = deployed.output_of(
        "import", "bank.yaml", "--course", "Science"
    ).splitlines()
    deployed.start_all()
    teacher = User(api, "Teacher")
    teacher.say(f"/start {invitation.split()[-1]}")

    def answer(name, text):
        student = User(api, name)
        student.say(f"/start {join.split()[-1]}")
        student.say("/practice")
        return student, student.say(text)

    _, paraphrase = answer("Ann", "our planet turns round once a day")
    assert paraphrase.text.startswith("1/1")
    denier, negation = answer("Bo", "The Earth does not spin on its axis.")
    assert negation.text.startswith("0/1")

    denier.tap(negation, "I think I was right")
    teacher.tap(teacher.say("/review"), "0.5/1")
    assert "raised it from 0/1 to 0.5/1" in denier.read().text
    _, variant = answer("Cy", "earth does not spin on its AXIS!")
    assert variant.text.startswith("0.5/1")
    assert "Your instructor gave this mark" in variant.text
    assert deployed.count("classroom_grade WHERE signature LIKE 'default|%'") == 3


@pytest.mark.parametrize("command", ["serve", "worker"])
def test_without_its_model_a_command_stops_and_says_how_to_go_on(offline, command):
    result = offline.run(
        command,
        OWNWORDS_METHOD="",
        OWNWORDS_CACHE=str(offline.folder / "cache"),
        OWNWORDS_MODEL_DIR=str(offline.folder / "empty"),
        # It stops before it connects.
        REDIS_URL=f"redis://127.0.0.1:{offline.port}/0" if command == "worker" else "",
    )
    assert result.returncode == 1
    assert "has no model" in result.stderr
    assert "OWNWORDS_METHOD=similarity" in result.stderr
    assert "Traceback" not in result.stderr
    assert "running" not in result.stdout
