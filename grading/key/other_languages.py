"""The shape of a key that is not in English: a name, a list of names, or ideas in prose.

There is no tagger for these languages, so length, punctuation and small words decide.
"""

import math
import re
from itertools import pairwise

from grading.language import foreign_words as words
from grading.language.alphabets import COMMAS, HAN, SEMICOLONS, STOPS, count_words, folded
from grading.language.spans import sentence_spans, trim
from grading.result import Span

_BRACKETS = r"\([^()]*\)|（[^（）]*）|\[[^\[\]]*\]"
_QUOTES = r'"[^"]*"|“[^“”]*”|„[^„“]*“|«[^«»]*»|「[^「」]*」|《[^《》]*》'
_PUNCTUATION = f".!?,;:：{STOPS}{COMMAS}{SEMICOLONS}"
_INNER_PUNCTUATION = re.compile(rf"[,;:?]\s|[\n：{STOPS}{COMMAS}{SEMICOLONS}]|\w{{4}}[.!]\s")
_RELATION = re.compile("[=→⇌]|->")
_SMALL_WORD = f"{words.ARTICLES}|{words.LINKS}"
_MOST_WORDS_OF_A_NAME = 3.5
_MOST_CAPITALISED_WORDS = 8
_LEAST_WORDS_OF_A_SENTENCE = 4
_MEAN_WORDS_OF_AN_ITEM = 2

_BETWEEN_ITEMS = rf"[,;](?!\d)|[\n{COMMAS}{SEMICOLONS}]"
# Arabic and Hebrew attach their "and". In Chinese it is part of other words too.
_LAST_AND = (
    rf"(?<!\S)(?:et|und|y|e|och|og|i|oraz|ve|dan|và|и|і|й|та|και|و|और|एवं|এবং|ও|اور|및)\s"
    rf"|(?<=\s)ו|และ|以及|(?<=[{HAN}])(?<![饱飽中共温缓调总平参])[和与與及と]|(?<=\w)[와과]\s"
)
_AND_OR_IN = r"\s(?:en|na)\s"
"""Dutch and Swahili for "and", but French and Portuguese for "in"."""
_ATTACHED_AND = r"\sو(?=ال)"

_ABBREVIATED = re.compile(
    r"(?i)(?:\b\w|\b\d\d|\b(?:bzw|ca|usw|vgl|nr|chr|sog|ggf|av|ex|ej|np|tj|tzn|bijv|vb|гг|др))\.$"
)
_BETWEEN_PARTS = re.compile(rf"[;{SEMICOLONS}①-⑳]|(?<![\w、])\d、(?!\d)|（\d）")
_CLAUSE_END = re.compile(
    r",\s|(?<=\D),(?=\D)|[，،]\s*"
    r"|(?:(?<=[しりきみびちてえけれめくが])|(?<=ので|から))、"  # after a Japanese verb, and no noun
    r"|(?:(?<=[며])|(?<=하고|되고|이고|므로|어서|아서|해서|하여|지만))\s"  # Korean joining endings
    r"|(?<=[\u0e01-\u0e4e])\s(?=[\u0e01-\u0e4e])"  # Thai puts its spaces between clauses
    r"|\s(?=و ?(?:[يت]\w{2}|ه[وي]\s))"  # Arabic "and" before a verb or a pronoun
)
# "When…", "under…" and "after…" close their clause in Chinese, and lead up to the next.
_LEADS_UP = re.compile(r"(?:[时時下中后後前内的]|指|是|とき|場合)$")
_DEPENDENT = "|".join([words.RELATIVES, words.CONDITIONS, words.EXAMPLES, words.OR, "要么"])
_LEAST_WORDS_OF_AN_IDEA = 2.5
_LEAST_WORDS_BY_A_COMMA = 4
_MOST_IDEAS = 8


def is_name(wording: str) -> bool:
    """Whether it is a name or a short phrase, and not a statement."""
    typed = re.sub(_BRACKETS, " ", wording).strip()
    bare = typed.rstrip(f".!{STOPS}")
    length = _main_words(bare)
    if not length or _INNER_PUNCTUATION.search(bare) or _RELATION.search(bare):
        return False
    if _is_capitalised(bare):
        return length <= _MOST_CAPITALISED_WORDS
    return length <= (_MOST_WORDS_OF_A_NAME if bare == typed else 2)


def is_sentence(wording: str) -> bool:
    """Whether it is a statement in words, whatever numbers or formulae it holds."""
    in_words = re.sub(r"(?<![^\W\d])[A-Za-z]{1,2}(?![^\W\d])", " ", wording)
    is_formula = _RELATION.search(wording) and not _INNER_PUNCTUATION.search(wording)
    return count_words(in_words) >= _LEAST_WORDS_OF_A_SENTENCE and not is_formula


def listed_names(text: str, *, wants_several: bool) -> list[str]:
    """The items of a list of names, or else the text alone."""
    body = text.rstrip(f". {STOPS}")
    *items, last = _cut(body, f"{_BETWEEN_ITEMS}|{_ATTACHED_AND}") or [body]
    joint = f"{_LAST_AND}|{_AND_OR_IN}" if wants_several else _LAST_AND
    items += _cut(last, joint) if items or wants_several else [last]
    if len(items) < 2 or not all(map(is_name, items)):
        return [text]
    # Short clauses look much like names. Chinese has one comma for each.
    are_short = sum(map(_main_words, items)) < _MEAN_WORDS_OF_AN_ITEM * len(items)
    is_plain = "，" not in body and len(items) > 2 and (are_short or "、" in body)
    return items if wants_several or is_plain else [text]


def ideas_of(model: str, worth: float) -> list[str]:
    """A model answer's sentences, and its clauses too while it has fewer ideas than marks."""
    masked = _masked(model)
    spans = [part for span in _sentences(model) for part in _at_semicolons(masked, span)]
    while len(spans) < min(math.ceil(worth), _MOST_IDEAS):
        cuts = [(place, cut) for place, span in enumerate(spans) for cut in _cuts(masked, span)]
        if not cuts:
            break
        # The most even cut of the longest stretch is the least likely to leave a fragment.
        place, halves = max(cuts, key=lambda each: min(end - start for start, end in each[1]))
        spans[place : place + 1] = halves
    while len(spans) > _MOST_IDEAS:
        at = min(range(len(spans) - 1), key=lambda n: spans[n + 1][1] - spans[n][0])
        spans[at : at + 2] = [(spans[at][0], spans[at + 1][1])]
    ideas = (model[start:end].strip().rstrip(_PUNCTUATION + " ") for start, end in spans)
    return [idea for idea in ideas if idea] or [model]


def _main_words(text: str) -> float:
    return count_words(re.sub(_SMALL_WORD, " ", folded(text)))


def _is_capitalised(text: str) -> bool:
    """Whether each main word has a capital, as in "Vereinigte Staaten von Amerika"."""
    return all(word[0].isupper() or not _main_words(word) for word in text.split())


def _masked(text: str) -> str:
    """The text with what is in brackets or quotation marks blanked, so that it is not cut."""
    return re.sub(f"(?!（\\d）)(?:{_BRACKETS})|{_QUOTES}", lambda found: "_" * len(found[0]), text)


def _cut(text: str, separator: str) -> list[str]:
    cuts = [(0, 0), *(m.span() for m in re.finditer(separator, _masked(text))), (len(text), 0)]
    pieces = (text[start:end].strip() for (_, start), (end, _) in pairwise(cuts))
    return [piece for piece in pieces if piece]


def _sentences(text: str) -> list[Span]:
    """Its sentences. An abbreviation, a heading or a bare "Yes." goes on into the next."""
    spans: list[Span] = []
    for start, end in sentence_spans(text):
        before = text[slice(*spans[-1])] if spans else ""
        is_cut_short = before.endswith(".") and (
            _ABBREVIATED.search(before) or text[start].islower()
        )
        if before and (is_cut_short or before[-1] in ":：" or count_words(before) <= 1):
            start = spans.pop()[0]
        spans.append((start, end))
    return spans


def _at_semicolons(masked: str, span: Span) -> list[Span]:
    """The parts between semicolons and the numbers of a list, which are left out."""
    cuts = [(0, span[0]), *(m.span() for m in _BETWEEN_PARTS.finditer(masked, *span)), (span[1], 0)]
    parts = (trim(masked, (start, end)) for (_, start), (end, _) in pairwise(cuts))
    return [(start, end) for start, end in parts if start < end]


def _cuts(masked: str, span: Span) -> list[tuple[Span, Span]]:
    """Each way to part a stretch into two clauses that can stand alone."""
    start, end = span
    stops = {found.start(): found.end() for found in _CLAUSE_END.finditer(masked, start, end)}
    spaces = {found.start(): found.end() for found in re.compile(" ").finditer(masked, start, end)}
    edges = [start, *stops.values(), end]
    found = []
    for at, resume in (spaces | stops).items():
        opening = folded(masked[resume : resume + 20]).lstrip()
        is_joint = bool(re.match(words.JOINTS, opening))
        if not (is_joint or at in stops):
            continue
        # Only as far as the commas on each side, so that the items of a list stay together.
        left = masked[max(edge for edge in edges if edge <= at) : at]
        right = masked[resume : min((edge for edge in edges if edge > resume), default=end)]
        if _can_part(folded(left).strip(), folded(right).strip(), is_joint=is_joint):
            found.append(((start, at), (resume, end)))
    return found


def _can_part(left: str, right: str, *, is_joint: bool) -> bool:
    least = (
        _LEAST_WORDS_OF_AN_IDEA
        if is_joint or re.search(f"[{HAN}]", left)
        else _LEAST_WORDS_BY_A_COMMA
    )
    if min(count_words(left), count_words(right)) < least:
        return False
    is_dependent = re.match(_DEPENDENT, right) and not is_joint
    return not (is_dependent or re.match(words.CONDITIONS, left) or _LEADS_UP.search(left))
