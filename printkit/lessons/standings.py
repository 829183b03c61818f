"""Who is better off: among the sides of a game, or among the dice of a contest."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from printkit.lessons.activity import LessonContext
from printkit.lessons.study import Result, Study, fits_a_lesson
from printkit.odds.contests import Contest, best_die
from printkit.odds.solver import TooMuchWork
from printkit.rules.dice import GameDie
from printkit.rules.game import SideGame
from printkit.wording.numbers import rounded


def side_game(lesson: LessonContext) -> SideGame:
    """The game of a unit on sides or lanes, whose results are labelled with its sides."""
    assert isinstance(lesson.game, SideGame)
    return lesson.game


def match_wins(lesson: LessonContext) -> dict[str, Fraction]:
    """Each side's chance of winning a whole match. Empty, if that is too much to work out."""
    return _wins_in(side_game(lesson), lesson)


def rescored_wins(lesson: LessonContext, scores: Sequence[int]) -> list[Fraction]:
    """The same for a game of two sides, if each always scored so much. Empty for any other game."""
    if lesson.study.unit != "sides":
        return []
    game = side_game(lesson)
    points = dict(zip(game.sides, scores, strict=True))
    rows = tuple(
        replace(row, effect=row.effect._replace(points=points[row.side]), scores_roll=False)
        if row.side and row.scores
        else row
        for row in game.chart.rows
    )
    return list(_wins_in(replace(game, chart=replace(game.chart, rows=rows)), lesson).values())


def _wins_in(game: SideGame, lesson: LessonContext) -> dict[str, Fraction]:
    try:
        return lesson.context.solver.side_odds(game).wins if fits_a_lesson(game) else {}
    except TooMuchWork:
        return {}


def favourites(lesson: LessonContext) -> list[str]:
    """The sides that win most often or, failing those odds, that score most."""
    game = side_game(lesson)
    merits = match_wins(lesson) or {side: game.mean_points(side) for side in game.sides}
    best = max(merits.values())
    return [side for side, merit in merits.items() if merit == best]


def fixed_points(result: Result) -> int | None:
    """What it scores, if that is always the same."""
    points = {effect.points for row in result.rows if row.ways for effect in row.own_effects}
    return points.pop() if len(points) == 1 else None


def long_run_points(study: Study, result: Result) -> int:
    """What it scores in as many rolls as the study's chances are out of."""
    if (each := fixed_points(result)) is not None:
        return each * study.ways[result]
    in_every_way = sum(
        row.effect_of(value).points * ways
        for row in result.rows
        for value, ways in zip(row.on, row.ways_by_value, strict=True)
    )
    return int(rounded(Fraction(in_every_way * study.out_of, study.dice.outcomes)))


def side_values(lesson: LessonContext) -> dict[str, object]:
    """How the study's two sides compare, and how a whole match goes."""
    study, wins, favoured = lesson.study, match_wins(lesson), favourites(lesson)
    focus_points, other_points = (long_run_points(study, each) for each in (study.focus, study.other))
    return {
        "focus_points": focus_points,
        "other_points": other_points,
        "is_level": focus_points == other_points,
        "has_odds": bool(wins),
        "focus_wins": wins.get(study.focus.label),
        "other_wins": wins.get(study.other.label),
        "favourites": favoured,
        "has_no_favourite": len(favoured) > 1,
        "idle": [result.label for result in study.named_results if not result.chance],
        "is_even": len({result.chance for result in study.named_results}) == 1,
    }


def wins_among(study: Study) -> list[tuple[GameDie, GameDie]]:
    """The winner and the loser of each pairing in which one die is higher more often."""
    return [
        (each.first, each.second) if each.first_beats_second else (each.second, each.first)
        for each in study.contests
        if each.first_higher != each.second_higher
    ]


def _in_a_chain(wins: Sequence[tuple[GameDie, GameDie]]) -> list[tuple[GameDie, GameDie]]:
    """So that, where it can be, each loser is the next winner."""
    chain, left = list(wins[:1]), list(wins[1:])
    while left:
        chain.append(next((each for each in left if each[0] == chain[-1][1]), left[0]))
        left.remove(chain[-1])
    return chain


def contest_values(lesson: LessonContext) -> dict[str, object]:
    """Which die beats which."""
    study, say, best = lesson.study, lesson.say, best_die(lesson.study.contest_dice)
    wins = _in_a_chain(wins_among(study))
    return {
        "beats": [say("lesson_units/contest.beats", winner=winner, loser=loser) for winner, loser in wins],
        "counts": [say("lesson_units/contest.ways_each", contest=Contest.between(*pair)) for pair in wins],
        "is_circle": {loser for _, loser in wins} == set(study.contest_dice),
        "champion": best,
        "pairings": study.contests,
    }
