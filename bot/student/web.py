"""Sending a link that signs a browser in from a chat."""

from django.utils.translation import gettext as _

from bot.messages.parts import aside
from bot.runtime import browser
from bot.runtime.turn import Turn
from classroom.accounts import sign_in_links
from classroom.errors import Refusal


def send_link(turn: Turn, _argument: str) -> None:
    if turn.identity.channel == browser.CHANNEL:
        raise Refusal(_("You are in a browser already. Send /web in Telegram to link the two."))
    warning = _(
        "It works once, for {minutes} minutes. Whoever opens it is you, so never pass it on."
    )
    turn.reply(
        _("Open this to sign in. If you already use the browser, it can link the two."),
        sign_in_links.link_for(turn.person),
        aside(warning.format(minutes=sign_in_links.LIFE.seconds // 60)),
    )
