"""Telling a request for help from an answer, so that it costs no attempt."""

import re

import grading

_REQUEST = (
    r"(?:i |im |i am )?(?:really |honestly |just |still )?(?:"
    r"idk|dunno|dk|(?:do not|dont|did not|didnt) (?:really )?(?:know|understand|remember|get)"
    r"(?: it| this| that| this one| why| how| the answer| the question| what to \w+)?"
    r"|(?:have |got )?no (?:idea|clue)|(?:not sure|unsure|stuck|lost|confused)|forgot|forget"
    r"|(?:cant|cannot) (?:remember|do (?:it|this))|give up"
    r"|(?:(?:can|could|may) (?:you|u|i) )?(?:need |want |have |get |give me )?(?:an? |some )?"
    r"(?:help|hint|clue)(?: me)?|what does (?:this|that|it) mean)"
)
_POLITE = r"(?:sorry|please|pls|plz|lol|um+|uh+|hm+|tbh|miss|sir|at all)"
_WHOLE = re.compile(rf"(?:{_POLITE} )*{_REQUEST}(?: (?:{_POLITE}|{_REQUEST}))*")
_SHRUG = re.compile(r"[?？🤷‍♀♂️\s]+")
_MAX_LENGTH = 80


def is_help_request(text: str, question: grading.Question) -> bool:
    """Whether a message only asks for help. "Not sure, maybe it melts" is an answer."""
    if len(text) > _MAX_LENGTH:
        return False
    words = _plain(text)
    if not (_WHOLE.fullmatch(words) or _SHRUG.fullmatch(text)):
        return False
    # "Lost" and "help" are the answers to some questions.
    keys = [*question.key.choices, *question.key.models]
    keys += (each for point in question.key.points for each in point.wordings)
    return not any(f" {words} " in f" {_plain(key)} " for key in keys)


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", re.sub("['’]", "", text.casefold())))
