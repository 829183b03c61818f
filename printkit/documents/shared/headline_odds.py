"""A game's headline numbers, each with its label, for charts, comparisons and the terminal."""

from dataclasses import dataclass
from fractions import Fraction

from printkit.documents.shared.edition import Edition
from printkit.odds.match import expected_points, match_odds, score_spread
from printkit.odds.pool import blind_odds, fatigue_odds
from printkit.odds.result import either
from printkit.odds.weights import Spread
from printkit.problems import InputError
from printkit.rules.game import ChartGame, Game, PoolGame
from printkit.rules.pace import match_minutes
from printkit.wording.numbers import decimal, percent
from printkit.wording.voice import Voice

_FEW_DICE = 3


@dataclass(frozen=True)
class Figure:
    key: str
    label: str
    value: Fraction
    is_chance: bool = True

    @property
    def shown(self) -> str:
        return percent(self.value) if self.is_chance else decimal(self.value)


def endings(game: ChartGame) -> list[Figure]:
    """Those that can happen. They add up to 1."""
    if not (odds := match_odds(game)):
        return []
    say = Voice(game)
    chances = {"instant": either(odds.instant)} | {
        key: chance for key, chance in odds.endings.items() if not key.startswith("instant")
    }
    return [
        Figure(key, say(f"odds.{key}", winning=game.winning_rows), chance)
        for key, chance in chances.items()
        if chance
    ]


def winners(game: ChartGame) -> list[Figure]:
    odds, say = match_odds(game), Voice(game)
    return [Figure(key, say(f"odds.{key}"), odds.wins[key]) for key in ("first", "second")] if odds else []


def headline_figures(game: Game) -> list[Figure]:
    say = Voice(game)
    if isinstance(game, PoolGame):
        return _pool_figures(game, say)
    figures = [*endings(game), *winners(game)]
    if score := score_spread(game):
        figures.append(Figure("mean_score", say("odds.mean_score"), score.mean, is_chance=False))
    per_roll = sum(expected_points(game), Fraction(0))
    return [*figures, Figure("per_roll", say("odds.per_roll"), per_roll, is_chance=False)]


def _pool_figures(game: PoolGame, say: Voice) -> list[Figure]:
    full, tiring = blind_odds(game, game.pool), fatigue_odds(game)
    return [
        Figure("kick_out", say("odds.kick_out_full"), full.kick_out),
        Figure("kick_out_few", say("odds.kick_out", held=_FEW_DICE), blind_odds(game, _FEW_DICE).kick_out),
        Figure("counter", say("odds.counter_full", face=2), full.counter[2]),
        *(Figure(f"fatigue_{size}", say("odds.fatigue", size=size), tiring[size]) for size in (1, _FEW_DICE)),
    ]


def how_it_plays(edition: Edition) -> list[str]:
    """Fairness, endings, usual scores and length, in a few lines."""
    game = edition.game
    say = Voice(game)
    length = say("odds.length", minutes=match_minutes(game))
    try:
        figures = [f"{figure.label}: {figure.shown}" for figure in headline_figures(game)]
    except InputError as error:
        return [str(error), length]
    if not isinstance(game, ChartGame) or not (odds := match_odds(game)):
        return [say("odds.no_whole_odds"), *figures, length]
    fairness = say(
        "odds.fairness",
        odds=odds,
        verdict=say("odds.toss_verdict", edge=odds.wins["first"] - odds.wins["second"]),
    )
    lines = [fairness, say("odds.endings_line", figures=endings(game), draw=odds.draw)]
    if score := score_spread(game):
        lines.append(scores_sentence(say, score))
    elif margins := odds.gaps:
        lines.append(say("odds.margins", mean=margins.mean))
    return [*lines, length]


def scores_sentence(say: Voice, score: Spread) -> str:
    low, high = score.middle(80)
    return say("odds.scores", mean=score.mean, low=low, high=high, share=score.between(low, high))
