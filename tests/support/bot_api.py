"""A Bot API server on loopback that holds every call to Telegram's published limits."""

import json
import re
import threading
import time
from collections import defaultdict
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from time import monotonic
from urllib.parse import parse_qsl

TOKEN = "7000000001:only-for-the-loopback-server"
BOT = {"id": 7000000001, "is_bot": True, "first_name": "Ownwords", "username": "loopback_bot"}

# For each method, its required parameters, then the optional ones that this server models.
PARAMETERS = {
    "getMe": ((), ()),
    "deleteWebhook": ((), ()),
    "setMyCommands": (("commands",), ()),
    "getUpdates": ((), ("offset", "limit", "timeout", "allowed_updates")),
    "getChatMember": (("chat_id", "user_id"), ()),
    "answerCallbackQuery": (("callback_query_id",), ("text",)),
    "sendMessage": (("chat_id", "text"), ("entities", "reply_markup", "message_thread_id")),
}
_STRINGS = {"text", "callback_query_id"}
_DEEP_LINK = re.compile(rf"https://t\.me/{BOT['username']}(\?start(group)?=[A-Za-z0-9_-]{{1,64}})?")


class ApiError(Exception):
    def __init__(self, status, description, **parameters):
        self.body = {"ok": False, "error_code": status, "description": description}
        if parameters:
            self.body["parameters"] = parameters


@dataclass(frozen=True)
class Sent:
    chat_id: int
    text: str
    entities: list
    buttons: dict
    thread: int | None
    at: float

    def styled(self, style):
        encoded = self.text.encode("utf-16-le")
        return [
            encoded[2 * each["offset"] : 2 * (each["offset"] + each["length"])].decode("utf-16-le")
            for each in self.entities
            if each["type"] == style
        ]


class BotApi:
    def __init__(self):
        self.sent = []
        # Calls that Telegram would refuse as malformed, and those it would refuse as too fast.
        self.violations = []
        self.too_fast = []
        self.commands = []
        self.answered_presses = []
        self.admins = defaultdict(set)
        self.reachable = set()
        self.upgraded = {}
        # Errors to answer the next calls with, by method.
        self.faults = defaultdict(list)
        # Called with the lock held, so nothing else happens in between.
        self.on_acknowledged = lambda: None
        self.on_sent = lambda sent: None

        self.lock = threading.Condition()
        self._pending = []
        self._ids = count(5000)
        self._poller = None
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.api = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        with self.lock:
            self._poller = None
            self.lock.notify_all()
        self._server.shutdown()
        self._server.server_close()

    def next_id(self):
        return next(self._ids)

    def push(self, **update):
        """Queue an update. One that has an `update_id` is a second delivery."""
        with self.lock:
            update = {"update_id": self.next_id(), **update}
            self._pending.append(update)
            self.lock.notify_all()
        return update

    @property
    def unacknowledged(self):
        return len(self._pending)

    def sent_to(self, chat_id):
        return [sent for sent in self.sent if sent.chat_id == chat_id]

    def call(self, token, method, parameters):
        if token != TOKEN:
            raise ApiError(401, "Unauthorized")
        self._require(method in PARAMETERS, f"unknown method {method}")
        required, optional = PARAMETERS[method]
        names = set(parameters)
        self._require(set(required) <= names <= {*required, *optional}, f"{method} given {names}")
        values = {k: v if k in _STRINGS else json.loads(v) for k, v in parameters.items()}
        with self.lock:
            if self.faults[method]:
                raise self.faults[method].pop(0)
            return getattr(self, f"_{method}")(**values)

    def _require(self, condition, violation):
        if not condition:
            self.violations.append(violation)
            raise ApiError(400, f"Bad Request: {violation}")

    def _getMe(self):
        return BOT

    def _deleteWebhook(self):
        return True

    def _setMyCommands(self, commands):
        self._require(len(commands) <= 100, "too many commands")
        for each in commands:
            self._require(re.fullmatch("[a-z0-9_]{1,32}", each["command"]), f"bad name in {each}")
            self._require(1 <= len(each["description"]) <= 256, f"bad description in {each}")
        self.commands = [each["command"] for each in commands]
        return True

    def _getUpdates(self, offset=0, limit=100, timeout=0, allowed_updates=()):
        self._require(1 <= limit <= 100, "limit out of range")
        kept = [update for update in self._pending if update["update_id"] >= offset]
        acknowledged, self._pending = len(kept) < len(self._pending), kept
        if acknowledged:
            self.on_acknowledged()

        def wanted():
            return [u for u in self._pending if not allowed_updates or set(u) & {*allowed_updates}]

        self._poller = me = object()
        self.lock.notify_all()
        self.lock.wait_for(lambda: wanted() or self._poller is not me, timeout)
        if self._poller is not me:
            raise ApiError(409, "Conflict: terminated by other getUpdates request")
        return wanted()[:limit]

    def _getChatMember(self, chat_id, user_id):
        user = {"id": user_id, "is_bot": False, "first_name": "Member"}
        if user_id in self.admins[chat_id]:
            return {"status": "creator", "user": user, "is_anonymous": False}
        return {"status": "member", "user": user}

    def _answerCallbackQuery(self, callback_query_id, text=""):
        self._require(len(text) <= 200, "callback answer too long")
        self.answered_presses.append(callback_query_id)
        return True

    def _sendMessage(self, chat_id, text, entities=(), reply_markup=None, message_thread_id=None):
        length = len(text.encode("utf-16-le")) // 2
        self._require(text.strip(), "message text is empty")
        self._require(length <= 4096, "message is too long")
        self._require(len(entities) <= 100, "too many entities")
        for each in entities:
            end = each["offset"] + each["length"]
            self._require(0 <= each["offset"] < end <= length, f"entity outside the text: {each}")
        buttons = self._checked_buttons(reply_markup["inline_keyboard"] if reply_markup else [])
        if new_id := self.upgraded.get(chat_id):
            raise ApiError(400, "Bad Request: group was upgraded", migrate_to_chat_id=new_id)
        if chat_id not in self.reachable:
            raise ApiError(403, "Forbidden: bot can't write to this chat")
        self._check_pace(chat_id)

        sent = Sent(chat_id, text, list(entities), buttons, message_thread_id, monotonic())
        self.sent.append(sent)
        self.on_sent(sent)
        chat = {"id": chat_id, "type": "private" if chat_id > 0 else "supergroup"}
        return {"message_id": self.next_id(), "date": int(time.time()), "chat": chat, "text": text}

    def _checked_buttons(self, rows):
        self._require(all(1 <= len(row) <= 8 for row in rows), "a row of buttons is empty or long")
        buttons = [button for row in rows for button in row]
        self._require(len(buttons) <= 100, "too many buttons")
        for button in buttons:
            self._require(button["text"].strip(), "a button has no text")
            self._require(len(button) == 2, f"a button needs exactly one action: {button}")
            if "url" in button:
                self._require(_DEEP_LINK.fullmatch(button["url"]), f"bad deep link: {button}")
            else:
                size = len(button["callback_data"].encode())
                self._require(1 <= size <= 64, f"bad callback_data: {button}")
        return {button["text"]: button for button in buttons}

    def _check_pace(self, chat_id):
        def within(seconds, messages):
            return sum(sent.at > monotonic() - seconds for sent in messages)

        here = self.sent_to(chat_id)
        if (
            within(1, here)
            or within(1, self.sent) >= 30
            or (chat_id < 0 and within(60, here) >= 20)
        ):
            self.too_fast.append(chat_id)
            raise ApiError(429, "Too Many Requests: retry after 1", retry_after=1)


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        """Clients here are killed on purpose, in the middle of a call."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        token, _, method = self.path.removeprefix("/bot").partition("/")
        form = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        parameters = dict(parse_qsl(form, keep_blank_values=True))
        try:
            status, body = (
                200,
                {"ok": True, "result": self.server.api.call(token, method, parameters)},
            )
        except ApiError as error:
            status, body = error.body["error_code"], error.body
        except (KeyError, TypeError, ValueError) as error:
            self.server.api.violations.append(f"{method} is malformed: {error!r}")
            raise
        encoded = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(encoded)))
        self.end_headers()
        self.wfile.write(encoded)

    def log_message(self, *_):
        pass
