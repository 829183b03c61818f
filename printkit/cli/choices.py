"""The flags that several commands share, as the options that jobs take."""

import os
import sys
from typing import TYPE_CHECKING

from printkit import limits
from printkit.cli.terminal import show_messages
from printkit.files import NamedBytes, typed_path
from printkit.handouts.options import GameChoice, PageOptions, language_named, paper_named
from printkit.problems import refusal
from printkit.region import local_paper, local_tongue_and_country
from printkit.roster.options import AS_FOUND, ReadingOptions
from printkit.roster.pairs import pairs_apart, split_names
from printkit.wording.languages import language_of, nearest_language

if TYPE_CHECKING:
    from printkit.jobs.class_lists import Register
    from printkit.roster.attendance import Attendance
    from printkit.wording.language import Language

_PAPER_VARIABLE = "PRINTKIT_PAPER"
_LANGUAGE_VARIABLE = "PRINTKIT_LANGUAGE"


def chosen_game(game: str, variations: list[str] | None, settings: list[str] | None) -> GameChoice:
    return GameChoice(game, tuple(variations or ()), tuple(settings or ()))


def chosen_page(
    paper: str | None,
    large_print: bool,
    font: str | None,
    colour: bool,
    label: str,
    date: str,
    language: str | None,
) -> PageOptions:
    if paper is not None:
        size = paper_named(paper)
    else:
        size = paper_named(os.environ.get(_PAPER_VARIABLE) or local_paper(), _PAPER_VARIABLE)
    font_path = typed_path(font) if font else None
    return PageOptions(size, large_print, font_path, colour, label, date, chosen_language(language).code)


def chosen_language(typed: str | None) -> "Language":
    if typed is not None:
        return language_of(language_named(typed))
    if preferred := os.environ.get(_LANGUAGE_VARIABLE):
        return language_of(language_named(preferred, _LANGUAGE_VARIABLE))
    return language_of(nearest_language(*local_tongue_and_country()))


def chosen_reading(
    columns: list[str] | None,
    sheet: str | None,
    only: list[str] | None,
    encoding: str | None,
    needs: str | None = None,
) -> ReadingOptions:
    return ReadingOptions(tuple(columns or ()), sheet, tuple(only or ()), encoding, needs)


def chosen_register(file: str, reading: ReadingOptions, absent: list[str] | None) -> "Register":
    """Reads the list, and says how it was read."""
    from printkit.jobs.class_lists import take_register

    source = standard_input() if file == "-" else typed_path(file)
    register = take_register(source, reading, absent or ())
    show_messages(register.notes)
    return register


def chosen_attendance(
    file: str | None, reading: ReadingOptions, absent: list[str] | None, offers_needs: bool = False
) -> "Attendance | None":
    """With `offers_needs`, it points out a column of needs that was not asked for."""
    if file is not None:
        register = chosen_register(file, reading, absent)
        if offers_needs:
            show_messages(register.unread_needs)
        return register.attendance
    if reading.needs is not None:
        raise refusal("--needs names a column of a class list, and there is no list.", "Add --names FILE.")
    if reading != AS_FOUND or absent:
        raise refusal(
            "--absent, --column, --sheet, --only and --encoding need a class list.", "Add --names FILE."
        )
    return None


def chosen_apart(attendance: "Attendance | None", apart: list[str] | None) -> tuple[tuple[str, str], ...]:
    return pairs_apart(attendance, [split_names(typed) for typed in apart or ()])


def standard_input() -> NamedBytes:
    name = "standard input"
    if sys.stdin is None:
        raise refusal("It is closed.", "Give the path of a file in place of the dash.", name)
    # One byte past the limit is enough to be refused.
    return NamedBytes(name, sys.stdin.buffer.read(limits.CLASS_LIST_BYTES + 1))
