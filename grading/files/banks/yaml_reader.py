"""Banks in YAML. Every value stays text as typed, so 11.10, no and 007 are what they look like."""

from collections.abc import Iterator
from typing import Any

import yaml

from grading.files.banks.entry import MAX_QUESTIONS, TOO_MANY, Entry
from grading.files.source import Place, Source
from grading.language.storable import storable
from grading.question import PatternClass
from grading.records.errors import Location, RecordError
from grading.records.patterns import build_classes

FORMAT_VERSION = 1
MAX_DEPTH = 12
MAX_VALUES = 1_000_000
MAX_CHARACTERS = 10_000_000

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = {"", "~", "null", "Null", "NULL"}
# Where "null" may well be the word that the instructor means.
_PROSE = {"id", "question", "answer", "text"}


def yaml_entries(source: Source) -> Iterator[Entry]:
    reader = _Reader(source.name)
    root = reader.compose(source.text)
    reader.check_version(root)
    classes = reader.classes(root)
    for node in reader.questions(root):
        lines: dict[Location, int] = {}
        fields = reader.plain(node, (), lines)
        if not isinstance(fields, dict):
            raise reader.place(node).error("a question should have the fields question and answers")
        yield Entry(reader.place(node), fields, lines, classes)


class _Reader:
    """Turns nodes into plain data, within a budget that aliases spend each time they are used."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._values = self._characters = 0

    def place(self, at: yaml.Node | yaml.Event) -> Place:
        return Place(self._file, at.start_mark.line + 1 if at.start_mark else 1)

    def check_version(self, root: yaml.Node | None) -> None:
        for key, value in root.value if isinstance(root, yaml.MappingNode) else []:
            if key.value == "format" and value.value != str(FORMAT_VERSION):
                raise self.place(key).error(
                    f"this ownwords reads format {FORMAT_VERSION}. A later format needs an upgrade"
                )

    def classes(self, root: yaml.Node | None) -> tuple[PatternClass, ...]:
        pairs = root.value if isinstance(root, yaml.MappingNode) else []
        if not (nodes := [value for key, value in pairs if key.value == "classes"]):
            return ()
        if len(nodes) > 1:
            raise self.place(nodes[1]).error("'classes' is given twice")
        lines: dict[Location, int] = {}
        try:
            return build_classes(self.plain(nodes[0], ("classes",), lines))
        except RecordError as error:
            place = Entry(self.place(nodes[0]), {}, lines).place_of(error.location)
            raise place.error(str(error)) from None

    def questions(self, root: yaml.Node | None) -> list[yaml.Node]:
        if root is None:
            return []
        lists = [root]
        if isinstance(root, yaml.MappingNode):
            lists = [value for key, value in root.value if key.value == "questions"]
        if len(lists) != 1 or not isinstance(lists[0], yaml.SequenceNode):
            place = self.place(lists[-1] if lists else root)
            raise place.error("a bank should have one 'questions:' line, with a list below it")
        return list(lists[0].value)

    def plain(self, node: yaml.Node, at: Location, lines: dict[Location, int]) -> Any:
        self._spend(node, len(at))
        lines.setdefault(at, node.start_mark.line + 1)
        if not node.tag.startswith("tag:yaml.org"):
            raise self.place(node).error("put quotes round text that begins with '!'")
        if isinstance(node, yaml.SequenceNode):
            return [self.plain(item, (*at, n), lines) for n, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, at, lines)
        is_optional = bool(at) and isinstance(at[-1], str) and at[-1] not in _PROSE
        is_null = isinstance(node, yaml.ScalarNode) and not node.style and node.value in _NULLS
        return None if is_optional and is_null else storable(node.value)

    def _mapping(self, node: yaml.Node, at: Location, lines: dict[Location, int]) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self.place(key).error("put quotes round text that holds brackets or colons")
            if key.value in fields:
                raise self.place(key).error(f"{key.value!r} is given twice. Is a '-' missing?")
            name = storable(key.value)
            lines[*at, name] = key.start_mark.line + 1
            fields[name] = self.plain(value, (*at, name), lines)
        if isinstance(fields.get("<<"), dict):
            return {**fields.pop("<<"), **fields}
        return fields

    def _spend(self, node: yaml.Node, depth: int) -> None:
        self._values += 1
        self._characters += len(node.value)
        if depth > MAX_DEPTH or self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            raise self.place(node).error(
                f"with its aliases expanded, the bank is over the limit of {MAX_VALUES:,} values, "
                f"{MAX_CHARACTERS:,} characters or {MAX_DEPTH} levels"
            )

    def compose(self, text: str) -> yaml.Node | None:
        try:
            self._check_size(text)
            root: yaml.Node | None = yaml.compose(text, _LOADER)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            cause = ", ".join(filter(None, [error.context, error.problem]))
            advice = "Use plain spaces, not tabs, and put quotes round text that holds ': '"
            raise Place(self._file, line).error(f"not valid YAML ({cause}). {advice}") from None
        except yaml.reader.ReaderError as error:
            line = text.count("\n", 0, text.find(chr(error.character))) + 1
            cause = f"YAML does not allow the control character U+{error.character:04X}"
            raise Place(self._file, line).error(cause) from None
        return root

    def _check_size(self, text: str) -> None:
        """Refuses YAML that is too large or too deep.

        The composer recurses in C, where deep nesting would crash the process.
        """
        # For each open collection, the mappings directly in it.
        mappings = [0]
        for count, event in enumerate(yaml.parse(text, _LOADER)):
            if isinstance(event, yaml.CollectionEndEvent):
                mappings.pop()
            elif isinstance(event, yaml.CollectionStartEvent):
                mappings[-1] += isinstance(event, yaml.MappingStartEvent)
                if mappings[-1] > MAX_QUESTIONS:
                    raise self.place(event).error(TOO_MANY)
                mappings.append(0)
            if len(mappings) - 1 > MAX_DEPTH:
                raise self.place(event).error(f"nested more than {MAX_DEPTH} levels deep")
            if count > MAX_VALUES:
                raise self.place(event).error(f"over the limit of {MAX_VALUES:,} values")
