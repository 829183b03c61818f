"""Elimination matches as trees of cards, cut into sections that each fit a page."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from printkit.blocks import Block, Blocks, Bracket, Card, Keep, Masthead, PageBreak, Slot, Space, Text
from printkit.tournament.matches import Entrant, LoserOf, Match, Placed, Side, Tournament, WinnerOf
from printkit.wording.voice import Voice

_NAMED_STAGES = ("final", "semi_finals", "quarter_finals")
_TWO_SIDED_COLUMNS = 5


@dataclass(frozen=True)
class Capacity:
    leaves: int
    columns: int
    two_sided: bool = False


def capacities(large: bool) -> list[Capacity]:
    """From the fewest sheets to the most room for long names."""
    if large:
        return [Capacity(4, 3), Capacity(2, 3), Capacity(1, 1)]
    return [Capacity(8, 5, two_sided=True), Capacity(8, 5), Capacity(4, 5), Capacity(2, 3)]


def hint_for(say: Voice, side: Side) -> str:
    match side:
        case WinnerOf(number):
            return say("bracket.winner_of", number=number)
        case LoserOf(number):
            return say("bracket.loser_of", number=number)
        case Placed(group, place):
            return say("bracket.placed", group=group, place=place)
    return ""


class Trees:
    def __init__(self, event: Tournament, say: Voice, blank: bool) -> None:
        self._event, self._say, self._blank = event, say, blank
        self._by_draw: dict[str, list[Match]] = {}
        for match in event.matches:
            self._by_draw.setdefault(match.branch, []).append(match)
        self._next = {
            side.winner_of: match.number
            for match in event.matches
            for side in match.sides
            if isinstance(side, WinnerOf)
        }

    def blocks(self, capacity: Capacity, head: Masthead) -> Blocks:
        """The main draw starts a sheet, as does each section of it. The rest follows on where it fits."""
        draws = [draw for draw in ("main", "consolation", "final") if draw in self._by_draw]
        blocks: list[Block] = []
        for draw in draws:
            title = self._say(f"bracket.{self._event.format}_{draw}")
            # A final stays on the same sheet as its rematch.
            top = min(2, capacity.columns) if draw == "final" else 1
            sections = list(_cut(self._tree(draw), capacity, self._say, top))
            for number, section in enumerate(sections, 1):
                heading = self._say(
                    "bracket.section",
                    title=title,
                    number=number,
                    count=len(sections),
                    is_double_final=draw == "final",
                )
                tree = self._bracket(section, draw, number == len(sections), capacity)
                if draw == "main":
                    blocks += [PageBreak(), replace(head, kind=heading), Space(1, 6), tree]
                else:
                    blocks += [Space(3, 6), Keep((Text(heading, "heading"), tree))]
        return tuple(blocks)

    def _bracket(self, root: Card, draw: str, is_last: bool, capacity: Capacity) -> Bracket:
        if onward := self._next.get(int(root.number)):
            prize = self._say("bracket.onward", number=onward)
        else:
            prize = self._say("bracket.consolation_prize" if draw == "consolation" else "bracket.champion")
        third = self._by_draw.get("third") if is_last else None
        extra = replace(self._card(third[0], ()), stage=self._say("bracket.third_place")) if third else None
        if root.leaves > capacity.leaves:
            return Bracket(self._with_byes(root, _TWO_SIDED_COLUMNS), prize, extra, two_sided=True)
        return Bracket(root, prize, extra)

    def _with_byes(self, card: Card, columns: int) -> Card:
        """On a two-sided sheet only the outer columns are wide enough for names, so byes get cards there."""
        stage = self._say("bracket.round", numbers=[1])
        slots = []
        for slot in card.slots:
            if slot.feeder:
                slots.append(Slot(feeder=self._with_byes(slot.feeder, columns - 1)))
            else:
                slots.append(
                    Slot(feeder=Card("", stage, (slot,), self._say("bracket.bye"))) if columns > 1 else slot
                )
        return replace(card, slots=tuple(slots), stage=card.stage if columns > 1 else stage)

    def _tree(self, draw: str) -> Card:
        draws = ("final", "losers") if draw == "final" else (draw,)
        root = self._card(self._by_draw[draw][-1], draws)
        levels: list[list[Card]] = [[root]]
        while below := [feeder for card in levels[-1] for feeder in card.feeders]:
            levels.append(below)
        return _staged(root, [self._stage(draw, levels, depth) for depth in range(len(levels))])

    def _card(self, match: Match, draws: tuple[str, ...]) -> Card:
        slots = []
        for side in match.sides:
            if isinstance(side, WinnerOf) and (earlier := self._event.match(side.winner_of)).branch in draws:
                slots.append(Slot(feeder=self._card(earlier, draws)))
            elif isinstance(side, Entrant):
                slots.append(Slot("" if self._blank else side.name))
            else:
                slots.append(Slot(hint=hint_for(self._say, side)))
        return Card(str(match.number), "", tuple(slots))

    def _stage(self, draw: str, levels: list[list[Card]], depth: int) -> str:
        matches = [self._event.match(int(card.number)) for card in levels[depth]]
        if matches[0].branch == "final":
            return self._say("bracket.rematch" if matches[0].if_needed else "bracket.final")
        if draw == "main" and self._event.format != "double":
            if depth and len(matches) <= 2 ** (depth - 1):
                return self._say("bracket.play_in")
            if depth < len(_NAMED_STAGES):
                return self._say(f"bracket.{_NAMED_STAGES[depth]}")
        return self._say("bracket.round", numbers=sorted({match.round for match in matches}))


def _staged(card: Card, stages: list[str]) -> Card:
    slots = (Slot(feeder=_staged(slot.feeder, stages[1:])) if slot.feeder else slot for slot in card.slots)
    return replace(card, stage=stages[0], slots=tuple(slots))


def _fits(card: Card, capacity: Capacity) -> bool:
    if capacity.two_sided and card.columns == _TWO_SIDED_COLUMNS and not _has_hints(card):
        return True
    return card.leaves <= capacity.leaves and card.columns <= capacity.columns


def _cut(root: Card, capacity: Capacity, say: Voice, top: int) -> Iterator[Card]:
    """Cuts at the shallowest depth beneath which everything fits, then does the same to what is left."""
    if _fits(root, capacity):
        yield root
        return
    depth, level = 0, [root]
    while depth < top or not all(_fits(card, capacity) for card in level):
        depth, level = depth + 1, [feeder for card in level for feeder in card.feeders]
    yield from level
    yield from _cut(_pruned(root, depth, say), capacity, say, top)


def _has_hints(card: Card) -> bool:
    return any(slot.hint or (slot.feeder and _has_hints(slot.feeder)) for slot in card.slots)


def _pruned(card: Card, depth: int, say: Voice) -> Card:
    def pruned(slot: Slot) -> Slot:
        if not slot.feeder:
            return slot
        if depth == 1:
            return Slot(hint=hint_for(say, WinnerOf(int(slot.feeder.number))))
        return Slot(feeder=_pruned(slot.feeder, depth - 1, say))

    return replace(card, slots=tuple(map(pruned, card.slots)))
