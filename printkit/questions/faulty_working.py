"""What the kinds that ask for the mistake in someone's working have in common."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from printkit.blocks import Blocks, Cell, Table, label_cell, table_row
from printkit.questions.events import Event, is_countable
from printkit.wording.voice import Voice


def first_wrong(right: int, *slips: int) -> int:
    """The first of these slips that is a count, and not the right one. Failing those, one too many."""
    return next((slip for slip in slips if slip > 0 and slip != right), right + 1)


def miscounted_ways(event: Event) -> tuple[int, str]:
    """A count of the event's ways that a pupil might reach, and the key of the reason for it."""
    dice = event.dice
    if dice.count == 2 and is_countable(dice) and dice.are_ordinary and dice.read != "contest":
        unordered = sum(white <= black for white, black in event.rolls)
        if unordered != event.ways:
            return unordered, "order"
    elif event.is_by_number and len(event.totals) != event.ways:
        return len(event.totals), "totals"
    return (event.ways - 1, "too_few") if event.ways > 1 else (event.ways + 1, "too_many")


def explained(reason: str, say: Voice) -> str:
    """A mistake's key, as a sentence for the teacher."""
    return str(say.filled("diagrams.reasons")[reason])


def numbered_lines(
    written: Sequence[Sequence[Cell]], faulty_line: int, mended: Sequence[Cell] | None, say: Voice
) -> Blocks:
    """Each line's cells after its number. On the key, the mended line follows the faulty one."""
    rows = [table_row(label_cell(number), *cells) for number, cells in enumerate(written, 1)]
    if mended:
        tick = Cell(icon="check-bold", icon_words=say("diagrams.mended"), align="centre", shaded=True)
        rows.insert(faulty_line, table_row(tick, *(replace(cell, shaded=True) for cell in mended)))
    return (Table(tuple(rows), (0, *[1] * len(written[0])), die_size=4 if mended else 7),)


def worded_lines(book: str, solution: Any, say: Voice, solved: bool) -> Blocks:
    """The book's `lines` for the solution's `written` working, and on the key one for its `right` working."""

    one_die = solution.event.dice.count == 1

    def lines(working: object) -> list[list[Cell]]:
        filled = say.filled(f"{book}.lines", event=solution.event, working=working, one_die=one_die)
        return [[Cell(say.stacked(line))] for line in filled if line]

    mended = lines(solution.right)[solution.line - 1] if solved else None
    return numbered_lines(lines(solution.written), solution.line, mended, say)
