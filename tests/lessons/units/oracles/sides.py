"""The activities on sides and lanes, worked from the pupil's page and the game's TOML."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import chain, product
from math import comb, exp, factorial, gcd, prod

from tests.lessons.units.oracles.answers import (
    D6,
    OPEN,
    PAIRS,
    chance_and_count,
    columns,
    larger,
    spread,
    yes,
)
from tests.lessons.units.page import PUPILS, Says, numbers, oracle
from tests.support.plain_rolls import READS
from tests.worksheets.writing import decimal, listed, percent, rounded


def best_sides(asked):
    wins = asked.rules.side_wins
    return [side for side in wins if wins[side] == max(wins.values())]


def picks(asked):
    """The best sides and the worst, by their ways."""
    ways = {side: asked.rules.ways[side] for side in asked.rules.sides}
    if len(set(ways.values())) == 1:
        return "any", "any"
    return [listed([side for side in ways if ways[side] == end(ways.values())], "or") for end in (max, min)]


def long_run(asked, labels):
    rules, ways = asked.rules, asked.ways(labels)
    return [
        rounded(Fraction(rules.points(label), rules.ways[label]) * own, 0)
        for label, own in zip(labels, ways, strict=True)
    ]


@oracle
def guess_the_side(asked):
    best, wins = best_sides(asked), asked.rules.side_wins[asked.labels()[0]]
    return [best[0] if len(best) == 1 else "Either one", *asked.if_asked("Of 10", spread(wins, 10))]


@oracle
def pick_a_lane(asked):
    best, worst = picks(asked)
    return [best, *asked.if_asked("last", worst)]


@oracle
def play_for_sides(asked):
    labels, rolls, wins = columns(asked), PUPILS * asked.rolls_each, asked.rules.side_wins
    assert labels[: len(wins)] == asked.rules.sides
    won = [spread(wins[label], PAIRS) if label in wins else "–" for label in labels]
    return [
        *(spread(chance, rolls) for chance in asked.chances(labels)),
        *won,
        *asked.if_asked("in all", rolls),
    ]


@oracle
def is_it_luck(asked):
    sides = sorted(asked.rules.sides, key=asked.rules.points)
    is_plain = asked.rules.points(sides[1]) >= 1.25 * asked.rules.points(sides[0])
    if "☐" in asked.text:
        return [yes(not is_plain)]
    return [Says("unfair", sides[1]) if is_plain else Says("about fair")]


@oracle
def pick_again(asked):
    best, worst = picks(asked)
    return [best if "new pick" in asked.text else Says(best, worst)]


@oracle
def ways_for_each(asked):
    return asked.ways(columns(asked))


@oracle
def points_in_the_long_run(asked):
    (rolls,) = asked.find(r"in (\d+) rolls")
    return [points * rolls / asked.out_of for points in long_run(asked, asked.labels())]


@oracle
def explain_the_sides(asked):
    sides, wins = asked.rules.sides, asked.rules.side_wins
    first, second = long_run(asked, sides)
    asked.notes(*(f"{side} {percent(wins[side], 1)}" for side in sides if 0.001 < wins[side] < 0.999))
    if "☐" in asked.text:
        return [yes(first == second)]
    assert "%" not in asked.text
    return [
        Says(f"{yes(first == second)}.", first, f"{second} for {sides[1]}"),
        *asked.if_asked("a longer", Says("No.")),
    ]


@oracle
def explain_the_race(asked):
    best, _ = picks(asked)
    idle = [side for side in asked.rules.sides if not asked.rules.ways[side]]
    assert "so many" not in asked.text or percent(asked.rules.side_wins[best], 1) in asked.text
    return [best if "The best _" in asked.text else Says(best, *idle), *asked.if_asked("so many", OPEN)]


@oracle
def exit_either_side(asked):
    return chance_and_count(asked, sum(asked.ways(asked.labels())), asked.out_of)


def mended(asked):
    """The two sides, and their points before and after the rule that the sheet opens with."""
    (doubled,), (choices,) = (
        asked.find(each, asked.page) for each in (r"every score for (.*?)\. Guess", r"(☐.*?)The same")
    )
    labels, times = asked.labels(choices), 3 if "triple every" in asked.page else 2
    before = long_run(asked, labels)
    return (
        labels,
        before,
        [points * (times if label == doubled else 1) for label, points in zip(labels, before, strict=True)],
    )


@oracle
def guess_the_mend(asked):
    labels, _, after = mended(asked)
    return [larger(labels, after)]


@oracle
def try_the_mend(asked):
    (rolls,) = asked.find(r"for (\d+) rolls")
    asked.notes(*(decimal(points * rolls / asked.out_of, 1) for points in mended(asked)[2]))
    return []


@oracle
def judge_the_mend(asked):
    labels, before, after = mended(asked)
    expected, new_scores = [], []
    for label, ways, old, new in zip(labels, asked.ways(labels), before, after, strict=True):
        given = list(map(int, filter(None, asked.row(label))))
        if "Old score" in asked.text:
            assert given == [ways, old / ways]
            new_scores.append(new // ways)
            expected += [old, new // ways, new]
        else:
            assert given == [ways, old]
            expected.append(new)
    notes_the_match(asked, labels, new_scores)
    return [*expected, yes(after[0] == after[1])]


def notes_the_match(asked, labels, scores):
    """With these scores, the guide gives the odds of a whole match, or else warns that they may be uneven."""
    rules = asked.rules
    if rules.unit != "sides" or not scores:
        asked.notes("need not give the same chance")
        return
    chances, match = asked.chances(labels), rules.table["match"]
    for side, (own, rival) in zip(labels, ((0, 1), (1, 0)), strict=True):
        if target := match.get("target"):
            share = chances[own] / sum(chances)
            needs, rival_needs = (-(-target // scores[each]) for each in (own, rival))
            wins = sum(comb(needs - 1 + n, n) * share**needs * (1 - share) ** n for n in range(rival_needs))
        else:
            rolls = match["rolls_per_period"]
            wins = sum(
                comb(rolls, n)
                * comb(rolls - n, m)
                * chances[own] ** n
                * chances[rival] ** m
                * (1 - sum(chances)) ** (rolls - n - m)
                for n in range(rolls + 1)
                for m in range(rolls - n + 1)
                if n * scores[own] > m * scores[rival]
            )
        asked.notes(f"to {side} {percent(wins, 1)}")


@oracle
def fair_scores(asked):
    is_own = "another game" not in asked.text
    first, second = asked.ways(asked.labels()) if is_own else numbers(asked.text)
    scores = [second // gcd(first, second), first // gcd(first, second)]
    notes_the_match(asked, asked.labels(), scores if is_own else [])
    if is_own and asked.rules.unit == "sides":
        _, *old_and_new = mended(asked)
        assert all(one != other for one, other in old_and_new), "A rule on the page is already the answer."
    return scores


@oracle
def fair_finishes(asked):
    (rolls,), labels = asked.find(r"expect in (\d+) rolls"), columns(asked)
    finishes = [int(points * rolls / asked.out_of) for points in long_run(asked, labels)]
    wins = race_wins(tuple(zip(asked.ways(labels), finishes, strict=True)))
    is_even = max(wins) - min(wins) < 1e-6
    if not is_even:
        asked.notes(*(f"{100 * end(wins):.1f}".removesuffix(".0") + "% for" for end in (max, min)))
    return [*finishes, yes(is_even)]


@cache
def race_wins(lanes, step=0.02):
    """If each lane's steps came at random times, at the rate of its ways, the same lane would win."""
    wins = [0.0] * len(lanes)
    for time in (step * (tick + 0.5) for tick in range(int(6 / step))):
        at = [
            [exp(-ways * time) * (ways * time) ** n / factorial(n) for n in range(end)] for ways, end in lanes
        ]
        none_is_home = prod(map(sum, at))
        for place, ((ways, _), own) in enumerate(zip(lanes, at, strict=True)):
            wins[place] += step * ways * own[-1] * none_is_home / sum(own)
    return wins


@oracle
def losing_run(asked):
    return ["Yes"] if "☐" in asked.text else [*asked.if_asked("three out of three", "1/8"), OPEN]


@oracle
def share_the_values(asked):
    is_own = "Difference ¦ 0 ¦ 1 ¦ 2 ¦ 3 ¦ 4 ¦ 5 ¶ Ways ¦ 6 ¦ 10" not in asked.text
    values = [each[1] for each in asked.rules.rolls] if is_own else map(READS["difference"], product(D6, D6))
    ways, shares = [count for _, count in sorted(Counter(values).items())], Counter()
    assert asked.row("Ways") == list(map(str, ways))
    for letter, count in zip(asked.written[:-1], ways, strict=True):
        shares[letter] += count
    (players,), (each,) = asked.find(r"for (\w+) players"), set(shares.values())
    assert len(shares) == players
    return [*asked.written[:-1], each]


@oracle
def share_the_differences(asked):
    ways = Counter(map(READS["difference"], product(D6, D6)))
    assert asked.lists(r"ways are (.*?)\.") == [[ways[value] for value in sorted(ways)]]
    shares = [numbers(each) for each in asked.find(r"ways: (.*?)\.", asked.guide)[0].split(";")]
    assert sorted(chain(*shares)) == sorted(ways) and {sum(map(ways.get, each)) for each in shares} == {12}
    return [Says("12 ways", "9 each")]
