"""Keep the running score through some rolls of a real match."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal, assert_never

from printkit.blocks import Blocks, Cell, Table, label_cell, table_row
from printkit.keyed import Roller
from printkit.questions.context import Context
from printkit.questions.events import Faces, is_plain
from printkit.questions.figures import MOST_PICTURED, answer_box, answer_row, die_size_in_a_line
from printkit.questions.kind import Case, Kind
from printkit.questions.rolling import ATTEMPTS
from printkit.rules.chart import ChartRow, RolledRow
from printkit.rules.dice import Dice
from printkit.rules.game import FIRST, TWO_SIDES, ChartGame, SideGame
from printkit.rules.play import play
from printkit.rules.side_play import play_sides
from printkit.wording.roll_pictures import can_be_pictured, pictured_roll
from printkit.wording.voice import Voice

_BOOK = "questions/score_run"
_ROLLS = 4
_MOST_ALIKE = 2  # of those, since odd dice may have very few different rolls
_DIE_SIZE = 7.5  # millimetres
_MOST_SIDES = 3  # to keep the scores of
_HIGHEST_SCORE = 100  # that a child of this age counts to

_SUITED: tuple[type[ChartGame | SideGame], ...] = (ChartGame, SideGame)  # a pot has a kind of its own

Setting = Literal["turns", "sides"]


@dataclass(frozen=True)
class ScoredRoll:
    """One column of the table. A blocked roll has no faces and no rows."""

    is_idas: bool
    faces: Faces
    rows: tuple[ChartRow, ...]  # the row rolled, then that of each follow-up
    scores: tuple[int, ...]  # afterwards: Ida's and Tam's, or each side's


@dataclass(frozen=True)
class Solution:
    """The scores after each roll."""

    rolled: Dice
    die_size: float
    is_plain: bool
    setting: Setting
    scorers: tuple[str, ...]  # the heading of each row of boxes
    rolls: tuple[ScoredRoll, ...]
    totals: tuple[int, ...]  # of each roll, unless it takes the faces to pick a row
    scores_by_scorer: tuple[tuple[int, ...], ...]
    scores_for_opponent: bool  # some roll does, which invites the likely slip


def cases(game: ChartGame | SideGame, context: Context) -> Iterator[Case[Solution]]:
    """Openings of matches in which the score moves more than once, and nobody wins at once."""
    if game.dice.count > MOST_PICTURED or not can_be_pictured(game.dice):
        return
    say = context.say
    for attempt in range(3 * ATTEMPTS):
        roller = Roller("run", attempt)
        match game:
            case ChartGame():
                scorers = (say(f"{_BOOK}.first"), say(f"{_BOOK}.second"))
                solution = _solution(game, "turns", scorers, _turns(game, roller))
            case SideGame():
                solution = _solution(game, "sides", *_for_sides(game, roller))
            case _:
                assert_never(game)
        if solution:
            yield Case(solution, str(attempt))


def _turns(game: ChartGame, roller: Roller) -> list[ScoredRoll]:
    return [
        ScoredRoll(roll.before.roller == FIRST, roll.faces, roll.rows, roll.after.scores)
        for roll in islice(play(game, roller), _ROLLS)
    ]


def _for_sides(game: SideGame, roller: Roller) -> tuple[tuple[str, ...], list[ScoredRoll]]:
    """Of many sides, only those that score get a row."""
    rolls = list(islice(play_sides(game, roller), _ROLLS))
    places = [place for place, score in enumerate(rolls[-1].scores) if score or game.has_two_sides]
    if not TWO_SIDES <= len(places) <= _MOST_SIDES:
        return (), []
    scored = [_scored(roll.rolled, tuple(roll.scores[place] for place in places)) for roll in rolls]
    return tuple(game.sides[place] for place in places), scored


def _scored(rolled: Sequence[RolledRow], scores: tuple[int, ...]) -> ScoredRoll:
    return ScoredRoll(True, rolled[0].faces, tuple(each.row for each in rolled), scores)


def _solution(
    game: ChartGame | SideGame, setting: Setting, scorers: tuple[str, ...], rolls: list[ScoredRoll]
) -> Solution | None:
    befores = [(0,) * len(scorers), *(roll.scores for roll in rolls)]
    scoring = [roll for roll, before in zip(rolls, befores, strict=False) if roll.scores != before]
    if len(scoring) <= 1 or any(row.effect.wins for roll in rolls for row in roll.rows):
        return None
    # The table names what a follow-up gave, but does not show its dice.
    if any(row.scores_roll for roll in rolls for row in roll.rows[1:]):
        return None
    if not is_plain(game) and max(max(roll.scores) for roll in rolls) > _HIGHEST_SCORE:
        return None
    if not is_plain(game) and max(Counter(roll.faces for roll in rolls).values()) > _MOST_ALIKE:
        return None
    is_by_number = game.dice.read != "contest" and not game.chart.looks_at_faces
    return Solution(
        rolled=game.dice,
        die_size=die_size_in_a_line(game, _DIE_SIZE),
        is_plain=is_plain(game),
        setting=setting,
        scorers=scorers,
        rolls=tuple(rolls),
        totals=tuple(game.dice.value_of(roll.faces or (0,)) for roll in rolls) if is_by_number else (),
        scores_by_scorer=tuple(zip(*(roll.scores for roll in rolls), strict=True)),
        scores_for_opponent=any(roll.rows[0].effect.opponent_points for roll in scoring),
    )


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """A column for each roll: who rolled, if that matters, then the dice, and a box for each score."""
    rows = []
    has_rollers = solution.setting == "turns"
    if has_rollers:
        rollers = [label_cell(say(f"{_BOOK}.roller", roll=roll)) for roll in solution.rolls]
        rows.append(table_row(label_cell(say(f"{_BOOK}.who")), *rollers))
    pictures = (_dice(roll, solution.rolled, say) for roll in solution.rolls)
    rows.append(table_row(label_cell(say(f"{_BOOK}.dice")), *pictures))
    for scorer, scores in zip(solution.scorers, solution.scores_by_scorer, strict=True):
        rows.append(
            answer_row([label_cell(scorer), *(answer_box(score, solved) for score in scores)], solved)
        )
    weights = (0, *[1] * len(solution.rolls))
    return (Table(tuple(rows), weights, headed=has_rollers, die_size=4.5 if solved else solution.die_size),)


def _dice(roll: ScoredRoll, dice: Dice, say: Voice) -> Cell:
    """With what any follow-up roll gave."""
    return Cell(
        say(f"{_BOOK}.then", roll=roll), "note", "centre", dice=pictured_roll(dice, roll.faces), upright=True
    )


KIND = Kind(
    suits=_SUITED,
    any_chart=True,
    cases=cases,
    figure=figure,
    place=40,
    topic="scoring",
    marks=4,
    minutes=5,
    needs=("follow-ups",),
)
