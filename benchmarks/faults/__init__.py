"""A school sits its quizzes while things break, and then every answer is accounted for."""
