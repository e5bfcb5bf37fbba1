import pytest

from grading import InputError, Question
from grading.key.describing import describe
from grading.key.reading import is_scheme
from grading.records import build_question, record_of
from grading.total import marks_for_ticks
from tests.grading.key.table import ROWS, read, summary

each_row = pytest.mark.parametrize(
    ("asked", "typed", "expected"), ROWS, ids=[typed[:60] for _, typed, _ in ROWS]
)


def build(**fields):
    return build_question({"id": "q", "question": "Which?", **fields})


@each_row
def test_how_a_key_is_read(asked, typed, expected):
    assert summary(read(asked, typed)) == expected


def test_what_holds_for_every_key():
    for asked, typed, _ in ROWS:
        question = read(asked, typed)
        ids = [point.id for scheme in question.key.schemes for point in scheme.points]
        assert len(set(ids)) == len(ids), typed
        assert {id for each in question.key.mistakes for id in each.cancels} <= set(ids), typed
        first = [point.id for point in question.key.points]
        assert marks_for_ticks(question, first) == question.marks, typed
        assert build_question(record_of(question)) == question, typed
        assert Question.model_validate_json(question.model_dump_json()) == question, typed
        assert describe(question).points, typed


def test_line_endings_and_invisible_characters_change_nothing():
    for asked, typed, expected in ROWS:
        pasted = "\ufeff" + typed.replace("\n", "\r\n").replace(" (1)", "\u00a0(1)") + " \n"
        assert summary(read(asked, pasted)) == expected


def test_a_question_typed_alike_lends_its_key():
    earlier = build(answer="Paris")
    assert build_question(record_of(earlier) | {"hint": "A city"}, like=earlier).key is earlier.key
    assert build_question(record_of(earlier) | {"marks": 2}, like=earlier).key != earlier.key


def test_a_stored_key_is_not_read_again():
    stored = build(answer="Paris").model_dump(mode="json") | {"answers": ["any two of: a; b; c"]}
    assert Question.model_validate(stored).key.models == ("Paris",)


@pytest.mark.parametrize(
    "fields",
    [
        {"answer": "any two of: light; water; air"},
        {"answers": ["Light and water are needed.", "any two of: light; water; air"]},
        {"scheme": "any two of: light; water; air"},
        {"points": "any two of: light; water; air"},
        {"points": ["light", "water"]},
        {"question": "Which? (2 marks)", "points": ["light", "water", "air"]},
    ],
)
def test_every_field_gives_the_same_worth_and_points(fields):
    question = build(**fields)
    assert question.marks == 2
    assert [(p.text, p.weight) for p in question.key.schemes[-1].points[:2]] == [
        ("light", 1),
        ("water", 1),
    ]


def test_prose_takes_an_answer_word_for_word():
    typed = "any two of: the sides; the angles"
    assert build(answer=typed, kind="prose").key.models == (typed,)


def test_a_list_in_a_bank_holds_no_notation():
    texts = ["allow it (1)", "this / that"]
    assert [point.wordings for point in build(points=texts).key.points] == [(t,) for t in texts]


def test_answers_of_one_kind_are_wordings_of_one_point():
    question = build(answers=["an ellipse", "oval (not circle)"])
    assert summary(question) == "term 1 ‖ model «an ellipse¦oval» ‖ refuses circle for 1"


def test_a_model_beside_points_is_one_later_point_and_ids_stay_apart():
    points = [{"id": "2.1", "text": "it is warm"}, {"id": "wet", "text": "it is wet"}]
    key = build(points=points, answer="It is warm, and it rains every day.").key
    assert [[p.id for p in each.points] for each in key.schemes] == [["2.1", "wet"], ["2.0.1"]]


def test_a_long_model_becomes_listed_points_and_is_still_shown_whole():
    model = " ".join(
        f"Stage {n} of the process moves the water a little further on." for n in range(20)
    )
    key = build(answer=model, marks=5).key
    assert len(key.listed) > 1
    assert key.model_answer == model


@pytest.mark.parametrize(
    ("typed", "right"),
    [
        ("B", ["B"]),
        ("Any two", ["Any two"]),
        ("a; b", ["a; b"]),
        ("B) Any two", ["Any two"]),
        ("A) B\nC) a; b", ["B", "a; b"]),
        ("C and D", ["a; b", "1 / 2"]),
    ],
)
def test_an_option_s_own_words_come_before_any_notation(typed, right):
    key = build(choices=["B", "Any two", "a; b", "1 / 2"], answer=typed).key
    assert [point.text for point in key.points] == right


def test_a_letter_with_its_reason_is_prose_where_a_reason_is_wanted():
    asked = "Which heats up fastest? Explain.\nA. white\nB. black"
    assert read(asked, "B. Black absorbs the most heat.").key.kind == "prose"


def test_a_long_answer_keeps_its_notes_and_wrapped_lines():
    lines = "\n".join(f"In stage {n} the water moves a little further on and" for n in range(10))
    typed = f"{lines} stops.\nNote: the order\nof stages varies.\nLater stages:\n{lines} stops."
    key = build(answer=typed).key
    assert (key.models, key.unplaced) == ((typed,), ())


def test_too_many_lines_for_a_scheme_are_one_answer():
    typed = "\n".join(f"- the water moves on to stage {n}" for n in range(60))
    assert build(answer=typed).key.models == (typed,)


@pytest.mark.parametrize(
    "typed",
    [
        "0 marks for effort",
        "0 marks for a dog. REJECT cat",
        "fur; fat (any 3)",
        "a loaf (2000 marks)",
        "cat" + "\nALLOW dog" * 101,
    ],
)
def test_an_answer_that_looks_like_a_faulty_scheme_is_taken_word_for_word(typed):
    assert build(answer=typed).key.models == (typed,)


def test_an_open_question_needs_no_key():
    assert build(kind="open").key.kind == "open"


@pytest.mark.parametrize(
    ("asked", "typed", "form"),
    [
        ("Find the speed.", "12.5 m/s (units required)", "unit"),
        ("Find pi.", "3.14 (2 d.p.)", "2 decimal places"),
        ("Name the planets.", "Mercury, Venus, Earth (in this order)", "in order"),
        ("Show that x = 4.", "3x = 12 (M1) x = 4 (A1)", "working"),
        ("Name a mammal.", "Any suitable mammal, e.g. dog, cat", "left to you"),
        ("Name a metal.", "iron\nAccept any other valid answer", "left to you"),
    ],
)
def test_a_remark_becomes_a_demand(asked, typed, form):
    key = read(asked, typed).key
    assert any(form in demand.text for demand in key.form)
    assert not key.unplaced


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"choices": ["red", "blue"], "answer": "C"}, "should name one of the options"),
        ({"choices": ["red", "blue"], "answer": "A - blue"}, "should name one of the options"),
        ({"kind": "choice", "answer": "A"}, "needs choices"),
        ({"kind": "number", "answer": "a long way"}, "cannot be read as that"),
        ({"answer": "points: " + "cat; " * 60}, "lists 1 to 50 points"),
        ({"scheme": "cat" + "\nALLOW dog" * 101}, "at most 100 lines of guidance"),
        ({"scheme": "cat (2000 marks)"}, "at most 1000"),
    ],
)
def test_a_fault_is_named(fields, cause):
    with pytest.raises(InputError, match=cause):
        build(**fields)


@pytest.mark.parametrize(
    "typed", ["(", "[1]", "AW", "max 3", "M1", "OR", "✓", "/", ";", "Accept", "Answer:"]
)
def test_notation_alone_is_an_answer(typed):
    assert not is_scheme(typed)
    assert read("Which?", typed).key.models == (typed,)
