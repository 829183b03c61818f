"""Which die beats which."""

from fractions import Fraction
from itertools import product

from tests.worksheets.judging.asked import greater, oracle
from tests.worksheets.writing import capital, counted, decimal


def label(name):
    return capital(name.removeprefix("the "))


def ways_higher(asked, die, other):
    return sum(face > against for face, against in product(asked.rules.dice[die], asked.rules.dice[other]))


def chance_higher(asked, die, other):
    return Fraction(ways_higher(asked, die, other), len(asked.rules.dice[die]) * len(asked.rules.dice[other]))


def higher_more_often(asked, die, other):
    ways = ways_higher(asked, die, other), ways_higher(asked, other, die)
    return greater(*ways, (label(die), label(other), "Neither"))


def faces_along(asked, row):
    """They must be faces of the die that heads the row."""
    faces = [face for (face,) in asked.rolls(row)]
    (own,) = (own for name, own in asked.rules.dice.items() if label(name) == asked.table[row][0])
    assert set(faces) <= set(own)
    return faces, own


@oracle
def which_die_wins(asked):
    rolls = list(zip(faces_along(asked, 0)[0], faces_along(asked, 1)[0], strict=True))
    assert label(*asked.find("does <die> win?")) == asked.table[0][0]
    assert ("no die wins" in asked.words) == any(first == second for first, second in rolls)
    winners = [max(faces) for faces in rolls if faces[0] != faces[1]]
    return [", ".join(map(str, winners)), str(sum(first > second for first, second in rolls))]


@oracle
def winning_faces(asked):
    (shown, tams), (faces, own) = asked.find("<n> on <die>."), faces_along(asked, 0)
    assert faces == sorted(own) and shown in asked.rules.dice[tams]
    higher = [face for face in faces if face > shown]
    return [", ".join(map(str, higher)), str(len(higher))]


@oracle
def contest_grid(asked):
    die, other = asked.find("has <die> down the side, and <die> along the top.")
    assert asked.find("square where <die> is higher") == [die]
    assert [row[0].faces[0] for row in asked.table[1:]] == sorted(asked.rules.dice[die])
    assert [face for (face,) in asked.rolls()] == sorted(asked.rules.dice[other])
    return [
        counted(ways_higher(asked, die, other), "square"),
        str(chance_higher(asked, die, other)),
        higher_more_often(asked, die, other),
    ]


@oracle
def better_die(asked):
    tams, *choices = asked.find("Tam picks <die>. Ida can pick <die> or <die>.")
    one, other = (chance_higher(asked, choice, tams) for choice in choices)
    return [f"{one} and {other}", greater(one, other, (*map(label, choices), "either"))]


@oracle
def mean_and_contest(asked):
    dice = asked.find("Ida rolls <die> against <die>.")
    means = (Fraction(sum(faces), len(faces)) for faces in map(asked.rules.dice.get, dice))
    assert asked.find("that <die> is higher.") == dice[:1]
    return [
        " and ".join(map(decimal, means)),
        str(chance_higher(asked, *dice)),
        higher_more_often(asked, *dice),
    ]


@oracle
def beating_circle(asked):
    top, middle, bottom = asked.find("<die> beats <die>, which beats <die>.")
    assert higher_more_often(asked, top, middle) == label(top)
    assert higher_more_often(asked, middle, bottom) == label(middle)
    die, other = asked.find("<die> will beat <die>.")
    assert {die, other} == {top, bottom} and ("“So " in asked.words) == (die == top)
    higher, lower = ways_higher(asked, die, other), ways_higher(asked, other, die)
    verdict = "Right" if higher > lower else "Wrong"
    return [
        str(chance_higher(asked, die, other)),
        f"{verdict}: it is higher in {counted(higher, 'way')}, and lower in {lower}",
    ]
