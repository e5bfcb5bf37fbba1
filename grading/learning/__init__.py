"""How the default grader adapts to the answers that an instructor has marked."""
