"""Formulae in words, such as "speed = distance / time". Each quantity's name is one symbol."""

import re
from collections.abc import Collection, Mapping

from grading.checkers.expression.reading.letters import any_of
from grading.checkers.expression.reading.vocabulary import (
    ENGLISH,
    FUNCTIONS,
    GREEK,
    NUMBERS,
    POWERS,
    SIGNS,
    table,
)
from grading.language.stopwords import word_set

_SYNONYMS = table("""
    voltage potential difference, pd
    speed velocity
    distance displacement
    gravity gravitational field strength
    moles amount of substance, number of moles, mol
    mr relative formula mass, relative molecular mass, molar mass, formula mass, rfm
    actual real, object
    change change in
    input in
    output out
    opposite opp
    adjacent adj
    hypotenuse hyp
""")
_LETTERS = table("""
    v/s/u/c speed
    u initial speed
    d/s/x distance
    e/x/δ extension
    v voltage, volume
    i current
    q charge
    n moles
    k spring constant
    c/k specific heat capacity
    λ wavelength
    ρ/d/p density
    p momentum
    e/w/q energy, work
    f/w force, weight
    m mass, mr, moment, magnification
    a acceleration, area, adjacent
    t time, period
    t/θ temperature
    p power, pressure
    r resistance, radius
    c circumference, concentration
    h height, hypotenuse
    o opposite
    f frequency
    g gravity
    b base
    l length
    w width
    d diameter
""")
"""The letters that stand for each, the most usual first. Any other goes by its initial."""
_BY_TOPIC = """
    voltage, current, charge, resistance, power, energy, work, time, force, length, distance;
    speed, initial speed, distance, time, acceleration, force, weight, mass, momentum, energy, work,
    power, gravity, height, moment, extension, spring constant, radius, length;
    speed, frequency, wavelength, period, time, energy, distance;
    density, mass, volume, pressure, force, area, height, gravity, weight, temperature, moles, mr,
    concentration, energy, work, specific heat capacity;
    area, volume, base, height, length, width, radius, diameter, circumference, opposite, adjacent,
    hypotenuse, magnification
"""
_TOPICS = [{name.strip() for name in names.split(",")} for names in _BY_TOPIC.split(";")]
"""The quantities that meet in one formula. Within a topic, a letter seldom stands for two."""
_IDLE = word_set("""
    the a an of in its total resultant net taken travelled traveled moved done transferred
    applied perpendicular wave average unit electrical
""")
"""These may be added to a quantity's name or left out."""
_JOIN = "\xa0"

_SYNONYM = re.compile(
    rf"\b(?:{any_of(set(_SYNONYMS) - {'in', 'out'})})|\b(?:in|out)$", re.IGNORECASE | re.ASCII
)
_KNOWN = re.compile(rf"\b(?:{any_of({*_LETTERS, *_SYNONYMS} - {'in', 'out'})})", re.I | re.A)
_OPERATOR = re.compile(r" ?(?:[*/÷^²]|x |times|divided by|multiplied by|over|squared)")
_LINKS = word_set("is are or and so by per half not because where then if divide multiply product")
_STOP = any_of([*SIGNS, *POWERS, *NUMBERS, *FUNCTIONS, *GREEK, *_LINKS])
_WORD = rf"(?!{_STOP})[a-z]{{2,}}(?:-[a-z]{{3,}})?(?![a-z'])"
_NAME = re.compile(rf"{_WORD}(?: {_WORD}){{0,5}}(?: [xy](?= ?(?:[/=)]|$)))?", re.I | re.A)
_UNIT = re.compile(r" \((?:in )?[^()\s+=-]{1,8}\)")


def names_quantities(text: str) -> bool:
    """Whether well-known quantities are named in a formula, and not just in a sentence."""
    *left, right = re.split(r"=|\bequals\b", text)
    has_both_sides = len(left) == 1 and _KNOWN.search(left[0]) and _KNOWN.search(right)
    return bool(has_both_sides) or any(
        _OPERATOR.match(text, n.end()) for n in _KNOWN.finditer(text)
    )


def name_at(text: str, start: int, symbols: Collection[str]) -> tuple[str, int] | None:
    """The symbol for the name that starts here, and where the name and its unit end."""
    match = _NAME.match(text, start)
    if not match:
        return None
    words = _SYNONYM.sub(lambda known: _SYNONYMS[known[0].lower()], match[0]).lower().split()
    words = [word for word in words if word not in _IDLE]
    first = words[0] if words else ""
    is_word = len(first) > 2 and re.search("[aeiou]", first) and first not in ENGLISH
    is_expected = first in _LETTERS or any(first in name.split(_JOIN) for name in symbols)
    if not (is_word or is_expected):
        return None
    unit = _UNIT.match(text, match.end())
    return _JOIN.join(words), (unit or match).end()


def is_name(symbol: str) -> bool:
    return bool(re.fullmatch(rf"[a-z][a-z{_JOIN}-]+", symbol))


def is_well_known(symbol: str) -> bool:
    return bool(_KNOWN.search(symbol.replace(_JOIN, " ")))


def paired(given: Collection[str], wanted: Collection[str]) -> dict[str, str]:
    """The key's symbol that each of an answer's stands for, where one of the two is a name."""
    pairs: dict[str, str] = {}
    ranked = sorted(
        (distance, ours, theirs)
        for ours in given
        for theirs in wanted
        if (distance := _distance(ours, theirs)) is not None
    )
    for _, ours, theirs in ranked:
        # An answer may give the formula both in words and in letters.
        is_taken = any(is_name(o) == is_name(ours) and t == theirs for o, t in pairs.items())
        if ours not in pairs and not is_taken:
            pairs[ours] = theirs
    return pairs


def is_loosely_named(ours: str, theirs: str | None, is_in_words: bool) -> bool:
    """Whether a teacher might not take this name for the key's."""
    if theirs is None:
        return is_in_words or is_name(ours)
    if not is_name(ours):
        return False
    return _words(ours) != _words(theirs) if is_name(theirs) else not is_well_known(ours)


def of_mixed_topics(pairs: Mapping[str, str]) -> list[str]:
    """The names given for letters, as one phrase, unless they belong together.

    V beside a current is no volume."""
    names = {ours for ours, theirs in pairs.items() if is_name(ours) and not is_name(theirs)}
    known = {name.replace(_JOIN, " ") for name in names} & _LETTERS.keys()
    return [] if any(known <= topic for topic in _TOPICS) else [" ".join(sorted(names))]


def _distance(ours: str, theirs: str) -> int | None:
    if _is_change(ours) != _is_change(theirs):
        return None
    if is_name(ours) and is_name(theirs):
        first, second = _words(ours), _words(theirs)
        return len(first ^ second) if first <= second or second <= first else None
    if is_name(ours) == is_name(theirs):
        return 0 if ours == theirs else None
    name, letter = (ours, theirs) if is_name(ours) else (theirs, ours)
    letters = _letters(name)
    initial = letter.removeprefix("Δ")[:1].lower()
    return letters.index(initial) if initial in letters else None


def _is_change(symbol: str) -> bool:
    return symbol.startswith("Δ") or "change" in _words(symbol)


def _words(name: str) -> set[str]:
    return {word.removesuffix("s") for word in name.split(_JOIN)}


def _letters(name: str) -> list[str]:
    known = (_LETTERS.get(match[0], "") for match in _KNOWN.finditer(name.replace(_JOIN, " ")))
    initial = name.removeprefix(f"change{_JOIN}")[0]
    return [*(letter for letters in known for letter in letters.split("/")), initial]
