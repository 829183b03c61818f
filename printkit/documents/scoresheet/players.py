"""A line for each player of a team, and tick boxes for tallies such as fouls."""

from collections.abc import Sequence

from printkit.blocks import WRITING_HEIGHT, Cell, Table, table_row
from printkit.documents.scoresheet.columns import box_height
from printkit.documents.scoresheet.sides import side_letters
from printkit.documents.shared.edition import Edition
from printkit.rules.game import ChartGame, Tally
from printkit.wording.voice import Voice

_SIDES = 2
_MOST_TICKS_ABREAST = 5  # for a player, with both teams on one line

# Widths in millimetres, as weights.
_NAME_WIDTH, _POINTS_WIDTH, _TICK_WIDTH = 50, 16, 5.8
_WIDEST_TALLY = 60


def player_tables(edition: Edition, game: ChartGame, say: Voice, with_points: bool) -> list[Table]:
    """Tallies always have their place. Each player's own points are no rule, so they may be left out."""
    of_players = [tally for tally in game.tallies if tally.players > 1]
    has_points = with_points and game.flavour.team_players > 1
    tables = []
    if of_players or has_points:
        is_narrow = sum(tally.limit for tally in of_players) <= _MOST_TICKS_ABREAST and len(of_players) <= 1
        letters = side_letters(say)
        teams = (
            [letters] if is_narrow and not (edition.large or edition.young) else [(each,) for each in letters]
        )
        height = box_height(edition.young)
        tables += [_players(game, say, team, of_players, has_points, height) for team in teams]
    if of_sides := [tally for tally in game.tallies if tally.players == 1]:
        tables.append(_tallies_of_sides(say, of_sides))
    return tables


def player_boxes(game: ChartGame) -> int:
    """How many lines the tables have for players."""
    return _SIDES * _players_listed(game)


def tally_boxes(game: ChartGame) -> int:
    """How many tick boxes the tables have."""
    return _SIDES * sum(tally.players * tally.limit for tally in game.tallies)


def _players_listed(game: ChartGame) -> int:
    """On each side. A side of one needs no list."""
    players = max([game.flavour.team_players, *(tally.players for tally in game.tallies)])
    return players if players > 1 else 0


def _heading(text: str) -> Cell:
    return Cell(text, "label", "centre", is_heading=True)


def _players(
    game: ChartGame, say: Voice, letters: Sequence[str], tallies: list[Tally], has_points: bool, height: float
) -> Table:
    more_headings = [say("scoresheet.points")] if has_points else []
    more_headings += [say("scoresheet.tally", tally=tally) for tally in tallies]
    weights: list[float] = [_NAME_WIDTH, _POINTS_WIDTH] if has_points else [_NAME_WIDTH]
    weights += map(_tally_weight, tallies)
    headings = [
        text for letter in letters for text in (say("scoresheet.players", letter=letter), *more_headings)
    ]
    rows = [table_row(*map(_heading, headings), height=5.5)]
    for number in range(1, _players_listed(game) + 1):
        cells = [Cell(corner=str(number)), Cell()] if has_points else [Cell(corner=str(number))]
        cells += [
            Cell(ticks=tally.limit if number <= tally.players else 0, align="centre") for tally in tallies
        ]
        rows.append(table_row(*cells * len(letters), height=height, give=2))
    how = [say("scoresheet.invent_players")] if tallies else []
    if has_points:
        how.append(say("scoresheet.tally_points"))
    title = say("scoresheet.players_title" if tallies else "scoresheet.optional_players_title")
    return Table(tuple(rows), tuple(weights * len(letters)), headed=True, title=title, note=" ".join(how))


def _tally_weight(tally: Tally) -> float:
    """A few tick boxes take just the width that keeps them on one line."""
    return 0 if tally.limit <= _MOST_TICKS_ABREAST else min(_WIDEST_TALLY, tally.limit * _TICK_WIDTH)


def _tallies_of_sides(say: Voice, tallies: list[Tally]) -> Table:
    against = (_heading(say("scoresheet.against", letter=letter)) for letter in side_letters(say))
    rows = [table_row(_heading(say("scoresheet.tick_each")), *against)]
    for tally in tallies:
        name = Cell(say("scoresheet.tally", tally=tally), "label", shaded=True, is_heading=True)
        rows.append(table_row(name, *[Cell(ticks=tally.limit)] * _SIDES, height=WRITING_HEIGHT))
    return Table(tuple(rows), (0, 1, 1), headed=True)
