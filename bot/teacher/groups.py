"""The little that the bot does in a group. No student's answer or mark is ever said there."""

import re

from django.utils.translation import gettext as _

from bot.messages.parts import Button, Message, Press, bold, button, filled, message
from bot.runtime.incoming import Act, GroupChat, Incoming
from bot.runtime.turn import send, speaking_to
from bot.teacher.teaching import LINK_PREFIX
from classroom.enrolment import courses, groups
from classroom.errors import Refusal
from classroom.models import Address, Course, Identity, Person
from classroom.queues import outbox

# The commands for which a channel must find out whether the sender is an admin.
ADMIN_COMMANDS = frozenset({"link", "start", "unlink"})
# A group takes 20 messages a minute, and chatter must not hold up an instructor's post.
_MAX_OWED = 3


def respond(address: Address, identity: Identity | None, incoming: Incoming) -> None:
    assert incoming.group is not None
    name, argument = incoming.command or ("", "")
    if incoming.act is Act.MOVED_GROUP:
        groups.move(address, incoming.text)
    elif incoming.act is Act.ADDED_BOT:
        if not groups.is_linked(address):
            greeting = _("Hello! A course's instructor who is an admin here can send /link.")
            say(address, message(greeting))
    elif incoming.act is Act.PRESSED:
        # Anyone in the group can tap it, and only an admin's tap deserves a reply.
        if incoming.text.startswith(LINK_PREFIX) and incoming.group.sender_is_admin is not False:
            _link(address, identity, incoming.group, incoming.text)
    elif name == "link" or (name == "start" and argument.startswith(LINK_PREFIX)):
        _link(address, identity, incoming.group, argument)
    elif name == "unlink":
        groups.unlink(address, is_admin=_is_admin(incoming.group))
        say(address, message(_("Unlinked. No more questions will be posted here.")))
    else:
        private = Button(label=_("Chat privately"), value="", press=Press.START_PRIVATELY)
        advice = _("I only post questions here. Answers and everything else go in a private chat.")
        say(address, message(advice, buttons=[[private]]))


def say(address: Address, content: Message) -> None:
    if outbox.owed_to(address) < _MAX_OWED:
        send(address, content)


def _link(address: Address, identity: Identity | None, chat: GroupChat, argument: str) -> None:
    if identity is None:
        groups.require_admin(_is_admin(chat))
        # A tap says who made it, even an anonymous admin's, and the group does not see who.
        wanted = argument if re.fullmatch(rf"{LINK_PREFIX}\d{{1,15}}", argument) else LINK_PREFIX
        tap = Button(label=_("Link this group"), value=wanted)
        notice = _("You are anonymous here. Tap below, and only I will see who you are.")
        say(address, message(notice, buttons=[[tap]]))
        return
    course = _course_meant(identity.person, argument)
    groups.link(identity.person, course.id, address, chat.title, is_admin=_is_admin(chat))
    notice = _("Questions for {course} will be posted here.")
    send(address, message(filled(notice, course=bold(course.name))))
    with speaking_to(identity):
        notice = _("{group} is linked to {course}.")
        ways_on = [
            button(_("Write a question"), "write", course.id),
            button(_("Post a quiz"), "start_quiz", course.id),
        ]
        linked = filled(notice, group=bold(chat.title), course=bold(course.name))
        send(identity, message(linked, buttons=[ways_on]))


def _course_meant(person: Person, argument: str) -> Course:
    taught = list(courses.courses_taught(person))
    if not taught:
        raise Refusal(_("Only a course's instructor can link a group to it."))
    wanted = argument.strip().casefold()
    matches = [
        course
        for course in taught
        if wanted in ("", LINK_PREFIX, f"{LINK_PREFIX}{course.id}", course.name.casefold())
    ]
    if len(matches) != 1:
        raise Refusal(
            _(
                "Which course? Send /link and its name, or tap “Link a group” under that course "
                "in our private chat."
            )
        )
    return matches[0]


def _is_admin(chat: GroupChat) -> bool:
    if chat.sender_is_admin is None:
        raise Refusal(
            _("I could not check that you are an admin here. Try again, or make me an admin first.")
        )
    return chat.sender_is_admin
