"""Answers that are yes or no, true or false. Loads no data."""

import re
from dataclasses import dataclass

from grading.language.chatter import DENIALS, EMPTY_WORDS, is_shrug, without_shrugs
from grading.language.plain_words import Word, bare_words, forms_of, plain_words, span_of
from grading.language.stopwords import FUNCTION_WORDS, word_set
from grading.result import Span

_KEYS = {"yes": True, "true": True, "no": False, "false": False}
_PLAIN = {
    **dict.fromkeys(word_set("yes yeah yea yep yup yess true ture tru treu"), True),
    **dict.fromkeys(word_set("no nope nah false flase fasle fals fales untrue"), False),
}
# These are verdicts only where they open the answer.
_OPENING = {
    **dict.fromkeys(word_set("y t ya correct right agree course absolutely"), True),
    **dict.fromkeys(word_set("n f incorrect wrong disagree"), False),
}
_PICTURES = str.maketrans(dict.fromkeys("✓✔✅☑👍", "y") | dict.fromkeys("✗✘❌✖👎", "n"))
_LEAD = (EMPTY_WORDS | DENIALS | word_set("statement sentence claim totally")) - {"because"}
_BEFORE_ANOTHER = word_set("or and maybe but actually wait mean also both / , . ? \n")
_PRONOUNS = word_set("it its they theyre he hes she shes there we you")
_UNDECIDED = word_set("or sometimes depends maybe might may")


@dataclass(frozen=True)
class Said:
    verdicts: frozenset[bool]
    """Both, for an answer that hedges."""
    span: Span


def verdict_key(key: str) -> bool | None:
    return _KEYS.get(key.strip(" .!").lower())


def stated_verdict(answer: str) -> Said | None:
    """The yes or no that the answer opens or ends with, whatever reason comes with it."""
    words = plain_words(without_shrugs(answer.translate(_PICTURES)))
    found = [*_opening(words), *(_later(words))]
    if not found:
        return None
    return Said(frozenset(verdict for verdict, _ in found), span_of([found[0][1]]))


def implied_verdict(answer: str, question: str) -> Said | None:
    """The verdict of an answer that only repeats the question or denies it: "It isn't"."""
    words = bare_words(answer)
    said, asked = forms_of(words), forms_of(plain_words(question))
    if len(said) < 2 or is_shrug(answer) or "?" in answer or not _UNDECIDED.isdisjoint(said):
        return None
    topic, given = _topic(asked), _topic(said)
    claim = [form for form in topic if form in given]
    is_about_it = given == claim and len(given) > len(topic) / 2 and given[-1] == topic[-1]
    if not (is_about_it or (not given and said[0] in _PRONOUNS and said[-1] not in _PRONOUNS)):
        return None
    if re.search(re.escape(" ".join(said)) + r" \?", " ".join(asked)) and said[0] == asked[0]:
        return None  # the question copied back
    return Said(frozenset([_is_negative(said) == _is_negative(asked)]), span_of(words))


def _opening(words: tuple[Word, ...]) -> list[tuple[bool, Word]]:
    for place, word in enumerate(words):
        verdict = _PLAIN.get(word.form, _OPENING.get(word.form))
        following = "".join(forms_of(words[place + 1 : place + 2]))
        if verdict is not None:
            # In "no animal can" and "right angles are", the word is no verdict.
            names = following.isalpha() and following not in _LEAD | FUNCTION_WORDS | _PLAIN.keys()
            if names and word.form in ("no", "right", "wrong", "correct", "t", "f", "y", "n"):
                return []
            denied = not DENIALS.isdisjoint(forms_of(words[:place]))
            denied |= following == "not" and word.form in ("course", "absolutely")
            return [(verdict != denied, word)]
        if word.is_word and word.form not in _LEAD:
            break
    return []


def _later(words: tuple[Word, ...]) -> list[tuple[bool, Word]]:
    """Verdicts that stand alone further on: "true or false", "it has fur, so true"."""
    forms = ("", *forms_of(words), ".")
    return [
        (_PLAIN.get(form, form in ("t", "y")), word)
        for word, before, form, after in zip(words, forms, forms[1:], forms[2:], strict=False)
        if (form in _PLAIN or form in ("t", "f", "y", "n"))
        and (before in _BEFORE_ANOTHER or before in _PLAIN or before in ("so", "therefore"))
        and (not after.isalnum() or after in ("because", "or", "i"))
    ]


def _topic(forms: tuple[str, ...]) -> list[str]:
    left_out = _LEAD | {"true", "false", "because"}
    kept = (form.removesuffix("s") for form in forms if form.isalnum() and form not in left_out)
    return list(dict.fromkeys(kept))


def _is_negative(forms: tuple[str, ...]) -> bool:
    text = " ".join(forms).replace("yes or no", "").replace("yes / no", "")
    return sum(form in DENIALS or form == "no" for form in text.split()) % 2 == 1
