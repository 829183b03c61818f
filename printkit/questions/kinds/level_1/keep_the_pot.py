"""Keep the pot through one turn, and then the score."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from printkit.blocks import Blocks
from printkit.questions.context import Context
from printkit.questions.counted_rolls import points_of
from printkit.questions.events import Faces
from printkit.questions.kind import POT_GAMES, Case, Kind, Priority
from printkit.questions.pots import target_of
from printkit.questions.roll_tables import boxes_row, headed_table, rolls_row, runs_of_rolls, suits_the_young
from printkit.rules.chart import Loss
from printkit.rules.dice import Dice
from printkit.rules.game import PotGame
from printkit.wording.voice import Voice

_BOOK = "questions/keep_the_pot"
_ROLLS = 3
_SCORES = range(3, 11)  # banked before the turn
_HIGHEST_SCORE = 40


@dataclass(frozen=True)
class Solution:
    """A turn whose last roll may lose the pot."""

    rolled: Dice
    rolls: tuple[Faces, ...]
    score: int
    gains: tuple[int, ...]  # of the safe rolls
    at_stake: int  # the pot after those
    pots: tuple[int, ...]  # after each roll
    loses: Loss | None
    new_score: int
    if_banked: int  # the likely slip, if the pot is lost


def cases(game: PotGame, context: Context) -> Iterator[Case[Solution]]:
    """Turns that keep short of any target."""
    if game.chart.follow_ups or not suits_the_young(game.dice):
        return
    for number, rolls in enumerate(runs_of_rolls(game.dice, _ROLLS, "keep the pot")):
        *earlier, loses = (game.chart.row_of(faces).effect.loses for faces in rolls)
        gains = tuple(points_of(game, faces) for faces in (rolls[:-1] if loses else rolls))
        score, at_stake = _SCORES[number % len(_SCORES)], sum(gains)
        if any(earlier) or score + at_stake >= min(target_of(game), _HIGHEST_SCORE):
            continue
        solution = Solution(
            rolled=game.dice,
            rolls=rolls,
            score=score,
            gains=gains,
            at_stake=at_stake,
            pots=(*accumulate(gains), 0) if loses else tuple(accumulate(gains)),
            loses=loses,
            new_score={None: score + at_stake, "pot": score, "all": 0}[loses],
            if_banked=score + at_stake,
        )
        yield Case(solution, str(rolls), verdict="lost" if loses else "banked")


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """A box under each roll."""
    boxes = boxes_row(say(f"{_BOOK}.pot"), solution.pots, solved)
    return (headed_table([rolls_row(solution.rolled, solution.rolls, say), boxes], solved),)


KIND = Kind(
    suits=POT_GAMES,
    cases=cases,
    figure=figure,
    place=130,
    topic="strategy",
    other_topics=("scoring",),
    marks=4,
    minutes=5,
    priority=Priority.SPECIAL,
)
