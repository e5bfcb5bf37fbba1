"""An instructor's questions: writing them, and bringing them in from a bank."""
