"""The things that one roll can give, in the game's own words, for questions to ask about."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product

from printkit.rules.chart import ChartRow
from printkit.rules.dice import Dice
from printkit.rules.game import ChartGame, Game, PoolGame
from printkit.wording.voice import Voice

_MOST_ROWS = 10
_MOST_FACES_TO_COUNT = 12


@dataclass(frozen=True)
class Event:
    """In a template it reads as a noun: "a takedown"."""

    id: str
    name: str
    totals: tuple[int, ...]
    dice: Dice
    working: str  # how its ways are counted
    from_rules: bool = True

    def __str__(self) -> str:
        return self.name

    @property
    def ways(self) -> int:
        return self.dice.ways_of(self.totals)

    @property
    def chance(self) -> Fraction:
        return self.dice.chance(self.totals)

    @property
    def fact(self) -> str:
        """An event and its opposite stand or fall together."""
        rest = tuple(total for total in self.dice.totals if total not in self.totals)
        return f"chance of {min(self.totals, rest)}"


def is_countable(dice: Dice) -> bool:
    """Whether pupils can count the ways themselves. If not, the sheet gives them for each result."""
    return dice.count == 1 or (dice.count == 2 and dice.faces <= _MOST_FACES_TO_COUNT)


def outcomes(dice: Dice) -> Iterator[tuple[int, ...]]:
    return product(range(1, dice.faces + 1), repeat=dice.count)


def result_groups(game: Game) -> list[tuple[str, tuple[int, ...]]]:
    """The names that rolls are sorted under, each with its totals."""
    if isinstance(game, PoolGame):
        return [(str(face), (face,)) for face in game.dice.totals]
    return [(row.name, row.on) for row in game.chart.rows]


def event(game: Game, id: str, name: str, totals: Iterable[int], from_rules: bool = True) -> Event:
    dice, totals = game.dice, tuple(sorted(totals))
    counts = [dice.ways[total] for total in totals]
    working = Voice(game)("worksheet.ways", totals=totals, counts=counts, countable=is_countable(dice))
    return Event(id, name, totals, dice, working, from_rules)


def row_event(game: ChartGame, row: ChartRow) -> Event:
    return event(game, row.id, Voice(game).result(row), row.on)


def total_event(game: Game, total: int) -> Event:
    return event(
        game, f"total {total}", Voice(game)("worksheet.total", total=total), [total], from_rules=False
    )


@lru_cache(maxsize=8)
def events(game: Game) -> tuple[Event, ...]:
    """Each is neither certain nor impossible, and no two are the same set of totals."""
    found = [
        *(_pool_events(game) if isinstance(game, PoolGame) else _chart_events(game)),
        *_plain_events(game),
    ]
    by_totals: dict[tuple[int, ...], Event] = {}
    for each in found:
        if 0 < each.chance < 1:
            by_totals.setdefault(each.totals, each)
    return tuple(by_totals.values())


def _chart_events(game: ChartGame) -> Iterator[Event]:
    rows = game.chart.rows
    yield from (row_event(game, row) for row in rows[:_MOST_ROWS])
    # Where a roll can win or lead to another, "scores" could be read in two ways.
    if not game.chart.follow_ups and not game.can_win_at_once:
        scoring = (total for row in rows if row.effect.points for total in row.on)
        yield event(game, "scores", Voice(game)("worksheet.scoring"), scoring)


def _pool_events(game: PoolGame) -> Iterator[Event]:
    say = Voice(game)
    yield event(game, "kick-out", say("worksheet.kick_out_number"), game.kick_out_on)
    for face in game.dice.totals[2:]:
        yield event(
            game, f"counter {face}", say("worksheet.counter_number", face=face), game.counters_to(face)
        )


def _plain_events(game: Game) -> Iterator[Event]:
    """About the dice alone. They give a class's sheets more variety than a chart's few rows can."""
    say, totals = Voice(game), game.dice.totals
    if not is_countable(game.dice):
        return
    for fifths in (2, 3, 4):
        edge = totals[len(totals) * fifths // 5]
        name, chosen = (
            ("at_most", range(totals[0], edge + 1))
            if fifths == 2
            else ("at_least", range(edge, totals[-1] + 1))
        )
        if len(chosen) > 1:
            yield event(
                game, f"{name} {edge}", say(f"worksheet.{name}", total=edge), chosen, from_rules=False
            )
    yield from (total_event(game, totals[len(totals) * tenths // 10]) for tenths in (3, 5, 6))
