"""Reading how a class did, and each student's answers."""

from django.utils import timezone
from django.utils.translation import gettext as _

from bot.messages import paging, reach
from bot.messages.mentions import name_button, named, words_of
from bot.messages.parts import Part, Span, aside, bold, button, in_rows, line
from bot.messages.terms import arranged, student_buttons
from bot.messages.wording import deadline, dotted, excerpt, mark, n_attempts, quoted, title, total
from bot.runtime.registry import action
from bot.runtime.turn import Turn
from classroom.assigning import quizzes
from classroom.enrolment import courses
from classroom.marks import findings
from classroom.models import OutboxEvent, Quiz, Submission
from classroom.queues import outbox
from classroom.reports import results, summaries


def list_quizzes(turn: Turn, _argument: str) -> None:
    show_quizzes(turn, courses.current_course_taught(turn.person).id, 1)


@action
def show_quizzes(turn: Turn, course_id: int, page_number: int) -> None:
    # The days of a daily run that are still to come would bury the rest. /daily shows them.
    found = quizzes.of_course(turn.person, course_id).exclude(
        is_daily=True, is_draft=False, posted_at=None
    )
    page = paging.page_of(found, page_number)
    if not page:
        turn.reply(
            _("Nothing has been posted yet."),
            buttons=[[button(_("Post a quiz"), "start_quiz", course_id)]],
        )
        return
    turn.update(
        bold(_("Posted in {course}").format(course=page[0].course.name)),
        aside(_("📝 draft · 🟢 open · 🕒 scheduled · ⚪ closed")),
        buttons=[
            *([button(f"{_sign(quiz)} {title(quiz, 48)}", "watch_quiz", quiz.id)] for quiz in page),
            paging.turning(page, "show_quizzes", course_id),
        ],
    )


@action
def watch_quiz(turn: Turn, quiz_id: int) -> None:
    results.watch(turn.identity, quiz_id)


@action
def show_summary(turn: Turn, quiz_id: int) -> None:
    quiz = quizzes.taught(turn.person, quiz_id, archived=True)
    outbox.announce(turn.identity, OutboxEvent.Kind.SUMMARY, {"quiz": quiz.id})


@action
def share_summary(turn: Turn, quiz_id: int) -> None:
    quiz = summaries.share(turn.person, quiz_id)
    groups = ", ".join(group.title for group in quiz.groups.all())
    turn.reply(
        _("Shared with {classes}, without names.").format(classes=groups or quiz.course.name),
        *filter(None, ["" if groups else reach.held_back(quiz.id)]),
        aside(
            _(
                "It quotes only answers that {n} or more gave, and nothing that is still hidden."
            ).format(n=summaries.ANONYMOUS)
        ),
    )


@action
def list_answers(turn: Turn, quiz_id: int, page_number: int) -> None:
    table = results.of_quiz(turn.person, quiz_id)
    page = paging.page_of(table.rows, page_number)
    lines: list[Part] = []
    for row in page:
        is_missing = not (row.cell.answered or row.terms.is_excused)
        own = arranged(row.terms, table.quiz.course) or _("excused") * row.terms.is_excused
        state = dotted(_("no answer") * is_missing, own)
        lines.append(line(named(row.student, 60, bold=True), " ", dotted(_earned(row), state)))
        if len(table.items) == 1:
            lines += [part for answer in row.answers.values() for part in _quoted(answer, 200)]
    students = [
        name_button(each, excerpt(each.name, 28), "show_student", quiz_id, each.id)
        for each in (row.student for row in page)
    ]
    turn.update(
        bold(title(table.quiz, 200)),
        aside(
            _("Tap a student to change a mark, extend or excuse.")
            if page
            else _("Nobody has joined yet.")
        ),
        *lines,
        buttons=[
            *in_rows(students, 2),
            paging.turning(page, "list_answers", quiz_id),
            [button(_("Spot-check my marking"), "spot_check", quiz_id)] * bool(table.answered),
        ],
    )


@action
def show_student(turn: Turn, quiz_id: int, membership_id: int, *notice: Part) -> None:
    table, row = results.of_student(turn.person, quiz_id, membership_id)
    is_open, excused = row.terms.is_open_at(timezone.now()), table.quiz.is_excused
    lines: list[Part] = []
    changes = []
    for number, item in enumerate(table.items, start=1):
        lines.append(aside(f"{number}. {excerpt(item.version.content.question, 100)}"))
        if answer := row.answers.get(item.id) or results.unmarked_answer(item, row.student):
            words, *picked = _quoted(answer, 600)
            lines += [line(bold(mark(answer.marks, answer.exercise.worth)), " ", words), *picked]
            lines += [
                aside(_("📎 Open its mark to see or hear what they sent."))
            ] * answer.has_files
            label = _("Mark {n}").format(n=number) if len(table.items) > 1 else _("Change the mark")
            changes.append(button(label, "open_answer", answer.id))
        else:
            lines.append(_("no answer"))
    state = deadline(row.terms.closes_at, table.quiz.course) if is_open else _("closed")
    turn.update(
        *notice,
        line(named(row.student, bold=True), " ", _earned(row)),
        aside(
            dotted(
                title(table.quiz, 40), state, n_attempts(row.terms.attempts), _("excused") * excused
            )
        ),
        *[aside(arranged(row.terms, table.quiz.course))] * row.terms.is_arranged,
        *lines,
        buttons=[
            *in_rows(changes, 3),
            *student_buttons(table.quiz, membership_id, row.terms),
            [
                button(
                    _("‹ Back"),
                    "list_answers",
                    quiz_id,
                    table.rows.index(row) // paging.PAGE_SIZE + 1,
                ),
                *[button(_("Their card"), "show_person", membership_id)]
                * (table.quiz.course.archived_at is None),
            ],
        ],
    )


def _earned(row: results.Row) -> str:
    return total(row.marks, row.cell.out_of, len(row.cell.to_mark)) if row.cell.answered else ""


def _quoted(answer: Submission, limit: int) -> list[Span]:
    """The answer, and then the options' words if it gave only their letters."""
    picked = findings.in_words(answer.exercise.version.content, answer.text)
    texts = [quoted(answer.text, limit)] + [excerpt(picked, limit)] * (picked != answer.text)
    return [words_of([answer], each) for each in texts]


def _sign(quiz: Quiz) -> str:
    if quiz.is_draft:
        return "📝"
    return "🕒" if quiz.posted_at is None else "🟢" if quiz.is_open_at(timezone.now()) else "⚪"
