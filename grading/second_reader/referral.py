"""Which answers are referred to the second reader, and when its reading ends the doubt."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import Self, get_args

from grading.checkers.checking import Findings, assessment, best, checked
from grading.checkers.finding import Finding
from grading.checkers.lesser import held_to_lesser
from grading.checkers.refusals import without_ignored
from grading.key.key import KeyPoint, Kind, Scheme
from grading.options import split_options
from grading.question import Detail, Question
from grading.result import SECOND_READER, Grade, Status
from grading.second_reader.protocol import Found, Reading, Request, Wordings, numbered
from grading.second_reader.quotations import blanked, is_evidence
from grading.second_reader.screening import addresses_the_marker, identifies
from grading.total import NOT_ENOUGH_NOTE, Assessment, add_up

MAX_ANSWER_LENGTH = 2000
MAX_KEY_LENGTH = 8000
MAX_IDEAS = 30
# How far its share of the marks may be from our own estimate. An instruction that fooled the model
# would give every mark to an answer in which our own reader found next to nothing.
MAX_GAP = 0.75
# A fixed figure, since nobody has measured a school's own model.
CONFIDENCE = 0.85

_IN_DOUBT = Finding(Status.MISSED, is_unsure=True)


@dataclass(frozen=True)
class Referral:
    """An answer in doubt, with our own grade and what the checkers settled."""

    question: Question
    own: Grade
    request: Request
    _schemes: list[Scheme]
    _checked: Findings
    _numbers: dict[Wordings, str]
    _mistake_numbers: dict[Wordings, str]

    @classmethod
    def of(
        cls,
        question: Question,
        answer: str,
        own: Grade,
        *,
        detail: Detail | None = None,
        author: Iterable[str] = (),
        others: Iterable[str] = (),
    ) -> Self | None:
        """None unless the answer is one for the second reader.

        `detail` holds if the question sets none. `author` and `others` are names to keep back.
        """
        # A note says that it was too long to read, was no answer, or follows the teacher's marks.
        is_plain_doubt = own.provisional and own.note in (None, NOT_ENOUGH_NOTE)
        key = question.key
        if not is_plain_doubt or key.kind is not Kind.PROSE or len(answer) > MAX_ANSWER_LENGTH:
            return None
        authored = _authored(question)
        if len(authored) > MAX_KEY_LENGTH or addresses_the_marker(answer, authored):
            return None
        if identifies(answer, authored, author, others):
            return None
        answer, detail = without_ignored(key, answer), question.detail_in_force(detail)
        schemes = key.schemes_for(main_idea=detail == "main")
        settled: Findings = {}
        for scheme in schemes:
            settled |= checked(question, scheme, answer)
        left = [point for scheme in schemes for point in scheme.points if point.id not in settled]
        numbers = numbered([point.wordings for point in left])
        mistakes = numbered([each.wordings for each in key.mistakes], "x")
        ideas = {number: idea for idea, number in chain(numbers.items(), mistakes.items())}
        if len(ideas) > MAX_IDEAS or not any(point.kind is Kind.PROSE for point in left):
            return None
        request = Request(question.question, key.models, ideas, answer, detail)
        return cls(question, own, request, schemes, settled, numbers, mistakes)

    def grade(self, reading: Reading, model: str) -> Grade | None:
        """The grade that the reading adds up to. None if it leaves the answer in doubt."""
        mistakes = {
            each.id: reading.ideas[self._mistake_numbers[each.wordings]]
            for each in self.question.key.mistakes
        }
        if reading.addresses_marker or any(map(_is_unfounded, mistakes.values())):
            return None
        held = {id: (f.span,) for id, f in mistakes.items() if f.judgement == "stated" and f.span}
        findings = dict(self._checked)
        for scheme in self._schemes:
            findings |= self._findings(scheme, reading)
        answer = self.request.answer
        findings |= held_to_lesser(self.question.key, answer, findings)
        schemes = (self._weighed(scheme, reading) for scheme in self._schemes)
        found = best(assessment(self.question, each, answer, findings, held) for each in schemes)
        grade = add_up(found, f"{SECOND_READER}{model}|{self.own.signature}")
        # Another scheme might have given more, had its points not been in doubt.
        may_be_more = found.marks < found.out_of and _IN_DOUBT in findings.values()
        if grade.provisional or may_be_more or self._is_disputed(found, reading):
            return None
        return replace(grade, confidence=CONFIDENCE, replies=self.own.replies)

    def _findings(self, scheme: Scheme, reading: Reading) -> Iterator[tuple[str, Finding]]:
        """A finding for each point that was asked about. The same words earn only one."""

        def found_for(point: KeyPoint) -> Found:
            return reading.ideas[self._numbers[point.wordings]]

        def length_quoted(point: KeyPoint) -> int:
            start, end = found_for(point).span or (0, 0)
            return end - start

        unused = self.request.answer
        left = (point for point in scheme.points if point.id not in self._checked)
        for point in sorted(left, key=length_quoted):
            found = found_for(point)
            if found.judgement == "absent":
                yield point.id, Finding.missed()
            elif found.judgement == "unsure" or not found.span:
                yield point.id, _IN_DOUBT
            elif found.judgement == "contradicted":
                # The key may accept the reverse argument, which the model was not told.
                yield (
                    point.id,
                    _IN_DOUBT if point.is_reversible else Finding.wrong(None, found.span),
                )
            elif is_evidence(unused, found.span, point.wordings, self.question.question):
                unused = blanked(unused, found.span)
                yield point.id, Finding.right(found.span)
            else:
                yield point.id, _IN_DOUBT

    def _weighed(self, scheme: Scheme, reading: Reading) -> Scheme:
        """The scheme with each idea worth every mark, if the answer has the main idea wanted."""
        is_prose = all(point.kind is Kind.PROSE for point in scheme.points)
        if not (self._wants_main_idea and reading.has_main_idea and is_prose):
            return scheme
        return scheme.with_each_point_worth(self.question.marks)

    @property
    def _wants_main_idea(self) -> bool:
        """Whether a model answer's main idea earns every mark. Listed points earn their own."""
        return self.request.detail == "main" and not self.question.key.listed

    def _is_disputed(self, found: Assessment, reading: Reading) -> bool:
        """Whether the reading is at odds with itself, or far from our own."""
        is_full = found.marks == found.out_of
        if abs(found.marks / found.out_of - self.own.score) > MAX_GAP:
            return True
        if not is_full:
            return self._wants_main_idea and reading.has_main_idea
        statuses = [each.status for each in found.findings] + [p.status for p in self.own.points]
        mistakes = self.own.wrong or self.own.replies
        has_error = reading.has_error or mistakes or Status.CONTRADICTED in statuses
        return bool(has_error) or not reading.has_main_idea


def detail_of(method: str) -> Detail | None:
    """The `detail` that a method sets for questions that give none."""
    written = split_options(method)[1].get("detail")
    return next((each for each in get_args(Detail) if each == written), None)


def _authored(question: Question) -> str:
    """The question, and every wording in its key."""
    key = question.key
    ideas = chain(*(scheme.points for scheme in key.schemes), key.mistakes)
    wordings = (text for idea in ideas for text in idea.wordings)
    return "\n".join(dict.fromkeys([question.question, *key.models, *wordings]))


def _is_unfounded(mistake: Found) -> bool:
    return mistake.judgement == "unsure" or (mistake.judgement == "stated" and not mistake.span)
