"""What an instructor does straight after a launch: connect the course, and choose a quiz."""

from datetime import datetime, timedelta
from http import HTTPStatus
from typing import Self

from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from pydantic import BaseModel

from classroom.assigning import quizzes
from classroom.enrolment import courses
from classroom.errors import NotYours, Refusal
from classroom.models import Course, Person, Quiz, Role
from classroom.reports import gradebook
from portal.lti import addresses, contexts, deep_links, members
from portal.lti.messages import Choosing, Launch
from portal.lti.models import Context, LmsUser
from portal.lti.pages.framing import in_lms, policy
from portal.lti.pages.landing import land

LAUNCH_LIFE = timedelta(hours=1)
_SALT = "lti.pending"


class PendingLaunch(BaseModel):
    """An instructor's launch. Forms carry it, signed, in place of a cookie."""

    context_id: int
    account_id: int
    launched_at: datetime
    quiz_key: str
    column_url: str
    choosing: Choosing | None

    @classmethod
    def of(cls, context: Context, account: LmsUser, launch: Launch) -> Self:
        return cls(
            context_id=context.id,
            account_id=account.id,
            launched_at=timezone.now(),
            quiz_key=launch.quiz_key,
            column_url=launch.column_url,
            choosing=launch.choosing if launch.is_deep_link else None,
        )

    @classmethod
    def carried_by(cls, request: HttpRequest) -> Self:
        try:
            pending = cls.model_validate(signing.loads(request.POST.get("pending", ""), salt=_SALT))
        except signing.BadSignature:
            raise _too_old() from None
        if timezone.now() - pending.launched_at > LAUNCH_LIFE:
            raise _too_old()
        return pending

    @property
    def signed(self) -> str:
        return signing.dumps(self.model_dump(mode="json"), salt=_SALT)

    def load(self) -> tuple[Context, LmsUser]:
        try:
            return Context.objects.get(id=self.context_id), LmsUser.objects.get(id=self.account_id)
        except (Context.DoesNotExist, LmsUser.DoesNotExist):
            raise _too_old() from None


def proceed(request: HttpRequest, pending: PendingLaunch) -> HttpResponse:
    """Show the next step: connecting the course, choosing a quiz, or the landing page."""
    context, account = pending.load()
    course, person = context.course, account.identity.person
    if course is None:
        return _connect_page(request, pending)
    if pending.choosing is None:
        quiz = contexts.quiz_behind(context, pending.quiz_key, pending.column_url)
        can_choose = courses.courses_taught(person).contains(course) and _offered(person, course)
        if quiz or not (pending.column_url and can_choose):
            return land(request, person, course, quiz)
    offered = gradebook.columns(_offered(person, course))
    page = {"pending": pending, "course": course, "columns": offered}
    return render(request, "lti/pick.html", page)


@in_lms
@require_POST
def connect(request: HttpRequest) -> HttpResponse:
    pending = PendingLaunch.carried_by(request)
    context, account = pending.load()
    course_id = request.POST.get("course", "")
    try:
        contexts.connect(
            context,
            account.identity.person,
            name=request.POST.get("name", ""),
            course_id=int(course_id[:15]) if course_id.isdecimal() else 0,
            # The dashboard gives it as the end of a link.
            code=request.POST.get("code", "").strip().rstrip("/").rpartition("/")[2],
        )
    except Refusal as refusal:
        return _connect_page(request, pending, str(refusal))
    members.enrol(context, account, Role.INSTRUCTOR, pending.launched_at)
    return proceed(request, pending)


@in_lms
@require_POST
def pick(request: HttpRequest) -> HttpResponse:
    pending = PendingLaunch.carried_by(request)
    context, account = pending.load()
    person = account.identity.person
    course = courses.require_instructor(person, context.course_id or 0)
    key = request.POST.get("quiz", "")
    quiz = contexts.quiz_by_key(context, f"quiz-{key}")
    if key and quiz is None:
        raise NotYours
    if quiz and quiz.is_draft:
        raise Refusal(_("That quiz is a draft. Set it first, and then choose it here."))
    if pending.choosing is None:
        if quiz and pending.column_url:
            contexts.fill(context, pending.column_url, quiz)
        return land(request, person, course, quiz)
    url = pending.choosing.deep_link_return_url
    page = {"url": url, "reply": deep_links.reply(context, pending.choosing, quiz)}
    response = render(request, "lti/return.html", page)
    response["Content-Security-Policy"] = policy(forms_go_to=addresses.origin(url))
    return response


def _offered(person: Person, course: Course) -> list[Quiz]:
    """The quizzes that may have a column. Students would see a draft's name in the LMS."""
    return list(quizzes.of_course(person, course.id).filter(is_draft=False))


def _connect_page(request: HttpRequest, pending: PendingLaunch, error: str = "") -> HttpResponse:
    context, account = pending.load()
    page = {
        "pending": pending,
        "title": context.title,
        "name": request.POST.get("name", context.title),
        "courses": contexts.connectable(account.identity.person),
        "error": error,
    }
    status = HTTPStatus.BAD_REQUEST if error else HTTPStatus.OK
    return render(request, "lti/connect.html", page, status=status)


def _too_old() -> Refusal:
    return Refusal(_("This page is too old."))
