"""Lessons 1 and 3 of a game with a pot: try some holds, and then compare them in the long run."""

from fractions import Fraction
from itertools import accumulate, combinations, count
from math import ceil
from typing import NamedTuple

from printkit.blocks import Blocks, label_cell
from printkit.lessons.activity import Activity, LessonContext, MakeActivity
from printkit.lessons.holds import risk_of, tried_holds
from printkit.lessons.study import PERCENT, fits_a_lesson
from printkit.lessons.tables import HeadedRow, across, answers, figures, pooling_tables, writing_height
from printkit.odds.solver import TooMuchWork
from printkit.rules.chart import whole_effect
from printkit.rules.game import PotGame
from printkit.rules.schedule import Race
from printkit.wording.numbers import rounded

_TURNS_EACH = 3  # at each hold that the class tries
_TURNS_IN_A_TRIAL = 5
_TURNS_LISTED, _TURNS_LISTED_BUST = 10, (3, 4, 6, 7)
_SAFE_ROLLS_SHOWN, _SAFE_RUN = 4, 5
_YOUNG_TURNS = 10
_HIGHEST_TARGET_SOLVED = 200  # a further one takes many seconds, for the sake of one remark
_FIXED_ROLLS = (1, 2, 4)  # after which a plan banks, whatever the pot
_MOST_HOLDS_COMPARED = 6
_PLAINLY_MORE = Fraction(5, 4)  # times the points. A smaller gap is too near a dead heat to ask about
_UNEQUAL_TURNS = ((5, 9), (10, 7))  # Ida's turns and mean, and then Tam's, who has the more points
# For another game than the class's: how many turns in ten bank, and how much. Ida's and then Tam's.
_EXAMPLE_PLAYERS = ((8, 5), (2, 20))  # who come out level, so as to hint at no answer
_EXIT_PLAYERS = (((9, 2), (2, 10)), ((7, 5), (3, 10)), ((4, 10), (9, 5)), ((3, 10), (5, 5)))


class _Prospect(NamedTuple):
    """What 100 turns at one hold come to, in the rounded figures that the sheet gives."""

    hold: int
    banks: int
    pot: Fraction  # the mean of those that bank

    @property
    def points(self) -> Fraction:
        return self.banks * self.pot


def pot_game(lesson: LessonContext) -> PotGame:
    """The game of the unit on a pot."""
    assert isinstance(lesson.game, PotGame)
    return lesson.game


def pot_values(lesson: LessonContext) -> dict[str, object]:
    """The holds that the class tries, the best of all, and the risk of one more roll."""
    game = pot_game(lesson)
    holds, best = tried_holds(game), lesson.context.solver.best_hold(game)
    means = [_mean(lesson, hold) for hold in holds]
    return {
        "holds": holds,
        "means": means,
        "best_tried": holds[means.index(max(means))],
        "best": best,
        "best_mean": _mean(lesson, best),
        "risk": risk_of(game, lesson.study),
        "can_lose_all": bool(game.wipe_out_chance),
        "turns_each": _TURNS_EACH,
    }


def _mean(lesson: LessonContext, hold: int) -> Fraction:
    return lesson.context.solver.turn_odds(pot_game(lesson), hold).mean


def _safe_rolls(lesson: LessonContext, key: str, wanted: int) -> list[int]:
    """What each of so many safe rolls puts in the pot."""
    chart, roller = pot_game(lesson).chart, lesson.roller(key)
    effects = (whole_effect(chart.roll(roller)) for _ in count())
    safe = (effect.points for effect in effects if not effect.loses)
    return [next(safe) for _ in range(wanted)]


def _hold_reached_by(gains: list[int], rolls: int) -> int:
    """One that takes just so many of these rolls to reach."""
    return sum(gains[: rolls - 1]) + ceil(gains[rolls - 1] / 2)


def guess_the_hold(lesson: LessonContext) -> Activity:
    return Activity(pot_values(lesson))


def try_the_holds(lesson: LessonContext) -> Activity:
    holds, say, height = tried_holds(pot_game(lesson)), lesson.say, writing_height(lesson)
    rows, empty = say.filled("lessons/try_the_holds.rows"), answers(holds, solved=False)
    headings = _hold_headings(lesson, holds)
    turns = [HeadedRow(name, empty, height) for name in _turn_names(lesson, _TURNS_EACH)]
    sums = [
        HeadedRow(rows[row], empty, height) for row in (["mine"] if lesson.is_young else ["mine", "class"])
    ]
    class_turns = lesson.pupils * _TURNS_EACH
    expected = [int(rounded(_mean(lesson, hold) * class_turns)) for hold in holds]
    busts = [
        say.language.percent(lesson.context.solver.turn_odds(pot_game(lesson), hold).bust, 0)
        for hold in holds
    ]
    solved = across(
        headings,
        HeadedRow(rows["expected"], answers(expected, True)),
        HeadedRow(rows["busts"], answers(busts, True)),
    )
    values = pot_values(lesson) | {"class_turns": class_turns}
    return Activity(values, across(headings, *turns, *sums), solved, board=pooling_tables(lesson, headings))


def _hold_headings(lesson: LessonContext, holds: list[int]) -> HeadedRow:
    return HeadedRow(lesson.say("lesson_units/pot.hold_heading"), list(map(label_cell, holds)))


def _turn_names(lesson: LessonContext, turns: int) -> list[str]:
    return [lesson.say("lesson_units/pot.turn_heading", number=number) for number in range(1, turns + 1)]


def turn_example(lesson: LessonContext) -> Activity:
    """It is the same in every version, since the class works it together."""
    gains = list(pot_game(lesson).gains)
    shown = [gains[len(gains) // 4], gains[0], gains[len(gains) // 2]]
    return Activity(
        {"gains": shown, "pots": list(accumulate(shown)), "hold": _hold_reached_by(shown, len(shown))}
    )


def follow_the_hold(lesson: LessonContext) -> Activity:
    """One hold banks early, one just in time, and one too late."""
    gains = _safe_rolls(lesson, "follow", _SAFE_ROLLS_SHOWN)
    pots = list(accumulate(gains))
    holds = [_hold_reached_by(gains, 2), _hold_reached_by(gains, len(gains)), pots[-1] + gains[0]]
    return Activity({"gains": gains, "pots": pots, "holds": holds, "banked": [pots[1], pots[-1], 0]})


def mean_of_turns(lesson: LessonContext) -> Activity:
    """The turns are made up, and the hold is not named, so they say nothing of which hold is best."""
    roller = lesson.roller("turns")
    busts = _TURNS_LISTED_BUST[roller(len(_TURNS_LISTED_BUST)) - 1]
    gains = _safe_rolls(lesson, "banked", 2 * _TURNS_LISTED)
    banked = [sum(pair) for pair in zip(gains[::2], gains[1::2], strict=True)]
    for _ in range(busts):
        left = [place for place, points in enumerate(banked) if points]
        banked[left[roller(len(left)) - 1]] = 0
    values = {"banked": banked, "turns": _TURNS_LISTED, "busts": busts, "points": sum(banked)}
    return Activity(values | {"mean": Fraction(sum(banked), _TURNS_LISTED)})


def which_hold_won(lesson: LessonContext) -> Activity:
    return Activity(pot_values(lesson))


def due_a_loss(lesson: LessonContext) -> Activity:
    return Activity({"run": _SAFE_RUN})


def unequal_turns(lesson: LessonContext) -> Activity:
    ida, tam = ({"turns": turns, "mean": mean, "points": turns * mean} for turns, mean in _UNEQUAL_TURNS)
    return Activity({"ida": ida, "tam": tam})


def pot_after_two(lesson: LessonContext) -> Activity:
    least, most = min(gains := pot_game(lesson).gains), max(gains)
    return Activity({"least": least, "most": most, "lowest": 2 * least, "highest": 2 * most})


def exit_hold(lesson: LessonContext) -> Activity:
    gains = _safe_rolls(lesson, "exit", _SAFE_ROLLS_SHOWN)
    rolls = 1 + lesson.roller("exit hold")(2)
    return Activity({"gains": gains, "hold": _hold_reached_by(gains, rolls), "banked": sum(gains[:rolls])})


def _holds_played(lesson: LessonContext) -> tuple[int, int]:
    """Two holds as far apart as can be, of which one is plainly the better."""

    def gap(holds: tuple[int, int]) -> tuple[Fraction, int]:
        less, more = sorted(_mean(lesson, hold) for hold in holds)
        return min(more / less, _PLAINLY_MORE), holds[1] - holds[0]

    return max(combinations(tried_holds(pot_game(lesson)), 2), key=gap)


def timid_or_greedy(lesson: LessonContext) -> Activity:
    timid, greedy = _holds_played(lesson)
    ida, tam = _mean(lesson, timid), _mean(lesson, greedy)
    values = {"timid": timid, "greedy": greedy, "ida_mean": ida, "tam_mean": tam}
    return Activity(values | {"ahead": "neither" if ida == tam else "Ida" if ida > tam else "Tam"})


def play_two_holds(lesson: LessonContext) -> Activity:
    say, height = lesson.say, writing_height(lesson)
    names = [*_turn_names(lesson, _TURNS_IN_A_TRIAL), say("lessons/play_two_holds.in_all")]
    lines = (
        HeadedRow(each, answers(names, False), height)
        for each in say.filled("lessons/play_two_holds.players")
    )
    figure = across(HeadedRow(say("lessons/play_two_holds.corner"), list(map(label_cell, names))), *lines)
    return Activity({**timid_or_greedy(lesson).values, "turns": _TURNS_IN_A_TRIAL}, figure)


def long_run_example(lesson: LessonContext) -> Activity:
    return _two_players(_EXAMPLE_PLAYERS)


def exit_long_run(lesson: LessonContext) -> Activity:
    return _two_players(_EXIT_PLAYERS[lesson.roller("exit")(len(_EXIT_PLAYERS)) - 1])


def _two_players(players: tuple[tuple[int, int], ...]) -> Activity:
    ida, tam = ({"banks": banks, "pot": pot, "points": banks * pot} for banks, pot in players)
    return Activity({"ida": ida, "tam": tam, "ida_leads": ida["points"] > tam["points"]})


def compare_the_holds(lesson: LessonContext) -> Activity:
    """The best, the game's own, and those that were played. Any that rounding would put top is left out."""
    game, say = pot_game(lesson), lesson.say
    timid, *_, greedy = tried_holds(game)
    best = _prospect(lesson, lesson.context.solver.best_hold(game))
    rivals = dict.fromkeys(
        [*_holds_played(lesson), greedy, timid, *(hold for hold in game.hold_at if hold < greedy)]
    )
    others = [_prospect(lesson, hold) for hold in rivals if hold != best.hold]
    worse = [each for each in others if _in_ten(each) < _in_ten(best)] or others[:1]
    prospects = sorted([best, *worse][:_MOST_HOLDS_COMPARED])
    holds, rows = [each.hold for each in prospects], say.filled("lessons/compare_the_holds.rows")
    points = [_in_ten(each) if lesson.is_young else each.points for each in prospects]
    written = [say.language.decimal(each, 1) for each in points]

    def table(solved: bool) -> Blocks:
        if lesson.is_young:
            return across(_hold_headings(lesson, holds), HeadedRow(rows["in_ten"], figures(written)))
        return across(
            _hold_headings(lesson, holds),
            HeadedRow(rows["banks"], figures(each.banks for each in prospects)),
            HeadedRow(rows["pot"], figures(say.language.decimal(each.pot, 1) for each in prospects)),
            HeadedRow(rows["points"], answers(written, solved), writing_height(lesson)),
        )

    top, safest = prospects[points.index(max(points))], prospects[0]
    values = {
        "top": top,
        "safest": safest.hold,
        "top_mean": top.points / PERCENT,
        "exact_top_mean": _mean(lesson, top.hold),
        "gap": max(points) - min(points),
        "exact": [
            say("lessons/compare_the_holds.exact", hold=hold, mean=_mean(lesson, hold)) for hold in holds
        ],
    }
    return Activity(values, table(False), table(True))


def _prospect(lesson: LessonContext, hold: int) -> _Prospect:
    turn = lesson.context.solver.turn_odds(pot_game(lesson), hold)
    banks = min(PERCENT - 1, max(1, int(rounded((1 - turn.bust) * PERCENT))))
    return _Prospect(hold, banks, rounded(turn.mean / (1 - turn.bust), 1))


def _in_ten(prospect: _Prospect) -> Fraction:
    return rounded(prospect.points * _YOUNG_TURNS / PERCENT)


def count_the_rolls(lesson: LessonContext) -> Activity:
    """Another sort of plan, whose expected points have a formula."""
    study, risk = lesson.study, risk_of(pot_game(lesson), lesson.study)
    safe_ways = study.ways[study.other]
    safe, each = Fraction(safe_ways, study.out_of), rounded(Fraction(risk.gain, safe_ways), 1)
    means = [rolls * each * safe**rolls for rolls in _FIXED_ROLLS]
    return Activity({"each": each, "plans": _FIXED_ROLLS, "means": means})


def best_can_lose(lesson: LessonContext) -> Activity:
    """With the odds of a whole match between the two, where there are any."""
    game, solver = pot_game(lesson), lesson.context.solver
    best = solver.best_hold(game)
    timid, *_, greedy = tried_holds(game)
    rival = timid if _mean(lesson, timid) < _mean(lesson, best) else greedy
    is_far = isinstance(game.schedule, Race) and game.schedule.target > _HIGHEST_TARGET_SOLVED
    try:
        odds = solver.holds_match(game, best, rival) if fits_a_lesson(game) and not is_far else None
    except TooMuchWork:
        odds = None
    # Neither is known to start, so each is taken to do so half the time.
    wins = (odds.wins_going_first + odds.wins_going_second) / 2 if odds else None
    return Activity({"best": best, "rival": rival, "has_odds": odds is not None, "wins": wins})


def near_the_end(lesson: LessonContext) -> Activity:
    return Activity(pot_values(lesson))


ACTIVITIES: tuple[MakeActivity, ...] = (
    *(guess_the_hold, try_the_holds, turn_example, follow_the_hold, mean_of_turns, which_hold_won),
    *(due_a_loss, unequal_turns, pot_after_two, exit_hold),
    *(timid_or_greedy, play_two_holds, long_run_example, compare_the_holds, best_can_lose, near_the_end),
    *(count_the_rolls, exit_long_run),
)
