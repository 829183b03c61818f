"""Remarks on a game that is legal, yet may not do what its author thinks."""

from collections.abc import Iterator
from itertools import combinations
from typing import assert_never

from printkit.definitions.faults import THEN, named
from printkit.definitions.mechanic_faults import FOR
from printkit.definitions.source import TomlTable
from printkit.definitions.stack import PatchStack
from printkit.definitions.tables import rows_of, table_at
from printkit.definitions.typed_claims import REST, parse_claim
from printkit.problems import TypedTerm, mention
from printkit.rules.chart import Effect
from printkit.rules.dice import FIRST_HIGHER, SECOND_HIGHER
from printkit.rules.game import ChartedGame, ChartGame, Game, PoolGame, PotGame, SideGame


def clashing_variations(stack: PatchStack) -> Iterator[str]:
    """Each pair that cannot be chosen together, unless the file merely inherited both or may predate one."""
    names = (name for name in stack.variations if name not in stack.newer_variations)
    for one, other in combinations(names, 2):
        if stack.is_inherited(one) and stack.is_inherited(other):
            continue
        if about := stack.clash(one, other):
            yield f'"{one}" and "{other}" cannot be used together: they disagree about {about}.'


def sides_by_mistake(game: Game) -> Iterator[str]:
    """Written with points and opponent_points, "odd is mine, six is yours" comes out as even."""
    if not isinstance(game, ChartGame) or game.chart.follow_ups or game.block or game.schedule.periods > 1:
        return
    effects = game.chart.effects
    only_scores = all(
        effect in (Effect(effect.points), Effect(0, effect.opponent_points)) for effect in effects
    )
    if (
        only_scores
        and any(effect.points for effect in effects)
        and any(effect.opponent_points for effect in effects)
    ):
        yield mention(
            "Here {} go to whoever rolls and {} to the other side, so the two swap with the dice. "
            "If a result is always one side's, whoever rolls it, name that side in its {}.",
            TypedTerm("points", ("chart", "", "points")),
            TypedTerm("opponent_points", ("chart", "", "opponent_points")),
            FOR,
        )


def idle_keys(game: Game, table: TomlTable) -> Iterator[str]:
    """Each key of the game's table that has no effect on play."""
    match game:
        case ChartGame() | PotGame():
            yield from _idle_rows(game, table)
        case SideGame():
            yield from _idle_rows(game, table)
            yield from _idle_sides(game, table)
        case PoolGame():
            pass  # every key of a pool game counts
        case _:
            assert_never(game)


def _idle_rows(game: ChartedGame, table: TomlTable) -> Iterator[str]:
    if "outs" not in table["match"] and any(row.get("out") for _, row in rows_of(table)):
        out = TypedTerm("out = true", ("chart", "", "out"))
        yield mention("{} does nothing, as {} is not set.", out, TypedTerm.of("match", "outs"))
    if len(game.chart.follow_ups) < len(table_at(table, "follow_ups")):
        yield mention("A follow-up roll is never made, as no row names it in {}.", THEN)
    for chart in (game.chart, *game.chart.follow_ups):
        at = ("follow_ups", chart.id, "chart") if chart.id else ("chart",)
        for key, row in table_at(table, *at).items():
            if parse_claim(row["on"]) != REST and all(each.id != key for each in chart.rows):
                yield mention("{} is left out, as no roll of these dice belongs to it.", named(at, key))


def _idle_sides(game: SideGame, table: TomlTable) -> Iterator[str]:
    for side in game.sides:
        if not game.scoring_chance(side):
            rows = (row for chart in (game.chart, *game.chart.follow_ups) for row in chart.rows)
            if any(row.ways for row in rows if row.side == side):
                yield f'"{side}" can never score, as its rows have no points.'
            else:
                yield f'"{side}" can never score: no roll belongs to it. Pupils are left to find that out.'
    yield from _sides_named_after_other_dice(game)
    if "rolls_per_turn" in table["match"]:
        yield mention(
            "{} does nothing, as it makes no difference who rolls.", TypedTerm.of("match", "rolls_per_turn")
        )


def _sides_named_after_other_dice(game: SideGame) -> Iterator[str]:
    """As when the dice of a contest are changed, and the side that had the red die is still called Red."""
    names = {die.name.casefold() for die in game.dice_set}
    for value, die in zip((FIRST_HIGHER, SECOND_HIGHER), game.dice.each, strict=False):
        for row in game.chart.rows:
            if row.on == (value,) and row.side.casefold() in names - {die.name.casefold()}:
                yield mention('"{}" scores when another die is higher. Change that row\'s {}.', row.side, FOR)
