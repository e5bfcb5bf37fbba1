"""Whether an answer that holds the term offers other answers beside it."""

from grading.checkers.finding import GUESSES, Finding
from grading.checkers.term.answer import Answer
from grading.checkers.term.asking import offered_words, wants_example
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
_MOST_ASIDES = 2
_WORDS_OF_A_LEAD_IN = 2
_WORDS_OF_AN_ESSAY = 12


def among_guesses(
    mention: Mention, answer: Answer, taken: set[int], *, is_only: bool
) -> Finding | None:
    """The most that the mention can earn, given the other terms that the answer offers.

    `is_only` says that the term is all that the question wants.
    """
    finding = Finding.right(answer.span(mention.places))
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
    is_one_of_many = wants_example(answer.question)
    accepted = len(answer.runs(frozenset(taken)))
    if is_only and is_one_of_many and 0 < len(listed) < accepted:
        return doubted(finding)  # the rest may be examples that the key lacks
    for run, gap in listed.items():
        is_rival = _is_rival(mention, answer, run)
        if gap & RETRACTIONS and run.start < mention.places.start:
            others.remove(run)
        elif (gap & (HEDGES | RETRACTIONS) and (is_only or is_rival)) or (is_only and is_rival):
            wrong = Finding.wrong(GUESSES, answer.span(mention.places), answer.span(run))
            is_guess = is_rival or mention.term.is_person or len(listed) > 1
            is_guess = is_guess or ("/" not in gap and _is_a_thing(answer.phrase(run)))
            # The other may be an example that the key lacks, or a second name for the term.
            may_be_right = is_one_of_many or not is_guess
            return doubted(wrong) if may_be_right and not gap & RETRACTIONS else wrong
    if not is_only:
        return finding
    guesses = [run for run in listed if run in others and listed[run] & _LISTING]
    if guesses and not _locates(mention, answer, guesses):
        is_a_choice = not is_one_of_many and any(
            _may_be_a_guess(mention, answer.phrase(run)) for run in guesses
        )
        is_refused = is_a_choice or len(guesses) > _MOST_ASIDES
        return doubted(Finding.missed(GUESSES) if is_refused else finding)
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
    lead_in = sum(len(run) for run in others if run.start < start)
    if lead_in > _WORDS_OF_AN_ESSAY:
        return None
    has_other_subject = answer.form(stop) in _BEING and any(
        run.stop < start and answer.form(run.stop) in _BEING for run in others
    )
    is_in_passing = has_other_subject or lead_in > _WORDS_OF_A_LEAD_IN
    return doubted(finding) if rivals or is_in_passing else finding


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


def _is_a_thing(phrase: str) -> bool:
    """Whether WordNet has it as a noun, and so would know if it were a synonym of the term."""
    return kinship.is_known(phrase) and kinship.is_noun(phrase)


def _may_be_a_guess(mention: Mention, phrase: str) -> bool:
    """Whether the phrase could answer the same question, and so is not just a remark."""
    text = mention.term.text
    return mention.term.is_person or kinship.are_of_one_sort(text, phrase)


def _restates(mention: Mention, phrase: str) -> bool:
    text = mention.term.text
    if mention.term.is_person:
        names = {part.form for part in mention.term.patterns[0]}
        if all(len(form) <= 2 or form in names for form in phrase.split()):  # or initials
            return True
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
