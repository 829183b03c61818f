"""The activities that suit any chart, worked from the pupil's page and the game's TOML."""

import re
from fractions import Fraction
from itertools import product
from math import gcd, prod

from tests.lessons.units.oracles.answers import (
    D6,
    OPEN,
    chance_and_count,
    columns,
    larger,
    spread,
    yes,
)
from tests.lessons.units.page import PUPILS, Says, numbers, oracle, tally, usual
from tests.worksheets.writing import decimal, percent, rounded, to_places


@oracle
def first_guess(asked):
    labels = asked.labels(asked.text.partition("☐")[2])
    return [*asked.if_asked("How many rolls", "any"), larger(labels, asked.ways(labels))]


@oracle
def play_and_tally(asked):
    rolls, labels = PUPILS * asked.rolls_each, columns(asked)
    chances = dict(zip(labels, asked.chances(labels), strict=True))
    lows, highs = zip(*(usual(chance, rolls) for chance in chances.values()), strict=True)
    boxes = [spread(chances[label], rolls, " to ") for label in asked.labels(asked.text.partition("got:")[2])]
    return [*lows, *highs, *boxes, *asked.if_asked("Rolls in all", rolls)]


@oracle
def others_rolls(asked):
    labels = columns(asked)
    if "Tally" in asked.text:
        counts = dict(zip(labels, map(tally, asked.row("Tally")), strict=True))
        most, fewest = (counts[label] for label in asked.labels(asked.text.rpartition("¶")[2]))
        return [most, fewest, most - fewest]
    (rolls,) = asked.find(r"rolled (\d+)")
    share = Fraction(int(asked.row("Count")[labels.index(asked.labels()[0])]), rolls)
    return [*forecast(asked, share, rolls), *asked.if_asked("neither", decimal((1 - share) ** 2, 4))]


def forecast(asked, share, trials):
    (more,) = asked.find(r"how many in (\d+)")
    return [decimal(share) if "Relative" in asked.text else f"{share * trials}/{trials}", share * more]


@oracle
def bottle_cap_share(asked):
    drops, seen = asked.find(r"cap (\d+) times.* up (\d+) times")
    return forecast(asked, Fraction(seen, drops), drops)


@oracle
def score_the_rolls(asked):
    rolls, rules = [tuple(numbers(cell)) for cell in asked.row("Roll")], asked.rules
    if rules.unit == "contest":
        labels = asked.labels(asked.page.partition("Tally of wins")[2])[:2]
        return [larger(labels, roll, "Equal") for roll in rolls]
    has_values = asked.text.count("¶") == 3
    return [*(rules.read(roll) for roll in rolls if has_values), *(rules.label_of[roll] for roll in rolls)]


@oracle
def own_share(asked):
    label = asked.labels(asked.guide.partition("Note:")[2])[0]
    (chance,), each = asked.chances([label]), asked.rolls_each
    asked.notes(spread(chance, each, " to "), spread(chance, PUPILS * each, " to "), percent(chance, 1))
    return ["varies", "varies"]


@oracle
def count_the_gap(asked):
    ida, tam = map(tally, asked.find(r"is (.*), and Tam’s is (.*?)\."))
    return [ida, tam, ida - tam]


@oracle
def exit_tally(asked):
    return [tally(marks) for marks in asked.text.split("=")[:-1]]


@oracle
def notice(asked):
    labels = asked.labels(asked.text.partition("☐")[2]) if "☐" in asked.text else []
    return [larger(labels, asked.ways(labels)) if labels else OPEN]


@oracle
def odd_dice(asked):
    seen, rolls = asked.find(r"on (\d+) of his (\d+) rolls")
    labels = asked.labels()[:1]
    if asked.rules.unit == "results":  # whose tally table says what "Any other" leaves out
        labels = asked.labels(asked.find(r"Result ¦(.*?)¶", asked.page)[0])
    low, high = usual(asked.chances(labels)[labels.index(asked.labels()[0])], rolls)
    assert "too many" in asked.text if seen > high else seen >= low or "too few" in asked.text
    return [Says("No:" if low <= seen <= high else "Yes:")]


@oracle
def how_far_off(asked):
    few, many, wanted = asked.find(r"from (\d+) rolls.*From (\d+) rolls.*down to ([\d.]+)\?")
    return [f"{few**-0.5:g}", f"{many**-0.5:g}", Fraction(wanted) ** -2, Says("four times")]


@oracle
def unequal_samples(asked):
    ida, few, tam, many = asked.find(r"in (\d+) of (\d+) rolls, and Tam in (\d+) of (\d+)")
    return [Says(f"{ida + tam}/{few + many}")]


@oracle
def exit_estimate(asked):
    return [larger(["Ida’s", "Tam’s"], asked.find(r"of (\d+) rolls\. Tam got it in \d+ of (\d+)")), OPEN]


@oracle
def graph_the_class(asked):
    return []


@oracle
def draw_two_rolls(asked):
    drawn, labels = [asked.rules.label_of[tuple(numbers(each))] for each in asked.written], asked.labels()
    assert [label if label in labels else "Any other" for label in drawn] == labels
    return asked.written


@oracle
def draw_the_doubles(asked):
    return [f"[{face}][{face}]" for face in D6]


@oracle
def not_doubles(asked):
    return [sum(one != other for one, other in product(D6, D6))]


@oracle
def lowest_and_highest(asked):
    values = [value for _, value, _, _ in asked.rules.rolls]
    return [min(values), max(values)]


def compared(asked):
    """The two results that lesson 2 opens with."""
    return asked.labels(asked.find(r"those (?:ways|rolls will) give:(.*?___.*?___)", asked.page)[0])


@oracle
def guess_the_ways(asked):
    return [ways * numbers(asked.text)[0] // asked.out_of for ways in asked.ways(compared(asked))]


def marks(asked, rolls):
    """For each roll, whether it gives the first of the task's results, and whether it gives the second."""
    rules = asked.rules
    first, second = asked.labels(re.split("Circle|Put an X", asked.text)[-1])
    for roll in rolls:
        label = larger([first, second], roll, "") if rules.unit == "contest" else rules.label_of[roll]
        yield label == first, label == second or (second == "Any other" and label != first)


@oracle
def mark_the_grid(asked):
    top, *rows = (numbers(" ".join(re.findall(r"\[\d+]", row))) for row in asked.text.split("¶")[:-1])
    rolls, squares = [(side, along) for (side,) in rows for along in top], []
    assert asked.rules.unit == "contest" or sorted(rolls) == sorted(product(*asked.rules.dice))
    tasks = asked.text.rpartition("¶")[2]
    for roll, (is_first, is_second) in zip(rolls, marks(asked, rolls), strict=True):
        value = asked.rules.read(roll) if "Circle" in tasks else ""
        squares.append(((f"({value})" if value != "" else "X") if is_first else str(value)) + "#" * is_second)
    return [*filter(None, squares), *asked.if_asked("Why are there", Says(len(rolls)))]


@oracle
def mark_the_faces(asked):
    rolls = [(int(face),) for face in asked.row("Face")]
    assert rolls == list(product(sorted(asked.rules.dice[0])))
    by_result = zip(*marks(asked, rolls), strict=True)
    for label, row in zip(asked.labels(), by_result, strict=True):
        assert f"{label} ¦ {' ¦ '.join('X' * each for each in row)} ¶" in asked.guide
    return asked.written


@oracle
def count_the_outcomes(asked):
    given = list(map(int, asked.row(r"Ways in \d+|In 100 rolls")))
    assert given == asked.ways(columns(asked))
    return [sum(given), *asked.if_asked("Why must", Says(prod(map(len, asked.rules.dice))))]


@oracle
def find_the_chances(asked):
    ways = asked.ways(
        asked.labels(asked.text.partition("___")[0].rpartition(" a ")[2] + asked.text.partition("___")[2])
    )
    if "as a fraction" not in asked.text:
        return ways
    ways += [asked.out_of - ways[0]] if asked.text.count("___") == 3 else []
    return [f"{each}/{asked.out_of}" for each in ways]


@oracle
def against_the_class(asked):
    labels, rolls = columns(asked), PUPILS * asked.rolls_each
    got = [spread(chance, rolls, " to ") for chance in asked.chances(labels)]
    expected = [rounded(Fraction(ways * rolls, asked.out_of), 0) for ways in asked.ways(labels)]
    return [*got, *asked.if_asked("Expected", *expected, rolls), "Yes"]


@oracle
def look_again(asked):
    labels = compared(asked)
    ways = asked.ways(labels)
    return [
        larger(labels, ways) if "☐" in asked.text else Says(f"{ways[0]} in {asked.out_of}", f"has {ways[1]}")
    ]


@oracle
def points_of_a_result(asked):
    label, rules = asked.labels()[0], asked.rules
    points = Fraction(rules.points(label), rules.ways[label]) * asked.ways([label])[0]
    return [points, *asked.if_asked("each roll", to_places(points / asked.out_of, 2))]


@oracle
def several_rolls(asked):
    share = Fraction(asked.ways(compared(asked))[0], asked.out_of)

    def at_least(hits, rolls):
        runs = (each for each in product((True, False), repeat=rolls) if sum(each) >= hits)
        return sum(prod(share if is_hit else 1 - share for is_hit in each) for each in runs)

    return [at_least(2, 2), at_least(1, 2), *asked.if_asked("of three", at_least(2, 3))]


@oracle
def higher_number_game(asked):
    return [
        sum(max(roll) in own for roll in product(D6, D6))
        for own in asked.lists(r"on (.*?)\. Tam wins on (.*?)\.")
    ]


@oracle
def higher_number_rule(asked):
    (faces,) = asked.find(r"two (\d+)-sided")
    return [Says(f"{faces**2 - (faces - 1) ** 2} ways", "2n − 1")]


@oracle
def exit_value(asked):
    (wanted,) = asked.find(r"of (\d+)\.")
    return chance_and_count(asked, sum(value == wanted for _, value, _, _ in asked.rules.rolls), asked.out_of)


@oracle
def exit_chance(asked):
    (hope,) = asked.find(r"hope for (.*?)\. ")
    if labels := asked.labels(str(hope)):
        return chance_and_count(asked, *asked.ways(labels), asked.out_of)
    values = [each[1] for each in asked.rules.rolls] if "total" in str(hope) else D6
    return chance_and_count(asked, sum(value in numbers(str(hope)) for value in values), len(values))


def quick_ways(asked):
    sides = [
        asked.labels(each) for each in asked.find(r"Ida wins on (.*?)\. Tam wins on (.*?)\. ", asked.page)
    ]
    ways = asked.ways(sides[0] + sides[1])
    return sum(ways[: len(sides[0])]), sum(ways[len(sides[0]) :])


@oracle
def pick_a_side(asked):
    return [larger(["Ida", "Tam"], quick_ways(asked))]


@oracle
def play_the_quick_game(asked):
    return []


@oracle
def judge_the_quick_game(asked):
    ida, tam = quick_ways(asked)
    return [
        ida,
        tam,
        yes(ida == tam),
        *asked.if_asked("should score", tam // gcd(ida, tam), ida // gcd(ida, tam)),
    ]


@oracle
def the_real_match(asked):
    return [Says("Yes")]


@oracle
def design_a_chart(asked):
    assert sorted(asked.written[:-1]) == list("AAABBB")
    return [*asked.written[:-1], spread(Fraction(1, 2), *asked.find(r"Roll (\d+) times"))]


@oracle
def share_one_die(asked):
    return [len(D6) // 3]


@oracle
def exit_fair(asked):
    sides = re.findall(r"(?:shows|wins on) ([\d, or]+?)(?:, \w+ gets (\d+)|\.)", asked.text)
    ida, tam = (len(numbers(faces)) * int(points or 1) for faces, points in sides)
    return [yes(ida == tam), *asked.if_asked("Show why", Says(f"= {ida}", f"= {tam}"))]
