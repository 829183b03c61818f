"""Dice as the game form shows them, and back into a game's keys.

Dice that are all alike are text such as "2d6". Any others are a list, with a text for each die: "d8", its
faces, or its name. A set of named dice is a list of pairs, each a name and its faces.
"""

import re

from printkit import limits
from printkit.definitions.source import KeyPath, TomlTable, plain_spelling
from printkit.definitions.typed_dice import parse_dice, parse_die, resolved
from printkit.definitions.values import as_list, parse_totals, unquoted
from printkit.plaintext import tidy
from printkit.problems import InputError, Problem
from printkit.rules.dice import GameDie

_ONLY_NUMBERS = re.compile(r"[\d\s,;.\-–−]+")
_A_RANGE = re.compile(r"(?<=\d) ?(?:[-–]|to) ?(?=\d)")
_HOW_TO_TYPE_A_DIE = (
    f"Type 2 to {limits.FACES} faces, each a whole number from 0 to {limits.VALUE}. Or type d8, for 1 to 8."
)


def shown_dice(value: object) -> str | list[str]:
    """Faulty dice are shown as they were typed."""
    typed = parse_dice(value)
    if typed is None:
        parts = as_list(value)
        is_one_die = all(type(part) in (int, float) for part in parts)
        return [_as_text(part) for part in ([parts] if is_one_die else parts)]
    if (dice := resolved(typed, {})) and dice.are_ordinary:
        return str(dice)
    return [die if isinstance(die, str) else _die_as_text(die) for die in typed]


def stated_dice(shown: str | list[str], path: KeyPath) -> object:
    if isinstance(shown, str):
        return tidy(shown)
    dice = []
    for number, text in enumerate(shown, 1):
        parts = [_stated_die(part) for part in text.split("+")]
        if not parse_dice(parts):
            key = (*path, str(number))
            raise InputError(Problem(f"Die {number} cannot be read.", _HOW_TO_TYPE_A_DIE, key=key))
        dice += parts
    names = [die for die in dice if isinstance(die, str)]
    return "+".join(names) if names == dice and parse_dice("+".join(names)) else dice


def shown_set(dice_set: TomlTable) -> list[list[str]]:
    return [[name, _as_text(faces)] for name, faces in dice_set.items()]


def stated_set(shown: list[list[str]]) -> TomlTable:
    """A name is a key, so one that is empty or repeated must be refused before a die is lost."""
    dice_set: TomlTable = {}
    for typed, faces in shown:
        name = tidy(typed)
        key = ("dice_set", name)
        if not name or parse_die(name) or isinstance(_stated_die(name), list):
            raise InputError(Problem("This die needs a name.", "Type a word, such as red.", key=key))
        if plain_spelling(name) in map(plain_spelling, dice_set):
            raise InputError(Problem(f"Two dice are called “{name}”.", "Give one another name.", key=key))
        dice_set[name] = _stated_die(faces)
    return dice_set


def _die_as_text(die: GameDie) -> str:
    return f"d{len(die.faces)}" if die.is_ordinary else _as_text(list(die.faces))


def _as_text(value: object) -> str:
    return ", ".join(each if isinstance(each, str) else unquoted(each) for each in as_list(value))


def _stated_die(typed: str) -> str | list[int | str]:
    """Faces may be given as a range, such as "0-9". What is no face is kept, for a later check to refuse."""
    text = tidy(typed)
    numbers = _A_RANGE.sub("-", text)
    if not _ONLY_NUMBERS.fullmatch(numbers):
        return text
    faces: list[int | str] = []
    for piece in re.findall(r"[^\s,;]+", numbers)[: limits.FACES + 1]:
        faces += (parse_totals(piece) or (piece,))[: limits.FACES + 1]
    return faces
