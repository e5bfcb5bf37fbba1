"""What a student has to do, and how they are getting on."""

from django.utils.translation import gettext as _

from bot.messages.goals import this_week
from bot.messages.parts import Part, aside, bold, button, line
from bot.messages.results import result
from bot.messages.wording import deadline, dotted, excerpt, title
from bot.notifications.notices import backlog_text
from bot.runtime.registry import action
from bot.runtime.turn import Turn
from bot.student.answering import still_waiting
from bot.student.looking_back import list_marks
from classroom.enrolment import courses
from classroom.studying import correcting, goals, own_work, practice, progress

_MAX_LISTED = 15
_BAR_LENGTH = 10


@action
def show_due(turn: Turn, _argument: str = "") -> None:
    work, retries = progress.due(turn.person), progress.to_retry(turn.person)
    if _has_only_ended_courses(turn):
        turn.reply(_("Nothing is due."), buttons=[[button(_("My marks"), "list_marks")]])
        return
    current = courses.current_course(turn.person)
    owed = correcting.owed(turn.person)
    has_work = work or owed or retries
    lines: list[Part] = [bold(_("Your open work")) if has_work else _("Nothing is due. 🎉")]
    rows = []
    for number, each in enumerate(work[:_MAX_LISTED], start=1):
        course = each.quiz.course
        done = _("{n} of {all} answered").format(n=each.answered, all=each.questions)
        lines += [
            f"{number}. {title(each.quiz)}",
            aside(
                dotted(course.name, deadline(each.closes_at, course), done * bool(each.answered))
            ),
        ]
        rows.append([button(f"{number}. {title(each.quiz, 40)}", "open_quiz", each.quiz.id)])
    if len(work) > _MAX_LISTED:
        lines.append(_("and {n} more").format(n=len(work) - _MAX_LISTED))
    for quiz, count in owed[:_MAX_LISTED]:
        name = _("✎ Corrections: {quiz}").format(quiz=title(quiz))
        lines += [name, aside(dotted(quiz.course.name, _("{n} to do").format(n=count)))]
        rows.append([button(excerpt(name, 42), "do_corrections", quiz.id)])
    for each in retries[:_MAX_LISTED]:
        course, name = each.quiz.course, f"↻ {title(each.quiz)}"
        again = _("you can try again")
        lines += [name, aside(dotted(course.name, deadline(each.closes_at, course), again))]
        rows.append([button(excerpt(name, 42), "open_quiz", each.quiz.id)])
    if backlog := backlog_text(practice.backlog(turn.person, current.id)):
        label = _("Practise ({backlog})").format(backlog=backlog)
        rows.append([button(label, "practise_course", current.id)])
    turn.reply(*lines, *still_waiting(turn), buttons=rows)


@action
def show_progress(turn: Turn, _argument: str = "") -> None:
    if _has_only_ended_courses(turn):
        list_marks(turn)
        return
    course = courses.current_course(turn.person)
    found = progress.in_course(turn.person, course.id)
    lines: list[Part] = [bold(_("Your progress in {course}").format(course=course.name))]
    if has_practice := bool(found.mastered or found.learning or found.unseen):
        filled = round(found.mastery * _BAR_LENGTH)
        bar = "▰" * filled + "▱" * (_BAR_LENGTH - filled)
        counts = _("{mastered} mastered · {learning} to work on · {unseen} not tried")
        lines += [
            line(f"{bar} ", _("{percent:.0%} mastery").format(percent=found.mastery)),
            aside(
                counts.format(mastered=found.mastered, learning=found.learning, unseen=found.unseen)
            ),
        ]
    elif not found.quiz_marks:
        lines.append(_("There is nothing to show yet. Answer a question, and look again."))
    if week := goals.this_week(turn.person, course):
        lines.append(this_week(week))
    if (days := progress.streak(turn.person)) > 1:
        lines.append(_("🔥 {n} days in a row").format(n=days))
    if found.weakest:
        lines += ["", bold(_("Your weakest points"))]
    for question, point in found.weakest:
        lines += [f"○ {excerpt(point, 120)}", aside(excerpt(question, 80))]
    if found.quiz_marks:
        lines += ["", bold(_("Latest quizzes"))]
    lines += [f"{result(cell)}  {title(cell.column.quiz, 50)}" for cell in found.quiz_marks]
    has_others = courses.memberships(turn.person).count() > 1
    turn.reply(
        *lines,
        *still_waiting(turn),
        buttons=[
            [button(_("Practise"), "practise_course", course.id)] * has_practice
            + [button(_("Another course"), "list_courses")] * has_others,
            [button(_("All my marks"), "list_marks")] * own_work.quizzes_of(turn.person).exists()
            + [button(_("Weekly goal"), "offer_goal")],
        ],
    )


def _has_only_ended_courses(turn: Turn) -> bool:
    return not courses.memberships(turn.person).exists() and own_work.places(turn.person).exists()
