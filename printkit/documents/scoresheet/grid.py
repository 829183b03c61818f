"""The bands of boxes as tables, and the words that say how to fill them in."""

from typing import Literal

from printkit.blocks import Cell, Table, TableRow, Text, label_cell, table_row
from printkit.documents.scoresheet.bands import Bands
from printkit.documents.scoresheet.plan import Closer, GridPlan, Run
from printkit.documents.scoresheet.sides import side_letters
from printkit.rules.game import ChartGame
from printkit.rules.in_play import can_roll_again
from printkit.rules.schedule import extra_rolls_in_a_turn
from printkit.wording.voice import Voice

_Line = Literal["who", "dice", "a", "b"]

_MOST_TICKS = 4  # that fit in the column for outs
_CLOSER_WEIGHTS: dict[Closer, float] = {"total": 1.3, "outs": 1.7}  # where a box has 1


def instructions(game: ChartGame, plan: GridPlan, say: Voice, slashed: bool) -> Text:
    """What to write in the boxes."""
    if plan.is_ledger:
        key = "scoresheet.write_ledger_with_roller" if plan.is_open_ended else "scoresheet.write_ledger"
        sentences = [say(key, what=_what_was_rolled(game, say))]
    else:
        sentences = [say("scoresheet.write_slashed" if slashed else "scoresheet.write_score")]
    if game.schedule.periods > 1:
        sentences.append(say("scoresheet.what_is_total"))
    if plan.outs:
        sentences.append(say("scoresheet.tick_outs" if _ticks_for_outs(plan) else "scoresheet.mark_outs"))
    if game.block:
        sentences.append(say("scoresheet.mark_blocks"))
    if plan.is_open_ended or game.schedule.period_minutes:
        sentences.append(say("scoresheet.use_the_back"))
    return Text(" ".join(sentences))


def _what_was_rolled(game: ChartGame, say: Voice) -> str:
    has_extra_rolls = can_roll_again(game) and extra_rolls_in_a_turn(game.schedule) > 0
    if has_extra_rolls or game.chart.follow_ups:
        return say("scoresheet.every_roll")
    return say("scoresheet.dice_total" if game.dice.count > 1 else "scoresheet.one_roll")


def band_tables(plan: GridPlan, bands: Bands, say: Voice, slashed: bool) -> list[Table]:
    """A slashed box has one half for a turn's points, and one for the running score."""
    labels = _line_labels(plan, say)
    top_line = next(iter(labels))
    height, give = (9, 5) if slashed else (8, 3.5)
    tables = []
    for runs in bands.bands:
        rows = [_titles(runs)] if any(run.title for run in runs) else []
        for line, label in labels.items():
            cells, is_top = [label_cell(label)], line == top_line
            for run in runs:
                cells += (Cell(corner=str(number) if is_top else "", slash=slashed) for number in run.numbers)
                cells += (_closing_cell(plan, closer, line, say) for closer in run.closers)
            rows.append(table_row(*cells, height=height, give=give))
        tables.append(Table(tuple(rows), _weights(runs, bands.columns)))
    return tables


def _line_labels(plan: GridPlan, say: Voice) -> dict[_Line, str]:
    """The lines of every band, from the top."""
    a, b = side_letters(say)
    if not plan.is_ledger:
        return {"a": a, "b": b}
    labels: dict[_Line, str] = {"who": say("scoresheet.line_who")} if plan.is_open_ended else {}
    labels["dice"] = say("scoresheet.line_dice")
    labels["a"] = say("scoresheet.has", letter=a)
    labels["b"] = say("scoresheet.has", letter=b)
    return labels


def _titles(runs: list[Run]) -> TableRow:
    titles = (Cell(run.note, "note", lead=run.title, span=run.columns, open=True) for run in runs)
    return table_row(Cell(open=True), *titles)


def _weights(runs: list[Run], columns: int) -> tuple[float, ...]:
    weights: list[float] = []
    for run in runs:
        weights += [1.0] * len(run.numbers)
        weights += (_CLOSER_WEIGHTS[closer] for closer in run.closers)
    # A short band keeps the boxes of a full one, and leaves the rest of its line empty.
    if len(weights) < columns:
        weights.append(float(columns - len(weights)))
    return (0, *weights)


def _closing_cell(plan: GridPlan, closer: Closer, line: _Line, say: Voice) -> Cell:
    """A ledger names the column on its line for dice. Otherwise the name goes in the top box's corner."""
    if line == "dice":
        return label_cell(say(f"scoresheet.{closer}"))
    corner = say(f"scoresheet.{closer}") if line == "a" and not plan.is_ledger else ""
    return Cell(corner=corner, align="centre", ticks=_ticks_for_outs(plan) if closer == "outs" else 0)


def _ticks_for_outs(plan: GridPlan) -> int:
    return plan.outs if plan.outs and plan.outs <= _MOST_TICKS else 0
