"""Where Telegram delivers updates, when the bot does not poll for them."""

import json

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from bot.telegram import webhook


@csrf_exempt
@require_POST
def take_update(request: HttpRequest) -> HttpResponse:
    """Store an update, then acknowledge it. Telegram repeats any that is not acknowledged."""
    if not settings.TELEGRAM_WEBHOOK_SECRET:
        raise Http404
    given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
    if not constant_time_compare(given, settings.TELEGRAM_WEBHOOK_SECRET):
        return HttpResponse(status=403)
    try:
        update = json.loads(request.body)
    except ValueError:
        return HttpResponse(status=400)
    if not isinstance(update, dict) or not isinstance(update.get("update_id"), int):
        return HttpResponse(status=400)
    webhook.keep(update)
    return HttpResponse()
