"""The shapes of letters, as PDF paths."""

from typing import NamedTuple

Point = tuple[float, float]


class Outline(NamedTuple):
    """A line of text at a size of one point."""

    path: str  # PDF operators
    width: float


class MissingGlyph(Exception):
    """No font has an outline for this character."""

    def __init__(self, character: str) -> None:
        super().__init__(character)
        self.character = character


class GlyphTracer:
    """Writes down the path that uharfbuzz draws. The names of the public methods are uharfbuzz's."""

    def __init__(self) -> None:
        self.operators: list[str] = []
        self.origin: Point = (0, 0)  # of the glyph being drawn
        self.scale = 1.0  # points to each of the font's own units
        self._last: Point = (0, 0)

    def moveTo(self, point: Point) -> None:
        self._add("m", point)

    def lineTo(self, point: Point) -> None:
        self._add("l", point)

    def curveTo(self, *points: Point) -> None:
        self._add("c", *points)

    def qCurveTo(self, control: Point, end: Point) -> None:
        """PDF has only cubic curves. The equal one has controls two thirds of the way to this one's."""
        controls = [((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._last, end)]
        self._add("c", *controls, end)

    def closePath(self) -> None:
        self.operators.append("h")

    def _add(self, operator: str, *points: Point) -> None:
        left, base = self.origin
        self.operators += [f"{left + x * self.scale:.3f} {base + y * self.scale:.3f}" for x, y in points]
        self.operators.append(operator)
        self._last = points[-1]
