"""What banking now would do to the scores."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from printkit.keyed import shuffled
from printkit.questions.context import Context
from printkit.questions.kind import POT_GAMES, Case, Kind, Priority
from printkit.questions.pairings import Winner, greater
from printkit.questions.pots import possible_pots, target_of
from printkit.rules.game import PotGame

_SCORES = (6, 8, 9, 11, 12)
_BIGGEST_POT = 9
_TAMS_LEADS = (-2, -1, 0, 1, 2)  # once Ida has banked


@dataclass(frozen=True)
class Solution:
    """Ida is behind, until she banks."""

    ida: int
    pot: int
    tam: int
    banked: int  # her score afterwards
    ahead: Winner


def cases(game: PotGame, context: Context) -> Iterator[Case[Solution]]:
    """Scores that the game can give, short of any target."""
    possible = possible_pots(game, max(_SCORES) + _BIGGEST_POT + max(_TAMS_LEADS))
    pots = [pot for pot in possible if pot <= _BIGGEST_POT]
    for ida, pot, lead in shuffled(product(_SCORES, pots, _TAMS_LEADS), "bank to lead"):
        banked, tam = ida + pot, ida + pot + lead
        if ida < tam and {ida, tam}.issubset(possible) and max(banked, tam) < target_of(game):
            solution = Solution(ida, pot, tam, banked, greater(banked, tam))
            yield Case(solution, f"{ida} {pot} {tam}", verdict=solution.ahead)


KIND = Kind(
    suits=POT_GAMES,
    cases=cases,
    place=135,
    topic="strategy",
    other_topics=("scoring",),
    marks=2,
    minutes=3,
    priority=Priority.SPECIAL,
    ways="unused",
)
