"""What to know about an import before confirming it, in the same words wherever it is shown."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from django.utils.translation import gettext as _

from classroom.library.importing.steps import Plan, QuizTouched, Update
from classroom.library.questions import MAX_QUESTION_LENGTH
from grading import Question
from grading.authoring import warnings_for
from grading.files import Bank, Notice
from grading.files.source import excerpt

_RETIRED = "it is retired in this course, and stays so until it is restored"
_TOO_LONG = f"a question in a course can have at most {MAX_QUESTION_LENGTH:,} characters"
_KEPT = "it was changed after this file had it, and keeps its newer {fields}"


def within_limits(bank: Bank) -> Bank:
    """The bank, with whatever a course cannot hold moved to its skips."""
    long = {q.id: q for q in bank.questions if len(q.question) > MAX_QUESTION_LENGTH}
    return replace(
        bank,
        questions=tuple(q for q in bank.questions if q.id not in long),
        skips=(*bank.skips, *(_about(bank, q, _TOO_LONG) for q in long.values())),
    )


def warnings(bank: Bank, plan: Plan) -> Iterator[Notice]:
    yield from bank.warnings
    for question, step in zip(bank.questions, plan.steps, strict=True):
        reasons = warnings_for(step.content)
        if (update := step.update) and update.is_sure:
            reasons += [_RETIRED] * update.is_retired
            reasons += [_KEPT.format(fields=_listed(update.kept))] * bool(update.kept)
        yield from (_about(bank, question, reason) for reason in reasons)


def consequences(update: Update) -> list[str]:
    """What else comes of taking a row, a sentence each."""
    said = []
    if update.overwritten:
        edit = _("It replaces the {fields} edited here. The question's history keeps that.")
        said.append(edit.format(fields=_listed(update.overwritten)))
    courses = ", ".join(update.courses)
    if update.is_copied:
        said.append(_("This course gets its own copy, with the change."))
        said += [_("Nothing changes in {courses}.").format(courses=courses)] * bool(courses)
    elif courses:
        said.append(_("The question is also used in {courses}.").format(courses=courses))
    return said + about_quizzes(update.quizzes)


def about_quizzes(quizzes: Iterable[QuizTouched]) -> list[str]:
    follows = _("It changes the quiz “{title}” in {course}.")
    stays = _("The quiz “{title}” in {course} keeps the version that it has.")
    return [
        (follows if quiz.follows else stays).format(title=quiz.title, course=quiz.course)
        for quiz in dict.fromkeys(quizzes)
    ]


def _listed(fields: Iterable[str]) -> str:
    """The fields' names, as a teacher calls them."""
    names = {"answers": _("key"), "choices": _("options"), "wrong": _("known mistakes")}
    return ", ".join(names.get(field, field) for field in fields)


def _about(bank: Bank, question: Question, reason: str) -> Notice:
    return Notice(bank.places[question.id], reason, excerpt(question.question))
