"""The People page: who is in a course, and its class list."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from classroom.enrolment import class_lists, roster
from classroom.enrolment.pasted_lists import WhichColumn
from portal.auth.guards import Visit, teaching
from portal.pages.forms import SeenForm, afresh, page_of, with_forms


class ClassListForm(SeenForm):
    names = forms.CharField(
        label="Names, one on each line",
        help_text="Or paste a sheet's rows, and choose the column of names next.",
        widget=forms.Textarea({"rows": 6}),
        required=False,
        strip=False,
    )
    seen = forms.IntegerField(widget=forms.HiddenInput, required=False, max_value=2**31 - 1)


@teaching("GET", "POST")
def people(request: Visit) -> HttpResponse:
    person, course, choices = request.person, request.course, None
    listed = {
        "names": "\n".join(each.name for each in class_lists.entries(course)),
        "seen": course.revision,
    }
    form = ClassListForm(request.POST if "names" in request.POST else None, initial=listed)
    if form.is_valid():
        text, seen = form.cleaned_data["names"], form.cleaned_data["seen"] or 1
        with form.showing_refusals(), form.seeing_anew(lambda: afresh(course).revision):
            try:
                class_lists.save(person, course.id, seen, text, request.POST.get("column", ""))
            except WhichColumn as asked:
                choices = asked.choices
            else:
                messages.success(request, "The class list is saved.")
                return redirect("people", course.id)
    entries = list(class_lists.entries(course))
    wanted = request.GET.get("q", "").strip().casefold()
    members = [each for each in roster.members(person, course.id) if wanted in each.name.casefold()]
    return with_forms(
        request,
        "portal/course/people.html",
        form=form,
        choices=choices,
        column=request.POST.get("column", ""),
        page=page_of(request, members),
        entries=entries,
        pasted=[each.pasted for each in entries if each.pasted],
        unclaimed=[each.name for each in entries if each.membership_id is None],
    )
