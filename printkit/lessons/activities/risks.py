"""Lesson 2 of a game with a pot: weigh what one more roll can win against what it can lose."""

from fractions import Fraction
from typing import Literal

from printkit.blocks import Blocks, label_cell
from printkit.lessons.activities.banking import pot_game, pot_values
from printkit.lessons.activities.counting import rolls_guessed
from printkit.lessons.activity import ONE_DIE, Activity, LessonContext, MakeActivity
from printkit.lessons.holds import Risk, risk_of, tried_holds
from printkit.lessons.tables import HeadedRow, across, answers, two_tallies, writing_height
from printkit.odds.trials import usual_counts

_EXAMPLE_SCORES, _EXAMPLE_POT = (2, 3, 4), 5  # of a spinner, whose one other part loses
_EXIT_SCORES = ((1, 2, 4), (2, 4, 5), (3, 4, 6), (1, 3, 4))  # likewise
_EXIT_GAP = 2  # between the pot and the one that breaks even
_SAFE_RUNS = (2, 5)
_TRIAL_ROLLS = 12
_LOSING_FACES = (2, 3)  # how many of an ordinary die's lowest: the first that is unlike the game
_BIG_DIE_FACES = 10
_DESIGN_LOSSES, _DESIGN_SCORES = 2, (4, 5, 6)


def _verdict(risk: Risk, pot: int) -> Literal["roll", "bank", "either"]:
    if pot == risk.break_even:
        return "either"
    return "roll" if pot < risk.break_even else "bank"


def _at_a_pot(lesson: LessonContext, risk: Risk, pot: int) -> dict[str, object]:
    choices = lesson.say.filled("lesson_units/pot.choices")
    return {
        "risk": risk,
        "pot": pot,
        "cost": pot * risk.losses,
        "choices": choices,
        "verdict": choices[_verdict(risk, pot)],
        "should_bank": _verdict(risk, pot) == "bank",
    }


def roll_or_bank(lesson: LessonContext) -> Activity:
    """At a pot that feels too big to risk, and is not."""
    game = pot_game(lesson)
    return Activity(pot_values(lesson) | _at_a_pot(lesson, risk_of(game, lesson.study), tried_holds(game)[1]))


def risk_example(lesson: LessonContext) -> Activity:
    return _spinner(lesson, _EXAMPLE_SCORES, _EXAMPLE_POT)


def exit_risk(lesson: LessonContext) -> Activity:
    roller = lesson.roller("exit")
    scores = _EXIT_SCORES[roller(len(_EXIT_SCORES)) - 1]
    return _spinner(lesson, scores, sum(scores) + (_EXIT_GAP if roller(2) == 1 else -_EXIT_GAP))


def _spinner(lesson: LessonContext, scores: tuple[int, ...], pot: int) -> Activity:
    return Activity(_at_a_pot(lesson, Risk(len(scores) + 1, 1, sum(scores)), pot) | {"scores": scores})


def weigh_the_risk(lesson: LessonContext) -> Activity:
    """At pots on both sides of break-even. With one die, pupils find the gain themselves."""
    game, say, height = pot_game(lesson), lesson.say, writing_height(lesson)
    risk, pots = risk_of(game, lesson.study), tried_holds(game)
    rows, marks = (say.filled(f"lessons/weigh_the_risk.{key}") for key in ("rows", "marks"))
    costs = [pot * risk.losses for pot in pots]

    def table(solved: bool) -> Blocks:
        return across(
            HeadedRow(rows["pot"], list(map(label_cell, pots))),
            HeadedRow(rows["cost"], answers(costs, solved), height),
            HeadedRow(rows["verdict"], answers((marks[_verdict(risk, pot)] for pot in pots), solved), height),
        )

    values = {"finds_gain": lesson.study.space == "faces", "is_whole": risk.break_even.denominator == 1}
    return Activity(pot_values(lesson) | values, table(False), table(True))


def try_the_risk(lesson: LessonContext) -> Activity:
    study = lesson.study
    rolls = rolls_guessed(study) if study.space == "faces" else _TRIAL_ROLLS
    values = {"rolls": rolls, "usual": usual_counts(study.focus.chance, rolls)}
    return Activity(values, two_tallies(lesson, study.focus.label, study.other.label))


def pots_at_risk(lesson: LessonContext) -> Activity:
    """The same roll gains as much on a small pot as on a big one, and loses less."""
    game = pot_game(lesson)
    pots, gain = tried_holds(game)[:2], min(game.gains)
    rows, height = lesson.say.filled("lessons/pots_at_risk.rows", gain=gain), writing_height(lesson)

    def table(solved: bool) -> Blocks:
        return across(
            HeadedRow(rows["pot"], list(map(label_cell, pots))),
            HeadedRow(rows["safe"], answers((pot + gain for pot in pots), solved), height),
            HeadedRow(rows["lost"], answers(pots, solved), height),
        )

    return Activity({"pots": pots, "after": [pot + gain for pot in pots]}, table(False), table(True))


def stay_safe(lesson: LessonContext) -> Activity:
    study = lesson.study
    safe = Fraction(study.ways[study.other], study.out_of)
    return Activity({"runs": _SAFE_RUNS, "chances": [safe**rolls for rolls in _SAFE_RUNS]})


def explain_the_risk(lesson: LessonContext) -> Activity:
    return roll_or_bank(lesson)


def another_risk(lesson: LessonContext) -> Activity:
    own, faces = risk_of(pot_game(lesson), lesson.study), ONE_DIE.values
    risks = (Risk(len(faces), losses, sum(faces[losses:])) for losses in _LOSING_FACES)
    risk = next(each for each in risks if each != own)
    return Activity({"risk": risk, "losing": faces[: risk.losses], "scores": faces[risk.losses :]})


def riskier_die(lesson: LessonContext) -> Activity:
    """Ida's numbers are the higher, and Tam's are the more."""
    faces = ONE_DIE.values
    idas, tams = faces[-2:], faces[:3]
    return Activity({"idas": idas, "tams": tams, "safe": [len(faces) - len(each) for each in (idas, tams)]})


def break_even_rule(lesson: LessonContext) -> Activity:
    return Activity({"faces": _BIG_DIE_FACES, "pot": sum(range(2, _BIG_DIE_FACES + 1))})


def design_a_risk(lesson: LessonContext) -> Activity:
    score = _DESIGN_SCORES[lesson.roller("design")(len(_DESIGN_SCORES)) - 1]
    safe = ONE_DIE.outcomes - _DESIGN_LOSSES
    risk = Risk(ONE_DIE.outcomes, _DESIGN_LOSSES, safe * score)
    return Activity({"risk": risk, "safe": safe, "score": score})


ACTIVITIES: tuple[MakeActivity, ...] = (
    *(roll_or_bank, risk_example, weigh_the_risk, stay_safe, explain_the_risk, another_risk, riskier_die),
    *(break_even_rule, exit_risk, design_a_risk, try_the_risk, pots_at_risk),
)
