"""Faults between keys. These read the raw table, so that they are found even beside faults in single keys."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from printkit import limits
from printkit.definitions.faults import Fault
from printkit.definitions.patch import RULED_OUT_BY, charts, claims, key_in, table_at
from printkit.definitions.source import KeyPath, TomlTable
from printkit.definitions.values import fixed_word, is_rest, parse_dice, parse_totals, shown
from printkit.problems import nearest, suggest


def coherence_faults(table: TomlTable) -> Iterator[Fault]:
    yield from _series_faults(table)
    if fixed_word(table.get("kind")) == "pool":
        moves = table_at(table, "moves")
        if moves and not any(table_at(moves, move).get("pins") for move in moves):
            yield Fault(
                ("moves",), "No move is a pin, so a match could never end.", "Give one move pins = true."
            )
        return
    for path, holder in charts(table):
        yield from _coverage_faults(path, holder)
    block = table_at(table, "block")
    yield from _impossible_totals(("block", "on"), block.get("on"), ("block",), block.get("dice"))
    for name in table_at(table, "tallies"):
        on = table_at(table, "tallies", name).get("on")
        yield from _impossible_totals(("tallies", name, "on"), on, (), table.get("dice"))
    yield from _follow_up_faults(table)
    if isinstance(table.get("match"), dict):
        yield from _match_faults(table["match"])


def _some(totals: Iterable[int]) -> str:
    listed = [str(total) for total in sorted(totals)]
    if len(listed) > 8:
        return f"a total of {', '.join(listed[:6])} or {len(listed) - 6} others"
    return "a total of " + " or ".join(filter(None, [", ".join(listed[:-1]), listed[-1]]))


def _impossible_totals(path: KeyPath, on: object, holder: KeyPath, dice_text: object) -> Iterator[Fault]:
    dice = parse_dice(dice_text)
    if dice and (impossible := set(parse_totals(on) or ()) - set(dice.totals)):
        yield Fault(
            path,
            f"{'.'.join(path[:-1])} needs {_some(impossible)}, which {dice} cannot make.",
            f"Use totals from {dice.totals[0]} to {dice.totals[-1]}, or change the dice.",
            ((*holder, "dice"),),
        )


def _coverage_faults(path: KeyPath, holder: TomlTable) -> Iterator[Fault]:
    chart, at = table_at(holder, "chart"), (*path, "chart")
    if len(chart) > limits.ROWS:
        return
    rows_by_total: dict[int | str, list[str]] = defaultdict(list)
    for total, row in claims(chart):
        rows_by_total[total].append(row)
    shared: dict[tuple[str, str], list[int]] = defaultdict(list)
    for total, rows in rows_by_total.items():
        if len(rows) > 1 and isinstance(total, int):
            shared[rows[0], rows[1]].append(total)
        elif len(rows) > 1:
            what = f'Both "{rows[0]}" and "{rows[1]}" have on = "rest".'
            yield Fault((*at, rows[1], "on"), what, "Only one row can. Give the other its own totals.")
    for (one, other), totals in shared.items():
        what = f'Both "{one}" and "{other}" cover {_some(totals)}.'
        yield Fault((*at, other, "on"), what, "Keep each total in one row only.")
    ons = {row: table_at(chart, row).get("on") for row in chart}
    for row, on in ons.items():
        yield from _impossible_totals((*at, row, "on"), on, path, holder.get("dice"))
    dice = parse_dice(holder.get("dice"))
    if (
        dice
        and ons
        and all(map(parse_totals, ons.values()))
        and (gaps := set(dice.totals) - set(rows_by_total))
    ):
        yield Fault(
            at,
            f"No row {f'of {path[-1]} ' if path else ''}covers {_some(gaps)}.",
            f'Add {"it" if len(gaps) == 1 else "them"} to a row, or give one row on = "rest".',
            ((*path, "dice"), *((*at, row, "on") for row, on in ons.items() if not is_rest(on))),
        )


def _follow_up_faults(table: TomlTable) -> Iterator[Fault]:
    follow_ups = table_at(table, "follow_ups")
    leads_to: dict[KeyPath, list[KeyPath | None]] = {}
    for path, holder in charts(table):
        leads_to[path] = []
        for row in table_at(holder, "chart"):
            then = table_at(holder, "chart", row).get("then")
            name = key_in(follow_ups, then) if isinstance(then, str) else None
            leads_to[path].append(("follow_ups", name) if name is not None else None)
            if name is None and type(then) in (str, int):
                remedy = (
                    suggest(str(then), follow_ups)
                    if follow_ups
                    else f"Add [follow_ups.{then}] with its dice and chart."
                )
                yield Fault(
                    (*path, "chart", row, "then"), f'There is no follow-up roll called "{then}".', remedy
                )
    try:
        order = list(
            TopologicalSorter({p: filter(None, onward) for p, onward in leads_to.items()}).static_order()
        )
    except CycleError as error:
        circle = [path[-1] for path in reversed(error.args[1])]
        what = f"The follow-up rolls go round in a circle: {', then '.join(circle)}."
        yield Fault(error.args[1][0], what, 'Remove one "then", so that the rolls come to an end.')
        return
    depth: dict[KeyPath | None, int] = {None: 0}
    routes: dict[KeyPath | None, int] = {None: 1}
    for path in order:
        depth[path] = 1 + max((depth[onward] for onward in leads_to[path]), default=0)
        routes[path] = sum(routes[onward] for onward in leads_to[path])
    if follow_ups and (depth[()] > limits.FOLLOW_UP_DEPTH + 1 or routes[()] > limits.FOLLOW_UP_PATHS):
        yield Fault(
            ("follow_ups",),
            "There are too many follow-up rolls.",
            f"Keep to {limits.FOLLOW_UP_DEPTH} in a row and {limits.FOLLOW_UP_PATHS} routes in all.",
        )


def _match_faults(match: TomlTable) -> Iterator[Fault]:
    def conflict(key: str, other: str, remedy: str) -> Fault:
        return Fault(
            ("match", key), f"match.{key} cannot be used with match.{other}.", remedy, (("match", other),)
        )

    lengths = [key for key in RULED_OUT_BY if key in match]
    if not lengths:
        if not any(
            nearest(key, RULED_OUT_BY) for key in set(match) - {"rolls_per_turn", "period_minutes", "periods"}
        ):
            what = "Nothing says how long a match is."
            yield Fault(
                ("match",), what, "Set one of rolls_per_period, turns_per_side and target under [match]."
            )
        return
    for key in RULED_OUT_BY[lengths[0]]:
        if key in match:
            yield conflict(key, lengths[0], "Remove one of them.")
    if isinstance(match.get("tiebreak"), dict) and lengths[0] == "rolls_per_period":
        yield conflict("tiebreak", lengths[0], 'A tiebreak by turns needs turns_per_side. Use "first score".')
    if "outs" in match and lengths[0] == "turns_per_side":
        if fixed_word(match.get("tiebreak", "none")) != "none":
            yield conflict("tiebreak", "outs", 'Set tiebreak = "none": level innings are a draw.')
        if "win_by_lead" in match:
            yield conflict("win_by_lead", "outs", "Remove win_by_lead: both sides always bat.")


def _series_faults(table: TomlTable) -> Iterator[Fault]:
    series = table_at(table, "series")
    if {"best_of", "team_size"} <= set(series) or table.get("series") == {}:
        yield Fault(("series",), "A series needs best_of or team_size, and not both.", "Give it one of them.")
    best_of = shown(series.get("best_of"))
    if re.fullmatch(r'"?\d*[02468](\.0)?"?', best_of):
        what = f"series.best_of cannot be {best_of}, as the series could end level."
        yield Fault(("series", "best_of"), what, "Use an odd number, such as 3 or 5.")
