"""Each construct of the language, with what it quotes from an answer."""

import pytest

from grading import Question
from grading.patterns import PatternError, find


def table(text):
    """Rows of `pattern ¦ answer ¦ quotation`. A dash is no match, and = the whole answer."""
    rows = [[cell.strip() for cell in line.split("¦")] for line in text.strip().splitlines()]
    cases = [(p, answer, {"-": None, "=": answer}.get(q, q)) for p, answer, q in rows]
    return pytest.mark.parametrize(("pattern", "answer", "expected"), cases)


@table("""
    vessel narrow           ¦ The vessels narrow.                ¦ vessels narrow
    vessel narrow           ¦ vessels will then get narrower     ¦ =
    vessel narrow           ¦ vessels quickly narrow             ¦ =
    vessel narrow           ¦ narrow vessels                     ¦ -
    vessel narrow           ¦ vessels widen and pupils narrow    ¦ -
    vessel narrow           ¦ It is the vessels. Narrow ones.    ¦ -
    bulb b                  ¦ bulb A, B                          ¦ -
    vessel narrow/shrink    ¦ vessels shrank                     ¦ =
    get cold | cool down    ¦ it cools down                      ¦ cools down
    split [up] into two     ¦ splits up into two                 ¦ =
    split [up] into two     ¦ splits into two                    ¦ =
    less ... skin           ¦ so less blood goes near the skin   ¦ less blood goes near the skin
    less ... skin           ¦ Less blood. The skin is pale       ¦ -
    less ..2 skin           ¦ less blood near skin               ¦ =
    less ..2 skin           ¦ less blood goes near skin          ¦ -
    a ... c                 ¦ a a b c c                          ¦ a b c
    {skin, less blood}      ¦ the skin receives less blood       ¦ skin receives less blood
    {skin, less blood}      ¦ The skin. Less blood.              ¦ -
    {egg, egg}              ¦ one egg                            ¦ -
    water & air             ¦ Air. Also water.                   ¦ Air … water
    water & air             ¦ water                              ¦ -
    2 OF(red | green | tan) ¦ tan or red                         ¦ tan … red
    2 OF(red | green | tan) ¦ red, red and red                   ¦ -
    water & NOT(salt)       ¦ fresh water                        ¦ water
    water & NOT(salt)       ¦ Water. Salt.                       ¦ -
    NOT(salt) water         ¦ salt water                         ¦ -
    NOT(salt) water         ¦ salt and water                     ¦ water
    carbon NOT(dioxide)     ¦ carbon dioxide                     ¦ -
    carbon NOT(dioxide)     ¦ carbon dioxide gives Carbon        ¦ Carbon
    SENTENCE(a & NOT(b))    ¦ a or b. So A                       ¦ A
    SENTENCE(air & water)   ¦ Air. Water.                        ¦ -
    vaso*                   ¦ by vasoconstriction                ¦ vasoconstriction
    colo?r                  ¦ colour                             ¦ =
    x + y                   ¦ x+y                                ¦ =
    x + y                   ¦ x=y                                ¦ -
    x-ray                   ¦ X rays                             ¦ =
""")
def test_structure(quoted, pattern, answer, expected):
    assert quoted(pattern, answer) == expected


@table("""
    break           ¦ broken            ¦ =
    mice            ¦ mouse             ¦ =
    be              ¦ were              ¦ =
    fertilised      ¦ fertilizes        ¦ =
    color           ¦ colours           ¦ =
    four            ¦ for               ¦ -
    closed          ¦ closer            ¦ -
    it              ¦ its               ¦ -
    vasodilate      ¦ vasodilating      ¦ =
    evaporate       ¦ evaporation       ¦ -
    ~evaporate      ¦ evaporation       ¦ =
    ~fertilised     ¦ fertilization     ¦ =
    ~sun            ¦ solar             ¦ =
    ~organ          ¦ organise          ¦ -
    "splits"        ¦ SPLITS            ¦ =
    "splits"        ¦ split             ¦ -
    "necessary"     ¦ neccessary        ¦ -
    "x²"            ¦ x²                ¦ =
    "big cell"      ¦ big, the cell     ¦ -
    2               ¦ two               ¦ =
    two             ¦ 2.0               ¦ =
    2               ¦ twenty two        ¦ -
    1500 m          ¦ 1,500m            ¦ =
    0.5             ¦ 1/2               ¦ =
    5               ¦ -5                ¦ -
    light:verb      ¦ it will light     ¦ light
    light:verb      ¦ the light         ¦ -
    light:noun      ¦ the light         ¦ light
    light:noun      ¦ it will light     ¦ -
    <number> cell   ¦ four cells        ¦ =
    0.1             ¦ 0.10              ¦ =
""")
def test_words(quoted, pattern, answer, expected):
    assert quoted(pattern, answer) == expected


@table("""
    vessel narrow       ¦ vessles get narower   ¦ =
    divide              ¦ devided               ¦ =
    photosynthesis      ¦ fotosinthesis         ¦ =
    blood vessel        ¦ bloodvessel           ¦ =
    bloodstream         ¦ blood stream          ¦ =
    mitosis             ¦ meiosis               ¦ -
    lose                ¦ loose                 ¦ -
    hypertonic          ¦ hypotonik             ¦ -
    fertilised          ¦ unfertilised          ¦ -
    mRNA                ¦ trna                  ¦ -
    sulphate            ¦ sulphite              ¦ -
""")
def test_a_slip_is_forgiven_but_another_word_is_not(quoted, pattern, answer, expected):
    assert quoted(pattern, answer) == expected


@table("""
    vessel narrow       ¦ vessels do not narrow                     ¦ -
    vessel ... narrow   ¦ vessels dont ever narrow                  ¦ -
    narrow              ¦ it doesent narrow                         ¦ -
    narrow              ¦ it isn"t narrow                           ¦ -
    narrow              ¦ they don t narrow                         ¦ -
    narrow              ¦ they want narrow ones                     ¦ narrow
    narrow              ¦ they never narrow                         ¦ -
    {narrow, vessel}    ¦ vessels can't narrow                      ¦ -
    closed path         ¦ it is not in a closed path                ¦ -
    VG(narrow)          ¦ they do not narrow                        ¦ -
    NP(closed path)     ¦ there is no closed path                   ¦ -
    widen               ¦ they narrow instead of widening           ¦ -
    narrow              ¦ they don't widen, they narrow             ¦ narrow
    narrow              ¦ they don't widen they narrow              ¦ narrow
    narrow              ¦ they not only narrow                      ¦ narrow
    narrow              ¦ no they narrow                            ¦ narrow
    gap                 ¦ it is not lit because of a gap            ¦ gap
    vessel ... narrow   ¦ vessels, not nerves, narrow               ¦ =
    oxygen              ¦ it cannot burn without oxygen             ¦ oxygen
    no gap              ¦ there isn't a gap                         ¦ n't a gap
    not ... path        ¦ never in a closed path                    ¦ =
    not ... NP(path)    ¦ never in a closed path                    ¦ =
    VG(not narrow)      ¦ they do not narrow                        ¦ not narrow
    [not ...] gap       ¦ no real gap                               ¦ =
    air & NOT(salt)     ¦ air but no salt                           ¦ air
""")
def test_a_denied_word_matches_only_through_its_negation(quoted, pattern, answer, expected):
    assert quoted(pattern, answer) == expected


def test_evidence_lies_in_the_answer_as_typed(quoted):
    answer = "🙂  1) the *Vessles*\u00a0 get  *narower*!!!"
    assert quoted("vessel narrow", answer) == "Vessles*\u00a0 get  *narower"


def test_a_compound_in_the_model_answer_does_not_hide_the_pattern_s_words(quoted):
    assert quoted("blood stream", "blood stream", model="In the bloodstream.") == "blood stream"


def test_absence_has_no_evidence_and_needs_an_answer(quoted):
    assert quoted("NOT(salt)", "sugar") == ""
    assert quoted("NOT(salt)", " ... ") is None


def test_the_first_pattern_to_match_gives_the_evidence():
    question = Question(id="q", question="Why?", answers=["Rust."])
    assert find(question, ["salt", "water", "air"], "air and water") == ((8, 13),)
    assert find(question, [], "air") is None
    with pytest.raises(PatternError, match="never closed"):
        find(question, ["(air"], "air")
