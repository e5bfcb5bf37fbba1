"""What a question's own words say about its key."""

import re
from dataclasses import dataclass

from grading.key.grammar.phrases import NUMBER_WORDS, holds
from grading.key.key import Kind
from grading.language.alphabets import folded
from grading.language.foreign import is_foreign
from grading.language.foreign_words import REASONS_ASKED, count_asked

_COUNTS = {word: NUMBER_WORDS.index(word) for word in NUMBER_WORDS[1:]}
_COUNT = re.compile(
    r"(?i)\b(?:(?:name|give|state|list|identify|suggest|describe|explain|outline|write down"
    r"|what are|what were|which|and)(?: any| the| at least)? "
    rf"(?P<count>[1-9]|{'|'.join(_COUNTS)})"
    r"|(?:name|give|state|suggest) (?:an?|any)) (?=[^\W\d])"
)
_LONGEST_READ = 2000


@dataclass(frozen=True)
class Asked:
    text: str
    worth: float | None = None
    kind: Kind | None = None
    """As the teacher set it."""

    @property
    def count(self) -> int | None:
        """How many things it asks for, where it says so once: "Name two…"."""
        found = list(_COUNT.finditer(self.text))
        if len(found) != 1:
            return None if found else count_asked(self.text[-_LONGEST_READ:])
        word = (found[0]["count"] or "one").casefold()
        count = int(word) if word.isdecimal() else _COUNTS.get(word, 1)
        return None if count == 1 and " and " in self.text[found[0].end() :] else count

    @property
    def wants_several(self) -> bool:
        return (self.count or 0) > 1 or (
            self.count is None and self._says("(what are|what were|list|name the|all|both|steps)")
        )

    @property
    def wants_reasons(self) -> bool:
        return self._says_in_another_language(REASONS_ASKED) or self._says(
            "(explain|explanation|why|describe|justify|discuss|compare|reasons?|correct it"
            "|how (does|do|is|are|can|did))"
        )

    @property
    def wants_a_meaning(self) -> bool:
        asks = re.search(r"(?i)\bdoes\b.{1,80}\bmean\b", self.text[-_LONGEST_READ:])
        asks_too = self._says("(meaning of|synonym|another word)")
        return bool(asks or asks_too) and not self.wants_several

    def _says_in_another_language(self, pattern: str) -> bool:
        return is_foreign(self.text, "") and bool(
            re.search(pattern, folded(self.text[-_LONGEST_READ:]))
        )

    def _says(self, phrase: str) -> bool:
        return holds(self.text[-_LONGEST_READ:], phrase)
