"""The little that the bot does in a group. No answer, mark or model answer is ever said there."""

from bot.flows.teaching import LINK_PREFIX
from bot.incoming import Act, GroupChat, Incoming
from bot.messages import Button, Message, Press, bold, button, line, message
from bot.turn import send
from classroom import courses, groups, outbox
from classroom.errors import Refusal
from classroom.models import Address, Course, Identity, Person

# The commands for which a channel must find out whether the sender is an admin.
ADMIN_COMMANDS = frozenset({"link", "start", "unlink"})
# A group takes 20 messages a minute, and chatter must not hold up an instructor's post.
_MAX_OWED = 3

_GO_PRIVATE = message(
    "I only post questions here. Answers and everything else go in a private chat.",
    buttons=[[Button(label="Chat privately", value="", press=Press.START_PRIVATELY)]],
)


def respond(address: Address, identity: Identity | None, incoming: Incoming) -> None:
    assert incoming.group is not None
    name, argument = incoming.command or ("", "")
    if incoming.act is Act.MOVED_GROUP:
        groups.move(address, incoming.text)
    elif incoming.act is Act.ADDED_BOT:
        if not groups.is_linked(address):
            greeting = "Hello! A course's instructor who is an admin here can send /link."
            say(address, message(greeting))
    elif name == "link" or (name == "start" and argument.startswith(LINK_PREFIX)):
        _link(address, identity, incoming.group, argument)
    elif name == "unlink":
        groups.unlink(address, is_admin=_is_admin(incoming.group))
        say(address, message("Unlinked. No more questions will be posted here."))
    else:
        say(address, _GO_PRIVATE)


def say(address: Address, content: Message) -> None:
    if outbox.owed_to(address) < _MAX_OWED:
        send(address, content)


def _link(address: Address, identity: Identity | None, chat: GroupChat, argument: str) -> None:
    if identity is None:
        raise Refusal(
            "I cannot tell who an anonymous admin is. Turn off “Remain anonymous” for a moment, "
            "and send /link again."
        )
    course = _course_meant(identity.person, argument)
    groups.link(identity.person, course.id, address, chat.title, is_admin=_is_admin(chat))
    send(address, message(line("Questions for ", bold(course.name), " will be posted here.")))
    send(
        Address.of(identity),
        message(
            line(bold(chat.title), " is linked to ", bold(course.name), "."),
            buttons=[
                [
                    button("Write a question", "write", course.id),
                    button("Questions", "questions", course.id, 1),
                ]
            ],
        ),
    )


def _course_meant(person: Person, argument: str) -> Course:
    taught = list(courses.courses_taught(person))
    if not taught:
        raise Refusal("Only a course's instructor can link a group to it.")
    wanted = argument.strip().casefold()
    matches = [
        course
        for course in taught
        if wanted in ("", f"{LINK_PREFIX}{course.id}", course.name.casefold())
    ]
    if len(matches) != 1:
        raise Refusal("Which course? Send /link and the name of a course that you teach.")
    return matches[0]


def _is_admin(chat: GroupChat) -> bool:
    if chat.sender_is_admin is None:
        raise Refusal(
            "I could not check that you are an admin here. Try again, or make me an admin first."
        )
    return chat.sender_is_admin
