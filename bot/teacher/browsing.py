"""Looking through one's questions, and a question's own card."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from bot.messages import choices, keys, paging
from bot.messages.parts import Button, Part, aside, bold, button, in_rows
from bot.messages.wording import dotted, excerpt, n_answers, n_questions
from bot.runtime.registry import action, chosen
from bot.runtime.turn import Turn
from classroom.enrolment import courses
from classroom.library import options, questions, retiring
from classroom.marks import learning, regrading

_MAX_TAGS = 30


def list_questions(turn: Turn, tag: str) -> None:
    course = courses.current_course_run(turn.person)
    tag = tag.strip().removeprefix("#")
    show_questions(turn, course.id, turn.hold("filter", {"tag": tag}) if tag else 0, 1)


@action
def show_questions(turn: Turn, course_id: int, token: int, page_number: int) -> None:
    """`token` holds a tag, or that the retired ones are wanted. With 0, all are listed."""
    wanted = turn.held("filter", token) if token else {}
    tag, retired = wanted.get("tag", ""), wanted.get("retired", False)
    bank = questions.tagged(questions.bank(turn.person, course_id, retired=retired), tag)
    page = paging.page_of(bank.reverse(), page_number)
    total = n_questions(page.paginator.count)
    turn.update(
        dotted(total, f"#{tag}" if tag else None, _("retired") if retired else None),
        aside(
            _("Newest first. Tap one to post, try or edit it.") if page else _("Write the first!")
        ),
        buttons=[
            *(
                [button(excerpt(v.content.question, 50), "show_question", v.question_id)]
                for v in page
            ),
            paging.turning(page, "show_questions", course_id, token),
            [
                button(_("Write one"), "write", course_id),
                button(_("Filter"), "list_filters", course_id),
            ],
        ],
    )


@action
def list_filters(turn: Turn, course_id: int) -> None:
    tags = sorted(questions.tags_in(questions.bank(turn.person, course_id)).most_common(_MAX_TAGS))
    filters = [{"retired": True}, *({"tag": tag} for tag, _count in tags)]
    token = turn.hold("filters", {"course": course_id, "filters": filters})
    choices = [
        button(f"#{excerpt(tag, 24)} ({count})", "apply_filter", token, place)
        for place, (tag, count) in enumerate(tags, start=1)
    ]
    turn.update(
        _("Which questions?"),
        buttons=[
            *in_rows(choices, 2),
            [
                button(_("All"), "show_questions", course_id, 0, 1),
                button(_("Retired"), "apply_filter", token, 0),
            ],
        ],
    )


@action
def apply_filter(turn: Turn, token: int, place: int) -> None:
    held = turn.held("filters", token)
    show_questions(turn, held["course"], turn.hold("filter", chosen(held["filters"], place)), 1)


@action
def show_question(
    turn: Turn, question_id: int, *notice: Part, offers: Sequence[Button] = ()
) -> None:
    question = questions.own(turn.person, question_id)
    course, version = questions.home_of(turn.person, question), question.latest
    content = version.content
    in_practice = question.course_questions.filter(course=course, for_practice=True).exists()
    learned, outdated = (
        len(learning.marked_answers(version)),
        regrading.outdated(turn.person, question.id).count(),
    )
    facts = dotted(
        " ".join(f"#{tag}" for tag in content.tags),
        _("retired") if question.retired_at else None,
        _("in practice for {course}").format(course=course.name) if in_practice else None,
        _("learned from {answers}").format(answers=n_answers(learned)) if learned else None,
    )
    use = [button(_("Post it"), "post_question", question.id)]
    practice = _("Stop practice") if in_practice else _("Open for practice")
    offer = [button(practice, "set_practice", course.id, question.id, int(not in_practice))]
    if course.is_private:
        use, offer = [button(_("Practise"), "practise_course", course.id)], []
    if question.retired_at:
        use, offer = [button(_("Restore it"), "set_retired", question.id, 0)], []
    regrade = _("Regrade {answers} with this version").format(answers=n_answers(outdated))
    turn.update(
        *notice,
        bold(options.stem(content)),
        *keys.in_full(content),
        *([aside(facts)] if facts else []),
        buttons=[
            offers,
            [button(regrade, "regrade", question.id, version.id)] * bool(outdated),
            use,
            [
                button(_("Try an answer"), "start_trial", question.id),
                button(_("Edit"), "list_edits", question.id),
            ],
            [*offer, button(_("Write another"), "write", course.id)],
            *in_rows(keys.other_kinds(content, "set_kind", question.id), 2),
        ],
        image=version.picture_id,
    )


@action
def set_practice(turn: Turn, course_id: int, question_id: int, allowed: int) -> None:
    questions.set_practice(turn.person, course_id, [question_id], allowed=bool(allowed))
    notice = _("Students can now practise it, except while it is in a quiz.")
    show_question(
        turn, question_id, notice if allowed else _("It is no longer offered for practice.")
    )


@action
def set_retired(turn: Turn, question_id: int, retired: int) -> None:
    seen = {question_id: questions.own(turn.person, question_id).latest.id}
    retiring.set_retired(turn.person, seen, retired=bool(retired))
    notice = _("Retired. It will not be posted or practised again, and its marks stay.")
    show_question(turn, question_id, notice if retired else _("Restored."))


@action
def start_trial(turn: Turn, question_id: int) -> None:
    exercise = questions.start_trial(turn.person, question_id)
    turn.expect("take_answer", exercise=exercise.id)
    turn.reply(
        *choices.asked(exercise.version.content),
        _("Type an answer as a student might, and see how I mark it. Try as many as you like."),
        buttons=[
            *choices.buttons(exercise),
            [button(_("Back to the question"), "show_question", question_id)],
        ],
        about={"exercise": exercise.id},
    )


@action
def regrade(turn: Turn, question_id: int, seen: int) -> None:
    total = regrading.regrade(turn.person, question_id, seen)
    notice = _(
        "Regrading {answers}. I will tell you when it is done. No mark goes down without your say."
    )
    turn.reply(
        notice.format(answers=n_answers(total)) if total else _("Every answer is up to date.")
    )
