"""The table of results that a chart game is played from, down the page or across it."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from printkit.blocks import Block, Blocks, Cell, Table, batches, spaced, table_row
from printkit.documents.shared.edition import Edition
from printkit.rules.chart import Chart, ChartRow
from printkit.rules.claims import Rank
from printkit.rules.comparison import row_key
from printkit.rules.game import ChartedGame
from printkit.rules.in_play import claim_in_play, effect_in_play, follow_up_in_play, follow_ups_in_play
from printkit.wording.effects import to_the_player
from printkit.wording.numbers import runs
from printkit.wording.rolls import claim_label

SMALL_DIE = 4.6  # millimetres

_MOST_TOTALS_SPELLED_OUT = 4  # so "6, 7, 8", but "3–9"
_MOST_EXTRA_LINES = 3  # that a chart may gain by repeating rows, to keep its totals in order
_MOST_COLUMNS, _MOST_COLUMNS_IN_BIG_TYPE = 7, 4

# A column's weight is roughly the number of letters that it must hold on one line.
_NARROWEST_COLUMN, _WIDEST_COLUMN = 11, 26
_LETTERS_IN_AN_ICON = 6
_LONGEST_ON_ONE_LINE = 19
_EFFECT_SHARE = 0.58  # of a longer effect, which wraps on to a second line


class ChartLine(NamedTuple):
    """A row, or as much of it as is on some of its values."""

    totals: tuple[int, ...]
    row: ChartRow

    @property
    def ways(self) -> int:
        """How many of the outcomes are on this line."""
        ways = dict(zip(self.row.on, self.row.ways_by_value, strict=True))
        return sum(ways[value] for value in self.totals)


def runs_of_totals(chart: Chart) -> list[ChartLine]:
    """Every total in order, with neighbours that share a row together."""
    row_of = {total: row for row in chart.rows for total in row.on}
    groups = (tuple(totals) for _, totals in groupby(sorted(row_of), lambda total: row_of[total].id))
    return [ChartLine(totals, row_of[totals[0]]) for totals in groups]


def chart_lines(chart: Chart) -> list[ChartLine]:
    """In the order of the totals. A row comes twice if its totals are apart, unless many are.

    A chart that is not a plain list of totals has a line for each row, in order of precedence.
    """
    if not _is_listed_by_total(chart):
        return [ChartLine(row.on, row) for row in chart.rows]
    in_order = runs_of_totals(chart)
    if len(in_order) <= len(chart.rows) + _MOST_EXTRA_LINES:
        return in_order
    return sorted((ChartLine(tuple(sorted(row.on)), row) for row in chart.rows), key=lambda line: line.totals)


def line_label(edition: Edition, chart: Chart, line: ChartLine) -> str:
    """What heads a line: "6, 7, 8", "Odd" or "Red die higher"."""
    claim = claim_in_play(chart, line.row)
    if _is_listed_by_total(chart):
        return totals_words(edition, line.totals)
    if claim.rank is Rank.VALUES and chart.dice.read != "contest":
        return totals_words(edition, claim.numbers)
    return claim_label(edition.say, chart, line.row)


def _is_listed_by_total(chart: Chart) -> bool:
    return chart.dice.are_plain and all(
        row.ways and claim_in_play(chart, row).rank is Rank.VALUES for row in chart.rows
    )


def row_icon(game: ChartedGame, row: ChartRow) -> str:
    """Its own, or else one for the main thing that it does."""
    effect = effect_in_play(game, row)
    by_effect = {
        "trophy": effect.wins,
        "hand-back-right-outline": effect.out,
        "skull-outline": effect.loses == "all",
        "delete-outline": effect.loses == "pot",
        "dice-multiple-outline": follow_up_in_play(row),
        "star": row.scores,
        "gift-outline": effect.opponent_points,
        "refresh": effect.again or row.reroll,
    }
    icon = row.icon or next((icon for icon, applies in by_effect.items() if applies), "close")
    # Beside a total, a bare cross, plus or minus would read as part of a sum.
    return f"{icon}-circle-outline" if icon in ("close", "plus", "minus") else icon


def charts_in_play(game: ChartedGame) -> list[Chart]:
    """The main chart, then each follow-up that it can lead to."""
    return [game.chart, *follow_ups_in_play(game.chart)]


def chart_title(edition: Edition, chart: Chart) -> str:
    """A follow-up's name and its dice. The main chart has no title."""
    key = "page.follow_up_title" if chart.dice.read == "total" else "page.follow_up_title_to_read"
    return edition.say(key, chart=chart) if chart.id else ""


def play_chart(edition: Edition, game: ChartedGame) -> Blocks:
    """The chart and its follow-ups, with a line for each result, in words to whoever rolled."""
    return spaced((_chart_down(edition, game, chart) for chart in charts_in_play(game)), 2, 2)


def small_charts(edition: Edition, game: ChartedGame, with_follow_ups: bool = True) -> Blocks:
    """The same with the results across the page, which takes half the height."""
    most = _MOST_COLUMNS_IN_BIG_TYPE if edition.large or edition.young else _MOST_COLUMNS
    tables: list[Block] = [
        _chart_across(edition, game, chart, lines, is_first=number == 0)
        for chart in (charts_in_play(game) if with_follow_ups else [game.chart])
        for number, lines in enumerate(batches(chart_lines(chart), most))
    ]
    return spaced(tables, 1.5)


def totals_words(edition: Edition, totals: Sequence[int]) -> str:
    """The young are never given a dash to read as "to"."""
    if len(totals) <= _MOST_TOTALS_SPELLED_OUT:
        return ", ".join(map(str, totals))
    parts = runs(totals)
    if edition.young:
        ends = (part.partition("–") for part in parts)
        parts = [edition.say("page.totals_from_to", first=a, last=b) if b else a for a, _, b in ends]
    return ", ".join(parts)


def _names_say_nothing(edition: Edition, chart: Chart) -> bool:
    """Whether each row is only named after its side, or what it is on, as in "Horse 7" or "Odd"."""
    return all(
        row.side
        and row.name == edition.marked(row.name, row_key(chart, row))
        and (row.name == row.side or claim_label(edition.say, chart, row).startswith(f"{row.name} "))
        for row in chart.rows
    )


def _chart_down(edition: Edition, game: ChartedGame, chart: Chart) -> Table:
    if _names_say_nothing(edition, chart):
        return _chart_down_without_names(edition, game, chart)
    rows = (
        table_row(
            Cell(
                line_label(edition, chart, ChartLine(totals, row)),
                "strong",
                "centre",
                shaded=True,
                is_heading=True,
            ),
            Cell(edition.marked(row.name, row_key(chart, row)), "strong", icon=row_icon(game, row)),
            Cell(to_the_player(edition.say, game, row), "body"),
            height=7,
            give=2.5,
        )
        for totals, row in chart_lines(chart)
    )
    weights = (1, 1.9, 4) if _is_listed_by_total(chart) else (0, 0, 1)
    return Table(tuple(rows), weights, "rules", title=chart_title(edition, chart))


def _chart_down_without_names(edition: Edition, game: ChartedGame, chart: Chart) -> Table:
    rows = (
        table_row(
            Cell(line_label(edition, chart, line), "strong", "centre", shaded=True, is_heading=True),
            Cell(to_the_player(edition.say, game, line.row), "body", icon=row_icon(game, line.row)),
            height=7,
            give=5,
        )
        for line in chart_lines(chart)
    )
    return Table(tuple(rows), (1, 2), "rules", title=chart_title(edition, chart))


def _chart_across(
    edition: Edition,
    game: ChartedGame,
    chart: Chart,
    lines: Sequence[ChartLine],
    is_first: bool,
) -> Table:
    headings, effects, weights = [], [], []
    for line in lines:
        row = line.row
        label, name = line_label(edition, chart, line), edition.marked(row.name, row_key(chart, row))
        effect = to_the_player(edition.say, game, row)
        icon = row_icon(game, row)
        headings.append(Cell(label, "strong", "centre", shaded=True, icon=icon, is_heading=True))
        if row.name == row.side and row.effect.points and not row.then:
            effect = edition.say("page.points_under_a_side", points=row.effect.points)
        if row.name != row.side and _names_say_nothing(edition, chart):
            effects.append(Cell(effect, "table", "centre"))
        else:
            effects.append(Cell("", "table", "centre", lead=name, upright=True, captions=(effect,)))
        effect_width = len(effect) * (1 if len(effect) <= _LONGEST_ON_ONE_LINE else _EFFECT_SHARE)
        needed = max(_NARROWEST_COLUMN, len(label) + _LETTERS_IN_AN_ICON, len(name) + 1, effect_width)
        weights.append(min(_WIDEST_COLUMN, needed))
    rows = (table_row(*headings, height=6, give=1.5), table_row(*effects, height=6, give=2))
    return Table(rows, tuple(weights), die_size=4.4, title=chart_title(edition, chart) if is_first else "")
