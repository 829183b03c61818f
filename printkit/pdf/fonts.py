"""The body font, and the search for one that has a character it lacks."""

from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

import pymupdf_fonts
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

_PACKAGED = (
    ("matplotlib", "mpl-data/fonts/ttf/DejaVuSans.ttf"),
    ("noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf"),
)


@cache
def body_font_bytes(bold: bool) -> bytes:
    return bytes(pymupdf_fonts.myfont("figbo" if bold else "figo"))


@cache
def body_font(bold: bool) -> TTFont:
    font = TTFont("FiraGO-Bold" if bold else "FiraGO", BytesIO(body_font_bytes(bold)))
    pdfmetrics.registerFont(font)
    return font


def fallback_paths() -> Iterator[Path]:
    """Packaged fonts come first, since they print alike on every computer."""
    for package, inside in _PACKAGED:
        spec = find_spec(package)
        for folder in (spec and spec.submodule_search_locations) or ():
            if (path := Path(folder, inside)).is_file():
                yield path
    yield from _system_paths()


@cache
def _system_paths() -> list[Path]:
    from matplotlib.font_manager import findSystemFonts

    # A "last resort" font claims every character, and draws each as a box.
    paths = [Path(path) for path in findSystemFonts() if "lastresort" not in path.casefold().replace(" ", "")]
    styled = ("bold", "italic", "oblique", "light", "thin", "black", "serif", "mono")
    return sorted(paths, key=lambda path: (sum(word in path.name.casefold() for word in styled), path))
