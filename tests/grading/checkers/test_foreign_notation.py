import pytest

from grading.authoring import parse_question
from grading.checkers.checking import checked


@pytest.mark.parametrize(
    ("asked", "key", "right", "wrong", "in_doubt"),
    [
        (
            "法国大革命是哪一年爆发的？",
            "1789",
            ["1789年", "在1789年爆发"],
            ["是1790年", "1789年或1790年"],
            ["不是1789年", "一七八九年"],
        ),
        ("متى انتهت الحرب؟", "١٩٤٥", ["1945", "سنة ١٩٤٥"], ["١٩٤٦"], ["ليس 1945"]),
        ("¿Cuántas patas tiene una araña?", "8", ["tiene 8"], ["6 patas"], ["ocho", "no tiene 8"]),
        ("水的化学式是什么？", "H2O", ["是H2O"], ["是H2O2"], ["不是H2O"]),
    ],
)
def test_a_value_is_sure_only_if_the_words_round_it_change_nothing(
    asked, key, right, wrong, in_doubt
):
    question = parse_question("q", asked, key)

    def verdict(answer):
        [finding] = checked(question, question.key.schemes[0], answer).values()
        return finding.earned, finding.is_unsure

    assert {verdict(answer) for answer in right} == {(1, False)}
    assert {verdict(answer) for answer in wrong} == {(0, False)}
    assert {verdict(answer) for answer in in_doubt} == {(0, True)}
