"""The activities on a pot, worked from the pupil's page and the game's TOML."""

import re
from fractions import Fraction
from itertools import accumulate, product

from tests.lessons.units.oracles.answers import (
    D6,
    OPEN,
    larger,
    spread,
)
from tests.lessons.units.page import PUPILS, Says, numbers, oracle
from tests.worksheets.writing import decimal, percent, rounded, to_places


def banked(asked, hold):
    (gains,) = asked.lists(r"would score ([\d, and]+\d)")
    assert set(gains) <= set(asked.rules.gains)
    return next((pot for pot in accumulate(gains) if pot >= hold), 0)


def tried(asked):
    return numbers(asked.find(r"Hold at ¦ (.*?)¶", asked.page)[0])


def risk(asked):
    """The losses and the gain in as many rolls as the sheet's chances are out of."""
    gain = sum(points * chance for points, chance in asked.rules.gains.items())
    return asked.ways(["Lost pot"])[0], rounded(gain * asked.out_of, 0)


@oracle
def guess_the_hold(asked):
    return [asked.rules.best_hold]


@oracle
def try_the_holds(asked):
    turns, rules = PUPILS * asked.find(r"Play (\w+)")[0], asked.rules
    expected = [rounded(rules.mean(hold) * turns, 0) for hold in tried(asked)]
    busts = [1 - rules.banks(hold) for hold in tried(asked)]
    return [*expected, *(percent(each) if each < 0.995 else OPEN for each in busts)]


@oracle
def follow_the_hold(asked):
    return [banked(asked, int(hold)) for hold in re.findall(r"[Aa]t (\d+) _", asked.text)]


@oracle
def mean_of_turns(asked):
    (turns,) = asked.lists(r"banked ([\d, ]+)\.")
    return [f"{turns.count(0)}/{len(turns)}", decimal(Fraction(sum(turns), len(turns)), 1)]


@oracle
def which_hold_won(asked):
    return [max(tried(asked), key=asked.rules.mean), *asked.if_asked("What is bad", OPEN)]


@oracle
def due_a_loss(asked):
    return ["No", *asked.if_asked("anyway", OPEN)]


@oracle
def unequal_turns(asked):
    ida, few, tam, many = numbers(asked.text)
    return [Says(larger(["Ida", "Tam"], [ida / few, tam / many]), f"{ida // few} against {tam // many}")]


@oracle
def pot_after_two(asked):
    pots = list(map(sum, product(asked.rules.gains, repeat=2)))
    return [min(pots), max(pots)]


@oracle
def exit_hold(asked):
    return [banked(asked, *asked.find(r"holds at (\d+)"))]


@oracle
def roll_or_bank(asked):
    (pot,), (losses, gain) = asked.find(r"Your pot is (\d+)", asked.page), risk(asked)
    return [larger(["Roll again", "Bank"], [gain, pot * losses], "No difference")]


@oracle
def weigh_the_risk(asked):
    losses, gain = risk(asked)
    costs = [int(pot) * losses for pot in asked.row("Your pot")]
    assert "Gain in all" in asked.text or f"gain {gain} in all" in asked.text
    verdicts = [larger(["Roll", "Bank"], [gain, cost], "Either") for cost in costs]
    return [*asked.if_asked("Gain in all", gain), *costs, *verdicts, decimal(gain / losses, 1)]


@oracle
def stay_safe(asked):
    safe = Fraction(*asked.ways(["Safe roll"]), asked.out_of)
    return [percent(safe**rolls, 1) if safe**rolls > 0.001 else OPEN for rolls in numbers(asked.text)]


@oracle
def explain_the_risk(asked):
    (pot,), (losses, gain) = asked.find(r"Your pot is (\d+)", asked.page), risk(asked)
    return [Says(*roll_or_bank(asked), f"gain {gain}", f"lose {pot * losses}")]


@oracle
def another_risk(asked):
    (losing,) = asked.lists(r"\. A (.*) loses")
    return [decimal(Fraction(sum(face for face in D6 if face not in losing), len(losing)), 1)]


@oracle
def riskier_die(asked):
    return [len(set(D6) - set(own)) for own in asked.lists(r"loses on (.*?)\. Tam loses on (.*?)\.")]


@oracle
def break_even_rule(asked):
    (faces,) = asked.find(r"(\d+)-sided")
    return [Says(faces * (faces + 1) // 2 - 1, "n(n + 1) ÷ 2 − 1")]


@oracle
def exit_risk(asked):
    scores, (pot,) = asked.lists(r"score (.*?)\. Your pot is (\d+)")
    return [
        larger(["Spin again", "Bank"], [sum(scores), pot]),
        Says(f"gain is {sum(scores)}", f"loss is {pot}"),
    ]


@oracle
def timid_or_greedy(asked):
    means = [asked.rules.mean(hold) for hold in asked.find(r"holds at (\d+)\. Tam holds at (\d+)")]
    assert max(means) >= 1.25 * min(means)
    return [larger(["Ida", "Tam"], means)]


@oracle
def try_the_risk(asked):
    asked.notes(spread(*asked.chances(["Lost pot"]), *asked.find(r"Roll (\d+) times"), " to "))
    return []


@oracle
def pots_at_risk(asked):
    pots, (gain,) = list(map(int, asked.row("Your pot"))), asked.find(r"You score (\d+)")
    assert gain in asked.rules.gains
    return [*(pot + gain for pot in pots), *pots]


@oracle
def play_two_holds(asked):
    return []


@oracle
def compare_the_holds(asked):
    holds, rules = list(map(int, asked.row("Hold at"))), asked.rules
    if in_ten := list(map(int, asked.row(r"in 10 \w+"))):
        assert all(
            abs(each - 10 * rules.mean(hold)) <= 1 + rules.mean(hold) / rules.banks(hold) / 10
            for each, hold in zip(in_ten, holds, strict=True)
        )
        return [rules.best_hold, max(in_ten) - min(in_ten)]
    banks, pots = (list(map(Fraction, asked.row(each))) for each in ("that bank", "mean pot"))
    assert banks == [max(1, rounded(100 * rules.banks(hold), 0)) for hold in holds]
    assert pots == [rounded(rules.mean(hold) / rules.banks(hold), 1) for hold in holds]
    points = [count * pot for count, pot in zip(banks, pots, strict=True)]
    assert holds[points.index(max(points))] == rules.best_hold
    mean = asked.if_asked("Its mean", to_places(max(points) / 100, 1))
    if mean:
        accepted = asked.guide.partition("accept")[2]
        assert mean[0] in accepted and to_places(rules.mean(rules.best_hold), 1) in accepted
    return [*(decimal(each, 1) for each in points), holds[banks.index(max(banks))], rules.best_hold, *mean]


@oracle
def count_the_rolls(asked):
    safe, each = map(Fraction, asked.find(r"probability (\S+), and then scores (\S+) on"))
    assert asked.is_rounded or abs(safe - sum(asked.rules.gains.values())) < 0.01
    return [to_places(int(n) * each * safe ** int(n), 2) for n in re.findall(r"(\d+) rolls? _", asked.text)]


@oracle
def best_can_lose(asked):
    ida, tam = asked.find(r"holds at (\d+), and Tam at (\d+)")
    assert asked.rules.mean(ida) > asked.rules.mean(tam)
    return ["No", *asked.if_asked("because", OPEN)]


@oracle
def design_a_risk(asked):
    (pot,), losing, score = asked.find(r"pot of (\d+)"), *map(int, asked.written[:2])
    assert (len(D6) - losing) * score == losing * pot
    return [losing, score, OPEN]


@oracle
def near_the_end(asked):
    return [Says("No.")]


@oracle
def exit_long_run(asked):
    ida_banks, ida_pot, tam_banks, tam_pot = asked.find(
        r"banks (\w+) pots of (\d+)\. Tam banks (\w+) pots of (\d+)"
    )
    points = [ida_banks * ida_pot, tam_banks * tam_pot]
    return [larger(["Ida", "Tam"], points), *asked.if_asked("Show why", Says(*points))]
