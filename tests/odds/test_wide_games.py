"""The odds of seeded games over the wider format, against plain enumeration of their TOML."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import product
from operator import add

import pytest

from printkit.odds.report import odds_report
from printkit.odds.solver import Solver
from printkit.rules.chart import Effect
from tests.support.plain_rolls import plain_turn, rolls_of, routes, row_chances, side_points, sides_of
from tests.support.wide_games import SORTS, wide_definition

HIGHEST_HOLD_TRIED = 40


def seeds(*sorts, count):
    return [seed for seed in range(count * len(SORTS)) if SORTS[seed % len(SORTS)] in sorts]


@pytest.mark.parametrize("seed", range(80))
def test_each_roll_belongs_to_the_first_rank_that_claims_it(seed):
    definition = wide_definition(seed)
    table, chart = definition.table, definition.game.chart
    rolls = list(rolls_of(table))
    assert [chart.row_of(faces).id for faces, _, _ in rolls] == [key for _, _, key in rolls]
    assert {row.id: chart.chance(row) for row in chart.rows if row.ways} == row_chances(table)
    if table["read"] != "contest":
        for row in chart.rows:
            assert list(row.on) == sorted({value for _, value, key in rolls if key == row.id})


@pytest.mark.parametrize("seed", seeds("chart", count=30))
def test_a_roll_and_its_follow_ups_come_to_the_effects_that_the_solver_is_given(seed):
    definition, expected = wide_definition(seed), defaultdict(Fraction)
    for rows, chance in routes(definition.table):
        sums = (sum(row.get(key, 0) for row in rows) for key in ("points", "opponent_points"))
        flags = (any(row.get(key) for row in rows) for key in ("again", "wins", "out"))
        expected[Effect(*sums, *flags)] += chance
    assert definition.game.chart.effects == expected


def plain_side_odds(table, most_rolls):
    """Each side's wins, the draws and the expected rolls, within so many rolls, and the chance left over."""
    match, points, sides = table["match"], side_points(table), sides_of(table)
    length = match.get("periods", 1) * match.get("rolls_per_period", 0)
    endings, rolls, open_matches = defaultdict(float), 0.0, {(0,) * len(sides): 1.0}
    for rolled in range(1, most_rolls):
        after = defaultdict(float)
        if not length or rolled <= length:
            rolls += sum(open_matches.values())
        for (scores, so_far), (gains, chance) in product(open_matches.items(), points.items()):
            scores = tuple(map(add, scores, gains))
            best, next_best = sorted(scores, reverse=True)[:2]
            if length:
                is_over = rolled >= length and (best > next_best or match["tiebreak"] == "none")
            else:
                is_over = best >= match["target"] and best - next_best >= match.get("win_by", 1)
            if is_over:
                endings[sides[scores.index(best)] if best > next_best else "draw"] += so_far * chance
            else:
                after[scores] += so_far * chance
        open_matches = {scores: chance for scores, chance in after.items() if chance > 1e-14}
    return endings, rolls, sum(open_matches.values())


@pytest.mark.parametrize("seed", seeds("sides", "lanes", count=25))
def test_each_sides_chance_of_winning(seed):
    definition = wide_definition(seed)
    odds = Solver().side_odds(definition.game)
    endings, rolls, left_over = plain_side_odds(definition.table, most_rolls=3000)
    assert left_over < 1e-9
    assert list(odds.wins) == [side for side in sides_of(definition.table) if side in odds.wins]
    assert sum(odds.wins.values()) + odds.draw == 1
    for side, chance in {**odds.wins, "draw": odds.draw}.items():
        assert float(chance) == pytest.approx(endings[side], abs=1e-8)
    assert float(odds.rolls) == pytest.approx(rolls, rel=1e-6)


def plain_mean(turn):
    return sum(pot * chance for pot, chance in turn.items() if isinstance(pot, int))


def plain_first_wins_on_turns(table, holds):
    finals = []
    for hold in holds:
        scores, turn = {0: 1}, plain_turn(table, hold)
        for _ in range(table["match"]["turns_per_side"]):
            after = defaultdict(Fraction)
            for (score, so_far), (ending, chance) in product(scores.items(), turn.items()):
                after[0 if ending == "all" else score if ending == "pot" else score + ending] += (
                    so_far * chance
                )
            scores = after
        finals.append(scores)
    first, second = finals
    return sum(first[own] * second[other] for own, other in product(first, second) if own > other)


def plain_first_wins_a_race(table, holds):
    target, turn_at = table["match"]["target"], cache(lambda hold: plain_turn(table, hold))

    @cache
    def mover_wins(mover, own, other):
        """Two busts in a row bring back the same position, so the chance is a geometric series."""
        turn, reply = turn_at(min(holds[mover], target - own)), turn_at(min(holds[1 - mover], target - other))
        banks = sum(
            chance * (1 if own + pot >= target else 1 - mover_wins(1 - mover, other, own + pot))
            for pot, chance in turn.items()
            if pot != "pot"
        )
        survives = sum(
            chance * mover_wins(mover, own, other + pot)
            for pot, chance in reply.items()
            if pot != "pot" and other + pot < target
        )
        return (banks + turn["pot"] * survives) / (1 - turn["pot"] * reply["pot"])

    return mover_wins(0, 0, 0)


@pytest.mark.parametrize("seed", seeds("pot", count=30))
def test_the_odds_of_each_hold(seed):
    definition, solver = wide_definition(seed), Solver()
    table, game = definition.table, definition.game
    best = solver.best_hold(game)
    if best < HIGHEST_HOLD_TRIED:
        means = [plain_mean(plain_turn(table, hold)) for hold in range(1, best + 6)]
        assert best == means.index(max(means)) + 1
    elif not game.hold_at:
        return  # too long a turn to enumerate quickly
    pot = odds_report(game, solver)["pot"]
    holds = sorted(table["match"].get("hold_at", {max(1, best - 5), best, best + 5}))
    turns = {hold: plain_turn(table, hold) for hold in holds}
    assert pot["turns"] == {
        hold: {"bust": turn.get("pot", 0) + turn.get("all", 0), "mean": plain_mean(turn)}
        for hold, turn in turns.items()
    }
    if "target" in table["match"] and "all" in turns[holds[0]]:
        assert pot["first_wins"] is None
    else:
        plain = plain_first_wins_a_race if "target" in table["match"] else plain_first_wins_on_turns
        assert pot["first_wins"] == {
            first: {second: plain(table, (first, second)) for second in holds} for first in holds
        }
