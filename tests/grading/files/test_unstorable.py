"""A file can escape characters that no database holds. They are replaced as it is read."""

import pytest

from grading import InputError
from tests.grading.files.samples import load, only, workbook

RUST = "What is\ufffd rust?"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.yaml", r'[{question: "What is\0 rust?", answer: "iron\x00 oxide", tags: ["a\0"]}]'),
        ("a.xlsx", workbook([["question", "answer"], ["What is_x0000_ rust?", "iron_xDFFF_"]])),
        ("a.gift", "[html]What is&#xD800; rust? {=iron oxide}"),
        ("caf\udce9.csv", f"question,answer\n{RUST},iron oxide"),
    ],
    ids=["yaml", "xlsx", "html", "name"],
)
def test_each_is_replaced(name, content):
    bank = load(name, content)
    assert bank.questions[0].question == RUST
    assert "\\x00" not in ascii(bank)
    assert "\\ud" not in ascii(bank)


def test_an_emoji_that_a_workbook_escapes_in_halves_is_whole():
    rows = [["question", "answer"], ["What is _xD83E__xDDAB_?", "a beaver"]]
    assert only("a.xlsx", workbook(rows)).question == "What is 🦫?"


def test_yaml_with_half_a_character_is_refused_at_its_line():
    with pytest.raises(InputError, match="line 2"):
        load("a.yaml", '- answer: iron oxide\n  question: "What is\\ud800 rust?"')
