"""Beginning a post, whether a question, a quiz or a question a day, and sending it."""

from django.utils.translation import gettext as _

from bot.messages.parts import Part, button, filled, in_rows, invitation
from bot.messages.wording import excerpt, n_questions, when
from bot.runtime.registry import action, chosen
from bot.runtime.turn import Turn
from bot.teacher.plan_settings import ask_opening, pick_questions
from bot.teacher.plans import begin, classes_of, draft, show_plan
from classroom.assigning import posting
from classroom.assigning.posting import Plan
from classroom.enrolment import courses, roster
from classroom.errors import Refusal
from classroom.library import questions, uploads
from classroom.models import Reveal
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
    questions.own(turn.person, question_id)
    course = courses.current_course_taught(turn.person)
    show_plan(turn, begin(turn, course.id, Plan(questions=(question_id,))))


@action
def post_imported(turn: Turn, import_id: int) -> None:
    job, question_ids = uploads.imported(turn.person, import_id)
    show_plan(turn, begin(turn, job.course_id, Plan(questions=tuple(question_ids))))


@action
def start_daily(turn: Turn, course_id: int) -> None:
    course = courses.require_instructor(turn.person, course_id)
    if left := course.quizzes.filter(is_daily=True, posted_at=None).order_by("opens_at"):
        state = _("A question a day is running, with {questions} to go. The next opens {time}.")
        turn.reply(
            state.format(questions=n_questions(len(left)), time=when(left[0].opens_at, course)),
            buttons=[[button(_("Stop it"), "stop_daily", course.id)]],
        )
        return
    tags = questions.tags_in(questions.bank(turn.person, course.id)).most_common(20)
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
def stop_daily(turn: Turn, course_id: int) -> None:
    posting.stop_daily(turn.person, course_id)
    turn.update(_("Stopped. A question that is already posted stays open until its deadline."))


@action
def post_plan(turn: Turn, token: int) -> None:
    course, plan = draft(turn, token)
    turn.take("plan", token)
    made = posting.post(turn.person, plan)
    classes = classes_of(turn, plan)
    if plan.is_daily:
        notice = _("Set: a question a day to {classes}, from {first} to {last}. /daily stops it.")
        first, last = (when(quiz.opens_at, course) for quiz in (made[0], made[-1]))
        turn.update(notice.format(classes=classes, first=first, last=last))
        return
    notice = _("Posted to {classes}.") if made[0].posted_at else _("Scheduled for {classes}.")
    ending = _("You will get a summary at the deadline.")
    if plan.closes_at is None:
        ending = _("It stays open until you close it, and then you get a summary.")
    lines: list[Part] = [notice.format(classes=classes), ending]
    if plan.reveal == Reveal.AT_CLOSE:
        lines.append(_("Until then, students get hints and no model answers."))
    how = _("Nobody is in {course} yet. Students will find it waiting when they join with {code}")
    lines += [
        filled(how, course=quiz.course.name, code=invitation(quiz.course.join_code))
        for quiz in made
        if not quiz.groups.exists() and not roster.students(quiz.course)
    ]
    turn.update(*lines)
    for quiz in made:
        results.watch(turn.identity, quiz.id)


@action
def post_again(turn: Turn, quiz_id: int, group_id: int) -> None:
    group = posting.post_again(turn.person, quiz_id, group_id)
    turn.reply(_("Posted to {classes}.").format(classes=group.title))
