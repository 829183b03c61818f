"""The things that one roll can give, in the game's own words, for questions to ask about."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from typing import assert_never

from printkit.questions.facts import KICK_OUT, counter_fact
from printkit.questions.row_names import row_label, row_name
from printkit.rules.chart import ChartRow
from printkit.rules.dice import Dice
from printkit.rules.game import ChartGame, Game, PoolGame
from printkit.wording.voice import Voice

MOST_ROWS = 10  # of a long chart that are asked about; some kinds try every pair or trio of events
_MOST_FACES_TO_COUNT = 12  # on each of two dice, which makes a grid of 144 squares
_LOWEST_COUNTERED = 3  # nothing counters a 1, and what counters a 2 is simply "a 1"

# How far along the totals, from lowest to highest, the events about the dice alone are taken.
_AT_MOST_PLACE = Fraction(2, 5)
_AT_LEAST_PLACES = (Fraction(3, 5), Fraction(4, 5))
_ONE_TOTAL_PLACES = (Fraction(3, 10), Fraction(1, 2), Fraction(3, 5))


@dataclass(frozen=True)
class Totals:
    """Some of the totals that the dice can make, and how likely they are."""

    dice: Dice
    totals: tuple[int, ...]  # lowest first

    @property
    def ways(self) -> int:
        """How many of the dice's outcomes give one of these totals."""
        return self.dice.ways_of(self.totals)

    @property
    def rolls(self) -> list[tuple[int, ...]]:
        """Every way that the dice can land on one of these totals."""
        return [faces for faces in outcomes(self.dice) if sum(faces) in self.totals]

    @property
    def chance(self) -> Fraction:
        """The chance that one roll gives one of these totals."""
        return self.dice.chance(self.totals)

    @property
    def miss_chance(self) -> Fraction:
        """The chance that one roll gives none of them."""
        return 1 - self.chance

    @property
    def fact(self) -> str:
        """Their chance as a case's fact. The other totals share it, as either chance gives away the other."""
        rest = tuple(total for total in self.dice.totals if total not in self.totals)
        return f"chance of {min(self.totals, rest)}"


@dataclass(frozen=True, kw_only=True)
class Event(Totals):
    """Totals with a name. In a template it reads as a noun: "a takedown"."""

    id: str
    name: str
    label: str  # in a word or two, to stand alone: "Takedown"
    working: str  # the sentence of a key that counts its ways
    from_rules: bool  # rather than about the dice alone
    is_open_ended: bool = False  # "a number that counters a 4" would take in an "or a 5" after it

    def __str__(self) -> str:
        return self.name


def is_countable(dice: Dice) -> bool:
    """Whether pupils can count the ways themselves. If not, the sheet gives them for each result."""
    return dice.count == 1 or (dice.count == 2 and dice.faces <= _MOST_FACES_TO_COUNT)


def outcomes(dice: Dice) -> Iterator[tuple[int, ...]]:
    """Every way that the dice can land."""
    return product(range(1, dice.faces + 1), repeat=dice.count)


def ways_working(counted: Totals, say: Voice) -> str:
    """The sentence of a key that counts the ways to roll these totals."""
    dice, totals = counted.dice, counted.totals
    if dice.count == 1:
        key = "ways_of_faces"
    elif not is_countable(dice):
        key = "ways_given"
    elif len(totals) == 1:
        key = "ways_of_total"
    else:
        key = "ways_of_totals"
    ways_of_each = [dice.ways[total] for total in totals]
    return say(f"events.{key}", totals=totals, ways_of_each=ways_of_each, ways=counted.ways)


def game_events(game: Game, say: Voice) -> tuple[Event, ...]:
    """The events to ask about. None is certain or impossible, and no two are the same set of totals."""
    by_totals: dict[tuple[int, ...], Event] = {}
    for event in (*_rule_events(game, say), *_dice_events(game.dice, say)):
        if 0 < event.chance < 1:
            by_totals.setdefault(event.totals, event)
    return tuple(by_totals.values())


def row_event(game: ChartGame, row: ChartRow, say: Voice) -> Event:
    """Rolling a row of the main chart."""
    name, label = row_name(row, game.chart, say), row_label(row, game.chart, say)
    return _event(row.id, name, label, game.dice, row.on, say, from_rules=True)


def total_event(dice: Dice, total: int, say: Voice) -> Event:
    """Rolling exactly this total."""
    name = say("events.total", total=total, one_die=dice.count == 1)
    return _event(f"total {total}", name, str(total), dice, [total], say, from_rules=False)


def _event(
    id: str, name: str, label: str, dice: Dice, totals: Iterable[int], say: Voice, *, from_rules: bool
) -> Event:
    ordered = tuple(sorted(totals))
    working = ways_working(Totals(dice, ordered), say)
    return Event(dice, ordered, id=id, name=name, label=label, working=working, from_rules=from_rules)


def _rule_events(game: Game, say: Voice) -> Iterator[Event]:
    match game:
        case ChartGame():
            return _chart_events(game, say)
        case PoolGame():
            return _pool_events(game, say)
        case _:
            assert_never(game)


def _chart_events(game: ChartGame, say: Voice) -> Iterator[Event]:
    rows = game.chart.rows
    for row in rows[:MOST_ROWS]:
        yield row_event(game, row, say)
    # Where a roll can win or lead to another, "scores" could be read in two ways.
    if not game.chart.follow_ups and not game.can_win_at_once:
        scoring = (total for row in rows if row.effect.points for total in row.on)
        name, label = say("events.scoring"), say("events.scoring_label")
        yield _event("scores", name, label, game.dice, scoring, say, from_rules=True)


def _pool_events(game: PoolGame, say: Voice) -> Iterator[Event]:
    dice = game.dice
    name, label = say("events.kick_out"), say("events.kick_out_label")
    yield _event(KICK_OUT, name, label, dice, game.kick_out_on, say, from_rules=True)
    for face in range(_LOWEST_COUNTERED, dice.faces + 1):
        name, label = say("events.counter", face=face), say("events.counter_label")
        event = _event(counter_fact(face), name, label, dice, game.counters_to(face), say, from_rules=True)
        yield replace(event, is_open_ended=True)


def _dice_events(dice: Dice, say: Voice) -> Iterator[Event]:
    """About the dice alone. They give a class's sheets more variety than a chart's few rows can."""
    if not is_countable(dice):
        return
    top = _total_at(dice, _AT_MOST_PLACE)
    ranges = [("at_most", top, range(dice.totals.start, top + 1))]
    for place in _AT_LEAST_PLACES:
        bottom = _total_at(dice, place)
        ranges.append(("at_least", bottom, range(bottom, dice.totals.stop)))
    for key, edge, totals in ranges:
        if len(totals) > 1:
            name = say(f"events.{key}", total=total_event(dice, edge, say))
            label = say(f"events.{key}", total=edge)
            yield _event(f"{key} {edge}", name, label, dice, totals, say, from_rules=False)
    for place in _ONE_TOTAL_PLACES:
        yield total_event(dice, _total_at(dice, place), say)


def _total_at(dice: Dice, place: Fraction) -> int:
    return dice.totals[int(len(dice.totals) * place)]
