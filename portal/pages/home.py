"""Where people land: the front page, and an instructor's list of courses."""

from django import forms
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from classroom.enrolment import courses
from classroom.marks import reviewing
from classroom.models import Course, Role
from portal.auth.guards import Visit, public, signed_in
from portal.auth.sessions import signed_in_person
from portal.pages.forms import Form, posted, with_forms
from portal.pages.signing_in import CodeForm
from portal.pages.zones import ZoneField


class CourseForm(Form):
    name = forms.CharField(label="Name of the new course", max_length=courses.MAX_NAME_LENGTH)
    zone = ZoneField(required=False)


@public("GET")
def front(request: HttpRequest) -> HttpResponse:
    if person := signed_in_person(request):
        return redirect("courses" if courses.is_instructor(person) else "work")
    return with_forms(request, "portal/front.html", form=CodeForm())


@signed_in("GET", "POST")
def course_list(request: Visit) -> HttpResponse:
    form = CourseForm(posted(request))
    if form.is_valid():
        with form.showing_refusals():
            made = courses.create(
                request.person, form.cleaned_data["name"], form.cleaned_data["zone"]
            )
            return redirect("course", made.course_id)
    run = courses.courses_run(request.person).filter(is_private=False)
    taught = Course.objects.filter(id__in=run).annotate(
        students=Count("memberships", filter=Q(memberships__role=Role.STUDENT))
    )
    reviews = reviewing.waiting(request.person).order_by()
    waiting = dict(reviews.values_list("submission__exercise__course").annotate(Count("id")))
    listed = sorted(taught, key=lambda each: (each.archived_at is not None, each.name.casefold()))
    return with_forms(
        request,
        "portal/courses.html",
        form=form,
        may_create=courses.may_create(request.person),
        courses=[(each, waiting.get(each.id)) for each in listed],
    )
