"""What a screen reader is given. `make verapdf` holds whole handouts to PDF/UA-1."""

from dataclasses import replace
from io import BytesIO

import pdfplumber
import pypdfium2
import pytest

from printkit import Request
from printkit.blocks import (
    Cell,
    Columns,
    Heading,
    Item,
    Masthead,
    PageBreak,
    PictureWords,
    Table,
    Text,
    dice_in_text,
    label_cell,
    table_row,
)
from printkit.pdf.render import render
from tests.pdf.samples import document_of, pdf_of
from tests.pdf.structure import structure_of
from tests.support.pages import pdfs


def test_headings_and_columns_are_read_in_order_and_the_footer_is_not():
    columns = Columns(((Text("Left one."), Text("Left two.")), (Text("Right."),)))
    tree = structure_of(
        pdf_of(Masthead("Game", "Sheet", emblem="dice-5"), Heading("Section", "star"), columns)
    )
    assert [(tag.role, tag.spoken) for tag in tree.children] == [
        ("H1", "Game"),
        ("P", "Sheet"),
        ("H2", "Section"),
        ("P", "Left one."),
        ("P", "Left two."),
        ("P", "Right."),
    ]


def test_a_paragraph_of_several_lines_keeps_its_words_apart():
    words = " ".join(["Zoë rolls again"] * 30)
    assert structure_of(pdf_of(Text(words))).spoken == words


def test_items_make_one_list_with_their_labels():
    items = (Item(str(number), (Text(f"Step {number}."), Text("More.")), disc=True) for number in (1, 2))
    (listed,) = structure_of(pdf_of(*items)).children
    assert listed.role == "L"
    assert [[(part.role, part.spoken) for part in item.children] for item in listed.children] == [
        [("Lbl", "1"), ("LBody", "Step 1. More.")],
        [("Lbl", "2"), ("LBody", "Step 2. More.")],
    ]


def test_a_table_over_two_pages_is_one_table_whose_heading_is_read_once():
    rows = [table_row(label_cell(number), "Box", height=8) for number in range(40)]
    table = Table(
        (table_row("No.", "Words"), *rows, table_row(Cell("Short"))), (1, 1), headed=True, title="List"
    )
    pdf = pdf_of(table)
    (tagged,) = structure_of(pdf).children
    caption, heading, *body = tagged.children
    assert len(pypdfium2.PdfDocument(pdf)) == 2
    assert (caption.role, caption.spoken) == ("Caption", "List")
    assert [(cell.role, cell.attributes["Scope"]) for cell in heading.children] == [("TH", "Column")] * 2
    assert [row.spoken for row in body] == [*(f"{number} Box" for number in range(40)), "Short"]
    assert {len(row.children) for row in body} == {2}
    assert body[0].children[0].attributes["Scope"] == "Row"


def test_dice_in_a_sentence_are_read_where_they_stand():
    words = PictureWords(die="a white {face}", dark_die="a black {face}")
    document = replace(
        document_of(Text(f"Ida rolls {dice_in_text([2, 5])} and scores.")), picture_words=words
    )
    assert structure_of(render(document).content).spoken == "Ida rolls a white 2 a black 5 and scores."


@pytest.mark.parametrize("handout", ["chart", "scoresheet", "worksheet", "bracket"])
@pytest.mark.parametrize("game", ["hockey", "pool-wrestling"])
def test_only_the_footer_goes_unread_and_every_picture_has_words(handout, game):
    pdf = pdfs(Request(handout, game, seed=3, blank=8))[0]
    tree = structure_of(pdf)
    assert tree.children[0].role == "H1"
    assert all(figure.alt and "{" not in figure.alt for figure in tree.every("Figure"))
    with pdfplumber.open(BytesIO(pdf)) as opened:
        page = opened.pages[0]
        unread = [char for char in page.chars if char["tag"] in (None, "Artifact")]
        assert unread and all(char["top"] > page.height - 60 for char in unread)


@pytest.mark.parametrize(
    ("pages", "changes", "setting"),
    [
        (1, {}, b"Simplex"),
        (2, {}, b"DuplexFlipLongEdge"),
        (2, {"landscape": True}, b"DuplexFlipShortEdge"),
        (2, {"single_sided": True}, b"Simplex"),
    ],
)
def test_the_file_asks_for_the_right_duplex_setting(pages, changes, setting):
    document = document_of(*[Text("Words"), PageBreak()] * pages)
    assert b"/Duplex /" + setting in render(replace(document, **changes)).content


def test_a_long_document_has_a_bookmark_for_each_heading():
    def bookmarks(pages):
        blocks = [
            block for page in range(pages) for block in (Heading(f"Part {page}"), Text("Words"), PageBreak())
        ]
        return [mark.get_title() for mark in pypdfium2.PdfDocument(pdf_of(*blocks)).get_toc()]

    assert bookmarks(2) == []
    assert bookmarks(5) == [f"Part {page}" for page in range(5)]


def test_a_title_with_markup_is_only_text_in_the_metadata():
    pdf = render(replace(document_of(Text("Words")), title="<b> & co")).content
    assert b"&lt;b&gt; &amp; co</rdf:li>" in pdf and b'pdfuaid:part="1"' in pdf
