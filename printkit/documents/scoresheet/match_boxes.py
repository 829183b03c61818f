"""What a game with sides or a pot gives to the pages that hold its matches."""

from collections.abc import Callable
from dataclasses import dataclass

from printkit.blocks import Blocks, Space

BETWEEN_PARTS = Space(2, 1.5)  # of one match


@dataclass(frozen=True)
class MatchBoxes:
    """The places to write in for a match, and the words that say how."""

    instruction: str
    hints: str
    titled: Callable[[str], Blocks]  # one match and its result, under a title that may be empty
    two_abreast: Blocks = ()  # two matches side by side, where they fit
    needs_chart: bool = True  # unless the boxes' own labels say all that it does
