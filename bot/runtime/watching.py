"""Having a worker read, for a sign of harm, any words of a student's that nothing else will."""

from bot.runtime.incoming import Act
from bot.runtime.registry import STEPS
from bot.runtime.turn import Turn
from classroom.enrolment import courses
from classroom.queues import screenings
from classroom.studying import additions
from grading.key.points import MAX_TEXT_LENGTH

_WITH_WORDS = (Act.SAID, Act.EDITED, Act.SENT_PICTURE, Act.SENT_VOICE)


def words_of(turn: Turn) -> str:
    """What they wrote in their own voice, if anything. Ask before the turn changes the step."""
    incoming, step = turn.incoming, STEPS.get(turn.step)
    if incoming.act not in _WITH_WORDS or incoming.is_blank:
        return ""
    if incoming.command:
        # One word after a command is a code or a topic.
        return incoming.command[1] if " " in incoming.command[1] else ""
    # A question or a key is about its subject, and one in a private set is for nobody else.
    is_material = step is not None and step.__module__.startswith("bot.teacher.")
    return "" if is_material else incoming.text


def pass_on(turn: Turn, words: str) -> None:
    person = turn.person
    if not courses.is_student(person) and courses.is_instructor(person):
        return
    about = turn.notes.get("exercise") or turn.notes.get("about")
    if turn.incoming.act is Act.EDITED:
        found = additions.with_edit(turn.identity, turn.incoming.message_id, words)
        about = found[0].exercise_id if found else None
    exercise = person.exercises.filter(id=about).first() if about else None
    screenings.start(turn.received, words[:MAX_TEXT_LENGTH], exercise, adds=False)
