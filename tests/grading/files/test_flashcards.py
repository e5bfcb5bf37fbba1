import pytest

from grading import InputError
from tests.grading.files.samples import load


def cards(text, name="cards.txt"):
    return [(q.question, *q.answers) for q in load(name, text).questions]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("set.txt", "ion\tcharged, small\nmole\tan amount\n"),
        ("set.txt", "ion\tcharged, small\tchem\nmole\tan amount\t\n"),
        ("set.csv", "\ufeffion\tcharged, small\r\n\r\nmole\tan amount"),
        ("set.csv", "ion,charged, small\nmole,an amount\n"),
        ("set.csv", 'ion,"charged, small"\nmole,an amount\n'),
        ("set.txt", "ion - charged, small\nmole - an amount\n"),
        ("set.txt", "ion\tcharged, small;mole\tan amount;"),
        ("set.csv", "Term;Definition\nion;charged, small\nmole;an amount\n"),
        ("deck.txt", "#separator:Pipe\n#html:true\nion|<b>charged</b>, small\nmole|an&nbsp;amount"),
    ],
)
def test_the_usual_exports_agree(name, text):
    assert cards(text, name) == [("ion", "charged, small"), ("mole", "an amount")]


def test_quizlet_s_definitions_hold_line_breaks_tabs_and_quotes():
    text = 'ion\t"charged" atom\nor molecule\nmole\ta\tb\n'
    assert cards(text) == [("ion", '"charged" atom\nor molecule'), ("mole", "a\tb")]


def test_anki_s_columns_clozes_and_media():
    text = (
        "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#tags column:5\n"
        'x1\tBasic\tion\t"a ""charged""\natom [sound:a.mp3]"\tchem hard\n'
        "x2\tCloze\t{{c1::Ice}} melts at {{c2::0::°C}}\t\t\n"
        'x3\tBasic\t"<img src=""a.png"">"\ta cell\t\n'
        "x4\tBasic\tmole\t\t\n"
    )
    bank = load("deck.txt", text)
    assert cards(text) == [
        ("ion", 'a "charged"\natom'),
        ("_____ melts at 0", "Ice"),
        ("Ice melts at _____ (°C)", "0"),
    ]
    assert (bank.questions[0].id, bank.questions[0].tags) == ("anki-x1", ("chem", "hard"))
    assert [(skip.place.number, skip.reason[:18]) for skip in bank.skips] == [
        (9, "it shows a picture"),
        (10, "the card has no te"),
    ]


def test_html_stays_text_where_anki_says_that_it_is():
    assert cards("#separator:tab\n#html:false\nbreak\t<br>\n") == [("break", "<br>")]


@pytest.mark.parametrize(
    "text",
    [
        "Nr,Frage,Antwort\n1,Warum?,Darum\n",
        "question_id,answer\nq1,heat\n",
        "qestion,answer\nWhy?,heat\n",
        "Dear class\nRead chapter two\n",
    ],
)
def test_a_sheet_whose_header_is_not_understood_is_not_taken_for_cards(text):
    with pytest.raises(InputError, match="no header row has a column headed 'question'"):
        load("a.csv", text)
