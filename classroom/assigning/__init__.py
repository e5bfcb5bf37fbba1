"""Quizzes: setting them, changing them, and the terms on which each student meets them."""
