"""A file of tallies into counts: finding its table, whichever way it was saved."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from printkit.counts.headings import Headings, Recogniser
from printkit.counts.table import added_up
from printkit.counts.typed import Counts, parse_counts, sorted_counts
from printkit.problems import InputError, Option, mention, refusal, suggest
from printkit.roster.formats.delimited import SEPARATORS, split, trial_split
from printkit.roster.formats.opening import open_file
from printkit.roster.formats.sheets import Line, Sheet
from printkit.roster.names import index_called

_TYPED_COUNTS = re.compile(r"\s*[^=\n,;\t]+= *\d")
_MOST_TURNED = 2500  # lines or columns: more than a tally has values


@dataclass(frozen=True)
class TallyFile:
    """The counts in a file, and what the user should know of the reading."""

    counts: Counts
    notes: list[str]


@dataclass(frozen=True)
class _Table:
    lines: list[Line]
    headings: Headings
    is_turned: bool  # the file has its values down the side


def read_tallies(
    content: bytes, where: str, known: Recogniser, sheet: str | None = None, encoding: str | None = None
) -> TallyFile:
    """The values or results run along the top, with a row for each pair. Down the side will do too."""
    opened = open_file(content, where, encoding)
    if opened.sheets is None and sheet not in (None, "1"):
        raise refusal("This file has no sheets.", mention("Leave out {}.", Option("sheet")), where)
    notes: list[str] = []
    if opened.sheets is not None:
        table = _table_in_workbook(opened.sheets, sheet, known, where, notes)
    elif opened.document is not None:
        table = _table_in(opened.document, known)
    else:
        table = _table_in_text(opened.text, known, where)
        if table is None and _TYPED_COUNTS.match(opened.text):
            return TallyFile(parse_counts(opened.text), [])
    if table is None:
        raise _no_table(known, where)
    found = added_up(table.lines, table.headings, known, where, table.is_turned)
    return TallyFile(sorted_counts(found.counts.items()), found.notes + notes)


def _table_in_text(text: str, known: Recogniser, where: str) -> _Table | None:
    def rank(separator: str) -> tuple[int, ...]:
        table = _table_in(trial_split(text, separator), known)
        return table.headings.rank if table else ()

    separated = split(text, max(SEPARATORS, key=rank), where)
    return _table_in(separated, known) or _table_in(_lined_up(text), known)


def _lined_up(text: str) -> list[Line]:
    """Cells that only spaces part. If the lines differ in length, a count could slip under another value."""
    lines = [Line(number, line.split()) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    is_table = len({len(line.cells) for line in lines}) == 1 and not _TYPED_COUNTS.match(text)
    return lines if is_table else []


def _table_in_workbook(
    sheets: list[Sheet], wanted: str | None, known: Recogniser, where: str, notes: list[str]
) -> _Table | None:
    if wanted is not None:
        names = [sheet.name for sheet in sheets]
        if (index := index_called(wanted, names)) is None:
            raise refusal(f'There is no sheet "{wanted}".', suggest(wanted, names), where, "sheet")
        sheets = [sheets[index]]
    tables = list(_tables_of(sheets, known, where))
    if not tables:
        return None
    name, best = max(tables, key=lambda each: each[1].headings.rank)
    if others := [other for other, _ in tables if other != name]:
        warning = 'Warning: only the sheet "{}" was read. To read another, add {}.'
        notes.append(mention(warning, name, Option("sheet", others[0])))
    return best


def _tables_of(sheets: list[Sheet], known: Recogniser, where: str) -> Iterator[tuple[str, _Table]]:
    for sheet in sheets:
        table = _table_in(sheet.lines, known)
        if table is None and all(len(line.cells) == 1 for line in sheet.lines):
            # A CSV file that was opened with the wrong separator has each row in one cell.
            table = _table_in_text("\n".join(line.cells[0] for line in sheet.lines), known, where)
        if table:
            yield sheet.name, table


def _table_in(lines: list[Line], known: Recogniser) -> _Table | None:
    along_top = known.headings_in(lines)
    if not (along_top and along_top.is_complete):
        turned = _turned(lines)
        down_side = known.headings_in(turned)
        # Pairs are often numbered down the side, so those must be nothing but values.
        if down_side and not down_side.has_strays and (not along_top or down_side.rank > along_top.rank):
            return _Table(turned, down_side, is_turned=True)
    return _Table(lines, along_top, is_turned=False) if along_top else None


def _turned(lines: list[Line]) -> list[Line]:
    """Each column as a line, with a cell for every line of the file, so that a message can number it."""
    width = max((len(line.cells) for line in lines), default=0)
    if not lines or max(width, lines[-1].number) > _MOST_TURNED:
        return []
    turned = [Line(column + 1, [""] * lines[-1].number) for column in range(width)]
    for line in lines:
        for column, cell in enumerate(line.cells):
            turned[column].cells[line.number - 1] = cell
    return turned


def _no_table(known: Recogniser, where: str) -> InputError:
    if known.values:
        wanted = f"the game's {known.value_name.s}, or the names of its results"
        headings = f"{known.values[0]} to {known.values[-1]}"
    else:
        wanted = "the names of the game's results"
        headings = ", ".join(f'"{result.name}"' for result in known.results)
    return refusal(
        f"No row of this file has {wanted}.",
        f"Put {headings} along the top, and a row for each pair beneath, with commas between the cells.",
        where,
        "counts",
    )
