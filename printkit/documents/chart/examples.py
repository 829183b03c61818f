"""A few moves of a game, played out under the rules in force."""

from dataclasses import replace
from itertools import islice

from printkit.blocks import Cell, Table, listing, pictured
from printkit.keyed import Roller
from printkit.rules.game import ChartGame
from printkit.rules.play import Roll, play
from printkit.wording.voice import Voice

_ROLLS_SHOWN = 4
_OPENINGS_TRIED = 80
_MOST_DICE_PICTURED = 4


def opening_rolls(game: ChartGame, say: Voice) -> Table:
    """The first few rolls of a match, with the scores after each."""
    openings = (
        list(islice(play(game, Roller("example", attempt)), _ROLLS_SHOWN))
        for attempt in range(_OPENINGS_TRIED)
    )
    names = [say("chart.example_first"), say("chart.example_second")]
    headings = [say("chart.example_who"), say("chart.example_dice"), say("chart.result"), *names]
    rows = [
        [names[roll.before.roller], _dice(game, roll), _result(roll, say), *map(str, roll.after.scores)]
        for roll in max(openings, key=_merit)
    ]
    return replace(listing(headings, rows, (0, 0, 1, 0, 0), numbers_from=3, give=3), widest=125)


def _merit(opening: list[Roll]) -> tuple[int, bool]:
    """The best opening shows the most different results, and then leaves the match still open."""
    return len({roll.rows for roll in opening}), opening[-1].after.ending is None


def _dice(game: ChartGame, roll: Roll) -> Cell | str:
    if game.dice.count > _MOST_DICE_PICTURED:
        return ""
    return Cell(dice=pictured(game.dice.faces, roll.faces))


def _result(roll: Roll, say: Voice) -> str:
    if not roll.rows:
        return say("chart.example_blocked")
    row, *follow_ups = roll.rows
    return say("chart.example_result", total=sum(roll.faces), row=row, follow_ups=follow_ups)
