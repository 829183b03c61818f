"""Which font sets a piece of text, and how wide it comes out.

Ordinary text is set by reportlab in the body font. Any other is shaped, and drawn as outlines.
"""

import re
import unicodedata
from functools import cache, partial
from io import BytesIO
from itertools import repeat
from typing import TYPE_CHECKING

from reportlab.pdfbase.ttfonts import TTFont

from printkit.pdf import inline
from printkit.pdf.font_files import OwnFont, body_font_bytes
from printkit.pdf.outlines import MissingGlyph, Outline
from printkit.problems import InputError, Option, TypedTerm, mention, refusal

if TYPE_CHECKING:
    from printkit.pdf.shaping import Shaper

# Latin, Greek, Cyrillic, Georgian and signs: scripts in which each character is one glyph.
_UNSHAPED = re.compile(
    "[ -\u02ff\u0370-\u0482\u048a-\u052f\u10a0-\u10ff\u1e00-\u1fff\u2010-\u2027\u202f-\u25ff]*"
)
# Control codes, and the lone surrogates that stand for bytes which could not be decoded.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_LONGEST_QUOTE = 120
_GLYPH_UNIT = 0.001  # of the size of the type


@cache
def body_font(bold: bool) -> TTFont:
    """FiraGO, to be read and never changed. It stays out of reportlab's register, which is the host's."""
    return TTFont("FiraGO-Bold" if bold else "FiraGO", BytesIO(body_font_bytes(bold)), asciiReadable=True)


def is_ordinary(text: str) -> bool:
    """Whether the body font can set it as it stands. Both weights have the same characters."""
    if text.isascii():
        return text.isprintable()
    return _ordinary_characters().issuperset(text)


@cache
def _ordinary_characters() -> frozenset[str]:
    return frozenset(filter(_UNSHAPED.fullmatch, map(chr, body_font(False).face.charToGlyph)))


def _ordinary_width(text: str, bold: bool) -> float:
    """What reportlab's `stringWidth` gives, in half the time."""
    face = body_font(bold).face
    return _GLYPH_UNIT * float(sum(map(face.charWidths.get, map(ord, text), repeat(face.defaultWidth))))


class Fonts:
    """The fonts of one document. Any method raises InputError for text that none of them can print."""

    def __init__(self, own_font: OwnFont | None = None) -> None:
        self._widths: dict[tuple[str, bool], float] = {}
        self._outlines: dict[tuple[str, bool], Outline] = {}
        self._shaper: Shaper | None = None
        if own_font:
            # A bad font is refused even if no text turns out to need it.
            self._shaper = _load_shaper("A font of your own", own_font)

    def unit_width(self, text: str, bold: bool) -> float:
        """The width of one line of text at a size of one point."""
        width = self._widths.get((text, bold))
        if width is None:
            if inline.has_pictures(text):
                letters = partial(self.unit_width, bold=bold)
                width = sum(
                    inline.picture_width(piece, letters) if is_picture else letters(piece)
                    for piece, is_picture in inline.pieces(text)
                )
            elif is_ordinary(text):
                width = _ordinary_width(text, bold)
            else:
                width = self.outline(text, bold).width
            self._widths[text, bold] = width
        return width

    def require_printable(self, text: str) -> None:
        """Checks a whole phrase, so that the error can quote a pupil's full name."""
        if not is_ordinary(text):
            self.outline(text, bold=False)

    def outline(self, text: str, bold: bool) -> Outline:
        """One line of text, shaped."""
        if (text, bold) not in self._outlines:
            self._outlines[text, bold] = self._shape(text, bold)
        return self._outlines[text, bold]

    def _shape(self, text: str, bold: bool) -> Outline:
        if stray := _NOT_TEXT.search(text):
            raise _unprintable(stray.group(), text, "That code is not a letter or a sign. Retype the text.")
        if self._shaper is None:
            self._shaper = _load_shaper(f"The text {_quoted(text)}", own_font=None)
        try:
            return self._shaper.outline(text, bold)
        except MissingGlyph as missing:
            remedy = mention(
                "Give {} a font file that has it, or retype the text.{}",
                Option("font"),
                TypedTerm(
                    " For Chinese, Japanese and Korean you can instead install printkit with its cjk extra."
                ),
            )
            raise _unprintable(missing.character, text, remedy) from None


def _load_shaper(needed_by: str, own_font: OwnFont | None) -> "Shaper":
    """Most documents need no shaping, and its libraries are not built for every computer."""
    try:
        from printkit.pdf.shaping import Shaper
    except ImportError:
        raise refusal(
            f"{needed_by} needs uharfbuzz and python-bidi, and this Python lacks one or both.",
            "On Windows on ARM, use x64 Python and install printkit there. Elsewhere, reinstall printkit.",
            option="font" if own_font else "",
        ) from None
    return Shaper(own_font)


def _unprintable(character: str, text: str, remedy: str) -> InputError:
    called = f"U+{ord(character):04X} {unicodedata.name(character, '').lower()}".strip()
    return refusal(f"No font here can print {_quoted(character)} ({called}) in {_quoted(text)}.", remedy)


def _quoted(text: str) -> str:
    """For a message, which must itself be fit to print."""
    shown = _NOT_TEXT.sub("\N{REPLACEMENT CHARACTER}", text[:_LONGEST_QUOTE])
    return f'"{shown}"'
