"""Patterns as a bank carries them, and the faults for which it is refused."""

import subprocess
import sys

import pytest

from grading import InputError, Question
from grading.files import read_bank
from grading.records import build_question

BANK = """\
classes:
  water: water/moisture
  wet: [<water>, wet, damp]
  unused: salt
questions:
  - id: rust
    question: What does iron need to rust?
    classes: {air: air/oxygen}
    points:
      - {text: water, patterns: <wet>, unless: [dry, boiled water]}
      - text: air
        patterns:
          - <air>
          - O2
    wrong:
      - {text: heat, patterns: heat/hot}
"""


@pytest.fixture
def read(tmp_path):
    def read(text, name="bank.yaml"):
        (tmp_path / name).write_text(text)
        return read_bank(tmp_path / name)

    return read


def refusal(pattern, **fields):
    with pytest.raises(InputError) as raised:
        build_question({"id": "q", "question": "?", "answer": "a", "patterns": pattern, **fields})
    return str(raised.value)


def test_a_question_keeps_its_patterns_and_the_classes_that_they_use(read):
    (question,) = read(BANK)
    assert [point.patterns for point in question.points] == [("<wet>",), ("<air>", "O2")]
    assert question.points[0].unless == ("dry", "boiled water")
    assert question.wrong[0].patterns == ("heat/hot",)
    assert [named.name for named in question.classes] == ["air", "wet", "water"]


def test_it_survives_json_and_is_hashable(read):
    (question,) = read(BANK)
    assert {Question.model_validate_json(question.model_dump_json())} == {question}
    assert Question.model_validate(question.model_dump(mode="json")) == question


def test_a_question_s_own_class_hides_the_bank_s(read):
    (question,) = read(BANK.replace("{air: air/oxygen}", "{air: air, water: rain}"))
    assert {named.name: named.patterns for named in question.classes}["water"] == ("rain",)


def test_patterns_beside_a_model_answer_make_it_a_point(read):
    (question,) = read("- {question: Why, answers: [It spins, It turns], patterns: spin/turn}")
    assert [(p.wordings, p.patterns) for p in question.points] == [
        (("It spins", "It turns"), ("spin/turn",))
    ]


def test_csv_has_a_column_for_each_point_and_a_line_for_each_pattern(read):
    text = (
        "question,scheme,patterns,Patterns 2,unless 2,classes\n"
        'Why?,water; air,"<wet>\nrain",air/oxygen,vacuum,wet = water/damp\n'
    )
    (question,) = read(text, "bank.csv")
    found = [(point.patterns, point.unless) for point in question.points]
    assert found == [(("<wet>", "rain"), ()), (("air/oxygen",), ("vacuum",))]
    assert question.classes[0].patterns == ("water/damp",)


@pytest.mark.parametrize(
    ("heading", "cell", "message"),
    [
        ("patterns 3", "rain", "there is no point '3'"),
        ("classes", "rain", "name = pattern"),
        ("patterns", "(rain", "line 2: question '1': this bracket is never closed"),
    ],
)
def test_faults_in_csv(read, heading, cell, message):
    with pytest.raises(InputError, match=message):
        read(f"question,scheme,{heading}\nWhy?,water; air,{cell}\n", "bank.csv")


def test_a_fault_names_the_file_the_line_the_question_and_the_place(read):
    with pytest.raises(InputError) as raised:
        read(BANK.replace("- O2", "- needs <ai>"))
    assert str(raised.value).endswith(
        "bank.yaml, line 14: question 'rust': there is no class <ai> (did you mean <air>?)\n"
        "    needs <ai>\n"
        "          ^"
    )


@pytest.mark.parametrize(
    ("definition", "message"),
    [
        ("(salt", "line 4: this bracket"),
        ("", "classes item 3 patterns is empty"),
        ("{a, b}", "should be a list"),
    ],
)
def test_a_faulty_bank_class_is_refused_even_if_unused(read, definition, message):
    with pytest.raises(InputError, match=message):
        read(BANK.replace("salt", definition))


@pytest.mark.parametrize(
    ("pattern", "place", "cause"),
    [
        ("a (b | c", 2, "never closed"),
        ("a [b) c", 2, "never closed with ]"),
        ("a b) c", 3, "closes nothing"),
        ('a "b c', 2, "quotation mark"),
        ("a | | b", 4, "missing"),
        ("a &", 3, "missing"),
        ("a, b", 1, "comma"),
        ("(a, b)", 2, "comma"),
        ("a .. b", 2, "a gap is"),
        ("a ..31 b", 2, "at most 30"),
        ("a < b", 2, "<name>"),
        ("a:nown", 1, "part of speech"),
        ("(a b):noun", 5, "single word"),
        ("a AND b", 2, "write &"),
        ("not(a)", 0, "only NP"),
        ("a b / c d", 6, "no spaces"),
        ("1/2", 2, "fraction"),
        ("split|divide in two", 6, "write /"),
        ("a (b & c)", 2, "among other words"),
        ("[a] ...", 0, "any answer"),
        ("a & [b]", 4, "any answer"),
        ("3 OF(a | b)", 0, "from 1 to 2"),
        ("{a, b, c, d, e, f, g}", 0, "at most 6"),
        ("a-b*", 0, "only letters"),
        ("a ; b", 2, "punctuation"),
        ("(" * 13 + "a" + ")" * 13, 12, "nested"),
    ],
)
def test_the_caret_points_at_the_fault(pattern, place, cause):
    message, shown, caret = refusal(pattern).split("\n")
    assert cause in message
    assert (shown, caret) == (f"    {pattern}", " " * (4 + place) + "^")


def test_a_long_pattern_is_shown_only_around_the_fault():
    _, shown, caret = refusal("word " * 100 + ")" + " word" * 100).split("\n")
    assert len(shown) < 80
    assert shown[caret.index("^")] == ")"


def test_classes_cannot_go_in_a_circle():
    assert "<a> → <b> → <a>" in refusal("x", classes={"a": "x <b>", "b": "y | <a>"})


def test_classes_cannot_multiply_without_bound():
    classes = {"c0": "x"} | {f"c{n}": f"<c{n - 1}> " * 20 for n in range(1, 9)}
    assert "more than 2,000 parts" in refusal("<c8>", classes=classes)


@pytest.mark.parametrize("order", [1, -1])
def test_a_chain_of_classes_counts_as_nesting(order):
    classes = [("c0", "x"), *((f"c{n}", f"<c{n - 1}>") for n in range(1, 2000))]
    assert "nested" in refusal("x", classes=dict(classes[::order]))


def test_sizes_are_limited():
    assert "longer than 2,000" in refusal("word " * 500)
    assert "10,000 parts in all" in refusal(["a " * 900] * 6)


def test_opening_a_stored_question_loads_no_language_data():
    code = (
        "import sys; from grading import Question; Question.model_validate_json(sys.argv[1]);"
        "print(*{'nltk', 'numpy', 'pint', 'rapidfuzz'} & set(sys.modules))"
    )
    stored = build_question({"id": "q", "question": "?", "answer": "a", "patterns": "NP(a 2)"})
    command = [sys.executable, "-c", code, stored.model_dump_json()]
    assert subprocess.check_output(command, text=True).strip() == ""
