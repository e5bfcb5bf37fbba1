"""From typed text to trees: tokens, then statements, each of them parsed. Loads no SymPy."""
