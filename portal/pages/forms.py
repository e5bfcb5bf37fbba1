"""What the pages' forms share."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from django import forms
from django.core.exceptions import BadRequest
from django.core.paginator import Page, Paginator
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from classroom.errors import NotYours, Refusal, Stale
from grading import InputError
from portal.auth.guards import status_for

Item = TypeVar("Item")
Row = TypeVar("Row", bound=Model)
PAGE_SIZE = 50
AS_TYPED = {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}


class Form(forms.Form):
    template_name = "portal/parts/form.html"
    # Of the refusal that it shows, if any.
    status: int | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        """Show a refusal from the block above the form, which keeps what was typed."""
        try:
            yield
        except NotYours:
            raise
        except (Refusal, InputError) as slip:
            self.add_error(None, str(slip))
            self.status = status_for(slip)


class SeenForm(Form):
    """A form whose hidden field `seen` names the version that the page showed."""

    is_stale = False

    @contextmanager
    def seeing_anew(self, current: Callable[[], object]) -> Iterator[None]:
        """After a stale change, have the form name the version that `current` reads afresh."""
        try:
            yield
        except Stale:
            self.data = {**dict(self.data.items()), "seen": current()}
            self.is_stale = True
            raise


def afresh(row: Row) -> Row:
    row.refresh_from_db()
    return row


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def with_forms(request: HttpRequest, template: str, **context: object) -> HttpResponse:
    """Render a page, with the status that its forms' errors call for."""
    failed = [form for form in context.values() if isinstance(form, Form) and form.errors]
    return render(request, template, context, status=(failed[0].status or 422) if failed else 200)


def ids(values: QueryDict, name: str) -> list[int]:
    """The ids sent under a name. Our pages send only numbers, so anything else is a 400."""
    texts = [each for each in values.getlist(name) if each]
    if not all(each.isascii() and each.isdigit() and len(each) < 16 for each in texts):
        raise BadRequest(f"{name} should be a number")
    return [int(each) for each in texts]


def one_id(values: QueryDict, name: str) -> int | None:
    return next(iter(ids(values, name)), None)


def page_of(
    request: HttpRequest, items: Sequence[Item] | QuerySet[Any, Item], size: int = PAGE_SIZE
) -> Page[Item]:
    return Paginator(items, size).get_page(request.GET.get("page"))
