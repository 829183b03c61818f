"""Text that reportlab cannot set (joined, right to left or in another font) as outlines."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import Any, TypeAlias

import uharfbuzz as hb

from printkit.pdf.direction import words_left_to_right
from printkit.pdf.font_files import OwnFont, bad_font, body_font_bytes, fallback_paths
from printkit.pdf.outlines import GlyphTracer, MissingGlyph, Outline

_Font: TypeAlias = Any  # uharfbuzz has no types

# Joiners and variation selectors, which change their neighbours and need no glyph of their own.
_UNSEEN = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_BLANK_CATEGORIES = ("Zs", "Cf")  # spaces and formatting marks
_WEIGHT_AXIS = "wght"
_WEIGHTS = {False: 400, True: 700}  # regular and bold
_LEAST_USUAL_WEIGHT = 100  # some of Apple's fonts have a scale of their own, on which 1 is regular


class Shaper:
    """Shapes one document's text, each word in the first font that has all of it.

    The order is the body font, the user's own, then the fallbacks, each opened when it is first needed.
    """

    def __init__(self, own_font: OwnFont | None = None) -> None:
        self._body = {bold: hb.Font(hb.Face(body_font_bytes(bold))) for bold in (False, True)}
        self._opened: list[dict[bool, _Font]] = []
        self._unopened = iter(fallback_paths())
        if own_font:
            face = hb.Face(own_font.content)
            if not face.glyph_count:
                raise bad_font(own_font.path)
            self._opened.append(_in_both_weights(face))

    def outline(self, text: str, bold: bool) -> Outline:
        """One line of text. Raises MissingGlyph if no font has one of its characters."""
        tracer = GlyphTracer()
        x = 0.0
        for word in words_left_to_right(text):
            pieces = self._split_by_font(word.text, bold)
            if word.right_to_left:
                pieces.reverse()
            for font, piece in pieces:
                shaped = _shaped(piece, font, word.right_to_left)
                tracer.scale = 1 / font.face.upem
                for glyph, place in zip(shaped.glyph_infos, shaped.glyph_positions, strict=True):
                    tracer.origin = (x + place.x_offset * tracer.scale, place.y_offset * tracer.scale)
                    font.draw_glyph_with_pen(glyph.codepoint, tracer)
                    x += place.x_advance * tracer.scale
        return Outline(" ".join(tracer.operators), x)

    def _split_by_font(self, word: str, bold: bool) -> list[tuple[_Font, str]]:
        """The word whole if one font has all of it, since letters join only within a font."""
        if font := self._first_font_with(word, bold):
            return [(font, word)]

        def font_of(character: str) -> _Font:
            if found := self._first_font_with(character, bold):
                return found
            raise MissingGlyph(character)

        return [(font, "".join(characters)) for font, characters in groupby(word, font_of)]

    def _first_font_with(self, text: str, bold: bool) -> _Font | None:
        needed = set(_UNSEEN.sub("", text))
        for font in self._fonts(bold):
            if all(_has(font, character) for character in needed):
                return font
        return None

    def _fonts(self, bold: bool) -> Iterator[_Font]:
        yield self._body[bold]
        yield from (weights[bold] for weights in self._opened)
        for path in self._unopened:
            try:
                face = hb.Face(hb.Blob.from_file_path(path))
            except hb.HarfBuzzError:
                continue  # one unreadable font on the computer must not hide the rest
            self._opened.append(_in_both_weights(face))
            yield self._opened[-1][bold]


def _in_both_weights(face: Any) -> dict[bool, _Font]:
    """By whether it is bold. Left alone, a variable font has its default weight, which may be a hairline."""
    fonts = {bold: hb.Font(face) for bold in _WEIGHTS}
    if any(axis.tag == _WEIGHT_AXIS and axis.max_value >= _LEAST_USUAL_WEIGHT for axis in face.axis_infos):
        for bold, font in fonts.items():
            font.set_variations({_WEIGHT_AXIS: _WEIGHTS[bold]})
    return fonts


def _shaped(text: str, font: _Font, right_to_left: bool) -> Any:
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.language = "und"  # not the computer's own, which would change the bytes
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    return buffer


def _has(font: _Font, character: str) -> bool:
    """Colour fonts list characters for which they have no outline, so being listed is not enough."""
    glyph = font.get_nominal_glyph(ord(character))
    if not glyph:
        return False
    tracer = GlyphTracer()
    font.draw_glyph_with_pen(glyph, tracer)
    return bool(tracer.operators) or unicodedata.category(character) in _BLANK_CATEGORIES
