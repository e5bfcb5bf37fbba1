"""The tap that makes a comment the reply to a wrong idea, for everyone after."""

from django.utils.translation import gettext as _

from bot.messages import help_texts
from bot.messages.mentions import words_of
from bot.messages.parts import Button, aside, button, filled, line
from bot.runtime.registry import action
from bot.runtime.turn import Turn
from classroom.marks import lasting_comments
from classroom.marks.seen import Seen
from classroom.models import Submission


def offer(answers: list[Submission], token: int) -> list[Button]:
    """The button, if their comment could last. `token` holds the answers as they were marked."""
    label = _("Make it the reply from now on")
    return [button(label, "make_reply", token)] * lasting_comments.is_offered(answers[0])


@action
def make_reply(turn: Turn, token: int) -> None:
    seen = [Seen(*each) for each in turn.held("marked", token)["seen"]]
    made = lasting_comments.make_reply(turn.person, seen)
    wrong = words_of(made.answers, help_texts.wordings(made.idea))
    replaced = _("It takes the place of “{reply}”").format(reply=made.replaced)
    ids = (made.after.question_id, made.after.id, made.before.id)
    turn.reply(
        filled(_("From now on, whoever answers {wrong} is told:"), wrong=wrong),
        line("💬 ", made.idea.feedback or ""),
        *[aside(replaced)] * bool(made.replaced),
        aside(_("They may have attempts left, so undo this if it gives the answer away.")),
        aside(_("No mark changes. Those words stay in the question, where no student sees them.")),
        buttons=[
            [button(_("Undo"), "restore_version", *ids)] * made.is_new
            + [button(_("Wrong ideas"), "list_wrong_ideas", made.after.question_id)]
        ],
    )
