"""Reading a class list, and saying what was and was not read."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from printkit import limits
from printkit.files import NamedBytes, read_bytes
from printkit.listing import shortened
from printkit.problems import Option, mention, refusal
from printkit.roster.attendance import Attendance, still_listed, take_attendance
from printkit.roster.listed_needs import with_listed_needs
from printkit.roster.options import ReadingOptions
from printkit.roster.reading import read_class_list
from printkit.roster.result import ClassList
from printkit.wording.language import Language
from printkit.wording.languages import USUAL_LANGUAGE, language_of
from printkit.wording.numbers import runs

_OFFICE_LOCK = "~$"


@dataclass(frozen=True)
class Register:
    """A class list as it was read, and who on it is here."""

    class_list: ClassList
    attendance: Attendance
    notes: list[str]

    @property
    def unread_needs(self) -> list[str]:
        """A note, if a heading suggests a column of needs. Its cells are not looked at."""
        headings = (each for each in self.class_list.outline.headings if "needs" in each.casefold().split())
        note = 'Note: the column "{}" was not read. To give pupils what it lists, add {}.'
        return [mention(note, heading, Option("needs", heading)) for heading in islice(headings, 1)]

    def as_json(self, name_option: Callable[[Option], str]) -> dict[str, Any]:
        """Names are as they were read, so namesakes have no numbers."""
        pupils = zip(self.attendance.pupils, self.class_list.names, strict=True)
        return {
            "names": [name for pupil, name in pupils if pupil not in self.attendance.absent],
            "skipped": [skipped._asdict() for skipped in self.class_list.skipped],
            "warnings": [str(doubt.worded(name_option)) for doubt in self.class_list.doubts],
            "outline": asdict(self.class_list.outline),
        }


def read_class(source: Path | NamedBytes, reading: ReadingOptions) -> ClassList:
    content = read_bytes(source, limits.CLASS_LIST_BYTES)
    where = source.name if isinstance(source, NamedBytes) else str(source)
    if _is_office_lock(source.name, content):
        what = "This is the note that Excel or Word keeps beside a file that is open, and it holds no class."
        raise refusal(what, f"Give the file itself, whose name has no {_OFFICE_LOCK} at the start.", where)
    return read_class_list(content, where, reading)


def take_register(source: Path | NamedBytes, reading: ReadingOptions, absent: Sequence[str]) -> Register:
    """Reads a class list, and leaves out each pupil who is named as absent."""
    language = language_of(USUAL_LANGUAGE)  # that of every message, whatever the pages are in
    found = read_class(source, reading)
    away = still_listed(found, absent)
    attendance = take_attendance(found.names, away, source if isinstance(source, Path) else None, reading)
    attendance, on_needs = with_listed_needs(attendance, found)
    notes = _reading_notes(found, language)
    if needless := [name for name in absent if name not in away]:
        notes.append(f"Already left out: {language.listed(needless)}.")
    if attendance.absent:
        notes.append(f"Absent: {language.listed(attendance.absent)}. That leaves {len(attendance.present)}.")
    return Register(found, attendance, notes + found.warning_notes + on_needs)


def _is_office_lock(name: str, content: bytes) -> bool:
    """Such a note opens with one byte for the length of its owner's name, who must not become a pupil."""
    opens_with_length = content[:1] < b"7" and (b"\x00" in content or not content)
    return name.startswith(_OFFICE_LOCK) and opens_with_length


def _reading_notes(found: ClassList, language: Language) -> list[str]:
    notes = [
        " ".join([f"Read {language.counted(len(found.names), 'name')} from {found.where}.", *found.notes])
    ]
    for why in dict.fromkeys(skipped.why for skipped in found.skipped):
        notes.append(
            f"Skipped {_lines([each.line for each in found.skipped if each.why == why], language)}: {why}."
        )
    return notes + reading_remarks(found)


def reading_remarks(found: ClassList) -> list[str]:
    """On the names that were kept: what was left out beside them, and who shares one."""
    language, notes = language_of(USUAL_LANGUAGE), []
    if found.trimmed:
        notes.append(f"Left out what was written beside the name on {_lines(found.trimmed, language)}.")
    counts = Counter(name.casefold() for name in found.names)
    if shared := list(dict.fromkeys(name for name in found.names if counts[name.casefold()] > 1)):
        remedy = f'All stay, numbered in list order, as in "{shared[0]} (1)".'
        notes.append(f"Note: more than one pupil is called {language.listed(shortened(shared))}. {remedy}")
    return notes


def _lines(numbers: list[int], language: Language) -> str:
    distinct = set(numbers)
    return f"{'line' if len(distinct) == 1 else 'lines'} {language.listed(shortened(runs(distinct)))}"
