"""What students write to a course's instructors, for the instructors and for the student."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from classroom.contact import replying, threads
from classroom.enrolment import roster
from classroom.errors import NotYours
from portal.auth.guards import Visit, signed_in, teaching
from portal.pages.forms import SeenForm, page_of, posted, with_forms

_OWN_TO_A_PAGE = 10


class ReplyForm(SeenForm):
    text = forms.CharField(
        label="Your reply",
        required=False,
        widget=forms.Textarea({"rows": 3, "dir": "auto", "maxlength": replying.MAX_REPLY_LENGTH}),
    )
    seen = forms.IntegerField(widget=forms.HiddenInput, min_value=0, max_value=10**15)


@teaching("GET")
def thread_list(request: Visit) -> HttpResponse:
    page = page_of(request, replying.taught(request.person).filter(course=request.course))
    places = request.course.memberships.filter(person__in=[each.person_id for each in page])
    names = {each.person_id: each.name for each in places.select_related("person", "roster_entry")}
    rows = [(each, names[each.person_id]) for each in page]
    return render(request, "portal/course/threads.html", {"page": page, "rows": rows})


@teaching("GET", "POST")
def thread(request: Visit, thread_id: int) -> HttpResponse:
    person, shown = request.person, replying.thread_for(request.person, thread_id)
    if shown.course != request.course:
        raise NotYours
    # Read first, so that the form never names a message that the page does not show.
    said = list(shown.messages.select_related("instructor"))
    form = ReplyForm(posted(request), initial={"seen": said[-1].id})
    if form.is_valid():
        with form.showing_refusals(), form.seeing_anew(lambda: said[-1].id):
            seen, text = form.cleaned_data["seen"], form.cleaned_data["text"].replace("\r\n", "\n")
            if request.POST.get("do") == "settle":
                replying.settle(person, shown.id, seen)
            # A reply that was typed is sent, whichever button was pressed.
            if text or request.POST.get("do") != "settle":
                replying.reply(person, shown.id, seen, text)
                messages.success(request, "Your reply is sent.")
            return redirect("thread", request.course.id, shown.id)
        shown.refresh_from_db()
    student = roster.place_of(shown.person_id, shown.course_id)
    return with_forms(
        request, "portal/course/thread.html", thread=shown, said=said, student=student, form=form
    )


@signed_in("GET")
def own_threads(request: Visit) -> HttpResponse:
    page = page_of(request, threads.asked_by(request.person), _OWN_TO_A_PAGE)
    return render(request, "portal/work/threads.html", {"page": page})
