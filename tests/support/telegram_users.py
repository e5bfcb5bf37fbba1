"""People and groups as Telegram presents them to a bot."""

import re
import time
from urllib.parse import parse_qs, urlsplit

from tests.support.bot_api import BOT
from tests.support.waiting import wait_for

MARK = re.compile(r"\d+(?:\.\d+)?/\d+(?:\.\d+)?")


class _Chat:
    def __init__(self, api, chat):
        self.api, self.chat, self.id = api, chat, chat["id"]
        self._read = 0

    @property
    def received(self):
        return self.api.sent_to(self.id)

    def read(self):
        """The next message from the bot."""
        wait_for(lambda: len(self.received) > self._read, f"a message to {self.chat}")
        self._read += 1
        return self.received[self._read - 1]

    def message(self, sender, **content):
        stamp = {"message_id": self.api.next_id(), "date": int(time.time())}
        return {**stamp, "chat": self.chat, "from": sender, **content}


class User(_Chat):
    def __init__(self, api, name):
        # Larger than 32 bits, as real ids are.
        self.user = {"id": 6_000_000_000 + api.next_id(), "is_bot": False, "first_name": name}
        super().__init__(api, {"id": self.user["id"], "type": "private"})

    def send(self, text=None, **content):
        self.api.reachable.add(self.id)
        if text is not None:
            content["text"] = text
        return self.api.push(message=self.message(self.user, **content))

    def say(self, text=None, **content):
        self.send(text, **content)
        return self.read()

    def press(self, sent, label):
        button = sent.buttons[label]
        if "url" in button:
            self.send(f"/start {link_payload(button, 'start')}")
        else:
            self.send_press(self, sent, button["callback_data"])

    def tap(self, sent, label):
        self.press(sent, label)
        return self.read()

    def send_press(self, chat, sent, data):
        query = {"id": str(self.api.next_id()), "from": self.user, "chat_instance": "1"}
        under = chat.message(BOT, text=sent.text, message_id=sent.id)
        self.api.push(callback_query={**query, "message": under, "data": data})

    def photo(self, data):
        """The fields of a message that holds this picture."""
        self.api.files[file_id := f"photo-{self.api.next_id()}"] = data
        return {"photo": [{"file_id": file_id, "file_unique_id": file_id, "width": 9, "height": 9}]}

    def voice(self, data, seconds):
        self.api.files[file_id := f"voice-{self.api.next_id()}"] = data
        return {"voice": {"file_id": file_id, "file_unique_id": file_id, "duration": seconds}}

    def document(self, name, data):
        self.api.files[file_id := f"document-{self.api.next_id()}"] = data
        return {"document": {"file_id": file_id, "file_unique_id": file_id, "file_name": name}}

    @property
    def marks(self):
        return [found[0] for sent in self.received if (found := MARK.match(sent.text))]


class Group(_Chat):
    def __init__(self, api, title, admins=()):
        chat = {"id": -1_000_000_000_000 - api.next_id(), "type": "supergroup", "title": title}
        super().__init__(api, chat)
        api.admins[self.id] = {admin.id for admin in admins}
        api.reachable.add(self.id)

    def send(self, user, text, **content):
        return self.api.push(message=self.message(user.user, text=text, **content))

    def change_bot(self, user, old, new):
        return self.api.push(
            my_chat_member={
                "chat": self.chat,
                "from": user.user,
                "date": int(time.time()),
                "old_chat_member": {"status": old, "user": BOT},
                "new_chat_member": {"status": new, "user": BOT},
            }
        )


def link_payload(button, parameter):
    return parse_qs(urlsplit(button["url"]).query)[parameter][0]
