"""Banks of questions and files of answers. Every fault is an InputError that says where it is."""

from grading.files.answers import Answer, pair_with_questions, read_answers
from grading.files.banks import read_bank

__all__ = ["Answer", "pair_with_questions", "read_answers", "read_bank"]
