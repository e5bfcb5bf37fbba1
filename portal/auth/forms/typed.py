"""What was sent in a form, in a shape that a page can show and send again."""

import re
from dataclasses import dataclass
from typing import Self

from django.http import HttpRequest, QueryDict

from grading.language.storable import storable
from portal.auth.forms import authors

_TOKENS = ("csrfmiddlewaretoken", authors.FIELD)
_SECRET = re.compile(r".*password.*|current|code")
# The button that was pressed, and what the page hides.
_NOT_TYPED = re.compile(r"do|(.*-)?kind|seen|shown_in|edited_from|back|reveal|detail|.*[-_]id")
# Where a number is something that was typed, and not an id.
_TAKES_NUMBERS = re.compile(r"answer|option|scheme|marks|tolerance|hint|title|name|(.*-)?text")
# Ids, ticks, a script's JSON, and nothing at all.
_NOT_WORDS = re.compile(r'[\d\s]*|on|[\[{]+".*', re.DOTALL)


@dataclass(frozen=True)
class Field:
    name: str
    value: str

    @property
    def is_words(self) -> bool:
        """Whether someone may have typed it. A request does not say which fields were hidden."""
        if _TAKES_NUMBERS.fullmatch(self.name):
            return bool(self.value.strip())
        return not (_NOT_TYPED.fullmatch(self.name) or _NOT_WORDS.fullmatch(self.value))

    @property
    def label(self) -> str:
        return re.sub(r"[\W_]+", " ", self.name).strip().capitalize()


@dataclass(frozen=True)
class Typed:
    action: str
    fields: list[Field]
    # The names of the inputs that held a file.
    uploads: list[str]

    @classmethod
    def of(cls, request: HttpRequest) -> Self | None:
        """What a request's form holds. None if nothing is worth keeping, or it has a secret."""
        sent = [(name, values) for name, values in request.POST.lists() if name not in _TOKENS]
        if any(_SECRET.fullmatch(name) for name, _values in sent):
            return None
        fields = [Field(name, value) for name, values in sent for value in values]
        if not request.FILES and not any(field.is_words for field in fields):
            return None
        return cls(request.get_full_path(), fields, list(request.FILES))


def make_storable(request: HttpRequest) -> None:
    """Replace what a database refuses in a request's fields, before any view reads them."""
    request.GET, request.POST = _storable(request.GET), _storable(request.POST)  # type: ignore[assignment]


def _storable(sent: QueryDict) -> QueryDict:
    clean = QueryDict(mutable=True)
    for name, values in sent.lists():
        clean.setlist(storable(name), [storable(value) for value in values])
    return clean
