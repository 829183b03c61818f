"""The chance of kicking out, and the dice needed to be nearly safe."""

from collections.abc import Iterator
from fractions import Fraction

from printkit.odds.trials import at_least_once
from printkit.questions.kind import Case, Kind, Priority, Values, case
from printkit.rules.game import POOL_DIE, PoolGame


def cases(game: PoolGame) -> Iterator[Case]:
    one = POOL_DIE.chance(game.kick_out_on)
    for held in range(2, 6) if one < Fraction(2, 3) else ():
        for percent in (90, 95, 99):
            needed = next(count for count in range(1, 100) if at_least_once(one, count) * 100 >= percent)
            chances: Values = {
                "chance": at_least_once(one, held),
                "enough": at_least_once(one, needed),
                "short": at_least_once(one, needed - 1),
            }
            if needed > held + 1:
                yield case(
                    held,
                    percent,
                    asks=[f"{one} in {held}"],
                    one=one,
                    held=held,
                    percent=percent,
                    needed=needed,
                    **chances,
                )


KIND = Kind(
    level=4,
    place=22,
    topic="combined",
    marks=4,
    minutes=4,
    cases=cases,
    priority=Priority.SPECIAL,
    room=14,
    games=(PoolGame,),
)
