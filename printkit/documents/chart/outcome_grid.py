"""Every way that two dice can land, marked by its result."""

from collections import Counter
from dataclasses import replace
from string import ascii_uppercase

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
    table_row,
)
from printkit.documents.chart.parts import note
from printkit.documents.chart.shading import shading_of
from printkit.documents.shared.chart_tables import SMALL_DIE, row_icon
from printkit.documents.shared.edition import Edition
from printkit.rules.chart import ChartRow
from printkit.rules.dice import EQUAL, FIRST_HIGHER, SECOND_HIGHER
from printkit.rules.game import TWO_SIDES, ChartedGame, SideGame
from printkit.rules.in_play import has_a_number
from printkit.wording.numbers import fractions_for
from printkit.wording.roll_pictures import SIGNS, can_be_pictured, pictured_roll
from printkit.wording.rolls import claim_label
from printkit.wording.voice import Voice

_MOST_FACES, _MOST_FACES_IN_LARGE_PRINT = 12, 8
# Beyond either of these, and in large print, the grid has the whole width and its key is a note.
_MOST_FACES_BESIDE_A_KEY = MOST_PIPS
_MOST_ROWS_IN_A_KEY = 7
_GRID_AND_KEY_WEIGHTS = (3, 2)  # a square must hold a picture and two figures
_FACES_WORKED = (1, 2)  # the least total that can be made in two ways


def grid_section(edition: Edition, game: ChartedGame) -> Blocks:
    """The grid, with a key that counts its squares. Nothing, unless the game has two dice."""
    say, dice = edition.say, game.dice
    most_faces = max(len(die.faces) for die in dice.each)
    if dice.count != 2 or most_faces > (_MOST_FACES_IN_LARGE_PRINT if edition.large else _MOST_FACES):
        return ()
    if not can_be_pictured(dice):
        return ()
    rows = sorted((row for row in game.chart.rows if row.ways), key=lambda row: min(row.on))
    is_contest = dice.read == "contest"
    names = {row: claim_label(say, game.chart, row) if is_contest else row.name for row in rows}
    letters = _contest_marks(say, game, rows) if is_contest else _initials(names)
    heading, notes = Heading(say("odds.grid_heading"), "grid"), _notes(say, game)
    if _needs_no_marks(game):
        return (heading, _grid(say, game, dict.fromkeys(rows, Cell())), *note(notes))
    if edition.large or most_faces > _MOST_FACES_BESIDE_A_KEY or len(rows) > _MOST_ROWS_IN_A_KEY:
        marks = letters
        legend = [say("odds.grid_mark", mark=marks[row].text, name=names[row]) for row in rows]
        return (heading, _grid(say, game, marks), *note(" ".join([*legend, notes])))
    marks = _icons(game, rows) or letters
    if _shading_is_enough(say, game, rows):
        marks = dict.fromkeys(rows, Cell())
    grid = (_grid(say, game, marks), *note(notes))
    key = (_key(say, game, marks, names), *_worked_example(say, game))
    return (heading, Columns((grid, key), _GRID_AND_KEY_WEIGHTS))


def _needs_no_marks(game: ChartedGame) -> bool:
    """Whether it is a race of many sides in which each value has a row to itself."""
    is_of_many_sides = isinstance(game, SideGame) and not game.has_two_sides
    has_numbers = game.dice.read != "contest" and not game.chart.looks_at_faces
    return is_of_many_sides and has_numbers and all(len(row.on) <= 1 for row in game.chart.rows)


def _shading_is_enough(say: Voice, game: ChartedGame, rows: list[ChartRow]) -> bool:
    """Whether there is just a row for each of two sides. A letter would only clutter the numbers."""
    is_one_each = (
        isinstance(game, SideGame) and len(rows) == TWO_SIDES and len(shading_of(game, say).rows) == 1
    )
    return is_one_each and has_a_number(game)


def _notes(say: Voice, game: ChartedGame) -> str:
    (first, second), shading = game.dice.each, shading_of(game, say)
    notes = [say("odds.grid_note")]
    if first != second:
        notes.insert(0, say("odds.grid_edges", first=say.die(first), second=say.die(second)))
    elif game.dice.read == "contest":
        notes.insert(0, say("odds.grid_edges", first=say("rolls.first_die"), second=say("rolls.second_die")))
    if has_a_number(game) and game.dice.read != "total":
        notes.append(say("odds.grid_values"))
    if shading.rows:
        notes.append(say("odds.grid_shading", meaning=shading.of_a_square))
    return " ".join(notes)


def _grid(say: Voice, game: ChartedGame, marks: dict[ChartRow, Cell]) -> Table:
    dice, shaded = game.dice, shading_of(game, say).rows

    def square(*faces: int) -> Cell:
        row = game.chart.row_of(faces)
        value = str(dice.value_of(faces)) if has_a_number(game) else ""
        return replace(marks[row], lead=value, align="centre", shaded=row in shaded)

    def edge(face: int, place: int) -> Cell:
        return Cell(dice=(pictured_roll(dice, (face, face))[place],), align="centre", is_heading=True)

    down, across = (die.faces for die in dice.each)
    corner = Cell(SIGNS.get(dice.read, "") if has_a_number(game) else "", "strong", "centre", is_heading=True)
    heading = table_row(corner, *(edge(face, 1) for face in across), height=6.5, give=3)
    rows = (
        table_row(edge(face, 0), *(square(face, other) for other in across), height=6.5, give=3)
        for face in down
    )
    return Table((heading, *rows), (0.7, *[1] * len(across)), headed=True, die_size=SMALL_DIE)


def _key(say: Voice, game: ChartedGame, marks: dict[ChartRow, Cell], names: dict[ChartRow, str]) -> Table:
    shaded = shading_of(game, say).rows if isinstance(game, SideGame) else ()
    heading = table_row(Cell(say("chart.result"), "label"), Cell(say("odds.grid_squares"), "label", "right"))
    rows = (
        table_row(
            Cell(names[row], lead=mark.text, icon=mark.icon, shaded=row in shaded, is_heading=True),
            Cell(
                say("chart.ways_in", ways=row.ways, outcomes=game.dice.outcomes),
                align="right",
            ),
            height=6,
            give=3.5,
        )
        for row, mark in marks.items()
    )
    return Table((heading, *rows), (1, 0), "rules", headed=True, die_size=SMALL_DIE)


def _worked_example(say: Voice, game: ChartedGame) -> Blocks:
    """Why the order of the dice counts. Other dice, or other reads, may fill more squares than these two."""
    dice, total = game.dice, sum(_FACES_WORKED)
    if not dice.are_plain or not has_a_number(game):
        return ()
    words = say(
        "odds.grid_example",
        total=total,
        one_way=dice_in_text(_FACES_WORKED),
        other_way=dice_in_text(reversed(_FACES_WORKED)),
        chance=" = ".join(fractions_for(dice.chance([total]), dice.outcomes)),
    )
    return (Space(2, 1), Panel((Text(say.stacked(words)),), tinted=True))


def _icons(game: ChartedGame, rows: list[ChartRow]) -> dict[ChartRow, Cell]:
    """Nothing, if two rows share a picture."""
    icons = {row: row_icon(game, row) for row in rows}
    if len(set(icons.values())) < len(rows):
        return {}
    return {row: Cell(icon=icon, icon_words=row.name) for row, icon in icons.items()}


def _contest_marks(say: Voice, game: ChartedGame, rows: list[ChartRow]) -> dict[ChartRow, Cell]:
    """The initial of the higher die, where the two have different ones."""
    initials = [die.name[:1].upper() for die in game.dice.each]
    if len(set(filter(str.isalpha, initials))) < len(initials):
        initials = say.filled("odds.grid_first_and_second")
    marks = dict(zip((FIRST_HIGHER, SECOND_HIGHER, EQUAL), (*initials, "="), strict=True))
    return {row: Cell("/".join(marks[value] for value in row.on)) for row in rows}


def _initials(names: dict[ChartRow, str]) -> dict[ChartRow, Cell]:
    """Each name's first letter, numbered where names share one: B, S1, S2."""
    letters = [name[0].upper() for name in names.values()]
    in_all, so_far = Counter(letters), Counter[str]()
    # "P1" for a row called "Point 4" would be read as part of its name.
    spare = [letter for letter in ascii_uppercase if letter not in letters]
    if len(in_all) < len(letters) <= len(spare) and any(map(str.isdigit, "".join(names.values()))):
        return dict(zip(names, map(Cell, spare), strict=False))
    marks = {}
    for row, letter in zip(names, letters, strict=True):
        so_far[letter] += 1
        marks[row] = Cell(letter if in_all[letter] == 1 else f"{letter}{so_far[letter]}")
    return marks
