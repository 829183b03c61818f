"""Some of the ways that the dice can land, listed as a pupil would list them."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.events import Faces, Totals, is_countable, ways_working
from printkit.rules.chart import ChartRow
from printkit.rules.game import ChartedGame
from printkit.wording.voice import Voice


@dataclass(frozen=True)
class CountedRolls:
    """In a template it reads as its name."""

    name: str
    rolls: tuple[Faces, ...]  # one for each way, so a repeated face repeats a roll
    outcomes: int
    fact: str  # their chance, as a case's fact
    working: str  # the sentence of a key that counts them

    def __str__(self) -> str:
        return self.name

    @property
    def ways(self) -> int:
        return len(self.rolls)

    @property
    def chance(self) -> Fraction:
        return Fraction(self.ways, self.outcomes)


def can_be_counted(game: ChartedGame) -> bool:
    """Whether one roll settles what happens, and a pupil can go through all its outcomes."""
    return not game.chart.follow_ups and is_countable(game.dice)


def count_rolls(
    game: ChartedGame, name: str, wanted: Callable[[ChartRow], object], say: Voice
) -> CountedRolls:
    """Those of the wanted rows, in a game that `can_be_counted`."""
    counted = Totals.of_rows(game.chart, [row for row in game.chart.rows if wanted(row)])
    if counted.ways:
        working = say("counting.ways_of", name=name, working=ways_working(counted, say))
    else:
        working = say("counting.no_ways", name=name)
    return CountedRolls(name, tuple(counted.rolls), game.dice.outcomes, counted.fact, working)


def points_of(game: ChartedGame, faces: Faces) -> int:
    """What this roll scores, for its side or for the pot."""
    return game.chart.row_of(faces).effect_of(game.dice.value_of(faces)).points


def ways_by_points(game: ChartedGame, rolls: Iterable[Faces]) -> dict[int, int]:
    """How many of these rolls score each number of points, from 1 up."""
    points = Counter(points_of(game, faces) for faces in rolls)
    return {each: points[each] for each in sorted(points) if each}


def points_sum(ways: dict[int, int], say: Voice) -> str:
    """The working of all the points that these ways score: "24 × 1 + 12 × 2"."""
    return say("counting.points_by_ways", terms=list(ways.items()))
