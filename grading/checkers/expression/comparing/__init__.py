"""Whether two trees say the same thing, and in the form asked for. Loads SymPy."""
