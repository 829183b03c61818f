"""A graph's axes, made of matplotlib's parts with every property given.

Whatever is left out, matplotlib takes from its rcParams, which belong to the host program and are
shared by all its threads. So they are never changed, and nothing that is drawn here depends on them.
Its own Axes and their ticks read dozens, and are slow to build, so each part is placed by a transform.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from matplotlib import get_data_path
from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle
from matplotlib.text import Text
from matplotlib.transforms import (
    Bbox,
    BboxTransformFrom,
    BboxTransformTo,
    IdentityTransform,
    ScaledTranslation,
    Transform,
    TransformedBbox,
    blended_transform_factory,
)

from printkit.blocks import Bars
from printkit.pdf.graph_renderer import GraphRenderer
from printkit.pdf.pen import ACCENT, HAIRLINE, MEDIUM, SHADE, THIN, Pen

_POINTS_PER_INCH = 72
_LABEL_GAP = 3.5
_TITLE_GAP = 4
_CAPTION_GAP = 2.5
_RULE_GREY = "0.45"
# matplotlib takes the spacing of lines from a font file. The letters and their widths are the page's own.
_SPACING_FONT = Path(get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")
# Lengths are in units of the size of the type.
_LEGEND: dict[str, Any] = {
    "loc": "upper right",
    "frameon": False,
    "shadow": False,
    "borderpad": 0,
    "borderaxespad": 0.1,
    "columnspacing": 2.0,
    "labelspacing": 0.5,
    "handlelength": 2.0,
    "handleheight": 0.7,
    "handletextpad": 0.8,
    "numpoints": 1,
    "scatterpoints": 1,
    "markerscale": 1,
}
_DOTS: dict[str, Any] = {
    "marker": "D",
    "markersize": 4,
    "markerfacecolor": "black",
    "markeredgewidth": 0,
    "fillstyle": "full",
    "color": "black",
    "linewidth": MEDIUM,
    "path_effects": [],
}


class Margins(NamedTuple):
    """The room around the bars, for labels, captions and the legend."""

    left: float
    right: float
    bottom: float
    top: float


class GraphAxes:
    """Each method draws at once, over whatever was drawn before. Places are in the graph's own units."""

    def __init__(
        self,
        pen: Pen,
        width: float,
        height: float,
        margins: Margins,
        x_range: tuple[float, float],
        y_range: tuple[float, float],
    ) -> None:
        self._renderer = GraphRenderer(pen, width, height)
        self._shade, self._accent = pen.palette[SHADE], pen.palette[ACCENT]
        inches = (width / _POINTS_PER_INCH, height / _POINTS_PER_INCH)
        self._figure = Figure(inches, dpi=_POINTS_PER_INCH)
        across, up = width - margins.left - margins.right, height - margins.bottom - margins.top
        place = (margins.left / width, margins.bottom / height, across / width, up / height)
        self._box = TransformedBbox(Bbox.from_bounds(*place), self._figure.transFigure)
        self._x_range, self._y_range = x_range, y_range
        # A place is given in shares of the box, in the graph's own units, or with just its x or y in those.
        self._in_shares = BboxTransformTo(self._box)
        self._in_units = BboxTransformFrom(Bbox(list(zip(x_range, y_range, strict=True)))) + self._in_shares
        self._x_in_units = blended_transform_factory(self._in_units, self._in_shares)
        self._y_in_units = blended_transform_factory(self._in_shares, self._in_units)
        self._font = FontProperties(fname=_SPACING_FONT, size=pen.metrics.smallest_size)
        self._text_look: dict[str, Any] = {
            "fontproperties": self._font,
            "usetex": False,
            "parse_math": False,
            "path_effects": [],
        }
        self._drawn_bars: list[list[Rectangle] | Line2D] = []
        self._left_labels: list[Text] = []

    def draw_bars(self, bars: Bars, places: Sequence[float], thickness: float, sideways: bool) -> None:
        """One series."""
        look: dict[str, Any] = {"facecolor": self._shade, "edgecolor": self._accent, "linewidth": THIN}
        # With the rounding error of matplotlib's own bars, so that a graph keeps its bytes.
        thickness = (places[0] + thickness) - places[0]
        drawn = []
        for place, value in zip(places, bars.values, strict=True):
            edge = place - thickness / 2
            box = ((0, edge), value, thickness) if sideways else ((edge, 0), thickness, value)
            drawn.append(Rectangle(*box, transform=self._in_units, path_effects=[], **look))
        for bar, hatched in zip(drawn, bars.hatched, strict=False):
            if hatched:
                bar.set_hatch("//")
        self._drawn_bars.append(drawn)
        self._draw(*drawn)

    def draw_dots(self, bars: Bars, places: Sequence[float], sideways: bool) -> None:
        """One series. Its line is for the legend alone, where it stands for a whisker."""
        xs, ys = (bars.values, places) if sideways else (places, bars.values)
        dots = Line2D(xs, ys, transform=self._in_units, linestyle="none", **_DOTS)
        self._draw(dots)
        self._drawn_bars.append(Line2D((), (), linestyle="-" if bars.ranges else "none", **_DOTS))

    def draw_whiskers(self, bars: Bars, places: Sequence[float], end: float, sideways: bool) -> None:
        """A line along each of a series' ranges, with a stroke `end` long across each end."""
        for place, (low, high) in zip(places, bars.ranges, strict=False):
            across = (place - end / 2, place + end / 2)
            for at, values in (((place, place), (low, high)), (across, (low, low)), (across, (high, high))):
                xs, ys = (values, at) if sideways else (at, values)
                self._draw_line(xs, ys, self._in_units, "black", MEDIUM)

    def draw_guides(self, places: Sequence[float], thickness: float) -> None:
        """Dashed sides for upright bars that are still to be drawn."""
        for x in (place + side * thickness / 2 for place in places for side in (-1, 1)):
            self._draw_line((x, x), (0, 1), self._x_in_units, "black", THIN, "--")

    def draw_captions(self, series: Sequence[Bars], sideways: bool) -> None:
        """At the ends of the bars, given the series in the order in which they were drawn."""
        for bars, drawn in zip(series, self._drawn_bars, strict=True):
            if not isinstance(drawn, Line2D):
                for bar, caption in zip(drawn, bars.captions, strict=False):
                    self._draw(self._caption(caption, bar.get_bbox(), sideways))

    def draw_legend(self, series: Sequence[Bars]) -> None:
        """In one line at the top right, given the series in the order in which they were drawn."""
        samples: list[Artist] = []
        names = []
        for bars, drawn in zip(series, self._drawn_bars, strict=True):
            if bars.name:
                samples.append(drawn if isinstance(drawn, Line2D) else _plainest(drawn))
                names.append(bars.name)
        if not names:
            return
        legend = self._figure.legend(samples, names, ncols=len(names), prop=self._font, **_LEGEND)
        for text in legend.get_texts():
            text.set(**self._text_look)
        self._draw(legend)

    def draw_bottom_labels(self, labels: Mapping[int, str], title: str) -> None:
        """Each label under its place, and the title under them all."""
        under = self._x_in_units + self._offset(0, -_LABEL_GAP)
        texts = [self._text(label, x, 0, under, ha="center", va="top") for x, label in labels.items()]
        self._draw(*texts)
        middle, _ = self._in_shares.transform((0.5, 0))
        top = self._extent_with(texts).y0 - _TITLE_GAP
        self._draw(self._text(title, middle, top, IdentityTransform(), ha="center", va="top"))

    def draw_left_label(self, y: int, label: str) -> None:
        """Level with its place, and aligned right."""
        beside = self._y_in_units + self._offset(-_LABEL_GAP, 0)
        self._left_labels.append(self._text(label, 0, y, beside, ha="right", va="center_baseline"))
        self._draw(self._left_labels[-1])

    def draw_left_title(self, title: str) -> None:
        """Reads upward, to the left of the labels drawn so far."""
        _, middle = self._in_shares.transform((0, 0.5))
        right = self._extent_with(self._left_labels).x0 - _TITLE_GAP
        upward = {"rotation": "vertical", "rotation_mode": "anchor"}
        self._draw(self._text(title, right, middle, IdentityTransform(), ha="center", va="bottom", **upward))

    def draw_rule(self, y: int, reach: float) -> None:
        """A grey line from the upright axis, across that share of the graph."""
        self._draw_line((0, reach), (y, y), self._y_in_units, _RULE_GREY, HAIRLINE)

    def draw_left_edge(self) -> None:
        """The upright axis."""
        self._draw_line((0, 0), self._y_range, self._y_in_units, "black", MEDIUM)

    def draw_bottom_edge(self) -> None:
        """The level axis."""
        self._draw_line(self._x_range, (0, 0), self._x_in_units, "black", MEDIUM)

    def _draw_line(
        self,
        xs: Sequence[float],
        ys: Sequence[float],
        transform: Transform,
        grey: str,
        weight: float,
        style: str = "-",
    ) -> None:
        plain: dict[str, Any] = {"linestyle": style, "marker": "none", "path_effects": []}
        self._draw(Line2D(xs, ys, transform=transform, color=grey, linewidth=weight, **plain))

    def _text(self, words: str, x: float, y: float, transform: Transform, **placing: Any) -> Text:
        text = Text(x, y, words, transform=transform, **self._text_look, **placing)
        text.set_figure(self._figure)
        return text

    def _caption(self, words: str, bar: Bbox, sideways: bool) -> Text:
        if sideways:
            x, y = self._in_units.transform((bar.x1, (bar.y0 + bar.y1) / 2))
            return self._text(words, x + _CAPTION_GAP, y, IdentityTransform(), ha="left", va="center")
        x, y = self._in_units.transform(((bar.x0 + bar.x1) / 2, bar.y1))
        return self._text(words, x, y + _CAPTION_GAP, IdentityTransform(), ha="center", va="bottom")

    def _offset(self, right: float, up: float) -> Transform:
        inches = (right / _POINTS_PER_INCH, up / _POINTS_PER_INCH)
        return ScaledTranslation(*inches, self._figure.dpi_scale_trans)

    def _extent_with(self, labels: list[Text]) -> Bbox:
        """The box around the axes and these labels."""
        extents = [label.get_window_extent(self._renderer) for label in labels if label.get_text()]
        return Bbox.union([self._box, *extents])

    def _draw(self, *artists: Artist) -> None:
        for artist in artists:
            artist.draw(self._renderer)


def _plainest(drawn: list[Rectangle]) -> Artist:
    """A bar to stand for its series: one without hatching, if there is one."""
    return next((bar for bar in drawn if not bar.get_hatch()), drawn[0])
