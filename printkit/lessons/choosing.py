"""Choosing the unit that a game gets, and what that unit studies.

The choice is the same at every level, so that a mixed class shares its question and pools its rolls.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from typing import assert_never

from printkit.lessons.holds import can_try_holds
from printkit.lessons.study import (
    MOST_FACES_LISTED,
    PERCENT,
    REST,
    Result,
    SampleSpace,
    Study,
    fits_a_grid,
)
from printkit.odds.contests import Contest, beating_circle, dice_in_contest
from printkit.problems import refusal
from printkit.questions.context import Context
from printkit.questions.facts import KICK_OUT
from printkit.questions.rounding import is_unwieldy
from printkit.questions.row_names import row_label, row_name
from printkit.rules.chart import Chart, ChartRow
from printkit.rules.dice import EQUAL, FIRST_HIGHER, SECOND_HIGHER, Dice, GameDie
from printkit.rules.game import ChartedGame, ChartGame, Game, PoolGame, PotGame, SideGame
from printkit.wording.numbers import runs
from printkit.wording.voice import Voice

_MOST_RESULTS = 6  # columns of a table
_MOST_RUNS_NAMED = 3
_DICE_COMPARED, _MOST_DICE_IN_A_CIRCLE = 3, 4  # more pairings would not fit a lesson
# Of the favourite's chance. The side held against it is plainly slower, yet scores in a short test.
_LEAST_RIVAL_SHARE = Fraction(1, 3)


def study_of(game: Game, context: Context) -> Study:
    """A game that does not suit the unit for its kind has its chart studied row by row."""
    say = context.say
    match game:
        case PoolGame():
            words = say("events.kick_out"), say("events.kick_out_label")
            kick_out = _values_result(game.dice, sorted(game.kick_out_on), KICK_OUT, *words)
            return _totals_study(game.dice, [kick_out], say)
        case ChartGame() if game.is_plain:
            rows = _most_telling_first(game, context)
            return _totals_study(game.dice, [_row_result(game.chart, row, say) for row in rows], say)
        case ChartGame():
            own = _contest_study(game, say)
        case SideGame():
            own = _contest_study(game, say) or _sides_study(game, say)
        case PotGame():
            own = _pot_study(game, context)
        case _:
            assert_never(game)
    return own or _results_study(game, context)


def _totals_study(dice: Dice, candidates: Sequence[Result], say: Voice) -> Study:
    space = _sample_space(dice, most_faces=len(dice.values))
    named = _worth_naming(candidates, space) or [_upper_half(dice, say)]
    results = [*sorted(named, key=lambda result: result.totals), *_other_totals(dice, named, say)]
    return Study("totals", dice, tuple(results), named[0], _rival(named, results), space)


def _results_study(game: ChartedGame, context: Context) -> Study:
    chart, say, space = game.chart, context.say, _sample_space(game.dice)
    rows = _most_telling_first(game, context)
    if not (named := _worth_naming([_row_result(chart, row, say) for row in rows], space)):
        return _values_study(game.dice, say)
    results = sorted(named, key=lambda result: chart.rows.index(result.rows[0]))
    results += _other_rows(chart, named, say("lesson.rest"), say("lesson.rest_label"))
    return Study("results", game.dice, tuple(results), named[0], _rival(named, results), space, chart)


def _values_study(dice: Dice, say: Voice) -> Study:
    """For a chart with no row worth the question, such as one that has a single row."""
    if len(dice.values) == 1:
        raise refusal(
            "Every roll of this game’s dice comes to the same, so a lesson has nothing to find out.",
            "Give the dice some different faces, or choose another game.",
        )
    if dice.read == "contest":
        results = _contest_results(dice, say)
    else:
        # The cut that comes nearest to halving the rolls.
        cut = min(range(1, len(dice.values)), key=lambda at: abs(2 * dice.chance(dice.values[:at]) - 1))
        halves = {"at_least": dice.values[cut:], "under": dice.values[:cut]}
        results = tuple(
            _values_result(
                dice, values, key, *say.filled(f"lesson_units/results.{key}", value=dice.values[cut])
            )
            for key, values in halves.items()
        )
    return Study("results", dice, results, results[0], results[1], _sample_space(dice))


def _sides_study(game: SideGame, say: Voice) -> Study | None:
    """None unless one roll settles who scores, and at least two sides can."""
    chart, sides = game.chart, []
    for side in game.sides:
        rows = [row for row in chart.rows if row.side == side and row.scores]
        is_one_point = all(row.effect.points == 1 for row in rows)
        name = say("lesson_units/sides.score", name=side, is_one_point=is_one_point)
        sides.append(_rows_result(chart, rows, f"for {side}", name, side))
    scoring = [side for side in sides if side.chance]
    if chart.follow_ups or len(scoring) < 2:
        return None
    results = (*sides, *_other_rows(chart, sides, *say.filled("lesson_units/sides.no_score")))
    space = _sample_space(game.dice)
    if game.has_two_sides:
        return Study("sides", game.dice, results, sides[0], sides[1], space, chart)
    favourite, *slower = sorted(scoring, key=lambda side: side.chance, reverse=True)
    rivals = [side for side in slower if side.chance >= _LEAST_RIVAL_SHARE * favourite.chance]
    rival = min(rivals, key=lambda side: side.chance, default=slower[0])
    return Study("lanes", game.dice, results, favourite, rival, space, chart)


def _pot_study(game: PotGame, context: Context) -> Study | None:
    if not can_try_holds(game, context.solver):
        return None
    chart, say = game.chart, context.say
    loss, safe = (
        _rows_result(
            chart,
            [row for row in chart.rows if bool(row.effect.loses) == loses],
            key,
            *say.filled(f"lesson_units/pot.{key}"),
        )
        for key, loses in (("loss", True), ("safe", False))
    )
    if not chart.follow_ups:
        return Study("pot", game.dice, (loss, safe), loss, safe, _sample_space(game.dice), chart)
    # A follow-up can lose too, so the dice alone do not show the risk, and the sheet must give it.
    loss, safe = replace(loss, chance=game.bust_chance), replace(safe, chance=1 - game.bust_chance)
    return Study("pot", game.dice, (loss, safe), loss, safe, "rounded")


def _contest_study(game: ChartedGame, say: Voice) -> Study | None:
    """None without three dice that fit a grid, and a pairing of them that can go either way."""
    dice = [die for die in dice_in_contest(game) if die.name and fits_a_grid(die)]
    if len(dice) < _DICE_COMPARED:
        return None
    contests = _pairings(dice, in_play=game.dice.each)
    open_contests = [each for each in contests if each.first_higher and each.second_higher]
    if not open_contests:
        return None
    first = max(open_contests, key=lambda each: {each.first, each.second} == set(game.dice.each))
    pair = Dice((first.first, first.second), "contest")
    results = _contest_results(pair, say)
    contests.sort(key=lambda each: each != first)
    return Study("contest", pair, results, results[0], results[1], "grid", contests=tuple(contests))


def _pairings(dice: Sequence[GameDie], in_play: Sequence[GameDie]) -> list[Contest]:
    """The links of a short circle, or else of three dice. They keep the set's order, to hint at nothing."""
    circle = beating_circle(tuple(dice))
    if not 0 < len(circle) <= _MOST_DICE_IN_A_CIRCLE:
        circle = max(
            combinations(dice, _DICE_COMPARED),
            key=lambda trio: (bool(beating_circle(trio)), len(set(trio) & set(in_play))),
        )
    links = [{die, circle[place - 1]} for place, die in enumerate(circle)]
    return [Contest.between(*pair) for pair in combinations(dice, 2) if set(pair) in links]


def _contest_results(dice: Dice, say: Voice) -> tuple[Result, ...]:
    first, second = map(say.die, dice.each)
    if first == second:
        first, second = say("rolls.first_die"), say("rolls.second_die")
    words = {
        FIRST_HIGHER: say.filled("lesson_units/contest.win", winner=first),
        SECOND_HIGHER: say.filled("lesson_units/contest.win", winner=second),
        EQUAL: say.filled("lesson_units/contest.equal"),
    }
    return tuple(_values_result(dice, [value], str(value), *words[value]) for value in dice.values)


def _sample_space(dice: Dice, most_faces: int = MOST_FACES_LISTED) -> SampleSpace:
    """`most_faces` is for a single die."""
    if dice.count == 1 and dice.outcomes <= most_faces:
        return "faces"
    if dice.count == 2:
        if all(map(fits_a_grid, dice.each)):
            return "grid"
        if dice.are_plain:
            return "rounded"
    return "rounded" if is_unwieldy(dice) else "given"


def _most_telling_first(game: ChartedGame, context: Context) -> list[ChartRow]:
    """A row that a variation adds comes first, then one that it changes, then what a player hopes for."""
    old = context.old_game
    old_rows = old.chart.rows if isinstance(old, ChartedGame) else game.chart.rows

    def interest(row: ChartRow) -> tuple[object, ...]:
        is_new = all(row.id != old.id for old in old_rows)
        gain = max((effect.gain for effect in row.own_effects), default=0)
        return is_new, row not in old_rows, row.effect.wins, gain, -game.chart.chance(row)

    return sorted(game.chart.rows, key=interest, reverse=True)


def _worth_naming(candidates: Sequence[Result], space: SampleSpace) -> list[Result]:
    """The first few that can come up. What they leave must be nothing, or enough to count."""
    least_chance = Fraction(1, PERCENT) if space == "rounded" else Fraction(0)
    named = [each for each in candidates if each.chance and least_chance <= each.chance < 1]
    if len(named) > _MOST_RESULTS:
        named = named[: _MOST_RESULTS - 1]
    while named and (left := 1 - sum(each.chance for each in named)):
        if left >= least_chance and len(named) < _MOST_RESULTS:
            break
        named.pop()
    return named


def _rival(named: Sequence[Result], results: Sequence[Result]) -> Result:
    """The likeliest of the named results after the first, or else whatever that one leaves."""
    return max(named[1:], key=lambda result: result.chance, default=results[-1])


def _values_result(dice: Dice, values: Iterable[int], id: str, name: str, label: str) -> Result:
    totals = tuple(values)
    return Result(dice=dice, totals=totals, chance=dice.chance(totals), id=id, name=name, label=label)


def _rows_result(chart: Chart, rows: Sequence[ChartRow], id: str, name: str, label: str) -> Result:
    totals = tuple(sorted({value for row in rows for value in row.on}))
    chance = sum(map(chart.chance, rows), Fraction(0))
    return Result(
        dice=chart.dice, totals=totals, chance=chance, id=id, name=name, label=label, rows=tuple(rows)
    )


def _row_result(chart: Chart, row: ChartRow, say: Voice) -> Result:
    return _rows_result(chart, [row], row.id, row_name(row, chart, say), row_label(row, chart, say))


def _other_rows(chart: Chart, named: Sequence[Result], name: str, label: str) -> list[Result]:
    """One result for every row that is left, if any is."""
    rows = [row for row in chart.rows if row.ways and all(row not in result.rows for result in named)]
    return [_rows_result(chart, rows, REST, name, label)] if rows else []


def _other_totals(dice: Dice, named: Sequence[Result], say: Voice) -> list[Result]:
    """One result for every total that is left, if any is."""
    taken = {total for result in named for total in result.totals}
    if not (totals := [total for total in dice.totals if total not in taken]):
        return []
    if len(named) == 1 and len(parts := runs(totals, f" {say('lesson.to')} ")) <= _MOST_RUNS_NAMED:
        # With just one result for it to be other than, its totals make a plainer name.
        label = say.language.alternatives(parts)
        name = say("events.total", total=label, is_one_face=dice.count == 1)
        return [replace(_values_result(dice, totals, REST, name, label), is_named_by_totals=True)]
    return [_values_result(dice, totals, REST, say("lesson.rest"), say("lesson.rest_label"))]


def _upper_half(dice: Dice, say: Voice) -> Result:
    """For a game with no result worth the question, such as one whose chart has a single row."""
    totals = dice.totals[len(dice.totals) // 2 :]
    total = say("events.total", total=totals[0], is_one_face=dice.count == 1)
    name, label = say("events.at_least", total=total), say("events.at_least", total=totals[0])
    return _values_result(dice, totals, "upper half", name, label)
