"""The questions that state what two sides can expect, and those on a number that any die may show."""

import re
from fractions import Fraction

from tests.worksheets.judging.asked import greater, oracle
from tests.worksheets.writing import to_places

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def stated(asked):
    """The rolls, then each side with its points, which must be the true ones and in the true order."""
    rules, words = asked.rules, asked.words.replace("about ", "")
    (rolls,) = asked.find("In <n> rolls,")
    sides = "|".join(map(re.escape, rules.sides))
    first, own, second, other = re.search(
        rf"({sides}) can expect (\d+).*?, and ({sides}) (\d+)\.", words
    ).groups()
    given = int(own), int(other)
    # The rules here list only the main chart's rolls.
    if not any("then" in row or row.get("reroll") for row in rules.table["chart"].values()):
        exact = tuple(Fraction(rules.all_points(side) * rolls, rules.outcomes) for side in (first, second))
        assert all(abs(each - true) <= Fraction(1, 2) for each, true in zip(given, exact, strict=True))
        assert greater(*given, "><=") == greater(*exact, "><=")
        assert ("expect about" in asked.words) == (given != exact)
    return rolls, first, given[0], second, given[1]


def verdict(first, own, second, other):
    return greater(own, other, (f"No: it is better for {first}", f"No: it is better for {second}", "Yes"))


@oracle
def better_for_whom(asked):
    _, first, own, second, other = stated(asked)
    return [greater(own, other, (first, second, "Neither")), str(abs(own - other))]


@oracle
def fair_from_scores(asked):
    (rolls, first, own, second, other), (later,) = stated(asked), asked.find("after <n> rolls")
    truth = greater(own, other, (f"better for {first}", f"better for {second}", "fair"))
    is_right = ("“It is fair.”" in asked.words) == (own == other)
    return [
        f"{'Right' if is_right else 'Wrong'}: it is {truth}",
        str(Fraction(abs(own - other) * later, rolls)),
    ]


@oracle
def even_it_up(asked):
    (rolls, first, own, second, other), (later,) = stated(asked), asked.find("evens up <n> rolls")
    gap = Fraction(abs(own - other) * later, rolls)
    start = greater(own, other, (f"{gap} for {second}", f"{gap} for {first}", "No head start"))
    return [verdict(first, own, second, other), start]


@oracle
def fair_weighting(asked):
    _, first, own, second, other = stated(asked)
    assert asked.find("every score for <side> by k") == [first]
    return [verdict(first, own, second, other), to_places(Fraction(other, own), 3)]


def any_die(asked):
    """One die's chance of missing, the count of dice, and the chance of a hit, from every roll."""
    words = re.search(r"(?:looks for|wants) (.+?) on ", asked.words)[1]
    spans = re.findall(r"(\d+)(?: to (\d+))?", words)
    numbers = {number for low, high in spans for number in range(int(low), int(high or low) + 1)}
    rolls = [faces for faces, _, _ in asked.rules.rolls]
    miss = asked.rules.mean(lambda faces: faces[0] not in numbers)
    return miss, len(rolls[0]), asked.rules.mean(lambda faces: not numbers.isdisjoint(faces))


def expression(miss, count):
    return f"1 − ({miss}){str(count).translate(_RAISED)}"


@oracle
def on_any_die(asked):
    miss, count, chance = any_die(asked)
    assert 1 - miss**count == chance
    return [str(miss), expression(miss, count), to_places(chance, 3)]


@oracle
def dice_needed(asked):
    (miss, count, chance), (percent,) = any_die(asked), asked.find("over <n>%")
    needed = count
    while chance * 100 <= percent:
        needed, chance = needed + 1, chance + (1 - chance) * (1 - miss)
    return [expression(miss, count), str(needed)]
