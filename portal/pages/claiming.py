"""A student picks their name from the class list, and confirms it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from classroom.enrolment import names
from portal.auth.guards import Visit, signed_in
from portal.pages.forms import one_id


@signed_in("GET", "POST")
def claim_name(request: Visit, course_id: int) -> HttpResponse:
    # A refusal leads back here from the page that asks for confirmation.
    if request.method != "POST":
        return redirect("work")
    entry_id = one_id(request.POST, "entry") or 0
    if "confirmed" not in request.POST:
        entry = names.claimable(request.person, course_id, entry_id)
        return render(request, "portal/claim.html", {"entry": entry})
    entry = names.claim(request.person, course_id, entry_id)
    messages.success(request, _("Thanks, {name}.").format(name=entry.name))
    return redirect("work")
