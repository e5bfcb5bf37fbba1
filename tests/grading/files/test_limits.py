"""Files that would exhaust the machine."""

import io
import tracemalloc
from zipfile import ZIP_BZIP2, ZipFile

import pytest

from grading import InputError
from tests.grading.files.samples import load, workbook, zipped

LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
LAUGHS = f'<!DOCTYPE quiz [<!ENTITY e0 "ha">{LAUGHS}]><quiz>&e9;</quiz>'


def with_sheet(xml):
    with ZipFile(io.BytesIO(workbook([["question", "answer"]]))) as book:
        members = {name: book.read(name) for name in book.namelist()}
    return zipped(members | {"xl/worksheets/sheet1.xml": xml})


def sheet_of(rows):
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    return with_sheet(f'<worksheet xmlns="{space}"><sheetData>{rows}</sheetData></worksheet>')


CASES = {
    "entities": ("a.xml", lambda: LAUGHS, "XML entities"),
    "entities in UTF-16": ("a.xml", lambda: LAUGHS.encode("utf-16"), "XML entities"),
    "entities in a workbook": ("a.xlsx", lambda: with_sheet(LAUGHS), "XML entities"),
    "tags": ("a.xml", lambda: f"<quiz>{'<a/>' * 3_000_000}</quiz>", "3,000,000 tags"),
    "nesting": ("a.xml", lambda: "<quiz>" * 100_000, "not valid XML"),
    "depth": ("a.xml", lambda: "<quiz>" * 50 + "</quiz>" * 50, "40 levels"),
    "cells": ("a.xlsx", lambda: sheet_of("<row><c><v>1</v></c></row>" * 500_001), "500,000 cells"),
    "width": ("a.csv", lambda: f"id,question,answer{',x' * 997}\n" + "a,b,c\n" * 501, "500,000"),
    "zip bomb": ("a.zip", lambda: zipped({"a.xml": b" " * 50_000_001}), "limit of 50 MB"),
    "members": ("a.zip", lambda: zipped(dict.fromkeys(map(str, range(20_001)), "")), "20,000"),
    "bzip2": ("a.imscc", lambda: zipped({"a.xml": "a"}, ZIP_BZIP2), "compression"),
    "far cells": (
        "a.xlsx",
        lambda: sheet_of("".join(f'<row r="{n}"><c r="XFD{n}"/></row>' for n in range(1, 200))),
        "cells",
    ),
    "not a workbook": ("a.xlsx", lambda: zipped({"a.xml": "<a/>"}), "not an Excel workbook"),
    "rows": ("a.csv", lambda: "question,answer\n" + "a,b\n" * 10_001, "at most 10,000"),
    "questions": ("a.yaml", lambda: "- {}\n" * 10_001, "line 10001: .*at most 10,000"),
    "skips": ("a.gift", lambda: "a\n\n" * 10_001, "limit of 10,000"),
    "size": ("a.xml", lambda: b" " * 50_000_001, "limit of 50 MB"),
}


@pytest.mark.parametrize("case", CASES)
def test_it_is_refused_by_name(case):
    name, make, message = CASES[case]
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        load(name, make())


def test_an_external_entity_is_never_read(tmp_path):
    (secret := tmp_path / "secret").write_text("hidden")
    with pytest.raises(InputError, match="XML entities"):
        load("a.xml", f'<!DOCTYPE quiz [<!ENTITY x SYSTEM "{secret.as_uri()}">]><quiz>&x;</quiz>')


def test_a_member_that_understates_its_size_is_not_unpacked():
    size = 20_000_000
    honest = zipped({"a.xml": b" " * size})
    lying = honest.replace(size.to_bytes(4, "little"), (100).to_bytes(4, "little"))
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="damaged"):
            load("a.zip", lying)
        assert tracemalloc.get_traced_memory()[1] < size / 10
    finally:
        tracemalloc.stop()
