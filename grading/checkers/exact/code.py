"""Compares code, and what a program prints, token by token. Nothing is run."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from keyword import iskeyword
from typing import Self

from rapidfuzz.distance import Levenshtein

from grading.checkers.exact.asking import Form
from grading.checkers.exact.keyboard import as_meant
from grading.checkers.exact.verdict import CAPITALS, RIGHT, WRONG, Verdict

_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_OPERATOR = r"===|!==|\*\*|//|\+\+|--|&&|\|\||<<|>>|<>|<-|->|=>|[-+*/%<>=!:]="
_TOKEN = re.compile(rf"{_STRING}|\d+\.\d+|\w+|{_OPERATOR}|\S")
_ARGUMENT = re.compile(rf"{_STRING}|[|<>]+|[^\s|<>]+")
_PRINTED = re.compile(r"\d+\.\d+|\w+|\S")
_COMMENT = re.compile(rf"({_STRING})|(?:^|(?<=\s))# .*|(?<=[;{{}}]) *//.*", re.M)
_SQL = (
    r"select\b.+\bfrom\s+\S|insert\s+into\b|update\s+\w+\s+set\b|delete\s+from\b"
    r"|(?:create|drop|alter)\s+table\b"
)
_CASELESS = re.compile(
    rf"(?is)\b(?:sql|html|css|excel|spreadsheet|pseudo-?code|visual basic)\b|\n *(?:{_SQL}|[=<])"
)
_TYPED = re.compile(
    r"(?i)\b(?:java|in c)\b|\bc(?:\+\+|#)|System\.out|Console\.Write|\bprintf\b|\bcout\b"
    r"|\n(?:int|char|double|float|String|boolean)\b"
)
_SHELL = re.compile(
    r"(?i)\b(?:bash|linux|unix|shell|terminal|git|command line)\b|\n(?:ls|cd|rm|mkdir|pip) "
)
_PLAINLY_CODE = re.compile(
    rf"""(?sx) (?=(?-i:[A-Z]{{4}})|.*[*;=_])(?i:{_SQL}).*
    | </?[a-z][a-z\d]*(?:\s[^<>]*)?/?>.* | =[A-Z]+\(.*\) | =\$?[A-Z]\$?\d+[-+*/].*
    | (?:\w+\s*=\s*)?(?:printf?|input|len|range|int|str|open|\w+(?:\.[A-Za-z_]\w+)+)\(.*\);?
    | [a-z_]\w{{2,}}\(\);?
    | (?:def\s+\w+\(|for\s+\w+\s+in\s.*:|(?:if|elif|while)\s.*[=<>].*:\s*(?:\n|$)
        |(?:for|if|while)\s?\(.*[=<>].*\)\s*\{{|import\s+(?:\w+\s+as\s+\w+|math|random|time|turtle)$
        |from\s+\S+\s+import\s|\#include).*
    | (?:int|float|double|char|String|bool|boolean|let|const|var)\s+\w+\s*=.*
    | \w+\s*(?:[-+*/]=|==|←)\s*\S+ | \w+(?:\+\+|--); | \w+\s*=\s*(?:{_STRING}|True|False|\[\])
    | git\s+[a-z]+(?:\s+[-"'.].*)? | (?:ls|rm|grep|chmod)\s+-\w.* | cd\s+[./~].*
    """
)
_SYNONYMS = {"<>": "!=", "←": "=", "<-": "="}
_FAULTS = [
    ("()[]{}", "Check the brackets."),
    ("'\"", "Check the quotation marks."),
]
_SHORTEST_OPEN = 4


@dataclass(frozen=True)
class Dialect:
    """What a language does not care about, told from the question and the key."""

    is_caseless: bool
    is_typed: bool
    """Like Java and C, where 'a' is not "a" and a statement needs its semicolon."""
    is_shell: bool
    named: frozenset[str]
    """The question's words. A variable among them must keep its name."""

    @classmethod
    def of(cls, question: str, wording: str) -> Self:
        both = f"{question}\n{wording}"
        is_typed, is_shell = bool(_TYPED.search(both)), bool(_SHELL.search(both))
        is_caseless = bool(_CASELESS.search(both)) and "python" not in both.lower()
        return cls(is_caseless, is_typed, is_shell, frozenset(re.findall(r"\w+", question)))

    def tokens(self, code: str) -> list[str]:
        code = _COMMENT.sub(lambda found: found[1] or "", as_meant(code).replace("—", "--"))
        found = [self._plain(t) for t in (_ARGUMENT if self.is_shell else _TOKEN).findall(code)]
        if self.is_caseless:
            found = [token for token in found if token != "asc"]
        if not self.is_typed and len(found) > 1 and found[-1] == ";":
            found.pop()
        return _spelled_out(found)

    def _plain(self, token: str) -> str:
        if len(token) > 1 and token[0] == token[-1] in "'\"":
            return token if self.is_typed else f'"{token[1:-1]}"'
        return _SYNONYMS.get(token, token.lower()) if self.is_caseless else token


def is_plainly_code(wording: str) -> bool:
    return bool(_PLAINLY_CODE.fullmatch(as_meant(wording)))


def compare_code(wording: str, typed: str, dialect: Dialect, forms: Collection[str]) -> Verdict:
    wanted, given = dialect.tokens(wording), dialect.tokens(typed)
    if wanted == given or _is_renamed(wanted, given, dialect):
        return _compare_indents(wording, typed)
    if _lower(wanted) == _lower(given):
        return _miscased(wanted, given, forms)
    first, second = "".join(wanted), "".join(given)
    if first == second:
        return Verdict(reason="Check the spaces.", slips=1)
    for symbols, reason in _FAULTS:
        if _without(first, symbols) == _without(second, symbols):
            is_extra = second.count("(") == second.count(")") > first.count("(")
            return Verdict(reason=reason, slips=1, is_unsure=is_extra)
    if _without(first, ";") == _without(second, ";"):
        return Verdict(reason="Check the end of each statement.", slips=1, is_unsure=True)
    slips = Levenshtein.distance(wanted, given)
    if re.findall(r"\w+", " ".join(wanted)) == re.findall(r"\w+", " ".join(given)):
        return Verdict(reason="Check the symbols.", slips=slips)
    if len(wanted) < _SHORTEST_OPEN or len(set(wanted) & set(given)) < 2:
        return WRONG
    if slips == 1 and len(wanted) == len(given):
        return Verdict(reason="Check each name and value.", slips=1)
    return Verdict(reason="It differs from the expected code.", is_unsure=True)


def compare_output(wording: str, typed: str, forms: Collection[str]) -> Verdict:
    wanted, given = (_PRINTED.findall(as_meant(text)) for text in (wording, typed))
    # In a chat, what is printed on several lines is often sent on one.
    if "\n" in wording or re.fullmatch(r"[-\d., ]+", wording):
        wanted, given = ([t for t in each if t not in (",", "then")] for each in (wanted, given))
    wanted, given = ([t.replace("'", '"') for t in each] for each in (wanted, given))
    if wanted == given or (given[-1:] == ["."] and wanted == given[:-1]):
        return RIGHT
    if _lower(wanted) == _lower(given):
        return _miscased(wanted, given, forms)
    if wanted == ['"', *given, '"']:
        return Verdict(is_right=True, is_unsure=True)
    if "".join(wanted) == "".join(given):
        return Verdict(reason="Check the spaces.")
    if list(filter(str.isalnum, wanted)) == list(filter(str.isalnum, given)):
        return Verdict(reason="Check the symbols.")
    return WRONG


def _miscased(wanted: Sequence[str], given: Sequence[str], forms: Collection[str]) -> Verdict:
    if Form.ANY_CAPITALS in forms:
        return RIGHT
    # A phone may have added the first capital.
    is_automatic = wanted[1:] == given[1:] and wanted[0].capitalize() == given[0]
    return Verdict(reason=CAPITALS, slips=1, is_unsure=is_automatic and Form.CAPITALS not in forms)


def _is_renamed(wanted: Sequence[str], given: Sequence[str], dialect: Dialect) -> bool:
    """Whether the code differs only in the names of variables that it makes and then uses."""
    if len(wanted) != len(given) or dialect.is_caseless or dialect.is_shell:
        return False
    pairs = set(zip(wanted, given, strict=True))
    if not len(pairs) == len(set(wanted)) == len(set(given)):
        return False
    code = " ".join(wanted)
    return all(
        new.isidentifier()
        and not iskeyword(new)
        and old not in dialect.named
        and wanted.count(old) > 1
        and _makes(code, old)
        for old, new in pairs
        if old != new
    )


def _makes(code: str, name: str) -> bool:
    """Whether the name first appears as a loop's variable, a parameter, or a value's target."""
    before, _, after = f" {code} ".partition(f" {name} ")
    is_assigned = after.startswith("= ") and not after.startswith(f"= {name} ")
    is_parameter = re.search(r"\bdef \w+ \([\w, ]*$", before)
    return bool(before.endswith(" for") or is_parameter or (is_assigned and before[-1:] != "."))


def _compare_indents(wording: str, typed: str) -> Verdict:
    wanted, given = _depths(wording), _depths(typed)
    if wanted == given or ":\n" not in wording or (len(wanted), len(given)) == (2, 1):
        return RIGHT
    # Some chats drop the spaces that start a line.
    return Verdict(reason="Check the indentation.", slips=1, is_unsure=not any(given))


def _depths(code: str) -> list[int]:
    lines = [line for line in code.expandtabs(4).splitlines() if line.strip()]
    widths = [len(line) - len(line.lstrip()) for line in lines]
    return [sorted(set(widths)).index(width) for width in widths]


def _spelled_out(tokens: list[str]) -> list[str]:
    """Rewrites `n += 1` as `n = n + 1`, and likewise for `-=`, `*=` and `/=`."""
    is_short = len(tokens) == 3 and tokens[1] in ("+=", "-=", "*=", "/=")
    return [tokens[0], "=", tokens[0], tokens[1][0], tokens[2]] if is_short else tokens


def _without(text: str, symbols: str) -> str:
    return text.translate(dict.fromkeys(map(ord, symbols)))


def _lower(tokens: Sequence[str]) -> list[str]:
    return [token.lower() for token in tokens]
