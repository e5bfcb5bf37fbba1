"""Rebuilds the trained parts of the default grader. Users never need it."""
