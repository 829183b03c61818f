"""What a game's rules mean for two entrants of a tournament who meet."""

from dataclasses import dataclass
from typing import assert_never

from printkit.documents.shared.edition import BaseEdition
from printkit.rules.game import ChartGame, Game, PoolGame, PotGame, SideGame
from printkit.rules.pace import match_minutes

_MINUTES_WITHOUT_A_GAME = 5


@dataclass(frozen=True)
class PairingRules:
    best_of: int | None
    can_be_drawn: bool
    can_win_at_once: bool
    has_scores: bool = True
    sides: tuple[str, ...] = ()  # that the two must share out, if the game's rows belong to sides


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
        case SideGame():
            return PairingRules(best_of, game.can_be_drawn, can_win_at_once=False, sides=game.sides)
        case PotGame():
            return PairingRules(best_of, game.can_be_drawn and best_of is None, can_win_at_once=False)
        case PoolGame():
            # Only a pin wins, but the score of a series is how many matches each side won.
            return PairingRules(best_of, can_be_drawn=False, can_win_at_once=False, has_scores=bool(best_of))
        case _:
            assert_never(game)


def suits_a_tournament(game: Game | None) -> bool:
    """Whether one of two entrants must win or draw. With more sides, a side that neither took could win."""
    return not isinstance(game, SideGame) or game.has_two_sides


def round_minutes(edition: BaseEdition) -> int:
    """How long to allow for one round, in which every pairing plays at once."""
    if edition.game is None:
        return _MINUTES_WITHOUT_A_GAME
    return match_minutes(edition.game) * (pairing_rules(edition.game).best_of or 1)
