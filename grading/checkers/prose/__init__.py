"""The default grader, which reads an answer for its meaning."""
