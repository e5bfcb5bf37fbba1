"""The chat and the dashboard, with the same verbs.

A verb opens a screen and fills it in, and returns a `Change` that has not been sent. The test
then decides when it is sent, and what else happens meanwhile.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from django.urls import reverse
from django.utils import timezone

from bot.runtime import dispatcher
from bot.runtime.incoming import Act
from classroom.library import uploads
from tests.support import tabs
from tests.support.chat import buttons


@dataclass(frozen=True)
class Change:
    # Only the front end's own work, which is what can race. The workers come after.
    send: Callable[[], None]
    # The words that came back.
    read: Callable[[], str]
    # After a refusal has been read, the one tap that says "mine all the same".
    insist: Callable[[], None]

    def make(self):
        self.send()
        return self.read()


class Chat:
    def __init__(self, member, course):
        self.member, self.course = member, course

    def mark(self, answer, marks, comment=""):
        card = self._open("open_answer", answer.id)
        if comment:
            self.member.tap(card, "Comment")
            card = self.member.say(comment)
        self.member.tap(card, "Other")
        return self._typing(f"{marks:g}", insisting="Give mine")

    def marks_offered(self, answer):
        labels = buttons(self._open("open_answer", answer.id)).items()
        offered = (label for label, button in labels if button.value.startswith("give_mark"))
        return sorted(float(label.split()[-1].partition("/")[0]) for label in offered)

    def points_ticked(self, answer):
        labels = buttons(self._open("open_answer", answer.id))
        return [label.removeprefix("☑ ") for label in labels if label.startswith("☑")]

    def questions_to_review(self):
        card, questions = self.member.say("/review"), []
        while "Later" in buttons(card):
            lines = [each.text for each in card.lines]
            questions += [q for q, key in pairwise(lines) if key.startswith("Model answer")]
            card = self.member.tap(card, "Later")
        return questions

    def edit(self, question, part, text):
        self.member.tap(self._open("show_question", question.id), "Edit", part.capitalize())
        return self._typing(text, insisting="Apply mine anyway")

    def regrade(self, question):
        return self._tapping(self._open("show_question", question.id), "Regrade")

    def set_quiz(self, question):
        plan = self.member.tap(self._open("show_question", question.id), "Post it")
        return self._tapping(plan, "✔ Post now")

    def rename_quiz(self, quiz, title):
        self.member.tap(self._open("watch_quiz", quiz.id), "Edit", "Name it")
        return self._tapping(self.member.say(title), "✔ Save", insisting="Replace it with mine")

    def list_class(self, *names):
        self.member.tap(self.member.say("/course"), "People", "Paste a class list")
        return self._typing("\n".join(names), insisting="Replace it with mine")

    def import_sheet(self, name, text):
        kept = uploads.keep(self.member.person, name, text.encode())
        self.member.say(name, Act.SENT_FILE, attachment=kept.id)
        return self._tapping(self.member.heard[-1], "Import", insisting="Import")

    def claim(self, entry):
        names = self.member.say(f"/start {self.course.join_code}")
        return self._tapping(self.member.tap(names, entry.name), "✔ Yes")

    def answer(self, quiz, text):
        self._open("open_quiz", quiz.id)
        return self._typing(text)

    def open_quiz(self, quiz):
        return self._typing(f"open_quiz:{quiz.id}", Act.PRESSED)

    def look_back(self, quiz):
        return self.member.say(f"open_quiz:{quiz.id}", Act.PRESSED, timezone.now()).text

    def _open(self, action, *ids):
        return self.member.say(":".join([action, *map(str, ids)]), Act.PRESSED)

    def _tapping(self, message, label, **options):
        return self._typing(_value_of(label, message), Act.PRESSED, **options)

    def _typing(self, text, act=Act.SAID, insisting=None):
        member, heard_before = self.member, len(self.member.heard)

        def send():
            member.send(text, act)
            dispatcher.handle_next()

        def read():
            member.school.settle(None)
            return "\n".join(message.text for message in member.heard[heard_before:])

        def insist():
            offering = (m for m in reversed(member.heard) if _value_of(insisting, m))
            member.tap(next(offering), insisting)

        return Change(send, read, insist)


def _value_of(label, message):
    found = (each.value for text, each in buttons(message).items() if text.startswith(label))
    return next(found, None)


class Dashboard:
    def __init__(self, member, course):
        self.member, self.course = member, course
        self._cookies = tabs.signed_in(member.person)

    def mark(self, answer, marks, comment=""):
        tab, form = self._desk(answer)
        tab.type("marks", f"{marks:g}", form).type("comment", comment, form)
        return self._pressing(tab, "Confirm", form, insisting="Give mine")

    def marks_offered(self, answer):
        return [float(each["value"]) for each in self._desk(answer)[1].select(".scale button")]

    def points_ticked(self, answer):
        ticked = self._desk(answer)[1].select("[name=point][checked] + span")
        return [next(each.stripped_strings) for each in ticked]

    def questions_to_review(self):
        return [each.text for each in self._open("review").page.select(".rows a.grow")]

    def edit(self, question, part, text):
        tab = self._open("question", question.id).type(part, text)
        return self._pressing(tab, "Save", insisting="Apply mine anyway")

    def regrade(self, question):
        return self._pressing(self._open("question", question.id), "Regrade")

    def set_quiz(self, question):
        tab = self._open("question", question.id).follow("Set as a quiz")
        return self._pressing(tab, "Set the quiz")

    def rename_quiz(self, quiz, title):
        tab = self._open("quiz", quiz.id).follow("Edit").type("title", title)
        return self._pressing(tab, "Save the quiz", insisting="Replace it with mine")

    def list_class(self, *names):
        tab = self._open("people").type("names", "\n".join(names))
        return self._pressing(tab, "Save the list", insisting="Replace it with mine")

    def import_sheet(self, name, text):
        tab = self._open("import").attach("file", name, text.encode()).press("Preview")
        return self._pressing(self._filled(tab), "Import", insisting="Import")

    def claim(self, entry):
        tab = tabs.Tab(self._cookies, reverse("work")).choose("entry", entry.id)
        return self._pressing(tab.press("That is me"), "Yes, that is me")

    def look_back(self, quiz):
        return tabs.Tab(self._cookies, reverse("my_quiz", args=[quiz.id])).words

    def _open(self, route, *ids):
        return tabs.Tab(self._cookies, reverse(route, args=[self.course.id, *ids]))

    def _desk(self, answer):
        """The desk, and the form on it that has that answer."""
        answer.refresh_from_db()
        tab = self._filled(self._open("desk", answer.exercise.version_id).follow("Every answer"))
        return tab, tab.page.select_one(f"[name=answer][value~='{answer.id}']").find_parent("form")

    def _filled(self, tab):
        self.member.school.settle(None)
        return tab.fill_in_results()

    def _pressing(self, tab, label, within=None, insisting=None):
        sending = tab.sending(label, within)
        return Change(
            sending.send,
            lambda: self._filled(sending.show()).words,
            lambda: self._filled(tab.press(insisting)),
        )
