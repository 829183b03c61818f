"""Remarks on a game that is legal, yet may not do what its author thinks."""

from collections.abc import Iterator
from itertools import combinations
from typing import assert_never

from printkit.definitions.faults import THEN
from printkit.definitions.source import TomlTable
from printkit.definitions.stack import PatchStack
from printkit.definitions.tables import chart_holders, table_at
from printkit.problems import TypedTerm, mention
from printkit.rules.game import ChartGame, Game, PoolGame


def clashing_variations(stack: PatchStack) -> Iterator[str]:
    """Each pair that cannot be chosen together, unless the file merely inherited both or may predate one."""
    names = (name for name in stack.variations if name not in stack.newer_variations)
    for one, other in combinations(names, 2):
        if stack.is_inherited(one) and stack.is_inherited(other):
            continue
        if about := stack.clash(one, other):
            yield f'"{one}" and "{other}" cannot be used together: they disagree about {about}.'


def idle_keys(game: Game, table: TomlTable) -> Iterator[str]:
    """Each key of the game's table that has no effect on play."""
    match game:
        case ChartGame():
            rows = [row for _, holder in chart_holders(table) for row in holder["chart"].values()]
            if "outs" not in table["match"] and any(row.get("out") for row in rows):
                out = TypedTerm("out = true", ("chart", "", "out"))
                yield mention("{} does nothing, as {} is not set.", out, TypedTerm.of("match", "outs"))
            if len(game.chart.follow_ups) < len(table_at(table, "follow_ups")):
                yield mention("A follow-up roll is never made, as no row names it in {}.", THEN)
        case PoolGame():
            pass  # every key of a pool game counts
        case _:
            assert_never(game)
