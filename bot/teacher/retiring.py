"""Retiring a question and restoring it."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from bot.messages.parts import aside, button, line
from bot.messages.versions import quiz_facts, since
from bot.messages.wording import dotted, title
from bot.runtime.registry import action
from bot.runtime.turn import Turn
from bot.teacher.question_card import show_question
from classroom.errors import Stale
from classroom.library import questions, retiring, versions


@action
def set_retired(turn: Turn, question_id: int, seen: int, retired: int) -> None:
    _set_retired(turn, question_id, seen, retired=bool(retired))


@action
def retire_in_use(turn: Turn, token: int, withdraws: int) -> None:
    held = turn.take("retiring", token)
    quizzes = held["quizzes"] if withdraws else []
    _set_retired(turn, held["question"], held["seen"], retired=True, withdraw_from=quizzes)


def _set_retired(
    turn: Turn,
    question_id: int,
    seen: int,
    *,
    retired: bool,
    withdraw_from: Sequence[int] | None = None,
) -> None:
    try:
        [done] = retiring.set_retired(
            turn.person, {question_id: seen}, retired=retired, withdraw_from=withdraw_from
        )
    except retiring.InUse as slip:
        _ask_about_quizzes(turn, question_id, seen, slip)
    except Stale as slip:
        question = questions.own(turn.person, question_id)
        newer, label = question.latest, _("Retire anyway") if retired else _("Restore anyway")
        turn.reply(
            str(slip),
            *since(versions.as_seen(question, seen), newer),
            buttons=[
                [
                    button(label, "set_retired", question.id, newer.id, int(retired)),
                    button(_("Leave it as it is"), "show_question", question.id),
                ]
            ],
        )
    else:
        notice = _("Retired. It will not be posted or practised again, and its marks stay.")
        notices = [notice if retired else _("Restored.")]
        if done.id != question_id:
            notices.append(_("That was done to your own copy. The original is as it was."))
        show_question(turn, done.id, *notices)


def _ask_about_quizzes(turn: Turn, question_id: int, seen: int, slip: retiring.InUse) -> None:
    quizzes = [use.quiz.id for use in slip.uses]
    token = turn.hold("retiring", {"question": question_id, "seen": seen, "quizzes": quizzes})
    alone = _("it has no other question")
    turn.update(
        str(slip),
        *(
            line("• ", dotted(title(use.quiz, 60), quiz_facts(use.quiz), alone * use.has_no_other))
            for use in slip.uses
        ),
        aside(_("A withdrawn question counts for nobody. A quiz left with none does not open.")),
        buttons=[
            [button(_("Retire, but keep in the quizzes"), "retire_in_use", token, 0)],
            [button(_("Retire and withdraw"), "retire_in_use", token, 1)],
            [button(_("Leave it as it is"), "show_question", question_id)],
        ],
    )
