"""Changes of rule that move the numbers on which something happens, such as a row, a block or a kick-out."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import assert_never

from printkit.questions.context import Context
from printkit.questions.events import Totals, is_countable, is_plain
from printkit.questions.facts import KICK_OUT
from printkit.questions.humane import preferring
from printkit.questions.row_names import result_name, row_name
from printkit.rules.chart import Chart, ChartRow, Effect
from printkit.rules.claims import Rank
from printkit.rules.game import POOL_DIE, ChartedGame, ChartGame, Game, PoolGame, PotGame, SideGame
from printkit.rules.in_play import claim_in_play, dice_to_make, follow_ups_in_play, is_overruled
from printkit.wording.numbers import runs
from printkit.wording.rolls import claim_words
from printkit.wording.voice import Voice

_MOST_RUNS_LISTED = 6  # of the values of dice that are not plain


@dataclass(frozen=True)
class Shift:
    """Something that came on some totals before the change, and comes on others now."""

    id: str
    name: str  # as a noun: "a takedown"
    scene: str  # a sentence on which roll this is; empty for the main chart's
    before: Totals  # none, if the thing is new
    now: Totals
    does_something: bool = True  # unlike a miss
    old_rule: str = ""  # a sentence, where lists of the totals could not tell the change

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
        if self.old_rule:
            return say("variation.told", shift=self)
        return say("variation.moved" if self.before.totals else "variation.added", shift=self)


def shifts(game: Game, context: Context) -> list[Shift]:
    """Those that change a chance, on dice whose ways a pupil can count. They make questions of one sort."""
    found = (shift for shift in all_shifts(game, context) if shift.before.chance != shift.now.chance)
    return most_telling([shift for shift in found if is_countable(shift.now.dice)])


def most_telling(found: list[Shift]) -> list[Shift]:
    """Where there are any, those of something that matters, and that has an old rule to compare with."""
    return preferring(found, lambda shift: shift.does_something, lambda shift: shift.before.totals)


def all_shifts(game: Game, context: Context) -> list[Shift]:
    """Whatever can still happen or fail to, but on other totals."""
    old = context.old_game
    match game:
        case ChartGame() | SideGame() | PotGame():
            found = list(_charted_game_shifts(old, game, context.say)) if isinstance(old, ChartedGame) else []
        case PoolGame():
            found = list(_pool_shifts(old, game, context.say)) if isinstance(old, PoolGame) else []
        case _:
            assert_never(game)
    return [shift for shift in found if shift.before != shift.now and 0 < shift.now.chance < 1]


def ways_sum(counted: Totals, say: Voice) -> str:
    """Such as "1 + 2 = 3". One die's faces need no sum."""
    ways_of_each = counted.ways_of_each
    is_short = counted.dice.are_plain or len(ways_of_each) <= _MOST_RUNS_LISTED
    is_a_sum = counted.dice.count > 1 and len(ways_of_each) > 1 and counted.is_by_number and is_short
    return say("variation.ways", ways_of_each=ways_of_each, is_a_sum=is_a_sum, ways=counted.ways)


def chart_pairs(old: ChartedGame, new: ChartedGame) -> Iterator[tuple[Chart, Chart]]:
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


def _charted_game_shifts(old: ChartedGame, new: ChartedGame, say: Voice) -> Iterator[Shift]:
    for was, chart in chart_pairs(old, new):
        if _can_list_totals(was) and _can_list_totals(chart):
            yield from _row_shifts(was, chart, say)
    is_listed = old.dice == new.dice and _can_list_totals(old.chart) and _can_list_totals(new.chart)
    if not is_listed and not (is_plain(old) and is_plain(new)):
        yield from _told_shifts(old, new, say)
    if isinstance(old, ChartGame) and isinstance(new, ChartGame):
        yield from _block_and_tally_shifts(old, new, say)


def _can_list_totals(chart: Chart) -> bool:
    """Whether "rolling 3 or 4" says what a row is on, and in few enough words."""
    if chart.looks_at_faces or chart.dice.read == "contest" or any(row.reroll for row in chart.rows):
        return False
    return chart.dice.are_plain or all(len(runs(row.on)) <= _MOST_RUNS_LISTED for row in chart.rows)


def _told_shifts(old: ChartedGame, new: ChartedGame, say: Voice) -> Iterator[Shift]:
    """Rows of the main chart whose old rule can be told in a sentence, dice and all."""
    old_say, shown = Voice(old, say.language), dice_to_make(new)
    # The sheet gives the faces of only the dice in force, under their present names.
    if any((die.name or not die.is_ordinary) and not (die.name and die in shown) for die in old.dice.each):
        return
    if not is_countable(old.dice):
        return
    old_rows = {(row.id, row.name): row for row in old.chart.rows}
    for row in new.chart.rows:
        was, name = old_rows.get((row.id, row.name)), result_name(row, say)
        if not was or not was.ways or name != row_name(row, new.chart, say):
            continue
        if claim_in_play(old.chart, was).rank is not Rank.REST and not is_overruled(old.chart, was):
            rule = old_say("variation.old_rule", name=name, on=claim_words(old_say, old.chart, was))
            before, now = Totals.of_rows(old.chart, [was]), Totals.of_rows(new.chart, [row])
            yield Shift(row.id, name, "", before, now, _does_something(row), rule)


def _does_something(row: ChartRow) -> bool:
    return row.effect != Effect() or row.scores_roll or row.then is not None


def _block_and_tally_shifts(old: ChartGame, new: ChartGame, say: Voice) -> Iterator[Shift]:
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
            yield Shift(f"{chart.id} {row.id}".strip(), name, scene, before, now, _does_something(row))


def _pool_shifts(old: PoolGame, new: PoolGame, say: Voice) -> Iterator[Shift]:
    before, now = Totals(POOL_DIE, old.kick_out_on), Totals(POOL_DIE, new.kick_out_on)
    yield Shift(KICK_OUT, say("variation.kick_out"), say("variation.kick_out_scene"), before, now)
    for size in sorted({len(move.needs) for move in new.moves}):
        before, now = Totals(POOL_DIE, old.tiring_faces(size)), Totals(POOL_DIE, new.tiring_faces(size))
        scene = say("variation.fatigue_scene", size=size)
        yield Shift(f"fatigue {size}", say("variation.fatigue"), scene, before, now)
