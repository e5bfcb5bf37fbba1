"""Posting a question to a group, reading the class's answers, and closing it."""

from django.utils import timezone

from bot.flows import paging
from bot.flows.joining import QUIZ_LINK_PREFIX
from bot.messages import Button, Line, Press, aside, bold, button, line, message
from bot.turn import Turn, send
from bot.wording import counted, excerpt, mark
from classroom import courses, quizzes, results
from classroom.models import Grade, Quiz


def post(turn: Turn, listing_id: int, group_id: int) -> None:
    quiz, group = quizzes.post(turn.person, listing_id, group_id)
    question = quiz.first_item.version.content
    answer_privately = Button(
        label="Answer privately", value=QUIZ_LINK_PREFIX + quiz.code, press=Press.START_PRIVATELY
    )
    announcement = message(
        line(bold(quiz.course.name), f": {question.question} ({counted(question.marks, 'mark')})"),
        buttons=[[answer_privately]],
    )
    about = {"quiz": quiz.id, "group": group.id}
    send(group.address, announcement, about=about, on_behalf_of=turn.identity)
    turn.reply(
        line("Posting to ", bold(group.title), "."),
        f"Each student has {counted(quiz.attempts, 'attempt')}, and the best one counts. "
        "The model answer stays hidden until you close the question.",
        buttons=[[button("See the answers", "results", quiz.id, 1)]],
    )


def list_quizzes(turn: Turn, _: str) -> None:
    show_quizzes(turn, courses.current_course_taught(turn.person).id, 1)


def show_quizzes(turn: Turn, course_id: int, page_number: int) -> None:
    page = paging.page_of(quizzes.of_course(turn.person, course_id), page_number)
    turn.reply(
        "Choose a question:" if page else "Nothing has been posted yet. See /questions.",
        buttons=[
            *([button(excerpt(_title(quiz), 60), "results", quiz.id, 1)] for quiz in page),
            paging.more(page, "quizzes", course_id),
        ],
    )


def show_results(turn: Turn, quiz_id: int, page_number: int) -> None:
    quiz = quizzes.taught(turn.person, quiz_id)
    page = paging.page_of(results.counted_grades(turn.person, quiz_id), page_number)
    is_open = quiz.is_open_at(timezone.now())
    answered = counted(page.paginator.count, "student")
    turn.reply(
        bold(excerpt(_title(quiz), 300)),
        aside(f"{'Open' if is_open else 'Closed'} · {answered} answered"),
        *(text for grade in page for text in _result(grade)),
        buttons=[
            paging.more(page, "results", quiz.id),
            [button("Refresh", "results", quiz.id, 1), button("Close it", "close", quiz.id)]
            * is_open,
        ],
    )


def close(turn: Turn, quiz_id: int) -> None:
    quiz = quizzes.close(turn.person, quiz_id)
    turn.reply(
        line("Closed: ", bold(excerpt(_title(quiz), 300))),
        "Its button in the group now leads students to their mark and the model answer.",
        buttons=[[button("See the answers", "results", quiz.id, 1)]],
    )


def _title(quiz: Quiz) -> str:
    return quiz.first_item.version.content.question


def _result(grade: Grade) -> list[Line]:
    name = excerpt(grade.submission.exercise.person.name, 60)
    unsure = " (provisional)" if grade.result.provisional else ""
    return [
        line(),
        line(bold(name), f" {mark(grade.marks, grade.max_marks)}{unsure}"),
        line(f"“{grade.submission.text}”"),
    ]
