"""What matplotlib draws through: its lines go on the page as vectors, and its text in the page's font."""

from typing import Any

from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.path import Path
from matplotlib.transforms import Transform

from printkit.pdf.pen import THIN, Pen
from printkit.pdf.tones import colour_operators

# Shares of the size of the type.
_TEXT_HEIGHT = 0.95
_TEXT_DESCENT = 0.2
_HATCH_SPACING = 6
_DASHES = "[3 2] 0 d "  # for any broken line, since matplotlib takes their lengths from its settings


class GraphRenderer(RendererBase):
    """A unit is a point, and y runs up. The methods and their arguments are named by matplotlib."""

    def __init__(self, pen: Pen, width: float, height: float) -> None:
        super().__init__()
        self._pen = pen
        self._size = (width, height)

    def flipy(self) -> bool:
        return False

    def get_canvas_width_height(self) -> tuple[float, float]:
        return self._size

    def get_text_width_height_descent(self, s: str, prop: Any, ismath: Any) -> tuple[float, float, float]:
        size = prop.get_size_in_points()
        return self._pen.metrics.text_width(s, size), size * _TEXT_HEIGHT, size * _TEXT_DESCENT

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
        self._pen.write_run(s, 0, 0, prop.get_size_in_points())
        canvas.restoreState()

    def draw_path(
        self, gc: GraphicsContextBase, path: Path, transform: Transform, rgbFace: Any = None
    ) -> None:
        """Hatching is in the colour of the outline."""
        canvas = self._pen.canvas
        shape = _path_operators(path, transform)
        _, stroke = _colour_operators(gc.get_rgb())
        if rgbFace is not None:
            fill, _ = _colour_operators(rgbFace)
            canvas.addLiteral(f"q {fill} {shape} f Q")
        if gc.get_hatch():
            canvas.addLiteral(f"q {shape} W n {THIN} w {stroke} {_hatching(path, transform)} S Q")
        if gc.get_linewidth():
            dashes = _DASHES if gc.get_dashes()[1] else ""
            canvas.addLiteral(f"q {dashes}{gc.get_linewidth():.2f} w {stroke} {shape} S Q")


def _colour_operators(colour: Any) -> tuple[str, str]:
    red, green, blue = map(float, colour[:3])
    return colour_operators((red, green, blue))


def _path_operators(path: Path, transform: Transform) -> str:
    operators = []
    for (x, y), code in path.iter_segments(transform, curves=False, simplify=False):
        if code == Path.CLOSEPOLY:
            operators.append("h")
        elif code == Path.MOVETO:
            operators.append(f"{x:.2f} {y:.2f} m")
        else:
            operators.append(f"{x:.2f} {y:.2f} l")
    return " ".join(operators)


def _hatching(path: Path, transform: Transform) -> str:
    """Diagonal lines over all of the path, which the caller clips to it."""
    box = path.get_extents(transform)
    starts = range(int(box.x0 - box.height), int(box.x1), _HATCH_SPACING)
    return " ".join(f"{x} {box.y0:.1f} m {x + box.height:.1f} {box.y1:.1f} l" for x in starts)
