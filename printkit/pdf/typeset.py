"""Measuring text and breaking it into lines."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from pathlib import Path

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm

from printkit.blocks import Paper, Style
from printkit.pdf.fonts import body_font
from printkit.problems import refusal

MARGIN = 12.5 * mm
_SIZES: dict[Style, tuple[float, float]] = {  # in normal and in large print
    "title": (21, 26),
    "heading": (13, 20),
    "body": (12, 18),
    "strong": (12, 18),
    "table": (10.5, 16),
    "label": (9.5, 14),
    "note": (9, 14),
}
_BOLD = ("title", "heading", "strong", "label")
# Latin, Greek, Cyrillic, Georgian and signs: scripts in which each character is one glyph.
_UNSHAPED = re.compile(
    "[ -\u02ff\u0370-\u0482\u048a-\u052f\u10a0-\u10ff\u1e00-\u1fff\u2010-\u2027\u202f-\u25ff]*"
)
_HYPHENS = re.compile("(?<=[-–/\u00a0])")

Run = tuple[str, bool]  # text, and whether it is bold


@dataclass(frozen=True)
class Paragraph:
    lines: tuple[tuple[Run, ...], ...]
    widths: tuple[float, ...]
    size: float
    leading: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.leading

    @property
    def width(self) -> float:
        return max(self.widths, default=0)


@dataclass(frozen=True)
class Setting:
    """The paper and type of one document."""

    paper: Paper = "a4"
    large: bool = False
    landscape: bool = False
    font: Path | None = None

    @cached_property
    def page(self) -> tuple[float, float]:
        short, long = A4 if self.paper == "a4" else LETTER
        return (long, short) if self.landscape else (short, long)

    @property
    def floor(self) -> float:
        return self.size("note")

    def size(self, style: Style) -> float:
        return _SIZES[style][self.large]

    def length(self, millimetres: float) -> float:
        """Boxes and pictures grow in large print too, though by less than the type."""
        return millimetres * mm * (1.3 if self.large else 1)

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return _unit_width(text, bold, self.font) * size

    def paragraph(
        self,
        text: str,
        style: Style,
        width: float = 1e6,
        lead: str = "",
        size: float = 0,
        shrink: bool = False,
    ) -> Paragraph:
        """With `shrink`, the type gets smaller sooner than take a second line."""
        size = size or self.size(style)
        words = [(word, True) for word in lead.split(" ") if word]
        words += [(word, style in _BOLD) for word in text.split(" ") if word]
        self._require_glyphs(f"{lead} {text}".strip())
        units = [self.width(word, 1, bold) for word, bold in words]
        needed = sum(units) + self.width(" ", len(words) - 1) if shrink else max(units, default=0)
        if needed * size > width:
            size = max(min(size, self.floor), int(width / needed * 4) / 4)
        lines = [_runs(line) for line in self._broken(words, width / size + 1e-6)]
        widths = tuple(sum(self.width(run, size, bold) for run, bold in line) for line in lines)
        return Paragraph(tuple(lines), widths, size, size * (1.12 if shrink else 1.24))

    def longest_word(self, text: str, style: Style, lead: str = "") -> float:
        """The least width in which the text breaks only at spaces and hyphens."""
        self._require_glyphs(f"{lead} {text}".strip())
        runs = ((lead, True), (text, style in _BOLD))
        pieces = (
            (piece, bold) for run, bold in runs for word in run.split(" ") for piece in _HYPHENS.split(word)
        )
        return max(self.width(piece, self.floor, bold) for piece, bold in pieces)

    def _broken(self, words: list[Run], width: float) -> list[list[Run]]:
        lines: list[list[Run]] = []
        left = 0.0
        for word, bold in words:
            gap = " "
            for piece in self._pieces(word, bold, width):
                wide = self.width(piece, 1, bold)
                space = self.width(gap, 1, bold)
                if lines and space + wide <= left:
                    lines[-1].append((gap + piece, bold))
                    left -= space + wide
                else:
                    lines.append([(piece, bold)])
                    left = width - wide
                gap = ""
        return lines

    def _pieces(self, word: str, bold: bool, width: float) -> list[str]:
        """A word too wide for a line at the smallest size breaks at its hyphens, and only then anywhere."""
        if self.width(word, 1, bold) <= width:
            return [word]
        pieces: list[str] = []
        for part in filter(None, _HYPHENS.split(word)):
            pieces.append("")
            for character in part:
                is_mark = unicodedata.category(character).startswith("M")
                if pieces[-1] and not is_mark and self.width(pieces[-1] + character, 1, bold) > width:
                    pieces.append("")
                pieces[-1] += character
        return pieces

    def _require_glyphs(self, text: str) -> None:
        if is_ordinary(text):
            return
        from printkit.pdf.shaping import MissingGlyph, outline

        try:
            outline(text, False, self.font)
        except MissingGlyph as missing:
            character = missing.character
            called = f"U+{ord(character):04X} {unicodedata.name(character, '').lower()}".strip()
            raise refusal(
                f'No font here can print "{character}" ({called}) in "{text[:120]}".',
                "Give --font a font file that has it, or retype the text. For Chinese, Japanese and "
                "Korean you can instead install printkit with its cjk extra.",
            ) from None


def is_ordinary(text: str) -> bool:
    """Whether the body font can set it as it stands."""
    if text.isascii():
        return True
    glyphs = body_font(False).face.charToGlyph
    return bool(_UNSHAPED.fullmatch(text)) and all(ord(character) in glyphs for character in text)


@lru_cache(maxsize=20_000)
def _unit_width(text: str, bold: bool, font: Path | None) -> float:
    if is_ordinary(text):
        return body_font(bold).stringWidth(text, 1)
    from printkit.pdf.shaping import outline

    return outline(text, bold, font).width


def _runs(pieces: list[Run]) -> tuple[Run, ...]:
    return tuple(("".join(text for text, _ in run), bold) for bold, run in groupby(pieces, lambda p: p[1]))
