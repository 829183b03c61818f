"""Whether a longer series helps the side with an edge."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from printkit.questions.context import Context
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.questions.series import FACT, SeriesChange, series_change, wins_needed
from printkit.rules.game import Game

_MOST_MATCHES = 9
_CHANCES = tuple(Fraction(tenths, 10) for tenths in (3, 4, 6, 7))  # of one match


@dataclass(frozen=True)
class Term:
    """The chance of exactly so many wins."""

    orders: int
    wins: int
    losses: int


@dataclass(frozen=True)
class Solution:
    """The chance of taking the series, against that under the old rule."""

    series: SeriesChange
    win: Fraction
    loss: Fraction
    needed: int
    terms: list[Term]
    just_enough: Fraction  # also the likely slip
    now: Fraction
    before: Fraction
    helps: bool


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    series = series_change(game, context)
    if series is None or max(series.before, series.now) > _MOST_MATCHES:
        return
    terms = _terms(series.now)
    for win in _CHANCES:
        now, before = _chance(terms, win), _chance(_terms(series.before), win)
        if len(terms) > 1 and now != before:
            just_enough, needed = _chance(terms[:1], win), wins_needed(series.now)
            solution = Solution(series, win, 1 - win, needed, terms, just_enough, now, before, now > before)
            yield Case(solution, str(win), asks={FACT})


def _terms(matches: int) -> list[Term]:
    return [
        Term(comb(matches, wins), wins, matches - wins) for wins in range(wins_needed(matches), matches + 1)
    ]


def _chance(terms: list[Term], win: Fraction) -> Fraction:
    return sum((term.orders * win**term.wins * (1 - win) ** term.losses for term in terms), Fraction(0))


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=82,
    topic="variation",
    marks=5,
    minutes=6,
    priority=Priority.ON_REQUEST,
    room=10,
    room_is_wide=True,
    grid="no help",
)
