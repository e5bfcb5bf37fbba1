import pytest

from tests.grading.files.samples import load, only, skipped


@pytest.mark.parametrize(
    ("text", "question", "answers"),
    [
        ("Name a noble gas.{=neon =argon =Neon}", "Name a noble gas.", ("neon", "argon")),
        ("Ice is {~denser =lighter} than water.", "Ice is _____ than water.", ("lighter",)),
        ("Whales are fish.{F}", "Whales are fish.", ("False",)),
        (r"Solve x \= \{2\} [a]\: {=x \= 2 \# \~}", "Solve x = {2} [a]:", ("x = 2 # ~",)),
        ("[html]<p>What is 10<sup>2</sup>&nbsp;m?</p>{=<b>far</b>}", "What is 10^2 m?", ("far",)),
        ("Is a<b or b>c?{=both}", "Is a<b or b>c?", ("both",)),
        ("Why?{\n=heat\n\n// or\n=warmth\n=%0%*#No\n####a = b\n}", "Why?", ("heat", "warmth")),
        ("Follow p?{=p->next}", "Follow p?", ("p->next",)),
        (r"Times?{=2\*3}", "Times?", ("2*3",)),
    ],
)
@pytest.mark.parametrize("name", ["quiz.gift", "quiz.txt"])
def test_questions(name, text, question, answers):
    found = only(name, text)
    assert (found.question, found.answers, found.wrong) == (question, answers, ())


@pytest.mark.parametrize(
    ("block", "answers", "tolerance"),
    [
        ("#1969:2", ("1969",), 2),
        ("#0.1..0.3", ("0.2",), 0.1),
        ("#-3,5", ("-3.5",), None),
        ("# =100:0 #Yes =%50%100:10 #Close", ("100",), None),
        ("# =2:0.5 =-2:0", ("2 ± 0.5", "-2"), None),
        (f"#{'1234567890' * 3}", ("1234567890" * 3,), None),
    ],
)
def test_numbers(block, answers, tolerance):
    found = only("a.gift", f"How much?{{{block}}}")
    assert (found.answers, found.tolerance, found.kind) == (answers, tolerance, "number")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Read this first.", "no answers between"),
        ("Pair them.{=a -> 1 =b -> 2}", "matching"),
        ("A {=b} and {=c}", "several blanks"),
        ("Why?{=heat", "do not pair up"),
        ("Why?{=%50%heat}", "no answer earns full marks"),
        ("Why?{=*}", "any answer"),
        ("How much?{#lots}", "not a number"),
        ("[html]Which?{=<b>ice</b> ~<i>ice</i>}", "two of its options are the same"),
        ("[html]Which?{=ice ~<img src\\='a.png'>}", "picture"),
        ("[html]What is this? <img src\\='a.png'>{=a cell}", "picture"),
        pytest.param(f"Why?{{{'=a' * 201}}}", "limit of 200 answers", id="answers"),
        ("{=heat}", "question is missing"),
    ],
)
def test_skips(text, reason):
    assert reason in skipped("a.gift", text)


def test_a_skip_has_its_line_and_spoils_nothing_after_it():
    bank = load("a.gift", "// Week 1\r\n\r\nWhy?{=heat\r\n\r\nHow?{=slowly}\r\n\r\nHow?{=slowly}")
    assert [question.answers for question in bank.questions] == [("slowly",)]
    assert [skip.place.number for skip in bank.skips] == [3, 7]
    assert str(bank.skips[1]) == "a.gift, line 7: “How?”: it repeats line 5"


def test_part_marks_become_lighter_points_that_never_add_up_to_all():
    bank = load("a.gift", "Capital?{=Canberra =%60%ACT =%40%Sydney =%0%Perth#Too far west}")
    (question,) = bank.questions
    assert [(p.text, p.weight) for p in question.points] == [("Canberra", 1), ("ACT", 0.6)]
    assert [(w.text, w.feedback) for w in question.wrong] == [("Perth", "Too far west")]
    assert any("“Sydney” are left out" in warning.reason for warning in bank.warnings)


def test_part_marks_are_shares_of_the_worth_that_the_question_states():
    question = only("a.gift", "Capital? (2 marks){=Canberra =%50%ACT}")
    assert (question.question, question.marks) == ("Capital?", 2)
    assert [point.weight for point in question.key.points] == [2, 1]


def test_a_wrong_number_keeps_its_feedback_unless_its_band_holds_the_right_one():
    question = only("a.gift", "Half of 8?{#=4#Yes! It is 8/2. =%0%16#You doubled it. =%0%4:2#Near}")
    assert [(w.text, w.feedback) for w in question.wrong] == [("16", "You doubled it.")]
    assert question.explanation == "It is 8/2."


def test_an_essay_is_marked_by_a_person_unless_its_feedback_is_a_model_answer():
    bank = load("a.gift", "Discuss.{####Thanks.}\n\nWhy?{####Model\xa0answer\\: The Moon pulls.}")
    discuss, why = bank.questions
    assert (discuss.key.kind, discuss.explanation) == ("open", "Thanks.")
    assert (why.answers, why.explanation) == (("The Moon pulls.",), None)
    assert ["you will mark it" in warning.reason for warning in bank.warnings] == [True]


def test_a_wildcard_becomes_a_pattern():
    question = only("a.gift", "Why?{=evaporation =* evapor* * sun *}")
    assert question.answers == ("evaporation",)
    assert question.points[0].patterns == ("evapor* ... sun",)


def test_only_a_distinctive_name_is_an_id():
    names = ["Tides", "Q2", "Twin", "Twin"]
    text = "".join(f"::{name}::Why {n}?{{=a}}\n\n" for n, name in enumerate(names))
    bank = load("a.gift", f"$CATEGORY: top/Sea\n\n{text}// [id:7] [tag:moon]\n::X::How?{{=a}}")
    assert [q.id[:5] for q in bank.questions] == ["Tides", "why-1", "why-2", "why-3", "7"]
    assert bank.questions[-1].tags == ("Sea", "moon")
