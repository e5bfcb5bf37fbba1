"""Copying a course for a new term or another class."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from classroom.assigning import copying
from classroom.enrolment import courses
from portal.auth.guards import Visit, teaching
from portal.pages.forms import Form, posted, with_forms


class CopyForm(Form):
    name = forms.CharField(label="Name of the new course", max_length=courses.MAX_NAME_LENGTH)


@teaching("GET", "POST")
def copy_course(request: Visit) -> HttpResponse:
    form = CopyForm(posted(request))
    if form.is_valid():
        with form.showing_refusals():
            made = copying.copy_course(request.person, request.course.id, form.cleaned_data["name"])
            if not made.quizzes.exists():
                messages.success(request, "The course is copied.")
                return redirect("course", made.id)
            messages.success(request, "The course is copied. Set each draft when you want it.")
            return redirect("quizzes", made.id)
    return with_forms(request, "portal/course/copy.html", form=form)
