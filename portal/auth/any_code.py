"""Telling what a code is for, so that it can be typed into any box that asks for one."""

import re
from dataclasses import dataclass

from django.http import HttpRequest
from django.urls import reverse

from classroom import codes
from classroom.accounts import sign_in_links
from classroom.enrolment import joining
from classroom.errors import UnknownCode
from classroom.models import Course
from portal.auth import throttle

# Enough for a pasted link.
MAX_LENGTH = 300
_AROUND_CODE = re.compile(r"^\s*(/start\s+|\S*/(join|invitation|enter)/)|[?#].*", re.IGNORECASE)


@dataclass(frozen=True)
class CodePage:
    """The page that takes a code."""

    url: str
    course: Course | None = None


def bare(typed: str) -> str:
    """The code alone, without the link or the `/start` that it was copied with."""
    return codes.normalise(_AROUND_CODE.sub("", typed))


def page_for(request: HttpRequest, typed: str) -> CodePage | None:
    """Where a course code, an invitation or a sign-in link leads. It spends and counts nothing."""
    code = bare(typed)
    if len(code) == codes.SHORT:
        throttle.before_course_code(request)
    if course := joining.course_for(code):
        return CodePage(reverse("join", args=[code]), course)
    try:
        invitation = joining.invitation_for(code)
    except UnknownCode:
        return _for_sign_in_link(code)
    return CodePage(reverse("invitation", args=[code]), invitation.course)


def _for_sign_in_link(code: str) -> CodePage | None:
    try:
        sign_in_links.holder(code)
    except UnknownCode:
        return None
    return CodePage(reverse("enter", args=[code]))
