"""A second term: setting a quiz again, and copying a course."""

from django.utils.translation import gettext as _

from bot.messages import paging
from bot.messages.parts import button
from bot.messages.wording import dotted, excerpt, title
from bot.runtime.registry import action, step
from bot.runtime.turn import Turn
from bot.teacher.plans import begin, show_plan
from bot.teacher.teaching import show_course
from classroom.assigning import copying, quizzes
from classroom.enrolment import courses


@action
def list_earlier(turn: Turn, course_id: int, page_number: int) -> None:
    course = courses.require_instructor(turn.person, course_id)
    page = paging.page_of(copying.earlier_quizzes(turn.person), page_number)
    labels = {quiz.id: dotted(title(quiz, 36), excerpt(quiz.course.name, 24)) for quiz in page}
    turn.update(
        _("Which quiz should {course} get?").format(course=course.name),
        buttons=[
            *([button(label, "set_again", id, course.id)] for id, label in labels.items()),
            paging.turning(page, "list_earlier", course.id),
            [button(_("‹ Back"), "start_quiz", course.id)],
        ],
    )


@action
def set_again(turn: Turn, quiz_id: int, course_id: int) -> None:
    """Plan a copy for that course, or with 0 for the one that they are working in."""
    quiz = quizzes.taught(turn.person, quiz_id, archived=True)
    plan = copying.plan_again(turn.person, quiz.id)
    token = begin(turn, course_id or courses.current_course_taught(turn.person).id, plan)
    is_short = len(plan.questions) < quiz.items.count()
    show_plan(turn, token, *[_("Its retired and withdrawn questions are left out."), ""] * is_short)


@action
def ask_copy_name(turn: Turn, course_id: int) -> None:
    course = courses.require_instructor(turn.person, course_id, archived=True)
    courses.require_creator(turn.person)
    turn.expect("take_copy_name", course=course.id)
    turn.reply(
        _(
            "The copy gets the questions, practice and time zone of {course}, and its quizzes as "
            "drafts. It has no students, answers or marks."
        ).format(course=course.name),
        _("What is the new course called?"),
    )


@step
def take_copy_name(turn: Turn, name: str) -> None:
    course = copying.copy_course(turn.person, turn.notes["course"], name)
    turn.expect(None)
    notice = _("Copied. Its quizzes wait as drafts under Results, until you give each its dates.")
    show_course(turn, course.id, [notice if course.quizzes.exists() else _("Copied."), ""])
