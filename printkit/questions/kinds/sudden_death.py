"""Sum a first-score tiebreak as a geometric series."""

from collections.abc import Iterator

from printkit.odds.goes import one_go
from printkit.odds.tiebreak import tiebreak_round
from printkit.questions.kind import Case, Kind, Values, case
from printkit.rules.game import ChartGame


def is_simple(game: ChartGame) -> bool:
    """One roll at a time, with the dice passing whenever it settles nothing."""
    tiebreak, effects = game.match.tiebreak, game.chart.effects
    if not tiebreak or tiebreak.turns_per_side or game.block or game.chart.follow_ups:
        return False
    undecided = [effect for effect in effects if not effect.wins and not effect.gain]
    rolls_on = any(effect.again for effect in (effects if game.match.by_turns else undecided))
    return bool(undecided) and not rolls_on


def cases(game: ChartGame) -> Iterator[Case]:
    if game.match.tiebreak and is_simple(game):
        one = tiebreak_round(game.match.tiebreak, one_go(game))
        for opens in (True, False):
            chance = one.opener_wins if opens else 1 - one.opener_wins
            first, second = (one.win, one.lose) if opens else (one.lose, one.win)
            chances: Values = {
                "win": one.win,
                "lose": one.lose,
                "level": one.level_and_pass,
                "first": first,
                "second": second,
            }
            yield case(opens, asks=["tiebreak"], opens=opens, chance=chance, **chances)


KIND = Kind(level=4, place=60, topic="series", marks=4, minutes=5, cases=cases, room=20, games=(ChartGame,))
