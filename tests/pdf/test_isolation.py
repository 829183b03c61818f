"""A PDF's bytes depend on nothing else in the process, and making one changes nothing else."""

import gc
import hashlib
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import matplotlib
import pytest
from matplotlib import patheffects
from matplotlib.figure import Figure
from reportlab import rl_config
from reportlab.lib import colors
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from printkit.blocks import Text
from printkit.pdf.canvas import DocumentCanvas
from printkit.pdf.font_files import body_font_bytes
from printkit.pdf.font_subsets import font_subset
from tests.pdf.samples import GRAPHS, mixed_pdf, output_of, pdf_of

THREADS = 6


def digest(pdf):
    return hashlib.sha256(pdf).hexdigest()


@pytest.fixture
def restless_threads():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(usual)


def in_threads(make, numbers):
    """The threads make their own subsets of the fonts, and leave none for what they are compared with."""
    font_subset.cache_clear()
    with ThreadPoolExecutor(THREADS) as pool:
        digests = [digest(pdf) for pdf in pool.map(make, numbers)]
    font_subset.cache_clear()
    return digests


def test_threads_get_the_same_graphs_and_names_as_one(restless_threads):
    alone = [digest(mixed_pdf(number)) for number in range(12)]
    assert len(set(alone)) == len(alone)
    assert in_threads(mixed_pdf, range(12)) == alone


def test_threads_embed_the_same_fonts_as_one(restless_threads):
    def accented(number):
        letters = " ".join(chr(code) for code in range(0x100 + number, 0x180))
        return pdf_of(Text(letters, lead=letters))

    assert in_threads(accented, range(24)) == [digest(accented(number)) for number in range(24)]


def test_threads_may_all_start_before_anything_is_loaded():
    program = f"""
import hashlib, sys
from concurrent.futures import ThreadPoolExecutor
from tests.pdf.samples import mixed_pdf
sys.setswitchinterval(1e-5)
for pdf in ThreadPoolExecutor({THREADS}).map(mixed_pdf, range({THREADS})):
    print(hashlib.sha256(pdf).hexdigest())
"""
    assert output_of(program).split() == [digest(mixed_pdf(number)) for number in range(THREADS)]


def test_the_hosts_settings_are_never_changed_even_for_a_moment():
    program = """
import matplotlib
from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from tests.pdf.samples import GRAPHS, pdf_of

def state():
    return rl_config.useA85, pdfmetrics.getRegisteredFontNames()

before, written = state(), []
matplotlib.RcParams.__setitem__ = lambda self, key, value: written.append(key)
pdf_of(*GRAPHS)
print(state() == before, written)
"""
    assert output_of(program).strip() == "True []"


@pytest.mark.parametrize("skips_help", [False, True])
def test_matplotlib_keeps_its_help_unless_asked_and_draws_the_same_without(skips_help):
    program = f"""
import hashlib
from printkit.pdf.graph_library import skip_matplotlib_help
from tests.pdf.samples import GRAPHS, pdf_of
if {skips_help}:
    skip_matplotlib_help()
print(hashlib.sha256(pdf_of(*GRAPHS)).hexdigest())
from matplotlib.figure import Figure
print("figwidth" in (Figure.set.__doc__ or ""))
"""
    assert output_of(program).split() == [digest(pdf_of(*GRAPHS)), str(not skips_help)]


def odd_matplotlib_settings():
    """Every switch turned, every number changed, every colour red, and the rest chosen to do harm."""
    settings = {}
    for key, value in matplotlib.rcParamsDefault.items():
        if key.startswith(("backend", "interactive", "figure.subplot", "_")):
            continue
        if isinstance(value, bool):
            settings[key] = not value
        elif isinstance(value, float):
            settings[key] = value / 2 + 0.25
        elif key.endswith("color"):
            settings[key] = "red"
        elif key.endswith(("labelsize", "fontsize")):
            settings[key] = 30
    return settings | {
        "font.family": "serif",
        "font.sans-serif": ["cmr10"],
        "font.style": "italic",
        "font.weight": "bold",
        "legend.loc": "lower left",
        "lines.linestyle": "none",
        "lines.marker": "o",
        "path.effects": [patheffects.withStroke(linewidth=4)],
        "path.sketch": (1, 100, 2),
        "xtick.alignment": "left",
        "ytick.alignment": "top",
    }


def test_the_hosts_matplotlib_settings_change_no_graph():
    usual = pdf_of(*GRAPHS)
    with matplotlib.rc_context(odd_matplotlib_settings()):
        assert pdf_of(*GRAPHS) == usual


def test_a_users_matplotlibrc_changes_no_graph(tmp_path):
    (tmp_path / "matplotlibrc").write_text("font.size: 30\ntext.usetex: True\nfont.family: serif\n")
    program = """
import hashlib, matplotlib
from tests.pdf.samples import GRAPHS, pdf_of
print(matplotlib.rcParams["font.size"], hashlib.sha256(pdf_of(*GRAPHS)).hexdigest())
"""
    printed = output_of(program, env=os.environ | {"MATPLOTLIBRC": str(tmp_path)})
    assert printed.split() == ["30.0", digest(pdf_of(*GRAPHS))]


@pytest.mark.parametrize("variable", ["MPLBACKEND", "MATPLOTLIBRC"])
def test_settings_that_stop_graph_library_get_a_remedy(variable, tmp_path):
    (tmp_path / "matplotlibrc").write_text("font.size: 30", encoding="utf-16")
    program = """
from printkit.problems import InputError
from tests.pdf.samples import GRAPHS, pdf_of
try:
    pdf_of(*GRAPHS)
except InputError as error:
    print(error)
"""
    assert "Unset MPLBACKEND" in output_of(program, env=os.environ | {variable: str(tmp_path)})


def test_the_hosts_reportlab_settings_and_fonts_change_nothing(monkeypatch):
    usual = mixed_pdf(0)
    odd = {
        "useA85": 1,
        "pageCompression": 0,
        "invariant": 1,
        "ttfAsciiReadable": 0,
        "canvas_baseColor": colors.red,
        "canvas_basefontname": "Courier",
        "documentLang": "fr",
    }
    for name, value in odd.items():
        monkeypatch.setattr(rl_config, name, value)
    namesake = TTFont("FiraGO", BytesIO(body_font_bytes(True)))
    pdfmetrics.registerFont(namesake)
    font_subset.cache_clear()
    try:
        assert mixed_pdf(0) == usual
    finally:
        namesake.unregister()
    assert b"ASCII85" not in usual and b"FlateDecode" in usual


def live_objects():
    gc.collect()
    return gc.get_objects()


def test_text_leaves_nothing_behind():
    def objects_after(numbers):
        for number in numbers:
            pdf_of(Text(f"Pupil{number} محمد{number}"))
        return len(live_objects())

    documents = 20
    warm = objects_after(range(documents))
    assert objects_after(range(documents, 2 * documents)) - warm < documents


def test_graphs_leave_no_figure_or_canvas_behind():
    def leftovers():
        return [each for each in live_objects() if type(each) in (Figure, DocumentCanvas)]

    before = len(leftovers())
    pdf_of(*GRAPHS)
    assert len(leftovers()) <= before
