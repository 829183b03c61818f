"""Faults between keys. These read the raw table, so that they are found even beside faults in single keys."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from printkit import limits
from printkit.definitions.faults import NO_TIEBREAK, THEN, KeyFault
from printkit.definitions.keys import key_at
from printkit.definitions.patch import RULED_OUT_BY
from printkit.definitions.schema import CHART_GAME
from printkit.definitions.source import KeyPath, TomlTable
from printkit.definitions.tables import chart_holders, claims, key_in, table_at
from printkit.definitions.values import Rest, as_typed, fixed_word, parse_dice, parse_totals
from printkit.problems import TypedTerm, mention, nearest, suggest

_MOST_TOTALS_LISTED = 8
_TOTALS_BEFORE_OTHERS = 6
_ON_THE_REST = TypedTerm('on = "rest"', plainly='"rest" as its totals')

# For the path of each chart's holder, where each of its rows leads: to a follow-up roll, or to none.
_Onward = dict[KeyPath, list[KeyPath | None]]


def chart_game_faults(table: TomlTable) -> Iterator[KeyFault]:
    """Every fault between the keys of a chart game."""
    for holder, _ in chart_holders(table):
        yield from _chart_faults(table, holder)
    yield from _impossible_totals(table, ("block",), dice_holder=("block",))
    for name in table_at(table, "tallies"):
        yield from _impossible_totals(table, ("tallies", name), dice_holder=())
    yield from _follow_up_faults(table)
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


def _chart_faults(table: TomlTable, holder: KeyPath) -> Iterator[KeyFault]:
    """Each total that the dice can make needs exactly one row."""
    at = (*holder, "chart")
    chart = table_at(table, *at)
    if len(chart) > limits.ROWS:
        return  # the schema reports that
    yield from _shared_totals(chart, at)
    for row in chart:
        yield from _impossible_totals(table, (*at, row), dice_holder=holder)
    yield from _uncovered_totals(table, holder)


def _shared_totals(chart: TomlTable, at: KeyPath) -> Iterator[KeyFault]:
    rows_by_total: dict[int | Rest, list[str]] = defaultdict(list)
    for total, row in claims(chart):
        rows_by_total[total].append(row)
    totals_by_pair: dict[tuple[str, str], list[int]] = defaultdict(list)
    for total, rows in rows_by_total.items():
        if len(rows) == 1:
            continue
        one, other = rows[:2]
        if total is Rest.TOTALS:
            what = mention("Both {} and {} have {}.", _named(at, one), _named(at, other), _ON_THE_REST)
            yield KeyFault((*at, other, "on"), what, "Only one row can. Give the other its own totals.")
        else:
            totals_by_pair[one, other].append(total)
    for (one, other), totals in totals_by_pair.items():
        what = mention("Both {} and {} cover {}.", _named(at, one), _named(at, other), _a_total_of(totals))
        yield KeyFault((*at, other, "on"), what, "Keep each total in one row only.")


def _impossible_totals(table: TomlTable, path: KeyPath, dice_holder: KeyPath) -> Iterator[KeyFault]:
    """The row, block or tally at a path may name only totals that its dice can make."""
    dice = parse_dice(table_at(table, *dice_holder).get("dice"))
    totals = parse_totals(table_at(table, *path).get("on"))
    if dice and totals and (impossible := set(totals) - set(dice.totals)):
        yield KeyFault(
            (*path, "on"),
            mention(
                "{} needs {}, which {} cannot make.",
                TypedTerm.of(*path),
                _a_total_of(impossible),
                TypedTerm(str(dice), plainly="these dice"),
            ),
            f"Use totals from {dice.totals[0]} to {dice.totals[-1]}, or change the dice.",
            related=((*dice_holder, "dice"),),
        )


def _uncovered_totals(table: TomlTable, holder: KeyPath) -> Iterator[KeyFault]:
    at = (*holder, "chart")
    chart = table_at(table, *at)
    dice = parse_dice(table_at(table, *holder).get("dice"))
    if not dice or not chart:
        return
    gaps = set(dice.totals)
    for row in chart:
        totals = parse_totals(table_at(chart, row).get("on"))
        if totals is None:
            return  # "rest" fills any gap, and so may a faulty `on` once it is mended
        gaps -= set(totals)
    if gaps:
        no_row = mention("No row of {}", TypedTerm(holder[-1], holder)) if holder else "No row"
        yield KeyFault(
            at,
            mention("{} covers {}.", no_row, _a_total_of(gaps)),
            mention("Add {} to a row, or give one row {}.", "it" if len(gaps) == 1 else "them", _ON_THE_REST),
            related=((*holder, "dice"), *((*at, row, "on") for row in chart)),
        )


def _named(table: KeyPath, name: str) -> TypedTerm:
    return TypedTerm(f'"{name}"', (*table, name))


def _in_match(key: str) -> TypedTerm:
    return TypedTerm(key, ("match", key))


def _a_total_of(totals: Iterable[int]) -> str:
    listed = [str(total) for total in sorted(totals)]
    if len(listed) > _MOST_TOTALS_LISTED:
        listed = [*listed[:_TOTALS_BEFORE_OTHERS], f"{len(listed) - _TOTALS_BEFORE_OTHERS} others"]
    *earlier, last = listed
    return f"a total of {', '.join(earlier)} or {last}" if earlier else f"a total of {last}"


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
                yield _unknown_follow_up((*path, "chart", row, "then"), typed, follow_ups)
    if follow_ups:
        yield from _route_faults(onward)


def _unknown_follow_up(path: KeyPath, name: str, follow_ups: TomlTable) -> KeyFault:
    remedy = suggest(name, follow_ups) if follow_ups else f"Add [follow_ups.{name}] with its dice and chart."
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
            lengths = map(_in_match, RULED_OUT_BY)
            remedy = mention("Set one of {}, {} and {}{}.", *lengths, TypedTerm(" under [match]"))
            yield KeyFault(("match",), "Nothing says how long a match is.", remedy)
        return
    for key in RULED_OUT_BY[length]:
        if key in match:
            yield _conflict(key, length, "Remove one of them.")
    if length == "rolls_per_period" and isinstance(match.get("tiebreak"), dict):
        remedy = mention('A tiebreak by turns needs {}. Use "first score".', _in_match("turns_per_side"))
        yield _conflict("tiebreak", length, remedy)
    if length == "turns_per_side" and "outs" in match:
        if fixed_word(match.get("tiebreak", "none")) != "none":
            yield _conflict("tiebreak", "outs", mention("Set {}: level innings are a draw.", NO_TIEBREAK))
        if "win_by_lead" in match:
            yield _conflict(
                "win_by_lead", "outs", mention("Remove {}: both sides always bat.", _in_match("win_by_lead"))
            )


def _conflict(key: str, other: str, remedy: str) -> KeyFault:
    what = mention("{} cannot be used with {}.", TypedTerm.of("match", key), TypedTerm.of("match", other))
    return KeyFault(("match", key), what, remedy, related=(("match", other),))
