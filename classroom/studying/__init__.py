"""A student's side: answering, practice, and their own progress."""
