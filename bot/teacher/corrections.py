"""Setting a quiz's corrections, and seeing who has done them."""

from django.utils.translation import gettext as _

from bot.messages import paging
from bot.messages.corrections import how_far, just_set, not_set, overall
from bot.messages.mentions import named
from bot.messages.parts import Part, aside, bold, button, line
from bot.messages.wording import title
from bot.runtime.registry import action
from bot.runtime.turn import Turn
from classroom.assigning import corrections, quizzes

_A_PAGE = 20


@action
def set_corrections(turn: Turn, quiz_id: int) -> None:
    course = quizzes.taught(turn.person, quiz_id).course
    done = just_set(corrections.set_for(turn.person, quiz_id), course)
    show_corrections(turn, quiz_id, 1, done, "")


@action
def show_corrections(turn: Turn, quiz_id: int, page_number: int, *notice: Part) -> None:
    found = corrections.of_quiz(turn.person, quiz_id)
    page = paging.page_of(found.students, page_number, _A_PAGE)
    may_set = bool(found.ready) and found.quiz.course.archived_at is None
    turn.update(
        *notice,
        bold(_("Corrections: {quiz}").format(quiz=title(found.quiz))),
        *map(aside, not_set(found)),
        overall(found),
        *(
            line("○ " if tally.left else "✓ ", named(student, 40), f": {how_far(tally)}")
            for student, tally in page
        ),
        buttons=[
            [button(_("Set the rest"), "set_corrections", quiz_id)] * may_set,
            paging.turning(page, "show_corrections", quiz_id),
            [
                button(_("Look again"), "show_corrections", quiz_id, page.number),
                button(_("Summary"), "show_summary", quiz_id),
            ],
        ],
    )
