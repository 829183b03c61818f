"""The names picked, or the teams made."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from printkit.blocks import Cell, Document, Part, Space, Table, TableRow, batches, spaced, table_row
from printkit.documents.shared.edition import BaseEdition

_GUTTER = Cell(open=True)
_GUTTER_WEIGHT = 0.05


@dataclass(frozen=True)
class _NameList:
    title: str
    names: list[Cell]


def picked_document(edition: BaseEdition, names: Sequence[str], seed: int) -> Document:
    """The names, numbered in the order that they were picked."""
    handout_title = edition.say("bracket.picked")
    summary = edition.say("bracket.picked_summary", count=len(names), seed=seed)
    numbered = [Cell(name, "body", lead=str(place)) for place, name in enumerate(names, 1)]
    return _document(edition, handout_title, summary, [_NameList(handout_title, numbered)], seed)


def teams_document(edition: BaseEdition, teams: Mapping[str, Sequence[str]], seed: int) -> Document:
    """The teams side by side, each under its letter."""
    say = edition.say
    count = sum(len(names) for names in teams.values())
    summary = say("bracket.teams_summary", count=count, teams=len(teams), seed=seed)
    lists = [
        _NameList(say("bracket.team", team=letter), [Cell(name, "body") for name in names])
        for letter, names in teams.items()
    ]
    return _document(edition, say("bracket.teams"), summary, lists, seed)


def _document(
    edition: BaseEdition, handout_title: str, summary: str, lists: list[_NameList], seed: int
) -> Document:
    across = _lists_across(len(lists), edition.large)
    tables = [_side_by_side(batch, across) for batch in batches(lists, across)]
    body = (edition.head(handout_title, "", summary), Space(5), *spaced(tables, 5, 3))
    return edition.document(handout_title, [Part((body,), edition.footer_without_rules(seed))])


def _lists_across(count: int, large: bool) -> int:
    # Four lists make a square, where three across would leave one on its own.
    return min(count, 2 if large or count == 4 else 3)


def _side_by_side(lists: Sequence[_NameList], across: int) -> Table:
    titles = [Cell(each.title, "strong", shaded=True) for each in lists]
    lines = zip_longest(*(each.names for each in lists), fillvalue=Cell(style="body", open=True))
    weights = (1, *(_GUTTER_WEIGHT, 1) * (across - 1))
    return Table((_with_gutters(titles), *map(_with_gutters, lines)), weights, headed=True)


def _with_gutters(cells: Sequence[Cell]) -> TableRow:
    spread = [cells[0]]
    for cell in cells[1:]:
        spread += [_GUTTER, cell]
    return table_row(*spread, height=8, give=3)
