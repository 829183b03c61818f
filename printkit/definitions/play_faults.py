"""Faults that show only once the rules are put together, such as a race that could never end."""

from collections.abc import Iterator
from typing import assert_never

from printkit.definitions.faults import NO_TIEBREAK, KeyFault, in_match, named
from printkit.definitions.mechanic_faults import FOR
from printkit.problems import TypedTerm, mention
from printkit.rules.endless import race_can_end, tiebreak_can_end
from printkit.rules.game import ChartedGame, ChartGame, PotGame, SideGame
from printkit.rules.schedule import Race
from printkit.rules.side_play import as_chart_game

_SCORING = (("chart",), ("block",))


def play_faults(game: ChartedGame) -> Iterator[KeyFault]:
    """Every reason that the game cannot be played."""
    match game:
        case ChartGame():
            return _endless_play(game)
        case SideGame():
            return _side_faults(game)
        case PotGame():
            return _pot_faults(game)
        case _:
            assert_never(game)


def _endless_play(game: ChartGame) -> Iterator[KeyFault]:
    if not tiebreak_can_end(game):
        what = "The tiebreak could never end: no roll can put one side ahead."
        remedy = mention("Give the rows different points, or set {}.", NO_TIEBREAK)
        yield KeyFault(("match", "tiebreak"), what, remedy, related=_SCORING)
    if isinstance(game.schedule, Race) and not race_can_end(game):
        what = f"The race could never end: no side can get {game.schedule.win_by} ahead."
        remedy = mention("Give the rows different points, or lower {}.", in_match("win_by"))
        if game.schedule.win_by == 1:
            remedy = mention("Give the rows different points.")
        yield KeyFault(("match", "target"), what, remedy, related=(("match", "win_by"), *_SCORING))


def _side_faults(game: SideGame) -> Iterator[KeyFault]:
    if len(game.sides) == 1:
        what = f'"{game.sides[0]}" is the only side in play.'
        yield KeyFault(("chart",), what, mention("Name another side in some row's {}.", FOR))
    elif not any(map(any, game.roll_points)):
        yield KeyFault(("chart",), "No roll scores for any side.", "Give points to a row that can come up.")
    elif game.has_two_sides:
        yield from _endless_play(as_chart_game(game))
    elif any(sum(points) > 1 for points in game.roll_points):
        what = (
            "One roll can score twice, with its follow-up. With more than two sides, it can score only once."
        )
        yield KeyFault(
            ("follow_ups",), what, "Leave the points to the follow-up roll alone.", related=_SCORING
        )


def _pot_faults(game: PotGame) -> Iterator[KeyFault]:
    if not game.bust_chance:
        what = "No row that loses the pot can come up, so no one would ever bank."
        yield KeyFault(("chart",), what, "Put it on a roll that these dice can make.")
    elif not game.gains:
        yield KeyFault(("chart",), "Every roll loses the pot.", "Give some rolls a row that scores.")
    for row in game.chart.rows:
        if any(not effect.loses and not effect.points for effect in row.effects):
            what = mention("{} can leave the pot as it was.", named(("chart",), row.id))
            loses = TypedTerm('loses = "pot"', ("chart", row.id, "loses"), "pot")
            remedy = mention("With a pot, each roll must score at least 1, or have {}.", loses)
            yield KeyFault(("chart", row.id, "points"), what, remedy, related=(("match", "pot"),))
