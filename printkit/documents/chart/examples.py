"""The first rolls of a match, played out under the rules in force, with a card for each."""

from itertools import islice

from printkit.blocks import (
    MOST_PIPS,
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
from printkit.rules.game import ChartGame
from printkit.rules.play import Roll, play
from printkit.wording.voice import Voice

_ROLLS_SHOWN = 4
_CARDS_ABREAST_IN_LARGE_PRINT = 2
_OPENINGS_TRIED = 80
_MOST_DICE_SHOWN = 4
_BETWEEN_CARDS = 3  # millimetres
_ICON_SIZE, _YOUNG_ICON_SIZE = 4.6, 6  # likewise
# Times the icon's size: the middle of a card may grow to this, so that the scores are level along the row.
_RESULT_GROWTH, _BLOCK_GROWTH = 2.6, 4


def opening_rolls(edition: Edition, game: ChartGame) -> Blocks:
    """Who rolls, the dice, the result, and the scores after it."""
    openings = (
        list(islice(play(game, Roller("example", attempt)), _ROLLS_SHOWN))
        for attempt in range(_OPENINGS_TRIED)
    )
    cards: list[Blocks] = [(_card(edition, game, roll),) for roll in max(openings, key=_merit)]
    abreast = _CARDS_ABREAST_IN_LARGE_PRINT if edition.large else _ROLLS_SHOWN
    rows = (Columns(tuple(row), gutter=_BETWEEN_CARDS, stays_abreast=True) for row in chunks(cards, abreast))
    heading = edition.say("chart.young_example_heading" if edition.young else "chart.example_heading")
    return (Heading(heading, "play-circle-outline"), *spaced(rows))


def _merit(opening: list[Roll]) -> tuple[int, bool]:
    """The best opening shows the most different results, and then leaves the match still open."""
    return len({roll.rows for roll in opening}), opening[-1].after.ending is None


def _card(edition: Edition, game: ChartGame, roll: Roll) -> Panel:
    say, size = edition.say, _YOUNG_ICON_SIZE if edition.young else _ICON_SIZE
    names = say.filled("chart.example_names")
    who = names[roll.before.roller]
    if roll.rows:
        row, *follow_ups = roll.rows
        result = say("chart.example_result", row=row, follow_ups=follow_ups)
        story = [
            table_row(Cell(say("chart.example_rolls", name=who), "body", "centre")),
            table_row(Cell(_dice(say, game, roll), "strong", "centre")),
            table_row(Cell(result, "table", "centre", icon=row_icon(game, row)), give=size * _RESULT_GROWTH),
        ]
    else:
        story = [
            table_row(Cell(say("chart.example_cannot_roll", name=who), "body", "centre")),
            table_row(
                Cell(say("chart.example_blocked"), "table", "centre", icon="shield-outline"),
                give=size * _BLOCK_GROWTH,
            ),
        ]
    (first, second), (first_score, second_score) = names, roll.after.scores
    words = say(
        "chart.example_scores", first=first, second=second, first_score=first_score, second_score=second_score
    )
    scores = Cell(words, "strong", "centre")
    return Panel((Table((*story, table_row(scores)), (1,), "none", die_size=size),))


def _dice(say: Voice, game: ChartGame, roll: Roll) -> str:
    """As a sum, where there are few enough to show."""
    total = sum(roll.faces)
    has_pips = game.dice.faces <= MOST_PIPS
    if game.dice.count > _MOST_DICE_SHOWN or (game.dice.count == 1 and not has_pips):
        return str(total)
    dice = dice_in_text(roll.faces) if has_pips else " + ".join(map(str, roll.faces))
    return say("chart.example_sum", faces=dice, total=total)
