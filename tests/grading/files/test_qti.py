import pytest

from grading import InputError
from tests.grading.files.samples import load, only, skipped, zipped


def item(kind, body, stem="What do bees make?", responses="<response_str/>", ident="g7f3a"):
    fields = {"question_type": f"{kind}_question", "points_possible": "2.5"} if kind else {}
    about = "".join(
        f"<qtimetadatafield><fieldlabel>{k}</fieldlabel><fieldentry>{v}</fieldentry>"
        "</qtimetadatafield>"
        for k, v in fields.items()
    )
    return (
        f'<item ident="{ident}"><itemmetadata>{about}</itemmetadata><presentation><material>'
        f'<mattext texttype="text/html">&lt;p&gt;{stem}&lt;/p&gt;</mattext></material>'
        f"{responses}</presentation>{body}</item>"
    )


def document(*items, holder="assessment", ident="quiz"):
    return (
        '<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">\n'
        f'<{holder} ident="{ident}">{"".join(items)}</{holder}></questestinterop>'
    )


def when(condition, then='<setvar varname="SCORE">100</setvar>'):
    return f"<respcondition><conditionvar>{condition}</conditionvar>{then}</respcondition>"


def equal(*values):
    return "".join(f"<varequal>{value}</varequal>" for value in values)


def choices(*texts, blank=""):
    labels = "".join(
        f'<response_label ident="{n}"><material><mattext>{text}</mattext></material>'
        "</response_label>"
        for n, text in enumerate(texts)
    )
    named = f"<material><mattext>{blank}</mattext></material>" if blank else ""
    return f"<response_lid>{named}<render_choice>{labels}</render_choice></response_lid>"


HONEY = item("short_answer", when(equal("honey", "wax")))


def test_only_the_condition_that_scores_gives_answers():
    comment = '<itemfeedback ident="f"><mattext>Cows do.</mattext></itemfeedback>'
    body = when(equal("milk"), '<displayfeedback linkrefid="f"/>') + when(equal("honey")) + comment
    found = only("a.xml", document(item("short_answer", body)))
    assert (found.id, found.question, found.marks) == ("g7f3a", "What do bees make?", 2.5)
    assert found.answers == ("honey",)
    assert [(idea.text, idea.feedback) for idea in found.wrong] == [("milk", "Cows do.")]


def test_a_single_blank_accepts_all_its_answers():
    blank = choices("honey", "wax", blank="x")
    one = item("fill_in_multiple_blanks", when(equal(0)), "Bees make [x].", blank)
    found = only("a.xml", document(one))
    assert (found.question, found.answers) == ("Bees make _____.", ("honey", "wax"))


def test_a_number_is_exact_though_its_limits_are_floats():
    limits = "<vargte>9.700000000000001</vargte><varlte>9.9</varlte>"
    found = only("a.xml", document(item("numerical", when(f"<or>{equal(9.8)}{limits}</or>"))))
    assert (found.answers, found.tolerance) == (("9.8",), 0.1)


@pytest.mark.parametrize(
    ("one", "reason"),
    [
        (item("file_upload", ""), "file upload questions"),
        (item("calculated", ""), "drawn afresh"),
        (item("multiple_dropdowns", "", responses=choices("a") * 2), "several blanks"),
        (item("multiple_choice", "", responses=choices("a", "b")), "no answer earns"),
    ],
)
def test_skips(one, reason):
    assert reason in skipped("a.xml", document(one))


def test_a_cartridge_gives_its_banks_and_each_quiz_once():
    banked = item("short_answer", when(equal("silk")), "What do spiders make?", ident="g8")
    members = {
        "imsmanifest.xml": "<manifest/>",
        "quiz/assessment_qti.xml": document(item(None, when(equal("honey")))),
        "non_cc_assessments/quiz.xml.qti": document(HONEY),
        "non_cc_assessments/b.xml.qti": document(banked, item("matching", ""), holder="objectbank"),
        "web_resources/bee.png": b"\x89PNG",
    }
    bank = load("course.imscc", zipped(members))
    assert [q.answers for q in bank.questions] == [("silk",), ("honey", "wax")]
    assert [str(s.place) for s in bank.skips] == [
        "course.imscc, non_cc_assessments/b.xml.qti, line 2"
    ]


def test_a_zip_without_a_quiz_says_so():
    assert only("quiz.zip", zipped({"a/a.xml": document(HONEY)})).answers == ("honey", "wax")
    with pytest.raises(InputError, match=r"no QTI 1\.2 quiz"):
        load("quiz.zip", zipped({"a.xml": "<assessmentItem/>"}))
