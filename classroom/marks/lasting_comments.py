"""Turning a comment on some wrong answers into the question's reply to that wrong idea."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext as _

import grading
from classroom.enrolment import courses
from classroom.errors import Refusal, Stale
from classroom.library import following, questions, versions
from classroom.marks import reviewing
from classroom.marks.seen import Seen
from classroom.models import (
    Course,
    Person,
    QuestionVersion,
    QuizItem,
    Role,
    RosterEntry,
    Submission,
)
from grading.files.source import excerpt
from grading.key import teaching
from grading.language.normal_form import without_preamble
from grading.second_reader.screening import identifies, names_someone

_LONGEST_WORDING = 300
_CLAUSE_END = re.compile(r"(?<=[.!?;,])\s+|(?<=[\n。，！？])")
_ABOUT_ONESELF = re.compile(r"\b(?:[Ii](?:['’]\w+| [a-z]{2,})|(?i:my|me|mine|myself|our|im))\b")


@dataclass(frozen=True)
class Made:
    before: QuestionVersion
    after: QuestionVersion
    idea: teaching.Idea
    replaced: str
    """The reply that the idea had, if it was another."""
    answers: list[Submission]

    @property
    def is_new(self) -> bool:
        return self.before != self.after


def is_offered(answer: Submission) -> bool:
    """Whether it is a wrong answer, whose comment is not yet one of its question's replies."""
    replies = (idea.feedback for idea in teaching.ideas(answer.exercise.version.content))
    return _is_wrong(answer) and answer.comment not in replies


@transaction.atomic
def make_reply(person: Person, shown: Sequence[Seen]) -> Made:
    """Add a version in which these answers' comment is the reply to them. No mark changes.

    It is added to the latest version, if that marks as the one seen and has no other new reply.
    """
    seen = {each.id: each for each in shown}
    exercise = reviewing.answers(person, list(seen))[0].exercise
    course = courses.require_owner(person, exercise.course_id)
    question = questions.own(person, exercise.version.question_id)
    latest = versions.lock(person, [question.id])[question.id]
    answers = reviewing.answers(person, list(seen))
    comment = _shared_comment(answers, seen)
    then = versions.as_seen(question, shown[0].version).content
    if not questions.marks_alike(then, latest.content):
        raise Stale(_("The question has changed since that answer. Add the reply by editing it."))
    content, names = latest.content, _names(course)
    if names_someone(comment, _authored(content), _authors(answers, names), _all(names)):
        raise Refusal(_("That comment names a student. Write one that others can be given."))
    wordings = _wordings(content, answers, names)
    known = teaching.idea_worded(content, wordings) or _found_in_all(content, answers)
    replaced = (known.feedback or "") if known and known.feedback != comment else ""
    if replaced and known not in teaching.ideas(then):
        notice = _("That wrong answer has been given another reply meanwhile: “{reply}”")
        raise Stale(notice.format(reply=excerpt(replaced)))
    if not (known or wordings):
        raise Refusal(
            _(
                "I can't use those words: they are long, may identify someone, or are right by "
                "the key. Add the wrong idea by editing the question."
            )
        )
    content = teaching.with_reply(
        content, wordings, comment, known.id if known else "", prefix=teaching.FROM_ANSWERS
    )
    saved = versions.edit(person, question.id, latest.id, content, course=course)
    _bring_into_quizzes(answers, saved)
    idea = teaching.idea_with(content, known.id) if known else content.replies[-1]
    return Made(latest, saved, idea, replaced, answers)


def _is_wrong(answer: Submission) -> bool:
    """Whether its words lost marks and drew a comment. One on a photo may not be about them."""
    is_short = (answer.marks or 0) < answer.exercise.worth
    return bool(answer.comment) and is_short and not answer.has_files


def _shared_comment(answers: list[Submission], seen: dict[int, Seen]) -> str:
    if any(each.revision != seen[each.id].revision for each in answers):
        raise Stale(_("That answer has been marked again or appealed since. Look at it afresh."))
    about = {(each.exercise.version.question_id, each.comment) for each in answers}
    if len(about) > 1 or not all(map(_is_wrong, answers)):
        raise Refusal(_("That needs typed wrong answers to one question, with one comment."))
    return answers[0].comment


def _found_in_all(question: grading.Question, answers: list[Submission]) -> teaching.Idea | None:
    """The known wrong idea that the grader found in every one of the answers."""
    grades = [each.grade.result if each.grade else None for each in answers]
    found = [{(i.id, i.text) for i in (*g.wrong, *g.replies)} if g else set() for g in grades]
    shared = set.intersection(*found)
    return next((i for i in teaching.ideas(question) if (i.id, i.text) in shared), None)


def _wordings(
    question: grading.Question, answers: list[Submission], names: dict[int, list[str]]
) -> list[str]:
    """The wrong answers, less whatever is about their authors. A version outlives erasure."""
    wordings = []
    for answer in answers:
        text = answer.text
        if not question.key.choices:
            text = _value_in(answer) or _impersonal(question, answer, names)
        with suppress(grading.InputError):
            wordings += teaching.checked_wordings(question, [text])
    return [text for text in dict.fromkeys(wordings) if len(text) <= _LONGEST_WORDING]


def _value_in(answer: Submission) -> str:
    """The one number that the checker found wrong, without its working."""
    if answer.exercise.version.content.key.kind is not grading.Kind.NUMBER or not answer.grade:
        return ""
    wrong = (p for p in answer.grade.result.points if p.status is grading.Status.CONTRADICTED)
    spans = {span for point in wrong for span in point.evidence}
    return answer.text[slice(*spans.pop())] if len(spans) == 1 else ""


def _impersonal(question: grading.Question, answer: Submission, names: dict[int, list[str]]) -> str:
    authored, own = _authored(question), _authors([answer], names)
    # In a language lesson, "I have a dog" is about nobody.
    is_in_first_person = _ABOUT_ONESELF.search(question.model_answer)
    kept = [
        clause.strip()
        for clause in _CLAUSE_END.split(without_preamble(answer.text.strip()))
        if is_in_first_person or not _ABOUT_ONESELF.search(clause)
        if not identifies(clause, authored, own, _all(names))
    ]
    return " ".join(filter(None, kept)).strip(",; ")


def _authored(question: grading.Question) -> str:
    return "\n".join([question.question, *question.choices, question.model_answer])


def _names(course: Course) -> dict[int, list[str]]:
    """By their id, the names of the course's students. Under 0 are those that nobody claimed."""
    students = course.memberships.exclude(role=Role.INSTRUCTOR)
    names = {id: [name] for id, name in students.values_list("person", "person__name")}
    for id, name in RosterEntry.objects.filter(course=course).values_list(
        "membership__person", "name"
    ):
        names.setdefault(id or 0, []).append(name)
    return names


def _authors(answers: list[Submission], names: dict[int, list[str]]) -> list[str]:
    return [name for each in answers for name in names.get(each.exercise.person_id, [])]


def _all(names: dict[int, list[str]]) -> list[str]:
    return [name for each in names.values() for name in each]


def _bring_into_quizzes(answers: list[Submission], saved: QuestionVersion) -> None:
    """Move the quizzes that are being marked, even those that a colleague set."""
    items = QuizItem.objects.filter(id__in={each.exercise.item_id for each in answers})
    behind = items.filter(version__question=saved.question_id).exclude(version=saved)
    for item in behind.select_related("version").order_by("id"):
        if questions.marks_alike(item.version.content, saved.content):
            following.move_item(item, saved)
