"""Whether a change of rules makes something more likely, and which of some rolls give it now."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.blocks import Blocks
from printkit.questions.context import Context
from printkit.questions.events import is_countable
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.questions.shifts import Shift, all_shifts, most_telling
from printkit.questions.ticked_rolls import Shown, faces_making, mixed, rolls_to_tick, ticked_places
from printkit.rules.game import Game
from printkit.wording.roll_pictures import can_be_pictured
from printkit.wording.voice import Voice

_LINES = 24  # of rolls, to try for each shift


@dataclass(frozen=True)
class Solution:
    """The totals that were gained or lost, and the rolls to sort."""

    opening: str
    shift: Shift
    is_likelier: bool
    moved: list[int]
    rolls: tuple[Shown, ...]
    totals: list[int]  # of those rolls
    places: str
    total_count: int
    other_count: int  # of the totals that do not give it


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Totals are only gained or only lost, so no ways need counting. Some roll of each line has changed."""
    say = context.say
    for shift in most_telling(
        [
            shift
            for shift in all_shifts(game, context)
            if _only_grows_or_shrinks(shift) and _can_picture(shift)
        ]
    ):
        dice, now = shift.now.dice, shift.now.totals
        moved = sorted(set(shift.before.totals) ^ set(now))
        others = [total for total in dice.values if total not in now]
        for line in range(_LINES):
            label = f"{shift.id} {line}"
            totals = mixed(now, others, "changed", label)
            if set(totals).isdisjoint(moved):
                continue
            rolls = tuple(
                Shown(faces_making(total, dice, label, place), total in now)
                for place, total in enumerate(totals)
            )
            is_likelier, places = shift.now.ways > shift.before.ways, ticked_places(rolls, say)
            solution = Solution(
                shift.opening_words(say),
                shift,
                is_likelier,
                moved,
                rolls,
                totals,
                places,
                total_count=len(dice.values),
                other_count=len(others),
            )
            yield Case(solution, label, asks={shift.fact}, reply_key=shift.reply_key)


def _only_grows_or_shrinks(shift: Shift) -> bool:
    before, now = set(shift.before.totals), set(shift.now.totals)
    return before < now or now < before


def _can_picture(shift: Shift) -> bool:
    dice = shift.now.dice
    return not shift.old_rule and (dice.are_plain or (is_countable(dice) and can_be_pictured(dice)))


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    return rolls_to_tick(solution.rolls, solution.shift.now.dice, say, solved)


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=90,
    topic="variation",
    marks=3,
    minutes=3,
    priority=Priority.ON_REQUEST,
    figure=figure,
)
