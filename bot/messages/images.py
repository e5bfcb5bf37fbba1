"""The bytes of a message's image: a question's picture, or a summary's chart."""

from io import BytesIO
from textwrap import fill

from bot.messages.parts import Chart
from classroom.models import Picture

_INK, _QUIET, _BLUE, _AMBER, _TRACK = "#1a2130", "#586174", "#2457c5", "#d98a1f", "#eef1f6"
_ROW_INCHES = 0.72


def bytes_of(image: int | Chart) -> bytes:
    """A stored picture as a JPEG, or a chart drawn as a PNG."""
    return _draw(image) if isinstance(image, Chart) else bytes(Picture.objects.get(id=image).data)


def _draw(chart: Chart) -> bytes:
    from matplotlib.figure import Figure  # Slow to import, and seldom needed.

    heights = [2.0, *([0.3 + _ROW_INCHES * len(chart.missed)] if chart.missed else [])]
    figure = Figure(figsize=(4.2, sum(heights) + 0.3), dpi=200, layout="constrained")
    figure.get_layout_engine().set(h_pad=0.14, w_pad=0.18)  # type: ignore[union-attr,call-arg]
    panels = figure.subplots(len(heights), height_ratios=heights, squeeze=False)[:, 0]
    for panel, heading in zip(panels, [chart.spread_title, chart.missed_title], strict=False):
        panel.set_title(heading, loc="left", color=_INK, fontsize=12, fontweight="bold")
        panel.spines[:].set_visible(False)
        panel.set_yticks([])

    counts = [bar.value for bar in chart.spread]
    columns = panels[0].bar([bar.label for bar in chart.spread], counts, color=_BLUE, width=0.72)
    panels[0].bar_label(columns, [str(n or "") for n in counts], fontsize=12, padding=2, color=_INK)
    panels[0].margins(y=0.2)
    panels[0].tick_params(length=0, labelsize=12 if len(counts) < 8 else 10, colors=_QUIET)
    panels[0].spines["bottom"].set(visible=True, color=_QUIET)

    for row, bar in enumerate(chart.missed):
        panel = panels[1]
        panel.barh([row] * 2, [chart.students, bar.value], color=[_TRACK, _AMBER], height=0.22)
        label = fill(bar.label, 42, max_lines=2, placeholder="…")
        # A dollar sign in someone's text must not begin a formula.
        panel.text(0, row - 0.16, label, fontsize=11, color=_INK, va="bottom", parse_math=False)
        panel.text(chart.students * 1.02, row, bar.value, fontsize=12, color=_INK, va="center")
        panel.set(xticks=[], xlim=(0, chart.students * 1.1), ylim=(len(chart.missed) - 0.7, -0.8))
    figure.savefig(png := BytesIO(), format="png")
    return png.getvalue()
