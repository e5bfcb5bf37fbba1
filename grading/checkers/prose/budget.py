"""The limit on how much the model reads for one answer."""

from collections.abc import Callable

from grading.checkers.prose.model.reader import Reading, TooLong

Read = Callable[[str, str, str], Reading]

# Over all of an answer's readings. A core reads about a thousand a second.
MAX_TOKENS = 20_000
# A token takes longer in a longer reading: twice as long at this length.
_DOUBLED_AT = 600


def within_budget(read: Read) -> Read:
    """Wrap `read` for one answer, so that it raises `TooLong` once the budget is spent.

    A reading that was remembered counts too, so the result never depends on earlier answers.
    """
    spent = 0.0

    def counted(question: str, answer: str, claim: str) -> Reading:
        nonlocal spent
        if spent > MAX_TOKENS:
            raise TooLong
        reading = read(question, answer, claim)
        tokens = len(reading.answer_spans) + len(reading.claim_spans)
        spent += tokens * (1 + tokens / _DOUBLED_AT)
        return reading

    return counted
