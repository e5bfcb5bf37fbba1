"""Marks where one statement ends and the next begins, by turning what parts them into words."""

import re
from collections.abc import Iterator
from dataclasses import replace

from grading.checkers.expression.reading.tokens import Token, Type
from grading.checkers.expression.reading.vocabulary import CLOSERS, OPENERS, RELATIONS

_ROWS = re.compile(r";|\]\[|[(\[][-\d]+\n")


def with_breaks(tokens: list[Token]) -> Iterator[Token]:
    """Yields the tokens, with each break between statements made a word.

    Outside brackets, punctuation parts statements. So does a gap, as in "x=2 y=3".
    """
    tokens = _without_remark_brackets(tokens)
    depth, has_relation = 0, False
    has_rows = bool(_ROWS.search("".join(token.text for token in tokens)))
    last_closer = max((p for p, token in enumerate(tokens) if token.text in CLOSERS), default=0)
    for place, token in enumerate(tokens):
        before, after = tokens[max(place - 1, 0)], tokens[min(place + 1, len(tokens) - 1)]
        depth = max(0, depth + (token.text in OPENERS) - (token.text in CLOSERS))
        is_next_number = _is_next_number(tokens, place)
        if depth and token.text in ("or", "and"):
            token = replace(token, type=Type.SIGN)
        elif depth and token.text == "\n" and place < last_closer:
            if before.text in (";", ",", *OPENERS) or after.text in CLOSERS:
                continue
            token = replace(token, type=Type.SIGN, text=";")
        elif depth:
            if is_next_number or (has_rows and _starts_entry(before, token, after)):
                yield replace(token, type=Type.SIGN, text=",")
        elif _is_punctuation(before, token, after):
            token = replace(token, type=Type.WORD)
        elif is_next_number or (has_relation and _starts_relation(tokens[place - 1 : place + 3])):
            yield replace(token, type=Type.WORD, text=",")
            has_relation = False
            if token.text == "/":
                continue
        if token.type is Type.WORD:
            depth, has_relation = 0, False
        has_relation |= token.text in RELATIONS
        yield token


def _is_next_number(tokens: list[Token], place: int) -> bool:
    """Whether it follows another number as in a list, and not as in log₂ 8."""
    is_pair = place > 0 and tokens[place].type is tokens[place - 1].type is Type.NUMBER
    is_argument = place > 1 and tokens[place - 2].text in ("_", "log", "\\frac", "^")
    return is_pair and tokens[place].is_spaced and not is_argument


def _without_remark_brackets(tokens: list[Token]) -> list[Token]:
    """Turns the brackets round a remark, as in "5 (because 2 × 5 = 10)", into words."""
    opened: list[int] = []
    for end, token in enumerate(tokens):
        if token.text in OPENERS:
            opened.append(end)
        elif token.text in CLOSERS and opened and tokens[start := opened.pop()].text == "(":
            inside = tokens[start + 1 : end]
            has_words = any(t.type is Type.WORD and t.text != "\n" for t in inside)
            is_decimal = len(inside) == 1 and "." in inside[0].text
            is_apart = start and tokens[start].is_spaced and tokens[start - 1].ends_value
            if has_words or (is_apart and (is_decimal or any(t.text == "=" for t in inside))):
                tokens[start] = replace(tokens[start], type=Type.WORD, text="as")
                tokens[end] = replace(token, type=Type.WORD, text=".")
    return tokens


def _starts_entry(before: Token, token: Token, after: Token) -> bool:
    if before.text + token.text == "][":
        return True
    is_value = token.type in (Type.NUMBER, Type.SYMBOL)
    is_negative = token.text == "-" and not after.is_spaced
    return token.is_spaced and before.ends_value and (is_value or is_negative)


def _is_punctuation(before: Token, token: Token, after: Token) -> bool:
    if token.text == ":":
        return not before.ends_value or after is token or token.is_spaced != after.is_spaced
    return token.text in (",", ";", "&") or (token.text == "!" and not before.ends_value)


def _starts_relation(window: list[Token]) -> bool:
    before, *rest = window
    if rest[0].text == "/" and rest[0].is_spaced:
        rest = rest[1:]
    is_named = len(rest) > 1 and rest[0].type is Type.SYMBOL and rest[1].text in RELATIONS
    has_ended = before.type in (Type.NUMBER, Type.UNIT) or before.text == ")"
    return is_named and has_ended and rest[0].is_spaced
