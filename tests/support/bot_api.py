"""A Bot API server on loopback that holds every call to Telegram's published limits."""

import json
import re
import threading
import time
from collections import defaultdict
from dataclasses import dataclass
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler
from io import BytesIO
from itertools import count
from time import monotonic
from urllib.parse import parse_qsl, unquote, urlsplit

import requests
from PIL import Image

from tests.support.servers import QuietServer

TOKEN = "7000000001:only-for-the-loopback-server"
BOT = {"id": 7000000001, "is_bot": True, "first_name": "Ownwords", "username": "loopback_bot"}

# For each method, its required parameters, then the optional ones that this server models.
PARAMETERS = {
    "getMe": ((), ()),
    "deleteWebhook": ((), ()),
    "setWebhook": (("url", "secret_token"), ("allowed_updates",)),
    "setMyCommands": (("commands", "scope"), ()),
    "getFile": (("file_id",), ()),
    "getUpdates": ((), ("offset", "limit", "timeout", "allowed_updates")),
    "getChatMember": (("chat_id", "user_id"), ()),
    "answerCallbackQuery": (("callback_query_id",), ("text",)),
    "sendMessage": (
        ("chat_id", "text"),
        ("entities", "reply_markup", "message_thread_id", "link_preview_options"),
    ),
    "editMessageText": (
        ("chat_id", "message_id", "text"),
        ("entities", "reply_markup", "link_preview_options"),
    ),
    "sendDocument": (
        ("chat_id", "document"),
        ("caption", "caption_entities", "reply_markup", "message_thread_id"),
    ),
    "sendVoice": (("chat_id", "voice"), ("caption", "caption_entities")),
    "sendPhoto": (
        ("chat_id", "photo"),
        ("caption", "caption_entities", "reply_markup", "message_thread_id"),
    ),
}
_FILES = {"photo", "document", "voice"}
_STRINGS = {*_FILES, "text", "callback_query_id", "caption", "file_id", "url", "secret_token"}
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
    id: int
    photo: bytes | None = None
    # Whether it was written over the earlier message with this id.
    is_edit: bool = False

    def styled(self, style):
        encoded = self.text.encode("utf-16-le")
        return [
            encoded[2 * each["offset"] : 2 * (each["offset"] + each["length"])].decode("utf-16-le")
            for each in self.entities
            if each["type"] == style
        ]


class BotApi:
    def __init__(self, *, is_paced=True):
        self.is_paced = is_paced
        self.sent = []
        # Calls that Telegram would refuse as malformed, and those it would refuse as too fast.
        self.violations = []
        self.too_fast = []
        # The command menus, by a chat's id or a scope's name.
        self.commands = {}
        self.files = {}
        self.documents = []
        self.voices = []
        # Its address and its secret.
        self.webhook = None
        self.answered_presses = []
        self.admins = defaultdict(set)
        self.reachable = set()
        self.upgraded = {}
        # By method, what happens to its next calls: an error, or a function that is given the
        # usual call, to make late, differently or not at all.
        self.faults = defaultdict(list)
        # Called with the lock held, so nothing else happens in between.
        self.on_acknowledged = lambda: None
        self.on_sent = lambda sent: None

        self.lock = threading.Condition()
        self._pending = []
        self._by_chat = defaultdict(list)
        self._ids = count(5000)
        self._poller = None
        self._server = QuietServer(("127.0.0.1", 0), _Handler)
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
            if self.webhook is None:
                self._pending.append(update)
                self.lock.notify_all()
                return update
        url, secret = self.webhook
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret}
        requests.post(url, json=update, headers=headers, timeout=60).raise_for_status()
        return update

    @property
    def unacknowledged(self):
        return len(self._pending)

    def sent_to(self, chat_id):
        return list(self._by_chat[chat_id])

    def call(self, token, method, parameters):
        if token != TOKEN:
            raise ApiError(401, "Unauthorized")
        self._require(method in PARAMETERS, f"unknown method {method}")
        required, optional = PARAMETERS[method]
        names = set(parameters)
        self._require(set(required) <= names <= {*required, *optional}, f"{method} given {names}")
        values = {k: v if k in _STRINGS else json.loads(v) for k, v in parameters.items()}

        def usual(**changes):
            with self.lock:
                return getattr(self, f"_{method}")(**values | changes)

        with self.lock:
            if not self.faults[method]:
                return usual()
            fault = self.faults[method].pop(0)
        if isinstance(fault, ApiError):
            raise fault
        return fault(usual)

    def _require(self, condition, violation):
        if not condition:
            self.violations.append(violation)
            raise ApiError(400, f"Bad Request: {violation}")

    def _getMe(self):
        return BOT

    def _deleteWebhook(self):
        self.webhook = None
        return True

    def _setWebhook(self, url, secret_token, allowed_updates=()):
        self._require(urlsplit(url).hostname == "127.0.0.1", "only loopback is called from here")
        self._require(re.fullmatch("[A-Za-z0-9_-]{1,256}", secret_token), "bad secret_token")
        self.webhook = (url, secret_token)
        return True

    def _getFile(self, file_id):
        if file_id not in self.files:
            raise ApiError(400, "Bad Request: file is too big")
        return {"file_id": file_id, "file_unique_id": file_id, "file_path": file_id}

    def _setMyCommands(self, commands, scope):
        self._require(len(commands) <= 100, "too many commands")
        for each in commands:
            self._require(re.fullmatch("[a-z0-9_]{1,32}", each["command"]), f"bad name in {each}")
            self._require(1 <= len(each["description"]) <= 256, f"bad description in {each}")
        self.commands[scope.get("chat_id", scope["type"])] = [c["command"] for c in commands]
        return True

    def _getUpdates(self, offset=0, limit=100, timeout=0, allowed_updates=()):
        self._require(1 <= limit <= 100, "limit out of range")
        self._require(self.webhook is None, "getUpdates while a webhook is set")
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

    def _sendMessage(self, chat_id, text, link_preview_options=None, **options):
        self._require(text.strip(), "message text is empty")
        return self._show(chat_id, text, 4096, **options)

    def _sendPhoto(self, chat_id, photo, caption="", caption_entities=(), **options):
        width, height = Image.open(BytesIO(photo)).size
        self._require(len(photo) <= 10 * 2**20 and width + height <= 10_000, "photo is too large")
        self._require(max(width, height) <= 20 * min(width, height), "photo is too narrow")
        return self._show(chat_id, caption, 1024, caption_entities, photo=photo, **options)

    def _sendDocument(self, chat_id, document, caption="", caption_entities=(), **options):
        self._require(0 < len(document) <= 50_000_000, "document is empty or too large")
        self.documents.append(document)
        return self._show(chat_id, caption, 1024, caption_entities, **options)

    def _sendVoice(self, chat_id, voice, caption="", caption_entities=()):
        self._require(0 < len(voice) <= 50_000_000, "voice is empty or too large")
        self.voices.append(voice)
        return self._show(chat_id, caption, 1024, caption_entities)

    def _editMessageText(self, chat_id, message_id, text, link_preview_options=None, **options):
        versions = [sent for sent in self.sent_to(chat_id) if sent.id == message_id]
        if not versions:
            raise ApiError(400, "Bad Request: message to edit not found")
        self._require(text.strip() and not versions[-1].photo, "there is no text to edit")
        rows = options.get("reply_markup", {}).get("inline_keyboard", [])
        if (text, self._checked_buttons(rows)) == (versions[-1].text, versions[-1].buttons):
            raise ApiError(400, "Bad Request: message is not modified")
        return self._show(chat_id, text, 4096, over=message_id, **options)

    def _show(
        self,
        chat_id,
        text,
        limit,
        entities=(),
        reply_markup=None,
        message_thread_id=None,
        photo=None,
        over=None,
    ):
        length = len(text.encode("utf-16-le")) // 2
        self._require(length <= limit, "message is too long")
        self._require(len(entities) <= 100, "too many entities")
        for each in entities:
            end = each["offset"] + each["length"]
            self._require(0 <= each["offset"] < end <= length, f"entity outside the text: {each}")
        buttons = self._checked_buttons(reply_markup["inline_keyboard"] if reply_markup else [])
        if new_id := self.upgraded.get(chat_id):
            raise ApiError(400, "Bad Request: group was upgraded", migrate_to_chat_id=new_id)
        if chat_id not in self.reachable:
            raise ApiError(403, "Forbidden: bot can't write to this chat")
        if self.is_paced:
            self._check_pace(chat_id)

        stamp = (monotonic(), over or self.next_id(), photo, over is not None)
        sent = Sent(chat_id, text, list(entities), buttons, message_thread_id, *stamp)
        self.sent.append(sent)
        self._by_chat[chat_id].append(sent)
        self.on_sent(sent)
        chat = {"id": chat_id, "type": "private" if chat_id > 0 else "supergroup"}
        return {"message_id": sent.id, "date": int(time.time()), "chat": chat, "text": text}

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
            or within(1, self.sent[-30:]) >= 30
            or (chat_id < 0 and within(60, here) >= 20)
        ):
            self.too_fast.append(chat_id)
            raise ApiError(429, "Too Many Requests: retry after 1", retry_after=1)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        token, _, method = self.path.removeprefix("/bot").partition("/")
        parameters = self._form(self.rfile.read(int(self.headers.get("Content-Length", 0))))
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
        self._respond(status, json.dumps(body).encode())

    def do_GET(self):
        file = self.server.api.files.get(unquote(self.path).removeprefix(f"/file/bot{TOKEN}/"))
        self._respond(404 if file is None else 200, file or b"")

    def _form(self, body):
        kind = self.headers.get("Content-Type", "")
        if not kind.startswith("multipart/"):
            return dict(parse_qsl(body.decode(), keep_blank_values=True))
        parts = message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + body).get_payload()
        fields = {
            part.get_param("name", header="content-disposition"): part.get_payload(decode=True)
            for part in parts
        }
        return {name: data if name in _FILES else data.decode() for name, data in fields.items()}

    def _respond(self, status, encoded):
        self.send_response(status)
        self.send_header("Content-Length", str(len(encoded)))
        self.end_headers()
        self.wfile.write(encoded)

    def log_message(self, *_):
        pass
