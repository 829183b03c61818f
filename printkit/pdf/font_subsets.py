"""Embedding the body font, which takes longer than drawing a page.

Most documents use the same letters, so the latest subsets are kept, ready compressed.
"""

import zlib
from copy import copy
from functools import cache, cached_property, lru_cache, partial

from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase.pdfdoc import PDFStreamFilterZCompress
from reportlab.pdfbase.ttfonts import TTFont

from printkit.pdf.fonts import body_font

_SUBSETS_KEPT = 256  # of about 30 kB each


class FontSubset(bytes):
    """A font file that has up to 256 characters."""

    @cached_property
    def compressed(self) -> bytes:
        return zlib.compress(self)


class Compression(PDFStreamFilterZCompress):
    """reportlab's filter, except that it compresses each subset just once."""

    def encode(self, text: str | bytes) -> bytes:
        return text.compressed if isinstance(text, FontSubset) else super().encode(text)


def font_to_embed(bold: bool) -> TTFont:
    """The body font, for one document."""
    font = copy(body_font(bold))
    font.face = copy(font.face)
    vars(font.face)["makeSubset"] = lambda characters: font_subset(bold, tuple(characters))
    vars(font.face)["getCharWidth"] = partial(_written_width, bold)
    return font


@lru_cache(maxsize=_SUBSETS_KEPT)
def font_subset(bold: bool, characters: tuple[int, ...]) -> FontSubset:
    """A face keeps its place in the font's bytes while it makes a subset, so each call needs its own."""
    return FontSubset(copy(body_font(bold).face).makeSubset(list(characters)))


@cache
def _written_width(bold: bool, character: int) -> bytes:
    """For a subset's list of widths. reportlab is slow to write a number, and takes bytes as they are."""
    face = body_font(bold).face
    return str(fp_str(face.charWidths.get(character, face.defaultWidth))).encode("ascii")
