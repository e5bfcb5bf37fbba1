"""How an answer gets its mark, from the grader or from an instructor."""
