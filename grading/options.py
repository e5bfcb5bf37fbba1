"""A method's options: the keyword-only parameters of its grader, written `bayes:stem=off`."""

import re
from collections.abc import Mapping
from inspect import Parameter, signature

from pydantic import TypeAdapter, ValidationError

from grading.errors import InputError


def split_methods(listed: str) -> list[str]:
    """Splits a list of methods at its commas, other than those before an option."""
    return [method.strip() for method in re.split(r",(?![^,:]*=)", listed) if method.strip()]


def split_options(method: str) -> tuple[str, dict[str, str]]:
    name, _, listed = method.partition(":")
    options = {}
    for setting in filter(str.strip, listed.split(",")):
        option, equals, value = setting.partition("=")
        if not equals:
            raise InputError(f"method {method!r}: write each option as name=value")
        options[option.strip()] = value.strip()
    return name.strip(), options


def join_options(name: str, options: Mapping[str, str]) -> str:
    listed = ",".join(f"{option}={value}" for option, value in options.items())
    return f"{name}:{listed}" if listed else name


def options_of(grader: type) -> dict[str, Parameter]:
    parameters = signature(grader, eval_str=True).parameters
    return {name: p for name, p in parameters.items() if p.kind is Parameter.KEYWORD_ONLY}


def checked_options(name: str, grader: type, options: Mapping[str, object]) -> dict[str, object]:
    """Each value as the type that its parameter declares."""
    known, checked = options_of(grader), {}
    for option, value in options.items():
        if option not in known:
            advice = f"choose from {', '.join(known)}" if known else "it takes none"
            raise InputError(f"method {name!r} has no option {option!r}: {advice}")
        kind = known[option].annotation
        try:
            checked[option] = TypeAdapter(kind).validate_python(value)
        except ValidationError as error:
            fault = error.errors()[0]["msg"].removeprefix("Input ").partition(", unable")[0]
            expected = "should be on or off" if kind is bool else fault
            raise InputError(f"method {name!r}: {option} {expected}, not {value!r}") from None
    return checked
