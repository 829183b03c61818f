"""Bar graphs: what each shows, and the room that it needs. matplotlib places and draws its parts."""

from collections.abc import Iterable
from math import ceil

from reportlab.lib.units import mm

from printkit.blocks import Bars, Graph
from printkit.pdf.graph_axes import GraphAxes, Margins
from printkit.pdf.metrics import Metrics
from printkit.pdf.pen import Pen
from printkit.pdf.strips import Strip

_GROWTH = 0.5  # of its height, on a page with room
_WIDEST_SIDE_LABEL = 0.42  # of its width
_BAND = 1.5  # times the size of the type: the room for a line of text, or for a sideways bar
_SCALE_LABEL_SPACING = 1.1  # times the size of the type, at least
_BESIDE_TEXT = 6
_EDGE = 2  # the margin where there is no text
_BETWEEN_SIDEWAYS_GROUPS = 3
_BETWEEN_LABELS = 1.5 * mm
_BETWEEN_CAPTIONS = 1
_PLACES_SPOKEN = 1  # decimal places of a bar's value, for a screen reader
_LABEL_STEPS = (1, 2, 5, 10, 20)  # when labels are crowded, only one in so many is shown

# Each label has a place one unit wide, centred on its index.
_BARS_SHARE = 0.76
_DOTS_SHARE = 0.7  # of the room that a bar takes
_WHISKER_END = 0.55  # of its series' room
_UPRIGHT_END_ROOM = 0.6
_STUB_RULE = 0.12
_SIDEWAYS_END_ROOM = 0.5


def graph_strip(graph: Graph, width: float, metrics: Metrics) -> Strip:
    """A sideways graph is made taller than it asks, if its labels need that."""
    height = metrics.length(graph.height)
    side_labels: list[str] = []
    if graph.sideways:
        wrapped = [metrics.paragraph(label, "note", width * _WIDEST_SIDE_LABEL) for label in graph.labels]
        side_labels = ["\n".join(text for line in label.lines for text, _ in line) for label in wrapped]
        bars_height = len(graph.series) * metrics.smallest_size * _BAND
        group_height = max(bars_height, *(label.height for label in wrapped)) + _BETWEEN_SIDEWAYS_GROUPS
        under_bars = _title_room(graph.value_title, metrics)
        height = max(height, len(wrapped) * group_height + under_bars + 2 * metrics.smallest_size)

    def paint(pen: Pen, x: float, y: float, allowed: float) -> None:
        def draw() -> None:
            if graph.sideways:
                _draw_sideways(pen, graph, side_labels, width, allowed)
            else:
                _draw_upright(pen, graph, width, allowed)

        with pen.figure(graph.description or _description(graph)):
            pen.graph(graph, draw, x, y, width, allowed)

    return Strip(height, paint, height * _GROWTH)


def _description(graph: Graph) -> str:
    """Its titles, and then each label with its figures."""
    parts = [title for title in (graph.label_title, graph.value_title) if title]
    drawn = [bars for bars in graph.series if not _is_left_to_draw(bars, graph)]
    for place, label in enumerate(graph.labels):
        figures = ", ".join(f"{bars.name} {_figure(bars, place)}".strip() for bars in drawn)
        parts.append(f"{label}: {figures}" if figures else label)
    return ". ".join(parts)


def _figure(bars: Bars, place: int) -> str:
    figure = bars.captions[place] if bars.captions else f"{round(bars.values[place], _PLACES_SPOKEN):g}"
    return "{} ({:g}–{:g})".format(figure, *bars.ranges[place]) if bars.ranges else figure


def _draw_sideways(pen: Pen, graph: Graph, labels: list[str], width: float, height: float) -> None:
    metrics = pen.metrics
    margins = Margins(
        left=_widest(labels, metrics) + _BESIDE_TEXT + _title_room(graph.label_title, metrics),
        right=_widest(_captions(graph), metrics) + _BESIDE_TEXT,
        bottom=_title_room(graph.value_title, metrics) + _EDGE,
        top=_legend_height(graph, metrics) + _EDGE,
    )
    top_to_bottom = (len(labels) - 1 + _SIDEWAYS_END_ROOM, -_SIDEWAYS_END_ROOM)
    axes = GraphAxes(pen, width, height, margins, (0, _greatest_value(graph)), top_to_bottom)
    series = _draw_bars(axes, graph)
    for place, label in enumerate(labels):
        axes.draw_left_label(place, label)
    axes.draw_left_edge()
    axes.draw_left_title(graph.label_title)
    if graph.value_title:
        axes.draw_bottom_edge()
        axes.draw_bottom_labels({}, graph.value_title)
    axes.draw_captions(series, graph.sideways)
    axes.draw_legend(series)


def _title_room(title: str, metrics: Metrics) -> float:
    return metrics.smallest_size * _BAND if title else 0


def _draw_upright(pen: Pen, graph: Graph, width: float, height: float) -> None:
    metrics = pen.metrics
    margins = _upright_margins(graph, metrics)
    left_to_right = (-_UPRIGHT_END_ROOM, len(graph.labels) - (1 - _UPRIGHT_END_ROOM))
    axes = GraphAxes(pen, width, height, margins, left_to_right, (0, _greatest_value(graph)))
    place_width = (width - margins.left - margins.right) / len(graph.labels)
    labels = _uncrowded_labels(graph.labels, place_width, metrics)
    if graph.ruled:
        # The rules go behind the bars.
        axes.draw_bottom_labels(labels, graph.label_title)
        _draw_scale(axes, graph, (height - margins.bottom - margins.top) / metrics.smallest_size)
        axes.draw_left_title(graph.value_title)
        series = _draw_bars(axes, graph)
        axes.draw_left_edge()
    else:
        series = _draw_bars(axes, graph)
        axes.draw_bottom_labels(labels, graph.label_title)
        axes.draw_left_title(graph.value_title)
    axes.draw_bottom_edge()
    caption_room = place_width * max(_thicknesses(graph)) / _BARS_SHARE
    if _widest(_captions(graph), metrics) + _BETWEEN_CAPTIONS < caption_room:
        axes.draw_captions(series, graph.sideways)
    axes.draw_legend(series)


def _upright_margins(graph: Graph, metrics: Metrics) -> Margins:
    band = metrics.smallest_size * _BAND
    left = _widest([str(graph.ruled[-1])], metrics) + _BESIDE_TEXT if graph.ruled else 0
    left += _title_room(graph.value_title, metrics)
    bottom = band + _title_room(graph.label_title, metrics)
    return Margins(left, right=_EDGE, bottom=bottom + _EDGE, top=band + _legend_height(graph, metrics))


def _draw_bars(axes: GraphAxes, graph: Graph) -> list[Bars]:
    """Gives the series that were drawn."""
    thicknesses = _thicknesses(graph)
    drawn = []
    for number, (bars, thickness) in enumerate(zip(graph.series, thicknesses, strict=True)):
        offset = sum(thicknesses[:number]) + thickness / 2 - _BARS_SHARE / 2
        places = [place + offset for place in range(len(bars.values))]
        if _is_left_to_draw(bars, graph):
            axes.draw_guides(places, thickness)
            continue
        if bars.as_dots:
            axes.draw_dots(bars, places, graph.sideways)
        else:
            axes.draw_bars(bars, places, thickness, graph.sideways)
        axes.draw_whiskers(bars, places, thickness * _WHISKER_END, graph.sideways)
        drawn.append(bars)
    return drawn


def _thicknesses(graph: Graph) -> list[float]:
    """Of each series, as a share of a label's place."""
    shares = [_DOTS_SHARE if bars.as_dots else 1 for bars in graph.series]
    return [_BARS_SHARE * share / sum(shares) for share in shares]


def _is_left_to_draw(bars: Bars, graph: Graph) -> bool:
    """An empty series on a ruled graph is for a pupil to draw."""
    return bool(graph.ruled) and not any(bars.values) and not bars.ranges


def _draw_scale(axes: GraphAxes, graph: Graph, lines_of_room: float) -> None:
    """Every value is ruled, and as many are labelled as fit. A rule stops short of any captions."""
    ruled, reach = graph.ruled, _STUB_RULE / len(graph.labels) if _captions(graph) else 1
    step = ceil(len(ruled) * _SCALE_LABEL_SPACING / lines_of_room)
    for index, value in enumerate(ruled):
        axes.draw_rule(value, reach)
        if index % step == 0:
            axes.draw_left_label(value, str(value))


def _uncrowded_labels(labels: tuple[str, ...], place_width: float, metrics: Metrics) -> dict[int, str]:
    """By their places: as many as fit side by side, and always the middle one."""
    needed = _widest(labels, metrics) + _BETWEEN_LABELS
    step = next((step for step in _LABEL_STEPS if step * place_width > needed), len(labels))
    middle = len(labels) // 2
    return {place: labels[place] for place in range(middle % step, len(labels), step)}


def _legend_height(graph: Graph, metrics: Metrics) -> float:
    return metrics.smallest_size * _BAND if any(bars.name for bars in graph.series) else 0


def _greatest_value(graph: Graph) -> float:
    """Never 0, since an axis needs a length."""
    highs = [high for bars in graph.series for _, high in bars.ranges]
    return max([*graph.ruled, *highs, *(value for bars in graph.series for value in bars.values)]) or 1


def _captions(graph: Graph) -> list[str]:
    return [caption for bars in graph.series for caption in bars.captions]


def _widest(texts: Iterable[str], metrics: Metrics) -> float:
    lines = [line for text in texts for line in text.split("\n")]
    return max((metrics.text_width(line, metrics.smallest_size) for line in lines), default=0)
