"""Splits text into numbers, symbols, signs and words."""

import re
import unicodedata
from collections.abc import Iterator

from grading.checkers.expression.reading.letters import any_of, pieces
from grading.checkers.expression.reading.markup import without_markup
from grading.checkers.expression.reading.quantities import name_at, names_quantities
from grading.checkers.expression.reading.tokens import Context, Guess, Token, Type
from grading.checkers.expression.reading.vocabulary import (
    CALLS,
    CLOSERS,
    FUNCTIONS,
    LABELS,
    OPENERS,
    POWERS,
    RELATIONS,
    SIGNS,
    UNITS,
)
from grading.checkers.expression.tree import ReadingError
from grading.language.numbers import quantities

MAX_TOKENS = 1200
_MAX_DIGITS = 100
_NEARBY = 20

_LETTER = "[a-zα-ω]"
_VULGAR = "[¼-¾⅐-⅞]"
_RULES = {
    "derivative": r"(?-i:[dD](?:\^?2|²)?[a-zA-Z] ?/ ?d[a-zθ](?:\^?2|²)?)(?![a-z])"
    r"|\\d?frac\{d(?:\^2)?[a-z]\}\{d[a-z](?:\^2)?\}",
    "label": r"(?:[fgh]{1,2}|[a-z](?=\([a-z]\)))(?:\^\(?\{?-1\}?\)?|⁻¹|-1|'{1,2})?"
    r" ?\((?:[a-zθ]|-?\d{1,4})\)(?= ?[=<>≤≥∈])|[fgh](?:\^\(?\{?-1\}?\)?|⁻¹|'{1,2})\([a-z]\)",
    "term": rf"(?-i:{'|'.join(LABELS)})(?= ?=)|(?-i:\bpH\b)",
    "concentration": r"(?-i:\[\(?[A-Z](?:[A-Za-z0-9₀-₉()_{}]){0,16}(?: ?\^?\{?[\d²³]?[-+⁺⁻]\}?)?"
    r"(?: ?\((?:aq|g)\))?\])",
    "change": r"(?:Δ|\\?delta ?)(?P<changed>\\?theta|[a-zθ])(?![a-z]{2})",
    "doubt": r"not (?:\w+ )?(?:sure|certain)",
    "sign": rf"(?:is )?(?:{any_of(SIGNS)})(?<!!=(?= ))|(?<= )!=",
    "arrow": r"=>",
    "verb": r"(?<=\b[a-z] )is(?= [-\d(√±])",
    "matrix": r"\\(?:begin|end)\{[pbB]?matrix\}",
    "set_sign": r"(?:(?<=[)\]}])|(?<=[)\]}] ))u(?= ?[(\[{][^()\[\]]{1,20},)"
    r"|(?-i:(?<=[A-E')] )[nuU](?= \(?[A-E](?![a-z])))",
    "complement": r"(?:(?<=[A-Z]\))|(?<=[A-Z]'\)))'",
    "dot": r"(?<=\))\.(?=\()",
    "radical": r"(?<![\w)])[³⁴]√",
    "function": any_of(name for name in FUNCTIONS if not name.isalpha()),
    "call": rf"\\?(?:{any_of(CALLS)})(?=\()",
    "power": any_of(POWERS) + r"|[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿˣʸᵃᵇᵏᵐᵗⁱ]+",
    "lowered": r"[₀-₉]+",
    "fraction": rf"(?:\d+ ?)?{_VULGAR}"
    rf"|(?<![\^/_])\d+(?: \d+/\d+|\\d?frac\{{\d+\}}\{{\d+\}})(?![\d.^])",
    "recurring": r"\d{1,9}\.(?:\(\d{1,20}\)|\d{1,9}\u0307(?:\d{1,9}\u0307)?"
    r"|\d{1,20} ?(?:recurring|repeating)\b)",
    "number": r"(?:\d+(?:\.\d+)?|(?<![a-z.])\.\d+)",
    "word": r"[a-z]+'(?:t|s|m|ve|ll|d)\b|[a-z]-[a-z]{4,}|(?:[ds]\.[pf]|e\.g|i\.e)\b"
    r"|[a-z]*[à-öø-ÿ][a-zà-öø-ÿ]*",
    "letters": rf"\\?(?P<run>{_LETTER}+|∞)",
    "other": r"\n|\S",
}
_TOKEN = re.compile("|".join(f"(?P<{name}>{rule})" for name, rule in _RULES.items()), re.I | re.A)
_GREEK_CAPITAL = re.compile("[Α-Ω]")
_SUBSCRIPT = re.compile(r"_\{([\w+-]{1,8})\}|_\(?(\d+|[a-zA-Z])\)?|([₀-₉ₙₓₖ]+)|'{1,2}(?![a-z])")
_DIGIT = re.compile(r"[0-9]{1,2}(?![\d.])")
_COMMA_DIGITS = re.compile(r"(?:[, ]\d{3})+(?:\.\d+)?(?!\d)|,\d+")
_STANDARD_FORM = re.compile(r"[eE][-+]?\d{1,2}(?![\d.a-z])")
_UNIT = re.compile(
    rf"( ?)(\()?({any_of(UNITS)})(?:\^?([23])|([²³])| (squared|cubed))?(?(2)\))"
    r"(?=[ \t]*(?:$|[\n,;.]|(?:or|and|oe)\b))",
    re.I | re.A,
)
_MATHS_SIGNS = RELATIONS | OPENERS | CLOSERS | frozenset("+-*/÷^±∓|⌊⌋⌈⌉!°%_,;:&∪∩ℝ∅\\")

Piece = tuple[Type, str]
_STANDS_FOR: dict[str, list[Piece]] = {
    "→": [(Type.WORD, "→")],
    "∝": [(Type.SIGN, "="), (Type.SYMBOL, "k"), (Type.SIGN, "*")],
}


def tokenise(text: str, context: Context) -> list[Token]:
    return _Lexer(without_markup(text), context).read()


class _Lexer:
    def __init__(self, text: str, context: Context) -> None:
        self.text = re.sub(r"[^\S\n]", " ", text)
        self.context = context
        self.tokens: list[Token] = []
        self.start = self.end = 0
        is_formula = len(context.letters or ()) > 1
        self.is_in_words = context.is_in_words or (is_formula and names_quantities(self.text))

    def read(self) -> list[Token]:
        while match := _TOKEN.search(self.text, self.end):
            self.start, self.end = match.span()
            self._add(list(self._pieces(match)))
            if self.tokens[-1].ends_value and (unit := self._unit()):
                self._add([unit])
            if len(self.tokens) > MAX_TOKENS:
                raise ReadingError("it is too long")
        return self.tokens

    def _add(self, found: list[Piece]) -> None:
        is_spaced = self.start == 0 or self.text[self.start - 1] in " \n"
        for place, (type_, text) in enumerate(found):
            if type_ is Type.NUMBER and len(text) > _MAX_DIGITS:
                raise ReadingError("a number is too long")
            self.tokens.append(Token(type_, text, (self.start, self.end), is_spaced and not place))

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self.end):
            self.end = match.end()
        return match

    def _pieces(self, match: re.Match[str]) -> Iterator[Piece]:
        text = match[0].lower()
        match match.lastgroup:
            case "derivative":
                yield Type.SYMBOL, re.sub(r"\\d?frac|[ ^{}]", "", _plain(text).replace("}{", "/"))
            case "label":
                yield Type.SYMBOL, re.sub(r"[ ^{}]|\((?=-1\)\()|(?<=-1)\)(?=\()", "", _plain(text))
            case "term":
                yield Type.SYMBOL, LABELS[match[0]]
            case "concentration":
                yield Type.SYMBOL, re.sub(r"\((?:aq|g)\)|[ ^_{}]", "", _plain(match[0]))
            case "change":
                yield self._folded(Type.SYMBOL, "Δ" + re.sub(r"\\?theta", "θ", match["changed"]))
            case "doubt":
                yield Type.WORD, "unsure"
            case "sign":
                sign = SIGNS.get(text.removeprefix("is "), "≠")
                yield from _STANDS_FOR.get(sign, [(Type.SIGN, sign)])
            case "arrow":
                yield (Type.SIGN, "≥") if self._means_at_least() else (Type.WORD, "→")
            case "verb":
                yield Type.SIGN, "="
            case "matrix":
                yield Type.SIGN, "⟨" if "begin" in text else "⟩"
            case "set_sign":
                yield Type.SIGN, "∩" if text == "n" else "∪"
            case "complement":
                yield Type.SIGN, text
            case "dot":
                yield Type.SIGN, "*"
            case "radical":
                yield Type.FUNCTION, "cbrt" if "³" in text else "qdrt"
            case "function":
                yield Type.FUNCTION, FUNCTIONS[text]
            case "call":
                yield Type.FUNCTION, CALLS[text.lstrip("\\")]
            case "power":
                raised = tokenise(POWERS.get(text) or _plain(text), self.context)
                yield from [(Type.SIGN, "^"), (Type.SIGN, "(")]
                yield from ((token.type, token.text) for token in raised)
                yield Type.SIGN, ")"
            case "lowered":
                yield from [(Type.SIGN, "_"), (Type.NUMBER, _plain(text))]
            case "fraction":
                *whole, top, bottom = re.findall(r"\d+", _plain(re.sub(_VULGAR, r" \g<0>", text)))
                if not bottom.strip("0"):
                    raise ReadingError("it divides by zero")
                yield Type.NUMBER, " ".join([*whole, f"{top}/{bottom}"])
            case "recurring":
                yield Type.NUMBER, _recurring(text)
            case "number":
                yield from self._number(text)
            case "letters":
                yield from self._letters(match["run"])
            case _ if _GREEK_CAPITAL.match(match[0]):
                yield Type.SYMBOL, self.context.known(match[0]) or match[0]
            case _:
                yield (Type.SIGN if text in _MATHS_SIGNS else Type.WORD), text

    def _means_at_least(self) -> bool:
        """Whether "=>" is ≥ typed backwards, and not an arrow between steps."""
        line = self.text[: self.start].rpartition("\n")[2].replace("=>", "").strip()
        step = re.split(r",|\b(?:or|and|so)\b", line)[-1]
        is_possible = self.context.has_inequality or len(line) == 1
        return bool(line) and is_possible and not RELATIONS & set(step)

    def _number(self, digits: str) -> Iterator[Piece]:
        if self.tokens and self.tokens[-1].text == "\\frac" and len(digits) == 2:
            yield from ((Type.NUMBER, digit) for digit in digits)
            return
        if digits.isdigit() and (more := _COMMA_DIGITS.match(self.text, self.end)):
            is_thousands = len(more[0]) > 3 and not more[0][4:5].isdigit()
            is_plainly = is_thousands and more[0][1] == "0"
            if is_plainly != (self.context.other_reading is Guess.COMMA):
                self.end = more.end()
                digits += re.sub("[, ]", "" if is_thousands else ".", more[0])
        if self.context.letters is not None and not self.context.known("e"):
            digits += exponent[0].lower() if (exponent := self._take(_STANDARD_FORM)) else ""
        yield Type.NUMBER, digits

    def _letters(self, run: str) -> Iterator[Piece]:
        if self.is_in_words and (found := self._in_words(run.lower())) is not None:
            yield from found
            return
        before = self.text[max(0, self.start - _NEARBY) : self.start]
        after = self.text[self.end : self.end + _NEARBY]
        if run in "xX" and self._means_times(before, after):
            yield Type.SIGN, "*"
        elif (found := pieces(run, before, after, self.context)) is None:
            yield Type.WORD, run.lower()
        else:
            *first, (type_, last) = found
            yield from (self._folded(*piece) for piece in first)
            yield from self._subscripted(last) if type_ is Type.SYMBOL else [(type_, last)]

    def _in_words(self, word: str) -> list[Piece] | None:
        if name := name_at(self.text, self.start, self.context.letters or ()):
            symbol, self.end = name
            return [(Type.SYMBOL, symbol)]
        if word == "half":
            return [(Type.NUMBER, "1/2")]
        if not (self.tokens and self.tokens[-1].ends_value):
            return None
        verbs = re.findall("divid|multipl|product", self.text[: self.start].lower())
        signs = {"is": "=", "per": "/"}
        if verbs:
            signs |= {"by": "/"} if verbs[-1] == "divid" else {"by": "*", "and": "*"}
        sign = signs.get(word)
        return [(Type.SIGN, sign)] if sign else None

    def _means_times(self, before: str, after: str) -> bool:
        if not (self.tokens and self.tokens[-1].ends_value):
            return False
        is_spaced = before.endswith(" ") and re.match(r" (?!(?:or|and|is)\b)[\w(\[√]", after)
        if is_spaced and self.is_in_words:
            return True
        if self.context.letters is not None and not self.context.known("x"):
            return bool(is_spaced or re.match(r" ?[\d(√]", after))
        is_standard_form = re.match(r" ?10[\^⁰¹²³⁴-⁹⁻]", after)
        is_between_powers = re.search(r"\d(?:\^\d+|[²³⁴-⁹])$", before) and re.match("[0-9]", after)
        is_before_number = is_spaced and (after[1].isdigit() or after[1] in "π√(")
        is_in_formula = is_spaced and self.tokens[-1].type is Type.SYMBOL and after[1].isalpha()
        return bool(is_standard_form or is_between_powers or is_before_number or is_in_formula)

    def _folded(self, type_: Type, text: str) -> Piece:
        return type_, (self.context.known(text) or text) if type_ is Type.SYMBOL else text

    def _subscripted(self, letter: str) -> Iterator[Piece]:
        if mark := self._take(_SUBSCRIPT):
            letter += f"_{_plain(mark[mark.lastindex])}" if mark.lastindex else mark[0]
        elif digit := _DIGIT.match(self.text, self.end):
            is_name = self.context.letters is None or re.match(r". ?=", self.text[self.end :])
            if self.context.known(f"{letter}_{digit[0]}") or (
                is_name and self._is_numbered(letter)
            ):
                self.end, letter = digit.end(), f"{letter}_{digit[0]}"
            elif self.context.letters is None or self.context.other_reading is Guess.TRAILING_DIGIT:
                yield from [self._folded(Type.SYMBOL, letter), (Type.SIGN, "^")]
                return
        yield self._folded(Type.SYMBOL, letter)

    def _is_numbered(self, letter: str) -> bool:
        """Whether x2 is the second x, as it is beside x1, and not a square that lost its type."""
        return f"{letter}1".lower() in self.text.lower() or f"{letter}0" in self.text

    def _unit(self) -> Piece | None:
        match = _UNIT.match(self.text, self.end)
        if not match or self.is_in_words:
            return None
        space, bracket, name = match[1], match[2], match[3].lower()
        is_symbol = len(name) <= 2 and all(map(self.context.known, name))
        is_plain = space or bracket or name in ("cm", "mm", "km") or self.context.has_unit
        is_after_value = len(name) > 1 or self.tokens[-1].type is not Type.SYMBOL
        if is_symbol or not is_plain or not (is_after_value or self.tokens[-1].text == "π"):
            return None
        self.start, self.end = match.start() + len(space), match.end()
        power = match[4] or _plain(match[5] or "") or POWERS.get((match[6] or "").lower(), "")
        return Type.UNIT, UNITS[name] + power


def _recurring(text: str) -> str:
    """A recurring decimal, written as a fraction."""
    dotted = r"\d\u0307(?:\d*\u0307)?"
    found = quantities(re.sub(dotted, lambda match: f"[{match[0]}]", text).replace("\u0307", ""))
    return str(found[0].value)


def _plain(text: str) -> str:
    """Puts raised and lowered characters on the line."""
    return unicodedata.normalize("NFKC", text).replace("−", "-")
