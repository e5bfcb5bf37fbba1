"""Telling a student their mark, what changed, and what to do next."""

from dataclasses import replace

from django.utils import timezone
from django.utils.translation import gettext as _

import grading
from bot.messages.feedback import explain, reasons
from bot.messages.parts import (
    Button,
    Line,
    Message,
    Tone,
    aside,
    bold,
    button,
    filled,
    line,
    message,
)
from bot.messages.wording import excerpt, mark, n_attempts_left, n_marks, quoted
from classroom.assigning import quizzes
from classroom.models import Exercise, Mark, OutboxEvent, Quiz, Submission
from classroom.studying import answering, appeals, practice, progress

_MAX_QUOTE = 200


def graded(event: OutboxEvent) -> Message:
    submission = _with_its_exercise(event.payload["submission"])
    exercise = submission.exercise
    lines = [*account(submission), *_improvement(submission), *_standing(submission)]
    if exercise.kind == Exercise.Kind.TRIAL:
        lines.append(aside(_("That was a trial. Type another answer to try it.")))
    elif not (closed := answering.why_closed(exercise, timezone.now())):
        lines.append(aside(f"{n_attempts_left(answering.attempts_left(exercise))}."))
    elif submission.marks != exercise.worth:
        why = dict.fromkeys([closed, answering.why_hidden(exercise)])
        lines.append(aside(" ".join(filter(None, why))))
    return message(*lines, *_which_question(exercise), buttons=next_steps(exercise, submission))


def not_graded(event: OutboxEvent) -> Message:
    exercise = Submission.objects.get(id=event.payload["submission"]).exercise
    return message(
        _(
            "Sorry, I could not mark that answer. It is saved, and it did not use an attempt. "
            "Try putting it another way."
        ),
        *_which_question(exercise),
        buttons=next_steps(exercise),
    )


def remarked(event: OutboxEvent) -> Message:
    submission = Submission.objects.get(id=event.payload["submission"])
    exercise, before = submission.exercise, event.payload["before"]
    given = Mark.objects.filter(id=event.payload.get("mark", 0)).first()
    now = submission.marks or 0
    if given is None and now < before:
        notice = _("Your practice answer was marked again, and went down from {before} to {now}.")
    elif given is None:
        notice = _("Good news: your answer was marked again, and went up from {before} to {now}.")
    elif before is None:
        notice = _("Your instructor marked your answer: {now}.")
    elif now == before:
        notice = _("Your instructor read your answer, and the mark stays at {now}.")
    elif now > before:
        notice = _("Your instructor read your answer, and raised it from {before} to {now}.")
    else:
        notice = _("Your instructor read your answer, and lowered it from {before} to {now}.")
    return message(
        filled(notice, before=mark(before, exercise.worth), now=bold(mark(now, exercise.worth))),
        *_new_findings(submission, before),
        *([line("💬 ", given.comment)] if given and given.comment else []),
        aside(f"{exercise.course.name}: {excerpt(exercise.version.content.question, _MAX_QUOTE)}"),
        aside(_("You wrote {answer}").format(answer=quoted(submission.text, _MAX_QUOTE))),
        *_standing(submission),
        buttons=[next_steps(exercise)[0]],
    )


def account(submission: Submission) -> list[Line]:
    """The mark that stands, with the findings that add up to it, and who gave it."""
    if submission.needs_a_person:
        return [line(_who_will_mark(submission))]
    exercise, grade, source = submission.exercise, _shown(submission), submission.source
    if grade is None:
        is_right = submission.marks == exercise.worth and source != Submission.Source.KEPT
        headline = bold(mark(submission.marks, exercise.worth)), "  ", _("Correct") * is_right
        return [line(*headline, tone=Tone.MARK), _given_by(submission)]
    reveal = answering.may_see_missed_points(exercise)
    lines = explain(exercise.version.content, submission.text, grade, reveal=reveal)
    return lines if source == Submission.Source.GRADER else [*lines, _given_by(submission)]


def next_steps(exercise: Exercise, answer: Submission | None = None) -> list[list[Button]]:
    """This question's own buttons, then the appeal, then the way on."""
    dispute = []
    if answer and _is_own(exercise):
        label = _("Mark it yourself") if answer.needs_a_person else _("Change this mark")
        dispute.append(button(label, "open_answer", answer.id))
    elif answer and not appeals.why_no_appeal(answer):
        label = (
            _("Ask my instructor to mark it") if answer.needs_a_person else _("I think I was right")
        )
        dispute.append(button(label, "appeal", answer.id))
    if exercise.kind == Exercise.Kind.TRIAL:
        back = button(_("Back to the question"), "show_question", exercise.version.question_id)
        return [[], dispute, [back]]
    own = []
    if not answering.why_closed(exercise, timezone.now()):
        own.append(button(_("Try again"), "ask_again", exercise.id))
    if not answering.why_hidden(exercise):
        own.append(button(_("Show model answer"), "show_model_answer", exercise.id))
    return [own, dispute, way_on(exercise)]


def way_on(exercise: Exercise) -> list[Button]:
    if exercise.item is None:
        return [button(_("Next question"), "practise_on", exercise.id)]
    quiz = exercise.item.quiz
    items = list(quiz.items.filter(is_void=False).values_list("id", flat=True))
    if len(items) < 2:
        return _other_work(exercise, quiz)
    given = Submission.objects.filter(exercise__person=exercise.person_id, exercise__item__in=items)
    answered = set(given.values_list("exercise", flat=True))
    if len(answered) < len(items) and quizzes.terms_of(exercise).is_open_at(timezone.now()):
        return [button(_("Next question"), "open_quiz", quiz.id)]
    return [button(_("See my marks"), "open_quiz", quiz.id)]


def _with_its_exercise(submission_id: int) -> Submission:
    """In two queries, since PostgreSQL takes longer to plan one join of all these tables."""
    its = Submission.objects.filter(id=submission_id).values("exercise")[:1]
    exercise = Exercise.objects.select_related("version", "item__quiz", "course", "person").get(
        id=its
    )
    exercise.answers = list(exercise.submissions.select_related("grade").order_by("id"))
    for each in exercise.answers:
        if each.id == submission_id:
            return each
    raise Submission.DoesNotExist


def _other_work(exercise: Exercise, quiz: Quiz) -> list[Button]:
    if others := progress.due(exercise.person, but=quiz):
        return [button(_("Due ({n})").format(n=len(others)), "show_due")]
    has_practice = practice.open_questions(exercise.course).exists()
    return [button(_("Practise"), "practise_course", exercise.course_id)] * has_practice


def _shown(submission: Submission) -> grading.Grade | None:
    """Its findings, with no doubt or note of the grader's once a person has given the mark."""
    grade = submission.explanation
    if grade and submission.source != Submission.Source.GRADER:
        return replace(grade, provisional=False, note=None)
    return grade


def _new_findings(submission: Submission, before: float | None) -> list[Line]:
    exercise, grade, lines = submission.exercise, _shown(submission), []
    if grade and submission.marks != before:
        reveal = answering.may_see_missed_points(exercise)
        lines = reasons(exercise.version.content, submission.text, grade, reveal=reveal)
    is_passed_on = submission.source == Submission.Source.PRECEDENT
    return lines + [_given_by(submission)] * is_passed_on


def _given_by(submission: Submission) -> Line:
    sources: dict[str, str] = {
        Submission.Source.INSTRUCTOR: _("Marked by your instructor."),
        Submission.Source.PRECEDENT: _("Your instructor gave this mark to the same answer."),
        Submission.Source.KEPT: _("Your instructor let you keep this mark. I would now give less."),
        Submission.Source.GRADER: _("This mark was given before the question was changed."),
    }
    if _is_own(submission.exercise) and submission.source != Submission.Source.GRADER:
        return line(_("You gave this answer that mark yourself."))
    return line(sources[submission.source])


def _is_own(exercise: Exercise) -> bool:
    """Whether the person who answers is also the one who marks."""
    return exercise.kind == Exercise.Kind.TRIAL or exercise.course.is_private


def _who_will_mark(submission: Submission) -> str:
    exercise = submission.exercise
    if exercise.kind == Exercise.Kind.TRIAL:
        return _("I do not mark an open question. In a quiz, its answers come to you in /review.")
    if submission.open_review:
        return _("Saved. Your instructor will mark this one, and I will tell you the mark.")
    if exercise.item:
        return _("Saved. Your instructor marks your latest answer to this question.")
    return _("Saved. This question has no one right answer, so I do not mark it.")


def _improvement(submission: Submission) -> list[Line]:
    marked = [each for each in submission.exercise.answers if each.marks is not None]
    last = next((each for each in reversed(marked) if each.id < submission.id), None)
    if last is None or submission.marks is None or submission.exercise.kind == Exercise.Kind.TRIAL:
        return []
    gain = (submission.marks or 0) - (last.marks or 0)
    if gain <= 0:
        return [aside(_("The same mark as your last attempt."))] if gain == 0 else []
    notice = _("▲ Up {marks} on your last attempt.").format(marks=n_marks(gain))
    had = _points_made(last)
    if had and (new := [text for text in _points_made(submission) if text not in had]):
        notice += " " + _("New this time: {points}.").format(points="; ".join(new))
    return [line(notice)]


def _points_made(submission: Submission) -> list[str]:
    grade = submission.explanation
    return [point.text.rstrip(".") for point in grade.points if point.is_made] if grade else []


def _standing(submission: Submission) -> list[Line]:
    exercise, best = submission.exercise, answering.counted(submission.exercise)
    if exercise.item and best and (best.marks or 0) > (submission.marks or 0):
        counts = _("Your best attempt counts: {mark}.")
        return [aside(counts.format(mark=mark(best.marks, exercise.worth)))]
    return []


def _which_question(exercise: Exercise) -> list[Line]:
    """Name the question if the student has moved on to another while this one was marked."""
    later = Exercise.objects.filter(person=exercise.person_id, asked_at__gt=exercise.asked_at)
    if not later.exists():
        return []
    question = excerpt(exercise.version.content.question, _MAX_QUOTE)
    return [aside(_("This was for: {question}").format(question=question))]
