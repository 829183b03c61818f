"""Draw the die that makes a given total."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from printkit.blocks import YOUNG_WRITING_HEIGHT, Blocks, Cell, Table, table_row
from printkit.questions.context import Context
from printkit.questions.curriculum import reading_scope
from printkit.questions.facts import sum_fact
from printkit.questions.figures import KEY_DIE_SIZE, sum_cells
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.questions.rolling import ATTEMPTS, as_read, dice_for_the_young, roll_dice
from printkit.rules.dice import Dice
from printkit.rules.game import Game
from printkit.wording.roll_pictures import SIGNS
from printkit.wording.voice import Voice

_PAIRS = 3
_KEY_WIDTH = 115  # millimetres
_WEIGHTS = (1, 1.6)  # of the seen die, and of the blank one with its total


@dataclass(frozen=True)
class Pair:
    """Two dice, of which the pupil sees one."""

    seen: int
    hidden: int
    total: int


@dataclass(frozen=True)
class Solution:
    """The pairs, whose hidden dice are the answer."""

    rolled: Dice
    sign: str
    pairs: tuple[Pair, ...]
    first_pair_added: int  # the likely slip: its total and its seen die


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Pairs whose hidden dice all differ."""
    dice = dice_for_the_young(game.dice, most=2)
    if dice.read not in SIGNS:
        return
    for attempt in range(ATTEMPTS):
        rolls = [as_read(dice, faces) for faces in roll_dice(dice, _PAIRS, "missing", attempt)]
        # Any die at all would go with a 0 that is multiplied.
        if dice.read == "product" and any(seen == 0 for seen, _ in rolls):
            continue
        pairs = tuple(Pair(seen, hidden, dice.value_of((seen, hidden))) for seen, hidden in rolls)
        if len({pair.hidden for pair in pairs}) == len(pairs):
            sums = set(map(sum_fact, rolls))
            yield Case(
                Solution(dice, SIGNS[dice.read], pairs, pairs[0].total + pairs[0].seen),
                str(attempt),
                asks=sums,
                shows=sums,
            )


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """Each pair as a sum, with one die blank."""
    cells: list[Cell] = []
    for pair in solution.pairs:
        faces = (pair.seen, pair.hidden if solved else None)
        seen, blank = sum_cells(solution.rolled, faces, f"= {pair.total}")
        cells += [replace(seen, align="right"), replace(blank, align="left")]
    die_size = KEY_DIE_SIZE if solved else YOUNG_WRITING_HEIGHT
    widest = _KEY_WIDTH if solved else 0
    return (
        Table((table_row(*cells),), _WEIGHTS * len(solution.pairs), "none", widest=widest, die_size=die_size),
    )


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    figure=figure,
    place=30,
    topic="adding",
    marks=3,
    minutes=2,
    scope=lambda game: reading_scope(dice_for_the_young(game.dice, most=2)),
    priority=Priority.EXTRA,
    reads_a_value=True,
)
