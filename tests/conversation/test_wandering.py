"""People who tap and type at random meet refusals, but never a fault or silence."""

import logging
import random
from datetime import timedelta

import time_machine
from django.utils import timezone

from bot.runtime.router import COMMANDS
from bot.telegram import formatting
from classroom.models import Identity
from tests.conversation.conftest import RIGHT, WRONG
from tests.support.chat import buttons

TEXTS = [
    RIGHT,
    WRONG,
    "idk",
    "London",
    "tomorrow 9am",
    "2",
    "-",
    "{0} %s 🌍",
    "Ann\nBo",
    "a; b / c",
]
TEXTS += ["Q: One?\nA: points: a; b\nQ: Two? (7 marks)\nA: It melts. It flows.", "word " * 700]
# They would end the walk early.
ENDINGS = ("Archive it", "Remove from", "Make a student", "Yes, make them")


def test_wandering_meets_no_fault(school, teacher, student, post, caplog):
    chance = random.Random(1)
    student.tap(post, "Answer privately")
    with time_machine.travel(timezone.now()) as clock:
        for _ in range(300):
            clock.shift(timedelta(minutes=chance.choice([1, 1, 1, 1, 200])))
            person = chance.choice([teacher, teacher, student])
            under = chance.choice(person.heard[-2:] + person.heard[-1:] * 4)
            taps = [b for b in buttons(under).values() if b.press == "action"]
            taps = [b for b in taps if not b.label.startswith(ENDINGS)]
            roll, now = chance.random(), timezone.now()
            if taps and roll < 0.75:
                value, pressed_on = chance.choice(taps).value, school.ids[id(under)]
                person.send(value, "pressed", at=now, refers_to=pressed_on)
            elif roll < 0.88 and Identity.objects.get(id=person.identity.id).conversation.get(
                "step"
            ):
                person.send(chance.choice(TEXTS), at=now)
            else:
                person.send(f"/{chance.choice(list(COMMANDS))}", at=now)
            assert school.settle(person.chat)

    assert [each.exc_text for each in caplog.records if each.levelno >= logging.ERROR] == []
    for _chat, message in school.sent:
        assert formatting.split(message)
        shown = [button for row in message.buttons for button in row]
        assert all(each.label.strip() and len(each.value.encode()) <= 64 for each in shown)
