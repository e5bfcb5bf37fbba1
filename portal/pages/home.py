"""Where people land."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classroom import courses
from portal.sessions import signed_in_person


def work(request: HttpRequest) -> HttpResponse:
    if signed_in_person(request) is None:
        return redirect("/")
    return render(request, "portal/base.html")


def course(request: HttpRequest, course_id: int) -> HttpResponse:
    person = signed_in_person(request)
    if person is None or not courses.courses_taught(person).filter(id=course_id).exists():
        raise Http404
    return render(request, "portal/base.html")
