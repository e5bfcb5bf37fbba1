"""Banks of questions, files of answers, and sheets. Every fault is an InputError with its place."""

from grading.files.answers.answer import Answer, pair_with_questions
from grading.files.answers.reading import read_answers
from grading.files.banks.assembling import Bank
from grading.files.banks.reading import load_bank, read_bank
from grading.files.banks.writing import Loss, WrittenBank, write_bank
from grading.files.sheets.grid import Cell
from grading.files.sheets.writing import csv_text, write_sheet
from grading.files.source import Notice, Place, Upload

__all__ = [
    "Answer",
    "Bank",
    "Cell",
    "Loss",
    "Notice",
    "Place",
    "Upload",
    "WrittenBank",
    "csv_text",
    "load_bank",
    "pair_with_questions",
    "read_answers",
    "read_bank",
    "write_bank",
    "write_sheet",
]
