"""Long lists, a page to a message."""

from collections.abc import Sequence
from typing import Any, TypeVar

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from bot.messages.parts import Button, button

PAGE_SIZE = 10

Row = TypeVar("Row")


def page_of(
    rows: "QuerySet[Any, Row] | Sequence[Row]", number: int, size: int = PAGE_SIZE
) -> "Page[Row]":
    return Paginator(rows, size).get_page(number)


def turning(page: "Page[Row]", action: str, *ids: int) -> list[Button]:
    """The Previous and More buttons, for an action whose last id is a page's number."""
    return [
        *[button(_("‹ Previous"), action, *ids, page.number - 1)] * page.has_previous(),
        *[button(_("More ›"), action, *ids, page.number + 1)] * page.has_next(),
    ]
