"""Icons as outlines, so that their font need not be embedded."""

from functools import cache
from typing import Any

from printkit.icons import font_path, icon_code
from printkit.pdf.outlines import GlyphTracer

_BELOW_BASELINE = 0.125  # of an icon's square


@cache
def icon_path(name: str) -> str:
    """PDF operators for an icon in a square of one point, measured up from its bottom left corner."""
    code, font = icon_code(name), _font()
    assert code, f"There is no icon called {name}."
    if font is None:
        return ""
    tracer = GlyphTracer()
    tracer.scale, tracer.origin = 1 / font.face.upem, (0, _BELOW_BASELINE)
    font.draw_glyph_with_pen(font.get_nominal_glyph(code), tracer)
    return " ".join(tracer.operators)


@cache
def _font() -> Any:
    """None where uharfbuzz cannot be installed. The pages still read without their icons."""
    try:
        import uharfbuzz as hb
    except ImportError:
        return None
    return hb.Font(hb.Face(font_path().read_bytes()))
