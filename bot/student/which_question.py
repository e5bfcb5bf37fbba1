"""Which question a text answers, and whether it is a new answer or the rest of one.

Where that turns on what the text is, or on a mark that is still to come, a worker reads it first.
Where it is still in doubt, the student is asked and loses nothing.
"""

from datetime import datetime

from django.utils.translation import gettext as _

from bot.messages.parts import aside
from bot.messages.wording import excerpt
from bot.runtime.incoming import Act
from bot.runtime.registry import step
from bot.runtime.turn import Turn
from bot.student import home, joining
from bot.student.answering import answer
from bot.student.offers import offer
from bot.student.waiting import expect_more
from bot.teacher import importing
from classroom.assigning import quizzes
from classroom.enrolment import courses
from classroom.enrolment.joining import course_for
from classroom.library import options
from classroom.models import Exercise, OutboxEvent, Screening, Submission
from classroom.queues import screenings
from classroom.studying import additions, answer_files, answering, progress, unmarked
from grading.files.banks.paper import is_paper
from grading.key.points import MAX_TEXT_LENGTH

_MAX_CHOICES = 4
# They show a quiz's question if it has only one, so a text may be meant for it.
_POSTS = (OutboxEvent.Kind.POSTED, OutboxEvent.Kind.DUE_SOON, OutboxEvent.Kind.NUDGE)


@step
def take_answer(turn: Turn, text: str) -> None:
    exercise = answering.own_exercise(turn.person, turn.notes["exercise"])
    _take(turn, exercise, text, len(exercise.answers), turn.notes.get("adds"))


@step
def take_afterthought(turn: Turn, text: str) -> None:
    """Handle a text that follows another, which may or may not have been an answer."""
    exercise, notes = answering.own_exercise(turn.person, turn.notes["exercise"]), turn.notes
    before = notes.get("before", 0)
    _take(turn, exercise, text, before, notes.get("adds"), is_after_more=True)


def take_held(turn: Turn, said: Screening, exercise: Exercise) -> None:
    """Go on with a text that a worker has read as an attempt."""
    if not unmarked.join(said, exercise):
        # What they chose held for the answer that came first.
        adds = None if unmarked.follows_an_answer(said, exercise) else said.adds
        _answer_or_offer(turn, exercise, said.text, said.answers_before, adds)
    said.delete()


def in_question(turn: Turn, exercise: Exercise, before: int) -> list[Exercise]:
    """The questions to ask about before a text is marked. Empty if it plainly answers this one."""
    if exercise.asked_at is None:
        # Only its post has shown it to them.
        return _still_open(turn, [exercise])
    rivals = [each for each in posted_since(turn, exercise.asked_at) if each != exercise]
    # Attempts at a quiz count, so an afterthought must not spend the next one.
    is_afterthought = exercise.item is not None and len(exercise.answers) > before
    return [*_still_open(turn, [exercise]), *rivals] if rivals or is_afterthought else []


def unexpected(turn: Turn, text: str) -> None:
    """Handle a text that nothing asked for: a code, an answer to a post, or a pasted test."""
    if course_for(text):
        joining.start(turn, text)
        return
    single = [work.quiz.id for work in progress.due(turn.person) if work.questions == 1]
    candidates = _still_open(turn, _only_questions(turn, single[:_MAX_CHOICES]))
    # A student's words are read first where they can be, so a call for help gets no other reply.
    is_typed = turn.incoming.act is Act.SAID and len(text) <= MAX_TEXT_LENGTH
    if is_typed and [each.asked_at for each in candidates] == [None]:
        screenings.start(turn.received, text, candidates[0], is_held=True)
    elif candidates:
        offer(turn, text, candidates)
    elif courses.courses_run(turn.person).exists() and _is_a_test(text):
        importing.take_test(turn, courses.current_course_run(turn.person).id, text)
    elif is_typed and courses.is_student(turn.person):
        screenings.start(turn.received, text, None, is_held=True)
    else:
        nothing_waits(turn)


def nothing_waits(turn: Turn, advice: str = "") -> None:
    notice = f"{_('No question is waiting for an answer.')} {advice}".strip()
    home.show_menu(turn, preface=notice if courses.memberships(turn.person).exists() else "")


def follow_reply(turn: Turn, text: str) -> bool:
    """Take a reply to a question's message as its answer, and say whether this was one."""
    event = turn.replied_to
    if event is None:
        return False
    if "exercise" in event.payload:
        exercise = answering.own_exercise(turn.person, event.payload["exercise"])
    elif event.kind in _POSTS and (only := _only_questions(turn, [event.payload["quiz"]])):
        exercise = only[0]
    else:
        return False
    is_waiting, is_open = turn.notes.get("exercise") == exercise.id, _still_open(turn, [exercise])
    if not is_waiting and not is_open:
        answer(turn, exercise, text, turn.sent_at, turn.incoming.message_id)
        return True
    # No question that was posted meanwhile is a rival for it.
    answering.note_asked(exercise)
    before = len(exercise.answers)
    # A reply to a mark may be a "thanks" or a protest. A reply to the question is an answer.
    if "submission" in event.payload or (
        turn.step == "take_afterthought"
        and additions.is_in_the_same_breath(exercise, text, turn.sent_at)
    ):
        before = max(before - 1, 0)
    if not is_waiting and not in_question(turn, exercise, before):
        question = excerpt(exercise.version.content.question, 100)
        turn.reply(aside(_("Taking that as your answer to: {question}").format(question=question)))
    adds = turn.notes.get("adds") if is_waiting else None
    _take(turn, exercise, text, before, adds, is_after_more=True)
    return True


def _take(
    turn: Turn,
    exercise: Exercise,
    text: str,
    before: int,
    adds: bool | None,
    *,
    is_after_more: bool = False,
) -> None:
    """Take a text for an exercise that had `before` answers when its question was last put."""
    answering.check_length(text)
    follows = len(exercise.answers) > before
    adds = None if follows else adds
    if exercise.kind == Exercise.Kind.TRIAL or answer_files.come_with(turn.incoming.message_id):
        _answer_or_offer(turn, exercise, text, before, adds)
        return
    ungraded = [each for each in exercise.answers if each.status == Submission.Status.WAITING]
    is_queued = is_after_more and screenings.held(exercise.id).exists()
    if not (
        (is_after_more and ungraded)
        or is_queued
        or (follows and additions.is_in_the_same_breath(exercise, text, turn.sent_at))
        or answering.why_closed(exercise, turn.sent_at)
        or options.picks_none(exercise.version.content, text)
        or in_question(turn, exercise, before)
    ):
        answer(turn, exercise, text, turn.sent_at, turn.incoming.message_id, adds=adds, is_new=True)
        return
    is_unprompted = any(each.run == 1 for each in ungraded)
    screenings.start(
        turn.received,
        text,
        exercise,
        is_held=True,
        answers_before=before,
        adds=adds,
        is_unprompted=is_unprompted or (is_queued and not follows),
    )
    expect_more(turn, exercise, before=before, adds=adds)


def _answer_or_offer(
    turn: Turn, exercise: Exercise, text: str, before: int, adds: bool | None
) -> None:
    if candidates := in_question(turn, exercise, before):
        offer(turn, text, candidates)
    else:
        is_new = turn.screening is None
        answer(
            turn, exercise, text, turn.sent_at, turn.incoming.message_id, adds=adds, is_new=is_new
        )


def _is_a_test(text: str) -> bool:
    """Whether a text looks like a pasted test, which a teacher may send unasked."""
    return text.count("\n") > 2 and is_paper(text)


def posted_since(turn: Turn, moment: datetime | None) -> list[Exercise]:
    """The open questions that have arrived in this chat since then."""
    posts = turn.identity.events.filter(kind__in=_POSTS, sent_at__gt=moment).order_by("-id")
    payloads = posts.values_list("payload", flat=True)[:_MAX_CHOICES]
    return _still_open(turn, _only_questions(turn, [each["quiz"] for each in payloads]))


def _only_questions(turn: Turn, quiz_ids: list[int]) -> list[Exercise]:
    """Of those quizzes, the ones whose post shows their one question."""
    if not quiz_ids:
        return []
    mine = quizzes.set_to(turn.person).filter(id__in=quiz_ids).order_by("-id")
    return [quizzes.enter(turn.person, q.id)[1][0] for q in mine if len(q.counted_items) == 1]


def _still_open(turn: Turn, exercises: list[Exercise]) -> list[Exercise]:
    return [each for each in exercises if not answering.why_closed(each, turn.sent_at)]
