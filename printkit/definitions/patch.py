"""Merging a patch, which is a table of only what changes, into a game.

A variation, the body of an extending file and a setting are all patches, and all merge this way.
"""

from collections.abc import Callable

from printkit.definitions.source import KeyPath, TomlTable, plain_spelling
from printkit.definitions.stated_dice import sound_dice
from printkit.definitions.tables import claims, respelt, table_at
from printkit.definitions.typed_claims import typed_piece
from printkit.rules.claims import Claim, Rank
from printkit.rules.dice import Dice

# For each key that gives a match's length, the [match] keys that cannot stand beside it.
RULED_OUT_BY = {
    "rolls_per_period": ("turns_per_side", "target", "extra_rolls", "outs", "win_by", "rolls_per_turn"),
    "turns_per_side": ("rolls_per_period", "target", "win_by", "rolls_per_turn"),
    "target": (
        "rolls_per_period",
        "turns_per_side",
        "extra_rolls",
        "outs",
        "periods",
        "starts",
        "tiebreak",
        "period_minutes",
    ),
}
_OTHER_SERIES = {"best_of": "team_size", "team_size": "best_of"}
_PICTURED_KEYS = ("points", "opponent_points", "wins", "out", "then", "loses", "reroll")


def patched(base: TomlTable, patch: TomlTable) -> TomlTable:
    """The base with the patch's changes, of which `false` is a removal. Neither table is altered."""
    return _patched(base, patch, (), lambda holder: sound_dice(combined(base, patch), holder))


def _patched(
    base: TomlTable, patch: TomlTable, path: KeyPath, dice_of: Callable[[KeyPath], Dice | None]
) -> TomlTable:
    result = {key: value for key, value in base.items() if not displaces(patch, path, key, value)}
    patch = respelt(patch, like=result)
    if _is_chart(path):
        result, patch = _give_up_totals(result, patch, dice_of(path[:-1]))
    for key, value in patch.items():
        if value is False:
            result.pop(key, None)
        elif isinstance(value, dict):
            result[key] = _patched(table_at(result, key), value, (*path, key), dice_of)
        else:
            result[key] = value
    if (
        _is_chart(path[:-1])
        and "icon" not in patch
        and _pictured(path[-1], base) != _pictured(path[-1], result)
    ):
        result.pop("icon", None)  # it was chosen for what the row used to be
    return result


def combined(left: TomlTable, right: TomlTable) -> TomlTable:
    """Two patches as one. Unlike patching, this keeps `false` and takes no totals away."""
    result = dict(left)
    for key, value in respelt(right, like=left).items():
        result[key] = combined(table_at(result, key), value) if isinstance(value, dict) else value
    return result


def displaces(patch: TomlTable, path: KeyPath, key: str, value: object) -> bool:
    """Whether a patch to the table at `path` leaves no room for this key."""

    def is_set(name: str) -> bool:
        return patch.get(name, False) is not False

    if path == ("series",):
        return key in _OTHER_SERIES and is_set(_OTHER_SERIES[key])
    if path != ("match",):
        return False
    is_tiebreak_by_turns = key == "tiebreak" and isinstance(value, dict)
    if is_tiebreak_by_turns and is_set("rolls_per_period"):
        return True
    return any(is_set(length) and key in ruled_out for length, ruled_out in RULED_OUT_BY.items())


def _pictured(key: str, row: TomlTable) -> tuple[object, ...]:
    """What a row's icon stands for: its name, and the sort of thing that it does."""
    return plain_spelling(str(row.get("name", key))), *(bool(row.get(each)) for each in _PICTURED_KEYS)


def _is_chart(path: KeyPath) -> bool:
    match path:
        case ("chart",) | ("follow_ups", _, "chart"):
            return True
        case _:
            return False


def _give_up_totals(chart: TomlTable, patch: TomlTable, dice: Dice | None) -> tuple[TomlTable, TomlTable]:
    """The chart without the totals that the patch claims, and the patch without the rows this empties.

    Only like takes from like. A new row on "doubles" leaves the row on 2 as it is, and outranks it in play.
    """
    taken = {total for total, _ in claims(patch)}
    remaining, patch = {}, dict(patch)
    for key, row in chart.items():
        held = [total for total, _ in claims({key: row})]
        kept = [total for total in held if total not in taken]
        if kept == held or "on" in table_at(patch, key):
            remaining[key] = row
        elif any(_can_come_up(piece, dice) for piece in kept):
            remaining[key] = {**row, "on": [typed_piece(piece) for piece in kept]}
        else:
            patch.pop(key, None)
    return remaining, patch


def _can_come_up(piece: Claim, dice: Dice | None) -> bool:
    """A range of products may span numbers that cannot, and a row that is left only those is empty."""
    return dice is None or dice.are_plain or piece.rank is not Rank.VALUES or piece.numbers[0] in dice.ways
