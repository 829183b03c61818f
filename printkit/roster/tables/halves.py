"""Signs that the chosen columns give only half of each name, or a log-in in place of a half."""

from printkit.listing import listed
from printkit.problems import Option, mention
from printkit.roster.headings import FAMILY, GIVEN, NAME_PARTS, WHOLE, Holds
from printkit.roster.names import (
    first_then_last,
    is_lower_case,
    is_one_word,
    looks_like_login,
)
from printkit.roster.result import ClassList
from printkit.roster.tables.table import Table
from printkit.roster.vocabulary import could_be_a_name


def check_halves(found: ClassList, table: Table, parts: dict[Holds, int]) -> None:
    """Warns, if the names may be only a part of what the table gives."""
    used = sorted(parts.values())
    has_family = not parts.keys().isdisjoint(FAMILY)
    is_short = len(used) == 1 and table.is_mostly(used[0], lambda cell: is_one_word(first_then_last(cell)))
    is_half = is_short or (parts.keys().isdisjoint(WHOLE) and not (has_family and parts.keys() & set(GIVEN)))
    others = other_people(table, used)
    if not (is_half or any(table.meanings[column].has_unknown_words for column in used)):
        others = [
            column
            for column in others
            if used[0] < column < used[-1] or _may_be_the_pupils(table, column, used)
        ]
    sources = listed(map(table.label, used))
    if others:
        nearest = min(others, key=lambda column: abs(column - used[0]))
        if is_half:
            offered = [nearest, *used] if has_family else [*used, nearest]
        else:
            offered = sorted([*used, nearest]) if used[0] < nearest < used[-1] else [nearest]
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
        if len(used) > 1
        and column not in (parts.get(Holds.PARTICLE), parts.get(Holds.PREFERRED))
        and holds_logins(table, column)
    ]:
        remedy = mention("Choose the columns that hold names with {}.", Option("columns"))
        found.warn(f"The names are from {sources}, but {table.label(logins[0])} looks like log-ins.", remedy)


def _may_be_the_pupils(table: Table, column: int, used: list[int]) -> bool:
    """On a form, a plain "Name" may be the parent's, and the child's under a question of any wording."""
    is_settled = any(table.meanings[each].says_pupil for each in used)
    is_likely = len(used) == 1 or table.meanings[column].says_pupil
    return (
        is_likely
        and not is_settled
        and table.is_mostly(column, lambda cell: not is_one_word(cell) and could_be_a_name(cell))
    )


def other_people(table: Table, used: list[int]) -> list[int]:
    """The columns that look like names, and whose headings do not say that they are something else."""
    unexplained = [
        column
        for column, meaning in enumerate(table.meanings)
        if meaning.holds is Holds.UNKNOWN or (meaning.holds in NAME_PARTS and meaning.has_unknown_words)
    ]
    return [column for column in unexplained if column not in used and table.holds_people(column)]


def holds_logins(table: Table, column: int) -> bool:
    """A word with no capital, beside names that have one, is a log-in too."""
    is_bare = table.is_mostly(column, lambda cell: is_lower_case(cell) and " " not in cell)
    is_odd = is_bare and any(map(table.is_written_as_names, table.columns_holding(*NAME_PARTS)))
    return is_odd or table.is_mostly(column, looks_like_login)
