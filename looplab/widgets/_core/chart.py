"""Matplotlib charts that follow JupyterLab's theme."""

from __future__ import annotations

import io
import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# A chart is drawn in these colours. The live copy replaces each with its variable in style.css.
INK, MUTED, RULE, BLUE, RED = "#1a1a1a", "#595959", "#dddddd", "#1b5fb4", "#b4371b"
_PAPER = "#fffffe"
_VARIABLES = {INK: "ink", MUTED: "muted", RULE: "rule", BLUE: "blue", RED: "red", _PAPER: "paper"}

# For several lines in one chart. They differ in more than colour.
LINE_STYLES: list[dict[str, Any]] = [
    {"color": RED, "marker": "s", "linestyle": "--"},
    {"color": BLUE, "marker": "o", "linestyle": "-"},
    {"color": INK, "marker": "^", "linestyle": "-."},
]

_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "looplab",
    "text.parse_math": False,
    "font.size": 9.5,
    "text.color": INK,
    "figure.facecolor": _PAPER,
    "axes.facecolor": _PAPER,
    "axes.edgecolor": MUTED,
    "axes.labelcolor": MUTED,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.titlelocation": "left",
    "axes.titlesize": 10,
    "grid.color": RULE,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "ytick.major.size": 0,
    "legend.edgecolor": "none",
    "legend.framealpha": 1,
}


@dataclass(frozen=True)
class Chart:
    """A chart as two SVGs. `still` has fixed colours, and `live` takes the page's theme."""

    still: str
    live: Markup


def draw_chart(plot: Callable[[Axes], None], description: str) -> Chart:
    """Return the chart that `plot` draws. `description` is for screen readers."""
    import matplotlib  # late, since it takes most of a second
    from matplotlib.figure import Figure

    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # the browser draws the text, in its own fonts
        figure, file = Figure(figsize=(8.2, 2.9)), io.StringIO()
        figure.subplots_adjust(left=0.085, right=0.98, top=0.9, bottom=0.16)
        plot(figure.subplots())
        figure.savefig(file, format="svg", metadata={"Date": None})
    still = re.sub(r"<(metadata|style)\b.*?</\1>", "", file.getvalue(), flags=re.DOTALL)
    return apply_theme(still[still.index("<svg") :], description)


def apply_theme(still: str, description: str) -> Chart:
    """Return the Chart for an SVG that is drawn in this module's colours."""
    live = re.sub(r' clip-path="[^"]*"', "", still)  # ids would clash between two widgets
    for colour, name in _VARIABLES.items():
        live = live.replace(colour, f"var(--ll-{name})")
    return Chart(
        still, Markup('<div role="img" aria-label="{}">{}</div>').format(description, Markup(live))
    )
