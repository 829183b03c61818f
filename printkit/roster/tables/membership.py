"""Leaving out staff, parents, and pupils who have left. Whoever is in doubt stays, with a warning."""

import re
from collections import Counter
from collections.abc import Collection

from printkit.listing import on_lines
from printkit.problems import Option, mention
from printkit.roster.doubts import warn_of_leavers
from printkit.roster.headings import Holds
from printkit.roster.labels import Section, is_label, tag_on
from printkit.roster.names import folded, is_yes_or_no, name_alone
from printkit.roster.result import ClassList
from printkit.roster.tables.rows import Person
from printkit.roster.tables.table import Table
from printkit.roster.vocabulary import Sense, senses_in

_NO = ("n", "no", "false", "0")
_DATE = re.compile(r"\d{1,4}[/.-]\w{1,3}[/.-]\d{2,4}")
_MAY_HINT_AT_LEAVING = (
    Holds.STATUS,
    Holds.UNCLEAR_STATUS,
    Holds.ACTIVE,
    Holds.LEAVING,
    Holds.NOTES,
    Holds.UNKNOWN,
)
_MAY_HOLD_ROLES = (Holds.UNKNOWN, Holds.STATUS, Holds.LOGIN, Holds.GROUP)
_LEAVERS_CODES = ("W", "I", "D")  # withdrawn, inactive and dropped
_ADULT = "staff or a parent, not a pupil"


def members(found: ClassList, table: Table, people: list[Person], settled: Collection[int]) -> list[Person]:
    """The `settled` columns are not judged, since they hold the names or the user has chosen by them."""
    for column, meaning in enumerate(table.meanings):
        if column in settled or not people:
            continue
        if meaning.holds is Holds.ROLE or (
            (meaning.holds in _MAY_HOLD_ROLES or meaning.says_pupil) and _holds_roles(table, column)
        ):
            people = _without_adults(found, table, people, column)
        elif meaning.holds is Holds.STATUS and not table.is_log and not _holds_attendance(table, column):
            people = _without_leavers(found, table, people, column)
        elif not table.is_log:
            _check_for_leavers(found, table, people, column)
            _check_for_staff(found, table, people, column)
    if table.is_log:
        hosts = {name_alone(person.name) for person in people if tag_on(person.name) is Section.ADULTS}
        people = without(found, people, [each for each in people if name_alone(each.name) in hosts], _ADULT)
    return people


def without(found: ClassList, people: list[Person], omitted: list[Person], why: str) -> list[Person]:
    for row, name in omitted:
        found.skip(row.number, why, name)
        found.left_out.append(name_alone(name))
    rows = {person.row for person in omitted}
    return [person for person in people if person.row not in rows]


def _holds_roles(table: Table, column: int) -> bool:
    has_pupils = any(senses_in(cell) == {Sense.PUPIL} for cell in table.sample(column))
    return has_pupils and table.is_mostly(
        column, lambda cell: senses_in(cell) in ({Sense.PUPIL}, {Sense.ADULT})
    )


def _holds_attendance(table: Table, column: int) -> bool:
    return any(senses_in(cell) & {Sense.ATTENDANCE, Sense.JOINED} for cell in table.sample(column))


def _without_adults(found: ClassList, table: Table, people: list[Person], column: int) -> list[Person]:
    roles = Counter(filter(None, (person.row.cell(column) for person in people)))
    pupils = {role for role in roles if Sense.PUPIL in senses_in(role) and Sense.ADULT not in senses_in(role)}
    adults = {role for role in roles if _is_adult(role, is_beside_pupils=bool(pupils))}
    others = {role for role in roles if role not in pupils and role not in adults}
    label = table.label(column)
    if column - 1 in table.columns_holding(Holds.ADULT) and folded(table.headings[column]) == "type":
        return people  # it is the type of the contact beside it
    if not pupils and not table.is_log and others and 2 * max(roles[role] for role in others) <= len(people):
        # No role is the usual one, so these may be classroom jobs, such as Designer.
        unclear, adults = {role for role in roles if Sense.ADULT in senses_in(role)}, set()
    else:
        unclear = {role for role in others if pupils or Sense.ADULT in senses_in(role)}
    omitted = [person for person in people if person.row.cell(column) in adults]
    if len(omitted) == len(people):
        what = f"By {label}, everyone here is staff or a parent. All were kept."
        found.warn(what, "Check that this is the right list.")
        return people
    if kept := [person for person in people if person.row.cell(column) in unclear]:
        _warn_of_adults(found, table, kept, column)
    is_guessed = table.meanings[column].holds is Holds.UNKNOWN and bool(table.headings[column])
    if omitted and (is_guessed or (others and not pupils and not table.is_log)):
        lines = on_lines(person.row.number for person in omitted)
        found.warn(
            f"{label} seems to give each person's role, so staff or parents on {lines} were left out.",
            "If any is a pupil, empty that cell.",
        )
    return without(found, people, omitted, _ADULT)


def _is_adult(role: str, is_beside_pupils: bool) -> bool:
    # Canvas writes "TeacherEnrollment".
    senses = senses_in(role) - {Sense.STATUS}
    return senses == {Sense.ADULT} or (
        is_beside_pupils and Sense.ADULT in senses and Sense.PUPIL not in senses
    )


def _check_for_staff(found: ClassList, table: Table, people: list[Person], column: int) -> None:
    """Such as "Staff" in a column of year groups, or "Yes" under "Is teacher"."""
    cells = set(table.sample(column))
    if senses_in(table.headings[column]) == {Sense.ADULT}:
        marks = set(filter(_is_yes, cells))
    elif table.meanings[column].holds in (Holds.CLASS, Holds.GROUP, Holds.OTHER):
        # Some schools give every pupil a "Mr" or a "Miss".
        is_rare = len(table.sample(column)) < len(people) / 2
        signs = [{Sense.ADULT}, {Sense.HONORIFIC}] if is_rare else [{Sense.ADULT}]
        marks = {cell for cell in cells if senses_in(cell) in signs and is_label(cell)}
    else:
        return
    marked = [person for person in people if person.row.cell(column) in marks] if marks else []
    if 0 < len(marked) < len(people) / 2:
        _warn_of_adults(found, table, marked, column)


def _is_yes(cell: str) -> bool:
    return is_yes_or_no(cell) and cell.casefold() not in _NO


def _warn_of_adults(found: ClassList, table: Table, kept: list[Person], column: int) -> None:
    lines = on_lines(person.row.number for person in kept)
    found.warn(
        f"By {table.label(column)}, there may be an adult on {lines}. They were kept.",
        mention("If so, remove them, or add {}.", Option("absent", name_alone(kept[0].name))),
    )


def _has_left(status: str) -> bool:
    return senses_in(status) - {Sense.DIGITS, Sense.PUPIL} == {Sense.LEFT}


def _without_leavers(found: ClassList, table: Table, people: list[Person], column: int) -> list[Person]:
    omitted = [person for person in people if _has_left(person.row.cell(column))]
    if len(omitted) == len(people):
        what = f"By {table.label(column)}, everyone here has left. All were kept."
        found.warn(what, "Check that this is the right list.")
        return people
    people = without(found, people, omitted, "marked as having left")
    _check_for_leavers(found, table, people, column)
    return people


def _check_for_leavers(found: ClassList, table: Table, people: list[Person], column: int) -> None:
    """Signs of leaving that are too weak to leave out a child."""
    if table.meanings[column].holds not in _MAY_HINT_AT_LEAVING:
        return
    counts = Counter(person.row.cell(column) for person in people)
    hints = {cell for cell in counts if _hints_at_leaving(cell, table, column)}
    if hints == set(counts):
        # Many systems give every pupil the year's last day as a leaving date.
        hints.remove(counts.most_common(1)[0][0])
    if unsure := [person for person in people if person.row.cell(column) in hints]:
        lines = [person.row.number for person in unsure]
        warn_of_leavers(found, table.label(column), lines, name_alone(unsure[0].name))


def _hints_at_leaving(cell: str, table: Table, column: int) -> bool:
    match table.meanings[column].holds:
        case Holds.LEAVING:
            return bool(_DATE.match(cell)) or _is_yes(cell)
        case Holds.ACTIVE:
            return cell.casefold() in _NO or _has_left(cell)
        case Holds.STATUS if len(cell) == 1 and not _holds_attendance(table, column):
            # A code, such as W or 2, where most pupils have another.
            return (cell in _LEAVERS_CODES or cell.isdecimal()) and not table.is_mostly(column, cell.__eq__)
        case Holds.STATUS if senses_in(cell) == {Sense.UNKNOWN}:
            return table.is_mostly(column, lambda other: Sense.ACTIVE in senses_in(other))
        case Holds.STATUS | Holds.UNCLEAR_STATUS:
            return Sense.LEFT in senses_in(cell)
        case _:
            # "Inactive" under "IEP status" and "Left" under "Hand" are about something else.
            is_about_something = Sense.STATUS in senses_in(table.headings[column])
            return _has_left(cell) and not is_about_something and folded(cell) not in ("left", "inactive")
