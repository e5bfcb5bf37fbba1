"""The table in keys.txt: a question, its key as typed, and a line on how that is read."""

from pathlib import Path

from grading.authoring import parse_question


def rows():
    for block in (Path(__file__).parent / "keys.txt").read_text().split("\n\nQ: ")[1:]:
        asked, _, rest = block.partition("\nK: ")
        typed, _, read = rest.partition("\n=> ")
        yield asked.replace("\n   ", "\n"), typed.replace("\n   ", "\n"), read.split("\n")[0]


ROWS = list(rows())


def read(asked, typed):
    return parse_question("q", asked, typed)


def summary(question):
    key = question.key
    parts = [f"{key.kind} {question.marks:g}", *(_scheme(key, each) for each in key.schemes)]
    parts += (
        f"refuses {each.text} for {'+'.join(each.cancels) or 'none'}" for each in key.mistakes
    )
    parts += (f"ignores {text}" for text in key.ignored)
    parts += (f"unplaced {text}" for text in key.unplaced)
    return " ‖ ".join(parts).replace("\n", "⏎")


def _scheme(key, scheme):
    name = "main" if scheme.is_main_idea else "model" if scheme.models else "points"
    limits = "".join(f" {'+'.join(each.points)} ≤ {each.marks:g}" for each in scheme.limits)
    return f"{name} {' '.join(_point(key, point) for point in scheme.points)}{limits}"


def _point(key, point):
    notes = [f"{point.weight:.3g}"] * (point.weight != 1) + [point.kind] * (point.kind != key.kind)
    notes += ["step"] * point.is_step + ["reversible"] * point.is_reversible
    return f"«{'¦'.join(point.wordings)}»{','.join(notes)}"
