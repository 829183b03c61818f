"""Set the class's own matches against the exact share that end in some way."""

from collections.abc import Iterator
from fractions import Fraction

from printkit.odds.match import match_odds
from printkit.odds.result import either
from printkit.odds.trials import successes
from printkit.problems import InputError
from printkit.questions.kind import Case, Kind, case
from printkit.rules.game import ChartGame
from printkit.wording.numbers import rounded

MATCHES = 15
_OTHER_SIZES = (5, 10, 30)


def cases(game: ChartGame) -> Iterator[Case]:
    try:
        odds = match_odds(game)
    except InputError:
        return  # a game too long to solve still gets the other questions
    if not odds:
        return
    shares = {
        "instant": either(odds.instant),
        "lead": either(odds.lead),
        "draw": odds.draw,
        "tiebreak": either(odds.tiebreak),
        "first": odds.wins["first"],
    }
    for ending, share in shares.items():
        if Fraction(1, 8) < share < Fraction(7, 8):
            ranges = {}
            for matches in (MATCHES, *_OTHER_SIZES):
                counts = successes(share, matches)
                ranges[matches] = (*counts.middle(90), counts.between(*counts.middle(90)))
            # Pupils work from the rounded share that the sheet gives them.
            expected = rounded(share, 2) * MATCHES
            yield case(
                "",
                ending=ending,
                winning=game.winning_rows,
                share=share,
                matches=MATCHES,
                ranges=ranges,
                expected=expected,
            )
            return


KIND = Kind(
    level=3, place=80, topic="experiments", marks=3, minutes=5, cases=cases, lines=1, games=(ChartGame,)
)
