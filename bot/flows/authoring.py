"""Writing questions and looking through them. It happens only in a private chat."""

from bot.flows import paging, teaching
from bot.messages import Line, Tone, aside, bold, button, line
from bot.turn import Turn
from bot.wording import counted, excerpt
from classroom import bank, codes, courses
from classroom.errors import Refusal
from classroom.models import Listing
from grading.authoring import SCHEME_HELP, parse_question, warnings_for

# A group's post must fit in one message, with its button.
MAX_QUESTION_LENGTH = 2000


def new_question(turn: Turn, text: str) -> None:
    course = courses.current_course_taught(turn.person)
    if text:
        turn.expect("question", course=course.id)
        take_question(turn, text)
    else:
        write(turn, course.id)


def write(turn: Turn, course_id: int) -> None:
    course = courses.require_instructor(turn.person, course_id)
    turn.expect("question", course=course.id)
    turn.reply(
        line("Type a question for ", bold(course.name), "."),
        aside("End it with “(3 marks)” to say what it is worth. Send /cancel to stop."),
    )


def take_question(turn: Turn, text: str) -> None:
    if len(text) > MAX_QUESTION_LENGTH:
        raise Refusal(
            f"That is {len(text):,} characters, and a question can have "
            f"{MAX_QUESTION_LENGTH:,}. Shorten it and send it again."
        )
    turn.expect("model_answer", course=turn.notes["course"], question=text)
    turn.reply(bold("Now the model answer."), SCHEME_HELP)


def take_model_answer(turn: Turn, text: str) -> None:
    content = parse_question(codes.short_code().lower(), turn.notes["question"], text)
    listing = bank.write(turn.person, turn.notes["course"], content)
    turn.expect(None)
    _show(turn, listing, "Saved.")


def list_questions(turn: Turn, _: str) -> None:
    show_questions(turn, courses.current_course_taught(turn.person).id, 1)


def show_questions(turn: Turn, course_id: int, page_number: int) -> None:
    page = paging.page_of(bank.listings(turn.person, course_id), page_number)
    total = page.paginator.count
    turn.reply(
        f"{counted(total, 'question')}, newest first:" if total else "There are no questions yet.",
        buttons=[
            *(
                [button(excerpt(entry.question.latest.content.question, 60), "question", entry.id)]
                for entry in page
            ),
            [*paging.more(page, "questions", course_id), button("Write one", "write", course_id)],
        ],
    )


def show_question(turn: Turn, listing_id: int) -> None:
    _show(turn, bank.listing(turn.person, listing_id))


def set_practice(turn: Turn, listing_id: int, allowed: int) -> None:
    listing = bank.set_practice(turn.person, listing_id, allowed=bool(allowed))
    news = (
        "Students can now practise it, except while it is open in a group."
        if allowed
        else "It is no longer offered for practice."
    )
    _show(turn, listing, news)


def _show(turn: Turn, listing: Listing, *news: str) -> None:
    question = listing.question.latest.content
    scheme: list[Line] = [line("Model answer: ", answer) for answer in question.answers]
    scheme += [line("• ", " or ".join(point.wordings)) for point in question.points]
    posts = [
        [button(f"Post to {excerpt(group.title, 40)}", "post", listing.id, group.id)]
        for group in listing.course.groups.order_by("id")
    ]
    practice_label = "Stop practice" if listing.for_practice else "Open for practice"
    turn.reply(
        *news,
        bold(question.question),
        aside(f"{listing.course.name} · {counted(question.marks, 'mark')}"),
        *scheme,
        *(line("⚠ ", warning, tone=Tone.MISSING) for warning in warnings_for(question)),
        buttons=[
            *(posts or [teaching.link_button(turn, listing.course)]),
            [
                button(practice_label, "offer", listing.id, int(not listing.for_practice)),
                button("Write another", "write", listing.course_id),
            ],
        ],
    )
