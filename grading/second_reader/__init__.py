"""The optional second reader: a language model that is asked about prose answers in doubt."""
