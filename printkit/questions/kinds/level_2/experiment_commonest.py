"""Guess the commonest total, then tally 100 rolls."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from printkit.blocks import Blocks, Table, batches, label_cell, spaced, table_row
from printkit.odds.trials import sole_commonest, successes
from printkit.questions.context import Context
from printkit.questions.events import is_plain
from printkit.questions.experiments import UsualRange, usual_range
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.questions.rolling import headings, number_headings
from printkit.rules.claims import Rank
from printkit.rules.dice import Dice
from printkit.rules.game import Game, SideGame
from printkit.rules.in_play import has_a_number
from printkit.wording.voice import Voice

_BOOK = "questions/experiment_commonest"
_ROLLS = 100
# More dice are slow to add, and more totals spread the rolls too thinly.
_MOST_DICE = 3
_MOST_TOTALS = 16
_USUALLY = Fraction(3, 4)
_MOST_RESULTS = 6
_MOST_COLUMNS = 11  # as many as two ordinary dice need


@dataclass(frozen=True)
class Solution:
    """Which totals should come up most, and how reliably they do."""

    rolls: int
    rolled: Dice
    columns: tuple[str, ...]
    by_result: bool  # rather than by number
    likeliest: tuple[str, ...]
    has_one_likeliest: bool
    all_are_alike: bool
    most_ways: int
    outright_chance: Fraction  # that a likeliest total comes up more often than each of the others
    is_usually_outright: bool
    usual: UsualRange  # for a likeliest total


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Just one, since the pupils' own rolls make the variety."""
    dice = game.dice
    by_result = not has_a_number(game) or len(dice.values) > _MOST_TOTALS
    if dice.count > _MOST_DICE or (by_result and is_plain(game)):
        return
    under = headings(game, context.say) if by_result else number_headings(dice)
    if not 1 < len(under) <= (_MOST_RESULTS if by_result else _MOST_TOTALS):
        return
    ways = {each.label: each.rolls.ways for each in under}
    most_ways = max(ways.values())
    likeliest = tuple(label for label in ways if ways[label] == most_ways)
    outright_chance = _outright_chance(tuple(sorted(ways.values())))
    yield Case(
        Solution(
            rolls=_ROLLS,
            rolled=dice,
            columns=tuple(ways) if by_result else tuple(map(str, _numbers_to_tally(game))),
            by_result=by_result,
            likeliest=likeliest,
            has_one_likeliest=len(likeliest) == 1,
            all_are_alike=len(likeliest) == len(ways),
            most_ways=most_ways,
            outright_chance=outright_chance,
            is_usually_outright=outright_chance > _USUALLY and not is_plain(game),
            usual=usual_range(successes(Fraction(most_ways, dice.outcomes), _ROLLS), _ROLLS),
        )
    )


def _numbers_to_tally(game: Game) -> list[int]:
    """A side that is on a number which cannot come up gets its column too: pupils are to find that out."""
    rows = game.chart.rows if isinstance(game, SideGame) else ()
    idle = [row.claim.numbers[0] for row in rows if not row.ways and row.claim.rank is Rank.VALUES]
    return sorted({*game.dice.values, *idle})


@cache
def _outright_chance(sorted_ways: tuple[int, ...]) -> Fraction:
    *other_ways, most_ways = sorted_ways
    return sole_commonest(most_ways, other_ways, _ROLLS)


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """An empty tally chart, with a column for each total."""
    tables = []
    idle_columns = 0 if solution.by_result else len(solution.columns) - len(solution.rolled.values)
    for totals in batches(solution.columns, _MOST_COLUMNS + min(idle_columns, 1)):
        blanks = [""] * len(totals)
        rows = (
            table_row(
                label_cell(say(f"{_BOOK}.total", by_result=solution.by_result)),
                *map(label_cell, totals),
            ),
            table_row(label_cell(say(f"{_BOOK}.tally")), *blanks, height=20, give=12),
            table_row(label_cell(say(f"{_BOOK}.count")), *blanks, height=8),
        )
        tables.append(Table(rows, (0, *[1] * len(totals))))
    return spaced(tables, height=1, give=0)


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    figure=figure,
    place=10,
    topic="experiments",
    marks=2,
    minutes=8,
    grid="no help",
    needs_class=True,
    ways="unused",
)
