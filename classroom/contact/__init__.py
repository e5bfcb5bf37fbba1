"""Reaching the teacher: the questions that students ask, and alerts of harm."""
