"""The first rolls of a match, played out under the rules in force, with a card for each."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from math import ceil
from typing import NamedTuple, assert_never

from printkit.blocks import (
    Blocks,
    Cell,
    Columns,
    Heading,
    Panel,
    Table,
    chunks,
    dice_in_text,
    spaced,
    table_row,
)
from printkit.documents.shared.chart_tables import row_icon
from printkit.documents.shared.edition import Edition
from printkit.keyed import Roller
from printkit.rules.chart import ChartRow
from printkit.rules.game import ChartedGame, ChartGame, PotGame, SideGame
from printkit.rules.in_play import faces_decide
from printkit.rules.play import RollDie, play
from printkit.rules.pot_play import play_turn
from printkit.rules.schedule import Race
from printkit.rules.side_play import play_sides
from printkit.wording.roll_pictures import SIGNS, has_pips, roll_in_text
from printkit.wording.voice import Voice

_ROLLS_SHOWN = 4
_CARDS_ABREAST_IN_LARGE_PRINT = 2
_OPENINGS_TRIED = 80
_ROLLS_BEFORE_BANKING = 1.5  # on average, so that four cards can show a bank and a bust
_MOST_DICE_SHOWN = 4
_BETWEEN_CARDS = 3  # millimetres
_ICON_SIZE, _YOUNG_ICON_SIZE = 4.6, 6  # likewise
# Times the icon's size: the middle of a card may grow to this, so that the scores are level along the row.
_RESULT_GROWTH, _BLOCK_GROWTH = 2.6, 4


class _ShownRoll(NamedTuple):
    """What one card tells. A roll that was blocked has no faces and no rows."""

    who: str
    faces: tuple[int, ...]
    rows: tuple[ChartRow, ...]
    after: tuple[str, ...]  # how things then stand, in a line or two
    is_last: bool
    step: str = ""  # what it shows of a turn, where turns have several rolls


def opening_rolls(edition: Edition, game: ChartedGame) -> Blocks:
    """Who rolls, the dice, the result, and the scores after it."""
    openings = (
        list(islice(_shown_rolls(edition.say, game, Roller("example", attempt)), _ROLLS_SHOWN))
        for attempt in range(_OPENINGS_TRIED)
    )
    cards: list[Blocks] = [(_card(edition, game, roll),) for roll in max(openings, key=_merit)]
    abreast = _CARDS_ABREAST_IN_LARGE_PRINT if edition.large else _ROLLS_SHOWN
    rows = (Columns(tuple(row), gutter=_BETWEEN_CARDS, stays_abreast=True) for row in chunks(cards, abreast))
    heading = edition.say("chart.young_example_heading" if edition.young else "chart.example_heading")
    return (Heading(heading, "play-circle-outline"), *spaced(rows))


def _merit(opening: list[_ShownRoll]) -> tuple[int, int, int, bool]:
    """The best opening shows the most of a turn, then the most results, and then leaves the match open."""
    steps = [roll.step for roll in opening if roll.step]
    return len(set(steps)), len(steps), len({roll.rows for roll in opening}), not opening[-1].is_last


def _shown_rolls(say: Voice, game: ChartedGame, roll_die: RollDie) -> Iterator[_ShownRoll]:
    names = say.filled("chart.example_names")
    match game:
        case ChartGame():
            for roll in play(game, roll_die):
                scores = _scores(say, names, roll.after.scores)
                yield _ShownRoll(
                    names[roll.before.roller], roll.faces, roll.rows, (scores,), bool(roll.after.ending)
                )
        case SideGame():
            yield from _side_rolls(say, game, names, roll_die)
        case PotGame():
            yield from _pot_rolls(say, game, names, roll_die)
        case _:
            assert_never(game)


def _scores(say: Voice, names: Sequence[str], scores: Sequence[int]) -> str:
    (first, second), (first_score, second_score) = names, scores
    return say(
        "chart.example_scores", first=first, second=second, first_score=first_score, second_score=second_score
    )


def _side_rolls(say: Voice, game: SideGame, names: list[str], roll_die: RollDie) -> Iterator[_ShownRoll]:
    for who, roll in zip(cycle(names), play_sides(game, roll_die)):
        rows = tuple(each.row for each in roll.rolled)
        scorer = next((row.side for row in rows if row.scores), None)
        if game.has_two_sides:
            scores = zip(game.sides, roll.scores, strict=True)
            after = tuple(say("chart.example_side_score", name=name, score=score) for name, score in scores)
        elif scorer:
            after = (say("chart.example_lane", name=scorer, score=roll.scores[game.sides.index(scorer)]),)
        else:
            after = (say("chart.example_no_move"),)
        yield _ShownRoll(who, roll.rolled[0].faces, rows, after, roll.is_last)


def _pot_rolls(say: Voice, game: PotGame, names: list[str], roll_die: RollDie) -> Iterator[_ShownRoll]:
    """A first turn each. The players bank early, which is no advice."""
    hold = ceil(_ROLLS_BEFORE_BANKING * game.mean_gain / (1 - game.bust_chance))
    for who in names:
        turn = play_turn(game, hold, 0, roll_die)
        has_won = isinstance(game.schedule, Race) and turn.score >= game.schedule.target
        for roll in turn.rolls:
            step = "pot" if roll is not turn.rolls[-1] else "banks" if roll.pot else "busts"
            after, rows = (
                say(f"chart.example_{step}", pot=roll.pot, name=who),
                tuple(each.row for each in roll.rolled),
            )
            yield _ShownRoll(who, roll.rolled[0].faces, rows, (after,), has_won, step)
        if has_won:
            return


def _card(edition: Edition, game: ChartedGame, roll: _ShownRoll) -> Panel:
    say, size = edition.say, _YOUNG_ICON_SIZE if edition.young else _ICON_SIZE
    if roll.rows:
        row, *follow_ups = roll.rows
        result = say("chart.example_result", row=row, follow_ups=follow_ups)
        story = [
            table_row(Cell(say("chart.example_rolls", name=roll.who), "body", "centre")),
            table_row(Cell(_dice(say, game, roll.faces), "strong", "centre")),
            table_row(Cell(result, "table", "centre", icon=row_icon(game, row)), give=size * _RESULT_GROWTH),
        ]
    else:
        story = [
            table_row(Cell(say("chart.example_cannot_roll", name=roll.who), "body", "centre")),
            table_row(
                Cell(say("chart.example_blocked"), "table", "centre", icon="shield-outline"),
                give=size * _BLOCK_GROWTH,
            ),
        ]
    scores = (table_row(Cell(line, "strong", "centre")) for line in roll.after)
    return Panel((Table((*story, *scores), (1,), "none", die_size=size),))


def _dice(say: Voice, game: ChartedGame, faces: tuple[int, ...]) -> str:
    """With what they are read as, where there are few enough to show."""
    dice, value = game.dice, game.dice.value_of(faces)
    if faces_decide(game):
        return (
            dice_in_text(faces)
            if has_pips(dice) and dice.count <= _MOST_DICE_SHOWN
            else ", ".join(map(str, faces))
        )
    if (dice.count > _MOST_DICE_SHOWN and not game.chart.looks_at_faces) or (
        dice.count == 1 and not has_pips(dice)
    ):
        return str(value)
    if dice.read == "contest":
        first, second = (roll_in_text(dice, [face]) for face in faces)
        return say("chart.example_contest", first=first, second=second)
    phrase = "chart.example_sum" if dice.read in SIGNS else "chart.example_pick"
    return say(phrase, faces=roll_in_text(dice, faces), total=value)
