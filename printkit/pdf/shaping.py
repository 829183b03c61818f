"""Text that reportlab cannot set (joined, right to left or in another font) as outlines."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

import uharfbuzz as hb
from bidi import get_display

from printkit.pdf.fonts import body_font_bytes, fallback_paths
from printkit.problems import refusal

Point = tuple[float, float]

# Letters and marks of right-to-left scripts. Their digits run left to right.
_RIGHT_TO_LEFT = "\u0590-\u065f\u066d-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RUNS = re.compile(f"([{_RIGHT_TO_LEFT}][{_RIGHT_TO_LEFT}\u200c\u200d]*)|( |[^ {_RIGHT_TO_LEFT}]+)")
_UNSEEN = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")


class MissingGlyph(Exception):
    def __init__(self, character: str) -> None:
        self.character = character


@dataclass(frozen=True)
class Outline:
    """PDF path operators for a line of text one unit high."""

    path: str
    width: float


@lru_cache(maxsize=4096)
def outline(text: str, bold: bool, own_font: Path | None) -> Outline:
    pen = _PathPen()
    x = 0.0
    for backward, forward in _RUNS.findall(visual_order(text)):
        pieces = _by_font(backward[::-1] or forward, bold, own_font)
        for font, piece in pieces[::-1] if backward else pieces:
            buffer = hb.Buffer()
            buffer.add_str(piece)
            buffer.direction = "rtl" if backward else "ltr"
            buffer.language = "und"  # not the computer's own, which would change the bytes
            buffer.guess_segment_properties()
            hb.shape(font, buffer)
            pen.scale = 1 / font.face.upem
            for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
                pen.origin = (x + place.x_offset * pen.scale, place.y_offset * pen.scale)
                font.draw_glyph_with_pen(glyph.codepoint, pen)
                x += place.x_advance * pen.scale
    return Outline(" ".join(pen.operators), x)


def require_font(path: Path) -> None:
    if not path.is_file() or not _font_at(path).face.glyph_count:
        raise refusal("This is not a font file.", "Give --font a .ttf, .otf or .ttc file.", str(path))


def visual_order(text: str) -> str:
    """get_display reorders but does not mirror, so pairs of brackets that it turned round are swapped."""
    shown = list(get_display(text))
    for opening, closing in ("()", "[]", "{}", "<>", "«»"):
        depth, turned = 0, []
        for index, character in enumerate(shown if shown != list(text) else ()):
            if character == closing and not depth:
                turned.append(index)
            elif character == opening and turned:
                shown[turned.pop()], shown[index] = opening, closing
            else:
                depth += (character == opening) - (character == closing)
    return "".join(shown)


def _by_font(word: str, bold: bool, own_font: Path | None) -> list[tuple[Any, str]]:
    if font := _font_for(word, bold, own_font):
        return [(font, word)]

    def font_of(character: str) -> Any:
        if found := _font_for(character, bold, own_font):
            return found
        raise MissingGlyph(character)

    return [(font, "".join(characters)) for font, characters in groupby(word, font_of)]


def _font_for(word: str, bold: bool, own_font: Path | None) -> Any:
    needed = set(_UNSEEN.sub("", word))
    return next((font for font in _fonts(bold, own_font) if all(_has(font, c) for c in needed)), None)


def _fonts(bold: bool, own_font: Path | None) -> Iterator[Any]:
    yield _body(bold)
    if own_font:
        yield _font_at(own_font)
    yield from map(_font_at, fallback_paths())


def _has(font: Any, character: str) -> bool:
    """Colour fonts list characters for which they have no outline."""
    if not (glyph := font.get_nominal_glyph(ord(character))):
        return False
    pen = _PathPen()
    font.draw_glyph_with_pen(glyph, pen)
    return bool(pen.operators) or unicodedata.category(character) in ("Zs", "Cf")


@cache
def _body(bold: bool) -> Any:
    return hb.Font(hb.Face(body_font_bytes(bold)))


@cache
def _font_at(path: Path) -> Any:
    try:
        return hb.Font(hb.Face(hb.Blob.from_file_path(path)))
    except hb.HarfBuzzError:
        return hb.Font(hb.Face(b""))


class _PathPen:
    """The pen that uharfbuzz draws with; the method names are its own."""

    def __init__(self) -> None:
        self.operators: list[str] = []
        self.origin: Point = (0, 0)
        self.scale = 1.0
        self._last: Point = (0, 0)

    def _add(self, operator: str, *points: Point) -> None:
        left, base = self.origin
        self.operators += [f"{left + x * self.scale:.3f} {base + y * self.scale:.3f}" for x, y in points]
        self.operators.append(operator)
        self._last = points[-1]

    def moveTo(self, point: Point) -> None:
        self._add("m", point)

    def lineTo(self, point: Point) -> None:
        self._add("l", point)

    def curveTo(self, *points: Point) -> None:
        self._add("c", *points)

    def qCurveTo(self, control: Point, end: Point) -> None:
        pulled = [((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._last, end)]
        self._add("c", *pulled, end)

    def closePath(self) -> None:
        self.operators.append("h")
