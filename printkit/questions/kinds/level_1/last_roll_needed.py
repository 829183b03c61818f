"""What Ida needs from the last roll of a close match, and which of some rolls would do."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.blocks import Blocks
from printkit.keyed import Roller, shuffled
from printkit.questions.context import Context
from printkit.questions.humane import preferring
from printkit.questions.kind import CHART_GAMES, Case, Kind, Priority
from printkit.questions.positions import Position, RowPath, last_rolls, results_of
from printkit.questions.ticked_rolls import Shown, faces_making, mixed, rolls_to_tick, ticked_places
from printkit.rules.game import ChartGame
from printkit.wording.voice import Voice

_HIGHEST_SCORE = 100  # that a child of this age counts to
_LINES = 2  # of rolls, for each position


@dataclass(frozen=True)
class Solution:
    """The points needed, and the rolls to sort."""

    opening: str
    position: Position
    goal: int  # the lowest score that would do
    needed: int
    one_short: int  # the likely slip
    rolls: tuple[Shown, ...]
    places: str  # of the rolls that win
    winners: list[str]  # their results


def cases(game: ChartGame, context: Context) -> Iterator[Case[Solution]]:
    """Positions in which Ida still needs to score, and some rolls win but others do not."""
    results = results_of(game)
    positions = [
        position
        for position in last_rolls(game, low_scores=True)
        if position.ida < _goal(position) <= _HIGHEST_SCORE
        and 0 < len(position.winning(results)) < len(results)
    ]
    most_points = max(effect.points for effect in game.chart.effects)
    for position in preferring(positions, lambda each: _goal(each) - each.ida <= most_points + 1):
        for line in range(_LINES):
            label = f"{position.label} {line}"
            yield Case(_solution(position, results, label, context.say), label, asks={position.fact})


def _goal(position: Position) -> int:
    race = position.race
    return max(race.target, position.tam + race.win_by) if race else position.tam + 1


def _solution(position: Position, results: list[RowPath], label: str, say: Voice) -> Solution:
    winning = position.winning(results)
    others = [result for result in results if result not in winning]
    chosen = mixed(_one_to_a_row(winning, label), _one_to_a_row(others, label), "last roll", label)
    rolls = []
    for place, result in enumerate(chosen):
        totals = result.row.on
        total = totals[Roller("total", label, place)(len(totals)) - 1]
        note = say("positions.then", rows=[row for _, row in result.steps[1:]])
        rolls.append(Shown(faces_making(total, position.game.dice, label, place), result in winning, note))
    needed = _goal(position) - position.ida
    return Solution(
        opening=position.opening_words(say),
        position=position,
        goal=_goal(position),
        needed=needed,
        one_short=needed - 1,
        rolls=tuple(rolls),
        places=ticked_places(rolls, say),
        winners=[result.name(say) for result in winning if result in chosen],
    )


def _one_to_a_row(results: list[RowPath], label: str) -> list[RowPath]:
    """Or a row with a long follow-up would crowd out the rest."""
    order = shuffled(range(len(results)), "follow-up", label)
    return list({results[place].row.id: results[place] for place in order}.values())


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    return rolls_to_tick(solution.rolls, solution.position.game.dice, say, solved)


KIND = Kind(
    suits=CHART_GAMES,
    cases=cases,
    figure=figure,
    place=54,
    topic="positions",
    marks=3,
    minutes=4,
    priority=Priority.ON_REQUEST,
    needs=("follow-ups",),
)
