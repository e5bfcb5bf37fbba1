"""Text as tagged and lemmatised tokens, each tied to its place in the text as typed."""

import gzip
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from grading.language.alphabets import rough_stem
from grading.language.lexicon import Pos, load_lexicon
from grading.language.spans import plain_form, sentence_spans, token_spans
from grading.language.stopwords import STOP_WORDS
from grading.language.toolkit import PerceptronTagger, PorterStemmer
from grading.result import Span

_PARTS: dict[str, Pos] = {"NN": "n", "VB": "v", "JJ": "a", "RB": "r"}
_STEMMER = PorterStemmer()
_LAST_LATIN = "\u036f"


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    start: int
    end: int
    form: str
    """The text in lower case, without accents or typography."""
    tag: str
    """Its Penn Treebank part of speech."""
    lemma: str
    is_stop: bool

    @property
    def span(self) -> Span:
        return self.start, self.end

    @property
    def pos(self) -> Pos | None:
        return _PARTS.get(self.tag[:2])

    @property
    def is_word(self) -> bool:
        """Whether it is a word or a number, and not punctuation or a symbol."""
        return any(character.isalnum() for character in self.form)


Sentence = tuple[Token, ...]


@lru_cache(maxsize=256)
def sentences(text: str) -> tuple[Sentence, ...]:
    spans = (token_spans(text, start, end) for start, end in sentence_spans(text))
    return tuple(_analyse(text, sentence) for sentence in spans if sentence)


def tokenize(text: str) -> tuple[Token, ...]:
    """Every token, punctuation included."""
    return tuple(token for sentence in sentences(text) for token in sentence)


def content_words(tokens: Iterable[Token]) -> tuple[Token, ...]:
    return tuple(token for token in tokens if token.is_word and not token.is_stop)


@lru_cache(maxsize=20_000)
def stem(form: str) -> str:
    """Porter's stem, which also joins words that WordNet lacks. Other alphabets get a rough one."""
    return rough_stem(form) if form[:1] > _LAST_LATIN else str(_STEMMER.stem(form))


@cache
def load_tagger() -> PerceptronTagger:
    packed = (files(__package__) / "data" / "tagger.json.gz").read_bytes()
    return PerceptronTagger.decode_json_obj(json.loads(gzip.decompress(packed)))


def _analyse(text: str, spans: Sequence[Span]) -> Sentence:
    typed = [text[start:end] for start, end in spans]
    forms = [plain_form(text, span) for span in spans]
    shouted = len(typed) > 1 and "".join(typed).isupper() and max(map(len, typed)) > 1
    # The tagger takes any capital for a name, so it sees one only where it can mean that.
    cased = [
        word if word.isascii() and not shouted and not _opens(forms, place) else form
        for place, (word, form) in enumerate(zip(typed, forms, strict=True))
    ]
    tags = [tag for _, tag in load_tagger().tag(cased)]
    stops = [
        form in STOP_WORDS and not _is_label(forms, place, cased[place])
        for place, form in enumerate(forms)
    ]
    return tuple(
        Token(word, *span, form, tag, _lemma(form, _PARTS.get(tag[:2])), stop)
        for word, span, form, tag, stop in zip(typed, spans, forms, tags, stops, strict=True)
    )


def _opens(forms: Sequence[str], place: int) -> bool:
    """Whether this is an ordinary word that has its capital from opening the sentence."""
    return place == 0 and load_lexicon().is_word(forms[0])


def _is_label(forms: Sequence[str], place: int, cased: str) -> bool:
    """Whether an A names something, as in "bulb A" or "A and B", and is not the article."""
    if forms[place] != "a":
        return False
    following = forms[place + 1] if place + 1 < len(forms) else "."
    named = cased == "A" and place > 0 and forms[place - 1].isalnum()
    return named or following in {".", ",", ")", "and", "or", "is", "was", "has", "will"}


@lru_cache(maxsize=50_000)
def _lemma(form: str, pos: Pos | None) -> str:
    return load_lexicon().lemma(form, pos)
