"""Plain rules that overrule the model, where it is known to be unreliable."""

import re
from collections.abc import Sequence
from enum import Enum
from itertools import chain

from grading.checkers.prose import gaming
from grading.checkers.prose.prepared import Claim, PreparedQuestion
from grading.checkers.prose.values import Tally
from grading.language.rewriting import Rewritten
from grading.language.wording import Wording, alike, coverage, has_look_alike, root, wording

_LIST_BREAK = re.compile(r"(?i)[,;/?]|\. |\b(?:or|maybe|perhaps|possibly|either)\b")
_OR = re.compile(r"(?i)\bor\b|/")
_CONTRAST = re.compile(
    r"(?i)(?<=\w)(?:,| and| but| -)? \(?(?:not|rather than|instead of) (?P<rival>[^,.;()]+)\)?"
)
_IN_ORDER = re.compile(r"(?i)\bin (?:\w+ ){0,2}(?:order\b(?! to| for)|sequence)")
_FIGURES_WORDS = 4
_GUESS_WORDS = 3
_SURELY_A_HEAP = 0.6


class Fault(Enum):
    ECHO = gaming.ECHO_NOTE
    HEAP = gaming.HEAP_NOTE
    GUESSES = "That offers more than one answer. Choose one."
    BOTH_WAYS = "That says one thing and then its opposite."
    WRONG_NUMBER = "Check your number, and its sign and unit."
    NO_NUMBER = "This needs a number."
    PART_MISSING = "Part of the answer is missing."
    ORDER = "Check the order."
    LOOK_ALIKE = "Check your terms: a word that looks like the right one means something else."

    @property
    def contradicts(self) -> bool:
        return self in (Fault.GUESSES, Fault.BOTH_WAYS, Fault.WRONG_NUMBER, Fault.LOOK_ALIKE)


def gamed(prepared: PreparedQuestion, said: Wording) -> Fault | None:
    """A fault of the whole answer, which leaves nothing to read."""
    if all(gaming.is_echo(said, prepared.asked, claim.words) for claim in prepared.right):
        return Fault.ECHO
    statements = list(filter(_is_statement, chain(*prepared.models.values())))
    if len(statements) == len(prepared.right) and all(
        gaming.heap_share(said, claim.words, prepared.asked) >= _SURELY_A_HEAP
        for claim in statements
    ):
        return Fault.HEAP
    return None


def fault_in(
    prepared: PreparedQuestion, claim: Claim, said: Wording, numbers: Tally
) -> Fault | None:
    if numbers.wrong:
        return Fault.WRONG_NUMBER
    if numbers.guessed:
        return Fault.GUESSES
    if numbers.unanswered and claim.figure and claim.figure.quantity.value != 1:  # or "a year"
        return Fault.NO_NUMBER
    if _is_out_of_order(claim, said):
        return Fault.ORDER
    is_figures = len(claim.words.words) <= _FIGURES_WORDS and all(
        k.numeral.isdigit() for k in claim.keys
    )
    if numbers.lacking and not numbers.unanswered and is_figures:
        return Fault.PART_MISSING
    if not claim.is_term:
        return None
    right = [prepared.asked, *(each.words for each in prepared.right)]
    own = claim.words.without(prepared.asked)
    # With part of a name right, the look-alike is more likely a slip: "Earnest Rutherford".
    if not (said.denials or any(map(said.credit, own))) and has_look_alike(
        own, said.without(*right)
    ):
        return Fault.LOOK_ALIKE
    if not prepared.question.key.listed and _is_among_guesses(claim, said, prepared.right):
        return Fault.GUESSES
    return None


def without_contrast(passage: Rewritten, claim: Claim) -> Rewritten:
    """Drops the denied rival from "ligase, not helicase", or the model takes the term as denied."""
    own = claim.words.without(claim.question)
    if not claim.is_term or claim.words.denials or not (found := _CONTRAST.search(passage.text)):
        return passage
    rival, before = wording(found["rival"]), wording(passage.text[: found.start()])
    follows_term = any(alike(word, last) for word in own for last in before.words[-1:])
    if follows_term and _is_bare_name(rival) and not coverage(own, rival):
        return passage.edit([(found.span(), "")])
    return passage


def _is_out_of_order(claim: Claim, said: Wording) -> bool:
    """Whether the question asks for an order, and the answer lists the key's items in another."""
    if not _IN_ORDER.search(claim.question.text) or said.without(claim.words, claim.question):
        return False
    if any(word.form in ("after", "before", "from", "last") for word in said.words):
        return False
    wanted = list(dict.fromkeys(map(root, claim.words.content)))
    given = [each for each in dict.fromkeys(map(root, said.content)) if each in wanted]
    return len(wanted) > 2 and given != sorted(given, key=wanted.index)


def _is_statement(claim: Claim) -> bool:
    """Whether the claim is a statement, and not a term or a list, whose items may come bare."""
    listed = sum(token.form in (",", "and", "or", ";") for token in claim.words.tokens)
    return not claim.is_term and listed < len(claim.words.content) / 4


def _is_among_guesses(claim: Claim, said: Wording, right: Sequence[Claim]) -> bool:
    if _OR.search(claim.text) or " and " in claim.text or said.denials:
        return False
    items = [wording(text) for text in _LIST_BREAK.split(said.text)]
    items = [item for item in items if item.words and not _is_chatter(item)]
    ours = [item for item in items if any(coverage(r.words.content, item) for r in right)]
    rivals = [item for item in items if item not in ours]
    least = 1 if re.search(r"(?i)\bor\b", said.text) else 2
    return bool(ours) and len(rivals) >= least and all(map(_is_bare_name, rivals))


def _is_chatter(item: Wording) -> bool:
    return any(word.form in ("i", "you", "lol", "um", "umm", "hmm") for word in item.words)


def _is_bare_name(item: Wording) -> bool:
    words = [word for word in item.words if word.form not in ("a", "an", "the")]
    return 0 < len(words) <= _GUESS_WORDS and not any(word.is_stop for word in words)
