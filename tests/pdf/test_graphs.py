"""What every graph has: a title on each axis, and words for a screen reader."""

from dataclasses import replace

import pytest

from tests.pdf.samples import GRAPHS, pdf_of
from tests.printed.reading.ink import read_ink
from tests.printed.reading.pictures import Graph, picture_words
from tests.support.pages import faults

COUNTED, RULED, SIDEWAYS = GRAPHS


@pytest.mark.parametrize("large", [False, True])
def test_a_sideways_graph_has_a_title_on_each_axis(large):
    pdf = pdf_of(replace(SIDEWAYS, label_title="Ending", value_title="Chance"), large=large)
    ((_, page),) = read_ink(pdf)
    (ink,) = page.graphs
    boxes, bars = {text.words: text.box for text in ink.texts}, Graph(ink).sideways_bars
    assert boxes["Chance"].top < bars[-1].box.bottom
    assert (
        0
        <= boxes["Ending"].left
        < boxes["Ending"].right
        < min(box.left for words, box in boxes.items() if words != "Ending")
    )
    assert boxes["Chance"].bottom >= 0
    assert faults(pdf) == []


@pytest.mark.parametrize(
    ("graph", "words"),
    [
        (COUNTED, "Total. Ways. 2: 1. $3$: $3$. 4: 2"),
        (RULED, "Result. $Times$. Hit: 4. Miss: 1"),
        (replace(RULED, series=(replace(RULED.series[0], values=(0, 0)),)), "Result. $Times$. Hit. Miss"),
        (
            replace(SIDEWAYS, labels=("Pin", "Draw")),
            "Pin: $Before$ 20%, After 40%. Draw: $Before$ 50%, After 10%",
        ),
        (replace(COUNTED, description="Three bars."), "Three bars."),
    ],
)
def test_a_graph_is_read_out_by_its_description_or_else_by_its_figures(graph, words):
    assert picture_words(pdf_of(graph)) == [words]
