"""Draw the die that makes a given total."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from printkit.blocks import YOUNG_WRITING_HEIGHT, Blocks, Cell, Table, table_row
from printkit.questions.context import Context
from printkit.questions.curriculum import adding_scope
from printkit.questions.facts import sum_fact
from printkit.questions.figures import KEY_DIE_SIZE, sum_cells
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.questions.rolling import ATTEMPTS, faces_for_the_young, roll_dice
from printkit.rules.dice import plain_dice
from printkit.rules.game import Game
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

    sides: int
    pairs: tuple[Pair, ...]
    first_pair_added: int  # the likely slip: its total and its seen die


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Pairs whose hidden dice all differ."""
    sides = faces_for_the_young(game.dice)
    for attempt in range(ATTEMPTS):
        rolls = roll_dice(plain_dice(2, sides), _PAIRS, "missing", attempt)
        pairs = tuple(Pair(seen, hidden, seen + hidden) for seen, hidden in rolls)
        if len({pair.hidden for pair in pairs}) == len(pairs):
            sums = set(map(sum_fact, rolls))
            yield Case(
                Solution(sides, pairs, pairs[0].total + pairs[0].seen), str(attempt), asks=sums, shows=sums
            )


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """Each pair as a sum, with one die blank."""
    cells: list[Cell] = []
    for pair in solution.pairs:
        faces = (pair.seen, pair.hidden if solved else None)
        seen, blank = sum_cells(solution.sides, faces, f"= {pair.total}")
        cells += [replace(seen, align="right"), replace(blank, align="left")]
    die_size = KEY_DIE_SIZE if solved else YOUNG_WRITING_HEIGHT
    widest = _KEY_WIDTH if solved else 0
    return (
        Table((table_row(*cells),), _WEIGHTS * len(solution.pairs), "none", widest=widest, die_size=die_size),
    )


KIND = Kind(
    suits=ALL_GAMES,
    cases=cases,
    figure=figure,
    place=30,
    topic="adding",
    marks=3,
    minutes=2,
    scope=lambda game: adding_scope(2 * faces_for_the_young(game.dice)),
    priority=Priority.EXTRA,
)
