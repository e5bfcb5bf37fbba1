"""Getting a copy of one's data, and having it erased."""

from django.utils.translation import gettext as _

from bot.messages.parts import Document, aside, bold, button, message
from bot.messages.privacy import what_a_card_shows
from bot.runtime.browser import CHANNEL as BROWSER
from bot.runtime.registry import action
from bot.runtime.turn import Turn, send, speaking_to
from classroom.accounts import splitting
from classroom.errors import Refusal
from classroom.models import Identity, Person
from classroom.privacy import copies, erasure
from classroom.studying import file_intake

# Telegram takes 50 MB from a bot, and files grow by a third in the copy.
_MOST_IN_A_CHAT = 30_000_000


def offer(turn: Turn, _argument: str) -> None:
    is_waiting = erasure.waiting().filter(person=turn.person).exists()
    turn.reply(
        bold(_("Your data")),
        _("I keep your name, courses, answers, photos, marks, own sets and this conversation."),
        what_a_card_shows(),
        *[aside(_("Your request to be erased is waiting for approval."))] * is_waiting,
        buttons=[
            [button(_("Send me a copy"), "send_own_data")],
            [button(_("Erase my data…"), "ask_erasure")],
        ],
    )


@action
def send_own_data(turn: Turn) -> None:
    if turn.identity.channel != BROWSER and file_intake.bytes_kept(turn.person) > _MOST_IN_A_CHAT:
        raise Refusal(_("With your photos it is too large to send here. Send /web, and ask there."))
    content = message(_("A copy of your data. Any text editor opens it."))
    document = Document(person=turn.person.id, name=copies.FILE_NAME)
    send(turn.identity, content.model_copy(update={"document": document}))


@action
def ask_erasure(turn: Turn) -> None:
    turn.reply(
        bold(_("Erase your data? This cannot be undone.")),
        *_what_goes(turn.person),
        aside(_("I cannot erase what Telegram, your LMS or a downloaded file already holds.")),
        buttons=[
            [button(_("Yes, erase it"), "confirm_erasure", turn.hold("erasure", {}))],
            [button(_("Cancel"), "cancel")],
        ],
    )


@action
def confirm_erasure(turn: Turn, token: int) -> None:
    turn.take("erasure", token)
    turn.expect(None)
    erasure.ask(turn.person)
    turn.reply(_("Understood. I will do it within a minute."), *_what_goes(turn.person))


def tell_decision(person: Person, *, approved: bool) -> None:
    accounts = splitting.accounts_of(person)
    for identity in Identity.objects.filter(person__in=accounts, is_blocked=False):
        with speaking_to(identity):
            notice = (
                _("Your request was approved. The rest of your data is erased within a minute.")
                if approved
                else _("Your request to erase the rest of your data was declined. Ask your school.")
            )
            send(identity, message(notice))


def _what_goes(person: Person) -> list[str]:
    if not (claims := erasure.claims_on(person)):
        return [_("Everything goes: your name, courses, answers, own sets and messages.")]
    alert = _("What I passed to your instructor, because I was worried, stays for them to read.")
    return [
        _("Your practice, own sets and messages go."),
        *[alert] * (erasure.Claim.ALERT in claims),
        _(
            "Your quiz answers and marks, your name and your place in each course go only if "
            "whoever runs this server approves. I will tell you what they decide."
        ),
    ]
