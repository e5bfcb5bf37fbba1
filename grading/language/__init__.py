"""English text: sentences, tokens, lemmas, and what WordNet knows about them."""
