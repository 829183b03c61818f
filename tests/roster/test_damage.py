"""Files that are damaged, or far larger inside than they look."""

from contextlib import suppress
from datetime import timedelta
from io import BytesIO
from random import Random

import openpyxl
import pytest

from printkit import InputError, limits, read_names
from printkit.roster.formats.archives import unpacked
from tests.roster import containers
from tests.roster.containers import Box, grid_of

MUTATIONS_OF_EACH_KIND = 250
GRID = grid_of(
    [
        [Box("Class 7B", width=3), None, None],
        ["Class", "Name", "Medical"],
        [Box("7B", height=2), Box("Zoë Tarn", comment="secret"), "Asthma\nInhaler"],
        [None, "Łucja Quell", ""],
    ]
)
SPLINTERS = [
    *(
        b"<",
        b">",
        b"{",
        b"}",
        b"\\",
        b'"',
        b"\n",
        b",",
        b"\x00",
        b"\xff",
        b"-1",
        b"0",
        b"9" * 30,
        b"&#",
        b"<![",
        b"<!--",
    ),
    *(b"<table>", b"</table>", b"<tr>", b"<td rowspan=9>", b"<w:tbl>", b"</w:tc>", b"<Row>", b"<Cell>"),
    *(rb"\u-1", rb"\bin9", rb"\cell", rb"\row", rb"\trowd", rb"\'", rb"\ansicpg0", rb"\uc99", rb"\u55357?"),
]
ODT = unpacked(containers.odt(GRID), "")
# For each kind: the bytes that our own parser reads, and how to make a file of them.
SOURCES = {
    "csv": (containers.delimited(GRID).encode(), bytes),
    "html": (containers.web_page(GRID).encode(), bytes),
    "xml": (containers.excel_xml(GRID).encode(), bytes),
    "rtf": (containers.rtf(GRID), bytes),
    "docx": (
        containers.word_table(GRID).encode(),
        lambda body: containers.word_document(body.decode("latin-1")),
    ),
    "docx as a zip": (containers.docx(GRID), bytes),
    "odt": (ODT["content.xml"], lambda xml: containers.zipped(ODT | {"content.xml": xml})),
}


def mutated(content, random):
    for _ in range(random.randint(1, 4)):
        start = random.randrange(len(content) + 1)
        end = start + random.choice([0, 1, 5, 40])
        source = random.randrange(len(content) + 1)
        middle = random.choice(
            [b"", random.choice(SPLINTERS), content[source : source + 60], random.randbytes(1)]
        )
        content = content[:start] + middle + content[end:]
    return content


@pytest.mark.parametrize("kind", SOURCES)
def test_a_damaged_file_is_read_or_refused(kind):
    source, make_file = SOURCES[kind]
    assert len(read_names(make_file(source)).names) == 2
    for seed in range(MUTATIONS_OF_EACH_KIND):
        with suppress(InputError):
            names = read_names(make_file(mutated(source, Random(seed)))).names
            assert all(0 < len(name) <= limits.NAME_LENGTH for name in names), seed


def test_a_huge_duration_costs_no_pupil_in_xlsx():
    book = openpyxl.Workbook()
    for row in (["Name", "Time"], ["Ivo Tarn", timedelta(hours=1)], ["Mira Quell", 1e300]):
        book.active.append(row)
    book.active["B3"].number_format = "[h]:mm:ss"
    book.save(saved := BytesIO())
    assert read_names(saved.getvalue()).names == ["Ivo Tarn", "Mira Quell"]


LINES = limits.CLASS_LIST_LINES + 1
EXCEL_XML = containers.excel_xml(grid_of([["Ivo Tarn"]]))
HUGE = {
    "html columns": lambda: b"<table>" + b"<tr><td colspan=999999999>a<td>b" * 3,
    "html tall and wide": lambda: b"<table><tr>" + b"<td rowspan=99999>a" * 3000 + b"<tr>" * 3000,
    "html rows": lambda: b"<table>" + b"<tr>" * LINES,
    "html tags": lambda: b"<table>" + b"<b>" * limits.MARKUP_TAGS,
    "xml far row": lambda: EXCEL_XML.replace('Row ss:Index="1"', 'Row ss:Index="999999999"').encode(),
    "xml far column": lambda: EXCEL_XML.replace('Cell ss:Index="1"', 'Cell ss:Index="999999999"').encode(),
    "docx unpacked": lambda: containers.zipped({"word/document.xml": bytes(limits.UNPACKED_BYTES + 1)}),
    "docx paragraphs": lambda: containers.word_document("<w:p/>" * LINES),
    "docx columns": lambda: containers.docx([[Box("a", width=10**9), Box("b")]]),
    "docx entities": lambda: containers.zipped(
        {"word/document.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}
    ),
    "odt columns": lambda: containers.odt([[Box("a", width=10**9), Box("b")]]),
    "rtf groups": lambda: b"{\\rtf1" + b"{" * limits.MARKUP_TAGS,
    "rtf paragraphs": lambda: b"{\\rtf1" + b" a\\par" * LINES,
}


@pytest.mark.parametrize("kind", HUGE)
def test_a_small_file_that_is_huge_inside_is_refused(kind):
    with pytest.raises(InputError, match=r"far larger inside|far longer|not a spreadsheet or a document"):
        read_names(HUGE[kind]())
