"""The unseen text under letters that are drawn as outlines, by which a name is searched, copied and spoken.

It is set in a font of blank glyphs, which can stand for any character. Viewers take right-to-left text to
be stored as it is seen, and turn it round. They disagree over /ActualText, so that is not used.
"""

import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream

from printkit.blocks import chunks
from printkit.pdf.direction import phrases_as_read, starts_at_the_right
from printkit.pdf.fonts import Fonts

_FONT_NAME = "Hidden"
_CODES_IN_A_FONT = 255  # from 1, since some viewers take 0 for a missing glyph
_MOST_CODES_IN_A_MAP_SECTION = 100
_SYMBOLIC = 4  # the flag of a font that is not limited to the Latin alphabet
# In thousandths of the size of the type.
_GLYPH_WIDTH = 500
_GLYPH_BOX = f"0 -200 {_GLYPH_WIDTH} 800"
_LINE_BREAK_DROP = 1.2  # times the size of the type: just clear of the glyphs' boxes


class HiddenText:
    """The hidden text of one document, and the fonts that it needs."""

    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self._numbers: dict[str, int] = {}  # of the characters, in the order of their first use

    def operators(self, text: str, size: float, bold: bool) -> str:
        """One line that starts at the origin, with each phrase under its own letters."""
        phrases = phrases_as_read(text)
        widths = [self._fonts.unit_width(phrase.text, bold) * size for phrase in phrases]
        from_the_right = starts_at_the_right(text)
        shown = []
        for index, (phrase, width) in enumerate(zip(phrases, widths, strict=True)):
            left = sum(widths[index + 1 :] if from_the_right else widths[:index])
            if phrase.right_to_left:
                shown.append(self._right_to_left(phrase.text, left, width, size))
            else:
                letters = _spaces_swapped(phrase.text) if from_the_right else phrase.text
                shown.append(self._shown(letters, left, 0, width, size))
        return f"q 3 Tr {' '.join(shown)} Q"

    def _right_to_left(self, phrase: str, left: float, width: float, size: float) -> str:
        """Word by word from the right, each with its letters reversed, as a tagged PDF must have them.

        Chrome's viewer orders the words of a whole line by the direction that most of them have, which
        scrambles a name among English. A space set lower down, before and after, makes it a line by itself.
        """
        step, right, words = width / len(phrase), left + width, []
        first, *rest = phrase.split(" ")
        for word in (first, *(f" {word}" for word in rest)):
            right -= step * len(word)
            words.append(self._shown(_reversed(word), right, 0, step * len(word), size))
        drop = -size * _LINE_BREAK_DROP
        before, after = (self._shown(" ", x, drop, step / 2, size) for x in (left + width - step, left))
        return f"{before} /ReversedChars BMC {' '.join(words)} EMC {after}"

    def _shown(self, characters: str, x: float, y: float, width: float, size: float) -> str:
        """The characters from left to right, sharing the width equally."""
        stretch_percent = 100 * width / (len(characters) * size * _GLYPH_WIDTH / 1000)
        numbers = [self._numbers.setdefault(character, len(self._numbers)) for character in characters]
        strings = []
        for font, in_font in groupby(numbers, lambda number: number // _CODES_IN_A_FONT):
            codes = bytes(number % _CODES_IN_A_FONT + 1 for number in in_font)
            strings.append(f"/{_FONT_NAME}{font} {size:g} Tf <{codes.hex()}> Tj")
        return f"BT 1 0 0 1 {x:.2f} {y:.2f} Tm {stretch_percent:.1f} Tz {' '.join(strings)} ET"

    def font_objects(self, file: Any) -> Iterator[tuple[str, object]]:
        """Each font's name and its reference in reportlab's file. Call this once all the text is written."""
        blank = file.Reference(PDFStream(content=f"{_GLYPH_WIDTH} 0 {_GLYPH_BOX} d1"))
        for index, characters in enumerate(chunks(list(self._numbers), _CODES_IN_A_FONT)):
            name = f"{_FONT_NAME}{index}"
            descriptor = {
                "Type": "/FontDescriptor",
                "FontName": f"/{name}",
                "FontBBox": f"[{_GLYPH_BOX}]",
                "Flags": _SYMBOLIC,
                "ItalicAngle": 0,
            }
            font = {
                "Type": "/Font",
                "Subtype": "/Type3",
                "FontDescriptor": file.Reference(PDFDictionary(descriptor)),
                "FontBBox": f"[{_GLYPH_BOX}]",
                "FontMatrix": "[0.001 0 0 0.001 0 0]",
                "CharProcs": PDFDictionary({"blank": blank}),
                "Encoding": PDFDictionary({"Differences": PDFArray([1, *["/blank"] * len(characters)])}),
                "FirstChar": 1,
                "LastChar": len(characters),
                "Widths": PDFArray([_GLYPH_WIDTH] * len(characters)),
                "Resources": PDFDictionary({}),
                "ToUnicode": file.Reference(PDFStream(content=_unicode_map(characters))),
            }
            yield name, file.Reference(PDFDictionary(font))


def _reversed(word: str) -> str:
    """The marks on one letter keep their order, because Chrome's viewer does not turn them round."""
    letters: list[str] = []
    for character in word:
        if letters and unicodedata.category(character) == "Mn":
            letters[-1] = letters[-1][:-1] + character + letters[-1][-1]
        else:
            letters.append(character)
    return "".join(reversed(letters))


def _spaces_swapped(phrase: str) -> str:
    """In a line that starts at the right, a space that is read before a phrase is seen to its right."""
    before, words, after = phrase.partition(phrase.strip() or phrase)
    return after + words + before


def _unicode_map(characters: list[str]) -> str:
    """The CMap that says which character each code stands for."""
    pairs = [f"<{code:02x}> <{each.encode('utf-16-be').hex()}>" for code, each in enumerate(characters, 1)]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <00> <ff> endcodespacerange",
    ]
    for section in chunks(pairs, _MOST_CODES_IN_A_MAP_SECTION):
        lines += [f"{len(section)} beginbfchar", *section, "endbfchar"]
    return "\n".join([*lines, "endcmap CMapName currentdict /CMap defineresource pop end end"])
