"""A name that is drawn as outlines can be found and copied. pdfium is the engine of Chrome's viewer."""

import re
import shutil
import subprocess
from io import BytesIO

import pdfplumber
import pypdfium2
import pytest

from printkit.blocks import Bars, Field, Fields, Graph, Table, Text, table_row
from tests.pdf.samples import lines_of, pdf_of
from tests.printed.reading.ink import read_ink
from tests.support.pages import text_of

PLAIN_NAMES = [*lines_of("scripts.txt"), "محمد", "أحمد إبراهيم", "Sam שרה כהן", "Արամ"]
# With vowel marks, a joiner, punctuation, figures and Latin letters.
HARDER_NAMES = [
    "שָׂרָה",
    "مُحَمَّد",
    "علی\u200cرضا کریمی",
    "בן-דוד שרה",
    "ג'ורג' לוי",
    "ليلى ع.",
    "שרה (2)",
    "فاطمة Lee",
]
PLACES = {
    "alone": Text,
    "in a sentence": lambda name: Text(f"Ada Quill plays {name} in the second round."),
    "in bold": lambda name: Text("plays Ada Quill", lead=name),
    "after a label": lambda name: Fields((Field("First name", name), Field("Second name", "Ada Quill"))),
    "between others": lambda name: Table((table_row("Ada Quill", name, "נועה בר", "علي حسن"),), (1,) * 4),
    "on a graph": lambda name: Graph((name, "Ada Quill"), (Bars((1, 2), ("1", "2")),), 40, sideways=True),
}


def boxes_found(pdf, typed):
    """What the viewer highlights for the first match."""
    text = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    found = text.search(typed).get_next()
    assert found, f"{typed} is not in {text.get_text_range()!r}"
    start, count = found
    letters = [index for index in range(start, start + count) if text.get_text_range(index, 1).strip()]
    return [text.get_charbox(index) for index in letters]


@pytest.mark.parametrize("place", PLACES)
def test_a_name_is_found_by_typing_it_and_so_are_its_neighbours(place):
    for name in (*PLAIN_NAMES, *HARDER_NAMES):
        pdf = pdf_of(PLACES[place](name))
        assert boxes_found(pdf, name)
        assert name in text_of(pdf)
        assert place == "alone" or boxes_found(pdf, "Ada Quill")


@pytest.mark.parametrize(
    ("line", "typed", "is_on_the_left"),
    [
        ("שרה כהן", "שרה", False),
        ("שרה כהן", "כהן", True),
        ("Sam שרה", "שרה", False),
        ("שרה Lee", "Lee", True),
    ],
)
def test_the_highlight_lies_on_the_word(line, typed, is_on_the_left):
    pdf = pdf_of(Text(line))
    ((_, ink),) = read_ink(pdf)
    (letters,) = (shape.box for shape in ink.shapes)
    lefts, bottoms, rights, tops = zip(*boxes_found(pdf, typed), strict=True)
    middle = ((min(lefts) + max(rights)) / 2, (min(bottoms) + max(tops)) / 2)
    assert letters.holds(middle)
    assert (middle[0] < letters.middle[0]) == is_on_the_left


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="Poppler is not installed")
@pytest.mark.parametrize("place", ["alone", "after a label"])
def test_poppler_reads_a_name_too(place):
    pdf = pdf_of(*map(PLACES[place], PLAIN_NAMES))
    read = subprocess.run(
        ["pdftotext", "-enc", "UTF-8", "-", "-"], input=pdf, capture_output=True, check=True
    )
    text = re.sub("[\u202a-\u202c]", "", read.stdout.decode())  # its marks of direction
    assert [name for name in PLAIN_NAMES if name not in text] == []


def test_more_characters_than_one_font_has_codes_for():
    braille = " ".join(chr(code) + "աբգ" for code in range(0x2801, 0x2900))
    pdf = pdf_of(Text(braille))
    assert braille in text_of(pdf)
    with pdfplumber.open(BytesIO(pdf)) as opened:
        assert all(len(char["text"]) == 1 and char["text"] != "\x00" for char in opened.pages[0].chars)
