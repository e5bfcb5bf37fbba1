"""The lists of a question's point hints and wrong ideas, from which each is changed."""

from django.utils.translation import gettext as _

from bot.messages import help_texts
from bot.messages.parts import Part, Tone, aside, bold, button, line
from bot.messages.wording import excerpt
from bot.runtime.registry import action
from bot.runtime.turn import Turn
from classroom.library import questions
from grading.authoring import warnings_for
from grading.key import teaching

# Telegram takes 100 buttons under a message.
_MAX_LISTED = 60


@action
def list_point_hints(turn: Turn, question_id: int, *notice: Part) -> None:
    version = questions.own(turn.person, question_id).latest
    ids, points = (
        (version.question_id, version.id),
        teaching.hintable(version.content)[:_MAX_LISTED],
    )
    turn.update(
        *notice,
        bold(excerpt(version.content.question, 300)),
        *map(help_texts.point_hint, points),
        aside(_("A student who misses a point gets its hint. Tap one to write it.")),
        buttons=[
            *(
                [button(excerpt(point.text, 44), "ask_point_hint", *ids, place)]
                for place, point in enumerate(points)
            ),
            [button(_("‹ Back"), "show_question", version.question_id)],
        ],
    )


@action
def list_wrong_ideas(turn: Turn, question_id: int, *notice: Part) -> None:
    version = questions.own(turn.person, question_id).latest
    ids, ideas = (version.question_id, version.id), teaching.ideas(version.content)[:_MAX_LISTED]
    turn.update(
        *notice,
        bold(excerpt(version.content.question, 300)),
        *map(help_texts.wrong_idea, ideas),
        *(line("⚠ ", each, tone=Tone.MISSING) for each in warnings_for(version.content)),
        aside(_("A student who gives one of these wrong answers gets your reply to it."))
        if ideas
        else aside(_("List a wrong answer that you expect, and what to say to whoever gives it.")),
        buttons=[
            *(
                [button(excerpt(idea.text, 44), "show_wrong_idea", *ids, place)]
                for place, idea in enumerate(ideas)
            ),
            [
                button(_("‹ Back"), "show_question", version.question_id),
                button(_("Add a wrong idea"), "ask_wrong_idea", version.question_id),
            ],
        ],
    )
