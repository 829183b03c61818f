"""The general rules of a game whose rows belong to sides, and of a game with a pot."""

from typing import assert_never

from printkit.rules.claims import Rank
from printkit.rules.game import PotGame, SideGame
from printkit.rules.in_play import follow_ups_in_play
from printkit.rules.schedule import Race, Rolls, Turns
from printkit.rules.side_play import can_end_level
from printkit.wording import schedules
from printkit.wording.effects import the_dice
from printkit.wording.voice import Voice

Sentences = dict[str, list[str]]  # by the kind of rule, as `rules/terms.py` has it, in the order printed

_MOST_SIDES_NAMED = 5


def are_sides_numbered(game: SideGame) -> bool:
    """Whether each of many sides is named after the one value that it is on, as "Horse 7" is."""
    if game.has_two_sides or game.dice.read == "contest" or follow_ups_in_play(game.chart):
        return False
    return all(
        row.side
        and row.claim.rank is Rank.VALUES
        and row.side.split()[-1:] == list(map(str, row.claim.numbers))
        for row in game.chart.rows
    )


def side_rules(say: Voice, game: SideGame) -> Sentences:
    """Picking a side, rolling, and how a match ends."""
    if game.has_two_sides:
        sides = say("rules.two_sides", first=game.sides[0], second=game.sides[1])
    else:
        count = len(game.sides)
        sides = say("rules.few_sides" if count <= _MOST_SIDES_NAMED else "rules.many_sides", count=count)
    roll = [
        say("rules.roll_for_sides", read=schedules.read(say, game)),
        *schedules.order_of_rows(say, game),
        say("rules.that_number_moves")
        if are_sides_numbered(game)
        else say("rules.whoever_rolls", most=max(map(sum, game.roll_points))),
    ]
    rules = {"sides": [sides], "roll": roll}
    match schedule := game.schedule:
        case Race() if schedule.win_by > 1:
            return rules | {"length": [say("rules.first_side_with_margin", race=schedule)]}
        case Race():
            length = [say("rules.first_side", race=schedule)]
            if game.can_both_score_at_once:
                length.append(say("rules.race_reached_together"))
            if not game.has_two_sides:
                length.append(say("rules.whoever_picked_it"))
            return rules | {"length": length}
        case Rolls():
            level = say("rules.level_to_next_roll" if schedule.tiebreak else "rules.level_is_a_draw")
            length = [say("rules.rolls_in_all", count=schedule.rolls_in_all)]
            if game.chart.follow_ups:
                length.append(say("rules.only_first_rolls_count"))
            return rules | {
                "length": length,
                "winner": [say("rules.higher_score"), *([level] if can_end_level(game, schedule) else [])],
            }
        case _:
            assert_never(schedule)


def pot_rules(say: Voice, game: PotGame) -> Sentences:
    """Who starts, rolling, banking, and how a match ends."""
    rules = {
        "start": [*schedules.start(say, game), say("rules.more_players")],
        "roll": [
            say("rules.roll_for_the_pot", read=schedules.read(say, game)),
            *schedules.order_of_rows(say, game),
        ],
        "bank": [say("rules.bank", them=the_dice(say, game))],
    }
    match schedule := game.schedule:
        case Race():
            return rules | {"length": [say("rules.first_to_bank", race=schedule)]}
        case Turns():
            length = [say("rules.pot_turns", count=schedule.turns_per_side)]
            return rules | {
                "length": length,
                "winner": [say("rules.highest_score"), say("rules.level_is_a_draw")],
            }
        case _:
            assert_never(schedule)
