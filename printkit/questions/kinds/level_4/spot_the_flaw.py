"""Find the first flaw in someone's working for a result that comes once or twice in three rolls."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import count, product
from math import comb, factorial, prod

from printkit.questions.broad_events import broad_events
from printkit.questions.context import Context
from printkit.questions.events import Event
from printkit.questions.faulty_working import explained, miscounted_ways, worded_lines
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.rules.game import Game
from printkit.wording.numbers import CHANCE_PLACES, rounded

_ROLLS = 3


@dataclass(frozen=True)
class Working:
    """The numbers that the lines bring in."""

    ways: int
    outcomes: int
    hits: int
    orders: int
    counts_misses: bool = True
    rolls: int = _ROLLS
    places: int = CHANCE_PLACES

    @property
    def tops(self) -> list[int]:
        """Of the fraction for each roll."""
        misses = self.rolls - self.hits if self.counts_misses else 0
        return [self.ways] * self.hits + [self.outcomes - self.ways] * misses

    @property
    def chance(self) -> Fraction:
        return self.orders * prod((Fraction(top, self.outcomes) for top in self.tops), start=Fraction(1))


@dataclass(frozen=True)
class Solution:
    """After its one flaw, the written working follows on correctly."""

    event: Event
    right: Working
    written: Working
    line: int
    reason: str  # what went wrong, in a sentence


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each result, once and twice, with a flaw in each line in turn."""
    for event, hits in product(broad_events(context), range(1, _ROLLS)):
        right = Working(event.ways, game.dice.outcomes, hits, comb(_ROLLS, hits))
        flaws = [
            _wrong_chance(event, right),
            (replace(right, orders=factorial(_ROLLS)), "orders"),
            (replace(right, counts_misses=False), "misses"),
        ]
        for line, (written, reason) in enumerate(flaws, 1):
            if written.chance not in (0, right.chance):
                places = _places_to_tell_apart(right.chance, written.chance)
                workings = replace(right, places=places), replace(written, places=places)
                yield Case(
                    Solution(event, *workings, line, explained(reason, context.say)),
                    f"{event.id} {hits} {line}",
                    asks={f"{event.chance} just {hits} in {_ROLLS}"},
                    shows={event.fact},
                    about={event.id},
                )


def _wrong_chance(event: Event, right: Working) -> tuple[Working, str]:
    """Taking every total to be as likely as the next, if that makes a difference."""
    ways, outcomes = len(event.totals), len(event.dice.values)
    if event.is_by_number and Fraction(ways, outcomes) != event.chance:
        return replace(right, ways=ways, outcomes=outcomes), "equal_totals"
    ways, reason = miscounted_ways(event)
    return replace(right, ways=ways), reason


def _places_to_tell_apart(right: Fraction, wrong: Fraction) -> int:
    """So that the two differ once they are rounded, and neither is rounded to nothing."""
    return next(
        places
        for places in count(CHANCE_PLACES)
        if len({0, rounded(right, places), rounded(wrong, places)}) == len((0, right, wrong))
    )


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    figure=partial(worded_lines, "questions/spot_the_flaw"),
    place=55,
    topic="mistakes",
    marks=2,
    minutes=4,
    priority=Priority.ON_REQUEST,
    ways="few",
    figure_share=0.62,
)
