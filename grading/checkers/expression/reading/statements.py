"""Divides a text into statements of maths, and notes how the words between them link them."""

import unicodedata
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import groupby

from grading.checkers.expression.reading.breaks import with_breaks
from grading.checkers.expression.reading.lexer import tokenise
from grading.checkers.expression.reading.parser import parse
from grading.checkers.expression.reading.quantities import is_loosely_named, of_mixed_topics, paired
from grading.checkers.expression.reading.tokens import Context, Token, Type
from grading.checkers.expression.reading.vocabulary import (
    ALTERNATIVES,
    ASIDES,
    CLOSERS,
    CONCLUSIONS,
    DENIALS,
    HARMLESS,
    INEQUALITIES,
    REJECTIONS,
    RELATIONS,
)
from grading.checkers.expression.tree import CONSTANTS, Node, ReadingError
from grading.language.chatter import EXCEPTIONS
from grading.result import Span

UNNAMED = "?"
"""The variable of an inequality that names none: "at least 7"."""
_MAX_STATEMENTS = 60
_STOPS = frozenset("\n.?!")


class Link(Enum):
    """What joins a statement to the one before."""

    OR = auto()
    SO = auto()
    AND = auto()
    COMMA = auto()
    LINE = auto()


@dataclass(frozen=True)
class Statement:
    tree: Node | None
    """None if it cannot be parsed."""
    span: Span
    link: Link = Link.LINE
    unit: str = ""
    is_denied: bool = False
    is_aside: bool = False
    is_labelled: bool = False
    """It follows a word and an equals sign: "cost = 5n"."""
    is_mended: bool = False
    """A bracket had to be closed, or a variable supplied."""


@dataclass(frozen=True)
class Reading:
    statements: tuple[Statement, ...]
    words: tuple[str, ...]


def read(text: str, context: Context) -> Reading:
    """Splits the text into statements and words. Raises ReadingError only if it is too large."""
    tokens, words = _renamed(list(with_breaks(tokenise(text, context))), context)
    runs = [list(run) for _, run in groupby(tokens, lambda token: token.type is Type.WORD)]
    statements: list[Statement] = []
    between: list[str] = []
    for place, run in enumerate(runs):
        if run[0].type is Type.WORD:
            between += [token.text for token in run]
            words += [token.text for token in run if _has_meaning(token.text)]
            continue
        beside = [runs[place - 1][-1]] if place else []
        beside += runs[place + 1][:1] if place + 1 < len(runs) else []
        is_labelled = run[0].text == "=" and between[-1:] == words[-1:] != []
        run = _trimmed(run)
        if not run or (len(runs) > 2 and _is_mention(run, beside, runs)):
            continue
        _follow(statements, between, replace(_statement(run, context), is_labelled=is_labelled))
        between = []
        if len(statements) > _MAX_STATEMENTS:
            raise ReadingError("it is too long")
    _follow(statements, between, None)
    return Reading(tuple(statements), tuple(words))


def _renamed(tokens: list[Token], context: Context) -> tuple[list[Token], list[str]]:
    """The tokens with the key's symbol for each quantity, and the names that are in doubt."""
    if context.letters is None:
        return tokens, []
    given = {token.text for token in tokens if token.type is Type.SYMBOL}
    pairs = paired(given, context.letters)
    renamed = [
        replace(token, text=pairs.get(token.text, token.text))
        if token.type is Type.SYMBOL
        else token
        for token in tokens
    ]
    loose = (name for name in given if is_loosely_named(name, pairs.get(name), context.is_in_words))
    return renamed, sorted({*loose, *of_mixed_topics(pairs)} - CONSTANTS)


def _has_meaning(word: str) -> bool:
    """Whether it is a word, or a sign of maths that is not read, and not punctuation."""
    return word.isalpha() or unicodedata.category(word[0]) == "Sm"


def _trimmed(run: list[Token]) -> list[Token]:
    """Drops an equals sign that carries on from the last line, and a dash before a remark."""
    run = run[1:] if run[0].text == "=" else run
    return run[:-1] if run and run[-1].text == "-" and run[-1].is_spaced else run


def _is_mention(run: list[Token], beside: list[Token], runs: list[list[Token]]) -> bool:
    """Whether it is a letter named in a sentence that has other maths: "the value of x is…"."""
    is_in_sentence = any(t.text.isalpha() and t.text not in ("or", "and") for t in beside)
    has_more = sum(other[0].type is not Type.WORD for other in runs) > 1
    is_letter = len(run) == 1 and run[0].type is Type.SYMBOL and run[0].text != "π"
    return is_letter and is_in_sentence and has_more


def _statement(run: list[Token], context: Context) -> Statement:
    span = run[0].span[0], run[-1].span[1]
    unit = run[-1].text if run[-1].type is Type.UNIT else ""
    whole = run = run[:-1] if unit else run
    if run and run[0].text in INEQUALITIES:
        run = [replace(run[0], type=Type.SYMBOL, text=UNNAMED), *run]
    if sum((t.text == "(") - (t.text == ")") for t in run) == 1 and run[-1].text not in CLOSERS:
        run = [*run, replace(run[-1], type=Type.SIGN, text=")")]
    signs = [place for place, token in enumerate(run) if token.text in RELATIONS]
    tree = _parsed(run, context)
    if tree is None and signs and run[signs[-1]].text == "=" and context.letters is not None:
        # Working such as "∫2x dx =" has no tree, but its result has.
        tree, whole = _parsed(run[signs[-1] + 1 :], context), []
    return Statement(tree, span, unit=unit, is_mended=run != whole)


def _parsed(run: list[Token], context: Context) -> Node | None:
    try:
        return parse(run, context.other_reading)
    except ReadingError:
        return None


def _follow(statements: list[Statement], words: list[str], new: Statement | None) -> None:
    """Apply the words between two statements to each of them, and add the second."""
    stops = [place for place, word in enumerate(words) if word in _STOPS | CONCLUSIONS | {","}]
    closing = words[: stops[0]] if stops else words
    opening = words[stops[-1] + 1 :] if stops else words
    if statements and REJECTIONS & set(closing) and (stops or not new):
        is_reason = ASIDES & set(closing[1:]) or closing[0] in ("because", "since", "but")
        statements[-1] = replace(
            statements[-1], is_denied=statements[-1].is_denied or not is_reason
        )
    if new is None:
        return
    link = _link(words)
    last = statements[-1] if statements else None
    goes_on = last and link is not Link.SO and not _STOPS & set(words)
    since_conclusion = words[max((p for p, w in enumerate(words) if w in CONCLUSIONS), default=0) :]
    is_aside = last and link is not Link.OR and ASIDES & set(since_conclusion)
    is_denied = bool(DENIALS & set(opening)) or " ".join(words[-2:]) in EXCEPTIONS
    is_denied |= bool(last and last.is_denied and words in (["or"], ["and"]))
    statements.append(
        replace(
            new,
            link=link,
            is_denied=bool(is_denied),
            is_aside=bool(is_aside or (last and last.is_aside and goes_on and link is not Link.OR)),
        )
    )


def _link(words: list[str]) -> Link:
    for link, marks in (
        (Link.OR, ALTERNATIVES),
        (Link.SO, CONCLUSIONS),
        (Link.AND, {"and", "&"}),
        (Link.LINE, _STOPS | {":"}),
    ):
        if marks & set(words):
            return link
    return Link.COMMA if all(w in HARMLESS or not w.isalpha() for w in words) else Link.LINE
