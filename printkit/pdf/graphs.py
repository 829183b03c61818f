"""Bar graphs: laid out by matplotlib, drawn on the page as vectors, in the page's own font."""

from math import ceil
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.figure import Figure
from matplotlib.path import Path
from matplotlib.transforms import Affine2D
from reportlab.lib.units import mm

from printkit.blocks import Graph
from printkit.pdf.pen import SHADE, Pen
from printkit.pdf.strips import Strip
from printkit.pdf.typeset import Setting

_STYLE: Any = {
    "axes.linewidth": 0.8,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.unicode_minus": False,
    "text.parse_math": False,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
}


def graph_strip(graph: Graph, width: float, setting: Setting) -> Strip:
    labels = list(graph.labels)
    if graph.sideways:
        wrapped = [setting.paragraph(label, "note", width * 0.42) for label in labels]
        labels = ["\n".join(text for line in label.lines for text, _ in line) for label in wrapped]
        each = max(len(graph.series) * setting.floor * 1.5, *(label.height for label in wrapped)) + 3
        height = max(setting.length(graph.height), len(labels) * each + 2 * setting.floor)
    else:
        height = setting.length(graph.height)

    def paint(pen: Pen, x: float, y: float, allowed: float) -> None:
        # A form is stored once, however many pages show it.
        name = pen.forms.setdefault((graph, width, allowed), f"Graph{len(pen.forms)}")
        if not pen.canvas.hasForm(name):
            pen.canvas.beginForm(name, -2, -2, width + 2, allowed + 2)
            with matplotlib.rc_context():
                matplotlib.rcdefaults()
                matplotlib.rcParams.update({**_STYLE, "font.size": setting.floor})
                _figure(graph, labels, width, allowed, setting).draw(_Renderer(pen, width, allowed))
            pen.canvas.endForm()
        pen.canvas.saveState()
        pen.canvas.translate(x, pen.top - y - allowed)
        pen.canvas.doForm(name)
        pen.canvas.restoreState()

    return Strip(height, paint, height * 0.5)


def _figure(graph: Graph, labels: list[str], width: float, height: float, setting: Setting) -> Figure:
    def widest(texts: list[str]) -> float:
        return max(
            (setting.width(line, setting.floor) for text in texts for line in text.split("\n")), default=0
        )

    line = setting.floor * 1.5
    captions = [caption for bars in graph.series for caption in bars.captions]
    most = max([*graph.ruled, *(value for bars in graph.series for value in bars.values)]) or 1
    named = any(bars.name for bars in graph.series)
    if graph.sideways:
        left, right, bottom, top = widest(labels) + 6, widest(captions) + 6, 2.0, line * named + 2
    else:
        left = (widest([str(graph.ruled[-1])]) + 6 if graph.ruled else 0) + line * bool(graph.value_title)
        right, bottom, top = 2, line * (1 + bool(graph.label_title)) + 2, line * (1 + named)
    figure = Figure(figsize=(width / 72, height / 72), dpi=72, frameon=False)
    across, up = width - left - right, height - bottom - top
    axes = figure.add_axes((left / width, bottom / height, across / width, up / height))
    axes.patch.set_visible(False)
    pitch = across / len(labels)
    _add_bars(axes, graph, graph.sideways or widest(captions) + 1 < pitch / len(graph.series))
    if graph.sideways:
        axes.set(xlim=(0, most), ylim=(len(labels) - 0.5, -0.5), xticks=[])
        axes.set_yticks(range(len(labels)), labels)
        axes.spines["bottom"].set_visible(False)
    else:
        every = next((n for n in (1, 2, 5, 10, 20) if n * pitch > widest(labels) + 1.5 * mm), len(labels))
        shown = range(len(labels) // 2 % every, len(labels), every)
        axes.set_xticks(shown, [labels[index] for index in shown])
        axes.set(
            xlim=(-0.6, len(labels) - 0.4), ylim=(0, most), xlabel=graph.label_title, ylabel=graph.value_title
        )
        _add_scale(axes, graph.ruled, up / setting.floor)
    if named:
        figure.legend(
            loc="upper right", ncols=len(graph.series), frameon=False, borderpad=0, borderaxespad=0.1
        )
    return figure


def _add_bars(axes: Axes, graph: Graph, captioned: bool) -> None:
    thickness = 0.76 / len(graph.series)
    for number, bars in enumerate(graph.series):
        if graph.ruled and not any(bars.values):
            continue
        places = [index - 0.38 + (number + 0.5) * thickness for index in range(len(bars.values))]
        look: Any = {
            "color": str(SHADE),
            "edgecolor": "black",
            "linewidth": 0.6,
            "label": bars.name,
            "clip_on": False,
        }
        drawn = (axes.barh if graph.sideways else axes.bar)(places, bars.values, thickness, **look)
        for bar, hatched in zip(drawn, bars.hatched, strict=False):
            bar.set_hatch("//" if hatched else "")
        if bars.captions and captioned:
            axes.bar_label(drawn, bars.captions, padding=2.5, annotation_clip=False)


def _add_scale(axes: Axes, ruled: range, lines_of_room: float) -> None:
    if not ruled:
        axes.set_yticks([])
        axes.spines["left"].set_visible(False)
        return
    every = ceil(len(ruled) * 1.1 / lines_of_room)
    axes.set_yticks(ruled, [str(value) if index % every == 0 else "" for index, value in enumerate(ruled)])
    axes.grid(axis="y", color="0.45", linewidth=0.5)
    axes.set_axisbelow(True)


class _Renderer(RendererBase):
    def __init__(self, pen: Pen, width: float, height: float) -> None:
        super().__init__()
        self._pen, self._size = pen, (width, height)

    def flipy(self) -> bool:
        return False

    def get_canvas_width_height(self) -> tuple[float, float]:
        return self._size

    def get_text_width_height_descent(self, s: str, prop: Any, ismath: Any) -> tuple[float, float, float]:
        size = prop.get_size_in_points()
        return self._pen.setting.width(s, size), size * 0.95, size * 0.2

    def draw_text(
        self,
        gc: Any,
        x: float,
        y: float,
        s: str,
        prop: Any,
        angle: float,
        ismath: Any = False,
        mtext: Any = None,
    ) -> None:
        canvas = self._pen.canvas
        canvas.saveState()
        canvas.translate(x, y)
        canvas.rotate(angle)
        self._pen.run(s, 0, 0, prop.get_size_in_points())
        canvas.restoreState()

    def draw_path(self, gc: GraphicsContextBase, path: Path, transform: Any, rgbFace: Any = None) -> None:
        shape = _operators(path, transform)
        stroke = f"{gc.get_linewidth():.2f} w {gc.get_rgb()[0]:.2f} G"
        face: Any = rgbFace
        if face is not None:
            self._pen.canvas.addLiteral(f"q {face[0]:.2f} g {shape} f Q")
        if gc.get_hatch():
            box = path.get_extents(transform)
            starts = range(int(box.x0 - box.height), int(box.x1), 6)
            lines = " ".join(f"{x} {box.y0:.1f} m {x + box.height:.1f} {box.y1:.1f} l" for x in starts)
            self._pen.canvas.addLiteral(f"q {shape} W n 0.6 w {lines} S Q")
        if gc.get_linewidth():
            self._pen.canvas.addLiteral(f"q {stroke} {shape} S Q")


def _operators(path: Path, transform: Affine2D) -> str:
    return " ".join(
        "h" if code == Path.CLOSEPOLY else f"{x:.2f} {y:.2f} {'m' if code == Path.MOVETO else 'l'}"
        for (x, y), code in path.iter_segments(transform, curves=False, simplify=False)
    )
