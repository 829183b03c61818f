"""Test whether an event is independent of what one die shows."""

from collections.abc import Iterator
from fractions import Fraction

from printkit.questions.events import events, is_countable, outcomes
from printkit.questions.kind import Case, Kind, case
from printkit.rules.game import Game


def cases(game: Game) -> Iterator[Case]:
    dice = game.dice
    if not is_countable(dice):
        return
    tests = (
        {"even": range(2, dice.faces + 1, 2), "top": range(dice.faces, dice.faces + 1)}
        if dice.count == 2
        else {"even": range(2, dice.faces + 1, 2)}
    )
    for each in events(game):
        for test, shown in tests.items():
            both = Fraction(
                sum(roll[0] in shown and sum(roll) in each.totals for roll in outcomes(dice)), dice.outcomes
            )
            yield case(
                each.id, test, event=each, test=test, first=Fraction(len(shown), dice.faces), both=both
            )


KIND = Kind(level=4, place=40, topic="conditional", marks=3, minutes=3, cases=cases, room=14)
