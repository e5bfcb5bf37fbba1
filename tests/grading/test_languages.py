"""Telling languages apart, and cutting text in any script."""

from pathlib import Path

import pytest

from bot.messages.wording import excerpt
from grading.language.alphabets import folded
from grading.language.foreign import is_foreign, is_readable
from grading.language.normal_form import normal_form
from grading.language.spans import sentence_spans, token_spans
from grading.language.typography import plain
from grading.language.wording import coverage, wording

LINES = Path(__file__).with_name("languages.txt").read_text(encoding="utf-8").splitlines()
QUESTIONS = [line.split(" | ") for line in LINES if not line.startswith("#")]
UNREADABLE = {"am", "cy", "ga", "ha", "km", "my", "so", "tl", "yo", "zu"}


def test_a_short_question_is_told_from_english():
    assert [each for each in QUESTIONS if is_foreign(*each[1:]) == (each[0] == "en")] == []


def test_a_language_that_the_model_lacks_is_unreadable():
    assert [each for each in QUESTIONS if is_readable(*each[1:]) == (each[0] in UNREADABLE)] == []


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("porque el agua se evapora con el calor del sol", True),
        ("karena airnya menguap ke udara", True),
        ("蒸发", True),
        ("لأن الماء يتبخر", True),
        ("watr evaprates cuz sunn heet", False),
        ("slo perminent deformashun under konstant lode", False),
        ("randum movment, elastik colisions, no intermoleculer forces", False),
        ("Askia Muhammad or Mansa Musa or Sonni Ali", False),
        ("ΔE = hν", False),
        ("idk ¯\\_(ツ)_/¯", False),
    ],
)
def test_an_answer_is_foreign_only_when_that_is_evident(answer, expected):
    assert is_foreign("", answer) is expected


@pytest.mark.parametrize(
    "sentences",
    [
        ["水蒸发了。", "为什么？", "他说：“太热了！”", "约3.5度"],
        ["لماذا يتبخر؟", " لأنه ساخن."],
        ["पानी गरम होता है।", " भाप बनती है।"],
        ["پانی گرم ہے۔", "بھاپ بنتی ہے۔"],
    ],
)
def test_sentences_end_at_each_scripts_own_stops(sentences):
    text = "".join(sentences)
    assert [text[a:b] for a, b in sentence_spans(text)] == [each.strip() for each in sentences]


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("用DNA复制3次", "用 DNA 复 制 3 次"),
        ("水がない", "水 が な い"),
        ("น้ำเดือด", "น้ำ เดื อ ด"),
        ("पौधे भोजन बनाते हैं।", "पौधे भोजन बनाते हैं ।"),
        ("நீர் ஆவியாகிறது", "நீர் ஆவியாகிறது"),
        ("\u202bالمَاءُ، سائل\u202c", "المَاءُ ، سائل"),
    ],
)
def test_tokens_keep_their_vowel_signs(text, tokens):
    assert [text[a:b] for a, b in token_spans(text)] == tokens.split()


@pytest.mark.parametrize(
    ("one", "other", "are_alike"),
    [
        ("الأَكْسِجِيـــن", "الاكسجين", True),
        ("خلية", "خليه", True),
        ("کلیه", "كليه", True),
        ("שָׁלוֹם", "שלום", True),
        ("١٩٤٥", "1945", True),
        ("IŞIK İzmir", "ışık izmir", True),
        ("Straße", "STRASSE", True),
        ("कुल", "कल", False),
        ("ข้าว", "ขาว", False),
        ("ガス", "カス", False),
    ],
)
def test_folding_drops_only_what_a_writer_may_leave_out(one, other, are_alike):
    assert (folded(one) == folded(other)) is are_alike


def test_plain_text_still_points_into_the_text_as_typed():
    typed = "\u200fيغلي المَـاءُ عند ١٠٠ درجة"
    draft = plain(typed)
    assert draft.text == "يغلي الماء عند 100 درجة"
    assert [typed[slice(*draft.original(span))] for span in token_spans(draft.text)] == [
        *("يغلي", "المَـاءُ", "عند", "١٠٠", "درجة")
    ]


@pytest.mark.parametrize(
    ("key", "said", "unrelated"),
    [
        ("沸点降低", "因为水的沸点会降低", "山上太冷"),
        ("تبخر الماء", "بسبب التبخر والماء", "الشمس حارة"),
        ("испарение воды", "вода испаряется", "солнце светит"),
        ("물이 증발한다", "물은 증발해요", "해가 뜬다"),
    ],
)
def test_words_are_found_in_other_forms(key, said, unrelated):
    wanted = wording(key).content
    assert (coverage(wanted, wording(said)), coverage(wanted, wording(unrelated))) == (1, 0)


def test_a_normal_form_has_no_punctuation_of_any_script():
    assert normal_form("气压低，沸点低。") == normal_form("气压低 沸点低")
    assert normal_form("पानी उबलता है।") == ("पानी", "उबलता", "है")


def test_an_excerpt_keeps_a_vowel_sign_with_its_letter():
    assert excerpt("पानी उबलता है", 4) == "पा…"
