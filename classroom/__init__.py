"""Courses, questions, submissions and grades, and the rules that govern them."""
