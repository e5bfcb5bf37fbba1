"""Whether an answer that holds the term offers other answers beside it."""

from grading.checkers.finding import GUESSES, Finding
from grading.checkers.term.answer import Answer
from grading.checkers.term.asking import offered_words, wants_name
from grading.checkers.term.context import doubted, is_denied
from grading.checkers.term.notes import is_note
from grading.checkers.term.search import Mention
from grading.language import kinship
from grading.language.chatter import HEDGES, REASONS, RETRACTIONS
from grading.language.plain_words import ARTICLES, PUNCTUATION
from grading.language.stopwords import FUNCTION_WORDS, word_set

_LISTING = word_set("and , ; \n + ? . also")
_JOINS = HEDGES | _LISTING | ARTICLES | PUNCTUATION | RETRACTIONS
_JOINS |= word_set("it its is could might may be i think no mean probably in by")
_EXPLAINING = REASONS | word_set("which where when while whereas who that so like eg unlike")
_ASIDE = word_set("from to into of for with")
_BECOMING = word_set("to into ->")
_BEING = word_set("is are was were has have")
_WORDS_OF_A_GUESS = 3
_WORDS_OF_AN_ESSAY = 12


def among_guesses(
    finding: Finding, mention: Mention, answer: Answer, taken: set[int], *, is_only: bool
) -> Finding | None:
    """The finding, made wrong or doubtful if the answer offers other terms too.

    `is_only` says that the term is all that the question wants.
    """
    places = answer.claims | {
        place
        for place in answer.content
        if _is_offered(answer.forms[place], answer)
        or (mention.term.is_given and _is_listed(place, answer))
    }
    if mention.term.text in FUNCTION_WORDS and not answer.text.isupper():  # "AND or OR"
        places |= {n for n, w in enumerate(answer.words) if len(w.form) > 1 and w.typed.isupper()}
    others = [
        run
        for run in answer.runs(places - taken)
        if not is_denied(run, answer) and not _restates(mention, answer.phrase(run))
    ]
    listed = _listed_with(mention, answer, others, taken)
    for run, gap in listed.items():
        is_rival = _is_rival(mention, answer, run)
        if gap & RETRACTIONS and run.start < mention.places.start:
            others.remove(run)
        elif (gap & (HEDGES | RETRACTIONS) and (is_only or is_rival)) or (is_only and is_rival):
            wrong = Finding.wrong(GUESSES, answer.span(mention.places), answer.span(run))
            # A slash may part two names for one thing.
            return doubted(wrong) if "/" in gap and not is_rival else wrong
    if not is_only:
        return finding
    guesses = [run for run in listed if run in others and listed[run] & _LISTING]
    if guesses and not _locates(mention, answer, guesses):
        is_strict = wants_name(answer.question) or mention.term.is_proper or len(guesses) > 2
        return doubted(Finding.missed(GUESSES) if is_strict else finding)
    return _in_a_sentence(finding, mention, answer, [r for r in others if r not in listed])


def _in_a_sentence(
    finding: Finding, mention: Mention, answer: Answer, others: list[range]
) -> Finding | None:
    start, stop = mention.places.start, mention.places.stop
    end = next((p for p in range(start, len(answer.forms)) if answer.forms[p] in _EXPLAINING), None)
    rivals = [
        run
        for run in others
        if (end is None or run.start < end) and _is_rival(mention, answer, run)
        if answer.form(run.stop) not in _BECOMING
    ]
    # In "from red to blue", the answer is blue.
    is_left = answer.form(stop) in _BECOMING and any(run.start == stop + 1 for run in rivals)
    if is_left or (rivals and not answer.has_grammar):
        return Finding.wrong(GUESSES, answer.span(mention.places), answer.span(rivals[0]))
    rivals = [r for r in rivals if _ASIDE.isdisjoint(answer.forms[max(r.start - 2, 0) : r.start])]
    if rivals and rivals[0].start < start:
        return doubted(Finding.missed(GUESSES))
    if sum(place < start for place in answer.claims) > _WORDS_OF_AN_ESSAY:
        return None
    has_other_subject = answer.form(stop) in _BEING and any(
        run.stop < start and answer.form(run.stop) in _BEING for run in others
    )
    return doubted(finding) if rivals or has_other_subject else finding


def _listed_with(
    mention: Mention, answer: Answer, others: list[range], taken: set[int]
) -> dict[range, set[str]]:
    """The bare terms in one list with the mention, each with the words that join it on."""
    listed: dict[range, set[str]] = {}
    after = [run for run in others if run.start >= mention.places.stop]
    before = [run for run in reversed(others) if run.stop <= mention.places.start]
    for runs in (after, before):
        last = mention.places
        for run in runs:
            between = range(min(last.stop, run.stop), max(last.start, run.start))
            gap = {answer.forms[p] for p in between if p not in taken and p not in answer.content}
            if not gap <= _JOINS or not _is_bare(run, answer, is_offered=bool(gap & HEDGES)):
                break
            listed[run], last = gap, run
    return listed


def _is_bare(run: range, answer: Answer, *, is_offered: bool) -> bool:
    """Whether the words are a term on their own, and not the start of a statement."""
    end = run.stop
    while end in answer.content and end not in answer.claims:
        end += 1
    following = answer.form(end)
    ends = not following.isalpha() or following in _JOINS - {"is", "in", "by"} | REASONS
    return len(run) <= _WORDS_OF_A_GUESS and (is_offered or (ends and following not in ARTICLES))


def _is_offered(form: str, answer: Answer) -> bool:
    return not offered_words(answer.question).isdisjoint(kinship.bases(form))


def _is_listed(place: int, answer: Answer) -> bool:
    return not {answer.form(place - 1), answer.form(place + 1)}.isdisjoint(HEDGES | {",", "and"})


def _is_rival(mention: Mention, answer: Answer, run: range) -> bool:
    text, forms = mention.term.text, answer.forms[run.start : run.stop]
    if mention.term.is_given and any(_is_offered(form, answer) for form in forms):
        return True
    if is_note(text):
        return any(map(is_note, forms))
    if len(text) == 1:
        return any(len(form) == 1 for form in forms)
    phrase = answer.phrase(run)
    names = [phrase] if kinship.is_known(phrase) else forms
    own = " ".join(mention.term.own)
    return any(kinship.are_rivals(each, name) for each in {text, own} for name in names)


def _restates(mention: Mention, phrase: str) -> bool:
    text = mention.term.text
    is_wider = kinship.is_kind_of(text, phrase) and not kinship.are_opposed(text, phrase)
    return is_wider or kinship.may_mean(text, phrase)


def _locates(mention: Mention, answer: Answer, guesses: list[range]) -> bool:
    """Whether the one other term only says where the place is, as in "Paris, France"."""
    region = answer.phrase(guesses[0])
    is_place = kinship.is_kind_of(mention.term.text, "location") and any(
        kinship.is_kind_of(region, sort) and not kinship.is_kind_of(mention.term.text, sort)
        for sort in ("country", "continent")
    )
    return len(guesses) == 1 and is_place and answer.form(mention.places.stop) == ","
