"""The parts that each word of a sentence may play.

The tagger learned from newspapers, and often takes a student's verb for a noun or the reverse.
So a word keeps every role that the tagger, the lexicon or its neighbours make likely.
"""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import pairwise

from grading.language.lexicon import load_lexicon
from grading.language.stopwords import FUNCTION_WORDS, word_set
from grading.language.words import Token
from grading.patterns.inflection import PARTS
from grading.patterns.negation import NEGATIONS


class Role(StrEnum):
    NOUN = "n"
    VERB = "v"
    ADJECTIVE = "a"
    ADVERB = "r"
    DETERMINER = "d"
    PRONOUN = "o"
    AUXILIARY = "x"
    RELATIVE = "w"
    PREPOSITION = "p"
    ATTACHED = "f"
    """A preposition that tends to belong to the noun before it."""
    TO = "t"
    BEFORE_NOUN = "b"
    """A participle, as in "a fertilised egg"."""
    AFTER_NOUN = "e"
    """A participle with no object, as in "an egg fertilised by a sperm"."""


Roles = frozenset[Role]

HAVE = word_set("have has had having 've")
MODALS = word_set("can could will would shall should may might must 'll 'd do does did")
AUXILIARIES = HAVE | MODALS | word_set("am is are was were be been being 's 'm 're")
LINKING = word_set("get gets got getting gotten become becomes became becoming")
ARTICLES = word_set("a an the its their his her our your my")

_SUBJECTS = word_set("it they he she we you i which who")
_NEVER_AFTER_ARTICLE = (AUXILIARIES - {"can"}) | word_set("in on to with from of the but b c &")
_CLOSED = {
    Role.DETERMINER: ARTICLES
    | word_set("this that these those some any each every both all no another either neither 's"),
    Role.ADJECTIVE: word_set("more most less least few fewer many much other same own several"),
    Role.ADVERB: word_set("more less also just only very too then once both all up down out off")
    | (NEGATIONS - word_set("no without none nothing")),
    Role.PRONOUN: word_set("it they them he she him we us you i me this these those"),
    Role.AUXILIARY: AUXILIARIES,
    Role.VERB: AUXILIARIES,
    Role.RELATIVE: word_set("which that who once when after"),
    Role.ATTACHED: word_set("of after with from in between near"),
    Role.TO: word_set("to"),
}


def roles_in(sentence: Sequence[Token]) -> list[Roles]:
    roles: list[set[Role]] = []
    before: tuple[str, set[Role]] = ("", set())
    for token in sentence:
        own = _closed(token) if _is_closed(token) else _open(token, *before)
        roles.append(own)
        if own != {Role.ADVERB}:
            before = token.form, own
    for place, token in enumerate(sentence):
        after = roles[place + 1] if place + 1 < len(roles) else set()
        has_object = Role.DETERMINER in after or (Role.NOUN in after and Role.VERB not in after)
        if _is_participle(token) and (Role.RELATIVE in after or not has_object):
            roles[place].add(Role.AFTER_NOUN)
    return [frozenset(own) for own in roles]


def with_labels(sentence: Sequence[Token]) -> list[Token]:
    """The tokens, with an "a" that cannot be an article kept as a name: "bulb a lights"."""
    tokens = list(sentence)
    for place, (token, after) in enumerate(pairwise(sentence)):
        is_inflected = (
            after.form.endswith("s")
            and not load_lexicon().concepts(after.form)
            and load_lexicon().is_word(after.form)
        )
        if token.form == "a" and (after.form in _NEVER_AFTER_ARTICLE or is_inflected):
            tokens[place] = replace(token, is_stop=False)
    return tokens


def is_label(token: Token) -> bool:
    """Whether it is a letter that names something, as in "bulb A"."""
    return len(token.form) == 1 and token.form.isalpha() and not token.is_stop


def _is_closed(token: Token) -> bool:
    return token.form in FUNCTION_WORDS or not token.form.isalpha() or token.tag == "CD"


def _closed(token: Token) -> set[Role]:
    if is_label(token):
        return {Role.NOUN}
    roles = {role for role, words in _CLOSED.items() if token.form in words}
    if token.tag in ("IN", "TO") and token.form not in ARTICLES:
        roles.add(Role.PREPOSITION)
    if token.is_word and (token.tag == "CD" or any(map(str.isdigit, token.form))):
        roles |= {Role.DETERMINER, Role.NOUN}
    return roles


def _open(token: Token, before: str, roles_before: set[Role]) -> set[Role]:
    lexicon, form = load_lexicon(), token.form
    possible = {Role(pos) for pos in PARTS if lexicon.lemmas(form, pos)} or set(map(Role, PARTS))
    if is_label(token):
        return {Role.NOUN}
    roles = {role for role in possible if role in (token.pos, lexicon.commonest_pos(form))}
    roles = roles or possible
    follows_subject = Role.NOUN in roles_before and Role.DETERMINER not in roles_before
    if before in ARTICLES and Role.DETERMINER in roles_before:
        roles = (roles | possible & {Role.NOUN}) - {Role.VERB} or possible
    elif Role.VERB in possible:
        if before in MODALS or (before in _SUBJECTS and token.pos != "r"):
            roles = {Role.VERB} | roles & {Role.ADVERB}
        elif before == "to" or (follows_subject and _agrees(before, form)):
            roles.add(Role.VERB)
    if roles_before == {Role.ADJECTIVE} or Role.BEFORE_NOUN in roles_before:
        roles |= possible & {Role.NOUN}
    if form in LINKING:
        roles.add(Role.AUXILIARY)
    if _is_participle(token):
        # In "a separate closed path", the word before is no subject.
        may_describe = bool(lexicon.lemmas(before, "a")) or not lexicon.is_word(before)
        if follows_subject and may_describe:
            roles |= {Role.VERB, Role.BEFORE_NOUN}
        elif follows_subject or before in HAVE or before in _SUBJECTS:
            roles = roles - {Role.ADJECTIVE} | {Role.VERB}
        else:
            roles.add(Role.BEFORE_NOUN)
        if Role.AUXILIARY in roles_before:
            roles.add(Role.VERB)
    return roles


def _agrees(subject: str, verb: str) -> bool:
    return subject.endswith("s") != verb.endswith("s")


def _is_participle(token: Token) -> bool:
    form = token.form
    if form in FUNCTION_WORDS or form.endswith("s"):
        return False
    lemmas = load_lexicon().lemmas(form, "v")
    if not load_lexicon().is_word(form):
        return form.endswith(("ed", "ing"))
    return token.tag == "VBN" or any(lemma != form for lemma in lemmas)
