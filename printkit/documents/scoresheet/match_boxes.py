"""What a game with sides or a pot gives to the pages that hold its matches."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printkit.blocks import Blocks, Field, Fields, Panel, Space

BETWEEN_PARTS = Space(2, 1.5)  # of one match
_BETWEEN_MATCHES = Space(2.5, 4)
_IN_A_CARD = Space(0, 1.5)


class SheetMatch(NamedTuple):
    """One of several on a sheet."""

    title: str
    dice: tuple[str, ...] = ()  # if it has dice of its own, they take the places of the game's sides


@dataclass(frozen=True)
class MatchBoxes:
    """The places to write in for a match, and the words that say how."""

    instruction: str
    hints: str
    titled: Callable[[str], Blocks]  # one match and its result, under a title that may be empty
    several: Callable[[Sequence[SheetMatch]], Blocks]  # to share a side
    most_matches: int  # on a side that is not compact
    two_abreast: Blocks = ()  # two matches side by side, where they fit
    running_on: Blocks = ()  # one match, if it is set out another way when it takes more than a side
    needs_chart: bool = True  # unless the boxes' own labels say all that it does


def one_under_another(matches: Iterable[Blocks]) -> Blocks:
    """With a gap between each and the next."""
    return tuple(block for match in matches for block in (_BETWEEN_MATCHES, *match))[1:]


def result_card(fields: Iterable[Field], compact: bool) -> Blocks:
    """Who won, to go under the boxes. A compact sheet has no room for the border."""
    if compact:
        return (Fields(tuple(fields)),)
    return (BETWEEN_PARTS, Panel((_IN_A_CARD, Fields(tuple(fields), 8), _IN_A_CARD)))
