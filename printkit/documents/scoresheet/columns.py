"""What is written on each line of a score sheet, and the words that say how."""

from typing import NamedTuple, assert_never

from printkit.blocks import WRITING_HEIGHT, YOUNG_WRITING_HEIGHT, Cell
from printkit.documents.scoresheet.plan import Plan
from printkit.documents.scoresheet.sides import letters_to_circle, side_letters
from printkit.rules.game import ChartGame
from printkit.rules.in_play import can_roll_again, is_added_up, outs_that_stop_early
from printkit.rules.schedule import Innings, Rolls
from printkit.wording.voice import Voice

_BOX = Cell()
_TICK = Cell(ticks=1, align="centre")


class Column(NamedTuple):
    """A heading, and the cell that each line has under it."""

    heading: str
    cell: Cell = _BOX
    is_essential: bool = True  # a compact sheet has only these


def box_height(young: bool) -> float:
    """Of a box to write in."""
    return YOUNG_WRITING_HEIGHT if young else WRITING_HEIGHT


def line_columns(plan: Plan, say: Voice, is_big_type: bool, narrow: bool = False) -> list[Column]:
    """Big type has no room for the dice. `narrow` is for boxes with room for just two letters."""
    letters = side_letters(say)
    scores = [Column(say("scoresheet.has", letter=letter)) for letter in letters]
    match plan.kind:
        case "shared":
            has_dice = plan.is_one_roll and not is_big_type
            dice = [Column(say("scoresheet.dice"), is_essential=False)] if has_dice else []
            who = Cell(letters_to_circle(say, narrow or is_big_type), "table", "centre")
            return [Column(say("scoresheet.who"), who), *dice, *scores]
        case "paired":
            gets = [Column(say("scoresheet.gets", letter=letter), is_essential=False) for letter in letters]
            return [gets[0], scores[0], gets[1], scores[1]]
        case "innings":
            own = [Column(say("scoresheet.points"), is_essential=False), Column(say("scoresheet.so_far"))]
            outs = [Column(say("scoresheet.out"), _TICK)] if plan.has_outs else []
            return [*(scores if plan.both_score else own), *outs]
        case _:
            assert_never(plan.kind)


def instruction(game: ChartGame, plan: Plan, say: Voice, compact: bool, young: bool) -> str:
    """The heading over the lines."""
    if plan.kind == "paired" and compact:
        return say("scoresheet.write_scores")
    if not is_added_up(game):
        # "Add" would be taken for what to do with the dice.
        return say(
            "scoresheet.write_paired_scores" if plan.kind == "paired" else f"scoresheet.write_{plan.kind}"
        )
    return say(f"scoresheet.young_write_{plan.kind}" if young else f"scoresheet.write_{plan.kind}")


def hints(game: ChartGame, plan: Plan, say: Voice, compact: bool, young: bool) -> str:
    """What a pair might doubt about filling the lines in. The young are told only what they cannot see."""
    names, schedule = [], game.schedule
    go = "go" if plan.is_one_roll else "long_go"
    if plan.kind != "paired" and not (young and compact):
        names.append(
            f"young_a_line_for_each_{go}" if young else f"a_{'column' if compact else 'line'}_for_each_{go}"
        )
    if isinstance(schedule, Rolls) and can_roll_again(game) and not schedule.period_minutes:
        if schedule.periods > 1:
            names.append("young_last_line_ends_it" if young else "last_line_ends_it")
        elif not young:
            names.append("last_line_ends_the_match")
    if schedule.periods > 1 and not young and (compact or plan.kind != "paired"):
        names.append("score_carries_on")
    if plan.has_outs:
        names.append("tick_outs")
        if young and isinstance(schedule, Innings) and outs_that_stop_early(game, schedule):
            names.append("young_stop_at_outs")  # the steps may be on another side
    if game.block:
        names.append("mark_blocks")
    if (game.can_win_at_once or schedule.win_by_lead) and not young:
        names.append("after_early_win")
    if any(stretch.is_guess for stretch in plan.stretches) and not young:
        names.append("out_of_room")
    return " ".join(say(f"scoresheet.{name}") for name in names)
