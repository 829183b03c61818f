"""The parts of the design, measured on the page."""

import re
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pdfplumber
import pypdfium2
import pytest

import printkit
from printkit import Request, load
from printkit.blocks import TALLY_OF_FIVE, Field, Fields, PageBreak, Part, Room, Text, dice_in_text
from printkit.icons import icon_code, icon_names
from printkit.pdf.fonts import Fonts
from printkit.pdf.icon_outlines import icon_path
from printkit.pdf.render import render
from printkit.pdf.wrapping import wrap
from printkit.wording.english import ENGLISH
from printkit.wording.voice import Voice
from tests.pdf.samples import document_of, pdf_of
from tests.printed.reading.ink import read_ink
from tests.printed.reading.page import Page
from tests.printed.reading.pictures import dice_on
from tests.support.pages import faults, page_texts, pdfs, text_of

MM = 72 / 25.4


def first_page(pdf):
    return Page(*read_ink(pdf)[0])


def test_a_fraction_is_stacked_on_a_bar_and_reads_as_typed():
    pdf = pdf_of(Text("So 7⁄89 of them."))
    with pdfplumber.open(BytesIO(pdf)) as opened:
        (bar,), chars = opened.pages[0].lines, {char["text"]: char for char in opened.pages[0].chars}
    assert chars["7"]["top"] < bar["top"] < chars["8"]["top"] + 1
    assert bar["x0"] < chars["8"]["x0"] < chars["7"]["x0"] < chars["7"]["x1"] < chars["9"]["x1"] < bar["x1"]
    assert first_page(pdf).passages[0].words == "So 7/89 of them."


def test_brackets_are_as_tall_as_their_fraction_with_a_power_at_the_top_and_copy_as_typed():
    pdf = pdf_of(Text("So 1 − (7⁄8)³ is it."))
    with pdfplumber.open(BytesIO(pdf)) as opened:
        chars = {char["text"]: char for char in opened.pages[0].chars}
    for bracket in "()":
        assert chars[bracket]["height"] > 0.9 * (chars["8"]["bottom"] - chars["7"]["top"])
    assert abs(chars["³"]["top"] - chars["7"]["top"]) < 2 and chars["³"]["x0"] > chars[")"]["x1"] - 0.2
    assert "So 1 − (7/8)³" in pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()


def test_a_tally_of_five_is_four_strokes_with_a_fifth_across_them():
    with pdfplumber.open(BytesIO(pdf_of(Text(TALLY_OF_FIVE)))) as opened:
        (across,), strokes = (
            opened.pages[0].lines,
            [each for each in opened.pages[0].chars if each["text"] == "|"],
        )
    assert len(strokes) == 4 and across["height"] > 3
    assert across["x0"] < strokes[0]["x0"] + 1 and across["x1"] > strokes[-1]["x1"] - 1


def lines_of(text, width):
    return [words for ((words, _),) in wrap([(word, False) for word in text.split()], width, Fonts())]


@pytest.mark.parametrize("width", range(10, 24))
def test_an_equation_that_fits_a_line_is_never_broken(width):
    lines = lines_of("It can come up on several rolls, so 1 − 2 × 0.3 = 0.4 is the chance.", width)
    assert any("1 − 2 × 0.3 = 0.4" in line for line in lines)


def test_a_longer_equation_is_broken_before_an_equals_sign():
    assert lines_of("11 + 22 + 33 = 30 + 30 + 6", 8) == ["11 + 22 + 33", "= 30 + 30 + 6"]


def test_fractions_are_never_broken_and_never_touch_the_next_line():
    pdf = pdf_of(Text("+".join(["125⁄1296"] * 40)), Text("and 11⁄36, " * 60), large=True)
    assert (text_of(pdf).count("125/1296"), text_of(pdf).count("11/36")) == (40, 60)
    assert faults(pdf, least_size=14) == []


def test_only_our_own_fractions_are_stacked():
    say = Voice(load("wrestling", settings=['chart.pin.name="50/50 ball"']).game, ENGLISH)
    assert say.stacked("A 50/50 ball has 1/36, on 12/01/2027.") == "A 50/50 ball has 1⁄36, on 12/01/2027."


@pytest.mark.parametrize(("alternate", "dark"), [(True, [False, True, False]), (False, [False] * 3)])
def test_dice_stand_in_a_sentence_between_its_words(alternate, dark):
    page = first_page(pdf_of(Text(f"Roll {dice_in_text([6, 1, 4], alternate)} now")))
    dice, (before, after) = dice_on(page), page.ink.texts[:2]
    assert ([die.face for die in dice], [die.is_dark for die in dice]) == ([6, 1, 4], dark)
    assert before.box.right < dice[0].box.left < dice[-1].box.right < after.box.left


@pytest.mark.parametrize(("young", "least"), [(False, 8), (True, 12)])
def test_a_fraction_blank_is_two_boxes_to_write_in(young, least):
    document = replace(document_of(Fields((Field("P =", shape="fraction"),))), young=young)
    top, foot = (shape.box for shape in first_page(render(document).content).ink.shapes if shape.is_curved)
    assert top.bottom > foot.top and min(top.height, foot.height) >= least * MM - 0.1


def has_colour(pdf):
    picture = pypdfium2.PdfDocument(pdf)[0].render().to_pil().convert("HSV")
    return picture.getextrema()[1][1] > 0


@pytest.mark.parametrize("handout", ["chart", "scoresheet", "worksheet"])
def test_colour_comes_only_on_request_and_changes_no_word(handout):
    plain, coloured = (
        pdfs(Request(handout, "cricket", seed=1, colour=colour))[0] for colour in (False, True)
    )
    assert (has_colour(plain), has_colour(coloured)) == (False, True)
    assert page_texts(plain) == page_texts(coloured)


@pytest.mark.parametrize(
    ("paper", "size", "zoom"), [("a3", (842, 1191), 2**0.5), ("tabloid", (792, 1224), 11 / 8.5)]
)
def test_a_page_for_the_wall_is_enlarged(paper, size, zoom):
    with pdfplumber.open(BytesIO(pdf_of(Text("Words"), paper=paper))) as opened:
        (page,) = opened.pages
        assert (round(page.width), round(page.height)) == size
        assert page.chars[0]["size"] == pytest.approx(12 * zoom, rel=0.01)


def test_a_running_head_opens_each_later_page_unless_it_is_too_tall():
    def pages(head):
        part = Part(
            ((Text("One"), PageBreak(), Text("Two"), Room(130), Text("Three"), Room(130), Text("Four")),), ""
        )
        document = replace(document_of(), parts=(replace(part, running_head=head),))
        return [text.split()[0] for text in page_texts(render(document).content)]

    assert pages((Text("Head"),)) == ["One", "Head", "Head"]
    assert "Head" not in pages((Text("Head"), Room(150)))


def test_every_icon_that_the_source_names_exists():
    source = " ".join(
        path.read_text(encoding="utf-8") for path in Path(printkit.__file__).parent.rglob("*.py")
    )
    names = set(re.findall(r'icon="([^"]+)"', source)) | set(re.findall(r'"([a-z-]+-outline)"', source))
    assert len(names) > 10
    assert [name for name in names if not (icon_code(name) and icon_path(name))] == []


def test_an_icon_is_known_only_by_its_whole_name():
    assert {"import", "table-tennis"} <= set(icon_names()) and icon_code("import")
    assert [icon_code(name) for name in ("tennis-", "able-tennis", ".*", "")] == [None] * 4


def test_a_right_to_left_label_leaves_the_date_as_typed():
    (pdf,) = pdfs(Request("scoresheet", "wrestling", label="ח2", date="4 May 2026"))
    assert "4 May 2026" in [text.words for text in first_page(pdf).ink.texts]
