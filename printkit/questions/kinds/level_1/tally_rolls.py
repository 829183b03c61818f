"""Sort a run of rolls into a tally chart."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from printkit.blocks import Blocks, Cell, Space, Table, batches, label_cell, table_row
from printkit.questions.context import Context
from printkit.questions.events import Faces, is_plain
from printkit.questions.figures import answer_box, answer_row, dice_cell, tally_marks
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.questions.rolling import ATTEMPTS, Heading, ResultCount, heading_count, headings, rolls_to_sort
from printkit.rules.claims import Rank
from printkit.rules.dice import Dice
from printkit.rules.game import Game, PoolGame
from printkit.rules.in_play import claim_in_play
from printkit.wording.roll_pictures import can_be_pictured
from printkit.wording.rolls import claim_label
from printkit.wording.voice import Voice

_BOOK = "questions/tally_rolls"
_ROLLS = 12
_MOST_COLUMNS = 6
_MOST_LISTED = 8  # totals over one column
_MOST_DICE_PICTURED, _DICE_IN_A_LINE = 3, 12
_DIE_SIZE, _LINE_HEIGHT = 6, 9  # millimetres, which keep one line of rolls apart from the next
_GRADE_1_CATEGORIES, _GRADE_2_CATEGORIES = 3, 4  # the most that Common Core allows


@dataclass(frozen=True)
class Solution:
    """The rolls, and how many fall under each heading."""

    rolls: int
    rolled: Dice
    totals: tuple[int, ...]  # unless it takes the faces to pick a row
    pictured_rolls: tuple[Faces, ...]  # if it does
    results: tuple[ResultCount, ...]
    column_labels: tuple[str, ...]


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Runs of rolls, for a game whose results fit across the page."""
    dice, under = game.dice, headings(game, context.say)
    is_by_number = all(each.rolls.is_by_number for each in under)
    if not is_by_number and (dice.count > _MOST_DICE_PICTURED or not can_be_pictured(dice)):
        return
    for attempt in range(ATTEMPTS):
        rolls, results = rolls_to_sort(game, under, _MOST_COLUMNS, _ROLLS, "tally", attempt)
        if 1 < len(results) <= _MOST_COLUMNS and len(rolls) == _ROLLS:
            totals, pictures = (tuple(map(dice.value_of, rolls)), ()) if is_by_number else ((), tuple(rolls))
            labels = tuple(_column_label(game, each.heading, context.say) for each in results)
            yield Case(Solution(_ROLLS, dice, totals, pictures, tuple(results), labels), str(attempt))


def _column_label(game: Game, heading: Heading, say: Voice) -> str:
    """Every total is spelt out where there is room, since a young child cannot read "6–8"."""
    if heading.row is None or isinstance(game, PoolGame):
        return heading.name
    claim = claim_in_play(game.chart, heading.row)
    if not is_plain(game) and (claim.rank is not Rank.VALUES or game.dice.read == "contest"):
        return claim_label(say, game.chart, heading.row)
    totals = heading.row.on if is_plain(game) or len(heading.row.on) <= _MOST_LISTED else claim.numbers
    return say(f"{_BOOK}.totals", totals=totals, are_few=len(totals) <= _MOST_LISTED)


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """A column for each result, with a box for its marks and one for their number."""
    columns = map(_heading, solution.column_labels, (each.heading for each in solution.results))
    tallies = [answer_box(tally_marks(result.count), solved) for result in solution.results]
    counts = [answer_box(result.count, solved) for result in solution.results]
    rows = (
        table_row(label_cell(""), *columns),
        answer_row([label_cell(say(f"{_BOOK}.tally")), *tallies], solved),
        answer_row([label_cell(say(f"{_BOOK}.number")), *counts], solved),
    )
    return (
        *(() if solved else _pictures(solution)),
        Table(rows, (0, *[1] * len(counts))),
    )


def _heading(label: str, heading: Heading) -> Cell:
    return (
        replace(label_cell(label), upright=True, captions=(heading.name,))
        if heading.row
        else label_cell(label)
    )


def _pictures(solution: Solution) -> Blocks:
    if not solution.pictured_rolls:
        return ()
    lines = batches(solution.pictured_rolls, _DICE_IN_A_LINE // solution.rolled.count)
    rows = tuple(
        table_row(*(dice_cell(solution.rolled, faces) for faces in line), height=_LINE_HEIGHT)
        for line in lines
    )
    return (
        Table(rows, (1,) * len(lines[0]), "none", die_size=_DIE_SIZE),
        Space(1.5),
    )


def _scope(game: Game) -> dict[str, bool]:
    return {
        "has_three_columns_at_most": heading_count(game) <= _GRADE_1_CATEGORIES,
        "has_four_columns_at_most": heading_count(game) <= _GRADE_2_CATEGORIES,
    }


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    figure=figure,
    place=60,
    topic="data",
    marks=3,
    minutes=4,
    scope=_scope,
)
