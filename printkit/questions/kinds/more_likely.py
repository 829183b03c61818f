"""Count pictured ways to decide which of two events is more likely."""

from collections.abc import Iterator
from itertools import permutations

from printkit.blocks import Blocks, Cell, Table, batches, table_row
from printkit.questions.events import events, is_countable, outcomes
from printkit.questions.kind import Case, Kind, Values, case
from printkit.questions.rolled import dice_cell, sum_fact
from printkit.rules.game import Game
from printkit.wording.voice import Voice

_MOST_WAYS = 9


def cases(game: Game) -> list[Case]:
    """Where it can be, the likelier event has the smaller numbers, so that picking big numbers fails."""
    found = list(_pairs(game))
    return [each for each in found if each.values["smaller_wins"]] or found


def _pairs(game: Game) -> Iterator[Case]:
    if not is_countable(game.dice):
        return
    for one, other in permutations([each for each in events(game) if each.ways <= _MOST_WAYS], 2):
        if (
            one.ways != other.ways
            and set(one.totals).isdisjoint(other.totals)
            and (one.from_rules or other.from_rules)
        ):
            ways = [
                [roll for roll in outcomes(game.dice) if sum(roll) in each.totals] for each in (one, other)
            ]
            # “A total of 7” beside its dice does a sum for the pupil; the name of a row does not.
            sums = (
                roll
                for each, shown in zip((one, other), ways, strict=True)
                if len(each.totals) == 1
                for roll in shown
            )
            names = (f"name of {total}" for each in (one, other) if each.from_rules for total in each.totals)
            smaller_wins = (one.ways > other.ways) == (one.totals[-1] < other.totals[-1])
            yield case(
                one.id,
                other.id,
                shows=[*map(sum_fact, sums), *names, one.id, other.id],
                one=one,
                other=other,
                ways=ways,
                smaller_wins=smaller_wins,
            )


def figure(values: Values, say: Voice, solved: bool) -> Blocks:
    rows = []
    for letter, ways in zip("AB", values["ways"], strict=True):
        for batch in batches(ways, 5):
            pictures = [dice_cell(values["one"].dice.faces, roll) for roll in batch]
            rows.append(
                table_row(Cell(letter * (batch[0] == ways[0]), "strong"), *pictures, *[""] * (5 - len(batch)))
            )
        rows.append(table_row("", height=1.5))
    return (Table(tuple(rows[:-1]), (0.5, 1, 1, 1, 1, 1), "none", widest=120, die_size=6),)


KIND = Kind(level=1, place=80, topic="likelihood", marks=2, minutes=3, cases=cases, figure=figure)
