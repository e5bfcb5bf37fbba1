"""Questions, each with the distinct answers that students really gave to it."""

from collections import defaultdict
from dataclasses import dataclass

from grading import Question
from grading.files import pair_with_questions, read_answers, read_bank


@dataclass(frozen=True)
class Topic:
    question: Question
    # Each with the mark that a person gave it.
    answers: dict[str, float]

    def answer(self, number):
        """They repeat once each has been used."""
        return list(self.answers)[number % len(self.answers)]


def read_topics(datasets):
    folder = datasets / "scientsbank"
    answers = defaultdict(dict)
    pairs = pair_with_questions(read_answers(folder / "train.csv"), read_bank(folder / "bank.yaml"))
    for question, answer in pairs:
        answers[question][answer.text] = answer.mark("marks", question.marks)
    return [Topic(question, given) for question, given in answers.items()]
