"""The one error that is not a fault."""


class Refusal(Exception):
    """A request that a rule of the classroom forbids. The message is for the person who asked."""
