"""Cutting a tree of cards into sections that each fit a page."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from printkit.blocks import Card, Slot
from printkit.documents.bracket.contest import hint_for
from printkit.tournament.matches import WinnerOf
from printkit.wording.voice import Voice

TWO_SIDED_COLUMNS = 5  # the depth of the one size of tree that is drawn from both edges to the middle


@dataclass(frozen=True)
class Capacity:
    """The biggest tree that a page takes."""

    leaves: int
    columns: int
    two_sided: bool = False


def capacities(large: bool) -> list[Capacity]:
    """From the fewest sheets to the most room for long names."""
    if large:
        return [Capacity(4, 3), Capacity(2, 3), Capacity(1, 1)]
    return [Capacity(8, 5, two_sided=True), Capacity(8, 5), Capacity(4, 5), Capacity(2, 3)]


def cut_to_fit(root: Card, capacity: Capacity, say: Voice, least_depth: int) -> Iterator[Card]:
    """Cuts at the shallowest depth beneath which everything fits, then does the same to what is left.

    The last section holds the root, and at least `least_depth` columns.
    """
    if _fits(root, capacity):
        yield root
        return
    depth, level = 0, [root]
    while depth < least_depth or not all(_fits(card, capacity) for card in level):
        depth += 1
        level = [feeder for card in level for feeder in card.feeders]
    yield from level
    yield from cut_to_fit(_pruned(root, depth, say), capacity, say, least_depth)


def _fits(card: Card, capacity: Capacity) -> bool:
    # The inner columns of a two-sided page are too narrow for a hint.
    if capacity.two_sided and card.columns == TWO_SIDED_COLUMNS and not _has_hints(card):
        return True
    return card.leaves <= capacity.leaves and card.columns <= capacity.columns


def _has_hints(card: Card) -> bool:
    return any(slot.hint for slot in card.slots) or any(map(_has_hints, card.feeders))


def _pruned(card: Card, depth: int, say: Voice) -> Card:
    """The top so many columns of a tree, with a hint in place of each card that is cut off."""
    slots = []
    for slot in card.slots:
        if slot.feeder is None:
            slots.append(slot)
        elif depth == 1:
            slots.append(Slot(hint=hint_for(say, WinnerOf(int(slot.feeder.number)))))
        else:
            slots.append(Slot(feeder=_pruned(slot.feeder, depth - 1, say)))
    return replace(card, slots=tuple(slots))
