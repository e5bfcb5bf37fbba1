"""Give each ALLOW, IGNORE and REJECT to the point that it is about."""

import re

from grading.key.asked import Asked
from grading.key.classifying import MATHS, can_read, kind_of
from grading.key.errors import KeyFault
from grading.key.grammar.clauses import QUOTED
from grading.key.grammar.notation import Cue
from grading.key.grammar.outline import Instruction, Item, Outline
from grading.key.grammar.phrases import find, holds, pattern, without_opening
from grading.key.grammar.vocabulary import (
    ABOUT_FORM,
    CONDITION,
    SAYING,
    TOO_LITTLE,
    UNDEFINED,
    VALUES,
)
from grading.key.key import Kind
from grading.key.meaning.alternatives import MAX_WORDINGS, cut, in_place_of, wordings_of
from grading.key.models import BEFORE_EXAMPLES, is_too_long
from grading.language.lexicon import load_lexicon
from grading.language.stopwords import STOP_WORDS

MAX_INSTRUCTIONS = 100

_MOST_STEPS_UP = 5
_TOLERANCE = re.compile(r"(?:±|\+/?-|\+ or -)\s*\d")


def apply_instructions(outline: Outline, asked: Asked) -> None:
    if len(outline.instructions) > MAX_INSTRUCTIONS:
        raise KeyFault(f"a key has at most {MAX_INSTRUCTIONS} lines of guidance", "scheme")
    for instruction in outline.instructions:
        text = instruction.text.removesuffix(".")
        if instruction.cue is Cue.REMARK or _is_about_form(text, outline):
            outline.remarks.append(instruction.typed)
        elif instruction.cue is Cue.ALLOW:
            if not _allow(outline, instruction, text, asked):
                outline.remarks.append(instruction.typed)
        elif instruction.cue is Cue.IGNORE or _says_too_little(text):
            outline.ignored += _phrases(_before(text, TOO_LITTLE), asked)
        elif pattern(UNDEFINED).match(text) or holds(text, CONDITION):
            outline.remarks.append(instruction.typed)
        else:
            for phrase in _phrases(text, asked):
                refused, target = _for_what(phrase, outline)
                item = _subject(outline, instruction, target or refused)
                (item.refused if item and not item.is_part else outline.refused).append(refused)


def _is_about_form(text: str, outline: Outline) -> bool:
    """Whether the text is about form. Words such as "case" may instead be the key's subject."""
    words = (word for word in re.findall(r"\w+", text) if pattern(ABOUT_FORM).fullmatch(word))
    is_subject = any(word in item.text for word in words for item in outline.items)
    return holds(text, ABOUT_FORM) and not is_subject


def _says_too_little(text: str) -> bool:
    return holds(text, TOO_LITTLE) or bool(pattern("(just|only|simply)").match(text))


def _before(text: str, phrase: str) -> str:
    end = found.start() if (found := find(text, phrase, 1)) else len(text)
    return without_opening(text[:end].strip(" ,("), "(just|only|simply)")


def _phrases(text: str, asked: Asked) -> list[str]:
    text = without_opening(text, SAYING)
    if re.fullmatch(r"(?:[\s,/]|or|and)*", re.sub(QUOTED, "", text)):
        return [quoted[1:-1].strip() or quoted for quoted in re.findall(QUOTED, text)]
    named = cut(text, r",\s(?:and\s|or\s)?")
    is_list = all(len(name.split()) <= 3 for name in named) and kind_of(text, asked) not in MATHS
    pieces = named if is_list and len(named) <= MAX_WORDINGS else [text]
    return [each for piece in pieces for each in wordings_of(piece, asked)]


def _allow(outline: Outline, instruction: Instruction, text: str, asked: Asked) -> bool:
    """Adds an ALLOW's wordings to their points. False if any cannot be put to use."""
    before = instruction.item
    if not before or holds(text, CONDITION) or is_too_long(before.text):
        return False
    text = without_opening(text, SAYING)
    if pattern(UNDEFINED).match(text) and not pattern(VALUES).match(text):
        described, *examples = BEFORE_EXAMPLES.split(text, 1)
        if not examples or not examples[0].strip(" )"):
            return False
        outline.remarks.append(f"{instruction.typed.removesuffix(instruction.text)}{described}")
        text = examples[0].rstrip(")")
    if _TOLERANCE.match(text):
        before.allowed.append(f"{wordings_of(before.text, asked)[0]} {text}")
        return True
    text = without_opening(without_opening(text, VALUES), "(either|only)")
    placed = [_allow_phrase(outline, instruction, each, asked) for each in _phrases(text, asked)]
    return all(placed)


def _allow_phrase(outline: Outline, instruction: Instruction, phrase: str, asked: Asked) -> bool:
    phrase, target = _for_what(phrase, outline)
    item = _subject(outline, instruction, target or phrase)
    if item is None:
        group = next(group for group in outline.groups if instruction.item in group.items)
        if group.needed:
            group.items.append(Item(phrase, is_allowed=True))
        # With no point to give it to, the answers that use it come to the teacher.
        outline.has_others |= not group.needed
        return bool(group.needed)
    wordings = wordings_of(item.text, asked)
    before, after = item.text[: instruction.reach], item.text[instruction.reach :]
    if target:
        replaced = re.compile(rf"(?i)(?<!\w){re.escape(target)}(?!\w)")
        item.allowed += (replaced.sub(lambda _: phrase, w) for w in wordings if replaced.search(w))
    elif item is instruction.item and before and after.rstrip(".") and not before.endswith("."):
        item.allowed.append(" ".join([*before.split()[:-1], phrase]) + after)
    elif (kind := kind_of(wordings[0], asked)) in MATHS and not _is_value(phrase, kind, asked):
        return False
    else:
        item.allowed.append(in_place_of(phrase, wordings[0]))
    return True


def _is_value(phrase: str, kind: Kind, asked: Asked) -> bool:
    is_name = kind_of(phrase, asked) is Kind.TERM and not re.search(r"\d", phrase)
    return is_name or can_read(kind, phrase) or kind_of(phrase, asked) in MATHS


def _for_what(phrase: str, outline: Outline) -> tuple[str, str | None]:
    """The two halves of "sugar for glucose", where the key has the second."""
    halves = re.fullmatch(r"(.+?)['’”\"]? (?:for|instead of|in place of) ['‘“\"]?(.+)", phrase)
    if halves:
        one, target = halves[1].strip("'‘“\""), halves[2].strip("'’”\"")
        held = re.compile(rf"(?i)(?<!\w){re.escape(target)}(?!\w)")
        is_part_of_key = any(f" for {target}" in item.text for item in outline.items)
        if not is_part_of_key and any(held.search(item.text) for item in outline.items):
            return one, target
    return phrase, None


def _subject(outline: Outline, instruction: Instruction, phrase: str) -> Item | None:
    """The point that an instruction is about, usually the one before it.

    What follows the last point may be about any, so its words decide.
    """
    before = instruction.item
    items = [
        item for item in outline.items if not (item.is_part or item.is_allowed)
    ] or outline.items
    if before is not None and before.is_part and not instruction.is_inline:
        before = items[-1]
    if before is not None and (before is not items[-1] or len(items) == 1):
        return before
    group = next((group for group in outline.groups if before in group.items), None)
    if before is not None and instruction.is_inline and group and before.bullet:
        return before
    if _likeness(phrase, best := max(items[::-1], key=lambda item: _likeness(phrase, item))):
        return best
    is_habit = any(each.item not in (before, None) for each in outline.instructions)
    is_for_last = instruction.cue is Cue.ALLOW and is_habit
    # Among names, a guess would let one of them be given twice, in two words.
    are_names = instruction.cue is Cue.ALLOW and all(len(i.text.split()) < 3 for i in items)
    are_names = are_names and all(kind_of(i.text, Asked("")) not in MATHS for i in items)
    is_of_equals = are_names or (group is not None and bool(group.needed or group.whole))
    return None if is_of_equals and not (is_for_last or instruction.is_inline) else before


def _likeness(phrase: str, item: Item) -> int:
    lexicon, names = load_lexicon(), [each.strip().casefold() for each in item.text.split("/")]
    lemma = lexicon.lemma(phrase.casefold())
    is_synonym = not set(names).isdisjoint(lexicon.synonyms(lexicon.lemma(phrase)))
    is_related = any(_is_a_kind_of(lexicon.lemma(name), lemma) for name in names) or any(
        _is_a_kind_of(lemma, lexicon.lemma(name)) for name in names
    )
    # "Destroyed" can stand where "denatured" does.
    is_like_its_end = " " not in phrase and phrase.endswith("ed") and names[-1].endswith("ed")
    return 2 * len(stems(phrase) & stems(item.text)) + 6 * is_synonym + is_related + is_like_its_end


def _is_a_kind_of(name: str, other: str) -> bool:
    lexicon = load_lexicon()
    above, wanted = set(lexicon.concepts(name, "n", 2)), set(lexicon.concepts(other, "n", 2))
    for _ in range(_MOST_STEPS_UP):
        above |= {higher for concept in above for higher in lexicon.hypernyms(concept)}
    return not above.isdisjoint(wanted)


def stems(text: str) -> set[str]:
    words = re.findall(r"\w+", text.casefold())
    return {word.removesuffix("s")[:5] for word in words if word not in STOP_WORDS}
