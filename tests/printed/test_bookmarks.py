"""What a PDF viewer shows beside the pages: the title, and a bookmark for each pupil or match."""

import pypdfium2
import pytest

from tests.printed.cases import CLASS_SET, POOL_REMATCH, WRESTLING_PLUS
from tests.printed.handouts import PUPILS, handout, made


def bookmarks_in(printed):
    """Each bookmark's words, and the page that it opens."""
    with pypdfium2.PdfDocument(printed.pdf) as pdf:
        return [(mark.get_title(), printed.pages[mark.get_dest().get_index()]) for mark in pdf.get_toc()]


def test_a_pupils_bookmark_opens_their_first_page():
    bookmarks = bookmarks_in(handout(CLASS_SET))
    assert [name for name, _ in bookmarks] == PUPILS[:2]
    for name, page in bookmarks:
        assert f"Name {name}" in page.text


def test_a_matchs_bookmark_opens_its_score_sheet():
    _, sheets = made(POOL_REMATCH).handouts
    bookmarks = bookmarks_in(sheets)
    assert [page for _, page in bookmarks] == sheets.pages
    assert [title for title, _ in bookmarks] == [page.rows[0][-1].words for page in sheets.pages]


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("scoresheet hockey", "Dice Hockey: Score sheet"),
        (f"chart {WRESTLING_PLUS}", "Dice Wrestling (near-fall, tech-fall, team-dual): Dice chart"),
        (POOL_REMATCH, "Thumb War: Double elimination"),
        (
            "bracket hockey --names 10.txt --seed 5 --format consolation",
            "Dice Hockey: Knockout with consolation",
        ),
        ("pick --names 23.txt --teams 5 --seed 5 --pdf", "Teams"),
    ],
)
def test_the_title(line, title):
    with pypdfium2.PdfDocument(handout(line).pdf) as pdf:
        assert pdf.get_metadata_value("Title") == title
