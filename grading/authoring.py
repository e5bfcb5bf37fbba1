"""Questions as an instructor types them."""

from grading.language.foreign import is_foreign
from grading.question import Question
from grading.records import build_question
from grading.scheme import is_scheme, split_worth

_ENGLISH_ONLY = "The grader reads English only, so check its marks for this question."


def parse_question(id: str, question_text: str, typed_answer: str) -> Question:
    """Raises InputError, with a message fit for the instructor.

    A question that ends in "(3 marks)" is worth that many.
    """
    text, marks = split_worth(question_text)
    field = "scheme" if is_scheme(typed_answer) else "answer"
    return build_question({"id": id, "question": text, "marks": marks, field: typed_answer.strip()})


def warnings_for(question: Question) -> list[str]:
    """What an instructor should know before students answer."""
    language = question.language.lower().replace("_", "-").partition("-")[0]
    if language not in {"en", "eng", "english"}:
        return [f"This question's language is {question.language!r}. {_ENGLISH_ONLY}"]
    key = "\n".join([*question.answers, *(point.text for point in question.points)])
    if is_foreign(question.question, key):
        return [f"This question does not seem to be in English. {_ENGLISH_ONLY}"]
    return []
