"""The dice that a table states, read before the table has been checked."""

from math import prod

from printkit import limits
from printkit.definitions.source import KeyPath, TomlTable
from printkit.definitions.tables import table_at
from printkit.definitions.typed_dice import parse_dice, parse_die, parse_read, resolved
from printkit.rules.dice import READS_OF_TWO_DICE, Dice, GameDie


def _dice_set(table: TomlTable) -> dict[str, GameDie]:
    return {name: die for name, faces in table_at(table, "dice_set").items() if (die := parse_die(faces))}


def stated_dice(table: TomlTable, holder: KeyPath) -> Dice | None:
    """Those of the game, a follow-up or the block. None if they cannot be read."""
    keys = table_at(table, *holder)
    typed, read = parse_dice(keys.get("dice")), parse_read(keys.get("read", "total"))
    return resolved(typed, _dice_set(table), read) if typed and read else None


def sound_dice(table: TomlTable, holder: KeyPath) -> Dice | None:
    """None if they have a fault, which is reported once, and not again for each row."""
    dice = stated_dice(table, holder)
    return dice if dice and not has_wrong_count(dice) and greatest_value(dice) <= limits.VALUE else None


def has_wrong_count(dice: Dice) -> bool:
    return dice.read in READS_OF_TWO_DICE and dice.count != 2


def greatest_value(dice: Dice) -> int:
    """Or more than it, for a read that can never be more than a face."""
    highest = [die.faces[-1] for die in dice.each]
    # A die of nothing but 0 would hide how large a product grows on the way.
    return prod(max(1, each) for each in highest) if dice.read == "product" else dice.value_of(highest)
