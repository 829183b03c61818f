"""The headline odds of a game whose rows belong to sides, and of a game with a pot."""

from fractions import Fraction

from printkit.documents.shared.statistic import Statistic
from printkit.odds.pot_matches import HoldsMatch
from printkit.odds.sides import SideOdds
from printkit.odds.solver import Solver, TooMuchWork
from printkit.rules.game import PotGame, SideGame
from printkit.rules.schedule import Race
from printkit.wording.voice import Voice

_SLIGHT_EDGE = Fraction(1, 20)  # between the likeliest side and the least likely


def side_statistics(game: SideGame, say: Voice, solver: Solver) -> list[Statistic]:
    """Each side's chance of winning, and for two sides, what a roll gives each."""
    odds = solver.side_odds(game)
    statistics = [
        Statistic(f"side_wins {side}", say("odds.side_wins", name=side), chance)
        for side, chance in odds.wins.items()
    ]
    if game.has_two_sides:
        statistics.append(Statistic("side_draw", say("odds.ending_draw"), odds.draw))
        statistics += (
            Statistic(
                f"side_per_roll {side}",
                say("odds.side_per_roll", name=side),
                game.mean_points(side),
                is_chance=False,
            )
            for side in game.sides
        )
    return [*statistics, Statistic("rolls", say("odds.mean_rolls"), odds.rolls, is_chance=False)]


def how_a_side_game_plays(game: SideGame, say: Voice, solver: Solver) -> list[str]:
    """Whether it is fair, and each side's chance."""
    odds = solver.side_odds(game)
    chances = [say("odds.side_chance", name=side, chance=chance) for side, chance in odds.wins.items()]
    lines = [
        f"{say('odds.fair_heading')} {fairness_verdict(game, odds, say)}",
        say("odds.side_chances", chances=chances),
        say("odds.draw_chance", chance=odds.draw) if odds.draw else "",
        rolls_in_a_match(game, odds, say),
    ]
    return list(filter(None, lines))


def fairness_verdict(game: SideGame, odds: SideOdds, say: Voice) -> str:
    """The answer to "Is it fair?"."""
    most, least = max(odds.wins.values()), min(odds.wins.values())
    if most == least:
        return say("odds.fair", of_two=game.has_two_sides)
    favoured = [side for side, chance in odds.wins.items() if chance == most]
    # Among many sides every chance is small, so a gap is judged against the size of a fair share.
    is_slight = (most - least) * len(game.sides) / 2 < _SLIGHT_EDGE
    sentences = [say("odds.nearly_fair" if is_slight else "odds.unfair", favoured=favoured)]
    if hopeless := [side for side, chance in odds.wins.items() if not chance]:
        sentences.append(say("odds.never_wins", names=hopeless))
    return " ".join(sentences)


def rolls_in_a_match(game: SideGame, odds: SideOdds, say: Voice) -> str:
    """A sentence on a race's length. Other matches have theirs in the rules."""
    return (
        say("odds.side_rolls", rolls=odds.rolls, is_one_roll=odds.rolls == 1)
        if isinstance(game.schedule, Race)
        else ""
    )


def leading_hold(game: PotGame, solver: Solver) -> int:
    """Of the strategies that the game compares, the one that banks the most."""
    return max(solver.holds(game), key=lambda hold: solver.turn_odds(game, hold).mean)


def holds_match_if_known(game: PotGame, own_hold: int, other_hold: int, solver: Solver) -> HoldsMatch | None:
    """None if it would take too long. A page can then still give the odds of a turn."""
    try:
        return solver.holds_match(game, own_hold, other_hold)
    except TooMuchWork:
        return None


def pot_statistics(game: PotGame, say: Voice, solver: Solver) -> list[Statistic]:
    """For players who hold at the best pot, whatever that is, so that two games can be compared."""
    best = solver.best_hold(game)
    turn = solver.turn_odds(game, best)
    statistics = [
        Statistic("roll_busts", say("odds.roll_busts"), game.bust_chance),
        Statistic("best_hold", say("odds.best_hold"), Fraction(best), is_chance=False),
        Statistic("turn_busts", say("odds.turn_busts"), turn.bust),
        Statistic("turn_mean", say("odds.turn_mean"), turn.mean, is_chance=False),
    ]
    if odds := holds_match_if_known(game, best, best, solver):
        statistics.append(
            Statistic("first_at_best_hold", say("odds.first_at_best_hold"), odds.wins_going_first)
        )
    return statistics


def how_a_pot_game_plays(game: PotGame, say: Voice, solver: Solver) -> list[str]:
    """The best hold, and what going first is worth to two players who keep to it."""
    best = solver.best_hold(game)
    lines = [say("odds.best_hold_line", best=best, turn_odds=solver.turn_odds(game, best))]
    if game.wipe_out_chance:
        lines.append(say("odds.break_even_with_wipe_outs"))
    if isinstance(game.schedule, Race) and best > game.schedule.target:
        lines.append(say("odds.past_the_target_line"))
    if odds := holds_match_if_known(game, best, best, solver):
        second = odds.for_the_other().wins_going_second
        return [*lines, say("odds.both_hold_line", best=best, first=odds.wins_going_first, second=second)]
    return [*lines, say("odds.no_pot_match")]
