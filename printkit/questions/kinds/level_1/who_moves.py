"""Write which side of a race each roll moves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printkit.blocks import Blocks
from printkit.questions.context import Context
from printkit.questions.counted_rolls import points_of
from printkit.questions.events import Faces
from printkit.questions.facts import name_fact, sum_fact
from printkit.questions.kind import SIDE_GAMES, Case, Kind, Priority
from printkit.questions.roll_tables import (
    boxes_row,
    headed_table,
    looked_up_by,
    rolls_row,
    runs_of_rolls,
    suits_the_young,
)
from printkit.questions.sides import moving_fact
from printkit.rules.dice import Dice
from printkit.rules.game import SideGame
from printkit.wording.voice import Voice

_BOOK = "questions/who_moves"
_ROLLS, _FEWEST_MOVED = 4, 3
_LONGEST_MARK = 2  # letters or figures, for a young child to write


@dataclass(frozen=True)
class Solution:
    """Some rolls, and the side that each moves."""

    rolled: Dice
    rolls: tuple[Faces, ...]
    results: tuple[tuple[Faces, str], ...]  # what each roll is looked up by, and its side
    marks: tuple[str, ...]  # what to write for each
    shared_word: str  # that opens every side's name, as "Horse" does, and so need not be written
    is_by_initial: bool


def cases(game: SideGame, context: Context) -> Iterator[Case[Solution]]:
    """Different rolls that all move someone, if the sides can be told apart in a letter or two."""
    dice = game.dice
    if game.has_two_sides or game.chart.follow_ups or dice.read == "contest" or not suits_the_young(dice):
        return
    shared_word, marks = _short_names(game.sides)
    if len(set(marks.values())) < len(game.sides):
        return
    for rolls in runs_of_rolls(dice, _ROLLS, "who moves"):
        moved = [game.chart.row_of(faces).side for faces in rolls if points_of(game, faces)]
        sums = set(map(sum_fact, rolls))
        if len(moved) == len(sums) == _ROLLS and len(set(moved)) >= _FEWEST_MOVED:
            values = list(map(dice.value_of, rolls))
            results, written = (
                tuple(zip(looked_up_by(game, rolls), moved, strict=True)),
                tuple(marks[side] for side in moved),
            )
            is_worked = dice.read == "product"
            yield Case(
                Solution(dice, rolls, results, written, shared_word, is_by_initial=not shared_word),
                str(rolls),
                asks={*map(name_fact, values), *(() if is_worked else sums)},
                shows={*map(moving_fact, moved), *(sums if is_worked else ())},
            )


def _short_names(sides: Sequence[str]) -> tuple[str, dict[str, str]]:
    """The words that all the names open with and what follows them, or else no words and their initials."""
    openings, _, endings = zip(*(side.rpartition(" ") for side in sides), strict=True)
    if len(set(openings)) == 1 and openings[0] and all(len(ending) <= _LONGEST_MARK for ending in endings):
        return openings[0], dict(zip(sides, endings, strict=True))
    return "", {side: side[0].upper() for side in sides}


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """A box under each roll."""
    boxes = boxes_row(solution.shared_word or say(f"{_BOOK}.initial"), solution.marks, solved)
    return (headed_table([rolls_row(solution.rolled, solution.rolls, say), boxes], solved),)


KIND = Kind(
    suits=SIDE_GAMES,
    cases=cases,
    figure=figure,
    place=100,
    topic="fairness",
    other_topics=("scoring",),
    marks=_ROLLS,
    minutes=3,
    priority=Priority.SPECIAL,
)
