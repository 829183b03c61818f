"""Judge the claim that 18 rolls give 18/36."""

from collections.abc import Iterator
from fractions import Fraction

from printkit.odds.trials import at_least_once
from printkit.questions.events import events
from printkit.questions.kind import Case, Kind, case
from printkit.rules.game import Game


def cases(game: Game) -> Iterator[Case]:
    for each in events(game):
        for count in sorted(
            {int(share / each.chance) for share in (Fraction(1, 2), Fraction(2, 3), Fraction(1))}
        ):
            if 1 < count <= 100:
                chance = at_least_once(each.chance, count)
                # The claim states the chance of one roll, which no question at this level asks for alone.
                yield case(
                    each.id,
                    count,
                    asks=[f"{each.chance} in {count}"],
                    shows=[each.fact],
                    event=each,
                    rolls=count,
                    chance=chance,
                )


KIND = Kind(level=4, place=25, topic="claims", marks=3, minutes=3, cases=cases, lines=2)
