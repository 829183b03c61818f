"""Dice, as people type them: "2d6", "d4+d6", lists of faces, or the names of dice in a set."""

import re
from collections.abc import Mapping
from typing import get_args

from printkit import limits
from printkit.definitions.values import fixed_word, unquoted
from printkit.plaintext import tidy
from printkit.rules.dice import Dice, GameDie, Read

TypedDice = tuple[GameDie | str, ...]  # a name has yet to be looked up

_FEWEST_FACES = 2
_ORDINARY_DICE = re.compile(r"(\d{0,3})\s*d\s*(\d{1,4})", re.IGNORECASE)


def parse_dice(value: object) -> TypedDice | None:
    """None if it is anything else, or beyond the limits. A list of bare numbers is the faces of one die."""
    if isinstance(value, str):
        parts = [_ordinary(part) for part in value.split("+", limits.DICE)]
    elif not isinstance(value, list):
        return None
    elif die := _listed(value):
        parts = [(die,)]
    else:
        parts = [_part_of_a_list(part) for part in value[: limits.DICE + 1]]
    dice = tuple(die for part in parts for die in part)
    return dice if all(parts) and 1 <= len(dice) <= limits.DICE else None


def parse_die(value: object) -> GameDie | None:
    """One die of a set, which cannot itself be a name."""
    match parse_dice(value):
        case (GameDie() as die,):
            return die
        case _:
            return None


def parse_read(value: object) -> Read | None:
    reads: tuple[Read, ...] = get_args(Read)
    return next((read for read in reads if read == fixed_word(value)), None)


def named_dice(dice_set: Mapping[str, GameDie]) -> dict[str, GameDie]:
    """The dice of a set, each with its key as its name, and under the spelling by which it is looked up."""
    return {
        str(fixed_word(key)): GameDie(die.faces, tidy(key.replace("_", " "))[: limits.WORD_LENGTH] or "?")
        for key, die in dice_set.items()
    }


def resolved(typed: TypedDice, dice_set: Mapping[str, GameDie], read: Read = "total") -> Dice | None:
    """The dice themselves. None if the set lacks one that is named."""
    by_name = named_dice(dice_set)
    found = [by_name.get(str(fixed_word(die))) if isinstance(die, str) else die for die in typed]
    each = tuple(die for die in found if die)
    if len(each) < len(typed):
        return None
    # One die is read as the number that it shows, whatever the way of reading.
    is_just_the_number = len(each) == 1 and read in ("product", "highest", "lowest")
    return Dice(each, "total" if is_just_the_number else read)


def _ordinary(text: str) -> TypedDice:
    found = _ORDINARY_DICE.fullmatch(text.strip())
    if found is None or not _FEWEST_FACES <= int(found[2]) <= limits.FACES:
        return ()
    return (GameDie.ordinary(int(found[2])),) * int(found[1] or 1)


def _listed(faces: list[object]) -> GameDie | None:
    if not _FEWEST_FACES <= len(faces) <= limits.FACES:
        return None
    typed = [unquoted(face).strip() for face in faces]
    if not all(re.fullmatch(r"[0-9]{1,5}", face) and int(face) <= limits.VALUE for face in typed):
        return None
    return GameDie(tuple(sorted(map(int, typed))))


def _part_of_a_list(part: object) -> TypedDice:
    if isinstance(part, list):
        return (die,) if (die := _listed(part)) else ()
    if not isinstance(part, str) or not part.strip():
        return ()
    return _ordinary(part) if _ORDINARY_DICE.fullmatch(part.strip()) else (part,)
