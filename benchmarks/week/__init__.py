"""A scripted week of a class, over a Bot API server on loopback. See `__main__`."""
