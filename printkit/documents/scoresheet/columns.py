"""What is written on each line of a score sheet, and the words that say how."""

from typing import NamedTuple, assert_never

from printkit.blocks import WRITING_HEIGHT, YOUNG_WRITING_HEIGHT, Cell
from printkit.documents.scoresheet.plan import Plan
from printkit.documents.scoresheet.sides import letters_to_circle, side_letters
from printkit.rules.game import ChartGame
from printkit.rules.in_play import can_roll_again
from printkit.rules.schedule import Rolls
from printkit.wording.voice import Voice

_BOX = Cell()
_TINTED_BOX = Cell(shaded=True)  # sets a running score apart from the points beside it
_TICK = Cell(ticks=1, align="centre")


class Column(NamedTuple):
    """A heading, and the cell that each line has under it."""

    heading: str
    cell: Cell = _BOX
    is_essential: bool = True  # a compact sheet has only these


def box_height(young: bool) -> float:
    """Of a box to write in."""
    return YOUNG_WRITING_HEIGHT if young else WRITING_HEIGHT


def line_columns(plan: Plan, say: Voice, young: bool, narrow: bool = False) -> list[Column]:
    """The young write points, never dice. `narrow` is for boxes with room for just two letters."""
    letters = side_letters(say)
    scores = [Column(say("scoresheet.has", letter=letter)) for letter in letters]
    match plan.kind:
        case "shared":
            has_dice = plan.is_one_roll and not young
            dice = [Column(say("scoresheet.dice"), is_essential=False)] if has_dice else []
            who = Cell(letters_to_circle(say, narrow or young), "table", "centre")
            return [Column(say("scoresheet.who"), who), *dice, *scores]
        case "paired":
            gets = [Column(say("scoresheet.gets", letter=letter), is_essential=False) for letter in letters]
            has = [column._replace(cell=_TINTED_BOX) for column in scores]
            return [gets[0], has[0], gets[1], has[1]]
        case "innings":
            own = [Column(say("scoresheet.points"), is_essential=False), Column(say("scoresheet.so_far"))]
            outs = [Column(say("scoresheet.out"), _TICK)] if plan.has_outs else []
            return [*(scores if plan.both_score else own), *outs]
        case _:
            assert_never(plan.kind)


def instruction(plan: Plan, say: Voice, compact: bool, young: bool) -> str:
    """The heading over the lines."""
    if plan.kind == "paired" and compact:
        return say("scoresheet.write_scores")
    if young:
        return say("scoresheet.young_keep_adding" if plan.kind == "paired" else "scoresheet.young_circle")
    return say(f"scoresheet.write_{plan.kind}")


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
    if game.block:
        names.append("mark_blocks")
    if (game.can_win_at_once or schedule.win_by_lead) and not young:
        names.append("after_early_win")
    if any(stretch.is_guess for stretch in plan.stretches) and not young:
        names.append("out_of_room")
    return " ".join(say(f"scoresheet.{name}") for name in names)
