"""What a pair needs to play, as a row of pictures."""

from collections import Counter
from functools import reduce
from itertools import zip_longest
from math import ceil
from operator import or_
from typing import assert_never

from printkit.blocks import Cell, Panel, Table, chunks, table_row
from printkit.documents.shared.edition import Edition
from printkit.rules.dice import Dice, GameDie, plain_dice
from printkit.rules.game import ChartedGame, ChartGame, PoolGame, PotGame, SideGame
from printkit.rules.in_play import dice_rolled, dice_to_make
from printkit.rules.pace import match_minutes

_MOST_LETTERS_ON_A_LINE, _MOST_LETTERS_IN_LARGE_PRINT = 100, 62
_ICON_WIDTH = 6  # in letters, with the room around it
_BETWEEN_PICTURES = 2  # in letters
_ICON_SIZE, _YOUNG_ICON_SIZE = 5.5, 9  # millimetres


def equipment(edition: Edition, game: ChartedGame) -> Panel:
    """The players, the dice and so on, and how long to allow."""
    say = edition.say
    things = [("account-multiple", say(f"chart.{_players_needed(edition, game)}"))]
    things += [("dice-multiple-outline", say.dice(dice)) for dice in _ordinary_dice_needed(game)]
    if to_make := _count_to_make(game):
        things.append(
            ("dice-multiple-outline", say("chart.need_special_dice", count=to_make, one_die=to_make == 1))
        )
    if not isinstance(game, SideGame):
        things.append(("circle-double", say("chart.need_coin")))
    things.append(("pencil-outline", say("chart.need_sheet")))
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


def _players_needed(edition: Edition, game: ChartedGame) -> str:
    match game:
        case ChartGame():
            return "young_need_players" if edition.young else "need_players"
        case SideGame():
            return "young_need_players" if game.has_two_sides else "need_two_or_more"
        case PotGame():
            return "need_two_to_four"
        case _:
            assert_never(game)


def _most_at_once(game: ChartedGame) -> Counter[GameDie]:
    """Of each die, the most that any one roll takes."""
    return reduce(or_, (Counter(dice.each) for dice in dice_rolled(game)), Counter(game.dice_set))


def _ordinary_dice_needed(game: ChartedGame) -> list[Dice]:
    to_make = dice_to_make(game)
    counts = {len(die.faces): count for die, count in _most_at_once(game).items() if die not in to_make}
    return [plain_dice(count, faces) for faces, count in sorted(counts.items())]


def _count_to_make(game: ChartedGame) -> int:
    needed = _most_at_once(game)
    return sum(needed[die] for die in dice_to_make(game))
