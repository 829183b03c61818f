"""Which sheet of a workbook, and which table of a sheet, holds the class."""

from printkit.listing import quoted
from printkit.plaintext import tidy
from printkit.problems import Option, mention, refusal
from printkit.roster.formats.sheets import Line, Sheet, require_few_lines
from printkit.roster.labels import Section, section_under
from printkit.roster.names import index_called
from printkit.roster.options import ReadingOptions
from printkit.roster.result import ClassList
from printkit.roster.tables.comparing import Candidate, is_for_non_pupils
from printkit.roster.tables.finding import tables_in
from printkit.roster.tables.table import SAMPLE_ROWS, Table


def choose_table(found: ClassList, tables: list[Table]) -> Table:
    """The one with the most pupils. Warns, if another has pupils that it lacks."""
    filled = [table for table in tables if table.rows] or tables[-1:]
    if len(filled) == 1:
        return filled[0]
    best, *others = _best_first(filled, found.options)
    rivals = (
        each.table
        for each in others
        if not is_for_non_pupils(each.table.title) and each.has_pupils_beyond(best)
    )
    if rival := next(rivals, None):
        found.warn(
            f"Another table, from line {rival.rows[0].number}, has names that were not read.",
            "If they are in the class, copy them into the table with the others.",
        )
    return best.table


def choose_sheet(found: ClassList, sheets: list[Sheet]) -> list[Line]:
    """The lines of the one that the user named, or else of the first with pupils."""
    outline = found.outline
    outline.sheets = [tidy(sheet.name) for sheet in sheets]
    filled = [index for index, sheet in enumerate(sheets) if sheet.lines]
    if found.options.sheet is not None:
        index, outline.why_sheet = _sheet_called(found, found.options.sheet), "It was asked for."
    elif len(filled) > 1:
        index, outline.why_sheet = _first_with_pupils(found, {index: sheets[index].lines for index in filled})
    elif filled:
        index, outline.why_sheet = filled[0], "No other sheet holds anything."
    else:
        return []
    outline.sheet = outline.sheets[index]
    return sheets[index].lines


def _best_first(tables: list[Table], options: ReadingOptions) -> list[Candidate]:
    def rank(each: Candidate) -> tuple[int, ...]:
        is_for_pupils = not is_for_non_pupils(each.table.title)
        return each.is_wanted, bool(each.names), is_for_pupils, each.is_headed, len(each.names)

    return sorted((Candidate.of(table, options) for table in tables), key=rank, reverse=True)


def _sheet_called(found: ClassList, typed: str) -> int:
    names = found.outline.sheets
    if (index := index_called(typed, names)) is not None:
        return index
    remedy = f"It has {quoted(names)}." if names else "It has none that can be seen."
    raise refusal(f'There is no sheet "{typed}".', remedy, found.where, "sheet")


def _first_with_pupils(found: ClassList, sheets: dict[int, list[Line]]) -> tuple[int, str]:
    """Its index, and why it was chosen. Warns, if other sheets have pupils that it lacks."""
    options, labels = found.options, found.outline.sheets
    tops = {index: lines[:SAMPLE_ROWS] for index, lines in sheets.items()}
    require_few_lines(sum(map(len, tops.values())), found.where)
    candidates = {index: _best_first(tables_in(lines, options), options)[0] for index, lines in tops.items()}

    def rank(index: int) -> tuple[int, ...]:
        each = candidates[index]
        # Among sheets with headings the first wins, so that a later class cannot win by growing.
        size = 0 if each.is_headed else len(each.names) * SAMPLE_ROWS + len(tops[index])
        return each.is_wanted, bool(each.names), not is_for_non_pupils(labels[index]), each.is_headed, size

    best = max(sheets, key=rank)
    others = [index for index in sheets if index != best]
    # A class's sheet may be called "Tutor", so only a plainly named sheet rules out an earlier one.
    is_plainly_named = section_under(labels[best]) in (Section.PUPILS, Section.CLASS)
    rivals = [
        labels[index]
        for index in others
        if (not is_for_non_pupils(labels[index]) or (index < best and not is_plainly_named))
        and candidates[index].has_pupils_beyond(candidates[best])
    ]
    start = f'Only the sheet "{labels[best]}" was read'
    if rivals:
        offers = (Option("sheet", label) for label in (labels[best], rivals[0]))
        found.warn(
            f"{start}. Other names are on {quoted(rivals)}.",
            mention("Say which you want, as in {} or {}.", *offers),
        )
    else:
        found.notes.append(f"{start}, not {quoted(labels[index] for index in others)}.")
    is_headed = candidates[best].is_headed
    return best, "It is the first with a heading for names." if is_headed else "It has the most names."
