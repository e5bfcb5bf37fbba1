"""A quiz's post, and what students hear of it afterwards."""

from django.utils.translation import gettext as _

from bot.messages.hiding import why_hidden
from bot.messages.parts import (
    Button,
    Line,
    Message,
    Part,
    Press,
    aside,
    bold,
    button,
    filled,
    line,
    message,
)
from bot.messages.results import so_far
from bot.messages.wording import (
    dated,
    deadline,
    dotted,
    excerpt,
    n_marks,
    n_questions,
    title,
)
from classroom.assigning import quizzes
from classroom.library import options
from classroom.models import Group, OutboxEvent, Quiz, QuizItem
from classroom.studying import answering, own_work, visibility

QUIZ_LINK_PREFIX = "quiz-"


def posted(event: OutboxEvent) -> Message:
    quiz = Quiz.objects.get(id=event.payload["quiz"])
    items = quiz.counted_items
    worth = n_marks(sum(item.version.content.marks for item in items))
    due = deadline(quiz.closes_at, quiz.course) if quiz.closes_at else None
    course = bold(quiz.course.name)
    if len(items) != 1:
        return message(
            line(course, ": ", quiz.title or _("a new quiz")),
            aside(dotted(n_questions(len(items)), worth, due)),
            buttons=[[_way_in(event, quiz, _("Start"))]],
        )
    version = items[0].version
    terms = dotted(_("Question of the day") if quiz.is_daily else quiz.title, due)
    return message(
        line(course, f": {version.content.question} ({worth})"),
        *options.lettered(version.content),
        *([aside(terms)] if terms else []),
        buttons=[[_way_in(event, quiz, _("Answer"))]],
        image=version.picture_id,
    )


def not_posted(event: OutboxEvent) -> Message:
    quiz = Quiz.objects.get(id=event.payload["quiz"])
    group = Group.objects.get(id=event.payload["group"])
    return message(
        filled(
            _("{quiz} did not reach the group {group} ({reason})."),
            quiz=bold(title(quiz)),
            group=group.title,
            reason=event.payload["reason"],
        ),
        _("Check that I am in the group and may write there. Students can still find it in /due."),
        buttons=[[button(_("Send it again"), "post_again", quiz.id, group.id)]],
    )


def not_as_planned(event: OutboxEvent) -> Message:
    quiz = Quiz.objects.get(id=event.payload["quiz"])
    why = {
        "archived": _("This did not open, because its course is archived."),
        "too_late": _("This did not open, because I was not running until after its deadline."),
        "no_questions": _("This did not open, because all its questions were withdrawn."),
    }[event.payload["why"]]
    is_a_run = quiz.is_daily and event.payload["why"] == "archived"
    return message(
        _heading(quiz),
        why,
        _("It is kept as a draft, and students know nothing of it."),
        *[_("Until you restore the course, each later day joins that draft.")] * is_a_run,
        buttons=[[button(_("Set it"), "edit_quiz", quiz.id)] * (quiz.course.archived_at is None)],
    )


def rearranged(event: OutboxEvent) -> Message:
    quiz = Quiz.objects.get(id=event.payload["quiz"])
    person = event.recipient.person_id if event.recipient else 0
    closes_at = quizzes.terms(quiz, person).closes_at
    change = event.payload["change"]
    time = dated(closes_at, quiz.course) if closes_at else ""
    notice = {
        "total": _("This is now out of {now:g}. It was out of {before:g}.").format(
            now=event.payload.get("now", 0), before=event.payload.get("before", 0)
        ),
        "deadline": _("This is now open until {time}.").format(time=time)
        if closes_at
        else _("This is now open, with no deadline."),
        "no_extension": _("Your extension was taken back. The deadline is {time}.").format(
            time=time or _("none")
        ),
        "no_attempt": _("An attempt at this was taken back."),
        "attempt": _("You have one more attempt at this."),
        "excused": _("You are excused from this, and it will not count."),
        "owed": _("This counts again."),
    }[change]
    return message(
        _heading(quiz),
        notice,
        buttons=[[] if change == "excused" else [_way_in(event, quiz, _("Open it"))]],
    )


def voided(event: OutboxEvent) -> Message:
    item = QuizItem.objects.get(id=event.payload["item"])
    notice: Part = _("Your instructor put this question back, so it counts again.")
    if event.payload["voided"]:
        notice = _("Your instructor withdrew this question. It counts for nobody.")
    question = excerpt(item.version.content.question, 200)
    return message(notice, aside(f"{item.quiz.course.name}: {question}"))


def closed(event: OutboxEvent) -> Message:
    assert event.recipient is not None
    quiz = Quiz.objects.get(id=event.payload["quiz"])
    [cell] = own_work.marks(event.recipient.person, [quiz])
    exercises = answering.with_answers(event.recipient.person, item__in=cell.column.items)
    visibility.prepare(exercises)
    notice = _("This has closed. You got {mark}.")
    if cell.to_mark:
        notice = _("This has closed. So far: {mark}.")
    return message(
        _heading(quiz),
        notice.format(mark=so_far(cell)),
        *map(aside, dict.fromkeys(filter(None, map(why_hidden, exercises)))),
        buttons=[[button(_("See what I missed"), "open_quiz", quiz.id)]],
    )


def _heading(quiz: Quiz) -> Line:
    return line(bold(quiz.course.name), ": ", title(quiz, 200))


def _way_in(event: OutboxEvent, quiz: Quiz, private_label: str) -> Button:
    if event.recipient_id:
        return button(private_label, "open_quiz", quiz.id)
    link = QUIZ_LINK_PREFIX + quiz.code
    return Button(label=_("Answer privately"), value=link, press=Press.START_PRIVATELY)
