"""Phrases in one game's own words."""

from typing import Any

from printkit.rules.chart import Chart, ChartRow
from printkit.rules.dice import Dice
from printkit.rules.game import ChartGame, Game, Move, Words
from printkit.wording.english import ENGLISH, Noun, capital, mid_sentence, with_article
from printkit.wording.language import Language
from printkit.wording.phrases import filled, phrase, read_book

_NOUNS = ("side", "roller", "match", "period", "turn", "point", "toss", "block", "out")


class Voice:
    """Call it with a phrase's key. Every phrase also sees the game, its nouns and these methods."""

    def __init__(self, game: Game | None, language: Language = ENGLISH) -> None:  # TEMPORARY default
        self.language = language
        self._game = game
        self._words = words = game.flavour.words if game else Words()
        nouns = {name: Noun.of(getattr(words, name)) for name in _NOUNS}
        self._values: dict[str, Any] = {
            **nouns,
            "opponent": Noun.of(words.opponent or f"other {nouns['side']}"),
            "tiebreak": words.tiebreak,
            "lead": words.lead,
            "game": game,
            "dice": self.dice,
            "result": self.result,
            "named": self.named,
            "effect": self.effect,
            "roll_name": self.roll_name,
        }
        if isinstance(game, ChartGame):
            effects = game.chart.effects
            self._values |= {
                "rules": game.match,
                "go": nouns["turn"] if game.match.by_turns else Noun.of("roll"),
                "both_score": any(effect.opponent_points for effect in effects),
                "has_again": game.again_counts
                and any(effect.again and not effect.wins for effect in effects),
            }

    def __call__(self, key: str, /, **values: Any) -> str:
        return phrase(key, self._values | values)

    def filled(self, key: str, /, **values: Any) -> Any:
        """A TOML array or table of phrases, in the same shape, with each phrase filled in."""
        return filled(key, self._values | values)

    def has(self, key: str) -> bool:
        """Whether a phrase that may be left out is there."""
        book, _, name = key.rpartition(".")
        return name in read_book(book)

    def dice(self, dice: Dice | None = None) -> str:
        return self("rules.dice", set=dice or (self._game and self._game.dice))

    def named(self, thing: ChartRow | Move | Chart) -> str:
        return mid_sentence(thing.name)

    def result(self, row: ChartRow) -> str:
        """A row within a sentence. Only a game that vouches for its names gets "a takedown"."""
        return with_article(self.named(row)) if self._words.nouns else f"“{row.name}”"

    def roll_name(self, chart: Chart) -> str:
        name = self.named(chart)
        return name if name.endswith(" roll") else self("rules.follow_up_name", name=name)

    def effect(self, row: ChartRow) -> str:
        """What a row does, to go in a sentence."""
        effect, game = row.effect, self._game
        parts = {
            "points": effect.points and not effect.wins,
            "opponent_points": effect.opponent_points and not effect.wins,
            "out": effect.out and not effect.wins,
            "again": effect.again
            and not (effect.wins or effect.out)
            and isinstance(game, ChartGame)
            and game.again_counts,
            "wins": effect.wins,
            "then": row.then,
        }
        names = [name for name, applies in parts.items() if applies] or ["nothing"]
        return ", ".join(self(f"rules.effect_{name}", row=row) for name in names)

    def effect_label(self, row: ChartRow) -> str:
        return capital(self.effect(row))
