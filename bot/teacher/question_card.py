"""A question's own card, and what its buttons do besides editing."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from bot.messages import choices, keys
from bot.messages.hiding import why_not_practised
from bot.messages.parts import Button, Part, aside, bold, button, in_rows
from bot.messages.versions import offer_button, offer_line
from bot.messages.wording import dotted, n_answers, title
from bot.runtime.registry import action
from bot.runtime.turn import Turn
from classroom.errors import Stale
from classroom.library import following, options, ownership, questions
from classroom.marks import learning, regrading

_MAX_OFFERS = 10


@action
def show_question(
    turn: Turn, question_id: int, *notice: Part, offers: Sequence[Button] = ()
) -> None:
    question = questions.own(turn.person, question_id)
    course, version = questions.home_of(turn.person, question), question.latest
    content = version.content
    in_practice = question.course_questions.filter(course=course, for_practice=True).exists()
    kept = why_not_practised(course, [question.id] * in_practice).get(question.id)
    learned = len(learning.marked_answers(version))
    behind = following.offers(following.behind(turn.person, question.id))
    is_borrowed = ownership.is_borrowed(turn.person, course, question)
    facts = dotted(
        " ".join(f"#{tag}" for tag in content.tags),
        _("retired") if question.retired_at else None,
        kept or (_("in practice for {course}").format(course=course.name) if in_practice else None),
        _("learned from {answers}").format(answers=n_answers(learned)) if learned else None,
        _("another course's, so a change makes your own copy") if is_borrowed else None,
    )
    use = [button(_("Post it"), "post_question", question.id)]
    practice = _("Stop practice") if in_practice else _("Open for practice")
    offer = [button(practice, "set_practice", course.id, question.id, int(not in_practice))]
    if course.is_private:
        use, offer = [button(_("Practise"), "practise_course", course.id)], []
    if question.retired_at:
        use, offer = [button(_("Restore it"), "set_retired", question.id, version.id, 0)], []
    turn.update(
        *notice,
        bold(options.stem(content)),
        *keys.in_full(content),
        *([aside(facts)] if facts else []),
        *([bold(_("Quizzes on an earlier version:"))] if behind else []),
        *map(offer_line, behind[:_MAX_OFFERS]),
        buttons=[
            offers,
            *([each] for each in _regrade_buttons(behind)),
            use,
            [
                button(_("Try an answer"), "start_trial", question.id),
                button(_("Edit"), "list_edits", question.id),
            ],
            [*offer, button(_("Write another"), "write", course.id)],
            *in_rows(keys.other_kinds(content, "set_kind", question.id, version.id), 2),
        ],
        image=version.picture_id,
    )


@action
def set_practice(turn: Turn, course_id: int, question_id: int, allowed: int) -> None:
    question_id = questions.own(turn.person, question_id).id
    questions.set_practice(turn.person, course_id, [question_id], allowed=bool(allowed))
    notice = _("Students can now practise it, except while it is in a quiz.")
    show_question(
        turn, question_id, notice if allowed else _("It is no longer offered for practice.")
    )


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
def regrade(turn: Turn, question_id: int, seen: int, quiz_id: int) -> None:
    """Move one quiz to the version that was offered, or with 0, every one."""
    try:
        total = regrading.regrade(turn.person, question_id, seen, quiz_id or None)
    except Stale as slip:
        show_question(turn, question_id, str(slip))
        return
    notice = _(
        "Regrading {answers}. I will tell you when it is done. No mark goes down without your say."
    )
    turn.reply(
        notice.format(answers=n_answers(total))
        if total
        else _("Updated to this version. Every answer is up to date.")
    )


def _regrade_buttons(behind: list[following.Offer]) -> list[Button]:
    if len(behind) == 1 and behind[0].answers:
        name = _("{answers} with this version").format(answers=n_answers(behind[0].answers))
        return [offer_button(behind[0], name)]
    each = [
        offer_button(offer, dotted(title(offer.quiz, 24), offer.quiz.course.name))
        for offer in behind[:_MAX_OFFERS]
    ]
    # Not where some are unlisted, or a closed quiz could move unseen.
    if 1 < len(behind) <= _MAX_OFFERS:
        latest, label = behind[0].latest, _("Regrade all {n} quizzes").format(n=len(behind))
        return [button(label, "regrade", latest.question_id, latest.id, 0), *each]
    return each
