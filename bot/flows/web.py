"""The way from a chat into the browser."""

from django.utils.translation import gettext as _

from bot import browser
from bot.messages import aside
from bot.turn import Turn
from classroom.enrolment import tickets
from classroom.errors import Refusal


def send_link(turn: Turn, _argument: str) -> None:
    if turn.identity.channel == browser.CHANNEL:
        raise Refusal(_("You are in a browser already. Send /web in Telegram to link the two."))
    warning = _(
        "It works once, for {minutes} minutes. Whoever opens it is you, so never pass it on."
    )
    turn.reply(
        _("Open this to sign in. If you already use the browser, it can link the two."),
        tickets.link_for(turn.person),
        aside(warning.format(minutes=tickets.LIFE.seconds // 60)),
    )
