"""A key as it was laid out: groups of items, and the instructions among them."""

from dataclasses import dataclass, field

from grading.key.grammar.layout import Layout
from grading.key.grammar.notation import Cue


@dataclass(eq=False)
class Item:
    """A point, or a whole model answer."""

    text: str
    marks: float | None = None
    bullet: str = ""
    is_step: bool = False
    is_part: bool = False
    """Earns its marks in place of a better answer, and so adds nothing to the total."""
    is_allowed: bool = False
    """Made from an ALLOW that was about no other point."""
    is_aside: bool = False
    is_marked_first: bool = False
    """As in "1 mark for…"."""
    is_reversible: bool = False
    follows_or: bool = False
    allowed: list[str] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)

    @property
    def with_its_marks(self) -> str:
        marks = 1 if self.marks is None else self.marks
        return f"{marks:g} mark{'s' * (marks != 1)} for {self.text or 'the method'}"


@dataclass(eq=False)
class Group:
    items: list[Item] = field(default_factory=list)
    needed: int | None = None
    """The N of "any N"."""
    each: float | None = None
    most: float | None = None
    are_examples: bool = False
    whole: str | None = None
    """The line from which its items were cut, if they were."""

    @property
    def is_bare_list(self) -> bool:
        """Whether it is a list that says neither its items' worth nor how many are needed."""
        return bool(self.whole) and not (self.needed or self.each)


@dataclass(eq=False)
class Instruction:
    cue: Cue
    text: str
    typed: str
    item: Item | None
    """The one before it."""
    reach: int = 0
    """How much of that item's text came before it."""
    is_inline: bool = False


@dataclass
class Outline:
    layout: Layout
    groups: list[Group] = field(default_factory=list)
    instructions: list[Instruction] = field(default_factory=list)
    total: float | None = None
    """Where the key states one."""
    models: list[str] = field(default_factory=list)
    """Whole answers given beside the points."""
    refused: list[str] = field(default_factory=list)
    """For no point in particular."""
    ignored: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    unplaced: list[str] = field(default_factory=list)
    other_ways: list[Group] = field(default_factory=list)
    """Each earns all the marks by itself."""
    has_others: bool = False
    """It says that answers which it does not give can be right."""
    is_ordered: bool = False
    is_open: bool = False
    is_verbatim: bool = False
    """Its one item holds no notation, whatever it looks like."""

    @property
    def items(self) -> list[Item]:
        return [item for group in self.groups for item in group.items]

    def take_parts(self) -> list[Item]:
        """Removes the lesser answers, and gives them."""
        parts = [item for item in self.items[1:] if item.is_part]
        for part in parts:
            self.remove(part)
        self.groups = [group for group in self.groups if group.items]
        return parts

    def set_aside(self, item: Item, heir: Item | None = None) -> None:
        """Removes it, and tells the teacher so."""
        self.unplaced.append(item.with_its_marks)
        self.remove(item, heir)

    def remove(self, item: Item, heir: Item | None = None) -> None:
        """Removes the item. The instructions about it pass to its heir."""
        for group in self.groups:
            group.items = [each for each in group.items if each is not item]
        for instruction in self.instructions:
            if instruction.item is item:
                instruction.item, instruction.reach = heir, len(heir.text) if heir else 0
