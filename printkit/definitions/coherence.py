"""Faults between keys. These read the raw table, so that they are found even beside faults in single keys."""

import re
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from printkit import limits
from printkit.definitions.faults import NO_TIEBREAK, THEN, KeyFault, in_match
from printkit.definitions.keys import key_at
from printkit.definitions.mechanic_faults import pot_faults, side_faults
from printkit.definitions.nearest_things import for_bad_value
from printkit.definitions.patch import RULED_OUT_BY
from printkit.definitions.roll_faults import roll_faults
from printkit.definitions.schema import CHART_GAME
from printkit.definitions.source import KeyPath, TomlTable
from printkit.definitions.tables import chart_holders, key_in, table_at
from printkit.definitions.values import as_typed, fixed_word
from printkit.problems import TypedTerm, mention, nearest, suggest

# For the path of each chart's holder, where each of its rows leads: to a follow-up roll, or to none.
_Onward = dict[KeyPath, list[KeyPath | None]]


def chart_game_faults(table: TomlTable) -> Iterator[KeyFault]:
    """Every fault between the keys of a chart game."""
    yield from roll_faults(table)
    yield from _follow_up_faults(table)
    if mechanic_faults := [*side_faults(table), *pot_faults(table)]:
        yield from mechanic_faults
        return  # what a match of two sides in turn would need is beside the point
    if isinstance(table.get("match"), dict):
        yield from _match_faults(table["match"])


def pool_game_faults(table: TomlTable) -> Iterator[KeyFault]:
    """Every fault between the keys of a pool game."""
    moves = table_at(table, "moves")
    if moves and not any(table_at(moves, move).get("pins") for move in moves):
        what = "No move is a pin, so a match could never end."
        yield KeyFault(
            ("moves",),
            what,
            mention("Give one move {}.", TypedTerm("pins = true", ("moves", "", "pins"), True)),
        )


def series_faults(table: TomlTable) -> Iterator[KeyFault]:
    """Any kind of game can be played as a series."""
    series = table_at(table, "series")
    if ("best_of" in series and "team_size" in series) or table.get("series") == {}:
        terms = (TypedTerm(key, ("series", key)) for key in ("best_of", "team_size"))
        what = mention("A series needs {} or {}, and not both.", *terms)
        yield KeyFault(("series",), what, "Give it one of them.")
    best_of = as_typed(series.get("best_of"))
    is_even = re.fullmatch(r'"?\d*[02468](\.0)?"?', best_of)  # typed as 4, "4" or 4.0
    if is_even:
        what = mention(
            "{} cannot be {}, as the series could end level.", TypedTerm.of("series", "best_of"), best_of
        )
        yield KeyFault(("series", "best_of"), what, "Use an odd number, such as 3 or 5.")


def _follow_up_faults(table: TomlTable) -> Iterator[KeyFault]:
    follow_ups = table_at(table, "follow_ups")
    onward: _Onward = {}
    for path, holder in chart_holders(table):
        onward[path] = []
        for row in table_at(holder, "chart"):
            then = table_at(holder, "chart", row).get("then")
            name = key_in(follow_ups, then) if isinstance(then, str) else None
            onward[path].append(None if name is None else ("follow_ups", name))
            if name is None and type(then) in (str, int):
                typed = then if isinstance(then, str) else as_typed(then)
                yield _unknown_follow_up((*path, "chart", row, "then"), typed, table)
    if follow_ups:
        yield from _route_faults(onward)


def _unknown_follow_up(path: KeyPath, name: str, table: TomlTable) -> KeyFault:
    follow_ups = table_at(table, "follow_ups")
    remedy = suggest(name, follow_ups) if follow_ups else f"Add [follow_ups.{name}] with its dice and chart."
    remedy = for_bad_value(path, name, table) or remedy
    return KeyFault(path, f'There is no follow-up roll called "{name}".', remedy)


def _route_faults(onward: _Onward) -> Iterator[KeyFault]:
    """Follow-up rolls must come to an end, and soon enough for every route to be listed."""
    follow_ups_of = {holder: [path for path in paths if path] for holder, paths in onward.items()}
    try:
        last_first = list(TopologicalSorter(follow_ups_of).static_order())
    except CycleError as error:
        cycle: list[KeyPath] = error.args[1]
        names = mention(
            ", then ".join("{}" for _ in cycle), *(TypedTerm(path[-1], path) for path in reversed(cycle))
        )
        what = mention("The follow-up rolls go round in a circle: {}.", names)
        yield KeyFault(cycle[0], what, mention("Remove one {}, so that the rolls come to an end.", THEN))
        return
    later_rolls: dict[KeyPath, int] = {}
    routes: dict[KeyPath, int] = {}
    for holder in last_first:
        later_rolls[holder] = max((1 + later_rolls[path] for path in follow_ups_of[holder]), default=0)
        routes[holder] = sum(routes[path] if path else 1 for path in onward[holder])
    main_chart: KeyPath = ()
    if later_rolls[main_chart] > limits.FOLLOW_UP_DEPTH or routes[main_chart] > limits.FOLLOW_UP_PATHS:
        yield KeyFault(
            ("follow_ups",),
            "There are too many follow-up rolls.",
            f"Keep to {limits.FOLLOW_UP_DEPTH} in a row and {limits.FOLLOW_UP_PATHS} routes in all.",
        )


def _match_faults(match: TomlTable) -> Iterator[KeyFault]:
    """A match needs one length, and only the keys that suit it."""
    length = next((key for key in RULED_OUT_BY if key in match), None)
    if length is None:
        unknown_keys = [key for key in match if key_at(CHART_GAME, ("match", key)) is None]
        # A misspelt length is already reported as an unknown key.
        if not any(nearest(key, RULED_OUT_BY) for key in unknown_keys):
            lengths = map(in_match, RULED_OUT_BY)
            remedy = mention("Set one of {}, {} and {}{}.", *lengths, TypedTerm(" under [match]"))
            yield KeyFault(("match",), "Nothing says how long a match is.", remedy)
        return
    for key in RULED_OUT_BY[length]:
        if key in match:
            yield _conflict(key, length, "Remove one of them.")
    if length == "rolls_per_period" and isinstance(match.get("tiebreak"), dict):
        remedy = mention('A tiebreak by turns needs {}. Use "first score".', in_match("turns_per_side"))
        yield _conflict("tiebreak", length, remedy)
    if length == "turns_per_side" and "outs" in match:
        if fixed_word(match.get("tiebreak", "none")) != "none":
            yield _conflict("tiebreak", "outs", mention("Set {}: level innings are a draw.", NO_TIEBREAK))
        if "win_by_lead" in match:
            yield _conflict(
                "win_by_lead", "outs", mention("Remove {}: both sides always bat.", in_match("win_by_lead"))
            )


def _conflict(key: str, other: str, remedy: str) -> KeyFault:
    what = mention("{} cannot be used with {}.", TypedTerm.of("match", key), TypedTerm.of("match", other))
    return KeyFault(("match", key), what, remedy, related=(("match", other),))
