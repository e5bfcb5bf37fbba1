"""Helping an instructor with a marking scheme that may not have been saved."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from classroom.enrolment import courses
from classroom.library import questions
from classroom.marks import learning
from classroom.models import Job, QuestionVersion
from classroom.models.answers import GRADE_JSON
from grading import Grade, Grader, MarkedAnswer, Question, Status
from grading.learners.suggestions import suggest_patterns
from grading.learning.sameness import same_answer
from grading.replies import grade_and_reply

# Grading these holds up a worker that students may be waiting for.
MOST_CHECKED = 60
_SHOWN = 5
_LONGEST_EQUIVALENT = 200


def try_answer(job: Job, grader: Grader) -> dict[str, Any]:
    """Grade a trial answer as a student's would be, with what the grader has learned."""
    draft, text = Question.model_validate(job.arguments["draft"]), job.arguments["answer"]
    marked = []
    if question_id := job.arguments["question"]:
        saved = questions.own(job.person, question_id)
        unsaved = QuestionVersion(question=saved, data=job.arguments["draft"])
        marked = learning.marked_answers(unsaved)
    grade = GRADE_JSON.dump_python(grade_and_reply(grader, draft, text, marked), mode="json")
    precedent = learning.precedent(draft, text, marked)
    return {"grade": grade, "precedent": precedent and precedent.marks}


def advise(job: Job, grader: Grader) -> dict[str, Any]:
    """Compare a draft scheme with the instructor's marks, and suggest wordings and patterns.

    The grader is not shown the marks here, or it would agree with them all.
    """
    draft = Question.model_validate(job.arguments["draft"])
    marked = _marked(job, draft)
    graded = [(each, grader.grade(draft, each.text)) for each in marked[:MOST_CHECKED]]
    apart = [(each, grade) for each, grade in graded if abs(each.marks - grade.marks) > 0.01]
    apart.sort(key=lambda pair: -abs(pair[0].marks - pair[1].marks))
    return {
        "checked": len(graded),
        "agreed": len(graded) - len(apart),
        "out_of": draft.marks,
        "disagreements": [
            {"text": each.text, "yours": each.marks, "scheme": grade.marks}
            for each, grade in apart[:_SHOWN]
        ],
        "equivalents": list(_equivalents(draft, apart))[:_SHOWN],
        "patterns": list(_patterns(draft, marked))[:_SHOWN],
    }


def _marked(job: Job, draft: Question) -> list[MarkedAnswer]:
    """The latest mark for each wording in the person's courses, newest first, on this scale."""
    marks = learning.lessons(questions.own(job.person, job.arguments["question"]).id).filter(
        submission__exercise__course__in=courses.courses_run(job.person)
    )
    latest: dict[str, MarkedAnswer] = {}
    rows = marks.values_list("submission__text", "marks", "version__data__marks")
    for text, given, out_of in rows[: learning.MAX_EXAMPLES]:
        lesson = MarkedAnswer(text, given / out_of * draft.marks)
        latest.setdefault(same_answer(draft, text), lesson)
    return list(latest.values())


def _equivalents(
    draft: Question, apart: Sequence[tuple[MarkedAnswer, Grade]]
) -> Iterator[dict[str, Any]]:
    """Answers given full marks that the scheme refuses: a wording of its one point, or a whole."""
    for answer, grade in apart:
        text = " ".join(answer.text.split())
        is_new = text not in draft.answers and len(text) <= _LONGEST_EQUIVALENT
        if answer.marks == draft.marks and is_new:
            missed = [point.id for point in grade.points if point.status is not Status.MATCHED]
            only = draft.points[0] if len(draft.points) == 1 else None
            if only is None or not missed:
                yield {"text": text, "point": ""}
            elif text not in only.wordings:
                yield {"text": text, "point": only.id}


def _patterns(draft: Question, marked: Sequence[MarkedAnswer]) -> Iterator[dict[str, Any]]:
    """Patterns learned from the marked answers, each with the points that it could belong to."""
    known = {pattern for _location, pattern in draft.located_patterns()}
    for found in suggest_patterns(draft, marked) if marked else []:
        # Without points, a pattern stands for the whole answer.
        is_usable = len(draft.key.listed) > 1 or found.marks == draft.marks
        if is_usable and found.pattern not in known:
            homes = [
                {"id": point.id, "number": number}
                for number, point in enumerate(draft.key.listed, start=1)
                if found.point_id in (None, point.id)
            ]
            yield asdict(found) | {"homes": homes or [{"id": "", "number": 0}]}
