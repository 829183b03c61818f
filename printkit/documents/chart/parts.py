"""Small pieces that several sections of the dice chart use."""

from collections.abc import Iterable
from fractions import Fraction

from printkit.blocks import Block, Blocks, Space, Text
from printkit.wording.numbers import percents_miss_the_whole
from printkit.wording.voice import Voice


def section(title: str, *blocks: Block) -> Blocks:
    """The blocks under a heading."""
    return (Text(title, "heading"), *blocks)


def rounding_note(say: Voice, chances: Iterable[Fraction]) -> Blocks:
    """A note, if chances that add up to 1 are printed as percents that miss 100."""
    if not percents_miss_the_whole(chances):
        return ()
    return (Space(1), Text(say("page.rounding"), "note"))
