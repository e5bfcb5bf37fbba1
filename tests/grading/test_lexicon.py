import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from grading.language.lexicon import load_lexicon

lexicon = load_lexicon()


@pytest.mark.parametrize("form", ["geese", "Running", "narrower", "the", "whereas", "went"])
def test_any_inflection_or_function_word_is_a_word(form):
    assert lexicon.is_word(form)


@pytest.mark.parametrize("form", ["vessles", "funtions", "", "zzzz", "вода"])
def test_a_misspelling_is_not_a_word(form):
    assert not lexicon.is_word(form)


@pytest.mark.parametrize(
    ("form", "pos", "lemma"),
    [
        ("went", None, "go"),
        ("women", None, "woman"),
        ("leaves", "n", "leaf"),
        ("leaves", "v", "leave"),
        ("larger", "a", "large"),
        ("mass", "n", "mass"),
        ("was", None, "was"),
        ("was", "v", "be"),
        ("NADPH", None, "nadph"),
    ],
)
def test_lemmas(form, pos, lemma):
    assert lexicon.lemma(form, pos) == lemma


def test_links_between_words():
    assert "cold" in lexicon.antonyms("hot")
    assert "scorching" in lexicon.similar("hot")
    assert "evaporation" in lexicon.related("evaporate")
    assert "automobile" in lexicon.synonyms("car", senses=1)
    assert "railcar" in set(lexicon.synonyms("car")) - set(lexicon.synonyms("car", senses=1))


@pytest.mark.parametrize(("word", "weight"), [("type", 7.91), ("method", 6.77)])
def test_information_content_is_that_of_the_thesis(word, weight):
    assert lexicon.information(word, "n") == pytest.approx(weight, abs=0.01)


def test_threads_get_the_same_answers_as_one_thread():
    words = ["hot", "run", "cell", "light", "increase", "bank"] * 100
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lexicon.synonyms, words)) == list(map(lexicon.synonyms, words))


def test_the_text_layer_does_not_import_nltks_slow_extras(tmp_path):
    for name in ("scipy", "sklearn"):
        (tmp_path / f"{name}.py").write_text("")
    program = (
        f"import sys; sys.path.insert(0, {str(tmp_path)!r}); import grading.language.words\n"
        "assert not {'scipy', 'sklearn'} & set(sys.modules)\n"
        "import scipy, sklearn"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
