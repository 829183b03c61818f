"""Is it fair, and which would you pick."""

import re
from fractions import Fraction
from itertools import product
from math import prod

from tests.worksheets.judging.asked import greater, oracle
from tests.worksheets.writing import counted, decimal, listed, to_places


def wins_a_race(rules, side, needs, other, other_needs):
    """By playing out as many scoring rolls as could be needed, in every order."""
    share = Fraction(rules.ways(side), rules.ways(side) + rules.ways(other))
    orders = product((True, False), repeat=needs + other_needs - 1)
    return sum(prod(share if own else 1 - share for own in order) for order in orders if sum(order) >= needs)


@oracle
def who_scores(asked):
    scorers = [asked.rules.scorer(faces) or "No one" for faces in asked.rolls()]
    assert set(scorers) <= {row[0] for row in asked.table[1:]}
    for cell in asked.table[0][1:]:
        assert cell.note in ("", f"{' × '.join(map(str, cell.faces))} = {prod(cell.faces)}")
    return [", ".join(scorers)]


@oracle
def who_moves(asked):
    movers, heading = map(asked.rules.scorer, asked.rolls()), asked.table[1][0]
    by_initial = "first letter" in asked.words
    return [", ".join(side[0] if by_initial else side.removeprefix(f"{heading} ") for side in movers)]


@oracle
def can_it_move(asked):
    return ["; ".join(f"{side}: {'yes' if asked.rules.ways(side) else 'no'}" for side in asked.table[0][1:])]


@oracle
def count_side_squares(asked):
    rules, (side,) = asked.rules, asked.find("squares that score for <side>.")
    (other,) = set(asked.find("☐ <side> ☐ <side> ☐ The same")) - {side}
    squares = [
        ((row[0].faces[0], top.faces[0]), number)
        for row in asked.table[1:]
        for top, number in zip(asked.table[0][1:], row[1:], strict=True)
    ]
    assert sorted(squares) == sorted((faces, str(value)) for faces, value, _ in rules.rolls)
    return [str(rules.ways(side)), greater(rules.ways(side), rules.ways(other), (side, other, "The same"))]


@oracle
def is_it_fair(asked):
    rules, (first, second) = asked.rules, asked.rules.sides
    verdicts = (f"better for {first}", f"better for {second}", "fair")
    truth = greater(rules.all_points(first), rules.all_points(second), verdicts)
    claim = "fair" if "“Yes, it is.”" in asked.words else f"better for {asked.find('better for <side>.')[0]}"
    worths = {rules.points(faces) for side in rules.sides for faces in rules.rolls_for(side)}
    assert ("Call it fair if" in asked.words) == (len(worths) > 1)
    return [
        f"{first} {rules.ways(first)}, {second} {rules.ways(second)}",
        f"{'Right' if claim == truth else 'Wrong'}: it is {truth}",
    ]


@oracle
def mend_the_points(asked):
    rules, (side, points) = asked.rules, asked.find("Each roll for <side> will score <n>")
    (other,) = asked.find("each roll for <side> score")
    assert rules.all_points(side) != rules.all_points(other), "There is nothing to mend."
    return [str(Fraction(rules.ways(side) * points, rules.ways(other)))]


@oracle
def best_side(asked):
    rules, (first, second) = asked.rules, asked.find("Ida picks <side>, and Tam picks <side>.")
    most = max(map(rules.ways, rules.sides))
    best = listed([side for side in rules.sides if rules.ways(side) == most], "or")
    return [f"{rules.ways(first)} and {rules.ways(second)}", f"{best}, with {counted(most, 'way')}"]


@oracle
def never_moves(asked):
    rolls = asked.rules.rolls_for(*asked.find("“<side> can never win"))
    moves = "moves" if asked.rules.table.get("words", {}).get("point") == "step" else "scores for"
    right = {f"Ida is wrong: a roll of {listed(faces)} {moves} it" for faces in rolls}
    return [right.__contains__ if rolls else f"Ida is right: no roll {moves} it"]


@oracle
def compare_two_sides(asked):
    rules = asked.rules
    first, second = (Fraction(rules.ways(side), rules.outcomes) for side in asked.find("<side> with <side>."))
    assert asked.find(" <side>?") == asked.find("compares <side> with")
    return [f"{first} and {second}", decimal(first / second)]


@oracle
def expected_side_points(asked):
    rules = asked.rules
    first, second = (
        Fraction(rules.all_points(side), rules.outcomes)
        for side in asked.find("has <side>, and Tam has <side>.")
    )
    few, many = map(int, re.findall(r"in (\d+) rolls", asked.words))
    return [f"{first * few} and {second * few}", str(abs(first - second) * many)]


@oracle
def mend_the_values(asked):
    rules, (kept,) = asked.rules, asked.find("<n> must stay")
    half = Fraction(sum(map(rules.ways, rules.sides)), 2)

    def is_a_mend(answer):
        rule, _, example = answer.partition(", such as ")
        moves = (move.split(" to ") for move in example.split(", with "))
        moved = {int(value): side for values, side in moves for value in re.findall(r"\d+", values)}
        scoring = [(value, rules.scorer(faces)) for faces, value, _ in rules.rolls if rules.scorer(faces)]
        after = [moved.get(value, side) for value, side in scoring]
        return (
            rule == f"Any moves that leave {counted(half, 'way')} each"
            and all(after.count(side) == half for side in rules.sides)
            and kept not in moved
            and set(moved.items()).isdisjoint(scoring)
        )

    assert len({rules.points(faces) for side in rules.sides for faces in rules.rolls_for(side)}) == 1
    return [is_a_mend, lambda answer: answer.endswith(f" has {counted(half, 'way')}")]


@oracle
def edge_in_a_match(asked):
    rules, (side,) = asked.rules, asked.find("a win for <side> more or less")
    (other,), (target,) = set(rules.sides) - {side}, asked.find("Find it when the target is <n>,")
    shortest, short, long = (wins_a_race(rules, side, each, other, each) for each in (1, target, target + 1))
    assert shortest < short < long or shortest > short > long
    way = "More" if long > short else "Less"
    return [f"{way}: luck matters less over many rolls", str(shortest), to_places(short, 3)]


@oracle
def head_start(asked):
    rules, (rolls, offer) = asked.rules, asked.find("<n> rolls, and to give a head start of <n>")
    if len(set(map(rules.all_points, rules.sides))) == 1:
        (side,) = asked.find(" to <side>. ")
    else:
        assert "can expect fewer" in asked.words
        side = min(rules.sides, key=rules.all_points)
    (other,) = set(rules.sides) - {side}
    own, others = (Fraction(rules.all_points(each) * rolls, rules.outcomes) for each in (side, other))
    fair = greater(
        own, others, (f"{own - others} for {other}", f"{others - own} for {side}", "No head start")
    )
    return [greater(own + offer, others, (side, other, "Neither")), fair]


@oracle
def part_run_race(asked):
    (target,), (side,) = asked.find("The first to <n>"), asked.find("a win for <side>,")
    own, named, others, other = asked.find("it is <n> for <side>, and <n> for <side>.")
    assert named == side and target == asked.rules.table["match"]["target"]
    assert ("dropped out" in asked.words) == (len(asked.rules.sides) > 2)
    return [to_places(wins_a_race(asked.rules, side, target - own, other, target - others), 3)]
