"""Signs in the names themselves that a list was misread, whatever kind of file it came from."""

import re
from collections import defaultdict
from collections.abc import Callable

from printkit.listing import listed, on_lines, quoted
from printkit.problems import Option, mention
from printkit.roster.counting import most
from printkit.roster.headings import NAME_PARTS, meaning_of
from printkit.roster.labels import (
    Section,
    has_private_word,
    is_a_whole_name,
    is_label,
    without_conditions,
)
from printkit.roster.names import is_one_word, looks_like_login, looks_like_person
from printkit.roster.result import ClassList, Entry
from printkit.roster.vocabulary import Sense, could_be_a_name, senses_in

_FEWEST_TO_COMPARE = 3
_CLEAR_MAJORITY = 2 / 3
# What a meeting calls a device or a bot, and the star that a quiz adds for a second try.
_DEVICE = re.compile(r"\b(?:iPad|iPhone|Chromebook|Notetaker)\b|\w\*$", re.I)
_CODE_AT_END = re.compile(r"[a-z] \S*[a-z] (?!I+$|IV$|JR$)[A-Z]{2,}(?: [A-Z]+)*$")
_LOST_LETTERS = re.compile(r"\?[^\W\d]|\?\?|^\?|[^\W\d]\?")
# What a letter of UTF-8 becomes when a program takes it for Windows-1252.
_MISREAD_UTF8 = re.compile("[ÃÄÅÐÑÎ][\xa1-\xbf€‚ƒ„…†‡ˆ‰Š‹Œ‘“”•–—˜™›œŸ]")


def check_names(found: ClassList) -> None:
    _mend_misread_letters(found)
    _remove_conditions(found)
    if lines := _lines_where(found, lambda entry: bool(_LOST_LETTERS.search(entry.name))):
        found.warn(
            f'A name has "?" in place of a letter on {lines}. That happens when a file is saved in an older '
            "encoding.",
            'Save the original again as "CSV UTF-8", or retype those names.',
        )
    if lines := _lines_where(found, lambda entry: has_private_word(entry.name)):
        found.warn(
            f"A note seems to stand in the name on {lines}, and would be printed.",
            "Remove it, or put it in a column of its own.",
        )
    adults = [entry for entry in found.entries if entry.tag is Section.ADULTS or _has_honorific(entry.name)]
    if 0 < len(adults) < len(found.entries):
        found.warn(
            f"An adult seems to be among the pupils: {_with_lines(adults)}.",
            mention("Remove them from the list, or add {}.", Option("absent", adults[0].name)),
        )
    if leavers := [entry for entry in found.entries if entry.tag is Section.LEAVERS]:
        warn_of_leavers(found, "a remark", [entry.line for entry in leavers], leavers[0].name)
    _check_likeness(found)
    _check_repeats(found)


def warn_of_leavers(found: ClassList, evidence: str, lines: list[int], example: str) -> None:
    found.warn(
        f"By {evidence}, someone on {on_lines(lines)} may have left. They were kept.",
        mention("If they have, remove them, or add {}.", Option("absent", example)),
    )


def _lines_where(found: ClassList, test: Callable[[Entry], bool]) -> str:
    lines = [entry.line for entry in found.entries if test(entry)]
    return on_lines(lines) if lines else ""


def _with_lines(entries: list[Entry]) -> str:
    """A document shows no line numbers, so the text is given too."""
    return listed(f'"{entry.name}" (line {entry.line})' for entry in entries)


def _remove_conditions(found: ClassList) -> None:
    shorter = [entry._replace(name=without_conditions(entry.name)) for entry in found.entries]
    lines = [old.line for old, new in zip(found.entries, shorter, strict=True) if old != new]
    if lines and any(entry.name for entry in shorter):
        found.entries = [entry for entry in shorter if entry.name]
        found.warn(
            f"A medical note stood among the names on {on_lines(lines)}, and was left out.",
            "Check what was read there, and put notes in a column of their own.",
        )


def _mend_misread_letters(found: ClassList) -> None:
    if lines := _lines_where(found, lambda entry: bool(_MISREAD_UTF8.search(entry.name))):
        found.entries = [entry._replace(name=_as_utf8(entry.name)) for entry in found.entries]
        found.warn(
            f"Another program garbled the letters on {lines}. They were put right where that was possible.",
            'Check their spelling, or export the list again as "CSV UTF-8".',
        )


def _as_utf8(name: str) -> str:
    try:
        mended = name.encode("cp1252").decode("utf-8")
    except UnicodeError:
        return name
    return mended if mended.isprintable() else name


def _has_honorific(name: str) -> bool:
    first_word, _, rest = name.partition(" ")
    return bool(rest) and senses_in(first_word) == {Sense.HONORIFIC} and not could_be_a_name(first_word)


def _check_likeness(found: ClassList) -> None:
    names = found.names
    if not found.columns and most(looks_like_login, names):
        remedy = mention("Export a list that has names, or choose their column with {}.", Option("columns"))
        found.warn(f'These look like log-ins, such as "{names[0]}", and not like names.', remedy)
    elif len(names) >= _FEWEST_TO_COMPARE and sum(map(looks_like_person, names)) >= _CLEAR_MAJORITY * len(
        names
    ):
        is_mostly_whole = sum(not is_one_word(name) for name in names) >= _CLEAR_MAJORITY * len(names)
        # "Ben Tarn PP" has a code on it, unless many have their last name in capitals.
        could_have_codes = most(lambda name: not name.split()[-1].isupper(), names)
        if odd := [
            entry
            for entry in found.entries
            if _is_unlike_a_name(entry.name, is_mostly_whole)
            or (could_have_codes and _CODE_AT_END.search(entry.name))
        ]:
            found.warn(
                f"This does not look like the other names: {_with_lines(odd)}.",
                "If it is no pupil, remove it. If it has a mark or a note, remove that.",
            )
        elif _opens_with_a_title(found):
            found.warn(
                f'"{names[0]}", on line {found.entries[0].line}, was read as a pupil, but may be a heading.',
                'If it is, remove it, or change it to "Name".',
            )


def _is_unlike_a_name(name: str, is_among_whole_names: bool) -> bool:
    if has_private_word(name) or re.fullmatch(r"[^\W\d]+ \d+", name):
        return False  # the first has a warning of its own, and "Room 101" is a team
    if (is_among_whole_names and is_label(name)) or _DEVICE.search(name):
        return True
    # "ada okafor" and "Ada okafor" were typed in haste, and "Sam 2" tells two Sams apart.
    if len(name.split()) <= 2 or name.islower():
        name = name.title()
    return not looks_like_person(re.sub(r" (&|and) | \(?\d\)?$", " ", name))


def _opens_with_a_title(found: ClassList) -> bool:
    """In a list with no headings: a line that is unlike the whole names beneath it, or set apart from them,
    or is a word for "name"."""
    first, *rest = found.entries
    if any(found.outline.headings) or any(skipped.line < first.line for skipped in found.skipped):
        return False
    is_short = is_one_word(first.name) and not any(is_one_word(entry.name) for entry in rest)
    is_set_apart = (
        rest[0].line > first.line + 1 and rest[-1].line - rest[0].line == len(rest) - 1 and len(rest) > 2
    )
    meaning = meaning_of(first.name)
    has_other_words = not could_be_a_name(first.name) and all(is_a_whole_name(entry.name) for entry in rest)
    return (
        is_short
        or is_set_apart
        or has_other_words
        or (meaning.holds in NAME_PARTS and not meaning.has_unknown_words)
    )


def _check_repeats(found: ClassList) -> None:
    namesakes = defaultdict[str, list[Entry]](list)
    for entry in found.entries:
        namesakes[entry.name.casefold()].append(entry)
    # Two pupils in a class often share a first name, so a few of those are no doubt.
    is_mostly_repeats = len(found.entries) > _FEWEST_TO_COMPARE and len(namesakes) <= len(found.entries) / 2
    unclear = [
        entries
        for name, entries in namesakes.items()
        if len(entries) > 1
        and not all(entry.is_told_apart for entry in entries)
        and (is_mostly_repeats or not is_one_word(name))
    ]
    if unclear:
        names, lines = (
            (entries[0].name for entries in unclear),
            (each.line for same in unclear for each in same),
        )
        found.warn(
            f"Nothing shows whether {quoted(names)}, on {on_lines(lines)}, is one pupil or several. "
            "Each line was kept.",
            "If someone is listed twice, remove the extra line.",
        )
