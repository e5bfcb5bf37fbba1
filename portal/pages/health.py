"""Whether the web server can reach the database."""

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

NO_DATABASE = "the database is unreachable"


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return HttpResponse(NO_DATABASE, content_type="text/plain", status=503)
    return HttpResponse("ok", content_type="text/plain")
