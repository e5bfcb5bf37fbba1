"""Banks as YAML, which carries every field."""

from collections.abc import Sequence
from typing import Any

import yaml

from grading.files.banks.yaml_reader import FORMAT_VERSION
from grading.question import Question
from grading.records import record_of


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def text(self, text: str) -> Any:
        # Other readers take 1e3 and 08 for numbers, though this library does not.
        style = "|" if "\n" in text else "'" if text[:1].isdigit() else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def number(self, number: float) -> Any:
        is_whole = number.is_integer() and number < 1e9
        return self.represent_int(int(number)) if is_whole else self.represent_float(number)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(float, _Dumper.number)


def write_yaml(name: str, questions: Sequence[Question]) -> bytes:
    bank = {"format": FORMAT_VERSION, "questions": list(map(record_of, questions))}
    text: str = yaml.dump(bank, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
    return text.encode()
