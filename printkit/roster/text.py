"""Judging whether plain text is a table, and with which separator, or a typed list."""

import re
from typing import NamedTuple

from printkit.plaintext import tidy
from printkit.problems import Option, mention, refusal
from printkit.roster import typed
from printkit.roster.counting import most
from printkit.roster.formats.delimited import SEPARATORS, has_a_tall_cell, split, trial_split
from printkit.roster.formats.sheets import Line, require_few_lines
from printkit.roster.labels import has_private_word, is_a_person
from printkit.roster.names import comma_parts, looks_like_name
from printkit.roster.options import ReadingOptions
from printkit.roster.result import ClassList
from printkit.roster.sections import needs_columns
from printkit.roster.tables.finding import heading_score, tables_in
from printkit.roster.tables.reading import read_cells

_LONGEST_LINE_JUDGED = 1000  # enough of a line to tell whether it is blank
_LINES_JUDGED = 40


class _Guess(NamedTuple):
    """The headings that one separator finds. The greatest guess is the best."""

    has_columns: bool
    score: int
    separator: str
    heading: Line


def read_text(found: ClassList, text: str) -> None:
    """As a table if some separator finds headings, and otherwise as a typed list."""
    lines = [
        (number, line) for number, line in enumerate(text.split("\n"), 1) if tidy(line[:_LONGEST_LINE_JUDGED])
    ]
    require_few_lines(max((sum(map(line.count, SEPARATORS)) for _, line in lines), default=0), found.where)
    guess = _best_guess(text, found.options)
    if not (guess and guess.has_columns) and has_a_tall_cell(text):
        return _read_headless(found, lines)
    if guess is None:
        return _read_typed(found, lines)
    if guess.has_columns:
        return read_cells(found, split(text, guess.separator, found.where))
    for number, line in lines:
        if number < guess.heading.number:
            found.skip_title(number, line, "above the heading")
    found.outline.headings, found.outline.columns = [guess.heading.cell(0)], [1]
    found.outline.why_columns = "It is the only column."
    rows = [line for line in lines if line[0] > guess.heading.number]
    if needs_columns(found.options):
        return _read_headless(found, lines)
    return _read_typed(found, rows, heading=guess.heading.cell(0))


def is_delimited_table(text: str, options: ReadingOptions) -> bool:
    """Whether several rows are split into columns as a row of headings is."""
    guess = _best_guess(text, options)
    if guess is None or not guess.has_columns:
        return False
    # "Surname, Forename" is the heading of one column.
    return guess.separator != "," or ", " not in text.split("\n")[guess.heading.number - 1]


def _best_guess(text: str, options: ReadingOptions) -> _Guess | None:
    guesses = []
    for separator in SEPARATORS:
        for table in tables_in(trial_split(text, separator), options):
            if heading := table.heading:
                has_columns = len(heading.cells) > 1
                guesses.append(_Guess(has_columns, heading_score(heading, options), separator, heading))
    return max(guesses, key=lambda guess: (guess[:2], len(guess.heading.cells)), default=None)


def _read_typed(found: ClassList, lines: typed.Typed, heading: str = "") -> None:
    """With a `heading`, the lines stood under one for names, so each is most likely one pupil."""
    chosen = () if heading else found.columns
    if typed.has_recipients(lines):
        return typed.read_recipients(found, typed.without_markers(found, lines))
    if typed.is_in_numbered_columns(lines):
        return typed.read_run(found, lines)
    if chosen not in ((), ("1",)) or needs_columns(found.options):
        return _read_headless(found, lines)
    # A trial, since what is skipped depends on how the lines are then read.
    texts = [text for _, text in typed.without_markers(ClassList(found.where), lines, heading)]
    if len(texts) == 1 and not heading:
        return typed.read_run(found, typed.without_markers(found, lines))
    if not chosen and most(_lists_people_after_a_label, (text for _, text in lines)):
        raise refusal(
            "Each line has a colon and then several names, so it is not clear which are the pupils.",
            "Put one pupil on each line.",
            found.where,
        )
    if _is_one_a_line(texts):
        return typed.read_one_a_line(
            found, typed.without_markers(found, lines, heading), is_one_each=bool(heading or chosen)
        )
    if not chosen and _is_run_together(texts):
        found.notes.append("Commas and semicolons were read as parting one pupil from the next.")
        if not any(re.search("[,;] ", text) for text in texts):
            remedy = mention("If each line is one pupil, choose its columns with {}.", Option("columns"))
            found.warn(
                "The lines have different numbers of commas, so each piece was read as a pupil.", remedy
            )
        return typed.read_run(found, typed.without_markers(found, lines))
    return _read_headless(found, lines)


def _pieces(text: str) -> list[str]:
    return [part for cell in re.split("[;\t|]", typed.unquoted(text)) for part in comma_parts(cell)]


def _lists_people_after_a_label(text: str) -> bool:
    """As in "Red: Ada, Ben", which may be a team or a pupil's parents."""
    people = comma_parts(text[:_LONGEST_LINE_JUDGED].partition(": ")[2])
    return len(people) > 1 and all(map(is_a_person, people))


def _is_one_a_line(texts: list[str]) -> bool:
    """Whether every comma could stand between a last name and a first."""
    several = [parts for parts in map(_pieces, texts[:_LINES_JUDGED]) if len(parts) > 1]
    are_pairs = all(len(parts) == 2 and all(map(looks_like_name, parts)) for parts in several)
    is_spaced = all(re.fullmatch(r"[^,;\t|]+(, [^,;\t|]+){0,2}", typed.unquoted(text)) for text in texts)
    return not several or (are_pairs and is_spaced)


def _is_run_together(texts: list[str]) -> bool:
    """Whether it is names with commas between them, wrapped over several lines, and no table."""
    texts = texts[:_LINES_JUDGED]
    lines = list(map(_pieces, texts))
    several = [parts for parts in lines if len(parts) > 1]
    is_ragged = len(set(map(len, lines))) > 1 and any(len(parts) > 2 for parts in lines)
    # A spreadsheet writes every row with the same separators, even for empty cells.
    counts = [
        len(re.findall("[,;|](?! )", text))
        for text, parts in zip(texts, lines, strict=True)
        if len(parts) > 1
    ]
    is_table = any("\t" in text for text in texts) or (
        len(counts) > 1 and len(set(counts)) == 1 and counts[0] > 1
    )
    are_names = all(
        looks_like_name(part) and not has_private_word(part) for parts in several for part in parts
    )
    return is_ragged and are_names and not is_table


def _read_headless(found: ClassList, lines: typed.Typed) -> None:
    by_number = dict(lines)
    text = "\n".join(by_number.get(number, "") for number in range(1, max(by_number, default=0) + 1))
    outside_quotes = re.sub(r'"[^"]*"', "", text).split("\n")
    separator = max(SEPARATORS, key=lambda each: sum(each in line for line in outside_quotes))
    if rows := split(text, separator, found.where):
        read_cells(found, rows)
