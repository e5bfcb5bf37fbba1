import random
from pathlib import Path

import pytest

from grading.checkers import term
from grading.key.key import Kind
from tests.grading.checkers.word_tasks import outcome, task_of

# A question and its key, then answers by outcome. See `outcome` for the signs.
CASES = Path(__file__).with_name("terms.txt").read_text(encoding="utf-8")


def cases():
    for block in CASES.strip().split("\n\n"):
        head, *lines = block.splitlines()
        question, key = head.split(" = ")
        expected = {a.strip(): line[0] for line in lines for a in line[1:].split("|")}
        yield pytest.param(question, key, expected, id=key)


@pytest.mark.parametrize(("question", "key", "expected"), list(cases()))
def test_a_term_is_marked_as_a_teacher_would(question, key, expected):
    task = task_of(Kind.TERM, question, key)
    found = {answer: outcome(term, task, answer) for answer in expected}
    assert {a: sign for a, sign in found.items() if sign != expected[a]} == {}


@pytest.mark.parametrize(
    "key",
    [
        *(
            "NOT gate",
            "osmosis",
            "No",
            "A",
            "He",
            "the cell membrane",
            "red blood cells",
            "in the nucleus",
        ),
        *("Henry VIII", "The Treaty of Versailles", "Of Mice and Men", "Newton's third law"),
        *(
            "(cell) membrane",
            "states of matter",
            "vitamin A",
            "Leonardo da Vinci",
            "iron(III) oxide",
        ),
    ],
)
def test_a_name_or_short_phrase_is_a_term(key):
    assert term.recognises(key, "What is it?")


@pytest.mark.parametrize(
    ("key", "question"),
    [
        ("It gets hotter", "What next?"),
        ("absorbs light", "What does chlorophyll do?"),
        ("The food contains sugar.", "What does this show?"),
        *[(key, "What is it?") for key in ("print(x)", "<br>", "a_list", "O(n)", "os.path")],
        ("The goose chased the postman", "Who did what?"),
        ("No, because it is 3 × 17", "Is 51 prime?"),
        ("to keep warm", "What is fur for?"),
        ("more collisions", "What is there?"),
        ("a number with exactly two factors", "What is a prime number?"),
        ("low cost", "Give one advantage of coal."),
        ("?", "What is it?"),
    ],
)
def test_a_statement_is_not(key, question):
    assert not term.recognises(key, question)


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Water moves in by osmosis, from a dilute solution, so the cell swells.", "+"),
        ("The cell swells up and bursts. This is due to osmosis and the weak membrane.", "+"),
        ("Water moves in by diffusion or osmosis.", "-"),
        ("It is not osmosis that does it.", "-"),
        ("Water moves in across the membrane.", ">"),
    ],
)
def test_a_term_can_be_one_point_of_a_longer_answer(answer, expected):
    task = task_of(Kind.TERM, "Explain why the cell bursts.", "osmosis", is_whole=False)
    assert outcome(term, task, answer) == expected


def test_a_word_earns_only_the_longest_term_that_holds_it():
    task = task_of(Kind.TERM, "Name two animals at the zoo.", "lion", "sea lion")
    answers = ("sea lion", "lion", "lion, sea lion")
    assert [outcome(term, task, answer) for answer in answers] == ["-+", "+-", "++"]


def test_the_evidence_is_the_term_as_typed():
    answer = "🙂 I think it’s the Mitocondria!"
    [finding] = term.check(task_of(Kind.TERM, "Which organelle?", "mitochondria"), answer)
    assert [answer[start:end] for start, end in finding.evidence] == ["Mitocondria"]


TERMS = """photosynthesis chlorophyll cytoplasm transpiration electrolysis hypotenuse denominator
    alliteration onomatopoeia parliament magnesium Portugal tributary"""


def test_a_swapped_dropped_or_doubled_letter_is_forgiven_and_another_term_is_not():
    chance = random.Random(1)
    for word in TERMS.split():
        task = task_of(Kind.TERM, "What is it called?", word)
        for n in chance.sample(range(2, len(word) - 3), 3):
            swapped = word[:n] + word[n + 1] + word[n] + word[n + 2 :]
            for slip in (swapped, word[:n] + word[n + 1 :], word[:n] + word[n - 1 :]):
                assert outcome(term, task, slip) == "+", slip
        for other in set(TERMS.split()) - {word}:
            for answer in (other, f"{word} or {other}", f"{other}, not {word}"):
                assert outcome(term, task, answer) == "-", answer


def test_only_framing_and_capitals_leave_an_answer_the_same():
    task = task_of(Kind.TERM, "Which organelle?", "nucleus")
    same = ("Ribosome", "the ribosome.", "I think it's the  ribosome")
    assert len({term.normal_form(task, answer) for answer in same}) == 1
    different = ("ribosome", "not ribosome", "ribosme", "ribosome or nucleus")
    assert len({term.normal_form(task, answer) for answer in different}) == len(different)
    genotype = task_of(Kind.TERM, "Which genotype?", "Bb")
    assert term.normal_form(genotype, "BB") != term.normal_form(genotype, "bb")
