"""A tournament as its pages see it: whose names go on it, and what one pairing of its game involves."""

from dataclasses import dataclass
from typing import assert_never

from printkit.documents.shared.edition import BaseEdition
from printkit.rules.game import ChartGame, Game, PoolGame
from printkit.rules.pace import match_minutes
from printkit.tournament.matches import Entrant, Format, LoserOf, Placed, Side, Tournament, WinnerOf
from printkit.wording.voice import Voice

_WALL_PAPERS = ("a3", "tabloid")
_MINUTES_WITHOUT_A_GAME = 5
# About as many as one usual page holds.
_MOST_ENTRANTS_ENLARGED: dict[Format, int] = {
    "knockout": 16,
    "consolation": 6,
    "double": 4,
    "round-robin": 6,
    "groups": 8,
    "dual": 30,
}


@dataclass(frozen=True)
class RandomDraw:
    """The entrants are real names, in the order that this seed gave them."""

    seed: int


@dataclass(frozen=True)
class Blank:
    """The entrants are stand-ins, and the names are to be written in by hand."""


Filling = RandomDraw | Blank


@dataclass(frozen=True)
class PairingRules:
    """What the rules of the game mean for two entrants who meet."""

    best_of: int | None
    can_be_drawn: bool
    can_win_at_once: bool
    has_scores: bool = True


def pairing_rules(game: Game | None) -> PairingRules:
    """With no game, the pages must suit any, so they allow for a draw."""
    if game is None:
        return PairingRules(best_of=None, can_be_drawn=True, can_win_at_once=False)
    # In a tournament each match of a dual is a pairing of its own.
    best_of = game.series.matches if game.series and not game.series.is_dual else None
    match game:
        case ChartGame():
            # A best-of series replays its drawn matches.
            return PairingRules(best_of, game.can_be_drawn and best_of is None, game.can_win_at_once)
        case PoolGame():
            # Only a pin wins, but the score of a series is how many matches each side won.
            return PairingRules(best_of, can_be_drawn=False, can_win_at_once=False, has_scores=bool(best_of))
        case _:
            assert_never(game)


def round_minutes(edition: BaseEdition) -> int:
    """How long to allow for one round, in which every pairing plays at once."""
    if edition.game is None:
        return _MINUTES_WITHOUT_A_GAME
    return match_minutes(edition.game) * (pairing_rules(edition.game).best_of or 1)


class Contest:
    """All that a section of a bracket is made from."""

    def __init__(self, edition: BaseEdition, tournament: Tournament, filling: Filling) -> None:
        self.edition = edition
        self.say = edition.say
        self.title = edition.game.flavour.title if edition.game else edition.say("bracket.no_game")
        self.large = edition.large
        self.tournament = tournament
        self.rules = pairing_rules(edition.game)
        self.is_blank = isinstance(filling, Blank)
        self.seed = filling.seed if isinstance(filling, RandomDraw) else None
        self.has_knockout = any(match.branch == "main" for match in tournament.matches)
        # On paper for the wall, a small tournament is enlarged and a big one is laid out at true size.
        most_enlarged = _MOST_ENTRANTS_ENLARGED[tournament.format] // (2 if self.large else 1)
        self.fills_wall_paper = (
            edition.look.paper in _WALL_PAPERS and len(tournament.entrants) > most_enlarged
        )
        self._next_match = {side: match.number for match in tournament.matches for side in match.sides}

    def next_match(self, side: WinnerOf | Placed) -> int | None:
        """The number of the match that this side goes on to."""
        return self._next_match.get(side)

    def name_in_league(self, name: str) -> str:
        """On a blank sheet, an entrant goes by the number of their row in the standings."""
        if not self.is_blank:
            return name
        return self.say("bracket.numbered", number=self.tournament.entrants.index(name) + 1)

    def printed_name(self, side: Side) -> str:
        """Empty where the name is not yet known."""
        return side.name if isinstance(side, Entrant) and not self.is_blank else ""


def hint_for(say: Voice, side: Side) -> str:
    """Where a side comes from, such as "Winner of 3". An entrant needs no hint."""
    match side:
        case Entrant():
            return ""
        case WinnerOf(number):
            return say("bracket.winner_of", number=number)
        case LoserOf(number):
            return say("bracket.loser_of", number=number)
        case Placed(group, place):
            return say("bracket.group_winner" if place == 1 else "bracket.group_runner_up", group=group)
        case _:
            assert_never(side)
