"""Pulman and Sukkarieh's (2005) learners, which mark a question as its marked answers were marked.

scikit-learn is slow to import, so each name is imported from its own module.
"""
