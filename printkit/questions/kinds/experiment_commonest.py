"""Guess the commonest total, then tally 100 rolls."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from printkit.blocks import Blocks, Space, Table, batches, label_cell, table_row
from printkit.odds.trials import sole_commonest, successes
from printkit.questions.kind import Case, Kind, Values, case
from printkit.rules.dice import Dice
from printkit.rules.game import Game
from printkit.wording.voice import Voice

ROLLS = 100
_MOST_TOTALS = 16


def cases(game: Game) -> Iterator[Case]:
    dice = game.dice
    if len(dice.totals) <= _MOST_TOTALS and dice.count <= 3:
        most = max(dice.ways.values())
        likeliest = [total for total, ways in dice.ways.items() if ways == most]
        counts = successes(Fraction(most, dice.outcomes), ROLLS)
        low, high = counts.middle(90)
        spread: Values = {"low": low, "high": high, "share": counts.between(low, high)}
        yield case(
            "", rolls=ROLLS, totals=dice.totals, likeliest=likeliest, most=most, sole=_sole(dice), **spread
        )


@cache
def _sole(dice: Dice) -> Fraction:
    *others, most = sorted(dice.ways.values())
    return sole_commonest(most, others, ROLLS)


def figure(values: Values, say: Voice, solved: bool) -> Blocks:
    book = "questions/experiment_commonest"
    tables: list[Space | Table] = []
    for totals in batches(values["totals"], 11):
        rows = (
            table_row(label_cell(say(f"{book}.total")), *map(label_cell, totals)),
            table_row(label_cell(say(f"{book}.tally")), *[""] * len(totals), height=20, give=12),
            table_row(label_cell(say(f"{book}.count")), *[""] * len(totals), height=8),
        )
        tables += [Space(1), Table(rows, (0, *[1] * len(totals)))]
    return tuple(tables[1:])


KIND = Kind(level=2, place=10, topic="experiments", marks=2, minutes=8, cases=cases, figure=figure)
