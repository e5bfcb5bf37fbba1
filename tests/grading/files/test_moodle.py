import pytest

from grading import load_grader
from grading.files.banks.lms.pmatch import Untranslatable, translate
from grading.files.html_text import from_html
from tests.grading.files.samples import load, only, skipped


def quiz(kind, body="", stem="<p>Why?</p>"):
    return (
        f'<?xml version="1.0"?>\n<quiz>\n<question type="{kind}"><name><text>Sky</text></name>'
        f'<questiontext format="html"><text><![CDATA[{stem}]]></text></questiontext>'
        f"{body}</question></quiz>"
    )


def answer(text, fraction=100, more=""):
    return f'<answer fraction="{fraction}"><text><![CDATA[{text}]]></text>{more}</answer>'


def test_a_short_answer():
    body = (
        "<defaultgrade>2.0000000</defaultgrade><hint><text>Look up</text></hint>"
        "<tags><tag><text>light</text></tag></tags>"
        + answer("<b>light</b>&nbsp;scatters")
        + answer("the sea", 0, "<feedback><text>No.</text></feedback>")
        + answer("*", 0, "<feedback><text>Try again.</text></feedback>")
    )
    found = only("a.xml", quiz("shortanswer", body))
    assert (found.id, found.question, found.answers) == ("Sky", "Why?", ("light scatters",))
    assert (found.marks, found.hint, found.tags) == (2, "Look up", ("light",))
    assert [idea.text for idea in found.wrong] == ["the sea"]


def test_letter_case_counts_where_it_does_in_moodle():
    body = answer("Polish") + answer("polish", 0, "<feedback><text>A capital.</text></feedback>")
    found = only("a.xml", quiz("shortanswer", f"<usecase>1</usecase>{body}"))
    assert (found.key.kind, [idea.text for idea in found.wrong]) == ("exact", ["polish"])
    found = only("a.xml", quiz("shortanswer", f"<usecase>0</usecase>{body}"))
    assert (found.kind, found.wrong) == (None, ())


@pytest.mark.parametrize(
    ("key", "slip"), [("print", "Print"), ("len(x)", "Len(x)"), ("Co", "CO"), ("H2O", "h2o")]
)
def test_a_case_sensitive_answer_is_marked_so(key, slip):
    found = only("a.xml", quiz("shortanswer", f"<usecase>1</usecase>{answer(key)}"))
    marks = [load_grader().grade(found, text).marks for text in (key, slip)]
    assert (found.model_answer, marks) == (key, [1, 0])


def test_a_no_break_space_in_a_name_does_not_make_another_question():
    text = quiz("shortanswer", answer("light")).replace("Sky", "Blue\xa0sky")
    assert only("a.xml", text).id == "Blue sky"


def test_a_number_keeps_its_tolerance_and_unit():
    units = "<units><unit><multiplier>1</multiplier><unit_name>m/s</unit_name></unit></units>"
    body = answer("343", more="<tolerance>5</tolerance>") + answer("*", 0) + units
    found = only("a.xml", quiz("numerical", f"<idnumber>11.10</idnumber>{body}"))
    assert (found.id, found.answers, found.tolerance) == ("11.10", ("343 m/s",), 5)


def test_an_essay_s_grader_information_is_its_key():
    def essay(text):
        info = f'<graderinfo format="html"><text><![CDATA[{text}]]></text></graderinfo>'
        return only("a.xml", quiz("essay", info))

    assert essay("<p>Blue light scatters.</p>").answers == ("Blue light scatters.",)
    scheme = essay("<p>Any two of:</p><ul><li><p>air</p></li><li>dust</li><li>water</li></ul>")
    assert ([p.text for p in scheme.key.listed], scheme.marks) == (["air", "dust", "water"], 2)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (quiz("shortanswer", answer("*", 0)), "no answer earns"),
        (quiz("shortanswer", answer("a"), '<img src="@@PLUGINFILE@@/a.png">'), "picture"),
        (quiz("shortanswer", answer("a" * 9000)), "longer than 8,192"),
        (quiz("multichoice", answer("a", 50) + answer("b", 0)), "no answer earns"),
        (quiz("description"), "not a question"),
        (quiz("ddwtos"), "ddwtos questions"),
        (quiz("pmatch", answer("match_z(a)")), "nor a rule"),
    ],
)
def test_skips(text, reason):
    assert reason in skipped("a.xml", text)
    assert load("a.xml", text).skips[0].place.number == 3


def test_pattern_match_keeps_the_order_of_its_rules():
    body = (
        "<modelanswer>Light scatters</modelanswer>"
        "<synonym><word><text>light</text></word><synonyms><text>ray*</text></synonyms></synonym>"
        + answer("match_w(sea)", 0)
        + answer("match_ow(light scatter*)")
        + answer("match_w(paint)", 0)
        + answer("match_w(air)", 50)
        + answer("match_w(Rayleigh)")
        + answer("*", 0)
    )
    bank = load("a.xml", quiz("pmatch", body))
    (point,) = bank.questions[0].points
    assert point.patterns == ("(light | ray*) & scatter*", "(rayleigh) & NOT(paint)")
    assert (point.text, point.unless) == ("Light scatters", ("sea",))
    assert [w.reason for w in bank.warnings] == [
        "the rule “match_w(air)” is left out: it gives part marks"
    ]


@pytest.mark.parametrize(
    ("rule", "pattern"),
    [
        ("match (red giant)", "red giant"),
        ("match_mw(red giant)", "red ... giant"),
        ("match_o(red giant)", "{red, giant}"),
        ("match_wp3(star_cools)", "star ..3 cools"),
        ("match_ow(sun|[our star] h?t)", "(sun | {our, star}) & h?t"),
        (r"match_w(x\(1\) 2.5)", '"x(1)" ... 2.5'),
        ("match_all(match_w(a) not(match_w(b)))", "a & NOT(b)"),
        ("match_any(\n match_ow(a b)\n match_w(c)\n)", "(a & b) | c"),
    ],
)
def test_rules(rule, pattern):
    assert translate(rule, {}).pattern == pattern


@pytest.mark.parametrize(
    "rule", ["a", "match(a", "match(a|)", "match([a)", "match(a) b", "not(" * 50]
)
def test_a_faulty_rule_is_refused(rule):
    with pytest.raises(Untranslatable):
        translate(rule, {})


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<p>a\n b</p><p>c<br>d</p>", "a b\nc\nd"),
        ("H<sub>2</sub>O, 1<sup>st</sup>, m<sup>2</sup>", "H2O, 1st, m^2"),
        ("a &lt; b &amp;&amp; é<script>x</script><!-- y -->", "a < b && é"),
        ("<ol><li>a</li><li>b</li></ol>", "1. a\n2. b"),
        ("<table><tr><td>a</td><td>b</td></tr></table>", "a | b"),
        ("<pre>if a:\n  b</pre>", "if a:\n  b"),
        ('<img data-equation-content="x^2"> is?', "x^2 is?"),
    ],
)
def test_html_becomes_text(html, text):
    assert (from_html(html).text, from_html(html).has_media) == (text, False)
