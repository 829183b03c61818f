"""Lesson 3: is it fair, and what does a change of rule do?"""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import ceil, gcd

from printkit.blocks import MOST_PIPS
from printkit.lessons.activity import Activity, LessonContext, MakeActivity
from printkit.lessons.study import Result, Study
from printkit.lessons.tables import (
    MOST_COLUMNS,
    across,
    two_tallies,
    ways_by_total,
    ways_table,
)
from printkit.odds.solver import TooMuchWork
from printkit.odds.trials import usual_counts
from printkit.rules.game import ChartGame, SideGame

_QUICK_ROLLS = 10
_HUMANE_POINTS = 12  # the most that a fair win should be worth, where the game allows
_SHARE_MOVED = Fraction(1, 4)
_EXAMPLE_FACES = (2, 1)  # of one die, that win for Ida: the first that is unlike the quick game
_CLOSE = Fraction(1, 20)  # a smaller edge would take a class over a thousand matches to notice
# Ida's faces of one die and her points, then Tam's. Half of each list are fair, and none is the example.
_YOUNG_EXITS = ((2, 1, 2, 1), (3, 1, 3, 1), (3, 1, 2, 1), (2, 1, 3, 1))
_EXITS = ((2, 3, 3, 2), (3, 4, 2, 6), (1, 6, 3, 2), (2, 4, 3, 2), (3, 2, 1, 5), (1, 4, 3, 1))


@dataclass(frozen=True)
class QuickGame:
    """One roll, with some of the game's results for Ida and some for Tam."""

    idas: tuple[Result, ...]
    tams: tuple[Result, ...]
    ida_ways: int
    tam_ways: int
    has_rerolls: bool  # for the results that neither has

    @property
    def fair_points(self) -> tuple[int, int]:
        """The least whole numbers, for Ida's win and for Tam's, that even it up."""
        return fair_points(self.ida_ways, self.tam_ways)

    @property
    def favoured(self) -> str:
        if self.ida_ways == self.tam_ways:
            return "neither"
        return "Ida" if self.ida_ways > self.tam_ways else "Tam"


def fair_points(first_ways: int, second_ways: int) -> tuple[int, int]:
    """The least whole scores for two results that make them worth the same in the long run."""
    common = gcd(first_ways, second_ways)
    return second_ways // common, first_ways // common


def quick_game(study: Study) -> QuickGame:
    """Ida has the lesson's own result. If it can be, the side that seems as well off by its totals is not."""
    rest, games = [result for result in study.results if result != study.focus], []
    for owners in product(("Tam", "Ida", "neither"), repeat=len(rest)):
        idas, tams = (
            tuple(result for result, owner in zip(rest, owners, strict=True) if owner == name)
            for name in ("Ida", "Tam")
        )
        # "Any other result" means what it says only as the whole of Tam's side, with nothing left over.
        owns_the_rest = any(each.is_any_other for each in (*idas, *tams))
        is_clear = len(tams) == 1 and tams[0].is_any_other and "neither" not in owners
        if tams and (is_clear or not owns_the_rest):
            idas = (study.focus, *idas)
            ida_ways, tam_ways = (sum(study.ways[each] for each in side) for side in (idas, tams))
            games.append(QuickGame(idas, tams, ida_ways, tam_ways, "neither" in owners))

    def flaws(game: QuickGame) -> tuple[object, ...]:
        ida_totals, tam_totals = (sum(len(each.totals) for each in side) for side in (game.idas, game.tams))
        is_slow = 2 * (game.ida_ways + game.tam_ways) < study.out_of
        is_obvious = (ida_totals - tam_totals) * (game.ida_ways - game.tam_ways) > 0
        is_awkward = max(game.fair_points) > _HUMANE_POINTS
        names = len(game.idas) + len(game.tams)
        return (
            game.favoured == "neither",
            is_slow,
            is_awkward,
            is_obvious,
            abs(ida_totals - tam_totals),
            names,
        )

    return min(games, key=flaws)


def pick_a_side(lesson: LessonContext) -> Activity:
    return Activity({"quick": quick_game(lesson.study)})


def play_the_quick_game(lesson: LessonContext) -> Activity:
    quick = quick_game(lesson.study)
    ida, tam = lesson.say.filled("lessons/play_the_quick_game.players")
    ida_chance, tam_chance = (sum(each.chance for each in side) for side in (quick.idas, quick.tams))
    values = {
        "rolls": _QUICK_ROLLS,
        "usual": usual_counts(Fraction(ida_chance, ida_chance + tam_chance), _QUICK_ROLLS),
    }
    return Activity(values, two_tallies(lesson, ida, tam))


def fair_example(lesson: LessonContext) -> Activity:
    """Its numbers are unlike those that the practice will find."""
    study = lesson.study
    if study.unit in ("totals", "results"):
        points = set(quick_game(study).fair_points)
    else:
        points = set(fair_points(study.ways[study.focus], study.ways[study.other]))
    ida_faces = next(faces for faces in _EXAMPLE_FACES if {1, (MOST_PIPS - faces) // faces} != points)
    tam_faces = MOST_PIPS - ida_faces
    values = {
        "ida_faces": range(1, ida_faces + 1),
        "tam_faces": range(ida_faces + 1, MOST_PIPS + 1),
        "ida_ways": ida_faces,
        "tam_ways": tam_faces,
        "faces": MOST_PIPS,
        "half": MOST_PIPS // 2,
        "worth": tam_faces // ida_faces,
    }
    return Activity(values)


def judge_the_quick_game(lesson: LessonContext) -> Activity:
    """Where they can, pupils count the ways, since a table of each result's would answer the guess."""
    study, quick = lesson.study, quick_game(lesson.study)
    ida_points, tam_points = quick.fair_points
    can_count = study.unit == "totals" and len(study.dice.totals) <= MOST_COLUMNS and not lesson.is_young
    by_totals, by_faces = can_count and study.space == "grid", can_count and study.space == "faces"

    def terms(side: tuple[Result, ...]) -> list[int]:
        if by_totals:
            return [
                study.dice.ways[total] for total in sorted(total for each in side for total in each.totals)
            ]
        return [study.ways[each] for each in side]

    values = {
        "quick": quick,
        "ida_terms": terms(quick.idas),
        "tam_terms": terms(quick.tams),
        "by_totals": by_totals,
        "by_faces": by_faces,
        "ida_points": ida_points,
        "tam_points": tam_points,
    }
    if by_totals:
        return Activity(values, across(*ways_by_total(lesson, study.dice)))
    return Activity(values, () if by_faces else ways_table(lesson))


def move_a_total(lesson: LessonContext) -> Activity:
    """One total moves to the lesson's result. Where its ways would be huge, a share of the rolls does."""
    study = lesson.study
    moved = min(study.other.totals, key=lambda total: min(abs(total - own) for own in study.focus.totals))
    moved_ways = study.dice.ways[moved]
    if study.space == "rounded":
        moved_ways = ceil(study.ways[study.other] * _SHARE_MOVED)
    old_ways = study.ways[study.focus]
    values = {
        "moved": moved,
        "moved_ways": moved_ways,
        "new_ways": old_ways + moved_ways,
        "doubled": 2 * old_ways,
        "against_double": "just" if moved_ways == old_ways else "more" if moved_ways > old_ways else "less",
    }
    return Activity(values)


def the_real_match(lesson: LessonContext) -> Activity | None:
    """With the exact odds of a match, where there are any. Sides that own their rows have no toss."""
    game, odds = lesson.game, None
    if isinstance(game, SideGame):
        return None
    if isinstance(game, ChartGame) and not lesson.is_young:
        try:
            odds = lesson.context.solver.match_odds(game)
        except TooMuchWork:
            odds = None
    if odds is None:
        return Activity({"has_odds": False})
    first, second = odds.wins["first"], odds.wins["second"]
    values = {
        "has_odds": True,
        "has_edge": first != second,
        "first": first,
        "second": second,
        "has_draws": bool(odds.draw),
        "edge": "none" if first == second else "slight" if abs(first - second) < _CLOSE else "clear",
        "favours_first": first > second,
    }
    return Activity(values)


def exit_fair(lesson: LessonContext) -> Activity:
    games = _YOUNG_EXITS if lesson.is_young else _EXITS
    ida_ways, ida_points, tam_ways, tam_points = games[lesson.roller("exit")(len(games)) - 1]
    values = {
        "ida_faces": range(MOST_PIPS - ida_ways + 1, MOST_PIPS + 1),
        "tam_faces": range(1, tam_ways + 1),
        "ida_ways": ida_ways,
        "tam_ways": tam_ways,
        "ida_points": ida_points,
        "tam_points": tam_points,
        "ida_gets": ida_ways * ida_points,
        "tam_gets": tam_ways * tam_points,
        "is_fair": ida_ways * ida_points == tam_ways * tam_points,
    }
    return Activity(values)


ACTIVITIES: tuple[MakeActivity, ...] = (
    *(pick_a_side, play_the_quick_game, fair_example, judge_the_quick_game, move_a_total, the_real_match),
    exit_fair,
)
