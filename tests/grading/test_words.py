import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grading.language.spans import sentence_spans
from grading.language.words import content_words, tokenize


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It spins. then it stops!", ["It spins.", "then it stops!"]),
        ("Use bulb A. It is 1.5 V.", ["Use bulb A.", "It is 1.5 V."]),
        ("Dr. Lee used a metal, e.g. iron.", ["Dr. Lee used a metal, e.g. iron."]),
        ("It is hot.The ice melts", ["It is hot.", "The ice melts"]),
        ("1. light\n2. water", ["1. light", "2. water"]),
        ("It is near the\nskin", ["It is near the\nskin"]),
        (" \n", []),
    ],
)
def test_sentences(text, expected):
    assert [text[start:end] for start, end in sentence_spans(text)] == expected


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("It doesn’t, can't, cannot", "it does n't , can n't , can not"),
        ("1,000.5kg of H2O on the 5th", "1,000.5 kg of h2o on the 5th"),
        ("C++ is well-known", "c++ is well - known"),
        ("Cafe\u0301\u00a0ﬁlter evap\u00adorates", "cafe filter evaporates"),
    ],
)
def test_tokens_are_free_of_typography(text, forms):
    assert [token.form for token in tokenize(text)] == forms.split()


def test_content_words_are_tagged_and_lemmatised():
    words = content_words(tokenize("The women went to Paris with bulb A and a cat."))
    assert [word.lemma for word in words] == ["woman", "go", "paris", "bulb", "a", "cat"]
    assert [word.tag for word in words[:3]] == ["NNS", "VBD", "NNP"]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.text() | st.text("an't.’ 1,\n\u0301\u00adİﬁ😀"))
def test_tokens_point_into_the_text_as_typed(text):
    end = 0
    for token in tokenize(text):
        assert end <= token.start < token.end
        assert text[token.start : token.end] == token.text
        end = token.end
