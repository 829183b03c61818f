"""The score sheet: one side that a pair can play from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from printkit.blocks import (
    Block,
    Blocks,
    Cell,
    Document,
    Field,
    Fields,
    Keep,
    Part,
    Space,
    Table,
    Text,
    batches,
    spaced,
    table_row,
)
from printkit.documents.scoresheet.grid import is_ledger, score_bands
from printkit.documents.scoresheet.pool import pool_layouts
from printkit.documents.scoresheet.series import series_table
from printkit.documents.shared.chart_tables import small_charts
from printkit.documents.shared.edition import Edition
from printkit.rules.game import ChartGame

_MOST_MATCHES = 4
_SIDES = ("a", "b")


@dataclass(frozen=True)
class Pairing:
    """Whose sheet it is. A hint stands in for a name that is not yet known."""

    names: tuple[str, str] = ("", "")
    hints: tuple[str, str] = ("", "")
    title: str = ""


def scoresheet_document(
    edition: Edition, pairings: Sequence[Pairing], in_tournament: bool = False
) -> Document:
    game, footer = edition.game, edition.footer()
    sheet = _Sheet(edition, game, in_tournament) if isinstance(game, ChartGame) else None
    parts: dict[Pairing, Part] = {}
    for pairing in dict.fromkeys(pairings):
        head = edition.masthead(pairing.title or edition.say("scoresheet.kind"))
        names = _name_lines(
            edition, pairing, teams=bool(game.series and game.series.is_dual and not in_tournament)
        )
        layouts = (
            sheet.layouts(head, names)
            if sheet
            else pool_layouts(edition, head, names, pairing.names, in_tournament)
        )
        parts[pairing] = Part(layouts, footer, pairing.title, most_pages=1 if sheet else None)
    duplex = len(pairings) > 1 and (sheet is not None or in_tournament)
    return edition.document(edition.say("scoresheet.kind"), [parts[each] for each in pairings], duplex=duplex)


def _name_lines(edition: Edition, pairing: Pairing, teams: bool) -> Fields:
    labels = (
        edition.say("scoresheet.name", letter=side, hint=hint, teams=teams)
        for side, hint in zip(_SIDES, pairing.hints, strict=True)
    )
    return Fields(tuple(Field(label, name) for label, name in zip(labels, pairing.names, strict=True)))


class _Sheet:
    """Builds each part once, since every copy shares all but the names."""

    def __init__(self, edition: Edition, game: ChartGame, in_tournament: bool) -> None:
        self._edition, self._game, self._say = edition, game, edition.say
        # In a tournament each match of a dual has a sheet to itself.
        self._series = None if in_tournament and game.series and game.series.is_dual else game.series
        self._most_matches = 1 if in_tournament else _MOST_MATCHES

    def layouts(self, head: Block, names: Fields) -> tuple[Blocks, ...]:
        return tuple((head, names, *body) for body in self._bodies)

    @cached_property
    def _bodies(self) -> list[Blocks]:
        """From the most generous down. The last is roomy again, since it runs on whatever is done."""
        edition, say = self._edition, self._say
        rules = (
            Space(2.5, 2),
            *small_charts(edition, self._game),
            Space(2.5, 2),
            *edition.numbered_rules(edition.listed_rules, give=0.8),
        )
        roomy = self._grid(12 if edition.large else 18 if is_ledger(self._game) else 13, slashed=True)
        if series := self._series:
            matches = [self._match(roomy, number, series.is_dual) for number in range(1, series.matches + 1)]
            return [
                (
                    *rules,
                    Space(3),
                    series_table(say, series),
                    *(block for match in matches for block in match),
                )
            ]
        single = (*rules, *self._match(roomy))
        if edition.large:
            return [single]
        numbered = [self._match(roomy, number) for number in range(1, self._most_matches + 1)]
        several = [rules + sum(numbered[:count], ()) for count in range(self._most_matches, 1, -1)]
        tight = [(*rules, *self._match(self._grid(most, slashed=False))) for most in (18, 23, 27)]
        return [*several, single, *tight, single]

    def _grid(self, most: int, slashed: bool) -> Blocks:
        game, say = self._game, self._say
        how = Text(say("scoresheet.how", ledger=is_ledger(game), slashed=slashed))
        return (how, Space(0.8, 1), *spaced([*score_bands(game, say, most, slashed), *self._players()], 1, 2))

    def _match(self, grid: Blocks, number: int = 0, named: bool = False) -> Blocks:
        say, game = self._say, self._game
        sides = tuple(side.upper() for side in _SIDES)
        choosers = [period for period, start in enumerate(game.match.openers, 1) if start == "second chooses"]
        toss = [Field(say("scoresheet.toss", number=0 if named else number), choices=sides)]
        toss += [Field(say("scoresheet.chosen", number=period), choices=sides) for period in choosers]
        names = [Field(say("scoresheet.dual_name", number=number, letter=side)) for side in _SIDES]
        ways = {
            "instant": game.can_win_at_once,
            "lead": game.match.win_by_lead,
            "points": True,
            "tiebreak": game.match.tiebreak,
        }
        hows = tuple(
            say(f"scoresheet.by_{way}", winning=game.winning_rows) for way, applies in ways.items() if applies
        )
        result = [Field(say("scoresheet.winner"), choices=sides + (say("odds.draw"),) * game.can_be_drawn)]
        if len(hows) > 1:
            result.append(Field(say("scoresheet.by"), choices=hows))
        result.append(Field(say("scoresheet.final_score"), length=18))
        opening: Blocks = (*[Fields(tuple(names))] * named, Fields(tuple(toss), 7), Space(0.5, 1))
        body = grid[2:] if number > 1 else grid  # how to fill it in is said once
        return (Space(1, 4), Keep((*opening, *body, Fields(tuple(result), 8))))

    def _players(self) -> list[Table]:
        game = self._game
        count = max([game.flavour.team_players, *(tally.players for tally in game.tallies)])
        if count < 2 and not game.tallies:
            return []
        return [
            self._player_table(list(batch), count)
            for batch in batches(range(count), 3 if self._edition.large else 5)
        ]

    def _player_table(self, players: list[int], count: int) -> Table:
        say, rows = self._say, []
        for side in _SIDES:
            if count > 1:
                pairs = (
                    (
                        Cell(corner=say("scoresheet.player", number=n + 1)),
                        Cell(corner=say("scoresheet.player_points")),
                    )
                    for n in players
                )
                label = Cell(say("scoresheet.players", letter=side), "label", shaded=True)
                rows.append(table_row(label, *(cell for pair in pairs for cell in pair), height=8, give=3))
            for tally in self._game.tallies:
                label = Cell(say("scoresheet.tally", letter=side, tally=tally), "label", shaded=True)
                rows.append(
                    table_row(
                        label, *(Cell(ticks=tally.limit * (n < tally.players), span=2) for n in players)
                    )
                )
        return Table(tuple(rows), (0, *[2, 1] * len(players)))
