"""What a kind of question is given, besides the game."""

from dataclasses import dataclass

from printkit.odds.solver import Solver
from printkit.questions.events import Event
from printkit.questions.game_events import game_events
from printkit.rules.game import Game
from printkit.wording.language import Language
from printkit.wording.voice import Voice


@dataclass(frozen=True)
class Original:
    """The game as it is without the changes in force, and the names of any variations that make them."""

    game: Game
    variations: tuple[str, ...]


@dataclass(frozen=True)
class Context:
    """One job's voice and solver, and the events of its game, which most kinds ask about."""

    say: Voice
    solver: Solver
    events: tuple[Event, ...]
    original: Original | None = None  # only where the rules differ from it

    @property
    def old_game(self) -> Game | None:
        """The original's, if the rules differ from it."""
        return self.original.game if self.original else None

    @classmethod
    def of(
        cls, game: Game, language: Language, solver: Solver, original: Original | None = None
    ) -> "Context":
        """The context for questions on this game."""
        say = Voice(game, language)
        return cls(say, solver, game_events(game, say), original)
