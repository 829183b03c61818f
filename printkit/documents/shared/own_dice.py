"""The dice that a game's players must make, face by face."""

from printkit.blocks import Blocks, Cell, Die, Table, table_row
from printkit.documents.shared.edition import Edition
from printkit.rules.dice import Dice
from printkit.rules.game import ChartedGame
from printkit.rules.in_play import dice_to_make
from printkit.wording.roll_pictures import can_be_pictured

_MOST_FACES_PICTURED = 12
_MOST_DICE_PICTURED = 5
_FACE_SIZE = 8  # millimetres


def own_dice_table(edition: Edition, game: ChartedGame) -> Blocks:
    """In numerals, as they are to be written on stickers. Nothing, if there are none, or too many."""
    say, dice = edition.say, dice_to_make(game)
    if not 0 < len(dice) <= _MOST_DICE_PICTURED or not can_be_pictured(Dice(dice)):
        return ()
    most_faces = max(len(die.faces) for die in dice)
    if most_faces > _MOST_FACES_PICTURED:
        return ()
    rows = (
        table_row(
            Cell(
                say.die_label(die),
                "strong",
                shaded=True,
                is_heading=True,
            ),
            *(Cell(dice=(Die(face, pips=False),), align="centre") for face in die.faces),
            *[Cell()] * (most_faces - len(die.faces)),
            give=2,
        )
        for die in dice
    )
    return (Table(tuple(rows), (0, *[1] * most_faces), "rules", die_size=_FACE_SIZE),)
