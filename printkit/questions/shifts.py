"""Changes of rule that move the numbers on which something happens, such as a row, a block or a kick-out."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import assert_never

from printkit.questions.context import Context
from printkit.questions.events import Totals, is_countable
from printkit.questions.facts import KICK_OUT
from printkit.questions.humane import preferring
from printkit.questions.row_names import result_name, row_name
from printkit.rules.chart import Chart, Effect
from printkit.rules.game import POOL_DIE, ChartGame, Game, PoolGame, PotGame, SideGame
from printkit.rules.in_play import follow_ups_in_play
from printkit.wording.voice import Voice


@dataclass(frozen=True)
class Shift:
    """Something that came on some totals before the change, and comes on others now."""

    id: str
    name: str  # as a noun: "a takedown"
    scene: str  # a sentence on which roll this is; empty for the main chart's
    before: Totals  # none, if the thing is new
    now: Totals
    does_something: bool = True  # unlike a miss

    @property
    def fact(self) -> str:
        """What any question on it finds."""
        return f"change to {self.id}"

    @property
    def facts(self) -> set[str]:
        """What one that counts its ways finds."""
        return {self.fact, self.now.fact}

    @property
    def reply_key(self) -> str:
        """Something new has no old rule to ask about."""
        return "reply" if self.before.totals else "reply_if_new"

    def opening_words(self, say: Voice) -> str:
        """The old rule and the new."""
        return say("variation.moved" if self.before.totals else "variation.added", shift=self)


def shifts(game: Game, context: Context) -> list[Shift]:
    """Those that change a chance, on dice whose ways a pupil can count. They make questions of one sort."""
    found = (shift for shift in all_shifts(game, context) if shift.before.ways != shift.now.ways)
    return most_telling([shift for shift in found if is_countable(shift.now.dice)])


def most_telling(found: list[Shift]) -> list[Shift]:
    """Where there are any, those of something that matters, and that has an old rule to compare with."""
    return preferring(found, lambda shift: shift.does_something, lambda shift: shift.before.totals)


def all_shifts(game: Game, context: Context) -> list[Shift]:
    """Whatever can still happen or fail to, but on other totals."""
    old = context.old_game
    match game:
        case ChartGame():
            found = list(_chart_game_shifts(old, game, context.say)) if isinstance(old, ChartGame) else []
        case SideGame() | PotGame():
            found = []
        case PoolGame():
            found = list(_pool_shifts(old, game, context.say)) if isinstance(old, PoolGame) else []
        case _:
            assert_never(game)
    return [shift for shift in found if shift.before != shift.now and 0 < shift.now.chance < 1]


def ways_sum(counted: Totals, say: Voice) -> str:
    """Such as "1 + 2 = 3". One die's faces need no sum."""
    ways_of_each = [counted.dice.ways[total] for total in counted.totals]
    is_a_sum = counted.dice.count > 1 and len(ways_of_each) > 1
    return say("variation.ways", ways_of_each=ways_of_each, is_a_sum=is_a_sum, ways=counted.ways)


def chart_pairs(old: ChartGame, new: ChartGame) -> Iterator[tuple[Chart, Chart]]:
    """Each chart that both games roll with the same dice, as it was and as it is."""
    old_charts = {chart.id: chart for chart in (old.chart, *follow_ups_in_play(old.chart))}
    for chart in (new.chart, *follow_ups_in_play(new.chart)):
        if chart.id in old_charts and old_charts[chart.id].dice == chart.dice:
            yield old_charts[chart.id], chart


def block_shift(old: ChartGame, new: ChartGame, say: Voice) -> Shift | None:
    """None without a block now, or if its dice have changed."""
    if new.block is None or (old.block and old.block.dice != new.block.dice):
        return None
    dice = new.block.dice
    before = Totals(dice, old.block.on if old.block else ())
    return Shift(
        "block", say("variation.block"), say("variation.block_scene"), before, Totals(dice, new.block.on)
    )


def _chart_game_shifts(old: ChartGame, new: ChartGame, say: Voice) -> Iterator[Shift]:
    for was, chart in chart_pairs(old, new):
        yield from _row_shifts(was, chart, say)
    if block := block_shift(old, new, say):
        yield block
    if old.dice == new.dice:
        marked = {tally.id: tally.on for tally in old.tallies}
        for tally in new.tallies:
            before, now = Totals(new.dice, marked.get(tally.id, ())), Totals(new.dice, tally.on)
            name = tally.name if say.language.is_plural(tally.name) else ""
            words = say.language.quoted(name) if name else say.language.with_article(say.named(tally))
            yield Shift(f"tally {tally.id}", words, "", before, now)


def _row_shifts(was: Chart, chart: Chart, say: Voice) -> Iterator[Shift]:
    old_totals = {row.id: row.on for row in was.rows}
    scene = say("variation.follow_up_scene", chart=chart) if chart.id else ""
    for row in chart.rows:
        name = result_name(row, say)
        # A row that shares its name is told apart by its totals, which would muddle the old with the new.
        if name == row_name(row, chart, say):
            before, now = Totals(chart.dice, old_totals.get(row.id, ())), Totals(chart.dice, row.on)
            does_something = row.effect != Effect() or row.then is not None
            yield Shift(f"{chart.id} {row.id}".strip(), name, scene, before, now, does_something)


def _pool_shifts(old: PoolGame, new: PoolGame, say: Voice) -> Iterator[Shift]:
    before, now = Totals(POOL_DIE, old.kick_out_on), Totals(POOL_DIE, new.kick_out_on)
    yield Shift(KICK_OUT, say("variation.kick_out"), say("variation.kick_out_scene"), before, now)
    for size in sorted({len(move.needs) for move in new.moves}):
        before, now = Totals(POOL_DIE, old.tiring_faces(size)), Totals(POOL_DIE, new.tiring_faces(size))
        scene = say("variation.fatigue_scene", size=size)
        yield Shift(f"fatigue {size}", say("variation.fatigue"), scene, before, now)
