"""Cutting a tree of cards into sections that each fit a page."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil

from printkit.blocks import Card, Slot
from printkit.documents.bracket.contest import hint_for
from printkit.tournament.matches import WinnerOf
from printkit.wording.voice import Voice

Section = tuple[Card, ...]  # the roots of the trees that share a sheet

_CLOSING_COLUMNS = 2  # the semi-finals and the final stay on one sheet


@dataclass(frozen=True)
class Capacity:
    """The most that a section holds."""

    leaves: int
    columns: int

    def holds(self, card: Card) -> bool:
        """Whether the card's whole tree makes one section."""
        return card.leaves <= self.leaves and card.columns <= self.columns


def capacities(most_leaves: int) -> list[Capacity]:
    """From the fewest sheets to the most room for long names."""
    sizes = [(16, 4), (16, 3), (8, 4), (8, 3), (8, 2), (4, 4), (4, 3), (4, 2), (2, 2), (1, 1)]
    return [Capacity(leaves, columns) for leaves, columns in sizes if leaves <= most_leaves]


def cut_to_fit(root: Card, capacity: Capacity, say: Voice) -> Iterator[Section]:
    """Cuts at the shallowest depth beneath which everything fits, then does the same to what is left.

    The last section is the root's.
    """
    if capacity.holds(root):
        yield (root,)
        return
    least_depth = min(_CLOSING_COLUMNS, capacity.columns, root.columns - 1)
    depth, level = 0, [root]
    while depth < least_depth or not all(map(capacity.holds, level)):
        depth += 1
        level = [feeder for card in level for feeder in card.feeders]
    yield from _shared_out(level, capacity.leaves)
    yield from cut_to_fit(_pruned(root, depth, say), capacity, say)


def _shared_out(roots: list[Card], most_leaves: int) -> Iterator[Section]:
    """In order, and about evenly, so that no sheet is left with one small tree."""
    leaves = sum(root.leaves for root in roots)
    even_share = leaves / ceil(leaves / most_leaves)
    section: list[Card] = []
    for root in roots:
        held = sum(each.leaves for each in section)
        if held >= even_share or held + root.leaves > most_leaves:
            yield tuple(section)
            section = []
        section.append(root)
    yield tuple(section)


def _pruned(card: Card, depth: int, say: Voice) -> Card:
    """The top so many columns of a tree, with a hint in place of each card that is cut off."""

    def pruned_slot(slot: Slot) -> Slot:
        if slot.feeder is None:
            return slot
        if depth == 1:
            return replace(
                slot, hint="" if slot.name else hint_for(say, WinnerOf(slot.feeder.number)), feeder=None
            )
        return replace(slot, feeder=_pruned(slot.feeder, depth - 1, say))

    return replace(card, slots=(pruned_slot(card.slots[0]), pruned_slot(card.slots[1])))
