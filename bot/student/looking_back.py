"""Looking back at one's quizzes: the list of them, one quiz's marks, and one question's answers."""

from collections.abc import Sequence

from django.utils import timezone
from django.utils.translation import gettext as _

from bot.messages import choices, lessons
from bot.messages.account import account, remarks
from bot.messages.hiding import why_hidden
from bot.messages.next_steps import next_steps, way_on
from bot.messages.paging import page_of, turning
from bot.messages.parts import Button, Part, Tone, aside, bold, button, line
from bot.messages.results import result, so_far
from bot.messages.wording import dotted, excerpt, mark, n_marks, quoted, title
from bot.runtime.registry import action
from bot.runtime.turn import Turn
from bot.student.waiting import wait_for_own_words
from classroom.assigning import quizzes
from classroom.errors import Refusal
from classroom.models import Exercise, Submission
from classroom.studying import answering, attempts, own_work, visibility
from grading.key.points import MAX_TEXT_LENGTH


@action
def list_marks(turn: Turn, _argument: str = "") -> None:
    show_marks(turn, 0, 1)


@action
def show_marks(turn: Turn, course_id: int, number: int) -> None:
    """Show a page of their marks in one course, or for 0, in all."""
    page = page_of(own_work.quizzes_of(turn.person, course_id), number)
    if not page:
        turn.reply(_("You have not been set a quiz yet. Your marks will appear here."))
        return
    lines: list[Part] = [bold(_("Your marks"))]
    rows, course = [], None
    for place, cell in enumerate(own_work.marks(turn.person, page), start=page.start_index()):
        quiz = cell.column.quiz
        if quiz.course != course:
            course = quiz.course
            lines.append(aside(dotted(course.name, _("ended") if course.archived_at else None)))
        name = title(quiz, 50)
        lines.append(f"{place}. {name}: {result(cell)}")
        rows.append([button(f"{place}. {excerpt(name, 40)}", "show_paper", quiz.id)])
    turn.update(*lines, buttons=[*rows, turning(page, "show_marks", course_id)])


@action
def show_paper(turn: Turn, quiz_id: int, preface: Sequence[Part] = ()) -> None:
    """Show a quiz's total, and a button for each question."""
    paper = own_work.paper(turn.person, quiz_id)
    if not (everything := [*paper.exercises, *paper.withdrawn]):
        raise Refusal(_("Your instructor withdrew this question, so it does not count."))
    turn.expect(None)
    if len(everything) == 1:
        look_back(turn, everything[0], preface)
        return
    still_open = [e for e in paper.exercises if not answering.why_closed(e, timezone.now())]
    rows = []
    for number, exercise in enumerate(paper.exercises, start=1):
        best = attempts.to_show(exercise)
        earned = mark(best.marks, exercise.worth) if best else "–"
        earned += "?" * attempts.is_in_doubt(exercise)
        rows.append([_way_in(f"{'↻ ' * (exercise in still_open)}{number}. {earned}", exercise)])
    rows += [[_way_in(_("Withdrawn:"), each)] for each in paper.withdrawn]
    cell = paper.cell
    turn.reply(
        *preface,
        aside(dotted(paper.quiz.course.name, title(paper.quiz))),
        line(
            bold(so_far(cell)),
            "  ",
            _("in all") * (not (cell.to_mark or cell.is_provisional)),
            tone=Tone.MARK,
        ),
        _("Tap a question to look back at it. ↻ means that you can still try again.")
        if still_open
        else _("Tap a question to look back at it."),
        buttons=rows,
    )


def look_back(turn: Turn, exercise: Exercise, preface: Sequence[Part] = ()) -> None:
    """Show a question with the person's answers, and as much of its key as they may see."""
    closed = answering.why_closed(exercise, turn.sent_at)
    if not visibility.of(exercise).question:
        turn.reply(*preface, closed or "", buttons=[way_on(exercise)])
        return
    best, hidden = attempts.to_show(exercise), why_hidden(exercise)
    answering.note_revealed([exercise])
    lines = [*preface, aside(place_of(exercise)), *choices.asked(exercise.version.content)]
    lines += [aside(closed)] if closed else []
    if best:
        wrote = _("You wrote {answer}").format(answer=quoted(best.text, MAX_TEXT_LENGTH))
        lines += [wrote, *account(best)]
    lines += [part for each in exercise.answers if each != best for part in _other(each)]
    lines += [aside(hidden)] if hidden else lessons.taught(exercise)
    again = _("Try again") if exercise.answers else _("Answer")
    turn.reply(
        *lines,
        buttons=[
            [] if closed else [button(again, "ask_again", exercise.id)],
            *next_steps(exercise, best)[1:],
        ],
        image=exercise.version.picture_id,
        about={"exercise": wait_for_own_words(turn, exercise).id},
    )


def place_of(exercise: Exercise) -> str:
    """The course, and the question's place in its quiz or in practice."""
    if exercise.item is None:
        kind = _("corrections") if exercise.correction_id else _("practice")
        return dotted(exercise.course.name, kind, exercise.topic)
    quiz = exercise.item.quiz
    items = quizzes.items_for(quiz, exercise.person_id)
    if len(items) < 2 or exercise.item not in items:
        return dotted(exercise.course.name, quiz.title)
    place = _("question {n} of {all}").format(n=items.index(exercise.item) + 1, all=len(items))
    return dotted(exercise.course.name, quiz.title, place)


def _way_in(label: str, exercise: Exercise) -> Button:
    question = excerpt(exercise.version.content.question, 30)
    return button(f"{label}  {question}", "ask_again", exercise.id)


def _other(answer: Submission) -> list[Part]:
    """An attempt that is not the one that counts."""
    earned = _("not marked") if answer.marks is None else n_marks(answer.marks)
    earned = dotted(earned, _("provisional") * answer.is_in_doubt)
    text = _("You also wrote {answer} ({marks}).")
    return [aside(text.format(answer=quoted(answer.text, 600), marks=earned)), *remarks(answer)]
