"""The rules in force, in few words and to the players: three steps, and then whatever else applies.

They never use the game's words for the roller and the opponent, which a pair would have to be told.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar, assert_never

from printkit.rules.game import BlockRoll, ChartGame, PotGame, SideGame, Tally, Words
from printkit.rules.in_play import (
    can_be_out,
    can_both_score_at_once,
    can_roll_again,
    dice_to_make,
    follow_ups_in_play,
    is_added_up,
    outs_that_stop_early,
)
from printkit.rules.schedule import (
    FirstScore,
    Innings,
    PeriodSchedule,
    Race,
    Rolls,
    Rounds,
    Turns,
    is_counted_in_turns,
)
from printkit.wording import schedules
from printkit.wording.effects import the_dice
from printkit.wording.language import Language
from printkit.wording.numbers import runs
from printkit.wording.rolls import how_to_make
from printkit.wording.rulebook import rulebook
from printkit.wording.voice import Voice

_RANGE = re.compile(r"(\d+)–(\d+)")

G = TypeVar("G", ChartGame, SideGame, PotGame)


class Point(NamedTuple):
    """Something that players are told. Its opening is printed in bold."""

    opening: str
    text: str = ""


class ShortRules(ABC, Generic[G]):
    """One game's rules, for the young or for anyone else. Each kind of game has a subclass."""

    def __init__(self, game: G, language: Language, young: bool) -> None:
        words = replace(game.flavour.words, roller=Words().roller, opponent="", toss=Words().toss)
        if young:
            words = replace(words, turn=Words().turn)
            if not isinstance(game, SideGame):  # whose sides are no players, but horses and the like
                words = replace(words, side=Words().side)
        self._named_game: G = game
        self._game: G = replace(game, flavour=replace(game.flavour, words=words))
        self._young = young
        self.say = Voice(self._game, language)

    @abstractmethod
    def steps(self) -> list[Point]:
        """In order, for a page that has no score lines to go by."""

    @abstractmethod
    def notes(self) -> list[Point]:
        """Every rule that those steps and the chart leave out."""

    def _about_the_dice(self, with_faces: bool = True) -> Iterator[Point]:
        game, say = self._game, self.say
        own_dice = how_to_make(say, game)
        if not with_faces:
            del own_dice[: len(dice_to_make(game))]  # it opens with a sentence for each die
        if own_dice:
            yield Point(f"{say('rules.own_dice_title')}.", " ".join(own_dice))
        yield from (Point("", order) for order in schedules.order_of_rows(say, game))

    def _rulings(self) -> Iterator[Point]:
        if self._own_text_names_the_roller():
            yield Point("", Voice(self._named_game, self.say.language)("playing.who_is_who"))
        for ruling in self._game.flavour.rulings:
            yield Point(self._says("ruling_lead"), ruling)

    def _key(self, name: str) -> str:
        """The young have a shorter phrase for some."""
        young = f"playing.young_{name}"
        return young if self._young and self.say.has(young) else f"playing.{name}"

    def _point(self, name: str) -> Point:
        follow = self._says("follow_die" if self._game.dice.count == 1 else "follow_dice")
        return Point(*self.say.filled(self._key(name), schedule=self._game.schedule, follow=follow))

    def _says(self, name: str, **values: object) -> str:
        them = the_dice(self.say, self._game)
        return self.say(self._key(name), schedule=self._game.schedule, them=them, **values)

    @staticmethod
    def _with(point: Point, *sentences: str) -> Point:
        return point._replace(text=" ".join(filter(None, [point.text, *sentences])))

    def _own_text_names_the_roller(self) -> bool:
        """Whether the author's rulings use a word for the roller or the opponent."""
        flavour = self._named_game.flavour
        names = [word.partition("/")[0] for word in (flavour.words.roller, flavour.words.opponent) if word]
        pattern = "|".join(re.escape(name) for name in names if name != Words().roller)
        return bool(pattern and re.search(pattern, " ".join(flavour.rulings), re.IGNORECASE))


class PlayingRules(ShortRules[ChartGame]):
    """Those of a chart game."""

    def steps(self) -> list[Point]:
        return list(filter(None, [self.toss(with_openers=True), self.length(), self.roll(), self.win()]))

    def notes(self) -> list[Point]:
        return list(self.others(length_is_a_step=True))

    def toss(self, with_openers: bool) -> Point:
        """A score sheet says who opens each period where that period is written down."""
        if not with_openers:
            return Point(self.say("rules.flip"))
        _, *openers = schedules.start(self.say, self._game, self._young)
        return Point(self.say("rules.flip"), " ".join(openers))

    def length(self) -> Point | None:
        """For a page with no score lines to show it. Nothing, where another step says it all."""
        schedule = self._game.schedule
        match schedule:
            case Rolls() | Turns():
                return Point(" ".join(schedules.length(self.say, self._game)))
            case Innings() if schedule.periods > 1:
                return Point(self._says("innings_each"))
            case Innings() | Race():
                return None
            case _:
                assert_never(schedule)

    def roll(self) -> Point:
        """How to roll, and who rolls next."""
        game, schedule = self._game, self._game.schedule
        match schedule:
            case Rolls():
                return self._with(
                    self._point("roll"), self._says("pass_unless_again" if can_roll_again(game) else "pass")
                )
            case Turns():
                return self._point("take_turns")
            case Innings():
                return self._with(self._point("roll_each_turn"), *self._innings_length(schedule))
            case Race() if self._young and schedule.rolls_per_turn > 1:
                return self._with(
                    self._point("pass_in_race"), self._says("again_is_free") if can_roll_again(game) else ""
                )
            case Race() if self._young:
                return self._point("roll")
            case Race():
                passing = next(schedules.pass_in_race(self.say, game, schedule))
                return self._with(self._point("roll"), passing)
            case _:
                assert_never(schedule)

    def win(self) -> Point:
        """How the winner is found."""
        schedule = self._game.schedule
        match schedule:
            case Rolls() | Turns() | Innings():
                return self._point("most_points") if self._young else self._point(self._finish(schedule))
            case Race() if schedule.win_by > 1:
                return self._with(self._point("race"), self._says("must_lead"))
            case Race() if can_both_score_at_once(self._game):
                return self._with(self._point("race"), self.say("rules.race_reached_together"))
            case Race():
                return self._point("race")
            case _:
                assert_never(schedule)

    def level(self) -> Point | None:
        """What level scores lead to. A race never ends with them."""
        schedule = self._game.schedule
        return (
            None
            if isinstance(schedule, Race)
            else Point(self._says("level_lead"), self._level_scores(schedule))
        )

    def others(self, length_is_a_step: bool = False) -> Iterator[Point]:
        """Every rule that the steps leave out. The lines of a score sheet show the length without words."""
        game, say, schedule = self._game, self.say, self._game.schedule
        if isinstance(schedule, Rolls | Turns) and schedule.period_minutes and not length_is_a_step:
            yield Point(self._says("length_lead"), " ".join(schedules.length(say, game)))
        if isinstance(schedule, Turns) and schedule.period_minutes:
            yield Point("", self._says("finish_the_turns"))
        yield from self._about_the_dice()
        if game.block:
            yield self._block(game.block)
        if limit := self._limit_on_rolling_again():
            yield Point("", limit)
        yield from map(self._tally, game.tallies)
        for rule in rulebook(game, say.language):
            if rule.key.kind == "lead" and schedule.tiebreak:
                yield self._with(Point(f"{rule.title}.", rule.text), self._says("no_lead_in_tiebreak"))
            elif rule.key.kind in ("lead", "series"):
                yield Point(f"{rule.title}.", rule.text)
        if isinstance(schedule, Innings) and (sentences := self._innings_rulings(schedule)):
            yield Point("", sentences)
        if level := self.level():
            yield level
        yield from self._rulings()

    def _block(self, block: BlockRoll) -> Point:
        schedule = self._game.schedule
        cost = self._says("block_costs_a_go" if is_counted_in_turns(schedule) else "block_costs_the_dice")
        rolled = self._totals(block.on)
        if block.dice.count > 1 and not is_added_up(self._game):
            rolled = self._says("sum_of", values=rolled)  # unlike the game's other dice
        rule = Point(f"{self.say('rules.block_title')}.", self._says("block", totals=rolled, cost=cost))
        return self._with(rule, self._says("block_in_tiebreak") if schedule.tiebreak else "")

    def _tally(self, tally: Tally) -> Point:
        phrase = "tally_of_side" if tally.players == 1 else "tally_of_players"
        rolled = self._totals(tally.on)
        if not self._game.dice.are_plain:
            rolled = self._says("value_of", values=rolled)
        rule = Point(f"{tally.name}.", self._says(phrase, tally=tally, totals=rolled))
        return self._with(rule, self._says("tally_changes_no_score"))

    def _totals(self, totals: tuple[int, ...]) -> str:
        """The young are never given a dash to read as "to"."""
        words = self.say.language.alternatives(runs(totals))
        if not self._young:
            return words
        return _RANGE.sub(lambda ends: self.say("page.totals_from_to", first=ends[1], last=ends[2]), words)

    def _innings_rulings(self, innings: Innings) -> str:
        starts_afresh = innings.periods > 1 and can_be_out(self._game.chart)
        afresh = self.say("rules.ruling_outs_start_afresh") if starts_afresh else ""
        return f"{self._says('play_on_when_ahead')} {afresh}".strip()

    def _innings_length(self, innings: Innings) -> Iterator[str]:
        if innings.period_minutes:
            yield self._says("innings_on_a_timer")
        elif innings.turns_per_side > 1:
            yield self._says("innings")
        if outs_that_stop_early(self._game, innings):
            yield self._says("stop_at_outs")
        yield self._says("swap")

    @staticmethod
    def _finish(schedule: PeriodSchedule) -> str:
        if isinstance(schedule, Innings):
            return "after_innings" if schedule.periods == 1 else "after_periods_each"
        if schedule.periods > 1:
            return "after_periods"
        if schedule.period_minutes:
            return "after_time"
        return "after_rolls" if isinstance(schedule, Rolls) else "after_turns"

    def _limit_on_rolling_again(self) -> str:
        game, schedule = self._game, self._game.schedule
        if not can_roll_again(game):
            return ""
        has_follow_ups = bool(follow_ups_in_play(game.chart))
        if isinstance(schedule, Turns | Innings):
            return self._says(
                "again_limit_from_the_top" if has_follow_ups else "again_limit", limit=schedule.extra_rolls
            )
        return self._says("again_from_the_top") if has_follow_ups else ""

    def _level_scores(self, schedule: PeriodSchedule) -> str:
        match schedule.tiebreak:
            case None:
                return self._says("level_draw")
            case FirstScore():
                # A last roll that says "roll again" keeps the dice into the tiebreak.
                may_keep_dice = isinstance(schedule, Rolls) and can_roll_again(self._game)
                return self._says("level_first_score_with_again" if may_keep_dice else "level_first_score")
            case Rounds(turns):
                return self._says("level_rounds", turns=turns)
            case _:
                assert_never(schedule.tiebreak)
