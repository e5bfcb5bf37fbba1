"""The rules of Moodle's pattern-match question, put in our pattern language.

rule   = "not(" rule ")" | ("match_all" | "match_any") "(" rule+ ")"
       | "match_" options "(" words ")"
words  = choice ((" " | "_") choice)*
choice = (word | "[" words "]") ("|" (word | "[" words "]"))*
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from grading.patterns.classes import Classes
from grading.patterns.errors import PatternError
from grading.patterns.parser import MAX_DEPTH, MAX_LENGTH, MAX_UNORDERED

_OPENING = re.compile(r"\s*(not|match_all|match_any|match(?:_([a-z0-9]+))?)\s*\(", re.IGNORECASE)
_CLOSING = re.compile(r"\s*\)")
_WORDS = re.compile(r"(?:\\.|[^\\()])*", re.DOTALL)
_TOKEN = re.compile(r"[\[\]|_]|(?:\\.|[^\s\\\[\]|_])+")
_OPTIONS = re.compile(r"(?:[cow]|m[frtx2]*|p[0-4])*")


class Untranslatable(Exception):
    """A rule that our patterns cannot say, with the reason."""


@dataclass(frozen=True)
class Translation:
    pattern: str
    wording: str
    """An answer that the rule accepts."""
    warnings: tuple[str, ...] = ()


def translate(rule: str, synonyms: Mapping[str, str]) -> Translation:
    if len(rule) > MAX_LENGTH:
        raise Untranslatable(f"it is longer than {MAX_LENGTH:,} characters")
    translator = _Translator(rule, synonyms)
    pattern, wording = translator.rule(0)
    if rule[translator.place :].strip():
        raise Untranslatable("text follows its last bracket")
    return Translation(_checked(pattern), wording, tuple(translator.warnings))


def wildcard_pattern(key: str) -> str | None:
    """The pattern for a short answer in which `*` stands for any text, or None if none fits."""
    try:
        words = ("..." if not word.strip("*") else _word(word) for word in key.strip().split())
        return _checked(" ".join(words).removeprefix("... ").removesuffix(" ..."))
    except Untranslatable:
        return None


def _checked(pattern: str) -> str:
    try:
        Classes([]).parse(pattern)
    except PatternError as error:
        raise Untranslatable(str(error).partition("\n")[0]) from None
    return pattern


def _word(word: str) -> str:
    if re.fullmatch(r"(?:[^\W_]|[*?])+|-?\d+\.\d+|-\d+", word):
        return word.lower()
    if re.search(r"(?<!\\)[*?]", word) or '"' in word:
        raise Untranslatable("a word in it has both signs and a wildcard")
    return f'"{_unescaped(word)}"'


def _unescaped(word: str) -> str:
    return re.sub(r"\\(.)|[*?]", lambda found: found[1] or "", word)


class _Translator:
    """Translates one rule. Each method gives a pattern, and words that match it."""

    def __init__(self, rule: str, synonyms: Mapping[str, str]) -> None:
        self._rule, self._synonyms = rule, synonyms
        self.place = 0
        self.warnings: list[str] = []
        self._options = ""
        self._tokens: list[str] = []

    def rule(self, depth: int) -> tuple[str, str]:
        if depth > MAX_DEPTH:
            raise Untranslatable(f"it is nested more than {MAX_DEPTH} deep")
        opening = self._take(_OPENING)
        name = opening[1].lower()
        if name in ("not", "match_all", "match_any"):
            parts = [self.rule(depth + 1)]
            while _OPENING.match(self._rule, self.place):
                parts.append(self.rule(depth + 1))
            found = self._combined(name, parts)
        else:
            found = self._match((opening[2] or "").lower(), self._take(_WORDS)[0])
        self._take(_CLOSING)
        return found

    def _take(self, expected: re.Pattern[str]) -> re.Match[str]:
        if not (found := expected.match(self._rule, self.place)):
            raise Untranslatable(f"it cannot be read from character {self.place + 1}")
        self.place = found.end()
        return found

    def _combined(self, name: str, parts: list[tuple[str, str]]) -> tuple[str, str]:
        patterns = [f"({pattern})" if " " in pattern else pattern for pattern, _ in parts]
        wordings = [wording for _, wording in parts if wording]
        if name == "match_all":
            return " & ".join(patterns), " ".join(wordings)
        if name == "match_any":
            return " | ".join(patterns), next(iter(wordings), "")
        return f"NOT({' | '.join(pattern for pattern, _ in parts)})", ""

    def _match(self, options: str, words: str) -> tuple[str, str]:
        if not _OPTIONS.fullmatch(options):
            raise Untranslatable(f"the options {options[:20]!r} are not known")
        if "w" not in options:
            self.warnings.append("its patterns now allow other words in the answer")
        if "c" in options:
            self.warnings.append("extra letters are allowed only before and after a word")
        self._options, self._tokens = options, _TOKEN.findall(words)[::-1]
        found = self._words(is_phrase=False)
        if self._tokens:
            raise Untranslatable("a ] closes nothing")
        return found

    def _words(self, *, is_phrase: bool) -> tuple[str, str]:
        near = re.search(r"p(\d)", self._options)
        gap = " " if near and near[1] == "0" else f" ..{near[1] if near else 2} "
        runs: list[list[str]] = []
        wordings = []
        while not runs or (self._tokens and self._tokens[-1] != "]"):
            if not runs or not self._skip("_"):
                runs.append([])
            pattern, wording = self._choice(is_phrase)
            runs[-1].append(pattern)
            wordings.append(wording)
        parts = [gap.join(run) for run in runs]
        if "o" not in self._options or len(parts) == 1:
            pattern = (" ... " if "w" in self._options else " ").join(parts)
        elif is_phrase or ("w" not in self._options and len(parts) <= MAX_UNORDERED):
            pattern = f"{{{', '.join(parts)}}}"
        else:
            pattern = " & ".join(parts)
        return pattern, " ".join(wordings)

    def _choice(self, is_phrase: bool) -> tuple[str, str]:
        parts = [self._alternative(is_phrase)]
        while self._skip("|"):
            parts.append(self._alternative(is_phrase))
        patterns = list(dict.fromkeys(pattern for listed, _ in parts for pattern in listed))
        return patterns[0] if len(patterns) == 1 else f"({' | '.join(patterns)})", parts[0][1]

    def _alternative(self, is_phrase: bool) -> tuple[list[str], str]:
        if not is_phrase and self._skip("["):
            pattern, wording = self._words(is_phrase=True)
            if not self._skip("]"):
                raise Untranslatable("a [ is never closed")
            return [pattern], wording
        if not self._tokens or self._tokens[-1] in ("[", "]", "|", "_"):
            raise Untranslatable("a word is missing")
        word = self._tokens.pop()
        synonyms = self._synonyms.get(word.lower(), "")[:MAX_LENGTH].split("|")
        words = [word, *filter(None, map(str.strip, synonyms))]
        if "c" in self._options:
            words = [f"*{each}*" if each.isalpha() else each for each in words]
        return list(map(_word, words)), _unescaped(word)

    def _skip(self, token: str) -> bool:
        return self._tokens[-1:] == [token] and bool(self._tokens.pop())
