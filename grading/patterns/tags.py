"""Parts of speech, by the names that patterns use for them."""

from grading.language.stopwords import word_set

_NAMED = {
    "noun": word_set("NN NNS NNP NNPS"),
    "verb": word_set("VB VBD VBG VBN VBP VBZ MD"),
    "adjective": word_set("JJ JJR JJS"),
    "adverb": word_set("RB RBR RBS RP"),
    "number": word_set("CD"),
    "determiner": word_set("DT PDT PRP$"),
    "pronoun": word_set("PRP WP WDT"),
    "preposition": word_set("IN TO"),
    "conjunction": word_set("CC"),
}
TAG_NAMES = tuple(_NAMED)
TAGS = _NAMED | {tag: word_set(tag) for tags in _NAMED.values() for tag in tags}
"""Each name, and each Penn Treebank tag, with the tags that it stands for."""
