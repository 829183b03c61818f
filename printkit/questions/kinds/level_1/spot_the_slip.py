"""Find the one wrong sum in a running total, and mend it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from printkit.blocks import MOST_PIPS, Blocks, Cell, pictured
from printkit.keyed import Roller
from printkit.questions.context import Context
from printkit.questions.facts import sum_fact
from printkit.questions.faulty_working import numbered_lines
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.questions.rolling import ATTEMPTS
from printkit.rules.game import ChartedGame, Game, SideGame
from printkit.rules.in_play import has_a_number
from printkit.wording.voice import Voice

_BOOK = "questions/spot_the_slip"
_LINES = 3
_BIGGEST_START, _BIGGEST_SUM = 12, 20
_MOST_POINTS = 6  # of one result, so that three of them can stay within the biggest sum
_ERRORS = (-2, -1, 1, 2)


@dataclass(frozen=True)
class Sum:
    """One line, as it is written."""

    name: str  # of the result that scores; with none, a die is added
    before: int
    added: int
    after: int


@dataclass(frozen=True)
class Solution:
    """Three sums, each starting where the one before it ends."""

    is_scoring: bool
    sides: int
    sums: tuple[Sum, ...]
    line: int  # the wrong one, counted from 1
    wrong: Sum
    mended: Sum


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """The lines take turns to be wrong. A game with no small scores has dice added up instead."""
    scores = _small_scores(game)
    if not scores and (game.dice.read != "total" or not has_a_number(game)):
        return
    sides = game.dice.faces if game.dice.are_ordinary else MOST_PIPS
    faces = min(sides, MOST_PIPS)
    steps = scores or [("", face) for face in range(1, faces + 1)]
    for attempt in range(2 * ATTEMPTS):
        roll, line = Roller("slip", attempt), attempt % _LINES + 1
        start, error = roll(_BIGGEST_START if scores else faces), _ERRORS[roll(len(_ERRORS)) - 1]
        sums = _sums(start, [steps[roll(len(steps)) - 1] for _ in range(_LINES)], line, error)
        wrong = sums[line - 1]
        mended = replace(wrong, after=wrong.after - error)
        # Nobody adds and ends with no more.
        if wrong.after > wrong.before and max(sums[-1].after, mended.after) <= _BIGGEST_SUM:
            solution = Solution(bool(scores), sides, sums, line, wrong, mended)
            yield Case(solution, str(attempt), asks={sum_fact((wrong.before, wrong.added))})


def _small_scores(game: Game) -> list[tuple[str, int]]:
    """The name and points of each result that scores a few, whatever else is rolled."""
    rows = game.chart.rows if isinstance(game, ChartedGame) else ()
    if isinstance(game, SideGame):
        # One score is kept, so the rows are those of one side.
        side = next((row.side for row in rows if row.ways and row.side), "")
        rows = tuple(row for row in rows if row.side == side)
    return [
        (row.name, row.effect.points)
        for row in rows
        if row.ways and 0 < row.effect.points <= _MOST_POINTS and not row.then and not row.effect.wins
    ]


def _sums(start: int, steps: Sequence[tuple[str, int]], faulty_line: int, error: int) -> tuple[Sum, ...]:
    sums: list[Sum] = []
    for line, (name, added) in enumerate(steps, 1):
        before = sums[-1].after if sums else start
        sums.append(Sum(name, before, added, before + added + (error if line == faulty_line else 0)))
    return tuple(sums)


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """Each sum is beside the result or the dice that it adds."""

    def cells(line: int, each: Sum) -> list[Cell]:
        faces = (each.before, each.added) if line == 1 else (each.added,)
        source = Cell(each.name) if each.name else Cell(dice=pictured(solution.sides, faces), align="right")
        return [source, Cell(say(f"{_BOOK}.sum", sum=each), "strong", "centre")]

    written = [cells(line, each) for line, each in enumerate(solution.sums, 1)]
    mended = cells(solution.line, solution.mended) if solved else None
    return numbered_lines(written, solution.line, mended, say)


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    figure=figure,
    place=48,
    topic="mistakes",
    marks=2,
    minutes=3,
    priority=Priority.ON_REQUEST,
    figure_share=0.56,
)
