"""Which sheet of a workbook, and which table of a sheet, holds the class."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.plaintext import tidy
from printkit.problems import InputError, Option, mention, refusal
from printkit.roster.formats.sheets import Line, Sheet, require_few_lines
from printkit.roster.headings import NAME_PARTS
from printkit.roster.labels import Section, is_bookkeeping, is_label, section_under
from printkit.roster.names import folded, looks_like_name, looks_like_person, name_alone, words_of
from printkit.roster.options import ReadingOptions
from printkit.roster.phrases import quoted
from printkit.roster.result import ClassList
from printkit.roster.tables.composing import name_in
from printkit.roster.tables.finding import has_headings, tables_in, wanted_headings
from printkit.roster.tables.name_columns import choose_name_columns
from printkit.roster.tables.table import SAMPLE_ROWS, Table
from printkit.roster.vocabulary import could_be_a_name

_Names = set[frozenset[str]]  # the words of each name


def choose_table(found: ClassList, tables: list[Table]) -> Table:
    """The one with the most pupils. Warns, if another has pupils that it lacks."""
    tables = [table for table in tables if table.rows] or tables[-1:]
    if len(tables) == 1:
        return tables[0]
    names = [_names_in(table, found.options) for table in tables]
    ranks = [_rank(table, each, found.options) for table, each in zip(tables, names, strict=True)]
    best = ranks.index(max(ranks))
    for table, others in zip(tables, names, strict=True):
        if (
            table is not tables[best]
            and not _is_for_others(table.title)
            and _adds_pupils(table, others, names[best])
        ):
            found.warn(
                f"Other names, from line {table.rows[0].number}, are not in the table that was read.",
                "If they are in the class, copy them into that table.",
            )
            break
    return tables[best]


def choose_sheet(found: ClassList, sheets: list[Sheet]) -> list[Line]:
    """The lines of the one that the user named, or else of the first with pupils."""
    outline = found.outline
    outline.sheets = [tidy(sheet.name) for sheet in sheets]
    if found.options.sheet is not None:
        index, outline.why_sheet = _sheet_called(found, found.options.sheet), "It was asked for."
    elif len(filled := [index for index, sheet in enumerate(sheets) if sheet.lines]) > 1:
        index = _first_with_pupils(found, sheets, filled)
    elif filled:
        index, outline.why_sheet = filled[0], "No other sheet holds anything."
    else:
        return []
    outline.sheet = outline.sheets[index]
    return sheets[index].lines


def _sheet_called(found: ClassList, typed: str) -> int:
    """A name beats a number, since a class may be called "2"."""
    names = found.outline.sheets
    for key in (str.casefold, folded):
        if key(typed) and key(typed) in (keys := list(map(key, names))):
            return keys.index(key(typed))
    if typed in (numbers := [str(number) for number in range(1, len(names) + 1)]):
        return numbers.index(typed)
    remedy = f"It has {quoted(names)}." if names else "It has none that can be seen."
    raise refusal(f'There is no sheet "{typed}".', remedy, found.where, "sheet")


def _first_with_pupils(found: ClassList, sheets: list[Sheet], filled: list[int]) -> int:
    options, labels = found.options, found.outline.sheets
    require_few_lines(sum(len(sheets[index].lines[:SAMPLE_ROWS]) for index in filled), found.where)
    tables, names, ranks = {}, {}, {}
    for index in filled:
        tables[index] = choose_table(
            ClassList(found.where, options), tables_in(sheets[index].lines[:SAMPLE_ROWS], options)
        )
        names[index] = _names_in(tables[index], options)
        is_wanted, has_pupils, _, is_headed, count = _rank(tables[index], names[index], options)
        # Among sheets with headings the first wins, so that a later class does not win by being larger.
        ranks[index] = (
            is_wanted,
            has_pupils,
            not _is_for_others(labels[index]),
            is_headed,
            is_headed or count,
        )
    best = max(filled, key=lambda index: ranks[index])
    found.outline.why_sheet = (
        "It is the first with headings for names." if tables[best].heading else "It has the most names."
    )
    others = [index for index in filled if index != best]
    rivals = [
        labels[index]
        for index in others
        if not _is_for_others(labels[index]) and _adds_pupils(tables[index], names[index], names[best])
    ]
    if rivals:
        found.warn(
            f'Only the sheet "{labels[best]}" was read. Other names are on {quoted(rivals)}.',
            mention(
                "Say which you want, as in {} or {}.",
                Option("sheet", labels[best]),
                Option("sheet", rivals[0]),
            ),
        )
    else:
        found.notes.append(
            f'Only the sheet "{labels[best]}" was read, not {quoted(labels[index] for index in others)}.'
        )
    return best


def _rank(table: Table, names: _Names, options: ReadingOptions) -> tuple[bool, bool, bool, bool, int]:
    is_wanted = table.heading is not None and has_headings(table.heading, wanted_headings(options))
    is_headed = bool(table.columns_holding(*NAME_PARTS))
    return is_wanted, bool(names), not _is_for_others(table.title), is_headed, len(names)


def _is_for_others(title: str) -> bool:
    return section_under(title) in (Section.ADULTS, Section.LEAVERS)


def _adds_pupils(table: Table, names: _Names, known: _Names) -> bool:
    """A title block has a teacher's name or a school's, so without headings it takes three names."""
    known_words = frozenset[str]().union(*known)
    new = [
        words
        for words in names
        if not words <= known_words
        or (
            len(words) > 1
            and words not in known
            and not any(words <= each or each <= words for each in known)
        )
    ]
    return len(new) >= (1 if table.columns_holding(*NAME_PARTS) else 3)


def _names_in(table: Table, options: ReadingOptions) -> _Names:
    """A quick reading, by which to compare tables."""
    sample = Table(table.heading, table.rows[:SAMPLE_ROWS])
    if sample.columns_holding(*NAME_PARTS) or (
        sample.heading and has_headings(sample.heading, wanted_headings(options))
    ):
        try:
            named = tuple(column for column in options.columns if not column.isdecimal())
            is_wanted = sample.heading is not None and has_headings(sample.heading, wanted_headings(options))
            columns = choose_name_columns(
                ClassList("", replace(options, columns=named if is_wanted else ())), sample
            )
        except InputError:
            return (
                _people_among(sample.rows)
                if sample.columns_holding(*NAME_PARTS)
                and any(map(sample.holds_people, sample.columns_holding(*NAME_PARTS)))
                else set()
            )
        rows = [
            row for row in table.rows if not row.is_paragraph and (len(row.filled) > 1 or not row.follows_gap)
        ]
        names = (name_alone(name_in(row, columns, sample.headings)) for row in rows)
        return {
            words_of(name)
            for name in names
            if looks_like_name(name) and not is_bookkeeping(name) and not is_label(name)
        }
    return (
        set()
        if table.heading
        and not any(map(_is_unexplained, range(len(sample.meanings)), [sample] * len(sample.meanings)))
        else _people_among(sample.rows)
    )


def _is_unexplained(column: int, table: Table) -> bool:
    return table.meanings[column].holds.name in ("UNKNOWN", "LOGIN") and table.holds_people(column)


def _people_among(rows: Sequence[Line]) -> _Names:
    """The first cell in each row that could be a name."""
    cells = ((row.cell(column) for column in row.filled) for row in rows if not row.is_paragraph)
    firsts = (
        next((cell for cell in row if looks_like_person(cell) and could_be_a_name(cell)), "") for row in cells
    )
    return {words_of(name) for name in firsts if name}
