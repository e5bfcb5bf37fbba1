"""A list of terms: all of them or any few, and in order if that is asked. Each item is a point."""

import re
from functools import lru_cache

from grading.checkers import term
from grading.checkers.extras import surplus, wrong_extras
from grading.checkers.finding import Finding, Task
from grading.checkers.items.hinting import hints as hints
from grading.checkers.items.slots import by_label, by_place, has_slots, label_of, options_in
from grading.checkers.order import MISPLACED, asks_for_order, out_of_order
from grading.checkers.term.absent import has_one_wording, may_mean
from grading.checkers.term.answer import Answer
from grading.checkers.term.asking import wants_meaning
from grading.checkers.term.context import doubted, judged, merit
from grading.checkers.term.languages import in_another_language, is_beyond_wordnet
from grading.checkers.term.likeness import Fit
from grading.checkers.term.search import Mention, mentions
from grading.checkers.term.shape import is_proper_name, is_term
from grading.checkers.term.terms import Term, term_of
from grading.key.key import Demand, KeyPoint
from grading.language.gaps import count_gaps, without_sentence
from grading.language.kinship import are_rivals
from grading.language.lists import item_spans
from grading.language.plain_words import bare_words
from grading.language.yes_no import verdict_key
from grading.result import Span

CANCELLED = "A wrong extra cancels a right item."
IN_ORDER = Demand(code="order", text="in order")

_MOST_ITEMS = 60
_ANY_ORDER = re.compile(r"(?i)\b(?:any|either|no particular) order\b|\border (?:does not|doesn't)")
_STEPS = re.compile(r"[-=–—]{1,3}>|[→⇒⟶➔➜➡]|\s[<>]\s|\bthen\b|followed by")
_SEVERAL = re.compile(
    r"(?i)\b(?:two|three|four|five|six|seven|eight|nine|ten|[2-9]|both|list|all|are|were|and)\b"
    r"|\b(?:which|name the(?: \w+)?) \w+[^\Wsui]s\b"
)
_INNER_ARTICLE = re.compile(r"[a-z] (?:the|an?) [a-z]")
_VERDICTS = {"t": "True", "f": "False", "y": "Yes", "n": "No"}
_REORDERING = {"before", "after", "between", "last", "first", "lastly"}


def split(wording: str) -> list[str]:
    """The items of a key that is typed as one list."""
    return [wording[start:end] for start, end in item_spans(wording)]


@lru_cache(maxsize=256)
def can_read(wording: str) -> bool:
    items = split(wording)
    return 1 < len(items) <= _MOST_ITEMS and all(map(term.can_read, items))


def is_asked_for(question: str) -> bool:
    """Always False: "List three reasons" may be answered in clauses, so the key's shape decides."""
    return False


def recognises(wording: str, question: str) -> bool:
    if not can_read(wording):
        return False
    if has_slots(typed := split(wording), question):
        return True
    items = [label_of(item, "")[1] for item in typed]
    if re.search(r"\bor\b", re.sub(r"\(.*?\)", "", wording)):
        return False
    if not all(is_term(item, question) and not _INNER_ARTICLE.search(item) for item in items):
        return False
    # "Trinidad and Tobago" and "Paris, France" are one answer each, unless several are asked for.
    is_name = is_proper_name(bare_words(wording))
    is_pair = len(items) == 2 and (is_name or not re.search(r"[;\n&]|\band\b", wording))
    return not is_pair or bool(_SEVERAL.search(question) or demands(question, wording))


def demands(instructions: str, wording: str) -> tuple[Demand, ...]:
    is_asked = asks_for_order(instructions) or _STEPS.search(wording)
    return (IN_ORDER,) if is_asked and not _ANY_ORDER.search(instructions) else ()


def check(task: Task, answer: str) -> list[Finding | None]:
    answer = without_sentence(answer, task.question, task.points[0].text)
    whole = _as_a_whole(task, answer)
    parts = _parts(task, answer)
    # An answer that labels only some of its items is read by their order.
    made = sum(bool(finding and finding.earned) for finding in whole)
    if not parts or made > sum(start < end for start, end in parts):
        return whole
    return [
        _in_its_place(task, point, " " * start + answer[start:end])
        for point, (start, end) in zip(task.points, parts, strict=True)
    ]


def _parts(task: Task, answer: str) -> list[Span] | None:
    """The part of the answer for each item, where each has a label or a gap of its own."""
    labels, texts = zip(*(label_of(p.text, task.question) for p in task.points), strict=True)
    if all(labels) and (parts := by_label(answer, labels, task.question)):
        return parts
    is_one_a_gap = _has_places(task) and count_gaps(task.question) == len(texts)
    are_letters = all(len(text) == 1 or verdict_key(text) is not None for text in texts)
    if all(labels) or is_one_a_gap or (are_letters and _has_places(task)):
        return by_place(answer, len(texts), are_letters=are_letters)
    return None


def _in_its_place(task: Task, point: KeyPoint, part: str) -> Finding:
    text, *also = _wordings(task, point)
    alone = point.model_copy(update={"text": text, "also": tuple(also)})
    if finding := term.check(Task(question := _question(task), (alone,)), part)[0]:
        return finding
    # The model reads the whole answer, and would find the item in another's place.
    said = Answer(part, question)
    runs = said.runs(said.content)
    is_synonym = len(runs) == 1 and may_mean(term_of(text, question), said, runs[0])
    return doubted(Finding.right(said.span(runs[0])) if is_synonym else Finding.missed())


def _as_a_whole(task: Task, answer: str) -> list[Finding | None]:
    said, question = Answer(answer, task.question), _question(task)
    terms = [[term_of(text, question) for text in _wordings(task, point)] for point in task.points]
    found = [mention for mention in mentions(terms, said) if mention.fit > Fit.LOOK_ALIKE]
    names = {label_of(point.text, task.question)[0] for point in task.points}
    labels = {place for place, form in enumerate(said.forms) if form in names}
    findings, chosen, used = _item_by_item(terms, found, labels, said)
    extras = wrong_extras(answer, used, task.question) if task.is_whole else []
    if _has_places(task):
        _check_order(findings, chosen, extras, said)
    elif is_beyond_wordnet(task):
        return in_another_language(task, answer, findings)
    needed = task.needed or len(findings)
    described = {n for n, each in enumerate(terms) if _is_description(each[0], task.question)}
    if described and len(chosen) < needed:  # a phrase may be one of them in other words
        extras = [(start, end) for start, end in extras if " " not in answer[start:end]]
    if cancelled := surplus(len(chosen), len(extras), needed):
        right = [number for number, finding in enumerate(findings) if finding and finding.earned]
        unread = [number for number, finding in enumerate(findings) if finding is None]
        lost = Finding.missed(CANCELLED)
        for number in (right + unread)[max(min(len(right + unread), needed) - cancelled, 0) :]:
            findings[number] = doubted(lost) if described or unread else lost
    elif len(chosen) < needed and said.claims:
        if not chosen and said.has_grammar:  # a sentence that names none may describe them
            described |= {n for n, each in enumerate(terms) if not has_one_wording(each[0])}
        findings = [None if n in described - chosen.keys() else f for n, f in enumerate(findings)]
        if extras and is_beyond_wordnet(task):
            return [f if f and f.earned else doubted(f or Finding.missed()) for f in findings]
        if task.needed and any(_may_be_unlisted(answer[a:b], terms) for a, b in extras):
            return [doubted(f) if f == Finding.missed() else f for f in findings]
    return findings


def normal_form(task: Task, answer: str) -> str:
    items = [term.normal_form(task, item) for item in split(answer)]
    is_plain = all(is_term(item, "") for item in items) and not re.search(r"\d[.)]", answer)
    if not is_plain or _has_places(task):
        return term.normal_form(task, answer)
    return "\n".join(sorted(items))


def _wordings(task: Task, point: KeyPoint) -> list[str]:
    """The item's wordings without its label, with options' words added, and T and F spelt out."""
    texts = [label_of(text, task.question)[1] for text in point.wordings]
    every = {label_of(each.text, task.question)[1].lower() for each in task.points}
    if every <= {"t", "f"} or every <= {"y", "n"}:
        return [_VERDICTS[texts[0].lower()]]
    options = options_in(task.question)
    named = [options[texts[0].lower()]] if every <= options.keys() else []
    letters = [label for label, words in options.items() if words.lower() == texts[0].lower()]
    return [*texts, *named, *letters]


def _question(task: Task) -> str:
    """The question, plus any word that every item has and an answer need not repeat.

    So "left and right ventricles" gives both items.
    """
    items = [label_of(point.text, task.question)[1] for point in task.points]
    shared = set.intersection(*(set(item.lower().split()[1:]) for item in items))
    return " ".join([task.question, *sorted(shared if len(items) > 1 else ())])


def _is_description(item: Term, question: str) -> bool:
    """Whether an item may well be given in other words."""
    return not item.is_name and (len(item.own) > 1 or wants_meaning(question))


def _may_be_unlisted(extra: str, terms: list[list[Term]]) -> bool:
    """Whether an extra could be an item in other words, being no known rival of one."""
    names = (each[0] for each in terms)
    return not any(name.is_proper or are_rivals(name.text, extra.lower()) for name in names)


def _has_places(task: Task) -> bool:
    is_labelled = any(label_of(point.text, task.question)[0] for point in task.points)
    return is_labelled or any(demand.code == IN_ORDER.code for demand in task.form)


def _item_by_item(
    terms: list[list[Term]], found: list[Mention], labels: set[int], said: Answer
) -> tuple[list[Finding | None], dict[int, Span], list[Span]]:
    """Each item's finding, where each item is given, and all the words that are not wrong."""
    taken = {place for mention in found for place in mention.places}
    taken |= labels
    is_heap = len(item_spans(said.text, at_every_join=True)) == 1
    findings: list[Finding | None] = [Finding.missed() for _ in terms]
    chosen: dict[int, Span] = {}
    used = [said.span(range(place, place + 1)) for place in labels]
    judgements = [(judged(mention, said, taken, is_heap=is_heap), mention) for mention in found]
    for finding, mention in sorted(judgements, key=lambda pair: merit(pair[0]), reverse=True):
        if not finding or finding.earned or finding.is_unsure:
            used += (finding and finding.evidence) or [said.span(mention.places)]
            if mention.point not in chosen:
                findings[mention.point], chosen[mention.point] = finding, used[-1]
    for run in said.runs(said.claims - taken)[:_MOST_ITEMS]:
        meant = [n for n, each in enumerate(terms) if any(may_mean(t, said, run) for t in each)]
        if unmade := [number for number in meant if number not in chosen]:
            findings[unmade[0]], chosen[unmade[0]] = None, said.span(run)
        if unmade or any(findings[number] for number in meant):  # or a repeat in other words
            used.append(said.span(run))
    return findings, chosen, used


def _check_order(
    findings: list[Finding | None], chosen: dict[int, Span], extras: list[Span], said: Answer
) -> None:
    listed = [*chosen.items(), *((None, span) for span in extras)]
    listed.sort(key=lambda item: item[1], reverse=bool(re.search(r"<[-–—]|[←⟵]", said.text)))
    is_in_words = not _REORDERING.isdisjoint(said.forms)
    for number in out_of_order([number for number, _ in listed]):
        finding = Finding.wrong(MISPLACED, chosen[number])
        findings[number] = doubted(finding) if is_in_words else finding
