"""The names picked, or the teams made."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil

from printkit.blocks import (
    Blocks,
    Cell,
    Columns,
    Document,
    Part,
    Space,
    Style,
    Table,
    batches,
    chunks,
    spaced,
    table_row,
)
from printkit.documents.shared.edition import BaseEdition

_MOST_IN_TITLE_TYPE = 10  # names, which can then be read from across a room
_MOST_IN_ONE_COLUMN = 16
_MOST_ROWS_ABREAST = 20  # of lists that stand side by side, and so cannot run over a page


def picked_document(edition: BaseEdition, names: Sequence[str], seed: int) -> Document:
    """The names, numbered in the order that they were picked."""
    style: Style = "title" if len(names) <= _MOST_IN_TITLE_TYPE else "figure"
    across = 2 if _MOST_IN_ONE_COLUMN < len(names) <= 2 * _MOST_ROWS_ABREAST and not edition.large else 1
    give = 9 if across == 1 else 2  # little enough that two lists both get all of it, and stay level
    rows = [
        table_row(
            Cell(str(place), style, "centre", shaded=True, is_heading=True),
            Cell(name, style),
            height=9,
            give=give,
        )
        for place, name in enumerate(names, 1)
    ]
    tables = [Table(tuple(batch), (1, 6), "rules") for batch in batches(rows, ceil(len(rows) / across))]
    summary = edition.say("bracket.picked_summary", count=len(names), seed=seed)
    return _document(
        edition, edition.say("bracket.picked"), summary, "account-star", _abreast(tables, across), seed
    )


def teams_document(edition: BaseEdition, teams: Mapping[str, Sequence[str]], seed: int) -> Document:
    """A card for each team, under its letter."""
    say = edition.say
    count, largest = sum(map(len, teams.values())), max(map(len, teams.values()))
    tables = [
        Table(
            tuple(table_row(Cell(name, "body"), height=8, give=5) for name in names),
            (1,),
            "rules",
            title=say("bracket.team", team=letter),
        )
        for letter, names in teams.items()
    ]
    # Four teams make a square, where three across would leave one on its own.
    across = min(len(teams), 2 if edition.large or len(teams) == 4 else 3)
    summary = say("bracket.teams_summary", count=count, teams=len(teams), seed=seed)
    cards = _abreast(tables, across if largest <= _MOST_ROWS_ABREAST else 1)
    return _document(edition, say("bracket.teams"), summary, "account-group", cards, seed)


def _abreast(tables: list[Table], across: int) -> Blocks:
    if across == 1:
        return spaced(tables, 5, 3)
    rows = []
    for row in chunks(tables, across):
        rows.append(Columns((*((table,) for table in row), *[()] * (across - len(row))), stays_abreast=True))
    return spaced(rows, 5, 3)


def _document(
    edition: BaseEdition, title: str, summary: str, emblem: str, body: Blocks, seed: int
) -> Document:
    head = replace(edition.head(title, "", summary), emblem=emblem)
    later_head = (replace(head, subtitle="", slim=True), Space(3))
    part = Part(((head, Space(5, 3), *body),), edition.footer_without_rules(seed), running_head=later_head)
    return replace(edition.document(title, [part]), single_sided=True)
