"""Whether two variations can be used together."""

from printkit.definitions.patch import displaces
from printkit.definitions.source import KeyPath, TomlTable, plain_spelling
from printkit.definitions.tables import chart_holders, claims, dotted, respelt, table_at
from printkit.definitions.typed_claims import REST, parse_claim, typed_piece
from printkit.definitions.typed_dice import parse_dice
from printkit.definitions.values import fixed_word
from printkit.rules.claims import Claim


def disagreement(left: TomlTable, right: TomlTable) -> str | None:
    """What two patches disagree about, in words, if anything."""
    return _disputed_key(left, right, ()) or _disputed_total(left, right)


def _disputed_key(left: TomlTable, right: TomlTable, path: KeyPath) -> str | None:
    for one, other in ((left, right), (right, left)):
        for key, value in one.items():
            if value is not False and displaces(other, path, key, value):
                return dotted((*path, key))
    right = respelt(right, like=left)
    for key, value in left.items():
        if key not in right:
            continue
        if isinstance(value, dict) and isinstance(right[key], dict):
            if found := _disputed_key(value, right[key], (*path, key)):
                return found
        elif not _mean_the_same(value, right[key], are_dice=key == "dice" or path == ("dice_set",)):
            return dotted((*path, key))
    return None


def _mean_the_same(one: object, other: object, are_dice: bool) -> bool:
    """Whether two values differ only in spelling, as "3-5" and [3, 4, 5] do."""

    def meaning(value: object) -> object:
        return (parse_dice(value) if are_dice else None) or parse_claim(value) or fixed_word(value)

    try:
        return meaning(one) == meaning(other)
    except RecursionError:  # nested too deeply to compare, and so no value of the format
        return False


def _disputed_total(left: TomlTable, right: TomlTable) -> str | None:
    for path, holder in chart_holders(left):
        right_rows = dict(claims(table_at(right, *path, "chart")))
        for total, row in claims(table_at(holder, "chart")):
            if total in right_rows and plain_spelling(right_rows[total]) != plain_spelling(row):
                return _in_words(total)
    return None


def _in_words(piece: Claim) -> str:
    if piece == REST:
        return "the rest of the totals"
    typed = typed_piece(piece)
    return f"a total of {typed}" if isinstance(typed, int) else f'"{typed}"'
