"""What each player of a pool game cuts out: a card of moves with a mat, and a blind with the rules inside."""

from dataclasses import replace
from functools import cached_property
from itertools import combinations, pairwise

from printkit.blocks import (
    YOUNG_WRITING_HEIGHT,
    Blocks,
    Cell,
    Columns,
    CutLine,
    Field,
    Fields,
    Heading,
    Item,
    Keep,
    PageBreak,
    Room,
    Space,
    Table,
    Text,
    spaced,
    table_row,
)
from printkit.documents.scoresheet.sides import side_letters
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.pool_moves import move_strips
from printkit.documents.shared.pool_rules import bullets, play_rulings, rule_steps
from printkit.rules.game import BIG_MOVE_SIZES, PoolGame

_MAT_HEIGHT = 20  # room for a 16 mm die and a fingertip
_MOVES_TO_INVENT = 2
# The most room under the rules, which carries the fold lines down to the blind's foot.
_ROOM_ON_OWN_PAGE, _ROOM_OVER_CARD = 150, 15


class PoolKit:
    """The pages that follow the log. They are printed on one side, since they are cut up."""

    def __init__(self, edition: Edition, game: PoolGame) -> None:
        self._edition, self._game, self._say = edition, game, edition.say

    def layouts(self, names: tuple[str, str]) -> list[Blocks]:
        """A page for each player, or two if need be. The blind is first, as its rules explain the card."""
        cards = list(map(self._card, side_letters(self._say), names))
        together = [(PageBreak(), Keep((*self._blind_to_cut_off, CutLine(), *card))) for card in cards]
        apart = [(PageBreak(), *self._whole_blind, PageBreak(), *card) for card in cards]
        return [(*one, *other) for one, other in (together, apart)]

    def _card(self, letter: str, name: str) -> Blocks:
        """The young have only their name over it, which keeps it on the page of their blind."""
        say = self._say
        owner = Field(say("pool.name"), name, ring=letter)
        if self._edition.young:
            return (Fields((owner,), YOUNG_WRITING_HEIGHT), *self._to_play_on)
        heading = Heading(say("pool.card_title"), self._edition.emblem)
        return (heading, Fields((owner, Field(say("pool.ring_name")))), *self._to_play_on)

    @cached_property
    def _to_play_on(self) -> Blocks:
        edition, gap = self._edition, Space(2.5, 1)
        moves = move_strips(edition, self._game, 0 if edition.young else _MOVES_TO_INVENT)
        foot: Blocks = (self._mat(), gap, *bullets(play_rulings(edition)))
        if not self._game.flavour.rulings:
            foot = (Keep(foot),)  # our few rulings would look lost on a page of their own
        return (Space(1.5, 1), *moves, gap, *foot)

    def _mat(self) -> Columns:
        """A square for each die of the biggest move that there can be, and one for the red die."""
        squares = BIG_MOVE_SIZES[-1]

        def places(count: int, title: str) -> Blocks:
            row = table_row(*[Cell()] * count, height=_MAT_HEIGHT, give=3)
            return (Table((row,), (1,) * count, title=self._say(title)),)

        columns = (places(squares, "pool.mat"), places(1, "pool.red_die"))
        return Columns(columns, (squares, 1.3), gutter=3, stays_abreast=True)

    @cached_property
    def _whole_blind(self) -> Blocks:
        return self._blind(self._folding, _ROOM_ON_OWN_PAGE)

    @cached_property
    def _blind_to_cut_off(self) -> Blocks:
        return self._blind(f"{self._say('pool.cut')} {self._folding}", _ROOM_OVER_CARD)

    @property
    def _folding(self) -> str:
        return self._say("pool.fold_once" if self._has_one_fold else "pool.fold_twice")

    @property
    def _has_one_fold(self) -> bool:
        """Big type needs wide panels."""
        return self._edition.large or self._edition.young

    def _blind(self, how: str, room: float) -> Blocks:
        steps = rule_steps(self._edition, self._game)
        panels = _shared_evenly(steps, 2 if self._has_one_fold else 3)
        columns = tuple((*spaced(panel, 1.2, 6), Room(0, room)) for panel in panels)
        return (
            replace(self._edition.masthead(self._say("pool.rules_handout_title")), subtitle="", slim=True),
            Space(1),
            Text(how, "table", self._say("pool.blind_lead")),
            Space(2, 2),
            Columns(columns, folds=True, gutter=6),
        )


def _shared_evenly(steps: list[Item], panels: int) -> list[list[Item]]:
    """In order, with as few words as can be in the fullest panel."""
    ways = (
        [steps[start:end] for start, end in pairwise((0, *folds, len(steps)))]
        for folds in combinations(range(1, len(steps)), panels - 1)
    )
    return min(ways, key=lambda way: max(sum(map(_letters, panel)) for panel in way))


def _letters(step: Item) -> int:
    return sum(len(block.lead) + len(block.text) for block in step.blocks if isinstance(block, Text))
