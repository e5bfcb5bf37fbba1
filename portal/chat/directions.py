"""What the sample chat says to lead a visitor on: into the sample, or to a course of their own."""

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from bot.messages.parts import Button, Message, Press, aside, bold, button, filled, message
from bot.messages.privacy import who_reads_answers
from classroom import codes, sample
from classroom.errors import UnknownCode
from portal.auth import any_code, throttle
from portal.models import Credentials


def greeting() -> Message:
    course = sample.course()
    return message(
        filled(_("Welcome to {course}."), course=bold(course.name)),
        aside(who_reads_answers()),
        "",
        _("Answer in your own words, and I will show you what you got and what you missed."),
        _("Send /practice for a question, or /menu for the rest."),
        buttons=[
            [button(_("Practise"), "practise_course", course.id)],
            [_link(_("I have a code from my instructor"), reverse("enter_code"))],
        ],
    )


def for_code(request: HttpRequest, text: str) -> Message | None:
    """The way to the page that takes a code which a guest cannot use. None for any other text."""
    code = any_code.bare(text)
    if not codes.could_be_one(code):
        return None
    try:
        with throttle.guessing(request):
            way = _way_with(request, code)
    except (UnknownCode, throttle.TooMany):
        # It may be an answer that only looks like a code.
        return None
    if way:
        throttle.joining(request)
    return way


def _way_with(request: HttpRequest, code: str) -> Message | None:
    code_page = any_code.page_for(request, code)
    if code_page is None:
        if not Credentials.objects.filter(code_digest=codes.digest(code)).exists():
            raise UnknownCode
        text = _("That is a personal code. Enter it on the next page, to open your work.")
        return message(text, buttons=[[_link(_("Open my work"), reverse("sign_in"))]])
    if code_page.course is None:
        return message(
            _("That code opens another page."), buttons=[[_link(_("Open"), code_page.url)]]
        )
    if code_page.course.is_sample:
        return None
    named = filled(_("That code is for {course}."), course=bold(code_page.course.name))
    return message(named, buttons=[[_link(_("Join"), code_page.url)]])


def _link(label: str, path: str) -> Button:
    return Button(label=label, value=path, press=Press.OPEN_PAGE)
