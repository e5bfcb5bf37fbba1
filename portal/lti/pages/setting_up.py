"""What an instructor does straight after a launch: connect the course, and choose a quiz."""

from datetime import datetime, timedelta
from http import HTTPStatus
from typing import Self

from django.core import signing
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from pydantic import BaseModel

from classroom import courses, quizzes
from classroom.errors import NotYours, Refusal
from classroom.models import Quiz, Role
from portal.lti import addresses, contexts, deep_links, members
from portal.lti.messages import Choosing, Launch
from portal.lti.models import Account, Context
from portal.lti.pages.framing import in_lms, policy

TICKET_LIFE = timedelta(hours=1)
_SALT = "lti.visit"


class Visit(BaseModel):
    """An instructor's launch. Forms carry it as a signed ticket, in place of a cookie."""

    context_id: int
    account_id: int
    launched_at: datetime
    quiz_key: str
    column_url: str
    choosing: Choosing | None

    @classmethod
    def of(cls, context: Context, account: Account, launch: Launch) -> Self:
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
            visit = cls.model_validate(signing.loads(request.POST.get("ticket", ""), salt=_SALT))
        except signing.BadSignature:
            raise _too_old() from None
        if timezone.now() - visit.launched_at > TICKET_LIFE:
            raise _too_old()
        return visit

    @property
    def ticket(self) -> str:
        return signing.dumps(self.model_dump(mode="json"), salt=_SALT)

    def load(self) -> tuple[Context, Account]:
        try:
            return Context.objects.get(id=self.context_id), Account.objects.get(id=self.account_id)
        except (Context.DoesNotExist, Account.DoesNotExist):
            raise _too_old() from None


def proceed(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Whichever step is next."""
    context, account = visit.load()
    course, person = context.course, account.identity.person
    if course is None:
        return _connect_page(request, visit)
    if visit.choosing is None:
        quiz = contexts.quiz_behind(context, visit.quiz_key, visit.column_url)
        can_choose = courses.courses_taught(person).contains(course) and course.quizzes.exists()
        if quiz or not (visit.column_url and can_choose):
            return HttpResponseRedirect(landing(context, account, quiz))
    page = {"visit": visit, "course": course, "quizzes": quizzes.of_course(person, course.id)}
    return render(request, "lti/pick.html", page)


def landing(context: Context, account: Account, quiz: Quiz | None) -> str:
    assert context.course is not None
    if courses.courses_run(account.identity.person).contains(context.course):
        return reverse("course", kwargs={"course_id": context.course.id})
    return reverse("work")


@in_lms
@require_POST
def connect(request: HttpRequest) -> HttpResponse:
    visit = Visit.carried_by(request)
    context, account = visit.load()
    course_id = request.POST.get("course", "")
    try:
        contexts.connect(
            context,
            account.identity.person,
            name=request.POST.get("name", ""),
            course_id=int(course_id[:15]) if course_id.isdecimal() else 0,
            code=request.POST.get("code", ""),
        )
    except Refusal as refusal:
        return _connect_page(request, visit, str(refusal))
    members.enrol(context, account, Role.INSTRUCTOR, visit.launched_at)
    return proceed(request, visit)


@in_lms
@require_POST
def pick(request: HttpRequest) -> HttpResponse:
    visit = Visit.carried_by(request)
    context, account = visit.load()
    courses.require_instructor(account.identity.person, context.course_id or 0)
    key = request.POST.get("quiz", "")
    quiz = contexts.quiz_by_key(context, f"quiz-{key}")
    if key and quiz is None:
        raise NotYours
    if visit.choosing is None:
        if quiz and visit.column_url:
            contexts.fill(context, visit.column_url, quiz)
        return HttpResponseRedirect(landing(context, account, quiz))
    url = visit.choosing.deep_link_return_url
    page = {"url": url, "reply": deep_links.reply(context, visit.choosing, quiz)}
    response = render(request, "lti/return.html", page)
    response["Content-Security-Policy"] = policy(forms_go_to=addresses.origin(url))
    return response


def _connect_page(request: HttpRequest, visit: Visit, error: str = "") -> HttpResponse:
    context, account = visit.load()
    page = {
        "visit": visit,
        "title": context.title,
        "name": request.POST.get("name", context.title),
        "courses": contexts.connectable(account.identity.person),
        "error": error,
    }
    status = HTTPStatus.BAD_REQUEST if error else HTTPStatus.OK
    return render(request, "lti/connect.html", page, status=status)


def _too_old() -> Refusal:
    return Refusal(_("This page is too old."))
