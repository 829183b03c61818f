"""Which of the columns with headings for names to use, where a table has more than it needs."""

from printkit.listing import listed
from printkit.problems import Option, mention, refusal
from printkit.roster.headings import FAMILY, GIVEN, NAME_PARTS, WHOLE, Holds
from printkit.roster.names import (
    is_one_word,
    is_yes_or_no,
    words_of,
)
from printkit.roster.result import ClassList
from printkit.roster.tables.halves import holds_logins, other_people
from printkit.roster.tables.table import SAMPLE_ROWS, Table
from printkit.roster.vocabulary import Sense, senses_in


def headed_parts(found: ClassList, table: Table) -> dict[Holds, int]:
    """The column for each part of the name that the table gives."""
    headed = table.columns_holding(*NAME_PARTS)
    columns = [column for column in headed if _is_usable(table, column)]
    meanings = table.meanings
    # Beside "First name", a heading such as "Maiden name" is about something else.
    columns = [column for column in columns if not meanings[column].has_unknown_words] or columns
    if any(meanings[column].says_pupil and not meanings[column].says_only_pupil for column in columns):
        columns = _the_pupils_own(table, columns)
    columns = _without_doubtful_halves(table, columns)
    by_part: dict[Holds, list[int]] = {}
    for column in columns:
        by_part.setdefault(meanings[column].holds, []).append(column)
    has_halves = Holds.FIRST in by_part and Holds.LAST in by_part
    if not by_part.keys() & {*GIVEN, *FAMILY} and by_part.keys() >= set(WHOLE):
        by_part[Holds.WHOLE_NAME] = sorted(by_part[Holds.WHOLE_NAME] + by_part.pop(Holds.NAME))
    parts = {
        holds: rivals[0] if has_halves and holds in WHOLE else _the_one(found, table, rivals)
        for holds, rivals in by_part.items()
    }
    return _with_particles(table, _without_spare_names(found, table, parts))


def _is_usable(table: Table, column: int) -> bool:
    """A column headed "Student" may hold numbers or log-ins, but "Surname" is taken at its word."""
    meaning = table.meanings[column]
    if table.is_mostly(column, is_yes_or_no):
        return False
    if senses_in(table.headings[column]) == {Sense.PREFERRED}:
        # A bare "Preferred" or "Chosen" may be about a club, or a way to be reached.
        cells = table.sample(column)
        return len(set(cells)) > len(cells) / 2
    if meaning.holds in WHOLE or meaning.has_unknown_words:
        is_alone = len(table.columns_holding(*NAME_PARTS)) == 1 and not meaning.has_unknown_words
        is_plain = table.holds_words(column) and not holds_logins(table, column)
        return is_plain or (is_alone and bool(table.sample(column)) and not other_people(table, [column]))
    return any(row.cell(column) for row in table.rows)


def _the_pupils_own(table: Table, columns: list[int]) -> list[int]:
    """On a form, "First name" or "Your name" beside "Child's first name" is the parent's."""
    own = [column for column in columns if table.meanings[column].says_pupil]
    kinds = {table.meanings[column].holds for column in own}

    def is_spare(column: int) -> bool:
        holds = table.meanings[column].holds
        is_whole = holds in WHOLE and not table.is_mostly(column, is_one_word)
        return holds in kinds or (is_whole and Holds.FIRST in kinds)

    return [column for column in columns if column in own or not is_spare(column)]


def _without_doubtful_halves(table: Table, columns: list[int]) -> list[int]:
    """Beside "Name", a column headed "Family" or "First" counts only if the name needs it."""
    meanings = {column: table.meanings[column] for column in columns}
    wholes = [column for column, each in meanings.items() if each.holds in WHOLE and not each.could_be_a_name]
    if not wholes or {Holds.FIRST, Holds.LAST} <= {each.holds for each in meanings.values()}:
        return columns
    is_short = table.is_mostly(wholes[0], is_one_word)

    def counts(column: int) -> bool:
        meaning = meanings[column]
        # Chinese and Korean have so few family names that a column of them is seldom varied.
        is_needed = is_short and (table.is_varied(column) or meaning.family_name_first)
        return is_needed or meaning.holds in WHOLE or not meaning.could_be_a_name

    return list(filter(counts, columns))


def _the_one(found: ClassList, table: Table, rivals: list[int]) -> int:
    """Of columns for the same part of a name. Refuses, if they name different people."""
    # Where a system gives both "Legal Forename" and "Forename", the second is the one in daily use.
    rivals = [column for column in rivals if not table.meanings[column].says_legal] or rivals
    # "Second name" is the last name, unless there is a "Surname" too.
    if table.meanings[rivals[0]].holds not in WHOLE:
        rivals = [column for column in rivals if not table.meanings[column].could_be_a_name] or rivals
    readings = {column: [words_of(row.cell(column)) for row in table.rows[:SAMPLE_ROWS]] for column in rivals}
    fullest = max(rivals, key=lambda column: sum(map(len, readings[column])))
    is_within = all(
        words <= most
        for column in rivals
        for words, most in zip(readings[column], readings[fullest], strict=True)
    )
    if is_within:
        is_half = table.meanings[fullest].holds in WHOLE and table.is_mostly(rivals[0], is_one_word)
        return fullest if is_half else rivals[0]
    both = listed(f"{table.label(column)} (column {column + 1})" for column in rivals)
    raise refusal(
        f"{'Both' if len(rivals) == 2 else 'Each of'} {both} could hold the names.",
        mention(
            "Choose one, as in {} or {}. If they list different pupils, move them all into one column.",
            *(Option("columns", column + 1) for column in rivals[:2]),
        ),
        found.where,
    )


def _without_spare_names(found: ClassList, table: Table, parts: dict[Holds, int]) -> dict[Holds, int]:
    """Halves beat a whole name, since they show which is which, unless they are someone else's."""
    whole = next((parts[holds] for holds in WHOLE if holds in parts), None)
    halves = [parts[holds] for holds in (Holds.FIRST, Holds.LAST) if holds in parts]
    if whole is None or len(halves) < 2:
        return parts
    if table.meanings[whole].says_pupil and not table.meanings[halves[0]].says_pupil:
        rows = [row for row in table.rows[:SAMPLE_ROWS] if row.cell(whole) and row.cell(halves[0])]
        agreeing = sum(bool(words_of(row.cell(halves[0])) & words_of(row.cell(whole))) for row in rows)
        if agreeing < len(rows) / 2 and not table.is_mostly(whole, is_one_word):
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
        if holds not in WHOLE or (has_gaps and column == whole)
    }


def _with_particles(table: Table, parts: dict[Holds, int]) -> dict[Holds, int]:
    """A column of "van der" and "de" needs no heading that printkit knows."""
    if Holds.PARTICLE not in parts and Holds.LAST in parts:
        for column in table.columns_holding(Holds.UNKNOWN, Holds.OTHER):
            if abs(column - parts[Holds.LAST]) == 1 and table.holds_particles(column):
                return parts | {Holds.PARTICLE: column}
    return parts
