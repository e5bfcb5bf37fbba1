"""Tells where words of the notation are only part of a sentence: "many shops do not accept cash".

Brackets, a colon or a line of their own make them notation, so only the rest is asked here.
"""

import re

from grading.key.grammar.notation import DIRECTIVES, MARKS, Cue
from grading.key.grammar.phrases import holds, number_in, pattern
from grading.language.foreign import is_foreign

_MOST_MARKS_IN_A_SENTENCE = 12
# Vietnamese for "high", and Italian for "now".
_FOREIGN_WORDS = ("cao", "ora")
_ACCENTED = re.compile("[à-öø-ɏḀ-ỿ]")
_AWAITS_A_VERB = re.compile(
    r"(?i)(?:\b(?:to|will|would|can|cannot|could|may|might|must|should|so|we|insert)|\s-\w) $"
)
_SUBJECT = re.compile(
    r"(?i)\b(?:[^\W\d]{2,}[^\W\dsui]s|they|we|you|people|children|men|women|which|that|who) $"
)
_AWAITS_AN_AMOUNT = re.compile(
    r"(?i)(?:^(?:it|he|she|they|each)|[^\W\d] (?:is|was|were|has|had|got|scored|costs?|paid|pay"
    r"|(?:was|were) worth|(?:rose|fell) (?:to|from)|from \d+ marks? to)) $"
)
_OPENING_PHRASE = re.compile(r"(?i)(?:in|for|with|if|when) [^,]{1,60}, $")
_SEPARATORS = re.compile(r"[,;\n/•]|\(1\)|\[1\]| (?:and|or) ")
_A_SENTENCE_FOLLOWS = re.compile(r"[^\n.;]*[.;] +([^\n]+)")
_PREDICATE = r"[^,\n]{1,40}, (?:can|will|is|are|has|have|must|\w+s) (?!and|or|etc)\w+ \w+"
_TESTING = "(hypothesis|H0|p-value|significant|significance|critical (value|region)|test statistic)"
_ITS_OBJECT = (
    "(them|him|her|us|you|its|blame|responsibility|suffering|God|Christ|sin|evil"
    "|the (negative|positive|other) (root|solution|value)"
    "|[a] (protons?|electrons?) (from|and)|the (claim|batch|offer|terms|organ|link|email) $)"
)
_WHAT_IS_ALLOWED = (
    "(more|less|faster|greater|easier|for|the * [*] to|# (seconds|minutes|hours|days) (for|to))"
)
_GUIDANCE = "(accept|allow|ignore|reject|credit|condone|not|marks?|ora|owtte)"
_CREDITED = "(any|all|other|references?|answers?|responses?|mention|ideas?|for)"


def is_prose(cue: Cue, key: str, start: int, end: int, before: str) -> bool:
    """Whether the cue's words, from `start` to `end`, are only part of a sentence.

    `before` is the plain text on the same line that leads up to the cue's words.
    """
    words, after = key[start:end].strip(), key[end:].partition("\n")[0]
    if not before.strip() or words.endswith(":"):
        return False
    if words in _FOREIGN_WORDS and (_ACCENTED.search(key) or is_foreign("", key)):
        return True
    if cue in DIRECTIVES:
        return _is_a_verb(words, key, before, after)
    if cue in (*MARKS, Cue.EACH, Cue.TOTAL):
        is_too_many = (number_in(words) or 0) > _MOST_MARKS_IN_A_SENTENCE
        return bool(_AWAITS_AN_AMOUNT.search(before) and "(1)" not in key) or (
            is_too_many and before[-1] == " "
        )
    if cue is Cue.MOST:
        has_a_choice = len(_SEPARATORS.findall(key)) >= (number_in(words) or 0)
        return not (has_a_choice or holds(words, "(marks?|mks?|points?)") or "(" in words)
    if cue is Cue.OTHERS and words == "or any other":
        is_statement = len(before.split()) > 4 or re.match(_PREDICATE, after)
        return bool(is_statement) and not holds(after, "(valid|answers?|suitable|reasonable)")
    return cue in (Cue.REMARK, Cue.USUAL) and bool(_OPENING_PHRASE.fullmatch(before))


def goes_on_after_examples(after: str) -> bool:
    """Whether a predicate follows the examples: "Any object, such as a ball, falls"."""
    return bool(re.match(_PREDICATE, after))


def _is_a_verb(words: str, key: str, before: str, after: str) -> bool:
    if _AWAITS_A_VERB.search(before) and not holds(after, "[*] [*] (for|instead of)"):
        return words.isupper() or before.split()[-1] != "to"
    if words.lower() == "reject" and (root := re.match(r" (?:\w ?= ?)?([-−]?[\d.]*\d)", after)):
        return root[1] in re.findall(r"[-−]?[\d.]*\d", before)  # one of the roots just found
    if re.match(r"""\s*['‘"“\d±]""", after) and not pattern(_WHAT_IS_ALLOWED).match(after):
        return False
    if words.isupper() or len(before.split()) < 2 - bool(_SUBJECT.search(before)):
        return False
    if words.islower() and _SUBJECT.search(before):
        return "." in after or len(after.split()) > 2  # unlike "lungs do not accept heart"
    is_statement = len(before.split()) > 1 and not re.search(r"\(\d\)|\[\d\]", key)
    return is_statement and _has_an_object(words.lower(), key, before, after)


def _has_an_object(verb: str, key: str, before: str, after: str) -> bool:
    """Whether what follows is a thing that people accept or allow, and no wording of an answer."""
    if pattern(_ITS_OBJECT).match(after) and not re.fullmatch(r" ?(?:God|Christ)\.?", after):
        return True
    if verb == "credit":
        return not pattern(_CREDITED).match(after)
    if verb.endswith(("accept", "reject")) and holds(before, _TESTING):
        return bool(pattern("(the|that|it)").match(after))
    if verb == "allow" and pattern(_WHAT_IS_ALLOWED).match(after):
        return not holds(before, "(more|less|faster|greater|higher|lower|increases?|decreases?)")
    # Guidance closes an answer, so a step of a method is told by the step after it.
    following = _A_SENTENCE_FOLLOWS.match(after)
    if not (following and before.endswith(". ")):
        return False
    return following[1][0].isupper() and not holds(following[1], _GUIDANCE)
