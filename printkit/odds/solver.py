"""The solver's front door: every whole-match figure is asked of a Solver."""

from fractions import Fraction

from printkit.odds import extras, match
from printkit.odds.budget import TooMuchWork
from printkit.odds.goes import one_go
from printkit.odds.match import Stretch
from printkit.odds.result import MatchOdds
from printkit.odds.tiebreak import TiebreakRound, tiebreak_round
from printkit.odds.weights import Spread
from printkit.rules.game import ChartGame, Game, Tally

__all__ = ["Solver", "TooMuchWork"]


class Solver:
    """Works out odds for one job, within one budget of work, and remembers what it has solved."""

    def match_odds(self, game: ChartGame) -> MatchOdds | None:
        return match.match_odds(game)

    def score_spread(self, game: ChartGame) -> Spread | None:
        return match.score_spread(game)

    def timer_table(self, game: ChartGame) -> list[Stretch]:
        return match.timer_table(game)

    def expected_tally(self, game: ChartGame, tally: Tally) -> Fraction | None:
        return extras.expected_tally(game, tally)

    def series_scores(self, game: Game) -> dict[tuple[int, int], Fraction] | None:
        return extras.series_scores(game)

    def tiebreak_round(self, game: ChartGame) -> TiebreakRound:
        """What one round of the game's tiebreak can come to. The game must have a tiebreak."""
        if game.match.tiebreak is None:
            raise ValueError("this game has no tiebreak")
        return tiebreak_round(game.match.tiebreak, one_go(game))
