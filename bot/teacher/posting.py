"""Beginning a post, whether a question, a quiz or a question a day, and sending it."""

from itertools import groupby

from django.utils.translation import gettext as _

from bot.messages import reach
from bot.messages.parts import Part, Rows, aside, bold, button, filled, in_rows, invitation
from bot.messages.terms import timing
from bot.messages.wording import dotted, excerpt, n_attempts, n_questions, title, when
from bot.runtime.registry import action, chosen
from bot.runtime.turn import Turn
from bot.teacher.picker import pick_questions
from bot.teacher.plan_settings import ask_opening
from bot.teacher.plans import (
    begin,
    begin_editing,
    classes_of,
    draft,
    edited,
    note,
    reveals,
    show_plan,
)
from classroom.assigning import daily, opening, plans, posting, quizzes, revising
from classroom.assigning.plans import Plan
from classroom.enrolment import courses, roster
from classroom.errors import Refusal, Stale
from classroom.library import questions, search, uploads
from classroom.models import Course, Quiz, Reveal
from classroom.notices import nudges
from classroom.notices.timing import wants_a_zone
from classroom.reports import results


def new_quiz(turn: Turn, _argument: str) -> None:
    start_quiz(turn, courses.current_course_taught(turn.person).id)


def new_daily(turn: Turn, _argument: str) -> None:
    start_daily(turn, courses.current_course_taught(turn.person).id)


@action
def start_quiz(turn: Turn, course_id: int) -> None:
    pick_questions(turn, begin(turn, course_id, Plan()), 1)


@action
def post_question(turn: Turn, question_id: int) -> None:
    question = questions.own(turn.person, question_id)
    course = courses.current_course_taught(turn.person)
    show_plan(turn, begin(turn, course.id, Plan(questions=(question.id,))))


@action
def post_imported(turn: Turn, import_id: int) -> None:
    job, question_ids = uploads.imported(turn.person, import_id)
    show_plan(turn, begin(turn, job.course_id, Plan(questions=tuple(question_ids))))


@action
def start_daily(turn: Turn, course_id: int) -> None:
    course = courses.require_instructor(turn.person, course_id)
    if runs := daily.runs(course):
        for run in runs:
            _show_run(turn, course, run)
        return
    tags = search.topics(turn.person, course.id).most_common(20)
    sources = {
        tag: posting.never_posted(turn.person, course.id, tag) for tag in ["", *sorted(dict(tags))]
    }
    if not sources[""]:
        raise Refusal(_("You have no questions that this class has not had. Send /newquestion."))
    sources = {tag: found for tag, found in sources.items() if found}
    token = turn.hold("sources", {"course": course.id, "tags": list(sources)})
    choices = [
        button(
            f"{'#' + excerpt(tag, 24) if tag else _('All')} ({len(found)})", "daily_from", token, n
        )
        for n, (tag, found) in enumerate(sources.items())
    ]
    turn.update(
        _("I will post one question a day, of those that this class has not had. From which?"),
        buttons=in_rows(choices, 2),
    )


@action
def daily_from(turn: Turn, token: int, place: int) -> None:
    held = turn.held("sources", token)
    fresh = posting.never_posted(turn.person, held["course"], chosen(held["tags"], place))
    ask_opening(turn, begin(turn, held["course"], Plan(questions=tuple(fresh), is_daily=True)))


@action
def stop_daily(turn: Turn, course_id: int, run_id: int, seen: int) -> None:
    try:
        daily.stop(turn.person, course_id, run_id, seen)
    except Stale as stale:
        turn.update(str(stale))
        start_daily(turn, course_id)
    else:
        turn.update(_("Stopped. A question that is already posted stays open until its deadline."))


@action
def edit_quiz(turn: Turn, quiz_id: int) -> None:
    quiz = quizzes.taught(turn.person, quiz_id)
    revising.require_unopened(quiz)
    show_plan(turn, begin_editing(turn, quiz))


@action
def call_off(turn: Turn, quiz_id: int, seen: int) -> None:
    try:
        revising.call_off(turn.person, quiz_id, seen)
    except Stale as stale:
        turn.reply(str(stale))
        results.watch(turn.identity, quiz_id)
    else:
        turn.reply(_("Called off. Students will not see it."))


@action
def keep_draft(turn: Turn, token: int) -> None:
    if _save(turn, token, draft(turn, token)[1].but(is_draft=True)):
        turn.update(_("Kept as a draft. It waits under /results until you set it."))


@action
def post_plan(turn: Turn, token: int) -> None:
    course, plan = draft(turn, token)
    if not (made := _save(turn, token, plan)):
        return
    classes, (told, hurry) = classes_of(turn, plan), _who_hears(made)
    if plan.is_daily:
        notice = _("Set: a question a day to {classes}, from {first} to {last}. /daily stops it.")
        first, last = (when(quiz.opens_at, course) for quiz in (made[0], made[-1]))
        turn.update(notice.format(classes=classes, first=first, last=last), *told, buttons=hurry)
        return
    notice = _("Posted to {classes}.") if made[0].posted_at else _("Scheduled for {classes}.")
    ending = _("You will get a summary at the deadline.")
    if plan.closes_at is None:
        ending = _("It stays open until you close it, and then you get a summary.")
    lines: list[Part] = [notice.format(classes=classes), *told, ending]
    if plan.reveal == Reveal.AT_CLOSE:
        lines.append(_("Until then, students get hints and no model answers."))
    how = _("Nobody is in {course} yet. Students will find it waiting when they join with {code}")
    lines += [
        filled(how, course=quiz.course.name, code=invitation(quiz.course.join_code))
        for quiz in made
        if not quiz.groups.exists() and not roster.students(quiz.course)
    ]
    turn.update(*lines, buttons=hurry)
    for quiz in made:
        results.watch(turn.identity, quiz.id)


@action
def post_again(turn: Turn, quiz_id: int, group_id: int) -> None:
    group = opening.post_again(turn.person, quiz_id, group_id)
    turn.reply(_("Posted to {classes}.").format(classes=group.title))


def _who_hears(made: list[Quiz]) -> tuple[list[str], Rows]:
    """When each class is first told privately, and buttons for what the quiet hours need."""
    firsts = [next(theirs) for _course, theirs in groupby(made, lambda quiz: quiz.course_id)]
    lines, rows = [], []
    for quiz in firsts:
        whose = f"{quiz.course.name}: " * (len(firsts) > 1)
        if told := reach.of_post(quiz):
            lines.append(whose + told)
        if nudges.is_unannounced(quiz):
            rows.append([button(whose + _("Tell them now"), "announce_now", quiz.id)])
        if wants_a_zone(quiz.course):
            lines.append(whose + _("Give me a time zone, and I will hold notices back at night."))
            rows.append([button(whose + _("Set the time zone"), "ask_zone", quiz.course_id)])
    return lines, rows


def _show_run(turn: Turn, course: Course, run: daily.Run) -> None:
    state = _("A question a day is running, with {questions} to go. The next opens {time}.")
    first = run.days[0]
    turn.reply(
        state.format(questions=n_questions(len(run.days)), time=when(first.opens_at, course)),
        aside(title(first, 200)),
        buttons=[
            [
                button(_("Edit the next"), "edit_quiz", first.id),
                button(_("Stop it"), "stop_daily", course.id, run.id, run.revision),
            ]
        ],
    )


def _save(turn: Turn, token: int, plan: Plan) -> list[Quiz]:
    """Set a plan. If the quiz that it edits has changed, show both and set nothing."""
    editing, quiz = turn.held("plan", token).get("editing", ()), edited(turn, token)
    if editing and (quiz is None or quiz.posted_at):
        note(turn, token, editing=())
        gone = _("That quiz has opened meanwhile.") if quiz else _("That quiz was called off.")
        show_plan(turn, token, f"{gone} {_('You can set your version as a new quiz.')}", "")
        return []
    try:
        if quiz:
            made = revising.revise(turn.person, quiz.id, editing[1], plan)
        else:
            made = posting.post(turn.person, plan)
    except Stale as stale:
        _show_both(turn, token, plan, quizzes.taught(turn.person, editing[0]), str(stale))
        return []
    turn.take("plan", token)
    return made


def _show_both(turn: Turn, token: int, mine: Plan, quiz: Quiz, complaint: str) -> None:
    theirs = plans.of(quiz)
    note(turn, token, editing=[quiz.id, quiz.revision])
    turn.update(
        complaint,
        bold(title(quiz, 200)),
        dotted(timing(quiz), n_attempts(quiz.attempts)),
        _("To: {classes}").format(classes=classes_of(turn, theirs)),
        _("Model answers: {when}").format(when=reveals()[theirs.reveal]),
        *(
            f"{n}. {excerpt(item.version.content.question, 70)}"
            for n, item in enumerate(quiz.counted_items, 1)
        ),
        buttons=[
            [
                button(
                    _("Replace it with mine"), "keep_draft" if mine.is_draft else "post_plan", token
                ),
                button(_("See mine"), "show_plan", token),
            ],
            [button(_("Keep this one"), "watch_quiz", quiz.id)],
        ],
    )
