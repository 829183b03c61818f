"""The facts and the chart at the top of a sheet, on which every answer rests."""

import re

from tests.worksheets.rules import ChartRules, PoolRules, Row
from tests.worksheets.seen import Sheet
from tests.worksheets.writing import a, capital, counted, joined, listed, ranges


def check_facts(sheet: Sheet, rules: ChartRules | PoolRules, level: int) -> None:
    if isinstance(rules, PoolRules):
        assert sheet.facts == " ".join(f"• {fact}" for fact in _pool_facts(rules, level))
        assert not sheet.chart
        return
    assert sheet.facts == " ".join(_chart_facts(rules, level))
    rows = [row for chart in (rules.chart, *rules.chart.follow_ups()) for row in chart.rows]
    for (heading, effect), row in zip(sheet.chart, rows, strict=True):
        assert re.sub(r" \((new|changed)\)$", "", heading) == f"{joined(ranges(row.on.totals))}: {row.name}"
        _check_effect(effect.lower(), row, rules)


def _check_effect(printed: str, row: Row, rules: ChartRules) -> None:
    """Each effect is said, and no other. The tests of the rules' wording cover order and provisos."""
    roller, opponent, out = rules.word("roller"), rules.word("opponent"), rules.word("out")
    points = counted(row.points, rules.word("point"), rules.plural("point"))
    effects = []
    if row.wins:
        effects.append(f"{roller} wins at once")
    else:
        if row.points:
            effects.append(f"{roller} scores {row.points}" if rules.both_score else f"score {points}")
        if row.opponent_points:
            effects.append(f"{opponent} scores {row.opponent_points}")
        if row.out:
            effects.append("you are out" if out == "out" else f"lose {a(out)}")
        elif row.again and rules.can_roll_again:
            effects.append("again")
    if row.then and not row.wins:
        effects.append(f"make the {row.then.roll_name}")
    clauses = re.sub(r" \(.*\)$", "", printed).split(", ")
    assert sorted(_as_a_command(clause, roller) for clause in clauses) == sorted(effects or ["no score"])


def _as_a_command(clause: str, roller: str) -> str:
    """One form for the several ways to say the same thing."""
    if re.fullmatch(f"({roller} )?(then )?(keeps? the dic?e|rolls? again)", clause):
        return "again"
    if clause == "nothing more":
        return "no score"
    clause = re.sub(f"^({roller} )?(make|lose)s ", r"\2 ", clause)
    return re.sub(f"^({roller} )?is out$", "you are out", clause)


def _chart_facts(rules: ChartRules, level: int) -> list[str]:
    dice, chart = rules.dice, rules.chart
    if level == 1:
        facts = ["A roll uses {dice}." if dice.count == 1 else "A roll uses {dice}, added together."]
    elif dice.count == 1:
        facts = ["A roll uses {dice}, which is fair."]
    elif dice.count == 2:
        facts = ["A roll uses {dice}, one white and one black, added together. The dice are fair."]
    else:
        facts = ["A roll uses {dice}, added together. The dice are fair."]
    facts[0] = facts[0].format(dice=dice)
    if rules.both_score and rules.word("roller") != "roller":
        facts.append(f"Whoever rolls is the {rules.word('roller')}.")
    if level == 4:
        facts += _what_counts_as_points(rules)
    if level > 1 and rules.block:
        facts.append(f"Ignore the {rules.word('block')} unless a question brings it in.")
    if level > 1 and not dice.are_countable:
        ways = listed(f"{row.name} has {row.on.ways}" for row in chart.rows)
        facts.append(f"Of the {dice.outcomes} equally likely ways that they can land, {ways}.")
    return facts + [f"{capital(each.roll_name)}, with {each.dice}" for each in chart.follow_ups()]


def _what_counts_as_points(rules: ChartRules) -> list[str]:
    chart, extras = rules.chart, []
    playing_on = [each for each in chart.outcomes() if not each.has("wins") and not each.has("out")]
    if rules.can_roll_again and any(each.has("again") for each in playing_on):
        extras.append("rolling again")
    if chart.can("wins"):
        extras.append("winning at once")
    if not extras and not chart.can("then"):
        return []
    source = "charts, its follow-up roll included" if chart.can("then") else "chart"
    rest = f"{listed(extras, 'or')} adds none" if extras else "nothing else counts"
    return [f"A roll’s {rules.plural('point')} are just those in the {source}: {rest}."]


def _pool_facts(rules: PoolRules, level: int) -> list[str]:
    kick_out = listed(sorted(rules.kick_out.totals), "or")
    pin = f"If you are pinned, roll your dice one at a time. You kick out on {kick_out}."
    if level == 1:
        return ["You attack with a die. A smaller number beats it. That is called a counter.", pin]
    counter = (
        "Your dice are hidden in a blind. You attack with one, or with several as a big move. "
        "A lower die counters a single die."
    )
    if level == 4:
        counter += " A big move is countered by as many 1s as it has dice."
    fatigue = (
        "Fatigue: when a move lands on you, roll the red die. If its number is lower than "
        f"{'or equal to ' if rules.tires_on_equal else ''}the number of dice in the move, you lose a die."
    )
    return [counter, fatigue, f"{pin} All dice are fair."]
