"""A tournament as the record's `draw` table, and back. docs/tournaments.md describes it.

Each name is written once, in `entrants`. Everywhere else an entrant is their place there, from 1.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, assert_never, get_args

from printkit import limits
from printkit.checked import CheckedTable, Malformed
from printkit.tournament.matches import (
    Branch,
    Bye,
    Departure,
    Entrant,
    LoserOf,
    Match,
    Placed,
    Result,
    Side,
    TieBreak,
    Tournament,
    WinnerOf,
)
from printkit.tournament.soundness import fault_in

_SIDE = re.compile(r"(entrant|winner of|loser of|place) (\d{1,6})(?: in ([A-Z]+))?")


def draw_table(tournament: Tournament) -> dict[str, Any]:
    """Its format, seed and pairs to keep apart are among the request's own keys."""
    numbers = {name: number for number, name in enumerate(tournament.entrants, 1)}
    table = {
        "entrants": tournament.entrants,
        "tie_break": tournament.tie_break,
        "swiss_rounds": tournament.swiss_rounds,
        "left_over": [numbers[name] for name in tournament.left_over],
        "matches": [_match_table(match, numbers) for match in tournament.matches],
        "results": [_result_table(number, each, numbers) for number, each in tournament.results.items()],
        "byes": [{"round": bye.round, "entrant": numbers[bye.name]} for bye in tournament.byes],
        "withdrawn": [
            {"entrant": numbers[each.name], "keeps_place": each.keeps_place} for each in tournament.departures
        ],
        "groups": {group: [numbers[name] for name in names] for group, names in tournament.groups.items()},
    }
    return {key: value for key, value in table.items() if value}


def read_draw(stored: CheckedTable, empty: Tournament) -> Tournament:
    """`empty` has what the request says of it."""
    names = stored.texts("entrants")
    groups = stored.inner("groups") if "groups" in stored else CheckedTable({}, "groups")
    tournament = replace(
        empty,
        entrants=names,
        tie_break=stored.one_of("tie_break", get_args(TieBreak)),
        swiss_rounds=stored.optional("swiss_rounds", int) or 0,
        left_over=_entrants(stored, "left_over", names) if "left_over" in stored else (),
        matches=tuple(_read_match(each, names) for each in stored.inners("matches")),
        results={
            each.get("match", int): _read_result(each, names) for each in stored.optional_inners("results")
        },
        byes=tuple(
            Bye(each.get("round", int), _name(each.get("entrant", int), names))
            for each in stored.optional_inners("byes")
        ),
        departures=tuple(
            Departure(_name(each.get("entrant", int), names), each.get("keeps_place", bool))
            for each in stored.optional_inners("withdrawn")
        ),
        groups={group: _entrants(groups, group, names) for group in groups.table},
    )
    if fault := fault_in(tournament):
        raise Malformed(fault)
    return tournament


def _match_table(match: Match, numbers: dict[str, int]) -> dict[str, Any]:
    sides = " v ".join(_side_text(side, numbers) for side in match.sides)
    table = {"number": match.number, "round": match.round, "branch": match.branch, "sides": sides}
    return table | {
        key: value for key, value in (("group", match.group), ("if_needed", match.if_needed)) if value
    }


def _side_text(side: Side, numbers: dict[str, int]) -> str:
    match side:
        case Entrant(name):
            return f"entrant {numbers[name]}"
        case WinnerOf(number):
            return f"winner of {number}"
        case LoserOf(number):
            return f"loser of {number}"
        case Placed(group, place):
            return f"place {place} in {group}"
        case _:
            assert_never(side)


def _result_table(number: int, result: Result, numbers: dict[str, int]) -> dict[str, Any]:
    table: dict[str, Any] = {
        "match": number,
        "first": numbers[result.names[0]],
        "second": numbers[result.names[1]],
    }
    if result.winner:
        table["winner"] = numbers[result.winner]
    if result.score:
        table["first_score"], table["second_score"] = result.score
    if result.is_walkover:
        table["walkover"] = True
    return table


def _read_match(stored: CheckedTable, names: Sequence[str]) -> Match:
    one, _, other = stored.get("sides", str).partition(" v ")
    return Match(
        stored.get("number", int),
        stored.get("round", int),
        (_read_side(one, names), _read_side(other, names)),
        stored.one_of("branch", get_args(Branch)),
        stored.optional("group", str) or "",
        bool(stored.optional("if_needed", bool)),
    )


def _read_side(text: str, names: Sequence[str]) -> Side:
    found = _SIDE.fullmatch(text)
    if not found:
        raise Malformed(f'"{text}" is no side of a match.')
    kind, number = found[1], int(found[2])
    if kind == "entrant":
        return Entrant(_name(number, names))
    if kind == "place":
        return Placed(found[3] or "", number)
    return WinnerOf(number) if kind == "winner of" else LoserOf(number)


def _read_result(stored: CheckedTable, names: Sequence[str]) -> Result:
    score = (
        (stored.get("first_score", int), stored.get("second_score", int)) if "first_score" in stored else None
    )
    if score and not all(0 <= points <= limits.SCORE for points in score):
        raise Malformed("A score is not what it should be.")
    return Result(
        (_name(stored.get("first", int), names), _name(stored.get("second", int), names)),
        _name(stored.get("winner", int), names) if "winner" in stored else None,
        score,
        bool(stored.optional("walkover", bool)),
    )


def _entrants(stored: CheckedTable, key: str, names: Sequence[str]) -> tuple[str, ...]:
    return tuple(_name(number, names) for number in stored.each(key, int))


def _name(number: int, names: Sequence[str]) -> str:
    if not 1 <= number <= len(names):
        raise Malformed(f"A draw has no entrant {number}.")
    return names[number - 1]
