"""What cannot go with rows that belong to a side, or with a pot. These read the raw table."""

from collections.abc import Iterator, Mapping

from printkit import limits
from printkit.definitions.faults import KeyFault, in_match, named
from printkit.definitions.source import KeyPath, TomlTable
from printkit.definitions.tables import rows_of, table_at
from printkit.definitions.values import fixed_word, is_on, unquoted
from printkit.problems import TypedTerm, mention
from printkit.rules.game import TWO_SIDES

FOR = TypedTerm('"for"', ("chart", "", "for"))
_POT = TypedTerm("pot = true", ("match", "pot"), True)
_LOSES_THE_POT = TypedTerm('loses = "pot"', ("chart", "", "loses"), "pot")

_NO_TURNS = "it makes no difference who rolls"
_RACE_OR_ROLLS = mention("Use {} or {}.", in_match("target"), in_match("rolls_per_period"))
_TARGET_OR_TURNS = mention("Use {} or {}.", in_match("target"), in_match("turns_per_side"))

# For each key that does not suit the mechanic, the remedy. A row's keys are under ("chart", "", key).
_NOT_WITH_SIDES: dict[KeyPath, str] = {
    ("chart", "", "again"): f"Remove it: {_NO_TURNS}.",
    ("chart", "", "opponent_points"): mention("Give the row points, and name the other side in its {}.", FOR),
    ("chart", "", "wins"): "Give the row enough points to reach the target.",
    ("block",): f"Remove it: {_NO_TURNS}.",
    ("tallies",): f"Remove them: {_NO_TURNS}.",
    ("series",): "Remove it, and play several matches.",
    ("match", "starts"): "Remove it: there is no toss.",
    ("match", "turns_per_side"): _RACE_OR_ROLLS,
    ("match", "period_minutes"): _RACE_OR_ROLLS,
    ("match", "win_by_lead"): mention("Use {} with {}.", in_match("target"), in_match("win_by")),
    ("match", "pot"): "Remove one of them: a pot belongs to whoever rolls.",
}
_NOT_WITH_A_POT: dict[KeyPath, str] = {
    ("chart", "", "again"): "Remove it: after any roll that scores, the player may roll again.",
    ("chart", "", "opponent_points"): mention("Give the row points, or {}.", _LOSES_THE_POT),
    ("chart", "", "wins"): "Give the row enough points to reach the target.",
    ("block",): mention("Remove it, or give more of the rolls {}.", _LOSES_THE_POT),
    ("tallies",): "Remove them.",
    ("match", "rolls_per_period"): _TARGET_OR_TURNS,
    ("match", "period_minutes"): _TARGET_OR_TURNS,
    ("match", "periods"): "Remove it: a match with a pot is played straight through.",
    ("match", "starts"): "Remove it: whoever wins the toss goes first.",
    ("match", "tiebreak"): "Remove it: level scores are a draw.",
    ("match", "win_by"): "Remove it: the first to bank the target wins.",
    ("match", "win_by_lead"): "Remove it: only the target, or the last turn, ends a match.",
    **{
        ("match", key): "Remove it: a turn lasts until its player banks or loses the pot."
        for key in ("extra_rolls", "outs", "rolls_per_turn")
    },
}


def sides_named(table: TomlTable) -> dict[str, str]:
    """Each side's name as it is first typed, under the spelling that makes two names one. In that order."""
    sides: dict[str, str] = {}
    for _, row in rows_of(table):
        if type(row.get("for")) in (str, int) and (name := str(row["for"]).strip()):
            sides.setdefault(str(fixed_word(name)), name)
    return sides


def side_faults(table: TomlTable) -> Iterator[KeyFault]:
    """Nothing, unless some row belongs to a side."""
    sides = list(sides_named(table).values())
    if not sides:
        return
    first_for = next((*path, "for") for path, row in rows_of(table) if row.get("for"))
    yield from _unsuited_keys(table, _NOT_WITH_SIDES, "rows that belong to a side", first_for)
    ownerless = [path for path, row in rows_of(table) if _has_points(row) and not row.get("for")]
    for path in ownerless:
        what: str = mention("{} scores, but for no side.", _row(path))
        remedy = mention("Where one row has {}, every row that scores needs it.", FOR)
        yield KeyFault((*path, "for"), what, remedy, related=((*path, "points"), first_for))
    if len(sides) == 1 and not ownerless:
        remedy = mention("Name another side in some row's {}.", FOR)
        yield KeyFault(first_for, f'"{sides[0]}" is the only side.', remedy)
    elif len(sides) > limits.SIDES:
        yield KeyFault(("chart",), f"There are {len(sides)} sides.", f"Keep to {limits.SIDES}.")
    elif len(sides) > TWO_SIDES:
        yield from _faults_of_many_sides(table, len(sides), first_for)


def pot_faults(table: TomlTable) -> Iterator[KeyFault]:
    """Of a game with a pot, or of one that has a pot's keys without it."""
    losing = [(path, row) for path, row in rows_of(table) if row.get("loses")]
    if not is_on(table_at(table, "match").get("pot")):
        needing = [(*path, "loses") for path, _ in losing]
        if "hold_at" in table_at(table, "match"):
            needing.append(("match", "hold_at"))
        for path in needing:
            what = mention("{} needs a pot, and this game has none.", TypedTerm.of(*path))
            remedy = mention("Set {}{}, or remove it.", _POT, TypedTerm(" under [match]"))
            yield KeyFault(path, what, remedy, related=(_POT.key,))
    elif not sides_named(table):
        yield from _unsuited_keys(table, _NOT_WITH_A_POT, "a pot", _POT.key)
        if not losing:
            never_banks = "No row loses the pot, so no one would ever bank."
            yield KeyFault(
                _POT.key, never_banks, mention("Give one row {}.", _LOSES_THE_POT), related=(("chart",),)
            )
        for path, row in losing:
            if extra := ("points" if _has_points(row) else "then" if row.get("then") else None):
                what = mention(
                    "{} ends the turn with nothing, so its {} could never count.",
                    _row(path),
                    TypedTerm(extra, (*path, extra)),
                )
                yield KeyFault((*path, extra), what, "Remove one of the two.", related=((*path, "loses"),))


def _unsuited_keys(
    table: TomlTable, remedies: Mapping[KeyPath, str], mechanic: str, cause: KeyPath
) -> Iterator[KeyFault]:
    for key, remedy in remedies.items():
        if key[0] == "chart":
            paths = [(*path, key[-1]) for path, row in rows_of(table) if row.get(key[-1])]
        else:
            paths = [key] if key[-1] in table_at(table, *key[:-1]) else []
        for path in paths:
            what = mention("{} cannot be used with {}.", TypedTerm.of(*path), mechanic)
            yield KeyFault(path, what, remedy, related=(cause,))


def _faults_of_many_sides(table: TomlTable, sides: int, cause: KeyPath) -> Iterator[KeyFault]:
    match = table_at(table, "match")
    if "rolls_per_period" in match:
        what = f"A game of {sides} sides must be a race."
        remedy = mention("Use {} in place of {}.", in_match("target"), in_match("rolls_per_period"))
        yield KeyFault(("match", "rolls_per_period"), what, remedy, related=(cause,))
    if not _is_one(match.get("win_by", 1)):
        what = mention(
            "{} is only for two sides, and this game has {}.", TypedTerm.of("match", "win_by"), sides
        )
        yield KeyFault(("match", "win_by"), what, "Remove it.", related=(cause,))
    for path, row in rows_of(table):
        if row.get("for") and not _is_one(row.get("points")):
            what = mention("{} must score just 1, as there are more than two sides.", _row(path))
            one_point = TypedTerm("points = 1", (*path, "points"), "1")
            remedy = mention("Give it {}. To speed a side up, give it more of the rolls.", one_point)
            yield KeyFault((*path, "points"), what, remedy, related=((*path, "for"),))


def _row(path: KeyPath) -> TypedTerm:
    return named(path[:-1], path[-1])


def _has_points(row: TomlTable) -> bool:
    return unquoted(row.get("points", 0)) not in ("0", "0.0")


def _is_one(value: object) -> bool:
    return unquoted(value) in ("1", "1.0")
