"""What a pair needs to play, as a row of pictures."""

from itertools import zip_longest
from math import ceil

from printkit.blocks import Cell, Panel, Table, chunks, table_row
from printkit.documents.shared.chart_tables import charts_in_play
from printkit.documents.shared.edition import Edition
from printkit.rules.dice import Dice, plain_dice
from printkit.rules.game import ChartGame, PoolGame
from printkit.rules.pace import match_minutes

_MOST_LETTERS_ON_A_LINE, _MOST_LETTERS_IN_LARGE_PRINT = 100, 62
_ICON_WIDTH = 6  # in letters, with the room around it
_BETWEEN_PICTURES = 2  # in letters
_ICON_SIZE, _YOUNG_ICON_SIZE = 5.5, 9  # millimetres


def equipment(edition: Edition, game: ChartGame) -> Panel:
    """The players, the dice and so on, and how long to allow."""
    say = edition.say
    things = [
        ("account-multiple", say("chart.young_need_players" if edition.young else "chart.need_players")),
        *(("dice-multiple-outline", say.dice(dice)) for dice in _dice_needed(game)),
        ("circle-double", say("chart.need_coin")),
        ("pencil-outline", say("chart.need_sheet")),
    ]
    if game.schedule.period_minutes is not None:
        things.append(("timer-outline", say("chart.need_timer")))
    things.append(("clock-outline", say("chart.need_time", minutes=match_minutes(game))))
    return _strip(edition, things)


def pool_equipment(edition: Edition, game: PoolGame) -> Panel:
    """The players and the time are left to the masthead."""
    say = edition.say
    things = [
        ("dice-multiple-outline", say("chart.need_pool", count=game.pool)),
        ("dice-3", say("chart.need_red_die")),
        ("eye-off-outline", say("chart.need_screen")),
        ("circle-double", say("chart.need_coin")),
    ]
    return _strip(edition, things)


def _strip(edition: Edition, things: list[tuple[str, str]]) -> Panel:
    """Each thing is an icon and its words."""
    lead = edition.say("chart.need_lead")
    if edition.young:
        pictures = [Cell(words, "body", "centre", icon=icon, upright=True) for icon, words in things]
        row = table_row(Cell(lead, "strong", "centre"), *pictures)
        weights = tuple(len(cell.text) + _BETWEEN_PICTURES for cell in row.cells)
        table = Table((row,), weights, "none", die_size=_YOUNG_ICON_SIZE)
        return Panel((table,), tinted=True)
    cells = [Cell(lead, "strong"), *(Cell(words, icon=icon) for icon, words in things)]
    most = _MOST_LETTERS_IN_LARGE_PRINT if edition.large else _MOST_LETTERS_ON_A_LINE
    line_count = ceil(sum(map(_letters, cells)) / most)
    lines = chunks(cells, ceil(len(cells) / line_count))
    weights = tuple(max(map(_letters, column)) for column in zip_longest(*lines, fillvalue=Cell()))
    table = Table(tuple(table_row(*line) for line in lines), weights, "none", die_size=_ICON_SIZE)
    return Panel((table,), tinted=True)


def _letters(cell: Cell) -> int:
    """Roughly how wide it is."""
    return len(cell.text) + _ICON_WIDTH


def _dice_needed(game: ChartGame) -> list[Dice]:
    """For each shape of die, the most that any one roll takes."""
    rolled = [chart.dice for chart in charts_in_play(game)]
    if game.block:
        rolled.append(game.block.dice)
    shapes = sorted({dice.faces for dice in rolled})
    return [plain_dice(max(dice.count for dice in rolled if dice.faces == faces), faces) for faces in shapes]
