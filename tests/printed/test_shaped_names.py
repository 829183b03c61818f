"""A name that is drawn as outlines looks like its letters. fontTools reads the same glyphs from the font."""

from io import BytesIO

import pymupdf_fonts
import pytest
import uharfbuzz
from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from tests.printed.handouts import handout

# The vowel signs of the Hebrew name sit away from where their letters end.
NAMES = ("محمد", "שָׂרָה")
NEAR = 0.03  # points


class PointsPen(BasePen):
    """Notes each point of a glyph, its curves made cubic as PDF's are."""

    def __init__(self, glyphs):
        super().__init__(glyphs)
        self.points = []

    def _moveTo(self, point):
        self.points.append(point)

    _lineTo = _moveTo

    def _curveToOne(self, *points):
        self.points += points


def points_of(name):
    """In bold type of one point, from the start of the baseline."""
    content = bytes(pymupdf_fonts.myfont("figbo"))
    font, text = TTFont(BytesIO(content), lazy=True), uharfbuzz.Buffer()
    text.add_str(name)
    text.guess_segment_properties()
    uharfbuzz.shape(uharfbuzz.Font(uharfbuzz.Face(content)), text)
    glyphs, em, left, points = font.getGlyphSet(), font["head"].unitsPerEm, 0, []
    for glyph, place in zip(text.glyph_infos, text.glyph_positions, strict=True):
        pen = PointsPen(glyphs)
        glyphs[font.getGlyphName(glyph.codepoint)].draw(pen)
        points += [((left + place.x_offset + x) / em, (place.y_offset + y) / em) for x, y in pen.points]
        left += place.x_advance
    return points


@pytest.mark.parametrize("side", [0, 1])
def test_a_name_is_inked_the_right_way_up_with_every_mark_in_its_place(side):
    (page,) = handout("scoresheet hockey --player {} --player {}".format(*NAMES)).pages
    # The hidden text is as it is seen, so it starts at the name's left end.
    hidden = next(text for text in page.ink.texts if set(text.words) == set(NAMES[side]))
    (shape,) = (
        shape
        for shape in page.ink.shapes
        if shape.is_curved and shape.outline is None and shape.box.holds(hidden.box.middle)
    )
    assert shape.fill == 0
    (left, baseline), size = hidden.start, hidden.size
    expected = [(left + x * size, baseline + y * size) for x, y in points_of(NAMES[side])]
    for x, y in expected:
        assert any(max(abs(x - across), abs(y - up)) < NEAR for across, up in shape.points)
