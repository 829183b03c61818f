"""A game's headline numbers, each with its label, for charts, comparisons and the terminal."""

from fractions import Fraction
from itertools import combinations
from typing import assert_never

from printkit.documents.shared.edition import Edition
from printkit.documents.shared.side_and_pot_odds import (
    how_a_pot_game_plays,
    how_a_side_game_plays,
    pot_statistics,
    side_statistics,
)
from printkit.documents.shared.statistic import Statistic
from printkit.odds.contests import Contest
from printkit.odds.match import expected_points
from printkit.odds.pool import blind_odds, fatigue_odds
from printkit.odds.result import MatchOdds, either
from printkit.odds.solver import Solver, TooMuchWork
from printkit.odds.weights import Spread
from printkit.problems import mention
from printkit.rules.game import ChartGame, Game, PoolGame, PotGame, SideGame
from printkit.rules.pace import match_minutes, may_never_end
from printkit.rules.play import Ending
from printkit.rules.schedule import Innings, Race, Rolls, Turns
from printkit.wording.voice import Voice

USUAL_PERCENT = 80  # the middle share of scores that counts as usual

_SLIGHT_EDGE = Fraction(1, 20)  # a toss that is worth less than this hardly matters
_FEW_DICE = 3
_HARDEST_FACE_TO_COUNTER = 2  # of those that can be: only a 1 is lower


def headline_statistics(game: Game, say: Voice, solver: Solver) -> list[Statistic]:
    """The numbers that sum a game up. The voice must be that game's."""
    return [*_own_statistics(game, say, solver), *_pairing_statistics(game, say)]


def _pairing_statistics(game: Game, say: Voice) -> list[Statistic]:
    """Each pair of a contest's set, whether or not it is in play."""
    return [
        Statistic(
            f"higher {first.name}/{second.name}",
            say("odds.higher_than", first=say.die(first), second=say.die(second)),
            Contest.between(first, second).chance,
        )
        for first, second in combinations(() if isinstance(game, PoolGame) else game.dice_set, 2)
    ]


def _own_statistics(game: Game, say: Voice, solver: Solver) -> list[Statistic]:
    match game:
        case ChartGame():
            return _chart_statistics(game, say, solver)
        case SideGame():
            return side_statistics(game, say, solver)
        case PotGame():
            return pot_statistics(game, say, solver)
        case PoolGame():
            return _pool_statistics(game, say)
        case _:
            assert_never(game)


def how_it_plays(edition: Edition) -> list[str]:
    """Fairness, endings, usual scores and length, in a few lines."""
    game, say = edition.game, edition.say
    try:
        lines = _odds_in_brief(game, say, edition.solver)
    except TooMuchWork as error:
        lines = [mention("{} {}", each.what, each.remedy) for each in error.problems]
    if isinstance(game, PoolGame) and may_never_end(game):
        return [*lines, say("pool.endless")]
    return [*lines, say("odds.length", minutes=match_minutes(game))]


def _odds_in_brief(game: Game, say: Voice, solver: Solver) -> list[str]:
    match game:
        case ChartGame():
            return _how_a_chart_game_plays(game, say, solver)
        case SideGame():
            return how_a_side_game_plays(game, say, solver)
        case PotGame():
            return how_a_pot_game_plays(game, say, solver)
        case PoolGame():
            return [say("odds.none_with_choices"), *_as_lines(_pool_statistics(game, say), say)]
        case _:
            assert_never(game)


def endings(game: ChartGame, odds: MatchOdds, say: Voice) -> list[Statistic]:
    """The ways in which a match can end. They add up to 1."""
    return [
        Statistic(ending, _ending_words(game, ending, say, "odds.ending"), chance)
        for ending, chance in _ending_chances(odds).items()
    ]


def winners(odds: MatchOdds, say: Voice) -> list[Statistic]:
    """The chance that the toss winner wins, and that the toss loser does."""
    return [Statistic(side, say(f"odds.{side}"), odds.wins[side]) for side in ("first", "second")]


def toss_verdict(odds: MatchOdds, say: Voice) -> str:
    """The answer to "Does the toss matter?"."""
    edge = odds.wins["first"] - odds.wins["second"]
    if edge == 0:
        return say("odds.toss_even")
    return say("odds.toss_uneven", slightly=abs(edge) < _SLIGHT_EDGE, favours_winner=edge > 0)


def usual_scores(score: Spread, say: Voice, is_hatched: bool = False) -> str:
    """A sentence on one side's average score, and the range that most fall in, which a graph may hatch."""
    low, high = score.middle(USUAL_PERCENT)
    key = "odds.usual_score" if low == high else "odds.usual_scores"
    return say(
        key, mean=score.mean, low=low, high=high, share=score.between(low, high), is_hatched=is_hatched
    )


def average_gap(game: ChartGame, gaps: Spread, say: Voice) -> str:
    """A sentence on how far apart the scores finish."""
    can_end_early = game.can_win_at_once or game.schedule.win_by_lead is not None
    return say("odds.average_gap", mean=gaps.mean, can_end_early=can_end_early)


def _ending_chances(odds: MatchOdds) -> dict[Ending, Fraction]:
    chances: dict[Ending, Fraction] = {
        "instant": either(odds.instant),
        "lead": either(odds.lead),
        "points": either(odds.points),
        "tiebreak": either(odds.tiebreak),
        "draw": odds.draw,
    }
    return {ending: chance for ending, chance in chances.items() if chance}


def _ending_words(game: ChartGame, ending: Ending, say: Voice, prefix: str) -> str:
    """The prefix picks the set of phrases: those that stand alone, or those that go in a sentence."""
    schedule = game.schedule
    if ending == "instant" and len(game.winning_rows) == 1:
        return say(f"{prefix}_row", row=game.winning_rows[0])
    if ending == "lead":
        return say(f"{prefix}_lead", size=schedule.win_by_lead)
    match schedule:
        case Race():
            return say(f"{prefix}_{'race' if ending == 'points' else ending}", target=schedule.target)
        case Rolls() | Turns() | Innings():
            return say(f"{prefix}_{ending}")
        case _:
            assert_never(schedule)


def _chart_statistics(game: ChartGame, say: Voice, solver: Solver) -> list[Statistic]:
    statistics = []
    if odds := solver.match_odds(game):
        statistics += [*endings(game, odds, say), *winners(odds, say)]
    if score := solver.score_spread(game):
        statistics.append(Statistic("mean_score", say("odds.mean_score"), score.mean, is_chance=False))
    own, given = expected_points(game)
    return [*statistics, Statistic("per_roll", say("odds.per_roll"), own + given, is_chance=False)]


def _pool_statistics(game: PoolGame, say: Voice) -> list[Statistic]:
    full, few, tiring = blind_odds(game, game.pool), blind_odds(game, _FEW_DICE), fatigue_odds(game)
    face = _HARDEST_FACE_TO_COUNTER
    return [
        Statistic("kick_out", say("odds.kick_out_full"), full.kick_out),
        Statistic("kick_out_few", say("odds.kick_out", held=_FEW_DICE), few.kick_out),
        Statistic("counter", say("odds.counter_full", face=face), full.counter[face]),
        *(
            Statistic(f"fatigue_{size}", say("odds.fatigue", size=size), tiring[size])
            for size in (1, _FEW_DICE)
        ),
    ]


def _as_lines(statistics: list[Statistic], say: Voice) -> list[str]:
    return [f"{each.label}: {each.shown(say)}" for each in statistics]


def _how_a_chart_game_plays(game: ChartGame, say: Voice, solver: Solver) -> list[str]:
    odds = solver.match_odds(game)
    if odds is None:
        return [say("odds.none_with_timer"), *_as_lines(_chart_statistics(game, say, solver), say)]
    ways_to_end = [
        (_ending_words(game, ending, say, "odds.clause"), chance)
        for ending, chance in _ending_chances(odds).items()
    ]
    lines = [
        say("odds.fairness", verdict=toss_verdict(odds, say), wins=odds.wins),
        say("odds.endings_line", endings=ways_to_end, can_be_drawn=odds.draw > 0),
    ]
    if score := solver.score_spread(game):
        lines.append(usual_scores(score, say))
    elif gaps := odds.gaps:
        lines.append(average_gap(game, gaps, say))
    return lines
