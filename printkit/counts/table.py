"""Adding up a table of tallies. Sums that the teacher has made already are not counted again."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from printkit.counts.headings import Headings, Recogniser
from printkit.problems import InputError, nearest, refusal
from printkit.roster.formats.sheets import Line
from printkit.roster.names import folded
from printkit.roster.vocabulary import Sense, senses_in
from printkit.wording.numbers import runs

_COUNT = re.compile(r"'?(\d{1,3}(?:[, ]\d{3})+|\d{1,9})(?:[.,]0{1,2})?")
_NO_ROLLS = re.compile(r"[-–—]*")
_SUM = re.compile(
    r"(?:(?:the|our|whole|grand|class|group|table) )*(?:(?:sub ?)?totals?|sums?|all|class|overall|altogether)"
    r"(?: (?:pairs|rolls|of|for|results|frequency|count|\d+\w?))*"
)
_WORKED_OUT = re.compile(
    r"(?:class )?(?:expected|theoretical|theory|predicted|prediction|average|mean|median|percent|percentage"
    r"|probability|chance|relative frequency|ways|difference)(?: (?:counts?|frequency|number|probability))?"
)
_WHO = re.compile(
    r"(?:pair|group|table|team|pupil|student|name|id|no|number|date)s?(?: (?:no|number|names?))?"
)
_FEWEST_ROWS_IN_A_SUM = 2
_FEWEST_ROWS_TO_COMPARE = 3
_ODD_TIMES, _ODD_EXCESS = 2, 30  # a row is odd at over twice the middle row's rolls, and this many more
_LONGEST_QUOTED = 20


@dataclass(frozen=True)
class AddedUp:
    counts: dict[int | str, int]
    notes: list[str]


class _Row(NamedTuple):
    number: int
    label: str
    counts: tuple[int, ...]


def added_up(
    lines: list[Line], headings: Headings, known: Recogniser, where: str, is_turned: bool
) -> AddedUp:
    """`is_turned` says that the lines are the file's columns, so that messages name them rightly."""
    table = _Table(headings, where, is_turned)
    beneath = [line for line in lines if line.number > headings.line.number]
    rows = table.pairs_among(table.rows_of(beneath))
    counted = {row.number for row in rows}
    counted_lines = [line for line in beneath if line.number in counted]
    table.check_other_columns(counted_lines, known)
    table.check_missing_names(counted_lines)
    table.check_sizes(rows)
    table.check_values(known)
    counts = dict(zip(headings.names.values(), _sums(rows), strict=True))
    lines_read = f"{len(rows)} {table.line_word}{'s' if len(rows) > 1 else ''}"
    return AddedUp(
        counts, [f"Read {sum(counts.values()):,} rolls from {lines_read} of {where}.", *table.notes]
    )


def far_more_rolls(rolls_by_row: Mapping[int, int]) -> dict[int, str]:
    """Words for each row that has far more than the others, which is likely to be a slip or a sum."""
    if len(rolls_by_row) < _FEWEST_ROWS_TO_COMPARE:
        return {}
    middle = round(median(rolls_by_row.values()))
    return {
        row: f"has {rolls:,} rolls, where {middle:,} is typical"
        for row, rolls in rolls_by_row.items()
        if rolls > max(_ODD_TIMES * middle, middle + _ODD_EXCESS)
    }


class _Table:
    """The lines under one row of headings, and the notes that reading them gives."""

    def __init__(self, headings: Headings, where: str, is_turned: bool) -> None:
        self._headings, self._where = headings, where
        self.line_word, self._column_word = ("column", "line") if is_turned else ("line", "column")
        self.notes: list[str] = []
        name, times = Counter(headings.names.values()).most_common(1)[0]
        if times > 1:
            raise self._refusal(f'"{name}" is there twice.', "Correct one of them.", headings.line)

    def rows_of(self, lines: list[Line]) -> list[_Row]:
        """Those with counts in them."""
        rows: list[_Row] = []
        columns = self._headings.names
        filled = {line.number for line in lines if line.filled}
        for line in lines:
            cells = list(map(line.cell, columns))
            if all(map(_NO_ROLLS.fullmatch, cells)) or cells == list(map(self._headings.line.cell, columns)):
                continue
            label = self._label(line)
            if label == "%" or _WORKED_OUT.fullmatch(folded(label)):
                self.notes.append(f'Skipped {self.line_word} {line.number}: "{label}" is not a tally.')
            elif rows and line.number - 1 not in filled and _are_headings(cells):
                self.notes.append(
                    f"Warning: another table starts at {self.line_word} {line.number}, and was not read."
                )
                break
            elif not re.search(r"\d", "".join(cells)):
                self.notes.append(f"Warning: {self.line_word} {line.number} has no numbers, and was skipped.")
            elif not (_is_sum(label) and all(cell.startswith("=") for cell in cells)):
                rows.append(_Row(line.number, label, tuple(self._count(line, column) for column in columns)))
        if not rows:
            remedy = "Write how often each came up, in figures."
            raise self._refusal("These headings have no counts.", remedy, self._headings.line)
        return rows

    def pairs_among(self, rows: list[_Row]) -> list[_Row]:
        """Without the rows that add up the others. If there is only the class's sum, that is the tally."""
        sums = [row for row in rows if _is_sum(row.label)]
        pairs = [row for row in rows if row not in sums]
        if not pairs:
            sums, pairs = [], sums
        if not sums and (unmarked := _unmarked_sum(pairs)):
            sums, pairs = [unmarked], [row for row in pairs if row is not unmarked]
        for row in sums:
            self.notes.append(f"Skipped {self.line_word} {row.number}: it adds up the others.")
        if sums and _sums(pairs) not in (_sums(sums), *(row.counts for row in sums)):
            self.notes.append(
                f"Warning: {self.line_word} {sums[-1].number} does not match the sum of the others, "
                "which was used instead. Check the adding, and that every pair is there."
            )
        return pairs

    def check_sizes(self, rows: list[_Row]) -> None:
        for number, how_many in far_more_rolls({row.number: sum(row.counts) for row in rows}).items():
            self.notes.append(
                f"Warning: {self.line_word} {number} {how_many}. They were counted, so check them."
            )

    def check_values(self, known: Recogniser) -> None:
        """A value with no heading may have been cut off, or mistyped."""
        missing = sorted(set(known.values).difference(self._headings.names.values()))
        if missing and self._headings.has_values:
            self.notes.append(
                f"Warning: there is no {self._column_word} for {', '.join(runs(missing))}, so 0 was counted."
            )

    def check_other_columns(self, lines: list[Line], known: Recogniser) -> None:
        """Numbers under a heading that is no value or result may be rolls, so none is dropped in silence."""
        columns, top = self._headings.names, self._headings.line
        rolls = [sum(self._count(line, column) for column in columns) for line in lines]
        for column in sorted({column for line in lines for column in line.filled}.difference(columns)):
            heading, numbers = top.cell(column), [_number(line.cell(column)) for line in lines]
            if not any(numbers) or _is_sum(heading) or _WHO.fullmatch(folded(heading)):
                continue
            place = f"{self._column_word} {column + 1}"
            # Beside values, a column such as "Pins" only counts some of the same rolls again.
            names = () if self._headings.has_values else (result.name for result in known.results)
            close = nearest(heading, names)
            if numbers == rolls and not close:
                continue
            if close or min(columns) < column < max(columns):
                what = f"The heading of {place} is {known.neither} of this game."
                raise self._refusal(what, f'Did you mean "{close}"?' if close else "Correct it.", top)
            if column > 0 or re.search(r"\d", heading):
                self.notes.append(f"Warning: {place} was not counted, as its heading is {known.neither}.")

    def check_missing_names(self, lines: list[Line]) -> None:
        """A row typed with no cell for its name has every count one place early."""
        name_column, last_column = min(self._headings.names) - 1, max(self._headings.names)
        if name_column < 0:
            return
        numbered = [line for line in lines if _number(line.cell(name_column)) is not None]
        if 2 * len(numbered) > len(lines):  # the pairs are known by number
            return
        for line in numbered:
            if not line.cell(last_column):
                self.notes.append(
                    f"Warning: {self.line_word} {line.number} has a number where others have a name, and "
                    "ends early. If that number is a count, put a name before it."
                )

    def _label(self, line: Line) -> str:
        """The first words that stand beside the counts."""
        beside = (line.cell(column) for column in line.filled if column not in self._headings.names)
        return next((text for text in beside if _number(text) is None), "")

    def _count(self, line: Line, column: int) -> int:
        text = line.cell(column)
        count = 0 if _NO_ROLLS.fullmatch(text) else _number(text)
        if count is None:
            what = f'The count for {self._headings.line.cell(column)} is "{text[:_LONGEST_QUOTED]}".'
            raise self._refusal(what, "Write a whole number, or leave it blank for 0.", line)
        return count

    def _refusal(self, what: str, remedy: str, line: Line) -> InputError:
        return refusal(what, remedy, f"{self._where}, {self.line_word} {line.number}", "counts")


def _number(text: str) -> int | None:
    found = _COUNT.fullmatch(text)
    return int(re.sub("[, ]", "", found[1])) if found else None


def _are_headings(cells: list[str]) -> bool:
    """Several different words, and no number. A pair who were away have one word, or the same all along."""
    words = {cell for cell in cells if re.search(r"[^\W\d]", cell)}
    return len(words) > 1 and all(_number(cell) is None for cell in cells)


def _is_sum(label: str) -> bool:
    return label == "Σ" or bool(_SUM.fullmatch(folded(label))) or senses_in(label) == {Sense.TOTAL}


def _unmarked_sum(rows: list[_Row]) -> _Row | None:
    """The last row or the first, if it is exactly the sum of the rest."""
    for row, rest in ((rows[-1], rows[:-1]), (rows[0], rows[1:])):
        if len(rest) >= _FEWEST_ROWS_IN_A_SUM and any(row.counts) and row.counts == _sums(rest):
            return row
    return None


def _sums(rows: list[_Row]) -> tuple[int, ...]:
    return tuple(map(sum, zip(*(row.counts for row in rows), strict=True)))
