"""One name to print, from the cells of a row."""

import re
from collections import defaultdict

from printkit.roster.formats.sheets import Line
from printkit.roster.headings import Holds
from printkit.roster.labels import is_a_person
from printkit.roster.names import (
    HAN,
    HANGUL,
    KANA,
    comma_parts,
    first_then_last,
    folded,
    is_yes_or_no,
    name_alone,
    without_tag,
)
from printkit.roster.tables.name_columns import NameColumns
from printkit.roster.typed import without_marker

_NOTHING = ("", "n a", "none", "null")  # folded, so a dash is the first
_NO_PREFERENCE = ("same", "same as above", "no preference")
_GAME_HANDLE = re.compile(r"[\d_]|^[a-z]+[A-Z]")
_EAST_ASIAN = re.compile(f"[{HAN}{KANA}{HANGUL}]+")
_WRITTEN_WITHOUT_A_SPACE = re.compile(f"[{HANGUL}]+ [{HANGUL}]+|[{HAN}] [{HAN}]+")


def name_in(row: Line, columns: NameColumns, headings: list[str]) -> str:
    """Any jotting is still on it, if it is from one cell."""
    if len(columns.used) == 1:
        text = without_marker(name_text(row, columns.used[0]))
        return text if "," not in name_alone(text) else first_then_last(without_tag(name_alone(text)))
    texts = {column: name_alone(name_text(row, column)) for column in columns.used}
    if columns.joined:
        return " ".join(filter(None, (texts[column] for column in columns.joined)))
    parts = {
        holds: texts[column]
        for holds, column in columns.parts.items()
        if _says_something(holds, texts[column])
    }
    # Headings in Chinese, Japanese or Korean do not turn round a name that is in Latin letters.
    has_latin_headings = not any(_EAST_ASIAN.search(headings[column]) for column in columns.used)
    return _composed(parts, columns.family_name_first and has_latin_headings)


def name_text(row: Line, column: int) -> str:
    """The cell, without any lines of notes beneath the name. A name that was only wrapped is joined."""
    lines = row.cell_lines(column)
    if len(lines) < 2:
        return "".join(lines)
    is_wrapped = len(lines) == 2 and (" " not in lines[0] or lines[0].endswith(",")) and is_a_person(lines[1])
    return " ".join(lines) if is_wrapped else lines[0]


def _says_something(holds: Holds, text: str) -> bool:
    # Null is a real surname, and letters that were lost must stay to be warned of.
    is_surname = holds is Holds.LAST and text == "Null"
    if holds is Holds.PREFERRED and (
        is_yes_or_no(text) or folded(text) in _NO_PREFERENCE or _GAME_HANDLE.search(text)
    ):
        return False
    return folded(text) not in _NOTHING or is_surname or "?" in text


def _composed(cells: dict[Holds, str], family_name_first: bool) -> str:
    """A preferred name beats a legal one."""
    parts = defaultdict(str, _with_plain_name_placed(cells))
    whole, preferred = parts[Holds.WHOLE_NAME], parts[Holds.PREFERRED]
    last = parts[Holds.PREFERRED_LAST] or parts[Holds.LAST]
    if whole and not (parts[Holds.FIRST] and last):
        if not preferred or _contains(whole, preferred):
            return first_then_last(whole)
        pieces = comma_parts(whole)
        last = last or (pieces[0] if len(pieces) == 2 else whole.partition(" ")[2])
    particle = "" if _contains(last, parts[Holds.PARTICLE]) else parts[Holds.PARTICLE]
    family = " ".join(filter(None, (particle, last, parts[Holds.SECOND_LAST])))
    if preferred and _contains(preferred, family):
        return first_then_last(preferred)
    return _in_order(first_then_last(preferred) or parts[Holds.FIRST], family, family_name_first)


def _with_plain_name_placed(parts: dict[Holds, str]) -> dict[Holds, str]:
    """Beside one half, a plain "Name" is the other, unless it contains that half and so is the whole."""
    name, whole, first = (parts.get(holds, "") for holds in (Holds.NAME, Holds.WHOLE_NAME, Holds.FIRST))
    last = parts.get(Holds.PREFERRED_LAST) or parts.get(Holds.LAST, "")
    if first and not whole and Holds.LAST not in parts and not _contains(name, first):
        return {Holds.LAST: name} | parts
    if last and not first and not _contains(name, last) and not _contains(whole, last):
        return {Holds.FIRST: name} | parts
    return {Holds.WHOLE_NAME: name} | parts


def _in_order(given: str, family: str, family_name_first: bool) -> str:
    if _EAST_ASIAN.fullmatch(given + family):
        spaced = f"{family} {given}".strip()
        return family + given if _WRITTEN_WITHOUT_A_SPACE.fullmatch(spaced) else spaced
    return (f"{family} {given}" if family_name_first else f"{given} {family}").strip()


def _contains(whole: str, part: str) -> bool:
    if _EAST_ASIAN.fullmatch(part):
        return part in whole and len(whole) > len(part) + 1
    return f" {folded(part)} " in f" {folded(whole)} " and folded(part) != folded(whole)
