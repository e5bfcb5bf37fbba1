"""What an outline means: its wordings, lists, steps, instructions and weights."""
