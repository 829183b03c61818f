"""A chart game in pictures, for ages 6 to 8 and for pupils with little English."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from printkit.blocks import (
    MOST_PIPS,
    Blocks,
    Cell,
    Panel,
    Style,
    Table,
    batches,
    dice_in_text,
    spaced,
    table_row,
)
from printkit.documents.shared.chart_tables import chart_title, charts_in_play, play_chart, row_icon
from printkit.documents.shared.edition import Edition
from printkit.rules.chart import Chart, ChartRow, Effect
from printkit.rules.dice import Dice
from printkit.rules.game import ChartGame
from printkit.rules.in_play import effect_in_play
from printkit.rules.schedule import is_counted_in_turns
from printkit.wording.effects import can_score_on_others_roll, in_few_words

_MOST_TOTALS_IN_A_STRIP, _MOST_IN_LARGE_PRINT = 12, 8
_MOST_TOTALS_PICTURED = 40  # past this, the strips alone would fill the page
_MOST_DICE_PICTURED = 3
_WORDY_WEIGHT = 2.5  # of a total that has words under it all to itself
_LETTERS_TO_A_TOTAL = 3.9  # of a name, in the width of a plain total
_LONGEST_NAME_ON_A_LINE = 13  # letters
_ICON_SIZE = 8  # millimetres
_ARROW = Cell(icon="arrow-right", align="centre")


def is_pictured(game: ChartGame) -> bool:
    """Whether it has few enough totals for a strip of them all."""
    return all(len(chart.dice.totals) <= _MOST_TOTALS_PICTURED for chart in charts_in_play(game))


def picture_strip(edition: Edition, game: ChartGame, with_names: bool = False) -> Blocks:
    """Every total, over a picture and the points that it gives. Follow-ups have strips of their own."""
    if not is_pictured(game):
        return play_chart(edition, game)
    strips = (each for chart in charts_in_play(game) for each in strips_of(edition, game, chart, with_names))
    return spaced(strips, 2, 1)


def strips_of(
    edition: Edition, game: ChartGame, chart: Chart, with_names: bool, with_icons: bool = True
) -> list[Table]:
    """One chart, in as many strips as its totals need."""
    most = _MOST_IN_LARGE_PRINT if edition.large else _MOST_TOTALS_IN_A_STRIP
    return [
        _strip(edition, game, chart, totals, with_names, with_icons)
        for totals in batches(chart.dice.totals, most)
    ]


def has_only_running_scores(game: ChartGame) -> bool:
    """Whether its score sheet has no box for a go's own points, so that they are added on at once."""
    return not is_counted_in_turns(game.schedule) or can_score_on_others_roll(game)


def pictured_example(edition: Edition, game: ChartGame, adds_up: bool = False) -> Panel:
    """One roll in three pictures: roll the dice, find their total, and write the points or add them on."""
    say, dice, row = edition.say, game.dice, _plainest_scoring_row(game)
    total = max(row.on, key=lambda each: dice.ways[each])
    points = effect_in_play(game, row).points
    # A pencil beside points that are to be added on would have them written as they stand.
    result = Cell(str(points), "figure", "centre", icon=row_icon(game, row) if adds_up else "pencil-outline")
    if not points:
        result = Cell(align="centre", icon=row_icon(game, row), icon_words=row.name)
    steps = (
        "roll_die" if dice.count == 1 else "roll_dice",
        "find",
        ("add" if adds_up else "write") if points else "follow",
    )
    roll, find, write = (
        Cell(rest, "body", "centre", lead)
        for lead, rest in (say.filled(f"page.example_{step}") for step in steps)
    )
    pictures = (_rolled(dice, total), _ARROW, Cell(str(total), "figure", "centre"), _ARROW, result)
    rows = (table_row(*pictures), table_row(roll, "", find, "", write))
    return Panel((Table(rows, (5, 1, 5, 1, 5), "none", die_size=7),))


def _strip(
    edition: Edition, game: ChartGame, chart: Chart, totals: Sequence[int], with_names: bool, with_icons: bool
) -> Table:
    """Names have a line of their own, straight under the totals, where a child can find them to copy."""
    top = (Cell(str(total), "figure", "centre", shaded=True, is_heading=True) for total in totals)
    has_long_names = any(len(row.name) >= _LONGEST_NAME_ON_A_LINE for row in chart.rows)
    names, results, weights = [], [], []
    for row, shared in groupby(totals, chart.row_for):
        span = len(list(shared))
        result = _result(edition, game, row, span, with_names)
        names.append(Cell(row.name, "label" if has_long_names else "strong", "centre", span=span))
        results.append(result if with_icons else replace(result, icon=""))
        weight = _WORDY_WEIGHT if result.captions or not result.text.isdigit() else 1
        if with_names:
            weight = max(weight, min(len(row.name), _LONGEST_NAME_ON_A_LINE) / _LETTERS_TO_A_TOTAL)
        weights += [max(1, weight / span) if with_names or span == 1 else 1] * span
    title = chart_title(edition, chart) if totals[0] == chart.dice.totals[0] else ""
    rows = (
        table_row(*top, height=10, give=3),
        *([table_row(*names)] if with_names else []),
        table_row(*results),
    )
    return Table(rows, tuple(weights), die_size=_ICON_SIZE, title=title)


def _result(edition: Edition, game: ChartGame, row: ChartRow, span: int, is_named: bool) -> Cell:
    """The figure is always the roller's own points. With none to give, what else happens takes its place."""
    points, words = effect_in_play(game, row).points, in_few_words(edition.say, game, row)
    style: Style = "figure"
    if words and not points:
        style = "note" if is_named else "label"  # so that no words but the name are bold
    return Cell(
        str(points) if style == "figure" else words.pop(0),
        style,
        "centre",
        span=span,
        icon=row_icon(game, row),
        icon_words="" if is_named else row.name,
        upright=True,
        captions=tuple(words),
    )


def _plainest_scoring_row(game: ChartGame) -> ChartRow:
    """One that scores, and does nothing else if there is such a row. Of those, the likeliest."""

    def merit(row: ChartRow) -> tuple[bool, bool, int, int]:
        effect = effect_in_play(game, row)
        is_plain = effect == Effect(effect.points) and row.then is None
        return effect.points > 0, is_plain, game.dice.ways_of(row.on), effect.points

    return max(game.chart.rows, key=merit)


def _rolled(dice: Dice, total: int) -> Cell:
    """Faces as nearly equal as can be. Dice that cannot be pictured are given as a sum."""
    least, with_one_more = divmod(total, dice.count)
    faces = [least] * (dice.count - with_one_more) + [least + 1] * with_one_more
    if dice.faces <= MOST_PIPS and dice.count <= _MOST_DICE_PICTURED:
        return Cell(" + ".join(dice_in_text([face]) for face in faces), "figure", "centre")
    return Cell(" + ".join(map(str, faces)), "strong", "centre")
