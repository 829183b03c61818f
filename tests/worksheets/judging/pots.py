"""When should you bank."""

import re
from fractions import Fraction
from math import inf

from tests.support.plain_rolls import plain_turn
from tests.worksheets.judging.asked import greater, oracle
from tests.worksheets.writing import NUMBER_WORDS, rounded, to_places


def target(asked):
    return asked.rules.table["match"].get("target", inf)


def risk(rules):
    return rules.mean(lambda faces: bool(rules.loses(faces)))


def pot_and_score(asked):
    """A score must be given if a roll can lose it."""
    (pot,) = asked.find("has <n>")
    can_lose_all = any(asked.rules.loses(faces) == "all" for faces, _, _ in asked.rules.rolls)
    (score,) = asked.find("a score of <n>") if can_lose_all else [0]
    assert pot + score < target(asked)
    return pot, score


def expected_loss(rules, pot, score):
    return rules.mean(lambda faces: {None: 0, "pot": pot, "all": pot + score}[rules.loses(faces)])


@oracle
def keep_the_pot(asked):
    rules, (score,), pots = asked.rules, asked.find("score is <n>."), [0]
    for faces in asked.rolls():
        assert pots[-1] or len(pots) == 1, "She rolls on after losing the pot."
        pots.append(0 if rules.loses(faces) else pots[-1] + rules.points(faces))
        score = 0 if rules.loses(faces) == "all" else score
    return [", ".join(map(str, pots[1:])), str(score + pots[-1])]


@oracle
def bank_to_lead(asked):
    tam, ida, pot = asked.find("Tam’s score is <n>. Ida’s score is <n>, and she has <n> in the pot.")
    assert max(tam, ida + pot) < target(asked)
    return [str(ida + pot), greater(ida + pot, tam, ("Ida", "Tam", "No one"))]


@oracle
def follow_a_hold(asked):
    def banked(hold):
        pot = 0
        for faces in asked.rolls():
            if asked.rules.loses(faces):
                return 0
            pot += asked.rules.points(faces)
            if pot >= hold:
                return pot
        raise AssertionError("The rolls run out.")

    return [str(banked(hold)) for hold in asked.find("pot is <n> or more. Tam waits for <n> or more.")]


@oracle
def chance_of_losing_pot(asked):
    verdict = "Right" if "just as likely" in asked.words else "Wrong"
    return [str(risk(asked.rules)), f"{verdict}: the chance does not change"]


@oracle
def safe_rolls(asked):
    (times,) = asked.find("plans to roll <word>,")
    safe, lost = Fraction(1), Fraction(0)
    for _ in range(2 if times == "twice" else NUMBER_WORDS.index(times.removesuffix(" times"))):
        safe, lost = safe * (1 - risk(asked.rules)), lost + safe * risk(asked.rules)
    return [str(safe), str(lost)]


@oracle
def weigh_the_risk(asked):
    gain, loss = asked.rules.mean(asked.rules.points), expected_loss(asked.rules, *pot_and_score(asked))
    return [str(gain), str(loss), greater(gain, loss, ("Roll", "Bank", "either"))]


@oracle
def break_even_pot(asked):
    rules, (pot, score) = asked.rules, pot_and_score(asked)
    gain = rules.mean(rules.points)
    return [
        str(gain - expected_loss(rules, pot, score)),
        lambda answer: expected_loss(rules, Fraction(answer), score) == gain,
    ]


@oracle
def compare_holds(asked):
    """From the table, once that is held to a plain enumeration of each turn."""
    means, exact = [], []
    for _, plan, chance, pot in asked.table[1:]:
        hold = int(re.fullmatch(r"(\d+) or more", plan)[1])
        banks = {
            end: of_end
            for end, of_end in plain_turn(asked.rules.table, hold).items()
            if end not in ("pot", "all")
        }
        exact.append(sum(end * of_end for end, of_end in banks.items()))
        assert hold <= target(asked) and Fraction(chance) == rounded(sum(banks.values()), 3)
        assert Fraction(pot) == rounded(exact[-1] / sum(banks.values()), 1)
        means.append(Fraction(chance) * Fraction(pot))
    return [" and ".join(to_places(mean, 2) for mean in means), greater(*exact, ("Ida’s", "Tam’s", "equal"))]
