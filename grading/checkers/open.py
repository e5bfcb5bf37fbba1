"""Questions with no fixed answer. A person marks them."""

import re
from collections.abc import Iterator

from grading.checkers.finding import Finding, Task
from grading.checkers.hint import Hint, Need, cue
from grading.key.key import Demand
from grading.result import Status

_ANSWER = r"(?:answers?|responses?|opinions?|ideas?|examples?|sentences?|work|views?|words)"
_ANY_GOOD = r"(?:reasonable|sensible|suitable|valid|appropriate|relevant|acceptable|plausible)"
_PUPILS = r"(?:student|pupil|learner|candidate|child|children)(?:['’]s|s['’]?)?"
_OPEN_KEYS = (
    r"(?:(?:will|may) vary|varies)(?=\W*$)",
    rf"(?:{_PUPILS} )?{_ANSWER} (?:(?:will|may|can|might|could) )?"
    r"(?:vary|varies|differ)(?: widely| by \w+| (?:depending|according|from|between) .*)?",
    rf"(?:various|varied|variable|many possible|multiple possible) {_ANSWER}(?: possible)?",
    rf"(?:(?:the )?{_PUPILS} |their |your )?(?:own|personal|individual) (?:{_ANSWER}|choice)",
    rf"{_PUPILS} (?:{_ANSWER}|choice|own)",
    rf"(?:(?:accept|allow|credit) )?(?:any|all) (?:(?:{_ANY_GOOD}|correct|justified"
    rf"|well[ -]\w+),? (?:(?:and|or) )?)*{_ANSWER}(?: (?:is|are))?(?: accepted| acceptable| fine)?",
    rf"(?:accept|allow|credit) anything(?: {_ANY_GOOD})?|anything {_ANY_GOOD}",
    r"(?:teacher|tutor|instructor)(?:['’]s)?[ -](?:to |will )?"
    r"(?:mark(?:s|ed)?|check(?:s|ed)?|assess(?:es|ed)?|grade[sd]?|judge?ment|discretion)",
    r"(?:to be )?(?:mark|grade|check|assess)(?:e?d)? (?:by (?:the |a )?(?:teacher|hand)|manually)",
    rf"(?:open[ -]ended|free[ -]response|free text)(?: question| {_ANSWER})?|open {_ANSWER}",
    rf"(?:there (?:is|are) )?no (?:(?:single|one|set|fixed|right|correct|wrong|or) )+{_ANSWER}",
    r"(?:see|use|refer to) (?:the )?(?:rubric|marking grid|level descriptors)",
)
# Guidance for the marker may follow: "Answers will vary, e.g. ...".
_OPEN_KEY = re.compile(
    rf"(?is)\W*(?:{'|'.join(_OPEN_KEYS)})"
    r"(?:\W*|\s*[.,;:(\n–—-].*| (?:but|e\.?g|such as|as long as|provided|with|if)\b.*)"
)
_OWN_WORK = (
    r"(?:write|make up|create|invent|design|compose|devise|give|come up with|think of) "
    r"(?:\w+ ){0,4}your own(?! words)",
    r"(?:write|compose) (?:an?|one) (?:\w+ ){0,2}"
    r"(?:poem|haiku|limerick|sonnet|story|diary entry|essay|speech|slogan|postcard)",
    r"(?:write|make up) (?:an?|one) sentence (?:using|that uses|containing) the word",
    r"(?:what|who|which) (?:is|was|are) your (?:own )?(?:favou?rite|opinion|view)",
    r"(?:give|state|share) your (?:own |personal )?(?:opinion|view)",
    r"(?:describe|write about|tell (?:me|us) about) "
    r"(?:yourself|a time (?:when )?you|your (?:own|favou?rite|family|weekend|holidays?|ideal))",
    r"how (?:do|did) you feel",
)
_ASKS_FOR_OWN_WORK = re.compile(rf"(?i)\b(?:{'|'.join(_OWN_WORK)})\b")


def can_read(wording: str) -> bool:
    return True


def is_asked_for(question: str) -> bool:
    """Whether the question wants the student's own work, so that a key is only an example."""
    return bool(_ASKS_FOR_OWN_WORK.search(question))


def recognises(wording: str, question: str) -> bool:
    return bool(_OPEN_KEY.fullmatch(wording.strip()))


def demands(instructions: str, wording: str) -> tuple[Demand, ...]:
    return ()


def check(task: Task, answer: str) -> list[Finding]:
    return [Finding(Status.MISSED, chance=0.5, is_unsure=True) for _ in task.points]


def hints(need: Need) -> Iterator[Hint]:
    yield cue("There is no one right answer. Jot down a few ideas, and start with your best.")
    yield cue("Write your main idea in a sentence. Then add a reason, an example or a detail.")


def normal_form(task: Task, answer: str) -> str:
    """The answer with its spacing evened out. Spelling and capitals may be what is marked."""
    return " ".join(answer.split())
