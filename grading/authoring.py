"""Questions as an instructor types them."""

import re

from grading.key import teaching
from grading.key.choices import TRUE_OR_FALSE, options_in, picks_in
from grading.key.key import Kind
from grading.key.worth import split_worth
from grading.language.foreign import READABLE, is_readable
from grading.question import Question
from grading.records import build_question

_CHECK = "Check its marks."


def parse_question(id: str, question_text: str, typed_answer: str) -> Question:
    """Builds a question from its typed text and key.

    A question that ends in "(3 marks)" is worth that many. Raises InputError, with a message fit
    for the instructor.
    """
    return build_question({"id": id, "question": question_text, "answer": typed_answer.strip()})


def warnings_for(question: Question) -> list[str]:
    """What an instructor should know before students answer."""
    checks = (_about_worth, _about_options, _about_hints, _about_telling, _about_language)
    return [warning for check in checks for warning in check(question)]


def _about_worth(question: Question) -> list[str]:
    _, stated = split_worth(question.question)
    if stated is None or stated == question.marks:
        return []
    return [
        f"Its text says that it is worth {stated:g}, but it is marked out of {question.marks:g}."
    ]


def _about_options(question: Question) -> list[str]:
    key = question.key
    options = options_in(question.question, [])
    if key.choices or question.kind or len(key.points) > 1 or options in ((), TRUE_OR_FALSE):
        return []
    is_letter = re.match(r"\W*[A-Za-z](?:\W*$|[.):,]| (?:[-–—=]|and|or) )", key.model_answer)
    is_name = key.kind is not Kind.PROSE and re.search(r"(?i)\bwhich\b", question.question)
    if not (is_letter or is_name) or picks_in(key.model_answer, options):
        return []
    return [f"The key {key.model_answer[:60]!r} names none of the question's options."]


def _about_hints(question: Question) -> list[str]:
    unused = [each.point for each in question.hints if each not in question.hints_in_use()]
    return [f"The hint for {point[:60]!r} names none of the key's points." for point in unused]


def _about_telling(question: Question) -> list[str]:
    said = {f"reply to {i.text[:60]!r}": i.feedback for i in teaching.ideas(question)}
    said |= {f"hint for {point.text[:60]!r}": point.hint for point in question.key.points}
    return [
        f"The {name} quotes the key, so a quiz holds it back with the answer."
        for name, text in ({"hint": question.hint} | said).items()
        if text and teaching.gives_away(question, text)
    ]


def _about_language(question: Question) -> list[str]:
    language = question.language.lower().replace("_", "-").partition("-")[0]
    if len(language) == 2 and language not in READABLE:
        return [f"The grader cannot read this question's language, {question.language!r}. {_CHECK}"]
    key = "\n".join([*question.key.models, *(point.text for point in question.key.listed)])
    if is_readable(question.question, key):
        return []
    return [f"This question seems to be in a language that the grader cannot read. {_CHECK}"]
