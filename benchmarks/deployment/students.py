"""People who use the bot from outside: through Telegram, or over HTTP as the chat page does."""

import time
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty
from uuid import uuid4

import requests
from lxml import html

from classroom.accounts import sign_in_links
from tests.support.telegram_users import MARK, User
from tests.support.waiting import PATIENCE_SECONDS

# Longer than the page's own, since a few dozen browsers share the cores with what they measure.
_POLL_SECONDS = 0.5


class NoReply(Exception):
    pass


@dataclass(frozen=True)
class Reply:
    id: str
    text: str
    # Each label, and the value that pressing it sends.
    buttons: dict[str, str]
    at: float

    @property
    def mark(self):
        found = MARK.match(self.text)
        return float(found[0].partition("/")[0]) if found else None


class _Student:
    def __init__(self, person):
        self.person = person
        self.heard = []

    def wait_for(self, is_wanted, patience=PATIENCE_SECONDS):
        """Read on, as far as the next reply of that kind."""
        deadline = time.monotonic() + patience
        while time.monotonic() < deadline:
            if reply := self._read():
                self.heard.append(reply)
                if is_wanted(reply):
                    return reply
        last = self.heard[-1].text if self.heard else ""
        raise NoReply(f"{self.person.name} waited {patience} s in vain, after {last[:200]!r}")


class OnTelegram(_Student):
    def __init__(self, site, person):
        super().__init__(person)
        self._user = User(site.api, person.name)
        self._chat = site.chat(self._user.id)
        site.api.reachable.add(self._user.id)
        self.identity = person.identities.create(channel="telegram", external_id=self._user.id)

    def say(self, text):
        """Returns the message's id."""
        return str(self._user.send(text)["message"]["message_id"])

    def press(self, reply, label):
        sent = next(each for each in self._user.received if str(each.id) == reply.id)
        self._user.send_press(self._user, sent, reply.buttons[label])

    def _read(self):
        with suppress(Empty):
            sent = self._chat.get(timeout=1)
            buttons = {label: each.get("callback_data") for label, each in sent.buttons.items()}
            return Reply(str(sent.id), sent.text, buttons, sent.at)
        return None


class InBrowser(_Student):
    def __init__(self, site, person):
        super().__init__(person)
        self._url = f"{site.installation.url}/chat"
        self._session = requests.Session()
        self._session.trust_env = False
        self._position = {"said": 0, "heard": 0}
        self._unread = []
        self.identity = person.identities.create(channel="browser", external_id=uuid4().hex)
        link = sign_in_links.link_for(person)
        self._session.get(link, timeout=PATIENCE_SECONDS).raise_for_status()
        self._post(link, allow_redirects=False).raise_for_status()

    def say(self, text):
        return self._send(act="said", text=text)

    def press(self, reply, label):
        self._send(act="pressed", text=reply.buttons[label], refers_to=reply.id)

    def _send(self, **message):
        """Until it is acknowledged, under one id."""
        message["id"] = str(uuid4())
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(requests.RequestException):
                if self._post(f"{self._url}/send", data=message).status_code == 204:
                    return message["id"]
            time.sleep(_POLL_SECONDS)
        raise NoReply(f"The web server never took a message from {self.person.name}")

    def _post(self, url, **options):
        headers = {"X-CSRFToken": self._session.cookies["ownwords_csrf"]}
        return self._session.post(url, headers=headers, timeout=20, **options)

    def _read(self):
        if not self._unread:
            time.sleep(_POLL_SECONDS)
            with suppress(requests.RequestException):
                self._fetch()
        return self._unread.pop(0) if self._unread else None

    def _fetch(self):
        response = self._session.get(f"{self._url}/messages", params=self._position, timeout=20)
        response.raise_for_status()
        latest = response.json()
        self._position = {key: latest[key] for key in self._position}
        for entry in html.fromstring(f"<div>{latest['html']}</div>").find_class("theirs"):
            text = "\n".join(each.text_content() for each in entry.iter("p"))
            buttons = {each.text: each.get("value") for each in entry.xpath(".//button[@value]")}
            self._unread.append(Reply(entry.get("data-id"), text, buttons, time.monotonic()))
