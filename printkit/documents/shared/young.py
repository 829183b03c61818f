"""A chart game in pictures, for ages 6 to 8 and for pupils with little English."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, groupby

from printkit.blocks import (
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
from printkit.rules.claims import Rank
from printkit.rules.game import ChartedGame, ChartGame, PotGame, SideGame
from printkit.rules.in_play import effect_in_play, is_added_up, scores_roll_in_play
from printkit.rules.schedule import is_counted_in_turns
from printkit.wording.effects import can_score_on_others_roll, in_few_words
from printkit.wording.roll_pictures import SIGNS, has_pips, typical_roll
from printkit.wording.rolls import claim_label

_MOST_TOTALS_IN_A_STRIP, _MOST_IN_LARGE_PRINT = 12, 8
_MOST_TOTALS_PICTURED = 40  # past this, the strips alone would fill the page
_MOST_DICE_PICTURED = 3
_WORDY_WEIGHT = 2.5  # of a total that has words under it all to itself
_LETTERS_TO_A_TOTAL = 3.9  # of a name, in the width of a plain total
_LONGEST_NAME_ON_A_LINE = 13  # letters
_ICON_SIZE = 8  # millimetres
_ARROW = Cell(icon="arrow-right", align="centre")


def is_pictured(game: ChartedGame) -> bool:
    """Whether a number alone picks each row, and there are few enough for a strip of them all."""
    return all(
        _is_found_by_number(chart) and len(_numbers(chart)) <= _MOST_TOTALS_PICTURED
        for chart in charts_in_play(game)
    )


def _is_found_by_number(chart: Chart) -> bool:
    """Not if sides are on odd and even, since a list of their numbers would show which has more."""
    has_side_on_parity = any(row.side and row.claim.rank is Rank.PARITY for row in chart.rows)
    return chart.dice.read != "contest" and not chart.looks_at_faces and not has_side_on_parity


def _numbers(chart: Chart) -> list[int]:
    """Each value, and any that a side is on although it cannot come up: pupils are to find that out."""
    idle = (row.claim.numbers for row in chart.rows if not row.ways and row.claim.rank is Rank.VALUES)
    return sorted({*chart.dice.values, *chain(*idle)})


def _row_under(chart: Chart, number: int) -> ChartRow:
    return next(row for row in chart.rows if row.claim.covers((), number))


def picture_strip(edition: Edition, game: ChartedGame, with_names: bool = False) -> Blocks:
    """Every total, over a picture and the points that it gives. Follow-ups have strips of their own."""
    if not is_pictured(game):
        return play_chart(edition, game)
    strips = (each for chart in charts_in_play(game) for each in strips_of(edition, game, chart, with_names))
    return spaced(strips, 2, 1)


def strips_of(
    edition: Edition, game: ChartedGame, chart: Chart, with_names: bool, with_icons: bool = True
) -> list[Table]:
    """One chart, in as many strips as its totals need."""
    most = _MOST_IN_LARGE_PRINT if edition.large else _MOST_TOTALS_IN_A_STRIP
    return [
        _strip(edition, game, chart, totals, with_names, with_icons)
        for totals in batches(_numbers(chart), most)
    ]


def has_only_running_scores(game: ChartGame) -> bool:
    """Whether its score sheet has no box for a go's own points, so that they are added on at once."""
    return not is_counted_in_turns(game.schedule) or can_score_on_others_roll(game)


def pictured_example(edition: Edition, game: ChartedGame, adds_up: bool = False) -> Panel:
    """One roll in three pictures: roll the dice, find their total, and write the points or add them on."""
    say, dice, row = edition.say, game.dice, _plainest_scoring_row(game)
    ways = dict(zip(row.on, row.ways_by_value, strict=True))
    total = max(ways, key=ways.__getitem__)
    points = total if scores_roll_in_play(row) else effect_in_play(game, row).points
    is_counted_on = adds_up or isinstance(game, PotGame)
    # A pencil beside points that are to be added on would have them written as they stand.
    result = Cell(
        str(points), "figure", "centre", icon=row_icon(game, row) if is_counted_on else "pencil-outline"
    )
    if not points:
        result = Cell(align="centre", icon=row_icon(game, row), icon_words=row.name)
    elif row.side:
        result = Cell(row.side, "strong", "centre", icon=row_icon(game, row))
    reading = "dice" if dice.read == "total" else dice.read
    steps = (
        "page.example_roll_die" if dice.count == 1 else f"page.example_roll_{reading}",
        "page.example_find" if _is_found_by_number(game.chart) else "page.example_find_line",
        _scoring_phrase(game, adds_up) if points else "page.example_follow",
    )
    roll, find, write = (
        Cell(rest, "body", "centre", lead) for lead, rest in (say.filled(step) for step in steps)
    )
    found = Cell(str(total), "figure", "centre")
    if dice.read == "contest" or row.claim.is_on_faces:
        found = Cell(claim_label(say, game.chart, row), "strong", "centre")
    pictures = (_rolled(game.chart, row, total), _ARROW, found, _ARROW, result)
    rows = (table_row(*pictures), table_row(roll, "", find, "", write))
    return Panel((Table(rows, (5, 1, 5, 1, 5), "none", die_size=7),))


def _scoring_phrase(game: ChartedGame, adds_up: bool) -> str:
    """What the example says to do with the points."""
    if isinstance(game, SideGame):
        return "playing.example_for_a_side"
    if isinstance(game, PotGame):
        return "playing.example_for_the_pot"
    if not adds_up:
        return "page.example_write"
    return "page.example_add" if is_added_up(game) else "page.example_count_on"


def _strip(
    edition: Edition,
    game: ChartedGame,
    chart: Chart,
    totals: Sequence[int],
    with_names: bool,
    with_icons: bool,
) -> Table:
    """Names have a line of their own, straight under the totals, where a child can find them to copy."""
    top = (Cell(str(total), "figure", "centre", shaded=True, is_heading=True) for total in totals)
    has_long_names = any(len(row.name) >= _LONGEST_NAME_ON_A_LINE for row in chart.rows)
    names, results, weights = [], [], []

    def outcome(total: int) -> tuple[ChartRow, int]:
        row = _row_under(chart, total)
        return row, total if scores_roll_in_play(row) else effect_in_play(game, row).points

    for (row, points), shared in groupby(totals, outcome):
        span = len(list(shared))
        result = _result(edition, game, row, 0 if row.side else points, span, with_names)
        names.append(Cell(row.name, "label" if has_long_names else "strong", "centre", span=span))
        results.append(result if with_icons else replace(result, icon=""))
        weight = _WORDY_WEIGHT if result.captions or not result.text.isdigit() else 1
        if with_names:
            weight = max(weight, min(len(row.name), _LONGEST_NAME_ON_A_LINE) / _LETTERS_TO_A_TOTAL)
        weights += [max(1, weight / span) if with_names or span == 1 else 1] * span
    title = chart_title(edition, chart) if totals[0] == _numbers(chart)[0] else ""
    rows = (
        table_row(*top, height=10, give=3),
        *([table_row(*names)] if with_names else []),
        table_row(*results),
    )
    return Table(rows, tuple(weights), die_size=_ICON_SIZE, title=title)


def _result(
    edition: Edition, game: ChartedGame, row: ChartRow, points: int, span: int, is_named: bool
) -> Cell:
    """The figure is always the roller's own points. With none to give, what else happens takes its place."""
    words = in_few_words(edition.say, game, row)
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


def _plainest_scoring_row(game: ChartedGame) -> ChartRow:
    """One that scores, and does nothing else if there is such a row. Of those, the likeliest.

    The likeliest side's row would be a hint, so a game of sides has one from early in its chart.
    """
    if of_sides := [row for row in game.chart.rows if row.side and row.scores and row.ways]:
        return of_sides[len(of_sides) // 4]

    def merit(row: ChartRow) -> tuple[bool, bool, int, int]:
        effect = effect_in_play(game, row)
        is_plain = effect == Effect(effect.points) and row.then is None
        return effect.points > 0 or scores_roll_in_play(row), is_plain, row.ways, effect.points

    return max((row for row in game.chart.rows if row.ways), key=merit)


def _rolled(chart: Chart, row: ChartRow, total: int) -> Cell:
    """Plain dice have faces as nearly equal as can be. Dice that cannot be pictured are given in figures."""
    dice = chart.dice
    if dice.are_plain and not chart.looks_at_faces:
        least, with_one_more = divmod(total, dice.count)
        faces = [least] * (dice.count - with_one_more) + [least + 1] * with_one_more
    elif typical := typical_roll(chart, row, [total]):
        faces = sorted(typical, reverse=True) if dice.read == "difference" else list(typical)
    else:
        return Cell(icon="dice-multiple-outline", align="centre")
    between = f" {SIGNS[dice.read]} " if dice.read in SIGNS else " & "
    if has_pips(dice) and dice.count <= _MOST_DICE_PICTURED:
        return Cell(between.join(dice_in_text([face]) for face in faces), "figure", "centre")
    return Cell(between.join(map(str, faces)), "strong", "centre")
