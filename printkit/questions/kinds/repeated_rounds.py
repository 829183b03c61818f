"""Sum the rounds of a tiebreak as a geometric series, given the chance of a level round."""

from collections.abc import Iterator

from printkit.odds.goes import one_go
from printkit.odds.tiebreak import tiebreak_round
from printkit.questions.kind import Case, Kind, case
from printkit.questions.kinds.sudden_death import is_simple
from printkit.rules.game import ChartGame
from printkit.wording.numbers import rounded


def cases(game: ChartGame) -> Iterator[Case]:
    tiebreak = game.match.tiebreak
    if not tiebreak or is_simple(game) or (tiebreak.turns_per_side or 0) > 30:
        return
    one = tiebreak_round(tiebreak, one_go(game))
    # Pupils work from the rounded chance that the sheet gives them.
    level = rounded(one.level_and_keep + one.level_and_pass, 2)
    for odd in (True, False) if 0 < level < 1 else ():
        first = (1 - level) * (1 if odd else level)
        yield case(odd, asks=["tiebreak"], odd=odd, level=level, first=first, chance=first / (1 - level**2))


KIND = Kind(level=4, place=61, topic="series", marks=4, minutes=5, cases=cases, room=18, games=(ChartGame,))
