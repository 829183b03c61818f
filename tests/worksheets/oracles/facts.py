"""The facts and the chart at the top of a sheet, on which every answer rests."""

import re

from tests.worksheets.oracles.strips import check_picture_strips
from tests.worksheets.rules import ChartRules, PoolRules, Row
from tests.worksheets.seen import DIE_FACES, Sheet
from tests.worksheets.writing import a, counted, listed, read_totals


def check_facts(sheet: Sheet, rules: ChartRules | PoolRules, level: int) -> None:
    if isinstance(rules, PoolRules):
        assert sheet.facts == " ".join(_pool_facts(rules, level))
        assert not sheet.charts
    elif level == 1:
        assert not sheet.facts
        check_picture_strips(sheet, rules)
    else:
        assert sheet.facts == " ".join(_chart_facts(rules, level))
        _check_charts(sheet, rules)


def _check_charts(sheet: Sheet, rules: ChartRules) -> None:
    """Every total of every chart is there once, with its row's name and effect."""
    charts = [rules.chart, *rules.chart.follow_ups()]
    printed: dict[str, list[tuple[str, str]]] = {}
    for title, (headings, effects) in sheet.charts:
        # A table with no title carries on the one before.
        printed.setdefault(title or next(reversed(printed), ""), []).extend(
            zip(headings, effects, strict=True)
        )
    assert list(printed) == [chart.title for chart in charts]
    for chart, columns in zip(charts, printed.values(), strict=True):
        seen = []
        for totals, result in columns:
            (row,) = {chart.row_for(total) for total in read_totals(totals)}
            effect = re.fullmatch(rf"{re.escape(row.name)}(?: \((?:new|changed)\))? (.*)", result)[1]
            _check_effect(effect.lower(), row, rules)
            seen += read_totals(totals)
        assert sorted(seen) == chart.dice.totals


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
    if dice.count == 1:
        facts = ["A roll uses {dice}, which is fair."]
    elif dice.count == 2:
        facts = ["A roll uses {dice}, one white and one black, added together. The dice are fair."]
    else:
        facts = ["A roll uses {dice}, added together. The dice are fair."]
    facts[0] = facts[0].format(dice=dice)
    if rules.both_score and rules.word("roller") != "roller":
        facts.append(f"Whoever rolls is the {rules.word('roller')}, against the {rules.word('opponent')}.")
    if level == 4:
        facts += _what_counts_as_points(rules)
    if rules.block:
        facts.append(f"Ignore the {rules.word('block')} unless a question brings it in.")
    if not dice.are_countable:
        ways = listed(f"{row.name} has {row.on.ways}" for row in chart.rows)
        facts.append(f"Of the {dice.outcomes} equally likely ways that they can land, {ways}.")
    return facts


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
    kick_out = listed((DIE_FACES[face - 1] for face in sorted(rules.kick_out.totals)), "or")
    if level == 1:
        return [
            "Counter: a smaller number beats an attack.",
            f"Kick out: roll {kick_out} to get out of a pin.",
        ]
    attack = "Attack: play one die from your blind, where your dice are hidden, or several as a big move."
    counter = "Counter: a lower die counters a single die."
    if level == 4:
        counter += " A big move is countered by as many 1s as it has dice."
    fatigue = (
        "Fatigue: when a move lands on you, roll the red die. If its number is lower than "
        f"{'or equal to ' if rules.tires_on_equal else ''}the number of dice in the move, you lose a die."
    )
    pin = f"Pin: roll your dice one at a time. You kick out on {kick_out}."
    return [attack, counter, fatigue, pin, "All dice are fair."]
