"""Phrases in one game's own words."""

import re
from functools import cached_property
from typing import Any, assert_never

from printkit.blocks import FRACTION_SLASH
from printkit.rules.chart import Chart, ChartRow
from printkit.rules.dice import Dice, GameDie
from printkit.rules.game import ChartedGame, ChartGame, Game, Move, PoolGame, PotGame, SideGame, Tally, Words
from printkit.rules.in_play import can_roll_again, faces_decide, is_added_up
from printkit.rules.schedule import is_counted_in_turns
from printkit.wording import effects, rolls
from printkit.wording.language import Language, Noun
from printkit.wording.phrases import filled, has_phrase

_NOUNS = ("side", "roller", "match", "period", "turn", "point", "toss", "block", "out")
_EVENT_LETTERS = ("ABC", "EFG", "RST", "UVW")
_GIVEN_THAT = re.compile(r"(P\(\w) \| ")  # which must not be broken across lines
_SLASHED_FRACTION = re.compile(r"(?<![\d./])\d+/\d+(?![\d/]|\.\d)")


class Voice:
    """Call it with a phrase's key, "book.name", and the phrase's own values.

    Every phrase also sees the game, its nouns, and the methods here that word a part of it.
    With no game, the nouns are the default ones.
    """

    def __init__(self, game: Game | None, language: Language) -> None:
        self.language = language
        self._game = game
        self._words = words = game.flavour.words if game else Words()
        nouns = {name: language.noun(self.word(name)) for name in _NOUNS}
        self._values: dict[str, Any] = {
            **nouns,
            "opponent": language.noun(words.opponent) if words.opponent else language.other(nouns["side"]),
            "tiebreak": self.word("tiebreak"),
            "lead": words.lead,
            "game": game,
            "is_added_up": game is None or is_added_up(game),
            **dict(zip(_EVENT_LETTERS[0], self.event_letters, strict=True)),
            "dice": self.dice,
            "die": self.die,
            "how_to_read": self.how_to_read,
            "reading": self.reading,
            "result": self.result,
            "named": self.named,
            "effect": self.effect,
            "roll_name": self.roll_name,
        }
        match game:
            case ChartGame():
                self._values |= self._chart_game_values(game, nouns["turn"])
            case SideGame() | PotGame() | PoolGame() | None:
                pass
            case _:
                assert_never(game)

    def _chart_game_values(self, game: ChartGame, turn: Noun) -> dict[str, object]:
        return {
            "go": turn if is_counted_in_turns(game.schedule) else self.language.noun(self("rules.a_go")),
            "both_score": effects.can_score_on_others_roll(game),
            "has_again": can_roll_again(game),
        }

    def __call__(self, key: str, /, **values: Any) -> str:
        return str(self.filled(key, **values))

    def filled(self, key: str, /, **values: Any) -> Any:
        """A TOML array or table of phrases, in the same shape, with each phrase filled in."""
        return filled(self.language, key, self._values | values)

    def word(self, name: str) -> str:
        """What the game calls something, such as "tiebreak", or else what the language does."""
        own: str = getattr(self._words, name)
        is_the_games_own = name in self._words.stated or own != getattr(Words, name)
        # Where rows belong to sides, a side such as "Evens" is not the player who backs it.
        key = "side_with_rows" if name == "side" and isinstance(self._game, SideGame) else name
        return own if is_the_games_own else str(filled(self.language, f"words.{key}", {}))

    def has(self, key: str) -> bool:
        """Whether a phrase that may be left out is there."""
        return has_phrase(self.language, key)

    def stacked(self, text: str) -> str:
        """Text for a page, with its fractions marked to be stacked. A name such as "50/50" stays as typed."""

        def marked(found: re.Match[str]) -> str:
            return found[0] if found[0] in self._slashed_names else found[0].replace("/", FRACTION_SLASH)

        return _GIVEN_THAT.sub(
            "\\1\N{NO-BREAK SPACE}|\N{NO-BREAK SPACE}", _SLASHED_FRACTION.sub(marked, text)
        )

    @cached_property
    def _slashed_names(self) -> set[str]:
        """Whatever looks like a fraction in the game's own text, which is all in its repr."""
        return set(_SLASHED_FRACTION.findall(repr(self._game)))

    def dice(self, dice: Dice | None = None) -> str:
        """Such as "two 8-sided dice". By default, the game's own."""
        return rolls.dice_words(self, dice or self._own_dice())

    def die(self, die: GameDie, count: int = 1) -> str:
        """One die among others, or a few alike: "the red die", "die A", "the 4-sided die"."""
        return rolls.die_words(self, die, self._die_labels.get(die), count)

    def die_label(self, die: GameDie) -> str:
        """The same to stand alone: "Red die"."""
        return self.language.capital(self.language.without_article(self.die(die)))

    def how_to_read(self, dice: Dice | None = None) -> str:
        """Such as "multiply them". It is empty for one die. By default, what the game's players do."""
        if dice is None and self._game and faces_decide(self._game):
            return self("rolls.read_faces")
        return rolls.how_to_read(self, dice or self._own_dice())

    def reading(self, dice: Dice | None = None) -> Noun:
        """What the number read is called: "total", "product", or "number" for one die."""
        return self.language.noun(rolls.name_of_a_value(self, dice or self._own_dice()))

    def _own_dice(self) -> Dice:
        assert self._game, "Only a game has dice of its own."
        return self._game.dice

    @cached_property
    def _die_labels(self) -> dict[GameDie, str]:
        return rolls.die_labels(self._game) if isinstance(self._game, ChartedGame) else {}

    @cached_property
    def event_letters(self) -> str:
        """Three to call events by, which name no die and no side. Phrases see them as A, B and C."""
        sides = self._game.sides if isinstance(self._game, SideGame) else ()
        taken = {word.upper() for name in (*sides, *self._die_labels.values()) for word in name.split()}
        return next((each for each in _EVENT_LETTERS if taken.isdisjoint(each)), _EVENT_LETTERS[-1])

    def named(self, thing: ChartRow | Move | Chart | Tally) -> str:
        """Its name, as it reads within a sentence."""
        return self.language.mid_sentence(thing.name)

    def result(self, row: ChartRow) -> str:
        """A row within a sentence. Only a game that vouches for its names gets "a takedown"."""
        if self._words.nouns:
            return self.language.with_article(self.named(row))
        return self.language.quoted(row.name)

    def roll_name(self, chart: Chart) -> str:
        """A follow-up within a sentence: "save roll". Those that share a name are numbered."""
        name = self.language.roll_called(chart.name)
        namesakes = [
            follow_up.id
            for follow_up in self._chart_game().chart.follow_ups
            if self.language.roll_called(follow_up.name) == name
        ]
        if len(namesakes) > 1:
            return self("rules.numbered_roll", name=name, number=namesakes.index(chart.id) + 1)
        return name

    def effect(self, row: ChartRow) -> str:
        """What a row does, to go in a sentence."""
        return effects.worded(self, self._chart_game(), row)

    def _chart_game(self) -> ChartedGame:
        assert isinstance(self._game, ChartedGame), "Only a game with a chart has rows and follow-ups."
        return self._game
