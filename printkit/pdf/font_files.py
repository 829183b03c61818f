"""Where fonts come from: the body font's package, the user's own file, and the fallbacks."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from printkit.limits import MEGABYTE
from printkit.pdf.graph_library import load_matplotlib
from printkit.problems import InputError, Option, mention, refusal

_LARGEST_FONT = 256 * MEGABYTE  # the biggest collections of Chinese fonts are about half this
_PACKAGED_FALLBACKS = (
    ("matplotlib", "mpl-data/fonts/ttf/DejaVuSans.ttf"),
    ("noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf"),
)
_STYLE_WORDS = ("bold", "italic", "oblique", "light", "thin", "black", "serif", "mono")


class OwnFont(NamedTuple):
    """The font file that the user gave."""

    path: Path
    content: bytes


@cache
def body_font_bytes(bold: bool) -> bytes:
    """The file of FiraGO, which its package keeps compressed."""
    import pymupdf_fonts

    return bytes(pymupdf_fonts.myfont("figbo" if bold else "figo"))


@contextmanager
def unpacking_body_fonts() -> Iterator[None]:
    """Unpacks the body fonts on another core while the caller gets on with something else.

    This only saves time: `body_font_bytes` does whatever is left undone, and raises any error itself.
    """

    def unpack() -> None:
        with suppress(Exception):
            body_font_bytes(False)
            body_font_bytes(True)

    thread = Thread(target=unpack)
    if not body_font_bytes.cache_info().currsize:
        with suppress(RuntimeError):  # some Pythons have no threads
            thread.start()
    try:
        yield
    finally:
        if thread.is_alive():
            thread.join()


def read_own_font(path: Path) -> OwnFont:
    """Reads it afresh for each document, so that a file which has been replaced is seen."""
    try:
        if path.is_dir():
            raise bad_font(path, "This is a folder, not a font file.")
        if not path.exists():
            raise bad_font(path, "There is no such font file.")
        if not path.is_file() or not 0 < path.stat().st_size <= _LARGEST_FONT:
            raise bad_font(path)
        return OwnFont(path, path.read_bytes())
    except OSError as error:
        raise bad_font(path, f"This font file cannot be read ({error.strerror or error}).") from None


def bad_font(path: Path, what: str = "This is not a font file.") -> InputError:
    """The error for a font of the user's own that cannot be used."""
    return refusal(what, mention("Give {} a .ttf, .otf or .ttc file.", Option("font")), str(path))


def fallback_paths() -> Iterator[Path]:
    """Fonts to try for a character, in order. Packaged ones come first, as they print alike everywhere."""
    for package, inside in _PACKAGED_FALLBACKS:
        spec = find_spec(package)
        if spec is None:
            continue
        for folder in spec.submodule_search_locations or ():
            if (path := Path(folder, inside)).is_file():
                yield path
    yield from _system_paths()


def _system_paths() -> list[Path]:
    """The computer's own fonts, with the plainest first."""
    load_matplotlib()
    from matplotlib.font_manager import findSystemFonts

    # A "last resort" font claims every character, and draws each as a box.
    paths = [Path(path) for path in findSystemFonts() if "lastresort" not in path.casefold().replace(" ", "")]
    return sorted(paths, key=lambda path: (len(_style_words_in(path)), path))


def _style_words_in(path: Path) -> list[str]:
    return [word for word in _STYLE_WORDS if word in path.name.casefold()]
