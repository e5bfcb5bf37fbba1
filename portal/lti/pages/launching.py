"""From a link in an LMS to a signed-in page.

A frame may get no cookies, so an activity opens in a window of its own. Choosing a quiz has to
stay in the LMS's frame, so it uses no cookies and signs nobody in.
"""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.models import Role
from portal.auth import sessions
from portal.lti import addresses, contexts, deep_links, events, launches, members
from portal.lti.messages import Launch
from portal.lti.models import Context, LmsUser
from portal.lti.pages import setting_up
from portal.lti.pages.framing import in_lms
from portal.lti.pages.landing import land


@in_lms
@require_http_methods(["GET", "POST"])
def login(request: HttpRequest) -> HttpResponse:
    given = request.POST or request.GET
    fields = {name: given.get(name, "") for name in given}
    begun = launches.begin(fields)
    target = fields.get("target_link_uri", "").partition("?")[0]
    has_window = request.headers.get("Sec-Fetch-Dest") == "document" or "own_window" in fields
    if not (has_window or target.endswith(reverse("lti-choose"))):
        again = f"{request.path}?{urlencode({**fields, 'own_window': 1})}"
        return render(request, "lti/open.html", {"url": again})
    response = HttpResponseRedirect(launches.authorization_url(begun, fields))
    # It comes back on the LMS's POST only as SameSite=None, which browsers allow only over https.
    response.set_cookie(
        _cookie(begun),
        "1",
        max_age=launches.LOGIN_LIFE,
        path=reverse("lti-launch"),
        httponly=True,
        secure=addresses.is_secure(),
        samesite="None" if addresses.is_secure() else None,
    )
    return response


@in_lms
@require_POST
def launch(request: HttpRequest) -> HttpResponse:
    begun = launches.resume(request.POST.get("state", ""))
    if error := request.POST.get("error"):
        raise Refusal(_("The LMS did not sign you in ({error}).").format(error=error[:40]))
    deployment, message = launches.accept(begun, request.POST.get("id_token", ""))
    # Or someone could have another's browser finish their own launch, and sign it in as them.
    if not message.is_deep_link and _cookie(begun) not in request.COOKIES:
        raise Refusal(_("This launch began in another browser, or this one refuses cookies."))
    context = contexts.note(deployment, message)
    account = members.account_of(deployment, message)
    _admit(context, account, message)
    if not message.is_deep_link:
        sessions.sign_in(request, account.identity.person)
    if message.role == Role.INSTRUCTOR:
        response = setting_up.proceed(
            request, setting_up.PendingLaunch.of(context, account, message)
        )
    else:
        quiz = contexts.quiz_behind(context, message.quiz_key, message.column_url)
        assert context.course is not None
        response = land(request, account.identity.person, context.course, quiz)
    response.delete_cookie(_cookie(begun), path=reverse("lti-launch"))
    return response


def _admit(context: Context, account: LmsUser, message: Launch) -> None:
    if context.course:
        members.enrol(context, account, message.role, timezone.now())
    if message.role == Role.REMOVED:
        raise Refusal(_("Only a course's students and instructors can open ownwords."))
    if message.is_deep_link:
        if message.role != Role.INSTRUCTOR:
            raise Refusal(_("Only the course's instructors can add a quiz to it."))
        if not message.choosing or deep_links.LINK not in message.choosing.accept_types:
            raise Refusal(_("The LMS takes no activity here. Add ownwords as an assignment."))
    person = account.identity.person
    if context.course is None:
        if message.role != Role.INSTRUCTOR:
            raise Refusal(_("Your instructor has not set up ownwords for this course yet."))
    elif context.course.archived_at:
        # Its instructors still get in, or nobody could restore it.
        if not courses.courses_run(person).contains(context.course):
            raise Refusal(_("That course has ended."))
    else:
        courses.choose(person, context.course.id)
        if message.role == Role.INSTRUCTOR:
            events.ask_for_sync(context, unless_within=events.SYNC_INTERVAL_AT_LAUNCH)


def _cookie(begun: launches.Login) -> str:
    """The name of a login's cookie. Each has its own, so that two tabs do not undo each other."""
    return f"ownwords_lti_{begun.nonce}"
