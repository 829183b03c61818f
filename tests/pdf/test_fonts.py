"""Other scripts, fonts of one's own, and text that no font can print."""

import os
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from printkit import blocks
from printkit.blocks import Bars, Card, Cell, Field, Fields, Graph, Part, Slot, Table, Text, table_row
from printkit.pdf import font_files, shaping
from printkit.pdf.direction import visual_order
from printkit.pdf.fonts import Fonts, body_font
from printkit.pdf.render import render
from printkit.problems import InputError
from tests.pdf.samples import GRAPHS, document_of, output_of, pdf_of
from tests.pdf.variable_font import variable_font
from tests.printed.reading.ink import read_ink
from tests.support.pages import text_of

DEJAVU = next(font_files.fallback_paths())
ARMENIAN = "Արամ"  # in DejaVu, and not in the body font


@pytest.fixture
def no_fallbacks(monkeypatch):
    """So that no font on this computer can come to the rescue."""
    monkeypatch.setattr(shaping, "fallback_paths", list)


def problem_of(document, **options):
    with pytest.raises(InputError) as raised:
        render(document, **options)
    [problem] = raised.value.problems
    return problem


def test_arabic_is_joined_and_runs_right_to_left():
    def outline(text):
        return Fonts().outline(text, bold=False)

    joined, apart = outline("محمد"), outline("\u200c".join("محمد"))
    assert joined.path != apart.path
    assert apart.width == pytest.approx(sum(outline(letter).width for letter in "محمد"))
    assert outline("שרה כהן").path.startswith(outline("כהן").path)
    assert visual_order("שרה (2)") == "(2) הרש"
    assert visual_order("Sam (a) שרה (2)") == "Sam (a) (2) הרש"


def test_both_weights_have_the_same_characters():
    assert body_font(True).face.charToGlyph.keys() == body_font(False).face.charToGlyph.keys()


def in_cell(cell):
    return Table((table_row(cell),), (1,))


def in_bracket(card, prize="Winner"):
    return blocks.Bracket((card,), ("Score", "Won"), prize)


BLOCKS_WITH = {
    "text": Text,
    "bold text": lambda text: Text(text, "strong"),
    "lead": lambda text: Text("", lead=text),
    "masthead": lambda text: blocks.Masthead(text, "Chart"),
    "subtitle": lambda text: blocks.Masthead("Game", "Chart", text),
    "item's label": lambda text: blocks.Item(text, (Text("Words"),)),
    "item's aside": lambda text: blocks.Item("1", (Text("Words"),), text),
    "field's label": lambda text: Fields((Field(text),)),
    "field's value": lambda text: Fields((Field("Name", text),)),
    "choice": lambda text: Fields((Field("Winner", choices=(text,)),)),
    "cell": lambda text: in_cell(Cell(text)),
    "corner": lambda text: in_cell(Cell(corner=text)),
    "graph's label": lambda text: Graph((text,), (Bars((1,)),), 40),
    "sideways label": lambda text: Graph((text,), (Bars((1,)),), 40, sideways=True),
    "caption": lambda text: Graph(("2",), (Bars((1,), (text,)),), 40),
    "legend": lambda text: Graph(("2",), (Bars((1,), name=text),), 40),
    "axis title": lambda text: replace(GRAPHS[0], value_title=text),
    "tree": lambda text: blocks.ChanceTree(("First", "Second", "Both"), ("Hit", "Miss"), ends=(text,) * 4),
    "scale": lambda text: blocks.Scale(4, ("0", "½", "1"), ((1, text),)),
    "entrant": lambda text: in_bracket(Card(1, "Final", (Slot(text), Slot()))),
    "round": lambda text: in_bracket(Card(1, text, (Slot(), Slot()))),
    "prize": lambda text: in_bracket(Card(1, "Final", (Slot(), Slot())), text),
}
DOCUMENTS_WITH = {
    "title": lambda text: replace(document_of(Text("Words")), title=text),
    "page label": lambda text: replace(document_of(Text("Words")), page_label=text),
    "footer": lambda text: replace(document_of(), parts=(Part(((Text("Words"),),), text),)),
    "bookmark": lambda text: replace(document_of(), parts=(Part(((Text("Words"),),), "Footer", text),)),
}


@pytest.mark.parametrize("place", [*BLOCKS_WITH, *DOCUMENTS_WITH])
def test_a_character_that_no_font_has_is_refused_wherever_it_stands(place, no_fallbacks):
    # One that is unassigned, one past U+FFFF, a byte that was not decoded, and a control code.
    for character in "\u0378\U00011f04\udcff\x07":
        name = f"Ada{character}"
        document = (
            DOCUMENTS_WITH[place](name) if place in DOCUMENTS_WITH else document_of(BLOCKS_WITH[place](name))
        )
        problem = problem_of(document)
        assert re.fullmatch(
            rf'No font here can print "." \(U\+{ord(character):04X}.*\) in "Ada.".', problem.what
        )
        assert "\udcff" not in str(problem) and "\x07" not in str(problem)


def test_the_refusal_names_the_whole_pupil_and_offers_a_font():
    problem = problem_of(document_of(Text("Ada \u0378 Quill")))
    assert '"Ada \u0378 Quill"' in problem.what
    assert problem.option == "font" and problem.remedy.startswith("Give font a font file")


def test_the_command_line_gets_the_refusal_too(run, no_fallbacks):
    result = run("scoresheet", "wrestling", "--player", "\U00011f04")
    assert result.code == 2 and "U+11F04" in result.err


def test_a_font_of_ones_own_fills_the_gap(no_fallbacks):
    assert "armenian" in problem_of(document_of(Text(ARMENIAN))).what
    assert ARMENIAN in text_of(pdf_of(Text(ARMENIAN), font=DEJAVU))


def stem_of(style, **options):
    """How thick the variable font's one letter is printed, in thousandths of the size of the type."""
    ((_, ink),) = read_ink(pdf_of(Text(ARMENIAN[0], style), **options))
    (letter,) = ink.shapes
    return round(letter.box.width / ink.texts[0].size * 1000)


@pytest.mark.parametrize("is_given", [True, False], ids=["given", "on the computer"])
@pytest.mark.parametrize(
    ("weights", "regular", "bold"),
    [((100, 100, 900), 400, 700), ((100, 900, 900), 400, 700), ((200, 200, 600), 400, 600)],
    ids=["thin by default", "black by default", "with no bold"],
)
def test_a_variable_font_prints_regular_or_bold(weights, regular, bold, is_given, monkeypatch, tmp_path):
    path = tmp_path / "variable.ttf"
    path.write_bytes(variable_font(ARMENIAN[0], weights, stem_per_weight=1))
    monkeypatch.setattr(shaping, "fallback_paths", lambda: [] if is_given else [path])
    options = {"font": path} if is_given else {}
    assert stem_of("body", **options) == pytest.approx(regular, abs=2)
    assert stem_of("strong", **options) == pytest.approx(bold, abs=2)


def test_a_variable_font_with_a_scale_of_its_own_keeps_its_default(no_fallbacks, tmp_path):
    path = tmp_path / "variable.ttf"
    path.write_bytes(variable_font(ARMENIAN[0], (0.5, 1, 3), stem_per_weight=200))
    assert stem_of("body", font=path) == pytest.approx(200, abs=2)


def test_a_font_that_is_replaced_on_disk_is_seen(no_fallbacks, tmp_path):
    own, bold = tmp_path / "ünï 字.ttf", DEJAVU.with_name("DejaVuSans-Bold.ttf")
    shutil.copy(DEJAVU, own)
    first = pdf_of(Text(ARMENIAN), font=own)
    shutil.copy(bold, own)
    assert first != pdf_of(Text(ARMENIAN), font=own) == pdf_of(Text(ARMENIAN), font=bold)
    own.write_text("words")
    assert problem_of(document_of(Text(ARMENIAN)), font=own).what == "This is not a font file."


@pytest.mark.parametrize("content", [b"", b"words", DEJAVU.read_bytes()[:200]], ids=["empty", "text", "cut"])
def test_a_file_that_is_no_font_is_refused_though_no_text_needs_it(content, tmp_path):
    path = tmp_path / "own.ttf"
    path.write_bytes(content)
    problem = problem_of(document_of(Text("Ada")), font=path)
    assert (problem.where, problem.what, problem.option) == (str(path), "This is not a font file.", "font")


def test_a_font_that_cannot_be_read_is_refused_with_the_reason(tmp_path, monkeypatch):
    def reason(path):
        problem = problem_of(document_of(Text("Ada")), font=path)
        assert problem.option == "font"
        return problem.what

    def forbid(path):
        raise PermissionError(13, "Permission denied")

    assert reason(tmp_path) == "This is a folder, not a font file."
    assert reason(tmp_path / "absent.ttf") == reason(Path("a\0b")) == "There is no such font file."
    assert "font file" in reason(Path(os.devnull)) and "font file" in reason(Path("x" * 5000))
    monkeypatch.setattr(Path, "read_bytes", forbid)
    assert reason(DEJAVU) == "This font file cannot be read (Permission denied)."


def test_a_broken_font_on_the_computer_is_passed_over(monkeypatch, tmp_path):
    (tmp_path / "broken.ttf").write_text("words")
    usual = pdf_of(Text(ARMENIAN))
    monkeypatch.setattr(
        shaping, "fallback_paths", lambda: [tmp_path / "gone.ttf", tmp_path / "broken.ttf", DEJAVU]
    )
    assert pdf_of(Text(ARMENIAN)) == usual


WITHOUT_A_LIBRARY = """
import sys
from pathlib import Path
missing, font, folder = sys.argv[1:]
sys.modules[missing] = None  # makes importing it fail
from printkit import InputError, Request, make_handouts
from printkit.blocks import Text
from tests.pdf.samples import GRAPHS, pdf_of

requests = [Request(handout, "wrestling") for handout in ("chart", "scoresheet")]
make_handouts([*requests, Request("worksheet", "wrestling", seed=1)], Path(folder))
Path(folder, "names").write_bytes(pdf_of(Text("Zoë Ωραία Иван"), *GRAPHS))
for text, options in (("محمد", {}), ("Ada", {"font": Path(font)})):
    try:
        pdf_of(Text(text), **options)
    except InputError as error:
        print(error)
"""


@pytest.mark.parametrize("library", ["uharfbuzz", "bidi"])
def test_without_a_shaping_library_only_text_that_needs_it_is_refused(library, tmp_path):
    shaped, own_font = output_of(WITHOUT_A_LIBRARY, library, DEJAVU, tmp_path).splitlines()
    assert '"محمد"' in shaped and "x64 Python" in shaped
    assert "A font of your own" in own_font and "x64 Python" in own_font
    assert (tmp_path / "names").read_bytes() == pdf_of(Text("Zoë Ωραία Иван"), *GRAPHS)
    assert len(list(tmp_path.glob("*.pdf"))) == 4
