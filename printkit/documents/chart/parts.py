"""Small pieces that several sections of the dice chart use."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from printkit.blocks import Blocks, Space, Text
from printkit.documents.shared.edition import Edition
from printkit.rules.chart import Chart
from printkit.wording.numbers import percents_miss_the_whole
from printkit.wording.voice import Voice

SECTION_GAP = Space(3, 4)


def running_head(edition: Edition) -> Blocks:
    """For the later sides of a chart in large print."""
    head = edition.masthead(edition.say("chart.handout_title"))
    return (replace(head, subtitle="", slim=True), Space(3))


def rolls_heading(say: Voice, chart: Chart) -> str:
    """What the values of a chart's dice are: "Total", "Product", or just "Roll"."""
    if chart.dice.count == 1 or chart.dice.read == "contest" or chart.looks_at_faces:
        return say("chart.roll")
    return say.language.capital(say.reading(chart.dice))


def note(text: str) -> Blocks:
    """Small print under a table or a graph."""
    return (Space(1), Text(text, "note"))


def rounding_note(say: Voice, chances: Iterable[Fraction]) -> Blocks:
    """A note, if chances that add up to 1 are printed as percents that miss 100."""
    return note(say("page.rounding")) if percents_miss_the_whole(chances) else ()
