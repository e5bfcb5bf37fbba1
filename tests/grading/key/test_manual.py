"""Each example in docs/keys.md is read as the page says."""

import re

import pytest

from grading.key.describing import describe
from tests.grading.key.table import read
from tests.support.installation import ROOT

PAGE = (ROOT / "docs/keys.md").read_text()
ROWS = re.findall(r"^\| (.+?) \| (`.+`) \| (.+?) \|$", PAGE, re.MULTILINE)


def shown(question):
    found = describe(question)
    points = (
        " / ".join([point.text, *point.allowed]) + "".join(f" ({note})" for note in point.notes)
        for point in found.points
    )
    remarks = (f"{heading}: {'; '.join(texts)}" for heading, texts in found.remarks)
    return "<br>".join([f"{found.kind}, {found.rule}", "; ".join(points), *remarks])


def typed(cell):
    return cell.replace("`", "").replace("<br>", "\n")


def test_no_example_is_passed_over():
    tables = PAGE.count("| Question | Key | Read as |")
    assert len(ROWS) == len(re.findall(r"^\| .* \| .* \| .* \|$", PAGE, re.MULTILINE)) - tables


@pytest.mark.parametrize(("asked", "key", "read_as"), ROWS, ids=[row[1][:50] for row in ROWS])
def test_an_example(asked, key, read_as):
    assert shown(read(typed(asked), typed(key))) == read_as
