"""The default grader beside sentence-transformers, running the same base model on one core."""
