"""Schedules, results grids and standings for round robins, groups and duals."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from printkit.blocks import (
    Block,
    Blocks,
    Cell,
    Columns,
    Field,
    Fields,
    Keep,
    Space,
    Table,
    TableRow,
    Text,
    batches,
    label_cell,
    spaced,
    table_row,
)
from printkit.documents.shared.edition import Edition
from printkit.rules.game import ChartGame
from printkit.tournament.matches import Entrant, Match, Placed, Tournament

_SCORE = Cell()


def _names(match: Match) -> list[str]:
    return [side.name for side in match.sides if isinstance(side, Entrant)]


class Leagues:
    def __init__(self, edition: Edition, event: Tournament, blank: bool) -> None:
        self._event, self._say, self._blank, self._large = event, edition.say, blank, edition.large
        game = edition.definition and edition.game
        self._drawable = not game or (isinstance(game, ChartGame) and game.can_be_drawn)

    def round_robin(self) -> Blocks:
        say, names = self._say, self._event.entrants
        sections: list[tuple[str, Blocks]] = [
            ("matches", spaced(self._rounds(), 1.5)),
            (
                "results",
                (
                    Text(say("bracket.results_how", drawable=self._drawable)),
                    Space(1),
                    *spaced(self._results(), 3),
                ),
            ),
            (
                "standings",
                (
                    self._ranking(),
                    Space(1),
                    self._standings(
                        names, ("won", *["drawn"] * self._drawable, "lost", "for", "against", "place")
                    ),
                ),
            ),
        ]
        return tuple(
            block
            for name, (first, *rest) in sections
            for block in (
                Space(4, 2),
                Keep((Text(say(f"bracket.{name}"), "heading"), first, *rest[:2])),
                *rest[2:],
            )
        )

    def groups(self) -> Blocks:
        say, matches = self._say, self._by_group()
        blocks: list[Block] = [self._ranking()]
        for group, names in self._event.groups.items():
            lines = [
                line
                for _, same in groupby(matches[group], lambda m: m.round)
                for line in self._fixtures(list(same))
            ]
            schedule = Table(tuple(lines), self._fixture_weights()[: len(lines[0].cells)])
            standings = self._standings(names, ("won", "difference", "place"))
            title = Text(say("bracket.group", group=group), "heading")
            blocks.append(Keep((title, Columns(((schedule,), (standings,)), (2, 1)))))
        return (Space(2), *spaced(blocks, 2, 3))

    def duals(self) -> Blocks:
        say, teams = self._say, list(self._event.groups)
        blocks: list[Block] = []
        for matches, home, away in zip(self._by_group().values(), teams[::2], teams[1::2], strict=True):
            titles = [say("bracket.team", team=team) for team in (home, away)]
            score, winner = say("bracket.score"), say("bracket.winner")
            rows = [
                table_row(
                    *map(label_cell, (say("bracket.number"), titles[0], score, titles[1], score, winner))
                )
            ]
            rows += [
                table_row(*self._fixture(match, unnamed=self._blank), "", height=8, give=2)
                for match in matches
            ]
            result = [Field(say("bracket.team_wins", team=title), length=12, grows=False) for title in titles]
            closing = Fields((*result, Field(say("bracket.dual_winner"), length=25)))
            heading = Text(say("bracket.dual_heading", teams=titles), "heading")
            blocks.append(Keep((heading, Table(tuple(rows), (0, 1, 0, 1, 0, 0), headed=True), closing)))
        if left_over := self._event.left_over:
            jobs = (
                table_row(
                    self._name(name),
                    say("bracket.referee", teams=teams[2 * index % len(teams) :][:2]),
                    height=7,
                )
                for index, name in enumerate(left_over)
            )
            heading = Text(say("bracket.left_over", count=len(left_over)), "heading")
            blocks.append(
                Keep((heading, Text(say("bracket.referee_job")), Space(1), Table(tuple(jobs), (1, 1))))
            )
        return (Space(3), *spaced(blocks, 4, 4))

    def _by_group(self) -> dict[str, list[Match]]:
        matches: dict[str, list[Match]] = {}
        for match in self._event.matches:
            if match.group:
                matches.setdefault(match.group, []).append(match)
        return matches

    def _ranking(self) -> Text:
        places = (
            side.place for match in self._event.matches for side in match.sides if isinstance(side, Placed)
        )
        return Text(self._say("bracket.ranking", through=max(places, default=0), drawable=self._drawable))

    def _name(self, name: str) -> Cell:
        """On a blank sheet the stand-in name goes in the corner, leaving room for the real one."""
        return Cell(corner=name) if self._blank else Cell(name)

    def _fixture(self, match: Match, unnamed: bool = False) -> list[Cell]:
        one, other = (Cell() if unnamed else self._name(name) for name in _names(match))
        return [label_cell(str(match.number)), one, _SCORE, other, _SCORE]

    def _fixture_weights(self) -> tuple[float, ...]:
        return (0.9, 4, 1, 4, 1) if self._large else (1, 4, 1, 4, 1, 0.25, 1, 4, 1, 4, 1)

    def _fixtures(self, matches: Sequence[Match]) -> Iterator[TableRow]:
        across = 1 if self._large else 2
        for start in range(0, len(matches), across):
            cells = [
                cell
                for match in matches[start : start + across]
                for cell in (Cell(open=True), *self._fixture(match))
            ]
            yield table_row(*cells[1:], height=8, give=2)

    def _rounds(self) -> Iterator[Block]:
        for number, same in groupby(self._event.matches, lambda match: match.round):
            matches = list(same)
            resting = set(self._event.entrants) - {name for match in matches for name in _names(match)}
            title = Cell(lead=self._say("bracket.round", numbers=[number]), span=2, open=True)
            weights = self._fixture_weights()
            rests = [
                Cell(name, lead=self._say("bracket.resting"), span=len(weights) - 2, open=True)
                for name in resting
            ]
            yield Table((table_row(title, *rests), *self._fixtures(matches)), weights, headed=True)

    def _results(self) -> Iterator[Table]:
        names = self._event.entrants
        for columns in batches(range(len(names)), 8 if self._large else 16):
            rows = [table_row(Cell(open=True, span=2), *(label_cell(str(column + 1)) for column in columns))]
            for index, name in enumerate(names):
                boxes = (Cell(slash=column == index, shaded=column == index) for column in columns)
                rows.append(table_row(label_cell(str(index + 1)), self._name(name), *boxes, height=8))
            yield Table(tuple(rows), (0, max(3, len(columns) * 0.33), *[1] * len(columns)), headed=True)

    def _standings(self, names: Sequence[str], columns: tuple[str, ...]) -> Table:
        top = table_row(*(label_cell(self._say(f"bracket.{column}")) for column in ("name", *columns)))
        rows = (table_row(self._name(name), *[_SCORE] * len(columns), height=8, give=1) for name in names)
        return Table((top, *rows), (1, *[0] * len(columns)), headed=True)
