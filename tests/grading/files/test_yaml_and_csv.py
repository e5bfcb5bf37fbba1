import pytest

from grading import InputError
from grading.files import pair_with_questions, read_answers, read_bank


@pytest.fixture
def file(tmp_path):
    def write(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


def test_yaml_values_stay_as_typed(file):
    text = """
questions:
  - {id: 11.10, question: Is it?, answers: [no, 007, null, 1e3, 2024-01-02, 1:30], hint: null}
  - {id: 11.1, question: 12, answer: yes, marks: 1.5}
"""
    first, second = read_bank(file("b.yaml", text))
    assert (first.id, first.hint) == ("11.10", None)
    assert first.answers == ("no", "007", "null", "1e3", "2024-01-02", "1:30")
    assert (second.id, second.answers, second.marks) == ("11.1", ("yes",), 1.5)


def test_yaml_points_schemes_and_aliases(file):
    text = """
- &first
  question: Why?
  marks: 2
  points: [light, {id: w, text: water, also: H2O, weight: 2}]
- {<<: *first, marks: 3}
- {question: How, scheme: air; sun / light}
"""
    first, second, third = read_bank(file("b.yml", text))
    assert [(p.id, p.also, p.weight) for p in first.points] == [("1", (), 1), ("w", ("H2O",), 2)]
    assert (second.id, second.points, second.marks) == (f"{first.id}-2", first.points, 3)
    assert (third.marks, third.key.listed[1].wordings) == (2, ("sun", "light"))


def test_a_csv_bank(file):
    text = """ID;Question;Model answer;Answer 2;Scheme;Marks;Remarks
11.10;Is it?;no;007;;1,5;ours
11.10;;never;;;;
q2;Name two;;;"a; b; c";2;
"""
    first, second = read_bank(file("b.CSV", text))
    assert (first.id, first.answers, first.marks) == ("11.10", ("no", "007", "never"), 1.5)
    assert (len(second.key.listed), second.marks) == (3, 2)


GOOD = "questions:\n- id: a\n  question: Why?\n  answers: [So]\n"
BOMB = "".join(f"l{n + 1}: &l{n + 1} [{f'*l{n},' * 9}]\n" for n in range(9))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("b.yaml", GOOD + "  marks: lots\n", "line 5: question 'a': marks should be a number"),
        ("b.yaml", GOOD + "  marks: 0\n  scheme: x\n", "line 5: .*greater than 0"),
        ("b.yaml", GOOD + "  hnit: x\n", "line 5: .*did you mean 'hint'"),
        ("b.yaml", GOOD + "  question: How?\n", "line 5: 'question' is given twice"),
        ("b.yaml", GOOD + "  hint: a: b\n", "line 5: not valid YAML"),
        ("b.yaml", GOOD + "  hint: !x y\n", "line 5: put quotes"),
        ("b.yaml", GOOD + "  hint: é\x1b\n", "line 5: .*U\\+001B"),
        ("b.yaml", GOOD + "  points:\n  - {text: a, b}\n", "line 6: .*'b' is not a field"),
        ("b.yaml", GOOD + GOOD[11:], "line 5: the id 'a' is already used on line 2"),
        ("b.yaml", "- question: Why?\n  answers:\n  - a: b\n", "line 3: .*put quotes"),
        ("b.yaml", "- question: Why?\n", "line 1: .*needs a model answer"),
        ("b.yaml", "title: x\n", "line 1: .*'questions:'"),
        ("b.yaml", "", "is empty"),
        ("b.yaml", "# To do", "no questions"),
        ("b.csv", "question,answer\nWhy,so,then\n", "line 2: the row has 3 cells"),
        ("b.csv", 'question,answer\nWhy,"so\nHow,thus\n', "line 2: .*quotation marks"),
        ("b.csv", 'question,answer,marks\nWhy,so,"1,000"\n', "line 2: .*not '1,000'"),
        ("b.csv", "question,answer,points,marks\nWhy,so,2,3\n", "'marks' disagree"),
        ("b.csv", "question,answer,answer\nWhy,so,x\n", "line 1: there are two columns"),
        ("b.csv", "Frage,answer\nWhy,so\n", "a column headed 'question'"),
        ("b.csv", "PK\x03\x04\0\0", "damaged"),
        ("b.csv", "\x89PNG\0\0", "not a text file"),
        ("b.docx", "", "should end in one of"),
    ],
)
def test_a_fault_names_the_file_the_place_and_the_cause(file, name, text, message):
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        read_bank(file(name, text))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        pytest.param(f"l0: &l0 x\n{BOMB}{GOOD}  tags: *l9\n", "aliases", id="bomb"),
        pytest.param(GOOD + "  tags: &a [*a]\n", "aliases", id="loop"),
        pytest.param("- " * 100_000, "nested more than", id="deep"),
        pytest.param("#" * 10_000_001, "limit of 10 MB", id="large"),
    ],
)
def test_a_bank_that_would_exhaust_the_machine_is_refused(file, text, message):
    with pytest.raises(InputError, match=message):
        read_bank(file("b.yaml", text))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.yaml: no such file"):
        read_bank(tmp_path / "gone.yaml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        'question_id,answer,marks\n1.10," it’s 5°, ""hot""\nnow",0.5\n',
        'sep=;\r\nQuestion ID;Answer;Marks\r\n1.10;" it’s 5°, ""hot""\nnow";0,5\r\n;;\r\n',
        'Class 9, June\n\n"answer"\tquestion_id\tmarks\t\n" it’s 5°, ""hot""\nnow"\t 1.10\t.5\t\n',
    ],
)
def test_answers_as_spreadsheets_save_them(file, text, encoding):
    (answer,) = read_answers(file("a.csv", text, encoding))
    assert (answer.id, answer.question_id) == ("1", "1.10")
    assert (answer.text, answer.mark("marks", 1)) == (' it’s 5°, "hot"\nnow', 0.5)


def test_an_unknown_question_is_placed_after_a_row_of_several_lines(file):
    answers = read_answers(file("a.csv", 'question_id,answer\na,"x\ny"\nb,z\n'))
    with pytest.raises(InputError, match=r"a\.csv, line 4: the bank has no question 'b'"):
        pair_with_questions(answers, read_bank(file("b.yaml", GOOD)))


def test_an_overlong_answer_is_refused_and_not_cut(file):
    with pytest.raises(InputError, match="line 2: the answer is longer than 20,000"):
        read_answers(file("a.csv", f"question_id,answer\na,{'x' * 20_001}\n"))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("b.yaml", "- {question: Why, points: 'light; water / H2O'}"),
        ("b.yaml", "- {question: Why, answer: 'points: light; water / H2O'}"),
        ("b.yaml", "- {question: Why, answer: 'Any two of: light, water / H2O'}"),
        ("b.csv", "question,points\nWhy,light; water / H2O"),
        ("b.csv", "question,answer\nWhy,any two of: light; water / H2O"),
    ],
)
def test_the_scheme_notation_is_read_wherever_it_is_typed(file, name, text):
    (question,) = read_bank(file(name, text))
    assert [point.wordings for point in question.key.listed] == [("light",), ("water", "H2O")]
    assert (question.key.models, question.marks) == ((), 2)


def test_a_yaml_list_is_never_read_as_the_notation(file):
    text = "- {question: Why, answers: ['points: a; b'], points: ['c; d']}"
    (question,) = read_bank(file("b.yaml", text))
    assert (question.answers, question.points[0].text) == (("points: a; b",), "c; d")


@pytest.mark.parametrize("worth", ["3", "1.5"])
def test_a_number_of_points_is_not_taken_for_something_to_say(file, worth):
    with pytest.raises(InputError, match=f"line 3.*write marks: {worth}"):
        read_bank(file("b.yaml", f"- question: Why?\n  answer: So.\n  points: {worth}"))
