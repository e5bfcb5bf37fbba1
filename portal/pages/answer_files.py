"""An answer's photo or voice note, for its sender and the course's instructors."""

import re

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from classroom.errors import NotYours
from classroom.studying import answer_files
from portal.auth import sessions

# The bytes are a student's. Opened by themselves, they may run nothing and load nothing.
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'; sandbox",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Accept-Ranges": "bytes",
}
_RANGE = re.compile(r"bytes=([0-9]{1,12})-([0-9]{0,12})")


@require_safe
@never_cache
def serve(request: HttpRequest, file_id: int) -> HttpResponse:
    """The file. Anyone else, signed in or not, cannot tell that it exists."""
    guest = sessions.guest(request)
    person = sessions.signed_in_person(request) or (guest.person if guest else None)
    if person is None:
        raise Http404
    try:
        file = answer_files.fetch(person, file_id)
    except NotYours:
        raise Http404 from None
    saved_as = content_disposition_header(not file.is_photo, file.name) or ""
    headers = _HEADERS | {"Content-Type": file.content_type, "Content-Disposition": saved_as}
    return _in_range(request, bytes(file.data), headers)


def _in_range(request: HttpRequest, data: bytes, headers: dict[str, str]) -> HttpResponse:
    """The part that was asked for, or else all of it. Safari plays no sound without this."""
    if wanted := _RANGE.fullmatch(request.headers.get("Range", "")):
        first, last = int(wanted[1]), min(int(wanted[2] or len(data)), len(data) - 1)
        if first <= last:
            headers = headers | {"Content-Range": f"bytes {first}-{last}/{len(data)}"}
            return HttpResponse(data[first : last + 1], status=206, headers=headers)
    return HttpResponse(data, headers=headers)
