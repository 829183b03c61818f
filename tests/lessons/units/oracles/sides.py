"""The activities on sides and lanes, worked from the pupil's page and the game's TOML."""

from collections import Counter
from fractions import Fraction
from itertools import chain, product
from math import gcd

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
    return [best[0] if len(best) == 1 else "No difference", *asked.if_asked("Of 10", spread(wins, 10))]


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
    return [
        Says(f"{yes(first == second)}.", first, f"{second} for {sides[1]}"),
        *asked.if_asked("so many", OPEN),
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
    labels = asked.labels(choices)
    before = long_run(asked, labels)
    return (
        labels,
        before,
        [points * (1 + (label == doubled)) for label, points in zip(labels, before, strict=True)],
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
    assert asked.row(r"Ways in \d+|In 100 rolls") == list(map(str, asked.ways(labels)))
    given = asked.row(r"Old rule: \w+ in \d+ rolls")
    assert given in (["", ""], list(map(str, before)))
    return [*(before if given == ["", ""] else []), *after, yes(after[0] == after[1])]


@oracle
def fair_scores(asked):
    first, second = asked.ways(asked.labels())
    return [second // gcd(first, second), first // gcd(first, second)]


@oracle
def fair_finishes(asked):
    (rolls,) = asked.find(r"there in (\d+) rolls")
    return [points * rolls / asked.out_of for points in long_run(asked, columns(asked))]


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
