"""The conversation, independent of the channel that carries it."""
