"""Sort some rolls by the new rules, where it is the dice, or how they are read, that changed."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.blocks import Blocks
from printkit.questions.context import Context
from printkit.questions.events import MOST_ROWS, Event, is_plain, row_event
from printkit.questions.kind import CHARTED_GAMES, Case, Kind, Priority
from printkit.questions.roll_tables import runs_of_rolls, suits_the_young
from printkit.questions.ticked_rolls import ROLLS, Shown, rolls_to_tick, ticked_places
from printkit.rules.game import ChartedGame
from printkit.wording.voice import Voice

_MOST_DICE = 2  # that a line of rolls to tick can picture


@dataclass(frozen=True)
class Solution:
    """The old way to roll and the new, and which rolls give a result now."""

    before: str
    now: str
    event: Event
    rolls: tuple[Shown, ...]
    places: str


def cases(game: ChartedGame, context: Context) -> Iterator[Case[Solution]]:
    """Lines of rolls in which some give the result, and some do not."""
    old, say, dice = context.old_game, context.say, game.dice
    if not isinstance(old, ChartedGame) or (is_plain(old) and is_plain(game)):
        return
    before, now = (each("variation.way_to_roll") for each in (Voice(old, say.language), say))
    if before == now or dice.count > _MOST_DICE or not suits_the_young(dice):
        return
    events = [row_event(game, row, say) for row in game.chart.rows if row.ways][:MOST_ROWS]
    for line in runs_of_rolls(dice, ROLLS, "changed roll"):
        for event in events:
            rolls = tuple(Shown(faces, event.holds(faces)) for faces in line)
            if len({roll.is_ticked for roll in rolls}) > 1:
                solution = Solution(before, now, event, rolls, ticked_places(rolls, say))
                yield Case(solution, f"{event.id} {line}", asks={"the new roll"})


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    return rolls_to_tick(solution.rolls, solution.event.dice, say, solved)


KIND = Kind(
    suits=CHARTED_GAMES,
    any_chart=True,
    cases=cases,
    figure=figure,
    place=91,
    topic="variation",
    marks=2,
    minutes=3,
    priority=Priority.ON_REQUEST,
    is_stopgap=True,
)
