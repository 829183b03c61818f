"""Every way that two dice can land, marked by its result."""

from collections import Counter
from dataclasses import replace

from printkit.blocks import (
    MOST_PIPS,
    Blocks,
    Cell,
    Columns,
    Heading,
    Panel,
    Space,
    Table,
    Text,
    dice_in_text,
    pictured,
    table_row,
)
from printkit.documents.chart.parts import note
from printkit.documents.chart.totals import can_score
from printkit.documents.shared.chart_tables import SMALL_DIE, row_icon
from printkit.documents.shared.edition import Edition
from printkit.rules.chart import ChartRow
from printkit.rules.game import ChartGame
from printkit.wording.numbers import fractions_for
from printkit.wording.voice import Voice

_MOST_FACES, _MOST_FACES_IN_LARGE_PRINT = 12, 8
# Beyond either of these, and in large print, the grid has the whole width and its key is a note.
_MOST_FACES_BESIDE_A_KEY = MOST_PIPS
_MOST_ROWS_IN_A_KEY = 7
_GRID_AND_KEY_WEIGHTS = (3, 2)  # a square must hold a picture and two figures
_SUM_SIGN = "+"
_FACES_WORKED = (1, 2)  # the least total that can be made in two ways


def grid_section(edition: Edition, game: ChartGame) -> Blocks:
    """The grid, with a key that counts its squares. Nothing, unless the game has two dice."""
    say, dice, rows = edition.say, game.dice, sorted(game.chart.rows, key=lambda row: min(row.on))
    if dice.count != 2 or dice.faces > (_MOST_FACES_IN_LARGE_PRINT if edition.large else _MOST_FACES):
        return ()
    heading = Heading(say("odds.grid_heading"), "grid")
    if edition.large or dice.faces > _MOST_FACES_BESIDE_A_KEY or len(rows) > _MOST_ROWS_IN_A_KEY:
        marks = _initials(rows)
        legend = [say("odds.grid_mark", mark=marks[row].text, name=row.name) for row in rows]
        return (heading, _grid(game, marks), *note(" ".join([*legend, say("odds.grid_note")])))
    marks = _icons(game, rows) or _initials(rows)
    grid = (_grid(game, marks), *note(say("odds.grid_note")))
    key = (_key(say, game, marks), Space(2, 1), _worked_example(say, game))
    return (heading, Columns((grid, key), _GRID_AND_KEY_WEIGHTS))


def _grid(game: ChartGame, marks: dict[ChartRow, Cell]) -> Table:
    sides = game.dice.faces
    squares = {
        total: replace(mark, lead=str(total), align="centre", shaded=can_score(game, total))
        for row, mark in marks.items()
        for total in row.on
    }
    faces = range(1, sides + 1)
    top, rows = [Cell(_SUM_SIGN, "strong", "centre", is_heading=True)], []
    for face in faces:
        light, dark = pictured(sides, (face, face))
        top.append(Cell(dice=(dark,), align="centre", is_heading=True))
        side = Cell(dice=(light,), align="centre", is_heading=True)
        rows.append(table_row(side, *(squares[face + other] for other in faces), height=6.5, give=3))
    heading = table_row(*top, height=6.5, give=3)
    return Table((heading, *rows), (0.7, *[1] * sides), headed=True, die_size=SMALL_DIE)


def _key(say: Voice, game: ChartGame, marks: dict[ChartRow, Cell]) -> Table:
    heading = table_row(Cell(say("chart.result"), "label"), Cell(say("odds.grid_squares"), "label", "right"))
    rows = (
        table_row(
            Cell(row.name, lead=mark.text, icon=mark.icon, is_heading=True),
            Cell(
                say("chart.ways_in", ways=game.dice.ways_of(row.on), outcomes=game.dice.outcomes),
                align="right",
            ),
            height=6,
            give=3.5,
        )
        for row, mark in marks.items()
    )
    return Table((heading, *rows), (1, 0), "rules", headed=True, die_size=SMALL_DIE)


def _worked_example(say: Voice, game: ChartGame) -> Panel:
    """Why the order of the dice counts."""
    dice, total = game.dice, sum(_FACES_WORKED)
    words = say(
        "odds.grid_example",
        total=total,
        one_way=dice_in_text(_FACES_WORKED),
        other_way=dice_in_text(reversed(_FACES_WORKED)),
        chance=" = ".join(fractions_for(dice.chance([total]), dice.outcomes)),
    )
    return Panel((Text(say.stacked(words)),), tinted=True)


def _icons(game: ChartGame, rows: list[ChartRow]) -> dict[ChartRow, Cell]:
    """Nothing, if two rows share a picture."""
    icons = {row: row_icon(game, row) for row in rows}
    if len(set(icons.values())) < len(rows):
        return {}
    return {row: Cell(icon=icon, icon_words=row.name) for row, icon in icons.items()}


def _initials(rows: list[ChartRow]) -> dict[ChartRow, Cell]:
    """Each name's first letter, numbered where names share one: B, S1, S2."""
    letters = [row.name[0].upper() for row in rows]
    in_all, so_far = Counter(letters), Counter[str]()
    marks = {}
    for row, letter in zip(rows, letters, strict=True):
        so_far[letter] += 1
        marks[row] = Cell(letter if in_all[letter] == 1 else f"{letter}{so_far[letter]}")
    return marks
