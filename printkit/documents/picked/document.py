"""The names picked, or the teams made."""

from collections.abc import Mapping, Sequence

from printkit.blocks import Blocks, Cell, Document, Masthead, Part, Space, Table, batches, spaced, table_row
from printkit.documents.shared.edition import EMBLEM, Edition


def picked_document(edition: Edition, names: Sequence[str], seed: int) -> Document:
    return _list_document(edition, {"": names}, seed)


def teams_document(edition: Edition, teams: Mapping[str, Sequence[str]], seed: int) -> Document:
    return _list_document(edition, teams, seed)


def _list_document(edition: Edition, lists: Mapping[str, Sequence[str]], seed: int) -> Document:
    """Teams by letter or, under the one key "", the names picked."""
    say, picked = edition.say, "" in lists
    kind = say("bracket.picked" if picked else "bracket.teams")
    count = sum(map(len, lists.values()))
    head = Masthead(
        kind,
        "",
        say("bracket.list_summary", count=count, teams=0 if picked else len(lists), seed=seed),
        EMBLEM,
    )
    across = min(len(lists), 2 if edition.large or len(lists) == 4 else 3)
    tables = []
    for teams in batches(list(lists), across):
        weights = (*[0.05, 1] * across,)[1:]
        titles = [
            Cell(say("bracket.team", team=team) if team else kind, "strong", shaded=True) for team in teams
        ]
        rows = [titles]
        for place in range(max(len(lists[team]) for team in teams)):
            names = [lists[team][place] if place < len(lists[team]) else "" for team in teams]
            rows.append([Cell(name, "body", lead=str(place + 1) * picked, open=not name) for name in names])
        lines = (
            table_row(*[c for cell in cells for c in (Cell(open=True), cell)][1:], height=8, give=3)
            for cells in rows
        )
        tables.append(Table(tuple(lines), weights, headed=True))
    body: Blocks = (head, Space(5), *spaced(tables, 5, 3))
    return edition.document(kind, [Part((body,), edition.footer(seed, with_rules=False))])
