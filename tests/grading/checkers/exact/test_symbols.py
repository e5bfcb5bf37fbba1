import pytest

from grading.authoring import parse_question
from grading.checkers import exact
from grading.checkers.tasks import tasks_for
from grading.key.key import Kind
from tests.grading.checkers.word_tasks import outcome


@pytest.mark.parametrize(
    ("question", "key", "answers"),
    [
        ("What is the time signature of a waltz?", "3/4", ["6/8", "4/4", "3", "0.75"]),
        ("What is the symbol for metres per second?", "m/s", ["m", "s"]),
    ],
)
def test_the_slash_of_a_symbol_is_part_of_it(question, key, answers):
    asked = parse_question("q", question, key)
    task = tasks_for(asked, asked.key.schemes[0])[Kind.EXACT]
    assert outcome(exact, task, key) == "+"
    assert {outcome(exact, task, answer) for answer in answers} <= {"-", "?"}


def test_a_compound_unit_may_be_written_in_any_way():
    asked = parse_question("q", "What is the unit of acceleration?", "m/s²")
    task = tasks_for(asked, asked.key.schemes[0])[Kind.EXACT]
    answers = ["ms^-2", "m s⁻²", "it is metres per second squared", "m/s", "km/s²"]
    assert "".join(outcome(exact, task, answer) for answer in answers) == "+++--"
