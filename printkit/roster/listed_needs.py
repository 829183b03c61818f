"""The needs in a class list's own column, put with the pupils who have them.

Messages give only line numbers, since such a column often holds private notes too.
"""

from dataclasses import replace

from printkit.listing import on_lines
from printkit.problems import InputError, Problem
from printkit.roster.attendance import Attendance, labelled
from printkit.roster.needs import KNOWN_NEEDS, Needs
from printkit.roster.result import ClassList


def with_listed_needs(attendance: Attendance, found: ClassList) -> tuple[Attendance, list[str]]:
    """The attendance with its needs, and any warnings. What is said of an absent pupil is not judged."""
    if found.options.needs is None:
        return attendance, []
    pupils = zip(labelled(found.names), found.entries, strict=True)
    present = {pupil: entry for pupil, entry in pupils if pupil not in attendance.absent}
    clashes = [
        Problem(entry.needs.clash, "Correct that cell.", f"{found.where}, line {entry.line}", "needs")
        for entry in present.values()
        if entry.needs.clash
    ]
    if clashes:
        raise InputError(*clashes)
    needs = tuple(
        (pupil, entry.needs.needs) for pupil, entry in present.items() if entry.needs.needs != Needs()
    )
    warnings = []
    if unknown := [entry.line for entry in present.values() if entry.needs.has_other_words]:
        warnings.append(
            f"Warning: {found.where}: The column of needs has other words on {on_lines(unknown)}, which were "
            f"not used. If they mean a need, write it as one of {KNOWN_NEEDS}, with commas between them."
        )
    elif not needs:
        warnings.append(f"Note: the column of needs in {found.where} has none for anyone who is here.")
    return replace(attendance, needs=needs), warnings
