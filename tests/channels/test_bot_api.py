"""The loopback Bot API really refuses what Telegram does. The other tests lean on that."""

import json

import pytest

from tests.support.bot_api import TOKEN, ApiError, BotApi


def keyboard(**button):
    return {"reply_markup": json.dumps({"inline_keyboard": [[{"text": "Go", **button}]]})}


@pytest.mark.parametrize(
    "parameters",
    [
        {"text": " "},
        {"text": "🌍" * 2049},
        {"parse_mode": "HTML"},
        {"entities": json.dumps([{"type": "bold", "offset": 1, "length": 2}])},
        keyboard(callback_data="é" * 33),
        keyboard(url="https://t.me/loopback_bot?start=no spaces"),
    ],
)
def test_a_call_past_a_limit_is_a_violation(parameters):
    with BotApi() as api:
        api.reachable.add(1)
        with pytest.raises(ApiError):
            api.call(TOKEN, "sendMessage", {"chat_id": "1", "text": "hi", **parameters})
    assert len(api.violations) == 1


@pytest.mark.parametrize(("chats", "refused"), [([1, 1], [1]), (range(1, 32), [31])])
def test_sending_too_fast_is_refused(api, monkeypatch, chats, refused):
    monkeypatch.setattr("tests.support.bot_api.monotonic", lambda: 100.0)
    api.reachable.update(chats)
    *allowed, last = ({"chat_id": str(chat), "text": "hi"} for chat in chats)
    for parameters in allowed:
        api.call(TOKEN, "sendMessage", parameters)
    with pytest.raises(ApiError):
        api.call(TOKEN, "sendMessage", last)
    assert api.too_fast == refused
