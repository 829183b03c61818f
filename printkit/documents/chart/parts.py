"""Small pieces that several sections of the dice chart use."""

from collections.abc import Iterable
from fractions import Fraction

from printkit.blocks import Blocks, Space, Text
from printkit.wording.numbers import percents_miss_the_whole
from printkit.wording.voice import Voice

SECTION_GAP = Space(3, 4)


def note(text: str) -> Blocks:
    """Small print under a table or a graph."""
    return (Space(1), Text(text, "note"))


def rounding_note(say: Voice, chances: Iterable[Fraction]) -> Blocks:
    """A note, if chances that add up to 1 are printed as percents that miss 100."""
    return note(say("page.rounding")) if percents_miss_the_whole(chances) else ()
