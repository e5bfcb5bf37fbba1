"""Small files, made in memory."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from grading.files import Upload, load_bank


def load(name, content):
    return load_bank(Upload(name, content.encode() if isinstance(content, str) else content))


def only(name, content):
    bank = load(name, content)
    assert (len(bank.questions), bank.skips) == (1, ())
    return bank.questions[0]


def skipped(name, content):
    bank = load(name, content)
    assert (bank.questions, len(bank.skips)) == ((), 1)
    return bank.skips[0].reason


def zipped(members, method=ZIP_DEFLATED):
    out = io.BytesIO()
    with ZipFile(out, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


def workbook(*sheets, formats=()):
    """`formats` gives the number formats of the first sheet's cells."""
    book = Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    for cell, style in dict(formats).items():
        book.active[cell].number_format = style
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
