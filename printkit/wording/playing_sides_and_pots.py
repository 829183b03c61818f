"""The rules in few words, for a game whose rows belong to sides and for a game with a pot."""

from typing import assert_never

from printkit.rules.game import PotGame, SideGame
from printkit.rules.schedule import Race, Rolls, Turns
from printkit.wording.playing import Point, ShortRules
from printkit.wording.rulebook import rulebook
from printkit.wording.side_and_pot_rules import are_sides_numbered


class SideRules(ShortRules[SideGame]):
    """None of them hints that one side is better than another."""

    def steps(self) -> list[Point]:
        return [self._pick(), self._roll(), self._win()]

    def tournament_steps(self) -> list[Point]:
        """The sides may be unequal, so a coin says who has first pick."""
        return [
            self._with(self._point("flip_to_pick"), self._says("whoever_rolls")),
            self._roll(),
            self._win(),
        ]

    def steps_for_any_two_dice(self, points: int, can_be_equal: bool) -> list[Point]:
        """For a contest in which the higher die scores, whichever two of the set are rolled."""
        roll = Point(*self.say.filled("playing.roll_own_die", points=points))
        return [
            self._point("pick_a_die"),
            self._with(roll, self._says("equal_dice") if can_be_equal else ""),
            self._win(),
        ]

    def notes(self, with_faces: bool = True) -> list[Point]:
        """The faces of odd dice can be left to a picture."""
        return [*self._about_the_dice(with_faces), *self._level(), *self._rulings()]

    def _pick(self) -> Point:
        if self._game.has_two_sides:
            return self._with(self._point("pick_of_two"), self._says("whoever_rolls"))
        return self._point("pick_of_many")

    def _roll(self) -> Point:
        game = self._game
        roll = self._point("roll_die_for_sides" if game.dice.count == 1 else "roll_dice_for_sides")
        if game.has_two_sides:
            return roll
        return self._with(
            roll, self._says("that_number_moves" if are_sides_numbered(game) else "one_side_moves")
        )

    def _win(self) -> Point:
        match schedule := self._game.schedule:
            case Race() if schedule.win_by > 1:
                return self._with(self._point("race_of_sides"), self._says("side_must_lead"))
            case Race() if self._game.can_both_score_at_once:
                return self._with(self._point("race_of_sides"), self.say("rules.race_reached_together"))
            case Race() if not self._game.has_two_sides:
                return self._with(self._point("race_of_sides"), self._says("whoever_picked_it"))
            case Race():
                return self._point("race_of_sides")
            case Rolls():
                rolls = schedule.rolls_in_all
                return Point(*self.say.filled("playing.after_rolls_of_sides", rolls=rolls))
            case _:
                assert_never(schedule)

    def _level(self) -> list[Point]:
        schedule = self._game.schedule
        if isinstance(schedule, Race):
            return []
        rule = self._says("level_next_roll" if schedule.tiebreak else "level_draw")
        return [Point(self._says("level_lead"), rule)]


class PotRules(ShortRules[PotGame]):
    """None of them hints at when to bank."""

    def steps(self) -> list[Point]:
        """For a pair, or for more."""
        start, *rest = self.steps_for_a_pair()
        return [start if self._young else self._point("flip_or_roll_to_start"), *rest]

    def steps_for_a_pair(self) -> list[Point]:
        roll = "roll_die_for_the_pot" if self._game.dice.count == 1 else "roll_dice_for_the_pot"
        return [self._point("flip_to_start"), self._point(roll), self._point("roll_or_bank"), self._win()]

    def notes(self, with_faces: bool = True) -> list[Point]:
        """The faces of odd dice can be left to a picture."""
        rules = rulebook(self._game, self.say.language) if self._game.series else []
        series = [Point(f"{rule.title}.", rule.text) for rule in rules if rule.key.kind == "series"]
        return [*self._about_the_dice(with_faces), *series, *self._rulings()]

    def _win(self) -> Point:
        match schedule := self._game.schedule:
            case Race():
                return self._point("first_to_bank")
            case Turns():
                return self._point("after_pot_turns")
            case _:
                assert_never(schedule)
