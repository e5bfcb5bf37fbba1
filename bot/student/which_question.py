"""Which question a text answers. Where that is in doubt, the student is asked and loses nothing."""

from collections.abc import Sequence
from datetime import datetime

from django.utils.translation import gettext as _

from bot.messages.parts import Part, aside, bold, button, filled
from bot.messages.wording import dotted, excerpt, n_attempts_left, quoted
from bot.runtime.registry import DeadButton, action, step
from bot.runtime.turn import Turn
from bot.student import home, joining
from bot.student.answering import answer
from bot.student.hinting import give_hint
from bot.teacher import importing
from classroom.assigning import quizzes
from classroom.enrolment import courses
from classroom.enrolment.joining import course_for
from classroom.errors import Refusal
from classroom.models import Exercise, OutboxEvent
from classroom.queues import outbox
from classroom.studying import answering, attempts, help_requests, progress
from grading.files.banks.paper import is_paper

_MAX_CHOICES = 4
# They show a quiz's question if it has only one, so a text may be meant for it.
_POSTS = (OutboxEvent.Kind.POSTED, OutboxEvent.Kind.DUE_SOON, OutboxEvent.Kind.NUDGE)


@step
def take_answer(turn: Turn, text: str) -> None:
    exercise = answering.own_exercise(turn.person, turn.notes["exercise"])
    if rivals := _posted_since(turn, exercise):
        _offer(turn, text, [*_still_open(turn, [exercise]), *rivals])
    else:
        answer(turn, exercise, text, turn.sent_at, turn.incoming.message_id)


@step
def take_afterthought(turn: Turn, text: str) -> None:
    """Handle a text that follows a quiz answer. It is held until they say that it is another."""
    exercise = answering.own_exercise(turn.person, turn.notes["exercise"])
    candidates = [*_still_open(turn, [exercise]), *_posted_since(turn, exercise)]
    if not candidates:
        answer(turn, exercise, text, turn.sent_at, turn.incoming.message_id)
    elif candidates == [exercise] and help_requests.is_help_request(text, exercise.version.content):
        give_hint(turn, exercise.id, _("No problem, and that used no attempt."))
    else:
        _offer(turn, text, candidates)


def unexpected(turn: Turn, text: str) -> None:
    """Handle a text that nothing asked for: a code, an answer to a post, or a pasted test."""
    if course_for(text):
        joining.start(turn, text)
        return
    single = [work.quiz.id for work in progress.due(turn.person) if work.questions == 1]
    if candidates := _still_open(turn, _only_questions(turn, single[:_MAX_CHOICES])):
        _offer(turn, text, candidates)
    elif courses.courses_run(turn.person).exists() and _is_a_test(text):
        importing.take_test(turn, courses.current_course_run(turn.person).id, text)
    elif courses.memberships(turn.person).exists():
        home.show_menu(turn, preface=_("No question is waiting for an answer."))
    else:
        home.show_menu(turn)


def follow_reply(turn: Turn, text: str) -> bool:
    """Take a reply to a question's message as its answer, and say whether this was one."""
    replied_to = turn.incoming.refers_to
    event = outbox.carried_by(turn.identity, replied_to) if replied_to else None
    if event is None:
        return False
    if "exercise" in event.payload:
        exercise = answering.own_exercise(turn.person, event.payload["exercise"])
    elif event.kind in _POSTS and (only := _only_questions(turn, [event.payload["quiz"]])):
        exercise = only[0]
    else:
        return False
    # A reply to a mark may be a "thanks" or a protest. A reply to the question is an answer.
    is_to_a_mark = "submission" in event.payload and exercise.item is not None
    if is_to_a_mark and _still_open(turn, [exercise]):
        _offer(turn, text, [exercise])
        return True
    if turn.notes.get("exercise") != exercise.id and _still_open(turn, [exercise]):
        question = excerpt(exercise.version.content.question, 100)
        turn.reply(aside(_("Taking that as your answer to: {question}").format(question=question)))
    answer(turn, exercise, text, turn.sent_at, turn.incoming.message_id)
    return True


def offer_edit(turn: Turn, text: str) -> None:
    sent = turn.identity.submissions.exclude(message_id="").order_by("id")
    original = sent.filter(message_id=turn.incoming.message_id).last()
    if original is None:
        raise Refusal(_("I follow edits only to answers. Please send that as a new message."))
    exercise = answering.own_submission(turn.person, original.id).exercise
    if reason := answering.why_closed(exercise, turn.sent_at):
        raise Refusal(f"{reason} {_('Your edit was not marked.')}")
    # Telegram also reports a reaction to a message as an edit.
    if text != original.text:
        _offer(turn, text, [exercise], _("You edited your answer. Mark the new wording?"))


@action
def confirm_answer(turn: Turn, token: int, exercise_id: int) -> None:
    held = turn.take("answer", token)
    exercise = answering.own_exercise(turn.person, exercise_id)
    # Or a text held before one deadline could be spent on any question afterwards.
    if exercise_id not in held["exercises"]:
        raise DeadButton
    answer(turn, exercise, held["text"], datetime.fromisoformat(held["at"]), held["message_id"])


@action
def drop_answer(turn: Turn, token: int) -> None:
    turn.take("answer", token)
    turn.update(_("All right. That was not marked, and used no attempt."))


def _is_a_test(text: str) -> bool:
    """Whether a text looks like a pasted test, which a teacher may send unasked."""
    return text.count("\n") > 2 and is_paper(text)


def _offer(turn: Turn, text: str, exercises: Sequence[Exercise], prompt: Part = "") -> None:
    answering.check_length(text)
    token = turn.hold(
        "answer",
        {
            "text": text,
            "at": turn.sent_at.isoformat(),
            "message_id": turn.incoming.message_id,
            "exercises": [each.id for each in exercises],
        },
    )
    if len(exercises) > 1:
        turn.reply(
            _("Which question does {answer} answer?").format(answer=quoted(text, 80)),
            buttons=[
                *(
                    [
                        button(
                            excerpt(each.version.content.question, 50),
                            "confirm_answer",
                            token,
                            each.id,
                        )
                    ]
                    for each in exercises
                ),
                [button(_("None of them"), "drop_answer", token)],
            ],
        )
        return
    (exercise,) = exercises
    is_another = exercise.submissions.exists()
    ask = (
        _("Is {answer} another answer to this?")
        if is_another
        else _("Is {answer} your answer to this?")
    )
    turn.reply(
        prompt or filled(ask, answer=quoted(text, 80)),
        bold(excerpt(exercise.version.content.question, 200)),
        aside(dotted(exercise.course.name, n_attempts_left(attempts.left(exercise)))),
        buttons=[
            [
                button(_("Yes, mark it"), "confirm_answer", token, exercise.id),
                button(_("No"), "drop_answer", token),
            ]
        ],
    )


def _posted_since(turn: Turn, exercise: Exercise) -> list[Exercise]:
    """Questions that arrived in this chat after the one that is waiting."""
    posts = turn.identity.events.filter(kind__in=_POSTS, sent_at__gt=exercise.asked_at).order_by(
        "-id"
    )
    payloads = posts.values_list("payload", flat=True)[:_MAX_CHOICES]
    found = _only_questions(turn, [each["quiz"] for each in payloads])
    return _still_open(turn, [each for each in found if each != exercise])


def _only_questions(turn: Turn, quiz_ids: list[int]) -> list[Exercise]:
    """Of those quizzes, the ones whose post shows their one question."""
    if not quiz_ids:
        return []
    mine = quizzes.set_to(turn.person).filter(id__in=quiz_ids).order_by("-id")
    return [quizzes.enter(turn.person, q.id)[1][0] for q in mine if len(q.counted_items) == 1]


def _still_open(turn: Turn, exercises: list[Exercise]) -> list[Exercise]:
    return [each for each in exercises if not answering.why_closed(each, turn.sent_at)]
