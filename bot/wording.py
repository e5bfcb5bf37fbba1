"""Numbers and excerpts as the bot writes them."""


def number(value: float) -> str:
    return f"{round(value, 2):g}"


def counted(value: float, noun: str) -> str:
    return f"{number(value)} {noun}" if value == 1 else f"{number(value)} {noun}s"


def mark(marks: float, max_marks: float) -> str:
    """The only place that writes N/M, so that the form always means a mark."""
    return f"{number(marks)}/{number(max_marks)}"


def excerpt(text: str, limit: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"
