"""What an activity is given, and what it works out. Its words are in templates/lessons/NAME.toml."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from printkit.blocks import MOST_PIPS, Blocks
from printkit.keyed import Roller
from printkit.lessons.study import Result, Study
from printkit.limits import TOTALS_TALLIED, YOUNG_LEVEL
from printkit.odds.trials import usual_counts
from printkit.questions.context import Context
from printkit.roster.needs import Track
from printkit.rules.dice import Dice, plain_dice
from printkit.rules.game import Game, PoolGame
from printkit.wording.voice import Voice

ONE_DIE, TWO_DICE = (
    plain_dice(1, MOST_PIPS),
    plain_dice(2, MOST_PIPS),
)  # the ordinary ones, which any classroom has
PROBABILITY_LEVEL = 3  # from which pupils work in decimals, and a chance is called a probability
TOP_LEVEL = 4
_MOST_TOTALS_TALLIED_BY_THE_YOUNG = 12


@dataclass(frozen=True)
class LessonContext:
    """The game, and the sheet that an activity is for."""

    game: Game
    context: Context
    study: Study
    level: int
    track: Track
    pupils: int  # in the class
    version_key: tuple[object, ...]  # never holds the track, so every track has the same numbers

    @property
    def say(self) -> Voice:
        return self.context.say

    @property
    def is_young(self) -> bool:
        return self.level == YOUNG_LEVEL

    @property
    def is_support(self) -> bool:
        return self.track == "support"

    @property
    def is_tallied_by_total(self) -> bool:
        """Or else by result, as there are too many totals, or the unit is not about them."""
        most = _MOST_TOTALS_TALLIED_BY_THE_YOUNG if self.is_young else TOTALS_TALLIED
        return self.study.unit == "totals" and len(self.study.dice.totals) <= most

    @property
    def class_rolls(self) -> int:
        """How many the class pools, if everyone is there."""
        return self.pupils * self.study.rolls_each

    @property
    def pairs(self) -> int:
        """With an odd number of pupils, one plays the teacher."""
        return (self.pupils + 1) // 2

    def usual_for_the_class(self, result: Result) -> str:
        """The range that the class's count of it usually falls in."""
        return self.say("lesson.range", ends=usual_counts(result.chance, self.class_rolls))

    def roller(self, *key: object) -> Roller:
        """Dice that give this version the same rolls every time."""
        return Roller(*self.version_key, *key)

    @property
    def has_usual_dice(self) -> bool:
        """Whether the game's are the ordinary six-sided sort."""
        return self.study.dice.are_ordinary and self.study.dice.faces == MOST_PIPS

    def phrase(self, book: str, name: str, **values: object) -> Any:
        """A phrase of that book, filled in, unless the unit has one of that name in lesson_units/."""
        unit = self.study.unit
        books = [book] if unit == "totals" else [f"lesson_units/{unit}", "lesson_units/shared", book]
        key = next(key for key in (f"{each}.{name}" for each in books) if self.say.has(key))
        return self.say.filled(key, **self.values | values)

    def named(self, dice: Dice) -> str:
        """Such as "two dice". A class that holds some other sort is told the sides of ordinary ones too."""
        if dice.are_plain and dice.faces == MOST_PIPS and not self.has_usual_dice:
            return self.say(
                "lesson.ordinary_dice", count=dice.count, faces=dice.faces, is_one=dice.count == 1
            )
        return self.say.dice(dice)

    @cached_property
    def values(self) -> dict[str, object]:
        """What every phrase of a lesson sees, besides all that a Voice supplies."""
        study, has_probabilities = self.study, self.level >= PROBABILITY_LEVEL
        ways = study.ways
        return {
            "by_total": self.is_tallied_by_total,
            "of_totals": study.unit == "totals",
            "of_rivals": study.unit in ("sides", "lanes", "contest"),  # whose labels name who, and not what
            "pairing": study.contests[0] if study.contests else None,
            "focus": study.focus,
            "other": study.other,
            "sampled": study.sampled,
            "focus_ways": ways[study.focus],
            "other_ways": ways[study.other],
            "out_of": study.out_of,
            "rolls_each": study.rolls_each,
            "class_rolls": self.class_rolls,
            "one_die": study.dice.count == 1,
            "rounded": study.space == "rounded",
            "total": str(self.say.reading(study.dice)),
            "studied_dice": self.say.dice(study.dice),
            "has_usual_dice": self.has_usual_dice,
            "chance": self.say("lesson.probability_word" if has_probabilities else "lesson.chance_word"),
            "the_same": self.say("lesson.the_same"),
            "is_pool": isinstance(self.game, PoolGame),
            "plain_die": self.named(ONE_DIE),
            "plain_dice": self.named(TWO_DICE),
            "young": self.is_young,
            "older": not self.is_young,
            "fractions": not self.is_young and not has_probabilities,
            "probabilities": has_probabilities,
            "top_level": self.level == TOP_LEVEL,
            "support": self.is_support,
        }


@dataclass(frozen=True)
class Activity:
    """Every number and verdict that its phrases word, and any figure."""

    values: Mapping[str, object] = field(default_factory=dict)
    figure: Blocks = ()
    solved: Blocks = ()  # the figure with its answers, if it has any to fill in
    figure_share: float = 1  # of the width; the words go beside a narrower figure
    room: float = 0  # millimetres to work in
    board: tuple[Blocks, ...] = ()  # the layouts of a slide on which the class pools what it finds


MakeActivity = Callable[[LessonContext], Activity | None]  # None, if it does not suit the game
