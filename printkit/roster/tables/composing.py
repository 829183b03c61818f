"""One name to print, from the cells of a row."""

import re

from printkit.roster.formats.sheets import Line
from printkit.roster.headings import Holds
from printkit.roster.names import (
    HAN,
    HANGUL,
    KANA,
    comma_parts,
    first_then_last,
    folded,
    is_yes_or_no,
    looks_like_person,
    name_alone,
    without_tag,
)
from printkit.roster.tables.name_columns import NameColumns
from printkit.roster.typed import without_marker
from printkit.roster.vocabulary import could_be_a_name

_NOTHING = ("", "n a", "none", "null")  # folded, so a dash is the first
_NO_PREFERENCE = ("same", "same as above", "no preference")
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
    is_wrapped = len(lines) == 2 and (" " not in lines[0] or lines[0].endswith(",")) and _is_name(lines[1])
    return " ".join(lines) if is_wrapped else lines[0]


def _is_name(text: str) -> bool:
    return looks_like_person(text) and could_be_a_name(text)


def _says_something(holds: Holds, text: str) -> bool:
    # Null is a real surname, and letters that were lost must stay to be warned of.
    is_surname = holds is Holds.LAST and text == "Null"
    if holds is Holds.PREFERRED and (is_yes_or_no(text) or folded(text) in _NO_PREFERENCE):
        return False
    return folded(text) not in _NOTHING or is_surname or "?" in text


def _composed(parts: dict[Holds, str], family_name_first: bool) -> str:
    """A preferred name beats a legal one."""
    first, preferred = parts.get(Holds.FIRST, ""), parts.get(Holds.PREFERRED, "")
    last = parts.get(Holds.PREFERRED_LAST) or parts.get(Holds.LAST, "")
    whole, name = parts.get(Holds.WHOLE_NAME, ""), parts.get(Holds.NAME, "")
    if name and not whole and Holds.LAST not in parts and first and not _contains(name, first):
        # Beside a first name, a plain "Name" is the family name, unless it is the whole name.
        last, name = last or name, ""
    elif name and not first and last and not _contains(name, last) and not _contains(whole, last):
        first, name = name, ""
    whole = whole or name
    if whole and not (first and last):
        if not preferred or _contains(whole, preferred):
            return first_then_last(whole)
        pieces = comma_parts(whole)
        last = last or (pieces[0] if len(pieces) == 2 else whole.partition(" ")[2])
    particle, second_last = parts.get(Holds.PARTICLE, ""), parts.get(Holds.SECOND_LAST, "")
    last = " ".join(filter(None, ("" if _contains(last, particle) else particle, last, second_last)))
    given = first_then_last(preferred) or first
    if preferred and _contains(given, last):
        return given
    if _EAST_ASIAN.fullmatch(given + last):
        spaced = f"{last} {given}".strip()
        return last + given if _WRITTEN_WITHOUT_A_SPACE.fullmatch(spaced) else spaced
    return (f"{last} {given}" if family_name_first else f"{given} {last}").strip()


def _contains(whole: str, part: str) -> bool:
    if _EAST_ASIAN.fullmatch(part):
        return part in whole and len(whole) > len(part) + 1
    return f" {folded(part)} " in f" {folded(whole)} " and folded(part) != folded(whole)
