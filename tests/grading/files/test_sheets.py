"""Banks and answers in sheets, as people save them."""

import datetime
import io

import openpyxl
import pytest

from grading import InputError, Question
from grading.files import Upload, csv_text, pair_with_questions, read_answers, write_sheet
from tests.grading.files.samples import load, only, workbook

BANK = [
    Question(id="1.10", question="Why, in short, is the sky blue?", answers=["scattering"]),
    Question(id="sum", question="What is 2+2?", answers=["4"]),
    Question(id="less", question="What is 2-2?", answers=["0"]),
]


@pytest.mark.parametrize(
    "text",
    [
        "id,question,answer,marks\n11.10,Why?,café,1.5\n",
        "Biology, week 2\n\nNo.;Prompt;Correct Answer;Points\n11.10;Why?;café;1,5\n;;;\n",
        "#\tQUESTION*\tModel answer (required)\tmaxMarks\n11.10\tWhy?\tcafé\t1.5 marks\n",
        'Questions\n"ID", "Question\ntext", "Answer", "Score"\n11.10, "Why?", café, １.５\n',
        "Notes,id,question,Notes,answer,marks\n,11.10,Why?,,café\xa0,1.5\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_headings_and_dialects(text, encoding):
    expected = Question(id="11.10", question="Why?", answers=["café"], marks=1.5)
    assert only("a.csv", text.encode(encoding)) == expected


def test_a_row_of_totals_is_skipped_and_reported():
    bank = load("a.csv", "id,question,answer,marks\na,Why?,heat,2\nTotal,,,2\n")
    assert [str(s) for s in bank.skips] == ["a.csv, line 3: “Total 2”: the row holds no question"]


def test_the_optional_columns():
    text = "Question,Answer,Kind,Detail,Rationale\nWhy?,heat,Exact,ALL,It melts.\n"
    found = only("a.csv", text + "\n")
    assert (found.kind, found.detail, found.explanation) == ("exact", "all", "It melts.")
    assert only("a.csv", text.replace("Exact", "Word or name")).kind == "term"
    with pytest.raises(InputError, match=r"line 2: .*kind should be .*'number'.* not 'recall'"):
        load("a.csv", text.replace("Exact", "recall"))


def test_a_teacher_s_own_columns_may_look_like_the_optional_ones():
    found = only("a.csv", "question,answer,details,kinds,choice,feedback 1\nWhy?,heat,a,b,c,d\n")
    assert (found.detail, found.kind, found.choices, found.wrong) == (None, None, (), ())


@pytest.mark.parametrize("key", ["Key", "Answer key", "Model answer", "Mark scheme"])
def test_a_sheet_of_answers_with_a_key_column_is_its_own_bank(key):
    text = f"ID,Student,Question,{key},Answer,Marks\n1,Ada,Why?,heat,cold,0\n2,Bo,Why?,heat,ice,0\n"
    question = only("a.csv", text)
    assert (question.model_answer, len(question.key.schemes), question.marks) == ("heat", 1, 1)
    pairs = pair_with_questions(read_answers(Upload("a.csv", text.encode())), [question])
    assert [answer.text for _, answer in pairs] == ["cold", "ice"]


def test_a_workbook_s_cells_are_read_as_they_are_shown():
    rows = [["Week 1"], [], ["id", "question", "answer"], [11.1, "Share?", 0.25]]
    rows += [[7, "Sum?", 0.1 + 0.2], [8, "Energy?", "=mc^2"], [9, "Exact?", 3.14159]]
    formats = {"A4": "0.00", "C4": "0%", "A5": "000", "C7": "0.0"}
    bank = load("a.xlsx", workbook(rows, formats=formats))
    assert [(q.id, *q.answers) for q in bank.questions] == [
        ("11.10", "25%"),
        ("007", "0.3"),
        ("8", "=mc^2"),
        ("9", "3.14159"),
    ]


def test_every_sheet_is_read_or_reported_and_a_date_is_queried():
    header = ["question", "answer"]
    half = datetime.date(2026, 2, 1)
    bank = load("a.xlsx", workbook([["Read me"]], [header, ["A?", "a"]], [header, ["B?", half]]))
    assert [q.answers for q in bank.questions] == [("a",), ("2026-02-01",)]
    assert "no header row" in bank.warnings[0].reason
    assert "sheet 'Sheet2', row 2: “B?”: answer is the date" in str(bank.warnings[1])


def test_an_id_that_a_spreadsheet_shortened_is_explained():
    with pytest.raises(InputError, match=r"row 3.*already used.*formatted as text"):
        load("a.xlsx", workbook([["id", "question", "answer"], [1.1, "A", "a"], [1.10, "B", "b"]]))
    answers = read_answers(Upload("a.xlsx", workbook([["Question ID", "Response"], [1.10, "x"]])))
    with pytest.raises(InputError, match=r"no question '1\.1'.*made that of '1\.10'"):
        pair_with_questions(answers, BANK)


def test_a_question_without_an_id_goes_by_its_position_or_text():
    bank = load("b.csv", "question,answer\nWhy?,heat\nHow?,slowly\n").questions
    answers = read_answers(Upload("a.tsv", b"question_id\tanswer\n2\tx\nwhy\ty\n"))
    assert [q.question for q, _ in pair_with_questions(answers, bank)] == ["How?", "Why?"]


def test_an_id_is_the_same_however_accents_and_spaces_were_typed():
    assert only("a.txt", "cafe\u0301\xa0noir\tx").id == only("a.txt", "Café noir\tx").id


def test_a_row_of_totals_among_answers_is_left_out_with_a_warning():
    answers, (warning,) = form("a.csv", b"student,question_id,answer\nS1,sum,4\nTotal,,\n")
    assert answers == [("1", "S1", "4")]
    assert "line 3: the row has no question and no answer" in warning


def form(name, data):
    warnings = []
    answers = read_answers(Upload(name, data), BANK, warnings.append)
    return [(a.id, a.student, a.text) for a in answers], warnings


def test_google_forms():
    text = (
        "Timestamp;Email Address;Score;1. Why, in short, is the sky blue? (2 marks);"
        "What is 2+2?;What is 2+2? [Score];Any comments?\n"
        "2026-03-04 10:00;a@example.org;1 / 2;light scatters;;-- / 1;none\n"
    )
    answers, (warning,) = form("a.csv", text.encode())
    assert answers == [
        ("1:1.10", "a@example.org", "light scatters"),
        ("1:sum", "a@example.org", ""),
    ]
    assert "“Any comments?” is no question" in warning


def test_columns_may_be_headed_by_ids_under_any_other_headings():
    answers, _ = form("a.tsv", b"Zeitstempel\tSUM\tless\n10:00\t4\t0\n")
    assert answers == [("1:sum", None, "4"), ("1:less", None, "0")]


def test_microsoft_forms():
    header = ["ID", "Start time", "Email", "Name", "Total points", "Your name"]
    header += ["What is 2-2?\xa0", "Points - What is 2-2?", "Feedback - What is 2-2?"]
    when = datetime.datetime(2026, 3, 4, 10)
    rows = [header, [5, when, "anonymous", None, 1, "S1", 0, 1], [6, when, "anonymous"]]
    assert form("a.xlsx", workbook(rows)) == ([("1:less", "S1", "0"), ("2:less", None, "")], [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,sum,What is 2+2?\nS1,4,4\n", "two columns for the question 'sum'"),
        ("Frage,Antwort\nsum,4\nless,0\n", "no header row"),
        ("Frage,Antwort\nWhat is 2+2?,4\nWhat is 2-2?,0\n", "no header row"),
    ],
)
def test_an_ambiguous_sheet_of_answers_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        form("a.csv", text.encode())


def test_text_that_looks_like_a_formula_stays_text():
    texts = ["=1+1", "+1", "-1", "@a", "\t=1", "#N/A"]
    assert csv_text([[*texts, -1.0, None]]) == "'=1+1,'+1,'-1,'@a,'\t=1,#N/A,-1,\r\n"
    when = datetime.datetime(2026, 3, 4, 10, tzinfo=datetime.UTC)
    book = openpyxl.load_workbook(io.BytesIO(write_sheet("a.xlsx", [texts, [*texts, -1.5, when]])))
    assert [cell.value for cell in book.active[2]] == [*texts, -1.5, when.replace(tzinfo=None)]
    assert "".join(cell.data_type for cell in book.active[2]) == "ssssssnd"
