"""Splitting a pasted test into questions and typed keys."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grading import InputError
from grading.files import Upload, read_bank
from grading.files.banks.entry import Entry, Skip
from grading.files.banks.paper import is_paper, joined, load_paper, paper_entries, starts_again
from grading.files.source import Source
from tests.support.installation import ROOT
from tests.support.mixed_test import KEYS, QUESTIONS, SCHEME

TWO = "1. One?\n2. Two?\n"
THREE = f"{TWO}3. Three?\n"
PARTS = "1. Ice.\n(a) Why? [1]\n(b) How? [2]\n2. Two?\n"


def found(text):
    return list(paper_entries(Source("test.txt", text.encode())))


def fields(text, *names):
    entries = [each.fields for each in found(text) if isinstance(each, Entry)]
    return [tuple(e.get(name) for name in names) if names[1:] else e[names[0]] for e in entries]


def notices(text):
    return [f"{each.title}: {each.reason}" for each in found(text) if not isinstance(each, Entry)]


@pytest.mark.parametrize(
    "text",
    [
        "Q: One?\nA: first\nQ: Two?\nA: second",
        "Q1. One?\r\nAnswer: first\r\n\r\nq2) Two?\r\na: second\r\n",
        "Q: One? A: first\nQ: Two? A: second",
        "1. Q: One?\nA: first\n2. Q: Two?\nA: second",
        "1. One?\nfirst\n\n2. Two?\nsecond",
        "1. One?\nfirst\n2. Two?\nsecond",
        "1. One? first\n2. Two? second",
        "1. One? - first\n2. Two? – second",
        f"{TWO}\nMS\n1. first\n2. second",
        f"{TWO}\nAnswers\nfirst\nsecond",
        "Question\tAnswer\nOne?\tfirst\nTwo?\tsecond",
        f"{TWO}Here are the answers:\n1. first\n2. second",
        "One?\nfirst\nTwo?\nsecond",
        "One?\nA: first\n\nTwo?\nA: second",
        "One?\nANSWER: first\nTwo?\nANSWER: second",
        "One?\tfirst\nTwo?\tsecond",
        "1. One? | first\n2. Two? | second",
        "1.\tOne?\n2.\tTwo?\nAnswers\n1.\tfirst\n2.\tsecond",
        "1) One?\nAns. first\n2) Two?\nAns - second",
        "Question 1\nOne?\nMark scheme\nfirst\nQuestion 2\nTwo?\nMark scheme\nsecond",
        "**1.** One?\n**Answer:** first\n**2.** Two?\n**Answer:** second",
        "1 One?\n_________\n2 Two?\nAnswer: ........\n\nMARK SCHEME\n1 first\n2 second",
        f"{TWO}Answer key:\nQ1: first\nQ2: second",
        f"{TWO}--- Answers ---\n1 - first\n2 - second",
        f"{TWO}Answers: 1. first 2. second",
        f"{TWO}Year 9 test: mark scheme\n1\nfirst\n2\nsecond",
        f"{TWO}\n1. first\n2. second",
        f"{TWO}Solutions\n(1) first\n2) second",
        "11. One?\n12. Two?\nAnswers\n11. first\n12. second",
        "1. One?\n3. Two?\nAnswers\n1. first\n3. second",
        "1. One?\nA: first\n1. Two?\nA: second",
        "Section A\n1. One?\nSection B\n1. Two?\nAnswers\nSection A\n1 first\nSection B\n1 second",
        f"Instructions\n1. Use a pen.\n2. No talking.\n3. Good luck.\n{TWO}Key\n1 first\n2 second",
        f"45 minutes\n{TWO}Mark scheme\nQuestion\tAnswer\n1\tfirst\n2\tsecond",
        "1. One?\nAnswer: first\n2. Two?\n3. Three?\nAnswers\n2. second",
    ],
)
def test_questions_and_keys_are_found_as_people_lay_them_out(text):
    assert is_paper(text)
    assert fields(text, "question", "answer") == [("One?", "first"), ("Two?", "second")]


@pytest.mark.parametrize(
    "text",
    [
        "Why?",
        "1. Why?",
        "Ice floats.\nWhy?",
        "Why?\n(2 marks)",
        "What is the speed?\nGive your answer in m/s.",
        "Which is a gas?\nA) iron B) neon",
        "Ice floats.\n\nWhy?",
        "Q: Why?\na) in water\nb) in oil",
        "Which is a gas?\nA. iron\nB. neon",
        "Which is a gas?\nA: iron\nB: neon",
        "Put these in order:\n1. larva\n2. egg\n3. adult",
        "What is the speed?\n\nGive your answer in m/s.",
        "2 kg of ice melts. How much water is there?",
    ],
)
def test_one_question_on_several_lines_is_not_a_test(text):
    assert not is_paper(text)


@pytest.mark.parametrize(
    "keys",
    [
        "1(a) x\n1(b) y\n2 z",
        "1 (a) x\n(b) y\n2 z",
        "1a x\n1b y\n2 z",
        "1a) x\n1b) y\n2) z",
        "1. a) x b) y\n2. z",
        "Q1\na. x\nb. y\nQ2\nz",
        "1 a x\nb y\n2 z",
        "1.a x\n1.b y\n2. z",
        "1(a)\nx\n1(b)\ny\nTotal 3 marks\n2\nz",
        "Question\tPart\tAnswer\tMarks\n1\ta\tx\t1\n1\tb\ty\t2\n2\t\tz\t1",
        "Question | Answer | Mark\n1(a) | x | (1)\n1(b) | y | (2)\n2 | z | (1)",
    ],
)
def test_a_part_has_its_question_s_opening_and_its_own_key(keys):
    assert fields(f"{PARTS}Mark scheme\n{keys}", "question", "answer") == [
        ("Ice.\nWhy?", "x"),
        ("Ice.\nHow?", "y"),
        ("Two?", "z"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "1. Solve:\na) 2x = 4\nb) 3x = 9\nAnswers\n1a 2\n1b 3",
        "1. Solve:\na) 2x = 4\nAnswer: 2\nb) 3x = 9\nAnswer: 3",
        "1. Solve:\na) 2x = 4\nb) 3x = 9\nAnswer: a) 2 b) 3",
        "1. Solve: (a) 2x = 4 (b) 3x = 9\nMark scheme:\n(a) 2\n(b) 3",
        "1. Solve:\n(i) 2x = 4\n(ii) 3x = 9\nAnswers\n1(i) 2\n1(ii) 3",
        "01 Solve:\n01.1 2x = 4\n01.2 3x = 9\nMark scheme\n01.1 2\n01.2 3",
        "0 1 Solve:\n0 1 . 1 2x = 4\n0 1 . 2 3x = 9\nMark scheme\n01.1 2\n01.2 3",
        "Solve:\n1. 2x = 4\n2. 3x = 9\nAnswers\n1 - 2\n2 - 3",
        "Solve:\n1. 2x = 4\n2. 3x = 9\nAnswers\n1.\n2\n2.\n3",
    ],
)
def test_parts_that_ask_nothing_by_themselves_are_told_by_their_keys(text):
    assert fields(text, "question", "answer") == [("Solve:\n2x = 4", "2"), ("Solve:\n3x = 9", "3")]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("1. Which?\nA iron\nB neon\nC tin\nAnswer: B", "B"),
        ("1. Which? [1 mark]\nA. iron\nB. neon\nC. tin\nAnswers\n1 B", "B"),
        ("1. Which?\na) iron\nb) neon\nc) tin (1)\nAnswer: b", "b"),
        ("1. Which?\n(a) iron\n(b) neon\n(c) tin\nAnswers\n1. (b)", "(b)"),
        ("1. Which?\na) iron\nb) neon\nc) tin\nAnswer: b) neon", "b) neon"),
        ("1. Which? A) iron B) neon C) tin\nAnswer: B", "B"),
        ("Which?\nA) iron\nB) neon\nC) tin\nANSWER: B", "B"),
        ("Q: Which?\nA: iron\nB: neon\nC: tin\nA: B", "B"),
        ("1. Which?\n☐ A iron\n☐ B neon\n☐ C tin\nKey: B", "B"),
        ("1. Which?\nA. iron\n*B. neon\nC. tin ✓", "B, C"),
    ],
)
def test_options_are_taken_out_of_the_question(text, key):
    assert fields(text, "question", "choices", "answer") == [
        ("Which?", ["iron", "neon", "tin"], key)
    ]


@pytest.mark.parametrize(
    "keys", ["1 B, 2 C, 3 A", "1B 2C 3A", "1-B; 2-C\n3-A", "1. B 2. C 3. A", "1B\n2C\n3A"]
)
def test_several_keys_may_share_a_line(keys):
    assert fields(f"{THREE}Answers\n{keys}", "answer") == ["B", "C", "A"]


@pytest.mark.parametrize(
    "keys",
    [
        ["Any two from:\n1. light\n2. water\n3. air\n4. heat", "y", "z"],
        ["x", "Any two from:\n1. light\n2. water\n3. air", "z"],
        ["x", "1. light\n2. water", "z"],
        ["x", "y", "1. light\n2. water\n3. air\n4. heat"],
        ["1. light\n2. water", "1. heat\n2. air\n3. soil", "z"],
        ["x\n2 x 3 = 6", "y\n3 marks for all", "z"],
        ["x\n2.5 m", "y\n3 + 4", "z\n10 kg"],
        ["x\n2a + 3", "y", "z"],
    ],
)
@pytest.mark.parametrize("label", ["{}. ", "{} ", "Q{} ", "\n{}) "])
def test_numbers_inside_a_key_are_not_taken_for_the_next_question_s(keys, label):
    scheme = "\n".join(label.format(n) + key for n, key in enumerate(keys, start=1))
    assert fields(f"{THREE}Mark scheme\n{scheme}", "answer") == keys


def test_a_list_inside_a_question_stays_in_it():
    ordering = "Put in order:\n1. larva\n2. egg\n3. adult"
    text = f"1. {ordering}\n2. Two?\nAnswers\n1. egg, larva, adult\n2. y"
    assert fields(text, "question") == [ordering, "Two?"]


def test_numbered_points_may_follow_each_question():
    text = "1. One?\nMark scheme:\n1. a1\n2. a2\n2. Two?\nMark scheme:\n1. b1\n2. b2"
    assert fields(text, "answer") == ["1. a1\n2. a2", "1. b1\n2. b2"]


def test_marks_come_from_the_question_or_else_the_table():
    text = (
        "1. One? (3 marks)\n2. Solve 2x = 4 [2]\n3. Three?\n........ [4]\n4. Four?\n"
        "(Total for Question 4 is 5 marks)\n5. Five?\n6. Six?\nMark scheme\n"
        "1\ta\n2\tb\n3\tc\n4\td\n5\te\t2\tallow f\tAO1 4.1.2\n6\tg\t1\n\th\t1"
    )
    assert fields(text, "marks") == [3, 2, 4, 5, 2, None]
    assert fields(text, "answer")[4:] == ["e\nallow f", "g (1)\nh (1)"]


def test_subparts_and_the_words_between_parts_reach_the_right_questions():
    text = (
        "3 A car moves.\n(a) Why? [1]\nIt then stops.\n(b) It is hot.\n(i) How? [1]\n"
        "(ii) When? [2]\n(Total for Question 3 = 4 marks)\n4 Four?\n"
        "Mark scheme\n3(a) x\n3(b)(i) y\n3bii z\n4 w"
    )
    bank = load_paper(text)
    assert [(q.id, q.question, q.marks) for q in bank.questions] == [
        ("3(a)", "A car moves.\nWhy?", 1),
        ("3(b)(i)", "A car moves.\nIt then stops.\nIt is hot.\nHow?", 1),
        ("3(b)(ii)", "A car moves.\nIt then stops.\nIt is hot.\nWhen?", 2),
        ("4", "Four?", 1),
    ]


def test_a_board_s_paper_is_read_as_it_is_copied_from_a_pdf():
    text = (
        "0 1 . 1 Which part?\n[1 mark]\nTick one box.\nWall\nNucleus\n0 1 . 2 Why?\n[2 marks]\n"
        "1 ________\n0 2 . 1 It is long.\nFind it.\nMark scheme\nQuestion Answers Mark\n"
        "01.1 nucleus 1 AO1\n01.2 so\n02.1 400\n1.5 is wrong"
    )
    assert [(q.id, q.question, q.answers[0]) for q in load_paper(text).questions] == [
        ("1.1", "Which part?\nTick one box.\nWall\nNucleus", "nucleus"),
        ("1.2", "Why?", "so"),
        ("2.1", "It is long.\nFind it.", "400\n1.5 is wrong"),
    ]


def test_every_line_may_carry_its_whole_label():
    labels = ["1(a)", "1(b)", "2(a)(i)", "2(a)(ii)", "2(b)"]
    lines = [*(f"{each} Why? [1]" for each in labels), "Mark scheme"]
    bank = load_paper("\n".join([*lines, *(f"{each} key {each}" for each in labels)]))
    assert [(q.id, q.answers[0]) for q in bank.questions] == [(e, f"key {e}") for e in labels]


def test_an_instruction_or_a_passage_goes_with_the_questions_that_need_it():
    source = "Use this for questions 3 and 4.\nA dog ran."
    text = f"Translate:\n1. cat\nFill the gap:\n2. ___ chat\n{source}\n3. Who?\n4. How?\n5. Why?\n"
    assert fields(f"{text}Answers\n1 v\n2 w\n3 x\n4 y\n5 z", "question") == [
        "Translate:\ncat",
        "Fill the gap:\n___ chat",
        f"{source}\nWho?",
        f"{source}\nHow?",
        "Why?",
    ]


def test_a_text_file_is_a_test_only_if_it_labels_its_keys():
    def questions_in(text):
        return [question.question for question in read_bank(Upload("a.txt", text.encode()))]

    assert questions_in(f"{TWO}Answers\n1 x\n2 y") == ["One?", "Two?"]
    assert questions_in("dog - chien\nkey - clé\ncat - chat") == ["dog", "key", "cat"]


def test_a_hint_and_an_explanation_are_no_part_of_the_key():
    text = "1. One?\nHint: look up\nAnswer: x\nExplanation: It is so.\nAlways."
    assert fields(text, "question", "answer", "hint", "explanation") == [
        ("One?", "x", "look up", "It is so.\nAlways.")
    ]


def test_whatever_is_not_matched_is_reported():
    text = (
        f"Year 9 test\n{PARTS}3. Three?\nMark scheme\nAward whole marks.\n"
        "1. see below\n(a) x\n(c) v\n3. z\n4. w"
    )
    assert fields(text, "answer") == ["x", "z"]
    assert notices(text) == [
        "How? [2]: question 1(b) has no key",
        "Two?: question 2 has no key",
        "Year 9 test: it is left out, since it is not part of a question or a key",
        "Award whole marks.: it is left out, since it is not part of a question or a key",
        "see below: it is not said which part of question 1 this answers",
        "v: there is no question 1(c) for this key",
        "w: there is no question 4 for this key",
    ]


def test_a_closing_instruction_is_not_taken_for_a_key():
    text = "1. What is the speed?\nGive your answer in m/s.\n2. Two?\n3. Three?"
    assert all(isinstance(each, Skip) for each in found(text))


def test_the_example_in_the_docs_is_read_as_it_looks():
    page = (ROOT / "docs/pasting.md").read_text()
    bank = load_paper("\n".join(line[4:] for line in page.splitlines() if line.startswith("    ")))
    assert [(q.id, q.key.kind, q.marks) for q in bank.questions] == [
        ("1", "choice", 1),
        ("2(a)", "number", 2),
        ("2(b)", "term", 1),
    ]


def test_a_mixed_test_is_matched_with_its_scheme():
    bank = load_paper(f"{QUESTIONS}\n{SCHEME}")
    assert {question.id: question.answers[0] for question in bank.questions} == KEYS
    assert not bank.skips


@pytest.mark.parametrize(
    ("messages", "keys"),
    [
        ([TWO, "Mark scheme\n1 x\n2 y"], ["x", "y"]),
        ([TWO, "1. x\n2. y"], ["x", "y"]),
        ([TWO, "2 y", "1 x"], ["x", "y"]),
        ([TWO, "1 x\n2 y", "1 z"], ["z", "y"]),
        ([PARTS, "1a x\n1b y\n2 z", "1(b) w"], ["x", "w", "z"]),
        ([TWO, "3. Three?", "Answers\n1 x\n2 y\n3 z"], ["x", "y", "z"]),
        ([TWO, "1 x\n2 y", "3. Three?\nAnswer: z"], ["x", "y", "z"]),
        ([f"Section A\n{TWO}Section B\n{TWO}", "Section B\n1 y", "Section A\n2 x"], ["x", "y"]),
        (["Q: One?\nA: x", "Q: Two?\nA: y", "2 z"], ["x", "z"]),
        (["Q: One?\nA: x\nQ: Two?", "A: y"], ["x", "y"]),
    ],
)
def test_later_messages_add_questions_and_give_or_mend_keys(messages, keys):
    assert fields(joined(messages), "answer") == keys


def test_a_remark_is_no_part_of_the_test_and_the_same_test_starts_it_again():
    assert joined([TWO, "thanks"]) is None
    assert starts_again(TWO, f"{TWO}Answers\n1 x\n2 y")
    assert not starts_again(TWO, "1 x\n2 y")


@pytest.mark.parametrize("boundary", ["\n", " ", ""])
def test_a_long_test_reads_the_same_wherever_telegram_cuts_it(boundary):
    questions = [f"{n}. Why does puddle {n} dry up on a warm day? [2]" for n in range(1, 71)]
    keys = [f"{n}. water {n} evaporates (1)\nALLOW turns into a gas" for n in range(1, 71)]
    for padding in range(0, 60, 7):
        text = "\n".join(["T" * padding, *questions, "Mark scheme", *keys]).strip()
        cut = text.rindex(boundary, 0, 4096)
        if boundary or text[cut - 1 : cut + 1].isalpha():
            whole = joined([text[:cut], text[cut:].strip()])
            assert fields(whole, "question", "marks") == fields(text, "question", "marks")


PIECES = [
    "1. ",
    "2 ",
    "1(a)",
    "(b) ",
    "(i) ",
    "A. x",
    "B. y",
    "Answer: ",
    "Mark scheme",
    "\n",
    "\t",
]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*PIECES, "\n", "Why?", " [2]", "Q: ", "Section B", "01.1 "])))
def test_any_text_is_read_or_refused_with_a_cause(pieces):
    try:
        bank = load_paper("".join(pieces))
    except InputError as refusal:
        assert "no questions" in str(refusal)
    else:
        assert bank.questions or bank.skips


def test_a_third_column_under_its_title_holds_the_marks():
    text = "Question\tAnswer\tMarks\nOne?\tfirst\t1\nTwo?\tsecond\t3"
    assert fields(text, "answer", "marks") == [("first", 1), ("second", 3)]


def test_a_line_of_short_keys_may_pick_several_options():
    assert fields(f"{THREE}Answers: 1B 2A,C 3 A and D", "answer") == ["B", "A,C", "A and D"]


def test_a_minus_sign_after_a_question_is_no_separator():
    assert fields("1. What is 2 - 7? -5\n2. What is 2 + 7? - 9", "answer") == ["-5", "9"]
