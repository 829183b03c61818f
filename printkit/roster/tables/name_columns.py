"""Choosing the columns that hold the names: as the user says, by their headings, or by what is in them."""

from dataclasses import dataclass, field

from printkit.problems import Option, mention, refusal
from printkit.roster.headings import NAME_PARTS, Holds
from printkit.roster.names import (
    first_then_last,
    is_lower_case,
    is_one_word,
    looks_like_login,
    words_of,
)
from printkit.roster.phrases import listed
from printkit.roster.result import ClassList
from printkit.roster.tables.contents import column_of_names
from printkit.roster.tables.table import SAMPLE_ROWS, Table

_WHOLE = (Holds.WHOLE_NAME, Holds.NAME)
_GIVEN = (Holds.FIRST, Holds.PREFERRED)
_FAMILY = (Holds.LAST, Holds.PREFERRED_LAST)


@dataclass
class NameColumns:
    """Either `parts` is filled, or `joined`."""

    why: str
    parts: dict[Holds, int] = field(default_factory=dict)
    joined: list[int] = field(default_factory=list)  # to be printed in this order
    family_name_first: bool = False

    @property
    def used(self) -> list[int]:
        return self.joined or sorted(self.parts.values())


def choose_name_columns(found: ClassList, table: Table) -> NameColumns:
    if found.columns:
        chosen = [table.column_called(column, found.where, "columns") for column in found.columns]
        return NameColumns("They were asked for.", joined=chosen)
    parts = _by_headings(found, table)
    if not parts.keys() & {*_WHOLE, *_GIVEN, *_FAMILY}:
        return NameColumns(
            "It is the only column that looks like names.", joined=[column_of_names(found, table)]
        )
    is_family_first = any(table.meanings[column].family_name_first for column in parts.values())
    if len(parts) == 1 and _covers_two_columns(table, column := next(iter(parts.values()))):
        if is_family_first:
            return NameColumns("One heading for names covers both.", joined=[column, column + 1])
        raise refusal(
            f"The heading {table.label(column)} seems to cover two columns.",
            mention("Join them, first name first, as in {}.", Option("columns", (column + 1, column + 2))),
            found.where,
        )
    _add_particles(table, parts)
    _check_halves(found, table, parts)
    return NameColumns("Their headings are for names.", parts, family_name_first=is_family_first)


def _by_headings(found: ClassList, table: Table) -> dict[Holds, int]:
    headed = table.columns_holding(*NAME_PARTS)
    columns = [column for column in headed if _is_usable(table, column)]
    meanings = table.meanings
    # Beside "First name", a heading such as "Maiden name" is about something else.
    columns = [column for column in columns if not meanings[column].has_unknown_words] or columns
    if any(meanings[column].says_pupil and not meanings[column].says_only_pupil for column in columns):
        columns = _the_pupils_own(table, columns)
    if any(meanings[column].holds in _WHOLE and not meanings[column].could_be_a_name for column in columns):
        # Beside "Name", a column headed "Family" or "First" is not clearly a part of it.
        columns = [
            column for column in columns if not meanings[column].could_be_a_name or _is_half(table, columns)
        ]
    by_part: dict[Holds, list[int]] = {}
    for column in columns:
        by_part.setdefault(meanings[column].holds, []).append(column)
    has_halves = Holds.FIRST in by_part and Holds.LAST in by_part
    if not by_part.keys() & {*_GIVEN, *_FAMILY} and by_part.keys() >= set(_WHOLE):
        by_part[Holds.WHOLE_NAME] = sorted(by_part[Holds.WHOLE_NAME] + by_part.pop(Holds.NAME))
    parts = {
        holds: rivals[0] if has_halves and holds in _WHOLE else _the_one(found, table, rivals)
        for holds, rivals in by_part.items()
    }
    return _without_spare_names(found, table, parts)


def _is_usable(table: Table, column: int) -> bool:
    """A column headed "Student" may hold numbers or log-ins, but "Surname" is taken at its word."""
    meaning = table.meanings[column]
    if meaning.holds in _WHOLE or meaning.has_unknown_words:
        is_alone = len(table.columns_holding(*NAME_PARTS)) == 1 and not meaning.has_unknown_words
        has_letters = table.is_mostly(column, lambda cell: any(map(str.isalpha, cell)) and "@" not in cell)
        is_plain = table.holds_words(column) and not _holds_logins(table, column)
        return is_plain or (is_alone and has_letters and not _other_people(table, [column]))
    return any(row.cell(column) for row in table.rows)


def _holds_logins(table: Table, column: int) -> bool:
    """A word with no capital, beside names that have one, is a log-in too."""
    is_bare = table.is_mostly(column, lambda cell: is_lower_case(cell) and " " not in cell)
    is_odd = is_bare and any(map(table.is_written_as_names, table.columns_holding(*_GIVEN, *_FAMILY)))
    return is_odd or table.is_mostly(column, looks_like_login)


def _the_pupils_own(table: Table, columns: list[int]) -> list[int]:
    """On a form, a plain "First name" beside "Child's first name" is the parent's."""
    own = [column for column in columns if table.meanings[column].says_pupil]
    kinds = {table.meanings[column].holds for column in own}
    is_complete = len(own) > 1 or not table.is_mostly(own[0], is_one_word)
    if is_complete and kinds & {Holds.FIRST, Holds.LAST}:
        return [
            column
            for column in columns
            if column in own or table.meanings[column].holds not in kinds | {*_WHOLE}
        ]
    return [column for column in columns if column in own or table.meanings[column].holds not in kinds]


def _is_half(table: Table, columns: list[int]) -> bool:
    wholes = [column for column in columns if table.meanings[column].holds in _WHOLE]
    has_both = {Holds.FIRST, Holds.LAST} <= {table.meanings[column].holds for column in columns}
    return has_both or table.is_mostly(wholes[0], is_one_word)


def _the_one(found: ClassList, table: Table, rivals: list[int]) -> int:
    # Where a system gives both "Legal Forename" and "Forename", the second is the one in daily use.
    rivals = [column for column in rivals if not table.meanings[column].says_legal] or rivals
    readings = {column: [words_of(row.cell(column)) for row in table.rows[:SAMPLE_ROWS]] for column in rivals}
    fullest = max(rivals, key=lambda column: sum(map(len, readings[column])))
    is_within = all(
        words <= most
        for column in rivals
        for words, most in zip(readings[column], readings[fullest], strict=True)
    )
    if is_within:
        return (
            fullest
            if table.is_mostly(rivals[0], is_one_word) and table.meanings[fullest].holds in _WHOLE
            else rivals[0]
        )
    both = listed(f"{table.label(column)} (column {column + 1})" for column in rivals)
    raise refusal(
        f"{'Both' if len(rivals) == 2 else 'Each of'} {both} could hold the names.",
        mention(
            "Choose one, as in {}. If they list different pupils, move them all into one column.",
            Option("columns", rivals[0] + 1),
        ),
        found.where,
    )


def _without_spare_names(found: ClassList, table: Table, parts: dict[Holds, int]) -> dict[Holds, int]:
    """Halves beat a whole name, since they show which is which, unless they are someone else's."""
    whole = next((parts[holds] for holds in _WHOLE if holds in parts), None)
    halves = [parts[holds] for holds in (Holds.FIRST, Holds.LAST) if holds in parts]
    if whole is None or len(halves) < 2:
        return parts
    if table.meanings[whole].says_pupil and not table.meanings[halves[0]].says_pupil:
        rows = [row for row in table.rows[:SAMPLE_ROWS] if row.cell(whole) and row.cell(halves[0])]
        agreeing = sum(bool(words_of(row.cell(halves[0])) & words_of(row.cell(whole))) for row in rows)
        if 2 * agreeing < len(rows) and not table.is_mostly(whole, is_one_word):
            others = listed(map(table.label, halves))
            found.warn(
                f"The names are from {table.label(whole)}, but {others} name other people.",
                mention(
                    "If those are the pupils, add {}.", Option("columns", tuple(half + 1 for half in halves))
                ),
            )
            return {Holds.WHOLE_NAME: whole}
    has_gaps = any(row.cell(whole) and not all(map(row.cell, halves)) for row in table.rows)
    return {
        holds: column
        for holds, column in parts.items()
        if holds not in _WHOLE or (has_gaps and column == whole)
    }


def _covers_two_columns(table: Table, column: int) -> bool:
    if table.meanings[column].holds not in _WHOLE or table.headings[column + 1 : column + 2] != [""]:
        return False
    is_split = table.is_mostly(column, is_one_word) or table.is_mostly(column + 1, is_one_word)
    is_merged = table.heading is not None and column in table.heading.widths
    is_likely = is_merged or table.meanings[column].family_name_first or table.is_mostly(column, is_one_word)
    return is_likely and is_split and table.holds_people(column + 1)


def _add_particles(table: Table, parts: dict[Holds, int]) -> None:
    """A column of "van der" and "de" needs no heading that printkit knows."""
    if Holds.PARTICLE not in parts and Holds.LAST in parts:
        for column in table.columns_holding(Holds.UNKNOWN, Holds.OTHER, Holds.NAME):
            if abs(column - parts[Holds.LAST]) == 1 and table.holds_particles(column):
                parts[Holds.PARTICLE] = column


def _check_halves(found: ClassList, table: Table, parts: dict[Holds, int]) -> None:
    """Warns, if the names may be only a part of what the table gives."""
    used = sorted(parts.values())
    has_family = not parts.keys().isdisjoint(_FAMILY)
    is_short = len(used) == 1 and table.is_mostly(used[0], lambda cell: is_one_word(first_then_last(cell)))
    is_half = is_short or (
        parts.keys().isdisjoint(_WHOLE) and not (has_family and parts.keys() & set(_GIVEN))
    )
    others = _other_people(table, used)
    if not (is_half or any(table.meanings[column].has_unknown_words for column in used)):
        others = [column for column in others if used[0] < column < used[-1]]
    sources = listed(map(table.label, used))
    if others:
        nearest = min(others, key=lambda column: abs(column - used[0]))
        if is_half:
            offered = [nearest, *used] if has_family else [*used, nearest]
        else:
            offered = sorted([*used, nearest]) if len(used) > 1 else [nearest]
        found.warn(
            f"The names are from {sources}, but {table.label(nearest)} seems to hold names too.",
            mention("To use it, add {}.", Option("columns", tuple(column + 1 for column in offered))),
        )
    elif is_half and has_family:
        remedy = mention("If another column has first names, give both with {}.", Option("columns"))
        found.warn(f"Only last names were found, in {sources}.", remedy)
    elif logins := [
        column
        for column in used
        if len(used) > 1 and column != parts.get(Holds.PARTICLE) and _holds_logins(table, column)
    ]:
        remedy = mention("Choose the columns that hold names with {}.", Option("columns"))
        found.warn(f"The names are from {sources}, but {table.label(logins[0])} looks like log-ins.", remedy)


def _other_people(table: Table, used: list[int]) -> list[int]:
    """The columns that look like names, and whose headings do not say that they are something else."""
    unexplained = [
        column
        for column, meaning in enumerate(table.meanings)
        if meaning.holds is Holds.UNKNOWN or (meaning.holds in NAME_PARTS and meaning.has_unknown_words)
    ]
    return [column for column in unexplained if column not in used and table.holds_people(column)]
