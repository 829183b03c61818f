"""Ways of writing an answer that several oracles share."""

from fractions import Fraction

from tests.lessons.units.page import PUPILS, Says, numbers, usual

D6 = range(1, 7)
PAIRS = PUPILS // 2
OPEN = Says()


def larger(labels, amounts, level="The same"):
    return level if amounts[0] == amounts[1] else labels[amounts[1] > amounts[0]]


def yes(holds):
    return "Yes" if holds else "No"


def spread(chance, trials, between="–"):
    low, high = usual(chance, trials)
    return str(low) if (low, between) == (high, "–") else f"{low}{between}{high}"


def columns(asked):
    """The labels of a table of results, where "Horse" may head a row of numbers."""
    if labels := asked.row("Result"):
        return labels
    word = asked.rules.sides[0].split()[0]
    return [label if label == "No one" else f"{word} {label}" for label in asked.row(word)]


def chance_and_count(asked, ways, outcomes):
    rolls = numbers(asked.text.partition("expect in")[2])
    return [
        ways if "How many ways" in asked.text or "in 100" in asked.text else f"{ways}/{outcomes}",
        *(Fraction(each * ways, outcomes) for each in rolls),
    ]
