"""Boxes for each player of a team, and tick boxes for tallies such as fouls."""

from collections.abc import Sequence

from printkit.blocks import Cell, Table, batches, table_row
from printkit.documents.scoresheet.sides import side_letters
from printkit.documents.shared.edition import Edition
from printkit.rules.game import ChartGame, Words
from printkit.wording.voice import Voice

_SIDES = 2


def player_tables(edition: Edition, game: ChartGame) -> list[Table]:
    """None, where a side is one person and there is nothing to tally."""
    players = _players_listed(game)
    if players == 0 and not game.tallies:
        return []
    numbers = range(1, max(players, 1) + 1)
    return [_table(game, batch, edition.say) for batch in batches(numbers, 3 if edition.large else 5)]


def player_boxes(game: ChartGame) -> int:
    """How many boxes the tables have for players."""
    return _SIDES * _players_listed(game)


def tally_boxes(game: ChartGame) -> int:
    """How many tick boxes the tables have."""
    return _SIDES * sum(tally.players * tally.limit for tally in game.tallies)


def _players_listed(game: ChartGame) -> int:
    """On each side. A side of one needs no list."""
    players = max([game.flavour.team_players, *(tally.players for tally in game.tallies)])
    return players if players > 1 else 0


def _table(game: ChartGame, numbers: Sequence[int], say: Voice) -> Table:
    """Each player has two columns, for a name and a score."""
    # Only the usual word has a short form.
    has_usual_word = game.flavour.words.point == Words().point
    points = Cell(corner=say("scoresheet.player_points" if has_usual_word else "scoresheet.player_score"))
    rows = []
    for letter in side_letters(say):
        if _players_listed(game):
            cells = [Cell(say("scoresheet.players", letter=letter), "label", shaded=True)]
            for number in numbers:
                cells += [Cell(corner=str(number)), points]
            rows.append(table_row(*cells, height=8, give=3))
        for tally in game.tallies:
            key = "scoresheet.tally_of_side" if tally.players == 1 else "scoresheet.tally_of_players"
            title = say(key, letter=letter, tally=tally)
            ticks = (Cell(ticks=tally.limit if number <= tally.players else 0, span=2) for number in numbers)
            rows.append(table_row(Cell(title, "label", shaded=True), *ticks))
    return Table(tuple(rows), (0, *[2, 1] * len(numbers)))
