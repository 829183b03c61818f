"""Judge the claim that any three totals are as likely as any other three."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from printkit.questions.context import Context
from printkit.questions.events import Totals, is_countable, ways_working
from printkit.questions.kind import ALL_GAMES, MOST_CASES, Case, Kind
from printkit.rules.game import Game


@dataclass(frozen=True)
class Solution:
    """Two runs of totals, and whether their ways are equal."""

    one: Totals
    other: Totals
    workings: tuple[str, str]
    is_right: bool
    counts_totals: bool  # or else Tam's reason is that their ways are equal, which may be so
    total_count: int  # how many different totals the dice can make


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """With two dice, each pair of runs of three totals that do not overlap."""
    dice = game.dice
    if dice.count != 2 or dice.read == "contest" or not is_countable(dice):
        return
    values = dice.values
    runs = {f"from {low}": Totals(dice, values[place : place + 3]) for place, low in enumerate(values[:-2])}
    workings = {run: ways_working(run, context.say) for run in runs.values()}
    pairs = list(combinations(runs.items(), 2))
    # True claims are few, and must not be crowded out where big dice have many pairs.
    if len(pairs) > MOST_CASES:
        pairs.sort(key=lambda pair: pair[0][1].ways != pair[1][1].ways)
    for (one_id, one), (other_id, other) in pairs:
        if one.totals[-1] < other.totals[0]:
            solution = Solution(
                one,
                other,
                (workings[one], workings[other]),
                is_right=one.ways == other.ways,
                counts_totals=one.ways != other.ways and (one.totals[0] + other.totals[0]) % 2 == 1,
                total_count=len(values),
            )
            yield Case(
                solution,
                f"{one_id} {other_id}",
                asks={one.fact, other.fact},
                about={one_id, other_id},
                verdict=str(solution.is_right),
            )


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=35,
    topic="claims",
    marks=2,
    minutes=3,
    reads_a_value=True,
)
