"""Seeded property tests: what is written is read back, and no input crashes a reader."""

import re
from contextlib import suppress

from hypothesis import HealthCheck, given, reject, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from grading import InputError, Point, Question, WrongIdea
from grading.files import Upload, read_answers, write_bank, write_sheet
from grading.files.banks.lms.pmatch import Untranslatable, translate
from grading.language.storable import storable
from grading.patterns.classes import Classes
from tests.grading.files import test_moodle, test_qti
from tests.grading.files.samples import load, workbook, zipped


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def joined(*pieces, size=12):
    return st.lists(st.sampled_from(pieces), max_size=size).map("".join)


AWKWARD = (
    *"=+-@'\",;|\t\n\r #:~{}[]<>&*\\/%é🙂\x01\x85\u2028",
    *("null", "no", "11.10", "007", "1e3", "_x000D_", "OR", " / ", "(2 marks)", "points:", "word"),
)
ANY_TEXT = joined(*AWKWARD, size=6) | st.text(max_size=8).map(storable)
TEXT = ANY_TEXT.map(str.strip).filter(bool)
WORDS = st.lists(st.sampled_from(["heat", "é", "x<y", "a=b", "50%", "it's"]), min_size=1).map(
    " ".join
)
MARKS = st.sampled_from([1, 2, 0.5, 0.333, 1000])
PATTERNS = st.sampled_from([(), ("heat/warm",), ("<hot> air", "NOT(ice)")])


def some(element, least=0):
    return st.lists(element, min_size=least, max_size=3)


@st.composite
def banks(draw, text=TEXT):
    maybe = st.none() | text
    idea = {"text": text, "also": some(text), "patterns": PATTERNS}
    point = st.fixed_dictionaries(idea | {"weight": MARKS, "hint": maybe, "unless": PATTERNS})
    wrong = st.fixed_dictionaries(idea | {"feedback": maybe, "penalty": MARKS})
    questions = []
    for name in draw(st.lists(text, min_size=1, max_size=2, unique=True)):
        points = [Point(id=str(n), **p) for n, p in enumerate(draw(some(point)), start=1)]
        fields = {
            "id": name,
            "question": draw(text),
            "answers": draw(some(text, least=not points)),
            "points": points,
            "wrong": [WrongIdea(id=f"w{n}", **w) for n, w in enumerate(draw(some(wrong)))],
            "marks": draw(MARKS),
            "tolerance": draw(st.sampled_from([None, 0, 1e-7, 2.5])),
            "hint": draw(maybe),
            "language": draw(st.sampled_from(["en", "no"])),
            "tags": draw(some(text)),
            "classes": {"hot": ["warm", "hot"]},
            "detail": draw(st.sampled_from([None, "main", "all"])),
            "explanation": draw(maybe),
        }
        try:
            questions.append(Question(**fields))
        except ValidationError:
            reject()
    return tuple(questions)


@seeded(80)
@given(banks())
def test_yaml_round_trips_everything(bank):
    assert load("a.yaml", write_bank("a.yaml", bank).data).questions == bank


def outline(question):
    """Every field but those that say its key, and every wording that the key has."""
    typed = question.model_dump(exclude={"answers", "scheme", "points", "wrong", "kind", "key"})
    key = question.key
    right = {text for scheme in key.schemes for point in scheme.points for text in point.wordings}
    return typed, key.kind, right, {text for idea in key.mistakes for text in idea.wordings}


@seeded(80)
@given(banks(), st.sampled_from(["a.csv", "a.tsv", "a.xlsx", "a.xml", "a.gift", "a.zip"]))
def test_another_format_returns_a_question_unchanged_or_names_it(bank, name):
    try:
        written = write_bank(name, bank)
    except InputError as error:
        assert "cannot hold the bank, but YAML can" in str(error)
        return
    named = {id for loss in written.losses for id in loss.question_ids}
    copies = [outline(copy) for copy in load(name, written.data).questions]
    assert {question.id for question in bank if outline(question) not in copies} <= named


@seeded(40)
@given(banks(WORDS), st.sampled_from(["a.csv", "a.xlsx", "a.xml"]))
def test_ordinary_text_and_marks_survive_every_format(bank, name):
    lost = {loss.field for loss in write_bank(name, bank).losses}
    assert not lost & {"question", "marks", "hint", "explanation", "points"}


@seeded(80)
@given(some(ANY_TEXT.filter(lambda t: "\0" not in t), 1), st.sampled_from(["csv", "tsv", "xlsx"]))
def test_any_text_comes_back_from_a_sheet(texts, suffix):
    data = write_sheet(f"a.{suffix}", [["question_id", "answer"], *(["q", t] for t in texts)])
    assert [answer.text for answer in read_answers(Upload(f"a.{suffix}", data))] == texts


@seeded(100)
@given(some(joined("a", "b c", *"=~#{}:\\[]").map(lambda text: f"x{text}x"), least=2))
def test_gift_returns_what_was_escaped(texts):
    stem, *answers = (re.sub(r"[=~#{}:\\]", r"\\\g<0>", text) for text in texts)
    (question,) = load("a.gift", f"{stem}{{={' ='.join(answers)}}}").questions
    assert (question.question, question.answers) == (texts[0], tuple(dict.fromkeys(texts[1:])))


@seeded(100)
@given(some(st.tuples(WORDS, joined("a", '"', ";", "\t", "\n", "#").map("x{}x".format)), least=1))
def test_anki_returns_what_was_quoted(cards):
    quoted = [(front, back.replace('"', '""')) for front, back in cards]
    text = "#separator:;\n#html:false\n" + "".join(f'{f};"{b}"\n' for f, b in quoted)
    found = [(q.question, *q.answers) for q in load("a.txt", text).questions]
    assert found == list(dict.fromkeys(cards))


WORD = st.sampled_from(["a", "b*", "c?d", "a|b", "[a b]|c", "a_b", "2.5", "it's", "NOT", "x+y"])
MATCH = st.builds(
    "match{}({})".format,
    st.sampled_from(["", "_o", "_w", "_mow", "_cw", "_wp0", "_m2o"]),
    some(WORD, 1).map(" ".join),
)
RULES = st.recursive(
    MATCH,
    lambda rule: st.builds(
        "{}({})".format,
        st.sampled_from(["not", "match_all", "match_any"]),
        some(rule, 1).map(" ".join),
    ),
    max_leaves=4,
)


@seeded(100)
@given(RULES)
def test_every_sound_rule_becomes_a_sound_pattern(rule):
    assert Classes([]).parse(translate(rule, {"a": "e|f*"}).pattern).size


@seeded(150)
@given(joined("match", "_all", "_o", "not", *'()[]|_ a*\\"', size=20))
def test_no_rule_crashes_the_translator(rule):
    with suppress(Untranslatable):
        assert translate(rule, {}).pattern


def check_reads_or_refuses(name, data):
    try:
        bank = load(name, data)
    except InputError as error:
        assert str(error).startswith(name)
    else:
        assert bank.questions or bank.skips
        assert len({question.id for question in bank.questions}) == len(bank.questions)


SOUP = joined(
    *AWKWARD,
    *("question,answer\n", "- question: ", "#separator:", "{{c1::", "}}", "::", "{=", "{#", "%50%"),
    *("####", "..", "[html]", "<p>", "\n\n", "$CATEGORY:", "T", "\0"),
    size=25,
)


@seeded(400)
@given(st.sampled_from(["a.gift", "a.txt", "a.csv", "a.yaml"]), SOUP)
def test_no_text_crashes_a_reader(name, text):
    check_reads_or_refuses(name, text)


SOUND = {
    "a.xml": test_moodle.quiz("numerical", test_moodle.answer("1")).encode(),
    "a.qti": test_qti.document(test_qti.HONEY).encode(),
    "a.zip": zipped({"a.xml": test_qti.document(test_qti.HONEY)}),
    "a.xlsx": workbook([["question", "answer"], ["Why?", 1]]),
}


@seeded(200)
@given(st.sampled_from(list(SOUND)), st.integers(0, 9999), st.integers(0, 9), st.binary(max_size=4))
def test_no_damage_crashes_a_reader(name, place, length, patch):
    data = SOUND[name]
    place %= len(data)
    check_reads_or_refuses(name, data[:place] + patch + data[place + length :])
