"""A quiz's dates and one student's own terms, in words and as an instructor's buttons."""

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from bot.messages.parts import Button, button
from bot.messages.wording import dated, deadline, dotted, title, when
from classroom.assigning import quizzes
from classroom.assigning.quizzes import Terms
from classroom.models import Course, Quiz

_MAX_AHEAD = 10


def timing(quiz: Quiz) -> str:
    if quiz.is_draft:
        return _("draft")
    if quiz.posted_at is None:
        opens = _("opens {time}").format(time=when(quiz.opens_at, quiz.course))
        return dotted(opens, deadline(quiz.closes_at, quiz.course))
    return deadline(quiz.closes_at, quiz.course) if quiz.is_open_at(timezone.now()) else _("closed")


def arranged(terms: Terms, course: Course) -> str:
    """How a student's terms differ from the class's."""
    extra = ngettext("{n} extra attempt", "{n} extra attempts", terms.extra_attempts)
    until = dated(terms.extension, course) if terms.extension else ""
    return dotted(
        until and _("extended to {time}").format(time=until),
        extra.format(n=terms.extra_attempts) if terms.extra_attempts else None,
        _("excused") * terms.has_own_excuse,
    )


def after_zone_change(course: Course) -> list[str]:
    """The dates of the quizzes that are set, as the course's new clock shows them."""
    ahead = list(quizzes.with_dates_ahead(course)[: _MAX_AHEAD + 1])
    if not ahead:
        return []
    return [
        _("Quizzes that are set keep their moment. On this clock that is:"),
        *(f"{title(quiz, 60)}: {timing(quiz)}." for quiz in ahead[:_MAX_AHEAD]),
        *[_("Later ones are in the list of quizzes.")] * (len(ahead) > _MAX_AHEAD),
    ]


def student_buttons(quiz: Quiz, membership_id: int, terms: Terms) -> list[list[Button]]:
    """Buttons that give one student more time, an attempt or an excuse, or take those back."""
    ids, extra = (quiz.id, membership_id, terms.own_revision), terms.extra_attempts
    is_open, excused = terms.is_open_at(timezone.now()), terms.has_own_excuse
    return [
        [button(_("Extend") if is_open else _("Reopen for them"), "ask_extension", *ids)]
        * (quiz.closes_at is not None)
        + [button(_("One more attempt"), "allow_attempts", *ids, extra + 1)] * is_open,
        [button(_("Take back the extension"), "lift_deadline", *ids)] * bool(terms.extension)
        + [button(_("Take back an attempt"), "allow_attempts", *ids, extra - 1)] * bool(extra),
        [button(_("Undo excusing") if excused else _("Excuse"), "excuse", *ids, int(not excused))]
        * (excused or not quiz.is_excused),
    ]
