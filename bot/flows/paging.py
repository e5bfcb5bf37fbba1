"""Long lists, a page to a message."""

from collections.abc import Sequence
from typing import TypeVar

from django.core.paginator import Page, Paginator
from django.db.models import Model, QuerySet

from bot.messages import Button, button

PAGE_SIZE = 10

Row = TypeVar("Row", bound=Model)


def page_of(rows: QuerySet[Row] | Sequence[Row], number: int) -> "Page[Row]":
    return Paginator(rows, PAGE_SIZE).get_page(number)


def more(page: "Page[Row]", action: str, subject_id: int) -> list[Button]:
    return [button("More", action, subject_id, page.number + 1)] if page.has_next() else []
