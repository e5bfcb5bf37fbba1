"""Small whole numbers as they appear in names: 8, eight, eighth, 8th and VIII."""

import re

_CARDINALS = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen twenty"""
_ORDINALS = """zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh
    twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")

_WORDS = {
    word: str(value)
    for words in (_CARDINALS, _ORDINALS)
    for value, word in enumerate(words.split())
} | {"eigth": "8", "eightth": "8", "nineth": "9", "twelth": "12"}
_ROMAN = {"x" * (value // 10) + _ROMAN_UNITS[value % 10]: str(value) for value in range(1, 40)}
_DIGITS = re.compile(r"(\d+)(?:st|nd|rd|th)?")


def numeral(form: str, *, roman: bool = True) -> str | None:
    """The digits that a word in lower case stands for."""
    if digits := _DIGITS.fullmatch(form):
        return digits[1]
    return _WORDS.get(form) or (_ROMAN.get(form) if roman else None)
