"""Which pairs of dice would get Ida out of a tight spot."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from printkit.blocks import Blocks
from printkit.keyed import shuffled
from printkit.questions.context import Context
from printkit.questions.kind import POOL_GAMES, Case, Kind, Priority
from printkit.questions.pool_positions import SHORT_BLIND, Threat, threats
from printkit.questions.ticked_rolls import Shown, mixed, rolls_to_tick, ticked_places
from printkit.rules.game import POOL_DIE, PoolGame
from printkit.wording.voice import Voice

_LINES = 8  # of pairs, for each threat


@dataclass(frozen=True)
class Solution:
    """The faces that save her, and the pairs to sort."""

    opening: str
    escape: str
    threat: Threat
    saving_count: int
    rolls: tuple[Shown, ...]
    places: str


def cases(game: PoolGame, context: Context) -> Iterator[Case[Solution]]:
    """A pair that saves her does so with just one of its dice, so both must be looked at."""
    say = context.say
    for threat in threats(game):
        saving = [(good, bad) for good in threat.saving for bad in threat.failing]
        failing = [*combinations(threat.failing, SHORT_BLIND), *((face, face) for face in threat.failing)]
        for line in range(_LINES):
            label = f"{threat.id} {line}"
            rolls = tuple(
                Shown(tuple(shuffled(pair, label, place)), pair in saving)
                for place, pair in enumerate(mixed(saving, failing, label))
            )
            opening, escape = threat.opening_words(say), threat.escape_words(say)
            solution = Solution(opening, escape, threat, len(threat.saving), rolls, ticked_places(rolls, say))
            yield Case(solution, label, asks={threat.id})


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    return rolls_to_tick(solution.rolls, POOL_DIE, say, solved)


KIND = Kind(
    suits=POOL_GAMES,
    cases=cases,
    figure=figure,
    place=55,
    topic="positions",
    marks=3,
    minutes=3,
    priority=Priority.ON_REQUEST,
)
