"""A student picks their name from the class list, and confirms it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from classroom.enrolment import names
from classroom.errors import Refusal
from portal.auth.forms import repeats
from portal.auth.guards import Visit, signed_in
from portal.pages.forms import one_id


@signed_in("POST")
def claim_name(request: Visit, course_id: int) -> HttpResponse:
    entry_id = one_id(request.POST, "entry") or 0
    if "confirmed" not in request.POST:
        entry = names.claimable(request.person, course_id, entry_id)
        return render(request, "portal/claim.html", {"entry": entry})
    try:
        entry = names.claim(request.person, course_id, entry_id)
    except Refusal as refusal:
        # The guard would go back to the page that asked, which only a form can open.
        repeats.did_nothing(request)
        messages.error(request, str(refusal))
    else:
        messages.success(request, _("Thanks, {name}.").format(name=entry.name))
    return redirect("work")
