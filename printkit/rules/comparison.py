"""Which rules differ between two games. This is the one answer to "did the rules change?".

A rule differs if it plays differently or has another printed name. The game's words, title, tips and
timings are not rules, and nor are the keys of its file or a setting that has no effect on play.
"""

from collections.abc import Iterator
from typing import NamedTuple, assert_never

from printkit.rules.chart import Chart, ChartRow
from printkit.rules.game import ChartedGame, ChartGame, Game, Move, PoolGame, PotGame, SideGame, Tally
from printkit.rules.in_play import (
    claim_in_play,
    effect_in_play,
    follow_up_in_play,
    follow_ups_in_play,
    scores_roll_in_play,
)
from printkit.rules.pairing import Comparable, paired
from printkit.rules.terms import Terms, general_terms


class RuleKey(NamedTuple):
    """Picks out one rule of a game, whatever that rule is called."""

    kind: str
    id: str = ""
    chart_id: str = ""


def row_key(chart: Chart, row: ChartRow) -> RuleKey:
    """The key of a row of the main chart or of a follow-up."""
    return RuleKey("row", row.id, chart.id)


def follow_up_key(chart: Chart) -> RuleKey:
    """The key of the rule that names a follow-up and gives its dice."""
    return RuleKey("dice", chart.id)


def tally_key(tally: Tally) -> RuleKey:
    """The key of a tally's rule."""
    return RuleKey("tally", tally.id)


def move_key(move: Move) -> RuleKey:
    """The key of a pool game's move."""
    return RuleKey("move", move.id)


def own_ruling_key(text: str) -> RuleKey:
    """The key of a ruling that the game's author wrote, which has no id but its text."""
    return RuleKey("own ruling", text)


class Difference(NamedTuple):
    """One rule, by its key in each game. An added rule has no old key, and a dropped one no new key."""

    old: RuleKey | None
    new: RuleKey | None


def differences(old: Game, new: Game) -> list[Difference]:
    """The rules that were changed, renamed, added or dropped. Empty if the two games have the same rules."""
    return [
        *_general_differences(old, new),
        *_tally_and_move_differences(old, new),
        *_chart_differences(old, new),
    ]


def _general_differences(old: Game, new: Game) -> Iterator[Difference]:
    before, after = (
        {RuleKey(kind): terms for kind, terms in general_terms(game).items()}
        | {own_ruling_key(text): Terms() for text in game.flavour.rulings}
        for game in (old, new)
    )
    for key in before | after:
        if key not in after:
            yield Difference(key, None)
        elif key not in before:
            yield Difference(None, key)
        elif after[key].is_news_after(before[key]):
            yield Difference(key, key)


def _tally_and_move_differences(old: Game, new: Game) -> Iterator[Difference]:
    (old_tallies, old_moves), (new_tallies, new_moves) = _tallies_and_moves(old), _tallies_and_moves(new)
    for before, after in [*paired(old_tallies, new_tallies), *paired(old_moves, new_moves)]:
        if not (before and after and before.is_like(after)):
            yield Difference(before.subject if before else None, after.subject if after else None)


def _tallies_and_moves(game: Game) -> tuple[list[Comparable[RuleKey]], list[Comparable[RuleKey]]]:
    match game:
        case ChartGame():
            tallies = [
                Comparable(tally_key(tally), tally.id, tally.name, (tally.on, tally.limit, tally.players))
                for tally in game.tallies
            ]
            return tallies, []
        case SideGame() | PotGame():
            return [], []
        case PoolGame():
            # A move's dice are played together, so their order is no part of the rule.
            moves = [
                Comparable(move_key(move), move.id, move.name, (sorted(move.needs), move.pins))
                for move in game.moves
            ]
            return [], moves
        case _:
            assert_never(game)


def _chart_differences(old: Game, new: Game) -> list[Difference]:
    if isinstance(old, ChartedGame) and isinstance(new, ChartedGame):
        return list(_ChartComparison(old, new).differences())
    dropped = [Difference(key, None) for key in _keys_of_charts(old)]
    added = [Difference(None, key) for key in _keys_of_charts(new)]
    return dropped + added


def _keys_of_charts(game: Game) -> Iterator[RuleKey]:
    match game:
        case ChartGame() | SideGame() | PotGame():
            yield from (row_key(game.chart, row) for row in game.chart.rows)
            for follow_up in follow_ups_in_play(game.chart):
                yield from _keys_of_follow_up(follow_up)
        case PoolGame():
            return
        case _:
            assert_never(game)


def _keys_of_follow_up(chart: Chart) -> list[RuleKey]:
    return [follow_up_key(chart), *(row_key(chart, row) for row in chart.rows)]


class _ChartComparison:
    """The charts of two games, row by row. A row does not change just because its follow-up does."""

    def __init__(self, old: ChartedGame, new: ChartedGame) -> None:
        self._old, self._new = old, new
        self._old_follow_ups, self._new_follow_ups = _follow_up_comparables(old), _follow_up_comparables(new)
        self._pairs = paired(self._old_follow_ups, self._new_follow_ups)

    def differences(self) -> Iterator[Difference]:
        if _content(self._old, self._old.chart) == _content(self._new, self._new.chart):
            return
        yield from self._row_differences(self._old.chart, self._new.chart)
        for before, after in self._pairs:
            if before and after:
                if (before.name, before.subject.dice) != (after.name, after.subject.dice):
                    yield Difference(follow_up_key(before.subject), follow_up_key(after.subject))
                yield from self._row_differences(before.subject, after.subject)
            # A spare copy of a follow-up that both games have is no rule of its own.
            elif before and not any(map(before.is_like, self._new_follow_ups)):
                yield from (Difference(key, None) for key in _keys_of_follow_up(before.subject))
            elif after and not any(map(after.is_like, self._old_follow_ups)):
                yield from (Difference(None, key) for key in _keys_of_follow_up(after.subject))

    def _row_differences(self, old: Chart, new: Chart) -> Iterator[Difference]:
        for before, after in paired(_row_comparables(self._old, old), _row_comparables(self._new, new)):
            if before and after and before.is_like(after) and self._lead_alike(before.subject, after.subject):
                continue
            yield Difference(
                row_key(old, before.subject) if before else None,
                row_key(new, after.subject) if after else None,
            )

    def _lead_alike(self, old_row: ChartRow, new_row: ChartRow) -> bool:
        """Whether two rows lead to what stands for the same follow-up in each game, or both to none."""
        old, new = follow_up_in_play(old_row), follow_up_in_play(new_row)
        if old is None or new is None:
            return old is new
        are_paired = any(
            before and after and (before.id, after.id) == (old.id, new.id) for before, after in self._pairs
        )
        return are_paired or _follow_up_comparable(self._old, old).is_like(
            _follow_up_comparable(self._new, new)
        )


def _row_comparables(game: ChartedGame, chart: Chart) -> list[Comparable[ChartRow]]:
    return [Comparable(row, row.id, row.name, _row_content(game, chart, row)) for row in chart.rows]


def _row_content(game: ChartedGame, chart: Chart, row: ChartRow) -> object:
    """What a row is on, and all that it does itself."""
    does = (effect_in_play(game, row), scores_roll_in_play(row), row.reroll, row.side)
    return claim_in_play(chart, row), does


def _follow_up_comparables(game: ChartedGame) -> list[Comparable[Chart]]:
    return [_follow_up_comparable(game, chart) for chart in follow_ups_in_play(game.chart)]


def _follow_up_comparable(game: ChartedGame, chart: Chart) -> Comparable[Chart]:
    return Comparable(chart, chart.id, chart.name, _content(game, chart))


def _content(game: ChartedGame, chart: Chart) -> object:
    """All that a chart and its follow-ups lay down, without ids or the order of the rows."""
    rows = {}
    for row in chart.rows:
        follow_up = follow_up_in_play(row)
        leads_to = (follow_up.name, _content(game, follow_up)) if follow_up else None
        rows[claim_in_play(chart, row)] = (row.name, _row_content(game, chart, row), leads_to)
    return (chart.dice, rows)
