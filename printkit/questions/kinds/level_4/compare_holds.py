"""Compare two holds by what each banks in a turn, on average."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations
from math import ceil

from printkit.blocks import Blocks, Cell, Table, label_cell, table_row
from printkit.odds.pot_turns import TurnOdds
from printkit.questions.context import Context
from printkit.questions.kind import POT_GAMES, Case, Kind, Priority
from printkit.questions.pots import target_of
from printkit.rules.game import PotGame
from printkit.wording.numbers import rounded
from printkit.wording.voice import Voice

_BOOK = "questions/compare_holds"
_OTHER_HOLDS = (Fraction(1, 4), Fraction(1, 2), Fraction(3, 2), Fraction(2))  # as shares of the best
_HIGHEST_HOLD = 200
_CHANCE_PLACES, _POT_PLACES = 3, 1
_LEAST_CHANCE, _LEAST_GAP = Fraction(1, 100), Fraction(1, 10)


@dataclass(frozen=True)
class Plan:
    """One hold. The sheet gives its chance and its pot rounded, and the answer is worked from those."""

    hold: int
    chance: Fraction  # of banking
    pot: Fraction  # on average, when it is banked
    mean: Fraction
    exact_mean: Fraction

    @classmethod
    def of(cls, hold: int, odds: TurnOdds) -> "Plan":
        chance, pot = (
            rounded(1 - odds.bust, _CHANCE_PLACES),
            rounded(odds.mean / (1 - odds.bust), _POT_PLACES),
        )
        return cls(hold, chance, pot, chance * pot, odds.mean)


@dataclass(frozen=True)
class Solution:
    """Ida's plan and Tam's."""

    ida: Plan
    tam: Plan
    is_idas_better: bool
    is_safer_better: bool
    can_lose_score: bool


def cases(game: PotGame, context: Context) -> Iterator[Case[Solution]]:
    """One of the game's named holds against another hold, where rounding does not change the verdict."""
    if game.break_even_pot > _HIGHEST_HOLD:
        return
    solver = context.solver
    named = set(solver.holds(game))
    holds = named | {ceil(share * solver.best_hold(game)) for share in _OTHER_HOLDS}
    in_reach = (hold for hold in sorted(holds) if hold <= min(target_of(game), _HIGHEST_HOLD))
    plans = (Plan.of(hold, solver.turn_odds(game, hold)) for hold in in_reach)
    for ida, tam in permutations((plan for plan in plans if _LEAST_CHANCE <= plan.chance < 1), 2):
        worse, better = sorted((ida, tam), key=lambda plan: plan.exact_mean)
        is_clear = min(better.mean - worse.mean, better.exact_mean - worse.exact_mean) >= _LEAST_GAP
        if is_clear and not named.isdisjoint((ida.hold, tam.hold)):
            solution = Solution(ida, tam, better is ida, better.hold < worse.hold, bool(game.wipe_out_chance))
            yield Case(
                solution,
                f"{ida.hold} {tam.hold}",
                asks={f"mean of hold {plan.hold}" for plan in (ida, tam)},
                verdict=f"{solution.is_idas_better} {solution.is_safer_better}",
            )


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """A row for each plan. The key's working repeats its figures."""
    rows = [table_row(*map(label_cell, say.filled(f"{_BOOK}.headings")))]
    for is_ida, plan in ((True, solution.ida), (False, solution.tam)):
        name, *figures = say.filled(f"{_BOOK}.row", is_ida=is_ida, plan=plan)
        rows.append(table_row(label_cell(name), *(Cell(each, align="centre") for each in figures)))
    return (Table(tuple(rows), (0, 1, 1, 1), headed=True),)


KIND = Kind(
    suits=POT_GAMES,
    cases=cases,
    figure=figure,
    place=130,
    topic="strategy",
    other_topics=("expectation",),
    marks=3,
    minutes=3,
    priority=Priority.SPECIAL,
    grid="no help",
    ways="unused",
)
