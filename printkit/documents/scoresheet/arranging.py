"""Sharing a match's lines out among cards, and the cards among bands across the page."""

from dataclasses import dataclass, replace
from math import ceil

from printkit.blocks import batches, chunks
from printkit.documents.scoresheet.plan import Plan, Stretch
from printkit.wording.voice import Voice

_LONGEST_UNNUMBERED = 10
_LONGEST_UNSPLIT = 8
_SHALLOWEST_CARD = 5

# Heights are counted in lines.
_CARD_HEAD = 2.6  # a card's title and headings, and the gap over it
_COST_OF_A_SPLIT = 0.8  # a period is easier to follow on one card, and easier still in one band
_COST_OF_A_STRADDLE = 3


@dataclass(frozen=True)
class ScoreCard:
    """A stretch, or part of one."""

    stretch: Stretch
    lines: range  # counted from 0 within the stretch

    @property
    def is_first(self) -> bool:
        return self.lines.start == 0

    def note(self, say: Voice) -> str:
        """What goes under its title."""
        return self.stretch.note if self.is_first else say("scoresheet.continued")

    def number_of(self, line: int) -> int:
        """As it is printed. The lines of a tiebreak's round share a number."""
        return line // (self.stretch.round_lines or 1) + 1


@dataclass(frozen=True)
class Arrangement:
    """Cards in bands, each with so many places."""

    bands: tuple[tuple[ScoreCard, ...], ...]
    across: int

    @property
    def height(self) -> float:
        """In lines, roughly."""
        return sum(_CARD_HEAD + max(len(card.lines) for card in band) for band in self.bands)

    @property
    def is_numbered(self) -> bool:
        """Whether its lines need numbers, to keep count of a stretch that is long or split."""
        counted = [card for band in self.bands for card in band if not card.stretch.is_guess]
        return any(not card.is_first or len(card.lines) > _LONGEST_UNNUMBERED for card in counted)

    @property
    def spare_places(self) -> int:
        """In the last band."""
        return self.across - len(self.bands[-1])


def arrange(plan: Plan, across: int, deepest: int) -> Arrangement:
    """The lowest arrangement with so many cards across, and none of more lines than `deepest`."""
    longest = max(stretch.lines for stretch in plan.all_stretches)
    if longest <= min(deepest, _LONGEST_UNSPLIT):
        return _at_depth(plan, across, longest)
    depths = range(min(deepest, longest), _SHALLOWEST_CARD - 1, -1)
    return min((_at_depth(plan, across, depth) for depth in depths), key=_cost)


def levelled(band: tuple[ScoreCard, ...]) -> tuple[ScoreCard, ...]:
    """A tiebreak that ends a band takes as many whole rounds as are level with the cards beside it."""
    *others, last = band
    if not (others and last.stretch.is_tiebreak and last.is_first):
        return band
    deepest, in_a_round = max(len(card.lines) for card in band), last.stretch.round_lines or 1
    if len(last.lines) < last.stretch.lines:
        return band
    lines = deepest // in_a_round * in_a_round
    return (*others, ScoreCard(replace(last.stretch, lines=lines), range(lines)))


def cards_of(stretch: Stretch, most_lines: int) -> list[ScoreCard]:
    """As few as hold its lines, as even as can be."""
    shares = batches(range(stretch.lines), most_lines)
    return [ScoreCard(stretch, range(share[0], share[-1] + 1)) for share in shares]


def _at_depth(plan: Plan, across: int, depth: int) -> Arrangement:
    stretches = [_rounded_up(stretch, depth) for stretch in plan.stretches]
    if len(plan.all_stretches) == 1 and stretches[0].is_guess:
        stretches = [_rounded_up(plan.stretches[0], depth * across)]
    if plan.tiebreak:
        stretches.append(plan.tiebreak)
    cards = [card for stretch in stretches for card in cards_of(stretch, depth)]
    return Arrangement(tuple(map(tuple, chunks(cards, across))), across)


def _rounded_up(stretch: Stretch, multiple: int) -> Stretch:
    """Where the length is a guess, the cards may as well be full."""
    return replace(stretch, lines=ceil(stretch.lines / multiple) * multiple) if stretch.is_guess else stretch


def _cost(arrangement: Arrangement) -> float:
    bands = arrangement.bands
    splits = sum(not card.is_first for band in bands for card in band)
    straddles = sum(not band[0].is_first for band in bands)
    return arrangement.height + splits * _COST_OF_A_SPLIT + straddles * _COST_OF_A_STRADDLE
