"""Cut a bare model answer into ideas that read well alone: sentences, clauses and list items.

A wrong cut costs more than a missed one, so a doubtful stretch stays whole.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise

from grading.key.points import Point
from grading.language.lexicon import load_lexicon
from grading.language.spans import trim
from grading.language.words import Sentence, Token, content_words, sentences
from grading.result import Span

MAX_IDEAS = 8

_JOINTS = {"and", "but", "so", "because", "whereas", "while", "therefore", "thus", "hence"}
_JOINTS_AFTER_A_COMMA = {"as", "since", "however", "yet", "then"}
# These join words as often as clauses.
_WEAK_JOINTS = {"and", "but", ","}
_VERDICTS = {"yes", "no", "true", "false", "agree", "disagree"}
_LEAD_INS = {"and", "but", "so", "then", "therefore", "thus", "hence", "however", "also"}
_CONDITIONS = {"if", "when", "whenever", "once", "unless", "until", "whether", "although", "though"}
_OPENING_CONDITIONS = _CONDITIONS | {"as", "because", "since", "while", "after", "before"}
_RELATIVES = {"that", "which", "who", "whose", "where", "what", "how", "whereby"}
_OPENERS, _CLOSERS = set("([{“"), set(")]}”")
_MARKER = re.compile(r"(?:[-–—*•·▪◦●○]+(?![\d>.])|\(?(?:\d{1,2}[.)](?!\d)|[a-h]\)))\s*")
_NEGATIVE = re.compile(r"[-–] \d[\d.,]*\s*\S*$")
_CODE = re.compile(r"[{}]|\w\s*[-+*/]?=\s*\S.*;|\);")


@lru_cache(maxsize=1024)
def _ideas(text: str) -> tuple[Span, ...]:
    parts = [part for sentence in sentences(text) for part in _parts(text, sentence)]
    spans = _fewer(text, _join_lead_ins(text, parts))
    whole = trim(text, (0, len(text)))
    return tuple(_tidy(text, span) for span in spans) or ((whole,) if text.strip() else ())


def split_ideas(model_answer: str) -> list[Span]:
    """The ideas' spans, in order and without overlap. Only a blank text has none."""
    return list(_ideas(model_answer))


@lru_cache(maxsize=1024)
def points_of(model_answer: str) -> tuple[Point, ...]:
    """The ideas as a scheme, numbered from 1."""
    spans = enumerate(split_ideas(model_answer), start=1)
    return tuple(Point(id=str(n), text=model_answer[start:end]) for n, (start, end) in spans)


def _parts(text: str, sentence: Sentence) -> list[Sentence]:
    start, end = sentence[0].start, sentence[-1].end
    if (marker := _MARKER.match(text, start, end)) and not _NEGATIVE.match(text, start, end):
        sentence = tuple(token for token in sentence if token.start >= marker.end())
    parts = [sentence]
    if not _CODE.search(text, start, end):
        cuts: list[Callable[[Sentence], Iterator[Sentence]]] = [_at_semicolons, _clauses, _items]
        for cut in cuts:
            parts = [piece for part in parts for piece in cut(part)]
    return [part for part in parts if any(token.is_word for token in part)]


def _outside_brackets(tokens: Sentence) -> Iterator[int]:
    depth, quoted = 0, False
    for place, token in enumerate(tokens):
        quoted ^= token.form == '"'
        depth = max(0, depth + (token.form in _OPENERS) - (token.form in _CLOSERS))
        if not depth and not quoted:
            yield place


def _bare(tokens: Sentence) -> Sentence:
    return tuple(tokens[place] for place in _outside_brackets(tokens))


def _between(tokens: Sentence, places: list[int]) -> list[Sentence]:
    first, *rest = (tokens[a + 1 : b] for a, b in pairwise([-1, *places, len(tokens)]))
    return [piece for piece in (first, *map(_without_lead_in, rest)) if piece]


def _without_lead_in(tokens: Sentence) -> Sentence:
    while len(tokens) > 2 and tokens[0].form in {",", *_LEAD_INS} and tokens[1].form != "that":
        tokens = tokens[1:]
    return tokens


def _at_semicolons(tokens: Sentence) -> Iterator[Sentence]:
    yield from _between(tokens, [p for p in _outside_brackets(tokens) if tokens[p].form == ";"])


def _clauses(tokens: Sentence) -> Iterator[Sentence]:
    joints = [place for place in _outside_brackets(tokens) if _is_joint(tokens, place)]
    rest, start = tokens, 0
    for place, following in pairwise([*joints, len(tokens)]):
        joint = tokens[place].form
        right = _without_lead_in(tokens[place + 1 : following if joint in _WEAK_JOINTS else None])
        if place > start and _can_part(_bare(tokens[start:place]), joint, _bare(right)):
            yield tokens[start:place]
            rest = _without_lead_in(tokens[place + 1 :])
            start = len(tokens) - len(rest)
    yield rest


def _is_joint(tokens: Sentence, place: int) -> bool:
    if not 0 < place < len(tokens) - 1:
        return False
    before, form, after = (token.form for token in tokens[place - 1 : place + 2])
    if before in {".", *_JOINTS} or after in {"of", "that", "on", "forth", "much", "many", "well"}:
        return False
    if form == ",":
        return _can_follow_a_comma(tokens[place + 1 : place + 3])
    if tokens[place - 1].is_stop and tokens[place - 1].pos == "v":
        return False
    return form in _JOINTS or (form in _JOINTS_AFTER_A_COMMA and before == ",")


def _can_follow_a_comma(opening: Sentence) -> bool:
    """Whether these words can open a clause of their own. "The more..." completes the last one."""
    if opening[0].form == "the" and _is_comparative(opening[-1]):
        return False
    return opening[0].tag.startswith(("DT", "PRP", "NN", "JJ", "EX", "VB")) and (
        opening[0].tag not in {"VBG", "VBN"} and opening[0].form not in _RELATIVES
    )


def _is_comparative(token: Token) -> bool:
    adjectives = load_lexicon().lemmas(token.form, "a")
    return token.tag in {"JJR", "RBR"} or any(lemma != token.form for lemma in adjectives)


def _can_part(left: Sentence, joint: str, right: Sentence) -> bool:
    if not content_words(left) or not content_words(right) or _awaits_more(left, joint):
        return False
    verb = _main_verb(right)
    if verb is None or (joint in _WEAK_JOINTS and _main_verb(left) is None):
        return False
    if verb == 0:
        # A second predicate has lost its subject, so it must say enough to stand without one.
        enough = len(content_words(right)) >= 3 and len(content_words(left)) >= 2
        return enough and not right[0].is_stop
    return joint != "and" or not _is_plural_subject(left, right[verb])


def _awaits_more(tokens: Sentence, joint: str) -> bool:
    """Whether what follows the joint would still belong to a condition or a relative clause."""
    forms = [token.form for token in tokens]
    if forms[-1] == ",":
        forms.pop()
    if forms[0] in _OPENING_CONDITIONS and ("," not in forms or joint == "then"):
        return True
    if tokens[-1].form == "," or joint not in {"and", ","}:
        return False
    stretch = forms[len(forms) - forms[::-1].index(",") :] if "," in forms else forms
    return "between" in stretch or not (_CONDITIONS | _RELATIVES).isdisjoint(stretch[1:])


def _is_plural_subject(left: Sentence, verb: Token) -> bool:
    """Whether the "and" joins the two halves of a subject: "..., bulbs B and C are lit"."""
    forms = [token.form for token in left]
    if "," not in forms[:-1] or forms[-1] == ",":
        return False
    return _main_verb(left[len(forms) - forms[::-1].index(",") :]) is None and verb.tag != "VBZ"


def _main_verb(tokens: Sentence) -> int | None:
    """The place of the first finite verb or command, passing over that of a dependent clause."""
    for place, token in enumerate(tokens):
        if place and token.form in _RELATIVES | _OPENING_CONDITIONS:
            later = [p for p in range(place, len(tokens)) if _is_finite(tokens, p)]
            return later[1] if len(later) > 1 else None
        if _is_finite(tokens, place):
            return place
    return None


def _is_finite(tokens: Sentence, place: int) -> bool:
    token = tokens[place]
    after = tokens[place + 1].tag if place + 1 < len(tokens) else "."
    if token.tag in {"VBZ", "VBP", "MD"}:
        # With no subject before it, "Lamps A" is likelier a noun, whatever the tagger says.
        return place > 0 or token.is_stop or _can_be_verb(token)
    if place == 0:
        commands = token.form == token.lemma and _can_be_verb(token)
        return commands and (token.tag == "VB" or after in {"DT", "PRP", "PRP$", "PDT", "RP"})
    before = tokens[place - 1].tag
    if token.tag == "VBD":
        return after != "IN" or tokens[place + 1].form not in {"of", "by"}
    # The tagger learned from news, and misses the verb of short statements: "water evaporates".
    if token.form.endswith(("ing", "ed")) or not _can_be_verb(token):
        return False
    agrees = before in ({"NN", "NNP", "PRP"} if token.form.endswith("s") else {"NNS", "PRP"})
    usually_a_noun = load_lexicon().commonest_pos(token.form) == "n"
    return agrees and (not usually_a_noun or after in {"DT", "PRP$", "RB", "RP"})


def _can_be_verb(token: Token) -> bool:
    return not token.is_stop and bool(load_lexicon().lemmas(token.form, "v"))


def _items(tokens: Sentence) -> Iterator[Sentence]:
    """The items of a list that ends the clause. The first keeps the words that lead up to it."""
    outside = list(_outside_brackets(tokens))
    colon = max((p for p in outside if tokens[p].form == ":"), default=-1)
    listed = tokens[colon + 1 :]
    places = [p for p in _outside_brackets(listed) if listed[p].form in {",", "and"}]
    items = _between(listed, places)
    separators = [listed[place].form for place in places]
    if not _is_list([_bare(item) for item in items], separators, introduced=colon >= 0):
        yield tokens
    elif colon >= 0 and _main_verb(tokens[:colon]) is None:
        yield from (tokens[: colon + 1] + items[0], *items[1:])
    else:
        yield from items


def _is_list(items: list[Sentence], separators: list[str], *, introduced: bool) -> bool:
    if len(items) < 2 or "and" in separators[:-1] or not all(map(content_words, items)):
        return False
    first, *rest = items
    forms = {token.form for item in items for token in item}
    if not all(map(_is_item, rest)) or forms & {"between", "both", "or", "not", *_CONDITIONS}:
        return False
    words = [word for item in items for word in content_words(item)]
    if len(items) == 2:
        one_name = all(word.text[0].isupper() for word in words)
        return separators == ["and"] and not one_name and all(map(_is_noun_phrase, items))
    if "and" not in separators and any(word.tag == "CD" for word in words):
        return False  # A date or an address.
    if introduced or _main_verb(first) is None:
        return _is_item(first) or first[0].tag == "IN"
    return separators[-1] == "and" and all(map(_can_end_a_name, items))


def _is_noun_phrase(tokens: Sentence) -> bool:
    words = content_words(tokens)
    acts = load_lexicon().commonest_pos(tokens[0].form) == "v" and tokens[0].form.endswith("s")
    return len(words) >= 2 and words[-1].pos == "n" and _is_item(tokens) and not acts


def _can_end_a_name(tokens: Sentence) -> bool:
    word = content_words(tokens)[-1]
    usual = load_lexicon().commonest_pos(word.form)
    return usual == "n" or (word.pos == "n" and usual != "v")


def _is_item(tokens: Sentence) -> bool:
    """Whether these words name a thing, and neither state one nor qualify an earlier item."""
    opens = tokens[0].tag not in {"IN", "TO", "VBN", "RB", "WDT", "WRB", "WP", "CC"}
    opens = opens and tokens[0].form not in {"including", "such", "e.g", "i.e", "etc", "each"}
    named = any(len(word.form) > 1 for word in content_words(tokens))
    return opens and named and (len(tokens) < 2 or _main_verb(tokens) is None)


def _join_lead_ins(text: str, parts: list[Sentence]) -> list[Span]:
    """Join a heading or a bare "Yes." to the idea that it introduces."""
    spans: list[Span] = []
    pending: int | None = None
    for part in parts:
        start = part[0].start if pending is None else pending
        words = [token for token in part if token.is_word]
        verdict = len(words) == 1 and (len(words[0].form) == 1 or words[0].form in _VERDICTS)
        if verdict or part[-1].form == ":" or not content_words(part):
            pending = start
        else:
            spans.append((start, part[-1].end))
            pending = None
    if pending is not None:
        spans.append((spans.pop()[0] if spans else pending, parts[-1][-1].end))
    return spans


def _fewer(text: str, spans: list[Span]) -> list[Span]:
    """Join the shortest neighbours, and sooner within a sentence than across two."""

    def cost(place: int) -> int:
        (start, end), (next_start, next_end) = spans[place : place + 2]
        apart = re.search(r"[.!?\n]", text[end - 1 : next_start])
        return (next_end - start) * (3 if apart else 1)

    while len(spans) > MAX_IDEAS:
        at = min(range(len(spans) - 1), key=cost)
        spans[at : at + 2] = [(spans[at][0], spans[at + 1][1])]
    return spans


def _tidy(text: str, span: Span) -> Span:
    # Only the end is trimmed: a stop at the start belongs to ".5" or ".NET".
    start, end = span[0], trim(text, span, ".,;:")[1]
    if re.fullmatch(r"\[[^\[\]]+\.\]|\([^()]+\.\)", text[start:end]):
        return start + 1, end - 2
    return start, end
