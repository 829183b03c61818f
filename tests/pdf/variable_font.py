"""A variable font of one letter: an upright bar that is as thick as the font is heavy."""

from io import BytesIO

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

_EM = 1000
_HEIGHT = 700
_PHANTOM_POINTS = [(0, 0)] * 4  # which every glyph has, for its margins


def variable_font(letter, weights, stem_per_weight):
    """`weights` are the least, the default and the most."""
    least, default, most = (round(weight * stem_per_weight) for weight in weights)
    bar = TTGlyphPen(None)
    bar.moveTo((0, 0))
    for corner in ((0, _HEIGHT), (default, _HEIGHT), (default, 0)):
        bar.lineTo(corner)
    bar.closePath()

    def thickened(by, peak):
        moves = [(0, 0), (0, 0), (by, 0), (by, 0), *_PHANTOM_POINTS]
        return TupleVariation({"wght": (min(peak, 0), peak, max(peak, 0))}, moves)

    font = FontBuilder(_EM)
    font.setupGlyphOrder([".notdef", "bar"])
    font.setupCharacterMap({ord(letter): "bar"})
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "bar": bar.glyph()})
    font.setupHorizontalMetrics({".notdef": (_EM, 0), "bar": (_EM, 0)})
    font.setupHorizontalHeader()
    font.setupNameTable({"familyName": "Bar", "styleName": "Regular"})
    font.setupFvar([("wght", *weights, "Weight")], [])
    font.setupGvar({"bar": [thickened(least - default, -1), thickened(most - default, 1)]})
    file = BytesIO()
    font.save(file)
    return file.getvalue()
