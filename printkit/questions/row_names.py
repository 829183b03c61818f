"""Naming a chart's row within a question, so that it can be read in one way only."""

import re

from printkit.rules.chart import Chart, ChartRow
from printkit.rules.dice import Dice
from printkit.wording.rolls import claim_label
from printkit.wording.voice import Voice

_WORD_OR_MARK = re.compile(r"[\w'’-]+|\S")


def result_name(row: ChartRow, say: Voice) -> str:
    """Such as "a takedown". A name that could run into the words around it goes in quotes."""
    parts = _WORD_OR_MARK.findall(row.name.casefold())
    has_joiner = not set(parts).isdisjoint(say.filled("events.joiners"))
    # "A run of 3 or a 4" could be one result or two, and "a 4" could be a row or a face.
    ends_in_number = bool(parts) and parts[-1].isdigit()
    return say("events.quoted" if has_joiner or ends_in_number else "events.result", row=row)


def told_apart(name: str, row: ChartRow, chart: Chart, say: Voice) -> str:
    """The row's name as worded, with its totals if another row of the chart is called the same."""
    if not _has_namesake(row, chart):
        return name
    if chart.is_plain:
        return say("events.namesake", name=name, row=row)
    return say("events.namesake_under", name=name, heading=claim_label(say, chart, row))


def row_label(row: ChartRow, chart: Chart, say: Voice) -> str:
    """For a column or a bar: the row's own name, with its totals if another row is called the same."""
    if not _has_namesake(row, chart):
        return row.name
    if chart.is_plain:
        return say("events.namesake_label", row=row)
    return say("events.namesake_label_under", row=row, heading=claim_label(say, chart, row))


def _has_namesake(row: ChartRow, chart: Chart) -> bool:
    return any(other.id != row.id and other.name.casefold() == row.name.casefold() for other in chart.rows)


def row_name(row: ChartRow, chart: Chart, say: Voice) -> str:
    """A name that picks out this row alone."""
    return told_apart(result_name(row, say), row, chart, say)


def die_names(dice: Dice, say: Voice) -> list[str]:
    """What tells one of two dice from the other. Two that are alike are white and black, if they can be."""
    first, second = dice.each
    if first != second:
        return [say.die(first), say.die(second)]
    if first.name or dice.read == "contest":
        return [say("rolls.first_die"), say("rolls.second_die")]
    return [say("events.white_die"), say("events.black_die")]
