"""A tournament as its pages see it: whose names go on it, and what one pairing of its game involves."""

from dataclasses import dataclass
from typing import assert_never

from printkit.documents.shared.edition import BaseEdition
from printkit.rules.game import ChartGame, Game, PoolGame
from printkit.tournament.matches import Entrant, LoserOf, Placed, Side, Tournament, WinnerOf
from printkit.wording.voice import Voice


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
            return PairingRules(best_of, can_be_drawn=False, can_win_at_once=False)
        case _:
            assert_never(game)


class Contest:
    """All that a section of a bracket is made from."""

    def __init__(self, edition: BaseEdition, tournament: Tournament, filling: Filling) -> None:
        self.say = edition.say
        self.large = edition.large
        self.tournament = tournament
        self.rules = pairing_rules(edition.game)
        self.is_blank = isinstance(filling, Blank)
        self.seed = filling.seed if isinstance(filling, RandomDraw) else None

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
